// @generated from curves/miracl-ssp-1536.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `MIRACL-SSP-1536`, with about 128 bits of security.
//!
//! Embedding degree 2, 1536-bit p and 256-bit r.
//!
//! The pairing is the Tate pairing, raised to (p^2 - 1)/r.
//! G2 is G1 itself, under a distortion map.
//!
//! An element of Fp is 24 Montgomery words; 34 doubles of 46 bits on the vector back end.
//! One pairing takes 7172 products and 6403 reductions in Fp.

#[allow(unused_imports)]
pub use ::curvegen_runtime::{EncodingError, GtFormat, PointFormat};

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

const _: () = ::curvegen_runtime::internal::require_interface(2);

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
        type Avx2 = super::avx2::Form;

        #[cfg(not(all(target_arch = "x86_64", target_pointer_width = "64")))]
        type Avx2 = rt::Integer<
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
        type Avx2 = rt::Integer<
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
add rsi, 64
add rdx, -64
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
add rdx, 96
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
add r14, 32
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

    /// One computation at a time, with its products and reductions packed into the lanes.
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
        /// 3 products in 1 calls, and 4 reductions in 2.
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
buffers [r8+0]; call {carry}
buffers [r8+2304], [r8+0], [r8+1152]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2304, 0, 1, 2
read_lanes_23 2304, 2, 3, 4
vpsubq ymm3, ymm1, ymm2
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm2
write_lanes 4480, 3, 0, 0, 0, 1, 2, 4
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+6656], [r8+4480], [r8+6656]; call {estimate}
buffers [r8+0], [r8+4480], [r8+6656]; call {fold}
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
lea rsi, [r8+1152]
mov eax, 288
2:
vmovapd ymm0, [rcx+0]
write_lanes 2304, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+6656], [r8+2304], [r8+6656]; call {estimate}
buffers [r8+0], [r8+2304], [r8+6656]; call {fold}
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
        /// 2 products in 1 calls, and 4 reductions in 2.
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
buffers [r8+0]; call {carry}
buffers [r8+2304], [r8+0], [r8+1152]; call {multiply}
// 2 to reduce
buffers [r8+4480], [r8+2304], [r8+4480]; call {estimate}
buffers [r8+0], [r8+2304], [r8+4480]; call {fold}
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
lea rsi, [r8+1152]
mov eax, 288
2:
vmovapd ymm0, [rcx+0]
write_lanes 2304, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+4480], [r8+2304], [r8+4480]; call {estimate}
buffers [r8+0], [r8+2304], [r8+4480]; call {fold}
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
        /// 11 products in 3 calls, and 12 reductions in 4.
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
buffers [r8+2304], [r8+0], [r8+1152]; call {multiply}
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
buffers [r8+6656], [r8+4480], [r8+6656]; call {estimate}
buffers [r8+0], [r8+4480], [r8+6656]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+12096]
vmulpd ymm0, ymm0, [r9+rax+0]
read_lanes_01 0, 1, 2, 3
read_lanes_23 0, 1, 3, 4
vmovapd ymm4, [r9+rax+288]
write_lanes 1152, 0, 4, 2, 1, 5, 6, 7
vmovapd ymm0, [r9+rax+576]
write_lanes 7872, 0, 4, 1, 3, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+2304], [r8+1152], [r8+7872]; call {multiply}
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
buffers [r8+6656], [r8+4480], [r8+6656]; call {estimate}
buffers [r8+1152], [r8+4480], [r8+6656]; call {fold}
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
buffers [r8+7872]; call {carry}
buffers [r8+4480], [r8+7872], [r8+9024]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 4480, 0, 1, 2
read_lanes_23 2304, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_01 4480, 1, 3, 4
vpaddq ymm1, ymm1, ymm2
write_lanes 10176, 0, 1, 3, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+6656], [r8+10176], [r8+6656]; call {estimate}
buffers [r8+0], [r8+10176], [r8+6656]; call {fold}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
read_lanes_23 0, 2, 3, 4
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
write_lanes 2304, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+1152]
mov eax, 288
2:
vmovapd ymm0, [rcx+0]
write_lanes 2304, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+6656], [r8+2304], [r8+6656]; call {estimate}
buffers [r8+0], [r8+2304], [r8+6656]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+288], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+576], ymm0
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
"
                )
            }
        }

        /// `p = p + q`.
        ///
        /// 12 products in 3 calls, and 12 reductions in 4.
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
buffers [r8+0]; call {carry}
buffers [r8+2304], [r8+0], [r8+1152]; call {multiply}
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
buffers [r8+6656], [r8+4480], [r8+6656]; call {estimate}
buffers [r8+0], [r8+4480], [r8+6656]; call {fold}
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
read_lanes_23 0, 0, 1, 4
write_lanes 7872, 3, 2, 0, 0, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+1152]; call {carry}
buffers [r8+4480], [r8+1152], [r8+7872]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 4480, 0, 1, 2
read_lanes_23 2304, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_01 2304, 4, 5, 6
vpsubq ymm1, ymm1, ymm5
vpsubq ymm1, ymm1, ymm3
vpaddq ymm3, ymm1, ymm1
vpaddq ymm1, ymm3, ymm1
vpsubq ymm3, ymm2, ymm1
vpaddq ymm1, ymm2, ymm1
write_lanes 9024, 0, 3, 1, 1, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+6656], [r8+9024], [r8+6656]; call {estimate}
buffers [r8+1152], [r8+9024], [r8+6656]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
read_lanes_01 1152, 2, 3, 4
write_lanes 7872, 0, 2, 3, 2, 4, 5, 6
read_lanes_23 1152, 0, 2, 4
write_lanes 11200, 0, 1, 0, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+2304], [r8+7872], [r8+11200]; call {multiply}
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
buffers [r8+6656], [r8+9024], [r8+6656]; call {estimate}
buffers [r8+0], [r8+9024], [r8+6656]; call {fold}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
read_lanes_23 0, 2, 3, 4
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
write_lanes 2304, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+1152]
mov eax, 288
2:
vmovapd ymm0, [rcx+0]
write_lanes 2304, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+6656], [r8+2304], [r8+6656]; call {estimate}
buffers [r8+0], [r8+2304], [r8+6656]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+288], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+576], ymm0
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
"
                )
            }
        }

        /// `p = p + q`, for a finite `q`.
        ///
        /// 11 products in 3 calls, and 12 reductions in 4.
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
buffers [r8+0]; call {carry}
buffers [r8+2304], [r8+0], [r8+1152]; call {multiply}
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
lea rsi, [r8+1152]
mov eax, 288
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
buffers [r8+6656], [r8+4480], [r8+6656]; call {estimate}
buffers [r8+0], [r8+4480], [r8+6656]; call {fold}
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
buffers [r8+4480], [r8+1152], [r8+7872]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r9+rax+288]
vpsubq ymm1, ymm1, ymm0
read_lanes_01 4480, 2, 3, 4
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
lea rsi, [r8+1152]
mov eax, 288
2:
read_lanes_01 4480, 0, 1, 2
read_lanes_23 2304, 1, 2, 3
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm1, ymm1, ymm2
write_lanes 9024, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+6656], [r8+9024], [r8+6656]; call {estimate}
buffers [r8+1152], [r8+9024], [r8+6656]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1152, 0, 1, 2
write_lanes 7872, 0, 1, 0, 0, 2, 3, 4
read_lanes_01 0, 0, 2, 3
read_lanes_23 0, 0, 3, 4
write_lanes 11200, 2, 3, 1, 1, 0, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+2304], [r8+7872], [r8+11200]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 4480, 0, 1, 2
read_lanes_01 2304, 0, 2, 3
vpsubq ymm0, ymm1, ymm0
read_lanes_23 4480, 1, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lanes_23 2304, 2, 4, 5
vpaddq ymm2, ymm2, ymm3
write_lanes 9024, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+6656], [r8+9024], [r8+6656]; call {estimate}
buffers [r8+0], [r8+9024], [r8+6656]; call {fold}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
read_lanes_23 0, 2, 3, 4
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
write_lanes 2304, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+1152]
mov eax, 288
2:
vmovapd ymm0, [rcx+0]
write_lanes 2304, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+6656], [r8+2304], [r8+6656]; call {estimate}
buffers [r8+0], [r8+2304], [r8+6656]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+288], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+576], ymm0
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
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
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
"
                )
            }
        }

        /// `f` = the tangent at `t`, whose Z is 1; `t = 2t`.
        ///
        /// 10 products in 3 calls, and 14 reductions in 4.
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
buffers [r8+2304], [r8+0], [r8+1152]; call {multiply}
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
read_lanes_23 2304, 2, 4, 5
write_lanes 4480, 1, 3, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+1152]
mov eax, 288
2:
read_lanes_01 2304, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm2, ymm2, ymm1
vpaddq ymm3, ymm1, ymm1
vpaddq ymm1, ymm3, ymm1
read_lanes_23 2304, 3, 4, 5
write_lanes 4480, 0, 2, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+6656], [r8+4480], [r8+6656]; call {estimate}
buffers [r8+0], [r8+4480], [r8+6656]; call {fold}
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
buffers [r8+1152]; call {carry}
buffers [r8+7872]; call {carry}
buffers [r8+4480], [r8+9024], [r8+10176]; call {multiply}
buffers [r8+11328], [r8+1152], [r8+7872]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 11328, 0, 1, 2
read_lanes_23 11328, 0, 2, 3
vpsubq ymm1, ymm1, ymm2
read_lanes_23 0, 2, 3, 4
vaddpd ymm2, ymm3, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
vmovapd ymm3, [rcx+96]
vaddpd ymm4, ymm3, [r10+rax+0]
vpsubq ymm3, ymm4, ymm3
vpsllq ymm4, ymm3, 2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, ymm3
read_lanes_01 4480, 3, 4, 5
vpaddq ymm2, ymm4, ymm2
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
read_lanes_23 2304, 4, 5, 6
vpsubq ymm3, ymm3, ymm5
write_lanes 13504, 2, 3, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+1152]
mov eax, 288
2:
read_lanes_01 11328, 0, 1, 2
read_lanes_23 11328, 0, 2, 3
vpsubq ymm1, ymm1, ymm2
read_lanes_01 4480, 2, 3, 4
vmovapd ymm2, [rcx+0]
vpsubq ymm3, ymm2, ymm3
read_lanes_23 2304, 4, 5, 6
vpsubq ymm2, ymm2, ymm5
write_lanes 13504, 3, 2, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+6656], [r8+13504], [r8+6656]; call {estimate}
buffers [r8+0], [r8+13504], [r8+6656]; call {fold}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 11328, 0, 1, 2
read_lanes_01 4480, 1, 2, 3
vpaddq ymm0, ymm0, ymm1
read_lanes_01 0, 1, 2, 3
vaddpd ymm1, ymm2, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
read_lanes_23 0, 2, 3, 4
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
vaddpd ymm3, ymm3, [rcx+96]
vpsubq ymm3, ymm3, [rcx+96]
write_lanes 2304, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+1152]
mov eax, 288
2:
read_lanes_01 11328, 0, 1, 2
read_lanes_01 4480, 1, 2, 3
vpaddq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+0]
write_lanes 2304, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+6656], [r8+2304], [r8+6656]; call {estimate}
buffers [r8+1152], [r8+2304], [r8+6656]; call {fold}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
read_lanes_01 1152, 1, 2, 3
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
write_lanes 2304, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+1152]
mov eax, 288
2:
vmovapd ymm0, [rcx+0]
write_lanes 2304, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+6656], [r8+2304], [r8+6656]; call {estimate}
buffers [r8+0], [r8+2304], [r8+6656]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r10+rax+288], ymm1
read_lanes_01 1152, 0, 1, 2
vmovapd [r9+rax+288], ymm1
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
        /// 18 products in 5 calls, and 20 reductions in 5.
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
buffers [r8+0]; call {carry}
buffers [r8+4608], [r8+2304], [r8+3456]; call {multiply}
buffers [r8+6784], [r8+0], [r8+1152]; call {multiply}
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
buffers [r8+13312], [r8+8960], [r8+13312]; call {estimate}
buffers [r8+14528], [r8+11136], [r8+14528]; call {estimate}
buffers [r8+0], [r8+8960], [r8+13312]; call {fold}
buffers [r8+1152], [r8+11136], [r8+14528]; call {fold}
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
buffers [r8+2304]; call {carry}
buffers [r8+4608], [r8+15744], [r8+16896]; call {multiply}
buffers [r8+6784], [r8+2304], [r8+3456]; call {multiply}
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
read_lanes_23 4608, 3, 4, 5
vmovapd ymm4, [rcx+0]
vpsubq ymm3, ymm4, ymm3
write_lanes 8960, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+1152]
mov eax, 288
2:
read_lanes_01 6784, 0, 1, 2
read_lanes_01 4608, 2, 3, 4
vpaddq ymm0, ymm0, ymm2
vmovapd ymm2, [rcx+0]
vpsubq ymm3, ymm2, ymm3
read_lanes_23 4608, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
write_lanes 8960, 3, 2, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+13312], [r8+8960], [r8+13312]; call {estimate}
buffers [r8+0], [r8+8960], [r8+13312]; call {fold}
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
buffers [r8+2304]; call {carry}
buffers [r8+4608], [r8+2304], [r8+3456]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 6784, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 4608, 1, 2, 3
read_lanes_23 4608, 3, 4, 5
vpsubq ymm4, ymm2, ymm3
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_23 0, 2, 3, 5
vaddpd ymm2, ymm3, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
write_lanes 8960, 4, 1, 0, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+1152]
mov eax, 288
2:
read_lanes_23 6784, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 4608, 1, 2, 3
read_lanes_23 4608, 3, 4, 5
vpsubq ymm4, ymm2, ymm3
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd ymm2, [rcx+0]
write_lanes 8960, 4, 1, 0, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+13312], [r8+8960], [r8+13312]; call {estimate}
buffers [r8+1152], [r8+8960], [r8+13312]; call {fold}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1152, 0, 1, 2
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
read_lanes_23 1152, 2, 3, 4
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
read_lanes_23 0, 3, 4, 5
vaddpd ymm3, ymm3, [rcx+96]
vpsubq ymm3, ymm3, [rcx+96]
write_lanes 4608, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+1152]
mov eax, 288
2:
vmovapd ymm0, [rcx+0]
write_lanes 4608, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+13312], [r8+4608], [r8+13312]; call {estimate}
buffers [r8+0], [r8+4608], [r8+13312]; call {fold}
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
read_lanes_23 1152, 0, 1, 2
vmovapd [r10+rax+576], ymm1
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
"
                )
            }
        }

        /// `f = f·`the line through `t` and `q`; `t = t + q`.
        ///
        /// 18 products in 5 calls, and 19 reductions in 6.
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
buffers [r8+2304], [r8+0], [r8+1152]; call {multiply}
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
lea rsi, [r8+1152]
mov eax, 288
2:
read_lanes_01 2304, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
write_lanes 4480, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+6656], [r8+4480], [r8+6656]; call {estimate}
buffers [r8+0], [r8+4480], [r8+6656]; call {fold}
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
buffers [r8+2304], [r8+1152], [r8+7872]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2304, 0, 1, 2
read_lanes_23 2304, 2, 3, 4
write_lanes 4480, 0, 1, 3, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+6656], [r8+4480], [r8+6656]; call {estimate}
buffers [r8+1152], [r8+4480], [r8+6656]; call {fold}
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
buffers [r8+4480], [r8+7872], [r8+9024]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 4480, 0, 1, 2
read_lanes_23 4480, 2, 3, 4
vpaddq ymm2, ymm0, ymm2
vpaddq ymm3, ymm1, ymm1
vpsubq ymm2, ymm2, ymm3
write_lanes 10176, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+6656], [r8+10176], [r8+6656]; call {estimate}
buffers [r8+7872], [r8+10176], [r8+6656]; call {fold}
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
read_lanes_23 7872, 1, 4, 5
write_lanes 12352, 0, 2, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+10176], [r8+9024], [r8+12352]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 10176, 0, 1, 2
read_lanes_23 10176, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
read_lanes_23 4480, 2, 4, 5
vpsubq ymm2, ymm4, ymm3
read_lanes_23 2304, 3, 4, 5
vpaddq ymm2, ymm2, ymm3
write_lanes 13504, 2, 0, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+6656], [r8+13504], [r8+6656]; call {estimate}
buffers [r8+0], [r8+13504], [r8+6656]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+288]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r10+rax+576]
vmovapd ymm3, [r9+rax+0]
write_lanes 9024, 1, 2, 3, 0, 4, 5, 6
read_lanes_01 0, 0, 1, 2
read_lanes_23 1152, 1, 2, 3
vaddpd ymm2, ymm0, ymm1
read_lanes_23 7872, 3, 4, 5
write_lanes 12352, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+9024]; call {carry}
buffers [r8+2304], [r8+9024], [r8+12352]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2304, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_01 2304, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 0, 1, 3, 5
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
write_lanes 4480, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+1152]
mov eax, 288
2:
read_lanes_23 2304, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_01 2304, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+0]
write_lanes 4480, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+6656], [r8+4480], [r8+6656]; call {estimate}
buffers [r8+1152], [r8+4480], [r8+6656]; call {fold}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1152, 0, 1, 2
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
read_lanes_01 0, 2, 3, 4
vaddpd ymm2, ymm3, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
read_lanes_23 1152, 3, 4, 5
vaddpd ymm3, ymm3, [rcx+96]
vpsubq ymm3, ymm3, [rcx+96]
write_lanes 2304, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+1152]
mov eax, 288
2:
vmovapd ymm0, [rcx+0]
write_lanes 2304, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+6656], [r8+2304], [r8+6656]; call {estimate}
buffers [r8+0], [r8+2304], [r8+6656]; call {fold}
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
read_lanes_23 1152, 0, 1, 2
vmovapd [r10+rax+288], ymm1
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
"
                )
            }
        }

        /// `f = f·`the tangent at `t`; `t = 2t`.
        ///
        /// 16 products in 4 calls, and 18 reductions in 5.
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
buffers [r8+2304], [r8+0], [r8+1152]; call {multiply}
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
buffers [r8+6656], [r8+4480], [r8+6656]; call {estimate}
buffers [r8+0], [r8+4480], [r8+6656]; call {fold}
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
read_lanes_23 0, 0, 2, 3
read_lanes_01 0, 2, 3, 4
vmovapd ymm3, [r10+rax+0]
write_lanes 7872, 3, 1, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+2304], [r8+1152], [r8+7872]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2304, 0, 1, 2
vmovapd ymm0, [rcx+0]
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2304, 1, 2, 3
write_lanes 4480, 1, 2, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+6656], [r8+4480], [r8+6656]; call {estimate}
buffers [r8+1152], [r8+4480], [r8+6656]; call {fold}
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
buffers [r8+7872]; call {carry}
buffers [r8+4480], [r8+7872], [r8+9024]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 4480, 0, 1, 2
read_lanes_23 4480, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpaddq ymm0, ymm0, ymm3
read_lanes_23 0, 2, 3, 4
read_lanes_01 1152, 2, 4, 5
vsubpd ymm2, ymm3, ymm4
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
read_lanes_23 2304, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
write_lanes 10176, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+1152]
mov eax, 288
2:
read_lanes_01 4480, 0, 1, 2
read_lanes_23 4480, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpaddq ymm0, ymm0, ymm3
read_lanes_23 2304, 2, 3, 4
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
write_lanes 10176, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+6656], [r8+10176], [r8+6656]; call {estimate}
buffers [r8+7872], [r8+10176], [r8+6656]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1152, 0, 1, 2
vmulpd ymm0, ymm1, [rcx+12128]
vmovapd ymm1, [r9+rax+288]
vaddpd ymm2, ymm1, [r9+rax+0]
vmovapd ymm3, [r9+rax+0]
write_lanes 9024, 0, 2, 3, 1, 4, 5, 6
read_lanes_01 7872, 0, 1, 2
read_lanes_23 1152, 1, 2, 3
vaddpd ymm2, ymm0, ymm1
read_lanes_01 0, 3, 4, 5
write_lanes 12352, 3, 2, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+9024]; call {carry}
buffers [r8+2304], [r8+9024], [r8+12352]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2304, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_01 2304, 3, 4, 5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 7872, 1, 4, 5
vaddpd ymm1, ymm4, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
write_lanes 4480, 2, 0, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+1152]
mov eax, 288
2:
read_lanes_23 2304, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_01 2304, 3, 4, 5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+0]
write_lanes 4480, 2, 0, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+6656], [r8+4480], [r8+6656]; call {estimate}
buffers [r8+0], [r8+4480], [r8+6656]; call {fold}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
read_lanes_23 7872, 2, 3, 4
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
read_lanes_23 0, 3, 4, 5
vaddpd ymm3, ymm3, [rcx+96]
vpsubq ymm3, ymm3, [rcx+96]
write_lanes 2304, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+1152]
mov eax, 288
2:
vmovapd ymm0, [rcx+0]
write_lanes 2304, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+6656], [r8+2304], [r8+6656]; call {estimate}
buffers [r8+1152], [r8+2304], [r8+6656]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vmovapd [r10+rax+0], ymm1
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
        /// 11 products in 3 calls, and 15 reductions in 4.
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
buffers [r8+2304], [r8+0], [r8+1152]; call {multiply}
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
buffers [r8+6656], [r8+4480], [r8+6656]; call {estimate}
buffers [r8+0], [r8+4480], [r8+6656]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+12096]
vmulpd ymm0, ymm0, [r10+rax+0]
read_lanes_01 0, 1, 2, 3
read_lanes_23 0, 1, 3, 4
vmovapd ymm4, [r10+rax+288]
write_lanes 1152, 0, 4, 2, 1, 5, 6, 7
vmovapd ymm0, [r10+rax+576]
write_lanes 7872, 0, 4, 1, 3, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+2304], [r8+1152], [r8+7872]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2304, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
read_lanes_23 0, 2, 4, 5
vaddpd ymm2, ymm4, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
read_lanes_01 0, 4, 5, 6
vaddpd ymm4, ymm5, [rcx+96]
vpsubq ymm4, ymm4, [rcx+96]
vpsubq ymm3, ymm3, ymm4
write_lanes 4480, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+1152]
mov eax, 288
2:
read_lanes_01 2304, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
write_lanes 4480, 1, 0, 3, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+6656], [r8+4480], [r8+6656]; call {estimate}
buffers [r8+1152], [r8+4480], [r8+6656]; call {fold}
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
buffers [r8+7872]; call {carry}
buffers [r8+4480], [r8+7872], [r8+9024]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 4480, 0, 1, 2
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
lea rsi, [r8+1152]
mov eax, 288
2:
read_lanes_23 4480, 0, 1, 2
read_lanes_23 2304, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_01 4480, 1, 3, 4
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [rcx+0]
write_lanes 10176, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+6656], [r8+10176], [r8+6656]; call {estimate}
buffers [r8+0], [r8+10176], [r8+6656]; call {fold}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
read_lanes_23 0, 2, 3, 4
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
write_lanes 2304, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+1152]
mov eax, 288
2:
vmovapd ymm0, [rcx+0]
write_lanes 2304, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+6656], [r8+2304], [r8+6656]; call {estimate}
buffers [r8+7872], [r8+2304], [r8+6656]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+0], ymm1
read_lanes_23 1152, 0, 1, 2
vmovapd [r9+rax+288], ymm0
vmovapd [r9+rax+576], ymm1
read_lanes_01 7872, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+288], ymm1
read_lanes_23 7872, 0, 1, 2
vmovapd [r10+rax+576], ymm0
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
"
                )
            }
        }

        /// `line` = the line through `t` and `q`; `t = t + q`.
        ///
        /// 13 products in 4 calls, and 17 reductions in 5.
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
buffers [r8+2304], [r8+0], [r8+1152]; call {multiply}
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
lea rsi, [r8+1152]
mov eax, 288
2:
read_lanes_01 2304, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
write_lanes 4480, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+6656], [r8+4480], [r8+6656]; call {estimate}
buffers [r8+0], [r8+4480], [r8+6656]; call {fold}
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
buffers [r8+2304], [r8+1152], [r8+7872]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2304, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 0, 1, 2, 3
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
vmovapd ymm2, [rcx+0]
vpsubq ymm1, ymm2, ymm1
read_lanes_01 2304, 2, 3, 4
write_lanes 4480, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+1152]
mov eax, 288
2:
read_lanes_23 2304, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2304, 1, 2, 3
vmovapd ymm3, [rcx+0]
write_lanes 4480, 1, 2, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+6656], [r8+4480], [r8+6656]; call {estimate}
buffers [r8+1152], [r8+4480], [r8+6656]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+576]
write_lanes 7872, 1, 0, 2, 2, 3, 4, 5
read_lanes_01 1152, 0, 1, 2
write_lanes 9024, 0, 0, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+2304], [r8+7872], [r8+9024]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2304, 0, 1, 2
read_lanes_23 2304, 2, 3, 4
vpaddq ymm2, ymm0, ymm2
vpaddq ymm3, ymm1, ymm1
vpsubq ymm2, ymm2, ymm3
read_lanes_23 1152, 3, 4, 5
vaddpd ymm3, ymm3, [rcx+96]
vpsubq ymm3, ymm3, [rcx+96]
write_lanes 4480, 2, 1, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+1152]
mov eax, 288
2:
read_lanes_01 2304, 0, 1, 2
read_lanes_23 2304, 2, 3, 4
vpaddq ymm2, ymm0, ymm2
vpaddq ymm3, ymm1, ymm1
vpsubq ymm2, ymm2, ymm3
vmovapd ymm3, [rcx+0]
write_lanes 4480, 2, 1, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+6656], [r8+4480], [r8+6656]; call {estimate}
buffers [r8+7872], [r8+4480], [r8+6656]; call {fold}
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
read_lanes_23 7872, 1, 3, 4
write_lanes 10176, 0, 2, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+2304], [r8+9024], [r8+10176]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2304, 0, 1, 2
read_lanes_23 2304, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
read_lanes_01 0, 2, 4, 5
vaddpd ymm2, ymm4, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
write_lanes 4480, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+1152]
mov eax, 288
2:
read_lanes_01 2304, 0, 1, 2
read_lanes_23 2304, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [rcx+0]
write_lanes 4480, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+6656], [r8+4480], [r8+6656]; call {estimate}
buffers [r8+0], [r8+4480], [r8+6656]; call {fold}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
read_lanes_23 0, 2, 3, 4
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
write_lanes 2304, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+1152]
mov eax, 288
2:
vmovapd ymm0, [rcx+0]
write_lanes 2304, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+6656], [r8+2304], [r8+6656]; call {estimate}
buffers [r8+9024], [r8+2304], [r8+6656]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+576], ymm1
read_lanes_23 1152, 0, 1, 2
vmovapd [r9+rax+288], ymm1
read_lanes_23 7872, 0, 1, 2
vmovapd [r9+rax+0], ymm1
read_lanes_01 9024, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+288], ymm1
read_lanes_23 9024, 0, 1, 2
vmovapd [r10+rax+576], ymm0
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
"
                )
            }
        }

        /// `f = f·line(at)`.
        ///
        /// 5 products in 2 calls, and 6 reductions in 3.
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
buffers [r8+2304], [r8+0], [r8+1152]; call {multiply}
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
lea rsi, [r8+1152]
mov eax, 288
2:
read_lanes_01 2304, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
write_lanes 4480, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+6656], [r8+4480], [r8+6656]; call {estimate}
buffers [r8+0], [r8+4480], [r8+6656]; call {fold}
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
buffers [r8+1152]; call {carry}
buffers [r8+2304], [r8+1152], [r8+7872]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2304, 0, 1, 2
read_lanes_23 2304, 2, 3, 4
vpsubq ymm3, ymm1, ymm2
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm2
write_lanes 4480, 3, 0, 0, 0, 1, 2, 4
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+6656], [r8+4480], [r8+6656]; call {estimate}
buffers [r8+0], [r8+4480], [r8+6656]; call {fold}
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
lea rsi, [r8+1152]
mov eax, 288
2:
vmovapd ymm0, [rcx+0]
write_lanes 2304, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+6656], [r8+2304], [r8+6656]; call {estimate}
buffers [r8+0], [r8+2304], [r8+6656]; call {fold}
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
        /// 7 products in 2 calls, and 8 reductions in 3.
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
buffers [r8+0]; call {carry}
buffers [r8+2304], [r8+0], [r8+1152]; call {multiply}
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
lea rsi, [r8+1152]
mov eax, 288
2:
read_lanes_23 2304, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
read_lanes_01 2304, 2, 3, 4
write_lanes 4480, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+6656], [r8+4480], [r8+6656]; call {estimate}
buffers [r8+0], [r8+4480], [r8+6656]; call {fold}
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
buffers [r8+1152]; call {carry}
buffers [r8+2304], [r8+1152], [r8+7872]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2304, 0, 1, 2
read_lanes_23 2304, 2, 3, 4
vpsubq ymm3, ymm1, ymm2
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm2
write_lanes 4480, 3, 0, 0, 0, 1, 2, 4
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+6656], [r8+4480], [r8+6656]; call {estimate}
buffers [r8+0], [r8+4480], [r8+6656]; call {fold}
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
lea rsi, [r8+1152]
mov eax, 288
2:
vmovapd ymm0, [rcx+0]
write_lanes 2304, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+6656], [r8+2304], [r8+6656]; call {estimate}
buffers [r8+0], [r8+2304], [r8+6656]; call {fold}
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
        /// 2 products in 1 calls, and 4 reductions in 2.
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
buffers [r8+2304], [r8+0], [r8+1152]; call {multiply}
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
lea rsi, [r8+1152]
mov eax, 288
2:
read_lanes_01 2304, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
write_lanes 4480, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+6656], [r8+4480], [r8+6656]; call {estimate}
buffers [r8+0], [r8+4480], [r8+6656]; call {fold}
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
lea rsi, [r8+1152]
mov eax, 288
2:
vmovapd ymm0, [rcx+0]
write_lanes 2304, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+6656], [r8+2304], [r8+6656]; call {estimate}
buffers [r8+0], [r8+2304], [r8+6656]; call {fold}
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
        /// 1 products in 1 calls, and 2 reductions in 2.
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
buffers [r8+1152], [r8+0], [r8+0]; call {multiply}
// 1 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1152, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vmovapd ymm1, [rcx+96]
vaddpd ymm2, ymm1, [rcx+rax+12480]
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm0, ymm1
write_lanes 3328, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+1152]
mov eax, 288
2:
read_lanes_01 1152, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
write_lanes 3328, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+5504], [r8+3328], [r8+5504]; call {estimate}
buffers [r8+0], [r8+3328], [r8+5504]; call {fold}
// 1 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
write_lanes 1152, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+1152]
mov eax, 288
2:
vmovapd ymm0, [rcx+0]
write_lanes 1152, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+5504], [r8+1152], [r8+5504]; call {estimate}
buffers [r8+0], [r8+1152], [r8+5504]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [rcx+12768]
vmulpd ymm0, ymm0, [r11+rax+288]
vmovapd [r10+rax+0], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+288], ymm0
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
"
                )
            }
        }

        /// Takes the `ladder` from n to 2n plus the bit that the name gives.
        ///
        /// 2 products in 1 calls, and 4 reductions in 2.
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
buffers [r8+2304], [r8+0], [r8+1152]; call {multiply}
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
lea rsi, [r8+1152]
mov eax, 288
2:
read_lanes_01 2304, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
write_lanes 4480, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+6656], [r8+4480], [r8+6656]; call {estimate}
buffers [r8+0], [r8+4480], [r8+6656]; call {fold}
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
lea rsi, [r8+1152]
mov eax, 288
2:
vmovapd ymm0, [rcx+0]
write_lanes 2304, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+6656], [r8+2304], [r8+6656]; call {estimate}
buffers [r8+0], [r8+2304], [r8+6656]; call {fold}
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
        /// 2 products in 1 calls, and 4 reductions in 2.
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
buffers [r8+2304], [r8+0], [r8+1152]; call {multiply}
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
lea rsi, [r8+1152]
mov eax, 288
2:
read_lanes_01 2304, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
write_lanes 4480, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+6656], [r8+4480], [r8+6656]; call {estimate}
buffers [r8+0], [r8+4480], [r8+6656]; call {fold}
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
lea rsi, [r8+1152]
mov eax, 288
2:
vmovapd ymm0, [rcx+0]
write_lanes 2304, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+6656], [r8+2304], [r8+6656]; call {estimate}
buffers [r8+0], [r8+2304], [r8+6656]; call {fold}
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
        /// 2 products in 2 calls, and 3 reductions in 3.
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
buffers [r8+2304], [r8+0], [r8+1152]; call {multiply}
// 1 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+288]
vpsubq ymm0, ymm1, ymm0
read_lanes_01 2304, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
write_lanes 4480, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+1152]
mov eax, 288
2:
read_lanes_01 2304, 0, 1, 2
vmovapd ymm1, [rcx+0]
vpsubq ymm0, ymm1, ymm0
write_lanes 4480, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+6656], [r8+4480], [r8+6656]; call {estimate}
buffers [r8+0], [r8+4480], [r8+6656]; call {fold}
// 1 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
write_lanes 1152, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
buffers [r8+2304], [r8+1152], [r8+0]; call {multiply}
// 1 to reduce
buffers [r8+6656], [r8+2304], [r8+6656]; call {estimate}
buffers [r8+0], [r8+2304], [r8+6656]; call {fold}
// 1 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
write_lanes 2304, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
lea rsi, [r8+1152]
mov eax, 288
2:
vmovapd ymm0, [rcx+0]
write_lanes 2304, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 544; jne 2b
buffers [r8+6656], [r8+2304], [r8+6656]; call {estimate}
buffers [r8+0], [r8+2304], [r8+6656]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+0]
vmovapd [r9+rax+0], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+288], ymm0
sub rsi, -128; add eax, 32; cmp eax, 288; jne 2b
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
        type Element = rt::Bundle<rt::backend::Avx2, 36>;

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
buffers [r8+0]; call {carry}
buffers [r8+2304], [r9+0], [r10+0]; call {multiply}
buffers [r8+4480], [r9+1152], [r10+1152]; call {multiply}
buffers [r8+6656], [r8+0], [r8+1152]; call {multiply}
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
buffers [r8+13184], [r8+8832], [r8+13184]; call {estimate}
buffers [r8+14400], [r8+11008], [r8+14400]; call {estimate}
buffers [r8+0], [r8+8832], [r8+13184]; call {fold}
buffers [r8+1152], [r8+11008], [r8+14400]; call {fold}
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
mov eax, 1088
2:
vmovapd ymm0, [rcx+0]
vmovapd [r8+rax+2304], ymm0
vmovapd [r8+rax+4480], ymm0
add eax, 32; cmp eax, 2176; jne 2b
buffers [r8+13184], [r8+2304], [r8+13184]; call {estimate}
buffers [r8+14400], [r8+4480], [r8+14400]; call {estimate}
buffers [r8+0], [r8+2304], [r8+13184]; call {fold}
buffers [r8+1152], [r8+4480], [r8+14400]; call {fold}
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
buffers [r8+0]; call {carry}
buffers [r8+3456], [r8+2304], [r9+1152]; call {multiply}
buffers [r8+5632], [r8+0], [r8+1152]; call {multiply}
// 2 to reduce
buffers [r8+7808], [r8+5632], [r8+7808]; call {estimate}
buffers [r8+9024], [r8+3456], [r8+9024]; call {estimate}
buffers [r8+0], [r8+5632], [r8+7808]; call {fold}
buffers [r8+1152], [r8+3456], [r8+9024]; call {fold}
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
mov eax, 1088
2:
vmovapd ymm0, [rcx+0]
vmovapd [r8+rax+3456], ymm0
vmovapd [r8+rax+5632], ymm0
add eax, 32; cmp eax, 2176; jne 2b
buffers [r8+7808], [r8+3456], [r8+7808]; call {estimate}
buffers [r8+9024], [r8+5632], [r8+9024]; call {estimate}
buffers [r8+0], [r8+3456], [r8+7808]; call {fold}
buffers [r8+1152], [r8+5632], [r8+9024]; call {fold}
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

        /// `p = p + q`.
        ///
        /// 12 products and 12 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    980, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1152]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r10+rax+1152]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+2304], [r9+0], [r10+0]; call {multiply}
