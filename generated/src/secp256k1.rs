// @generated from curves/secp256k1.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `secp256k1`, with about 128 bits of security.
//!
//! It has a 256-bit p, a 256-bit r, and no pairing.
//!
//! An element of Fp is 4 Montgomery words; 6 doubles of 43 bits on `avx2`; 12 residues of 46 bits on `ifma`.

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
        type Shape = super::kernels::words_4_full_below_r::Shape;
        type Bytes = [u8; 32];
        const MODULUS: &'static rt::Modulus<4> = &rt::Modulus {
            p: [
                0xfffffffefffffc2f, 0xffffffffffffffff, 0xffffffffffffffff,
                0xffffffffffffffff,
            ],
            inverse: 0xd838091dd2253531,
            negated: [0x00000001000003d1, 0, 0, 0],
            offset: rt::Long {
                low: [
                    0xff7ffffe17800000, 0xffffffffffffffff, 0xffffffffffffffff,
                    0xffffffffffffffff,
                ],
                top: 0x00000000007fffff,
            },
            reciprocal: 0x0000000040000000,
            window: 3,
            fraction: 30,
        };
        const BITS: u32 = 256;
        const HASH_BYTES: usize = 48;
        const ONE: [u64; 4] = [0x00000001000003d1, 0, 0, 0];
        const R_SQUARED: [u64; 4] = [0x000007a2000e90a1, 1, 0, 0];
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
        type Repr = ::curvegen_runtime::Bytes<33>;
        const MODULUS_TEXT: &'static str = "0xfffffffffffffffffffffffffffffffffffffffffffffffffffffffefffffc2f";
        const TWO_ADICITY: u32 = 1;
        const TWO_INV: [u64; 4] = [0, 0, 0, 0x8000000000000000];
        const GENERATOR: [u64; 4] = [0x0000000300000b73, 0, 0, 0];
        const ROOT_OF_UNITY: [u64; 4] = [
            0xfffffffdfffff85e, 0xffffffffffffffff, 0xffffffffffffffff,
            0xffffffffffffffff,
        ];
        const DELTA: [u64; 4] = [0x0000000900002259, 0, 0, 0];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 4]] = &[
            [
                0xfffffffdfffff85e, 0xffffffffffffffff, 0xffffffffffffffff,
                0xffffffffffffffff,
            ],
        ];
    }

    /// The constants of Fr.
    #[derive(Clone, Copy, Debug)]
    pub struct FrParams;

    impl rt::RingParams<4> for FrParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_4_full::Shape;
        type Bytes = [u8; 32];
        const MODULUS: &'static rt::Modulus<4> = &rt::Modulus {
            p: [
                0xbfd25e8cd0364141, 0xbaaedce6af48a03b, 0xfffffffffffffffe,
                0xffffffffffffffff,
            ],
            inverse: 0x4b0dff665588b13f,
            negated: [0x402da1732fc9bebf, 0x4551231950b75fc4, 1, 0],
            offset: rt::Long {
                low: [
                    0x46681b20a0800000, 0x7357a4501ddfe92f, 0xffffffffff5d576e,
                    0xffffffffffffffff,
                ],
                top: 0x00000000007fffff,
            },
            reciprocal: 0x0000000040000000,
            window: 3,
            fraction: 30,
        };
        const BITS: u32 = 256;
        const HASH_BYTES: usize = 48;
        const ONE: [u64; 4] = [0x402da1732fc9bebf, 0x4551231950b75fc4, 1, 0];
        const R_SQUARED: [u64; 4] = [
            0x896cf21467d7d140, 0x741496c20e7cf878, 0xe697f5e45bcd07c6,
            0x9d671cd581c69bc5,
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
        type Repr = ::curvegen_runtime::Bytes<33>;
        const MODULUS_TEXT: &'static str = "0xfffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141";
        const TWO_ADICITY: u32 = 6;
        const TWO_INV: [u64; 4] = [0, 0, 0, 0x8000000000000000];
        const GENERATOR: [u64; 4] = [0xc13f6a264e843739, 0xe537f5b135039e5d, 8, 0];
        const ROOT_OF_UNITY: [u64; 4] = [
            0x944cf2a220910e04, 0x815c829c780589f4, 0x55980b07bc222113,
            0xc702b0d248825b36,
        ];
        const DELTA: [u64; 4] = [
            0xd91b33d24319d9e8, 0xb81c6596ff5d6740, 0xa463969ca14c51c1,
            0x1900960de4b7929c,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 4]] = &[
            [
                0xb2dcd52aaf4dd71f, 0x428e55dc1672be1d, 0xe44b48d2d795a1b6,
                0xc14ec3314e1097c2,
            ],
            [
                0x4c6a146c62300f58, 0x5fca4aa699d52c34, 0x0295cf90151b4efb,
                0x97b6e4a02a8364a3,
            ],
            [
                0x0f52433620bbb0c4, 0x996fe88a3b9d1d19, 0xe09be1a6e2c335a0,
                0x9e999e134c6276fc,
            ],
            [
                0xa17007841c88ebe4, 0xe307c468aea84e02, 0x43134dbe4cab461f,
                0x6aa0067b6b08704b,
            ],
            [
                0x3caa85364b1de601, 0x8fd61e4bab471d29, 0xca89d3e645f60445,
                0xccdd054811c617bf,
            ],
            [
                0x7fa4bd19a06c8282, 0x755db9cd5e914077, 0xfffffffffffffffd,
                0xffffffffffffffff,
            ],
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
        const B: [[u64; 4]; 1] = [[0x0000000700001ab7, 0, 0, 0]];
        const GENERATOR: [[[u64; 4]; 1]; 2] = [
            [
                [
                    0xd7362e5a487e2097, 0x231e295329bc66db, 0x979f48c033fd129c,
                    0x9981e643e9089f48,
                ],
            ],
            [
                [
                    0xb15ea6d2d3dbabe2, 0x8dfc5d5d1f1dc64d, 0x70b6b59aac19c136,
                    0xcf3f851fd4a582d6,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[1];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[
                &[0x6f547fa90abfe4c3, 0xe4437ed6010e8828, 0],
                &[0x17936f1b6d7b14eb, 0xcf792dde582b9432, 0xffffffffffffffff],
                &[0xe86c90e49284eb15, 0x3086d221a7d46bcd, 0],
                &[0x57c1108d9d44cfd8, 0x14ca50f7a8e2f3f6, 1],
            ],
            quotients: &[
                &[0x5fbc92c10fddd146, 0x57c1108d9d44cfd9, 0x14ca50f7a8e2f3f6, 1],
                &[0x3daa8a1471e8ca80, 0xe86c90e49284eb15, 0x3086d221a7d46bcd],
            ],
            bits: 129,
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
        const MAP: &'static rt::Map<[[u64; 4]; 1]> = &rt::Map::Sswu(rt::Sswu {
            z: [
                [
                    0xfffffff3ffffd234, 0xffffffffffffffff, 0xffffffffffffffff,
                    0xffffffffffffffff,
                ],
            ],
            a: [
                [
                    0xdb714ce7b18444a1, 0x4458ce38a32a19a2, 0xa0e58ae2837bfbf0,
                    0x505aabc49336d959,
                ],
            ],
            b: [[0x000006eb001a66db, 0, 0, 0]],
            adjustment: [
                [
                    0x93f0b3d8e047013a, 0xb00d0b5b906c4ecf, 0x48184745a38065e3,
                    0x3c6c803b815d2e7d,
                ],
            ],
            x_numerator: &[
                [[0x0000003b1c72a8b4, 0, 0, 0]],
                [
                    [
                        0xd5bd51a17b2edf46, 0x2cc06f7c86b86bcd, 0x50b37e74f3294a00,
                        0xeb32314a9da73679,
                    ],
                ],
                [
                    [
                        0x48c18b1b0d2191bd, 0x5a3f74c29bfccce3, 0xbe55a02e5e8bd357,
                        0x09bf218d11fff905,
                    ],
                ],
                [[0x000000001c71c789, 0, 0, 0]],
            ],
            y_numerator: &[
                [
                    [
                        0xffffffce425e12c3, 0xffffffffffffffff, 0xffffffffffffffff,
                        0xffffffffffffffff,
                    ],
                ],
                [
                    [
                        0xba60d5fd6e56922e, 0x4ec198c898a435f2, 0x27e77a577b9764ab,
                        0xb3b80a1197651d12,
                    ],
                ],
                [
                    [
                        0xa460c58d0690c6f6, 0xad1fba614dfe6671, 0xdf2ad0172f45e9ab,
                        0x84df90c688fffc82,
                    ],
                ],
                [[0x00000000097b4283, 0, 0, 0]],
            ],
            kernel: &[
                [
                    [
                        0xc766f1f93b170dea, 0x161d8d6bbdf199fe, 0xd88150d0a9753709,
                        0xabdc16fad0ffe099,
                    ],
                ],
                [[0x00000001000003d1, 0, 0, 0]],
            ],
            repeated: &[
                [
                    [
                        0xc766f1f93b170dea, 0x161d8d6bbdf199fe, 0xd88150d0a9753709,
                        0xabdc16fad0ffe099,
                    ],
                ],
                [[0x00000001000003d1, 0, 0, 0]],
            ],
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
        const UNIT: Element = rt::Halves([31264, 256, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
        const INTO_FORM: Element = rt::Halves([
            1000448, 8192, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        ]);
        const OUT_OF_FORM: Element = rt::Halves([977, 8, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);

        fn mul(m: Form, r: &mut [Element; 1], a: &[Element; 1], b: &[Element; 1]) {
            mul_each(m, r, a, b);
        }
    }

    const C0: Element = rt::Halves([218848, 1792, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
    const C1: Element = rt::Halves([
        -265167585,
        70655495,
        -66749755,
        -128399597,
        -234223620,
        -141753628,
        167539909,
        -84742923,
        4802262,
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
        wide_add21(w2, w1);
        reduce(n3, w2);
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
        mul_wide(w2, &C0, n3);
        wide_add3(w3, w2);
        reduce_small(n3, w4);
        mul_wide(w4, &C0, n3);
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
        wide_add21(w4, w2);
        reduce(n2, w4);
        wide_add3(w4, w0);
        reduce_small(n3, w4);
        wide_add21high(w4, &p[2][0]);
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
        let [w0, w1] = &mut [Wide::ZERO; 2];
        mul_wide(w0, &p[0][0], &C1);
        wide_sub(w1, w0);
        reduce_small(&mut p[0][0], w1);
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
    fn wide_sub(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, -1)]);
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
    fn wide_add21(r: &mut Wide, a: &Wide) {
        r.set_sum([
            (a, 16),
            (::core::hint::black_box(a), 4),
            (::core::hint::black_box(a), 1),
        ]);
    }

    #[inline(never)]
    fn wide_add21high(r: &mut Wide, a: &Element) {
        r.set_sum([]);
        r.add_high([(a, 21)]);
    }

    type Long = rt::Columns<12>;
    const P: [i32; 9] = [-977, -8, 0, 0, 0, 0, 0, 0, 16777216];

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
        let t = x.get(7) + d0 * 214726000 - d1 * 185227253 + d2 * 72294473
            - d3 * 37744197 - d4 * 155235528 - d5 * 235030442 + d6 * 248928287 + carry;
        let q7 = rt::quotient(t, -7986666062584217600, 29);
        let carry = (t - q7 * 977) >> 29;
        let t = x.get(8) - d0 * 251658244 - d2 * 3 - d3 - d4 * 2 + d6 * 3 - q7 * 8
            + carry;
        let q8 = rt::quotient(t, -7986666062584217600, 29);
        let carry = (t - q8 * 977) >> 29;
        let t = x.get(9) + d0 * 244394410 - d1 * 251658240 - q8 * 8 + carry;
        let carry = r.set_balanced(0, t, 29);
        let t = x.get(10) - d0 * 166854073 + d1 * 244394410 - d2 * 251658240 + carry;
        let carry = r.set_balanced(1, t, 29);
        let t = x.get(11) - d0 * 129417036 - d1 * 166854073 + d2 * 244394410
            - d3 * 251658240 + carry;
        let carry = r.set_balanced(2, t, 29);
        let t = x.get(12) + d0 * 186793966 - d1 * 129417036 - d2 * 166854073
            + d3 * 244394410 - d4 * 251658240 + carry;
        let carry = r.set_balanced(3, t, 29);
        let t = x.get(13) - d0 * 111431458 + d1 * 186793966 - d2 * 129417036
            - d3 * 166854073 + d4 * 244394410 - d5 * 251658240 + carry;
        let carry = r.set_balanced(4, t, 29);
        let t = x.get(14) - d0 * 83162536 - d1 * 111431458 + d2 * 186793966
            - d3 * 129417036 - d4 * 166854073 + d5 * 244394410 - d6 * 251658240 + carry;
        let carry = r.set_balanced(5, t, 29);
        let t = x.get(15) + d0 * 7549833 + d1 * 723544 + d2 * 6009054 + d3 * 2244590
            + d4 * 4800692 + d5 * 918087 - d6 * 7263830 + q7 * 16777216 + carry;
        let carry = r.set_balanced(6, t, 29);
        let t = x.get(16) + q8 * 16777216 + carry;
        let carry = r.set_balanced(7, t, 29);
        let t = x.get(17) + carry;
        r.0[8] = t as i32;
    }

    /// Takes off the nearest multiple of p.
    #[inline(never)]
    fn correct(r: &mut Element, x: &Long) {
        let quotient = (((x.0[7] >> 33) + (x.0[8] >> 4)) * 1048576 + 549755813888) >> 40;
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
        0xfffffffefffffc2f, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
    ];
    const C0: Element = [
        0x58a4361d8e818d1f, 0x03fde1631c4b80af, 0xf8e98978d02e3905, 0x7a4a36aebcbb3d53,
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
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [[0; 4]; 7];
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        let long = &mut { Long::ZERO };
        add2_sub1p_lift1p(n0, &p[0][0]);
        k.mul(n1, &p[1][0], n0, M);
        add2_sub1p_lift1p(n0, &p[1][0]);
        k.mul(n2, &p[2][0], n0, M);
        k.square(n0, &p[1][0], M);
        k.square_wide(w0, &p[2][0]);
        wide_add21(w1, w0);
        k.reduce(n3, w1, M);
        long_add3(long, n3);
        k.correct(n4, long, M);
        add_sub_lift1p(n5, n0, n4);
        add_add_sub1p_lift1p(n6, n0, n4);
        k.square_wide(w1, n6);
        k.square_wide(w0, n3);
        wide_add_sub12(w2, w1, w0);
        long_add4(long, n0);
        k.correct(n3, long, M);
        k.mul(&mut p[0][0], n1, n5, M);
        k.reduce(&mut p[1][0], w2, M);
        k.mul(&mut p[2][0], n2, n3, M);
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
        wide_add21(w4, w2);
        wide_add21_sub21_sub21(w5, w3, w0, w2);
        k.reduce(n3, w5, M);
        wide_add3(w5, w0);
        k.reduce(n0, w5, M);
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
        k.reduce(&mut p[1][0], w0, M);
        k.reduce(&mut p[2][0], w2, M);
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
        add_add_sub1p_lift1p(n0, &p[0][0], &p[1][0]);
        add_add_sub1p_lift1p(n1, &q[0][0], &q[1][0]);
        k.mul_wide(w2, n0, n1);
        wide_add_sub_sub(w3, w2, w0, w1);
        k.reduce(n1, w3, M);
        k.mul_wide(w3, &p[2][0], &q[1][0]);
        wide_add_addhigh(w2, w3, &p[1][0]);
        k.reduce(n0, w2, M);
        k.mul_wide(w2, &p[2][0], &q[0][0]);
        wide_add21_add21high(w3, w2, &p[0][0]);
        k.reduce(n2, w3, M);
        wide_add3(w3, w0);
        k.reduce(n3, w3, M);
        wide_add21high(w3, &p[2][0]);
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
        k.reduce(&mut p[1][0], w2, M);
        k.reduce(&mut p[2][0], w4, M);
    }

    /// Applies the group's endomorphism.
    ///
    /// 1 products and 1 reductions.
    #[inline(never)]
    fn g1_endomorphism(m: Form, p: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [w0, w1] = &mut [Wide::ZERO; 2];
        k.mul_wide(w0, &p[0][0], &C0);
        wide_sub(w1, w0);
        k.reduce(&mut p[0][0], w1, M);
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
        let [n0, n1, n2] = &mut [[0; 4]; 3];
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
        let [n0, n1, n2, n3] = &mut [[0; 4]; 4];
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

    #[inline(never)]
    fn wide_sub(r: &mut Wide, a: &Wide) {
        *r = Wide::ZERO.minus(a);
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
    fn add2_sub1p_lift1p(r: &mut Element, a: &Element) {
        *r = Long::new(a)
            .plus(&Long::new(a))
            .minus(&Long::new(&P_TIMES_1))
            .lift(&P_TIMES_1);
    }

    #[inline(never)]
    fn wide_add3(r: &mut Wide, a: &Wide) {
        *r = a.times(3);
    }

    #[inline(never)]
    fn long_add3(r: &mut Long, a: &Element) {
        *r = Long::new(a).times(3);
    }

    #[inline(never)]
    fn long_add4(r: &mut Long, a: &Element) {
        *r = Long::new(a).times(4);
    }

    #[inline(never)]
    fn wide_add21(r: &mut Wide, a: &Wide) {
        *r = a.times(21);
    }

    #[inline(never)]
    fn wide_add21_sub21_sub21(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(b).minus(c).times(21);
    }

    #[inline(never)]
    fn wide_add21_add21high(r: &mut Wide, a: &Wide, b: &Element) {
        *r = a.times(21).plus_high(&Long::new(b).times(21));
    }

    #[inline(never)]
    fn wide_add21high(r: &mut Wide, a: &Element) {
        *r = Wide::ZERO.plus_high(&Long::new(a).times(21));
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
            0x00000633c5b90a37, 0x00000c49f5521c11, 0x00001a00719e7ee3,
            0x000002a129d11614, 0x00003b85d615901a, 0x00002aca99205fc9, 0, 0,
            0x00002e2496634c45, 0x000013df41f24f67, 0x00001c6ea3712a03,
            0x00003768f6dadb86, 0x00002bbd6b4e41a4, 0x0000152ffc69fcb8, 0, 0,
        ];
        const RADIX: [u64; 4] = [
            0x6e5a96aac2d6b780, 0x806bd39aef96fa57, 0x1effffc1e2d73000,
            0xfffe7a8000000e22,
        ];
        const WORD_WEIGHTS: &'static [[u64; 4]] = &[
            [
                0x00001340fde53fd6, 0x00000f38f44aaf51, 0x00002881883791c0,
                0x0000323bd75c722a,
            ],
            [
                0x00002b3c2bf967b9, 0x0000281109294937, 0x000005ac502b28cc,
                0x000033ed1da63c8d,
            ],
            [
                0x0000275ee570b12e, 0x000025523a3d42ae, 0x00002adcec226826,
                0x00002f6bf8812935,
            ],
            [
                0x00001d8a73518ef2, 0x0000045ee2e68380, 0x00001764ac530f2a,
                0x0000202d5fd868da,
            ],
            [
                0x00001b1c8311170d, 0x000014f58a1fcb6b, 0x00002b40335bdf90,
                0x0000202f2f1e83d5,
            ],
            [
                0x000006057ea71570, 0x00000983e4dfbbce, 0x00001970a9886ba5,
                0x00000769eb7da672,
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
                0x2ce43ac34a9dcb6f, 0xaecb86b01c11f93d, 0x9c34cb134caa2336,
                0x1cfbdc6de1cb51a3,
            ],
            [
                0x28f76cceaa04677a, 0x72d268ea3557bba4, 0x2338c46d8d5f6eee,
                0x58675dd6b3ad9f80,
            ],
            [
                0xca8e9b4e5691a3e2, 0x13293a08ebb99c71, 0x8da1be2a4b1dfb00,
                0xa4d5564c3b2f0a02,
            ],
            [
                0xbeda20a3157bb758, 0xc8a5d9740a90c74b, 0x8163b64057c949ca,
                0xc68e1d43b4138759,
            ],
            [
                0xdc2f2dbb3d8c12c4, 0x1844c1ff6f4c0175, 0xe185818144c2e7ca,
                0x28550bcd7ff8e607,
            ],
            [
                0xb52e707f7106f1fa, 0xa1f609d93fd6663d, 0x69a10f81aa8e9660,
                0x3bd68db80990a8c4,
            ],
            [
                0x94be35c18d4bb3ba, 0x6d01b1fd314fa4b8, 0x3ef38b993035d028,
                0x9fab2d6a13805a43,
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
    static POOL: [Vector; 61] = [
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
            0x4000737dc0e66fe2, 0x400067918a46b0ca, 0x400054b7cfce278e,
            0x400049b00943294b, 0x400074cd9d0c4e51, 0x40005799f3ce0e07, 0, 0,
        ]),
        Vector([
            0x00002248100e4e15, 0x00000d388b95816f, 0x000026a36d0914a8,
            0x000001fe88e55039, 0x00002277ea0b2a7b, 0x00001697050816f8, 0, 0,
        ]),
        Vector([
            0x0000024b164ca66e, 0x00002030ccb92415, 0x00003a3bd8a880d7,
            0x000039f0ca88d03c, 0x00002aacb36d9d1a, 0x0000091d26177d26, 0, 0,
        ]),
        Vector([
            0x000006db366942d1, 0x00002092662b6d04, 0x000029ec0b70a5f2,
            0x00001b03a9c2b6b3, 0x0000332f89d44834, 0x00001523476a5241, 0, 0,
        ]),
        Vector([
            0x00003ee80218203e, 0x00002f3a1e0cc542, 0x00001a307680b3c0,
            0x0000110afd482596, 0x0000362057d350f5, 0x0000377ef6bf8f87, 0, 0,
        ]),
        Vector([
            0x00000163264aacf2, 0x00001118a722fc00, 0x00000283c89d5093,
            0x00003bd40adf66ae, 0x00002e7afe220758, 0x00003fb4eb1f7a01, 0, 0,
        ]),
        Vector([
            0x0000176081037bd9, 0x00003fec7ae923d8, 0x000026d8eeb7e4fe,
            0x00001f53fee00efd, 0x00003ff3cb6e48db, 0x000000709f50c4dd, 0, 0,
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
            0x00001a5184d10d18, 0x0000165b382a4e08, 0x00001a693e644d1a,
            0x000033c9ffb75b53, 0x00000d6e1ee1551e, 0x00003de27aeacc9b, 0, 0,
        ]),
        Vector([0x0001200000000000; 8]),
        Vector([
            0x000012ce44d2a1ef, 0x00000b8cb6facce7, 0x0000133d0ba1c0ac,
            0x00001490ca4a6260, 0x00003b00a36cc38b, 0x00003fa005e2b6f1, 0, 0,
        ]),
        Vector([
            0x0000093e893201c5, 0x00000c9773d4776f, 0x0000296d4ba81b20,
            0x00000ebc0b1dbebd, 0x000036480c6a1ac5, 0x00002b376ed59a36, 0, 0,
        ]),
        Vector([
            0x000035c39c8e1476, 0x000017b049c611d7, 0x00002b313b900faf,
            0x000013dc5c4af1fc, 0x000032bc9e880614, 0x0000247962d23be4, 0, 0,
        ]),
        Vector([
            0x00000847d3aea9c9, 0x000021c437548d4e, 0x000027f3b175ce3c,
            0x000009bf74d447be, 0x00003411dfe58995, 0x000024185cf20b97, 0, 0,
        ]),
        Vector([
            0x0000017312a8d95e, 0x000004327bf17d25, 0x00000483bdab2d97,
            0x00002cbb53ecca32, 0x000025793d100db1, 0x000018152a2c08e1, 0, 0,
        ]),
        Vector([
            0x0000091d90969926, 0x00001a0ca25cc6d0, 0x00001b177aa0ac48,
            0x0000304a6489c430, 0x00001d14613a0e7d, 0x00001cbed15f99e5, 0, 0,
        ]),
        Vector([
            0x00002501ad9ec66e, 0x00001901b467fcc0, 0x00003913d2445425,
            0x000013e5e7cd7cbb, 0x00000f29813d7daa, 0x000024f5e2523f72, 0, 0,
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
            0x0000ffffffffffac, 0x0000fffffffffecc, 0x0000fffffffffc4c,
            0x0000fffffffffacc, 0x0000fffffffff9dc, 0x0000fffffffff83c, 0, 0,
        ]),
        Vector([
            0x0000ffffffffff1c, 0x0000fffffffffcec, 0x0000fffffffffb3c,
            0x0000fffffffffa0c, 0x0000fffffffff92c, 0x0000fffffffff4fc, 0, 0,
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
            0x000a7ffffffffc8e, 0x000a7ffffffff35e, 0x000a7fffffffd91e,
            0x000a7fffffffc95e, 0x000a7fffffffbf86, 0x000a7fffffffae76, 0, 0,
        ]),
        Vector([
            0x000a7ffffffff6a6, 0x000a7fffffffdfae, 0x000a7fffffffcdf6,
            0x000a7fffffffc17e, 0x000a7fffffffb84e, 0x000a7fffffff8c56, 0, 0,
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
            0x00000633c5b90a37, 0x00000c49f5521c11, 0x00001a00719e7ee3,
            0x000002a129d11614, 0x00003b85d615901a, 0x00002aca99205fc9, 0, 0,
        ]),
        Vector([
            0x00002e2496634c45, 0x000013df41f24f67, 0x00001c6ea3712a03,
            0x00003768f6dadb86, 0x00002bbd6b4e41a4, 0x0000152ffc69fcb8, 0, 0,
        ]),
        Vector([
            0x0000023f382dd6ad, 0x000002111fbc4e99, 0x0000220952007007,
            0x000037386e26cfa4, 0x000021fa8fc4ef4d, 0x0000029e8fa7f6ab, 0, 0,
        ]),
        Vector([
            0x0000090056254500, 0x0000215068e08811, 0x0000151368487cf8,
            0x00000b9c3ff41cc8, 0x00001689cd6b7a5a, 0x00003cefb4b1cb9e, 0, 0,
        ]),
        Vector([
            0x00003dc0c7d2293e, 0x00003deee043b11a, 0x00001df6adff8f0c,
            0x000008c791d92f0f, 0x00001e05703b0f2a, 0x00003d6170580764, 0, 0,
        ]),
        Vector([
            0x000036ffa9dabac7, 0x00001eaf971f772a, 0x00002aec97b781d7,
            0x00003463c00be1bb, 0x00002976329483f1, 0x000003104b4e31a1, 0, 0,
        ]),
        Vector([
            0x000023ef8d21762f, 0x00000eac329e3e3f, 0x000005e1ee6983a2,
            0x00001856d99bc508, 0x000002e66d11e66c, 0x000018d37546007d, 0, 0,
        ]),
        Vector([
            0x00000da9e0517da7, 0x00003627baf50b89, 0x00001f9bc8bd82ae,
            0x00000c2167deb3cc, 0x0000391e8049a154, 0x000008ff2ce07a5c, 0, 0,
        ]),
        Vector([
            0x000039cc3a46f5b4, 0x000033b60aade3a2, 0x000025ff8e618030,
            0x00003d5ed62ee89f, 0x0000047a29ea6e5d, 0x0000153566df9e46, 0, 0,
        ]),
        Vector([
            0x000011db699cb382, 0x00002c20be0dafd4, 0x000023915c8ed4cc,
            0x00000897092522fd, 0x0000144294b1bca7, 0x00002ad003960087, 0, 0,
        ]),
        Vector([0x000ffffdfffff85e; 8]),
        Vector([0x000fffffffffffff; 8]),
        Vector([0x0001ffffffffffff; 8]),
        Vector([0x000ffffaffffeceb; 8]),
        Vector([0x0004ffffffffffff; 8]),
        Vector([5; 8]),
        Vector([0x0000000000000010; 8]),
        Vector([0x0001000000000000; 8]),
        Vector([0x00000001000003d1; 8]),
        Vector([0x000ffffcfffff48d; 8]),
        Vector([0x0002ffffffffffff; 8]),
        Vector([4; 8]),
        Vector([0x000ffffefffffc2f; 8]),
        Vector([0x0000ffffffffffff; 8]),
        Vector([0x0008091dd2253531; 8]),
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
vmovdqa64 zmm2, [rcx+3776]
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
vmovdqa64 zmm11, [rcx+3840]
vpmadd52huq zmm11, zmm0, zmm10
vpxord zmm12, zmm12, zmm12
vmovdqa64 zmm13, [rdx+64]
vpmadd52huq zmm12, zmm13, zmm10
vmovdqa64 zmm14, [rcx+3712]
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
vmovdqa64 zmm3, [rcx+3584]
vpmadd52huq zmm0, zmm15, zmm3
vmovdqa64 zmm13, [rcx+3648]
vpmadd52huq zmm11, zmm15, zmm13
vmovdqa64 zmm17, [rcx+2880]
vpmadd52huq zmm4, zmm15, zmm17
vpmadd52huq zmm6, zmm15, zmm17
vpmadd52huq zmm8, zmm15, zmm17
vpmadd52luq zmm0, zmm15, zmm17
vpmadd52huq zmm11, zmm2, zmm7
vmovdqa64 zmm18, [rdx+192]
vpmadd52huq zmm16, zmm18, zmm9
vpxord zmm19, zmm19, zmm19
vpmadd52huq zmm19, zmm18, zmm10
vpmadd52luq zmm4, zmm15, zmm17
vpmadd52luq zmm6, zmm15, zmm17
vpmadd52luq zmm8, zmm15, zmm13
vmovdqa64 zmm15, zmm14
vpmadd52luq zmm15, zmm0, zmm14
vpmadd52luq zmm11, zmm2, zmm9
vpsraq zmm0, zmm0, 52
vpmadd52luq zmm16, zmm18, zmm10
vpmadd52luq zmm4, zmm2, zmm1
vpmadd52huq zmm6, zmm2, zmm1
vpmadd52huq zmm8, zmm2, zmm5
vpmadd52huq zmm12, zmm15, zmm13
vpmadd52huq zmm11, zmm15, zmm17
vpaddq zmm0, zmm4, zmm0
vpmadd52luq zmm6, zmm2, zmm5
vpmadd52luq zmm8, zmm2, zmm7
vpmadd52huq zmm12, zmm18, zmm7
vpmadd52huq zmm0, zmm15, zmm3
vpmadd52luq zmm11, zmm15, zmm13
vmovdqa64 zmm2, [rdx+256]
vpmadd52huq zmm19, zmm2, zmm9
vpmadd52huq zmm6, zmm15, zmm17
vpmadd52huq zmm8, zmm15, zmm17
vpmadd52luq zmm12, zmm18, zmm9
vpmadd52luq zmm0, zmm15, zmm17
vpmadd52huq zmm11, zmm18, zmm5
vpmadd52luq zmm19, zmm2, zmm10
vpxord zmm4, zmm4, zmm4
vpmadd52huq zmm4, zmm2, zmm10
vpmadd52luq zmm6, zmm15, zmm17
vpmadd52luq zmm8, zmm15, zmm17
vmovdqa64 zmm10, zmm14
vpmadd52luq zmm10, zmm0, zmm14
vpmadd52luq zmm11, zmm18, zmm7
vpsraq zmm0, zmm0, 52
vpmadd52luq zmm6, zmm18, zmm1
vpmadd52huq zmm8, zmm18, zmm1
vpmadd52huq zmm12, zmm10, zmm17
vpmadd52huq zmm11, zmm10, zmm17
vpmadd52huq zmm16, zmm10, zmm13
vpaddq zmm0, zmm6, zmm0
vpmadd52luq zmm8, zmm18, zmm5
vpmadd52luq zmm12, zmm10, zmm13
vpmadd52huq zmm0, zmm10, zmm3
vpmadd52luq zmm11, zmm10, zmm17
vpmadd52huq zmm16, zmm2, zmm7
vpmadd52huq zmm8, zmm10, zmm17
vpmadd52huq zmm12, zmm2, zmm5
vpmadd52luq zmm0, zmm10, zmm17
vpmadd52huq zmm11, zmm2, zmm1
vpmadd52luq zmm16, zmm2, zmm9
vpmadd52luq zmm8, zmm10, zmm17
vpmadd52luq zmm12, zmm2, zmm7
vmovdqa64 zmm6, zmm14
vpmadd52luq zmm6, zmm0, zmm14
vpmadd52luq zmm11, zmm2, zmm5
vpsraq zmm0, zmm0, 52
vpmadd52luq zmm8, zmm2, zmm1
vpmadd52huq zmm12, zmm6, zmm17
vpmadd52huq zmm11, zmm6, zmm17
vpmadd52huq zmm16, zmm6, zmm17
vpmadd52huq zmm19, zmm6, zmm13
vpaddq zmm0, zmm8, zmm0
vpmadd52luq zmm12, zmm6, zmm17
vpmadd52huq zmm0, zmm6, zmm3
vpmadd52luq zmm11, zmm6, zmm17
vpmadd52luq zmm16, zmm6, zmm13
vpmadd52luq zmm0, zmm6, zmm17
vmovdqa64 zmm1, zmm14
vpmadd52luq zmm1, zmm0, zmm14
vpsraq zmm0, zmm0, 52
vpaddq zmm0, zmm11, zmm0
vpmadd52huq zmm12, zmm1, zmm17
vpmadd52huq zmm0, zmm1, zmm3
vpmadd52huq zmm16, zmm1, zmm17
vpmadd52huq zmm19, zmm1, zmm17
vpmadd52huq zmm4, zmm1, zmm13
vpmadd52luq zmm12, zmm1, zmm17
vpmadd52luq zmm0, zmm1, zmm17
vpmadd52luq zmm16, zmm1, zmm17
vpmadd52luq zmm19, zmm1, zmm13
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm17
vpaddq zmm1, zmm12, zmm1
vmovdqa64 [rdi+0], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm17
vpaddq zmm0, zmm16, zmm0
vmovdqa64 [rdi+64], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm17
vpaddq zmm1, zmm19, zmm1
vmovdqa64 [rdi+128], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm17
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
vpsllq zmm7, zmm5, 2
product 8, 9, 1, 0
product 0, 1, 5, 2
vpaddq zmm2, zmm6, zmm7
vmovdqa64 [r8+rax+768], zmm3
vmovdqa64 [r8+rax+256], zmm4
vmovdqa64 [r8+rax+512], zmm8
vmovdqa64 [r8+rax+0], zmm9
vpaddq zmm2, zmm2, zmm5
vmovdqa64 [r8+rax+640], zmm0
vmovdqa64 [r8+rax+128], zmm1
product 0, 1, 5, 2
vmovdqa64 [r8+rax+896], zmm0
vmovdqa64 [r8+rax+384], zmm1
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
vpsllq zmm9, zmm4, 2
vmovdqa64 zmm10, [r10+rax+0]
vpsllq zmm11, zmm10, 4
vpsllq zmm12, zmm10, 2
vpsllq zmm13, zmm10, 1
product 14, 15, 5, 1
add_product 2, 3, 5, 10
vmovdqa64 zmm16, [r9+rax+256]
add_product 6, 7, 16, 1
vpaddq zmm8, zmm8, zmm9
vpaddq zmm9, zmm11, zmm12
vpaddq zmm11, zmm13, zmm10
vpsllq zmm12, zmm4, 4
vpsllq zmm13, zmm4, 2
product 17, 18, 5, 1
vmovdqa64 [r8+rax+768], zmm2
vmovdqa64 [r8+rax+0], zmm3
vpaddq zmm1, zmm8, zmm4
vmovdqa64 [r8+rax+896], zmm6
vmovdqa64 [r8+rax+128], zmm7
vpaddq zmm2, zmm9, zmm10
product 3, 5, 0, 11
product 6, 7, 0, 1
add_product 14, 15, 16, 1
vpaddq zmm0, zmm12, zmm13
vmovdqa64 [r8+rax+1152], zmm3
vmovdqa64 [r8+rax+384], zmm5
add_product 6, 7, 16, 2
vmovdqa64 [r8+rax+1280], zmm14
vmovdqa64 [r8+rax+512], zmm15
vpaddq zmm0, zmm0, zmm4
vmovdqa64 zmm1, [rcx+rax+1920]
vpsubq zmm0, zmm1, zmm0
vmovdqa64 [r8+rax+1024], zmm6
vmovdqa64 [r8+rax+256], zmm7
add_product 17, 18, 16, 0
vmovdqa64 [r8+rax+1408], zmm17
vmovdqa64 [r8+rax+640], zmm18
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
vpsllq zmm9, zmm7, 2
vpsllq zmm10, zmm7, 1
vmovdqa64 zmm11, [r9+rax+128]
product 12, 13, 11, 1
product 14, 15, 11, 1
add_product 2, 3, 11, 7
vmovdqa64 zmm1, [rcx+rax+2176]
add_product 5, 6, 11, 1
vpaddq zmm1, zmm8, zmm9
vpaddq zmm8, zmm10, zmm7
vmovdqa64 zmm9, [rcx+rax+2304]
add_product 12, 13, 4, 9
vmovdqa64 zmm10, [rcx+rax+2432]
add_product 14, 15, 4, 10
vmovdqa64 [r8+rax+768], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+896], zmm5
vmovdqa64 [r8+rax+128], zmm6
vpaddq zmm1, zmm1, zmm7
product 2, 3, 0, 8
vmovdqa64 [r8+rax+1280], zmm12
vmovdqa64 [r8+rax+512], zmm13
product 5, 6, 4, 1
vmovdqa64 [r8+rax+1408], zmm14
vmovdqa64 [r8+rax+640], zmm15
vmovdqa64 [r8+rax+1152], zmm2
vmovdqa64 [r8+rax+384], zmm3
add_product 5, 6, 0, 9
vmovdqa64 [r8+rax+1024], zmm5
vmovdqa64 [r8+rax+256], zmm6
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
vpsllq zmm7, zmm5, 2
product 8, 9, 1, 0
product 0, 1, 5, 2
vpaddq zmm2, zmm6, zmm7
vmovdqa64 [r8+rax+3072], zmm3
vmovdqa64 [r8+rax+1024], zmm4
vmovdqa64 [r8+rax+2048], zmm8
vmovdqa64 [r8+rax+0], zmm9
vpaddq zmm2, zmm2, zmm5
vmovdqa64 [r8+rax+2560], zmm0
vmovdqa64 [r8+rax+512], zmm1
product 0, 1, 5, 2
vmovdqa64 [r8+rax+3584], zmm0
vmovdqa64 [r8+rax+1536], zmm1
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
vpsllq zmm9, zmm4, 2
vmovdqa64 zmm10, [r10+rax+0]
vpsllq zmm11, zmm10, 4
vpsllq zmm12, zmm10, 2
vpsllq zmm13, zmm10, 1
product 14, 15, 5, 1
add_product 2, 3, 5, 10
vmovdqa64 zmm16, [r9+rax+1024]
add_product 6, 7, 16, 1
vpaddq zmm8, zmm8, zmm9
vpaddq zmm9, zmm11, zmm12
vpaddq zmm11, zmm13, zmm10
vpsllq zmm12, zmm4, 4
vpsllq zmm13, zmm4, 2
product 17, 18, 5, 1
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+0], zmm3
vpaddq zmm1, zmm8, zmm4
vmovdqa64 [r8+rax+3584], zmm6
vmovdqa64 [r8+rax+512], zmm7
vpaddq zmm2, zmm9, zmm10
product 3, 5, 0, 11
product 6, 7, 0, 1
add_product 14, 15, 16, 1
vpaddq zmm0, zmm12, zmm13
vmovdqa64 [r8+rax+4608], zmm3
vmovdqa64 [r8+rax+1536], zmm5
add_product 6, 7, 16, 2
vmovdqa64 [r8+rax+5120], zmm14
vmovdqa64 [r8+rax+2048], zmm15
vpaddq zmm0, zmm0, zmm4
vmovdqa64 zmm1, [rcx+rdx+1920]
vpsubq zmm0, zmm1, zmm0
vmovdqa64 [r8+rax+4096], zmm6
vmovdqa64 [r8+rax+1024], zmm7
add_product 17, 18, 16, 0
vmovdqa64 [r8+rax+5632], zmm17
vmovdqa64 [r8+rax+2560], zmm18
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
                0x000ffffdfffff85e, 0x000fffffffffffff, 0x000fffffffffffff,
                0x000fffffffffffff, 0x0001ffffffffffff,
            ];
            const TO_LIMBS: [u64; 4] = [0x0000001000003d10, 0, 0, 0];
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
vpsubq zmm2, zmm1, [r11+64]
vpsubq zmm3, zmm1, [r11+128]
vpsubq zmm1, zmm1, [r11+192]
vmovdqa64 zmm4, [rcx+2944]
vpsubq zmm4, zmm4, [r11+256]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm2, zmm2, [r12+64]
vpaddq zmm3, zmm3, [r12+128]
vpaddq zmm1, zmm1, [r12+192]
vpaddq zmm4, zmm4, [r12+256]
vpsraq zmm5, zmm0, 52
vmovdqa64 [r8+0], zmm0
vpaddq zmm0, zmm2, zmm5
vpsraq zmm2, zmm0, 52
vmovdqa64 [r8+64], zmm0
vpaddq zmm0, zmm3, zmm2
vpsraq zmm2, zmm0, 52
vmovdqa64 [r8+128], zmm0
vpaddq zmm0, zmm1, zmm2
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+192], zmm0
vpaddq zmm0, zmm4, zmm1
vmovdqa64 [r8+256], zmm0
lea rdi, [r8+320]; lea rsi, [r9+0]; lea rdx, [r8+0]; call {multiply}
vmovdqa64 zmm0, [rcx+2816]
vpsubq zmm0, zmm0, [r11+512]
vmovdqa64 zmm1, [rcx+2880]
vpsubq zmm2, zmm1, [r11+576]
vpsubq zmm3, zmm1, [r11+640]
vpsubq zmm1, zmm1, [r11+704]
vmovdqa64 zmm4, [rcx+2944]
vpsubq zmm4, zmm4, [r11+768]
vpaddq zmm0, zmm0, [r12+512]
vpaddq zmm2, zmm2, [r12+576]
vpaddq zmm3, zmm3, [r12+640]
vpaddq zmm1, zmm1, [r12+704]
vpaddq zmm4, zmm4, [r12+768]
vpsraq zmm5, zmm0, 52
vmovdqa64 [r8+640], zmm0
vpaddq zmm0, zmm2, zmm5
vpsraq zmm2, zmm0, 52
vmovdqa64 [r8+704], zmm0
vpaddq zmm0, zmm3, zmm2
vpsraq zmm2, zmm0, 52
vmovdqa64 [r8+768], zmm0
vpaddq zmm0, zmm1, zmm2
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
vpsubq zmm2, zmm1, [r11+64]
vpsubq zmm3, zmm1, [r11+128]
vpsubq zmm1, zmm1, [r11+192]
vmovdqa64 zmm4, [rcx+2944]
vpsubq zmm4, zmm4, [r11+256]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm2, zmm2, [r12+64]
vpaddq zmm3, zmm3, [r12+128]
vpaddq zmm1, zmm1, [r12+192]
vpaddq zmm4, zmm4, [r12+256]
vpsraq zmm5, zmm0, 52
vmovdqa64 [r8+320], zmm0
vpaddq zmm0, zmm2, zmm5
vpsraq zmm2, zmm0, 52
vmovdqa64 [r8+384], zmm0
vpaddq zmm0, zmm3, zmm2
vpsraq zmm2, zmm0, 52
vmovdqa64 [r8+448], zmm0
vpaddq zmm0, zmm1, zmm2
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+512], zmm0
vpaddq zmm0, zmm4, zmm1
vmovdqa64 [r8+576], zmm0
lea rdi, [r8+640]; lea rdx, [r8+320]; call {multiply}
lea rdi, [r8+960]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
vmovdqa64 zmm0, [rcx+3008]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+2880]
vpsubq zmm2, zmm1, [r11+64]
vpsubq zmm3, zmm1, [r11+128]
vpsubq zmm4, zmm1, [r11+192]
vmovdqa64 zmm5, [rcx+3072]
vpsubq zmm5, zmm5, [r11+256]
vpsubq zmm0, zmm0, [r12+0]
vpsubq zmm2, zmm2, [r12+64]
vpsubq zmm3, zmm3, [r12+128]
vpsubq zmm4, zmm4, [r12+192]
vpsubq zmm5, zmm5, [r12+256]
vpaddq zmm0, zmm0, [r8+960]
vpaddq zmm2, zmm2, [r8+1024]
vpaddq zmm3, zmm3, [r8+1088]
vpaddq zmm4, zmm4, [r8+1152]
vpaddq zmm5, zmm5, [r8+1216]
vpsubq zmm6, zmm5, [rcx+3136]
vpxord zmm7, zmm7, zmm7
vpmadd52huq zmm7, zmm6, [rcx+3200]
vpxord zmm6, zmm6, zmm6
vpmadd52luq zmm6, zmm7, [rcx+3264]
vpmadd52luq zmm0, zmm7, [rcx+3328]
vpsubq zmm5, zmm5, zmm6
vpsraq zmm6, zmm0, 52
vpandq zmm0, zmm0, zmm1
vpaddq zmm2, zmm2, zmm6
vmovdqa64 [r8+1280], zmm0
vpsraq zmm0, zmm2, 52
vpandq zmm2, zmm2, zmm1
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+1344], zmm2
vpsraq zmm2, zmm0, 52
vpandq zmm0, zmm0, zmm1
vpaddq zmm2, zmm4, zmm2
vmovdqa64 [r8+1408], zmm0
vpsraq zmm0, zmm2, 52
vpandq zmm1, zmm2, zmm1
vpaddq zmm0, zmm5, zmm0
vmovdqa64 [r8+1472], zmm1
vmovdqa64 [r8+1536], zmm0
vmovdqa64 zmm0, [r11+0]
vpaddq zmm0, zmm0, [rcx+2816]
vmovdqa64 zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+2880]
vpaddq zmm1, zmm1, zmm2
vpaddq zmm3, zmm2, [r11+128]
vpaddq zmm2, zmm2, [r11+192]
vmovdqa64 zmm4, [r11+256]
vpaddq zmm4, zmm4, [rcx+2944]
vpsubq zmm0, zmm0, [r8+1280]
vpsubq zmm1, zmm1, [r8+1344]
vpsubq zmm3, zmm3, [r8+1408]
vpsubq zmm2, zmm2, [r8+1472]
vpsubq zmm4, zmm4, [r8+1536]
vpsraq zmm5, zmm0, 52
vmovdqa64 [r8+1600], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1664], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1728], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1792], zmm0
vpaddq zmm0, zmm4, zmm1
vmovdqa64 [r8+1856], zmm0
lea rdi, [r8+1920]; lea rdx, [r8+1600]; call {multiply}
vmovdqa64 zmm0, [rcx+3392]
vpsubq zmm0, zmm0, [r11+512]
vmovdqa64 zmm1, [rcx+2880]
vpsubq zmm2, zmm1, [r11+576]
vpsubq zmm3, zmm1, [r11+640]
vpsubq zmm4, zmm1, [r11+704]
vmovdqa64 zmm5, [rcx+3456]
vpsubq zmm5, zmm5, [r11+768]
vpaddq zmm0, zmm0, [r8+1920]
vpaddq zmm2, zmm2, [r8+1984]
vpaddq zmm3, zmm3, [r8+2048]
vpaddq zmm4, zmm4, [r8+2112]
vpaddq zmm5, zmm5, [r8+2176]
vpsubq zmm6, zmm5, [rcx+3520]
vpxord zmm7, zmm7, zmm7
vpmadd52huq zmm7, zmm6, [rcx+3200]
vpxord zmm6, zmm6, zmm6
vpmadd52luq zmm6, zmm7, [rcx+3264]
vpmadd52luq zmm0, zmm7, [rcx+3328]
vpsubq zmm5, zmm5, zmm6
vpsraq zmm6, zmm0, 52
vpandq zmm0, zmm0, zmm1
vpaddq zmm2, zmm2, zmm6
vmovdqa64 [r8+2240], zmm0
vpsraq zmm0, zmm2, 52
vpandq zmm2, zmm2, zmm1
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+2304], zmm2
vpsraq zmm2, zmm0, 52
vpandq zmm0, zmm0, zmm1
vpaddq zmm2, zmm4, zmm2
vmovdqa64 [r8+2368], zmm0
vpsraq zmm0, zmm2, 52
vpandq zmm1, zmm2, zmm1
vpaddq zmm0, zmm5, zmm0
vmovdqa64 [r8+2432], zmm1
vmovdqa64 [r8+2496], zmm0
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
    static POOL: [Vector; 35] = [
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
        Vector([0x3d60000000000000; 4]),
        Vector([0x4330040000100000; 4]),
        Vector([0x3cd000003d100000; 4]),
        Vector([0x4337fffffff00000; 4]),
        Vector([0x4338000000000000; 4]),
        Vector([0x3f8000003d100000; 4]),
        Vector([0x421000003d100000; 4]),
        Vector([0x41f000003d100000; 4]),
        Vector([0x3cc8040000000000; 4]),
        Vector([0xf6e0040000000000; 4]),
        Vector([0xc280000000000000; 4]),
        Vector([0x0000040000000000; 4]),
        Vector([0xba17fbfffff00000; 4]),
        Vector([0x3d40000000000000; 4]),
        Vector([0x4000000000000000; 4]),
        Vector([0x4008000000000000; 4]),
        Vector([0x4010000000000000; 4]),
        Vector([
            0xc28ebc7357f08800, 0xc274ecd47d8d2000, 0xc278c3eda2bb4000,
            0x428e7ab0d0d3a800,
        ]),
        Vector([0xc24fc77c8cde0000, 0x426eba5a8ad96000, 0, 0]),
        Vector([0xc28ebc7357f08800; 4]),
        Vector([0xc274ecd47d8d2000; 4]),
        Vector([0xc278c3eda2bb4000; 4]),
        Vector([0x428e7ab0d0d3a800; 4]),
        Vector([0xc24fc77c8cde0000; 4]),
        Vector([0x426eba5a8ad96000; 4]),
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
vmovapd ymm0, [rdx+192]
vmovapd ymm7, [rcx+544]
vfmadd213pd ymm7, ymm0, ymm1
vsubpd ymm1, ymm1, ymm7
vfmadd231pd ymm1, ymm0, [rcx+544]
vaddpd ymm0, ymm1, ymm2
vmovapd ymm1, [rcx+576]
vpaddq ymm1, ymm1, [rsi+0]
vpaddq ymm0, ymm1, ymm0
vpsrlq ymm1, ymm0, 43
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vsubpd ymm0, ymm0, [rcx+288]
vmovapd [rdi+0], ymm0
vmovapd ymm0, [rcx+608]
vpaddq ymm0, ymm0, [rsi+32]
vpaddq ymm0, ymm0, ymm7
vpaddq ymm0, ymm0, ymm5
vpsrlq ymm2, ymm0, 43
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+608]
vpaddq ymm0, ymm0, [rsi+64]
vpaddq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm6
vpsrlq ymm1, ymm0, 43
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+64], ymm0
vmovapd ymm0, [rdx+96]
vmovapd ymm2, [rcx+512]
vmovapd ymm4, [rcx+0]
vfmadd231pd ymm4, ymm0, ymm2
vmovapd ymm5, [rcx+32]
vsubpd ymm5, ymm5, ymm4
vfmadd231pd ymm5, ymm0, ymm2
vmovapd ymm0, [rdx+128]
vmovapd ymm2, [rcx+0]
vfmadd231pd ymm2, ymm0, [rcx+512]
vmovapd ymm6, [rcx+32]
vsubpd ymm6, ymm6, ymm2
vfmadd231pd ymm6, ymm0, [rcx+512]
vmovapd ymm0, [rdx+160]
vmovapd ymm7, [rcx+512]
vmovapd ymm8, [rcx+0]
vfmadd231pd ymm8, ymm0, ymm7
vmovapd ymm9, [rcx+32]
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm0, ymm7
vmovapd ymm0, [rdx+192]
vmovapd ymm7, [rcx+640]
vmovapd ymm10, ymm7
vfmadd213pd ymm10, ymm0, ymm8
vsubpd ymm8, ymm8, ymm10
vfmadd231pd ymm8, ymm0, ymm7
vaddpd ymm0, ymm8, ymm9
vmovapd ymm7, [rcx+608]
vpaddq ymm7, ymm7, [rsi+96]
vpaddq ymm3, ymm7, ymm3
vpaddq ymm3, ymm3, ymm5
vpsrlq ymm5, ymm3, 43
vpand ymm3, ymm3, [rcx+224]
vpor ymm3, ymm3, [rcx+256]
vpaddq ymm1, ymm3, ymm1
vsubpd ymm1, ymm1, [rcx+352]
vmovapd [rdi+96], ymm1
vmovapd ymm1, [rcx+608]
vpaddq ymm1, ymm1, [rsi+128]
vpaddq ymm1, ymm1, ymm4
vpaddq ymm1, ymm1, ymm6
vpsrlq ymm3, ymm1, 43
vpand ymm1, ymm1, [rcx+224]
vpor ymm1, ymm1, [rcx+256]
vpaddq ymm1, ymm1, ymm5
vsubpd ymm1, ymm1, [rcx+352]
vmovapd [rdi+128], ymm1
vmovapd ymm1, [rcx+672]
vpaddq ymm1, ymm1, [rsi+160]
vpand ymm1, ymm1, [rcx+224]
vpsllq ymm4, ymm10, 43
vpaddq ymm1, ymm1, ymm4
vpaddq ymm1, ymm1, ymm2
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [rcx+704]
vpaddq ymm0, ymm0, ymm3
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
                    48, ["r9" = p.as_mut_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vmovapd ymm1, [r9+rax+128]
write_lanes 256, 0, 1, 0, 1, 2, 3, 4
vmovapd ymm2, [rcx+768]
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
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm1, ymm2, ymm1
read_lanes_01 512, 2, 3, 4
write_lanes 896, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+896]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 256, 0, 1, 2
vmulpd ymm2, ymm1, [rcx+800]
vsubpd ymm3, ymm0, ymm2
vaddpd ymm2, ymm0, ymm2
read_lanes_01 256, 4, 5, 6
write_lanes 1280, 4, 2, 1, 5, 6, 7, 8
vmulpd ymm0, ymm0, [rcx+832]
write_lanes 0, 3, 2, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+1280]; call {multiply}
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
lea rsi, [r8+896]; lea rdx, [r8+0]; call {estimate}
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
        /// 12 products in 3 steps, and 9 reductions in 3.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    68, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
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
vpsllq ymm5, ymm0, 2
vpaddq ymm4, ymm4, ymm5
vpaddq ymm0, ymm4, ymm0
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm4, ymm3, ymm0
vpsubq ymm0, ymm3, ymm0
write_lanes 896, 1, 2, 4, 0, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+896]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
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
read_lane_of_01 256, vpunpcklqdq, 4, 5
read_lanes_23 256, 5, 6, 7
write_lanes 0, 1, 0, 4, 5, 7, 8, 9
write_lanes 1280, 3, 2, 6, 6, 0, 1, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+896]; lea rsi, [r8+0]; lea rdx, [r8+1280]; call {multiply}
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
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm1, ymm2, ymm1
write_lanes 1536, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+1280]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1280, 0, 1, 2
read_lanes_01 256, 2, 3, 4
write_lanes 0, 0, 1, 0, 2, 4, 5, 6
read_lane_of_23 256, vpunpcklqdq, 0, 2
write_lanes 1920, 1, 3, 0, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+1920]; call {multiply}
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
write_lanes 1536, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+0]; call {estimate}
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
                    68, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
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
vmovapd ymm0, [rcx+448]
vaddpd ymm1, ymm0, [r9+rax+64]
vpsubq ymm1, ymm1, ymm0
read_lanes_23 512, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
vaddpd ymm2, ymm0, [r9+rax+0]
vpsubq ymm2, ymm2, ymm0
vpaddq ymm2, ymm3, ymm2
vpsllq ymm3, ymm2, 4
vpsllq ymm4, ymm2, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm2, ymm3, ymm2
vaddpd ymm3, ymm0, [r9+rax+128]
vpsubq ymm0, ymm3, ymm0
vpsllq ymm3, ymm0, 4
vpsllq ymm4, ymm0, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm0, ymm3, ymm0
read_lane_of_01 512, vpunpcklqdq, 3, 4
vpaddq ymm4, ymm3, ymm0
vpsubq ymm0, ymm3, ymm0
write_lanes 896, 1, 2, 4, 0, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
read_lanes_23 512, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm1, ymm2, ymm1
read_lane_of_01 512, vpunpcklqdq, 2, 3
write_lanes 896, 0, 1, 2, 2, 3, 4, 5
lea rsi, [r8+896]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
read_lanes_23 256, 2, 3, 4
vmovapd ymm4, [r9+rax+0]
write_lanes 0, 4, 0, 2, 0, 5, 6, 7
vmovapd ymm0, [r10+rax+0]
write_lanes 1280, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+896]; lea rsi, [r8+0]; lea rdx, [r8+1280]; call {multiply}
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
write_lanes 1536, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+1280]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1280, 0, 1, 2
read_lane_of_01 256, vpunpckhqdq, 2, 3
write_lanes 0, 0, 2, 0, 0, 3, 4, 5
read_lane_of_23 256, vpunpckhqdq, 0, 2
write_lanes 1920, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+1920]; call {multiply}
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
write_lanes 1536, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+0]; call {estimate}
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
        /// 1 products in 1 steps, and 1 reductions in 1.
        #[inline(never)]
        pub(super) fn g1_endomorphism(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    40, ["r9" = p.as_mut_ptr()],
                    r"
// 1 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [rcx+rax+864]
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
lea rsi, [r8+896]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 256, vpunpcklqdq, 0, 1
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
                    116, ["r9" = p.as_mut_ptr()],
                    r"
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+768]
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
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+2048], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+512]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+896]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+1280]; lea rdx, [r8+2432]; call {estimate}
lea rsi, [r8+2048]; lea rdx, [r8+2688]; call {estimate}
lea rdi, [r8+2944]; lea rsi, [r8+512]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+896]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+1280]; lea rdx, [r8+2432]; call {fold}
lea rdi, [r8+2432]; lea rsi, [r8+2048]; lea rdx, [r8+2688]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+800]
vmulpd ymm0, ymm0, [r8+rax+2432]
vmovapd ymm1, [r8+rax+256]
vsubpd ymm2, ymm1, ymm0
vmovapd [r8+rax+2688], ymm2
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+3200], ymm0
vmulpd ymm0, ymm1, [rcx+832]
vmovapd [r8+rax+3456], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+2688]; lea rdx, [r8+2944]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r8+3200]; lea rdx, [r8+3200]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+2432]; lea rdx, [r8+2432]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r8+3456]; lea rdx, [r8+0]; call {multiply}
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
lea rsi, [r8+512]; call {estimate}
lea rsi, [r8+2048]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+1664]; lea rdx, [r8+2432]; call {estimate}
lea rdi, [r8+2688]; lea rsi, [r8+512]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+2048]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+1664]; lea rdx, [r8+2432]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+2688]
vmovapd [r9+rax+0], ymm0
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
                    200, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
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
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 4
vpsllq ymm3, ymm0, 2
vpaddq ymm2, ymm2, ymm3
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
lea rsi, [r8+3840]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+4224]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+4992]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+5376]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+5760]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+6144]; lea rsi, [r8+3840]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+4224]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+4608]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+4992]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+5376]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+5760]; lea rdx, [r8+1280]; call {fold}
// 6 to multiply
lea rdi, [r8+1536]; lea rsi, [r8+6144]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+768]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+2688]; lea rsi, [r8+256]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+3456]; lea rsi, [r8+6144]; lea rdx, [r8+512]; call {multiply}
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
                    40, ["r9" = p.as_mut_ptr()],
                    r"
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+928]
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
lea rsi, [r8+640]; call {estimate}
lea rdi, [r8+1024]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1024]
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
add eax, 32; cmp eax, 192; jne 2b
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
                    56, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(), "r11" = p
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
vaddpd ymm0, ymm0, [rcx+448]
vpsubq ymm0, ymm0, [rcx+448]
vmovapd ymm1, [r8+rax+256]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 192; jne 2b
2:
vmovapd ymm0, [r8+rax+256]
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+640]; lea rdx, [r8+1024]; call {estimate}
lea rdi, [r8+1536]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+1024], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+256]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+448]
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
add eax, 32; cmp eax, 192; jne 2b
"
                )
            }
        }
    }
}

use crate::kernels;
