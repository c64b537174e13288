// @generated from curves/miracl-ssp-1536.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `MIRACL-SSP-1536`, with about 128 bits of security.
//!
//! Embedding degree 2, 1536-bit p and 256-bit r.
//!
//! The pairing is the Tate pairing, raised to (p^2 - 1)/r.
//! G2 is G1 itself, under a distortion map.
//!
//! An element of Fp is 24 Montgomery words; 34 doubles of 46 bits on `avx2`; 62 residues of 50 bits on `ifma`.
//! One pairing takes 7172 products and 6403 reductions in Fp.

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
pub type Fp = ::curvegen_runtime::Fp<parameters::FpParams, 24>;

/// The integers modulo the groups' order r.
#[allow(dead_code)]
pub type Fr = ::curvegen_runtime::Fp<parameters::FrParams, 4>;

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

    impl rt::RingParams<24> for FpParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_24_full::Shape;
        type Bytes = [u8; 192];
        const MODULUS: &'static rt::Modulus<24> = &rt::Modulus {
            p: [
                0x9329a51dd30571b3, 0xc5159c215cdabf59, 0x8a8c98f08f182516,
                0x1da034ae92b0effd, 0xf0b6c4e5d0776342, 0xd3f62c726c5abbbd,
                0x3a96fe4a97ef944d, 0xec00764313622a1c, 0x52972c085099a435,
                0x13d71c425551390b, 0x8154dc52bca7785f, 0xd98bf0bd32e7fe4e,
                0x437d6ea2c29d00a4, 0xa8bb79d93c4f23d5, 0x9a5a42ab197dcf3f,
                0x0611625004d2959d, 0x952167753c07b5df, 0x34e83dbd68219bce,
                0x8b84eb0a0d0d719e, 0xe125ace7f997ad22, 0x7747c5f154989d1d,
                0x5e6073fe861e637d, 0x9cef06c72191a05d, 0x83093742908d4d52,
            ],
            inverse: 0xaf55d521b3815a85,
            negated: [
                0x6cd65ae22cfa8e4d, 0x3aea63dea32540a6, 0x7573670f70e7dae9,
                0xe25fcb516d4f1002, 0x0f493b1a2f889cbd, 0x2c09d38d93a54442,
                0xc56901b568106bb2, 0x13ff89bcec9dd5e3, 0xad68d3f7af665bca,
                0xec28e3bdaaaec6f4, 0x7eab23ad435887a0, 0x26740f42cd1801b1,
                0xbc82915d3d62ff5b, 0x57448626c3b0dc2a, 0x65a5bd54e68230c0,
                0xf9ee9daffb2d6a62, 0x6ade988ac3f84a20, 0xcb17c24297de6431,
                0x747b14f5f2f28e61, 0x1eda5318066852dd, 0x88b83a0eab6762e2,
                0xa19f8c0179e19c82, 0x6310f938de6e5fa2, 0x7cf6c8bd6f72b2ad,
            ],
            offset: rt::Long {
                low: [
                    0x8ee982b8d9800000, 0x10ae6d5facc994d2, 0x78478c128b628ace,
                    0x57495877fec5464c, 0x72e83bb1a10ed01a, 0x39362d5ddef85b62,
                    0x254bf7ca26e9fb16, 0x2189b1150e1d4b7f, 0x04284cd21af6003b,
                    0x212aa89c85a94b96, 0x295e53bc2f89eb8e, 0x5e9973ff2740aa6e,
                    0x51614e80526cc5f8, 0xec9e2791eaa1beb7, 0x558cbee79fd45dbc,
                    0x2802694acecd2d21, 0xba9e03daef8308b1, 0xdeb410cde74a90b3,
                    0x850686b8cf1a741e, 0x73fccbd69145c275, 0xf8aa4c4e8ef092d6,
                    0xff430f31bebba3e2, 0x6390c8d02eaf3039, 0xa14846a6a94e7783,
                ],
                top: 0x000000000041849b,
            },
            reciprocal: 0x000000007d08caa7,
            window: 23,
            fraction: 30,
        };
        const BITS: u32 = 1536;
        const HASH_BYTES: usize = 208;
        const ONE: [u64; 24] = [
            0x6cd65ae22cfa8e4d, 0x3aea63dea32540a6, 0x7573670f70e7dae9,
            0xe25fcb516d4f1002, 0x0f493b1a2f889cbd, 0x2c09d38d93a54442,
            0xc56901b568106bb2, 0x13ff89bcec9dd5e3, 0xad68d3f7af665bca,
            0xec28e3bdaaaec6f4, 0x7eab23ad435887a0, 0x26740f42cd1801b1,
            0xbc82915d3d62ff5b, 0x57448626c3b0dc2a, 0x65a5bd54e68230c0,
            0xf9ee9daffb2d6a62, 0x6ade988ac3f84a20, 0xcb17c24297de6431,
            0x747b14f5f2f28e61, 0x1eda5318066852dd, 0x88b83a0eab6762e2,
            0xa19f8c0179e19c82, 0x6310f938de6e5fa2, 0x7cf6c8bd6f72b2ad,
        ];
        const R_SQUARED: [u64; 24] = [
            0xb0c42c88e675ed8b, 0x5fba8448989c1138, 0x49aaee560233e96e,
            0xe61484d3b1436a29, 0x19c292e46b8ba5fb, 0x774c5d3200b3bef2,
            0x6b233562e35af05f, 0x3b902f5bd0865167, 0xaae4b65abc6440bc,
            0x7f292e3f11ff63b9, 0x2420a24036042a6e, 0x77ebc1c1b72c2ace,
            0xb64a6bdd9a467f8d, 0xaf0a3d141e912bd5, 0x670bc1b97f92d82f,
            0xdefdf1e5da7e3e1a, 0xe7930ef3df03f534, 0x0fbaadae831e5040,
            0xa5f2dd406ec4ca44, 0x1a125c495e6acd74, 0xeb7109200c14b617,
            0x5a4c36360cef4879, 0x49ba0b923386b681, 0x3873b49ae13c6331,
        ];
    }

    impl rt::VectorForms<24> for FpParams {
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
            rt::RingParams < 24 >> ::Shape, 24 >, 24 >
        );
    }

    impl rt::NttForms<24> for FpParams {
        type Ifma = Self::Avx2;
        type Avx2 = Self::Wasm;
        type Wasm = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<24>>::Shape, 24>,
            24,
        >;
    }

    impl rt::PrimeParams<24> for FpParams {
        type Repr = ::curvegen_runtime::Bytes<193>;
        const MODULUS_TEXT: &'static str = "0x83093742908d4d529cef06c72191a05d5e6073fe861e637d7747c5f154989d1de125ace7f997ad228b84eb0a0d0d719e34e83dbd68219bce952167753c07b5df0611625004d2959d9a5a42ab197dcf3fa8bb79d93c4f23d5437d6ea2c29d00a4d98bf0bd32e7fe4e8154dc52bca7785f13d71c425551390b52972c085099a435ec00764313622a1c3a96fe4a97ef944dd3f62c726c5abbbdf0b6c4e5d07763421da034ae92b0effd8a8c98f08f182516c5159c215cdabf599329a51dd30571b3";
        const TWO_ADICITY: u32 = 1;
        const TWO_INV: [u64; 24] = [
            0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
            0x8000000000000000,
        ];
        const GENERATOR: [u64; 24] = [
            0x468310a686efaae7, 0xb0bf2b9be96fc1f3, 0x605a352e52b790bb,
            0xa71f61f447ed3007, 0x2ddbb14e8e99d639, 0x841d7aa8baefccc6,
            0x503b052038314316, 0x3bfe9d36c5d981ab, 0x083a7be70e33135e,
            0xc47aab39000c54de, 0x7c016b07ca0996e2, 0x735c2dc867480514,
            0x3587b417b828fe11, 0x05cd92744b129480, 0x30f137feb3869241,
            0xedcbd90ff1883f27, 0x409bc9a04be8de62, 0x614746c7c79b2c94,
            0x5d713ee1d8d7ab25, 0x5c8ef9481338f898, 0x9a28ae2c023628a6,
            0xe4dea4046da4d587, 0x2932ebaa9b4b1ee7, 0x76e45a384e581808,
        ];
        const ROOT_OF_UNITY: [u64; 24] = [
            0x26534a3ba60ae366, 0x8a2b3842b9b57eb3, 0x151931e11e304a2d,
            0x3b40695d2561dffb, 0xe16d89cba0eec684, 0xa7ec58e4d8b5777b,
            0x752dfc952fdf289b, 0xd800ec8626c45438, 0xa52e5810a133486b,
            0x27ae3884aaa27216, 0x02a9b8a5794ef0be, 0xb317e17a65cffc9d,
            0x86fadd45853a0149, 0x5176f3b2789e47aa, 0x34b4855632fb9e7f,
            0x0c22c4a009a52b3b, 0x2a42ceea780f6bbe, 0x69d07b7ad043379d,
            0x1709d6141a1ae33c, 0xc24b59cff32f5a45, 0xee8f8be2a9313a3b,
            0xbcc0e7fd0c3cc6fa, 0x39de0d8e432340ba, 0x06126e85211a9aa5,
        ];
        const DELTA: [u64; 24] = [
            0xf9dc7c2f3ad9e41b, 0x9c68bb167604c48c, 0x3627d16c1656fc60,
            0x309e8f39fd297011, 0x6b009db74cbc4931, 0x3444c8df0984ddce,
            0x65df0bf5d872f1df, 0x8bfcc42a7850d93a, 0xbdddcbc5cbcc8286,
            0x751e3a2faac770b0, 0x76adf9bcd76bb566, 0x0d2c6ad39ba80bda,
            0x2791f98cadb4fb7e, 0x62dfab0f59d6052b, 0xc7882d524d8f5542,
            0xd5864fcfde3de8b0, 0xec162bcb5bca06e6, 0x8da64fd22714bd59,
            0x2f5d92b9a4a1e4ac, 0xd7f845a82cda440e, 0xbd099666afd3b42e,
            0x6b5cd40a552b4791, 0xb576d08e15049d72, 0x6abf7d2e0c22e2bd,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 24]] = &[
            [
                0x26534a3ba60ae366, 0x8a2b3842b9b57eb3, 0x151931e11e304a2d,
                0x3b40695d2561dffb, 0xe16d89cba0eec684, 0xa7ec58e4d8b5777b,
                0x752dfc952fdf289b, 0xd800ec8626c45438, 0xa52e5810a133486b,
                0x27ae3884aaa27216, 0x02a9b8a5794ef0be, 0xb317e17a65cffc9d,
                0x86fadd45853a0149, 0x5176f3b2789e47aa, 0x34b4855632fb9e7f,
                0x0c22c4a009a52b3b, 0x2a42ceea780f6bbe, 0x69d07b7ad043379d,
                0x1709d6141a1ae33c, 0xc24b59cff32f5a45, 0xee8f8be2a9313a3b,
                0xbcc0e7fd0c3cc6fa, 0x39de0d8e432340ba, 0x06126e85211a9aa5,
            ],
        ];
    }

    /// The constants of Fr.
    #[derive(Clone, Copy, Debug)]
    pub struct FrParams;

    impl rt::RingParams<4> for FrParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_4_full_ones_0_zeros_110::Shape;
        type Bytes = [u8; 32];
        const MODULUS: &'static rt::Modulus<4> = &rt::Modulus {
            p: [0x0000020000000001, 0, 0, 0x8000000000000000],
            inverse: 0x000001ffffffffff,
            negated: [
                0xfffffdffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
                0x7fffffffffffffff,
            ],
            offset: rt::Long {
                low: [0x0000000000800000, 1, 0, 0],
                top: 0x0000000000400000,
            },
            reciprocal: 0x000000007fffffff,
            window: 3,
            fraction: 30,
        };
        const BITS: u32 = 256;
        const HASH_BYTES: usize = 48;
        const ONE: [u64; 4] = [
            0xfffffdffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
            0x7fffffffffffffff,
        ];
        const R_SQUARED: [u64; 4] = [0x0000100000000004, 0x0000000000100000, 0, 0];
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
        type Repr = ::curvegen_runtime::Bytes<33>;
        const MODULUS_TEXT: &'static str = "0x8000000000000000000000000000000000000000000000000000020000000001";
        const TWO_ADICITY: u32 = 41;
        const TWO_INV: [u64; 4] = [0, 0, 0, 0x8000000000000000];
        const GENERATOR: [u64; 4] = [
            0xfffff5fffffffffb, 0xffffffffffffffff, 0xffffffffffffffff,
            0x7fffffffffffffff,
        ];
        const ROOT_OF_UNITY: [u64; 4] = [
            0xe4055f7c764d9e76, 0xd3faf01df6e233f7, 0xbd2938104bb5cbec,
            0x11f0b70c84a4fbbb,
        ];
        const DELTA: [u64; 4] = [
            0x9ed60d46457665da, 0x675052b071341909, 0xe9902424b8166379,
            0x4b6646616752a496,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 4]] = &[
            [
                0x82dc1de58d0343c7, 0xd2ac24d98cf17ebe, 0xf6a0659436a9935f,
                0x7cad69a57186da5a,
            ],
            [
                0x2b8452b36349198a, 0x9dac1aa7a2abfd5c, 0xb2b226b615e5d77e,
                0x17fe5e8da9e5813a,
            ],
            [
                0x594eac3743097ed1, 0x4ecace02345240b4, 0x8b7f5c7c8a30f32c,
                0x43dd7081d267b586,
            ],
            [
                0x1be5d67c5bd3d8f1, 0x322169b434918d09, 0xd9d9c05cae370cbe,
                0x200d196eb099da2b,
            ],
            [
                0x62b0d1e9aaffaf1f, 0x5321884c89b0bf60, 0x3d1e0e8f8bc09138,
                0x1731a7faa3e940e8,
            ],
            [
                0xad896df8897afbf1, 0x96bc9c11f6e7ee60, 0x5c65bf22ed317db7,
                0x18255d6cf22dee82,
            ],
            [
                0xa020cd170a6c2e5f, 0x8e413cc7d771c0ed, 0xe49086ab91b67e59,
                0x17a5113b019403d7,
            ],
            [
                0x23634d444fc7bd37, 0xca6a34a5a1387355, 0x3a17ea07e8e7a571,
                0x57c9a7e93254b49c,
            ],
            [
                0x12e3d4d3856daf05, 0xf71124af3bd4c842, 0x67ad3eb73dc62101,
                0x10cf44acfedf3249,
            ],
            [
                0x429116f541377e4d, 0x6c567faa71e58416, 0x84cef1b872248443,
                0x4046bf766f2d50ca,
            ],
            [
                0x48c73dde1e6a3fc7, 0x0d84e59f187f66c3, 0x43953c05ed44b967,
                0x42e9e62a8a88bd7f,
            ],
            [
                0x67128e79c1b1d4a7, 0x0b76db8cf102334b, 0xd5ce0a2bef95d195,
                0x0f440fc1f6a062e2,
            ],
            [
                0x20a58388dccd9d6f, 0x052fa1b3cd4cc4b1, 0xf618822d40263626,
                0x3ba2b13eada9fa31,
            ],
            [
                0xb5b3ad50fe336b6c, 0xf76eb81fd3d5fc15, 0xa2497ef938f8c09d,
                0x4ce8b9d300d2c5ba,
            ],
            [
                0xc74f357f3509da17, 0x001894fb0f9a9172, 0xfc8da8d16e477d93,
                0x010742c08fcd2368,
            ],
            [
                0x03a2cef5d53326be, 0xc89f7f6961acf8bc, 0xe03c81b562e7d713,
                0x1411160fab998d52,
            ],
            [
                0xc387735d99a9ad50, 0x6fc413fd1b60f273, 0xa06f039bb95562e5,
                0x112df68772bf8ed4,
            ],
            [
                0x1adbaba324a809fe, 0x530956404e3a9b4f, 0xb742e127a6100467,
                0x2913e93e82ab0dfe,
            ],
            [
                0xb7b058016e2b0c48, 0xc9618783cb0db312, 0xa24bb799dcb0a912,
                0x2ef1a80687b0bcb9,
            ],
            [
                0x048db53bc52fa556, 0xe4e67a65e48ea8f9, 0x0d1e7f33da368981,
                0x3e94018f3d734e77,
            ],
            [
                0x73cc49fec9789a02, 0x2b95d1b1d6782470, 0x422720c38610467d,
                0x014b4206cb1d010c,
            ],
            [
                0xf084e96fa014be0a, 0xae7069ad33357dd1, 0x21f04c176c4368b7,
                0x7c9e29fd511e5103,
            ],
            [
                0x47d0513740c1d9ac, 0x5495823bdb781313, 0x92bc80e6c6d2e879,
                0x2571b30b5ff0484a,
            ],
            [
                0x7fb82d93169ffa6e, 0xa504a4590cb5f7ec, 0xfce8192cea35e117,
                0x2015d864c6209087,
            ],
            [
                0xbd8deb8bc4e4779e, 0xfbb67a0b30b74456, 0x77ec322fd271a094,
                0x7f81fdd7e93d101e,
            ],
            [
                0x9f41a2b9cbbe9ca9, 0x3598538db14e331f, 0x2c2cb078f791476f,
                0x6abe5e87c130788b,
            ],
            [
                0x5f16ada449a219e8, 0xa6cd3a6547915eaa, 0x2640f2b87068fe10,
                0x157282fe1a401cfc,
            ],
            [
                0x67abbe01ec4556c9, 0x3d9d52b5b2eaeac4, 0x59f2342c474a1bc3,
                0x1cea8ff6a139b095,
            ],
            [
                0x6b924057b296bdfb, 0x93226d1b362ee305, 0x0802290840a12271,
                0x58c5af7158c7e690,
            ],
            [
                0xe235cb1e98584a20, 0xb00702be347c8ef2, 0x1886e5fd169a77b7,
                0x417e046554b0da56,
            ],
            [
                0xcc4d4d29a011e51b, 0xb15640d2b7ae3cd3, 0xbb1ecdc60744ea84,
                0x6cd4fc366a4188bd,
            ],
            [
                0xcdbcf408329253c6, 0x9f3aec4a13670017, 0x9dbeb4994cb4d74b,
                0x1dc9936277569325,
            ],
            [
                0x89cab78201c71668, 0x6e53d20851d95244, 0x3ff159e70c2b0e88,
                0x50e2afecda3b1f90,
            ],
            [
                0x061c9bdbb9060328, 0xc614b20edb7362cb, 0x4cb47c4bd9a27fac,
                0x00b59d8b1d28185b,
            ],
            [
                0xfd3071600a7f027d, 0x61d8bb8831b8cc10, 0xc467c594da55d7e0,
                0x34d44b724227b55b,
            ],
            [
                0x7d76c87e7efa31f6, 0xa24127b43074e3bd, 0x4fb24c1eecd62070,
                0x2a44e0dd1b986d6c,
            ],
            [
                0x0b8b67f6d08a6036, 0x989060fcf065c4d1, 0x8c8590a1e47630bc,
                0x5e8da4ddcae993ba,
            ],
            [
                0x746fa78a8a463102, 0xe277828d1804d365, 0xf649029ec0a6eabb,
                0x062c74565b45d89d,
            ],
            [
                0xdb0195660b68542c, 0x2c5bfbd4a4af14a3, 0xa679a8de7e520f82,
                0x2a74cf40f50ac318,
            ],
            [
                0xc982a8a8d3dac429, 0x951d092916175e00, 0x94aa8e06676ebad6,
                0x64718b9b65bde425,
            ],
            [0x0000040000000002, 0, 0, 0],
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
        const ONE: [[u64; 24]; 2] = [
            [
                0x6cd65ae22cfa8e4d, 0x3aea63dea32540a6, 0x7573670f70e7dae9,
                0xe25fcb516d4f1002, 0x0f493b1a2f889cbd, 0x2c09d38d93a54442,
                0xc56901b568106bb2, 0x13ff89bcec9dd5e3, 0xad68d3f7af665bca,
                0xec28e3bdaaaec6f4, 0x7eab23ad435887a0, 0x26740f42cd1801b1,
                0xbc82915d3d62ff5b, 0x57448626c3b0dc2a, 0x65a5bd54e68230c0,
                0xf9ee9daffb2d6a62, 0x6ade988ac3f84a20, 0xcb17c24297de6431,
                0x747b14f5f2f28e61, 0x1eda5318066852dd, 0x88b83a0eab6762e2,
                0xa19f8c0179e19c82, 0x6310f938de6e5fa2, 0x7cf6c8bd6f72b2ad,
            ],
            [0; 24],
        ];
        const REDUCTION: &'static [[[u64; 24]; 1]] = &[
            [
                [
                    0x26534a3ba60ae366, 0x8a2b3842b9b57eb3, 0x151931e11e304a2d,
                    0x3b40695d2561dffb, 0xe16d89cba0eec684, 0xa7ec58e4d8b5777b,
                    0x752dfc952fdf289b, 0xd800ec8626c45438, 0xa52e5810a133486b,
                    0x27ae3884aaa27216, 0x02a9b8a5794ef0be, 0xb317e17a65cffc9d,
                    0x86fadd45853a0149, 0x5176f3b2789e47aa, 0x34b4855632fb9e7f,
                    0x0c22c4a009a52b3b, 0x2a42ceea780f6bbe, 0x69d07b7ad043379d,
                    0x1709d6141a1ae33c, 0xc24b59cff32f5a45, 0xee8f8be2a9313a3b,
                    0xbcc0e7fd0c3cc6fa, 0x39de0d8e432340ba, 0x06126e85211a9aa5,
                ],
            ],
        ];
        const NONSQUARE: [[u64; 24]; 2] = [
            [
                0x6cd65ae22cfa8e4d, 0x3aea63dea32540a6, 0x7573670f70e7dae9,
                0xe25fcb516d4f1002, 0x0f493b1a2f889cbd, 0x2c09d38d93a54442,
                0xc56901b568106bb2, 0x13ff89bcec9dd5e3, 0xad68d3f7af665bca,
                0xec28e3bdaaaec6f4, 0x7eab23ad435887a0, 0x26740f42cd1801b1,
                0xbc82915d3d62ff5b, 0x57448626c3b0dc2a, 0x65a5bd54e68230c0,
                0xf9ee9daffb2d6a62, 0x6ade988ac3f84a20, 0xcb17c24297de6431,
                0x747b14f5f2f28e61, 0x1eda5318066852dd, 0x88b83a0eab6762e2,
                0xa19f8c0179e19c82, 0x6310f938de6e5fa2, 0x7cf6c8bd6f72b2ad,
            ],
            [
                0x6cd65ae22cfa8e4d, 0x3aea63dea32540a6, 0x7573670f70e7dae9,
                0xe25fcb516d4f1002, 0x0f493b1a2f889cbd, 0x2c09d38d93a54442,
                0xc56901b568106bb2, 0x13ff89bcec9dd5e3, 0xad68d3f7af665bca,
                0xec28e3bdaaaec6f4, 0x7eab23ad435887a0, 0x26740f42cd1801b1,
                0xbc82915d3d62ff5b, 0x57448626c3b0dc2a, 0x65a5bd54e68230c0,
                0xf9ee9daffb2d6a62, 0x6ade988ac3f84a20, 0xcb17c24297de6431,
                0x747b14f5f2f28e61, 0x1eda5318066852dd, 0x88b83a0eab6762e2,
                0xa19f8c0179e19c82, 0x6310f938de6e5fa2, 0x7cf6c8bd6f72b2ad,
            ],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 24]; 1]> = &rt::Roots::Quadratic {
            norm_adjustment: [
                [
                    0xd72b83446d919b51, 0xe626d5b4a9acf170, 0x465b12cfa04964b2,
                    0xe5419b81673ac8ce, 0x561238be31d8b000, 0xbfb8efb759705d6c,
                    0x02ea8b8143408f21, 0xea44ea0da46cf900, 0x0ab54b27b5d7652e,
                    0x1c347f0a1f7f16c5, 0x399a455d5fdd204a, 0x04746542ebd7b146,
                    0x4199f9ed749578c5, 0x60446f0550e7a95f, 0xab1fe233d7f8e2ab,
                    0x666bcd0e7aa72ef5, 0xfffd51dd086f3263, 0xd9f757614ade0650,
                    0x9d9f2e488248ee1c, 0x2603d56379fce7cc, 0x4c8a86cecc47bfa9,
                    0xe50853671183f9d4, 0xb65090a49e6b9a68, 0x6b7fb634abd2e965,
                ],
            ],
            nonresidue_adjustment: [
                [
                    0x6cd65ae22cfa8e4d, 0x3aea63dea32540a6, 0x7573670f70e7dae9,
                    0xe25fcb516d4f1002, 0x0f493b1a2f889cbd, 0x2c09d38d93a54442,
                    0xc56901b568106bb2, 0x13ff89bcec9dd5e3, 0xad68d3f7af665bca,
                    0xec28e3bdaaaec6f4, 0x7eab23ad435887a0, 0x26740f42cd1801b1,
                    0xbc82915d3d62ff5b, 0x57448626c3b0dc2a, 0x65a5bd54e68230c0,
                    0xf9ee9daffb2d6a62, 0x6ade988ac3f84a20, 0xcb17c24297de6431,
                    0x747b14f5f2f28e61, 0x1eda5318066852dd, 0x88b83a0eab6762e2,
                    0xa19f8c0179e19c82, 0x6310f938de6e5fa2, 0x7cf6c8bd6f72b2ad,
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
        type Compressed = [u8; 193];
        type Uncompressed = [u8; 385];
        type Buffer = [u8; 385];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::Sec1Compressed,
            super::PointFormat::Sec1Uncompressed,
        ];
        const FILLS_LANES: bool = false;
        const A: Option<[[u64; 24]; 1]> = Some([
            [
                0x72f9deb2f220aa32, 0x9e81a8c82d207c19, 0x3f4b95a35a90de88,
                0xb1c13c1770259ff1, 0xa4489d62e2cc538c, 0xf7c50aae8a206673,
                0x5f89f5bf8f9d79d2, 0x8802c592744cfca9, 0xef8b0831e399d943,
                0x770aa98dffe75643, 0x07fd29f06becd23a, 0x1947a46f316ff5d7,
                0x94f097d08fae03dd, 0xf464db1769dad6ff, 0x9e1d900298f2db7d,
                0x24684de01cef81b1, 0x7ec86cbf682e433a, 0x3d71727070c9a6d7,
                0x451d823c4e50a9b5, 0x46e20d6fd98e0ecf, 0xcbaea3a7fb93aeb3,
                0x3642b7f724b654f0, 0xad9a28aac969c230, 0x12374b8f634fcfef,
            ],
        ]);
        const B: [[u64; 24]; 1] = [[0; 24]];
        const GENERATOR: [[[u64; 24]; 1]; 2] = [
            [
                [
                    0x8cae3727489d8755, 0x3e8003c37feafd60, 0x4c333d50a0d6ef3c,
                    0x5f217a756bf2be39, 0x2de3a3d970e5bd84, 0xd2a49a395152e691,
                    0x69c9e190215f300d, 0xb02ad3262e1d6652, 0xd488c900e0d3602a,
                    0x7f644406e84dced4, 0xd625b89fbadf623c, 0x7842d5036ad5b5bd,
                    0xde4e312cfb3f5843, 0xbb599f765ea6b508, 0xd0674af125323b15,
                    0x2040788aa15d3c28, 0x7d3e4e295215acfe, 0x9612c7f82ed3189d,
                    0xcce042ed84229b0c, 0x3ed7903221f641cd, 0x1befb74f565db017,
                    0x034941654f3e5443, 0x2a8efb9f387e146a, 0x28b342304994ced3,
                ],
            ],
            [
                [
                    0xc2482c67a64857b4, 0x88f7dfe25f21b73c, 0xeac89b6c638556b5,
                    0x386a9bf9464262d0, 0x7a60c2c4599d1fdb, 0xa1ab7290048937a2,
                    0x48a9455ca6c2e913, 0x9a8b955d4c5c7705, 0xd5c6d157154b61b2,
                    0xd57fa8d3660b32f9, 0x6da0c096012d9224, 0x76c720c83746510b,
                    0x2cc8831b81ae8340, 0xb97d26f61076ceed, 0x60a8756a2d6c4d8f,
                    0x537b6c4611329ebf, 0x0c3c234704a30d26, 0x41c2c523e1dcd138,
                    0x2d7bc43e8acad2c5, 0x587a304d2a548785, 0xddd4fc38c965416d,
                    0xcbd999b997ad7126, 0x0088a6f153ccff3b, 0x2d5fb69332261c9c,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[
            0x88463d1dd30571b4, 0x040e3510d06083b3, 0x2e85ace872ae0376,
            0x6f62045187571f18, 0x5484f37822ec0759, 0x4adbd540fa43899e,
            0x4732eb40a6ee109e, 0x741cef8be9e01942, 0x9f434764054488b5,
            0xad10ce6351a0ac31, 0x36688d584793a96c, 0x64fb3c8a6cdd411e,
            0x708cea26c981a770, 0xfd32bfc679aa8029, 0x164ad00490346d95,
            0x4bbbe7de38c3ebee, 0xee8f87ca5f7725b5, 0xbcc0e7fd0c3cc6fa,
            0x39de0d8e432340ba, 0x06126e85211a9aa5, 1,
        ];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[],
            quotients: &[&[]],
            bits: 256,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[0x0000020000000001, 0, 0, 0x8000000000000000, 0],
                width: 2,
                rows: &[&[], &[1]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 2,
            multiplier: &[
                0xe2118f4774c15c6d, 0x81038d44341820ec, 0x0ba16b3a1cab80dd,
                0x5bd8811461d5c7c6, 0x95213cde08bb01d6, 0x92b6f5503e90e267,
                0x91ccbad029bb8427, 0x5d073be2fa780650, 0x67d0d1d90151222d,
                0x2b443398d4682b0c, 0x8d9a235611e4ea5b, 0x193ecf229b375047,
                0x5c233a89b26069dc, 0x7f4caff19e6aa00a, 0x8592b401240d1b65,
                0x52eef9f78e30fafb, 0xbba3e1f297ddc96d, 0xaf3039ff430f31be,
                0x4e77836390c8d02e, 0x41849ba14846a6a9,
            ],
            width: 5,
            rows: &[&[], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 24]; 1]> = &rt::Map::Svdw(rt::Svdw {
            z: [
                [
                    0x6cd65ae22cfa8e4d, 0x3aea63dea32540a6, 0x7573670f70e7dae9,
                    0xe25fcb516d4f1002, 0x0f493b1a2f889cbd, 0x2c09d38d93a54442,
                    0xc56901b568106bb2, 0x13ff89bcec9dd5e3, 0xad68d3f7af665bca,
                    0xec28e3bdaaaec6f4, 0x7eab23ad435887a0, 0x26740f42cd1801b1,
                    0xbc82915d3d62ff5b, 0x57448626c3b0dc2a, 0x65a5bd54e68230c0,
                    0xf9ee9daffb2d6a62, 0x6ade988ac3f84a20, 0xcb17c24297de6431,
                    0x747b14f5f2f28e61, 0x1eda5318066852dd, 0x88b83a0eab6762e2,
                    0xa19f8c0179e19c82, 0x6310f938de6e5fa2, 0x7cf6c8bd6f72b2ad,
                ],
            ],
            c1: [
                [
                    0x4ca694774c15c6cc, 0x14567085736afd66, 0x2a3263c23c60945b,
                    0x7680d2ba4ac3bff6, 0xc2db139741dd8d08, 0x4fd8b1c9b16aeef7,
                    0xea5bf92a5fbe5137, 0xb001d90c4d88a870, 0x4a5cb021426690d7,
                    0x4f5c71095544e42d, 0x0553714af29de17c, 0x662fc2f4cb9ff93a,
                    0x0df5ba8b0a740293, 0xa2ede764f13c8f55, 0x69690aac65f73cfe,
                    0x18458940134a5676, 0x54859dd4f01ed77c, 0xd3a0f6f5a0866f3a,
                    0x2e13ac283435c678, 0x8496b39fe65eb48a, 0xdd1f17c552627477,
                    0x7981cffa18798df5, 0x73bc1b1c86468175, 0x0c24dd0a4235354a,
                ],
            ],
            c2: [
                [
                    0x9329a51dd30571b3, 0xc5159c215cdabf59, 0x8a8c98f08f182516,
                    0x1da034ae92b0effd, 0xf0b6c4e5d0776342, 0xd3f62c726c5abbbd,
                    0x3a96fe4a97ef944d, 0xec00764313622a1c, 0x52972c085099a435,
                    0x13d71c425551390b, 0x8154dc52bca7785f, 0xd98bf0bd32e7fe4e,
                    0x437d6ea2c29d00a4, 0xa8bb79d93c4f23d5, 0x9a5a42ab197dcf3f,
                    0x0611625004d2959d, 0x952167753c07b5df, 0x34e83dbd68219bce,
                    0x8b84eb0a0d0d719e, 0xe125ace7f997ad22, 0x7747c5f154989d1d,
                    0x5e6073fe861e637d, 0x9cef06c72191a05d, 0x03093742908d4d52,
                ],
            ],
            c3: [
                [
                    0xd4cb25fa8db19499, 0x74830a6ad638141a, 0x0e9c8bd509c05d40,
                    0x349762607213fb1e, 0xaf248407e740d045, 0xa5793ff005237a2b,
                    0x1373b26d642a8aba, 0x1e64d2fd865cfc8d, 0x5cb4193b4ff3d5f4,
                    0xb9f8930eed9b949a, 0x2d0aad6d7016981e, 0x250154207779cfe3,
                    0xc7d74d9d11902e9a, 0x0a0ec71e481dbaee, 0x010400206f9fbc3a,
                    0xb7d01d393831d252, 0xe9b71a1bf98b5f06, 0xecbd286b4773e522,
                    0x07dd817f338da369, 0x81a560330408f2e1, 0x8927b4dddd4c939e,
                    0x79b04f8e35801679, 0xcac7be07f152835d, 0x0a2fcf10cbd10a3a,
                ],
            ],
            c4: [
                [
                    0x77667adfb009adb0, 0xb3b4a3c988a1542d, 0x12c10fe48c9cb3b6,
                    0xc2e3ebe104c8c718, 0xc8615e0a56299403, 0xce276b7615f6a318,
                    0xd9effcf6637107a6, 0xdc72995acd204adc, 0xcbb76ab972d8405f,
                    0x950ca40425e5babe, 0xc97a6b3dc129b98c, 0xbba3731776f1c419,
                    0x3f17e12159faabcf, 0xf31466d787a92342, 0x67bce84c9f188ce2,
                    0x990275e396cbb4a6, 0xecad29b3f8f14353, 0x96f234def202dc19,
                    0xdb96f72e5017e66e, 0xc92688b8d82a1759, 0x0cf15fe5ebb9fadf,
                    0xa7c7eaa80ae0b0df, 0x33700c0cad74ab50, 0x0565b792c817a5e8,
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
        type GtBytes = [u8; 384];
        type GtCompressed = [u8; 192];
        const FINGERPRINT: &'static str = "28725961edd953549735abe6ae9924d93068c0a0ff3deabe5f4bee0b053fcf5e";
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
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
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
            ]
        };
        const OFFSET: Option<[[[u64; 24]; 1]; 2]> = None;
        const FILLS_LANES: bool = false;
        const GT_GENERATOR: [[u64; 24]; 2] = [
            [
                0xccea10af846ab273, 0xee902e6966cdf365, 0x87993c27f86e4723,
                0xfe5bb29b55bda502, 0x43c1c02df692e961, 0x6356f13520c4fc93,
                0x1bac58c1c7c280ca, 0xdd408cf7e1e1aa4e, 0x681e29ebc3409c7e,
                0xa8e5c3d7e1ca163e, 0x39877f29cc86eb8a, 0xe161cda3ba542606,
                0xe0cde6b503014d42, 0x12fbae345cd32491, 0xa8babd71a71ff1a3,
                0x5dd91ca5f3ca6ded, 0x91c1182785c69177, 0x05306ec000500a02,
                0xeb24f2f8bb79a705, 0xf42cdb40953eb409, 0x5b47dc30c4d4117d,
                0x2ff803bfe1ed5d79, 0x9d9455b091c91317, 0x01eed717d06a17ee,
            ],
            [
                0x69828901d9d20a20, 0x2c490906695a8a84, 0x9258072d37285e1b,
                0xe9f54e5a8d5526d3, 0xbba8b4073f758bef, 0xa3785c6382bf3439,
                0x980e03610f07b8ea, 0x04d8b442c04fc90b, 0x77a44feb8a4f5163,
                0x078320780b8f74d8, 0x810d8fda478c86c7, 0xc40aa5687c2c6a15,
                0x3785526bf74d623d, 0x61689c4b6f60e850, 0xed7ae3396676982d,
                0x7be0064410ea0cc8, 0xee5a5766391ae5b3, 0x9d714d1a6a67aa58,
                0xad194dcc64ad4e84, 0x692b0508d434f437, 0x19b5e1034f9ffc25,
                0x66957a6c4902e2b4, 0x94d5f94a964b45ce, 0x07928e8179c96798,
            ],
        ];
        const CYCLOTOMIC: &'static [i8] = &[1, 1];
        const MEMBERSHIP: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[0x0000020000000001, 0, 0, 0x8000000000000000, 0],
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
    type Element = rt::Halves<56>;
    type Wide = rt::Columns<110>;
    pub type Form = rt::SignedLimbs<parameters::FpParams, 24, 56>;

    impl rt::SignedLimbParams<24, 56> for parameters::FpParams {
        const LIMBS: usize = 55;
        const WIDTH: usize = 28;
        const UNIT: Element = rt::Halves([
            39271251,
            -11528649,
            47458094,
            25123864,
            37626466,
            -34946760,
            -63374981,
            63516421,
            -107372836,
            -122703897,
            -30921790,
            71302558,
            -31137533,
            -113945846,
            127532299,
            -25463985,
            119334549,
            -15016438,
            85817452,
            -89136170,
            127991730,
            -8736095,
            -57085036,
            41649864,
            112808443,
            -24950811,
            -36104490,
            -20931967,
            -95785219,
            47004922,
            28469929,
            -116079637,
            -104601781,
            18797695,
            -1971633,
            25491112,
            -100776987,
            -52711152,
            -68094855,
            104784416,
            132154896,
            99868025,
            126470251,
            9245102,
            -1522014,
            102483713,
            113345785,
            -119213956,
            38925263,
            85934812,
            -40586862,
            48115446,
            50265870,
            -16257478,
            2220623,
            0,
        ]);
        const INTO_FORM: Element = rt::Halves([
            -111284636,
            -90694658,
            38079635,
            15559244,
            -7925301,
            42487161,
            -43686582,
            132559949,
            51976969,
            -48091678,
            124724439,
            84958640,
            8675017,
            -2084077,
            -12578216,
            -116296347,
            71680222,
            26234850,
            -79253745,
            -251585,
            98742462,
            118871497,
            -46146354,
            -124875163,
            104967784,
            -30086474,
            -36800365,
            -69176917,
            -98835109,
            126021695,
            104164867,
            119365691,
            105330602,
            -77816541,
            63450760,
            -4495029,
            -127392244,
            7081741,
            79348207,
            -102384888,
            -93885935,
            -69111797,
            82861698,
            -41388026,
            -85163070,
            -96196955,
            113634594,
            8197706,
            -56250637,
            -103338463,
            46769068,
            -63887623,
            -89817817,
            -2441136,
            1179666,
            0,
        ]);
        const OUT_OF_FORM: Element = rt::Halves([
            -50688435,
            -43667933,
            88122989,
            104720946,
            -85378326,
            16191102,
            41251687,
            114618624,
            39832401,
            -125187106,
            -113567184,
            71573749,
            59610021,
            -81608547,
            90706028,
            -61435877,
            -56764956,
            -484401,
            106678804,
            -46171402,
            116698473,
            -69555476,
            15476964,
            70617210,
            -22338643,
            25172760,
            68109005,
            -675225,
            22887779,
            44812329,
            113488092,
            91506786,
            109195456,
            -94644914,
            -43359642,
            -103088205,
            -98502161,
            -122929275,
            23781017,
            -109189565,
            -82329021,
            -14096867,
            -82512397,
            86890312,
            51906152,
            -31330907,
            -22321309,
            -125074527,
            -102654845,
            -101138408,
            -27286878,
            -7107097,
            44917521,
            -69798101,
            8189641,
            0,
        ]);

        fn mul(m: Form, r: &mut [Element; 1], a: &[Element; 1], b: &[Element; 1]) {
            mul_each(m, r, a, b);
        }
    }

    const C0: Element = rt::Halves([
        39271251,
        -11528649,
        47458094,
        25123864,
        37626466,
        -34946760,
        -63374981,
        63516421,
        -107372836,
        -122703897,
        -30921790,
        71302558,
        -31137533,
        -113945846,
        127532299,
        -25463985,
        119334549,
        -15016438,
        85817452,
        -89136170,
        127991730,
        -8736095,
        -57085036,
        41649864,
        112808443,
        -24950811,
        -36104490,
        -20931967,
        -95785219,
        47004922,
        28469929,
        -116079637,
        -104601781,
        18797695,
        -1971633,
        25491112,
        -100776987,
        -52711152,
        -68094855,
        104784416,
        132154896,
        99868025,
        126470251,
        9245102,
        -1522014,
        102483713,
        113345785,
        -119213956,
        38925263,
        85934812,
        -40586862,
        48115446,
        50265870,
        -16257478,
        2220623,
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

    /// Raises `f`, in the cyclotomic subgroup, to the power 0x106126e85211a9aa539de0d8e432340babcc0e7fd0c3cc6faee8f87ca5f7725b54bbbe7de38c3ebee164ad00490346d95fd32bfc679aa8029708cea26c981a77064fb3c8a6cdd411e36688d584793a96cad10ce6351a0ac319f434764054488b5741cef8be9e019424732eb40a6ee109e4adbd540fa43899e5484f37822ec07596f62045187571f182e85ace872ae0376040e3510d06083b388463d1dd30571b4.
    #[inline(never)]
    pub(super) fn power_0(m: Form, f: &mut [Element; 2]) {
        let exponent: &[u64] = &[
            0x88463d1dd30571b4, 0x040e3510d06083b3, 0x2e85ace872ae0376,
            0x6f62045187571f18, 0x5484f37822ec0759, 0x4adbd540fa43899e,
            0x4732eb40a6ee109e, 0x741cef8be9e01942, 0x9f434764054488b5,
            0xad10ce6351a0ac31, 0x36688d584793a96c, 0x64fb3c8a6cdd411e,
            0x708cea26c981a770, 0xfd32bfc679aa8029, 0x164ad00490346d95,
            0x4bbbe7de38c3ebee, 0xee8f87ca5f7725b5, 0xbcc0e7fd0c3cc6fa,
            0x39de0d8e432340ba, 0x06126e85211a9aa5, 1,
        ];
        let (ladder, divisor) = (&mut { *f }, &mut [[f[0]]]);
        lucas_start(m, ladder, &mut divisor[0], f);
        for bit in (0..1280).rev() {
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
        wide_add_sub(w2, w1, w7);
        reduce_small(n4, w2);
        wide_add_add(w2, w1, w7);
        reduce_small(n5, w2);
        mul_wide(w2, n1, n5);
        mul_wide(w7, n2, n3);
        wide_add_sub(w1, w2, w7);
        mul_wide(w7, n4, n5);
        mul_wide(w2, n3, n0);
        wide_add_add(w0, w7, w2);
        mul_wide(w2, n2, n4);
        mul_wide(w7, n1, n0);
        wide_add_add(w3, w2, w7);
        reduce_small(&mut p[0][0], w1);
        reduce_small(&mut p[1][0], w0);
        reduce_small(&mut p[2][0], w3);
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

    /// Starts a `ladder` of traces at n = 1, and sets the `divisor` that its end needs.
    ///
    /// 1 products and 1 reductions.
    #[inline(never)]
    fn lucas_start(
        _: Form,
        ladder: &mut [Element; 2],
        divisor: &mut [Element; 1],
        f: &[Element; 2],
    ) {
        let [n0] = &mut [Element::ZERO; 1];
        let [w0, w1] = &mut [Wide::ZERO; 2];
        *n0 = f[0];
        square_wide(w0, n0);
        wide_add2_subhigh(w1, w0, &C0);
        sub(&mut divisor[0], &f[1]);
        reduce(&mut ladder[1], w1);
        ladder[0] = *n0;
    }

    /// Takes the `ladder` from n to 2n plus the bit that the name gives.
    ///
    /// 2 products and 2 reductions.
    #[inline(never)]
    fn lucas_step_0(_: Form, ladder: &mut [Element; 2], f: &[Element; 2]) {
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        mul_wide(w0, &ladder[0], &ladder[1]);
        wide_add2_subhigh(w1, w0, &f[0]);
        square_wide(w0, &ladder[0]);
        wide_add2_subhigh(w2, w0, &C0);
        reduce(&mut ladder[0], w2);
        reduce(&mut ladder[1], w1);
    }

    /// Takes the `ladder` from n to 2n plus the bit that the name gives.
    ///
    /// 2 products and 2 reductions.
    #[inline(never)]
    fn lucas_step_1(_: Form, ladder: &mut [Element; 2], f: &[Element; 2]) {
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        mul_wide(w0, &ladder[0], &ladder[1]);
        wide_add2_subhigh(w1, w0, &f[0]);
        square_wide(w0, &ladder[1]);
        wide_add2_subhigh(w2, w0, &C0);
        reduce(&mut ladder[0], w1);
        reduce(&mut ladder[1], w2);
    }

    /// `f = fⁿ`, given the inverse of the `divisor`.
    ///
    /// 2 products and 2 reductions.
    #[inline(never)]
    fn lucas_finish(
        _: Form,
        f: &mut [Element; 2],
        ladder: &[Element; 2],
        divisor: &[Element; 1],
    ) {
        let [n0, n1] = &mut [Element::ZERO; 2];
        let [w0, w1] = &mut [Wide::ZERO; 2];
        *n0 = ladder[0];
        mul_wide(w0, &f[0], n0);
        wide_sub_addhigh(w1, w0, &ladder[1]);
        reduce(n1, w1);
        mul_wide(w1, &divisor[0], n1);
        reduce_small(&mut f[1], w1);
        f[0] = *n0;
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

    type Long = rt::Columns<56>;
    const P: [i32; 55] = [
        50688435,
        43667933,
        -88122989,
        -104720946,
        85378326,
        -16191102,
        -41251687,
        -114618624,
        -39832401,
        125187106,
        113567184,
        -71573749,
        -59610021,
        81608547,
        -90706028,
        61435877,
        56764956,
        484401,
        -106678804,
        46171402,
        -116698473,
        69555476,
        -15476964,
        -70617210,
        22338643,
        -25172760,
        -68109005,
        675225,
        -22887779,
        -44812329,
        -113488092,
        -91506786,
        -109195456,
        94644914,
        43359642,
        103088205,
        98502161,
        122929275,
        -23781017,
        109189565,
        82329021,
        14096867,
        82512397,
        -86890312,
        -51906152,
        31330907,
        22321309,
        125074527,
        102654845,
        101138408,
        27286878,
        7107097,
        -44917521,
        69798101,
        8587575,
    ];

    /// `r = a·b`, modulo 2^64 in each column.
    #[inline(never)]
    fn mul_wide(r: &mut Wide, a: &Element, b: &Element) {
        r.set_product(a, b);
    }

    /// `r = a²`, in the same way.
    #[inline(never)]
    fn square_wide(r: &mut Wide, a: &Element) {
        r.set_product(a, a);
    }

    /// Montgomery's reduction, into balanced limbs.
    #[inline(never)]
    fn reduce_small(r: &mut Element, x: &Wide) {
        r.set_reduction(x, &P, 4041321302185738240, 28);
    }

    /// Takes off the nearest multiple of p.
    #[inline(never)]
    fn correct(r: &mut Element, x: &Long) {
        let quotient = (((x.0[53] >> 32) + (x.0[54] >> 4)) * 2048562 + 549755813888)
            >> 40;
        r.set_remainder(x, quotient as i32, &P, 28);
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
        r.set_carried(x, 28);
    }
}
}

mod integer {
    use ::curvegen_runtime::internal as rt;
    use rt::{Kernels, RingParams};
    use super::parameters;

    /// Montgomery words. Every argument and result of a routine is below p.
    type Element = [u64; 24];
    type Long = rt::Long<24>;
    type Wide = rt::Wide<24>;
    type Form = rt::Integer<
        parameters::FpParams,
        rt::DynKernels<<parameters::FpParams as RingParams<24>>::Shape, 24>,
        24,
    >;
    const M: &rt::Modulus<24> = parameters::FpParams::MODULUS;
    const P_TIMES_1: Element = [
        0x9329a51dd30571b3, 0xc5159c215cdabf59, 0x8a8c98f08f182516, 0x1da034ae92b0effd,
        0xf0b6c4e5d0776342, 0xd3f62c726c5abbbd, 0x3a96fe4a97ef944d, 0xec00764313622a1c,
        0x52972c085099a435, 0x13d71c425551390b, 0x8154dc52bca7785f, 0xd98bf0bd32e7fe4e,
        0x437d6ea2c29d00a4, 0xa8bb79d93c4f23d5, 0x9a5a42ab197dcf3f, 0x0611625004d2959d,
        0x952167753c07b5df, 0x34e83dbd68219bce, 0x8b84eb0a0d0d719e, 0xe125ace7f997ad22,
        0x7747c5f154989d1d, 0x5e6073fe861e637d, 0x9cef06c72191a05d, 0x83093742908d4d52,
    ];
    const C0: Element = [
        0x6cd65ae22cfa8e4d, 0x3aea63dea32540a6, 0x7573670f70e7dae9, 0xe25fcb516d4f1002,
        0x0f493b1a2f889cbd, 0x2c09d38d93a54442, 0xc56901b568106bb2, 0x13ff89bcec9dd5e3,
        0xad68d3f7af665bca, 0xec28e3bdaaaec6f4, 0x7eab23ad435887a0, 0x26740f42cd1801b1,
        0xbc82915d3d62ff5b, 0x57448626c3b0dc2a, 0x65a5bd54e68230c0, 0xf9ee9daffb2d6a62,
        0x6ade988ac3f84a20, 0xcb17c24297de6431, 0x747b14f5f2f28e61, 0x1eda5318066852dd,
        0x88b83a0eab6762e2, 0xa19f8c0179e19c82, 0x6310f938de6e5fa2, 0x7cf6c8bd6f72b2ad,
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

    /// Raises `f`, in the cyclotomic subgroup, to the power 0x106126e85211a9aa539de0d8e432340babcc0e7fd0c3cc6faee8f87ca5f7725b54bbbe7de38c3ebee164ad00490346d95fd32bfc679aa8029708cea26c981a77064fb3c8a6cdd411e36688d584793a96cad10ce6351a0ac319f434764054488b5741cef8be9e019424732eb40a6ee109e4adbd540fa43899e5484f37822ec07596f62045187571f182e85ace872ae0376040e3510d06083b388463d1dd30571b4.
    #[inline(never)]
    pub(super) fn power_0(m: Form, f: &mut [Element; 2]) {
        let exponent: &[u64] = &[
            0x88463d1dd30571b4, 0x040e3510d06083b3, 0x2e85ace872ae0376,
            0x6f62045187571f18, 0x5484f37822ec0759, 0x4adbd540fa43899e,
            0x4732eb40a6ee109e, 0x741cef8be9e01942, 0x9f434764054488b5,
            0xad10ce6351a0ac31, 0x36688d584793a96c, 0x64fb3c8a6cdd411e,
            0x708cea26c981a770, 0xfd32bfc679aa8029, 0x164ad00490346d95,
            0x4bbbe7de38c3ebee, 0xee8f87ca5f7725b5, 0xbcc0e7fd0c3cc6fa,
            0x39de0d8e432340ba, 0x06126e85211a9aa5, 1,
        ];
        let (ladder, divisor) = (&mut { *f }, &mut [[f[0]]]);
        lucas_start(m, ladder, &mut divisor[0], f);
        for bit in (0..1280).rev() {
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
        let [n0, n1] = &mut [[0; 24]; 2];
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
        let [n0, n1, n2] = &mut [[0; 24]; 3];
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
        let [n0] = &mut [[0; 24]; 1];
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
        let [n0] = &mut [[0; 24]; 1];
        sub_lift1p(n0, &a[1]);
        a[1] = *n0;
    }

    /// `p = 2p`.
    ///
    /// 11 products and 9 reductions.
    #[inline(never)]
    fn g1_double(m: Form, p: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [[0; 24]; 7];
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
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 24]; 6];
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
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 24]; 6];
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
        let [n0, n1, n2] = &mut [[0; 24]; 3];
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
        let [n0, n1, n2, n3] = &mut [[0; 24]; 4];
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
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 24]; 6];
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
        let [n0, n1, n2, n3] = &mut [[0; 24]; 4];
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
        let [n0, n1, n2, n3] = &mut [[0; 24]; 4];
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
        let [n0] = &mut [[0; 24]; 1];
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
        let [n0, n1] = &mut [[0; 24]; 2];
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
    pub type Form = rt::ShortLimbs<rt::backend::Ifma, super::parameters::FrParams, 4, 8>;

    impl rt::LimbParams<4> for super::parameters::FrParams {
        const LIMBS: usize = 5;
        const TWICE_MODULUS: &'static [u64] = &[
            0x0000040000000002, 0, 0, 0, 0x0001000000000000,
        ];
        const TO_LIMBS: [u64; 4] = [
            0xffffc1ffffffffe1, 0xffffffffffffffff, 0xffffffffffffffff,
            0x7fffffffffffffff,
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
    static POOL: [Vector; 20] = [
        Vector([0x00058f72c253bd7d; 8]),
        Vector([0x0006e9e8a1ff367d; 8]),
        Vector([0x0009145296ae2f6d; 8]),
        Vector([0x000bda6b5571f998; 8]),
        Vector([0x000038e74649a421; 8]),
        Vector([0x0000040000000002; 8]),
        Vector([0; 8]),
        Vector([0x0001000000000000; 8]),
        Vector([0x0000080000000004; 8]),
        Vector([0x0002000000000000; 8]),
        Vector([0x0000020000000001; 8]),
        Vector([0x0000800000000000; 8]),
        Vector([6; 8]),
        Vector([0x000000000000001f; 8]),
        Vector([0x0000800000000001; 8]),
        Vector([0x000ffdffffffffff; 8]),
        Vector([0x000fffffffffffff; 8]),
        Vector([0x000001ffffffffff; 8]),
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
vmovdqa64 zmm2, [rcx+1152]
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
vmovdqa64 zmm11, [rcx+1216]
vpmadd52huq zmm11, zmm0, zmm10
vpxord zmm12, zmm12, zmm12
vmovdqa64 zmm13, [rdx+64]
vpmadd52huq zmm12, zmm13, zmm10
vpxord zmm14, zmm14, zmm14
vmovdqa64 zmm15, [rdx+128]
vpmadd52huq zmm14, zmm15, zmm10
vmovdqa64 zmm16, [rcx+1088]
vmovdqa64 zmm17, zmm16
vpmadd52luq zmm17, zmm2, zmm16
vpmadd52luq zmm3, zmm0, zmm5
vpmadd52luq zmm4, zmm0, zmm7
vpmadd52luq zmm6, zmm0, zmm9
vpmadd52luq zmm8, zmm0, zmm10
vpmadd52huq zmm11, zmm13, zmm9
vpsraq zmm0, zmm2, 52
vpmadd52huq zmm12, zmm15, zmm9
vpmadd52luq zmm3, zmm13, zmm1
vpmadd52huq zmm4, zmm13, zmm1
vpmadd52huq zmm6, zmm13, zmm5
vpmadd52huq zmm8, zmm13, zmm7
vpmadd52luq zmm11, zmm13, zmm10
vmovdqa64 zmm2, [rdx+192]
vpmadd52huq zmm14, zmm2, zmm9
vpmadd52luq zmm12, zmm15, zmm10
vpxord zmm18, zmm18, zmm18
vpmadd52huq zmm18, zmm2, zmm10
vpaddq zmm0, zmm3, zmm0
vpmadd52luq zmm4, zmm13, zmm5
vpmadd52luq zmm6, zmm13, zmm7
vpmadd52luq zmm8, zmm13, zmm9
vmovdqa64 zmm3, [rcx+640]
vpmadd52huq zmm0, zmm17, zmm3
vmovdqa64 zmm13, [rcx+704]
vpmadd52huq zmm11, zmm17, zmm13
vpmadd52luq zmm14, zmm2, zmm10
vpmadd52luq zmm4, zmm15, zmm1
vpmadd52huq zmm6, zmm15, zmm1
vpmadd52luq zmm8, zmm17, zmm13
vmovdqa64 zmm17, zmm16
vpmadd52luq zmm17, zmm0, zmm16
vpmadd52huq zmm11, zmm15, zmm7
vpsraq zmm0, zmm0, 52
vmovdqa64 zmm19, [rdx+256]
vpmadd52huq zmm18, zmm19, zmm9
vpxord zmm20, zmm20, zmm20
vpmadd52huq zmm20, zmm19, zmm10
vpmadd52luq zmm6, zmm15, zmm5
vpmadd52huq zmm8, zmm15, zmm5
vpaddq zmm0, zmm4, zmm0
vpmadd52huq zmm12, zmm17, zmm13
vpmadd52luq zmm11, zmm15, zmm9
vpmadd52luq zmm18, zmm19, zmm10
vpmadd52huq zmm0, zmm17, zmm3
vpmadd52luq zmm6, zmm2, zmm1
vpmadd52luq zmm8, zmm15, zmm7
vpmadd52huq zmm12, zmm2, zmm7
vpmadd52luq zmm11, zmm17, zmm13
vmovdqa64 zmm4, zmm16
vpmadd52luq zmm4, zmm0, zmm16
vpsraq zmm0, zmm0, 52
vpmadd52huq zmm8, zmm2, zmm1
vpmadd52luq zmm12, zmm2, zmm9
vpmadd52huq zmm11, zmm2, zmm5
vpaddq zmm0, zmm6, zmm0
vpmadd52huq zmm14, zmm4, zmm13
vpmadd52huq zmm0, zmm4, zmm3
vpmadd52luq zmm8, zmm2, zmm5
vpmadd52luq zmm12, zmm4, zmm13
vpmadd52luq zmm11, zmm2, zmm7
vpmadd52huq zmm14, zmm19, zmm7
vmovdqa64 zmm2, zmm16
vpmadd52luq zmm2, zmm0, zmm16
vpmadd52luq zmm8, zmm19, zmm1
vpmadd52huq zmm12, zmm19, zmm5
vpmadd52huq zmm11, zmm19, zmm1
vpsraq zmm0, zmm0, 52
vpmadd52luq zmm14, zmm19, zmm9
vpmadd52huq zmm18, zmm2, zmm13
vpaddq zmm0, zmm8, zmm0
vpmadd52luq zmm12, zmm19, zmm7
vpmadd52luq zmm11, zmm19, zmm5
vpmadd52huq zmm0, zmm2, zmm3
vpmadd52luq zmm14, zmm2, zmm13
vmovdqa64 zmm1, zmm16
vpmadd52luq zmm1, zmm0, zmm16
vpsraq zmm0, zmm0, 52
vpaddq zmm0, zmm11, zmm0
vpmadd52luq zmm18, zmm1, zmm13
vpmadd52huq zmm0, zmm1, zmm3
vpmadd52huq zmm20, zmm1, zmm13
vpsraq zmm1, zmm0, 52
vmovdqa64 zmm2, [rcx+1024]
vpandq zmm0, zmm0, zmm2
vpaddq zmm1, zmm12, zmm1
vmovdqa64 [rdi+0], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm2
vpaddq zmm0, zmm14, zmm0
vmovdqa64 [rdi+64], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm2
vpaddq zmm1, zmm18, zmm1
vmovdqa64 [rdi+128], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm2
vpaddq zmm0, zmm20, zmm0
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
                            45, ["r9" = a.as_mut_ptr(), "r10" = b.as_mut_ptr(), "r11" = c
                            .as_mut_ptr(), "r12" = d.as_mut_ptr(), "r13" = twiddles
                            .as_ptr()],
                            r"
vmovdqa64 zmm0, [r11+0]
vpaddq zmm0, zmm0, [rcx+320]
vmovdqa64 zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+384]
vpaddq zmm1, zmm1, zmm2
vpaddq zmm3, zmm2, [r11+128]
vpaddq zmm2, zmm2, [r11+192]
vmovdqa64 zmm4, [r11+256]
vpaddq zmm4, zmm4, [rcx+448]
vpsubq zmm0, zmm0, [r12+0]
vpsubq zmm1, zmm1, [r12+64]
vpsubq zmm3, zmm3, [r12+128]
vpsubq zmm2, zmm2, [r12+192]
vpsubq zmm4, zmm4, [r12+256]
vpsraq zmm5, zmm0, 52
vmovdqa64 [r8+0], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+64], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+128], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+192], zmm0
vpaddq zmm0, zmm4, zmm1
vmovdqa64 [r8+256], zmm0
lea rdi, [r8+320]; lea rsi, [r8+0]; lea rdx, [rcx+0]; call {multiply}
vmovdqa64 zmm0, [r10+0]
vpaddq zmm0, zmm0, [rcx+512]
vmovdqa64 zmm1, [r10+64]
vmovdqa64 zmm2, [rcx+384]
vpaddq zmm1, zmm1, zmm2
vpaddq zmm3, zmm2, [r10+128]
vpaddq zmm2, zmm2, [r10+192]
vmovdqa64 zmm4, [r10+256]
vpaddq zmm4, zmm4, [rcx+576]
vpsubq zmm0, zmm0, [r11+0]
vpsubq zmm1, zmm1, [r11+64]
vpsubq zmm3, zmm3, [r11+128]
vpsubq zmm2, zmm2, [r11+192]
vpsubq zmm4, zmm4, [r11+256]
vpsubq zmm0, zmm0, [r12+0]
vpsubq zmm1, zmm1, [r12+64]
vpsubq zmm3, zmm3, [r12+128]
vpsubq zmm2, zmm2, [r12+192]
vpsubq zmm4, zmm4, [r12+256]
vpaddq zmm0, zmm0, [r9+0]
vpaddq zmm1, zmm1, [r9+64]
vpaddq zmm3, zmm3, [r9+128]
vpaddq zmm2, zmm2, [r9+192]
vpaddq zmm4, zmm4, [r9+256]
vpsraq zmm5, zmm0, 52
vmovdqa64 [r8+640], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+704], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+768], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+832], zmm0
vpaddq zmm0, zmm4, zmm1
vmovdqa64 [r8+896], zmm0
lea rdi, [r8+960]; lea rsi, [r13+512]; lea rdx, [r8+640]; call {multiply}
vmovdqa64 zmm0, [rcx+320]
vpsubq zmm0, zmm0, [r10+0]
vmovdqa64 zmm1, [rcx+384]
vpsubq zmm2, zmm1, [r10+64]
vpsubq zmm3, zmm1, [r10+128]
vpsubq zmm1, zmm1, [r10+192]
vmovdqa64 zmm4, [rcx+448]
vpsubq zmm4, zmm4, [r10+256]
vpaddq zmm0, zmm0, [r8+320]
vpaddq zmm2, zmm2, [r8+384]
vpaddq zmm3, zmm3, [r8+448]
vpaddq zmm1, zmm1, [r8+512]
vpaddq zmm4, zmm4, [r8+576]
vpaddq zmm0, zmm0, [r9+0]
vpaddq zmm2, zmm2, [r9+64]
vpaddq zmm3, zmm3, [r9+128]
vpaddq zmm1, zmm1, [r9+192]
vpaddq zmm4, zmm4, [r9+256]
vpsraq zmm5, zmm0, 52
vmovdqa64 [r8+1280], zmm0
vpaddq zmm0, zmm2, zmm5
vpsraq zmm2, zmm0, 52
vmovdqa64 [r8+1344], zmm0
vpaddq zmm0, zmm3, zmm2
vpsraq zmm2, zmm0, 52
vmovdqa64 [r8+1408], zmm0
vpaddq zmm0, zmm1, zmm2
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1472], zmm0
vpaddq zmm0, zmm4, zmm1
vmovdqa64 [r8+1536], zmm0
lea rdi, [r8+1600]; lea rsi, [r13+0]; lea rdx, [r8+1280]; call {multiply}
vmovdqa64 zmm0, [rcx+512]
vpsubq zmm0, zmm0, [r10+0]
vmovdqa64 zmm1, [rcx+384]
vpsubq zmm2, zmm1, [r10+64]
vpsubq zmm3, zmm1, [r10+128]
vpsubq zmm1, zmm1, [r10+192]
vmovdqa64 zmm4, [rcx+576]
vpsubq zmm4, zmm4, [r10+256]
vpsubq zmm0, zmm0, [r8+320]
vpsubq zmm2, zmm2, [r8+384]
vpsubq zmm3, zmm3, [r8+448]
vpsubq zmm1, zmm1, [r8+512]
vpsubq zmm4, zmm4, [r8+576]
vpaddq zmm0, zmm0, [r9+0]
vpaddq zmm2, zmm2, [r9+64]
vpaddq zmm3, zmm3, [r9+128]
vpaddq zmm1, zmm1, [r9+192]
vpaddq zmm4, zmm4, [r9+256]
vpsraq zmm5, zmm0, 52
vmovdqa64 [r8+1920], zmm0
vpaddq zmm0, zmm2, zmm5
vpsraq zmm2, zmm0, 52
vmovdqa64 [r8+1984], zmm0
vpaddq zmm0, zmm3, zmm2
vpsraq zmm2, zmm0, 52
vmovdqa64 [r8+2048], zmm0
vpaddq zmm0, zmm1, zmm2
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2112], zmm0
vpaddq zmm0, zmm4, zmm1
vmovdqa64 [r8+2176], zmm0
lea rdi, [r8+2240]; lea rsi, [r13+1024]; lea rdx, [r8+1920]; call {multiply}
vmovdqa64 zmm0, [r10+0]
vpaddq zmm0, zmm0, [rcx+640]
vmovdqa64 zmm1, [r10+64]
vmovdqa64 zmm2, [rcx+384]
vpaddq zmm1, zmm1, zmm2
vpaddq zmm3, zmm2, [r10+128]
vpaddq zmm2, zmm2, [r10+192]
vmovdqa64 zmm4, [r10+256]
vpaddq zmm4, zmm4, [rcx+704]
vpaddq zmm0, zmm0, [r11+0]
vpaddq zmm1, zmm1, [r11+64]
vpaddq zmm3, zmm3, [r11+128]
vpaddq zmm2, zmm2, [r11+192]
vpaddq zmm4, zmm4, [r11+256]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm3, zmm3, [r12+128]
vpaddq zmm2, zmm2, [r12+192]
vpaddq zmm4, zmm4, [r12+256]
vpaddq zmm0, zmm0, [r9+0]
vpaddq zmm1, zmm1, [r9+64]
vpaddq zmm3, zmm3, [r9+128]
vpaddq zmm2, zmm2, [r9+192]
vpaddq zmm4, zmm4, [r9+256]
vpsubq zmm5, zmm4, [rcx+768]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+832]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+896]
vmovdqa64 zmm7, [rcx+960]
vpmadd52luq zmm0, zmm6, zmm7
vpmadd52huq zmm1, zmm6, zmm7
vmovdqa64 zmm7, [rcx+1024]
vpmadd52huq zmm3, zmm6, zmm7
vpmadd52huq zmm2, zmm6, zmm7
vpsubq zmm4, zmm4, zmm5
vpsraq zmm5, zmm0, 52
vpandq zmm0, zmm0, zmm7
vpmadd52luq zmm1, zmm6, zmm7
vpmadd52luq zmm3, zmm6, zmm7
vpmadd52luq zmm2, zmm6, zmm7
vpmadd52huq zmm4, zmm6, zmm7
vmovdqa64 [r8+2560], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm7
vpaddq zmm1, zmm3, zmm1
vmovdqa64 [r8+2624], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm7
vpaddq zmm0, zmm2, zmm0
vmovdqa64 [r8+2688], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm7
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+2752], zmm0
vmovdqa64 [r8+2816], zmm1
vmovdqa64 zmm0, [r8+2560]
vmovdqa64 [r9+0], zmm0
vmovdqa64 zmm0, [r8+2624]
vmovdqa64 [r9+64], zmm0
vmovdqa64 zmm0, [r8+2688]
vmovdqa64 [r9+128], zmm0
vmovdqa64 zmm0, [r8+2752]
vmovdqa64 [r9+192], zmm0
vmovdqa64 zmm0, [r8+2816]
vmovdqa64 [r9+256], zmm0
vmovdqa64 zmm0, [r8+1600]
vmovdqa64 [r10+0], zmm0
vmovdqa64 zmm0, [r8+1664]
vmovdqa64 [r10+64], zmm0
vmovdqa64 zmm0, [r8+1728]
vmovdqa64 [r10+128], zmm0
vmovdqa64 zmm0, [r8+1792]
vmovdqa64 [r10+192], zmm0
vmovdqa64 zmm0, [r8+1856]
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
vmovdqa64 zmm0, [r8+2240]
vmovdqa64 [r12+0], zmm0
vmovdqa64 zmm0, [r8+2304]
vmovdqa64 [r12+64], zmm0
vmovdqa64 zmm0, [r8+2368]
vmovdqa64 [r12+128], zmm0
vmovdqa64 zmm0, [r8+2432]
vmovdqa64 [r12+192], zmm0
vmovdqa64 zmm0, [r8+2496]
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
    static POOL: [Vector; 33] = [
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
        Vector([0x3d70000000000000; 4]),
        Vector([0x4330040000100000; 4]),
        Vector([0xbd80000000000800; 4]),
        Vector([0x4337fffffff00000; 4]),
        Vector([0x4338000000000000; 4]),
        Vector([0xbda0000000000000; 4]),
        Vector([0xc020000000000000; 4]),
        Vector([0xc000000000000000; 4]),
        Vector([0x4030000000000000; 4]),
        Vector([0x4010000000000000; 4]),
        Vector([0xc280000000000800; 4]),
        Vector([0x3cc8040000000000; 4]),
        Vector([0xf6e0040000000000; 4]),
        Vector([0xc270000000000000; 4]),
        Vector([0x0000040000000000; 4]),
        Vector([0xba17fbfffff00000; 4]),
        Vector([0x3d40000000000000; 4]),
        Vector([0x428acefb225fd000; 4]),
        Vector([0xc275f3a6ec05b000; 4]),
        Vector([0xc25f7dd47f6f4000; 4]),
        Vector([0x427a117b02e25000; 4]),
        Vector([0xc25e492fd98d4000; 4]),
        Vector([0x4205d5dba7980000; 4]),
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
vpaddq ymm2, ymm0, [rsi+224]
vpsrlq ymm7, ymm2, 43
vpand ymm2, ymm2, ymm3
vpor ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm6
vsubpd ymm2, ymm2, ymm5
vmovapd [rdx+32], ymm2
vpaddq ymm2, ymm0, [rsi+256]
vpsrlq ymm6, ymm2, 43
vpand ymm2, ymm2, ymm3
vpor ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm7
vsubpd ymm2, ymm2, ymm5
vmovapd [rdx+64], ymm2
vpaddq ymm2, ymm0, [rsi+288]
vpsrlq ymm7, ymm2, 43
vpand ymm2, ymm2, ymm3
vpor ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm6
vsubpd ymm2, ymm2, ymm5
vmovapd [rdx+96], ymm2
vpaddq ymm0, ymm0, [rsi+320]
vpsrlq ymm2, ymm0, 43
vpand ymm0, ymm0, ymm3
vpor ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm7
vsubpd ymm0, ymm0, ymm5
vmovapd [rdx+128], ymm0
vmulpd ymm0, ymm0, [rcx+384]
vmovapd ymm3, [rcx+416]
vpaddq ymm3, ymm3, [rsi+352]
vpaddq ymm2, ymm3, ymm2
vsubpd ymm2, ymm2, [rcx+448]
vmovapd [rdx+160], ymm2
vfmadd231pd ymm1, ymm2, [rcx+480]
vaddpd ymm0, ymm1, ymm0
vroundpd ymm0, ymm0, 8
vmovapd [rdx+192], ymm0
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
vmovapd ymm1, [rcx+0]
vfmadd231pd ymm1, ymm0, [rcx+512]
vmovapd ymm2, [rcx+32]
vsubpd ymm2, ymm2, ymm1
vfmadd231pd ymm2, ymm0, [rcx+512]
vmovapd ymm3, [rcx+544]
vmovapd ymm4, [rcx+0]
vfmadd231pd ymm4, ymm0, ymm3
vmovapd ymm5, [rcx+32]
vsubpd ymm5, ymm5, ymm4
vfmadd231pd ymm5, ymm0, ymm3
vmovapd ymm0, [rdx+32]
vmovapd ymm3, [rcx+512]
vmovapd ymm6, ymm3
vfmadd213pd ymm6, ymm0, ymm4
vsubpd ymm4, ymm4, ymm6
vfmadd231pd ymm4, ymm0, ymm3
vmovapd ymm3, [rcx+0]
vfmadd231pd ymm3, ymm0, [rcx+544]
vmovapd ymm7, [rcx+32]
vsubpd ymm7, ymm7, ymm3
vfmadd231pd ymm7, ymm0, [rcx+544]
vmovapd ymm0, [rdx+64]
vmovapd ymm8, [rcx+512]
vfmadd213pd ymm8, ymm0, ymm3
vsubpd ymm3, ymm3, ymm8
vfmadd231pd ymm3, ymm0, [rcx+512]
vaddpd ymm0, ymm4, ymm5
vmovapd ymm4, [rdx+160]
vmovapd ymm5, [rcx+576]
vfmadd213pd ymm5, ymm4, ymm1
vsubpd ymm1, ymm1, ymm5
vfmadd231pd ymm1, ymm4, [rcx+576]
vmovapd ymm9, [rcx+608]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm4, ymm6
vsubpd ymm6, ymm6, ymm10
vfmadd231pd ymm6, ymm4, ymm9
vaddpd ymm3, ymm3, ymm7
vmovapd ymm4, [rdx+192]
vmovapd ymm7, [rcx+640]
vfmadd213pd ymm7, ymm4, ymm5
vsubpd ymm5, ymm5, ymm7
vfmadd231pd ymm5, ymm4, [rcx+640]
vaddpd ymm1, ymm1, ymm2
vaddpd ymm0, ymm6, ymm0
vaddpd ymm1, ymm5, ymm1
vmovapd ymm2, [rcx+672]
vpaddq ymm2, ymm2, [rsi+0]
vpaddq ymm1, ymm2, ymm1
vpsrlq ymm2, ymm1, 43
vpand ymm1, ymm1, [rcx+224]
vpor ymm1, ymm1, [rcx+256]
vsubpd ymm1, ymm1, [rcx+288]
vmovapd [rdi+0], ymm1
vmovapd ymm1, [rcx+704]
vpaddq ymm1, ymm1, [rsi+32]
vpaddq ymm1, ymm1, ymm7
vpaddq ymm0, ymm1, ymm0
vpsrlq ymm1, ymm0, 43
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+704]
vpaddq ymm0, ymm0, [rsi+64]
vpaddq ymm0, ymm0, ymm10
vpaddq ymm0, ymm0, ymm3
vpsrlq ymm2, ymm0, 43
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+64], ymm0
vmovapd ymm0, [rdx+64]
vmovapd ymm1, [rcx+544]
vmovapd ymm3, [rcx+0]
vfmadd231pd ymm3, ymm0, ymm1
vmovapd ymm4, [rcx+32]
vsubpd ymm4, ymm4, ymm3
vfmadd231pd ymm4, ymm0, ymm1
vmovapd ymm0, [rdx+96]
vmovapd ymm1, [rcx+512]
vmovapd ymm5, ymm1
vfmadd213pd ymm5, ymm0, ymm3
vsubpd ymm3, ymm3, ymm5
vfmadd231pd ymm3, ymm0, ymm1
vmovapd ymm1, [rcx+0]
vfmadd231pd ymm1, ymm0, [rcx+544]
vmovapd ymm6, [rcx+32]
vsubpd ymm6, ymm6, ymm1
vfmadd231pd ymm6, ymm0, [rcx+544]
vmovapd ymm0, [rdx+128]
vmovapd ymm7, [rcx+512]
vfmadd213pd ymm7, ymm0, ymm1
vsubpd ymm1, ymm1, ymm7
vfmadd231pd ymm1, ymm0, [rcx+512]
vaddpd ymm3, ymm3, ymm4
vmovapd ymm4, [rcx+544]
vmovapd ymm9, [rcx+0]
vfmadd231pd ymm9, ymm0, ymm4
vmovapd ymm10, [rcx+32]
vsubpd ymm10, ymm10, ymm9
vfmadd231pd ymm10, ymm0, ymm4
vmovapd ymm0, [rdx+160]
vmovapd ymm4, [rcx+512]
vmovapd ymm11, ymm4
vfmadd213pd ymm11, ymm0, ymm9
vsubpd ymm9, ymm9, ymm11
vfmadd231pd ymm9, ymm0, ymm4
vaddpd ymm0, ymm1, ymm6
vmovapd ymm1, [rdx+192]
vmovapd ymm4, [rcx+736]
vmovapd ymm6, ymm4
vfmadd213pd ymm6, ymm1, ymm11
vsubpd ymm11, ymm11, ymm6
vfmadd231pd ymm11, ymm1, ymm4
vaddpd ymm1, ymm9, ymm10
vaddpd ymm1, ymm11, ymm1
vmovapd ymm4, [rcx+704]
vpaddq ymm4, ymm4, [rsi+96]
vpaddq ymm4, ymm4, ymm8
vpaddq ymm3, ymm4, ymm3
vpsrlq ymm4, ymm3, 43
vpand ymm3, ymm3, [rcx+224]
vpor ymm3, ymm3, [rcx+256]
vpaddq ymm2, ymm3, ymm2
vsubpd ymm2, ymm2, [rcx+352]
vmovapd [rdi+96], ymm2
vmovapd ymm2, [rcx+704]
vpaddq ymm2, ymm2, [rsi+128]
vpaddq ymm2, ymm2, ymm5
vpaddq ymm0, ymm2, ymm0
vpsrlq ymm2, ymm0, 43
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm4
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+128], ymm0
vmovapd ymm0, [rcx+768]
vpaddq ymm0, ymm0, [rsi+160]
vpand ymm0, ymm0, [rcx+224]
vpsllq ymm3, ymm6, 43
vpaddq ymm0, ymm0, ymm3
vpaddq ymm0, ymm0, ymm7
vpaddq ymm0, ymm0, ymm1
vpaddq ymm0, ymm0, [rcx+800]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+448]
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
vmovapd ymm1, [rcx+832]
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
                    76, ["r9" = a.as_mut_ptr(), "r10" = b.as_mut_ptr(), "r11" = c
                    .as_mut_ptr(), "r12" = d.as_mut_ptr(), "r13" = twiddles.as_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm1, ymm0, [r12+rax+0]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [rcx+rax+864]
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
vmovapd ymm0, [r10+rax+0]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [r12+rax+0]
vaddpd ymm1, ymm1, [r11+rax+0]
vaddpd ymm0, ymm0, ymm1
vaddpd ymm0, ymm0, [rcx+448]
vpsubq ymm0, ymm0, [rcx+448]
vmovapd [r8+rax+1536], ymm0
add eax, 32; cmp eax, 192; jne 2b
2:
vmovapd ymm0, [rcx+160]
vmovapd [r8+rax+1536], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+768]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+1152]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+1536]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+1920]; lea rsi, [r8+768]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+1152]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+1536]; lea rdx, [r8+512]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vsubpd ymm0, ymm0, [r10+rax+0]
vaddpd ymm1, ymm0, [r8+rax+1920]
vmovapd [r8+rax+512], ymm1
vsubpd ymm0, ymm0, [r8+rax+1920]
vmovapd [r8+rax+2176], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+512]; lea rdx, [r13+0]; call {multiply}
lea rdi, [r8+1152]; lea rsi, [r8+2176]; lea rdx, [r13+512]; call {multiply}
// 2 to reduce
lea rsi, [r8+768]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+1152]; lea rdx, [r8+1920]; call {estimate}
lea rdi, [r8+2176]; lea rsi, [r8+768]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+1152]; lea rdx, [r8+1920]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r11+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r12+rax+0], ymm0
vmovapd ymm0, [r8+rax+2176]
vmovapd [r10+rax+0], ymm0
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
        rt::backend::SideBySide<rt::backend::Ifma, 2>,
        super::parameters::FpParams,
        24,
        64,
    >;

    impl rt::ResidueParams<24, 64> for super::parameters::FpParams {
        const WIDTH: u32 = 50;
        const GREATEST_MULTIPLE: u32 = 136;
        const MODULI: [u64; 64] = [
            0x0003ffffffffff8f, 0x0003ffffffffff5f, 0x0003fffffffffeab,
            0x0003fffffffffddf, 0x0003fffffffffd67, 0x0003fffffffffd1b,
            0x0003fffffffffcd3, 0x0003fffffffffc97, 0x0003fffffffffbcb,
            0x0003fffffffffb9f, 0x0003fffffffffb53, 0x0003fffffffffaaf,
            0x0003fffffffffa33, 0x0003fffffffffa1f, 0x0003fffffffff9af,
            0x0003fffffffff8d7, 0x0003fffffffff8ab, 0x0003fffffffff80f,
            0x0003fffffffff6d7, 0x0003fffffffff5cb, 0x0003fffffffff53f,
            0x0003fffffffff4af, 0x0003fffffffff41f, 0x0003fffffffff37f,
            0x0003fffffffff35b, 0x0003fffffffff293, 0x0003fffffffff1cf,
            0x0003fffffffff1c3, 0x0003fffffffff18b, 0x0003fffffffff14b,
            0x0003fffffffff08f, 0, 0x0003ffffffffff8b, 0x0003ffffffffff17,
            0x0003fffffffffe87, 0x0003fffffffffd73, 0x0003fffffffffd57,
            0x0003fffffffffd03, 0x0003fffffffffccb, 0x0003fffffffffc17,
            0x0003fffffffffbc3, 0x0003fffffffffb9b, 0x0003fffffffffb4b,
            0x0003fffffffffa87, 0x0003fffffffffa2b, 0x0003fffffffff9ef,
            0x0003fffffffff8e3, 0x0003fffffffff8b7, 0x0003fffffffff853,
            0x0003fffffffff757, 0x0003fffffffff5ff, 0x0003fffffffff57b,
            0x0003fffffffff4e7, 0x0003fffffffff497, 0x0003fffffffff3d3,
            0x0003fffffffff36b, 0x0003fffffffff2bf, 0x0003fffffffff247,
            0x0003fffffffff1c7, 0x0003fffffffff19f, 0x0003fffffffff167,
            0x0003fffffffff09b, 0x0003ffffffffefcf, 0,
        ];
        const UNIT: [u64; 64] = [
            0x0000e9477c212f05, 0x000107ebd01236ec, 0x0000a91294524232,
            0x0000be001aa33454, 0x0001c4af9b85f124, 0x0000d7d8f46a4dfd,
            0x0000cbc6b753c441, 0x0001256245f7e094, 0x000386a7ed37b9df,
            0x0001255cd0aa2229, 0x00023cb925e081ce, 0x0001a40ae1cfcf73,
            0x0000a66d4ed520bf, 0x00011b7397e0a35b, 0x0002dfe3270a2037,
            0x00021e7dffe4952f, 0x000044e29729b70e, 0x0001352d25e3cdf7,
            0x000080f1d593faf1, 0x0000e8c9e9a4cb26, 0x0002ac6b60c223e2,
            0x0001985ade25e259, 0x000128b57ee3e70d, 0x00016569a80e94e0,
            0x00018e71acba1fc7, 0x000054544634763e, 0x000228e7269efdb9,
            0x0001fe93a04f87f8, 0x0003a0842c2b79f2, 0x00015918e6197ca9,
            0x00006d7def865b09, 0, 0x0002c4a13a24800d, 0x0002bf8da7d98f1e,
            0x00008b7253df4dc0, 0x000367e60ecd1eb3, 0x0002a57a135e541e,
            0x0000ef748eb1b275, 0x0002f11bf7be4062, 0x000350f173c3ce53,
            0x000291928b3e8aa6, 0x00026fceba62f099, 0x00027363c7c9ac6d,
            0x0000cb87ab45d16c, 0x00014a249f5eba2b, 0x00036838a54b195a,
            0x00037fcdb7fabf58, 0x0002d3b6876a643e, 0x00020a9910ad4460,
            0x0000c710a4fc2bb9, 0x00003bca7a742398, 0x00028938a5e2a6e1,
            0x000259722150490f, 0x0003cc2a71952825, 0x0001cb609c0300c4,
            0x00031b417263fca6, 0x00039bdfd49d3f1b, 0x00004f0845eb818a,
            0x00022d8a8707ecdb, 0x0002a34fc346ec4a, 0x00000897c7807117,
            0x00018b90588729b3, 0x00019aba9d551c14, 0,
        ];
        const RADIX: [u64; 24] = [
            0x86696820dc9db11b, 0x83233d3bb2e35d25, 0x814a355fda22cf73,
            0x27630e882fd6caeb, 0xb8255f27b6ac4295, 0x8eb08ee4bb447fd6,
            0xb0f1908d0a84902b, 0x76f0bcd7c5b98b86, 0x8f9ed9a3ee976298,
            0xa2745e39bba8b4e5, 0xdd81cfcfa986a728, 0xf066386af0e078b1,
            0x9d0d2e95b4db308a, 0x485c71d6a588fd76, 0x873cb12101892ad0,
            0x347a66d7d1d062f1, 0x8d37b41fb5682b59, 0x44852d3e7877044e,
            0x9316a537bfdb1be4, 0xcdfb7b7997414b1f, 0xe025a681ec61c518,
            0x152edf6006bd4cd4, 0x8babf243f64534fb, 0x67bab64dccd4407a,
        ];
        const WORD_WEIGHTS: &'static [[u64; 24]] = &[
            [
                0x0001abf2e1ccef2f, 0x00016add6a25d9b3, 0x0002f6ad4a6bf48b,
                0x00037669c593df37, 0x00000d916c9d151b, 0x00003c5594650c23,
                0x0001a0269798d65c, 0x00023a9dacb85210, 0x00024f571536dae9,
                0x0000174daf69b667, 0x00029b6a61266554, 0x0001387cb6a59f2f,
                0x000327c6d4bde7f0, 0x0000f9f4e212302c, 0x0001f281d3e638c1,
                0x0003a227c95e4f74, 0x0003f8a84fe0b1b8, 0x0002d08ba8ef5be4,
                0x00016469ecaf403a, 0x00005e56dabd986c, 0x0001a36c13111875,
                0x00011aa2f804c4fb, 0x0003de86c023d93e, 0x0002b3f4c52765a7,
            ],
            [
                0x0001d25765990860, 0x0001b94f9c9f2def, 0x0000600703bc8751,
                0x0002566448dbf206, 0x00007494dc3c57f1, 0x0003a07cd68604b9,
                0x0000ba92550a0fe8, 0x0001ded504d6b160, 0x000202c16f2e399f,
                0x0001bb049bf94ffa, 0x000185f2de02149e, 0x000367d3c77b3cbb,
                0x00001d2061f3fea3, 0x0003669cc9d91235, 0x0002bc61325ace29,
                0x00002ac6fb4282d2, 0x00010135129335b2, 0x00002ba5379833e6,
                0x0001fdae29fdb3ee, 0x00021a2396c4f1a8, 0x000074770bf78ac6,
                0x0003a1ab9482880d, 0x00021985fb068b8e, 0x0000b7c77e5d2554,
            ],
            [
                0x000312d4b0927f10, 0x0003ccc9275544e4, 0x000059259ccd552b,
                0x00027760a6748805, 0x00036e4e91ae5e97, 0x00020351612eedb2,
                0x00019ce0e0abd06e, 0x0002d137566aaad8, 0x00018705b4688b07,
                0x000253d07771721d, 0x0003c687823ac492, 0x00001e1260cd3848,
                0x0002bc57014fb3b3, 0x00012fcae505a356, 0x0000c420c613d724,
                0x0001f61b7a7cdc02, 0x00028a147b58c79d, 0x00021350c11f5064,
                0x00004fadc038781d, 0x000042ce087e3df3, 0x0000540a28944413,
                0x0002035fb4a58af8, 0x0002e820c03ce6b3, 0x0000044825a0bc42,
            ],
            [
                0x0002f4dc4f2af21b, 0x0001229c31432690, 0x000137fd9875d7e8,
                0x000064b8819a44ee, 0x0002fa5b4c33584c, 0x00034e549665f265,
                0x00010bc331fda241, 0x00035b3de6f145a8, 0x000229ea460ea96c,
                0x0003c94e48a2a11b, 0x0002288f5130cc3a, 0x0002f6394e63d9b1,
                0x0003f8a5733b80df, 0x0002946c76aabbe3, 0x0002285f3aa3f16e,
                0x0002f5c1db433a8b, 0x0000f288bf202c7b, 0x0003b8dff12a5171,
                0x00001ac6e64ecacc, 0x0000136f76a8c0f7, 0x0002e750b8f71e84,
                0x00027186d04f26cd, 0x00005e2117cbdb00, 0x0000ea3f6969dd27,
            ],
            [
                0x00027b81788405d3, 0x000083bdd44b2ead, 0x00031dd34768ba19,
                0x00011fc42b3586d5, 0x00010f83492ff5a1, 0x00024765b65026c0,
                0x0001a58e203a89bb, 0x00006e04a379fdab, 0x000329f92ab2dba0,
                0x0003faa87640d44b, 0x0002cb9b8b503fd1, 0x000338de9f46e0f0,
                0x0002efc8efbd1d04, 0x0001b09154e784f7, 0x0001635acfd5f4d8,
                0x000178b2d723e6be, 0x0000371137c1cbe1, 0x0002759abe1795c3,
                0x0001f2d20b6a0bd7, 0x0003e99f02bef011, 0x000388810d765ae0,
                0x0002fe1e016edbbb, 0x00006e3f754aa927, 0x0001ebbc8812aae5,
            ],
            [
                0x000272d9c0794574, 0x000287c2ca702e94, 0x0000fdaf07cb4681,
                0x000063d949b04e62, 0x000092d4ecb3865b, 0x000048e9463cfb19,
                0x000213a0da05361f, 0x0001c44680511b0d, 0x00005ab1bffd1ce5,
                0x00002de958341868, 0x000313b2c14c909e, 0x000260a942ceca9e,
                0x000398255d8e5556, 0x0001f341224fcd0a, 0x0002144024eb0998,
                0x0002b715c7f3c402, 0x0002f127026cb7a0, 0x0002812d6aea5016,
                0x00019e0fc3ab3cc3, 0x000057aa90edefe2, 0x0001602e04326bd7,
                0x0000897d41bf7e3f, 0x0003d3d263159658, 0x000233610c42071b,
            ],
            [
                0x0002be96885bb957, 0x0003c2d4a132ef40, 0x0000fbb2d27b6044,
                0x00019c74cca56e56, 0x00037a58ddc54cd6, 0x000212e772224347,
                0x00015db538c66950, 0x00015387f93424e8, 0x00009aa72337ee29,
                0x0002b62837897b5c, 0x000217e8e65ab27f, 0x0000e38389242d22,
                0x0002a1f964a8416f, 0x00012a979c378c10, 0x0002c71aafeba2ab,
                0x00002bd6a682344c, 0x0003b2e020f92d42, 0x00022dd7838335ec,
                0x000329edef41961e, 0x000034d46ddb5042, 0x0000385f99b39ca2,
                0x0002c7da3f277045, 0x0002a411a37f722d, 0x00010ef1106311c0,
            ],
            [
                0x0003e6a4e79b1dae, 0x00027400e36ddd8d, 0x0001e46be9e7bef0,
                0x000029d3e832b140, 0x0000b537bb36bfca, 0x00035b6d85ad0f30,
                0x000336cca352d85f, 0x00023d634d0543c5, 0x000069bea7739d0a,
                0x00024250eea21002, 0x000371abca09d5f7, 0x0000fee52aa55375,
                0x00039b731fc2bb0f, 0x0001d3c698b8efe1, 0x0003b3abd58fb53b,
                0x0002d1c6f256c067, 0x00001a77946a674f, 0x000247b6a656637c,
                0x00034f27f8b899a5, 0x0003cb6364a6be14, 0x00008f2a4e93f4f7,
                0x00017da3ffa20694, 0x0000afe3310f96e4, 0x0000938ae3b7ca3c,
            ],
            [
                0x0003ddbe4fd91092, 0x00017b10f467c362, 0x00010e23e224aa69,
                0x0001991165c319db, 0x00004774b617fb7f, 0x000084b9925e0b60,
                0x0001316a0989cc47, 0x0002882f6b85b425, 0x0003d66284ef1523,
                0x0002507939c52b33, 0x000002a23ec7d660, 0x000087ae3b61d81d,
                0x0003f4a922970ccb, 0x0003a16294b4da18, 0x0002e73a65d2a337,
                0x000397cd5fc06092, 0x0000f5198b096bf0, 0x00017ba9d54cc4b3,
                0x000396ff853f04c3, 0x0002e48bbaaef31b, 0x000218846355cb61,
                0x000179fe7943465b, 0x00010a036158494d, 0x0002221c3e7f669f,
            ],
            [
                0x000314051572b8c8, 0x0000bada79543824, 0x000352735557132a,
                0x00022c96b5ee42b0, 0x0000aa171c33cf9f, 0x00009fb8d5a6f413,
                0x0003e4057136fc65, 0x000130767739b29d, 0x000004eb353f8bec,
                0x00010ad0f300103f, 0x000204d308ba2f6f, 0x00024dd4d8a3f661,
                0x000229813a8ed310, 0x00005add2599ad2e, 0x0000697c42804466,
                0x0003cceb5f1418f1, 0x0002d5c4dbcd1cea, 0x00019f4e4cf25330,
                0x0003bc498302a03d, 0x0001aba464d1631e, 0x00035e3ac216de8d,
                0x0002f98d2b2cc574, 0x000283c6b8e6c6f2, 0x0003eaa64df12f52,
            ],
            [
                0x000013840f763416, 0x000312ec7d6244bb, 0x000191230adf1a0c,
                0x0002754d56a76ec9, 0x00038b3b9c5b7135, 0x000285e8ece0897f,
                0x0002e57c2c4c744d, 0x0002c862e832d025, 0x0001ed699cade49b,
                0x000066481c66daa9, 0x0003333ba5d0128a, 0x0001937e0b3dd606,
                0x0002a40a95dbe4a1, 0x0003ad4e9cf726cb, 0x0000fbed1f077195,
                0x00028574dda9c6df, 0x00001cb92a25e12b, 0x000284c79cc358ac,
                0x0001ff5cd81b61b1, 0x00039e04ace56abd, 0x00031b31f6c5ccb9,
                0x0003b6bbcdd5fa95, 0x00005c663dc9691a, 0x0003b9b099e66c20,
            ],
            [
                0x0001cd9ce2c2fce6, 0x000063abd0233241, 0x000362c83af63226,
                0x00005dbe222f9f28, 0x0000efcbee82f60d, 0x0003c1912e61af52,
                0x0001e55be75aea5d, 0x00023e99577f96a9, 0x00028b57f5274dc3,
                0x000395819907c2b9, 0x0003a496e32b260f, 0x00036e1fc4dda902,
                0x000167a1f01fbfce, 0x0003663528d6f89e, 0x000387bdf13ab5d9,
                0x0003de4e6e22924c, 0x0001e179c6e6139f, 0x00029b4ee69bf366,
                0x000200cadb202617, 0x0001bd7e29ec3697, 0x00033836a129882b,
                0x0003b378eb221f86, 0x00028420ef91e06d, 0x000269a6fabb7b81,
            ],
            [
                0x0001651b3b52560b, 0x0001c72a36787563, 0x00037e33f90faf99,
                0x0002f006bf32bc0b, 0x0000c6596083764a, 0x000136a6ebf4b0db,
                0x0001ae9c06ea2414, 0x000107105b9aaefd, 0x0000d8146da3e786,
                0x0003fff3478199fb, 0x000172baf6af3d47, 0x00023da4a8e26348,
                0x0001ea533092e3da, 0x00003108f5141b75, 0x00016969388bf203,
                0x000340f5aeec01b1, 0x0001ebc84bb4416a, 0x0003c92be738c0e9,
                0x00031115b820a372, 0x0003455b7a286423, 0x0000e71a18c66172,
                0x00006db2b698516e, 0x00034c64fd794b12, 0x0000962d0dabd579,
            ],
            [
                0x0003d463930aaf86, 0x0000dc7cbe6d8316, 0x0002e075c55b8ef5,
                0x00034fd712684ea5, 0x0000cdd4bd6bcb36, 0x000365af26baddba,
                0x0000ac2bb738794b, 0x000008c1b86288d0, 0x00033ed1a69e500d,
                0x0001223429c157e8, 0x00025e6be598340a, 0x000030f799a03ee5,
                0x000389c4d9d754d9, 0x00012ac2187a8a64, 0x00007a1c6ad1add1,
                0x0003feacbe31bc10, 0x000288a147976858, 0x0001784c94706782,
                0x00012a374da82143, 0x0003e25d66e59ad1, 0x00027afd2d98b451,
                0x000243b45faf5fe6, 0x0001a185960135b6, 0x0001b74ab6a0a285,
            ],
            [
                0x0000cb9f0c6b3a04, 0x00035c54588efe49, 0x0000d7d56c0f1ecc,
                0x0003e2e27bd4cbb0, 0x00000ad0557a7259, 0x0002fa9b2c013e3e,
                0x00003cfdf7028182, 0x00014db5999ee0a2, 0x0003d52577f07580,
                0x0002a57f19ec893a, 0x0000afca4b379a8d, 0x0001468f837f3d8c,
                0x000365b01e9f8737, 0x00005b71bd38a207, 0x00030caebf935c76,
                0x0002047a5c03a47c, 0x0003ccc584ad9e9d, 0x0002c3333115b689,
                0x0002429061489cf5, 0x00019eef7c909acf, 0x0000735c800a91db,
                0x000130b1f1bbdaf4, 0x0001f8e77793a6ef, 0x000292ed45ea38e0,
            ],
            [
                0x0002b2cf8e19639a, 0x00001cfb2ff07b52, 0x000290391c655668,
                0x0003146e225c32be, 0x00010193b2ed48f1, 0x000309430abcd6e8,
                0x0001f8916b528f90, 0x00025c8fcc45c88b, 0x000367f1cbf9df01,
                0x00036012597595c4, 0x0000a2c626ca60a6, 0x0002efc58ab6a3ac,
                0x00038d77e37e4846, 0x0002f8d841750f66, 0x00032bd456435136,
                0x00036a0a4835507d, 0x0003c17a44639c21, 0x0000eb5a42e0495f,
                0x000235fe486e05b4, 0x000126f8cb0906d3, 0x000170ec285bd726,
                0x00033e6a7de335de, 0x0003d801917d949f, 0x0002af179a9b972b,
            ],
            [
                0x000203574af82972, 0x00022b68bbb752b0, 0x000215cf9b3cfa86,
                0x00034d8d37af0f1a, 0x000251ad876458be, 0x00006cb774faeab9,
                0x00032cf02ce2a165, 0x0002467501ca00bb, 0x0001878d7bc7b8d6,
                0x000323dcb1d92aa9, 0x0000ff5bff304efa, 0x000183501dbd03b8,
                0x000282bc265ced1e, 0x000151de12c6d7b8, 0x0003eaff593aef4f,
                0x00024f54518be09f, 0x000279ad3e44228f, 0x0002626ca9b8bfef,
                0x000219edd3d09287, 0x00008217a55a6cbc, 0x0003d80184b47ad9,
                0x00007fdf18710a9a, 0x00038d365c6bb307, 0x0000e875d775aaad,
            ],
            [
                0x000054682a138c5d, 0x00018950b8566dc3, 0x0001f99d78b17da0,
                0x0002de6971d96938, 0x000047ee7433f0d6, 0x000234200064472a,
                0x0000c71ef8b39d02, 0x0001429b88147fdf, 0x0000eab7d6147a32,
                0x0002c62b36eff1fe, 0x0003d1eb1fbeceb2, 0x0001c6a0eb79ec93,
                0x000380d6eed1f25e, 0x0003a45f3e1fdfdd, 0x000316d68d91d535,
                0x000290d3b7a8500d, 0x00015ff30ac5c8c5, 0x00022331445d7e81,
                0x0003faa6d46f7573, 0x000342589cb4399d, 0x00011cdc3aa0546b,
                0x000364d3fc3e622e, 0x00018ae7cc6abc07, 0x000396ede17706ec,
            ],
            [
                0x000110f191821a5e, 0x000378367927f32c, 0x0002f3ced18c1507,
                0x00035f1aa2f28faf, 0x0003a80b38dd7507, 0x0002f9386c27b5cc,
                0x0001adffaa7851e5, 0x0000221259b3b807, 0x0001ebd0e0b62bc9,
                0x00029937d844858d, 0x000302f876bc2148, 0x0001e86302514137,
                0x00000e9d99704187, 0x0000a1525c0dbc2a, 0x00034e7775329626,
                0x00002329afa0eae4, 0x00027242a1085495, 0x00014560867fd20d,
                0x0000023d70a3760b, 0x000332551e70002c, 0x0000f40d28535613,
                0x000198dcdce26008, 0x0000d570ca82b3c2, 0x0003c1d4865c03b2,
            ],
            [
                0x0002a17dc39b05e1, 0x00036365e1cfe992, 0x000277e0d3d73546,
                0x000090f8c353ef81, 0x00006df297e7cfda, 0x00022049eef41e7a,
                0x0001007c9ceef9b2, 0x000374d52f917116, 0x0003a1f852f2db0b,
                0x0001aa4d194a0982, 0x0000c8379ad32a5b, 0x0003d35cec6af058,
                0x000247fab5a52f63, 0x000003d205efcda0, 0x0001a62b8d6859a7,
                0x00029691825737c8, 0x0001d91ff164f40f, 0x0002bae7d00358f0,
                0x00038c9c79529635, 0x00009614e722d13a, 0x0002cd9c3680f2f9,
                0x0002149e42955de3, 0x000367b35fa00ff9, 0x0003c346ee304581,
            ],
            [
                0x0001b28a4d994101, 0x00031f5147c12714, 0x0001291fe0e95351,
                0x00006b52a21ad3bd, 0x000050a2c89751ba, 0x0003c8d3bf229068,
                0x00029cc816317191, 0x0001aa8073f83a7b, 0x0003c82743e5b2b5,
                0x00004a6508d609e4, 0x0001017230f0b688, 0x0000132dffedc4d0,
                0x00034efcead4fb9a, 0x0002573156b98e9d, 0x0001686e947fe759,
                0x0002bce7e6315252, 0x00009e2d5b096f5d, 0x000000221d116d5c,
                0x0002a61a438d8aad, 0x00001d5b38de4f47, 0x0003a3ad76d1085f,
                0x0002af950f7bc346, 0x0002e08f26b9305f, 0x0003db75172f92b6,
            ],
            [
                0x0001dca57319406a, 0x0002e03f62dfa804, 0x000379561a1b3914,
                0x00035ba008ea7d05, 0x0001397f11ad33e0, 0x0001c24bcfa2c21f,
                0x00022c43c44a111e, 0x0000129c515cff0e, 0x00012f592850355f,
                0x00004cf479f551af, 0x0002084abf46b579, 0x0003a3db2be4696d,
                0x0002ed106506d523, 0x0001d0abe7a393e8, 0x00021495b83f1c25,
                0x0002809c06633664, 0x00011242a7baf07a, 0x000306a768479b84,
                0x0000c4adf060eff7, 0x00034e4508b957d5, 0x0001ee7531bc24a3,
                0x0001f4961bb145b3, 0x0003d85516428c8a, 0x000039e4dfd4b20e,
            ],
            [
                0x0002a155e30a1969, 0x00037ed528671173, 0x00013c34658b6201,
                0x00028f38b02a75e6, 0x00012a2f32dd9c46, 0x0002cea99ca6a46a,
                0x000375fa85dfc54c, 0x000011e830a3916f, 0x000271c143d0f532,
                0x0001a561b871130c, 0x0003fddb54ab0d5c, 0x0002311da0805be6,
                0x0003e5443e6bdd4e, 0x00025ff6520ebfba, 0x00013061d1e7c4d0,
                0x00039c94b721fbbf, 0x0000dacbb81a1709, 0x00017b82721908ff,
                0x000356e60a479188, 0x0000072763b826ea, 0x0001e3a1cf8201ee,
                0x00007de6e4545e12, 0x00039390b35195db, 0x00008728d23e12de,
            ],
            [
                0x0000dccd3033649b, 0x0001ecafab23931a, 0x0002ba07646bec08,
                0x0003aa7738f4fc66, 0x0003cbf5d048514b, 0x00005635386e31ca,
                0x0001a67a6e18ee77, 0x0002a97f8fd58c8d, 0x00015f669f2df640,
                0x0003177a6f5b4722, 0x000299335225001e, 0x0001884301f0332b,
                0x0002cf2aec3e175d, 0x0000fd33fbfa47fb, 0x00006d292c9a1870,
                0x0001acb70ecca97d, 0x000003552e48e54f, 0x0001ef5ef0c4c741,
                0x00002332c5918a22, 0x0002183564bb4c5d, 0x00002291ed66a03a,
                0x00025c0faf1d912a, 0x0003284416439e81, 0x000298ff14e83e35,
            ],
            [
                0x0003d59b06a4f32a, 0x0002c113fd778b3f, 0x0000fe407293f00c,
                0x000232307e9c4046, 0x00003b841f1a8d9f, 0x000352b281999fdd,
                0x00002f01ce2cbcba, 0x0000feed6cb36cb1, 0x0003de3949f2ffa5,
                0x0001038d4767f8fe, 0x0001f975fa913eae, 0x000253b71e7c80bc,
                0x00011f29332227a3, 0x0000e3c3018b8c9b, 0x0000a26b1cf1b2bc,
                0x00013f1097cd1c1e, 0x0003dd2d962c117c, 0x0002f6f4e1d99d2e,
                0x0002f145bdbbbbbe, 0x000205d0a1a2de41, 0x0002f42d495fe030,
                0x00003270f4077672, 0x0003689923ea824f, 0x0000c9327be4fb5e,
            ],
            [
                0x0003c6e24380c3dc, 0x0001121bf0d0c60c, 0x000008c8cbd0cbaa,
                0x0002188ff94ecab9, 0x000189cd8a34f0a3, 0x0002224203935a28,
                0x0002806c64bfa8b4, 0x000128672cfe85e4, 0x0001c557f0b6ea17,
                0x0002b20528f109d2, 0x0001ab2693ae4be4, 0x00032ed7052e8036,
                0x00002477b102b949, 0x0000e066011a9283, 0x0003347a22349a4b,
                0x00034f32fb80a69f, 0x0002a7b4897cc82b, 0x00027830c3b30129,
                0x0000daad76f2ce8f, 0x00017e816d088616, 0x000136ece28b5a72,
                0x0003624901ef1541, 0x0003bdde35bfe23a, 0x0001e87638405d21,
            ],
            [
                0x0000da817ff74d52, 0x0002412ed08fcdbc, 0x0003724e0b643285,
                0x0003ea679e2812d8, 0x0002ddde245b13d7, 0x00007c4538ea5258,
                0x00032d5cc0eef615, 0x00037ff48e0007d4, 0x0000cbc7d3822489,
                0x000026842417c15d, 0x00010d49ab034d54, 0x0000fa8456dcb277,
                0x00012c8c7c039131, 0x0002fbb6a52d603a, 0x0003866232d3f57f,
                0x0000d4ac1a5b0629, 0x0000817b0febd106, 0x00033c6ab357d656,
                0x0002c88aea1ae2f3, 0x00011206b794a5d6, 0x0000d12ed5ba2705,
                0x0001c5bb3887027a, 0x00034d14d89156fe, 0x000159ce6fe7f2bd,
            ],
            [
                0x000351e37af5da40, 0x00036fcb30dc45c6, 0x0001ac3ee881ca3d,
                0x0001201453bd218f, 0x00031307f663e53e, 0x0003cb3cb50d88b1,
                0x0003789ce224bf61, 0x0003f97a353bb16f, 0x0001fcedb259cdd0,
                0x00011a430b0a38ae, 0x00010c3039c6a3e5, 0x0001a8602afbbc82,
                0x000100a7c2d02ac4, 0x00003388ee232ea2, 0x0001aabe4b2009a2,
                0x0000e9df68f81b5b, 0x00026532f2f6dc63, 0x0003595654f5e24e,
                0x0001ec683b12a257, 0x0000462cbb3f5cbd, 0x0001854e54e91776,
                0x0003bec8077f16b4, 0x0000af510480431d, 0x000345979254f828,
            ],
            [
                0x00019f2a50e31aa9, 0x0000d8e54a8e33dc, 0x0003b680002a0711,
                0x000098168a70bc28, 0x0003dbfbce466201, 0x00034814200159f9,
                0x0000ad0d4d0771fb, 0x0002a73188fb6224, 0x000056b31cd28f9a,
                0x0003ec09efe4152e, 0x0002474cc81faf02, 0x00024ca1098b1dd0,
                0x0003be2b8931acb5, 0x00019afa599f1b2e, 0x00006a61f48d84d9,
                0x00012081d2f4910a, 0x0003b27bee1ed431, 0x0002611cb5e32b62,
                0x0000636ba0b196b5, 0x000289df0465407b, 0x0002a31475bab07a,
                0x00028120c769db5c, 0x0000bb78c93a2cc6, 0x0001498be38a812f,
            ],
            [
                0x0003c204eec4e3e3, 0x0002e59daf7a3f48, 0x00017060550c2435,
                0x0000b2f793c7e1fc, 0x00001ab5172b145a, 0x00036f25fcf3fca4,
                0x00004c4312cc4997, 0x0000dda1996457d3, 0x00013c3b9cadb0e2,
                0x0001d1af4df4cd47, 0x0001606c58ae8c4f, 0x00010fd7fdb6d1c3,
                0x0001987d1926664d, 0x0000b88534c8b061, 0x000052ec3f17af65,
                0x0002f9da031946b3, 0x0003e4d76cc459c4, 0x0000a923afbe8514,
                0x0001eb47ba4ddd01, 0x0001bee2c5524a76, 0x000000e7df9ad97a,
                0x0002e418280f0d0a, 0x0001497dc604c704, 0x0000512221b3755c,
            ],
            [
                0x000268bedfd221e9, 0x000387134ea600e5, 0x00005c8985ef21f2,
                0x000348682d792af8, 0x00018b310be01b6a, 0x000217f8d5376235,
                0x0001172c10525ec5, 0x0002020a984cc296, 0x00026e7017f57649,
                0x00007d761b11fd2e, 0x00020038ea7d929b, 0x0003375f0427019d,
                0x0003c7c3e875ed02, 0x0002217484e9a1f1, 0x0002170727237fd3,
                0x0000d6e957704867, 0x0003cb40024b6701, 0x0000dbcceb7bc516,
                0x00000c985db69f34, 0x0003c43cd02f759b, 0x0002ab6de0f9abf0,
                0x0003bbf9c5e9391a, 0x000241ca54de6f6d, 0x00021fcf46f10f14,
            ],
            [
                0x00025ab5d8ff5b1e, 0x00030b2d310bc805, 0x0001da98a4be4a02,
                0x0000d2bdfaec9eac, 0x0000eb8923e74ef1, 0x00035a2dc81c6b22,
                0x00031d3f48d69146, 0x0003128423a7ee76, 0x000112f00940119e,
                0x00010e9206e45a37, 0x0003499752510187, 0x000227c177a9618a,
                0x0002ec1a6c387d2e, 0x0000dd745745b0f5, 0x0002f8b67ae25bca,
                0x00018a5d06c2d52e, 0x000105c2e0a77a68, 0x00002b22bfccd115,
                0x00006a26e4366946, 0x0001933788a2436c, 0x00005c8a395a913e,
                0x00030d99198ac55a, 0x00022b1b16bca1bb, 0x0000590d81dcefae,
            ],
            [
                0x00015e65e8ba45f8, 0x000034627dd23a8c, 0x00012115d511506a,
                0x0003bb309b161395, 0x000349c6261b7a2b, 0x00022bc0b7ddbf5d,
                0x0001d634e7af4796, 0x0001b7a22239b032, 0x000049a06e237751,
                0x00010f91e9fe1bb0, 0x00037e11dadb6d1c, 0x00000c6dc1e92284,
                0x00015f4c1b2dbb2e, 0x00012f27e967a564, 0x0000dbd571b312bd,
                0x00011eff0ee2f574, 0x000123246880e432, 0x0000c753fb735792,
                0x0003f6feb74a6ba6, 0x000134af33126525, 0x00015eef93a6990f,
                0x000358a865d51a80, 0x00012bbd73fa4534, 0x0003a3b24e99cbe6,
            ],
            [
                0x0003b69dafee94f1, 0x00020596d6941c4b, 0x00008007b0c4d122,
                0x0000d476101f128d, 0x00036f70b13588b5, 0x00013df60bd759d7,
                0x0001dc08fe80d3cd, 0x0003b2ee3abf687b, 0x000120f8b7a2bb25,
                0x00019ba98d8a67c4, 0x00005c34ebb575f3, 0x0003c78eb93644ae,
                0x0003b03b4c353882, 0x0000ce988dd8d44d, 0x00023914455a039a,
                0x0002886420953d05, 0x0000fef20efa127f, 0x0002039171d0386f,
                0x000026e90cbfaffb, 0x0000f1928f6eeabb, 0x00014e960c172f25,
                0x0001f38948b934b7, 0x0003062fec1562c2, 0x0000aae004dc6101,
            ],
            [
                0x0003af98193dd576, 0x000218afdf373123, 0x000317f2efd0e075,
                0x00036df464a91b62, 0x000130d81b44e0ce, 0x000363acd754ea57,
                0x000050e7d0d2fee6, 0x0003ea8d2d120f64, 0x0002fdc5e8365ead,
                0x000054ad173a1af9, 0x00010fcdd5b859f8, 0x000289cfcdedd100,
                0x000011e88f7fd83d, 0x00018246ac2e9507, 0x00014cb525cb8994,
                0x00005a0c02ed1cad, 0x0000ddb4adf07882, 0x0003eb99330ee539,
                0x0001cf4144b79dac, 0x000312180851932b, 0x00034e0658d711e4,
                0x0000272780af5c87, 0x0000cfd3d102dbcc, 0x00030912fe5a9b64,
            ],
            [
                0x0000fc174470c959, 0x0001440256eeb54e, 0x00025040a26cbf9b,
                0x000004d372c54b17, 0x000313b5322e26ff, 0x00009f32cb784f50,
                0x0003d0c3055ce589, 0x00025109565c0c4c, 0x0001aeb833d44e25,
                0x000077f1b69a9080, 0x0003b04ace2c6b77, 0x00039d0c19873e47,
                0x0003fa32c3d84622, 0x0002be96666fdb90, 0x00019fe4fb40fd89,
                0x000017f9544d06d2, 0x00005039d3c2e604, 0x0001145d9ba467a5,
                0x0000c21667b62b50, 0x000278e6a3cb2541, 0x00026dda9e651f98,
                0x0003d6c155de19e8, 0x00035af66d306324, 0x00021d6f6a973b58,
            ],
            [
                0x0001dd7ee49f72b7, 0x00004c1f7db5fe37, 0x0002aa365512fc1d,
                0x00030e70556ad031, 0x0003d00dbd4be6f2, 0x0003aaf6690a4d50,
                0x0001f8f44e105491, 0x000351b44725b2a0, 0x000226eb8c43598f,
                0x00008951db8eab66, 0x00034655d8975a35, 0x00020f13f7fb3f48,
                0x000302742cb56b42, 0x0002668a0f0ec60a, 0x0003bfcac9f42408,
                0x00035fa602a666d3, 0x00017ad233256b6d, 0x0000b5b5549b24da,
                0x000374e7ad467739, 0x000032e67f35fe71, 0x000289167253befc,
                0x0000e911d806d37d, 0x0000a31a01369811, 0x0001680975babe1f,
            ],
            [
                0x00000e4c274a1c2d, 0x0002802b20450bbf, 0x00039f5d46655df4,
                0x0000b0c7e800cf4a, 0x0002c2a6a3b7b185, 0x0002c308da21473e,
                0x0000e33024f3aaae, 0x0001a05d2a0bbe0e, 0x0001f5eb2c5eab9c,
                0x000152e85977200f, 0x0001bac34de1a65a, 0x0002312bbc45e849,
                0x0000b30de541f724, 0x00000f23d8b6504d, 0x0001802beb77b32b,
                0x000289b95d2d5171, 0x0001f4972d805a23, 0x00013b2986595231,
                0x0002f71df060952a, 0x0000f9717fe561f0, 0x0003caa96604959b,
                0x00010b2f627a9b24, 0x0001b4cd8e5d2f7b, 0x000264376a2661cf,
            ],
            [
                0x0003f82535880bd0, 0x000394415716c26f, 0x00036202fc907a0f,
                0x0003643e8cb56f6a, 0x00010c5f670c5eb1, 0x00027bd890fa0490,
                0x0003b869555e717c, 0x0003b395fd929785, 0x0003209027425f2f,
                0x000260a488b2cfca, 0x0002a0cde4d23d3d, 0x0000ee86dfccc8b9,
                0x000045f01ac6dec6, 0x00022ce787e257c5, 0x00009504607e4d5d,
                0x00035377ae8f29c9, 0x00026375c6620387, 0x00012d523b04b338,
                0x00023159516df1a8, 0x0003d9bb92e44a1b, 0x000057ad1ed7b43f,
                0x0003665c465de76e, 0x0003c94ebafb05cc, 0x000247e608ebdf15,
            ],
            [
                0x000381d6eacac011, 0x00004757f201e946, 0x00032c86bb8438cf,
                0x00022fdcc18ba9b0, 0x0000133e00492982, 0x0001cd855098dc6c,
                0x0001a5f99393f560, 0x00019e8797b7257c, 0x000380d049064fa2,
                0x00015ff3cf3e4d7c, 0x000156c524c514f1, 0x000335d3f12e41b8,
                0x00014c46bcde4664, 0x00039e858a80018c, 0x00030025b3c92283,
                0x0002bee12fb1c10c, 0x0001c91ae114896e, 0x0002fd049efd5336,
                0x000175edc5d824e5, 0x0003e146bb72879f, 0x00021d1e8e5cbd5c,
                0x000057c6033d4608, 0x0002eeacd684d457, 0x00024c4147f51e88,
            ],
            [
                0x00011fd9fac0eb9d, 0x0002bc7435ab9b06, 0x0003f6cb5dc91512,
                0x0000c92f2ee04dc7, 0x00023fee65b4c6b9, 0x00013cde09e48392,
                0x00005e4f0a9b7d2c, 0x00026753b66b7f49, 0x0000299c7da56f26,
                0x00010a008eb8fd17, 0x0000ccbd4e94e303, 0x000295135e2a49f6,
                0x000333f8df6d91c5, 0x000377244361d332, 0x0003073d7574cf99,
                0x00014a98ba8d0bb5, 0x0002f376aba1701a, 0x00000f1ff8678ba8,
                0x0003a7c240936df3, 0x000171fcf4ac4d72, 0x0003ce4dd411494d,
                0x00013c025fd2e8c0, 0x0003c677b25bd73e, 0x0000b36ac762c5c0,
            ],
            [
                0x0001eea8563bb839, 0x000379c9360e7ee9, 0x0002dc93a7d2d8b5,
                0x00013ce1796f75f0, 0x0000266b3f79afd9, 0x000071f2634eb211,
                0x00035c5ba84b30b6, 0x0003ca7fb98eefae, 0x00011b78cb69b48f,
                0x00015e2541d1080d, 0x0003b33c9e2a3a19, 0x00011f35fd9d1149,
                0x0000b11624df053a, 0x0002e371dbb9592f, 0x0003cfe03282a2c6,
                0x0003703f52d9c6f4, 0x00003eca218f2ed5, 0x0003fdbe3319074e,
                0x0001a1395f67a0d4, 0x000384b4433a37f0, 0x00001c47326e14e8,
                0x0000180a412a8ada, 0x00012f500652a754, 0x000370c50b9cc802,
            ],
            [
                0x0003c8313027c050, 0x00002269f1c9273b, 0x00030d762ce3d47c,
                0x0002eabb2d72f963, 0x0002ee93297be7fd, 0x000381cba2e04c0d,
                0x000397669d585486, 0x0000c6205d55e241, 0x0003b2c2404c4e69,
                0x0000786d335e8d89, 0x0003881e061c9391, 0x0003dc9f8186bea4,
                0x0002f6a18e74a0de, 0x00012716a3cb1992, 0x000198a1e45eb63e,
                0x0002b297d33be867, 0x0000c0bbc39f929e, 0x00006513c17143f1,
                0x00036937f1ae5b89, 0x000268d31ebe16a2, 0x0000cf96f9c28e06,
                0x00033670544a60fb, 0x000352c932e8f4f3, 0x0001e73f5a06e6e9,
            ],
            [
                0x00027b2f3ed47b0b, 0x00025b51ac0e11c8, 0x00001b886f611219,
                0x00006447dd7ab7c7, 0x0003ab2d4811a405, 0x000153c030c7a185,
                0x00031f1311671181, 0x00011f8ce7feb59f, 0x00014020b15815fc,
                0x000291b0b630efb2, 0x0001a2def06278ed, 0x0003fb9649fa570a,
                0x00035c47dec134c3, 0x000187395215bd5a, 0x0002ee35932116a4,
                0x0000c4047d65f233, 0x0003d4e5018cc00a, 0x0000827f23c0b3ed,
                0x0002e0b76ab4b083, 0x000053f87919e537, 0x0002910224f1a755,
                0x00005d5aad5722f8, 0x00013b4c82897c21, 0x000152f6d95f550f,
            ],
            [
                0x0003ec4c2a47f73f, 0x00031fadbf42c1a0, 0x00015105563b3fd0,
                0x0000075e8e60cd76, 0x00036e4fab28b5d9, 0x00035485ae89ec54,
                0x0001f4b4534394df, 0x0003474306dcc57e, 0x0003285a0eb61869,
                0x0000cfb1c88464f5, 0x00005acbfa4804d8, 0x000253ba296d0056,
                0x000153951ca5e915, 0x0000b2a1cb2a6249, 0x00005f092a1471f8,
                0x00021182b2f504f9, 0x0003e81d8c8ceb6d, 0x000068c10867c4f4,
                0x0000ff6163fe52b0, 0x0003e67732d1399c, 0x0002d1d8976410a1,
                0x00039988b47a070e, 0x0003b6197a95a4a4, 0x0000297b7b072199,
            ],
            [
                0x0001ca938e6f4cc3, 0x00030b72ebfc26f5, 0x00022831e822bccb,
                0x00000fcd0e45e9f0, 0x0003a1d476042715, 0x0002deedfc9c3db4,
                0x000378e1ce818c19, 0x00027beb5e7aa7b7, 0x0003c3a69b3a90a7,
                0x00038bf1a473749d, 0x0003b25c577fc089, 0x000299fad46c3d99,
                0x00024184c47160e7, 0x000256a6b526723e, 0x0001a4a60df1b8a9,
                0x00004c20d4ce1e27, 0x00026f8c0f9aa9f8, 0x0002bfd276317424,
                0x0000af7a7acd87dd, 0x0002e20206b21e77, 0x00026849cb036b2e,
                0x000245dbf68453d6, 0x000222d9466544b2, 0x00026f9d2ae87458,
            ],
            [
                0x00004037491e820c, 0x0000ebd12f5da58c, 0x00008451d0753fa7,
                0x0001e98ce4d25b80, 0x0003c0257dc26866, 0x00004b5f14aad822,
                0x000364291df011ca, 0x0002c687a5eba8b8, 0x0001f07d3e02ebfb,
                0x000230d8b8cb7bb6, 0x000290a1549af155, 0x0000573a8b29de5d,
                0x0003f5025e39bb0f, 0x00001cb21050eb04, 0x000237606738912b,
                0x0003fecdbe9b4e74, 0x00006668e3815e7e, 0x00005a5facaf60b2,
                0x0000426b07f7b3b0, 0x000342e3df9ca073, 0x0002030e0adb6b29,
                0x0003462697e875b4, 0x00022b2b3b4e8302, 0x0000c3c54bf09797,
            ],
            [
                0x0002451ecca865ad, 0x00023a2d781dd29e, 0x0000bf429d499a30,
                0x0000537fe0e58901, 0x000050785aa4bcd5, 0x0003f0a0840df50c,
                0x000167d6fd6567ad, 0x0001c0dc5fc8b397, 0x0002cde9145fb558,
                0x000058b310b7308d, 0x0001d38931319f9b, 0x0003a6803fd15a40,
                0x00027689e0791eee, 0x00000075ac12cc61, 0x00027312b2d48ab7,
                0x0001aa6434c52248, 0x000243502ac975ca, 0x00021b1f9d1c7fc1,
                0x00023cf7e8592e92, 0x00009d2adb896a96, 0x0001c7740b165bf3,
                0x000246ae7f314d7f, 0x000193645798275e, 0x000116bf588fc957,
            ],
            [
                0x0001ffd568e30695, 0x0002558e5f41b7c2, 0x0001bc1308bfa937,
                0x0001b0fc3ce0ec95, 0x0002ce002329db76, 0x0000216c89c6af6b,
                0x00014a69e6149b27, 0x00026222f5f72d19, 0x000106708f5395ec,
                0x00024ebc245b7e2c, 0x0001b720bbc4e47d, 0x0002870fb9fec43f,
                0x00006fe03a6dedeb, 0x000280826670c455, 0x000249b0cb591fb4,
                0x000041bf9cd1d969, 0x0001455627c4a436, 0x000399827ae48199,
                0x0002914a74fae187, 0x0003c436cf82ec3c, 0x0002c5459c8dc57a,
                0x000231fdc8059085, 0x00024e166e3999cc, 0x0000244007e426a4,
            ],
            [
                0x000076357a7b0d43, 0x00039242ce32becf, 0x000032800bcc54e5,
                0x000181c88d98a92f, 0x000021168cd38775, 0x0001b40855538a29,
                0x00036638f05f7275, 0x00032acb444113f9, 0x000173d602ea57b7,
                0x0000ca9ef53832ff, 0x0000c9d27d9e8e03, 0x0002abcf99609e2b,
                0x000357f44833247c, 0x000191fce903e62c, 0x0001c40a39ee4131,
                0x0003622996414aa4, 0x000208e01667d020, 0x0000092efe0bc49c,
                0x0002dceeb09827f1, 0x0001289bcce464fd, 0x00032e3cd0ffcde9,
                0x0001b3d69ef054e6, 0x0003009afa57c160, 0x00009a0c27e18ce6,
            ],
            [
                0x0003b58e4dbd2d5e, 0x0001f1dd36db4c1b, 0x0000844759605245,
                0x0003cc93eed6bcc8, 0x0003de563f99ca0a, 0x0002c34d583fe864,
                0x0000562504e3eff2, 0x00031c751afb670e, 0x000135be4a1807b6,
                0x00005bbaa5a94a5c, 0x00002b7948dfa543, 0x0002e62a8b210261,
                0x000264a38ea15f38, 0x0002d9f4373529e8, 0x000230a42df38de0,
                0x0001d8d402e5e935, 0x00009f3054d8f474, 0x000323952f0fa64e,
                0x000203fdd26fdd99, 0x0001acbf775d9195, 0x0000aadeb271d72a,
                0x0002c9e7b8fd5eb2, 0x0003406893308a4d, 0x0001177e342c9645,
            ],
            [
                0x0001a572252d6455, 0x0003a53c48d9f183, 0x00011ec65d2902a0,
                0x0003f71027d1ba6d, 0x000279bdfe3b1484, 0x0002977cb95f61ff,
                0x00014cf594d59322, 0x00002d9577fdfd26, 0x0000286cf58dc19c,
                0x0000448b9e3accdb, 0x0003bea4ea374726, 0x0002cff9f8384f72,
                0x0000ea500ff5ef69, 0x0000481a84a7f8e8, 0x00028b087cac1444,
                0x0003e47ecce7bec2, 0x0003fe12f421f6e2, 0x0001d359efcd917d,
                0x00019022f26de4a9, 0x0001196fade045f5, 0x000027828d4d2316,
                0x00008743c7e8fa35, 0x000162243eba31bb, 0x0003081f1f06798b,
            ],
            [
                0x000283afbe193ba2, 0x0000038ed0865ea4, 0x0002534b944440c8,
                0x0003afc4b6699a1d, 0x000156d9dca5bb78, 0x0001a7cce8d38385,
                0x000325676297c090, 0x0000fd7aa451e29a, 0x00033a9cb25842cd,
                0x0003bc5ed3654c8e, 0x000283d40606c8f7, 0x000230ef3964d01b,
                0x000177e475549ec1, 0x0003b0adccab29d3, 0x0001135e14f7dbd9,
                0x0003500fa069159f, 0x000353dce17562c4, 0x000221340f2fff54,
                0x000052bb69abed30, 0x00022eaff75c6a36, 0x00035b6fba907cbc,
                0x0001eec3207e5da5, 0x0003708659c9e176, 0x0001a03b5fa957e7,
            ],
            [
                0x0001711560c83281, 0x0002d97116f33984, 0x00011bf739c4bcb3,
                0x00029825aafad32a, 0x0000b4174f51c762, 0x000031b4adb57779,
                0x0001c2a1b79f0cb6, 0x00022ef3c05f5af0, 0x00035255ca1354d9,
                0x00035b76cc6753c8, 0x0001b1a4e1fde54b, 0x0000e827e6850bd5,
                0x00007084ab2ca4d9, 0x00020ba8dc15da11, 0x0003ed96fc44da83,
                0x000364ba88a70991, 0x000076934feab7f7, 0x0001033cc54702f2,
                0x0003807119201496, 0x0003bb071baa58d0, 0x0002f669680c7678,
                0x0001f80b0fea5fde, 0x0000323e8ec52a4f, 0x000015aada841a5f,
            ],
            [
                0x00015d2872175308, 0x0000dfeb6b8f4e36, 0x0000148d6addfea5,
                0x000066ca07dbdd19, 0x000138592fe8072b, 0x0001f0a49e73414a,
                0x0003681c4fe9a2ef, 0x00025dc977213b7f, 0x0001f95fcf04c4c1,
                0x0001edd36c5ddcb3, 0x00009e518c1140ba, 0x0001d54af780b580,
                0x000305ad0c29423f, 0x000280e587962d74, 0x0000bd3b3e4ce9eb,
                0x0001b7761abdce9e, 0x00039d9b269df5bb, 0x00033880f89bf5e5,
                0x000200b3146482c7, 0x0003e53c2d37ae3a, 0x00013b8b52cd4a8a,
                0x0002344ae8a4d26b, 0x00004888ae4de248, 0x0002467ed2a49317,
            ],
            [
                0x0000a8c1253a1046, 0x000399aba8b84ffe, 0x0001ccde9482c642,
                0x0003966530222d20, 0x0000bd6568759bb2, 0x00035fb943f3e7d0,
                0x00036911e5e29027, 0x0001f81b96c55923, 0x0002537e38e27eda,
                0x0003fc965bd4df3e, 0x0001c8447a57e88d, 0x000261dbde9e6879,
                0x0000647bd2a606b2, 0x0000baa3fe859b52, 0x00001a3be79b1eb9,
                0x00022bbdac84fdff, 0x0002e3c271bc854e, 0x00015d086d9d75c2,
                0x0001350c6824228b, 0x000011c8b627d257, 0x0001917378068713,
                0x000273b24849b836, 0x0000065f8c7c819f, 0x00013f8cc510b706,
            ],
            [
                0x0002e7408a62d17a, 0x0002c1a55076bd7a, 0x00034b7bf8db8498,
                0x00027f3e69cfcaab, 0x0002813a6cb1f67f, 0x000365a56019f793,
                0x0000f13d93515af6, 0x0002a5e565b686a7, 0x0000318e9ce39257,
                0x0001bbbb123a41e0, 0x00034870e5302359, 0x0002448be79cbbfb,
                0x0003558e96901f15, 0x00000815dfb1fb83, 0x0002ac59795400b2,
                0x00007c8ed9145c55, 0x00003a1f7c961924, 0x000129f26bd47259,
                0x00026da2fc80a7aa, 0x0002c07bc749bf11, 0x000070e01f7578a1,
                0x0003ecc646d1d778, 0x00007593a5143cde, 0x000114b3386beda9,
            ],
            [
                0x0002edaf2094f40c, 0x000199c5c5bbef1c, 0x0002538f2df58735,
                0x00012a6169b4a0c6, 0x00021a8f645eea3f, 0x0002a296ff62d4e6,
                0x0001914acf78a0d1, 0x000032bda091e290, 0x00002eba56049130,
                0x000059bf8bb0c82b, 0x00027158298eb9b4, 0x0001c3daae5718fe,
                0x00026546edd12f3b, 0x00031928790a6efc, 0x000061804b39733a,
                0x0003790ac5a9214a, 0x000150ca854d964b, 0x00007b304623ae56,
                0x00016464b6ba9c91, 0x0002b918cc5ce516, 0x0000a56ffab1a103,
                0x0001221eec80170a, 0x00006a803f3afcf5, 0x0000d383309a36a0,
            ],
            [
                0x000120fafa67f99f, 0x0002a451a808700c, 0x00004876ea920462,
                0x0000b767e9ac869e, 0x0001be782b72dd92, 0x00022fbf8562531e,
                0x00033acf89b0a3ed, 0x0002b56300cbf2e2, 0x00039d46d8e46d48,
                0x00012b508a8d0f9b, 0x00020da274b19171, 0x0003fb699abc320e,
                0x00027b3663bc1b37, 0x00000510e4b67ef1, 0x00022906134ac0be,
                0x0002d993453405e5, 0x00018467040e9d49, 0x0000559c809fb454,
                0x00015e1c4d3b51d5, 0x0000a08e961372ef, 0x0002fb72025dc143,
                0x000101ac8261ec05, 0x0003b08daea67bb7, 0x00031225e6290373,
            ],
            [
                0x000198f6d3f32854, 0x0002fe37333a05c9, 0x0002b2a77969a2dc,
                0x0002d5e685a85473, 0x000145b3f46310b9, 0x00029e98b8ed0ace,
                0x0000df33916f1646, 0x00017fb2a59afd1c, 0x0000dcf2299b6025,
                0x000057531da2bd30, 0x0002e72b776e6024, 0x00009ab5051472d8,
                0x0001c9e8293275ef, 0x0000587eb5f742e0, 0x000391a06890708a,
                0x0001994e3b807541, 0x0000a5a133af60f0, 0x0002ded021c09f12,
                0x00032d5abdd7c68b, 0x000350dea13455f1, 0x0003cd6acc319f55,
                0x0003b04a5c231527, 0x0002bf3911d9187f, 0x000162aa3b27c119,
            ],
            [
                0x0002d7de5570ef37, 0x0002550ec3981ea7, 0x0002455683d31754,
                0x0002d84b2acc41e1, 0x000276c6aea8a7da, 0x0003b2bc7eca928d,
                0x0002f9574c30ef6c, 0x0001fb817f5da646, 0x00036f498a115c28,
                0x00029f82ccecfa95, 0x00032f3240595a0d, 0x00022810fd32e78d,
                0x0002784998999938, 0x00028d4984330c2b, 0x0000099c60f6d47c,
                0x00002df5d496109e, 0x00006a8e1cd8ac93, 0x000084ec570a73cc,
                0x0001fd01d9b9e019, 0x000332bb2b9e23d3, 0x00019e8ebed60cce,
                0x0003f564c43c1733, 0x00003c7eeb640714, 0x00036ebbbdc8ce31,
            ],
            [
                0x0003428515f36427, 0x00021aab908f373d, 0x0003e7d9d2d5a8ad,
                0x0003ad9c04efd94d, 0x0002fc1b9e4d3112, 0x00038826c918d112,
                0x000382ee27b9db8f, 0x00004e4c86a85551, 0x000012e85c0fdb81,
                0x0002a7317ab9fed3, 0x0001078d363f79e2, 0x0002d681fb626476,
                0x0001d135a68cce99, 0x00036b950d53d73a, 0x000332d7ff079775,
                0x000212af3c2fd574, 0x000360c1be1ede34, 0x0001d4aa4b1decdf,
                0x0002900010cc5154, 0x0003ff3630e68c10, 0x00037179f13188e6,
                0x000290fad015eb96, 0x0000cce4ea9b9dd0, 0x0002a876aa6a5bb7,
            ],
        ];
        const COEFFICIENT_FACTORS: &'static [u64] = &[
            0x0003c23509c97ed3, 0x00014e5db9fd669f, 0x00015b2c52e9b4d4,
            0x0001edb62e76f781, 0x0002552efcc22caf, 0x0002b8a5846d006d,
            0x000329b81fd8a2e2, 0x00024cd1b4ed8a02, 0x000125a5a5d41028,
            0x000176d8242c69ab, 0x0002b9c5290e5294, 0x000305c4dd68237c,
            0x0002d21e8ba4d18f, 0x0001bf91282e7bb1, 0x0002775cc42dd0c4,
            0x0000c73f0b8f0e7e, 0x0001a6a2aa32be7e, 0x0003f3faebac25e5,
            0x0002842c9a59726c, 0x00007028a294f9de, 0x00033914edf961d9,
            0x000186f9420912d4, 0x000192c7e0523549, 0x00038b6857bc7cb3,
            0x000080fd25f4417c, 0x000357383683535b, 0x0001c30ce65a0ebc,
            0x0002f11558af8b27, 0x000347b4001efa81, 0x00009ce34943b8dc,
            0x0002d033c03ab08e,
        ];
        const COFACTORS: &'static [[u64; 24]] = &[
            [
                0xa265212ac9cf5312, 0x55d24c41953d7fdd, 0x6e262a3835fcc373,
                0x50312b104661f32d, 0x837d3a8cac519e50, 0x4d0e6448a8039995,
                0x9560b7f14d0df5ba, 0xcfc6cf78f915b5f8, 0xe6c1e2b8f049ffc3,
                0xfd1362cd34be4e3c, 0x5b55a21c4e2d3f37, 0x580989af47db19ac,
                0xc149a4bfd92889f3, 0x6bf46008856c58ee, 0xad209a489119b1ab,
                0xbfee306eec2f358d, 0x59e6f03ea76bfc6b, 0x4ffcd1b749865cf3,
                0x2e5ea665b5eeb63b, 0xf3470f2ccfcd8f60, 0xbedb8a342af4cd7d,
                0xcea742e46fba8bc8, 0xf30bdd30b5ad5c3c, 0x533144250b754f75,
            ],
            [
                0x79b8b4f335f17890, 0x879d14518ca65a83, 0x732e146148705703,
                0x562bde95950eac59, 0x76d72c435ac35ab0, 0x23726c98957e1eb0,
                0xc090f9fa606263d7, 0x19e8b3b5db767e83, 0x443e120c6224fe12,
                0xff228f23c3dbabbf, 0xd8773b9494b3da6b, 0x26ed91c207194884,
                0x2d66295e2dc0bef0, 0xfac70a1c87b3d31d, 0x54f75744759b7421,
                0x7371379de13a25ea, 0xbad871b1ddbf3372, 0xbf6443b9c3f84c18,
                0x7cd9d3b424e7302b, 0x9a65ee007cfc8fd5, 0xecc03b39572f497c,
                0xf8aaacc91d1b9d6c, 0x45d62470df63d880, 0x583172c4cf325842,
            ],
            [
                0x0b826a3d9169d1a1, 0xd3e401f1bff00fda, 0x54d5c5c77019138a,
                0xd04f36a98ced8d8c, 0x8fe4a94a9ba85f32, 0xedc0909e1e6082a8,
                0x597d3fc55d659d66, 0x7de9405e77ef3d3e, 0x4c6f1cd00b4e6a54,
                0xc2868e529d67f7c4, 0x7fb95aa3931e9708, 0x236fabd3c6490a08,
                0xf42195475fa42e52, 0x58c21ca1736a8f7d, 0xc2c4607ca0fb7cee,
                0x3b02f963f1e719f4, 0x80f3ac46f11e7c9c, 0x5d5e4ad4a9838454,
                0x056232cec7c0e265, 0xaaaeff43c87e868c, 0x9e25135dc7fb5829,
                0xbc9b090c15c74533, 0x15072114af09a1a7, 0x0b7be0750d9d4567,
            ],
            [
                0x539d3585fdb718cc, 0x87fae9593e561dde, 0xc58707118cd4c6a6,
                0xc5886abeac2f33bc, 0x90ecb197a502ddb7, 0x24d2d0153e06bab1,
                0x1759cbf5f5d57fce, 0x9d5285a1c885a97d, 0xe10252e9421cab59,
                0xaaf03083d656dbe7, 0xbe379da5073a45f8, 0xbad76ec858fec9b0,
                0xc96ab18efed37c75, 0x5d472ed146c3137f, 0x6d724329319bb2f0,
                0xaaf1371a03729fcf, 0xe90a809ba7af5f63, 0x6bfd04bd2d46b8ef,
                0xc9f972b9744b36ed, 0x1ee450712ee4d384, 0x378fad19dadfde06,
                0x21fdc6cc395ae3e5, 0x4bfde5ed90af8df5, 0x7fdaf431a2615bbc,
            ],
            [
                0x7bdfbff28cd706c8, 0x27e8371596be0572, 0x38976d2ef631ddc4,
                0x05698c2bb3be62ca, 0x80f0529b85f062a5, 0x68c67064f2d1fc86,
                0x0cbdef1bbe978d26, 0x16de09ca483a17e4, 0xb89fbe9457ce7002,
                0xcf46064fde96eaa9, 0xcc90a096c0b0a5ea, 0x2092a9e139634400,
                0x8abfac69cd2b0398, 0x2846f9b814193b42, 0xb8c19ba332abb26d,
                0x2e49be7df62b6db3, 0x6f43c5943ee205f5, 0xd6eb2bcb5fc5fce8,
                0x7140c6cdbfeeb3d8, 0x1c5f751cb9541f13, 0xe97a79468fa1387d,
                0x8d308552169a52ec, 0x3d947e5eb1966723, 0x17820b37fac8b5ac,
            ],
            [
                0xb5923a6a07a534d9, 0x9147ceee6fb8d5ba, 0xba03b6e70402264a,
                0xc34df9d33a2bec60, 0xf69f036203d2c286, 0x7f2b9e5e787cf119,
                0xa70b6dbdb28e57ee, 0x1ed35b1e55f92508, 0x3d613c16db344666,
                0x0ed6d4a602eb6759, 0x12fa2f6f69cb40c7, 0x8906b671e3a10b42,
                0xd7500f4cfac883f1, 0x59d63b3b9b8e9b63, 0x9e77381cf0872bb5,
                0xb7405ccc235b94d3, 0x6bec45ce39cd0539, 0xb4d10867ac5f93f3,
                0xd0c688a090e9c669, 0xc490e71b098218ad, 0xe1abd1e0b9b6e553,
                0xbbe1cdeb298e8d00, 0x1e18e16729500acf, 0x64d7529c1c9ffee1,
            ],
            [
                0xd4aa7df824360bb8, 0x4c6b3b49aec4ea08, 0x6fd859ef3620b730,
                0x9851170013d4739e, 0xb56dbeb13078cb4a, 0x78bba922ef2e37a8,
                0xac971f1c7b23a189, 0x4294b58b2820a9db, 0x648e1e9fddee1c1d,
                0x651f70b634b057bc, 0x3a069013475e68a5, 0xc306d9459ff6fcd2,
                0xf3e094fa2408c43b, 0x169dd1e75296a062, 0x9126f7cca79f8dee,
                0x119cf59cceff8a05, 0xbdde77aa706824d8, 0x2967db8f56df3702,
                0xeba250630de60a6e, 0xef86f1e2147ad98c, 0xffb15fd0926576ae,
                0x79c9eb1cf6d334ef, 0x8e9487748bd0a59e, 0x7d637e8284275bf9,
            ],
            [
                0xbcd5965ba4b0ef09, 0x81ded456bcf71ad0, 0xb15469231d5bae40,
                0x3e6d1d0a975e0bbc, 0xb8177d89b5db2835, 0xff3f936652152a6f,
                0x235e21030af3ee0d, 0xd75519067953d8b5, 0x1e95d793b46755bf,
                0x28b0e7a235aff2bd, 0xc71aeb2360836a89, 0x5cb85510be469462,
                0x1ac5f0eaef741f8f, 0x14b0cc80a976cbec, 0x89e82a290602dce0,
                0x3e666010b38804f6, 0x7cafcd0b6342a03d, 0x057c0ca2c1372c6b,
                0x3301e5da4d8f0fa3, 0xcff727ed64e6216a, 0x1c238e33dad64d66,
                0xe576310a8e299052, 0xdf0452211e444bf9, 0x2c75cfea477e5f16,
            ],
            [
                0xb578ef4e7cf01e22, 0xc3b7957554969f0b, 0xa2e41ce121dac5c9,
                0xab003c68c2be9ef1, 0x3f4610fd071f5b86, 0x7578e7024aec6909,
                0x2e1a6e911fee7673, 0xb3028a4c16d3364c, 0xb48505517999b9bf,
                0x6844640960186e18, 0xc10fe0e2538b1e62, 0x18001c546a957f68,
                0x28dd060ef6e8b206, 0x3183bd0e77e15687, 0x61030830c966c8b0,
                0xb8cadd8409e4b976, 0x1a4a3dd880c9ec41, 0x7cf3615af2a82ba0,
                0x9dcde3b46dc5dd48, 0xe39f62596e967cba, 0x2529dd7468845237,
                0x0448ef2275650670, 0x1e33c331ad7be74e, 0x553601fa8ee2b334,
            ],
            [
                0xbd54595c14a9c1d5, 0x1fa12fddeb2c7770, 0xfb988fc3de068316,
                0x0f86522cdd44b336, 0x33b94e36dcdc9463, 0x145d82826e5abd44,
                0x3bd7627b5ed3b4c5, 0xcdaea884bccc6d77, 0x7fa24edcee2ed02a,
                0x4603e0a3ed712eb7, 0xe600c9f452015c78, 0x2257da018c30f6d0,
                0x48a5e1c7d5b51856, 0xc0eb79a25ef6247a, 0xa8f27520a44f0e4f,
                0xbedf8b51a95f55df, 0xc17dd9cfb2ecc1c6, 0xac67220cdaa05fd9,
                0xb94ca1a086006cf3, 0x85ac05bb0e000fc2, 0x80a48820e93838c0,
                0x415d351140c961fd, 0xadbe01947858fa2b, 0x7381ecb9001c484e,
            ],
            [
                0xd932f4350c45057d, 0x7172dd732c896f09, 0xb0f964e58b35ddeb,
                0x2ad0f502c848127e, 0x6a7ec4250074a548, 0xb8fc9bb22bd0f28d,
                0xff69ebdd1d51cc8c, 0x235a212e365e75ad, 0x1c6df9028717f7b6,
                0x632867affc134cae, 0x53ca5b25118b6dd0, 0x54a143c40f9d6e57,
                0xae0f8bad7a7a0e10, 0x81597059064dc2a8, 0xc70d0ca740d09135,
                0x44fb9c25c40bd631, 0x25f0412912b9bcb1, 0x1838fb788db013fe,
                0x7532d35da508cebe, 0xc6666e32e93965d2, 0x5acabf92e9cc5a2f,
                0x6d562ec320d2e988, 0x254b7416ad50588d, 0x30073b688992202c,
            ],
            [
                0x4e154dc181b091e8, 0x631f2661ee88ec87, 0x077def745cd59f95,
                0x793269f3622fcc17, 0x68c0423c57cc8b00, 0x63bd05583b93f2fc,
                0x38e86f57da9d19be, 0xd9bf088c97f497e3, 0x37de3288a4a4b006,
                0x7da47263d81a2f4d, 0x6a84692dd540d47c, 0xae227994c89627a7,
                0x09acfec497281fd6, 0xf6e4b9be780c1609, 0x5e36d56da7d8dfe8,
                0x4f765f11109ce671, 0x3326437970e4d300, 0xbb27d0ae75c0a3c5,
                0x625b7904f6b189fc, 0x672ad079b08611bd, 0xf3b58c7646bd509c,
                0xc91a13825ac01cb3, 0xdf069d293a86c7c3, 0x1dd1576ac320d9dc,
            ],
            [
                0x0dffab6c858f5f98, 0x9eb9319ca30fb385, 0x0dc9424bee8688fa,
                0xf69f9e1dac3fda3f, 0xdc8d8083e7168f1c, 0x1a9093588b3828b7,
                0x635790d2d0ee1766, 0xec576e74405d746e, 0xce1b8312705d6339,
                0x25ce802e7811be08, 0x8cbfbd06b405dba8, 0x4a55da225f7b9a59,
                0x433de3d66a2c4ae8, 0x2b0a9426d717c23a, 0xe63e49fb3e96fd01,
                0xb2731454a2c42d19, 0xbc845f6c877f1825, 0x97389908f0bc0105,
                0x71db0219c4cfb9f8, 0x96332342eebd836d, 0x1402f036908d28e2,
                0xd9fc66e982f3a2f6, 0x8f5d9bbe01364d0b, 0x32b98316741849f9,
            ],
            [
                0xb313cf5febe16ae7, 0x5cee356f07758d67, 0xf6495d1e28cce725,
                0xf0df671832b4c855, 0xf7c081da3d118a55, 0xa5159ab2384f02eb,
                0x57f62b6aa69ecea1, 0x8a25da2c76b608d8, 0xfa993dfb935e85e3,
                0x92be2f3087294314, 0x106bddb094048981, 0x356a67db4352b217,
                0x224b757b3579b6e9, 0xbab7ea5db6b358aa, 0x1e482098a3beea38,
                0x7e5c0cf0625042a4, 0xb5df288799db6a34, 0x3887c9db8c0fdad6,
                0x483cdcb303b670af, 0x6431324a9c40bc9d, 0x1bf167aaf24c9194,
                0x622b222b813ed67e, 0x8e2bef851b6c62b6, 0x25d48b8662d53e60,
            ],
            [
                0x09a24c2ab485faea, 0x2623964fc0e77fdc, 0x93f95bc443099eaf,
                0x8ea5a0b1d859dbeb, 0x35a671cdce920f8e, 0x0c4cbcfc0d87cb4b,
                0xe5cba9122137f3a4, 0x6b54151af9b64734, 0xd9b9d2a2becf3c84,
                0x18e25620c9d5d6d5, 0xf63803a3d0a16e25, 0x8a0fa45a1de842a5,
                0xc6af8ee28d03715f, 0x5bd737363041ff1f, 0xa6dfc7d7371bd477,
                0x664c04984f4b1bdd, 0x958c65f0b5188cc7, 0x8a3cbcabebb84e34,
                0xc1571aaf1c9d38ae, 0x08567818f5ff3895, 0xb8d20ad25da2a90c,
                0x3508b7685568b852, 0xa5d51a30966c125c, 0x35103fb547fcafeb,
            ],
            [
                0x87439242afe4b336, 0xedba181e5407e3d0, 0x97f5a8d5aae67346,
                0x2c80b053eaa30004, 0x89840e871a888722, 0x292fbe4c4d2a4b7b,
                0xfe16d5317a23ec27, 0x4db75ec3c8c451f4, 0x5910f29e0eb2d0ae,
                0x60ef797fe0bc9e01, 0xd2614db45d8b7366, 0x9d1307153b4c4e5d,
                0xebbbbcc7ed45a6d6, 0x36a3fae46a9e3ed9, 0x0bf7087c01d67366,
                0x0723415d6663a237, 0x718af58620f51e93, 0x9c2167036ac68c6e,
                0xf8e32506d3aa9e4f, 0xe61e1b22e6b1b10d, 0xa212216bc03d491c,
                0x46ab256507209fba, 0x3aadd3f7cb33f684, 0x7dd21eaa6e791b44,
            ],
            [
                0x6e9295b44e506d3c, 0x6f5d69e49031b6ec, 0x2988e4b23889fda3,
                0x0397a5a18a4cf1de, 0xd9d52081b03b8d5e, 0xb37ad7568fecebc9,
                0x3ddde5ff19da8654, 0x8a8a0e62d151e560, 0xecf3c55232206bdb,
                0x9857c2c3ce23dac8, 0x640ae3acb8931c0f, 0xb7f20aae38ea5a2a,
                0x2de37754ab607179, 0x4511d94e74b49d47, 0xe797b98492c11134,
                0xb7dbc1394831aac4, 0xeada18f11f3581f0, 0x6b259ad3109917c9,
                0x81dfd5377bd74d63, 0xffb253936ca91146, 0x22b9277bec3be371,
                0x58fcf6792c1820d6, 0xce5a9430608a4024, 0x051d4202841f4016,
            ],
            [
                0xc423d4ff79daa5e0, 0x8a705e5e4329489e, 0xfeae7c2cb8e58dcb,
                0xe57f4b09a88d388c, 0x7c7df0740ca4697e, 0xb75e1420cc9188e0,
                0x793392cd60dc5686, 0xf6afa69de680c6dc, 0x60704d2c2d1b2b46,
                0xaeae1f43af357f2a, 0x3e9dc9699397ba6f, 0x394a275fddc275db,
                0xc8b609885906e01a, 0xc45ad0883d93dd83, 0x0aa85201b1afa314,
                0x6744d6255d9ff5dd, 0x182e57f45239a3fc, 0x8586098a8bbe1721,
                0x90875f3055a494f2, 0xf68e3c6b18d8d515, 0x3952dc614f5b5de3,
                0x783c1f39eaa81ae2, 0x260e542311969303, 0x15d62784476f3e34,
            ],
            [
                0x4fe53b9989e2978a, 0x8a11f196abd3cb98, 0xf9cc5aae04d20ddd,
                0x93867c41c9687995, 0x685046f829dee86d, 0xf81a988b989295ff,
                0xfea05e19de0a1e4a, 0xbb01ea15824d4bd1, 0x66850208f42195c7,
                0x0f5cb1ce586928b0, 0xd98d633186db1e3c, 0x5f8a095d0ad5548b,
                0x97243fab917a07db, 0x3bb17c14debcdcf1, 0xd7ffc21d524dc4c7,
                0x39f0bbead5823701, 0x043601234a2377f6, 0x9bf14a3412482ad0,
                0x5163caaf0706ce3f, 0x2bb35943294e07d0, 0xd3f5a42b0a167c23,
                0x9d34c078eafcb2b5, 0x15e73340759862e1, 0x6a405901f380096c,
            ],
            [
                0x2c6b8603bec53dba, 0x9e77a7efe316deaf, 0x3982dbb0313a5fb3,
                0xfb8c2b875b132160, 0x24228c33202cf2af, 0xd7165b64aa209bc5,
                0xf7aaa80241439c98, 0x72a434a2d1e2f64d, 0x36977e1cf8cdb0be,
                0x84c66b84212a04ef, 0x616c02904a2f2a86, 0x3a363ff5faae4094,
                0x01f25e986fc7c390, 0x73b7d1bd3e859cd8, 0x2688468d3e37ed4d,
                0xb881691b1d98bb88, 0xf4d49d420256c84e, 0x8c8cdc6797b91469,
                0xb1c364b1341030c3, 0x0cb096d15a848c48, 0x64362f7d7a74f0aa,
                0xcd9146b00c0b7d9c, 0x0d44ae5df23f86f5, 0x415cb23b3e4703c0,
            ],
            [
                0x5e7ef97326e2306e, 0x49cd784a521d3eab, 0xeddb520b2225b175,
                0xfbf04780db106baf, 0xe0a4a59c4f491605, 0xe72705b14ddebe12,
                0xe537de42974246e5, 0x4e58db1cda086c14, 0xf6508097ff89b40f,
                0x45b1e4cea415db89, 0x7b700c742b662e87, 0x0cba274e9c617ea5,
                0x3917623c68617cfa, 0x763514f917c2feeb, 0xc9963d07c480ad2e,
                0x5809b3835d0d518b, 0x1ee41614681e0fb0, 0x477bff7385efbfa6,
                0x0428fb1179635395, 0x4311783c64664227, 0x002f5df153b8845a,
                0xbaf26d4c8523ff1a, 0xe0dd1ed51e76cc53, 0x1c88011025fc71dc,
            ],
            [
                0x4a19bb3453f41de4, 0xe0d0ae702cbdb1ab, 0x41a9cfbb0710fc17,
                0xd15a1a5d512554ae, 0x11ccc4c979213af2, 0x948432cb6b68cd81,
                0x9647148ea47ca905, 0x87c46bb1010f6bb8, 0xd7f27c97a46f53db,
                0xc91afa6dd8b5c56b, 0x0ce292efdc34b52e, 0x7fcc5eb0204a7c9a,
                0x300083675bc3f145, 0xae94df5a6fa3aa46, 0x185267e88ce3bd20,
                0xad11c78ca9959cea, 0xfa719a8fbcdefcda, 0x200d842a993622b7,
                0x1f03c3ba9be63471, 0xda3318526aa85bf4, 0xd00a4ce68b68599f,
                0x998636ffaa80e9a5, 0x2bfa3a62f4647414, 0x443a0b2e441eb985,
            ],
            [
                0x54e45cd8f9e7c5f6, 0x8cf4549efde1f2e2, 0xe87c0340271c3a05,
                0x705e982137f8d1a5, 0x7a4d458d8bb4eab1, 0x1bb97e6d437c5ff3,
                0x9bff4f0b1432d8d7, 0x436b14055c12f2d2, 0x5645bec82f638ae7,
                0x4976aadcfa139e2f, 0x67ec26aca5cce8d4, 0x8f86f20d9b86f7ca,
                0xeb3b9ce53040d63f, 0x7ad9c3776eb3e686, 0xa0b7686cb172e4cc,
                0x55c38c3d74f8f6ce, 0x96d3f28ba994a873, 0x2504d124695dc5c5,
                0xc860b356083e05f5, 0x8fee61a5c4f3ee92, 0xba7101a7f912a3ff,
                0x28b93563eef434f9, 0x180535833ba9e7c3, 0x64ff84dc07f44720,
            ],
            [
                0xf4fba12a8d57e3a6, 0x5e1e06ce2a34b9e9, 0xec6c4b4d6c275ef3,
                0x8ce21c8e08f7389c, 0x9f6999b68bf5bafc, 0xd3d3d5360f7adf99,
                0x3678e9f671f5ec1d, 0x472e99db5b9311fa, 0xad619959e91942b2,
                0xd908b893c76828b3, 0x0dc3f908baa78caf, 0x0a907602ebd5e182,
                0xb200a774c3595f1c, 0x67a2bdfcafc2e65d, 0xe00eda98e2d35608,
                0x9abda1eecbf6d011, 0xb0cb234e9dd8c554, 0xf141ad3f36ce2ead,
                0xb794155c180f2e6c, 0x02ccc1b5a7cce2da, 0x40f09b47d1ab5991,
                0x14e101493ce03bc1, 0x7d6e0d078c11c1fc, 0x41b3ed05c02d2f93,
            ],
            [
                0x470ad0a3b32af4be, 0x161b38f2dda4d29b, 0xb91574d5d473a234,
                0x79ba5f08a0fda28e, 0xef0e362727bea674, 0x07f38ad55df4361d,
                0xb0058bcc0c73054e, 0xdcbb6208d852ab76, 0xf2202b245550599b,
                0x8be3fae961b9f598, 0xb45633971d08b085, 0xd8185b388b90f4d3,
                0x2f69ec3eae5f53ec, 0x19293f24d067f7bc, 0x3f0154f36a65c2db,
                0x036705f34d157367, 0x4b7dd8306ebcc683, 0x34040532cdfd6d43,
                0x14ce163a3ed6aeda, 0xf644343b3d934964, 0x2fc32dbb8d79a73e,
                0x86952b5ffdc51b47, 0x02a4c1a5bb462375, 0x79709dcc1b204700,
            ],
            [
                0xd03b373a62b041f0, 0xf6956e2916fdf597, 0x54847a30418105e5,
                0xdb35cc5b128bd891, 0xb093664406c586c0, 0x8fa25b61b4a66dd0,
                0x1b0b1d69fba63215, 0xfd69d05eae04a3f3, 0xe7706de1b9e6c732,
                0x31181d9261c080f2, 0x4ded32bec7e3d130, 0xed1cd7f49820e5b9,
                0xa7d5521b92f1abe7, 0x333cebd27c9d97df, 0xf17d4a9744a30cd2,
                0x2296558576de43ba, 0x9280e95bb64934ed, 0xac13be3735685ccf,
                0x332730e2820d2168, 0x6ba40ee695f19bcf, 0x983a4140795c328e,
                0xe82154adfeb34862, 0x5ac76ad4558feeeb, 0x7e7d5467cdd2389a,
            ],
            [
                0xadbfc483095bbc73, 0x5f8fb2744f512c4c, 0x38d6eec4c7c0319a,
                0x9b83fd57385f3ddb, 0x44d216197e8db8b9, 0x3b8d5d5f984aaed3,
                0xf486a8f2eb6432c0, 0xc8ba1059925f680d, 0x516eab244c542ea5,
                0x6d1eb11026c93973, 0x5cf2214f07ea4329, 0x0834da0e5959f0c1,
                0xc9169862cc32d510, 0x48f082f1308c4188, 0x6f53140321af0aa5,
                0xf70d20a3f90c3dcd, 0x8f7f7d403ada05ed, 0x85eb5affa4176b87,
                0x0627db53d37b8613, 0xa412cadd4c128d71, 0xf5ac645e896b0930,
                0x35760133a201c9a4, 0xb7c6efdf2e199c98, 0x590fc791e9706d53,
            ],
            [
                0x5524d6af3737259e, 0xbcea8644e7f4291d, 0x2ca8a45205259757,
                0x5d205eb0c59fbfd9, 0x072994f702749553, 0x4169690c6873993c,
                0x52b82cfa7aa3724a, 0x8a09927ac9179fe9, 0x64a2b5e7f6ce40af,
                0x154182b79229ca2b, 0x067d63c5742dfdd4, 0x00476d872584413e,
                0xd3e6db5cff9cc9c9, 0x31aca47fbc00fbde, 0x24e0e80ea279a334,
                0x465b1a94f0e8f6df, 0x100a264678bed7b1, 0x18dc67b41e1f603a,
                0x11d961b793f2b28f, 0x041d623491168327, 0x16486e24424d2948,
                0x10e8a37561ac4024, 0x98c1c4030f06fe17, 0x480d4e7a53f78af8,
            ],
            [
                0x1db53e3c10f6ec0e, 0x9ab23f71cc4d8d76, 0x1a75bcd070df9479,
                0xcf70ef7129aab437, 0xe811095ac1bf1bcf, 0xbffc062ed2835efd,
                0xd3ac16efb69da1cb, 0x92c4765e5c54589d, 0x5a6264b9269b670b,
                0x63b87cd54d35e254, 0xdd228df24af9b046, 0xae1a1d7cf9458189,
                0x586ed70cf8cd1fc8, 0xab38ff15b3ced104, 0x86bd18fab3309294,
                0x5204005c0811bbb6, 0xb8c8329d45e48a7e, 0x9b72bf69f408961e,
                0x7b282b6da999e73e, 0x99de8bf15d0d07df, 0x83c2f1f3b8c9ffb6,
                0x0a097ca416b1d830, 0x52c5c8a8cc8073d7, 0x241da1840fb56232,
            ],
            [
                0x3ccbb7009fdedaa1, 0x08c7e2bdba9faa8f, 0xfaf69171e6ab0cb8,
                0xc94fe1a506dc0792, 0x0104af6c560a87fe, 0xc388b6ebee976cf7,
                0x4294703b5c52d2c0, 0x0b32ff13296be3c2, 0xec75bfa1f932aa78,
                0x8167cbbfcd057d24, 0x2d7a2e31e2c6d26b, 0x9314194f42d7b424,
                0xa6d14cbb39880916, 0xc172d44133ad5107, 0xcdf90e651ea54539,
                0xffdb43dc2d5c6ecd, 0x05315ec6804de0eb, 0x780beb7f9b7f51d8,
                0x6f59010c500f9b47, 0x6e49781138dcd1c3, 0xd1ff8d78a9cd46f5,
                0x5f4c2728f2803c6b, 0x5f4b20f36566bc52, 0x57f2a6de06d7a891,
            ],
            [
                0x1da8c01d9164ad9f, 0x6c6837d849e18429, 0x37455cf1242de1d1,
                0xd0b2bc10b49d1d1f, 0xb20645fb7ac24d8f, 0xd211ccc11efb13cf,
                0x82d2277f05a0de19, 0xb47ee3b7b1c32e90, 0xdd7687be28957eaf,
                0x5a291bed4ac8b5cc, 0x0316be3b5d9186db, 0x9679cd5ab9df8876,
                0x1be92801ee7a07f1, 0xf18b6cc5e48cc850, 0x1f7c98ba5cdc0b14,
                0xb68dcc14dab44557, 0x0a483567ad29390e, 0x34abdc4de4b44339,
                0x98e737337b8910e1, 0x3d250afd631e87b3, 0xb53032f6a02e3240,
                0x755bba15d37dd475, 0x6622e2dfb2caef0e, 0x4e9a7fbad94a9cc0,
            ],
            [
                0xea9a6ec6abcaf8c6, 0x6eca77db2263c39f, 0x4f815b80f4be6f23,
                0xe185786eafa8e563, 0x11b6f33d3dcbee8b, 0xdb70c9fe8857957e,
                0x397fca2788f2c412, 0xbd19c554fae92b5a, 0xb804c14a6586957d,
                0xe43973773392d155, 0xda34192da5a00ebb, 0x5136e45409541c74,
                0x2e65efe48c31ad37, 0xb0e05134b9876e7d, 0xfb9240320f4843c6,
                0x5e4f796c519f88a4, 0xa9746f13d64538ba, 0x15d36f830de2510d,
                0x192f5fadd86c14a2, 0xb45e640cd26f1357, 0x541183080227b1b9,
                0x86034a743d22a0a1, 0x04cf5353a08ec82d, 0x69fe0e27d3eed70b,
            ],
        ];
    }

    /// Runs `$code` over a frame of `$frame` vectors, with a register pointing to each argument.
    macro_rules! routine {
        ($frame:literal, [$($register:tt = $argument:expr),*], $code:literal $(,)?) => {{
            let mut frame = ::core::mem::MaybeUninit::<[Vector; $frame]>::uninit();
            ::core::arch::asm!(
                r"/* {divide} {extend} */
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
                divide = sym divide, extend = sym extend,
                in("r8") frame.as_mut_ptr(), in("rcx") POOL.as_ptr(), $(in($register) $argument,)*
                clobber_abi("sysv64"),
            );
        }};
    }

    #[repr(C, align(64))]
    struct Vector([u64; 8]);
    static POOL: [Vector; 389] = [
        Vector([
            0x400790fdbc01ff07, 0x40060e4f80c17635, 0x400600c02ff6b102,
            0x4006f87c01beebd3, 0x4006395c01609f8c, 0x4007544c01336ff8,
            0x400732619ced9921, 0x4004c012c4423cbe,
        ]),
        Vector([
            0x4006282bbc3b1e00, 0x4004e99eb6e082b8, 0x4007036c00902805,
            0x4006033298c74f17, 0x40065b31d1c80b08, 0x40067899c4c726f6,
            0x40067d8bcb0b2515, 0x4007e6299e118097,
        ]),
        Vector([
            0x4004366b32f5b8c9, 0x400519f0a2b2e39c, 0x400558dcf466bafc,
            0x400500face150535, 0x4007270e3989fb76, 0x400585c9bd5ed8f5,
            0x40051ac5273e82d0, 0x40071d1c6358cce4,
        ]),
        Vector([
            0x400447bb08c763ae, 0x4007cfa8fffad4b0, 0x4006f54a0e31349d,
            0x400483f7d97701a9, 0x4005e5c8cc64e639, 0x400533449a6160fb,
            0x400546124241a741, 0,
        ]),
        Vector([
            0x0001bc090fdbc091, 0x0007c6c1fcd1e361, 0x0007fcff3fcff3fd,
            0x00041e0ff87c01e1, 0x00071a8ff9d731a9, 0x0002aecffa78eaed,
            0x000336798b7e44a5, 0x000cffb4ee1cbcd9,
        ]),
        Vector([
            0x00075f510e062e1d, 0x000c598523659fa1, 0x0003f24ffc93ff25,
            0x0007f3359b8e63b1, 0x00069338b76c6f05, 0x00061d98eb6afe21,
            0x000609d0d23f02b1, 0x0000675985ef8519,
        ]),
        Vector([
            0x000f26533253bdfd, 0x000b983d73380911, 0x000a9c8c2c1aa319,
            0x000bfc14c51e781d, 0x000363c717278541, 0x0009e8d907b01db1,
            0x000b94eb600d7821, 0x00038b8e6f7c3381,
        ]),
        Vector([
            0x000ee113d9b8fb2d, 0x0000c15bfcb90465, 0x00042ad7c3ae8ad1,
            0x000df02096947915, 0x000868dccaced1dd, 0x000b32ed92ccef9d,
            0x000ae7b6f31cd191, 0,
        ]),
        Vector([
            0x0003ffffffffff8f, 0x0003ffffffffff5f, 0x0003fffffffffeab,
            0x0003fffffffffddf, 0x0003fffffffffd67, 0x0003fffffffffd1b,
            0x0003fffffffffcd3, 0x0003fffffffffc97,
        ]),
        Vector([
            0x0003fffffffffbcb, 0x0003fffffffffb9f, 0x0003fffffffffb53,
            0x0003fffffffffaaf, 0x0003fffffffffa33, 0x0003fffffffffa1f,
            0x0003fffffffff9af, 0x0003fffffffff8d7,
        ]),
        Vector([
            0x0003fffffffff8ab, 0x0003fffffffff80f, 0x0003fffffffff6d7,
            0x0003fffffffff5cb, 0x0003fffffffff53f, 0x0003fffffffff4af,
            0x0003fffffffff41f, 0x0003fffffffff37f,
        ]),
        Vector([
            0x0003fffffffff35b, 0x0003fffffffff293, 0x0003fffffffff1cf,
            0x0003fffffffff1c3, 0x0003fffffffff18b, 0x0003fffffffff14b,
            0x0003fffffffff08f, 0,
        ]),
        Vector([0x0003ffffffffffff; 8]),
        Vector([0x0003ffffffffffff; 8]),
        Vector([0x0003ffffffffffff; 8]),
        Vector([
            0x0003ffffffffffff, 0x0003ffffffffffff, 0x0003ffffffffffff,
            0x0003ffffffffffff, 0x0003ffffffffffff, 0x0003ffffffffffff,
            0x0003ffffffffffff, 0,
        ]),
        Vector([
            0x0000000000000071, 0x00000000000000a1, 0x0000000000000155,
            0x0000000000000221, 0x0000000000000299, 0x00000000000002e5,
            0x000000000000032d, 0x0000000000000369,
        ]),
        Vector([
            0x0000000000000435, 0x0000000000000461, 0x00000000000004ad,
            0x0000000000000551, 0x00000000000005cd, 0x00000000000005e1,
            0x0000000000000651, 0x0000000000000729,
        ]),
        Vector([
            0x0000000000000755, 0x00000000000007f1, 0x0000000000000929,
            0x0000000000000a35, 0x0000000000000ac1, 0x0000000000000b51,
            0x0000000000000be1, 0x0000000000000c81,
        ]),
        Vector([
            0x0000000000000ca5, 0x0000000000000d6d, 0x0000000000000e31,
            0x0000000000000e3d, 0x0000000000000e75, 0x0000000000000eb5,
            0x0000000000000f71, 0,
        ]),
        Vector([
            0x40071a40d0eeac22, 0x40077139d66b968d, 0x400539efeb0a347d,
            0x4005b2f15402c445, 0x40044140745aef57, 0x4007c3a1683100a7,
            0x4004547f8d3d15e4, 0x4007c97fa9e46d2d,
        ]),
        Vector([
            0x40075a4ed42ba490, 0x4007a399bfc7c1b3, 0x40058e3be7bd1c41,
            0x4007d4a17f122d38, 0x40072d1f280523b4, 0x4005d7ecd07a51eb,
            0x400548e479d6a77d, 0x40056ba50912f3f8,
        ]),
        Vector([
            0x4006cb0724930fde, 0x40053e6009fc7b36, 0x40046b0e07e9e5f7,
            0x4005d1a2978869a9, 0x4006c448e9009cd4, 0x4006c41b9165e543,
            0x4006ba26bdac6138, 0x4005a12ee3c5a737,
        ]),
        Vector([
            0x40042fa2656a1a34, 0x4007b4575c9a9cb6, 0x4006dba1d461a4ba,
            0x4006308cff62361a, 0x40073e9b92bf426d, 0x400513850ec1d097,
            0x4007d62555ec8f71, 0,
        ]),
        Vector([
            0x0003ffe7e01b260d, 0x0000ece9e6d7dab9, 0x0001dc6eda7132e4,
            0x00019146e91a29e3, 0x0003d5e52a59bfd2, 0x0003b4d9425232f5,
            0x0000b1e4e7a115d2, 0x0001790cbd314565,
        ]),
        Vector([
            0x00035a458ed81644, 0x0003700cd0b18f1b, 0x00023af5ae3a1304,
            0x0001f664236fac0d, 0x000059a0c812ff14, 0x0003d49a3e66ec75,
            0x0000e0e66764f9c2, 0x00024675ac3092b2,
        ]),
        Vector([
            0x000088c36f0e5b3a, 0x00036ad9c3100492, 0x0000bca66b7169ac,
            0x0000f339e3b7df89, 0x000187a1242c9242, 0x0000dcaee9f38d6b,
            0x0000c528b66dd302, 0x0001eb145870f54a,
        ]),
        Vector([
            0x0002d9f058703f62, 0x0000102b961a3542, 0x0002b7ed797d4078,
            0x00017450081cb675, 0x0000065a3625145e, 0x000188536c00f640,
            0x0003034232123a4a, 0,
        ]),
        Vector([
            0x000000023171e53a, 0x00018adb2b67c1df, 0x0001d4877cc33e5d,
            0x00031615a22f71c9, 0x00008f0e02efd3f1, 0x00028b4613090db6,
            0x0002a2e796bac21c, 0x0001c91c1875ea0d,
        ]),
        Vector([
            0x00004e567857b072, 0x0003ec99ab48bd30, 0x0002262158138cc0,
            0x0000b8e8d72ea258, 0x0002c6f2aefee913, 0x00019e23f9eee683,
            0x00006c07976a5dc0, 0x0002f583cde29ce9,
        ]),
        Vector([
            0x00001d25b98836c1, 0x000210b5026314ba, 0x0003caa9bf8302e7,
            0x0001ef581afe1430, 0x0001d1e437ed2cfc, 0x0000ceb668747323,
            0x0003b1d7f7663844, 0x00021af0860047f4,
        ]),
        Vector([
            0x000130d1b2770188, 0x0002e3cce5d88f4e, 0x0002f2f60beff849,
            0x000358cecbb6ad8f, 0x000315e697161210, 0x0002d5a3501e3645,
            0x0000e15ec08ddae7, 0,
        ]),
        Vector([
            0x00022492b76d3a7f, 0x0001a36de31028d0, 0x0002fb2cec937920,
            0x00037b70e237209f, 0x0000daca229bf8da, 0x0000744941c209d3,
            0x00019ffe6f40cc81, 0x0001e8af64f32a3d,
        ]),
        Vector([
            0x0000a35adfc7bdf5, 0x000399c766339127, 0x000143684a6cf64f,
            0x000294afc69725cd, 0x000396089a56bcf2, 0x00029c47bc3353a5,
            0x0000cc32073c7d55, 0x00015b146129bd14,
        ]),
        Vector([
            0x000091e021f54247, 0x000129c803b531a9, 0x0000195d90c50639,
            0x0002fb2175dfe1bd, 0x000188f08ddf8971, 0x0000f4f2c3175d23,
            0x000254fbbbd24ecf, 0x00033c9f8e60494e,
        ]),
        Vector([
            0x0002d81a1f4c0316, 0x00020b858f22d83c, 0x0001f23ff9f86bb6,
            0x0003b809761e0778, 0x0002340230bbe42e, 0x00019385141fbe5f,
            0x0002d7099867502c, 0,
        ]),
        Vector([
            0x00011f1a17a08d64, 0x00036ed01db57acf, 0x00025a650e1f9953,
            0x0000299d727d2977, 0x0001dd06a97a0f36, 0x0000b97c1f85603c,
            0x0001590dda57a420, 0x0003de6074a0067d,
        ]),
        Vector([
            0x0001f71c6547cf72, 0x0001258a4d3eaf02, 0x00004f523cd31857,
            0x00028ade8eddec08, 0x00011c5047b07d5c, 0x0003196ccb6cea59,
            0x00022c0962571c15, 0x0003f6433c09f412,
        ]),
        Vector([
            0x000201e95026398e, 0x000023cce7044dba, 0x0001f65a7d888ad3,
            0x00035f6eab43fe85, 0x00031699bcef8f8a, 0x0001e3eb7725f37b,
            0x0001ab714b939b03, 0x0002ddc030d08bea,
        ]),
        Vector([
            0x000135e6e20e7cf7, 0x0003136d773db56e, 0x0000b75699478b35,
            0x0000fa5bccf96add, 0x0003d9fdab6de831, 0x00037cf27997b6b1,
            0x0002dda161851619, 0,
        ]),
        Vector([
            0x0002a82d05d6b0ef, 0x000068db78c40a34, 0x0003a09a626d8f63,
            0x000176890666752f, 0x000029475f727411, 0x000334bbbaa75be6,
            0x0002d898b8c76347, 0x000276c63d26cb15,
        ]),
        Vector([
            0x00017924a25a8355, 0x000129b5cb2041dd, 0x00039f0d43e18836,
            0x00026f2f3e036e75, 0x0003400bf81fa53e, 0x0002c08b6c1c8b9c,
            0x0000a94d5654884c, 0x0002d782d78e999c,
        ]),
        Vector([
            0x000101d9c4057bfa, 0x00014aea83298978, 0x0003d668b19c2001,
            0x000159c8e3981f09, 0x0003b645502c9080, 0x00006f46a5eb1129,
            0x0003eb479815c17e, 0x000211d43b7753f4,
        ]),
        Vector([
            0x0000e80232c78e5f, 0x000360f7a137b15f, 0x0000835564ab3b39,
            0x0001e9589167e824, 0x0002177e6bdfb680, 0x0003940b350f29be,
            0x0002f76ab5998a83, 0,
        ]),
        Vector([
            0x000320d1e58a04d0, 0x0002a4d0730097e7, 0x0000c7425549a957,
            0x00016fd60ac37a9d, 0x00022d241973d944, 0x00014ef1cb9bf622,
            0x00024009647b2b5b, 0x00014ee04e8304eb,
        ]),
        Vector([
            0x000003e81c029944, 0x00017b5e3a01589c, 0x00032a34f9d3f9e6,
            0x00018d524cb02058, 0x0001d35a4f7b153e, 0x00013a0b781d4a33,
            0x000359f454e5f703, 0x000280dd1466cebb,
        ]),
        Vector([
            0x0002830dd64a764a, 0x0002168435904e52, 0x0001ae6c1cc68360,
            0x00004f4f4a1a11cf, 0x00025cfa01c513cd, 0x00018be7bd84069c,
            0x00020e7ccbc6ff64, 0x0002904ef7901b1d,
        ]),
        Vector([
            0x0001ed6edf7519f0, 0x00004db0ae37c4c2, 0x00020fa58b465bbf,
            0x000082840dd6da4e, 0x0003e1130cc67238, 0x0000ba0a495c4036,
            0x0001436f693da934, 0,
        ]),
        Vector([
            0x0003d0eb8a7b6db0, 0x000176b51fb00756, 0x0001a97fd0485efc,
            0x000035b0ad47af20, 0x0000771e22f9e218, 0x0000a778e5cdfb11,
            0x00017fa213303b34, 0x000025facf55b07a,
        ]),
        Vector([
            0x0000ec0018cf8876, 0x00018f8c0760ca4d, 0x0001a43eae7d3a5a,
            0x0000dec2f849f778, 0x00003d6bf062ca1c, 0x00001a40e82245fc,
            0x0001443112c06eb5, 0x000008530f30cc6d,
        ]),
        Vector([
            0x0000d4c14c50db9a, 0x00004439ef12f08a, 0x0000c695e0de199c,
            0x0003a4f01fff0935, 0x000199a9cdb19c1a, 0x00009df332c813e0,
            0x0003610f4ddab7e3, 0x000202c3ef2c975c,
        ]),
        Vector([
            0x000348aa9c17a313, 0x00024d405e33ef97, 0x00014ad725806719,
            0x00021f295dff4c44, 0x0001163b46f58ee9, 0x000181d75be84d8c,
            0x0003a549a6008b60, 0,
        ]),
        Vector([
            0x000056b0365940c6, 0x0003139424b78640, 0x00036582eed44244,
            0x00036cdd954b6601, 0x000251e4b80bca1c, 0x0002118b10cd51d0,
            0x00037635d5a9cc8c, 0x0002f7c86085d883,
        ]),
        Vector([
            0x00005a43bf3a92fb, 0x0003a588cc2eaf71, 0x00036ea68a2afc33,
            0x00020f592023d219, 0x0000435d9c4b5148, 0x0000950a66072d54,
            0x0003a00054bfa245, 0x0000995815454b60,
        ]),
        Vector([
            0x00006feadd2b1b26, 0x000334fc852ce739, 0x000278b71c6ca6ba,
            0x0001640bbbc6c3cc, 0x0003104ca3931b60, 0x0002e293d2c4ea0a,
            0x000069218296ad79, 0x000195ce9c517f82,
        ]),
        Vector([
            0x0001eef7d0921f80, 0x000014d349123cd5, 0x00027e67a5f1c84e,
            0x0000de2fb89f0714, 0x0001dd220f98b9b3, 0x000358a82ba3b93f,
            0x0002736dbcc33c09, 0,
        ]),
        Vector([
            0x0003a222086682f2, 0x0003427154fdeddb, 0x00010b7469ca249f,
            0x000072fc1f370fb1, 0x00012da09f020915, 0x00020d9ea19188ff,
            0x00008bfd10998173, 0x0000c9bd443fc19c,
        ]),
        Vector([
            0x0000a7fcb46fbe6c, 0x0003daf1d00acdaa, 0x0002790009a07479,
            0x000032d70dfe7ed4, 0x00026085b70fbb70, 0x0003bd5edbf5b850,
            0x0002edef0fe27a86, 0x000028ddc8a2432f,
        ]),
        Vector([
            0x00008b20e91a8cf9, 0x0003abf952d31529, 0x0002971f281eed15,
            0x00036c791f364541, 0x00017ae07c0302e4, 0x00002bc8aa2eb43f,
            0x0003f2c189f3cd63, 0x0002198d039d25e8,
        ]),
        Vector([
            0x0000972cb83fcf7e, 0x00005867f262c56a, 0x000028dc62d167e7,
            0x0002c4e7ac8730a7, 0x00030596cdb71c78, 0x0003a0abac11389e,
            0x00008d3d88200bf1, 0,
        ]),
        Vector([
            0x00030f4c971344da, 0x0000a1b6e0ce12b4, 0x00039901f48d8105,
            0x0000585f69309338, 0x000356ef70e48e80, 0x0000b7a8c01043e6,
            0x000300028131e781, 0x0003803b54c68a01,
        ]),
        Vector([
            0x00017aa9ef354559, 0x0001bcaa3f7e274c, 0x0000fe79d8f31827,
            0x0002a0996fce8697, 0x00031af159d2d8ea, 0x00021a022557245e,
            0x000157f4bed7aa83, 0x000221cac7070cbd,
        ]),
        Vector([
            0x0001dad0071aa4e6, 0x00022e4a36ee33e4, 0x0003a71ae9da60d7,
            0x0002cfad2d6e4096, 0x0003ac3fe01249b9, 0x00031ad36cf6cd5a,
            0x00039268e14e8e77, 0x000209ff642c4ed3,
        ]),
        Vector([
            0x000250438a7e03bb, 0x00020425fb074286, 0x000167e6107c2f97,
            0x00031a1c581b3409, 0x0002620c3cea86ba, 0x0003b6e05b0d43a0,
            0x0002af02ed6da873, 0,
        ]),
        Vector([
            0x0000901e405b1f5e, 0x00019be5e1400c04, 0x000386a80f61a16a,
            0x0003f03572aeabd3, 0x00029421f70d76f9, 0x00037b9d3bcca88f,
            0x0001392f05dae512, 0x0003a70ab1f95cb3,
        ]),
        Vector([
            0x0000864960d371cb, 0x0002c35ecaa37108, 0x000390009a0771ed,
            0x0002ab1952761182, 0x000180bbec84d2c1, 0x00031cd800b5dc8a,
            0x0002e09d0917e1f3, 0x0000f46c54ea53fd,
        ]),
        Vector([
            0x0002c0de0d86aeec, 0x0000cf43d50a0fb9, 0x00013f1161b40e21,
            0x00027aa66e60f7c5, 0x00039a44f52e2ff7, 0x00025148147804f3,
            0x0003f1eda2930afc, 0x0001469359d608bc,
        ]),
        Vector([
            0x000195a4abef59be, 0x0002550732acd627, 0x00015f3d84947185,
            0x000304d52f4c2c67, 0x0001cf6d8cd9fc75, 0x0000f3d345e0c1e5,
            0x0003f8c3af0313dd, 0,
        ]),
        Vector([
            0x0002c09e1f61ddd0, 0x0003bb38d1a7abf2, 0x00010fc94883f804,
            0x0002f0a7342d1e80, 0x0003929aeeb200ea, 0x00038409bc9a0753,
            0x0003000164382a36, 0x0003d5691c422b65,
        ]),
        Vector([
            0x000031641412142d, 0x0003f8769b208e77, 0x000063483c696810,
            0x000264320ea5c405, 0x00034bedfd23b113, 0x0002ba84d40414dc,
            0x0001dee3be3d0eea, 0x00001980abe5db67,
        ]),
        Vector([
            0x000216a1d710e3ff, 0x0000b2e500f2ccf4, 0x000395537f060fcf,
            0x00011e9bf2bbcc3d, 0x000289e95e5a7627, 0x00025a07a51cc912,
            0x0003bdbef0f054c4, 0x0001ea4160952068,
        ]),
        Vector([
            0x000307191fe391d4, 0x000213d678184009, 0x000121fe481d7977,
            0x000348f3236d77b5, 0x0003f5008b792573, 0x00032130c2c711f6,
            0x0002b54562fff130, 0,
        ]),
        Vector([
            0x00028cb9911f8450, 0x00003ab1d16c3403, 0x0003c01304e9fc1f,
            0x0001ce4a54d4abea, 0x0002f7e7f29da72f, 0x0002e3c4bd7acaf0,
            0x0003f848e478db9e, 0x00023d4c43d739f4,
        ]),
        Vector([
            0x0001bf3344123ce3, 0x00022712f553e1a6, 0x0000b2be277c2060,
            0x00021754ca05c9c1, 0x00039b292f32c1b6, 0x00022d9803b82e96,
            0x0000336cc7beacc4, 0x0001218b3c588f40,
        ]),
        Vector([
            0x00039afce2711969, 0x0000ddaa0fad7f65, 0x0002569c38491e4a,
            0x000094801f94eecb, 0x0001feffc7d69b5a, 0x0000e35daac20711,
            0x0003ef71ec70c3c7, 0x0003a99561a94b4e,
        ]),
        Vector([
            0x000198e8ffd98505, 0x0000b2e6e50b1692, 0x00038d35964a343e,
            0x0003489d358021e9, 0x0000e9801b7449ca, 0x00017e7d2460d6fa,
            0x0002e2cedc85efe1, 0,
        ]),
        Vector([
            0x0002719d125a153a, 0x0003efb57661a4aa, 0x0002902fbb4b82f5,
            0x000201efa5c4dc9b, 0x00034dd99e6f92b3, 0x00019f57a39a1273,
            0x0002af275290466a, 0x0002f9d97e19db6b,
        ]),
        Vector([
            0x00017924a25a8355, 0x00023ff7035cf07d, 0x0000eb17e095fbc5,
            0x0001d7c47bc998e6, 0x00004339e088d04e, 0x000115ecafef9a5d,
            0x00011fff01c103da, 0x0003dc4bdc24925a,
        ]),
        Vector([
            0x000048aed606bd04, 0x00027c571b9fa93a, 0x00001c211e3340ab,
            0x0003b6e48afed7a2, 0x0001799e6f9eceba, 0x000227a979d337a8,
            0x00032e20c1a31627, 0x0001326c2851c9a1,
        ]),
        Vector([
            0x000362aa62047a98, 0x0003af958f9c7f50, 0x00022960c167aec4,
            0x00010e753dfe0c38, 0x00000bb518f2970c, 0x0003e0a17ad9d28f,
            0x0000a2963f29e590, 0,
        ]),
        Vector([
            0x0002f4651957fd83, 0x0002530acb6e05a5, 0x0002f56792bb4d1e,
            0x00035ab42981cc58, 0x00009414a908fb71, 0x0001c8889d2c0cd7,
            0x00028ecc3343b028, 0x0003621f818dbb27,
        ]),
        Vector([
            0x0003e3baa83f421f, 0x00031b9ab6a3623c, 0x00011431b86d7fc8,
            0x00004c4294fdbe3e, 0x0002af2bf28763c3, 0x0003d07183f3af39,
            0x000114b63e89b3c2, 0x0002656055152d80,
        ]),
        Vector([
            0x0003fe15f3cddd67, 0x00016c7315d5459c, 0x000037501af6645f,
            0x00001f3add7edb0a, 0x00030b25e3dd7c88, 0x0000a762aad3eeda,
            0x0000120306f1cde0, 0x0002edceaf32fbc5,
        ]),
        Vector([
            0x0003d3138559b37e, 0x0002bf05ca33486e, 0x0000bd0f44151151,
            0x000057f38713e5f1, 0x00033a31e0e76e23, 0x000117a0c3156f10,
            0x0002d496f1e2c62d, 0,
        ]),
        Vector([
            0x000069068203a4be, 0x0001f82b2483632c, 0x000331d09552693b,
            0x0003d60213e4ea21, 0x000247af36a8b1e0, 0x0001181d154fe85f,
            0x0003a1e4f2ff5bab, 0x0003d759e7770a4f,
        ]),
        Vector([
            0x0001ca2e94a88d2c, 0x00000283219fcf0c, 0x00026d0b68066a85,
            0x0003d9deb5811b68, 0x00007ad7e0c59438, 0x0000d7ab8a116ef3,
            0x0002601a27250c56, 0x00016e556c9bbaf3,
        ]),
        Vector([
            0x00011c51c30fb93f, 0x0002c68c2de2b869, 0x0000340e47f05271,
            0x0001265254d856e0, 0x00029708d905450f, 0x0002cdf8cd9c4e15,
            0x000160311961e98f, 0x0003ba47bec20b4a,
        ]),
        Vector([
            0x0000e06faf13e73f, 0x00034cfd1f7594a5, 0x000174d9635bec6d,
            0x0003b85db8ed0b07, 0x00030b92ae748a2f, 0x0000160ac1f19482,
            0x000373ac72a4b98b, 0,
        ]),
        Vector([
            0x0003ccccbec38d09, 0x0003310f345a7f5f, 0x00007ccfed1a1117,
            0x0001c017c1312fec, 0x00003e329d1a5c26, 0x0000588a6fa26363,
            0x0003a5d0be34b7b7, 0x000377337d276afe,
        ]),
        Vector([
            0x0003060f8c664b07, 0x00011d996a8cebee, 0x00019fcf3b1e6141,
            0x00036d876ef1f23e, 0x0002c219cf044280, 0x00017802dc743283,
            0x0002cb735187ec4b, 0x00002f1c33b6062f,
        ]),
        Vector([
            0x0003aa7aa4979208, 0x00026dcb7f1e2f2b, 0x000192b9ddc86054,
            0x0003e0dbca5c72aa, 0x0000c86afa4ba398, 0x000167d14421702f,
            0x00015590fbba721f, 0x00011060f37ab778,
        ]),
        Vector([
            0x0002669ccdd39e04, 0x000211b831d4c53b, 0x000290250d05629e,
            0x0000e253853dcae4, 0x0001a7a61defe29e, 0x000216830c871275,
            0x000316a6c36daf15, 0,
        ]),
        Vector([
            0x0002dd42c1673421, 0x0000dc982074ca22, 0x0001a149530e5589,
            0x000043fa5b36c2b3, 0x000085ca4fe6163c, 0x00035b605eab7938,
            0x00010a22dd7c835e, 0x000114cf6d364dc1,
        ]),
        Vector([
            0x00019d5e00a33c68, 0x0002ea46abb2ba71, 0x0002e22a0ae0ff2d,
            0x00005a983b41943b, 0x000073458d85e1d9, 0x00037dcebb34d181,
            0x0000226bbe97d53a, 0x00004c8203b19235,
        ]),
        Vector([
            0x0002c906eec352b0, 0x0000bfc05fc2eff3, 0x000038423c668156,
            0x00004934fa312e92, 0x000187310ebd1671, 0x000338536f3c0d42,
            0x000160ef87ddc7f4, 0x00006546e4e7ee8c,
        ]),
        Vector([
            0x00015bcb66f12dbb, 0x0000498e0808f9ca, 0x0003e2e7b0ac1a09,
            0x000387e7da8d8c2f, 0x0002eee2652f4b97, 0x0002c304e8853a48,
            0x0000cb3bcef45ef4, 0,
        ]),
        Vector([
            0x000312d7f896cc3e, 0x0002d34778c0a029, 0x0003781b5bbe0285,
            0x0001dca9b1e23813, 0x00036cb460eaf012, 0x00023a6d18c6892a,
            0x0003d1a2c854e715, 0x00019db18f49b1cb,
        ]),
        Vector([
            0x000328618b737e49, 0x0000e5c2725be5f8, 0x0003d213c1d69c5c,
            0x00024e021efe5590, 0x0001ce77cd13f1e2, 0x0001257588bb2b1c,
            0x00002d317431b3da, 0x00031ac71ae4874f,
        ]),
        Vector([
            0x0001c2f6762db8d6, 0x0003ac5b7657bcca, 0x0000fb4c93a53b0b,
            0x00034d0c32c72dc2, 0x00039609b90aba4a, 0x00014c2b4b7c9ee6,
            0x0001160a090e4dc1, 0x00000b1a01d4d859,
        ]),
        Vector([
            0x000332b9c9fc6195, 0x00001710e71ce94a, 0x0001eedd18d592df,
            0x0002b3e858b4c231, 0x00015090b9a845f1, 0x00032e6fbb8266dc,
            0x0001bb42c30a3c63, 0,
        ]),
        Vector([
            0x000337cb869d7e57, 0x000052b5d1f0d051, 0x0000fd547517ba59,
            0x0001f9ef135ea9c8, 0x00031672f4143eb5, 0x00032245a23a892e,
            0x0002c76e2233345c, 0x00003603256ff889,
        ]),
        Vector([
            0x000208ebe0c6f171, 0x0000c4ff8ad70e2f, 0x0002c52e8c82f052,
            0x000324671d1664a6, 0x0003486c2e0d24dd, 0x0000c2334a9f9d95,
            0x0002636473c53d71, 0x0000dfc1f17b0526,
        ]),
        Vector([
            0x00004ce13f703d4c, 0x0000256124bcd75d, 0x0002d8c7ef24822e,
            0x0003a40aefea3004, 0x0003eb014e037ba1, 0x000046554448c87c,
            0x0003728f1ac36d27, 0x0001a5e651925ddb,
        ]),
        Vector([
            0x00023f20a1d82441, 0x0002e7c11a9bdc7e, 0x000001ae7e1395cf,
            0x000162102a713b3c, 0x000142f1aa04beb9, 0x0001e9595565825c,
            0x0003eb2a8a76e320, 0,
        ]),
        Vector([
            0x0001069aa589165b, 0x000087010d636f5c, 0x000203f3aed6f987,
            0x00021c78bcbec06d, 0x00001f4f82b8f032, 0x000155f167ee4e38,
            0x00039f01fa9ecb8e, 0x00024466416c4698,
        ]),
        Vector([
            0x00003bbdae9a0320, 0x0001529040005037, 0x00034b7e596fd113,
            0x000116c98052f28e, 0x0003ce990c7d74ce, 0x00003413b51e102c,
            0x00028fcaecd15beb, 0x00009794602a824b,
        ]),
        Vector([
            0x000078660fc82795, 0x0001edc3f305c533, 0x00029ab62619deac,
            0x00032546c01d0046, 0x00036c8361663011, 0x0001d646fd30166b,
            0x0000c60138bfde63, 0x00039c736c2958dd,
        ]),
        Vector([
            0x00039cefc53f6949, 0x0001f77f9f82b296, 0x00019c7820f1bff1,
            0x0002365fd891c0d6, 0x0001bffb12569621, 0x000161f05c032728,
            0x00016a8ac5fff291, 0,
        ]),
        Vector([
            0x0000878d1c68921e, 0x0002e0924aef5af6, 0x00030b0a546449ef,
            0x00019738dc70ccf7, 0x00027b8b097a158a, 0x00020a7ea3ac419e,
            0x0002f429cba40f28, 0x0002185186fc5b28,
        ]),
        Vector([
            0x000175b8c7b826db, 0x0003d313d767b784, 0x00004a83efc85aff,
            0x000345e08b3ea151, 0x000384e53fb8cb23, 0x000153119891b147,
            0x0000954ae3f7047d, 0x000140f0c9d1392d,
        ]),
        Vector([
            0x00025f343b7d4422, 0x000336e5bf8f1341, 0x0003c61ef13354f4,
            0x0003836f2971ea37, 0x00029e9f425f5521, 0x0000dbf0ec50bf28,
            0x0003638900cdb8a8, 0x00028ca6b8ad88bf,
        ]),
        Vector([
            0x0002fc0c174995ab, 0x0002a264f004fcde, 0x00020d5592acece4,
            0x00001690cc1a462b, 0x0003c3a274914a86, 0x0002f3dc8c03912e,
            0x0000cf7366b12f35, 0,
        ]),
        Vector([
            0x0001589a0eaa3c7c, 0x0003efde3c309b0f, 0x0001e0ccb716bf3b,
            0x0000db625de09bce, 0x00024ae90da9fd87, 0x0001b72e7da0c4c6,
            0x00034530180e005d, 0x0003169319217c31,
        ]),
        Vector([
            0x0002eae550683bff, 0x0002153cbf76e6d1, 0x00023dd6b99cae35,
            0x00027f5264427814, 0x000145fa7ec388b1, 0x0000391965adf25f,
            0x00013adc2a5a2a76, 0x00000aee008714e3,
        ]),
        Vector([
            0x0000f302576a8dbc, 0x0000428a7ac58dd8, 0x0002f550bd8f3687,
            0x0000b2f3cd38c7b9, 0x00012fbeed6a67f5, 0x00029263627685c9,
            0x000015c4410ab067, 0x0000360719fac78f,
        ]),
        Vector([
            0x0003f9eef6754c2d, 0x0002ef50e0c9ad24, 0x00014ba0212984ec,
            0x0003978e9f92f658, 0x0002a12173508be2, 0x0001b1ebaf80e7ba,
            0x00028fecd9d379c6, 0,
        ]),
        Vector([
            0x00006e3c6639cf31, 0x000366bb7be0b3e5, 0x0003ef9f0817a178,
            0x000004aa8ea37c6b, 0x00031974ab45cc4a, 0x0001e60023d394bd,
            0x00038dfb61bb4f88, 0x0000f9016b15bf7b,
        ]),
        Vector([
            0x00015dbb4b4b8c97, 0x0000e1c818c8fe9e, 0x00012a01060d4dad,
            0x00025d3fb0ae5687, 0x00002471b7d5cb4d, 0x0001997560c74d89,
            0x00034a4bea145590, 0x000185c9d58ad25d,
        ]),
        Vector([
            0x0003d7b1ad083b9b, 0x0000de39afa781dc, 0x000337fc8e2b6665,
            0x000398d35c34f990, 0x00018c4da0578c9f, 0x00011a2a97e9a70d,
            0x0000af5aa094cbcb, 0x0001e63fe9d10407,
        ]),
        Vector([
            0x00029f8b6e81c5c9, 0x00008adcd0c8206e, 0x000167202d389f47,
            0x00021f68d4c3fcb6, 0x0002efcbe9cbf0b2, 0x0000709b2f657319,
            0x0002cb07fa6822c3, 0,
        ]),
        Vector([
            0x00016cf6c78200df, 0x000271c5d97f9656, 0x00002bfa7a905b58,
            0x000068770aab82c2, 0x0000686bd085b925, 0x000006b09a9b1177,
            0x0001982860b30402, 0x00007fc23267d51e,
        ]),
        Vector([
            0x000232c40e8e5390, 0x0003bb0623ffbcf3, 0x0003e8408066c17d,
            0x00034252850f4e86, 0x000088aec8974012, 0x00015b31cdfccf8a,
            0x000171a0c395ffbe, 0x00012df092bceb40,
        ]),
        Vector([
            0x0001bbda88bd259b, 0x000330bc2af5e79e, 0x0003c7f09ed5c499,
            0x00022eb650753ef7, 0x00005100c04f9a23, 0x0003dcdb3597e9c3,
            0x0000e125d6ce8d70, 0x0002a0301bbaab3d,
        ]),
        Vector([
            0x0000c45cd6c722f8, 0x000286b6d5c0d02f, 0x0002f41df97d03a6,
            0x00039793ecef8914, 0x000250ef1334bf6e, 0x0003aaba64ba96d5,
            0x00005042f009102d, 0,
        ]),
        Vector([
            0x00013e4db23c7c34, 0x000008df882a99ee, 0x00026f60e7ad66f1,
            0x00026cbafede72e9, 0x00018a15f6e4cb43, 0x000197d15f83317a,
            0x0003327e89d835fd, 0x0001b81b57e20902,
        ]),
        Vector([
            0x0003d5a1f86b93ab, 0x0000f1b5e2e0c492, 0x0001c7833595871e,
            0x000320a5f33609b2, 0x0003755a6e6c4819, 0x0000957443434484,
            0x000301fb1ff948b7, 0x0000e30bf0c2d94e,
        ]),
        Vector([
            0x0002e9495d1ddf2d, 0x0001e166c364ae5e, 0x0003d0102fc22d70,
            0x000232abd7bb924e, 0x0001a8ef51634377, 0x0000c8bdcf74dd18,
            0x0000546e308d750a, 0x0001d2fa15045369,
        ]),
        Vector([
            0x000030884c553490, 0x00005503c4e4c187, 0x000356e6072ed3ea,
            0x00018d86e18195d8, 0x0003dc3920029462, 0x0000bdb7271d144f,
            0x0003b95ff88ad904, 0,
        ]),
        Vector([
            0x00020413c6e17325, 0x000292e7203dd3f1, 0x0003b7ed4ffb55d7,
            0x0002b33cf4fa6d23, 0x00039f18ab2f17e4, 0x00037ca95b7c01c1,
            0x0001f340ea91cae6, 0x0002de24336189d0,
        ]),
        Vector([
            0x0000766e2063507e, 0x0000d3637ca1793d, 0x0003d991802002ac,
            0x00031164e952c852, 0x0003f6ce8f5ff790, 0x0002f5a5dc6ea33c,
            0x0003efaecbb3ed3e, 0x00026641a3ae6516,
        ]),
        Vector([
            0x00020348b94fc6a2, 0x00026f09b6cf81ab, 0x00032ce3327d3dd1,
            0x000349e03ffe1cef, 0x000228806027c785, 0x00036655c8af44bd,
            0x0000c33e61953cf6, 0x00021f13442efdd0,
        ]),
        Vector([
            0x00004d2a0dfe8d05, 0x0001ca2847913a4e, 0x000127e9b72b467c,
            0x00013a184fa82701, 0x0000fb42527dbd64, 0x0002aace9d184a2e,
            0x00014656b5b00fc7, 0,
        ]),
        Vector([
            0x000111fecfc84d6b, 0x0003ad18bb96be89, 0x0000960994efc367,
            0x0001ce955aab645d, 0x00003d06f30aa2d8, 0x0000b8f12f5eb2bc,
            0x00007805891e9817, 0x000002b3559de94e,
        ]),
        Vector([
            0x0003a5e002a2d5f0, 0x00032a27479e41ab, 0x0001537658772805,
            0x00007c14f880e624, 0x0002ea7c841b64a5, 0x000295476b13735d,
            0x00038abccdbb2aa7, 0x0003cdb1606ba086,
        ]),
        Vector([
            0x0000af257628d0e1, 0x000122cf8c668358, 0x0003201c31ee2863,
            0x00013f439bb0b644, 0x000210f8ba6bf661, 0x0002e11a5f862e4b,
            0x0002bece6b005e37, 0x00025cfcfc375174,
        ]),
        Vector([
            0x000355ae25b57004, 0x0001a081b56cc0a4, 0x0001b02c91a964cf,
            0x00004d75bf8ae377, 0x0003b7dbab29edf7, 0x00031983f67d980c,
            0x00016ef057be866c, 0,
        ]),
        Vector([
            0x00031db6d4892bf9, 0x000376eca21e7f42, 0x0003eab101a3530f,
            0x000134f35db502cc, 0x00019b2ccbf30a0f, 0x000355d9c040fb7d,
            0x0000efffbd3576e2, 0x0003c16973b2e4fa,
        ]),
        Vector([
            0x0002f870be78356b, 0x0000ec0508d80afa, 0x0003f9cb7c3964ca,
            0x0000757fc1ec9eaa, 0x000238047d0bdc82, 0x000303ccf20ea66c,
            0x000228eb78145ff1, 0x0002756e9d9e7409,
        ]),
        Vector([
            0x0003a13d06fe2fcd, 0x000056a1132d84da, 0x000174c3ae2159cd,
            0x00019f4e130a7215, 0x0003587fc0249e8b, 0x0000b40f4a399d8d,
            0x0000ac8283cf4223, 0x00036bbd5641ea28,
        ]),
        Vector([
            0x000374a5c1c2fc26, 0x0001a72a0d001892, 0x00030bbeb46095e4,
            0x00010e2c0d9f9403, 0x0002d5dc0ac094e8, 0x00005b33d2237c11,
            0x00030500d183818b, 0,
        ]),
        Vector([
            0x0000f4c5966bd19e, 0x00015609afb4feba, 0x0003e2a192af0c90,
            0x00003726f51de07a, 0x0001756c48370b41, 0x000392d30ec14d46,
            0x0003dfa6b387c568, 0x000347dcd27496b3,
        ]),
        Vector([
            0x000155d9cd0689dc, 0x0001626b4fffcc1e, 0x0002138ccc519130,
            0x0001408110465f39, 0x0003ad6cece77655, 0x000255a10e3c85ce,
            0x00013fcd97f1ff76, 0x00015fb0f3ee46d6,
        ]),
        Vector([
            0x00012c00d4ae9fcc, 0x0003678dd8d59dbc, 0x00021c0f2dcdec4a,
            0x00039d6f9f46ef54, 0x0002fe24e4b45eb4, 0x000286dc62eda484,
            0x0001cae114d0e5d3, 0x0001d788f1c1b431,
        ]),
        Vector([
            0x0002a5657462214f, 0x0000a968839a7df1, 0x00005001700db803,
            0x000227f21b9fdf71, 0x0000ed09a9085470, 0x0002aae992ea8983,
            0x000033a807a9e01c, 0,
        ]),
        Vector([
            0x000155b06ce1543e, 0x000028acb4ddac30, 0x0003d0b3fef2041f,
            0x0000d69be4faf885, 0x0001e368e08b8221, 0x00026f2f52f1a63d,
            0x00028469b0ed7ab4, 0x0003d33e1bc5f683,
        ]),
        Vector([
            0x0001db1cee00650b, 0x000113d1e49218f2, 0x0002011241e169bc,
            0x0001aae64d453299, 0x00036a7969fe267f, 0x0003e5f62570f1d9,
            0x0001b1c58cf2bf9a, 0x00009365ade807d1,
        ]),
        Vector([
            0x00016c5959093f1f, 0x0001103f5ed87405, 0x00014bc390d04714,
            0x0002e5d80f3b8a42, 0x00013878e68e85c6, 0x0000645ee7ba6e8c,
            0x0003a0ee28a1e4e5, 0x00014273c30ddb97,
        ]),
        Vector([
            0x0000b35b2a91a842, 0x00007cf3b66d6cfe, 0x000095f371750922,
            0x00038c56100f731d, 0x00038705fe352deb, 0x0000dff3953a2fe2,
            0x0000bb91e48034de, 0,
        ]),
        Vector([
            0x0000fdcfdcfdcfdd, 0x000f9aeb1fdcd759, 0x0000dc02b75798c9,
            0x000294309cd09045, 0x000ef8db8935c199, 0x0008ffaa54ffaa55,
            0x00046dc242ba771d, 0x000fe878b6170459,
        ]),
        Vector([
            0x000039920cbdb315, 0x00038f21e7e10d6d, 0x0000ffc99cffc99d,
            0x000c506653b054c9, 0x000e72e1fe490b7d, 0x0001be648dc3aaf1,
            0x00052d6873d6f335, 0x000622dd8bdf9af9,
        ]),
        Vector([
            0x000380d8c926f425, 0x000ad59f3c291b99, 0x000d870c1863f601,
            0x0000329295a05e4d, 0x0009b8d055102129, 0x000f0af484dd34d9,
            0x000e0517924623a5, 0x00012386dff85ebd,
        ]),
        Vector([
            0x000734e3db7b82c1, 0x000c5f067c51e889, 0x0002e0023ffb8009,
            0x0008c156b96915a1, 0x000dd6c2b05465a9, 0x00077ab4b6a98a6d,
            0x0006fcd9a57548d1, 0,
        ]),
        Vector([
            0x0003ffffffffff8b, 0x0003ffffffffff17, 0x0003fffffffffe87,
            0x0003fffffffffd73, 0x0003fffffffffd57, 0x0003fffffffffd03,
            0x0003fffffffffccb, 0x0003fffffffffc17,
        ]),
        Vector([
            0x0003fffffffffbc3, 0x0003fffffffffb9b, 0x0003fffffffffb4b,
            0x0003fffffffffa87, 0x0003fffffffffa2b, 0x0003fffffffff9ef,
            0x0003fffffffff8e3, 0x0003fffffffff8b7,
        ]),
        Vector([
            0x0003fffffffff853, 0x0003fffffffff757, 0x0003fffffffff5ff,
            0x0003fffffffff57b, 0x0003fffffffff4e7, 0x0003fffffffff497,
            0x0003fffffffff3d3, 0x0003fffffffff36b,
        ]),
        Vector([
            0x0003fffffffff2bf, 0x0003fffffffff247, 0x0003fffffffff1c7,
            0x0003fffffffff19f, 0x0003fffffffff167, 0x0003fffffffff09b,
            0x0003ffffffffefcf, 0,
        ]),
        Vector([
            0x0000000000000075, 0x00000000000000e9, 0x0000000000000179,
            0x000000000000028d, 0x00000000000002a9, 0x00000000000002fd,
            0x0000000000000335, 0x00000000000003e9,
        ]),
        Vector([
            0x000000000000043d, 0x0000000000000465, 0x00000000000004b5,
            0x0000000000000579, 0x00000000000005d5, 0x0000000000000611,
            0x000000000000071d, 0x0000000000000749,
        ]),
        Vector([
            0x00000000000007ad, 0x00000000000008a9, 0x0000000000000a01,
            0x0000000000000a85, 0x0000000000000b19, 0x0000000000000b69,
            0x0000000000000c2d, 0x0000000000000c95,
        ]),
        Vector([
            0x0000000000000d41, 0x0000000000000db9, 0x0000000000000e39,
            0x0000000000000e61, 0x0000000000000e99, 0x0000000000000f65,
            0x0000000000001031, 0,
        ]),
        Vector([
            0x0003358e21a32c71, 0x00016d8dcb5425f0, 0x0000e802eef43018,
            0x00006dd2dc9de0e8, 0x00034fe4ff5ab769, 0x0003740a3a2d91fb,
            0x00033959c503bd11, 0x00017b2b4c8ac64d,
        ]),
        Vector([
            0x0001f5f092f6e173, 0x000272edc379d58d, 0x0001efbb85dcad6d,
            0x0000e9cb0e871863, 0x000064a87769d6ab, 0x0003c8b6fb420340,
            0x0002ce6f3facf0b1, 0x00004bb8e5106aff,
        ]),
        Vector([
            0x000357041636b597, 0x0000a1a829622510, 0x000183f077fa1f61,
            0x00033f4a116e45d1, 0x0003e6ad11adbd62, 0x0003d026e0e72ba4,
            0x00018ae811663a24, 0x0001edeabe06569b,
        ]),
        Vector([
            0x0000357cdc61e04f, 0x0003edbb623d80d4, 0x0001743013ed9157,
            0x0001e7e82fc1612a, 0x00007eacfac63e9e, 0x0001627493dd6e35,
            0x0000519f807808dc, 0,
        ]),
        Vector([0x003e000000000000; 8]),
        Vector([
            0x00033959cf65f27b, 0x0001282ed14297dd, 0x00019420e2d51ba7,
            0x0001d0ea73beefed, 0x0002f857ee79a91d, 0x0003a3a6e7519895,
            0x000013d37a79b687, 0x00020dba590996a2,
        ]),
        Vector([
            0x0001e5069ee1e37e, 0x000049968cd0a4c4, 0x00027b518773f8a4,
            0x000375b5114c8c72, 0x0001bf5ef9f243ce, 0x0002de9a8570d21d,
            0x00017b54e8e3b44f, 0x000159702e78a233,
        ]),
        Vector([
            0x000047728a0a8579, 0x0000c5d82e7bee28, 0x00028f898944d5ae,
            0x0002c6ba64c1b13c, 0x000242ada637150c, 0x0001edab60c11a1f,
            0x0002d1e417f84c96, 0x0001c41ed13a6dd0,
        ]),
        Vector([
            0x00003f382f3b48dc, 0x00024db84b766039, 0x0000ea4a54839a4a,
            0x0000df73d8d5b428, 0x00002e2d9d5c6b41, 0x0002583706efa55a,
            0x0002ea8b580d2743, 0,
        ]),
        Vector([
            0x00037e169b385563, 0x0003988e636fce21, 0x0000dfbbcab7c544,
            0x0002e4b140665eac, 0x00021f0bb76a65a7, 0x0000899fd5c00a87,
            0x0003e8356d078831, 0x0002ec957a064181,
        ]),
        Vector([
            0x00006c54ad8e3868, 0x0003a392e68e5184, 0x00027f670ce51642,
            0x000291407b725ad0, 0x00025f275adb74d1, 0x0002eb48e588e188,
            0x0000c97fb81f6474, 0x00023e2853478dff,
        ]),
        Vector([
            0x0002d842bb52c46b, 0x00017d0ccd61e572, 0x0003314e6cc46c3d,
            0x00032a6c4798a008, 0x0000aedfe4d35a7a, 0x000285acdf1189e2,
            0x00038670ef0ff780, 0x00038e435796065c,
        ]),
        Vector([
            0x0001fb0406d93cc4, 0x0000d9557cc06c0a, 0x0003df55c4e9af6d,
            0x0000884b4a68f02e, 0x0003a493bd0b074e, 0x000371dc9eab9fe7,
            0x0001228307794178, 0,
        ]),
        Vector([
            0x0000dc38d230e113, 0x0003dd84cbcfeef5, 0x000160cc9fd8aedf,
            0x0003166dc0be1ec0, 0x00012e91931f99c7, 0x0002552b05bd3d5f,
            0x0003e059dc31f349, 0x0001945dc6bdc1bf,
        ]),
        Vector([
            0x000007bc67eec53f, 0x0001c33bb8574b58, 0x0002e0b3d6f6d6cd,
            0x00028d885b8f9454, 0x000306c8a848614d, 0x0002ddbf23849203,
            0x000245a5ac78e9ca, 0x0003b204edcd3760,
        ]),
        Vector([
            0x0002c40fcb4223b2, 0x00035b66f580a808, 0x00028c5429cc8f25,
            0x000145e28992e78f, 0x000326144044fc5a, 0x0000f3b6bfedfd03,
            0x000286ca10bdd10f, 0x000271fb5a9a1086,
        ]),
        Vector([
            0x000300d9fb051a89, 0x000325d1fb17c0e2, 0x0003a405e80a0a62,
            0x0002ced91aed5fca, 0x0001b8a53a9ac8e6, 0x0002d37d6baf9b01,
            0x000398bbd9629cb6, 0,
        ]),
        Vector([
            0x0001e3faf9f37af4, 0x00037948d23a9009, 0x0002c3999ec974b2,
            0x000222e39d998696, 0x0003a25a35098090, 0x00022b59ae141c81,
            0x0001563e54c4a600, 0x00037e4d28a7f165,
        ]),
        Vector([
            0x0002b46f98091ce5, 0x00007adc232670f0, 0x000292f0eb082151,
            0x0000b91fc62b68eb, 0x0001696d64d0cf25, 0x00010ce61916c430,
            0x00002a215522972a, 0x0000027f8f141ba1,
        ]),
        Vector([
            0x000219c47cde97ff, 0x0003f8b7a63259ae, 0x0002e89507aa87f9,
            0x00030357f23450c0, 0x0001948ced68c02d, 0x0003d9c69f90c00c,
            0x00039d16dc998452, 0x000057794b350f26,
        ]),
        Vector([
            0x0002180604b81ad1, 0x0000b66e2ae925b7, 0x0000aeb7ea128440,
            0x000382b0fc41c570, 0x0002a886441eb1bf, 0x0003e66bf0706ea0,
            0x000064bb6bf04dff, 0,
        ]),
        Vector([
            0x0003aadd1d2ff4df, 0x0003b2a96079d135, 0x0000a9df74502a70,
            0x0003b71e11e7f420, 0x0002b9c3a7c7206c, 0x000226d1cd7c169a,
            0x00028030917e3b46, 0x000069f2416a37a3,
        ]),
        Vector([
            0x00007f73d429f22e, 0x0002536e4a527227, 0x00029ea2c0c5cabc,
            0x00024849d5cfc672, 0x00035adc7ced4df6, 0x000307ca0165f372,
            0x0000c0eacc6baf70, 0x0003c81b901c4406,
        ]),
        Vector([
            0x00018adf94c169aa, 0x0002d571fdbeeb9e, 0x000397324ef94f5c,
            0x00016833c3cae1c3, 0x00004a4e92d78b2b, 0x00004d85e293ba6b,
            0x000166b006bfb8c2, 0x0002ad3e3f55b131,
        ]),
        Vector([
            0x00032c3869cd3987, 0x0001a025559502b4, 0x00000400f6ea85df,
            0x0002af8ce92d1c4e, 0x0000ae693b142c71, 0x00003707a0233d60,
            0x000168552048228c, 0,
        ]),
        Vector([
            0x000377029712383d, 0x0003065165b52ad0, 0x000196b599a5b76a,
            0x0003062534f5c9ba, 0x00018e5cbeaf37a9, 0x00029ef37e49c1b5,
            0x0000e085901b27c4, 0x00019fe790bcd3ee,
        ]),
        Vector([
            0x00022b9cdc0dd926, 0x0002a665cc09daff, 0x0001cbb42d5e090c,
            0x0003c22792036375, 0x0000adfebeb3ac92, 0x0002bf552c744b81,
            0x0000f0c841ed4992, 0x0003a131dd9a2d6a,
        ]),
        Vector([
            0x00012418fcffe963, 0x0000728676bb6fc8, 0x0000f76067e96cd2,
            0x0002614d63f700fa, 0x00028e591ad96a8a, 0x0002fe722f39f075,
            0x0003ac9d53eed060, 0x0003bc0b6da81563,
        ]),
        Vector([
            0x0001023a548ae7f2, 0x000335a8ceb10d5b, 0x0000c4eca42c4b23,
            0x000221787cc6f7eb, 0x0001ad1f82df5fe6, 0x0003b57fa5a5334b,
            0x0001f24f048b8dc4, 0,
        ]),
        Vector([
            0x0000f7a56385a341, 0x000363b89cb74aaa, 0x000232570d9c8bb8,
            0x0002ec42ce5d7656, 0x00014247d4891c7f, 0x00039d1d5a1d0f81,
            0x0001432160a2f1c5, 0x0003b3e3fac69093,
        ]),
        Vector([
            0x00011ad8d3cf1b68, 0x0002304d2c981f3f, 0x0003b95c8ff5f9bc,
            0x000275900f3337e8, 0x0003a6078793825f, 0x000041787017df77,
            0x0002a6cd07e84490, 0x0002a2c959edf105,
        ]),
        Vector([
            0x0001cc6990bc3158, 0x000243bf5ceac5d7, 0x000322791cab3060,
            0x00034ba830e93852, 0x000080139de12d34, 0x00015180deca5e4b,
            0x00002b0d8582953a, 0x000166af083bcdbc,
        ]),
        Vector([
            0x00006cc45156bb00, 0x000022708b9c882d, 0x00024f8d5f1cb467,
            0x0003e0c437806c8a, 0x0002fae36e7e5961, 0x0000d17bd68206a7,
            0x00008d721a6ef864, 0,
        ]),
        Vector([
            0x000025cbb41c5e9a, 0x000156381726d6fe, 0x00037e4c53310d0e,
            0x0003ea435aac78b8, 0x0000213a142e0dbc, 0x0000bbf6f7f70d96,
            0x000385504824a12c, 0x000161149de0aad7,
        ]),
        Vector([
            0x0003a5916c6ec45b, 0x0000873f1083ab51, 0x00025343fb80e6d4,
            0x00004fa7e93326d3, 0x0000e0fc046a7dbc, 0x0000829367df989c,
            0x000360fa61d57b69, 0x00027788a0272811,
        ]),
        Vector([
            0x00027d4fa5b0644f, 0x000209bd06f82624, 0x0001969fcf7dd683,
            0x0001c408ae4fe65b, 0x0002d876a44f8b28, 0x00034a678dadb57d,
            0x0000c216eeb5a61b, 0x0000cfc051db33c2,
        ]),
        Vector([
            0x00028a04f3ad3ddf, 0x0000e65d85d0f3b7, 0x0002a7e511d2ddb6,
            0x00021d7ca8727c62, 0x00015ac923bd6e25, 0x00034ed0321f2002,
            0x0002253f2264c236, 0,
        ]),
        Vector([
            0x00009b19a74e60cd, 0x00026bcd0239c79e, 0x00029417218e493d,
            0x000206fa52b84d44, 0x00024bd18974c041, 0x00026bfaeb483dff,
            0x000336ae287d40d3, 0x00027ceeb8d41d44,
        ]),
        Vector([
            0x0000a4e5861c6d23, 0x00023d2dc8f3c091, 0x0003ee4907de62b3,
            0x00026072e6164f3a, 0x0001fa0242562b22, 0x000296825026ddc4,
            0x00026749df8f8214, 0x000172d42e600da4,
        ]),
        Vector([
            0x0001108cc0faeee7, 0x000083fb228a254e, 0x00031b1144cf1032,
            0x0003778e4c204311, 0x00014c8539a15af1, 0x000312c833ce679c,
            0x00026c8b6b8de645, 0x00039a35a03f5e68,
        ]),
        Vector([
            0x0003cecf13f10820, 0x0002a3b16c42f798, 0x00038ad57d0f96f7,
            0x00021a5873a01913, 0x000197baf87855b6, 0x0003f7b211154935,
            0x000080c23adbbb06, 0,
        ]),
        Vector([
            0x0000927e209250f0, 0x0003e7472ebace07, 0x000198096561753c,
            0x0000df05490dc840, 0x00005699ba26173b, 0x000069ef37e49bed,
            0x0000c9c41136e575, 0x0002292f0b1cc74f,
        ]),
        Vector([
            0x0001e48469a5ebb5, 0x0000269c1091dafe, 0x0002c63910343fa2,
            0x0001d4a0ad7dbfee, 0x00015bfd7d675924, 0x000123c0cfd50503,
            0x0003df6746756f5f, 0x0003fbd611892020,
        ]),
        Vector([
            0x0001bad33fa5ff2a, 0x00006e4f82d8a461, 0x00027f52e2e6f2ff,
            0x00003f0967813dce, 0x000175d85dcc7fa5, 0x0000d6d5a981d711,
            0x0000f744c69370c9, 0x0000501354478015,
        ]),
        Vector([
            0x0001d1272e96f061, 0x000066c3179f7cdd, 0x00029f0c28c0b6a2,
            0x000393f76a07f2b2, 0x0000f7677e1b39db, 0x0000c29cb098de43,
            0x0003e2ce65140f53, 0,
        ]),
        Vector([
            0x0002a6302734e297, 0x0003c0836be6a1b5, 0x00021bf77956f7fe,
            0x0001a89e43ae10ac, 0x0000e5a2f921eb71, 0x0001b9fc3bacbb41,
            0x0000069830fe19d5, 0x00021216e50f27de,
        ]),
        Vector([
            0x0001ca4e5861c4fb, 0x00027810f3053c01, 0x0000f80191d658c0,
            0x00016f90349da38b, 0x0002409583568797, 0x0002d2b670366ad9,
            0x0001fa302a9df947, 0x00034e11ec3af4f6,
        ]),
        Vector([
            0x0003f8139a4c4b72, 0x0001493214fea00e, 0x0001bf99d2c9ed56,
            0x0002604a6ccbc0af, 0x0002546fccfb3fbd, 0x00034351dcb348e9,
            0x00007dada16f0a97, 0x0003b4ec68ba33b2,
        ]),
        Vector([
            0x00025d09ab4ae087, 0x00011a99edf40247, 0x00030834cf93f45d,
            0x0002672ea34771bd, 0x0002d2b7a6e090bd, 0x0000574e69e256a8,
            0x0002a7eb217b17c0, 0,
        ]),
        Vector([
            0x00038ce60afabff7, 0x0003182c957a54f5, 0x00002a1dc28a832b,
            0x0001178ac62086f9, 0x000049dfeba83128, 0x0002609eb596e934,
            0x0002af1020a96470, 0x0000e0b52f0f596e,
        ]),
        Vector([
            0x00009bc67516d2aa, 0x0001f0d1e28190b0, 0x0003cd7d8d3f9ab0,
            0x0002cce732cc5d6b, 0x00022c9d0b20765e, 0x00035fd32fff764d,
            0x0002115bdf82aa04, 0x00033fb67fb48812,
        ]),
        Vector([
            0x00028b66f7f342f1, 0x0000c5f8b3cf37f5, 0x00034c438625bd86,
            0x0000733df584ce15, 0x00011e06d337ecf5, 0x0001c6a9ef592b63,
            0x0001b0e9b7d95544, 0x000373dc0dbb24a0,
        ]),
        Vector([
            0x000021cf94dd381f, 0x000263931f036fb4, 0x00024d490c039949,
            0x00020396a5ad10be, 0x0002c1f27d002c34, 0x00015d3ed2d34d9f,
            0x000167c637b6b9ac, 0,
        ]),
        Vector([
            0x0000e9e7c5fb19d5, 0x0000589e5b7d6a65, 0x000394f99b013954,
            0x0001279ecaa9cacc, 0x00035e1c5fb1f0c9, 0x000331652a447200,
            0x0003af78dcfee4d3, 0x0003a9e49efe328d,
        ]),
        Vector([
            0x0003a0b5a50a60c2, 0x0003867770ae96b0, 0x0001f8dd72a4eb5e,
            0x00001f0fc1d15394, 0x00012b8f0b2b0257, 0x000293d0f550d322,
            0x000147874346b836, 0x00026305ffa01f71,
        ]),
        Vector([
            0x0000f2224e058f07, 0x000309d5536448a2, 0x0002bbdc3e18ff5d,
            0x000145d9e7db9785, 0x0002a2403659404b, 0x0003025c1719b660,
            0x00015392662a63a7, 0x0003977a313e544f,
        ]),
        Vector([
            0x000331afab655411, 0x00003afc95f23efc, 0x00012cb8544e6ace,
            0x00023fb28007bbc1, 0x00038a07423580f8, 0x000341ec2f317787,
            0x0000a01aa3870a98, 0,
        ]),
        Vector([
            0x00014a81e244b1ac, 0x00022f9d6f1305ef, 0x00014eea325f25b9,
            0x00037c430a8af8bf, 0x0001745b2a3aef87, 0x00014c94702f9358,
            0x0000815995c9a72e, 0x0002a8dcba547271,
        ]),
        Vector([
            0x0002c7727637718d, 0x00032fc3d0bef76e, 0x00039e61c331d17b,
            0x0000eaa52ac01536, 0x0002371c5909fc50, 0x0002a4f43d5431d8,
            0x00030569eda6f268, 0x0000d0e66e2b40e3,
        ]),
        Vector([
            0x000165c46128cd21, 0x000394f0022f2064, 0x0000837bccb6884a,
            0x0003c98406301404, 0x00023c096088a240, 0x000048f6a7de3ea4,
            0x000075720532d910, 0x0002852eb7d650c2,
        ]),
        Vector([
            0x00028de9632bf7b3, 0x0002838adc4f60fc, 0x00008f8746ccd5af,
            0x0002d3860e29e692, 0x000327bf54f819f0, 0x0000e2b660e2e363,
            0x0000f57e4b958ef7, 0,
        ]),
        Vector([
            0x0002be2f92c57bc5, 0x0003a930b9aea81e, 0x0000635a80f48073,
            0x0002835ab03f8c28, 0x000230ce5807de37, 0x00009060fd318f28,
            0x000190c96862cfec, 0x00031f2dd2eb602c,
        ]),
        Vector([
            0x0002124a09b338cf, 0x0000c6ba5a9a39e0, 0x000316df3319b556,
            0x00035fbb0f8c307c, 0x000174d8bd37df82, 0x0000b6560a209256,
            0x0002c0718bcff8e3, 0x0000f5a9f563f22d,
        ]),
        Vector([
            0x0003a0eb3b93d9ff, 0x00012c5e2b5b43a1, 0x0003682b7a76d271,
            0x0003c7a0c16a3b3d, 0x000001ce91fda498, 0x00001adef169eb75,
            0x000363535bdccba3, 0x0002971f06c799ed,
        ]),
        Vector([
            0x00031ed29375940e, 0x00000a20a52c4a08, 0x000101f441a8e899,
            0x0000a2bb0516a035, 0x0002dcef783edb54, 0x000382c61356430a,
            0x00001b326dea9872, 0,
        ]),
        Vector([
            0x000083603bba36ea, 0x000331b6b1459fab, 0x00018b5b82c49cd3,
            0x00032bb0de28f589, 0x0001cbdd0fe3ee39, 0x00005e7f47062110,
            0x0000f2d5e402a6c5, 0x000135d11ca11d6c,
        ]),
        Vector([
            0x000338cd96add483, 0x00023cc447a8b047, 0x0001cf0ab6349c3c,
            0x0002103eebb6e13b, 0x00024a891d682d19, 0x0001af98082d5a05,
            0x0000a3c3a1a35c1b, 0x0003dc1fbc05748d,
        ]),
        Vector([
            0x0001bbb63f4de478, 0x0002ce1b73f46b4b, 0x0002d8f2ab605c4c,
            0x000386fb6f7153b6, 0x0003580cabf6e839, 0x00029a8e9f1580d8,
            0x0003ed6bb2fc6187, 0x000315b8dca3311b,
        ]),
        Vector([
            0x0002d2021971adaa, 0x00011ea08ee022a6, 0x000199cc534b5268,
            0x00023066e6a69e3c, 0x0001fdfa9df874cd, 0x0002b2c98c4841a7,
            0x00032bd4d8597bf9, 0,
        ]),
        Vector([
            0x0000867b7e8342d1, 0x0000f2883955ca31, 0x00022088b493278b,
            0x0000a8833fe85722, 0x00011c6f050635ff, 0x0000f7dd1ba432ae,
            0x00035eb03b567458, 0x000158f524d1f7d1,
        ]),
        Vector([
            0x0001a09ee588524e, 0x00020718bd310b4d, 0x000002955984e642,
            0x0003d7516e2c081c, 0x000104fe1e0d82db, 0x000281b58a4bca30,
            0x00003bd8a16844a1, 0x0002754da3df9f9c,
        ]),
        Vector([
            0x00026b0d372d83e2, 0x0002f3bc2cd13da8, 0x00013ecd785dd12b,
            0x0003bb19cff3a001, 0x000204bc70e48031, 0x0003e5e3b952b08d,
            0x00033f219b8bf507, 0x0000a3c1b58cdd27,
        ]),
        Vector([
            0x0002cb5e56deabcb, 0x0002fffce1da527b, 0x000263bbfda8bd26,
            0x0002a20ce0f3f77b, 0x0003fc3d23d7860c, 0x000326d5ebec8832,
            0x0001e8a0b4b8159b, 0,
        ]),
        Vector([
            0x0000429159a4cb6f, 0x0003b8a45d21cbe2, 0x0003b5fc48ef694b,
            0x0003fa125e8c1f60, 0x0000b019c507545c, 0x0000452faaa38a45,
            0x0003494803d34cf7, 0x0001a7b8d215644e,
        ]),
        Vector([
            0x00037d7ed6a34451, 0x00013a116318d1ad, 0x00000a1a16f34687,
            0x00035884bf6baa74, 0x0000a4985103b914, 0x0002dff974507274,
            0x0001b454463945ee, 0x0000a7ad4fab1e73,
        ]),
        Vector([
            0x00038ff68e5490eb, 0x0001c9615e79d830, 0x0002ad8e02a96c6f,
            0x000070be7d2b751c, 0x000095b1a672e5ee, 0x00034af08b088c2e,
            0x00038c02184ce0d6, 0x00022c0fcde80021,
        ]),
        Vector([
            0x00015cbd8da4fc53, 0x0000284d9fc1f990, 0x0003e5a28d9ac3f4,
            0x00028ca58deff5ec, 0x0002f5e8c794ad13, 0x0000b51329345783,
            0x0000b7ab1003dc0d, 0,
        ]),
        Vector([
            0x0001771f39ce0e15, 0x0000de2d3b4d97fc, 0x0003bdc3aa07a909,
            0x0003be2185457b4f, 0x0000a16ebf868a24, 0x00038890feda2408,
            0x00039c1acb6b9e4b, 0x0002a516305ead5e,
        ]),
        Vector([
            0x0001581fe24bbe83, 0x0000f4babe9fb0a1, 0x0003b97a5c3c4932,
            0x000381b406d7092b, 0x00032c679ed8a4c4, 0x0003077f7726b82c,
            0x0000225846aaeab1, 0x00009bf6246582ee,
        ]),
        Vector([
            0x0000cfcb663007ec, 0x00011b82e6bdd9e4, 0x0003733a1162aaba,
            0x0002bd0d1bad69b6, 0x0001f73a9b561653, 0x000123da9f78fa90,
            0x000238e1768404eb, 0x00024a251961837b,
        ]),
        Vector([
            0x0001525f26020a68, 0x000336f60ae9def4, 0x000181791a91416d,
            0x000229b178dad407, 0x0001bc12472c75fc, 0x0003c43d34fa1cde,
            0x0002c1bf448641ae, 0,
        ]),
        Vector([
            0x0001537010982b7e, 0x00013989e755637c, 0x000377fcde34d797,
            0x0001787546d9f373, 0x0001051937bbc684, 0x00019f9e947ae44a,
            0x00013f77f8c921d0, 0x0000cef97c7dfb17,
        ]),
        Vector([
            0x0003dd54c7a257ba, 0x00021dddbae8d222, 0x00036d79d9144be0,
            0x0001d056e514bc16, 0x00010a75ed6cc844, 0x0003f955cef9fd29,
            0x0003a8c4a298a8ce, 0x0001c1098914068e,
        ]),
        Vector([
            0x0002d95944b21102, 0x00018397476819b9, 0x000171dbf5357c2a,
            0x00022e1551fd83b1, 0x00034f447552d1f4, 0x00025b88db38b1ae,
            0x00025070bda21e35, 0x0001becf3ec39473,
        ]),
        Vector([
            0x0000f21c966a9bd4, 0x00034fcdc9dc06d5, 0x000229e5014b0ac0,
            0x00002d07ab1800e1, 0x000115f784d6d113, 0x0003eb3d2ab54d14,
            0x0002beade9ef3f90, 0,
        ]),
        Vector([
            0x0003668f257723a4, 0x000235370434c7aa, 0x0003d88366f723ed,
            0x0002aa39fb5f13af, 0x000109ed9ec42e22, 0x0002011befed98d7,
            0x00002fba7381664d, 0x00022fccb5361016,
        ]),
        Vector([
            0x00011763252dfbde, 0x000050e0adcda670, 0x0003643e4b74423c,
            0x0000d51b015f7724, 0x0000c92150de445c, 0x000252fbd2dfd5dd,
            0x0002756841f7fba8, 0x0000e4b1c944e62a,
        ]),
        Vector([
            0x0001bf6a5e43e0e0, 0x00029a60f49fcb54, 0x0001350bdfa796ac,
            0x0002dec41cc4b88e, 0x00010422c7477f53, 0x000128e0432a09fe,
            0x0001111616c31464, 0x0001434c44a7e924,
        ]),
        Vector([
            0x0000f9d9b2303198, 0x0000c7459d7d3b4f, 0x000108597ef2f1e2,
            0x00032c67542405c5, 0x0003305ed73c0e47, 0x0002f889752696a1,
            0x0000dd952cfbc952, 0,
        ]),
        Vector([
            0x0003a2ed46161925, 0x0000c1327659bbd0, 0x00011466dfb33ed0,
            0x00038a0ced333221, 0x0002d3ed6a7eae85, 0x0003b8790d2226eb,
            0x000395d90308999f, 0x0003d61149de077b,
        ]),
        Vector([
            0x0000e64ba33c66fa, 0x00025d623219585a, 0x0003918f238e229d,
            0x00008b280542f639, 0x0002ef5b31241c86, 0x00006dba2d780131,
            0x0003e052c081fd74, 0x0003fef1dfe20402,
        ]),
        Vector([
            0x0003fae65d6ee463, 0x00008ce60ca83c95, 0x00004b35c6850250,
            0x0001b82fa835d150, 0x0001c0e1979d9297, 0x00000a0b47621edc,
            0x0000e385da102b6e, 0x000017303a0385bf,
        ]),
        Vector([
            0x0003bd2cc2b9d292, 0x00003f89e2e66844, 0x0001e85489cc5286,
            0x00020b81f05a0a8b, 0x0003c41ab6cacf60, 0x0001bbbc03fdb862,
            0x00005ea2bbaf2ff0, 0,
        ]),
        Vector([
            0x0002e41fd241ec93, 0x00019884537d1a3d, 0x00015337a0f86492,
            0x000079b38f93629c, 0x0002567cd81111e3, 0x0002702c15ff3f7e,
            0x0001af581dab3a2c, 0x00019e48bfc75f22,
        ]),
        Vector([
            0x000048edd3597597, 0x00001471943b37e8, 0x00019aa223cec0a2,
            0x0003580e98c63dea, 0x00013db426f4e8e3, 0x00006d6e3ef7c5df,
            0x000284ab171c4560, 0x0002e82bde9a8f3f,
        ]),
        Vector([
            0x00018a131b09d3a7, 0x00025a82d6753754, 0x000165bab22ea702,
            0x00020f71193469ed, 0x00006be6a654ccba, 0x0000b9160ad4b4c2,
            0x0001315a14f11cc7, 0x0003b2b493f435ad,
        ]),
        Vector([
            0x00026bb4cc0572fd, 0x000366580eec6b1e, 0x0000a79b39ebf98a,
            0x00028f40401f9c83, 0x0001edce4afb8bbd, 0x000288523a02e688,
            0x000157bb66b49302, 0,
        ]),
        Vector([
            0x00000acc7c9a642c, 0x0000d669c014b36a, 0x0000f79c2865e845,
            0x0000b3f91c1434b2, 0x0002587fd293dea4, 0x0001d1a436e6486c,
            0x000222a5bc7d5366, 0x00039922b46fab99,
        ]),
        Vector([
            0x00004057062fa772, 0x0003bdc1e1cc92ff, 0x00011e6327e5d9e9,
            0x00017cf8467a387e, 0x0003f9e6910def99, 0x0000536221f07399,
            0x00002b3209ab73a3, 0x0002ddf95aa6d69d,
        ]),
        Vector([
            0x0001fc09cd2625b9, 0x0001618f82ff09be, 0x00030ae0baa4954c,
            0x0001ec7675363323, 0x0002c8857ea1914b, 0x00010a39b96f8d93,
            0x000368516e9fd72b, 0x0002bb5cd3cea30d,
        ]),
        Vector([
            0x0003d83405d6dc0b, 0x0001ed1eba7bbbb7, 0x0000ed76c1661abf,
            0x000313a6545fcb07, 0x00021eab69099f71, 0x0000fbbc2bd6d729,
            0x0003ff202e5fd9d7, 0,
        ]),
        Vector([
            0x00027524a2e81591, 0x0003d4ae40f4007f, 0x000203384d4bf3de,
            0x0001aa4fd28f86c7, 0x0002247277221c70, 0x0002e88d6f38159c,
            0x00039b6550138b95, 0x0002957b4bb05015,
        ]),
        Vector([
            0x0002ecac5801dad1, 0x0002b7d1c0df47e8, 0x0003a1c71de8843e,
            0x00016cda386ed9b8, 0x0001b0c0bbe3308d, 0x0000adb45de5fda3,
            0x00031990807decf3, 0x0002ea6b0014df4e,
        ]),
        Vector([
            0x00011f34c7163931, 0x0003da36975be82d, 0x00004bea42c49233,
            0x0003ea78572da830, 0x0000309195003af9, 0x000083a49d94054e,
            0x0001364ab8e297be, 0x0003a1d0ff45181b,
        ]),
        Vector([
            0x00030f9c4f5e3586, 0x000116dd83cefd47, 0x0001cec0efbb5717,
            0x00003855dbb004e7, 0x00010212ca04e3fd, 0x0000ed7675917d59,
            0x00022d074e5a5e75, 0,
        ]),
        Vector([
            0x0001aa3b6ffaffcd, 0x0003fae3e433f91a, 0x00038cf1bbaf16fa,
            0x00007a063661b44c, 0x000149be2e84a17d, 0x000184b812dac91f,
            0x00024a88a1d9ca90, 0x000360243c9ca8c2,
        ]),
        Vector([
            0x0001c17cc2a5b55f, 0x000335e00f623433, 0x0001f8e5eb47ea8d,
            0x00001c8d5698425f, 0x00008c8aea54feb7, 0x0001c4fb2e785e07,
            0x00003859fd38670d, 0x000222d1125c873c,
        ]),
        Vector([
            0x0002188929261c87, 0x0001450f92017213, 0x0001b7d7740486de,
            0x000364ceb1f45e90, 0x0002afa304360fec, 0x0000421a287089b3,
            0x0003017021bea7ab, 0x00028af6c47948f3,
        ]),
        Vector([
            0x00026cff4e405ed6, 0x0003947247e66cb5, 0x00039d81df76ae2e,
            0x00023d01007e8e86, 0x0000a15ab274f67b, 0x000039f802e2fa31,
            0x0000f37da98a50b1, 0,
        ]),
        Vector([
            0x0002e4f1186fa113, 0x0000dfd892d468c6, 0x00024c75aa3d0214,
            0x00012280fd7aa456, 0x00035e9712cb6278, 0x00003429900d5255,
            0x0000bfb8360a6647, 0x00012c716a71f828,
        ]),
        Vector([
            0x0001754d29841948, 0x00011e21917fd205, 0x000092abc760eb58,
            0x0002b00de8a7112e, 0x000294061e5b0452, 0x0000f55326c57b7c,
            0x0000e27c2501cc4a, 0x0001cd8639b30ed1,
        ]),
        Vector([
            0x0002d868fdd3e989, 0x0003b4f94f9631a0, 0x0001e889ad906ebc,
            0x000246203562c8ab, 0x0000a7f354090d06, 0x000252e796f29f96,
            0x000305b207965436, 0x0003f13e66b7e434,
        ]),
        Vector([
            0x00035f5bb8cc5bab, 0x0000c8b2499b11a6, 0x00023a9c17f4ed2f,
            0x000222deefae9233, 0x0000f55b484d355c, 0x0001379c9f4b7940,
            0x00009b7cbb923e7a, 0,
        ]),
        Vector([
            0x00022b668ede88ee, 0x000022b29d625e14, 0x0001a20f9395babb,
            0x0001e133980a2e73, 0x000045a29ca5fced, 0x0003b7a63da9b4a9,
            0x0001c5a1d56ca215, 0x0002862671dfdeab,
        ]),
        Vector([
            0x000372f0950e9f83, 0x00013656f4c62abb, 0x00020d2a7731bcc2,
            0x000041536f387cec, 0x000273cd3a5413c6, 0x00037898bae1e320,
            0x000027db983cbdfe, 0x00030860f96b61b7,
        ]),
        Vector([
            0x00009b136059a1a3, 0x000150a952a7d237, 0x0000ed5ed9ee806c,
            0x0003b6bf70918429, 0x00020fd728f74f9e, 0x000358824458634d,
            0x0002aaa918e300b8, 0x00030d86cc8204a4,
        ]),
        Vector([
            0x000243c14c5184ab, 0x0000c9841ec9dfd0, 0x0002f63b515721fa,
            0x000275a6fe2fcf72, 0x00011fee27185177, 0x0000ade808a8ee93,
            0x0001a7fffbab099b, 0,
        ]),
        Vector([
            0x0002888a4574cf1b, 0x0003fb35d4c3548e, 0x000100c875b63d21,
            0x00009564179e374a, 0x0003bc5da5caf410, 0x0002c9bfd8063cac,
            0x00032ec2ce2f5d0b, 0x000339288dae708f,
        ]),
        Vector([
            0x000037ee364c4ea2, 0x00002bc82d61a2b5, 0x0003fbf17dd6bab8,
            0x0000e547fc8b9fe8, 0x00011ccd2052e736, 0x00024f0882cf614d,
            0x000276052141e2bb, 0x0000009a5b7ed50c,
        ]),
        Vector([
            0x00025c0cbcb13553, 0x0003c4ff19dac659, 0x00025c76fd4d5a76,
            0x0001b4ee62c2c4bb, 0x0003367bd361f043, 0x0002db243fc9f709,
            0x0000d7c7a12eeaf5, 0x000067d09893079d,
        ]),
        Vector([
            0x0001d1aba613247f, 0x0001b4f7678c48a4, 0x000336918800ce0e,
            0x00022e09b1609ac1, 0x000198ed7880ae44, 0x000209b819facbb9,
            0x000002f67f49308c, 0,
        ]),
        Vector([
            0x0001fd88551dda58, 0x0002f6b72196da06, 0x0000c61686b7ed04,
            0x00021499c76d1786, 0x0001a782acbc83a0, 0x0001cf45aa8c1170,
            0x00038bf0db167ce4, 0x0002fa5efb928ad0,
        ]),
        Vector([
            0x00022d4e04a18545, 0x0001157a97ced15f, 0x00018c56929b5b39,
            0x00000cb2fd3a59b7, 0x000246bcd2ef2b62, 0x0001b004d006b1a7,
            0x0002b807a8619be5, 0x000149c7293ada2a,
        ]),
        Vector([
            0x0000bbee917e0dae, 0x000176b5214304de, 0x0001d20028d95f13,
            0x0000d520a4b3081d, 0x0001b3d77f75f1ca, 0x0003382391d323be,
            0x0000ae76afb9916f, 0x0001e9635fab9dcc,
        ]),
        Vector([
            0x00028c8a743b1593, 0x0000513bf938abb7, 0x0000f0e621de7411,
            0x00029ea9f5d78cd0, 0x0003c2a92deca434, 0x000098d1a70acdf4,
            0x0003caab0cda86b7, 0,
        ]),
        Vector([
            0x0002f7ad0a9e5274, 0x0003867ef808c5bc, 0x0000be7a6dee9ac3,
            0x0002b43f26020a50, 0x0001092687c30de2, 0x000224c86f9e01e2,
            0x0001a66c41ffc57f, 0x00020efacfe32cb8,
        ]),
        Vector([
            0x000170e8e6a648de, 0x000266e406c022ab, 0x000143048515c3b8,
            0x000036703204681a, 0x0000d0c7d73a410b, 0x00039699d056e27a,
            0x00032a437dea488d, 0x00038806a5b3b831,
        ]),
        Vector([
            0x000157ae5705d211, 0x0003b91f46508196, 0x00036d0d83089b0a,
            0x00023937411b40fe, 0x00015fe4c5fa3514, 0x00009d5866030783,
            0x00025b836b2e40ca, 0x000147f670aa3ff4,
        ]),
        Vector([
            0x00008fa6b249b360, 0x0000dbddfc25bede, 0x000207158fa024fa,
            0x0002d5455e13ca17, 0x00037b1a2c5d69cd, 0x00017defbd697462,
            0x0001fcaab0cda1aa, 0,
        ]),
        Vector([
            0x0000e5673d97cb3f, 0x000117f4088dddd7, 0x0002633985875753,
            0x0002b8067cc540a1, 0x000063c5838ddcad, 0x0001192c2915a8b8,
            0x0002190b05179482, 0x000375b10fa9fb0b,
        ]),
        Vector([
            0x0001272c30e36d4d, 0x0003658fbdb88fa7, 0x0003c00c8eb2caad,
            0x0000041fefef2d94, 0x00015c7859581e52, 0x000112348035eb60,
            0x00015a7b69bdc930, 0x00007c087f509069,
        ]),
        Vector([
            0x0000cc8af7a6da49, 0x00034204186a0a5d, 0x0002c70154b9421d,
            0x000266a99f3ade37, 0x00016bf48094b11e, 0x00030ef14ecd100f,
            0x0002a6be3795906a, 0x00015cbf73da93ee,
        ]),
        Vector([
            0x000183405d6e7e5b, 0x000011ed586bd6b0, 0x00022b1f40584f93,
            0x00008b7bbeba6546, 0x00018164f2194bf6, 0x0002efdd2890db29,
            0x000180049a3efa6f, 0,
        ]),
        Vector([
            0x000593cf7dacad54, 0x000be9e6d875b112, 0x00006e489c7273a1,
            0x000ed72d8a027023, 0x0007f7018b99e6b9, 0x000f194d65e122d8,
            0x000679f29f1b9432, 0x000eaa59059da93f,
        ]),
        Vector([
            0x000ea4bd5296ca05, 0x000b0294212975b9, 0x000dff45e06e9539,
            0x000b4bbac96faee9, 0x000aeb1809578320, 0x0008db708e8ce07b,
            0x000ccc3cdda632df, 0x00002461212d46bf,
        ]),
        Vector([
            0x0000778f72d4462e, 0x00062185d10c2987, 0x000caf29f99c4f52,
            0x0008f69729b0c6d3, 0x000d7104de344cc3, 0x000704a234d84439,
            0x000bf1ffa1bf91a9, 0x000b368040fd8e72,
        ]),
        Vector([
            0x0001dedc799967df, 0x00006fdfbcb10a24, 0x000eea14dae07414,
            0x000469825f0cd2e5, 0x00025cbcac47567f, 0x00054559b59d5102,
            0x000d8e344e73b753, 0,
        ]),
        Vector([
            0x0003722b9014c89c, 0x00001ce4fce1d69e, 0x000197119b73b7e7,
            0x000120d6f7c7f6b9, 0x0003ece3a3993ddf, 0x000163b68e3ae088,
            0x0002e8e7bc8dbba6, 0x0003e9e90a8538a9,
        ]),
        Vector([
            0x0003c998f6e9c8cf, 0x0001ab0a44cdaa03, 0x00016c16977b9ab3,
            0x00028ec79bcbc6df, 0x0002ecd184a04660, 0x0000ca2f3b6235d5,
            0x0003330b58c823bd, 0x0002f8654d279a89,
        ]),
        Vector([
            0x000247eb98a150ea, 0x0003b0209dac5de1, 0x0003ad15eb4a7cae,
            0x0001fbd66f647661, 0x0000c0fa0d981ff5, 0x00002133085d919f,
            0x00027a7b967f794b, 0x0003444e49bebfa6,
        ]),
        Vector([
            0x000137d855c64d61, 0x0000cabba68bd7fc, 0x0000bd62fdad0f8c,
            0x0002e467489b913b, 0x000041d122a25c19, 0x000361f7212fec36,
            0x00008315c064b91d, 0,
        ]),
        Vector([
            0x0007ffffffffff1e, 0x0007fffffffffebe, 0x0007fffffffffd56,
            0x0007fffffffffbbe, 0x0007ffffffffface, 0x0007fffffffffa36,
            0x0007fffffffff9a6, 0x0007fffffffff92e,
        ]),
        Vector([
            0x0007fffffffff796, 0x0007fffffffff73e, 0x0007fffffffff6a6,
            0x0007fffffffff55e, 0x0007fffffffff466, 0x0007fffffffff43e,
            0x0007fffffffff35e, 0x0007fffffffff1ae,
        ]),
        Vector([
            0x0007fffffffff156, 0x0007fffffffff01e, 0x0007ffffffffedae,
            0x0007ffffffffeb96, 0x0007ffffffffea7e, 0x0007ffffffffe95e,
            0x0007ffffffffe83e, 0x0007ffffffffe6fe,
        ]),
        Vector([
            0x0007ffffffffe6b6, 0x0007ffffffffe526, 0x0007ffffffffe39e,
            0x0007ffffffffe386, 0x0007ffffffffe316, 0x0007ffffffffe296,
            0x0007ffffffffe11e, 0,
        ]),
        Vector([
            0x0007ffffffffff16, 0x0007fffffffffe2e, 0x0007fffffffffd0e,
            0x0007fffffffffae6, 0x0007fffffffffaae, 0x0007fffffffffa06,
            0x0007fffffffff996, 0x0007fffffffff82e,
        ]),
        Vector([
            0x0007fffffffff786, 0x0007fffffffff736, 0x0007fffffffff696,
            0x0007fffffffff50e, 0x0007fffffffff456, 0x0007fffffffff3de,
            0x0007fffffffff1c6, 0x0007fffffffff16e,
        ]),
        Vector([
            0x0007fffffffff0a6, 0x0007ffffffffeeae, 0x0007ffffffffebfe,
            0x0007ffffffffeaf6, 0x0007ffffffffe9ce, 0x0007ffffffffe92e,
            0x0007ffffffffe7a6, 0x0007ffffffffe6d6,
        ]),
        Vector([
            0x0007ffffffffe57e, 0x0007ffffffffe48e, 0x0007ffffffffe38e,
            0x0007ffffffffe33e, 0x0007ffffffffe2ce, 0x0007ffffffffe136,
            0x0007ffffffffdf9e, 0,
        ]),
        Vector([0x0003ffffffffffff; 8]),
        Vector([0x0003ffffffffffff; 8]),
        Vector([0x0003ffffffffffff; 8]),
        Vector([
            0x0003ffffffffffff, 0x0003ffffffffffff, 0x0003ffffffffffff,
            0x0003ffffffffffff, 0x0003ffffffffffff, 0x0003ffffffffffff,
            0x0003ffffffffffff, 0,
        ]),
        Vector([0x0003ffffffffffff; 8]),
        Vector([0x0003ffffffffffff; 8]),
        Vector([0x0003ffffffffffff; 8]),
        Vector([
            0x0003ffffffffffff, 0x0003ffffffffffff, 0x0003ffffffffffff,
            0x0003ffffffffffff, 0x0003ffffffffffff, 0x0003ffffffffffff,
            0x0003ffffffffffff, 0,
        ]),
        Vector([
            0x0000000000000071, 0x00000000000000a1, 0x0000000000000155,
            0x0000000000000221, 0x0000000000000299, 0x00000000000002e5,
            0x000000000000032d, 0x0000000000000369,
        ]),
        Vector([
            0x0000000000000435, 0x0000000000000461, 0x00000000000004ad,
            0x0000000000000551, 0x00000000000005cd, 0x00000000000005e1,
            0x0000000000000651, 0x0000000000000729,
        ]),
        Vector([
            0x0000000000000755, 0x00000000000007f1, 0x0000000000000929,
            0x0000000000000a35, 0x0000000000000ac1, 0x0000000000000b51,
            0x0000000000000be1, 0x0000000000000c81,
        ]),
        Vector([
            0x0000000000000ca5, 0x0000000000000d6d, 0x0000000000000e31,
            0x0000000000000e3d, 0x0000000000000e75, 0x0000000000000eb5,
            0x0000000000000f71, 0,
        ]),
        Vector([
            0x0000000000000075, 0x00000000000000e9, 0x0000000000000179,
            0x000000000000028d, 0x00000000000002a9, 0x00000000000002fd,
            0x0000000000000335, 0x00000000000003e9,
        ]),
        Vector([
            0x000000000000043d, 0x0000000000000465, 0x00000000000004b5,
            0x0000000000000579, 0x00000000000005d5, 0x0000000000000611,
            0x000000000000071d, 0x0000000000000749,
        ]),
        Vector([
            0x00000000000007ad, 0x00000000000008a9, 0x0000000000000a01,
            0x0000000000000a85, 0x0000000000000b19, 0x0000000000000b69,
            0x0000000000000c2d, 0x0000000000000c95,
        ]),
        Vector([
            0x0000000000000d41, 0x0000000000000db9, 0x0000000000000e39,
            0x0000000000000e61, 0x0000000000000e99, 0x0000000000000f65,
            0x0000000000001031, 0,
        ]),
        Vector([
            0x0000e9477c212f05, 0x000107ebd01236ec, 0x0000a91294524232,
            0x0000be001aa33454, 0x0001c4af9b85f124, 0x0000d7d8f46a4dfd,
            0x0000cbc6b753c441, 0x0001256245f7e094,
        ]),
        Vector([
            0x000386a7ed37b9df, 0x0001255cd0aa2229, 0x00023cb925e081ce,
            0x0001a40ae1cfcf73, 0x0000a66d4ed520bf, 0x00011b7397e0a35b,
            0x0002dfe3270a2037, 0x00021e7dffe4952f,
        ]),
        Vector([
            0x000044e29729b70e, 0x0001352d25e3cdf7, 0x000080f1d593faf1,
            0x0000e8c9e9a4cb26, 0x0002ac6b60c223e2, 0x0001985ade25e259,
            0x000128b57ee3e70d, 0x00016569a80e94e0,
        ]),
        Vector([
            0x00018e71acba1fc7, 0x000054544634763e, 0x000228e7269efdb9,
            0x0001fe93a04f87f8, 0x0003a0842c2b79f2, 0x00015918e6197ca9,
            0x00006d7def865b09, 0,
        ]),
        Vector([
            0x0002c4a13a24800d, 0x0002bf8da7d98f1e, 0x00008b7253df4dc0,
            0x000367e60ecd1eb3, 0x0002a57a135e541e, 0x0000ef748eb1b275,
            0x0002f11bf7be4062, 0x000350f173c3ce53,
        ]),
        Vector([
            0x000291928b3e8aa6, 0x00026fceba62f099, 0x00027363c7c9ac6d,
            0x0000cb87ab45d16c, 0x00014a249f5eba2b, 0x00036838a54b195a,
            0x00037fcdb7fabf58, 0x0002d3b6876a643e,
        ]),
        Vector([
            0x00020a9910ad4460, 0x0000c710a4fc2bb9, 0x00003bca7a742398,
            0x00028938a5e2a6e1, 0x000259722150490f, 0x0003cc2a71952825,
            0x0001cb609c0300c4, 0x00031b417263fca6,
        ]),
        Vector([
            0x00039bdfd49d3f1b, 0x00004f0845eb818a, 0x00022d8a8707ecdb,
            0x0002a34fc346ec4a, 0x00000897c7807117, 0x00018b90588729b3,
            0x00019aba9d551c14, 0,
        ]),
        Vector([
            0x0001664e61acea91, 0x0000f16e24d3dcc1, 0x0003564c120035a9,
            0x00027d926c0ddabe, 0x0000e27812b5b0a4, 0x0002890260000e1e,
            0x00010ba4bef90193, 0x00035090edc6166e,
        ]),
        Vector([
            0x0000c898715ff593, 0x00008bad6d1cdc48, 0x000285d0ba855348,
            0x00016f5f8502ce0e, 0x00026bcfdc37ee98, 0x000395d59234c92a,
            0x0001ba2d557fb968, 0x000362bd4166b168,
        ]),
        Vector([
            0x0000b0950b5b63b7, 0x0000eaca9c8a9408, 0x0000640c2bc3068e,
            0x0000d325bda9fa44, 0x000019cac5aff2aa, 0x00012d37723910b0,
            0x0001c77a8b630457, 0x00018e19644aa60e,
        ]),
        Vector([
            0x0000b162d5cb16b1, 0x0002644e09b0fa3e, 0x0003172e9e534bbb,
            0x00024a74e301dc89, 0x0002109fd5fd0739, 0x0002bc0d42e883f9,
            0x00005b7e16be1a5a, 0,
        ]),
        Vector([
            0x0002fe91f91be303, 0x0002bf2266a47871, 0x0001fd76835d56e8,
            0x0002a06740b22bcf, 0x0000325914381d5c, 0x0003154c43d26ea4,
            0x0000411ff1f11758, 0x0001eff9940255ad,
        ]),
        Vector([
            0x00016b15df21f976, 0x0001d2d506cb4634, 0x000139cdcc19e17b,
            0x0002768a879f5d32, 0x0001d7f51850a6bd, 0x000033eb4f022417,
            0x0001ae336c54ec42, 0x0001f4f62d1c750f,
        ]),
        Vector([
            0x00008889924c8fff, 0x0003f55a96d1071c, 0x0000dacd5b1ae8fb,
            0x00003e48fbb7e675, 0x000293796aed5419, 0x0000ec18a1f6b481,
            0x0000c5e7d682665c, 0x00037dc5e9aaa71e,
        ]),
        Vector([
            0x000347ad11488342, 0x0001ac58c4e6aaf0, 0x0001012df8be7669,
            0x00027a5f439e75ae, 0x000150f69f77a160, 0x000298e57fd87876,
            0x0000170b0aca9384, 0,
        ]),
        Vector([
            0x000211126b083bd0, 0x00000498ca854113, 0x0000a8c1e77b7eca,
            0x00025bc95dfbbbdd, 0x0003184372a3c208, 0x000088469e9f7d7d,
            0x0001b77c727a272b, 0x0003605bdfd6dc15,
        ]),
        Vector([
            0x0001ae481c8395cd, 0x0003fde1ef8d9f31, 0x00009dfe16137106,
            0x00012dc0153920dc, 0x00002f8be45bab51, 0x000174182ceb5c8e,
            0x00032ceb654f102f, 0x0002df1ba08a3c0f,
        ]),
        Vector([
            0x0002bf9e686c40c6, 0x00004529071b02ef, 0x0002f370d63f771c,
            0x0001c6c1bd4c2ddb, 0x00000f8673fb39e9, 0x0000fb2406556186,
            0x0002a0cd84075cbf, 0x0002df2b2e3b3257,
        ]),
        Vector([
            0x0002ae5bedfcbb03, 0x0001b0a56e272e7c, 0x0000c8f2091830a4,
            0x00022317e1f84157, 0x000079162d3fd037, 0x000363abfa9a7cfa,
            0x0002d1fbf2a88e02, 0,
        ]),
        Vector([
            0x0001a63ad3c4b20a, 0x00037ee5af18935a, 0x0001cfe6bf7da014,
            0x00026c0cb68cc681, 0x00001163a7298f84, 0x0000f1d4f7f3c480,
            0x00008a39ec95ef74, 0x0001f166f7a6e43c,
        ]),
        Vector([
            0x00008fe6c06ed0f1, 0x000291209afa0e32, 0x000049fc91bb7816,
            0x00026c90c4b868bb, 0x0002db317b366a9f, 0x0003364a9f71bb1b,
            0x000216ce4a229c42, 0x0003380ce1add489,
        ]),
        Vector([
            0x0001542a622a3266, 0x0001254642e2c978, 0x0002c716653ba4e1,
            0x0003ecf976afed8c, 0x0000cfe7e76f22bc, 0x0002284bfb5b21e1,
            0x00031404d545b454, 0x000267c5206b5b1d,
        ]),
        Vector([
            0x00010da64790342b, 0x00014cb8cb5497c7, 0x0003c4e6c6eb1e7d,
            0x0001322746b9aba7, 0x0002b55efafc7306, 0x00019dcb44b7027a,
            0x0002739d7164f3e0, 0,
        ]),
        Vector([
            0x0001eeed94f7c3bf, 0x0003fb67357abe4c, 0x0003573e18847fe1,
            0x0001a436a2044202, 0x0000e7bc8d5c3b5f, 0x000377b961607f9e,
            0x000248838d85d5a8, 0x00009fa420292082,
        ]),
        Vector([
            0x000251b7e37c65fe, 0x0000021e10725c6e, 0x00036201e9ec8a4d,
            0x0002d23feac6d9d3, 0x0003d0741ba44ee2, 0x00028be7d3149d91,
            0x0000d3149ab0e980, 0x000120e45f75bcc8,
        ]),
        Vector([
            0x000140619793b7e5, 0x0003bad6f8e4f520, 0x00010c8f29c07fbb,
            0x0002393e42b3c7f0, 0x0003f0798c04bb56, 0x000304dbf9aa9329,
            0x00015f327bf89760, 0x000120d4d1c4c128,
        ]),
        Vector([
            0x000151a412033858, 0x00024f5a91d8c417, 0x0003370df6e7c12b,
            0x0001dce81e07b06c, 0x000386e9d2c02154, 0x00009c5405657451,
            0x00012e040d57628d, 0,
        ]),
        Vector([
            0x000259c52c3b4d81, 0x0000811a50e76bbd, 0x0002301940825e73,
            0x000193f3497336f2, 0x0003ee9c58d66dd3, 0x00030e2b080c3883,
            0x000375c6136a0d57, 0x00020e99085917db,
        ]),
        Vector([
            0x000370193f912ad2, 0x00016edf6505ed69, 0x0003b6036e448335,
            0x0001936f3b4791cc, 0x000124ce84c98f8c, 0x0000c9b5608e3ed4,
            0x0001e931b5dd5ca1, 0x0000c7f31e52242e,
        ]),
        Vector([
            0x0002abd59dd5c5ed, 0x0002dab9bd1d2ddf, 0x000138e99ac4511e,
            0x00001306895007ef, 0x000330181890d22b, 0x0001d7b404a4d2b6,
            0x0000ebfb2aba3f7f, 0x0001983adf94984e,
        ]),
        Vector([
            0x0002f259b86fbe94, 0x0002b34734ab5a80, 0x00003b193914d34a,
            0x0002cdd8b94645f8, 0x00014aa105037e61, 0x00026234bb48ee21,
            0x00018c628e9afbef, 0,
        ]),
        Vector([
            0x000316b883ded08a, 0x0002f8142fedc873, 0x000356ed6badbc79,
            0x000341ffe55cc98b, 0x00023b50647a0c43, 0x000328270b95af1e,
            0x0003343948ac3892, 0x0002da9dba081c03,
        ]),
        Vector([
            0x0000795812c841ec, 0x0002daa32f55d976, 0x0001c346da1f7985,
            0x00025bf51e302b3c, 0x00035992b12ad974, 0x0002e48c681f56c4,
            0x0001201cd8f5d978, 0x0001e182001b63a8,
        ]),
        Vector([
            0x0003bb1d68d6419d, 0x0002cad2da1c2a18, 0x00037f0e2a6bfbe6,
            0x00031736165b2aa5, 0x000153949f3dd15d, 0x000267a521da1256,
            0x0002d74a811c0d12, 0x00029a9657f15e9f,
        ]),
        Vector([
            0x0002718e5345d394, 0x0003ababb9cb7c55, 0x0001d718d960f416,
            0x0002016c5fb069cb, 0x00005f7bd3d47799, 0x0002a6e719e674a2,
            0x0003928210799586, 0,
        ]),
        Vector([
            0x00013b5ec5db7f7e, 0x0001407258266ff9, 0x0003748dac20b0c7,
            0x00009819f132dec0, 0x00015a85eca1a939, 0x0003108b714e4a8e,
            0x00010ee40841bc69, 0x0000af0e8c3c2dc4,
        ]),
        Vector([
            0x00016e6d74c1711d, 0x00019031459d0b02, 0x00018c9c38364ede,
            0x0003347854ba291b, 0x0002b5db60a14000, 0x000097c75ab4e095,
            0x000080324805398b, 0x00012c4978959479,
        ]),
        Vector([
            0x0001f566ef52b3f3, 0x000338ef5b03cb9e, 0x0003c435858bd267,
            0x000176c75a1d4e9a, 0x0001a68ddeafabd8, 0x000033d58e6acc72,
            0x0002349f63fcf30f, 0x0000e4be8d9bf6c5,
        ]),
        Vector([
            0x000064202b62b3a4, 0x0003b0f7ba1470bd, 0x0001d27578f804ec,
            0x00015cb03cb90555, 0x0003f768387f8050, 0x0002746fa778c6e8,
            0x0002654562aad3bb, 0,
        ]),
        Vector([
            0x000ffffffffffe3c, 0x000ffffffffffd7c, 0x000ffffffffffaac,
            0x000ffffffffff77c, 0x000ffffffffff59c, 0x000ffffffffff46c,
            0x000ffffffffff34c, 0x000ffffffffff25c,
        ]),
        Vector([
            0x000fffffffffef2c, 0x000fffffffffee7c, 0x000fffffffffed4c,
            0x000fffffffffeabc, 0x000fffffffffe8cc, 0x000fffffffffe87c,
            0x000fffffffffe6bc, 0x000fffffffffe35c,
        ]),
        Vector([
            0x000fffffffffe2ac, 0x000fffffffffe03c, 0x000fffffffffdb5c,
            0x000fffffffffd72c, 0x000fffffffffd4fc, 0x000fffffffffd2bc,
            0x000fffffffffd07c, 0x000fffffffffcdfc,
        ]),
        Vector([
            0x000fffffffffcd6c, 0x000fffffffffca4c, 0x000fffffffffc73c,
            0x000fffffffffc70c, 0x000fffffffffc62c, 0x000fffffffffc52c,
            0x000fffffffffc23c, 0,
        ]),
        Vector([
            0x000ffffffffffe2c, 0x000ffffffffffc5c, 0x000ffffffffffa1c,
            0x000ffffffffff5cc, 0x000ffffffffff55c, 0x000ffffffffff40c,
            0x000ffffffffff32c, 0x000ffffffffff05c,
        ]),
        Vector([
            0x000fffffffffef0c, 0x000fffffffffee6c, 0x000fffffffffed2c,
            0x000fffffffffea1c, 0x000fffffffffe8ac, 0x000fffffffffe7bc,
            0x000fffffffffe38c, 0x000fffffffffe2dc,
        ]),
        Vector([
            0x000fffffffffe14c, 0x000fffffffffdd5c, 0x000fffffffffd7fc,
            0x000fffffffffd5ec, 0x000fffffffffd39c, 0x000fffffffffd25c,
            0x000fffffffffcf4c, 0x000fffffffffcdac,
        ]),
        Vector([
            0x000fffffffffcafc, 0x000fffffffffc91c, 0x000fffffffffc71c,
            0x000fffffffffc67c, 0x000fffffffffc59c, 0x000fffffffffc26c,
            0x000fffffffffbf3c, 0,
        ]),
        Vector([
            0x000299b19e5314fe, 0x00030e91db2c229e, 0x0000a9b3edffc902,
            0x0001826d93f22321, 0x00031d87ed4a4cc3, 0x000176fd9fffeefd,
            0x0002f45b4106fb40, 0x0000af6f1239e629,
        ]),
        Vector([
            0x000337678ea00638, 0x0003745292e31f57, 0x00017a2f457aa80b,
            0x000290a07afd2ca1, 0x0001943023c80b9b, 0x00006a2a6dcb30f5,
            0x000245d2aa804047, 0x00009d42be99476f,
        ]),
        Vector([
            0x00034f6af4a494f4, 0x0003153563756407, 0x00039bf3d43cf049,
            0x00032cda4255fb87, 0x0003e6353a500295, 0x0002d2c88dc6e3ff,
            0x00023885749cefc8, 0x000271e69bb54d71,
        ]),
        Vector([
            0x00034e9d2a34dcaa, 0x00019bb1f64ef855, 0x0000e8d161aca614,
            0x0001b58b1cfe153a, 0x0001ef602a02ea52, 0x000143f2bd176d52,
            0x0003a481e941d635, 0,
        ]),
        Vector([
            0x0001016e06e41c88, 0x000140dd995b86a6, 0x000202897ca2a79f,
            0x00015f98bf4dd1a4, 0x0003cda6ebc7dffb, 0x0000eab3bc2d8e5f,
            0x0003bee00e0ee573, 0x000210066bfda66a,
        ]),
        Vector([
            0x000294ea20de024d, 0x00022d2af934b567, 0x0002c63233e619d0,
            0x0001897578609d55, 0x0002280ae7af536e, 0x0003cc14b0fdd5d8,
            0x000251cc93ab0ca1, 0x00020b09d2e383a8,
        ]),
        Vector([
            0x000377766db36854, 0x00000aa5692ef03b, 0x00032532a4e50d04,
            0x0003c1b704480f06, 0x00016c869512a0ce, 0x000313e75e094016,
            0x00033a18297d8d77, 0x0000823a16554c4d,
        ]),
        Vector([
            0x0000b852eeb76f7d, 0x000253a73b194757, 0x0002fed207417b5e,
            0x000185a0bc617bf1, 0x0002af0960885007, 0x0001671a80277825,
            0x0003e8f4f5355c4b, 0,
        ]),
        Vector([
            0x000bfffffffffead, 0x000bfffffffffe1d, 0x000bfffffffffc01,
            0x000bfffffffff99d, 0x000bfffffffff835, 0x000bfffffffff751,
            0x000bfffffffff679, 0x000bfffffffff5c5,
        ]),
        Vector([
            0x000bfffffffff361, 0x000bfffffffff2dd, 0x000bfffffffff1f9,
            0x000bfffffffff00d, 0x000bffffffffee99, 0x000bffffffffee5d,
            0x000bffffffffed0d, 0x000bffffffffea85,
        ]),
        Vector([
            0x000bffffffffea01, 0x000bffffffffe82d, 0x000bffffffffe485,
            0x000bffffffffe161, 0x000bffffffffdfbd, 0x000bffffffffde0d,
            0x000bffffffffdc5d, 0x000bffffffffda7d,
        ]),
        Vector([
            0x000bffffffffda11, 0x000bffffffffd7b9, 0x000bffffffffd56d,
            0x000bffffffffd549, 0x000bffffffffd4a1, 0x000bffffffffd3e1,
            0x000bffffffffd1ad, 0,
        ]),
        Vector([
            0x000bfffffffffea1, 0x000bfffffffffd45, 0x000bfffffffffb95,
            0x000bfffffffff859, 0x000bfffffffff805, 0x000bfffffffff709,
            0x000bfffffffff661, 0x000bfffffffff445,
        ]),
        Vector([
            0x000bfffffffff349, 0x000bfffffffff2d1, 0x000bfffffffff1e1,
            0x000bffffffffef95, 0x000bffffffffee81, 0x000bffffffffedcd,
            0x000bffffffffeaa9, 0x000bffffffffea25,
        ]),
        Vector([
            0x000bffffffffe8f9, 0x000bffffffffe605, 0x000bffffffffe1fd,
            0x000bffffffffe071, 0x000bffffffffdeb5, 0x000bffffffffddc5,
            0x000bffffffffdb79, 0x000bffffffffda41,
        ]),
        Vector([
            0x000bffffffffd83d, 0x000bffffffffd6d5, 0x000bffffffffd555,
            0x000bffffffffd4dd, 0x000bffffffffd435, 0x000bffffffffd1d1,
            0x000bffffffffcf6d, 0,
        ]),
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
vmovdqa64 zmm2, [rcx+256]
vpmadd52luq zmm2, zmm1, [rcx+256]
vpsraq zmm1, zmm1, 52
vmovdqa64 zmm3, [rdi+rax+64]
vpaddq zmm3, zmm3, [rcx+64]
vmovdqa64 zmm4, [rsi+rax+64]
vmovdqa64 zmm5, [rcx+320]
vpmadd52luq zmm5, zmm4, [rcx+320]
vpsraq zmm4, zmm4, 52
vmovdqa64 zmm6, [rdi+rax+128]
vpaddq zmm6, zmm6, [rcx+128]
vmovdqa64 zmm7, [rsi+rax+128]
vmovdqa64 zmm8, [rcx+384]
vpmadd52luq zmm8, zmm7, [rcx+384]
vpaddq zmm0, zmm0, zmm1
vpsraq zmm1, zmm7, 52
vmovdqa64 zmm7, [rdi+rax+192]
vpaddq zmm7, zmm7, [rcx+192]
vmovdqa64 zmm9, [rsi+rax+192]
vmovdqa64 zmm10, [rcx+448]
vpmadd52luq zmm10, zmm9, [rcx+448]
vpaddq zmm3, zmm3, zmm4
vpsraq zmm4, zmm9, 52
vpmadd52huq zmm0, zmm2, [rcx+512]
vpaddq zmm1, zmm6, zmm1
vpmadd52huq zmm3, zmm5, [rcx+576]
vpaddq zmm2, zmm7, zmm4
vpmadd52huq zmm1, zmm8, [rcx+640]
vpmadd52huq zmm2, zmm10, [rcx+704]
vpsrlq zmm4, zmm0, 50
vpandq zmm0, zmm0, [rcx+768]
vpsrlq zmm5, zmm3, 50
vpandq zmm3, zmm3, [rcx+832]
vpmadd52luq zmm0, zmm4, [rcx+1024]
vpsrlq zmm4, zmm1, 50
vpandq zmm1, zmm1, [rcx+896]
vpmadd52luq zmm3, zmm5, [rcx+1088]
vpsrlq zmm5, zmm2, 50
vpandq zmm2, zmm2, [rcx+960]
vpmadd52luq zmm1, zmm4, [rcx+1152]
vpmadd52luq zmm2, zmm5, [rcx+1216]
vmovdqa64 [rsi+rax+0], zmm0
vmovdqa64 [rsi+rax+64], zmm3
vmovdqa64 [rsi+rax+128], zmm1
vmovdqa64 [rsi+rax+192], zmm2
add eax, 512; cmp eax, edx; jne 2b
xor eax, eax
2:
vmovdqa64 zmm0, [rdi+rax+256]
vpaddq zmm0, zmm0, [rcx+1280]
vmovdqa64 zmm1, [rdi+rax+320]
vpaddq zmm1, zmm1, [rcx+1344]
vmovdqa64 zmm2, [rdi+rax+384]
vpaddq zmm2, zmm2, [rcx+1408]
vmovdqa64 zmm3, [rdi+rax+448]
vpaddq zmm3, zmm3, [rcx+1472]
vpbroadcastq zmm4, [rsi+rax+0]
vmovdqa64 zmm5, [rcx+1536]
vmovdqa64 zmm6, [rsi+rax+256]
vpmadd52luq zmm6, zmm4, zmm5
vpmadd52huq zmm0, zmm4, zmm5
vmovdqa64 zmm5, [rcx+1600]
vmovdqa64 zmm7, [rsi+rax+320]
vpmadd52luq zmm7, zmm4, zmm5
vpmadd52huq zmm1, zmm4, zmm5
vmovdqa64 zmm5, [rcx+1664]
vmovdqa64 zmm8, [rsi+rax+384]
vpmadd52luq zmm8, zmm4, zmm5
vpmadd52huq zmm2, zmm4, zmm5
vmovdqa64 zmm5, [rcx+1728]
vmovdqa64 zmm9, [rsi+rax+448]
vpmadd52luq zmm9, zmm4, zmm5
vpmadd52huq zmm3, zmm4, zmm5
vpbroadcastq zmm4, [rsi+rax+8]
vmovdqa64 zmm5, [rcx+1792]
vpmadd52luq zmm6, zmm4, zmm5
vpmadd52huq zmm0, zmm4, zmm5
vmovdqa64 zmm5, [rcx+1856]
vpmadd52luq zmm7, zmm4, zmm5
vpmadd52huq zmm1, zmm4, zmm5
vmovdqa64 zmm5, [rcx+1920]
vpmadd52luq zmm8, zmm4, zmm5
vpmadd52huq zmm2, zmm4, zmm5
vmovdqa64 zmm5, [rcx+1984]
vpmadd52luq zmm9, zmm4, zmm5
vpmadd52huq zmm3, zmm4, zmm5
vpbroadcastq zmm4, [rsi+rax+16]
vmovdqa64 zmm5, [rcx+2048]
vpmadd52luq zmm6, zmm4, zmm5
vpmadd52huq zmm0, zmm4, zmm5
vmovdqa64 zmm5, [rcx+2112]
vpmadd52luq zmm7, zmm4, zmm5
vpmadd52huq zmm1, zmm4, zmm5
vmovdqa64 zmm5, [rcx+2176]
vpmadd52luq zmm8, zmm4, zmm5
vpmadd52huq zmm2, zmm4, zmm5
vmovdqa64 zmm5, [rcx+2240]
vpmadd52luq zmm9, zmm4, zmm5
vpmadd52huq zmm3, zmm4, zmm5
vpbroadcastq zmm4, [rsi+rax+24]
vmovdqa64 zmm5, [rcx+2304]
vpmadd52luq zmm6, zmm4, zmm5
vpmadd52huq zmm0, zmm4, zmm5
vmovdqa64 zmm5, [rcx+2368]
vpmadd52luq zmm7, zmm4, zmm5
vpmadd52huq zmm1, zmm4, zmm5
vmovdqa64 zmm5, [rcx+2432]
vpmadd52luq zmm8, zmm4, zmm5
vpmadd52huq zmm2, zmm4, zmm5
vmovdqa64 zmm5, [rcx+2496]
vpmadd52luq zmm9, zmm4, zmm5
vpmadd52huq zmm3, zmm4, zmm5
vpbroadcastq zmm4, [rsi+rax+32]
vmovdqa64 zmm5, [rcx+2560]
vpmadd52luq zmm6, zmm4, zmm5
vpmadd52huq zmm0, zmm4, zmm5
vmovdqa64 zmm5, [rcx+2624]
vpmadd52luq zmm7, zmm4, zmm5
vpmadd52huq zmm1, zmm4, zmm5
vmovdqa64 zmm5, [rcx+2688]
vpmadd52luq zmm8, zmm4, zmm5
vpmadd52huq zmm2, zmm4, zmm5
vmovdqa64 zmm5, [rcx+2752]
vpmadd52luq zmm9, zmm4, zmm5
vpmadd52huq zmm3, zmm4, zmm5
vpbroadcastq zmm4, [rsi+rax+40]
vmovdqa64 zmm5, [rcx+2816]
vpmadd52luq zmm6, zmm4, zmm5
vpmadd52huq zmm0, zmm4, zmm5
vmovdqa64 zmm5, [rcx+2880]
vpmadd52luq zmm7, zmm4, zmm5
vpmadd52huq zmm1, zmm4, zmm5
vmovdqa64 zmm5, [rcx+2944]
vpmadd52luq zmm8, zmm4, zmm5
vpmadd52huq zmm2, zmm4, zmm5
vmovdqa64 zmm5, [rcx+3008]
vpmadd52luq zmm9, zmm4, zmm5
vpmadd52huq zmm3, zmm4, zmm5
vpbroadcastq zmm4, [rsi+rax+48]
vmovdqa64 zmm5, [rcx+3072]
vpmadd52luq zmm6, zmm4, zmm5
vpmadd52huq zmm0, zmm4, zmm5
vmovdqa64 zmm5, [rcx+3136]
vpmadd52luq zmm7, zmm4, zmm5
vpmadd52huq zmm1, zmm4, zmm5
vmovdqa64 zmm5, [rcx+3200]
vpmadd52luq zmm8, zmm4, zmm5
vpmadd52huq zmm2, zmm4, zmm5
vmovdqa64 zmm5, [rcx+3264]
vpmadd52luq zmm9, zmm4, zmm5
vpmadd52huq zmm3, zmm4, zmm5
vpbroadcastq zmm4, [rsi+rax+56]
vmovdqa64 zmm5, [rcx+3328]
vpmadd52luq zmm6, zmm4, zmm5
vpmadd52huq zmm0, zmm4, zmm5
vmovdqa64 zmm5, [rcx+3392]
vpmadd52luq zmm7, zmm4, zmm5
vpmadd52huq zmm1, zmm4, zmm5
vmovdqa64 zmm5, [rcx+3456]
vpmadd52luq zmm8, zmm4, zmm5
vpmadd52huq zmm2, zmm4, zmm5
vmovdqa64 zmm5, [rcx+3520]
vpmadd52luq zmm9, zmm4, zmm5
vpmadd52huq zmm3, zmm4, zmm5
vpbroadcastq zmm4, [rsi+rax+64]
vmovdqa64 zmm5, [rcx+3584]
vpmadd52luq zmm6, zmm4, zmm5
vpmadd52huq zmm0, zmm4, zmm5
vmovdqa64 zmm5, [rcx+3648]
vpmadd52luq zmm7, zmm4, zmm5
vpmadd52huq zmm1, zmm4, zmm5
vmovdqa64 zmm5, [rcx+3712]
vpmadd52luq zmm8, zmm4, zmm5
vpmadd52huq zmm2, zmm4, zmm5
vmovdqa64 zmm5, [rcx+3776]
vpmadd52luq zmm9, zmm4, zmm5
vpmadd52huq zmm3, zmm4, zmm5
vpbroadcastq zmm4, [rsi+rax+72]
vmovdqa64 zmm5, [rcx+3840]
vpmadd52luq zmm6, zmm4, zmm5
vpmadd52huq zmm0, zmm4, zmm5
vmovdqa64 zmm5, [rcx+3904]
vpmadd52luq zmm7, zmm4, zmm5
vpmadd52huq zmm1, zmm4, zmm5
vmovdqa64 zmm5, [rcx+3968]
vpmadd52luq zmm8, zmm4, zmm5
vpmadd52huq zmm2, zmm4, zmm5
vmovdqa64 zmm5, [rcx+4032]
vpmadd52luq zmm9, zmm4, zmm5
vpmadd52huq zmm3, zmm4, zmm5
vpbroadcastq zmm4, [rsi+rax+80]
vmovdqa64 zmm5, [rcx+4096]
vpmadd52luq zmm6, zmm4, zmm5
vpmadd52huq zmm0, zmm4, zmm5
vmovdqa64 zmm5, [rcx+4160]
vpmadd52luq zmm7, zmm4, zmm5
vpmadd52huq zmm1, zmm4, zmm5
vmovdqa64 zmm5, [rcx+4224]
vpmadd52luq zmm8, zmm4, zmm5
vpmadd52huq zmm2, zmm4, zmm5
vmovdqa64 zmm5, [rcx+4288]
vpmadd52luq zmm9, zmm4, zmm5
vpmadd52huq zmm3, zmm4, zmm5
vpbroadcastq zmm4, [rsi+rax+88]
vmovdqa64 zmm5, [rcx+4352]
vpmadd52luq zmm6, zmm4, zmm5
vpmadd52huq zmm0, zmm4, zmm5
vmovdqa64 zmm5, [rcx+4416]
vpmadd52luq zmm7, zmm4, zmm5
vpmadd52huq zmm1, zmm4, zmm5
vmovdqa64 zmm5, [rcx+4480]
vpmadd52luq zmm8, zmm4, zmm5
vpmadd52huq zmm2, zmm4, zmm5
vmovdqa64 zmm5, [rcx+4544]
vpmadd52luq zmm9, zmm4, zmm5
vpmadd52huq zmm3, zmm4, zmm5
vpbroadcastq zmm4, [rsi+rax+96]
vmovdqa64 zmm5, [rcx+4608]
vpmadd52luq zmm6, zmm4, zmm5
vpmadd52huq zmm0, zmm4, zmm5
vmovdqa64 zmm5, [rcx+4672]
vpmadd52luq zmm7, zmm4, zmm5
vpmadd52huq zmm1, zmm4, zmm5
vmovdqa64 zmm5, [rcx+4736]
vpmadd52luq zmm8, zmm4, zmm5
vpmadd52huq zmm2, zmm4, zmm5
vmovdqa64 zmm5, [rcx+4800]
vpmadd52luq zmm9, zmm4, zmm5
vpmadd52huq zmm3, zmm4, zmm5
vpbroadcastq zmm4, [rsi+rax+104]
vmovdqa64 zmm5, [rcx+4864]
vpmadd52luq zmm6, zmm4, zmm5
vpmadd52huq zmm0, zmm4, zmm5
vmovdqa64 zmm5, [rcx+4928]
vpmadd52luq zmm7, zmm4, zmm5
vpmadd52huq zmm1, zmm4, zmm5
vmovdqa64 zmm5, [rcx+4992]
vpmadd52luq zmm8, zmm4, zmm5
vpmadd52huq zmm2, zmm4, zmm5
vmovdqa64 zmm5, [rcx+5056]
vpmadd52luq zmm9, zmm4, zmm5
vpmadd52huq zmm3, zmm4, zmm5
vpbroadcastq zmm4, [rsi+rax+112]
vmovdqa64 zmm5, [rcx+5120]
vpmadd52luq zmm6, zmm4, zmm5
vpmadd52huq zmm0, zmm4, zmm5
vmovdqa64 zmm5, [rcx+5184]
vpmadd52luq zmm7, zmm4, zmm5
vpmadd52huq zmm1, zmm4, zmm5
vmovdqa64 zmm5, [rcx+5248]
vpmadd52luq zmm8, zmm4, zmm5
vpmadd52huq zmm2, zmm4, zmm5
vmovdqa64 zmm5, [rcx+5312]
vpmadd52luq zmm9, zmm4, zmm5
vpmadd52huq zmm3, zmm4, zmm5
vpbroadcastq zmm4, [rsi+rax+120]
vmovdqa64 zmm5, [rcx+5376]
vpmadd52luq zmm6, zmm4, zmm5
vpmadd52huq zmm0, zmm4, zmm5
vmovdqa64 zmm5, [rcx+5440]
vpmadd52luq zmm7, zmm4, zmm5
vpmadd52huq zmm1, zmm4, zmm5
vmovdqa64 zmm5, [rcx+5504]
vpmadd52luq zmm8, zmm4, zmm5
vpmadd52huq zmm2, zmm4, zmm5
vmovdqa64 zmm5, [rcx+5568]
vpmadd52luq zmm9, zmm4, zmm5
vpmadd52huq zmm3, zmm4, zmm5
vpbroadcastq zmm4, [rsi+rax+128]
vmovdqa64 zmm5, [rcx+5632]
vpmadd52luq zmm6, zmm4, zmm5
vpmadd52huq zmm0, zmm4, zmm5
vmovdqa64 zmm5, [rcx+5696]
vpmadd52luq zmm7, zmm4, zmm5
vpmadd52huq zmm1, zmm4, zmm5
vmovdqa64 zmm5, [rcx+5760]
vpmadd52luq zmm8, zmm4, zmm5
vpmadd52huq zmm2, zmm4, zmm5
vmovdqa64 zmm5, [rcx+5824]
vpmadd52luq zmm9, zmm4, zmm5
vpmadd52huq zmm3, zmm4, zmm5
vpbroadcastq zmm4, [rsi+rax+136]
vmovdqa64 zmm5, [rcx+5888]
vpmadd52luq zmm6, zmm4, zmm5
vpmadd52huq zmm0, zmm4, zmm5
vmovdqa64 zmm5, [rcx+5952]
vpmadd52luq zmm7, zmm4, zmm5
vpmadd52huq zmm1, zmm4, zmm5
vmovdqa64 zmm5, [rcx+6016]
vpmadd52luq zmm8, zmm4, zmm5
vpmadd52huq zmm2, zmm4, zmm5
vmovdqa64 zmm5, [rcx+6080]
vpmadd52luq zmm9, zmm4, zmm5
vpmadd52huq zmm3, zmm4, zmm5
vpbroadcastq zmm4, [rsi+rax+144]
vmovdqa64 zmm5, [rcx+6144]
vpmadd52luq zmm6, zmm4, zmm5
vpmadd52huq zmm0, zmm4, zmm5
vmovdqa64 zmm5, [rcx+6208]
vpmadd52luq zmm7, zmm4, zmm5
vpmadd52huq zmm1, zmm4, zmm5
vmovdqa64 zmm5, [rcx+6272]
vpmadd52luq zmm8, zmm4, zmm5
vpmadd52huq zmm2, zmm4, zmm5
vmovdqa64 zmm5, [rcx+6336]
vpmadd52luq zmm9, zmm4, zmm5
vpmadd52huq zmm3, zmm4, zmm5
vpbroadcastq zmm4, [rsi+rax+152]
vmovdqa64 zmm5, [rcx+6400]
vpmadd52luq zmm6, zmm4, zmm5
vpmadd52huq zmm0, zmm4, zmm5
vmovdqa64 zmm5, [rcx+6464]
vpmadd52luq zmm7, zmm4, zmm5
vpmadd52huq zmm1, zmm4, zmm5
vmovdqa64 zmm5, [rcx+6528]
vpmadd52luq zmm8, zmm4, zmm5
vpmadd52huq zmm2, zmm4, zmm5
vmovdqa64 zmm5, [rcx+6592]
vpmadd52luq zmm9, zmm4, zmm5
vpmadd52huq zmm3, zmm4, zmm5
vpbroadcastq zmm4, [rsi+rax+160]
vmovdqa64 zmm5, [rcx+6656]
vpmadd52luq zmm6, zmm4, zmm5
vpmadd52huq zmm0, zmm4, zmm5
vmovdqa64 zmm5, [rcx+6720]
vpmadd52luq zmm7, zmm4, zmm5
vpmadd52huq zmm1, zmm4, zmm5
vmovdqa64 zmm5, [rcx+6784]
vpmadd52luq zmm8, zmm4, zmm5
vpmadd52huq zmm2, zmm4, zmm5
vmovdqa64 zmm5, [rcx+6848]
vpmadd52luq zmm9, zmm4, zmm5
vpmadd52huq zmm3, zmm4, zmm5
vpbroadcastq zmm4, [rsi+rax+168]
vmovdqa64 zmm5, [rcx+6912]
vpmadd52luq zmm6, zmm4, zmm5
vpmadd52huq zmm0, zmm4, zmm5
vmovdqa64 zmm5, [rcx+6976]
vpmadd52luq zmm7, zmm4, zmm5
vpmadd52huq zmm1, zmm4, zmm5
vmovdqa64 zmm5, [rcx+7040]
vpmadd52luq zmm8, zmm4, zmm5
vpmadd52huq zmm2, zmm4, zmm5
vmovdqa64 zmm5, [rcx+7104]
vpmadd52luq zmm9, zmm4, zmm5
vpmadd52huq zmm3, zmm4, zmm5
vpbroadcastq zmm4, [rsi+rax+176]
vmovdqa64 zmm5, [rcx+7168]
vpmadd52luq zmm6, zmm4, zmm5
vpmadd52huq zmm0, zmm4, zmm5
vmovdqa64 zmm5, [rcx+7232]
vpmadd52luq zmm7, zmm4, zmm5
vpmadd52huq zmm1, zmm4, zmm5
vmovdqa64 zmm5, [rcx+7296]
vpmadd52luq zmm8, zmm4, zmm5
vpmadd52huq zmm2, zmm4, zmm5
vmovdqa64 zmm5, [rcx+7360]
vpmadd52luq zmm9, zmm4, zmm5
vpmadd52huq zmm3, zmm4, zmm5
vpbroadcastq zmm4, [rsi+rax+184]
vmovdqa64 zmm5, [rcx+7424]
vpmadd52luq zmm6, zmm4, zmm5
vpmadd52huq zmm0, zmm4, zmm5
vmovdqa64 zmm5, [rcx+7488]
vpmadd52luq zmm7, zmm4, zmm5
vpmadd52huq zmm1, zmm4, zmm5
vmovdqa64 zmm5, [rcx+7552]
vpmadd52luq zmm8, zmm4, zmm5
vpmadd52huq zmm2, zmm4, zmm5
vmovdqa64 zmm5, [rcx+7616]
vpmadd52luq zmm9, zmm4, zmm5
vpmadd52huq zmm3, zmm4, zmm5
vpbroadcastq zmm4, [rsi+rax+192]
vmovdqa64 zmm5, [rcx+7680]
vpmadd52luq zmm6, zmm4, zmm5
vpmadd52huq zmm0, zmm4, zmm5
vmovdqa64 zmm5, [rcx+7744]
vpmadd52luq zmm7, zmm4, zmm5
vpmadd52huq zmm1, zmm4, zmm5
vmovdqa64 zmm5, [rcx+7808]
vpmadd52luq zmm8, zmm4, zmm5
vpmadd52huq zmm2, zmm4, zmm5
vmovdqa64 zmm5, [rcx+7872]
vpmadd52luq zmm9, zmm4, zmm5
vpmadd52huq zmm3, zmm4, zmm5
vpbroadcastq zmm4, [rsi+rax+200]
vmovdqa64 zmm5, [rcx+7936]
vpmadd52luq zmm6, zmm4, zmm5
vpmadd52huq zmm0, zmm4, zmm5
vmovdqa64 zmm5, [rcx+8000]
vpmadd52luq zmm7, zmm4, zmm5
vpmadd52huq zmm1, zmm4, zmm5
vmovdqa64 zmm5, [rcx+8064]
vpmadd52luq zmm8, zmm4, zmm5
vpmadd52huq zmm2, zmm4, zmm5
vmovdqa64 zmm5, [rcx+8128]
vpmadd52luq zmm9, zmm4, zmm5
vpmadd52huq zmm3, zmm4, zmm5
vpbroadcastq zmm4, [rsi+rax+208]
vmovdqa64 zmm5, [rcx+8192]
vpmadd52luq zmm6, zmm4, zmm5
vpmadd52huq zmm0, zmm4, zmm5
vmovdqa64 zmm5, [rcx+8256]
vpmadd52luq zmm7, zmm4, zmm5
vpmadd52huq zmm1, zmm4, zmm5
vmovdqa64 zmm5, [rcx+8320]
vpmadd52luq zmm8, zmm4, zmm5
vpmadd52huq zmm2, zmm4, zmm5
vmovdqa64 zmm5, [rcx+8384]
vpmadd52luq zmm9, zmm4, zmm5
vpmadd52huq zmm3, zmm4, zmm5
vpbroadcastq zmm4, [rsi+rax+216]
vmovdqa64 zmm5, [rcx+8448]
vpmadd52luq zmm6, zmm4, zmm5
vpmadd52huq zmm0, zmm4, zmm5
vmovdqa64 zmm5, [rcx+8512]
vpmadd52luq zmm7, zmm4, zmm5
vpmadd52huq zmm1, zmm4, zmm5
vmovdqa64 zmm5, [rcx+8576]
vpmadd52luq zmm8, zmm4, zmm5
vpmadd52huq zmm2, zmm4, zmm5
vmovdqa64 zmm5, [rcx+8640]
vpmadd52luq zmm9, zmm4, zmm5
vpmadd52huq zmm3, zmm4, zmm5
vpbroadcastq zmm4, [rsi+rax+224]
vmovdqa64 zmm5, [rcx+8704]
vpmadd52luq zmm6, zmm4, zmm5
vpmadd52huq zmm0, zmm4, zmm5
vmovdqa64 zmm5, [rcx+8768]
vpmadd52luq zmm7, zmm4, zmm5
vpmadd52huq zmm1, zmm4, zmm5
vmovdqa64 zmm5, [rcx+8832]
vpmadd52luq zmm8, zmm4, zmm5
vpmadd52huq zmm2, zmm4, zmm5
vmovdqa64 zmm5, [rcx+8896]
vpmadd52luq zmm9, zmm4, zmm5
vpmadd52huq zmm3, zmm4, zmm5
vpbroadcastq zmm4, [rsi+rax+232]
vmovdqa64 zmm5, [rcx+8960]
vpmadd52luq zmm6, zmm4, zmm5
vpmadd52huq zmm0, zmm4, zmm5
vmovdqa64 zmm5, [rcx+9024]
vpmadd52luq zmm7, zmm4, zmm5
vpmadd52huq zmm1, zmm4, zmm5
vmovdqa64 zmm5, [rcx+9088]
vpmadd52luq zmm8, zmm4, zmm5
vpmadd52huq zmm2, zmm4, zmm5
vmovdqa64 zmm5, [rcx+9152]
vpmadd52luq zmm9, zmm4, zmm5
vpmadd52huq zmm3, zmm4, zmm5
vpbroadcastq zmm4, [rsi+rax+240]
vmovdqa64 zmm5, [rcx+9216]
vpmadd52luq zmm6, zmm4, zmm5
vpmadd52huq zmm0, zmm4, zmm5
vmovdqa64 zmm5, [rcx+9280]
vpmadd52luq zmm7, zmm4, zmm5
vpmadd52huq zmm1, zmm4, zmm5
vmovdqa64 zmm5, [rcx+9344]
vpmadd52luq zmm8, zmm4, zmm5
vpmadd52huq zmm2, zmm4, zmm5
vmovdqa64 zmm5, [rcx+9408]
vpmadd52luq zmm9, zmm4, zmm5
vpmadd52huq zmm3, zmm4, zmm5
vmovdqa64 zmm4, [rcx+9472]
vpmadd52luq zmm4, zmm6, [rcx+9472]
vpsraq zmm5, zmm6, 52
vmovdqa64 zmm6, [rcx+9536]
vpmadd52luq zmm6, zmm7, [rcx+9536]
vpsraq zmm7, zmm7, 52
vmovdqa64 zmm10, [rcx+9600]
vpmadd52luq zmm10, zmm8, [rcx+9600]
vpaddq zmm0, zmm0, zmm5
vpsraq zmm5, zmm8, 52
vmovdqa64 zmm8, [rcx+9664]
vpmadd52luq zmm8, zmm9, [rcx+9664]
vpaddq zmm1, zmm1, zmm7
vpsraq zmm7, zmm9, 52
vpmadd52huq zmm0, zmm4, [rcx+9728]
vpaddq zmm2, zmm2, zmm5
vpmadd52huq zmm1, zmm6, [rcx+9792]
vpaddq zmm3, zmm3, zmm7
vpmadd52huq zmm2, zmm10, [rcx+9856]
vpmadd52huq zmm3, zmm8, [rcx+9920]
vpsrlq zmm4, zmm0, 50
vpandq zmm0, zmm0, [rcx+768]
vpsrlq zmm5, zmm1, 50
vpandq zmm1, zmm1, [rcx+832]
vpmadd52luq zmm0, zmm4, [rcx+9984]
vpsrlq zmm4, zmm2, 50
vpandq zmm2, zmm2, [rcx+896]
vpmadd52luq zmm1, zmm5, [rcx+10048]
vpsrlq zmm5, zmm3, 50
vpandq zmm3, zmm3, [rcx+960]
vpmadd52luq zmm2, zmm4, [rcx+10112]
vpmadd52luq zmm3, zmm5, [rcx+10176]
vmovdqa64 [rsi+rax+256], zmm0
vmovdqa64 [rsi+rax+320], zmm1
vmovdqa64 [rsi+rax+384], zmm2
vmovdqa64 [rsi+rax+448], zmm3
add eax, 512; cmp eax, edx; jne 2b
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
vpbroadcastq zmm0, [rsi+rax+256]
vpaddq zmm1, zmm0, [rcx+10496]
vpxord zmm2, zmm2, zmm2
vmovdqa64 zmm3, [rcx+10560]
vmovdqa64 zmm4, [rcx+10240]
vpmadd52luq zmm2, zmm0, zmm3
vpmadd52huq zmm4, zmm0, zmm3
vpxord zmm3, zmm3, zmm3
vmovdqa64 zmm5, [rcx+10624]
vmovdqa64 zmm6, [rcx+10304]
vpmadd52luq zmm3, zmm0, zmm5
vpmadd52huq zmm6, zmm0, zmm5
vpxord zmm5, zmm5, zmm5
vmovdqa64 zmm7, [rcx+10688]
vmovdqa64 zmm8, [rcx+10368]
vpmadd52luq zmm5, zmm0, zmm7
vpmadd52huq zmm8, zmm0, zmm7
vpxord zmm7, zmm7, zmm7
vmovdqa64 zmm9, [rcx+10752]
vmovdqa64 zmm10, [rcx+10432]
vpmadd52luq zmm7, zmm0, zmm9
vpmadd52huq zmm10, zmm0, zmm9
vpbroadcastq zmm0, [rsi+rax+264]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm9, [rcx+10816]
vpmadd52luq zmm2, zmm0, zmm9
vpmadd52huq zmm4, zmm0, zmm9
vmovdqa64 zmm9, [rcx+10880]
vpmadd52luq zmm3, zmm0, zmm9
vpmadd52huq zmm6, zmm0, zmm9
vmovdqa64 zmm9, [rcx+10944]
vpmadd52luq zmm5, zmm0, zmm9
vpmadd52huq zmm8, zmm0, zmm9
vmovdqa64 zmm9, [rcx+11008]
vpmadd52luq zmm7, zmm0, zmm9
vpmadd52huq zmm10, zmm0, zmm9
vpbroadcastq zmm0, [rsi+rax+272]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm9, [rcx+11072]
vpmadd52luq zmm2, zmm0, zmm9
vpmadd52huq zmm4, zmm0, zmm9
vmovdqa64 zmm9, [rcx+11136]
vpmadd52luq zmm3, zmm0, zmm9
vpmadd52huq zmm6, zmm0, zmm9
vmovdqa64 zmm9, [rcx+11200]
vpmadd52luq zmm5, zmm0, zmm9
vpmadd52huq zmm8, zmm0, zmm9
vmovdqa64 zmm9, [rcx+11264]
vpmadd52luq zmm7, zmm0, zmm9
vpmadd52huq zmm10, zmm0, zmm9
vpbroadcastq zmm0, [rsi+rax+280]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm9, [rcx+11328]
vpmadd52luq zmm2, zmm0, zmm9
vpmadd52huq zmm4, zmm0, zmm9
vmovdqa64 zmm9, [rcx+11392]
vpmadd52luq zmm3, zmm0, zmm9
vpmadd52huq zmm6, zmm0, zmm9
vmovdqa64 zmm9, [rcx+11456]
vpmadd52luq zmm5, zmm0, zmm9
vpmadd52huq zmm8, zmm0, zmm9
vmovdqa64 zmm9, [rcx+11520]
vpmadd52luq zmm7, zmm0, zmm9
vpmadd52huq zmm10, zmm0, zmm9
vpbroadcastq zmm0, [rsi+rax+288]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm9, [rcx+11584]
vpmadd52luq zmm2, zmm0, zmm9
vpmadd52huq zmm4, zmm0, zmm9
vmovdqa64 zmm9, [rcx+11648]
vpmadd52luq zmm3, zmm0, zmm9
vpmadd52huq zmm6, zmm0, zmm9
vmovdqa64 zmm9, [rcx+11712]
vpmadd52luq zmm5, zmm0, zmm9
vpmadd52huq zmm8, zmm0, zmm9
vmovdqa64 zmm9, [rcx+11776]
vpmadd52luq zmm7, zmm0, zmm9
vpmadd52huq zmm10, zmm0, zmm9
vpbroadcastq zmm0, [rsi+rax+296]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm9, [rcx+11840]
vpmadd52luq zmm2, zmm0, zmm9
vpmadd52huq zmm4, zmm0, zmm9
vmovdqa64 zmm9, [rcx+11904]
vpmadd52luq zmm3, zmm0, zmm9
vpmadd52huq zmm6, zmm0, zmm9
vmovdqa64 zmm9, [rcx+11968]
vpmadd52luq zmm5, zmm0, zmm9
vpmadd52huq zmm8, zmm0, zmm9
vmovdqa64 zmm9, [rcx+12032]
vpmadd52luq zmm7, zmm0, zmm9
vpmadd52huq zmm10, zmm0, zmm9
vpbroadcastq zmm0, [rsi+rax+304]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm9, [rcx+12096]
vpmadd52luq zmm2, zmm0, zmm9
vpmadd52huq zmm4, zmm0, zmm9
vmovdqa64 zmm9, [rcx+12160]
vpmadd52luq zmm3, zmm0, zmm9
vpmadd52huq zmm6, zmm0, zmm9
vmovdqa64 zmm9, [rcx+12224]
vpmadd52luq zmm5, zmm0, zmm9
vpmadd52huq zmm8, zmm0, zmm9
vmovdqa64 zmm9, [rcx+12288]
vpmadd52luq zmm7, zmm0, zmm9
vpmadd52huq zmm10, zmm0, zmm9
vpbroadcastq zmm0, [rsi+rax+312]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm9, [rcx+12352]
vpmadd52luq zmm2, zmm0, zmm9
vpmadd52huq zmm4, zmm0, zmm9
vmovdqa64 zmm9, [rcx+12416]
vpmadd52luq zmm3, zmm0, zmm9
vpmadd52huq zmm6, zmm0, zmm9
vmovdqa64 zmm9, [rcx+12480]
vpmadd52luq zmm5, zmm0, zmm9
vpmadd52huq zmm8, zmm0, zmm9
vmovdqa64 zmm9, [rcx+12544]
vpmadd52luq zmm7, zmm0, zmm9
vpmadd52huq zmm10, zmm0, zmm9
vpbroadcastq zmm0, [rsi+rax+320]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm9, [rcx+12608]
vpmadd52luq zmm2, zmm0, zmm9
vpmadd52huq zmm4, zmm0, zmm9
vmovdqa64 zmm9, [rcx+12672]
vpmadd52luq zmm3, zmm0, zmm9
vpmadd52huq zmm6, zmm0, zmm9
vmovdqa64 zmm9, [rcx+12736]
vpmadd52luq zmm5, zmm0, zmm9
vpmadd52huq zmm8, zmm0, zmm9
vmovdqa64 zmm9, [rcx+12800]
vpmadd52luq zmm7, zmm0, zmm9
vpmadd52huq zmm10, zmm0, zmm9
vpbroadcastq zmm0, [rsi+rax+328]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm9, [rcx+12864]
vpmadd52luq zmm2, zmm0, zmm9
vpmadd52huq zmm4, zmm0, zmm9
vmovdqa64 zmm9, [rcx+12928]
vpmadd52luq zmm3, zmm0, zmm9
vpmadd52huq zmm6, zmm0, zmm9
vmovdqa64 zmm9, [rcx+12992]
vpmadd52luq zmm5, zmm0, zmm9
vpmadd52huq zmm8, zmm0, zmm9
vmovdqa64 zmm9, [rcx+13056]
vpmadd52luq zmm7, zmm0, zmm9
vpmadd52huq zmm10, zmm0, zmm9
vpbroadcastq zmm0, [rsi+rax+336]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm9, [rcx+13120]
vpmadd52luq zmm2, zmm0, zmm9
vpmadd52huq zmm4, zmm0, zmm9
vmovdqa64 zmm9, [rcx+13184]
vpmadd52luq zmm3, zmm0, zmm9
vpmadd52huq zmm6, zmm0, zmm9
vmovdqa64 zmm9, [rcx+13248]
vpmadd52luq zmm5, zmm0, zmm9
vpmadd52huq zmm8, zmm0, zmm9
vmovdqa64 zmm9, [rcx+13312]
vpmadd52luq zmm7, zmm0, zmm9
vpmadd52huq zmm10, zmm0, zmm9
vpbroadcastq zmm0, [rsi+rax+344]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm9, [rcx+13376]
vpmadd52luq zmm2, zmm0, zmm9
vpmadd52huq zmm4, zmm0, zmm9
vmovdqa64 zmm9, [rcx+13440]
vpmadd52luq zmm3, zmm0, zmm9
vpmadd52huq zmm6, zmm0, zmm9
vmovdqa64 zmm9, [rcx+13504]
vpmadd52luq zmm5, zmm0, zmm9
vpmadd52huq zmm8, zmm0, zmm9
vmovdqa64 zmm9, [rcx+13568]
vpmadd52luq zmm7, zmm0, zmm9
vpmadd52huq zmm10, zmm0, zmm9
vpbroadcastq zmm0, [rsi+rax+352]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm9, [rcx+13632]
vpmadd52luq zmm2, zmm0, zmm9
vpmadd52huq zmm4, zmm0, zmm9
vmovdqa64 zmm9, [rcx+13696]
vpmadd52luq zmm3, zmm0, zmm9
vpmadd52huq zmm6, zmm0, zmm9
vmovdqa64 zmm9, [rcx+13760]
vpmadd52luq zmm5, zmm0, zmm9
vpmadd52huq zmm8, zmm0, zmm9
vmovdqa64 zmm9, [rcx+13824]
vpmadd52luq zmm7, zmm0, zmm9
vpmadd52huq zmm10, zmm0, zmm9
vpbroadcastq zmm0, [rsi+rax+360]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm9, [rcx+13888]
vpmadd52luq zmm2, zmm0, zmm9
vpmadd52huq zmm4, zmm0, zmm9
vmovdqa64 zmm9, [rcx+13952]
vpmadd52luq zmm3, zmm0, zmm9
vpmadd52huq zmm6, zmm0, zmm9
vmovdqa64 zmm9, [rcx+14016]
vpmadd52luq zmm5, zmm0, zmm9
vpmadd52huq zmm8, zmm0, zmm9
vmovdqa64 zmm9, [rcx+14080]
vpmadd52luq zmm7, zmm0, zmm9
vpmadd52huq zmm10, zmm0, zmm9
vpbroadcastq zmm0, [rsi+rax+368]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm9, [rcx+14144]
vpmadd52luq zmm2, zmm0, zmm9
vpmadd52huq zmm4, zmm0, zmm9
vmovdqa64 zmm9, [rcx+14208]
vpmadd52luq zmm3, zmm0, zmm9
vpmadd52huq zmm6, zmm0, zmm9
vmovdqa64 zmm9, [rcx+14272]
vpmadd52luq zmm5, zmm0, zmm9
vpmadd52huq zmm8, zmm0, zmm9
vmovdqa64 zmm9, [rcx+14336]
vpmadd52luq zmm7, zmm0, zmm9
vpmadd52huq zmm10, zmm0, zmm9
vpbroadcastq zmm0, [rsi+rax+376]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm9, [rcx+14400]
vpmadd52luq zmm2, zmm0, zmm9
vpmadd52huq zmm4, zmm0, zmm9
vmovdqa64 zmm9, [rcx+14464]
vpmadd52luq zmm3, zmm0, zmm9
vpmadd52huq zmm6, zmm0, zmm9
vmovdqa64 zmm9, [rcx+14528]
vpmadd52luq zmm5, zmm0, zmm9
vpmadd52huq zmm8, zmm0, zmm9
vmovdqa64 zmm9, [rcx+14592]
vpmadd52luq zmm7, zmm0, zmm9
vpmadd52huq zmm10, zmm0, zmm9
vpbroadcastq zmm0, [rsi+rax+384]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm9, [rcx+14656]
vpmadd52luq zmm2, zmm0, zmm9
vpmadd52huq zmm4, zmm0, zmm9
vmovdqa64 zmm9, [rcx+14720]
vpmadd52luq zmm3, zmm0, zmm9
vpmadd52huq zmm6, zmm0, zmm9
vmovdqa64 zmm9, [rcx+14784]
vpmadd52luq zmm5, zmm0, zmm9
vpmadd52huq zmm8, zmm0, zmm9
vmovdqa64 zmm9, [rcx+14848]
vpmadd52luq zmm7, zmm0, zmm9
vpmadd52huq zmm10, zmm0, zmm9
vpbroadcastq zmm0, [rsi+rax+392]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm9, [rcx+14912]
vpmadd52luq zmm2, zmm0, zmm9
vpmadd52huq zmm4, zmm0, zmm9
vmovdqa64 zmm9, [rcx+14976]
vpmadd52luq zmm3, zmm0, zmm9
vpmadd52huq zmm6, zmm0, zmm9
vmovdqa64 zmm9, [rcx+15040]
vpmadd52luq zmm5, zmm0, zmm9
vpmadd52huq zmm8, zmm0, zmm9
vmovdqa64 zmm9, [rcx+15104]
vpmadd52luq zmm7, zmm0, zmm9
vpmadd52huq zmm10, zmm0, zmm9
vpbroadcastq zmm0, [rsi+rax+400]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm9, [rcx+15168]
vpmadd52luq zmm2, zmm0, zmm9
vpmadd52huq zmm4, zmm0, zmm9
vmovdqa64 zmm9, [rcx+15232]
vpmadd52luq zmm3, zmm0, zmm9
vpmadd52huq zmm6, zmm0, zmm9
vmovdqa64 zmm9, [rcx+15296]
vpmadd52luq zmm5, zmm0, zmm9
vpmadd52huq zmm8, zmm0, zmm9
vmovdqa64 zmm9, [rcx+15360]
vpmadd52luq zmm7, zmm0, zmm9
vpmadd52huq zmm10, zmm0, zmm9
vpbroadcastq zmm0, [rsi+rax+408]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm9, [rcx+15424]
vpmadd52luq zmm2, zmm0, zmm9
vpmadd52huq zmm4, zmm0, zmm9
vmovdqa64 zmm9, [rcx+15488]
vpmadd52luq zmm3, zmm0, zmm9
vpmadd52huq zmm6, zmm0, zmm9
vmovdqa64 zmm9, [rcx+15552]
vpmadd52luq zmm5, zmm0, zmm9
vpmadd52huq zmm8, zmm0, zmm9
vmovdqa64 zmm9, [rcx+15616]
vpmadd52luq zmm7, zmm0, zmm9
vpmadd52huq zmm10, zmm0, zmm9
vpbroadcastq zmm0, [rsi+rax+416]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm9, [rcx+15680]
vpmadd52luq zmm2, zmm0, zmm9
vpmadd52huq zmm4, zmm0, zmm9
vmovdqa64 zmm9, [rcx+15744]
vpmadd52luq zmm3, zmm0, zmm9
vpmadd52huq zmm6, zmm0, zmm9
vmovdqa64 zmm9, [rcx+15808]
vpmadd52luq zmm5, zmm0, zmm9
vpmadd52huq zmm8, zmm0, zmm9
vmovdqa64 zmm9, [rcx+15872]
vpmadd52luq zmm7, zmm0, zmm9
vpmadd52huq zmm10, zmm0, zmm9
vpbroadcastq zmm0, [rsi+rax+424]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm9, [rcx+15936]
vpmadd52luq zmm2, zmm0, zmm9
vpmadd52huq zmm4, zmm0, zmm9
vmovdqa64 zmm9, [rcx+16000]
vpmadd52luq zmm3, zmm0, zmm9
vpmadd52huq zmm6, zmm0, zmm9
vmovdqa64 zmm9, [rcx+16064]
vpmadd52luq zmm5, zmm0, zmm9
vpmadd52huq zmm8, zmm0, zmm9
vmovdqa64 zmm9, [rcx+16128]
vpmadd52luq zmm7, zmm0, zmm9
vpmadd52huq zmm10, zmm0, zmm9
vpbroadcastq zmm0, [rsi+rax+432]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm9, [rcx+16192]
vpmadd52luq zmm2, zmm0, zmm9
vpmadd52huq zmm4, zmm0, zmm9
vmovdqa64 zmm9, [rcx+16256]
vpmadd52luq zmm3, zmm0, zmm9
vpmadd52huq zmm6, zmm0, zmm9
vmovdqa64 zmm9, [rcx+16320]
vpmadd52luq zmm5, zmm0, zmm9
vpmadd52huq zmm8, zmm0, zmm9
vmovdqa64 zmm9, [rcx+16384]
vpmadd52luq zmm7, zmm0, zmm9
vpmadd52huq zmm10, zmm0, zmm9
vpbroadcastq zmm0, [rsi+rax+440]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm9, [rcx+16448]
vpmadd52luq zmm2, zmm0, zmm9
vpmadd52huq zmm4, zmm0, zmm9
vmovdqa64 zmm9, [rcx+16512]
vpmadd52luq zmm3, zmm0, zmm9
vpmadd52huq zmm6, zmm0, zmm9
vmovdqa64 zmm9, [rcx+16576]
vpmadd52luq zmm5, zmm0, zmm9
vpmadd52huq zmm8, zmm0, zmm9
vmovdqa64 zmm9, [rcx+16640]
vpmadd52luq zmm7, zmm0, zmm9
vpmadd52huq zmm10, zmm0, zmm9
vpbroadcastq zmm0, [rsi+rax+448]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm9, [rcx+16704]
vpmadd52luq zmm2, zmm0, zmm9
vpmadd52huq zmm4, zmm0, zmm9
vmovdqa64 zmm9, [rcx+16768]
vpmadd52luq zmm3, zmm0, zmm9
vpmadd52huq zmm6, zmm0, zmm9
vmovdqa64 zmm9, [rcx+16832]
vpmadd52luq zmm5, zmm0, zmm9
vpmadd52huq zmm8, zmm0, zmm9
vmovdqa64 zmm9, [rcx+16896]
vpmadd52luq zmm7, zmm0, zmm9
vpmadd52huq zmm10, zmm0, zmm9
vpbroadcastq zmm0, [rsi+rax+456]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm9, [rcx+16960]
vpmadd52luq zmm2, zmm0, zmm9
vpmadd52huq zmm4, zmm0, zmm9
vmovdqa64 zmm9, [rcx+17024]
vpmadd52luq zmm3, zmm0, zmm9
vpmadd52huq zmm6, zmm0, zmm9
vmovdqa64 zmm9, [rcx+17088]
vpmadd52luq zmm5, zmm0, zmm9
vpmadd52huq zmm8, zmm0, zmm9
vmovdqa64 zmm9, [rcx+17152]
vpmadd52luq zmm7, zmm0, zmm9
vpmadd52huq zmm10, zmm0, zmm9
vpbroadcastq zmm0, [rsi+rax+464]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm9, [rcx+17216]
vpmadd52luq zmm2, zmm0, zmm9
vpmadd52huq zmm4, zmm0, zmm9
vmovdqa64 zmm9, [rcx+17280]
vpmadd52luq zmm3, zmm0, zmm9
vpmadd52huq zmm6, zmm0, zmm9
vmovdqa64 zmm9, [rcx+17344]
vpmadd52luq zmm5, zmm0, zmm9
vpmadd52huq zmm8, zmm0, zmm9
vmovdqa64 zmm9, [rcx+17408]
vpmadd52luq zmm7, zmm0, zmm9
vpmadd52huq zmm10, zmm0, zmm9
vpbroadcastq zmm0, [rsi+rax+472]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm9, [rcx+17472]
vpmadd52luq zmm2, zmm0, zmm9
vpmadd52huq zmm4, zmm0, zmm9
vmovdqa64 zmm9, [rcx+17536]
vpmadd52luq zmm3, zmm0, zmm9
vpmadd52huq zmm6, zmm0, zmm9
vmovdqa64 zmm9, [rcx+17600]
vpmadd52luq zmm5, zmm0, zmm9
vpmadd52huq zmm8, zmm0, zmm9
vmovdqa64 zmm9, [rcx+17664]
vpmadd52luq zmm7, zmm0, zmm9
vpmadd52huq zmm10, zmm0, zmm9
vpbroadcastq zmm0, [rsi+rax+480]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm9, [rcx+17728]
vpmadd52luq zmm2, zmm0, zmm9
vpmadd52huq zmm4, zmm0, zmm9
vmovdqa64 zmm9, [rcx+17792]
vpmadd52luq zmm3, zmm0, zmm9
vpmadd52huq zmm6, zmm0, zmm9
vmovdqa64 zmm9, [rcx+17856]
vpmadd52luq zmm5, zmm0, zmm9
vpmadd52huq zmm8, zmm0, zmm9
vmovdqa64 zmm9, [rcx+17920]
vpmadd52luq zmm7, zmm0, zmm9
vpmadd52huq zmm10, zmm0, zmm9
vpbroadcastq zmm0, [rsi+rax+488]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm9, [rcx+17984]
vpmadd52luq zmm2, zmm0, zmm9
vpmadd52huq zmm4, zmm0, zmm9
vmovdqa64 zmm9, [rcx+18048]
vpmadd52luq zmm3, zmm0, zmm9
vpmadd52huq zmm6, zmm0, zmm9
vmovdqa64 zmm9, [rcx+18112]
vpmadd52luq zmm5, zmm0, zmm9
vpmadd52huq zmm8, zmm0, zmm9
vmovdqa64 zmm9, [rcx+18176]
vpmadd52luq zmm7, zmm0, zmm9
vpmadd52huq zmm10, zmm0, zmm9
vpbroadcastq zmm0, [rsi+rax+496]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm9, [rcx+18240]
vpmadd52luq zmm2, zmm0, zmm9
vpmadd52huq zmm4, zmm0, zmm9
vmovdqa64 zmm9, [rcx+18304]
vpmadd52luq zmm3, zmm0, zmm9
vpmadd52huq zmm6, zmm0, zmm9
vmovdqa64 zmm9, [rcx+18368]
vpmadd52luq zmm5, zmm0, zmm9
vpmadd52huq zmm8, zmm0, zmm9
vmovdqa64 zmm9, [rcx+18432]
vpmadd52luq zmm7, zmm0, zmm9
vpmadd52huq zmm10, zmm0, zmm9
vpsrlq zmm0, zmm1, 50
vpxord zmm1, zmm1, zmm1
vmovdqa64 zmm9, [rsi+rax+256]
vpmadd52luq zmm1, zmm9, [rcx+18752]
vmovdqa64 zmm11, [rcx+9728]
vpmadd52huq zmm11, zmm9, [rcx+19008]
vpxord zmm9, zmm9, zmm9
vmovdqa64 zmm12, [rsi+rax+320]
vpmadd52luq zmm9, zmm12, [rcx+18816]
vmovdqa64 zmm13, [rcx+9792]
vpmadd52huq zmm13, zmm12, [rcx+19072]
vmovdqa64 zmm12, [rcx+18496]
vpmadd52luq zmm2, zmm0, zmm12
vpmadd52huq zmm4, zmm0, zmm12
vmovdqa64 zmm12, [rcx+18560]
vpmadd52luq zmm3, zmm0, zmm12
vpmadd52huq zmm6, zmm0, zmm12
vmovdqa64 zmm12, [rcx+18624]
vpmadd52luq zmm5, zmm0, zmm12
vpmadd52huq zmm8, zmm0, zmm12
vmovdqa64 zmm12, [rcx+18688]
vpmadd52luq zmm7, zmm0, zmm12
vpmadd52huq zmm10, zmm0, zmm12
vmovdqa64 zmm0, [rcx+256]
vpmadd52luq zmm0, zmm2, [rcx+256]
vpsraq zmm2, zmm2, 52
vpxord zmm12, zmm12, zmm12
vpmadd52huq zmm12, zmm1, [rcx+9728]
vmovdqa64 zmm1, [rcx+320]
vpmadd52luq zmm1, zmm3, [rcx+320]
vpsraq zmm3, zmm3, 52
vmovdqa64 zmm14, [rcx+384]
vpmadd52luq zmm14, zmm5, [rcx+384]
vpaddq zmm2, zmm4, zmm2
vpsraq zmm4, zmm5, 52
vmovdqa64 zmm5, [rcx+448]
vpmadd52luq zmm5, zmm7, [rcx+448]
vpsraq zmm7, zmm7, 52
vpaddq zmm3, zmm6, zmm3
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm9, [rcx+9792]
vpmadd52huq zmm2, zmm0, [rcx+512]
vpaddq zmm0, zmm8, zmm4
vpsubq zmm4, zmm11, zmm12
vpaddq zmm7, zmm10, zmm7
vpmadd52huq zmm3, zmm1, [rcx+576]
vpxord zmm1, zmm1, zmm1
vmovdqa64 zmm8, [rsi+rax+384]
vpmadd52luq zmm1, zmm8, [rcx+18880]
vmovdqa64 zmm9, [rcx+9856]
vpmadd52huq zmm9, zmm8, [rcx+19136]
vpmadd52huq zmm0, zmm14, [rcx+640]
vpmadd52huq zmm7, zmm5, [rcx+704]
vpsubq zmm5, zmm13, zmm6
vpsrlq zmm6, zmm2, 50
vpandq zmm2, zmm2, [rcx+768]
vpxord zmm8, zmm8, zmm8
vmovdqa64 zmm10, [rsi+rax+448]
vpmadd52luq zmm8, zmm10, [rcx+18944]
vmovdqa64 zmm11, [rcx+9920]
vpmadd52huq zmm11, zmm10, [rcx+19200]
vpsrlq zmm10, zmm3, 50
vpandq zmm3, zmm3, [rcx+832]
vpxord zmm12, zmm12, zmm12
vpmadd52huq zmm12, zmm1, [rcx+9856]
vpmadd52luq zmm2, zmm6, [rcx+1024]
vpsrlq zmm1, zmm0, 50
vpandq zmm0, zmm0, [rcx+896]
vpsrlq zmm6, zmm7, 50
vpmadd52luq zmm3, zmm10, [rcx+1088]
vpandq zmm7, zmm7, [rcx+960]
vpxord zmm10, zmm10, zmm10
vpmadd52huq zmm10, zmm8, [rcx+9920]
vpmadd52luq zmm0, zmm1, [rcx+1152]
vpsubq zmm1, zmm9, zmm12
vpmadd52luq zmm7, zmm6, [rcx+1216]
vpsubq zmm6, zmm11, zmm10
vmovdqa64 [rdi+rax+0], zmm2
vmovdqa64 [rdi+rax+64], zmm3
vmovdqa64 [rdi+rax+128], zmm0
vmovdqa64 [rdi+rax+256], zmm4
vmovdqa64 [rdi+rax+320], zmm5
vmovdqa64 [rdi+rax+384], zmm1
vmovdqa64 [rdi+rax+192], zmm7
vmovdqa64 [rdi+rax+448], zmm6
add eax, 512; cmp eax, edx; jne 2b
ret
"
        )
    }

    /// One computation at a time, which fills the lanes.
    mod within {
        use super::super::parameters;
        use super::{Form, POOL, Vector, divide, extend, rt};
        type Element = rt::Digits<rt::backend::SideBySide<rt::backend::Ifma, 2>, 64>;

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

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x106126e85211a9aa539de0d8e432340babcc0e7fd0c3cc6faee8f87ca5f7725b54bbbe7de38c3ebee164ad00490346d95fd32bfc679aa8029708cea26c981a77064fb3c8a6cdd411e36688d584793a96cad10ce6351a0ac319f434764054488b5741cef8be9e019424732eb40a6ee109e4adbd540fa43899e5484f37822ec07596f62045187571f182e85ace872ae0376040e3510d06083b388463d1dd30571b4.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 2]) {
            let exponent: &[u64] = &[
                0x88463d1dd30571b4, 0x040e3510d06083b3, 0x2e85ace872ae0376,
                0x6f62045187571f18, 0x5484f37822ec0759, 0x4adbd540fa43899e,
                0x4732eb40a6ee109e, 0x741cef8be9e01942, 0x9f434764054488b5,
                0xad10ce6351a0ac31, 0x36688d584793a96c, 0x64fb3c8a6cdd411e,
                0x708cea26c981a770, 0xfd32bfc679aa8029, 0x164ad00490346d95,
                0x4bbbe7de38c3ebee, 0xee8f87ca5f7725b5, 0xbcc0e7fd0c3cc6fa,
                0x39de0d8e432340ba, 0x06126e85211a9aa5, 1,
            ];
            let (ladder, divisor) = (&mut { *f }, &mut [[f[0]]]);
            lucas_start(m, ladder, &mut divisor[0], f);
            for bit in (0..1280).rev() {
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
                            32, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+19264]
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
add eax, 64; cmp eax, 512; jne 2b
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
                            32, ["r9" = a.as_mut_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r9+rax+512]
vpsubq zmm2, zmm0, zmm1
vpaddq zmm3, zmm0, zmm1
vpsllq zmm0, zmm0, 1
vpaddq zmm2, zmm2, [rcx+rax+19264]
product 4, 5, 1, 0
product 0, 1, 3, 2
vmovdqa64 [r8+rax+1536], zmm4
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 [r8+rax+1024], zmm0
vmovdqa64 [r8+rax+0], zmm1
add eax, 64; cmp eax, 512; jne 2b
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
vmovdqa64 zmm0, [rcx+rax+19264]
vpsubq zmm0, zmm0, [r9+rax+512]
vmovdqa64 [r9+rax+512], zmm0
add eax, 64; cmp eax, 512; jne 2b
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
                            120, ["r9" = p.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+512]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [rcx+rax+19264]
vmovdqa64 zmm3, [r9+rax+0]
vpsubq zmm4, zmm2, zmm3
vmovdqa64 zmm5, [r9+rax+1024]
vpsubq zmm2, zmm2, zmm5
vpsllq zmm6, zmm3, 1
product 7, 8, 3, 3
product 9, 10, 3, 1
product 11, 12, 5, 1
product 1, 13, 5, 2
product 14, 15, 3, 4
vmovdqa64 [r8+rax+3072], zmm9
vmovdqa64 [r8+rax+0], zmm10
product 3, 4, 6, 2
vmovdqa64 [r8+rax+3584], zmm11
vmovdqa64 [r8+rax+512], zmm12
vpsllq zmm6, zmm1, 3
vpsllq zmm9, zmm13, 3
add_product 7, 8, 5, 2
vpsllq zmm2, zmm14, 1
vpsllq zmm5, zmm15, 1
vpaddq zmm1, zmm6, zmm1
vpaddq zmm6, zmm9, zmm13
vpsllq zmm9, zmm3, 1
vpsllq zmm10, zmm4, 1
product 11, 12, 0, 0
vpaddq zmm0, zmm2, zmm14
vpaddq zmm2, zmm5, zmm15
vpaddq zmm3, zmm9, zmm3
vpaddq zmm4, zmm10, zmm4
vpsllq zmm5, zmm7, 1
vpsllq zmm9, zmm8, 1
vpaddq zmm0, zmm1, zmm0
vpaddq zmm1, zmm6, zmm2
vmovdqa64 [r8+rax+5632], zmm3
vmovdqa64 [r8+rax+2560], zmm4
vpaddq zmm2, zmm5, zmm7
vpaddq zmm3, zmm9, zmm8
vmovdqa64 [r8+rax+5120], zmm11
vmovdqa64 [r8+rax+2048], zmm12
vmovdqa64 [r8+rax+4096], zmm0
vmovdqa64 [r8+rax+1024], zmm1
vmovdqa64 [r8+rax+4608], zmm2
vmovdqa64 [r8+rax+1536], zmm3
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+5120]
vmovdqa64 zmm1, [r8+rax+5632]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+19264]
vmovdqa64 zmm4, [r8+rax+4096]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm1, zmm0, zmm1
vpsllq zmm0, zmm0, 2
vpaddq zmm2, zmm2, zmm3
vpsrlq zmm3, zmm0, 50
vpandq zmm0, zmm0, [rcx+rax+19776]
vmovdqa64 zmm6, [r8+rax+3072]
product 7, 8, 6, 2
product 6, 9, 1, 2
vpmadd52luq zmm0, zmm3, [rcx+rax+20288]
vmovdqa64 zmm1, [r8+rax+3584]
add_product 7, 8, 1, 5
vmovdqa64 zmm2, [r8+rax+4608]
add_product 6, 9, 2, 4
product 2, 3, 0, 1
vmovdqa64 [r8+rax+6144], zmm7
vmovdqa64 [r8+rax+0], zmm8
vmovdqa64 [r8+rax+6656], zmm6
vmovdqa64 [r8+rax+512], zmm9
vmovdqa64 [r8+rax+7168], zmm2
vmovdqa64 [r8+rax+1024], zmm3
add eax, 64; cmp eax, 512; jne 2b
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
                            120, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+512]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r10+rax+1024]
vmovdqa64 zmm5, [r9+rax+512]
product 6, 7, 4, 5
vmovdqa64 zmm8, [rcx+rax+19264]
vmovdqa64 zmm9, [r10+rax+0]
vpsubq zmm10, zmm8, zmm9
vpsubq zmm8, zmm8, zmm4
product 11, 12, 9, 0
product 13, 14, 4, 0
add_product 2, 3, 5, 9
vmovdqa64 zmm4, [r9+rax+1024]
add_product 6, 7, 4, 1
product 15, 16, 4, 8
product 17, 18, 0, 10
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+0], zmm3
add_product 11, 12, 4, 8
vmovdqa64 [r8+rax+3584], zmm6
vmovdqa64 [r8+rax+512], zmm7
vpsllq zmm0, zmm15, 3
vpsllq zmm2, zmm16, 3
add_product 13, 14, 9, 4
vpsllq zmm3, zmm17, 1
vpsllq zmm4, zmm18, 1
vpaddq zmm0, zmm0, zmm15
vpaddq zmm2, zmm2, zmm16
vpsllq zmm6, zmm11, 1
vpsllq zmm7, zmm12, 1
product 8, 9, 5, 1
vpaddq zmm3, zmm3, zmm17
vpaddq zmm4, zmm4, zmm18
vpaddq zmm6, zmm6, zmm11
vpaddq zmm7, zmm7, zmm12
vpsllq zmm10, zmm13, 1
vpsllq zmm11, zmm14, 1
product 12, 15, 5, 1
vpaddq zmm0, zmm0, zmm3
vpaddq zmm1, zmm2, zmm4
vmovdqa64 [r8+rax+4608], zmm6
vmovdqa64 [r8+rax+1536], zmm7
vpaddq zmm2, zmm10, zmm13
vpaddq zmm3, zmm11, zmm14
vmovdqa64 [r8+rax+4096], zmm0
vmovdqa64 [r8+rax+1024], zmm1
vpsubq zmm0, zmm8, zmm2
vpsubq zmm1, zmm9, zmm3
vpaddq zmm2, zmm12, zmm2
vpaddq zmm3, zmm15, zmm3
vmovdqa64 [r8+rax+5120], zmm0
vmovdqa64 [r8+rax+2048], zmm1
vmovdqa64 [r8+rax+5632], zmm2
vmovdqa64 [r8+rax+2560], zmm3
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+19264]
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
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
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
                            120, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+512]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+1024]
product 5, 6, 4, 1
vmovdqa64 zmm7, [rcx+rax+19264]
vmovdqa64 zmm8, [r10+rax+0]
vpsubq zmm7, zmm7, zmm8
product 9, 10, 8, 0
product 11, 12, 8, 4
vmovdqa64 zmm13, [r9+rax+512]
add_product 2, 3, 13, 8
vmovdqa64 zmm8, [rcx+rax+20800]
add_product 5, 6, 13, 8
product 8, 14, 0, 7
vpsllq zmm7, zmm9, 1
vpsllq zmm15, zmm10, 1
vpsllq zmm16, zmm11, 1
vpsllq zmm17, zmm12, 1
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 13, 1
vmovdqa64 [r8+rax+3584], zmm5
vmovdqa64 [r8+rax+512], zmm6
vpsllq zmm5, zmm8, 1
vpsllq zmm6, zmm14, 1
vpaddq zmm7, zmm7, zmm9
vpaddq zmm9, zmm15, zmm10
vpaddq zmm10, zmm16, zmm11
vpaddq zmm11, zmm17, zmm12
product 12, 15, 13, 1
vpaddq zmm1, zmm5, zmm8
vpaddq zmm5, zmm6, zmm14
vmovdqa64 zmm6, [rcx+rax+21824]
add_product 7, 9, 4, 6
vmovdqa64 zmm6, [rcx+rax+22336]
add_product 10, 11, 0, 6
vmovdqa64 zmm0, [rcx+rax+21312]
add_product 1, 5, 4, 0
vmovdqa64 [r8+rax+4608], zmm7
vmovdqa64 [r8+rax+1536], zmm9
vpsubq zmm0, zmm2, zmm10
vpsubq zmm2, zmm3, zmm11
vpaddq zmm3, zmm12, zmm10
vpaddq zmm4, zmm15, zmm11
vmovdqa64 [r8+rax+4096], zmm1
vmovdqa64 [r8+rax+1024], zmm5
vmovdqa64 [r8+rax+5120], zmm0
vmovdqa64 [r8+rax+2048], zmm2
vmovdqa64 [r8+rax+5632], zmm3
vmovdqa64 [r8+rax+2560], zmm4
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+19264]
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
add eax, 64; cmp eax, 512; jne 2b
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
        /// 16 products in 3 steps, and 11 reductions in 3.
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
                            136, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" =
                            at.as_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+512]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+0]
product 3, 4, 2, 2
vpsllq zmm5, zmm2, 1
product 6, 7, 2, 2
product 8, 9, 2, 1
vmovdqa64 zmm2, [rcx+rax+21824]
product 10, 11, 5, 2
vmovdqa64 [r8+rax+3584], zmm3
vmovdqa64 [r8+rax+512], zmm4
product 2, 3, 0, 0
vpsllq zmm0, zmm6, 1
vpsllq zmm4, zmm7, 1
vmovdqa64 [r8+rax+3072], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 zmm5, [rcx+rax+23360]
vpsubq zmm1, zmm5, zmm1
vmovdqa64 [r8+rax+5120], zmm10
vmovdqa64 [r8+rax+2048], zmm11
vpaddq zmm0, zmm0, zmm6
vpaddq zmm4, zmm4, zmm7
vmovdqa64 [r8+rax+4608], zmm2
vmovdqa64 [r8+rax+1536], zmm3
vmovdqa64 zmm2, [r11+rax+512]
product 3, 5, 2, 1
vmovdqa64 zmm1, [rcx+rax+22336]
vmovdqa64 zmm2, [rcx+rax+22848]
add_product 0, 4, 1, 2
vmovdqa64 [r8+rax+5632], zmm3
vmovdqa64 [r8+rax+2560], zmm5
vmovdqa64 [r8+rax+4096], zmm0
vmovdqa64 [r8+rax+1024], zmm4
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; mov edx, 2560; call {extend}
lea rsi, [r8+5632]; lea rdi, [r9+512]; mov edx, 512; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+3584]
vmovdqa64 zmm1, [rcx+rax+21824]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+4608]
vpsllq zmm1, zmm0, 2
vpsllq zmm4, [r10+rax+512], 1
vmovdqa64 zmm5, [rcx+rax+19264]
vpsubq zmm6, zmm5, [r8+rax+4096]
vmovdqa64 zmm7, [r8+rax+5120]
vpsubq zmm0, zmm7, zmm0
vpsrlq zmm7, zmm1, 50
vpandq zmm1, zmm1, [rcx+rax+19776]
vmovdqa64 zmm8, [r11+rax+0]
product 9, 10, 8, 6
vmovdqa64 zmm6, [rcx+rax+23872]
vmovdqa64 zmm8, [rcx+rax+22848]
add_product 2, 3, 6, 8
vpmadd52luq zmm1, zmm7, [rcx+rax+20288]
vpaddq zmm0, zmm0, zmm5
vmovdqa64 zmm5, [rcx+rax+20800]
add_product 9, 10, 0, 5
vmovdqa64 [r8+rax+6144], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 0, 2, 4, 1
vmovdqa64 [r8+rax+6656], zmm9
vmovdqa64 [r8+rax+512], zmm10
vmovdqa64 [r8+rax+7168], zmm0
vmovdqa64 [r8+rax+1024], zmm2
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+6144]; mov edx, 512; call {extend}
lea rsi, [r8+6656]; lea rdi, [r9+0]; call {extend}
lea rsi, [r8+7168]; lea rdi, [r10+1024]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+4608]
vmovdqa64 zmm1, [r8+rax+5120]
vpsubq zmm2, zmm0, zmm1
vpsllq zmm3, [r10+rax+512], 1
vmovdqa64 zmm4, [rcx+rax+19264]
vmovdqa64 zmm5, [r8+rax+6144]
vpsubq zmm6, zmm4, zmm5
vpaddq zmm0, zmm0, zmm1
vpaddq zmm1, zmm2, zmm4
vmovdqa64 zmm2, [r8+rax+3072]
product 4, 7, 2, 1
product 2, 8, 0, 1
add_product 4, 7, 3, 6
vmovdqa64 zmm0, [r8+rax+4096]
add_product 2, 8, 0, 5
vmovdqa64 [r8+rax+7680], zmm4
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 [r8+rax+8192], zmm2
vmovdqa64 [r8+rax+512], zmm8
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+7680]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r10+0]; call {extend}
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
                            184, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" =
                            at.as_ptr()],
                            r"
// 8 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+512]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [rcx+rax+19264]
vmovdqa64 zmm3, [r10+rax+0]
vpsubq zmm4, zmm2, zmm3
vmovdqa64 zmm5, [r10+rax+1024]
vpsubq zmm6, zmm2, zmm5
vpsllq zmm7, zmm3, 1
product 8, 9, 3, 3
product 10, 11, 3, 1
product 12, 13, 5, 1
product 1, 14, 5, 6
product 15, 16, 3, 4
vmovdqa64 [r8+rax+4096], zmm10
vmovdqa64 [r8+rax+0], zmm11
product 3, 4, 7, 6
vmovdqa64 [r8+rax+4608], zmm12
vmovdqa64 [r8+rax+512], zmm13
vpsllq zmm7, zmm1, 3
vpsllq zmm10, zmm14, 3
add_product 8, 9, 5, 6
vpsllq zmm5, zmm15, 1
vpsllq zmm6, zmm16, 1
vpaddq zmm1, zmm7, zmm1
vpaddq zmm7, zmm10, zmm14
vpsllq zmm10, zmm3, 1
vpsllq zmm11, zmm4, 1
product 12, 13, 0, 0
vpaddq zmm0, zmm5, zmm15
vpaddq zmm5, zmm6, zmm16
vpaddq zmm3, zmm10, zmm3
vpaddq zmm4, zmm11, zmm4
vpsllq zmm6, zmm8, 1
vpsllq zmm10, zmm9, 1
vmovdqa64 zmm11, [r9+rax+512]
vpsubq zmm2, zmm2, zmm11
vmovdqa64 zmm14, [r9+rax+0]
product 15, 16, 14, 14
vpaddq zmm0, zmm1, zmm0
vpaddq zmm1, zmm7, zmm5
vmovdqa64 [r8+rax+6656], zmm3
vmovdqa64 [r8+rax+2560], zmm4
vpaddq zmm3, zmm6, zmm8
vpaddq zmm4, zmm10, zmm9
vmovdqa64 [r8+rax+6144], zmm12
vmovdqa64 [r8+rax+2048], zmm13
vmovdqa64 [r8+rax+5120], zmm0
vmovdqa64 [r8+rax+1024], zmm1
vpsllq zmm0, zmm11, 1
vmovdqa64 [r8+rax+5632], zmm3
vmovdqa64 [r8+rax+1536], zmm4
add_product 15, 16, 11, 2
product 1, 2, 14, 0
vmovdqa64 [r8+rax+7168], zmm15
vmovdqa64 [r8+rax+3072], zmm16
vmovdqa64 [r8+rax+7680], zmm1
vmovdqa64 [r8+rax+3584], zmm2
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 4096; call {divide}
lea rdi, [r8+4096]; call {extend}
// 5 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+6144]
vmovdqa64 zmm1, [r8+rax+6656]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+19264]
vmovdqa64 zmm4, [r8+rax+5120]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm6, zmm0, zmm1
vpsllq zmm7, zmm0, 2
vmovdqa64 zmm8, [r8+rax+5632]
vpsubq zmm9, zmm3, zmm8
vpsubq zmm0, zmm1, zmm0
vmovdqa64 zmm1, [r8+rax+4608]
vpsubq zmm10, zmm3, zmm1
vpaddq zmm2, zmm2, zmm3
vpsrlq zmm11, zmm7, 50
vpandq zmm7, zmm7, [rcx+rax+19776]
vpaddq zmm0, zmm0, zmm3
vmovdqa64 zmm3, [r11+rax+0]
product 12, 13, 3, 9
vmovdqa64 zmm3, [r8+rax+4096]
product 9, 14, 3, 2
product 3, 15, 6, 2
vpmadd52luq zmm7, zmm11, [rcx+rax+20288]
vmovdqa64 zmm2, [r11+rax+512]
product 6, 11, 2, 10
vmovdqa64 zmm2, [rcx+rax+20800]
add_product 12, 13, 0, 2
add_product 9, 14, 1, 5
add_product 3, 15, 8, 4
product 0, 2, 7, 1
vmovdqa64 [r8+rax+8192], zmm12
vmovdqa64 [r8+rax+0], zmm13
vmovdqa64 [r8+rax+8704], zmm6
vmovdqa64 [r8+rax+512], zmm11
vmovdqa64 [r8+rax+9216], zmm9
vmovdqa64 [r8+rax+1024], zmm14
vmovdqa64 [r8+rax+9728], zmm3
vmovdqa64 [r8+rax+1536], zmm15
vmovdqa64 [r8+rax+10240], zmm0
vmovdqa64 [r8+rax+2048], zmm2
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+8192]; lea rdi, [r8+0]; mov edx, 2560; call {divide}
lea rdi, [r8+8192]; mov edx, 1024; call {extend}
lea rsi, [r8+9216]; lea rdi, [r10+0]; mov edx, 1536; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+19264]
vmovdqa64 zmm1, [r8+rax+7680]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+8192]
vmovdqa64 zmm3, [r8+rax+7168]
product 4, 5, 2, 3
vmovdqa64 zmm6, [r8+rax+8704]
product 7, 8, 6, 3
add_product 4, 5, 6, 0
add_product 7, 8, 2, 1
vmovdqa64 [r8+rax+10752], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+11264], zmm7
vmovdqa64 [r8+rax+512], zmm8
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+10752]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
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
                            152, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" =
                            q.as_ptr(), "r12" = at.as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+19264]
vpsubq zmm1, zmm0, [r11+rax+512]
vpsubq zmm0, zmm0, [r11+rax+0]
vmovdqa64 zmm2, [r10+rax+1024]
product 3, 4, 2, 1
product 1, 5, 2, 0
vmovdqa64 zmm0, [r10+rax+512]
vmovdqa64 zmm2, [rcx+rax+20800]
add_product 3, 4, 0, 2
vmovdqa64 zmm0, [r10+rax+0]
add_product 1, 5, 0, 2
vmovdqa64 [r8+rax+2560], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+3072], zmm1
vmovdqa64 [r8+rax+512], zmm5
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+2560]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+2560]; call {extend}
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+3072]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r8+rax+2560]
product 4, 5, 3, 3
vmovdqa64 zmm6, [rcx+rax+19264]
vpsubq zmm6, zmm6, zmm0
vmovdqa64 zmm7, [r11+rax+0]
product 8, 9, 7, 3
vmovdqa64 zmm7, [r12+rax+512]
product 10, 11, 7, 0
vmovdqa64 [r8+rax+3584], zmm1
vmovdqa64 [r8+rax+0], zmm2
vmovdqa64 [r8+rax+4096], zmm4
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 zmm0, [r11+rax+512]
add_product 8, 9, 0, 6
vmovdqa64 [r8+rax+5120], zmm10
vmovdqa64 [r8+rax+1536], zmm11
vmovdqa64 zmm0, [r12+rax+0]
add_product 8, 9, 0, 3
vmovdqa64 [r8+rax+4608], zmm8
vmovdqa64 [r8+rax+1024], zmm9
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+3584]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+3584]; call {extend}
// 5 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+3072]
vmovdqa64 zmm1, [r8+rax+3584]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r10+rax+0]
product 5, 6, 4, 1
vpsllq zmm7, zmm1, 1
product 8, 9, 0, 1
vmovdqa64 zmm0, [rcx+rax+19264]
vmovdqa64 zmm1, [r8+rax+5120]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm10, [r9+rax+0]
vmovdqa64 zmm11, [r8+rax+4608]
product 12, 13, 10, 11
vmovdqa64 [r8+rax+6656], zmm2
vmovdqa64 [r8+rax+1024], zmm3
vmovdqa64 [r8+rax+6144], zmm5
vmovdqa64 [r8+rax+512], zmm6
vmovdqa64 zmm2, [rcx+rax+24384]
vpsubq zmm2, zmm2, zmm7
product 3, 5, 10, 1
add_product 8, 9, 4, 2
vmovdqa64 zmm1, [r9+rax+512]
add_product 12, 13, 1, 0
add_product 3, 5, 1, 11
vmovdqa64 zmm0, [r10+rax+1024]
vmovdqa64 zmm1, [r8+rax+4096]
add_product 8, 9, 0, 1
vmovdqa64 [r8+rax+7168], zmm12
vmovdqa64 [r8+rax+1536], zmm13
vmovdqa64 [r8+rax+7680], zmm3
vmovdqa64 [r8+rax+2048], zmm5
vmovdqa64 [r8+rax+5632], zmm8
vmovdqa64 [r8+rax+0], zmm9
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+5632]; lea rdi, [r8+0]; mov edx, 2560; call {divide}
lea rdi, [r8+5632]; mov edx, 1536; call {extend}
lea rsi, [r8+7168]; lea rdi, [r9+0]; mov edx, 1024; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+3072]
vmovdqa64 zmm1, [r8+rax+5632]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+6144]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm1, [rcx+rax+19264]
vmovdqa64 zmm4, [r8+rax+6656]
vpsubq zmm5, zmm1, zmm4
vmovdqa64 zmm6, [r10+rax+1024]
product 7, 8, 6, 4
vpaddq zmm0, zmm0, zmm1
vmovdqa64 [r8+rax+8192], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm1, [r8+rax+2560]
product 2, 3, 1, 0
vmovdqa64 [r8+rax+9216], zmm7
vmovdqa64 [r8+rax+1024], zmm8
vmovdqa64 zmm0, [r10+rax+512]
add_product 2, 3, 0, 5
vmovdqa64 [r8+rax+8704], zmm2
vmovdqa64 [r8+rax+512], zmm3
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+8192]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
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
                            152, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" =
                            at.as_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+512]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [rcx+rax+19264]
vmovdqa64 zmm3, [r10+rax+0]
vpsubq zmm4, zmm2, zmm3
vmovdqa64 zmm5, [r10+rax+1024]
vpsubq zmm2, zmm2, zmm5
vpsllq zmm6, zmm3, 1
product 7, 8, 3, 3
product 9, 10, 3, 1
product 11, 12, 5, 1
product 1, 13, 5, 2
product 14, 15, 3, 4
vmovdqa64 [r8+rax+3072], zmm9
vmovdqa64 [r8+rax+0], zmm10
product 3, 4, 6, 2
vmovdqa64 [r8+rax+3584], zmm11
vmovdqa64 [r8+rax+512], zmm12
vpsllq zmm6, zmm1, 3
vpsllq zmm9, zmm13, 3
add_product 7, 8, 5, 2
vpsllq zmm2, zmm14, 1
vpsllq zmm5, zmm15, 1
vpaddq zmm1, zmm6, zmm1
vpaddq zmm6, zmm9, zmm13
vpsllq zmm9, zmm3, 1
vpsllq zmm10, zmm4, 1
product 11, 12, 0, 0
vpaddq zmm0, zmm2, zmm14
vpaddq zmm2, zmm5, zmm15
vpaddq zmm3, zmm9, zmm3
vpaddq zmm4, zmm10, zmm4
vpsllq zmm5, zmm7, 1
vpsllq zmm9, zmm8, 1
vpaddq zmm0, zmm1, zmm0
vpaddq zmm1, zmm6, zmm2
vmovdqa64 [r8+rax+5632], zmm3
vmovdqa64 [r8+rax+2560], zmm4
vpaddq zmm2, zmm5, zmm7
vpaddq zmm3, zmm9, zmm8
vmovdqa64 [r8+rax+5120], zmm11
vmovdqa64 [r8+rax+2048], zmm12
vmovdqa64 [r8+rax+4096], zmm0
vmovdqa64 [r8+rax+1024], zmm1
vmovdqa64 [r8+rax+4608], zmm2
vmovdqa64 [r8+rax+1536], zmm3
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; call {extend}
// 5 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+5120]
vmovdqa64 zmm1, [r8+rax+5632]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+19264]
vmovdqa64 zmm4, [r8+rax+4096]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm6, zmm0, zmm1
vpsllq zmm7, zmm0, 2
vmovdqa64 zmm8, [r8+rax+4608]
vpsubq zmm9, zmm3, zmm8
vpsubq zmm0, zmm1, zmm0
vmovdqa64 zmm1, [r8+rax+3584]
vpsubq zmm10, zmm3, zmm1
vpaddq zmm2, zmm2, zmm3
vpsrlq zmm11, zmm7, 50
vpandq zmm7, zmm7, [rcx+rax+19776]
vpaddq zmm0, zmm0, zmm3
vmovdqa64 zmm3, [r11+rax+0]
product 12, 13, 3, 9
vmovdqa64 zmm3, [r8+rax+3072]
product 9, 14, 3, 2
product 3, 15, 6, 2
vpmadd52luq zmm7, zmm11, [rcx+rax+20288]
vmovdqa64 zmm2, [r11+rax+512]
product 6, 11, 2, 10
vmovdqa64 zmm2, [rcx+rax+20800]
add_product 12, 13, 0, 2
add_product 9, 14, 1, 5
add_product 3, 15, 8, 4
product 0, 2, 7, 1
vmovdqa64 [r8+rax+6144], zmm12
vmovdqa64 [r8+rax+0], zmm13
vmovdqa64 [r8+rax+6656], zmm6
vmovdqa64 [r8+rax+512], zmm11
vmovdqa64 [r8+rax+7168], zmm9
vmovdqa64 [r8+rax+1024], zmm14
vmovdqa64 [r8+rax+7680], zmm3
vmovdqa64 [r8+rax+1536], zmm15
vmovdqa64 [r8+rax+8192], zmm0
vmovdqa64 [r8+rax+2048], zmm2
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 2560; call {divide}
lea rdi, [r8+6144]; mov edx, 1024; call {extend}
lea rsi, [r8+7168]; lea rdi, [r10+0]; mov edx, 1536; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+19264]
vmovdqa64 zmm1, [r8+rax+6656]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r9+rax+0]
vmovdqa64 zmm3, [r8+rax+6144]
product 4, 5, 2, 3
product 6, 7, 2, 1
vmovdqa64 zmm1, [r9+rax+512]
add_product 4, 5, 1, 0
add_product 6, 7, 1, 3
vmovdqa64 [r8+rax+8704], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+9216], zmm6
vmovdqa64 [r8+rax+512], zmm7
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+8704]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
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
                            120, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+512]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [rcx+rax+19264]
vmovdqa64 zmm3, [r10+rax+0]
vpsubq zmm4, zmm2, zmm3
vmovdqa64 zmm5, [r10+rax+1024]
vpsubq zmm2, zmm2, zmm5
vpsllq zmm6, zmm3, 1
product 7, 8, 3, 3
product 9, 10, 3, 1
product 11, 12, 5, 1
product 1, 13, 5, 2
product 14, 15, 3, 4
vmovdqa64 [r8+rax+3072], zmm9
vmovdqa64 [r8+rax+0], zmm10
product 3, 4, 6, 2
vmovdqa64 [r8+rax+3584], zmm11
vmovdqa64 [r8+rax+512], zmm12
vpsllq zmm6, zmm1, 3
vpsllq zmm9, zmm13, 3
add_product 7, 8, 5, 2
vpsllq zmm2, zmm14, 1
vpsllq zmm5, zmm15, 1
vpaddq zmm1, zmm6, zmm1
vpaddq zmm6, zmm9, zmm13
vpsllq zmm9, zmm3, 1
vpsllq zmm10, zmm4, 1
product 11, 12, 0, 0
vpaddq zmm0, zmm2, zmm14
vpaddq zmm2, zmm5, zmm15
vpaddq zmm3, zmm9, zmm3
vpaddq zmm4, zmm10, zmm4
vpsllq zmm5, zmm7, 1
vpsllq zmm9, zmm8, 1
vpaddq zmm0, zmm1, zmm0
vpaddq zmm1, zmm6, zmm2
vmovdqa64 [r8+rax+5120], zmm3
vmovdqa64 [r8+rax+2048], zmm4
vpaddq zmm2, zmm5, zmm7
vpaddq zmm3, zmm9, zmm8
vmovdqa64 [r8+rax+4608], zmm11
vmovdqa64 [r8+rax+1536], zmm12
vmovdqa64 [r8+rax+4096], zmm0
vmovdqa64 [r8+rax+1024], zmm1
vmovdqa64 [r8+rax+5632], zmm2
vmovdqa64 [r8+rax+2560], zmm3
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; mov edx, 2560; call {extend}
lea rsi, [r8+5632]; lea rdi, [r9+512]; mov edx, 512; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+4608]
vmovdqa64 zmm1, [r8+rax+5120]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+19264]
vmovdqa64 zmm4, [r8+rax+4096]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm1, zmm0, zmm1
vpsllq zmm0, zmm0, 2
vpaddq zmm2, zmm2, zmm3
vpsrlq zmm3, zmm0, 50
vpandq zmm0, zmm0, [rcx+rax+19776]
vmovdqa64 zmm6, [r8+rax+3072]
product 7, 8, 6, 2
product 6, 9, 1, 2
vpmadd52luq zmm0, zmm3, [rcx+rax+20288]
vmovdqa64 zmm1, [r8+rax+3584]
add_product 7, 8, 1, 5
vmovdqa64 zmm2, [r9+rax+512]
add_product 6, 9, 2, 4
product 2, 3, 0, 1
vmovdqa64 [r8+rax+6144], zmm7
vmovdqa64 [r8+rax+0], zmm8
vmovdqa64 [r8+rax+6656], zmm6
vmovdqa64 [r8+rax+512], zmm9
vmovdqa64 [r8+rax+7168], zmm2
vmovdqa64 [r8+rax+1024], zmm3
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r10+0]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+5120]
vpsubq zmm0, zmm0, [r8+rax+4608]
vmovdqa64 zmm1, [rcx+rax+19264]
vpsubq zmm2, zmm1, [r8+rax+3584]
vpaddq zmm0, zmm0, zmm1
vpsrlq zmm1, zmm0, 50
vpandq zmm0, zmm0, [rcx+rax+19776]
vpmadd52luq zmm0, zmm1, [rcx+rax+20288]
vmovdqa64 [r9+rax+1024], zmm2
vmovdqa64 [r9+rax+0], zmm0
add eax, 64; cmp eax, 512; jne 2b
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
                            112, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11"
                            = q.as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+19264]
vpsubq zmm1, zmm0, [r11+rax+512]
vpsubq zmm0, zmm0, [r11+rax+0]
vmovdqa64 zmm2, [r10+rax+1024]
product 3, 4, 2, 1
product 1, 5, 2, 0
vmovdqa64 zmm0, [r10+rax+512]
vmovdqa64 zmm2, [rcx+rax+20800]
add_product 3, 4, 0, 2
vmovdqa64 zmm0, [r10+rax+0]
add_product 1, 5, 0, 2
vmovdqa64 [r8+rax+1536], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+2048], zmm1
vmovdqa64 [r8+rax+512], zmm5
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+1536]; mov edx, 512; call {extend}
lea rsi, [r8+2048]; lea rdi, [r9+1024]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+1024]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r8+rax+1536]
product 4, 5, 3, 3
vmovdqa64 zmm6, [rcx+rax+19264]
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
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+2560]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+2560]; mov edx, 1024; call {extend}
lea rsi, [r8+3584]; lea rdi, [r9+0]; mov edx, 512; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+1024]
vmovdqa64 zmm1, [r8+rax+2560]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r10+rax+0]
product 5, 6, 4, 1
vpsllq zmm7, zmm1, 1
product 8, 9, 0, 1
vmovdqa64 [r8+rax+5120], zmm2
vmovdqa64 [r8+rax+1024], zmm3
vmovdqa64 zmm0, [rcx+rax+24384]
vpsubq zmm0, zmm0, zmm7
vmovdqa64 [r8+rax+4608], zmm5
vmovdqa64 [r8+rax+512], zmm6
add_product 8, 9, 4, 0
vmovdqa64 zmm0, [r10+rax+1024]
vmovdqa64 zmm1, [r8+rax+3072]
add_product 8, 9, 0, 1
vmovdqa64 [r8+rax+4096], zmm8
vmovdqa64 [r8+rax+0], zmm9
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+4096]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+1024]
vmovdqa64 zmm1, [r8+rax+4096]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+4608]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm1, [rcx+rax+19264]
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
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+5632]; lea rdi, [r8+0]; call {divide}
lea rdi, [r10+0]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+19264]
vpsubq zmm0, zmm0, [r8+rax+1536]
vmovdqa64 [r9+rax+512], zmm0
add eax, 64; cmp eax, 512; jne 2b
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
                            48, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                            .as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+19264]
vpsubq zmm0, zmm0, [r11+rax+0]
vmovdqa64 zmm1, [r10+rax+1024]
vmovdqa64 zmm2, [r11+rax+512]
product 3, 4, 1, 2
vmovdqa64 zmm1, [r10+rax+512]
product 2, 5, 1, 0
vmovdqa64 [r8+rax+1536], zmm3
vmovdqa64 [r8+rax+512], zmm4
vmovdqa64 zmm0, [r10+rax+0]
vmovdqa64 zmm1, [rcx+rax+20800]
add_product 2, 5, 0, 1
vmovdqa64 [r8+rax+1024], zmm2
vmovdqa64 [r8+rax+0], zmm5
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+1024]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+19264]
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
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; call {divide}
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
                            80, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                            .as_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+19264]
vmovdqa64 zmm1, [r9+rax+512]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r9+rax+0]
product 4, 5, 3, 3
vpsllq zmm6, zmm1, 1
vpsubq zmm0, zmm0, [r11+rax+0]
vmovdqa64 zmm7, [r10+rax+1024]
vmovdqa64 zmm8, [r11+rax+512]
product 9, 10, 7, 8
product 7, 8, 3, 6
add_product 4, 5, 1, 2
vmovdqa64 zmm1, [r10+rax+512]
product 2, 3, 1, 0
vmovdqa64 [r8+rax+2560], zmm9
vmovdqa64 [r8+rax+512], zmm10
vmovdqa64 [r8+rax+3584], zmm7
vmovdqa64 [r8+rax+1536], zmm8
vmovdqa64 [r8+rax+3072], zmm4
vmovdqa64 [r8+rax+1024], zmm5
vmovdqa64 zmm0, [r10+rax+0]
vmovdqa64 zmm1, [rcx+rax+20800]
add_product 2, 3, 0, 1
vmovdqa64 [r8+rax+2048], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+2048]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+19264]
vmovdqa64 zmm1, [r8+rax+3584]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+2048]
vmovdqa64 zmm3, [r8+rax+3072]
product 4, 5, 2, 3
vmovdqa64 zmm6, [r8+rax+2560]
product 7, 8, 6, 3
add_product 4, 5, 6, 0
add_product 7, 8, 2, 1
vmovdqa64 [r8+rax+4096], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+4608], zmm7
vmovdqa64 [r8+rax+512], zmm8
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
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
                            32, ["r9" = f.as_mut_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm1, zmm0, 1
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+512]
product 4, 5, 0, 1
vmovdqa64 zmm0, [rcx+rax+20800]
vmovdqa64 zmm1, [rcx+rax+22848]
add_product 2, 3, 0, 1
vmovdqa64 [r8+rax+1536], zmm4
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 [r8+rax+1024], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 512; jne 2b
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
                            16, ["r9" = ladder.as_mut_ptr(), "r10" = divisor
                            .as_mut_ptr(), "r11" = f.as_ptr()],
                            r"
// 1 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r11+rax+0]
vpsllq zmm1, zmm0, 1
product 2, 3, 0, 1
vmovdqa64 zmm0, [rcx+rax+20800]
vmovdqa64 zmm1, [rcx+rax+22848]
add_product 2, 3, 0, 1
vmovdqa64 [r8+rax+512], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+512]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r9+512]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+19264]
vpsubq zmm0, zmm0, [r11+rax+512]
vmovdqa64 zmm1, [r11+rax+0]
vmovdqa64 [r9+rax+0], zmm1
vmovdqa64 [r10+rax+0], zmm0
add eax, 64; cmp eax, 512; jne 2b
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
                            32, ["r9" = ladder.as_mut_ptr(), "r10" = f.as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:
vpsllq zmm0, [r9+rax+512], 1
vmovdqa64 zmm1, [r9+rax+0]
vpsllq zmm2, zmm1, 1
product 3, 4, 1, 0
product 0, 5, 1, 2
vmovdqa64 zmm1, [r10+rax+0]
vmovdqa64 zmm2, [rcx+rax+22848]
add_product 3, 4, 1, 2
vmovdqa64 zmm1, [rcx+rax+20800]
add_product 0, 5, 1, 2
vmovdqa64 [r8+rax+1536], zmm3
vmovdqa64 [r8+rax+512], zmm4
vmovdqa64 [r8+rax+1024], zmm0
vmovdqa64 [r8+rax+0], zmm5
add eax, 64; cmp eax, 512; jne 2b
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
                            32, ["r9" = ladder.as_mut_ptr(), "r10" = f.as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+512]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+0]
product 3, 4, 2, 1
product 2, 5, 0, 1
vmovdqa64 zmm0, [r10+rax+0]
vmovdqa64 zmm1, [rcx+rax+22848]
add_product 3, 4, 0, 1
vmovdqa64 zmm0, [rcx+rax+20800]
add_product 2, 5, 0, 1
vmovdqa64 [r8+rax+1024], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+1536], zmm2
vmovdqa64 [r8+rax+512], zmm5
add eax, 64; cmp eax, 512; jne 2b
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
                            24, ["r9" = f.as_mut_ptr(), "r10" = ladder.as_ptr(), "r11" =
                            divisor.as_ptr()],
                            r"
// 1 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+19264]
vpsubq zmm0, zmm0, [r10+rax+0]
vmovdqa64 zmm1, [r9+rax+0]
product 2, 3, 1, 0
vmovdqa64 zmm0, [r10+rax+512]
vmovdqa64 zmm1, [rcx+rax+20800]
add_product 2, 3, 0, 1
vmovdqa64 [r8+rax+512], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 512; jne 2b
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

    /// Several computations side by side.
    mod across {
        use super::super::parameters;
        use super::{POOL, Vector, divide, extend, rt};
        type Form = rt::Across<super::Form>;
        type Element = rt::Bundle<rt::backend::SideBySide<rt::backend::Ifma, 2>, 64>;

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

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x106126e85211a9aa539de0d8e432340babcc0e7fd0c3cc6faee8f87ca5f7725b54bbbe7de38c3ebee164ad00490346d95fd32bfc679aa8029708cea26c981a77064fb3c8a6cdd411e36688d584793a96cad10ce6351a0ac319f434764054488b5741cef8be9e019424732eb40a6ee109e4adbd540fa43899e5484f37822ec07596f62045187571f182e85ace872ae0376040e3510d06083b388463d1dd30571b4.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 2]) {
            let exponent: &[u64] = &[
                0x88463d1dd30571b4, 0x040e3510d06083b3, 0x2e85ace872ae0376,
                0x6f62045187571f18, 0x5484f37822ec0759, 0x4adbd540fa43899e,
                0x4732eb40a6ee109e, 0x741cef8be9e01942, 0x9f434764054488b5,
                0xad10ce6351a0ac31, 0x36688d584793a96c, 0x64fb3c8a6cdd411e,
                0x708cea26c981a770, 0xfd32bfc679aa8029, 0x164ad00490346d95,
                0x4bbbe7de38c3ebee, 0xee8f87ca5f7725b5, 0xbcc0e7fd0c3cc6fa,
                0x39de0d8e432340ba, 0x06126e85211a9aa5, 1,
            ];
            let (ladder, divisor) = (&mut { *f }, &mut [[f[0]]]);
            lucas_start(m, ladder, &mut divisor[0], f);
            for bit in (0..1280).rev() {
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
                            64, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+19264]
vmovdqa64 zmm1, [r10+rax+1024]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r9+rax+0]
vmovdqa64 zmm3, [r10+rax+0]
product 4, 5, 2, 3
product 6, 7, 2, 1
vmovdqa64 zmm1, [r9+rax+1024]
add_product 4, 5, 1, 0
add_product 6, 7, 1, 3
vmovdqa64 [r8+rax+2048], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+3072], zmm6
vmovdqa64 [r8+rax+1024], zmm7
add eax, 64; add edx, 64; cmp edx, 512; jne 3b; cmp eax, 1024; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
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
                            64, ["r9" = a.as_mut_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r9+rax+1024]
vpsubq zmm2, zmm0, zmm1
vpaddq zmm3, zmm0, zmm1
vpsllq zmm0, zmm0, 1
vpaddq zmm2, zmm2, [rcx+rdx+19264]
product 4, 5, 1, 0
product 0, 1, 3, 2
vmovdqa64 [r8+rax+3072], zmm4
vmovdqa64 [r8+rax+1024], zmm5
vmovdqa64 [r8+rax+2048], zmm0
vmovdqa64 [r8+rax+0], zmm1
add eax, 64; add edx, 64; cmp edx, 512; jne 3b; cmp eax, 1024; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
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
vmovdqa64 zmm0, [rcx+rdx+19264]
vpsubq zmm0, zmm0, [r9+rax+1024]
vmovdqa64 [r9+rax+1024], zmm0
add eax, 64; add edx, 64; cmp edx, 512; jne 3b; cmp eax, 1024; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `rᵢ = aᵢ²`.
        ///
        /// 2 products and 2 reductions in each lane.
        #[inline(never)]
        pub(super) fn square_each(_: Form, r: &mut [Element; 2], a: &[Element; 2]) {
            rt::beside_valgrind(
                (r, a),
                |(r, a)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            64, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
product 1, 2, 0, 0
vmovdqa64 zmm0, [r10+rax+1024]
product 3, 4, 0, 0
vmovdqa64 [r8+rax+2048], zmm1
vmovdqa64 [r8+rax+0], zmm2
vmovdqa64 [r8+rax+3072], zmm3
vmovdqa64 [r8+rax+1024], zmm4
add eax, 64; cmp eax, 1024; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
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
            rt::beside_valgrind(
                (r, a, b),
                |(r, a, b)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            64, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr(), "r11" = b
                            .as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
vmovdqa64 zmm1, [r11+rax+0]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r10+rax+1024]
vmovdqa64 zmm1, [r11+rax+1024]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+2048], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+3072], zmm4
vmovdqa64 [r8+rax+1024], zmm5
add eax, 64; cmp eax, 1024; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r9+0]; call {extend}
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
                            240, ["r9" = p.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+1024]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [rcx+rdx+19264]
vmovdqa64 zmm3, [r9+rax+0]
vpsubq zmm4, zmm2, zmm3
vmovdqa64 zmm5, [r9+rax+2048]
vpsubq zmm2, zmm2, zmm5
vpsllq zmm6, zmm3, 1
product 7, 8, 3, 3
product 9, 10, 3, 1
product 11, 12, 5, 1
product 1, 13, 5, 2
product 14, 15, 3, 4
vmovdqa64 [r8+rax+6144], zmm9
vmovdqa64 [r8+rax+0], zmm10
product 3, 4, 6, 2
vmovdqa64 [r8+rax+7168], zmm11
vmovdqa64 [r8+rax+1024], zmm12
vpsllq zmm6, zmm1, 3
vpsllq zmm9, zmm13, 3
add_product 7, 8, 5, 2
vpsllq zmm2, zmm14, 1
vpsllq zmm5, zmm15, 1
vpaddq zmm1, zmm6, zmm1
vpaddq zmm6, zmm9, zmm13
vpsllq zmm9, zmm3, 1
vpsllq zmm10, zmm4, 1
product 11, 12, 0, 0
vpaddq zmm0, zmm2, zmm14
vpaddq zmm2, zmm5, zmm15
vpaddq zmm3, zmm9, zmm3
vpaddq zmm4, zmm10, zmm4
vpsllq zmm5, zmm7, 1
vpsllq zmm9, zmm8, 1
vpaddq zmm0, zmm1, zmm0
vpaddq zmm1, zmm6, zmm2
vmovdqa64 [r8+rax+11264], zmm3
vmovdqa64 [r8+rax+5120], zmm4
vpaddq zmm2, zmm5, zmm7
vpaddq zmm3, zmm9, zmm8
vmovdqa64 [r8+rax+10240], zmm11
vmovdqa64 [r8+rax+4096], zmm12
vmovdqa64 [r8+rax+8192], zmm0
vmovdqa64 [r8+rax+2048], zmm1
vmovdqa64 [r8+rax+9216], zmm2
vmovdqa64 [r8+rax+3072], zmm3
add eax, 64; add edx, 64; cmp edx, 512; jne 3b; cmp eax, 1024; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 6144; call {divide}
lea rdi, [r8+6144]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+10240]
vmovdqa64 zmm1, [r8+rax+11264]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rdx+19264]
vmovdqa64 zmm4, [r8+rax+8192]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm1, zmm0, zmm1
vpsllq zmm0, zmm0, 2
vpaddq zmm2, zmm2, zmm3
vpsrlq zmm3, zmm0, 50
vpandq zmm0, zmm0, [rcx+rdx+19776]
vmovdqa64 zmm6, [r8+rax+6144]
product 7, 8, 6, 2
product 6, 9, 1, 2
vpmadd52luq zmm0, zmm3, [rcx+rdx+20288]
vmovdqa64 zmm1, [r8+rax+7168]
add_product 7, 8, 1, 5
vmovdqa64 zmm2, [r8+rax+9216]
add_product 6, 9, 2, 4
product 2, 3, 0, 1
vmovdqa64 [r8+rax+12288], zmm7
vmovdqa64 [r8+rax+0], zmm8
vmovdqa64 [r8+rax+13312], zmm6
vmovdqa64 [r8+rax+1024], zmm9
vmovdqa64 [r8+rax+14336], zmm2
vmovdqa64 [r8+rax+2048], zmm3
add eax, 64; add edx, 64; cmp edx, 512; jne 3b; cmp eax, 1024; jne 2b
lea rsi, [r8+12288]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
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
                            240, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+1024]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r10+rax+2048]
vmovdqa64 zmm5, [r9+rax+1024]
product 6, 7, 4, 5
vmovdqa64 zmm8, [rcx+rdx+19264]
vmovdqa64 zmm9, [r10+rax+0]
vpsubq zmm10, zmm8, zmm9
vpsubq zmm8, zmm8, zmm4
product 11, 12, 9, 0
product 13, 14, 4, 0
add_product 2, 3, 5, 9
vmovdqa64 zmm4, [r9+rax+2048]
add_product 6, 7, 4, 1
product 15, 16, 4, 8
product 17, 18, 0, 10
vmovdqa64 [r8+rax+6144], zmm2
vmovdqa64 [r8+rax+0], zmm3
add_product 11, 12, 4, 8
vmovdqa64 [r8+rax+7168], zmm6
vmovdqa64 [r8+rax+1024], zmm7
vpsllq zmm0, zmm15, 3
vpsllq zmm2, zmm16, 3
add_product 13, 14, 9, 4
vpsllq zmm3, zmm17, 1
vpsllq zmm4, zmm18, 1
vpaddq zmm0, zmm0, zmm15
vpaddq zmm2, zmm2, zmm16
vpsllq zmm6, zmm11, 1
vpsllq zmm7, zmm12, 1
product 8, 9, 5, 1
vpaddq zmm3, zmm3, zmm17
vpaddq zmm4, zmm4, zmm18
vpaddq zmm6, zmm6, zmm11
vpaddq zmm7, zmm7, zmm12
vpsllq zmm10, zmm13, 1
vpsllq zmm11, zmm14, 1
product 12, 15, 5, 1
vpaddq zmm0, zmm0, zmm3
vpaddq zmm1, zmm2, zmm4
vmovdqa64 [r8+rax+9216], zmm6
vmovdqa64 [r8+rax+3072], zmm7
vpaddq zmm2, zmm10, zmm13
vpaddq zmm3, zmm11, zmm14
vmovdqa64 [r8+rax+8192], zmm0
vmovdqa64 [r8+rax+2048], zmm1
vpsubq zmm0, zmm8, zmm2
vpsubq zmm1, zmm9, zmm3
vpaddq zmm2, zmm12, zmm2
vpaddq zmm3, zmm15, zmm3
vmovdqa64 [r8+rax+10240], zmm0
vmovdqa64 [r8+rax+4096], zmm1
vmovdqa64 [r8+rax+11264], zmm2
vmovdqa64 [r8+rax+5120], zmm3
add eax, 64; add edx, 64; cmp edx, 512; jne 3b; cmp eax, 1024; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 6144; call {divide}
lea rdi, [r8+6144]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+19264]
vmovdqa64 zmm1, [r8+rax+8192]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+6144]
vmovdqa64 zmm3, [r8+rax+11264]
product 4, 5, 2, 3
vmovdqa64 zmm6, [r8+rax+10240]
product 7, 8, 6, 3
vmovdqa64 zmm3, [r8+rax+7168]
product 9, 10, 3, 6
add_product 4, 5, 3, 0
vmovdqa64 zmm0, [r8+rax+9216]
add_product 7, 8, 0, 1
add_product 9, 10, 2, 0
vmovdqa64 [r8+rax+12288], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+13312], zmm7
vmovdqa64 [r8+rax+1024], zmm8
vmovdqa64 [r8+rax+14336], zmm9
vmovdqa64 [r8+rax+2048], zmm10
add eax, 64; add edx, 64; cmp edx, 512; jne 3b; cmp eax, 1024; jne 2b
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
                            64, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(),
                            "r11" = p.as_ptr(), "r12" = q.as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r12+rax+0]
vpsubq zmm0, zmm0, [r11+rax+0]
vmovdqa64 zmm1, [r12+rax+1024]
vpsubq zmm1, zmm1, [r11+rax+1024]
vmovdqa64 zmm2, [rcx+rdx+19264]
vpaddq zmm0, zmm0, zmm2
vpaddq zmm1, zmm1, zmm2
vmovdqa64 zmm2, [r9+rax+0]
product 3, 4, 2, 0
product 0, 5, 1, 2
vmovdqa64 [r8+rax+2048], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+3072], zmm0
vmovdqa64 [r8+rax+1024], zmm5
add eax, 64; add edx, 64; cmp edx, 512; jne 3b; cmp eax, 1024; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r9+0]; mov edx, 1024; call {extend}
lea rsi, [r8+3072]; lea rdi, [r10+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = p + q`, from the product's `inverse`.
        ///
        /// 6 products and 4 reductions in each lane.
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
                            96, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(),
                            "r11" = p.as_mut_ptr(), "r12" = q.as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+0]
product 2, 3, 0, 1
vmovdqa64 zmm1, [r12+rax+0]
vpsubq zmm1, zmm1, [r11+rax+0]
vpaddq zmm1, zmm1, [rcx+rdx+19264]
vmovdqa64 [r8+rax+2048], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 1, 0
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+1024], zmm3
add eax, 64; add edx, 64; cmp edx, 512; jne 3b; cmp eax, 1024; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+2048]; mov edx, 1024; call {extend}
lea rsi, [r8+3072]; lea rdi, [r9+0]; call {extend}
// 1 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r12+rax+0]
vpaddq zmm0, zmm0, [r11+rax+0]
vmovdqa64 zmm1, [r8+rax+2048]
product 2, 3, 1, 1
vmovdqa64 zmm1, [rcx+rdx+22848]
add_product 2, 3, 0, 1
vmovdqa64 [r8+rax+4096], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; add edx, 64; cmp edx, 512; jne 3b; cmp eax, 1024; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+4096]; call {extend}
// 1 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r11+rax+0]
vpsubq zmm0, zmm0, [r8+rax+4096]
vpaddq zmm0, zmm0, [rcx+rdx+19264]
vmovdqa64 zmm1, [r8+rax+2048]
product 2, 3, 1, 0
vmovdqa64 zmm0, [r11+rax+1024]
vmovdqa64 zmm1, [rcx+rdx+22848]
add_product 2, 3, 0, 1
vmovdqa64 [r8+rax+5120], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; add edx, 64; cmp edx, 512; jne 3b; cmp eax, 1024; jne 2b
lea rsi, [r8+5120]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r11+1024]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+4096]
vmovdqa64 [r11+rax+0], zmm0
add eax, 64; cmp eax, 1024; jne 2b
"
                        )
                    }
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
                            240, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r10+rax+1024]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [rcx+rdx+19264]
vmovdqa64 zmm3, [r10+rax+0]
vpsubq zmm4, zmm2, zmm3
vmovdqa64 zmm5, [r10+rax+2048]
vpsubq zmm2, zmm2, zmm5
vpsllq zmm6, zmm3, 1
product 7, 8, 3, 3
product 9, 10, 3, 1
product 11, 12, 5, 1
product 1, 13, 5, 2
product 14, 15, 3, 4
vmovdqa64 [r8+rax+6144], zmm9
vmovdqa64 [r8+rax+0], zmm10
product 3, 4, 6, 2
vmovdqa64 [r8+rax+7168], zmm11
vmovdqa64 [r8+rax+1024], zmm12
vpsllq zmm6, zmm1, 3
vpsllq zmm9, zmm13, 3
add_product 7, 8, 5, 2
vpsllq zmm2, zmm14, 1
vpsllq zmm5, zmm15, 1
vpaddq zmm1, zmm6, zmm1
vpaddq zmm6, zmm9, zmm13
vpsllq zmm9, zmm3, 1
vpsllq zmm10, zmm4, 1
product 11, 12, 0, 0
vpaddq zmm0, zmm2, zmm14
vpaddq zmm2, zmm5, zmm15
vpaddq zmm3, zmm9, zmm3
vpaddq zmm4, zmm10, zmm4
vpsllq zmm5, zmm7, 1
vpsllq zmm9, zmm8, 1
vpaddq zmm0, zmm1, zmm0
vpaddq zmm1, zmm6, zmm2
vmovdqa64 [r8+rax+10240], zmm3
vmovdqa64 [r8+rax+4096], zmm4
vpaddq zmm2, zmm5, zmm7
vpaddq zmm3, zmm9, zmm8
vmovdqa64 [r8+rax+9216], zmm11
vmovdqa64 [r8+rax+3072], zmm12
vmovdqa64 [r8+rax+8192], zmm0
vmovdqa64 [r8+rax+2048], zmm1
vmovdqa64 [r8+rax+11264], zmm2
vmovdqa64 [r8+rax+5120], zmm3
add eax, 64; add edx, 64; cmp edx, 512; jne 3b; cmp eax, 1024; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 6144; call {divide}
lea rdi, [r8+6144]; mov edx, 5120; call {extend}
lea rsi, [r8+11264]; lea rdi, [r9+1024]; mov edx, 1024; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+9216]
vmovdqa64 zmm1, [r8+rax+10240]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rdx+19264]
vmovdqa64 zmm4, [r8+rax+8192]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm1, zmm0, zmm1
vpsllq zmm0, zmm0, 2
vpaddq zmm2, zmm2, zmm3
vpsrlq zmm3, zmm0, 50
vpandq zmm0, zmm0, [rcx+rdx+19776]
vmovdqa64 zmm6, [r8+rax+6144]
product 7, 8, 6, 2
product 6, 9, 1, 2
vpmadd52luq zmm0, zmm3, [rcx+rdx+20288]
vmovdqa64 zmm1, [r8+rax+7168]
add_product 7, 8, 1, 5
vmovdqa64 zmm2, [r9+rax+1024]
add_product 6, 9, 2, 4
product 2, 3, 0, 1
vmovdqa64 [r8+rax+12288], zmm7
vmovdqa64 [r8+rax+0], zmm8
vmovdqa64 [r8+rax+13312], zmm6
vmovdqa64 [r8+rax+1024], zmm9
vmovdqa64 [r8+rax+14336], zmm2
vmovdqa64 [r8+rax+2048], zmm3
add eax, 64; add edx, 64; cmp edx, 512; jne 3b; cmp eax, 1024; jne 2b
lea rsi, [r8+12288]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r10+0]; call {extend}
// results
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+10240]
vpsubq zmm0, zmm0, [r8+rax+9216]
vmovdqa64 zmm1, [rcx+rdx+19264]
vpsubq zmm2, zmm1, [r8+rax+7168]
vpaddq zmm0, zmm0, zmm1
vpsrlq zmm1, zmm0, 50
vpandq zmm0, zmm0, [rcx+rdx+19776]
vpmadd52luq zmm0, zmm1, [rcx+rdx+20288]
vmovdqa64 [r9+rax+2048], zmm2
vmovdqa64 [r9+rax+0], zmm0
add eax, 64; add edx, 64; cmp edx, 512; jne 3b; cmp eax, 1024; jne 2b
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
                            224, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11"
                            = q.as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+19264]
vpsubq zmm1, zmm0, [r11+rax+1024]
vpsubq zmm0, zmm0, [r11+rax+0]
vmovdqa64 zmm2, [r10+rax+2048]
product 3, 4, 2, 1
product 1, 5, 2, 0
vmovdqa64 zmm0, [r10+rax+1024]
vmovdqa64 zmm2, [rcx+rdx+20800]
add_product 3, 4, 0, 2
vmovdqa64 zmm0, [r10+rax+0]
add_product 1, 5, 0, 2
vmovdqa64 [r8+rax+3072], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+4096], zmm1
vmovdqa64 [r8+rax+1024], zmm5
add eax, 64; add edx, 64; cmp edx, 512; jne 3b; cmp eax, 1024; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+3072]; mov edx, 1024; call {extend}
lea rsi, [r8+4096]; lea rdi, [r9+2048]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+2048]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r8+rax+3072]
product 4, 5, 3, 3
vmovdqa64 zmm6, [rcx+rdx+19264]
vpsubq zmm0, zmm6, zmm0
vmovdqa64 zmm6, [r11+rax+0]
product 7, 8, 6, 3
vmovdqa64 [r8+rax+5120], zmm1
vmovdqa64 [r8+rax+0], zmm2
vmovdqa64 [r8+rax+6144], zmm4
vmovdqa64 [r8+rax+1024], zmm5
vmovdqa64 zmm1, [r11+rax+1024]
add_product 7, 8, 1, 0
vmovdqa64 [r8+rax+7168], zmm7
vmovdqa64 [r8+rax+2048], zmm8
add eax, 64; add edx, 64; cmp edx, 512; jne 3b; cmp eax, 1024; jne 2b
lea rsi, [r8+5120]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+5120]; mov edx, 2048; call {extend}
lea rsi, [r8+7168]; lea rdi, [r9+0]; mov edx, 1024; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+2048]
vmovdqa64 zmm1, [r8+rax+5120]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r10+rax+0]
product 5, 6, 4, 1
vpsllq zmm7, zmm1, 1
product 8, 9, 0, 1
vmovdqa64 [r8+rax+10240], zmm2
vmovdqa64 [r8+rax+2048], zmm3
vmovdqa64 zmm0, [rcx+rdx+24384]
vpsubq zmm0, zmm0, zmm7
vmovdqa64 [r8+rax+9216], zmm5
vmovdqa64 [r8+rax+1024], zmm6
add_product 8, 9, 4, 0
vmovdqa64 zmm0, [r10+rax+2048]
vmovdqa64 zmm1, [r8+rax+6144]
add_product 8, 9, 0, 1
vmovdqa64 [r8+rax+8192], zmm8
vmovdqa64 [r8+rax+0], zmm9
add eax, 64; add edx, 64; cmp edx, 512; jne 3b; cmp eax, 1024; jne 2b
lea rsi, [r8+8192]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+8192]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+2048]
vmovdqa64 zmm1, [r8+rax+8192]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+9216]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm1, [rcx+rdx+19264]
vmovdqa64 zmm4, [r8+rax+10240]
vpsubq zmm5, zmm1, zmm4
vmovdqa64 zmm6, [r10+rax+2048]
product 7, 8, 6, 4
vpaddq zmm0, zmm0, zmm1
vmovdqa64 [r8+rax+11264], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm1, [r8+rax+3072]
product 2, 3, 1, 0
vmovdqa64 [r8+rax+13312], zmm7
vmovdqa64 [r8+rax+2048], zmm8
vmovdqa64 zmm0, [r10+rax+1024]
add_product 2, 3, 0, 5
vmovdqa64 [r8+rax+12288], zmm2
vmovdqa64 [r8+rax+1024], zmm3
add eax, 64; add edx, 64; cmp edx, 512; jne 3b; cmp eax, 1024; jne 2b
lea rsi, [r8+11264]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r10+0]; call {extend}
// results
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+19264]
vpsubq zmm0, zmm0, [r8+rax+3072]
vmovdqa64 [r9+rax+1024], zmm0
add eax, 64; add edx, 64; cmp edx, 512; jne 3b; cmp eax, 1024; jne 2b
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
                            96, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                            .as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+19264]
vpsubq zmm0, zmm0, [r11+rax+0]
vmovdqa64 zmm1, [r10+rax+2048]
vmovdqa64 zmm2, [r11+rax+1024]
product 3, 4, 1, 2
vmovdqa64 zmm1, [r10+rax+1024]
product 2, 5, 1, 0
vmovdqa64 [r8+rax+3072], zmm3
vmovdqa64 [r8+rax+1024], zmm4
vmovdqa64 zmm0, [r10+rax+0]
vmovdqa64 zmm1, [rcx+rdx+20800]
add_product 2, 5, 0, 1
vmovdqa64 [r8+rax+2048], zmm2
vmovdqa64 [r8+rax+0], zmm5
add eax, 64; add edx, 64; cmp edx, 512; jne 3b; cmp eax, 1024; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+2048]; call {extend}
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+19264]
vmovdqa64 zmm1, [r8+rax+3072]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r9+rax+0]
vmovdqa64 zmm3, [r8+rax+2048]
product 4, 5, 2, 3
product 6, 7, 2, 1
vmovdqa64 zmm1, [r9+rax+1024]
add_product 4, 5, 1, 0
add_product 6, 7, 1, 3
vmovdqa64 [r8+rax+4096], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+5120], zmm6
vmovdqa64 [r8+rax+1024], zmm7
add eax, 64; add edx, 64; cmp edx, 512; jne 3b; cmp eax, 1024; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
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
                            64, ["r9" = f.as_mut_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm1, zmm0, 1
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+1024]
product 4, 5, 0, 1
vmovdqa64 zmm0, [rcx+rdx+20800]
vmovdqa64 zmm1, [rcx+rdx+22848]
add_product 2, 3, 0, 1
vmovdqa64 [r8+rax+3072], zmm4
vmovdqa64 [r8+rax+1024], zmm5
vmovdqa64 [r8+rax+2048], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; add edx, 64; cmp edx, 512; jne 3b; cmp eax, 1024; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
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
                            32, ["r9" = ladder.as_mut_ptr(), "r10" = divisor
                            .as_mut_ptr(), "r11" = f.as_ptr()],
                            r"
// 1 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r11+rax+0]
vpsllq zmm1, zmm0, 1
product 2, 3, 0, 1
vmovdqa64 zmm0, [rcx+rdx+20800]
vmovdqa64 zmm1, [rcx+rdx+22848]
add_product 2, 3, 0, 1
vmovdqa64 [r8+rax+1024], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; add edx, 64; cmp edx, 512; jne 3b; cmp eax, 1024; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r9+1024]; call {extend}
// results
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+19264]
vpsubq zmm0, zmm0, [r11+rax+1024]
vmovdqa64 zmm1, [r11+rax+0]
vmovdqa64 [r9+rax+0], zmm1
vmovdqa64 [r10+rax+0], zmm0
add eax, 64; add edx, 64; cmp edx, 512; jne 3b; cmp eax, 1024; jne 2b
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
                            64, ["r9" = ladder.as_mut_ptr(), "r10" = f.as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vpsllq zmm0, [r9+rax+1024], 1
vmovdqa64 zmm1, [r9+rax+0]
vpsllq zmm2, zmm1, 1
product 3, 4, 1, 0
product 0, 5, 1, 2
vmovdqa64 zmm1, [r10+rax+0]
vmovdqa64 zmm2, [rcx+rdx+22848]
add_product 3, 4, 1, 2
vmovdqa64 zmm1, [rcx+rdx+20800]
add_product 0, 5, 1, 2
vmovdqa64 [r8+rax+3072], zmm3
vmovdqa64 [r8+rax+1024], zmm4
vmovdqa64 [r8+rax+2048], zmm0
vmovdqa64 [r8+rax+0], zmm5
add eax, 64; add edx, 64; cmp edx, 512; jne 3b; cmp eax, 1024; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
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
                            64, ["r9" = ladder.as_mut_ptr(), "r10" = f.as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+1024]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+0]
product 3, 4, 2, 1
product 2, 5, 0, 1
vmovdqa64 zmm0, [r10+rax+0]
vmovdqa64 zmm1, [rcx+rdx+22848]
add_product 3, 4, 0, 1
vmovdqa64 zmm0, [rcx+rdx+20800]
add_product 2, 5, 0, 1
vmovdqa64 [r8+rax+2048], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+1024], zmm5
add eax, 64; add edx, 64; cmp edx, 512; jne 3b; cmp eax, 1024; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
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
                            48, ["r9" = f.as_mut_ptr(), "r10" = ladder.as_ptr(), "r11" =
                            divisor.as_ptr()],
                            r"
// 1 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+19264]
vpsubq zmm0, zmm0, [r10+rax+0]
vmovdqa64 zmm1, [r9+rax+0]
product 2, 3, 1, 0
vmovdqa64 zmm0, [r10+rax+1024]
vmovdqa64 zmm1, [rcx+rdx+20800]
add_product 2, 3, 0, 1
vmovdqa64 [r8+rax+1024], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; add edx, 64; cmp edx, 512; jne 3b; cmp eax, 1024; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+1024]; call {extend}
// 1 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r11+rax+0]
vmovdqa64 zmm1, [r8+rax+1024]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+2048], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 1024; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; call {divide}
lea rdi, [r9+1024]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
vmovdqa64 [r9+rax+0], zmm0
add eax, 64; cmp eax, 1024; jne 2b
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
        24,
        36,
        34,
        46,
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
    static POOL: [Vector; 434] = [
        Vector([0; 4]),
        Vector([0xbcc8000000000000; 4]),
        Vector([0x4618000000000000; 4]),
        Vector([0x4338000000000000; 4]),
        Vector([0x76b0000000000000; 4]),
        Vector([0xb9e8000000000000; 4]),
        Vector([0x8000200000000000; 4]),
        Vector([0x00003fffffffffff; 4]),
        Vector([0x4330000000000000; 4]),
        Vector([0x4330200000000000; 4]),
        Vector([0x3edf4232a9c24e74; 4]),
        Vector([0x4330200000020000; 4]),
        Vector([0x8000000000000000; 4]),
        Vector([0xbfced8c6073f8a0a; 4]),
        Vector([0x4618000000000060; 4]),
        Vector([0xbf938d76dc5e77b1; 4]),
        Vector([0xbfdec578394dd277; 4]),
        Vector([0xbfddb56b54686be3; 4]),
        Vector([0x3fbd5c8b9ccef8b8; 4]),
        Vector([0x3fc7042cb979d7af; 4]),
        Vector([0xbfc44d2afd44fee8; 4]),
        Vector([0xbfdd087d1d3ef5d7; 4]),
        Vector([0x3fc4990276e1fc95; 4]),
        Vector([0x3fd2a7d3520e2fb5; 4]),
        Vector([0xbfd2c8b4367db75f; 4]),
        Vector([0xbfd7cf90ed32b591; 4]),
        Vector([0x3fdbdcc2cbf82ba2; 4]),
        Vector([0xbfd77bc41a01be04; 4]),
        Vector([0xbf91a665bcf77279; 4]),
        Vector([0xbfc3c8220a3d799d; 4]),
        Vector([0x3fc8ac072ad109cc; 4]),
        Vector([0xbfba35ce557c452c; 4]),
        Vector([0xbfd2be19aec24827; 4]),
        Vector([0xbfc3b2dc61ef8370; 4]),
        Vector([0x3fd1f50c3ed9dcbb; 4]),
        Vector([0xbfd1385f301e02bf; 4]),
        Vector([0x3fd023110f9f0196; 4]),
        Vector([0xbfda6d668606df40; 4]),
        Vector([0xbfd01152f7d2836a; 4]),
        Vector([0xbfda93ab674f665e; 4]),
        Vector([0xbfd795d88d5f0f54; 4]),
        Vector([0xbfd4e692c1fa2f50; 4]),
        Vector([0xbfd4176328db4ed1; 4]),
        Vector([0x3fc79ffd082d7e29; 4]),
        Vector([0x3fb4bd4eff85fea1; 4]),
        Vector([0xbfd5ef3504cdf6af; 4]),
        Vector([0x3fd453491cddb927; 4]),
        Vector([0x4337fffffffe0000; 4]),
        Vector([0x3fc37beb36baf015; 4]),
        Vector([
            0xc2a2625df0edbc00, 0xc281917ea144b000, 0xc2b1763b09fdb900,
            0x42baa8e5bc3f2000,
        ]),
        Vector([
            0x42be9052e7abbf00, 0x42bc574b833b3000, 0xc26ea92f786f6000,
            0x42bb4ff666d99200,
        ]),
        Vector([
            0xc2b0bca760a87b00, 0x42b30e2e35288b00, 0xc260d3b19175a000,
            0xc2bb537247cb2500,
        ]),
        Vector([
            0xc2b2cf097ae42a00, 0xc2b375a30098e500, 0x42a671892c8d0c00,
            0xc29be6b56cd75c00,
        ]),
        Vector([
            0xc2a5a5478ea0f800, 0x42aaf15efdea9400, 0xc2b16d28c4800500,
            0xc2b7411d7fb54900,
        ]),
        Vector([
            0x42b6faedc9f42600, 0xc2bcdf18a0a74900, 0xc2b6ee32ee831900,
            0xc2b86c6189293400,
        ]),
        Vector([
            0xc2ba16c6d8450400, 0xc2b2102e48387500, 0x42b5af89b56bb400,
            0x429c507554a74800,
        ]),
        Vector([
            0xc2b03db93f523300, 0x427d50c7dd293000, 0x42af20e13f3b9e00,
            0xc2ba51da12a95500,
        ]),
        Vector([
            0x42a0fcc217380400, 0xc2b20545ab684e00, 0x42af12ffadcc8400,
            0x42bdce1d7174bb00,
        ]),
        Vector([
            0x425975e678198000, 0xc26f4472a2e94000, 0x42abd8801b127800,
            0xc2b538bfe3aa2d00,
        ]),
        Vector([
            0x42b2a42e6ce47000, 0x42aedb4aa8b1e000, 0x42bfdc4d06ba5f00,
            0x42a1aa0729e3cc00,
        ]),
        Vector([
            0x42b94b592aadf500, 0x42a7cfe41e635200, 0x42b679ab15ac2700,
            0xc2bf82095f5eb300,
        ]),
        Vector([
            0xc2b8d8f73534be00, 0xc2be4b171b42e800, 0x42a25c0587d83400,
            0x42ad5a7d1dc52400,
        ]),
        Vector([
            0xc2b1dc5a05f2c400, 0x42910cc339b77400, 0x42b598a99da2a200,
            0xc2834d1079acc800,
        ]),
        Vector([
            0xc299bb1157a89800, 0x42bcfc7df1852400, 0x42b0a3978cdf8000,
            0x42aa5c1f4c1c5c00,
        ]),
        Vector([
            0x42a7d276312e6a00, 0xc2b766180577f500, 0x42997c7ee6254800,
            0x42b9e055a6485400,
        ]),
        Vector([
            0xc2b02c762914d900, 0xc2b6bcb85bf2a500, 0xc2bc9b0e2410de00,
            0xc2a596ff0d351400,
        ]),
        Vector([
            0xc2bedb1e33c9ff00, 0x428f8261b842b000, 0xc2922b48e0315000,
            0xc2a4d9da6501fc00,
        ]),
        Vector([
            0x42be1f9ebcf9e300, 0x42aef95e5912da00, 0xc2aad7d88057d600,
            0x42bed66a9d617300,
        ]),
        Vector([
            0xc29c2b0e917ea000, 0xc292aa932aac6400, 0xc2b0cba1b3b77500,
            0x42aeaf98e1f9a800,
        ]),
        Vector([
            0xc294c26670856800, 0xc2a1de14ac695400, 0x42a9b180b2f08e00,
            0x42aaa1c3bdfd0000,
        ]),
        Vector([
            0x42bd6c49921d7900, 0x42b1008c93af7e00, 0x4273d5ddbac0a000,
            0xc2b6965b2ccd2600,
        ]),
        Vector([
            0x4299cb6bcd3c6400, 0x42ae97aa7576c800, 0xc2b1ea164a35e500,
            0xc2bd6925870b9900,
        ]),
        Vector([
            0xc2968e5098419800, 0xc2bbe8f82422dc00, 0x4297c30cc033f400,
            0x42ba9065afb32500,
        ]),
        Vector([
            0xc266a6fcb8626000, 0xc295a27d7a265c00, 0x42abaca03b7c6000,
            0x42a0a00a47cdb600,
        ]),
        Vector([
            0x42a5d8f986093200, 0x42b580ff48fb4d00, 0xc28165b4576e6800,
            0x42bea82f40c2bc00,
        ]),
        Vector([
            0xc232edb975ae0000, 0x428ebbfcca4a6800, 0x42a9dca7907b9c00,
            0x42a7645de5363000,
        ]),
        Vector([
            0x42b22c0a1a167d00, 0xc2b27537ff7b6300, 0xc2ac83f2d856e600,
            0xc2a81cf89e35c000,
        ]),
        Vector([
            0x42954773eeb77400, 0x4275ff61edc7c000, 0x426c6b0de638a000,
            0xc2bfd1f208b63e00,
        ]),
        Vector([
            0xc275f3c15c8c3000, 0xc29ec97b152cb000, 0x42bb80856f13b900,
            0x42ad2c4b45ef6400,
        ]),
        Vector([
            0xc2b7be2321368d00, 0xc2bbd90feda9f500, 0x42a25ba35a60fc00,
            0x42b0614b7928e100,
        ]),
        Vector([
            0xc2b92b29342c8000, 0x42bc63778b361e00, 0x42bf94614ad85500,
            0x42b93e4a51cbc200,
        ]),
        Vector([
            0xc2a90267cdea9600, 0x42aa48a7ac06bc00, 0xc242bfe9b2b88000,
            0xc2ba7053d79ee600,
        ]),
        Vector([
            0xc2a98d595562b600, 0xc2b23afa2dc82d00, 0x42b4567d72ce9800,
            0xc2be87976c3c8b00,
        ]),
        Vector([
            0x42bae22cfa8e4d00, 0x42a92a053366b200, 0xc2b16c5159c21600,
            0x42bcd9c3dc39f700,
        ]),
        Vector([
            0x000015f139357ab6, 0x00000351c98fed31, 0xffffdafc06c05007,
            0x0000057fd11075dd,
        ]),
        Vector([
            0xc278b83a23207000, 0x42a91502846d6600, 0xc281a8eb902ca800,
            0x42ab5cf5fb04f200,
        ]),
        Vector([
            0x428fe784008d5800, 0xc2a978d9d0825a00, 0x42a522d63c137400,
            0xc29293cf659c3400,
        ]),
        Vector([
            0xc2b730087842ab00, 0x42b73ba3dd275d00, 0x42af0316c199b200,
            0x42be2cc6266bb300,
        ]),
        Vector([
            0xc2a6cb350882e200, 0x42b4d02234743300, 0x42aba8ac90215400,
            0xc2bf7c49ef7c4800,
        ]),
        Vector([
            0x42a2ca9900c6bc00, 0xc2968d70931b9c00, 0xc2946cdd943f7400,
            0x42a7b4e7919ffa00,
        ]),
        Vector([
            0xc2bd88645f545e00, 0x42b749d33bfe6d00, 0xc2a70dc5d2b76a00,
            0x42b4480cf4793000,
        ]),
        Vector([
            0x42b3f94527617b00, 0x42bf908fa921cf00, 0x42bd3217e83c3e00,
            0xc2baecfcd8847e00,
        ]),
        Vector([
            0x429a4423d4880000, 0xc2975fa696650000, 0x4294d65fc044a800,
            0x42b5e917b6d55600,
        ]),
        Vector([
            0x4296f18d4b736400, 0x42a84f4ac0dd1800, 0x42bc49ec36342b00,
            0x42bdcbed5e980700,
        ]),
        Vector([
            0x42b62799d2cddd00, 0x42bc0a0b1aa1ca00, 0xc2bc556d28367f00,
            0x42bbba79ea5bcd00,
        ]),
        Vector([
            0x42a6f8249a47b400, 0x42b88bccfaa35700, 0xc2b3fb45e1762000,
            0xc2b696634e328a00,
        ]),
        Vector([
            0x42b71c2c6b077d00, 0x42b9bd1f866a2300, 0x428d6af1b92df000,
            0x4269e5d7ab002000,
        ]),
        Vector([
            0xc2ba34499a7ef600, 0xc28d5c22096d3800, 0xc2bb74fd00469600,
            0x42ad0477e0d64600,
        ]),
        Vector([
            0x4296e15de781d800, 0xc26f4bbe1426a000, 0x42b4ed734a47dc00,
            0x427eca4aa32cc000,
        ]),
        Vector([
            0x42bbd7bedc516a00, 0xc2b3ec44873a9a00, 0xc2ab60142391e600,
            0xc2bfc676eb0a8c00,
        ]),
        Vector([
            0x42bf6391f5d91c00, 0x428e9bbcd1e04000, 0x42a4356298413e00,
            0x42bc95c9ddbfed00,
        ]),
        Vector([
            0xc24d14df8ed38000, 0xc2bb663d7fa86700, 0xc2a513f00d401c00,
            0x42ba1d5f64a9e500,
        ]),
        Vector([
            0xc2a759064d835a00, 0xc2bdf13cc5b6a600, 0x42b0eb452afa9200,
            0x42a423853e515200,
        ]),
        Vector([
            0xc2b3d7497fde2900, 0x42ac360d40a6cc00, 0x42b649dbe7346a00,
            0x42b6f8da153a2000,
        ]),
        Vector([
            0xc24cfeb69bd90000, 0x42bcdc8e20c1ff00, 0x429e5ce7681f6400,
            0xc2ae5355bf57ea00,
        ]),
        Vector([
            0xc29dcbbe4cb55c00, 0x42b490007c753e00, 0x42814f56bb077800,
            0x42b4b1360cd3a600,
        ]),
        Vector([
            0x42ab84309375b400, 0x429b5fea6d1df400, 0xc2b56f63821f7900,
            0xc29c82a961208c00,
        ]),
        Vector([
            0x42a73169dd4b9c00, 0xc2b61ad93ad2da00, 0xc2a3441350baa600,
            0x42b0e0f501d08000,
        ]),
        Vector([
            0x42a1d7277363f800, 0x42b2495ad21e7100, 0x42b75c44d92c5c00,
            0xc2bea153169ae200,
        ]),
        Vector([
            0x42bf6776c64b6900, 0xc2941bdf2404e400, 0xc2b5f52c19785a00,
            0xc2a1dd3402a8a800,
        ]),
        Vector([
            0x42a08ca9abb76e00, 0x42a181ae8f881000, 0xc2943006eea27400,
            0x42aaf8c9ec9dfa00,
        ]),
        Vector([
            0x42b9759106ee2a00, 0x428ddb6eb811d800, 0x429abf0a2c625c00,
            0x42aea22ba80f5a00,
        ]),
        Vector([
            0xc2b3ab4555c5f300, 0xc297243f7dd0ac00, 0xc2b6ca20d1640100,
            0xc2b071f00385b900,
        ]),
        Vector([
            0xc2bd5834cfba3100, 0xc27d27a3261a2000, 0x42b72702e2345f00,
            0x42bfa61972fd7100,
        ]),
        Vector([
            0x42a79578f3eaea00, 0x42b73cfaf0e71000, 0x428bd8c6334ef000,
            0xc2b3ef0d12749600,
        ]),
        Vector([
            0xc2bc70f226020a00, 0xc2a0f43abc10ae00, 0x42ad2c7f7ce0e400,
            0x42a9207f205b5800,
        ]),
        Vector([
            0x4298540ba0b0c000, 0xc2b7e76dcb8c6f00, 0xc2a15f60df57d800,
            0xc22e2c47459c0000,
        ]),
        Vector([
            0x42965a8ec6372c00, 0xc2ad0e77c1cc6c00, 0xc2bd018ca7aff300,
            0xc2b28de4d18ad900,
        ]),
        Vector([
            0x42a4b5b672c60000, 0xc2a06a65b73b9000, 0xc2a411b3c6bde200,
            0x42ab7313572f1a00,
        ]),
        Vector([
            0x42b16d4f10027500, 0xc2bd8d087680d300, 0xc2bf0b6c4e5d0700,
            0xc2a639362d5dde00,
        ]),
        Vector([
            0x00000d916d4e6b84, 0xfffff3c93611f97e, 0x00001e90f16404fb,
            0xffffd661f1a5e90e,
        ]),
        Vector([
            0xc2b8cb23ee26c700, 0x42a0b8137b108600, 0xc2670978a391c000,
            0x42aecd35c2d44a00,
        ]),
        Vector([
            0xc2a701d58d5dec00, 0x42b1942e2c21f300, 0xc2a03f1ea9666600,
            0x42b4fc03e2b33c00,
        ]),
        Vector([
            0x429f5bb459825800, 0x42a39764b6af3600, 0xc21906caa95c0000,
            0x42bc931f566ef500,
        ]),
        Vector([
            0x429a9428938c6800, 0xc2b4f0d73bf97d00, 0xc2bf109d07997000,
            0x42b96f0fb0bee500,
        ]),
        Vector([
            0xc26e48ced843c000, 0x429277fb6779ac00, 0x42b377320743e000,
            0xc2b4e07785e49600,
        ]),
        Vector([
            0xc2bec25017272f00, 0xc2a3157a6dd24600, 0xc28cef8a8e6ec800,
            0xc2a30f2d45b65200,
        ]),
        Vector([
            0x42bf675c7f8f0800, 0xc2aa1dc6e6b4e800, 0x42a6618b59e73c00,
            0x42ae7182f9c4b000,
        ]),
        Vector([
            0xc2515f769ec38000, 0xc2b6f43a31e81700, 0xc28e64af5c7b8800,
            0xc2b1b14c0714cd00,
        ]),
        Vector([
            0xc2b3e8fbb94b5f00, 0x424f3a48e56c0000, 0xc29caf124ea95800,
            0x42bd34b49b748000,
        ]),
        Vector([
            0x42bca42b14f91700, 0xc2b68c62ac4aa100, 0xc2b32514249eea00,
            0xc25f8762dc858000,
        ]),
        Vector([
            0x42a2b327f715ba00, 0xc2a518c246ed6000, 0x42b93cf82a2ea300,
            0x42b9f81f76709600,
        ]),
        Vector([
            0xc2b602ccfb9d7400, 0x42b2ee8d0bb2fb00, 0x42ab105a9629ea00,
            0x42b2233825a1a800,
        ]),
        Vector([
            0xc2ba92425e9b3000, 0xc2a9966551bbb400, 0x42bc4d5f17d3aa00,
            0x42b1aa6b762bda00,
        ]),
        Vector([
            0xc2b8ec8c6d22db00, 0xc2b347aed541a300, 0x42be01155f51a800,
            0x42bb64e1adaf4100,
        ]),
        Vector([
            0x42b0c6a7ffceb900, 0x42b9dd9927623a00, 0xc2a991a0fe7ece00,
            0x42b935412fb1d200,
        ]),
        Vector([
            0xc2ae64682d6ac400, 0x42b769e31538c700, 0xc2aaf199ccaf1c00,
            0x42b1d8e992c4e600,
        ]),
        Vector([
            0x42bb3f7ea43eb800, 0x42be143d8dff4d00, 0xc2bd4d119ac2ef00,
            0xc2b9988eee279c00,
        ]),
        Vector([
            0x42bcd52887abcb00, 0x42aa678a377f8600, 0xc2b9f53bbace9500,
            0xc288034fc0108000,
        ]),
        Vector([
            0x42b4289b41aa2600, 0xc2b9a7e57fcf4600, 0x42b8b36f07301400,
            0x42be9528916e5d00,
        ]),
        Vector([
            0xc2b8d451326c0f00, 0xc2a8e9b1e2a2d800, 0x429ca647555adc00,
            0xc29e0741e63ac000,
        ]),
        Vector([
            0x42aec60f58060200, 0xc2b88c33d4334c00, 0xc2bba7689aeab900,
            0xc2bcc0724968be00,
        ]),
        Vector([
            0x42b1d333c9525d00, 0x42b76326c87c2100, 0xc2b132f3ad39ea00,
            0xc29d9ee1b366e000,
        ]),
        Vector([
            0xc2938d8eddb44400, 0xc2b50d3f6fc6b200, 0xc2ba2686b8634800,
            0x42bf26f852144000,
        ]),
        Vector([
            0x42bad376f592ef00, 0xc2942af881ffd800, 0x42bf569671a94200,
            0x42bbf61ac80be400,
        ]),
        Vector([
            0xc28f7de047ed1000, 0xc2ae45a8f27c8c00, 0x42a87f2437379600,
            0x42b9889ffdc25e00,
        ]),
        Vector([
            0xc29a459cb6182000, 0x42b470deb075e500, 0xc2a3ddca24462800,
            0xc2b114565a18ab00,
        ]),
        Vector([
            0xc2bb85a32c85a100, 0x42a47a6fc9763000, 0xc2b76b5972d80300,
            0x42bddc7b311b9700,
        ]),
        Vector([
            0xc2a7417b0fe89000, 0xc2b2c7f621a4e600, 0x42bc531e889c8d00,
            0xc2aa4c5e76e89c00,
        ]),
        Vector([
            0xc2b86da385ffe100, 0xc2a613fcdfa28a00, 0x42b825ad29a0f800,
            0x428783e53cc6f000,
        ]),
        Vector([
            0x42815d9188184800, 0x42bceb271a517500, 0x42a6a763b0d7a000,
            0xc2b4169ba826c500,
        ]),
        Vector([
            0x42b12c366f48fc00, 0xc281e16886357000, 0xc2a67ea03acf2c00,
            0x42a3f94f49c35c00,
        ]),
        Vector([
            0xc2b76ca8d9174e00, 0x42bbae4345549c00, 0xc2b7c6a9c4b41900,
            0x42bc959d72a77300,
        ]),
        Vector([
            0xc2a725071a04ba00, 0xc2ba5f39c17ec600, 0xc2aec124989c2a00,
            0x42b2b2bacf39a500,
        ]),
        Vector([
            0xc2afe9f869e33c00, 0x42a85cf5cbe86e00, 0xc26c949495a9e000,
            0xc2b851ea3bfd5300,
        ]),
        Vector([
            0xc2b7ef944dd3f600, 0x42b78f15a406d600, 0xc21d90c4d88c0000,
            0xc280a133486bd800,
        ]),
        Vector([
            0xffffb9d5d7f2dba9, 0x00001891b5964b53, 0x0000165be001d31c,
            0x00001ae61d391f40,
        ]),
        Vector([
            0x4253c2d146f00000, 0xc2b20732363e6400, 0x42a3aeaeebaaa400,
            0xc2a7d069f9a3c800,
        ]),
        Vector([
            0xc2b42d5aef330300, 0xc2b14318643cda00, 0x42b222d347002b00,
            0x42b29efcef22c300,
        ]),
        Vector([
            0xc2ac1376970c4e00, 0x42b475978000c400, 0xc2ada2c466af2e00,
            0xc2bafcfd61719c00,
        ]),
        Vector([
            0x42bfe26549cb3a00, 0x42a033ccd3494600, 0x4286953873143000,
            0x42a96040b8f1ae00,
        ]),
        Vector([
            0xc2ba8a97bcf14700, 0xc2baff6d0034ef00, 0x42bd7e5a7ef9c600,
            0x42943fd7afce7000,
        ]),
        Vector([
            0x427bc63a239aa000, 0xc2baf51e5dc00100, 0xc2a57d21f2ef4600,
            0x42b28ffaf5e15300,
        ]),
        Vector([
            0x42be2d8623744400, 0x42a4016062e1a600, 0x42b0b33740864a00,
            0x4292826f334c4000,
        ]),
        Vector([
            0x4272f0d99f807000, 0x428bb2369b13e800, 0x42886c415c57b800,
            0xc2b3841423398f00,
        ]),
        Vector([
            0x42be5a99eb8cea00, 0x42a753e8154ade00, 0xc2969cab94de0800,
            0xc28b3a48d18bc000,
        ]),
        Vector([
            0xc27f44ebe5bae000, 0xc2ad2e1c6271de00, 0x42a397bb7eeba400,
            0x427b89d1baab5000,
        ]),
        Vector([
            0xc2895c7d18895000, 0xc291084e4eb78400, 0x42a2ae92fa3d7600,
            0x42bb0be4cbd5e700,
        ]),
        Vector([
            0xc2b30671c6fdc400, 0x42bd908098d20500, 0xc2793bb9b1386000,
            0xc2b595b583b49c00,
        ]),
        Vector([
            0x42b6c015ceba4000, 0xc2b383d654458400, 0x4297c709f1dcc800,
            0x42b1488fff944e00,
        ]),
        Vector([
            0xc29b81b379fbb000, 0x42bd4e67a635eb00, 0x42a8fed6823aa600,
            0x42b6c7963a0ea400,
        ]),
        Vector([
            0x42b5cee8ef2e8700, 0x42bf2b752ae68a00, 0x429bab41b914d400,
            0xc2bad1780d33ef00,
        ]),
        Vector([
            0xc2b006426f1d3c00, 0xc29ee62774f43c00, 0x42ba5f1f58521b00,
            0xc2bfbc6447856100,
        ]),
        Vector([
            0x42bc7310dca94e00, 0xc2bd688ad5c84200, 0xc2a8b87a0a944800,
            0xc2bdff50f9656500,
        ]),
        Vector([
            0x42bf24eebe52bb00, 0x429b8f6486cd6800, 0x42b6d165a92a6a00,
            0xc2afa99082a0b800,
        ]),
        Vector([
            0x42a2d471f1c72a00, 0x42a890180dbe7a00, 0x4294c7bf12723000,
            0x42b52f92cd3e8100,
        ]),
        Vector([
            0xc26425c8f2afe000, 0xc2b15745f1eb0200, 0x42628f57e5f9a000,
            0xc2b4b2ad3e4fe400,
        ]),
        Vector([
            0x42bcb49985afed00, 0x42b59bbdfbba2000, 0x42b6aadfa9db3c00,
            0x42bcddb0a712f600,
        ]),
        Vector([
            0xc2a8c06e3df28600, 0xc27285c3b4fca000, 0xc2b091dd39336700,
            0x4293e8c2a9efc800,
        ]),
        Vector([
            0x42bf5bf26f106600, 0xc2ad748a74de5c00, 0xc2ba14273844d300,
            0x42b10989dec3d700,
        ]),
        Vector([
            0xc285f2f7c4781000, 0x42b51e2128009c00, 0xc2b9a8156c965d00,
            0x4255d22798b68000,
        ]),
        Vector([
            0x42bef94d8d533e00, 0xc2ac83a8e73d1e00, 0x42a20fd08abf7a00,
            0x42bd637013fb2900,
        ]),
        Vector([
            0xc2bf6f47a2750600, 0xc2b19083a0bd3700, 0xc2bad5401a540a00,
            0xc298f911eaa2fc00,
        ]),
        Vector([
            0xc2b98524a330bc00, 0x42bd62e13b446200, 0x42bc38bccb91bb00,
            0x4298a92fc2a75400,
        ]),
        Vector([
            0xc2b72db5e2ee4c00, 0x42918b9daa095000, 0xc2bbd0a53f78e600,
            0xc2b1e660dee95300,
        ]),
        Vector([
            0xc2a1db342b31ee00, 0xc2af99edcec0ec00, 0xc2b2a84c094b2600,
            0xc2aaf5f549b40200,
        ]),
        Vector([
            0x42bb3353ce048c00, 0x42bff512c91c5f00, 0xc2a7829917d13e00,
            0x42acd0ddad64b400,
        ]),
        Vector([
            0x427d70600ba91000, 0x4284bdbf2ff27000, 0x42a4db8aed4de200,
            0xc2b5f6514f36ca00,
        ]),
        Vector([
            0xc2a8bb85ba4f9800, 0x42ba8cbd8cf8ff00, 0xc2a73070123c5400,
            0x42abe8ee279f5a00,
        ]),
        Vector([
            0xc2b1ee788c809d00, 0xc26a06ffc56c6000, 0xc2a6cc094f4fca00,
            0xc2b6e624cb12f100,
        ]),
        Vector([
            0xc2bc5dd5b3916f00, 0x42abb94a70182600, 0x42b7651142b5e300,
            0xc24f3b9589150000,
        ]),
        Vector([
            0xc2b1390b52972c00, 0x428d851c77b55800, 0xc2ab8a5794ef0c00,
            0xc2a973ff2740aa00,
        ]),
        Vector([
            0x0000135f527993c3, 0xffffe39e701b3f2a, 0xfffffb1ff3d96c02,
            0xfffff3bc3784d750,
        ]),
        Vector([
            0x42b7cf3a1bf6d000, 0x42ac8c72cfc62a00, 0xc2bc791b50989900,
            0x42a0de574eb2c400,
        ]),
        Vector([
            0xc2b964d319daeb00, 0x42be87d820008100, 0xc2bc55541f774500,
            0x42b46f76e2bacf00,
        ]),
        Vector([
            0x42b1226b8468b200, 0x42a08309368f1200, 0x42b0b6dd95d17700,
            0xc2a1450e922a9200,
        ]),
        Vector([
            0xc29f0b2b704eac00, 0x429d00e8a31bd000, 0xc2a6818cf70e2800,
            0xc2b8941e0da33000,
        ]),
        Vector([
            0x42ad6032c885d200, 0x42a5fda7f5268000, 0x42af2dbf712b0c00,
            0xc2a19dea19822600,
        ]),
        Vector([
            0x42b36f9ed244b800, 0xc298cb2f2e2b6000, 0x42bf36051f8f7100,
            0xc2b4294c49ff2400,
        ]),
        Vector([
            0x42b496110e42df00, 0xc29fe74cc0660400, 0x42b573e196b8ee00,
            0x42bf84eeb1fcc400,
        ]),
        Vector([
            0x42ac48a15fc21600, 0x42b460671df3c800, 0xc29dbbc4d14c8000,
            0x427a96b49cb02000,
        ]),
        Vector([
            0xc2ba569d032edd00, 0xc29b1c965c72bc00, 0x42b66a7bcbde0a00,
            0x42adf44fb9f9fa00,
        ]),
        Vector([
            0xc2a3b8b4ac0cde00, 0x42b96314ac9ea600, 0x429a1baeef203000,
            0xc2b0b56032cce200,
        ]),
        Vector([
            0xc25559c4f0318000, 0x42b3da0e66565f00, 0x42a9ce9e79406800,
            0xc2a347f4f8903a00,
        ]),
        Vector([
            0xc29ad57b2a8b4800, 0xc2ba1902f5429f00, 0x42b39702e73e4500,
            0x42bbae93cee5d600,
        ]),
        Vector([
            0x42b8a19638b4c300, 0xc2b2f055af54c500, 0x42a097dadd62a000,
            0xc2b8ca243bec9900,
        ]),
        Vector([
            0x42bcd61ceeeaaf00, 0xc2bc762232129a00, 0x42bc0b09c77f6c00,
            0x42bb1990ac303100,
        ]),
        Vector([
            0x42bcfc33887fde00, 0x429c25dfb285dc00, 0xc2b4fb2b9087c900,
            0x42b2fe4bb745c400,
        ]),
        Vector([
            0x42932f630169cc00, 0x4295b879017e6400, 0x42b84ac20bac1d00,
            0x429bc9d611fa9800,
        ]),
        Vector([
            0x4295e9838824a000, 0xc2bd1ac110ce8c00, 0xc2af3e0774024200,
            0x42b02289c197ae00,
        ]),
        Vector([
            0x42b3c37ff3363000, 0x42a3c785155d5400, 0xc29e03feb68e7400,
            0x42be9d7e356af700,
        ]),
        Vector([
            0xc2b528d1e65d5e00, 0xc2a83ae35bdb2a00, 0x42a40c1ab2212200,
            0x429bffc3a411a400,
        ]),
        Vector([
            0xc2abedfd8c4da800, 0x42b81fb8cfd58900, 0xc2a47a08d005d800,
            0x428aa78c8e3ef000,
        ]),
        Vector([
            0x42b8f8f205397700, 0x4298e6c84b45d000, 0x42a680897ede1c00,
            0xc2ac2e20e3b5c800,
        ]),
        Vector([
            0x42bd85f7a913a700, 0x42b95ad30f5cfd00, 0xc2bb222c4727a700,
            0x428ae0237e184000,
        ]),
        Vector([
            0x42a57e0f09e98400, 0xc2bc3d30bf7fbc00, 0x42b779c229552800,
            0xc262da3a0ab86000,
        ]),
        Vector([
            0xc2ba9a34d2b08e00, 0xc29f96aa444b8800, 0x42bb03909b652200,
            0x42becb0c48592e00,
        ]),
        Vector([
            0x4297becc5770b000, 0x42b76c4f6d929100, 0xc29f30adfa817800,
            0xc2b83d42094b8e00,
        ]),
        Vector([
            0xc2a5d75f5acf5800, 0xc2a5dc5084501600, 0xc2baf3e840ee9e00,
            0xc2a9b2ca5f9a5400,
        ]),
        Vector([
            0x42aefd417a2f8a00, 0x42b05ab15c952200, 0xc2b6d11c70c1c300,
            0x426473eef2bbe000,
        ]),
        Vector([
            0xc261aa4fa570e000, 0xc2bdba7631b0c200, 0x4282662f8641a800,
            0x42bac374d3ff6e00,
        ]),
        Vector([
            0xc2b36d851ca64e00, 0xc2b50d6b696a2b00, 0xc2b1a3841bae3e00,
            0xc2b300ae8398cd00,
        ]),
        Vector([
            0xc2af214d1c1ca400, 0x42bd603c1622c500, 0xc25e5d3587828000,
            0x42b9e9246aa2d800,
        ]),
        Vector([
            0x42b9881d2963d700, 0x42b4164fdbeb8400, 0xc28068bcb1144000,
            0x42b0085787b36100,
        ]),
        Vector([
            0xc2bec7eb174a9c00, 0xc2a7863ffc683800, 0x429fbdaf78288c00,
            0xc29710f0723b6000,
        ]),
        Vector([
            0x42b40de9d2472a00, 0x42b98b15c5916d00, 0xc2a193eedbf54800,
            0x42baed48c4949600,
        ]),
        Vector([
            0x42b9e4ecf550f000, 0x42ba6f801f662000, 0x42b41605a9c77e00,
            0xc2b6517b60802600,
        ]),
        Vector([
            0xc2649b317e17a000, 0xc2abeb751614e800, 0xc2bd93c4f23d5400,
            0xc2bf73cfea2ede00,
        ]),
        Vector([
            0xffffd84f30a448ab, 0x0000035c187e0077, 0xffffe93fd839c085,
            0x00002970358158cf,
        ]),
        Vector([
            0x42b9f6d780de5c00, 0xc2b6a1f3f58b7100, 0x42bbc1fff538a100,
            0xc2b39cdb3880a600,
        ]),
        Vector([
            0xc2ab4dc351934c00, 0xc273b6e0d2219000, 0x42a0da65e9e71a00,
            0xc2a6ff955a9a9000,
        ]),
        Vector([
            0x42954b373bc7e400, 0xc2bb79a351356600, 0x42b2970db95a9900,
            0x42b5776f54044100,
        ]),
        Vector([
            0xc2b276498a23bb00, 0xc2821a3699aae000, 0x42b96d398cba8200,
            0x42bcf72bb9e77a00,
        ]),
        Vector([
            0xc2ae417574245a00, 0xc2a32a73d2872a00, 0xc2a0fd887757cc00,
            0x42b815697bbd7300,
        ]),
        Vector([
            0x42b9aa927fe20300, 0xc292a3412d396400, 0x42b0b12959e12b00,
            0xc2b2d83c2bfb2900,
        ]),
        Vector([
            0xc2bec0f05a0cb900, 0x42ab890faae33800, 0x4296839fecc26c00,
            0xc29f336f63206800,
        ]),
        Vector([
            0x42bb4eb810967400, 0xc2b7e55683d08f00, 0x429afaeaea80f800,
            0xc29c39e324fc7000,
        ]),
        Vector([
            0x42b8fd89cbef0b00, 0xc2a35f832d536200, 0x42bb807af9038900,
            0xc2bb27fe5f8b2100,
        ]),
        Vector([
            0xc29ee529b3626800, 0x42bf948d24575300, 0xc2946a65f5f7a400,
            0xc2825f665a9ea000,
        ]),
        Vector([
            0xc2b3706796c8a600, 0xc2b224178c98b700, 0x42b0a337dfbf9100,
            0x42b8019611543400,
        ]),
        Vector([
            0x42bee5f8f1550500, 0xc2bdd3c944847900, 0xc29448a830092c00,
            0xc2be96e116fd1d00,
        ]),
        Vector([
            0x426d9b69466fa000, 0xc2b6c908801e9700, 0xc2b6375a402b9700,
            0x429404d8a46c3800,
        ]),
        Vector([
            0xc2a2ec6ba2b27000, 0xc2b729310082a100, 0xc29f357071efe000,
            0xc298cfaf3b4be800,
        ]),
        Vector([
            0xc2bcab38f886b200, 0x42beb58850522a00, 0xc284d46dc88db000,
            0x42b2414b2a6e8600,
        ]),
        Vector([
            0x4292b6e62b5cfc00, 0x42a552f2457ca600, 0x42903571c609e000,
            0xc2b2641127e8bb00,
        ]),
        Vector([
            0xc2ad757114b34a00, 0xc2a000b2c1cee200, 0x42b444b9fd758400,
            0xc2b3703ff9d59e00,
        ]),
        Vector([
            0xc287f26a74d42800, 0x4289e93987b0a800, 0x42ab7859e7757200,
            0x4254fbd85e0f0000,
        ]),
        Vector([
            0xc2b0fc95e06b1b00, 0xc2a02a2ece68c000, 0xc2b28c3586901d00,
            0xc2af0d6fef73f000,
        ]),
        Vector([
            0xc2a2ccd78b5d2c00, 0xc2afeb5c55003600, 0xc2ba854e2fb5ef00,
            0xc2b1026dd0060200,
        ]),
        Vector([
            0x42bf70a1ed926700, 0xc2af1c2a96079e00, 0x42a3d29c16b58600,
            0x429c8ef3183ee000,
        ]),
        Vector([
            0xc2bfc44bac7ba600, 0xc2ac40d42b7f7400, 0xc2a9654242abea00,
            0x428d8b4bf5ed7000,
        ]),
        Vector([
            0xc2915126ce785800, 0xc2a956b718f27600, 0x4271c70b884ae000,
            0xc2b8e6d3beeb9300,
        ]),
        Vector([
            0xc2aaf19b87c68400, 0x42b7835b12224f00, 0x42b914762ebaef00,
            0x42909950169e1c00,
        ]),
        Vector([
            0x429842462ea44400, 0xc2badb0d3b511500, 0x42966edbd867c400,
            0x42b21f2f9297d600,
        ]),
        Vector([
            0x42b1792d11b6f800, 0x42a2da1aa0908e00, 0x42a89be488c88a00,
            0x4290626a06ebe000,
        ]),
        Vector([
            0x42b0084cf0fba700, 0x4288302e33c16000, 0x42b48c3c0da76400,
            0xc2b65f5321e95b00,
        ]),
        Vector([
            0x42bb673e6770f600, 0xc2b3d6800551f400, 0xc2afb8b997c95200,
            0x42a77a4d4e526200,
        ]),
        Vector([
            0x42ada3c699738800, 0x42805e9158f74000, 0xc2b927bbf047e100,
            0xc2b3eb4390e74700,
        ]),
        Vector([
            0x42ba8c4aa8b77f00, 0x42b5c516d32b4300, 0x42aa2479c05bbe00,
            0x429628287e381000,
        ]),
        Vector([
            0x42bdd5ebaf907f00, 0xc2b31090f036cd00, 0xc2a9ab97c46b3e00,
            0x42be45d1e84d3600,
        ]),
        Vector([
            0xc2934dcd252f6400, 0x42b236a266632a00, 0x42b8fc93682f8400,
            0xc289baf621475000,
        ]),
        Vector([
            0xc2b0fa5a9eea2e00, 0xc29fdbb102e06800, 0x4295a1d0cab69000,
            0xc2b9bfdfbabbd100,
        ]),
        Vector([
            0x42bd498a0d3f6200, 0x42b4ee46a8d2b400, 0xc2965cde6d5f0c00,
            0xc2b8d02693da5e00,
        ]),
        Vector([
            0xc2bd9a5a42ab1900, 0xc29625004d295800, 0xc2b3c07b5df06100,
            0x42b90c5ab7a62300,
        ]),
        Vector([
            0xfffff201784128ab, 0xffffca37f65b4df5, 0xfffff6f10b1d1b76,
            0xfffffe9a78923886,
        ]),
        Vector([
            0xc2b8b8e8a5e61100, 0x42ba3506bf8d0700, 0xc295b23adb160400,
            0xc2bde27475f74c00,
        ]),
        Vector([
            0x424fac5f8b9e0000, 0x42b2666ea32ec600, 0x42b18c91dd393100,
            0xc2bd479e44c4ad00,
        ]),
        Vector([
            0xc2b15ddfb2e32400, 0x42b08abe5b6f6b00, 0xc2be04c4f32a4800,
            0x42bdfee4e9d7df00,
        ]),
        Vector([
            0xc2aeb1ce06812a00, 0xc29f954be957c000, 0x42b73813bceb5b00,
            0xc283f10478de2800,
        ]),
        Vector([
            0xc2bce40ef5d19800, 0x42974dd4bedd0800, 0x42b1565814951600,
            0x42b6a0af30535200,
        ]),
        Vector([
            0xc2bd012b23dcee00, 0x42b92304ffd2aa00, 0x42b0022f6ba80200,
            0xc2b843b2177e7f00,
        ]),
        Vector([
            0x42afe0e3eedbf200, 0x42a5843b252d2200, 0xc2b67239fc76ad00,
            0x42bc1e3032a37400,
        ]),
        Vector([
            0x42b463a3ba82a500, 0x42b61c166c738700, 0xc299b36020fbec00,
            0x42b3f5fb338b1500,
        ]),
        Vector([
            0x42b91134acebe800, 0x42aed652ff355e00, 0xc2b1e50ff7f53c00,
            0x42b6e74d373ee400,
        ]),
        Vector([
            0xc2bac86045265b00, 0xc2b334dd6ea84c00, 0x42aa2ff6d8545600,
            0x42a2645930739200,
        ]),
        Vector([
            0xc2af3028deff9c00, 0xc2b8afa3b4cd3600, 0x42a32228f3ff0400,
            0xc2a57bdde00edc00,
        ]),
        Vector([
            0xc295cbccaf638c00, 0x428677ca93357800, 0x42b2cdfa81fbea00,
            0xc2b049ce4f321600,
        ]),
        Vector([
            0x4296b370668e9c00, 0xc2ba8809eeecb000, 0xc2b1f580bb074400,
            0xc2b6968b5007b300,
        ]),
        Vector([
            0xc2b5249d41221b00, 0x429bf0001a2c4400, 0x42b68ddc0b145000,
            0xc29c6cb0a8a84c00,
        ]),
        Vector([
            0xc28be50bbe1f6000, 0x42a2c44e84328600, 0x42afc4d470be1e00,
            0x42bfcb8a4b238600,
        ]),
        Vector([
            0x42b2f92efffbc800, 0xc2bd4a1067677200, 0xc2b9ffcb49b00400,
            0x4263efc5a0b74000,
        ]),
        Vector([
            0xc2b6abfee2565500, 0xc2878f6caf622000, 0x42b057a71793d800,
            0xc2b77cf47d06db00,
        ]),
        Vector([
            0xc2bf3b4c755b6e00, 0x42a030ec2fda9a00, 0xc2a769729924da00,
            0xc2b44e0de203cc00,
        ]),
        Vector([
            0x42bbd7af6e435700, 0xc2b438bf66143300, 0x4294dccf39ea4400,
            0xc2bb815f837a2600,
        ]),
        Vector([
            0xc2b39d98eadd6700, 0x42a0686929899e00, 0x42ac2924fe89e600,
            0x42b4348e82301600,
        ]),
        Vector([
            0x428e3b3e5f0c7000, 0x42ace61015defe00, 0xc281ac0366a81800,
            0xc2a15af79ba53c00,
        ]),
        Vector([
            0x4298350bc5471800, 0xc2b133347e556f00, 0x429ef42e32a22000,
            0xc2bf34e889953f00,
        ]),
        Vector([
            0xc299fb7b7989a800, 0xc2b023ca5e72cb00, 0xc2b128e512306300,
            0x42b9cbab6a471d00,
        ]),
        Vector([
            0xc2a2d0fd8fdd4c00, 0x42b7afacddd0c100, 0x42b1f30d76369200,
            0xc2b5fbff4f5aa200,
        ]),
        Vector([
            0x42b4aac43ae7bd00, 0xc2b8ff451a34e600, 0x42bccb0fe7810b00,
            0x42b45a878d41e300,
        ]),
        Vector([
            0xc2b7515ab60f6200, 0xc289c8bf9f589800, 0xc2b62982d819c800,
            0x42a5bd0339240000,
        ]),
        Vector([
            0x42b49172794bdd00, 0x42b2e57972ba2300, 0x42bf2fae580d2100,
            0x42af770761dd3c00,
        ]),
        Vector([
            0xc2bc1c76c86b3800, 0x42b6b75c42f1e400, 0x42b8b00ef6939900,
            0xc2a09c5a8b287600,
        ]),
        Vector([
            0x42ac707f21f2d000, 0x42a627c536dc1a00, 0x42bbceca94f07200,
            0xc2b517fdbc556d00,
        ]),
        Vector([
            0x42a93e735c72d400, 0x42a9ab60d88dfe00, 0x429114f0d3eab000,
            0x42b6bc2842a13900,
        ]),
        Vector([
            0xc2b0e433825a6400, 0xc2aa9b37149eea00, 0x42ae1d1abe85e000,
            0x42a29ad11c3cae00,
        ]),
        Vector([
            0x42a9328080e1aa00, 0x42b5552e06fecd00, 0xc2bd75117816bc00,
            0xc2ac3ae95a567800,
        ]),
        Vector([
            0xc2b70622c09af100, 0x4252a55382008000, 0x427dfd1f881db000,
            0x4297c2a47c3e5c00,
        ]),
        Vector([
            0x429a917b105d7000, 0xc2a4ab47fd4a5200, 0x42ad9242ae6f8400,
            0xc2909075b6234c00,
        ]),
        Vector([
            0x42a62f84852fbc00, 0x42b3d7cbca398700, 0xc2b97ad228b84f00,
            0xc29de125ace7f800,
        ]),
        Vector([
            0xffffed7f8c8b8417, 0xffffeccec414dd67, 0x000011d563b5947c,
            0xfffffc273518df78,
        ]),
        Vector([
            0xc2a1be4e37ff8e00, 0x42bca263efa61100, 0x42b42a6c36f00e00,
            0x42aec5a89f4ebc00,
        ]),
        Vector([
            0xc2af41b5f8fe2c00, 0xc2bfb089f4d53200, 0x429c35bb6f97c000,
            0x42b47d5ae59efe00,
        ]),
        Vector([
            0x4296e25f964d4c00, 0x42b26b5b8b349d00, 0xc2abcf143ebd3c00,
            0xc2b39b77e4557800,
        ]),
        Vector([
            0x4296f53f7ef31800, 0x428828e432ae5000, 0xc2acdc3e36944400,
            0x42a4b6b0bb218a00,
        ]),
        Vector([
            0xc2b1ed925fc33200, 0x42b3a7095b465e00, 0x42acca8fd13ec800,
            0xc2ad5071a1c4c400,
        ]),
        Vector([
            0xc298b4ad268e0800, 0x42a7e2fc4e5e4e00, 0x42b41bc717b4db00,
            0x42a6e7de91dfe600,
        ]),
        Vector([
            0xc2bf8e7e23373400, 0xc2a58d4ccd478200, 0xc2a67ddd8b540000,
            0x42b0342663cd7200,
        ]),
        Vector([
            0x42a1f878b5bd8c00, 0x42960f9829532c00, 0x42a6f4391237c600,
            0xc2a3d7cfbfe64600,
        ]),
        Vector([
            0xc2a9f85db5563e00, 0x42bb81e8a44f8f00, 0xc2a64ef0a127ba00,
            0x42bab9ebc2260900,
        ]),
        Vector([
            0x42b5b6d5eecea900, 0xc2b3eb24aa4b5500, 0xc2bf94a4a5421500,
            0xc2703065307d5000,
        ]),
        Vector([
            0x42bf6797e9246b00, 0xc2984ab7ddcdac00, 0xc2bb654d3f61b500,
            0xc2bb4f2c47bd8b00,
        ]),
        Vector([
            0x42b497b9bffbda00, 0xc2affbcb37d29600, 0xc2ad251ee4d9ee00,
            0x42b80fcc73644900,
        ]),
        Vector([
            0xc2ba89a8a8b44400, 0xc29fcf6c9fb1a400, 0x42b8857511192c00,
            0xc2bd68deaa5bc500,
        ]),
        Vector([
            0x42beb1849c9b3500, 0x42bf4e2a9de50a00, 0xc2aeff55d08ca600,
            0x42b7820794d66800,
        ]),
        Vector([
            0xc28d22d319ddc000, 0x42bd06a158835c00, 0x4297dfb9fed71400,
            0xc2be50e132f54500,
        ]),
        Vector([
            0xc2ba1a1c360bc500, 0xc2bcf94f6b42f700, 0x42b9c01548c50300,
            0x428815006ebaf800,
        ]),
        Vector([
            0xc2a260f72b737400, 0xc2a751703396f200, 0xc2af13498ec21600,
            0xc2b691f93c92e500,
        ]),
        Vector([
            0x42be6d0a5d10f000, 0xc2a1111d09a15c00, 0xc2add5d64dc33c00,
            0xc2b0b45f28b19100,
        ]),
        Vector([
            0x42b86d8120c25d00, 0xc2b240179629af00, 0xc2b1fbc6a646fe00,
            0x42a8551241222600,
        ]),
        Vector([
            0xc2afac9f3825f000, 0xc28632363e9b2000, 0xc2bbb0176b64fd00,
            0x42a9b4aa35d0f800,
        ]),
        Vector([
            0xc2ae8d235469ca00, 0x42a9902831964800, 0xc2b262ff8dec9000,
            0xc2be4f00ed837e00,
        ]),
        Vector([
            0x42b0e2995feb3f00, 0xc2a2102af9b31000, 0x42bec9ca0575bd00,
            0xc2a33aa27e877a00,
        ]),
        Vector([
            0xc2bfc1c25c817b00, 0x42ab6a644dff7200, 0x4255727eac70c000,
            0xc2bf3cf408fbce00,
        ]),
        Vector([
            0xc2b8144a5c288100, 0xc28a1da63a537000, 0xc2b168e718d53c00,
            0x4263783554512000,
        ]),
        Vector([
            0x42a43c8f966ff200, 0xc2b555a0a4ad0500, 0xc2903f60808ebc00,
            0x425a251527200000,
        ]),
        Vector([
            0x42b46b0c807e1400, 0xc274b77a8b69b000, 0x42ac4b13ff9d5e00,
            0xc27b30285ff6d000,
        ]),
        Vector([
            0xc2b48edb4d879500, 0xc2b9d7d1a33f8c00, 0x429eeaeb0e9ec000,
            0x42b45769e6db0100,
        ]),
        Vector([
            0xc2a33d6b15dda000, 0x42ba1d2ad75d4b00, 0xc2aa79eb11011600,
            0x42b8e6d321551a00,
        ]),
        Vector([
            0x4298135c0ca5f800, 0x42a9d4ffa9b8a000, 0x42a064d59caa2200,
            0x42af17cd5b6c0e00,
        ]),
        Vector([
            0x42ae4176679a0e00, 0xc2bae2a0b9968f00, 0x42b857a9a6fc0200,
            0x42bfc397fb1c8d00,
        ]),
        Vector([
            0x426e2d565265c000, 0x429c960a5e99fc00, 0x42b8eac275007b00,
            0x42b1f4c019a5f500,
        ]),
        Vector([
            0x42bb32b424230d00, 0x42942645663a2000, 0xc2bc0351499ed800,
            0x42ab700d908cf800,
        ]),
        Vector([
            0x42bb2c6915550e00, 0xc29af6f2f0c1f800, 0x429b19e5f48d2000,
            0x4252bc73f611c000,
        ]),
        Vector([
            0x42606eb2fe368000, 0xc294d377b74b6800, 0x42a892339620d800,
            0xc2bbe5190eae4100,
        ]),
        Vector([
            0xc29f17c552627400, 0x42979e19c8288c00, 0xc2ba05d5e6074000,
            0x42b8c43e4e379c00,
        ]),
        Vector([
            0x00000a1946414b80, 0xfffff3205497d76c, 0xffffd360ccc80cb1,
            0xfffff39719ac0fa2,
        ]),
        Vector([0xc2b33a873ce2f500, 0xc0df940000000000, 0, 0]),
        Vector([0xc298046c22ecc400, 0xc0a4040000000000, 0, 0]),
        Vector([0x42bf941830ca7600, 0xc0ef806000000000, 0, 0]),
        Vector([0xc2bedaac0884ee00, 0xc0ee69c000000000, 0, 0]),
        Vector([0xc2b5f7552480c400, 0x40ce0f0000000000, 0, 0]),
        Vector([0xc2b1ff44e5d52300, 0x40d7900000000000, 0, 0]),
        Vector([0x42afa01cc818fe00, 0xc0d4c88000000000, 0, 0]),
        Vector([0xc2acb5e5aad39a00, 0xc0edb8c000000000, 0, 0]),
        Vector([0x42b42c4cdb9eab00, 0x40d5160000000000, 0, 0]),
        Vector([0xc2a77d653a3d0c00, 0x40e3192000000000, 0, 0]),
        Vector([0xc29543950afd4400, 0xc0e33ac000000000, 0, 0]),
        Vector([0xc2a4ca130f537e00, 0xc0e8602000000000, 0, 0]),
        Vector([0xc2be2c6959643300, 0x40ec860000000000, 0, 0]),
        Vector([0x42a1d8cf27d35000, 0xc0e80a6000000000, 0, 0]),
        Vector([0x42aba3b18146fc00, 0xc0a2120000000000, 0, 0]),
        Vector([0x42619b0688c1a000, 0xc0d4404000000000, 0, 0]),
        Vector([0x42b6151297956800, 0x40d941c000000000, 0, 0]),
        Vector([0x429776819bc30c00, 0xc0cad50000000000, 0, 0]),
        Vector([0xc2aef85d61926e00, 0xc0e32fe000000000, 0, 0]),
        Vector([0x429d7cb347d60c00, 0xc0d42a8000000000, 0, 0]),
        Vector([0xc2b4f85d6fe8ca00, 0x40e2622000000000, 0, 0]),
        Vector([0xc2bda23b0636d900, 0xc0e1a0e000000000, 0, 0]),
        Vector([0x42b9c94aef27bf00, 0x40e0850000000000, 0, 0]),
        Vector([0x428f8df3c54a6800, 0xc0eb0de000000000, 0, 0]),
        Vector([0xc2988a1cce534000, 0xc0e072e000000000, 0, 0]),
        Vector([0xc2b68e1ca92d6000, 0xc0eb350000000000, 0, 0]),
        Vector([0xc2bcb1205ac6a100, 0xc0e8250000000000, 0, 0]),
        Vector([0x42a244db09fcbc00, 0xc0e5658000000000, 0, 0]),
        Vector([0xc28cd48ad41f0800, 0xc0e4916000000000, 0, 0]),
        Vector([0xc2af2d9def437e00, 0x40d82f8000000000, 0, 0]),
        Vector([0x42be8e990a34ff00, 0x40c53b0000000000, 0, 0]),
        Vector([0xc2a2335816ae0e00, 0xc0e6746000000000, 0, 0]),
        Vector([0xc2b915eb795d5700, 0x40e4cec000000000, 0, 0]),
        Vector([0xc298984775b8a400, 0x40d3f24000000000, 0, 0]),
        Vector([0x42a17adee5655a00, 0xc100612800000000, 0, 0]),
        Vector([0x000010f2582e5bc2, 0xfffff6d6990fd314, 0, 0]),
        Vector([0x0000000000020000; 4]),
        Vector([0xf6b0200000000000; 4]),
        Vector([0x0000200000000000; 4]),
        Vector([0xb9e7dffffffe0000; 4]),
        Vector([0x3d10000000000000; 4]),
        Vector([0x4000000000000000; 4]),
        Vector([0x4010000000000000; 4]),
        Vector([0x4008000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0x4018000000000000; 4]),
        Vector([0x3ff0000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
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
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
    ];

    /// `out = x·y` in each lane: 34 digits each in, 68 integer columns out.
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
vmovapd ymm0, [rcx+32]
vmovapd [rdi+0], ymm0
vmovapd [rdi+1088], ymm0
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
vmovapd ymm6, [rdx+1184]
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
vmovapd ymm10, [rdx+1152]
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
vmovapd ymm8, [rdx+1120]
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
mov eax, 7; sub eax, ebx; jz 3f
2:
vmovapd ymm5, [rsi+0]
vmovapd ymm6, [rdx+1216]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm5, ymm11
vsubpd ymm9, ymm11, ymm7
vfmadd231pd ymm9, ymm5, ymm6
vmovapd ymm11, [rdx+1248]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm5, ymm8
vsubpd ymm8, ymm8, ymm12
vfmadd231pd ymm8, ymm5, ymm11
vmovapd ymm13, [rdx+1280]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm5, ymm10
vsubpd ymm10, ymm10, ymm14
vfmadd231pd ymm10, ymm5, ymm13
vaddpd ymm0, ymm9, ymm0
vmovapd ymm9, [rdx+1312]
vmovapd ymm15, ymm9
vfmadd213pd ymm15, ymm5, ymm3
vsubpd ymm3, ymm3, ymm15
vfmadd231pd ymm3, ymm5, ymm9
vaddpd ymm1, ymm8, ymm1
vmovapd ymm5, [rsi+32]
vmovapd ymm8, [rdx+1184]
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
vmovapd ymm12, [rdx+1152]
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
vmovapd ymm10, [rdx+1120]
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
vmovapd ymm6, [rdx+1216]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm5, ymm11
vsubpd ymm9, ymm11, ymm7
vfmadd231pd ymm9, ymm5, ymm6
vmovapd ymm11, [rdx+1248]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm5, ymm8
vsubpd ymm8, ymm8, ymm12
vfmadd231pd ymm8, ymm5, ymm11
vmovapd ymm13, [rdx+1280]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm5, ymm10
vsubpd ymm10, ymm10, ymm14
vfmadd231pd ymm10, ymm5, ymm13
vaddpd ymm0, ymm9, ymm0
vmovapd ymm9, [rdx+1312]
vmovapd ymm15, ymm9
vfmadd213pd ymm15, ymm5, ymm3
vsubpd ymm3, ymm3, ymm15
vfmadd231pd ymm3, ymm5, ymm9
vaddpd ymm1, ymm8, ymm1
vmovapd ymm5, [rsi+32]
vmovapd ymm8, [rdx+1184]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm5, ymm7
vsubpd ymm7, ymm7, ymm9
vfmadd231pd ymm7, ymm5, ymm8
vaddpd ymm2, ymm10, ymm2
vmovapd ymm8, ymm6
vfmadd213pd ymm8, ymm5, ymm12
vsubpd ymm10, ymm12, ymm8
vfmadd231pd ymm10, ymm5, ymm6
vaddpd ymm3, ymm3, ymm4
vmovapd ymm4, ymm11
vfmadd213pd ymm4, ymm5, ymm14
vsubpd ymm6, ymm14, ymm4
vfmadd231pd ymm6, ymm5, ymm11
vaddpd ymm0, ymm7, ymm0
vmovapd ymm7, ymm13
vfmadd213pd ymm7, ymm5, ymm15
vsubpd ymm11, ymm15, ymm7
vfmadd231pd ymm11, ymm5, ymm13
vaddpd ymm1, ymm10, ymm1
add rsi, 64
add rdx, -64
vaddpd ymm2, ymm6, ymm2
vaddpd ymm3, ymm11, ymm3
vpaddq ymm0, ymm0, [rdi+1088]
vmovapd [rdi+1088], ymm0
vpaddq ymm0, ymm9, [rcx+128]
vmovapd [rdi+1120], ymm0
vpaddq ymm0, ymm1, [rdi+1120]
vmovapd [rdi+1120], ymm0
vpaddq ymm0, ymm8, [rcx+128]
vmovapd [rdi+1152], ymm0
vpaddq ymm0, ymm2, [rdi+1152]
vmovapd [rdi+1152], ymm0
vpaddq ymm0, ymm4, [rcx+128]
vmovapd [rdi+1184], ymm0
vpaddq ymm0, ymm3, [rdi+1184]
vmovapd [rdi+1184], ymm0
vpaddq ymm0, ymm7, [rcx+128]
vmovapd [rdi+1216], ymm0
add rsi, -1088
add rdx, 1216
add rdi, 128
inc ebx; cmp ebx, 8; jne 4b
vmovapd ymm0, [rcx+64]
vmovapd ymm1, [rcx+96]
vmovapd ymm2, [rcx+64]
vmovapd ymm3, [rcx+96]
mov eax, 8
2:
vmovapd ymm4, [rsi+0]
vmovapd ymm5, [rdx+128]
vmovapd ymm6, ymm5
vfmadd213pd ymm6, ymm4, ymm0
vsubpd ymm0, ymm0, ymm6
vfmadd231pd ymm0, ymm4, ymm5
vmovapd ymm7, [rdx+160]
vmovapd ymm8, ymm7
vfmadd213pd ymm8, ymm4, ymm2
vsubpd ymm2, ymm2, ymm8
vfmadd231pd ymm2, ymm4, ymm7
vmovapd ymm4, [rsi+32]
vmovapd ymm7, [rdx+96]
vmovapd ymm9, ymm7
vfmadd213pd ymm9, ymm4, ymm6
vsubpd ymm6, ymm6, ymm9
vfmadd231pd ymm6, ymm4, ymm7
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, ymm5
vfmadd213pd ymm1, ymm4, ymm8
vsubpd ymm8, ymm8, ymm1
vfmadd231pd ymm8, ymm4, ymm5
vaddpd ymm2, ymm2, ymm3
vmovapd ymm3, [rsi+64]
vmovapd ymm4, [rdx+64]
vmovapd ymm5, ymm4
vfmadd213pd ymm5, ymm3, ymm9
vsubpd ymm9, ymm9, ymm5
vfmadd231pd ymm9, ymm3, ymm4
vaddpd ymm0, ymm6, ymm0
vmovapd ymm6, ymm7
vfmadd213pd ymm6, ymm3, ymm1
vsubpd ymm1, ymm1, ymm6
vfmadd231pd ymm1, ymm3, ymm7
vaddpd ymm2, ymm8, ymm2
vmovapd ymm3, [rsi+96]
vmovapd ymm7, [rdx+32]
vmovapd ymm8, ymm7
vfmadd213pd ymm8, ymm3, ymm5
vsubpd ymm5, ymm5, ymm8
vfmadd231pd ymm5, ymm3, ymm7
vaddpd ymm0, ymm9, ymm0
vmovapd ymm7, ymm4
vfmadd213pd ymm7, ymm3, ymm6
vsubpd ymm6, ymm6, ymm7
vfmadd231pd ymm6, ymm3, ymm4
vaddpd ymm1, ymm1, ymm2
add rsi, 128
add rdx, -128
vaddpd ymm0, ymm5, ymm0
vaddpd ymm1, ymm6, ymm1
vmovapd ymm2, ymm7
vmovapd ymm3, ymm1
vmovapd ymm1, ymm0
vmovapd ymm0, ymm8
dec eax; jnz 2b
vmovapd ymm4, [rsi+0]
vmovapd ymm5, [rdx+128]
vmovapd ymm6, ymm5
vfmadd213pd ymm6, ymm4, ymm0
vsubpd ymm0, ymm0, ymm6
vfmadd231pd ymm0, ymm4, ymm5
vmovapd ymm7, [rdx+160]
vmovapd ymm8, ymm7
vfmadd213pd ymm8, ymm4, ymm2
vsubpd ymm2, ymm2, ymm8
vfmadd231pd ymm2, ymm4, ymm7
vaddpd ymm0, ymm0, ymm1
vaddpd ymm1, ymm2, ymm3
vpaddq ymm0, ymm0, [rdi+0]
vmovapd [rdi+0], ymm0
vpaddq ymm0, ymm6, [rcx+128]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+64]
vmovapd ymm2, [rcx+96]
vmovapd ymm3, [rsi+32]
vmovapd ymm4, [rdx+1184]
vmovapd ymm6, ymm4
vfmadd213pd ymm6, ymm3, ymm0
vsubpd ymm0, ymm0, ymm6
vfmadd231pd ymm0, ymm3, ymm4
vmovapd ymm4, ymm5
vfmadd213pd ymm4, ymm3, ymm8
vsubpd ymm7, ymm8, ymm4
vfmadd231pd ymm7, ymm3, ymm5
vaddpd ymm0, ymm0, ymm2
vaddpd ymm1, ymm7, ymm1
vpaddq ymm2, ymm4, [rcx+160]
vpaddq ymm1, ymm1, [rdi+32]
vmovapd [rdi+32], ymm1
vpaddq ymm1, ymm2, [rdi+64]
vmovapd [rdi+64], ymm1
vmovapd ymm1, [rcx+64]
vmovapd ymm1, [rcx+96]
vpaddq ymm0, ymm0, [rdi+1088]
vmovapd [rdi+1088], ymm0
vpaddq ymm0, ymm6, [rcx+128]
vmovapd [rdi+1120], ymm0
vpaddq ymm0, ymm1, [rdi+1120]
vmovapd [rdi+1120], ymm0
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
vpaddq ymm1, ymm0, [rsi+1056]
vpsrlq ymm2, ymm1, 46
vmovapd ymm3, [rcx+224]
vpand ymm1, ymm1, ymm3
vmovapd ymm4, [rcx+256]
vpor ymm1, ymm1, ymm4
vmovapd ymm5, [rcx+288]
vsubpd ymm1, ymm1, ymm5
vmulpd ymm1, ymm1, [rcx+320]
vpaddq ymm5, ymm0, [rsi+1088]
vpsrlq ymm6, ymm5, 46
vpand ymm5, ymm5, ymm3
vpor ymm5, ymm5, ymm4
vpaddq ymm2, ymm5, ymm2
vmovapd ymm5, [rcx+352]
vsubpd ymm2, ymm2, ymm5
vmovapd [rdx+0], ymm2
vmovapd ymm7, [rcx+384]
vpxor ymm8, ymm2, ymm7
vmulpd ymm2, ymm2, [rcx+416]
vpaddq ymm9, ymm0, [rsi+1120]
vpsrlq ymm10, ymm9, 46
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
vpaddq ymm6, ymm0, [rsi+1152]
vpsrlq ymm8, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm10
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+64], ymm6
vpxor ymm10, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+512]
vpaddq ymm6, ymm0, [rsi+1184]
vpsrlq ymm12, ymm6, 46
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
vpaddq ymm6, ymm0, [rsi+1216]
vpsrlq ymm10, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+128], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+576]
vpaddq ymm6, ymm0, [rsi+1248]
vpsrlq ymm12, ymm6, 46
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
vpaddq ymm6, ymm0, [rsi+1280]
vpsrlq ymm9, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+192], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+640]
vpaddq ymm6, ymm0, [rsi+1312]
vpsrlq ymm12, ymm6, 46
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
vpaddq ymm6, ymm0, [rsi+1344]
vpsrlq ymm10, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+256], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+704]
vpaddq ymm6, ymm0, [rsi+1376]
vpsrlq ymm12, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm10
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+288], ymm6
vmovapd ymm10, ymm6
vfmadd213pd ymm10, ymm11, ymm9
vsubpd ymm9, ymm9, ymm10
vfmadd231pd ymm9, ymm11, ymm6
vaddpd ymm8, ymm9, ymm8
vfmadd231pd ymm1, ymm6, [rcx+736]
vpaddq ymm6, ymm0, [rsi+1408]
vpsrlq ymm9, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+320], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+768]
vpaddq ymm6, ymm0, [rsi+1440]
vpsrlq ymm12, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm9
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+352], ymm6
vmovapd ymm9, ymm6
vfmadd213pd ymm9, ymm11, ymm10
vsubpd ymm10, ymm10, ymm9
vfmadd231pd ymm10, ymm11, ymm6
vaddpd ymm8, ymm10, ymm8
vfmadd231pd ymm1, ymm6, [rcx+800]
vpaddq ymm6, ymm0, [rsi+1472]
vpsrlq ymm10, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+384], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+832]
vpaddq ymm6, ymm0, [rsi+1504]
vpsrlq ymm12, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm10
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+416], ymm6
vmovapd ymm10, ymm6
vfmadd213pd ymm10, ymm11, ymm9
vsubpd ymm9, ymm9, ymm10
vfmadd231pd ymm9, ymm11, ymm6
vaddpd ymm8, ymm9, ymm8
vfmadd231pd ymm1, ymm6, [rcx+864]
vpaddq ymm6, ymm0, [rsi+1536]
vpsrlq ymm9, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+448], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+896]
vpaddq ymm6, ymm0, [rsi+1568]
vpsrlq ymm12, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm9
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+480], ymm6
vmovapd ymm9, ymm6
vfmadd213pd ymm9, ymm11, ymm10
vsubpd ymm10, ymm10, ymm9
vfmadd231pd ymm10, ymm11, ymm6
vaddpd ymm8, ymm10, ymm8
vfmadd231pd ymm1, ymm6, [rcx+928]
vpaddq ymm6, ymm0, [rsi+1600]
vpsrlq ymm10, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+512], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+960]
vpaddq ymm6, ymm0, [rsi+1632]
vpsrlq ymm12, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm10
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+544], ymm6
vmovapd ymm10, ymm6
vfmadd213pd ymm10, ymm11, ymm9
vsubpd ymm9, ymm9, ymm10
vfmadd231pd ymm9, ymm11, ymm6
vaddpd ymm8, ymm9, ymm8
vfmadd231pd ymm1, ymm6, [rcx+992]
vpaddq ymm6, ymm0, [rsi+1664]
vpsrlq ymm9, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+576], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+1024]
vpaddq ymm6, ymm0, [rsi+1696]
vpsrlq ymm12, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm9
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+608], ymm6
vmovapd ymm9, ymm6
vfmadd213pd ymm9, ymm11, ymm10
vsubpd ymm10, ymm10, ymm9
vfmadd231pd ymm10, ymm11, ymm6
vaddpd ymm8, ymm10, ymm8
vfmadd231pd ymm1, ymm6, [rcx+1056]
vpaddq ymm6, ymm0, [rsi+1728]
vpsrlq ymm10, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+640], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+1088]
vpaddq ymm6, ymm0, [rsi+1760]
vpsrlq ymm12, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm10
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+672], ymm6
vmovapd ymm10, ymm6
vfmadd213pd ymm10, ymm11, ymm9
vsubpd ymm9, ymm9, ymm10
vfmadd231pd ymm9, ymm11, ymm6
vaddpd ymm8, ymm9, ymm8
vfmadd231pd ymm1, ymm6, [rcx+1120]
vpaddq ymm6, ymm0, [rsi+1792]
vpsrlq ymm9, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+704], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+1152]
vpaddq ymm6, ymm0, [rsi+1824]
vpsrlq ymm12, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm9
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+736], ymm6
vmovapd ymm9, ymm6
vfmadd213pd ymm9, ymm11, ymm10
vsubpd ymm10, ymm10, ymm9
vfmadd231pd ymm10, ymm11, ymm6
vaddpd ymm8, ymm10, ymm8
vfmadd231pd ymm1, ymm6, [rcx+1184]
vpaddq ymm6, ymm0, [rsi+1856]
vpsrlq ymm10, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+768], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+1216]
vpaddq ymm6, ymm0, [rsi+1888]
vpsrlq ymm12, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm10
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+800], ymm6
vmovapd ymm10, ymm6
vfmadd213pd ymm10, ymm11, ymm9
vsubpd ymm9, ymm9, ymm10
vfmadd231pd ymm9, ymm11, ymm6
vaddpd ymm8, ymm9, ymm8
vfmadd231pd ymm1, ymm6, [rcx+1248]
vpaddq ymm6, ymm0, [rsi+1920]
vpsrlq ymm9, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+832], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+1280]
vpaddq ymm6, ymm0, [rsi+1952]
vpsrlq ymm12, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm9
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+864], ymm6
vmovapd ymm9, ymm6
vfmadd213pd ymm9, ymm11, ymm10
vsubpd ymm10, ymm10, ymm9
vfmadd231pd ymm10, ymm11, ymm6
vaddpd ymm8, ymm10, ymm8
vfmadd231pd ymm1, ymm6, [rcx+1312]
vpaddq ymm6, ymm0, [rsi+1984]
vpsrlq ymm10, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+896], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+1344]
vpaddq ymm6, ymm0, [rsi+2016]
vpsrlq ymm12, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm10
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+928], ymm6
vmovapd ymm10, ymm6
vfmadd213pd ymm10, ymm11, ymm9
vsubpd ymm9, ymm9, ymm10
vfmadd231pd ymm9, ymm11, ymm6
vaddpd ymm8, ymm9, ymm8
vfmadd231pd ymm1, ymm6, [rcx+1376]
vpaddq ymm6, ymm0, [rsi+2048]
vpsrlq ymm9, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+960], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+1408]
vpaddq ymm6, ymm0, [rsi+2080]
vpsrlq ymm12, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm9
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+992], ymm6
vmovapd ymm9, ymm6
vfmadd213pd ymm9, ymm11, ymm10
vsubpd ymm10, ymm10, ymm9
vfmadd231pd ymm10, ymm11, ymm6
vaddpd ymm8, ymm10, ymm8
vfmadd231pd ymm1, ymm6, [rcx+1440]
vpaddq ymm0, ymm0, [rsi+2112]
vpsrlq ymm6, ymm0, 46
vpand ymm0, ymm0, ymm3
vpor ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm12
vsubpd ymm0, ymm0, ymm5
vmovapd [rdx+1024], ymm0
vpxor ymm3, ymm0, ymm7
vfmadd231pd ymm2, ymm0, [rcx+1472]
vmovapd ymm0, [rcx+1504]
vpaddq ymm0, ymm0, [rsi+2144]
vpaddq ymm0, ymm0, ymm6
vsubpd ymm0, ymm0, [rcx+96]
vmovapd [rdx+1056], ymm0
vmovapd ymm4, ymm0
vfmadd213pd ymm4, ymm3, ymm9
vsubpd ymm5, ymm9, ymm4
vfmadd231pd ymm5, ymm3, ymm0
vaddpd ymm3, ymm5, ymm8
vfmadd231pd ymm1, ymm0, [rcx+1536]
vaddpd ymm0, ymm1, ymm2
vroundpd ymm0, ymm0, 8
vmovapd [rdx+1088], ymm0
vmovapd [rdx+1120], ymm4
vmovapd [rdx+1152], ymm3
ret
"
        )
    }

    /// `out = x mod p` in each lane, given that `y`: 68 columns in, 34 digits out.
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
vmovapd [rdi+1088], ymm0
vmovapd [rdi+1120], ymm0
push rbx; push r14
lea r14, [rcx+1568]
vmovapd ymm0, [rcx+64]
vmovapd ymm1, [rcx+11936]
xor ebx, ebx
4:
vmovapd ymm2, [rdx+1120]
vmovapd ymm3, [rdx+1152]
vmovapd ymm4, [rdx+1120]
vmovapd ymm5, [rdx+1152]
vmovapd ymm6, [rdx+1120]
vmovapd ymm7, [rdx+1152]
vmovapd ymm8, [rdx+1120]
vmovapd ymm9, [rdx+1152]
mov eax, 8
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
add rdx, 96
add r14, 96
vaddpd ymm4, ymm11, ymm5
vaddpd ymm5, ymm12, ymm6
vbroadcastsd ymm6, [r14+0]
vpsubq ymm2, ymm2, ymm6
vmovapd ymm6, [rcx+11968]
vpaddq ymm6, ymm6, [rsi+0]
vpaddq ymm0, ymm6, ymm0
vpaddq ymm0, ymm0, ymm2
vpsrlq ymm2, ymm0, 46
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+0], ymm0
vbroadcastsd ymm0, [r14+8]
vpsubq ymm0, ymm3, ymm0
vmovapd ymm1, [rcx+11968]
vpaddq ymm1, ymm1, [rsi+32]
vpaddq ymm1, ymm1, ymm10
vpaddq ymm0, ymm1, ymm0
vpsrlq ymm1, ymm0, 46
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+32], ymm0
vbroadcastsd ymm0, [r14+16]
vpsubq ymm0, ymm4, ymm0
vmovapd ymm2, [rcx+11968]
vpaddq ymm2, ymm2, [rsi+64]
vpaddq ymm2, ymm2, ymm7
vpaddq ymm0, ymm2, ymm0
vpsrlq ymm2, ymm0, 46
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+64], ymm0
vbroadcastsd ymm0, [r14+24]
vpsubq ymm0, ymm5, ymm0
vmovapd ymm1, [rcx+11968]
vpaddq ymm1, ymm1, [rsi+96]
vpaddq ymm1, ymm1, ymm9
vpaddq ymm0, ymm1, ymm0
vpsrlq ymm1, ymm0, 46
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+96], ymm0
add r14, 32
add rdx, -1120
add rsi, 128
add rdi, 128
vmovapd ymm0, ymm13
inc ebx; cmp ebx, 8; jne 4b
vmovapd ymm2, [rdx+1120]
vmovapd ymm3, [rdx+1152]
vmovapd ymm4, [rdx+1120]
vmovapd ymm5, [rdx+1152]
mov eax, 8
2:
vmovapd ymm6, [rdx+0]
vmovapd ymm7, [rdx+32]
vbroadcastsd ymm8, [r14+0]
vbroadcastsd ymm9, [r14+32]
vaddpd ymm9, ymm6, ymm9
vaddpd ymm8, ymm7, ymm8
vmovapd ymm10, ymm8
vfmadd213pd ymm10, ymm9, ymm2
vsubpd ymm2, ymm2, ymm10
vfmadd231pd ymm2, ymm9, ymm8
vbroadcastsd ymm8, [r14+8]
vbroadcastsd ymm9, [r14+40]
vaddpd ymm6, ymm6, ymm9
vaddpd ymm7, ymm7, ymm8
vmovapd ymm8, ymm7
vfmadd213pd ymm8, ymm6, ymm4
vsubpd ymm4, ymm4, ymm8
vfmadd231pd ymm4, ymm6, ymm7
vmovapd ymm6, [rdx+64]
vmovapd ymm7, [rdx+96]
vbroadcastsd ymm9, [r14+64]
vbroadcastsd ymm11, [r14+96]
vaddpd ymm11, ymm6, ymm11
vaddpd ymm9, ymm7, ymm9
vmovapd ymm12, ymm9
vfmadd213pd ymm12, ymm11, ymm10
vsubpd ymm10, ymm10, ymm12
vfmadd231pd ymm10, ymm11, ymm9
vaddpd ymm2, ymm2, ymm3
vbroadcastsd ymm3, [r14+72]
vbroadcastsd ymm9, [r14+104]
vaddpd ymm6, ymm6, ymm9
vaddpd ymm3, ymm7, ymm3
vmovapd ymm7, ymm3
vfmadd213pd ymm7, ymm6, ymm8
vsubpd ymm8, ymm8, ymm7
vfmadd231pd ymm8, ymm6, ymm3
vaddpd ymm3, ymm4, ymm5
add rdx, 128
add r14, 128
vaddpd ymm2, ymm10, ymm2
vaddpd ymm3, ymm8, ymm3
vmovapd ymm4, ymm7
vmovapd ymm5, ymm3
vmovapd ymm3, ymm2
vmovapd ymm2, ymm12
dec eax; jnz 2b
vmovapd ymm6, [rdx+0]
vmovapd ymm7, [rdx+32]
vbroadcastsd ymm8, [r14+0]
vbroadcastsd ymm9, [r14+32]
vaddpd ymm9, ymm6, ymm9
vaddpd ymm8, ymm7, ymm8
vmovapd ymm10, ymm8
vfmadd213pd ymm10, ymm9, ymm2
vsubpd ymm2, ymm2, ymm10
vfmadd231pd ymm2, ymm9, ymm8
vbroadcastsd ymm8, [r14+8]
vbroadcastsd ymm9, [r14+40]
vaddpd ymm6, ymm6, ymm9
vaddpd ymm7, ymm7, ymm8
vmovapd ymm8, ymm7
vfmadd213pd ymm8, ymm6, ymm4
vsubpd ymm4, ymm4, ymm8
vfmadd231pd ymm4, ymm6, ymm7
vmovapd ymm6, [rdx+64]
vbroadcastsd ymm7, [r14+64]
vmovapd ymm9, ymm7
vfmadd213pd ymm9, ymm6, ymm10
vsubpd ymm10, ymm10, ymm9
vfmadd231pd ymm10, ymm6, ymm7
vaddpd ymm2, ymm2, ymm3
vbroadcastsd ymm3, [r14+72]
vmovapd ymm7, ymm3
vfmadd213pd ymm7, ymm6, ymm8
vsubpd ymm8, ymm8, ymm7
vfmadd231pd ymm8, ymm6, ymm3
vaddpd ymm3, ymm4, ymm5
add r14, 96
vaddpd ymm2, ymm10, ymm2
vaddpd ymm3, ymm8, ymm3
vbroadcastsd ymm4, [r14+0]
vpsubq ymm2, ymm2, ymm4
vmovapd ymm4, [rcx+11968]
vpaddq ymm4, ymm4, [rsi+0]
vpaddq ymm0, ymm4, ymm0
vpaddq ymm0, ymm0, ymm2
vpsrlq ymm2, ymm0, 46
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+0], ymm0
vbroadcastsd ymm0, [r14+8]
vpsubq ymm0, ymm3, ymm0
vmovapd ymm1, [rcx+12000]
vpaddq ymm1, ymm1, [rsi+32]
vpand ymm1, ymm1, [rcx+224]
vpsllq ymm3, ymm7, 46
vpaddq ymm1, ymm1, ymm3
vpaddq ymm1, ymm1, ymm9
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [rcx+12032]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+96]
vmovapd [rdi+32], ymm0
pop r14; pop rbx
ret
"
        )
    }

    /// Brings the digits of `out` back to about 46 bits, in place.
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
vmovapd ymm1, [rcx+12064]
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
vsubpd ymm4, ymm4, ymm0
vsubpd ymm2, ymm2, ymm4
vfmadd231pd ymm2, ymm1, ymm3
vmovapd [rdi+288], ymm2
vmovapd ymm2, [rdi+320]
vaddpd ymm3, ymm2, ymm0
vsubpd ymm3, ymm3, ymm0
vsubpd ymm2, ymm2, ymm3
vfmadd231pd ymm2, ymm1, ymm4
vmovapd [rdi+320], ymm2
vmovapd ymm2, [rdi+352]
vaddpd ymm4, ymm2, ymm0
vsubpd ymm4, ymm4, ymm0
vsubpd ymm2, ymm2, ymm4
vfmadd231pd ymm2, ymm1, ymm3
vmovapd [rdi+352], ymm2
vmovapd ymm2, [rdi+384]
vaddpd ymm3, ymm2, ymm0
vsubpd ymm3, ymm3, ymm0
vsubpd ymm2, ymm2, ymm3
vfmadd231pd ymm2, ymm1, ymm4
vmovapd [rdi+384], ymm2
vmovapd ymm2, [rdi+416]
vaddpd ymm4, ymm2, ymm0
vsubpd ymm4, ymm4, ymm0
vsubpd ymm2, ymm2, ymm4
vfmadd231pd ymm2, ymm1, ymm3
vmovapd [rdi+416], ymm2
vmovapd ymm2, [rdi+448]
vaddpd ymm3, ymm2, ymm0
vsubpd ymm3, ymm3, ymm0
vsubpd ymm2, ymm2, ymm3
vfmadd231pd ymm2, ymm1, ymm4
vmovapd [rdi+448], ymm2
vmovapd ymm2, [rdi+480]
vaddpd ymm4, ymm2, ymm0
vsubpd ymm4, ymm4, ymm0
vsubpd ymm2, ymm2, ymm4
vfmadd231pd ymm2, ymm1, ymm3
vmovapd [rdi+480], ymm2
vmovapd ymm2, [rdi+512]
vaddpd ymm3, ymm2, ymm0
vsubpd ymm3, ymm3, ymm0
vsubpd ymm2, ymm2, ymm3
vfmadd231pd ymm2, ymm1, ymm4
vmovapd [rdi+512], ymm2
vmovapd ymm2, [rdi+544]
vaddpd ymm4, ymm2, ymm0
vsubpd ymm4, ymm4, ymm0
vsubpd ymm2, ymm2, ymm4
vfmadd231pd ymm2, ymm1, ymm3
vmovapd [rdi+544], ymm2
vmovapd ymm2, [rdi+576]
vaddpd ymm3, ymm2, ymm0
vsubpd ymm3, ymm3, ymm0
vsubpd ymm2, ymm2, ymm3
vfmadd231pd ymm2, ymm1, ymm4
vmovapd [rdi+576], ymm2
vmovapd ymm2, [rdi+608]
vaddpd ymm4, ymm2, ymm0
vsubpd ymm4, ymm4, ymm0
vsubpd ymm2, ymm2, ymm4
vfmadd231pd ymm2, ymm1, ymm3
vmovapd [rdi+608], ymm2
vmovapd ymm2, [rdi+640]
vaddpd ymm3, ymm2, ymm0
vsubpd ymm3, ymm3, ymm0
vsubpd ymm2, ymm2, ymm3
vfmadd231pd ymm2, ymm1, ymm4
vmovapd [rdi+640], ymm2
vmovapd ymm2, [rdi+672]
vaddpd ymm4, ymm2, ymm0
vsubpd ymm4, ymm4, ymm0
vsubpd ymm2, ymm2, ymm4
vfmadd231pd ymm2, ymm1, ymm3
vmovapd [rdi+672], ymm2
vmovapd ymm2, [rdi+704]
vaddpd ymm3, ymm2, ymm0
vsubpd ymm3, ymm3, ymm0
vsubpd ymm2, ymm2, ymm3
vfmadd231pd ymm2, ymm1, ymm4
vmovapd [rdi+704], ymm2
vmovapd ymm2, [rdi+736]
vaddpd ymm4, ymm2, ymm0
vsubpd ymm4, ymm4, ymm0
vsubpd ymm2, ymm2, ymm4
vfmadd231pd ymm2, ymm1, ymm3
vmovapd [rdi+736], ymm2
vmovapd ymm2, [rdi+768]
vaddpd ymm3, ymm2, ymm0
vsubpd ymm3, ymm3, ymm0
vsubpd ymm2, ymm2, ymm3
vfmadd231pd ymm2, ymm1, ymm4
vmovapd [rdi+768], ymm2
vmovapd ymm2, [rdi+800]
vaddpd ymm4, ymm2, ymm0
vsubpd ymm4, ymm4, ymm0
vsubpd ymm2, ymm2, ymm4
vfmadd231pd ymm2, ymm1, ymm3
vmovapd [rdi+800], ymm2
vmovapd ymm2, [rdi+832]
vaddpd ymm3, ymm2, ymm0
vsubpd ymm3, ymm3, ymm0
vsubpd ymm2, ymm2, ymm3
vfmadd231pd ymm2, ymm1, ymm4
vmovapd [rdi+832], ymm2
vmovapd ymm2, [rdi+864]
vaddpd ymm4, ymm2, ymm0
vsubpd ymm4, ymm4, ymm0
vsubpd ymm2, ymm2, ymm4
vfmadd231pd ymm2, ymm1, ymm3
vmovapd [rdi+864], ymm2
vmovapd ymm2, [rdi+896]
vaddpd ymm3, ymm2, ymm0
vsubpd ymm3, ymm3, ymm0
vsubpd ymm2, ymm2, ymm3
vfmadd231pd ymm2, ymm1, ymm4
vmovapd [rdi+896], ymm2
vmovapd ymm2, [rdi+928]
vaddpd ymm4, ymm2, ymm0
vsubpd ymm4, ymm4, ymm0
vsubpd ymm2, ymm2, ymm4
vfmadd231pd ymm2, ymm1, ymm3
vmovapd [rdi+928], ymm2
vmovapd ymm2, [rdi+960]
vaddpd ymm3, ymm2, ymm0
vsubpd ymm3, ymm3, ymm0
vsubpd ymm2, ymm2, ymm3
vfmadd231pd ymm2, ymm1, ymm4
vmovapd [rdi+960], ymm2
vmovapd ymm2, [rdi+992]
vaddpd ymm4, ymm2, ymm0
vsubpd ymm4, ymm4, ymm0
vsubpd ymm2, ymm2, ymm4
vfmadd231pd ymm2, ymm1, ymm3
vmovapd [rdi+992], ymm2
vmovapd ymm2, [rdi+1024]
vaddpd ymm3, ymm2, ymm0
vsubpd ymm0, ymm3, ymm0
vsubpd ymm2, ymm2, ymm0
vfmadd231pd ymm2, ymm1, ymm4
vmovapd [rdi+1024], ymm2
vmovapd ymm2, [rdi+1056]
vfmadd231pd ymm2, ymm1, ymm0
vmovapd [rdi+1056], ymm2
ret
"
        )
    }

    /// One computation at a time, which fills the lanes.
    mod within {
        use super::super::parameters;
        use super::{Form, POOL, Vector, multiply, estimate, fold, carry, rt};
        type Element = rt::Digits<rt::backend::Avx2, 36>;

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

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x106126e85211a9aa539de0d8e432340babcc0e7fd0c3cc6faee8f87ca5f7725b54bbbe7de38c3ebee164ad00490346d95fd32bfc679aa8029708cea26c981a77064fb3c8a6cdd411e36688d584793a96cad10ce6351a0ac319f434764054488b5741cef8be9e019424732eb40a6ee109e4adbd540fa43899e5484f37822ec07596f62045187571f182e85ace872ae0376040e3510d06083b388463d1dd30571b4.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 2]) {
            let exponent: &[u64] = &[
                0x88463d1dd30571b4, 0x040e3510d06083b3, 0x2e85ace872ae0376,
                0x6f62045187571f18, 0x5484f37822ec0759, 0x4adbd540fa43899e,
                0x4732eb40a6ee109e, 0x741cef8be9e01942, 0x9f434764054488b5,
                0xad10ce6351a0ac31, 0x36688d584793a96c, 0x64fb3c8a6cdd411e,
                0x708cea26c981a770, 0xfd32bfc679aa8029, 0x164ad00490346d95,
                0x4bbbe7de38c3ebee, 0xee8f87ca5f7725b5, 0xbcc0e7fd0c3cc6fa,
                0x39de0d8e432340ba, 0x06126e85211a9aa5, 1,
            ];
            let (ladder, divisor) = (&mut { *f }, &mut [[f[0]]]);
            lucas_start(m, ladder, &mut divisor[0], f);
            for bit in (0..1280).rev() {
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
        /// 3 products in 1 steps, and 4 reductions in 2.
        #[inline(never)]
        pub(super) fn fp2_mul(_: Form, a: &mut [Element; 2], b: &[Element; 2]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    246, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                    r"
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+288]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
write_lanes 0, 1, 2, 0, 0, 3, 4, 5
vmovapd ymm0, [r10+rax+288]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
write_lanes 1152, 1, 2, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+2304]; lea rsi, [r8+0]; lea rdx, [r8+1152]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2304, 0, 1, 2
read_lane_of_23 2304, vpunpcklqdq, 2, 3
vpsubq ymm3, ymm1, ymm2
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm2
write_lanes 4480, 3, 0, 0, 0, 1, 2, 4
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+4480]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
write_lanes 2304, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
2:
vmovapd ymm0, [rcx+0]
write_lanes 2304, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+2304]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+288], ymm1
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
"
                )
            }
        }

        /// `a = a²`.
        ///
        /// 2 products in 1 steps, and 4 reductions in 2.
        #[inline(never)]
        pub(super) fn fp2_square(_: Form, a: &mut [Element; 2]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    178, ["r9" = a.as_mut_ptr()],
                    r"
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+288]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vsubpd ymm3, ymm2, ymm0
write_lanes 1152, 3, 0, 0, 0, 4, 5, 6
vmulpd ymm0, ymm2, [rcx+12096]
write_lanes 0, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+2304]; lea rsi, [r8+0]; lea rdx, [r8+1152]; call {multiply}
// 2 to reduce
lea rsi, [r8+2304]; lea rdx, [r8+4480]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
write_lanes 2304, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
2:
vmovapd ymm0, [rcx+0]
write_lanes 2304, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+2304]; lea rdx, [r8+4480]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+288], ymm1
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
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
vmovapd ymm0, [rcx+12768]
vmulpd ymm0, ymm0, [r9+rax+288]
vmovapd [r9+rax+288], ymm0
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
"
                )
            }
        }

        /// `p = 2p`.
        ///
        /// 11 products in 3 steps, and 12 reductions in 4.
        #[inline(never)]
        pub(super) fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    386, ["r9" = p.as_mut_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+576]
write_lanes 1152, 0, 1, 0, 1, 2, 3, 4
vmovapd ymm2, [rcx+12096]
vmulpd ymm2, ymm2, [r9+rax+288]
write_lanes 0, 2, 2, 0, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rdi, [r8+2304]; lea rsi, [r8+0]; lea rdx, [r8+1152]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2304, 0, 1, 2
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
read_lanes_01 2304, 1, 3, 4
write_lanes 4480, 1, 3, 2, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+4480]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+12096]
vmulpd ymm0, ymm0, [r9+rax+0]
read_lane_of_01 0, vpunpckhqdq, 1, 2
read_lanes_23 0, 2, 3, 4
vmovapd ymm4, [r9+rax+288]
write_lanes 1152, 0, 4, 1, 2, 5, 6, 7
vmovapd ymm0, [r9+rax+576]
write_lanes 7872, 0, 4, 2, 3, 1, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rdi, [r8+2304]; lea rsi, [r8+1152]; lea rdx, [r8+7872]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2304, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
write_lanes 4480, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+4480]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+1152]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1152, 0, 1, 2
vsubpd ymm2, ymm0, ymm1
vaddpd ymm1, ymm0, ymm1
read_lanes_01 0, 3, 4, 5
write_lanes 9024, 1, 4, 3, 3, 5, 6, 7
vmulpd ymm0, ymm0, [rcx+12128]
write_lanes 7872, 2, 0, 2, 2, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rdi, [r8+7872]; call {carry}
lea rdi, [r8+4480]; lea rsi, [r8+7872]; lea rdx, [r8+9024]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 4480, vpunpcklqdq, 0, 1
read_lanes_23 2304, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_01 4480, 1, 3, 4
vpaddq ymm1, ymm1, ymm2
write_lanes 10176, 0, 1, 3, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+10176]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
read_lane_of_23 0, vpunpcklqdq, 2, 3
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
write_lanes 2304, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
2:
vmovapd ymm0, [rcx+0]
write_lanes 2304, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+2304]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+288], ymm1
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmovapd [r9+rax+576], ymm0
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
"
                )
            }
        }

        /// `p = p + q`.
        ///
        /// 12 products in 3 steps, and 12 reductions in 4.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    386, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+288]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+576]
write_lanes 0, 1, 2, 0, 3, 4, 5, 6
vmovapd ymm0, [r10+rax+288]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
vmovapd ymm3, [r10+rax+576]
write_lanes 1152, 1, 2, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+2304]; lea rsi, [r8+0]; lea rdx, [r8+1152]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2304, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 2304, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpaddq ymm2, ymm3, ymm3
vpaddq ymm2, ymm2, ymm3
vpaddq ymm3, ymm1, ymm2
vpaddq ymm4, ymm3, ymm3
vmovapd ymm5, [rcx+0]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm3, ymm4, ymm3
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm2
write_lanes 4480, 0, 3, 1, 1, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+4480]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+576]
vaddpd ymm1, ymm0, [r9+rax+288]
vmovapd ymm2, [r10+rax+576]
vaddpd ymm3, ymm2, [r10+rax+288]
vaddpd ymm0, ymm0, [r9+rax+0]
vaddpd ymm2, ymm2, [r10+rax+0]
read_lanes_01 0, 4, 5, 6
write_lanes 1152, 1, 0, 5, 4, 6, 7, 8
read_lane_of_23 0, vpunpcklqdq, 0, 1
write_lanes 7872, 3, 2, 0, 0, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rdi, [r8+1152]; call {carry}
lea rdi, [r8+4480]; lea rsi, [r8+1152]; lea rdx, [r8+7872]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 4480, 0, 1, 2
read_lanes_23 2304, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lane_of_01 2304, vpunpckhqdq, 4, 5
vpsubq ymm1, ymm1, ymm4
vpsubq ymm1, ymm1, ymm3
vpaddq ymm3, ymm1, ymm1
vpaddq ymm1, ymm3, ymm1
vpsubq ymm3, ymm2, ymm1
vpaddq ymm1, ymm2, ymm1
write_lanes 9024, 0, 3, 1, 1, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+9024]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+1152]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
read_lanes_01 1152, 2, 3, 4
write_lanes 7872, 0, 2, 3, 2, 4, 5, 6
read_lane_of_23 1152, vpunpcklqdq, 0, 2
write_lanes 11200, 0, 1, 0, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rdi, [r8+2304]; lea rsi, [r8+7872]; lea rdx, [r8+11200]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2304, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 2304, 1, 2, 3
read_lanes_23 4480, 3, 4, 5
vpaddq ymm1, ymm1, ymm3
vpaddq ymm2, ymm2, ymm4
write_lanes 9024, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+9024]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
read_lane_of_23 0, vpunpcklqdq, 2, 3
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
write_lanes 2304, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
2:
vmovapd ymm0, [rcx+0]
write_lanes 2304, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+2304]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+288], ymm1
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmovapd [r9+rax+576], ymm0
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
"
                )
            }
        }

        /// `p = p + q`, for a finite `q`.
        ///
        /// 11 products in 3 steps, and 12 reductions in 4.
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
                    386, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+288]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+576]
write_lanes 0, 1, 2, 0, 3, 4, 5, 6
vmovapd ymm0, [r10+rax+288]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
write_lanes 1152, 1, 2, 0, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+2304]; lea rsi, [r8+0]; lea rdx, [r8+1152]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2304, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 2304, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vmovapd ymm4, [rcx+96]
vaddpd ymm5, ymm4, [r9+rax+0]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm3, ymm3, ymm5
vaddpd ymm5, ymm4, [r9+rax+576]
vpsubq ymm4, ymm5, ymm4
vpaddq ymm5, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vpaddq ymm5, ymm1, ymm4
vpaddq ymm6, ymm5, ymm5
vmovapd ymm7, [rcx+0]
vpsubq ymm6, ymm7, ymm6
vpsubq ymm5, ymm6, ymm5
vpaddq ymm6, ymm1, ymm1
vpaddq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm4
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, ymm3
write_lanes 4480, 0, 5, 1, 2, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
2:
read_lanes_01 2304, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 2304, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpaddq ymm4, ymm1, ymm1
vmovapd ymm5, [rcx+0]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm4, ymm4, ymm1
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vpaddq ymm2, ymm2, ymm3
write_lanes 4480, 0, 4, 1, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+4480]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd ymm2, [r9+rax+576]
write_lanes 1152, 2, 0, 1, 0, 3, 4, 5
read_lanes_23 0, 0, 1, 2
vmovapd ymm2, [r10+rax+288]
write_lanes 7872, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rdi, [r8+4480]; lea rsi, [r8+1152]; lea rdx, [r8+7872]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r9+rax+288]
vpsubq ymm1, ymm1, ymm0
read_lane_of_01 4480, vpunpcklqdq, 2, 3
vpaddq ymm1, ymm2, ymm1
vaddpd ymm2, ymm0, [r9+rax+0]
vpsubq ymm0, ymm2, ymm0
read_lanes_23 2304, 2, 3, 4
vpaddq ymm0, ymm3, ymm0
vpaddq ymm3, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
vpsubq ymm0, ymm2, ymm0
write_lanes 9024, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
2:
read_lane_of_01 4480, vpunpcklqdq, 0, 1
read_lanes_23 2304, 1, 2, 3
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm1, ymm1, ymm2
write_lanes 9024, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+9024]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+1152]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1152, 0, 1, 2
write_lanes 7872, 0, 1, 0, 0, 2, 3, 4
read_lane_of_01 0, vpunpckhqdq, 0, 2
read_lane_of_23 0, vpunpckhqdq, 2, 3
write_lanes 11200, 0, 2, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rdi, [r8+2304]; lea rsi, [r8+7872]; lea rdx, [r8+11200]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 4480, vpunpckhqdq, 0, 1
read_lanes_01 2304, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_23 4480, 1, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lane_of_23 2304, vpunpcklqdq, 2, 4
vpaddq ymm2, ymm2, ymm3
write_lanes 9024, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+9024]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
read_lane_of_23 0, vpunpcklqdq, 2, 3
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
write_lanes 2304, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
2:
vmovapd ymm0, [rcx+0]
write_lanes 2304, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+2304]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+288], ymm1
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmovapd [r9+rax+576], ymm0
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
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
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
"
                )
            }
        }

        /// `f` = the tangent at `t`, whose Z is 1; `t = 2t`.
        ///
        /// 10 products in 3 steps, and 14 reductions in 4.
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
                    490, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+0]
vmovapd ymm1, [r10+rax+288]
vmovapd ymm2, [r11+rax+288]
write_lanes 1152, 0, 0, 1, 2, 3, 4, 5
vmulpd ymm2, ymm1, [rcx+12096]
write_lanes 0, 2, 0, 1, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rdi, [r8+2304]; lea rsi, [r8+0]; lea rdx, [r8+1152]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [rcx+rax+12160]
vpsubq ymm0, ymm1, ymm0
read_lanes_01 2304, 1, 2, 3
vpaddq ymm3, ymm2, ymm0
vpaddq ymm4, ymm3, ymm3
vmovapd ymm5, [rcx+0]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm3, ymm4, ymm3
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpsubq ymm0, ymm2, ymm0
read_lane_of_23 2304, vpunpcklqdq, 2, 4
write_lanes 4480, 1, 3, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
2:
read_lanes_01 2304, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm2, ymm2, ymm1
vpaddq ymm3, ymm1, ymm1
vpaddq ymm1, ymm3, ymm1
read_lane_of_23 2304, vpunpcklqdq, 3, 4
write_lanes 4480, 0, 2, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+4480]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+12096]
vmulpd ymm0, ymm0, [r10+rax+288]
read_lanes_01 0, 1, 2, 3
vmovapd ymm3, [r11+rax+0]
write_lanes 9024, 2, 3, 3, 3, 4, 5, 6
read_lanes_23 0, 3, 4, 5
write_lanes 10176, 3, 3, 3, 3, 5, 6, 7
vmovapd ymm3, [rcx+12448]
vmulpd ymm3, ymm3, [r10+rax+0]
vaddpd ymm5, ymm4, ymm3
vsubpd ymm3, ymm4, ymm3
write_lanes 7872, 3, 1, 0, 2, 6, 7, 8
vmulpd ymm1, ymm4, [rcx+12128]
write_lanes 1152, 5, 5, 1, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rdi, [r8+1152]; call {carry}
lea rdi, [r8+7872]; call {carry}
lea rdi, [r8+4480]; lea rsi, [r8+9024]; lea rdx, [r8+10176]; call {multiply}
lea rdi, [r8+11328]; lea rsi, [r8+1152]; lea rdx, [r8+7872]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 11328, vpunpckhqdq, 0, 1
read_lanes_23 11328, 1, 2, 3
vpsubq ymm0, ymm0, ymm2
read_lane_of_23 0, vpunpckhqdq, 2, 3
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
vmovapd ymm3, [rcx+96]
vaddpd ymm4, ymm3, [r10+rax+0]
vpsubq ymm3, ymm4, ymm3
vpsllq ymm4, ymm3, 2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, ymm3
read_lane_of_01 4480, vpunpckhqdq, 3, 4
vpaddq ymm2, ymm3, ymm2
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
read_lane_of_23 2304, vpunpckhqdq, 4, 5
vpsubq ymm3, ymm3, ymm4
write_lanes 13504, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
2:
read_lane_of_01 11328, vpunpckhqdq, 0, 1
read_lanes_23 11328, 1, 2, 3
vpsubq ymm0, ymm0, ymm2
read_lane_of_01 4480, vpunpckhqdq, 2, 3
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
read_lane_of_23 2304, vpunpckhqdq, 4, 5
vpsubq ymm3, ymm3, ymm4
write_lanes 13504, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+13504]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 11328, vpunpcklqdq, 0, 1
read_lane_of_01 4480, vpunpcklqdq, 1, 2
vpaddq ymm0, ymm0, ymm1
read_lane_of_01 0, vpunpckhqdq, 1, 2
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
read_lanes_23 0, 2, 3, 4
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
vaddpd ymm3, ymm3, [rcx+96]
vpsubq ymm3, ymm3, [rcx+96]
write_lanes 2304, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
2:
read_lane_of_01 11328, vpunpcklqdq, 0, 1
read_lane_of_01 4480, vpunpcklqdq, 1, 2
vpaddq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+0]
write_lanes 2304, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+2304]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+1152]; call {fold}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 0, vpunpcklqdq, 0, 1
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
read_lane_of_01 1152, vpunpcklqdq, 1, 2
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
write_lanes 2304, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
2:
vmovapd ymm0, [rcx+0]
write_lanes 2304, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+2304]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r10+rax+288], ymm1
read_lane_of_01 1152, vpunpckhqdq, 0, 1
vmovapd [r9+rax+288], ymm0
read_lanes_23 1152, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+576], ymm1
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
"
                )
            }
        }

        /// `f = f²·`the tangent at `t`; `t = 2t`.
        ///
        /// 18 products in 5 steps, and 20 reductions in 5.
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
                    564, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+576]
vmovapd ymm1, [r10+rax+288]
vmovapd ymm2, [r9+rax+288]
write_lanes 3456, 0, 0, 1, 2, 3, 4, 5
vmulpd ymm3, ymm1, [rcx+12096]
vmovapd ymm4, [rcx+12096]
vmulpd ymm5, ymm4, [r10+rax+0]
vaddpd ymm6, ymm2, [r9+rax+0]
vmovapd ymm7, [r10+rax+0]
write_lanes 0, 6, 3, 3, 7, 8, 9, 10
vmovapd ymm3, [r9+rax+0]
vsubpd ymm2, ymm3, ymm2
write_lanes 1152, 2, 7, 0, 7, 6, 8, 9
vmulpd ymm2, ymm3, ymm4
write_lanes 2304, 0, 5, 1, 2, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+4608]; lea rsi, [r8+2304]; lea rdx, [r8+3456]; call {multiply}
lea rdi, [r8+6784]; lea rsi, [r8+0]; lea rdx, [r8+1152]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 4608, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
read_lanes_23 6784, 2, 3, 4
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
read_lanes_01 6784, 3, 5, 6
write_lanes 8960, 5, 2, 4, 0, 6, 7, 8
read_lanes_23 4608, 0, 2, 4
write_lanes 11136, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+8960]; lea rdx, [r8+13312]; call {estimate}
lea rsi, [r8+11136]; lea rdx, [r8+14528]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+8960]; lea rdx, [r8+13312]; call {fold}
lea rdi, [r8+1152]; lea rsi, [r8+11136]; lea rdx, [r8+14528]; call {fold}
// 7 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vmovapd ymm2, [r11+rax+0]
vmovapd ymm3, [r11+rax+288]
write_lanes 15744, 0, 2, 3, 3, 4, 5, 6
read_lanes_01 0, 2, 3, 4
write_lanes 16896, 1, 1, 3, 3, 4, 5, 6
read_lanes_01 1152, 1, 4, 5
vsubpd ymm5, ymm1, ymm4
vaddpd ymm4, ymm1, ymm4
write_lanes 3456, 4, 3, 2, 0, 6, 7, 8
vmulpd ymm0, ymm1, [rcx+12128]
write_lanes 2304, 5, 0, 5, 3, 1, 2, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rdi, [r8+2304]; call {carry}
lea rdi, [r8+4608]; lea rsi, [r8+15744]; lea rdx, [r8+16896]; call {multiply}
lea rdi, [r8+6784]; lea rsi, [r8+2304]; lea rdx, [r8+3456]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 6784, 0, 1, 2
read_lanes_01 4608, 2, 3, 4
vpaddq ymm0, ymm0, ymm2
read_lanes_01 1152, 2, 4, 5
vsubpd ymm2, ymm4, ymm2
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, ymm3
read_lane_of_23 4608, vpunpcklqdq, 3, 4
vmovapd ymm4, [rcx+0]
vpsubq ymm3, ymm4, ymm3
write_lanes 8960, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
2:
read_lanes_01 6784, 0, 1, 2
read_lanes_01 4608, 2, 3, 4
vpaddq ymm0, ymm0, ymm2
vmovapd ymm2, [rcx+0]
vpsubq ymm3, ymm2, ymm3
read_lane_of_23 4608, vpunpcklqdq, 4, 5
vpsubq ymm2, ymm2, ymm4
write_lanes 8960, 3, 2, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+8960]; lea rdx, [r8+13312]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1152, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_01 0, 3, 4, 5
write_lanes 2304, 2, 3, 4, 4, 5, 6, 7
vaddpd ymm2, ymm3, ymm4
write_lanes 3456, 2, 0, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rdi, [r8+2304]; call {carry}
lea rdi, [r8+4608]; lea rsi, [r8+2304]; lea rdx, [r8+3456]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 6784, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 4608, 1, 2, 3
read_lane_of_23 4608, vpunpcklqdq, 3, 4
vpsubq ymm4, ymm2, ymm3
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lane_of_23 0, vpunpckhqdq, 2, 3
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
write_lanes 8960, 4, 1, 0, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
2:
read_lanes_23 6784, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 4608, 1, 2, 3
read_lane_of_23 4608, vpunpcklqdq, 3, 4
vpsubq ymm4, ymm2, ymm3
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd ymm2, [rcx+0]
write_lanes 8960, 4, 1, 0, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+8960]; lea rdx, [r8+13312]; call {estimate}
lea rdi, [r8+1152]; call {fold}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1152, 0, 1, 2
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
read_lane_of_23 1152, vpunpcklqdq, 2, 3
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
read_lane_of_23 0, vpunpcklqdq, 3, 4
vaddpd ymm3, ymm3, [rcx+96]
vpsubq ymm3, ymm3, [rcx+96]
write_lanes 4608, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
2:
vmovapd ymm0, [rcx+0]
write_lanes 4608, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+4608]; lea rdx, [r8+13312]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+288], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+288], ymm1
read_lane_of_23 1152, vpunpckhqdq, 0, 1
vmovapd [r10+rax+576], ymm0
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
"
                )
            }
        }

        /// `f = f·`the line through `t` and `q`; `t = t + q`.
        ///
        /// 18 products in 5 steps, and 19 reductions in 6.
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
                    490, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr(), "r12" = at.as_ptr()],
                    r"
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+576]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [r11+rax+288]
vmovapd ymm1, [r11+rax+0]
write_lanes 1152, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rdi, [r8+2304]; lea rsi, [r8+0]; lea rdx, [r8+1152]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+288]
vpsubq ymm1, ymm1, ymm0
read_lanes_01 2304, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vaddpd ymm2, ymm0, [r10+rax+0]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, ymm3
write_lanes 4480, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
2:
read_lanes_01 2304, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
write_lanes 4480, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+4480]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd ymm2, [r12+rax+0]
vmovapd ymm3, [r12+rax+288]
write_lanes 1152, 1, 0, 2, 3, 4, 5, 6
write_lanes 7872, 1, 0, 0, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rdi, [r8+2304]; lea rsi, [r8+1152]; lea rdx, [r8+7872]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2304, 0, 1, 2
read_lane_of_23 2304, vpunpckhqdq, 2, 3
write_lanes 4480, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+4480]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+1152]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd ymm2, [r10+rax+0]
vmovapd ymm3, [r10+rax+576]
vmovapd ymm4, [r11+rax+0]
write_lanes 7872, 1, 2, 3, 4, 5, 6, 7
read_lanes_01 1152, 1, 2, 3
write_lanes 9024, 1, 1, 2, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rdi, [r8+4480]; lea rsi, [r8+7872]; lea rdx, [r8+9024]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 4480, 0, 1, 2
read_lane_of_23 4480, vpunpcklqdq, 2, 3
vpaddq ymm2, ymm0, ymm2
vpaddq ymm3, ymm1, ymm1
vpsubq ymm2, ymm2, ymm3
write_lanes 10176, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+10176]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+7872]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 7872, 0, 1, 2
vsubpd ymm1, ymm1, ymm0
read_lanes_01 0, 2, 3, 4
vmovapd ymm4, [r10+rax+288]
vmovapd ymm5, [r11+rax+288]
write_lanes 9024, 3, 1, 4, 5, 6, 7, 8
read_lane_of_23 7872, vpunpcklqdq, 1, 4
write_lanes 12352, 0, 2, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rdi, [r8+10176]; lea rsi, [r8+9024]; lea rdx, [r8+12352]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 10176, 0, 1, 2
read_lanes_23 10176, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
read_lane_of_23 4480, vpunpckhqdq, 2, 4
vpsubq ymm2, ymm2, ymm3
read_lane_of_23 2304, vpunpcklqdq, 3, 4
vpaddq ymm2, ymm2, ymm3
write_lanes 13504, 2, 0, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+13504]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+288]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r10+rax+576]
vmovapd ymm3, [r9+rax+0]
write_lanes 9024, 1, 2, 3, 0, 4, 5, 6
read_lane_of_01 0, vpunpcklqdq, 0, 1
read_lane_of_23 1152, vpunpcklqdq, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lane_of_23 7872, vpunpcklqdq, 3, 4
write_lanes 12352, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rdi, [r8+9024]; call {carry}
lea rdi, [r8+2304]; lea rsi, [r8+9024]; lea rdx, [r8+12352]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2304, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_01 2304, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 0, vpunpcklqdq, 1, 3
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
write_lanes 4480, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
2:
read_lanes_23 2304, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_01 2304, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+0]
write_lanes 4480, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+4480]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+1152]; call {fold}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1152, 0, 1, 2
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
read_lane_of_01 0, vpunpckhqdq, 2, 3
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
read_lane_of_23 1152, vpunpcklqdq, 3, 4
vaddpd ymm3, ymm3, [rcx+96]
vpsubq ymm3, ymm3, [rcx+96]
write_lanes 2304, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
2:
vmovapd ymm0, [rcx+0]
write_lanes 2304, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+2304]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+288], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+576], ymm1
read_lane_of_23 1152, vpunpckhqdq, 0, 1
vmovapd [r10+rax+288], ymm0
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
"
                )
            }
        }

        /// `f = f·`the tangent at `t`; `t = 2t`.
        ///
        /// 16 products in 4 steps, and 18 reductions in 5.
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
                    422, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+576]
vmovapd ymm1, [r10+rax+0]
write_lanes 1152, 0, 1, 0, 0, 2, 3, 4
vmovapd ymm2, [rcx+12096]
vmulpd ymm3, ymm2, [r10+rax+288]
vmulpd ymm2, ymm1, ymm2
write_lanes 0, 3, 1, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rdi, [r8+2304]; lea rsi, [r8+0]; lea rdx, [r8+1152]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2304, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
read_lanes_01 2304, 2, 3, 4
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
write_lanes 4480, 2, 4, 0, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+4480]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+12096]
vmulpd ymm0, ymm0, [r10+rax+288]
vmovapd ymm1, [r10+rax+288]
vmovapd ymm2, [r11+rax+0]
vmovapd ymm3, [r11+rax+288]
write_lanes 1152, 0, 1, 2, 3, 4, 5, 6
read_lane_of_23 0, vpunpcklqdq, 0, 2
read_lane_of_01 0, vpunpcklqdq, 2, 3
vmovapd ymm3, [r10+rax+0]
write_lanes 7872, 3, 1, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rdi, [r8+2304]; lea rsi, [r8+1152]; lea rdx, [r8+7872]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 2304, vpunpckhqdq, 0, 1
vmovapd ymm1, [rcx+0]
vpsubq ymm0, ymm1, ymm0
read_lanes_01 2304, 1, 2, 3
write_lanes 4480, 1, 2, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+4480]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+1152]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1152, 0, 1, 2
read_lanes_23 0, 2, 3, 4
vsubpd ymm4, ymm1, ymm3
read_lanes_01 0, 5, 6, 7
write_lanes 7872, 4, 4, 5, 6, 7, 8, 9
vaddpd ymm1, ymm1, ymm3
write_lanes 9024, 1, 0, 6, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rdi, [r8+7872]; call {carry}
lea rdi, [r8+4480]; lea rsi, [r8+7872]; lea rdx, [r8+9024]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 4480, 0, 1, 2
read_lanes_23 4480, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpaddq ymm0, ymm0, ymm3
read_lane_of_23 0, vpunpckhqdq, 2, 3
read_lane_of_01 1152, vpunpckhqdq, 3, 4
vsubpd ymm2, ymm2, ymm3
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
read_lane_of_23 2304, vpunpcklqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
write_lanes 10176, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
2:
read_lanes_01 4480, 0, 1, 2
read_lanes_23 4480, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpaddq ymm0, ymm0, ymm3
read_lane_of_23 2304, vpunpcklqdq, 2, 3
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
write_lanes 10176, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+10176]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+7872]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 1152, vpunpckhqdq, 0, 1
vmulpd ymm0, ymm0, [rcx+12128]
vmovapd ymm1, [r9+rax+288]
vaddpd ymm2, ymm1, [r9+rax+0]
vmovapd ymm3, [r9+rax+0]
write_lanes 9024, 0, 2, 3, 1, 4, 5, 6
read_lane_of_01 7872, vpunpcklqdq, 0, 1
read_lane_of_23 1152, vpunpcklqdq, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lane_of_01 0, vpunpcklqdq, 3, 4
write_lanes 12352, 3, 2, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rdi, [r8+9024]; call {carry}
lea rdi, [r8+2304]; lea rsi, [r8+9024]; lea rdx, [r8+12352]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2304, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_01 2304, 3, 4, 5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, ymm1
read_lane_of_01 7872, vpunpckhqdq, 1, 4
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
write_lanes 4480, 2, 0, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
2:
read_lanes_23 2304, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_01 2304, 3, 4, 5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+0]
write_lanes 4480, 2, 0, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+4480]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
read_lane_of_23 7872, vpunpcklqdq, 2, 3
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
read_lane_of_23 0, vpunpcklqdq, 3, 4
vaddpd ymm3, ymm3, [rcx+96]
vpsubq ymm3, ymm3, [rcx+96]
write_lanes 2304, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
2:
vmovapd ymm0, [rcx+0]
write_lanes 2304, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+2304]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+1152]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 0, vpunpckhqdq, 0, 1
vmovapd [r10+rax+0], ymm0
read_lanes_01 1152, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+288], ymm1
read_lanes_23 1152, 0, 1, 2
vmovapd [r10+rax+288], ymm0
vmovapd [r10+rax+576], ymm1
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
"
                )
            }
        }

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 11 products in 3 steps, and 15 reductions in 4.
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
                    386, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+0]
vmovapd ymm1, [r10+rax+576]
write_lanes 1152, 0, 1, 0, 1, 2, 3, 4
vmovapd ymm2, [rcx+12096]
vmulpd ymm2, ymm2, [r10+rax+288]
write_lanes 0, 2, 2, 0, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rdi, [r8+2304]; lea rsi, [r8+0]; lea rdx, [r8+1152]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2304, 0, 1, 2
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
read_lanes_01 2304, 1, 3, 4
write_lanes 4480, 1, 3, 2, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+4480]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+12096]
vmulpd ymm0, ymm0, [r10+rax+0]
read_lane_of_01 0, vpunpckhqdq, 1, 2
read_lanes_23 0, 2, 3, 4
vmovapd ymm4, [r10+rax+288]
write_lanes 1152, 0, 4, 1, 2, 5, 6, 7
vmovapd ymm0, [r10+rax+576]
write_lanes 7872, 0, 4, 2, 3, 1, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rdi, [r8+2304]; lea rsi, [r8+1152]; lea rdx, [r8+7872]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2304, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
read_lane_of_23 0, vpunpckhqdq, 2, 4
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
read_lane_of_01 0, vpunpckhqdq, 4, 5
vaddpd ymm4, ymm4, [rcx+96]
vpsubq ymm4, ymm4, [rcx+96]
vpsubq ymm3, ymm3, ymm4
write_lanes 4480, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
2:
read_lanes_01 2304, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
write_lanes 4480, 1, 0, 3, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+4480]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+1152]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1152, 0, 1, 2
vsubpd ymm2, ymm0, ymm1
vaddpd ymm1, ymm0, ymm1
read_lanes_01 0, 3, 4, 5
write_lanes 9024, 1, 4, 3, 3, 5, 6, 7
vmulpd ymm0, ymm0, [rcx+12128]
write_lanes 7872, 2, 0, 2, 2, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rdi, [r8+7872]; call {carry}
lea rdi, [r8+4480]; lea rsi, [r8+7872]; lea rdx, [r8+9024]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 4480, vpunpcklqdq, 0, 1
read_lanes_23 2304, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_01 4480, 1, 3, 4
vpaddq ymm1, ymm1, ymm2
read_lanes_01 1152, 2, 4, 5
vsubpd ymm2, ymm4, ymm2
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
write_lanes 10176, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
2:
read_lane_of_23 4480, vpunpcklqdq, 0, 1
read_lanes_23 2304, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_01 4480, 1, 3, 4
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [rcx+0]
write_lanes 10176, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+10176]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
read_lane_of_23 0, vpunpcklqdq, 2, 3
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
write_lanes 2304, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
2:
vmovapd ymm0, [rcx+0]
write_lanes 2304, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+2304]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+7872]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 0, vpunpckhqdq, 0, 1
vmovapd [r9+rax+0], ymm0
read_lanes_23 1152, 0, 1, 2
vmovapd [r9+rax+288], ymm0
vmovapd [r9+rax+576], ymm1
read_lanes_01 7872, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+288], ymm1
read_lane_of_23 7872, vpunpcklqdq, 0, 1
vmovapd [r10+rax+576], ymm0
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
"
                )
            }
        }

        /// `line` = the line through `t` and `q`; `t = t + q`.
        ///
        /// 13 products in 4 steps, and 17 reductions in 5.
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
                    354, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr()],
                    r"
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+576]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [r11+rax+288]
vmovapd ymm1, [r11+rax+0]
write_lanes 1152, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rdi, [r8+2304]; lea rsi, [r8+0]; lea rdx, [r8+1152]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+288]
vpsubq ymm1, ymm1, ymm0
read_lanes_01 2304, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vaddpd ymm2, ymm0, [r10+rax+0]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, ymm3
write_lanes 4480, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
2:
read_lanes_01 2304, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
write_lanes 4480, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+4480]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd ymm2, [r11+rax+0]
vmovapd ymm3, [r11+rax+288]
write_lanes 1152, 1, 0, 2, 3, 4, 5, 6
write_lanes 7872, 1, 0, 0, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rdi, [r8+2304]; lea rsi, [r8+1152]; lea rdx, [r8+7872]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2304, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_01 0, vpunpcklqdq, 1, 2
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
vmovapd ymm2, [rcx+0]
vpsubq ymm1, ymm2, ymm1
read_lanes_01 2304, 2, 3, 4
write_lanes 4480, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
2:
read_lanes_23 2304, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2304, 1, 2, 3
vmovapd ymm3, [rcx+0]
write_lanes 4480, 1, 2, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+4480]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+1152]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 0, vpunpckhqdq, 0, 1
vmovapd ymm1, [r10+rax+0]
vmovapd ymm2, [r10+rax+576]
write_lanes 7872, 0, 1, 2, 2, 3, 4, 5
read_lanes_01 1152, 0, 1, 2
write_lanes 9024, 0, 0, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rdi, [r8+2304]; lea rsi, [r8+7872]; lea rdx, [r8+9024]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2304, 0, 1, 2
read_lane_of_23 2304, vpunpcklqdq, 2, 3
vpaddq ymm2, ymm0, ymm2
vpaddq ymm3, ymm1, ymm1
vpsubq ymm2, ymm2, ymm3
read_lane_of_23 1152, vpunpcklqdq, 3, 4
vaddpd ymm3, ymm3, [rcx+96]
vpsubq ymm3, ymm3, [rcx+96]
write_lanes 4480, 2, 1, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
2:
read_lanes_01 2304, 0, 1, 2
read_lane_of_23 2304, vpunpcklqdq, 2, 3
vpaddq ymm2, ymm0, ymm2
vpaddq ymm3, ymm1, ymm1
vpsubq ymm2, ymm2, ymm3
vmovapd ymm3, [rcx+0]
write_lanes 4480, 2, 1, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+4480]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+7872]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 7872, 0, 1, 2
vsubpd ymm1, ymm1, ymm0
read_lanes_01 0, 2, 3, 4
vmovapd ymm4, [r10+rax+288]
vmovapd ymm5, [r10+rax+576]
write_lanes 9024, 3, 1, 4, 5, 6, 7, 8
read_lane_of_23 7872, vpunpcklqdq, 1, 3
write_lanes 10176, 0, 2, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rdi, [r8+2304]; lea rsi, [r8+9024]; lea rdx, [r8+10176]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2304, 0, 1, 2
read_lanes_23 2304, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
read_lane_of_01 0, vpunpckhqdq, 2, 4
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
write_lanes 4480, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
2:
read_lanes_01 2304, 0, 1, 2
read_lanes_23 2304, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [rcx+0]
write_lanes 4480, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+4480]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
read_lane_of_23 0, vpunpcklqdq, 2, 3
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
write_lanes 2304, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
2:
vmovapd ymm0, [rcx+0]
write_lanes 2304, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+2304]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+9024]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 0, vpunpckhqdq, 0, 1
vmovapd [r9+rax+576], ymm0
read_lane_of_23 1152, vpunpckhqdq, 0, 1
vmovapd [r9+rax+288], ymm0
read_lane_of_23 7872, vpunpckhqdq, 0, 1
vmovapd [r9+rax+0], ymm0
read_lanes_01 9024, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+288], ymm1
read_lane_of_23 9024, vpunpcklqdq, 0, 1
vmovapd [r10+rax+576], ymm0
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
"
                )
            }
        }

        /// `f = f·line(at)`.
        ///
        /// 5 products in 2 steps, and 6 reductions in 3.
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
                    282, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+288]
vmovapd ymm1, [r10+rax+576]
write_lanes 0, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [r11+rax+0]
vmovapd ymm1, [r11+rax+288]
write_lanes 1152, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rdi, [r8+2304]; lea rsi, [r8+0]; lea rdx, [r8+1152]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+0]
vpsubq ymm0, ymm1, ymm0
read_lanes_01 2304, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
write_lanes 4480, 0, 2, 2, 2, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
2:
read_lanes_01 2304, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
write_lanes 4480, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+4480]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+288]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
write_lanes 1152, 1, 2, 0, 0, 3, 4, 5
read_lanes_01 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
write_lanes 7872, 2, 0, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rdi, [r8+1152]; call {carry}
lea rdi, [r8+2304]; lea rsi, [r8+1152]; lea rdx, [r8+7872]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2304, 0, 1, 2
read_lane_of_23 2304, vpunpcklqdq, 2, 3
vpsubq ymm3, ymm1, ymm2
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm2
write_lanes 4480, 3, 0, 0, 0, 1, 2, 4
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+4480]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
write_lanes 2304, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
2:
vmovapd ymm0, [rcx+0]
write_lanes 2304, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+2304]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+288], ymm1
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
"
                )
            }
        }

        /// `f = f²·line(at)`.
        ///
        /// 7 products in 2 steps, and 8 reductions in 3.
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
                    282, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+288]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vsubpd ymm3, ymm2, ymm0
vmovapd ymm4, [r11+rax+0]
vmovapd ymm5, [r11+rax+288]
write_lanes 1152, 3, 0, 4, 5, 6, 7, 8
vmulpd ymm0, ymm2, [rcx+12096]
vmovapd ymm2, [r10+rax+288]
vmovapd ymm3, [r10+rax+576]
write_lanes 0, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+2304]; lea rsi, [r8+0]; lea rdx, [r8+1152]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+0]
vpsubq ymm0, ymm1, ymm0
read_lanes_23 2304, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2304, 1, 3, 4
write_lanes 4480, 0, 2, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
2:
read_lanes_23 2304, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
read_lanes_01 2304, 2, 3, 4
write_lanes 4480, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+4480]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_01 0, 3, 4, 5
write_lanes 1152, 2, 3, 4, 4, 5, 6, 7
vaddpd ymm2, ymm3, ymm4
write_lanes 7872, 2, 0, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rdi, [r8+1152]; call {carry}
lea rdi, [r8+2304]; lea rsi, [r8+1152]; lea rdx, [r8+7872]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2304, 0, 1, 2
read_lane_of_23 2304, vpunpcklqdq, 2, 3
vpsubq ymm3, ymm1, ymm2
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm2
write_lanes 4480, 3, 0, 0, 0, 1, 2, 4
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+4480]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
write_lanes 2304, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
2:
vmovapd ymm0, [rcx+0]
write_lanes 2304, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+2304]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+288], ymm1
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
"
                )
            }
        }

        /// `f = f²`, in the cyclotomic subgroup.
        ///
        /// 2 products in 1 steps, and 4 reductions in 2.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 2]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    246, ["r9" = f.as_mut_ptr()],
                    r"
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [r9+rax+288]
write_lanes 1152, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rdi, [r8+2304]; lea rsi, [r8+0]; lea rdx, [r8+1152]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2304, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vmovapd ymm2, [rcx+96]
vaddpd ymm3, ymm2, [rcx+rax+12480]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm0, ymm2
vpaddq ymm1, ymm1, ymm1
write_lanes 4480, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
2:
read_lanes_01 2304, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
write_lanes 4480, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+4480]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
write_lanes 2304, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
2:
vmovapd ymm0, [rcx+0]
write_lanes 2304, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+2304]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+288], ymm1
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
"
                )
            }
        }

        /// Starts a `ladder` of traces at n = 1, and sets the `divisor` that its end needs.
        ///
        /// 1 products in 1 steps, and 2 reductions in 2.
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
                    210, ["r9" = ladder.as_mut_ptr(), "r10" = divisor.as_mut_ptr(), "r11"
                    = f.as_ptr()],
                    r"
// 1 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rdi, [r8+1152]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
// 1 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 1152, vpunpcklqdq, 0, 1
vpaddq ymm0, ymm0, ymm0
vmovapd ymm1, [rcx+96]
vaddpd ymm2, ymm1, [rcx+rax+12480]
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm0, ymm1
write_lanes 3328, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
2:
read_lane_of_01 1152, vpunpcklqdq, 0, 1
vpaddq ymm0, ymm0, ymm0
write_lanes 3328, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+3328]; lea rdx, [r8+5504]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 1 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 0, vpunpcklqdq, 0, 1
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
write_lanes 1152, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
2:
vmovapd ymm0, [rcx+0]
write_lanes 1152, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+1152]; lea rdx, [r8+5504]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [rcx+12768]
vmulpd ymm0, ymm0, [r11+rax+288]
vmovapd [r10+rax+0], ymm0
read_lane_of_01 0, vpunpcklqdq, 0, 1
vmovapd [r9+rax+288], ymm0
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
"
                )
            }
        }

        /// Takes the `ladder` from n to 2n plus the bit that the name gives.
        ///
        /// 2 products in 1 steps, and 4 reductions in 2.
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
                    246, ["r9" = ladder.as_mut_ptr(), "r10" = f.as_ptr()],
                    r"
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [r9+rax+288]
write_lanes 1152, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rdi, [r8+2304]; lea rsi, [r8+0]; lea rdx, [r8+1152]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2304, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vmovapd ymm2, [rcx+96]
vaddpd ymm3, ymm2, [r10+rax+0]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm0, ymm0, ymm3
vpaddq ymm1, ymm1, ymm1
vaddpd ymm3, ymm2, [rcx+rax+12480]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm1, ymm1, ymm2
write_lanes 4480, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
2:
read_lanes_01 2304, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
write_lanes 4480, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+4480]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
write_lanes 2304, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
2:
vmovapd ymm0, [rcx+0]
write_lanes 2304, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+2304]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+288], ymm1
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
"
                )
            }
        }

        /// Takes the `ladder` from n to 2n plus the bit that the name gives.
        ///
        /// 2 products in 1 steps, and 4 reductions in 2.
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
                    246, ["r9" = ladder.as_mut_ptr(), "r10" = f.as_ptr()],
                    r"
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+288]
write_lanes 0, 0, 1, 1, 1, 2, 3, 4
write_lanes 1152, 1, 1, 1, 1, 0, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rdi, [r8+2304]; lea rsi, [r8+0]; lea rdx, [r8+1152]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2304, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vmovapd ymm2, [rcx+96]
vaddpd ymm3, ymm2, [r10+rax+0]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm0, ymm0, ymm3
vpaddq ymm1, ymm1, ymm1
vaddpd ymm3, ymm2, [rcx+rax+12480]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm1, ymm1, ymm2
write_lanes 4480, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
2:
read_lanes_01 2304, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
write_lanes 4480, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+4480]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
write_lanes 2304, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
2:
vmovapd ymm0, [rcx+0]
write_lanes 2304, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+2304]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+288], ymm1
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
"
                )
            }
        }

        /// `f = fⁿ`, given the inverse of the `divisor`.
        ///
        /// 2 products in 2 steps, and 3 reductions in 3.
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
                    246, ["r9" = f.as_mut_ptr(), "r10" = ladder.as_ptr(), "r11" = divisor
                    .as_ptr()],
                    r"
// 1 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [r10+rax+0]
write_lanes 1152, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rdi, [r8+2304]; lea rsi, [r8+0]; lea rdx, [r8+1152]; call {multiply}
// 1 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+288]
vpsubq ymm0, ymm1, ymm0
read_lane_of_01 2304, vpunpcklqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
write_lanes 4480, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
2:
read_lane_of_01 2304, vpunpcklqdq, 0, 1
vmovapd ymm1, [rcx+0]
vpsubq ymm0, ymm1, ymm0
write_lanes 4480, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+4480]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 1 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
write_lanes 1152, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rdi, [r8+2304]; lea rsi, [r8+1152]; lea rdx, [r8+0]; call {multiply}
// 1 to reduce
lea rsi, [r8+2304]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 1 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 0, vpunpcklqdq, 0, 1
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
write_lanes 2304, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
2:
vmovapd ymm0, [rcx+0]
write_lanes 2304, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
lea rsi, [r8+2304]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+0]
vmovapd [r9+rax+0], ymm0
read_lane_of_01 0, vpunpcklqdq, 0, 1
vmovapd [r9+rax+288], ymm0
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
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
        type Element = rt::Bundle<rt::backend::Avx2, 36>;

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

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x106126e85211a9aa539de0d8e432340babcc0e7fd0c3cc6faee8f87ca5f7725b54bbbe7de38c3ebee164ad00490346d95fd32bfc679aa8029708cea26c981a77064fb3c8a6cdd411e36688d584793a96cad10ce6351a0ac319f434764054488b5741cef8be9e019424732eb40a6ee109e4adbd540fa43899e5484f37822ec07596f62045187571f182e85ace872ae0376040e3510d06083b388463d1dd30571b4.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 2]) {
            let exponent: &[u64] = &[
                0x88463d1dd30571b4, 0x040e3510d06083b3, 0x2e85ace872ae0376,
                0x6f62045187571f18, 0x5484f37822ec0759, 0x4adbd540fa43899e,
                0x4732eb40a6ee109e, 0x741cef8be9e01942, 0x9f434764054488b5,
                0xad10ce6351a0ac31, 0x36688d584793a96c, 0x64fb3c8a6cdd411e,
                0x708cea26c981a770, 0xfd32bfc679aa8029, 0x164ad00490346d95,
                0x4bbbe7de38c3ebee, 0xee8f87ca5f7725b5, 0xbcc0e7fd0c3cc6fa,
                0x39de0d8e432340ba, 0x06126e85211a9aa5, 1,
            ];
            let (ladder, divisor) = (&mut { *f }, &mut [[f[0]]]);
            lucas_start(m, ladder, &mut divisor[0], f);
            for bit in (0..1280).rev() {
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
        /// 3 products and 4 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp2_mul(_: Form, a: &mut [Element; 2], b: &[Element; 2]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    488, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                    r"
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1152]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r10+rax+1152]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+2304]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+4480]; lea rsi, [r9+1152]; lea rdx, [r10+1152]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+0]; lea rdx, [r8+1152]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2304]
vpsubq ymm1, ymm0, [r8+rax+4480]
vmovapd [r8+rax+8832], ymm1
vmovapd ymm1, [r8+rax+6656]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+4480]
vmovapd [r8+rax+11008], ymm0
add eax, 32; cmp eax, 2176; jne 2b
lea rsi, [r8+8832]; lea rdx, [r8+13184]; call {estimate}
lea rsi, [r8+11008]; lea rdx, [r8+14400]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+8832]; lea rdx, [r8+13184]; call {fold}
lea rdi, [r8+1152]; lea rsi, [r8+11008]; lea rdx, [r8+14400]; call {fold}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r8+rax+0]
vpsubq ymm1, ymm1, ymm0
vmovapd [r8+rax+2304], ymm1
vaddpd ymm1, ymm0, [r8+rax+1152]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+4480], ymm0
add eax, 32; cmp eax, 1088; jne 2b
2:
vmovapd ymm0, [rcx+0]
vmovapd [r8+rax+2304], ymm0
vmovapd [r8+rax+4480], ymm0
add eax, 32; cmp eax, 2176; jne 2b
lea rsi, [r8+2304]; lea rdx, [r8+13184]; call {estimate}
lea rsi, [r8+4480]; lea rdx, [r8+14400]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2304]; lea rdx, [r8+13184]; call {fold}
lea rdi, [r8+1152]; lea rsi, [r8+4480]; lea rdx, [r8+14400]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+1152]
vmovapd [r9+rax+1152], ymm0
add eax, 32; cmp eax, 1088; jne 2b
"
                )
            }
        }

        /// `a = a²`.
        ///
        /// 2 products and 4 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp2_square(_: Form, a: &mut [Element; 2]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    320, ["r9" = a.as_mut_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1152]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+0]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+1152], ymm0
vmulpd ymm0, ymm1, [rcx+12096]
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+3456]; lea rsi, [r8+2304]; lea rdx, [r9+1152]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+0]; lea rdx, [r8+1152]; call {multiply}
// 2 to reduce
lea rsi, [r8+5632]; lea rdx, [r8+7808]; call {estimate}
lea rsi, [r8+3456]; lea rdx, [r8+9024]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+5632]; lea rdx, [r8+7808]; call {fold}
lea rdi, [r8+1152]; lea rsi, [r8+3456]; lea rdx, [r8+9024]; call {fold}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r8+rax+0]
vpsubq ymm1, ymm1, ymm0
vmovapd [r8+rax+3456], ymm1
vaddpd ymm1, ymm0, [r8+rax+1152]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+5632], ymm0
add eax, 32; cmp eax, 1088; jne 2b
2:
vmovapd ymm0, [rcx+0]
vmovapd [r8+rax+3456], ymm0
vmovapd [r8+rax+5632], ymm0
add eax, 32; cmp eax, 2176; jne 2b
lea rsi, [r8+3456]; lea rdx, [r8+7808]; call {estimate}
lea rsi, [r8+5632]; lea rdx, [r8+9024]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3456]; lea rdx, [r8+7808]; call {fold}
lea rdi, [r8+1152]; lea rsi, [r8+5632]; lea rdx, [r8+9024]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+1152]
vmovapd [r9+rax+1152], ymm0
add eax, 32; cmp eax, 1088; jne 2b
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
vmovapd ymm0, [rcx+12768]
vmulpd ymm0, ymm0, [r9+rax+1152]
vmovapd [r9+rax+1152], ymm0
add eax, 32; cmp eax, 1088; jne 2b
"
                )
            }
        }

        /// `rᵢ = aᵢ²`.
        ///
        /// 2 products and 4 reductions in each lane.
        #[inline(never)]
        pub(super) fn square_each(_: Form, r: &mut [Element; 2], a: &[Element; 2]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    284, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r10+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+2176]; lea rsi, [r10+1152]; lea rdx, [r10+1152]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]; lea rdx, [r8+4352]; call {estimate}
lea rsi, [r8+2176]; lea rdx, [r8+5568]; call {estimate}
lea rdi, [r8+6784]; lea rsi, [r8+0]; lea rdx, [r8+4352]; call {fold}
lea rdi, [r8+7936]; lea rsi, [r8+2176]; lea rdx, [r8+5568]; call {fold}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r8+rax+6784]
vpsubq ymm1, ymm1, ymm0
vmovapd [r8+rax+0], ymm1
vaddpd ymm1, ymm0, [r8+rax+7936]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+2176], ymm0
add eax, 32; cmp eax, 1088; jne 2b
2:
vmovapd ymm0, [rcx+0]
vmovapd [r8+rax+0], ymm0
vmovapd [r8+rax+2176], ymm0
add eax, 32; cmp eax, 2176; jne 2b
lea rsi, [r8+0]; lea rdx, [r8+4352]; call {estimate}
lea rsi, [r8+2176]; lea rdx, [r8+5568]; call {estimate}
lea rdi, [r8+6784]; lea rsi, [r8+0]; lea rdx, [r8+4352]; call {fold}
lea rdi, [r8+7936]; lea rsi, [r8+2176]; lea rdx, [r8+5568]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+6784]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+7936]
vmovapd [r9+rax+1152], ymm0
add eax, 32; cmp eax, 1088; jne 2b
"
                )
            }
        }

        /// `rᵢ = aᵢ·bᵢ`.
        ///
        /// 2 products and 4 reductions in each lane.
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
                    284, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr(), "r11" = b.as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r10+0]; lea rdx, [r11+0]; call {multiply}
lea rdi, [r8+2176]; lea rsi, [r10+1152]; lea rdx, [r11+1152]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]; lea rdx, [r8+4352]; call {estimate}
lea rsi, [r8+2176]; lea rdx, [r8+5568]; call {estimate}
lea rdi, [r8+6784]; lea rsi, [r8+0]; lea rdx, [r8+4352]; call {fold}
lea rdi, [r8+7936]; lea rsi, [r8+2176]; lea rdx, [r8+5568]; call {fold}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r8+rax+6784]
vpsubq ymm1, ymm1, ymm0
vmovapd [r8+rax+0], ymm1
vaddpd ymm1, ymm0, [r8+rax+7936]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+2176], ymm0
add eax, 32; cmp eax, 1088; jne 2b
2:
vmovapd ymm0, [rcx+0]
vmovapd [r8+rax+0], ymm0
vmovapd [r8+rax+2176], ymm0
add eax, 32; cmp eax, 2176; jne 2b
lea rsi, [r8+0]; lea rdx, [r8+4352]; call {estimate}
lea rsi, [r8+2176]; lea rdx, [r8+5568]; call {estimate}
lea rdi, [r8+6784]; lea rsi, [r8+0]; lea rdx, [r8+4352]; call {fold}
lea rdi, [r8+7936]; lea rsi, [r8+2176]; lea rdx, [r8+5568]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+6784]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+7936]
vmovapd [r9+rax+1152], ymm0
add eax, 32; cmp eax, 1088; jne 2b
"
                )
            }
        }

        /// `p = 2p`.
        ///
        /// 11 products and 12 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    1200, ["r9" = p.as_mut_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+12096]
vmulpd ymm1, ymm0, [r9+rax+1152]
vmovapd [r8+rax+0], ymm1
vmulpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rdi, [r8+2304]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+4480]; lea rsi, [r8+0]; lea rdx, [r9+2304]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r9+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+8832]; lea rsi, [r9+2304]; lea rdx, [r9+2304]; call {multiply}
lea rdi, [r8+11008]; lea rsi, [r8+1152]; lea rdx, [r9+2304]; call {multiply}
lea rdi, [r8+13184]; lea rsi, [r9+1152]; lea rdx, [r9+1152]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+8832]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm1, ymm0, [r8+rax+6656]
vpaddq ymm2, ymm1, ymm1
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+15360], ymm1
vmovapd ymm1, [r8+rax+11008]
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm3, ymm2
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+19712], ymm1
vmovapd ymm1, [r8+rax+6656]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+17536], ymm0
add eax, 32; cmp eax, 2176; jne 2b
lea rsi, [r8+2304]; lea rdx, [r8+21888]; call {estimate}
lea rsi, [r8+4480]; lea rdx, [r8+23104]; call {estimate}
lea rsi, [r8+15360]; lea rdx, [r8+24320]; call {estimate}
lea rsi, [r8+17536]; lea rdx, [r8+25536]; call {estimate}
lea rsi, [r8+13184]; lea rdx, [r8+26752]; call {estimate}
lea rsi, [r8+19712]; lea rdx, [r8+27968]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2304]; lea rdx, [r8+21888]; call {fold}
lea rdi, [r8+1152]; lea rsi, [r8+4480]; lea rdx, [r8+23104]; call {fold}
lea rdi, [r8+29184]; lea rsi, [r8+15360]; lea rdx, [r8+24320]; call {fold}
lea rdi, [r8+30336]; lea rsi, [r8+17536]; lea rdx, [r8+25536]; call {fold}
lea rdi, [r8+31488]; lea rsi, [r8+13184]; lea rdx, [r8+26752]; call {fold}
lea rdi, [r8+32640]; lea rsi, [r8+19712]; lea rdx, [r8+27968]; call {fold}
// 5 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+31488]
vsubpd ymm1, ymm0, [r8+rax+32640]
vmovapd [r8+rax+37248], ymm1
vmovapd [r8+rax+33792], ymm1
vaddpd ymm1, ymm0, [r8+rax+32640]
vmovapd [r8+rax+34944], ymm1
vmulpd ymm0, ymm0, [rcx+12128]
vmovapd [r8+rax+36096], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rdi, [r8+33792]; call {carry}
lea rdi, [r8+36096]; call {carry}
lea rdi, [r8+2304]; lea rsi, [r8+37248]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+4480]; lea rsi, [r8+1152]; lea rdx, [r8+29184]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+29184]; lea rdx, [r8+30336]; call {multiply}
lea rdi, [r8+8832]; lea rsi, [r8+33792]; lea rdx, [r8+34944]; call {multiply}
lea rdi, [r8+11008]; lea rsi, [r8+36096]; lea rdx, [r8+1152]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2304]
vpsubq ymm0, ymm0, [r8+rax+4480]
vmovapd [r8+rax+13184], ymm0
vmovapd ymm0, [r8+rax+6656]
vpaddq ymm0, ymm0, [r8+rax+8832]
vmovapd [r8+rax+15360], ymm0
add eax, 32; cmp eax, 2176; jne 2b
lea rsi, [r8+13184]; lea rdx, [r8+21888]; call {estimate}
lea rsi, [r8+15360]; lea rdx, [r8+23104]; call {estimate}
lea rsi, [r8+11008]; lea rdx, [r8+24320]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+13184]; lea rdx, [r8+21888]; call {fold}
lea rdi, [r8+1152]; lea rsi, [r8+15360]; lea rdx, [r8+23104]; call {fold}
lea rdi, [r8+29184]; lea rsi, [r8+11008]; lea rdx, [r8+24320]; call {fold}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r8+rax+0]
vpsubq ymm1, ymm1, ymm0
vmovapd [r8+rax+2304], ymm1
vaddpd ymm1, ymm0, [r8+rax+1152]
vpsubq ymm1, ymm1, ymm0
vmovapd [r8+rax+4480], ymm1
vaddpd ymm1, ymm0, [r8+rax+29184]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+6656], ymm0
add eax, 32; cmp eax, 1088; jne 2b
2:
vmovapd ymm0, [rcx+0]
vmovapd [r8+rax+2304], ymm0
vmovapd [r8+rax+4480], ymm0
vmovapd [r8+rax+6656], ymm0
add eax, 32; cmp eax, 2176; jne 2b
lea rsi, [r8+2304]; lea rdx, [r8+21888]; call {estimate}
lea rsi, [r8+4480]; lea rdx, [r8+23104]; call {estimate}
lea rsi, [r8+6656]; lea rdx, [r8+24320]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2304]; lea rdx, [r8+21888]; call {fold}
lea rdi, [r8+1152]; lea rsi, [r8+4480]; lea rdx, [r8+23104]; call {fold}
lea rdi, [r8+29184]; lea rsi, [r8+6656]; lea rdx, [r8+24320]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+1152]
vmovapd [r9+rax+1152], ymm0
vmovapd ymm0, [r8+rax+29184]
vmovapd [r9+rax+2304], ymm0
add eax, 32; cmp eax, 1088; jne 2b
"
                )
            }
        }

        /// `p = p + q`.
        ///
        /// 12 products and 12 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    1260, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1152]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r10+rax+1152]
vaddpd ymm2, ymm1, [r10+rax+0]
vmovapd [r8+rax+1152], ymm2
vaddpd ymm0, ymm0, [r9+rax+2304]
vmovapd [r8+rax+2304], ymm0
vaddpd ymm0, ymm1, [r10+rax+2304]
vmovapd [r8+rax+3456], ymm0
vmovapd ymm0, [r9+rax+2304]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+4608], ymm0
vmovapd ymm0, [r10+rax+2304]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+5760], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+2304]; call {carry}
lea rdi, [r8+4608]; call {carry}
lea rdi, [r8+6912]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+9088]; lea rsi, [r9+1152]; lea rdx, [r10+1152]; call {multiply}
lea rdi, [r8+11264]; lea rsi, [r9+2304]; lea rdx, [r10+2304]; call {multiply}
lea rdi, [r8+13440]; lea rsi, [r8+0]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+15616]; lea rsi, [r8+2304]; lea rdx, [r8+3456]; call {multiply}
lea rdi, [r8+17792]; lea rsi, [r8+4608]; lea rdx, [r8+5760]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+13440]
vpsubq ymm0, ymm0, [r8+rax+6912]
vpsubq ymm0, ymm0, [r8+rax+9088]
vmovapd [r8+rax+19968], ymm0
vmovapd ymm0, [r8+rax+15616]
vpsubq ymm0, ymm0, [r8+rax+9088]
vpsubq ymm0, ymm0, [r8+rax+11264]
vmovapd [r8+rax+22144], ymm0
vmovapd ymm0, [r8+rax+17792]
vpsubq ymm0, ymm0, [r8+rax+6912]
vpsubq ymm0, ymm0, [r8+rax+11264]
vmovapd ymm1, [r8+rax+11264]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm2, ymm1, [r8+rax+6912]
vpaddq ymm3, ymm2, ymm2
vmovapd ymm4, [rcx+0]
vpsubq ymm3, ymm4, ymm3
vpsubq ymm2, ymm3, ymm2
vmovapd [r8+rax+24320], ymm2
vmovapd ymm2, [r8+rax+6912]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+26496], ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+9088]
vpsubq ymm2, ymm1, ymm0
vmovapd [r8+rax+28672], ymm2
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+30848], ymm0
add eax, 32; cmp eax, 2176; jne 2b
lea rsi, [r8+19968]; lea rdx, [r8+33024]; call {estimate}
lea rsi, [r8+22144]; lea rdx, [r8+34240]; call {estimate}
lea rsi, [r8+24320]; lea rdx, [r8+35456]; call {estimate}
lea rsi, [r8+26496]; lea rdx, [r8+36672]; call {estimate}
lea rsi, [r8+28672]; lea rdx, [r8+37888]; call {estimate}
lea rsi, [r8+30848]; lea rdx, [r8+39104]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+19968]; lea rdx, [r8+33024]; call {fold}
lea rdi, [r8+1152]; lea rsi, [r8+22144]; lea rdx, [r8+34240]; call {fold}
lea rdi, [r8+2304]; lea rsi, [r8+24320]; lea rdx, [r8+35456]; call {fold}
lea rdi, [r8+3456]; lea rsi, [r8+26496]; lea rdx, [r8+36672]; call {fold}
lea rdi, [r8+4608]; lea rsi, [r8+28672]; lea rdx, [r8+37888]; call {fold}
lea rdi, [r8+5760]; lea rsi, [r8+30848]; lea rdx, [r8+39104]; call {fold}
// 6 to multiply
lea rdi, [r8+6912]; lea rsi, [r8+0]; lea rdx, [r8+5760]; call {multiply}
lea rdi, [r8+9088]; lea rsi, [r8+1152]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+11264]; lea rsi, [r8+4608]; lea rdx, [r8+5760]; call {multiply}
lea rdi, [r8+13440]; lea rsi, [r8+2304]; lea rdx, [r8+3456]; call {multiply}
lea rdi, [r8+15616]; lea rsi, [r8+1152]; lea rdx, [r8+4608]; call {multiply}
lea rdi, [r8+17792]; lea rsi, [r8+0]; lea rdx, [r8+3456]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+6912]
vpsubq ymm0, ymm0, [r8+rax+9088]
vmovapd [r8+rax+19968], ymm0
vmovapd ymm0, [r8+rax+13440]
vpaddq ymm0, ymm0, [r8+rax+11264]
vmovapd [r8+rax+22144], ymm0
vmovapd ymm0, [r8+rax+17792]
vpaddq ymm0, ymm0, [r8+rax+15616]
vmovapd [r8+rax+24320], ymm0
add eax, 32; cmp eax, 2176; jne 2b
lea rsi, [r8+19968]; lea rdx, [r8+33024]; call {estimate}
lea rsi, [r8+22144]; lea rdx, [r8+34240]; call {estimate}
lea rsi, [r8+24320]; lea rdx, [r8+35456]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+19968]; lea rdx, [r8+33024]; call {fold}
lea rdi, [r8+1152]; lea rsi, [r8+22144]; lea rdx, [r8+34240]; call {fold}
lea rdi, [r8+2304]; lea rsi, [r8+24320]; lea rdx, [r8+35456]; call {fold}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r8+rax+0]
vpsubq ymm1, ymm1, ymm0
vmovapd [r8+rax+6912], ymm1
vaddpd ymm1, ymm0, [r8+rax+1152]
vpsubq ymm1, ymm1, ymm0
vmovapd [r8+rax+9088], ymm1
vaddpd ymm1, ymm0, [r8+rax+2304]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+11264], ymm0
add eax, 32; cmp eax, 1088; jne 2b
2:
vmovapd ymm0, [rcx+0]
vmovapd [r8+rax+6912], ymm0
vmovapd [r8+rax+9088], ymm0
vmovapd [r8+rax+11264], ymm0
add eax, 32; cmp eax, 2176; jne 2b
lea rsi, [r8+6912]; lea rdx, [r8+33024]; call {estimate}
lea rsi, [r8+9088]; lea rdx, [r8+34240]; call {estimate}
lea rsi, [r8+11264]; lea rdx, [r8+35456]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+6912]; lea rdx, [r8+33024]; call {fold}
lea rdi, [r8+1152]; lea rsi, [r8+9088]; lea rdx, [r8+34240]; call {fold}
lea rdi, [r8+2304]; lea rsi, [r8+11264]; lea rdx, [r8+35456]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+1152]
vmovapd [r9+rax+1152], ymm0
vmovapd ymm0, [r8+rax+2304]
vmovapd [r9+rax+2304], ymm0
add eax, 32; cmp eax, 1088; jne 2b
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
add eax, 32; cmp eax, 1088; jne 2b
"
                )
            }
        }

        /// Adds the denominator of `p + q` to a shared `product`.
        ///
        /// 2 products and 4 reductions in each lane.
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
                    284, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(), "r11"
                    = p.as_ptr(), "r12" = q.as_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r12+rax+1152]
vsubpd ymm0, ymm0, [r11+rax+1152]
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rdi, [r8+2304]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+4480]; lea rsi, [r8+1152]; lea rdx, [r9+0]; call {multiply}
// 2 to reduce
lea rsi, [r8+2304]; lea rdx, [r8+6656]; call {estimate}
lea rsi, [r8+4480]; lea rdx, [r8+7872]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2304]; lea rdx, [r8+6656]; call {fold}
lea rdi, [r8+1152]; lea rsi, [r8+4480]; lea rdx, [r8+7872]; call {fold}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r8+rax+0]
vpsubq ymm1, ymm1, ymm0
vmovapd [r8+rax+2304], ymm1
vaddpd ymm1, ymm0, [r8+rax+1152]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+4480], ymm0
add eax, 32; cmp eax, 1088; jne 2b
2:
vmovapd ymm0, [rcx+0]
vmovapd [r8+rax+2304], ymm0
vmovapd [r8+rax+4480], ymm0
add eax, 32; cmp eax, 2176; jne 2b
lea rsi, [r8+2304]; lea rdx, [r8+6656]; call {estimate}
lea rsi, [r8+4480]; lea rdx, [r8+7872]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2304]; lea rdx, [r8+6656]; call {fold}
lea rdi, [r8+1152]; lea rsi, [r8+4480]; lea rdx, [r8+7872]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+1152]
vmovapd [r10+rax+0], ymm0
add eax, 32; cmp eax, 1088; jne 2b
"
                )
            }
        }

        /// `p = p + q`, from the product's `inverse`.
        ///
        /// 4 products and 7 reductions in each lane.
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
                    424, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(), "r11" = p
                    .as_mut_ptr(), "r12" = q.as_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rdi, [r8+1152]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
// 2 to reduce
lea rsi, [r8+1152]; lea rdx, [r8+5504]; call {estimate}
lea rsi, [r8+3328]; lea rdx, [r8+6720]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1152]; lea rdx, [r8+5504]; call {fold}
lea rdi, [r8+7936]; lea rsi, [r8+3328]; lea rdx, [r8+6720]; call {fold}
// 1 to multiply
lea rdi, [r8+1152]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vaddpd ymm0, ymm0, [r11+rax+0]
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vmovapd ymm1, [r8+rax+1152]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+3328], ymm0
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r8+rax+7936]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+9088], ymm0
add eax, 32; cmp eax, 1088; jne 2b
2:
vmovapd ymm0, [r8+rax+1152]
vmovapd [r8+rax+3328], ymm0
vmovapd ymm0, [rcx+0]
vmovapd [r8+rax+9088], ymm0
add eax, 32; cmp eax, 2176; jne 2b
lea rsi, [r8+3328]; lea rdx, [r8+5504]; call {estimate}
lea rsi, [r8+9088]; lea rdx, [r8+6720]; call {estimate}
lea rdi, [r8+7936]; lea rsi, [r8+3328]; lea rdx, [r8+5504]; call {fold}
lea rdi, [r8+11264]; lea rsi, [r8+9088]; lea rdx, [r8+6720]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+7936]
vmovapd [r8+rax+12416], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rdi, [r8+1152]; lea rsi, [r8+12416]; lea rdx, [r8+0]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r11+rax+1152]
vpsubq ymm1, ymm1, ymm0
vmovapd ymm2, [r8+rax+1152]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+3328], ymm1
vaddpd ymm1, ymm0, [r8+rax+7936]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+9088], ymm0
add eax, 32; cmp eax, 1088; jne 2b
2:
vmovapd ymm0, [r8+rax+1152]
vmovapd [r8+rax+3328], ymm0
vmovapd ymm0, [rcx+0]
vmovapd [r8+rax+9088], ymm0
add eax, 32; cmp eax, 2176; jne 2b
lea rsi, [r8+3328]; lea rdx, [r8+5504]; call {estimate}
lea rsi, [r8+9088]; lea rdx, [r8+6720]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3328]; lea rdx, [r8+5504]; call {fold}
lea rdi, [r8+7936]; lea rsi, [r8+9088]; lea rdx, [r8+6720]; call {fold}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r8+rax+0]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 1088; jne 2b
2:
vmovapd ymm0, [rcx+0]
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 2176; jne 2b
lea rsi, [r8+1152]; lea rdx, [r8+5504]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r11+rax+1152], ymm0
vmovapd ymm0, [r8+rax+7936]
vmovapd [r11+rax+0], ymm0
vmovapd ymm0, [r8+rax+11264]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 1088; jne 2b
"
                )
            }
        }

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 11 products and 15 reductions in each lane.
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
                    1268, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+12096]
vmulpd ymm1, ymm0, [r10+rax+1152]
vmovapd [r8+rax+0], ymm1
vmulpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rdi, [r8+2304]; lea rsi, [r8+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+4480]; lea rsi, [r8+0]; lea rdx, [r10+2304]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r10+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+8832]; lea rsi, [r10+2304]; lea rdx, [r10+2304]; call {multiply}
lea rdi, [r8+11008]; lea rsi, [r8+1152]; lea rdx, [r10+2304]; call {multiply}
lea rdi, [r8+13184]; lea rsi, [r10+1152]; lea rdx, [r10+1152]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+8832]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm1, ymm0, [r8+rax+6656]
vpaddq ymm2, ymm1, ymm1
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+15360], ymm1
vmovapd ymm1, [r8+rax+11008]
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm3, ymm2
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+19712], ymm1
vmovapd ymm1, [r8+rax+6656]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+17536], ymm0
add eax, 32; cmp eax, 2176; jne 2b
lea rsi, [r8+2304]; lea rdx, [r8+21888]; call {estimate}
lea rsi, [r8+4480]; lea rdx, [r8+23104]; call {estimate}
lea rsi, [r8+15360]; lea rdx, [r8+24320]; call {estimate}
lea rsi, [r8+17536]; lea rdx, [r8+25536]; call {estimate}
lea rsi, [r8+13184]; lea rdx, [r8+26752]; call {estimate}
lea rsi, [r8+19712]; lea rdx, [r8+27968]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2304]; lea rdx, [r8+21888]; call {fold}
lea rdi, [r8+1152]; lea rsi, [r8+4480]; lea rdx, [r8+23104]; call {fold}
lea rdi, [r8+29184]; lea rsi, [r8+15360]; lea rdx, [r8+24320]; call {fold}
lea rdi, [r8+30336]; lea rsi, [r8+17536]; lea rdx, [r8+25536]; call {fold}
lea rdi, [r8+31488]; lea rsi, [r8+13184]; lea rdx, [r8+26752]; call {fold}
lea rdi, [r8+32640]; lea rsi, [r8+19712]; lea rdx, [r8+27968]; call {fold}
// 5 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+31488]
vsubpd ymm1, ymm0, [r8+rax+32640]
vmovapd [r8+rax+37248], ymm1
vmovapd [r8+rax+33792], ymm1
vaddpd ymm1, ymm0, [r8+rax+32640]
vmovapd [r8+rax+34944], ymm1
vmulpd ymm0, ymm0, [rcx+12128]
vmovapd [r8+rax+36096], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rdi, [r8+33792]; call {carry}
lea rdi, [r8+36096]; call {carry}
lea rdi, [r8+2304]; lea rsi, [r8+37248]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+4480]; lea rsi, [r8+1152]; lea rdx, [r8+29184]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+29184]; lea rdx, [r8+30336]; call {multiply}
lea rdi, [r8+8832]; lea rsi, [r8+33792]; lea rdx, [r8+34944]; call {multiply}
lea rdi, [r8+11008]; lea rsi, [r8+36096]; lea rdx, [r8+1152]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2304]
vpsubq ymm0, ymm0, [r8+rax+4480]
vmovapd [r8+rax+13184], ymm0
vmovapd ymm0, [r8+rax+6656]
vpaddq ymm0, ymm0, [r8+rax+8832]
vmovapd [r8+rax+15360], ymm0
vmovapd ymm0, [r8+rax+32640]
vsubpd ymm0, ymm0, [r8+rax+31488]
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vmovapd [r8+rax+17536], ymm0
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r8+rax+30336]
vpsubq ymm1, ymm1, ymm0
vmovapd [r8+rax+19712], ymm1
vaddpd ymm1, ymm0, [r8+rax+1152]
vpsubq ymm0, ymm1, ymm0
vmovapd ymm1, [rcx+0]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+38400], ymm0
add eax, 32; cmp eax, 1088; jne 2b
2:
vmovapd ymm0, [r8+rax+2304]
vpsubq ymm0, ymm0, [r8+rax+4480]
vmovapd [r8+rax+13184], ymm0
vmovapd ymm0, [r8+rax+6656]
vpaddq ymm0, ymm0, [r8+rax+8832]
vmovapd [r8+rax+15360], ymm0
vmovapd ymm0, [rcx+0]
vmovapd [r8+rax+17536], ymm0
vmovapd [r8+rax+19712], ymm0
vmovapd [r8+rax+38400], ymm0
add eax, 32; cmp eax, 2176; jne 2b
lea rsi, [r8+13184]; lea rdx, [r8+21888]; call {estimate}
lea rsi, [r8+15360]; lea rdx, [r8+23104]; call {estimate}
lea rsi, [r8+11008]; lea rdx, [r8+24320]; call {estimate}
lea rsi, [r8+17536]; lea rdx, [r8+25536]; call {estimate}
lea rsi, [r8+19712]; lea rdx, [r8+26752]; call {estimate}
lea rsi, [r8+38400]; lea rdx, [r8+27968]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+13184]; lea rdx, [r8+21888]; call {fold}
lea rdi, [r8+1152]; lea rsi, [r8+15360]; lea rdx, [r8+23104]; call {fold}
lea rdi, [r8+29184]; lea rsi, [r8+11008]; lea rdx, [r8+24320]; call {fold}
lea rdi, [r8+30336]; lea rsi, [r8+17536]; lea rdx, [r8+25536]; call {fold}
lea rdi, [r8+31488]; lea rsi, [r8+19712]; lea rdx, [r8+26752]; call {fold}
lea rdi, [r8+32640]; lea rsi, [r8+38400]; lea rdx, [r8+27968]; call {fold}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r8+rax+0]
vpsubq ymm1, ymm1, ymm0
vmovapd [r8+rax+2304], ymm1
vaddpd ymm1, ymm0, [r8+rax+1152]
vpsubq ymm1, ymm1, ymm0
vmovapd [r8+rax+4480], ymm1
vaddpd ymm1, ymm0, [r8+rax+29184]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+6656], ymm0
add eax, 32; cmp eax, 1088; jne 2b
2:
vmovapd ymm0, [rcx+0]
vmovapd [r8+rax+2304], ymm0
vmovapd [r8+rax+4480], ymm0
vmovapd [r8+rax+6656], ymm0
add eax, 32; cmp eax, 2176; jne 2b
lea rsi, [r8+2304]; lea rdx, [r8+21888]; call {estimate}
lea rsi, [r8+4480]; lea rdx, [r8+23104]; call {estimate}
lea rsi, [r8+6656]; lea rdx, [r8+24320]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2304]; lea rdx, [r8+21888]; call {fold}
lea rdi, [r8+1152]; lea rsi, [r8+4480]; lea rdx, [r8+23104]; call {fold}
lea rdi, [r8+29184]; lea rsi, [r8+6656]; lea rdx, [r8+24320]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+1152]
vmovapd [r10+rax+1152], ymm0
vmovapd ymm0, [r8+rax+29184]
vmovapd [r10+rax+2304], ymm0
vmovapd ymm0, [r8+rax+30336]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+31488]
vmovapd [r9+rax+1152], ymm0
vmovapd ymm0, [r8+rax+32640]
vmovapd [r9+rax+2304], ymm0
add eax, 32; cmp eax, 1088; jne 2b
"
                )
            }
        }

        /// `line` = the line through `t` and `q`; `t = t + q`.
        ///
        /// 13 products and 17 reductions in each lane.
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
                    990, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r10+2304]; lea rdx, [r11+1152]; call {multiply}
lea rdi, [r8+2176]; lea rsi, [r10+2304]; lea rdx, [r11+0]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+1152]
vpsubq ymm1, ymm1, ymm0
vpsubq ymm1, ymm1, [r8+rax+0]
vmovapd [r8+rax+4352], ymm1
vaddpd ymm1, ymm0, [r10+rax+0]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+2176]
vmovapd [r8+rax+6528], ymm0
add eax, 32; cmp eax, 1088; jne 2b
2:
vmovapd ymm0, [rcx+0]
vpsubq ymm1, ymm0, [r8+rax+0]
vmovapd [r8+rax+4352], ymm1
vpsubq ymm0, ymm0, [r8+rax+2176]
vmovapd [r8+rax+6528], ymm0
add eax, 32; cmp eax, 2176; jne 2b
lea rsi, [r8+4352]; lea rdx, [r8+8704]; call {estimate}
lea rsi, [r8+6528]; lea rdx, [r8+9920]; call {estimate}
lea rdi, [r8+11136]; lea rsi, [r8+4352]; lea rdx, [r8+8704]; call {fold}
lea rdi, [r8+12288]; lea rsi, [r8+6528]; lea rdx, [r8+9920]; call {fold}
// 4 to multiply
lea rdi, [r8+0]; lea rsi, [r8+12288]; lea rdx, [r8+12288]; call {multiply}
lea rdi, [r8+2176]; lea rsi, [r8+11136]; lea rdx, [r8+11136]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r11+0]; lea rdx, [r8+11136]; call {multiply}
lea rdi, [r8+6528]; lea rsi, [r11+1152]; lea rdx, [r8+12288]; call {multiply}
// 5 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4352]
vpsubq ymm0, ymm0, [r8+rax+6528]
vmovapd [r8+rax+13440], ymm0
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r8+rax+11136]
vpsubq ymm1, ymm1, ymm0
vmovapd ymm2, [rcx+0]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+15616], ymm1
vaddpd ymm1, ymm0, [r8+rax+12288]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+17792], ymm0
add eax, 32; cmp eax, 1088; jne 2b
2:
vmovapd ymm0, [r8+rax+4352]
vpsubq ymm0, ymm0, [r8+rax+6528]
vmovapd [r8+rax+13440], ymm0
vmovapd ymm0, [rcx+0]
vmovapd [r8+rax+15616], ymm0
vmovapd [r8+rax+17792], ymm0
add eax, 32; cmp eax, 2176; jne 2b
lea rsi, [r8+0]; lea rdx, [r8+8704]; call {estimate}
lea rsi, [r8+2176]; lea rdx, [r8+9920]; call {estimate}
lea rsi, [r8+13440]; lea rdx, [r8+19968]; call {estimate}
lea rsi, [r8+15616]; lea rdx, [r8+21184]; call {estimate}
lea rsi, [r8+17792]; lea rdx, [r8+22400]; call {estimate}
lea rdi, [r8+23616]; lea rsi, [r8+0]; lea rdx, [r8+8704]; call {fold}
lea rdi, [r8+24768]; lea rsi, [r8+2176]; lea rdx, [r8+9920]; call {fold}
lea rdi, [r8+25920]; lea rsi, [r8+13440]; lea rdx, [r8+19968]; call {fold}
lea rdi, [r8+27072]; lea rsi, [r8+15616]; lea rdx, [r8+21184]; call {fold}
lea rdi, [r8+28224]; lea rsi, [r8+17792]; lea rdx, [r8+22400]; call {fold}
// 3 to multiply
lea rdi, [r8+0]; lea rsi, [r8+12288]; lea rdx, [r8+23616]; call {multiply}
lea rdi, [r8+2176]; lea rsi, [r10+0]; lea rdx, [r8+23616]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r10+2304]; lea rdx, [r8+24768]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4352]
vpaddq ymm0, ymm0, [r8+rax+0]
vmovapd ymm1, [r8+rax+2176]
vpaddq ymm1, ymm1, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+6528], ymm0
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r8+rax+25920]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+13440], ymm0
add eax, 32; cmp eax, 1088; jne 2b
2:
vmovapd ymm0, [r8+rax+4352]
vpaddq ymm0, ymm0, [r8+rax+0]
vmovapd ymm1, [r8+rax+2176]
vpaddq ymm1, ymm1, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+6528], ymm0
vmovapd ymm0, [rcx+0]
vmovapd [r8+rax+13440], ymm0
add eax, 32; cmp eax, 2176; jne 2b
lea rsi, [r8+6528]; lea rdx, [r8+8704]; call {estimate}
lea rsi, [r8+2176]; lea rdx, [r8+9920]; call {estimate}
lea rsi, [r8+0]; lea rdx, [r8+19968]; call {estimate}
lea rsi, [r8+13440]; lea rdx, [r8+21184]; call {estimate}
lea rdi, [r8+23616]; lea rsi, [r8+6528]; lea rdx, [r8+8704]; call {fold}
lea rdi, [r8+24768]; lea rsi, [r8+2176]; lea rdx, [r8+9920]; call {fold}
lea rdi, [r8+25920]; lea rsi, [r8+0]; lea rdx, [r8+19968]; call {fold}
lea rdi, [r8+29376]; lea rsi, [r8+13440]; lea rdx, [r8+21184]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+24768]
vsubpd ymm0, ymm0, [r8+rax+23616]
vmovapd [r8+rax+30528], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rdi, [r8+0]; lea rsi, [r8+12288]; lea rdx, [r8+23616]; call {multiply}
lea rdi, [r8+2176]; lea rsi, [r8+30528]; lea rdx, [r8+11136]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r10+1152]; lea rdx, [r8+25920]; call {multiply}
lea rdi, [r8+6528]; lea rsi, [r10+2304]; lea rdx, [r8+25920]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2176]
vpsubq ymm0, ymm0, [r8+rax+4352]
vmovapd [r8+rax+13440], ymm0
add eax, 32; cmp eax, 2176; jne 2b
lea rsi, [r8+0]; lea rdx, [r8+8704]; call {estimate}
lea rsi, [r8+13440]; lea rdx, [r8+9920]; call {estimate}
lea rsi, [r8+6528]; lea rdx, [r8+19968]; call {estimate}
lea rdi, [r8+11136]; lea rsi, [r8+0]; lea rdx, [r8+8704]; call {fold}
lea rdi, [r8+12288]; lea rsi, [r8+13440]; lea rdx, [r8+9920]; call {fold}
lea rdi, [r8+23616]; lea rsi, [r8+6528]; lea rdx, [r8+19968]; call {fold}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r8+rax+11136]
vpsubq ymm1, ymm1, ymm0
vmovapd [r8+rax+0], ymm1
vaddpd ymm1, ymm0, [r8+rax+12288]
vpsubq ymm1, ymm1, ymm0
vmovapd [r8+rax+2176], ymm1
vaddpd ymm1, ymm0, [r8+rax+23616]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+4352], ymm0
add eax, 32; cmp eax, 1088; jne 2b
2:
vmovapd ymm0, [rcx+0]
vmovapd [r8+rax+0], ymm0
vmovapd [r8+rax+2176], ymm0
vmovapd [r8+rax+4352], ymm0
add eax, 32; cmp eax, 2176; jne 2b
lea rsi, [r8+0]; lea rdx, [r8+8704]; call {estimate}
lea rsi, [r8+2176]; lea rdx, [r8+9920]; call {estimate}
lea rsi, [r8+4352]; lea rdx, [r8+19968]; call {estimate}
lea rdi, [r8+11136]; lea rsi, [r8+0]; lea rdx, [r8+8704]; call {fold}
lea rdi, [r8+12288]; lea rsi, [r8+2176]; lea rdx, [r8+9920]; call {fold}
lea rdi, [r8+23616]; lea rsi, [r8+4352]; lea rdx, [r8+19968]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+11136]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+12288]
vmovapd [r10+rax+1152], ymm0
vmovapd ymm0, [r8+rax+23616]
vmovapd [r10+rax+2304], ymm0
vmovapd ymm0, [r8+rax+27072]
vmovapd [r9+rax+1152], ymm0
vmovapd ymm0, [r8+rax+28224]
vmovapd [r9+rax+2304], ymm0
vmovapd ymm0, [r8+rax+29376]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 1088; jne 2b
"
                )
            }
        }

        /// `f = f·line(at)`.
        ///
        /// 5 products and 6 reductions in each lane.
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
                    560, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r10+1152]; lea rdx, [r11+0]; call {multiply}
lea rdi, [r8+2176]; lea rsi, [r10+2304]; lea rdx, [r11+1152]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+0]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+4352], ymm0
add eax, 32; cmp eax, 1088; jne 2b
2:
vmovapd ymm0, [rcx+0]
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+4352], ymm0
add eax, 32; cmp eax, 2176; jne 2b
lea rsi, [r8+4352]; lea rdx, [r8+6528]; call {estimate}
lea rsi, [r8+2176]; lea rdx, [r8+7744]; call {estimate}
lea rdi, [r8+8960]; lea rsi, [r8+4352]; lea rdx, [r8+6528]; call {fold}
lea rdi, [r8+10112]; lea rsi, [r8+2176]; lea rdx, [r8+7744]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1152]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+11264], ymm0
vmovapd ymm0, [r8+rax+10112]
vaddpd ymm0, ymm0, [r8+rax+8960]
vmovapd [r8+rax+12416], ymm0
add eax, 32; cmp eax, 1088; jne 2b
lea rdi, [r8+11264]; call {carry}
lea rdi, [r8+0]; lea rsi, [r9+0]; lea rdx, [r8+8960]; call {multiply}
lea rdi, [r8+2176]; lea rsi, [r9+1152]; lea rdx, [r8+10112]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r8+11264]; lea rdx, [r8+12416]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vpsubq ymm1, ymm0, [r8+rax+2176]
vmovapd [r8+rax+13568], ymm1
vmovapd ymm1, [r8+rax+4352]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+2176]
vmovapd [r8+rax+15744], ymm0
add eax, 32; cmp eax, 2176; jne 2b
lea rsi, [r8+13568]; lea rdx, [r8+6528]; call {estimate}
lea rsi, [r8+15744]; lea rdx, [r8+7744]; call {estimate}
lea rdi, [r8+8960]; lea rsi, [r8+13568]; lea rdx, [r8+6528]; call {fold}
lea rdi, [r8+10112]; lea rsi, [r8+15744]; lea rdx, [r8+7744]; call {fold}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r8+rax+8960]
vpsubq ymm1, ymm1, ymm0
vmovapd [r8+rax+0], ymm1
vaddpd ymm1, ymm0, [r8+rax+10112]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+2176], ymm0
add eax, 32; cmp eax, 1088; jne 2b
2:
vmovapd ymm0, [rcx+0]
vmovapd [r8+rax+0], ymm0
vmovapd [r8+rax+2176], ymm0
add eax, 32; cmp eax, 2176; jne 2b
lea rsi, [r8+0]; lea rdx, [r8+6528]; call {estimate}
lea rsi, [r8+2176]; lea rdx, [r8+7744]; call {estimate}
lea rdi, [r8+8960]; lea rsi, [r8+0]; lea rdx, [r8+6528]; call {fold}
lea rdi, [r8+10112]; lea rsi, [r8+2176]; lea rdx, [r8+7744]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+8960]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+10112]
vmovapd [r9+rax+1152], ymm0
add eax, 32; cmp eax, 1088; jne 2b
"
                )
            }
        }

        /// `f = f²`, in the cyclotomic subgroup.
        ///
        /// 2 products and 4 reductions in each lane.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 2]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    420, ["r9" = f.as_mut_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r9+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+2176]; lea rsi, [r9+0]; lea rdx, [r9+1152]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vpaddq ymm0, ymm0, ymm0
vmovapd ymm1, [rcx+96]
vaddpd ymm2, ymm1, [rcx+rax+12800]
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+4352], ymm0
vmovapd ymm0, [r8+rax+2176]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+6528], ymm0
add eax, 32; cmp eax, 1088; jne 2b
2:
vmovapd ymm0, [r8+rax+0]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+4352], ymm0
vmovapd ymm0, [r8+rax+2176]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+6528], ymm0
add eax, 32; cmp eax, 2176; jne 2b
lea rsi, [r8+4352]; lea rdx, [r8+8704]; call {estimate}
lea rsi, [r8+6528]; lea rdx, [r8+9920]; call {estimate}
lea rdi, [r8+11136]; lea rsi, [r8+4352]; lea rdx, [r8+8704]; call {fold}
lea rdi, [r8+12288]; lea rsi, [r8+6528]; lea rdx, [r8+9920]; call {fold}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r8+rax+11136]
vpsubq ymm1, ymm1, ymm0
vmovapd [r8+rax+0], ymm1
vaddpd ymm1, ymm0, [r8+rax+12288]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+2176], ymm0
add eax, 32; cmp eax, 1088; jne 2b
2:
vmovapd ymm0, [rcx+0]
vmovapd [r8+rax+0], ymm0
vmovapd [r8+rax+2176], ymm0
add eax, 32; cmp eax, 2176; jne 2b
lea rsi, [r8+0]; lea rdx, [r8+8704]; call {estimate}
lea rsi, [r8+2176]; lea rdx, [r8+9920]; call {estimate}
lea rdi, [r8+11136]; lea rsi, [r8+0]; lea rdx, [r8+8704]; call {fold}
lea rdi, [r8+12288]; lea rsi, [r8+2176]; lea rdx, [r8+9920]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+11136]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+12288]
vmovapd [r9+rax+1152], ymm0
add eax, 32; cmp eax, 1088; jne 2b
"
                )
            }
        }

        /// Starts a `ladder` of traces at n = 1, and sets the `divisor` that its end needs.
        ///
        /// 1 products and 2 reductions in each lane.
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
                    210, ["r9" = ladder.as_mut_ptr(), "r10" = divisor.as_mut_ptr(), "r11"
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
vaddpd ymm2, ymm1, [rcx+rax+12800]
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+2176], ymm0
add eax, 32; cmp eax, 1088; jne 2b
2:
vmovapd ymm0, [r8+rax+0]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+2176], ymm0
add eax, 32; cmp eax, 2176; jne 2b
lea rsi, [r8+2176]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+5568]; call {fold}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r8+rax+5568]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 1088; jne 2b
2:
vmovapd ymm0, [rcx+0]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 2176; jne 2b
lea rsi, [r8+0]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+5568]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [rcx+12768]
vmulpd ymm0, ymm0, [r11+rax+1152]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+5568]
vmovapd [r9+rax+1152], ymm0
add eax, 32; cmp eax, 1088; jne 2b
"
                )
            }
        }

        /// Takes the `ladder` from n to 2n plus the bit that the name gives.
        ///
        /// 2 products and 4 reductions in each lane.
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
                    420, ["r9" = ladder.as_mut_ptr(), "r10" = f.as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r9+0]; lea rdx, [r9+1152]; call {multiply}
lea rdi, [r8+2176]; lea rsi, [r9+0]; lea rdx, [r9+0]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vpaddq ymm0, ymm0, ymm0
vmovapd ymm1, [rcx+96]
vaddpd ymm2, ymm1, [r10+rax+0]
vpsubq ymm2, ymm2, ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+6528], ymm0
vmovapd ymm0, [r8+rax+2176]
vpaddq ymm0, ymm0, ymm0
vaddpd ymm2, ymm1, [rcx+rax+12800]
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+4352], ymm0
add eax, 32; cmp eax, 1088; jne 2b
2:
vmovapd ymm0, [r8+rax+0]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+6528], ymm0
vmovapd ymm0, [r8+rax+2176]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+4352], ymm0
add eax, 32; cmp eax, 2176; jne 2b
lea rsi, [r8+4352]; lea rdx, [r8+8704]; call {estimate}
lea rsi, [r8+6528]; lea rdx, [r8+9920]; call {estimate}
lea rdi, [r8+11136]; lea rsi, [r8+4352]; lea rdx, [r8+8704]; call {fold}
lea rdi, [r8+12288]; lea rsi, [r8+6528]; lea rdx, [r8+9920]; call {fold}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r8+rax+11136]
vpsubq ymm1, ymm1, ymm0
vmovapd [r8+rax+0], ymm1
vaddpd ymm1, ymm0, [r8+rax+12288]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+2176], ymm0
add eax, 32; cmp eax, 1088; jne 2b
2:
vmovapd ymm0, [rcx+0]
vmovapd [r8+rax+0], ymm0
vmovapd [r8+rax+2176], ymm0
add eax, 32; cmp eax, 2176; jne 2b
lea rsi, [r8+0]; lea rdx, [r8+8704]; call {estimate}
lea rsi, [r8+2176]; lea rdx, [r8+9920]; call {estimate}
lea rdi, [r8+11136]; lea rsi, [r8+0]; lea rdx, [r8+8704]; call {fold}
lea rdi, [r8+12288]; lea rsi, [r8+2176]; lea rdx, [r8+9920]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+11136]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+12288]
vmovapd [r9+rax+1152], ymm0
add eax, 32; cmp eax, 1088; jne 2b
"
                )
            }
        }

        /// Takes the `ladder` from n to 2n plus the bit that the name gives.
        ///
        /// 2 products and 4 reductions in each lane.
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
                    420, ["r9" = ladder.as_mut_ptr(), "r10" = f.as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r9+0]; lea rdx, [r9+1152]; call {multiply}
lea rdi, [r8+2176]; lea rsi, [r9+1152]; lea rdx, [r9+1152]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vpaddq ymm0, ymm0, ymm0
vmovapd ymm1, [rcx+96]
vaddpd ymm2, ymm1, [r10+rax+0]
vpsubq ymm2, ymm2, ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+4352], ymm0
vmovapd ymm0, [r8+rax+2176]
vpaddq ymm0, ymm0, ymm0
vaddpd ymm2, ymm1, [rcx+rax+12800]
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+6528], ymm0
add eax, 32; cmp eax, 1088; jne 2b
2:
vmovapd ymm0, [r8+rax+0]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+4352], ymm0
vmovapd ymm0, [r8+rax+2176]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+6528], ymm0
add eax, 32; cmp eax, 2176; jne 2b
lea rsi, [r8+4352]; lea rdx, [r8+8704]; call {estimate}
lea rsi, [r8+6528]; lea rdx, [r8+9920]; call {estimate}
lea rdi, [r8+11136]; lea rsi, [r8+4352]; lea rdx, [r8+8704]; call {fold}
lea rdi, [r8+12288]; lea rsi, [r8+6528]; lea rdx, [r8+9920]; call {fold}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r8+rax+11136]
vpsubq ymm1, ymm1, ymm0
vmovapd [r8+rax+0], ymm1
vaddpd ymm1, ymm0, [r8+rax+12288]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+2176], ymm0
add eax, 32; cmp eax, 1088; jne 2b
2:
vmovapd ymm0, [rcx+0]
vmovapd [r8+rax+0], ymm0
vmovapd [r8+rax+2176], ymm0
add eax, 32; cmp eax, 2176; jne 2b
lea rsi, [r8+0]; lea rdx, [r8+8704]; call {estimate}
lea rsi, [r8+2176]; lea rdx, [r8+9920]; call {estimate}
lea rdi, [r8+11136]; lea rsi, [r8+0]; lea rdx, [r8+8704]; call {fold}
lea rdi, [r8+12288]; lea rsi, [r8+2176]; lea rdx, [r8+9920]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+11136]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+12288]
vmovapd [r9+rax+1152], ymm0
add eax, 32; cmp eax, 1088; jne 2b
"
                )
            }
        }

        /// `f = fⁿ`, given the inverse of the `divisor`.
        ///
        /// 2 products and 3 reductions in each lane.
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
                    210, ["r9" = f.as_mut_ptr(), "r10" = ladder.as_ptr(), "r11" = divisor
                    .as_ptr()],
                    r"
// 1 to multiply
lea rdi, [r8+0]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+1152]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+2176], ymm0
add eax, 32; cmp eax, 1088; jne 2b
2:
vmovapd ymm0, [rcx+0]
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+2176], ymm0
add eax, 32; cmp eax, 2176; jne 2b
lea rsi, [r8+2176]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+5568]; call {fold}
// 1 to multiply
lea rdi, [r8+0]; lea rsi, [r11+0]; lea rdx, [r8+5568]; call {multiply}
// 1 to reduce
lea rsi, [r8+0]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+5568]; call {fold}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r8+rax+5568]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 1088; jne 2b
2:
vmovapd ymm0, [rcx+0]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 2176; jne 2b
lea rsi, [r8+0]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+5568]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r10+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+5568]
vmovapd [r9+rax+1152], ymm0
add eax, 32; cmp eax, 1088; jne 2b
"
                )
            }
        }
    }
}

use crate::kernels;