buffers [r8+4480], [r9+1152], [r10+1152]; call {multiply}
buffers [r8+6656], [r9+2304], [r10+2304]; call {multiply}
buffers [r8+8832], [r8+0], [r8+1152]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+8832]
vpsubq ymm0, ymm0, [r8+rax+2304]
vpsubq ymm0, ymm0, [r8+rax+4480]
vmovapd [r8+rax+11008], ymm0
add eax, 32; cmp eax, 2176; jne 2b
buffers [r8+13184], [r8+11008], [r8+13184]; call {estimate}
buffers [r8+0], [r8+11008], [r8+13184]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+2304]
vaddpd ymm0, ymm0, [r9+rax+1152]
vmovapd [r8+rax+1152], ymm0
vmovapd ymm0, [r10+rax+2304]
vaddpd ymm0, ymm0, [r10+rax+1152]
vmovapd [r8+rax+14400], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+1152]; call {carry}
buffers [r8+8832], [r8+1152], [r8+14400]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+8832]
vpsubq ymm0, ymm0, [r8+rax+4480]
vpsubq ymm0, ymm0, [r8+rax+6656]
vmovapd [r8+rax+11008], ymm0
add eax, 32; cmp eax, 2176; jne 2b
buffers [r8+13184], [r8+11008], [r8+13184]; call {estimate}
buffers [r8+1152], [r8+11008], [r8+13184]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+2304]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+14400], ymm0
vmovapd ymm0, [r10+rax+2304]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+15552], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+14400]; call {carry}
buffers [r8+8832], [r8+14400], [r8+15552]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+8832]
vpsubq ymm0, ymm0, [r8+rax+2304]
vpsubq ymm0, ymm0, [r8+rax+6656]
vmovapd ymm1, [r8+rax+6656]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm2, ymm1, [r8+rax+2304]
vpaddq ymm3, ymm2, ymm2
vmovapd ymm4, [rcx+0]
vpsubq ymm3, ymm4, ymm3
vpsubq ymm2, ymm3, ymm2
vmovapd [r8+rax+11008], ymm2
vmovapd ymm2, [r8+rax+2304]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+16704], ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+4480]
vpsubq ymm2, ymm1, ymm0
vmovapd [r8+rax+18880], ymm2
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+21056], ymm0
add eax, 32; cmp eax, 2176; jne 2b
buffers [r8+13184], [r8+11008], [r8+13184]; call {estimate}
buffers [r8+23232], [r8+16704], [r8+23232]; call {estimate}
buffers [r8+24448], [r8+18880], [r8+24448]; call {estimate}
buffers [r8+25664], [r8+21056], [r8+25664]; call {estimate}
buffers [r8+14400], [r8+11008], [r8+13184]; call {fold}
buffers [r8+15552], [r8+16704], [r8+23232]; call {fold}
buffers [r8+26880], [r8+18880], [r8+24448]; call {fold}
buffers [r8+28032], [r8+21056], [r8+25664]; call {fold}
// 6 to multiply
buffers [r8+2304], [r8+0], [r8+28032]; call {multiply}
buffers [r8+4480], [r8+1152], [r8+14400]; call {multiply}
buffers [r8+6656], [r8+26880], [r8+28032]; call {multiply}
buffers [r8+8832], [r8+14400], [r8+15552]; call {multiply}
buffers [r8+11008], [r8+1152], [r8+26880]; call {multiply}
buffers [r8+16704], [r8+0], [r8+15552]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2304]
vpsubq ymm0, ymm0, [r8+rax+4480]
vmovapd [r8+rax+18880], ymm0
vmovapd ymm0, [r8+rax+8832]
vpaddq ymm0, ymm0, [r8+rax+6656]
vmovapd [r8+rax+21056], ymm0
vmovapd ymm0, [r8+rax+16704]
vpaddq ymm0, ymm0, [r8+rax+11008]
vmovapd [r8+rax+29184], ymm0
add eax, 32; cmp eax, 2176; jne 2b
buffers [r8+13184], [r8+18880], [r8+13184]; call {estimate}
buffers [r8+23232], [r8+21056], [r8+23232]; call {estimate}
buffers [r8+24448], [r8+29184], [r8+24448]; call {estimate}
buffers [r8+0], [r8+18880], [r8+13184]; call {fold}
buffers [r8+1152], [r8+21056], [r8+23232]; call {fold}
buffers [r8+14400], [r8+29184], [r8+24448]; call {fold}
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
vaddpd ymm1, ymm0, [r8+rax+14400]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+6656], ymm0
add eax, 32; cmp eax, 1088; jne 2b
mov eax, 1088
2:
vmovapd ymm0, [rcx+0]
vmovapd [r8+rax+2304], ymm0
vmovapd [r8+rax+4480], ymm0
vmovapd [r8+rax+6656], ymm0
add eax, 32; cmp eax, 2176; jne 2b
buffers [r8+13184], [r8+2304], [r8+13184]; call {estimate}
buffers [r8+23232], [r8+4480], [r8+23232]; call {estimate}
buffers [r8+24448], [r8+6656], [r8+24448]; call {estimate}
buffers [r8+0], [r8+2304], [r8+13184]; call {fold}
buffers [r8+1152], [r8+4480], [r8+23232]; call {fold}
buffers [r8+14400], [r8+6656], [r8+24448]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+1152]
vmovapd [r9+rax+1152], ymm0
vmovapd ymm0, [r8+rax+14400]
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
buffers [r8+2304], [r8+0], [r9+0]; call {multiply}
buffers [r8+4480], [r8+1152], [r9+0]; call {multiply}
// 2 to reduce
buffers [r8+6656], [r8+2304], [r8+6656]; call {estimate}
buffers [r8+7872], [r8+4480], [r8+7872]; call {estimate}
buffers [r8+0], [r8+2304], [r8+6656]; call {fold}
buffers [r8+1152], [r8+4480], [r8+7872]; call {fold}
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
mov eax, 1088
2:
vmovapd ymm0, [rcx+0]
vmovapd [r8+rax+2304], ymm0
vmovapd [r8+rax+4480], ymm0
add eax, 32; cmp eax, 2176; jne 2b
buffers [r8+6656], [r8+2304], [r8+6656]; call {estimate}
buffers [r8+7872], [r8+4480], [r8+7872]; call {estimate}
buffers [r8+0], [r8+2304], [r8+6656]; call {fold}
buffers [r8+1152], [r8+4480], [r8+7872]; call {fold}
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
                    530, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(), "r11" = p
                    .as_mut_ptr(), "r12" = q.as_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+1152], [r9+0], [r10+0]; call {multiply}
buffers [r8+3328], [r8+0], [r9+0]; call {multiply}
// 2 to reduce
buffers [r8+5504], [r8+1152], [r8+5504]; call {estimate}
buffers [r8+6720], [r8+3328], [r8+6720]; call {estimate}
buffers [r8+0], [r8+1152], [r8+5504]; call {fold}
buffers [r8+7936], [r8+3328], [r8+6720]; call {fold}
// 1 to multiply
buffers [r8+1152], [r8+0], [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vaddpd ymm0, ymm0, [r11+rax+0]
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vmovapd ymm1, [r8+rax+1152]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+3328], ymm0
add eax, 32; cmp eax, 1088; jne 2b
mov eax, 1088
2:
vmovapd ymm0, [r8+rax+1152]
vmovapd [r8+rax+3328], ymm0
add eax, 32; cmp eax, 2176; jne 2b
buffers [r8+5504], [r8+3328], [r8+5504]; call {estimate}
buffers [r8+9088], [r8+3328], [r8+5504]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+9088]
vmovapd [r8+rax+10240], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+1152], [r8+10240], [r8+0]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r11+rax+1152]
vpsubq ymm1, ymm1, ymm0
vmovapd ymm2, [r8+rax+1152]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+3328], ymm1
vaddpd ymm1, ymm0, [r8+rax+7936]
vpsubq ymm1, ymm1, ymm0
vmovapd [r8+rax+11392], ymm1
vaddpd ymm1, ymm0, [r8+rax+9088]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+13568], ymm0
add eax, 32; cmp eax, 1088; jne 2b
mov eax, 1088
2:
vmovapd ymm0, [r8+rax+1152]
vmovapd [r8+rax+3328], ymm0
vmovapd ymm0, [rcx+0]
vmovapd [r8+rax+11392], ymm0
vmovapd [r8+rax+13568], ymm0
add eax, 32; cmp eax, 2176; jne 2b
buffers [r8+5504], [r8+3328], [r8+5504]; call {estimate}
buffers [r8+6720], [r8+11392], [r8+6720]; call {estimate}
buffers [r8+15744], [r8+13568], [r8+15744]; call {estimate}
buffers [r8+0], [r8+3328], [r8+5504]; call {fold}
buffers [r8+7936], [r8+11392], [r8+6720]; call {fold}
buffers [r8+9088], [r8+13568], [r8+15744]; call {fold}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r8+rax+0]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 1088; jne 2b
mov eax, 1088
2:
vmovapd ymm0, [rcx+0]
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 2176; jne 2b
buffers [r8+5504], [r8+1152], [r8+5504]; call {estimate}
buffers [r8+0], [r8+1152], [r8+5504]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r11+rax+1152], ymm0
vmovapd ymm0, [r8+rax+7936]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+9088]
vmovapd [r11+rax+0], ymm0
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
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+12096]
vmulpd ymm0, ymm0, [r10+rax+1152]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+1152], [r8+0], [r10+0]; call {multiply}
// 1 to reduce
buffers [r8+3328], [r8+1152], [r8+3328]; call {estimate}
buffers [r8+0], [r8+1152], [r8+3328]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+12096]
vmulpd ymm0, ymm0, [r10+rax+1152]
vmovapd [r8+rax+4544], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+1152], [r8+4544], [r10+2304]; call {multiply}
// 1 to reduce
buffers [r8+3328], [r8+1152], [r8+3328]; call {estimate}
buffers [r8+4544], [r8+1152], [r8+3328]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+12096]
vmulpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+5696], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+1152], [r10+0], [r10+0]; call {multiply}
buffers [r8+6848], [r10+2304], [r10+2304]; call {multiply}
buffers [r8+9024], [r8+5696], [r10+2304]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+6848]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm1, ymm0, [r8+rax+1152]
vpaddq ymm2, ymm1, ymm1
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+11200], ymm1
vmovapd ymm1, [r8+rax+1152]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+13376], ymm0
add eax, 32; cmp eax, 2176; jne 2b
buffers [r8+3328], [r8+11200], [r8+3328]; call {estimate}
buffers [r8+15552], [r8+13376], [r8+15552]; call {estimate}
buffers [r8+5696], [r8+11200], [r8+3328]; call {fold}
buffers [r8+16768], [r8+13376], [r8+15552]; call {fold}
// 1 to multiply
buffers [r8+1152], [r10+1152], [r10+1152]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+9024]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [rcx+0]
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+6848], ymm0
add eax, 32; cmp eax, 2176; jne 2b
buffers [r8+3328], [r8+1152], [r8+3328]; call {estimate}
buffers [r8+15552], [r8+6848], [r8+15552]; call {estimate}
buffers [r8+17920], [r8+1152], [r8+3328]; call {fold}
buffers [r8+19072], [r8+6848], [r8+15552]; call {fold}
// 5 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+17920]
vsubpd ymm1, ymm0, [r8+rax+19072]
vmovapd [r8+rax+20224], ymm1
vmovapd [r8+rax+21376], ymm1
vaddpd ymm1, ymm0, [r8+rax+19072]
vmovapd [r8+rax+22528], ymm1
vmulpd ymm0, ymm0, [rcx+12128]
vmovapd [r8+rax+23680], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+21376]; call {carry}
buffers [r8+23680]; call {carry}
buffers [r8+1152], [r8+20224], [r8+0]; call {multiply}
buffers [r8+6848], [r8+4544], [r8+5696]; call {multiply}
buffers [r8+9024], [r8+5696], [r8+16768]; call {multiply}
buffers [r8+11200], [r8+21376], [r8+22528]; call {multiply}
buffers [r8+13376], [r8+23680], [r8+4544]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1152]
vpsubq ymm0, ymm0, [r8+rax+6848]
vmovapd [r8+rax+24832], ymm0
vmovapd ymm0, [r8+rax+9024]
vpaddq ymm0, ymm0, [r8+rax+11200]
vmovapd [r8+rax+27008], ymm0
vmovapd ymm0, [r8+rax+19072]
vsubpd ymm0, ymm0, [r8+rax+17920]
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vmovapd [r8+rax+29184], ymm0
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r8+rax+16768]
vpsubq ymm1, ymm1, ymm0
vmovapd [r8+rax+31360], ymm1
vaddpd ymm1, ymm0, [r8+rax+4544]
vpsubq ymm0, ymm1, ymm0
vmovapd ymm1, [rcx+0]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+33536], ymm0
add eax, 32; cmp eax, 1088; jne 2b
mov eax, 1088
2:
vmovapd ymm0, [r8+rax+1152]
vpsubq ymm0, ymm0, [r8+rax+6848]
vmovapd [r8+rax+24832], ymm0
vmovapd ymm0, [r8+rax+9024]
vpaddq ymm0, ymm0, [r8+rax+11200]
vmovapd [r8+rax+27008], ymm0
vmovapd ymm0, [rcx+0]
vmovapd [r8+rax+29184], ymm0
vmovapd [r8+rax+31360], ymm0
vmovapd [r8+rax+33536], ymm0
add eax, 32; cmp eax, 2176; jne 2b
buffers [r8+3328], [r8+24832], [r8+3328]; call {estimate}
buffers [r8+15552], [r8+27008], [r8+15552]; call {estimate}
buffers [r8+35712], [r8+13376], [r8+35712]; call {estimate}
buffers [r8+36928], [r8+29184], [r8+36928]; call {estimate}
buffers [r8+38144], [r8+31360], [r8+38144]; call {estimate}
buffers [r8+39360], [r8+33536], [r8+39360]; call {estimate}
buffers [r8+0], [r8+24832], [r8+3328]; call {fold}
buffers [r8+4544], [r8+27008], [r8+15552]; call {fold}
buffers [r8+5696], [r8+13376], [r8+35712]; call {fold}
buffers [r8+16768], [r8+29184], [r8+36928]; call {fold}
buffers [r8+17920], [r8+31360], [r8+38144]; call {fold}
buffers [r8+19072], [r8+33536], [r8+39360]; call {fold}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r8+rax+0]
vpsubq ymm1, ymm1, ymm0
vmovapd [r8+rax+1152], ymm1
vaddpd ymm1, ymm0, [r8+rax+4544]
vpsubq ymm1, ymm1, ymm0
vmovapd [r8+rax+6848], ymm1
vaddpd ymm1, ymm0, [r8+rax+5696]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+9024], ymm0
add eax, 32; cmp eax, 1088; jne 2b
mov eax, 1088
2:
vmovapd ymm0, [rcx+0]
vmovapd [r8+rax+1152], ymm0
vmovapd [r8+rax+6848], ymm0
vmovapd [r8+rax+9024], ymm0
add eax, 32; cmp eax, 2176; jne 2b
buffers [r8+3328], [r8+1152], [r8+3328]; call {estimate}
buffers [r8+15552], [r8+6848], [r8+15552]; call {estimate}
buffers [r8+35712], [r8+9024], [r8+35712]; call {estimate}
buffers [r8+0], [r8+1152], [r8+3328]; call {fold}
buffers [r8+4544], [r8+6848], [r8+15552]; call {fold}
buffers [r8+5696], [r8+9024], [r8+35712]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+4544]
vmovapd [r10+rax+1152], ymm0
vmovapd ymm0, [r8+rax+5696]
vmovapd [r10+rax+2304], ymm0
vmovapd ymm0, [r8+rax+16768]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+17920]
vmovapd [r9+rax+1152], ymm0
vmovapd ymm0, [r8+rax+19072]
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
                    988, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr()],
                    r"
// 1 to multiply
buffers [r8+0], [r10+2304], [r11+1152]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+1152]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+2176], ymm0
add eax, 32; cmp eax, 1088; jne 2b
mov eax, 1088
2:
vmovapd ymm0, [rcx+0]
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+2176], ymm0
add eax, 32; cmp eax, 2176; jne 2b
buffers [r8+4352], [r8+2176], [r8+4352]; call {estimate}
buffers [r8+5568], [r8+2176], [r8+4352]; call {fold}
// 1 to multiply
buffers [r8+0], [r10+2304], [r11+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+0]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+2176], ymm0
add eax, 32; cmp eax, 1088; jne 2b
mov eax, 1088
2:
vmovapd ymm0, [rcx+0]
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+2176], ymm0
add eax, 32; cmp eax, 2176; jne 2b
buffers [r8+4352], [r8+2176], [r8+4352]; call {estimate}
buffers [r8+6720], [r8+2176], [r8+4352]; call {fold}
// 1 to multiply
buffers [r8+0], [r8+6720], [r8+6720]; call {multiply}
// 1 to reduce
buffers [r8+4352], [r8+0], [r8+4352]; call {estimate}
buffers [r8+7872], [r8+0], [r8+4352]; call {fold}
// 3 to multiply
buffers [r8+0], [r8+6720], [r8+7872]; call {multiply}
buffers [r8+2176], [r10+0], [r8+7872]; call {multiply}
buffers [r8+9024], [r8+5568], [r8+5568]; call {multiply}
// 1 to reduce
buffers [r8+4352], [r8+9024], [r8+4352]; call {estimate}
buffers [r8+7872], [r8+9024], [r8+4352]; call {fold}
// 1 to multiply
buffers [r8+9024], [r10+2304], [r8+7872]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+9024]
vpaddq ymm0, ymm0, [r8+rax+0]
vmovapd ymm1, [r8+rax+2176]
vpaddq ymm1, ymm1, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+11200], ymm0
add eax, 32; cmp eax, 2176; jne 2b
buffers [r8+4352], [r8+11200], [r8+4352]; call {estimate}
buffers [r8+7872], [r8+11200], [r8+4352]; call {fold}
// 1 to multiply
buffers [r8+9024], [r8+6720], [r8+7872]; call {multiply}
// 1 to reduce
buffers [r8+4352], [r8+2176], [r8+4352]; call {estimate}
buffers [r8+13376], [r8+2176], [r8+4352]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+13376]
vsubpd ymm0, ymm0, [r8+rax+7872]
vmovapd [r8+rax+14528], ymm0
add eax, 32; cmp eax, 1088; jne 2b
buffers [r8+2176], [r8+14528], [r8+5568]; call {multiply}
// 1 to reduce
buffers [r8+4352], [r8+0], [r8+4352]; call {estimate}
buffers [r8+7872], [r8+0], [r8+4352]; call {fold}
// 4 to multiply
buffers [r8+0], [r10+1152], [r8+7872]; call {multiply}
buffers [r8+11200], [r10+2304], [r8+7872]; call {multiply}
buffers [r8+15680], [r11+0], [r8+5568]; call {multiply}
buffers [r8+17856], [r11+1152], [r8+6720]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2176]
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+22208], ymm0
vmovapd ymm0, [r8+rax+15680]
vpsubq ymm0, ymm0, [r8+rax+17856]
vmovapd [r8+rax+20032], ymm0
add eax, 32; cmp eax, 2176; jne 2b
buffers [r8+4352], [r8+20032], [r8+4352]; call {estimate}
buffers [r8+24384], [r8+9024], [r8+24384]; call {estimate}
buffers [r8+25600], [r8+22208], [r8+25600]; call {estimate}
buffers [r8+26816], [r8+11200], [r8+26816]; call {estimate}
buffers [r8+7872], [r8+20032], [r8+4352]; call {fold}
buffers [r8+13376], [r8+9024], [r8+24384]; call {fold}
buffers [r8+14528], [r8+22208], [r8+25600]; call {fold}
buffers [r8+28032], [r8+11200], [r8+26816]; call {fold}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r8+rax+7872]
vpsubq ymm1, ymm1, ymm0
vmovapd [r8+rax+0], ymm1
vaddpd ymm1, ymm0, [r8+rax+5568]
vpsubq ymm1, ymm1, ymm0
vmovapd ymm2, [rcx+0]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+2176], ymm1
vaddpd ymm1, ymm0, [r8+rax+6720]
vpsubq ymm1, ymm1, ymm0
vmovapd [r8+rax+9024], ymm1
vaddpd ymm1, ymm0, [r8+rax+13376]
vpsubq ymm1, ymm1, ymm0
vmovapd [r8+rax+11200], ymm1
vaddpd ymm1, ymm0, [r8+rax+14528]
vpsubq ymm1, ymm1, ymm0
vmovapd [r8+rax+15680], ymm1
vaddpd ymm1, ymm0, [r8+rax+28032]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+17856], ymm0
add eax, 32; cmp eax, 1088; jne 2b
mov eax, 1088
2:
vmovapd ymm0, [rcx+0]
vmovapd [r8+rax+0], ymm0
vmovapd [r8+rax+2176], ymm0
vmovapd [r8+rax+9024], ymm0
vmovapd [r8+rax+11200], ymm0
vmovapd [r8+rax+15680], ymm0
vmovapd [r8+rax+17856], ymm0
add eax, 32; cmp eax, 2176; jne 2b
buffers [r8+4352], [r8+0], [r8+4352]; call {estimate}
buffers [r8+24384], [r8+2176], [r8+24384]; call {estimate}
buffers [r8+25600], [r8+9024], [r8+25600]; call {estimate}
buffers [r8+26816], [r8+11200], [r8+26816]; call {estimate}
buffers [r8+29184], [r8+15680], [r8+29184]; call {estimate}
buffers [r8+30400], [r8+17856], [r8+30400]; call {estimate}
buffers [r8+5568], [r8+0], [r8+4352]; call {fold}
buffers [r8+6720], [r8+2176], [r8+24384]; call {fold}
buffers [r8+7872], [r8+9024], [r8+25600]; call {fold}
buffers [r8+13376], [r8+11200], [r8+26816]; call {fold}
buffers [r8+14528], [r8+15680], [r8+29184]; call {fold}
buffers [r8+28032], [r8+17856], [r8+30400]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5568]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+6720]
vmovapd [r9+rax+1152], ymm0
vmovapd ymm0, [r8+rax+7872]
vmovapd [r9+rax+2304], ymm0
vmovapd ymm0, [r8+rax+13376]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+14528]
vmovapd [r10+rax+1152], ymm0
vmovapd ymm0, [r8+rax+28032]
vmovapd [r10+rax+2304], ymm0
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
buffers [r8+0], [r10+1152], [r11+0]; call {multiply}
buffers [r8+2176], [r10+2304], [r11+1152]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+0]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+4352], ymm0
add eax, 32; cmp eax, 1088; jne 2b
mov eax, 1088
2:
vmovapd ymm0, [rcx+0]
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+4352], ymm0
add eax, 32; cmp eax, 2176; jne 2b
buffers [r8+6528], [r8+4352], [r8+6528]; call {estimate}
buffers [r8+7744], [r8+2176], [r8+7744]; call {estimate}
buffers [r8+8960], [r8+4352], [r8+6528]; call {fold}
buffers [r8+10112], [r8+2176], [r8+7744]; call {fold}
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
buffers [r8+11264]; call {carry}
buffers [r8+0], [r9+0], [r8+8960]; call {multiply}
buffers [r8+2176], [r9+1152], [r8+10112]; call {multiply}
buffers [r8+4352], [r8+11264], [r8+12416]; call {multiply}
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
buffers [r8+6528], [r8+13568], [r8+6528]; call {estimate}
buffers [r8+7744], [r8+15744], [r8+7744]; call {estimate}
buffers [r8+8960], [r8+13568], [r8+6528]; call {fold}
buffers [r8+10112], [r8+15744], [r8+7744]; call {fold}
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
mov eax, 1088
2:
vmovapd ymm0, [rcx+0]
vmovapd [r8+rax+0], ymm0
vmovapd [r8+rax+2176], ymm0
add eax, 32; cmp eax, 2176; jne 2b
buffers [r8+6528], [r8+0], [r8+6528]; call {estimate}
buffers [r8+7744], [r8+2176], [r8+7744]; call {estimate}
buffers [r8+8960], [r8+0], [r8+6528]; call {fold}
buffers [r8+10112], [r8+2176], [r8+7744]; call {fold}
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
buffers [r8+0], [r9+0], [r9+0]; call {multiply}
buffers [r8+2176], [r9+0], [r9+1152]; call {multiply}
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
mov eax, 1088
2:
vmovapd ymm0, [r8+rax+0]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+4352], ymm0
vmovapd ymm0, [r8+rax+2176]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+6528], ymm0
add eax, 32; cmp eax, 2176; jne 2b
buffers [r8+8704], [r8+4352], [r8+8704]; call {estimate}
buffers [r8+9920], [r8+6528], [r8+9920]; call {estimate}
buffers [r8+11136], [r8+4352], [r8+8704]; call {fold}
buffers [r8+12288], [r8+6528], [r8+9920]; call {fold}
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
mov eax, 1088
2:
vmovapd ymm0, [rcx+0]
vmovapd [r8+rax+0], ymm0
vmovapd [r8+rax+2176], ymm0
add eax, 32; cmp eax, 2176; jne 2b
buffers [r8+8704], [r8+0], [r8+8704]; call {estimate}
buffers [r8+9920], [r8+2176], [r8+9920]; call {estimate}
buffers [r8+11136], [r8+0], [r8+8704]; call {fold}
buffers [r8+12288], [r8+2176], [r8+9920]; call {fold}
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
buffers [r8+0], [r11+0], [r11+0]; call {multiply}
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
mov eax, 1088
2:
vmovapd ymm0, [r8+rax+0]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+2176], ymm0
add eax, 32; cmp eax, 2176; jne 2b
buffers [r8+4352], [r8+2176], [r8+4352]; call {estimate}
buffers [r8+5568], [r8+2176], [r8+4352]; call {fold}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r8+rax+5568]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 1088; jne 2b
mov eax, 1088
2:
vmovapd ymm0, [rcx+0]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 2176; jne 2b
buffers [r8+4352], [r8+0], [r8+4352]; call {estimate}
buffers [r8+5568], [r8+0], [r8+4352]; call {fold}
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
buffers [r8+0], [r9+0], [r9+1152]; call {multiply}
buffers [r8+2176], [r9+0], [r9+0]; call {multiply}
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
mov eax, 1088
2:
vmovapd ymm0, [r8+rax+0]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+6528], ymm0
vmovapd ymm0, [r8+rax+2176]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+4352], ymm0
add eax, 32; cmp eax, 2176; jne 2b
buffers [r8+8704], [r8+4352], [r8+8704]; call {estimate}
buffers [r8+9920], [r8+6528], [r8+9920]; call {estimate}
buffers [r8+11136], [r8+4352], [r8+8704]; call {fold}
buffers [r8+12288], [r8+6528], [r8+9920]; call {fold}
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
mov eax, 1088
2:
vmovapd ymm0, [rcx+0]
vmovapd [r8+rax+0], ymm0
vmovapd [r8+rax+2176], ymm0
add eax, 32; cmp eax, 2176; jne 2b
buffers [r8+8704], [r8+0], [r8+8704]; call {estimate}
buffers [r8+9920], [r8+2176], [r8+9920]; call {estimate}
buffers [r8+11136], [r8+0], [r8+8704]; call {fold}
buffers [r8+12288], [r8+2176], [r8+9920]; call {fold}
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
buffers [r8+0], [r9+0], [r9+1152]; call {multiply}
buffers [r8+2176], [r9+1152], [r9+1152]; call {multiply}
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
mov eax, 1088
2:
vmovapd ymm0, [r8+rax+0]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+4352], ymm0
vmovapd ymm0, [r8+rax+2176]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+6528], ymm0
add eax, 32; cmp eax, 2176; jne 2b
buffers [r8+8704], [r8+4352], [r8+8704]; call {estimate}
buffers [r8+9920], [r8+6528], [r8+9920]; call {estimate}
buffers [r8+11136], [r8+4352], [r8+8704]; call {fold}
buffers [r8+12288], [r8+6528], [r8+9920]; call {fold}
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
mov eax, 1088
2:
vmovapd ymm0, [rcx+0]
vmovapd [r8+rax+0], ymm0
vmovapd [r8+rax+2176], ymm0
add eax, 32; cmp eax, 2176; jne 2b
buffers [r8+8704], [r8+0], [r8+8704]; call {estimate}
buffers [r8+9920], [r8+2176], [r8+9920]; call {estimate}
buffers [r8+11136], [r8+0], [r8+8704]; call {fold}
buffers [r8+12288], [r8+2176], [r8+9920]; call {fold}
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
buffers [r8+0], [r9+0], [r10+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+1152]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+2176], ymm0
add eax, 32; cmp eax, 1088; jne 2b
mov eax, 1088
2:
vmovapd ymm0, [rcx+0]
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+2176], ymm0
add eax, 32; cmp eax, 2176; jne 2b
buffers [r8+4352], [r8+2176], [r8+4352]; call {estimate}
buffers [r8+5568], [r8+2176], [r8+4352]; call {fold}
// 1 to multiply
buffers [r8+0], [r11+0], [r8+5568]; call {multiply}
// 1 to reduce
buffers [r8+4352], [r8+0], [r8+4352]; call {estimate}
buffers [r8+5568], [r8+0], [r8+4352]; call {fold}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r8+rax+5568]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 1088; jne 2b
mov eax, 1088
2:
vmovapd ymm0, [rcx+0]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 2176; jne 2b
buffers [r8+4352], [r8+0], [r8+4352]; call {estimate}
buffers [r8+5568], [r8+0], [r8+4352]; call {fold}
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
