// @generated from curves/p384.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `P-384`, with about 192 bits of security.
//!
//! It has a 384-bit p, a 384-bit r, and no pairing.
//!
//! An element of Fp is 6 Montgomery words; 8 doubles of 48 bits on `avx2`; 16 residues of 50 bits on `ifma`.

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
pub type Fp = ::curvegen_runtime::Fp<parameters::FpParams, 6>;

/// The integers modulo the groups' order r.
#[allow(dead_code)]
pub type Fr = ::curvegen_runtime::Fp<parameters::FrParams, 6>;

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

    impl rt::RingParams<6> for FpParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_6_full::Shape;
        type Bytes = [u8; 48];
        const MODULUS: &'static rt::Modulus<6> = &rt::Modulus {
            p: [
                0x00000000ffffffff, 0xffffffff00000000, 0xfffffffffffffffe,
                0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
            ],
            inverse: 0x0000000100000001,
            negated: [0xffffffff00000001, 0x00000000ffffffff, 1, 0, 0, 0],
            offset: rt::Long {
                low: [
                    0x007fffffff800000, 0xff80000000000000, 0xffffffffff7fffff,
                    0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
                ],
                top: 0x00000000007fffff,
            },
            reciprocal: 0x0000000040000000,
            window: 5,
            fraction: 30,
        };
        const BITS: u32 = 384;
        const HASH_BYTES: usize = 72;
        const SHA2_BITS: u32 = 384u32;
        const ONE: [u64; 6] = [0xffffffff00000001, 0x00000000ffffffff, 1, 0, 0, 0];
        const R_SQUARED: [u64; 6] = [
            0xfffffffe00000001, 0x0000000200000000, 0xfffffffe00000000,
            0x0000000200000000, 1, 0,
        ];
    }

    impl rt::VectorForms<6> for FpParams {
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
            rt::RingParams < 6 >> ::Shape, 6 >, 6 >
        );
    }

    impl rt::NttForms<6> for FpParams {
        type Ifma = Self::Avx2;
        type Avx2 = Self::Wasm;
        type Wasm = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<6>>::Shape, 6>,
            6,
        >;
    }

    impl rt::PrimeParams<6> for FpParams {
        type Repr = ::curvegen_runtime::Bytes<49>;
        const MODULUS_TEXT: &'static str = "0xfffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffeffffffff0000000000000000ffffffff";
        const TWO_ADICITY: u32 = 1;
        const TWO_INV: [u64; 6] = [0, 0, 0, 0, 0, 0x8000000000000000];
        const GENERATOR: [u64; 6] = [
            0xffffffed00000013, 0x00000012ffffffff, 0x0000000000000013, 0, 0, 0,
        ];
        const ROOT_OF_UNITY: [u64; 6] = [
            0x00000001fffffffe, 0xfffffffe00000000, 0xfffffffffffffffd,
            0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
        ];
        const DELTA: [u64; 6] = [
            0xfffffe9700000169, 0x00000168ffffffff, 0x0000000000000169, 0, 0, 0,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 6]] = &[
            [
                0x00000001fffffffe, 0xfffffffe00000000, 0xfffffffffffffffd,
                0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
            ],
        ];
    }

    /// The constants of Fr.
    #[derive(Clone, Copy, Debug)]
    pub struct FrParams;

    impl rt::RingParams<6> for FrParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_6_full::Shape;
        type Bytes = [u8; 48];
        const MODULUS: &'static rt::Modulus<6> = &rt::Modulus {
            p: [
                0xecec196accc52973, 0x581a0db248b0a77a, 0xc7634d81f4372ddf,
                0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
            ],
            inverse: 0x6ed46089e88fdc45,
            negated: [
                0x1313e695333ad68d, 0xa7e5f24db74f5885, 0x389cb27e0bc8d220, 0, 0, 0,
            ],
            offset: rt::Long {
                low: [
                    0xb5666294b9800000, 0xd9245853bd76760c, 0xc0fa1b96efac0d06,
                    0xffffffffffe3b1a6, 0xffffffffffffffff, 0xffffffffffffffff,
                ],
                top: 0x00000000007fffff,
            },
            reciprocal: 0x0000000040000000,
            window: 5,
            fraction: 30,
        };
        const BITS: u32 = 384;
        const HASH_BYTES: usize = 72;
        const SHA2_BITS: u32 = 384u32;
        const ONE: [u64; 6] = [
            0x1313e695333ad68d, 0xa7e5f24db74f5885, 0x389cb27e0bc8d220, 0, 0, 0,
        ];
        const R_SQUARED: [u64; 6] = [
            0x2d319b2419b409a9, 0xff3d81e5df1aa419, 0xbc3e483afcb82947,
            0xd40d49174aab1cc5, 0x3fb05b7a28266895, 0x0c84ee012b39bf21,
        ];
    }

    impl rt::VectorForms<6> for FrParams {
        type Ifma = Self::Avx2;
        type Avx2 = Self::Wasm;
        type Wasm = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<6>>::Shape, 6>,
            6,
        >;
    }

    impl rt::NttForms<6> for FrParams {
        type Ifma = Self::Avx2;
        type Avx2 = Self::Wasm;
        type Wasm = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<6>>::Shape, 6>,
            6,
        >;
    }

    impl rt::PrimeParams<6> for FrParams {
        type Repr = ::curvegen_runtime::Bytes<49>;
        const MODULUS_TEXT: &'static str = "0xffffffffffffffffffffffffffffffffffffffffffffffffc7634d81f4372ddf581a0db248b0a77aecec196accc52973";
        const TWO_ADICITY: u32 = 1;
        const TWO_INV: [u64; 6] = [0, 0, 0, 0, 0, 0x8000000000000000];
        const GENERATOR: [u64; 6] = [
            0x2627cd2a6675ad1a, 0x4fcbe49b6e9eb10a, 0x713964fc1791a441, 0, 0, 0,
        ];
        const ROOT_OF_UNITY: [u64; 6] = [
            0xd9d832d5998a52e6, 0xb0341b6491614ef5, 0x8ec69b03e86e5bbe,
            0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
        ];
        const DELTA: [u64; 6] = [
            0x4c4f9a54cceb5a34, 0x9f97c936dd3d6214, 0xe272c9f82f234882, 0, 0, 0,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 6]] = &[
            [
                0xd9d832d5998a52e6, 0xb0341b6491614ef5, 0x8ec69b03e86e5bbe,
                0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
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
        type Compressed = [u8; 49];
        type Uncompressed = [u8; 97];
        type Buffer = [u8; 129];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::Sec1Compressed,
            super::PointFormat::Sec1Uncompressed,
        ];
        const FILLS_LANES: bool = false;
        const A: Option<[[u64; 6]; 1]> = Some([
            [
                0x00000003fffffffc, 0xfffffffc00000000, 0xfffffffffffffffb,
                0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
            ],
        ]);
        const B: [[u64; 6]; 1] = [
            [
                0x081188719d412dcc, 0xf729add87a4c32ec, 0x77f2209b1920022e,
                0xe3374bee94938ae2, 0xb62b21f41f022094, 0xcd08114b604fbff9,
            ],
        ];
        const GENERATOR: [[[u64; 6]; 1]; 2] = [
            [
                [
                    0x3dd0756649c0b528, 0x20e378e2a0d6ce38, 0x879c3afc541b4d6e,
                    0x6454868459a30eff, 0x812ff723614ede2b, 0x4d3aadc2299e1513,
                ],
            ],
            [
                [
                    0x23043dad4b03a4fe, 0xa1bfa8bf7bb4a9ac, 0x8bade7562e83b050,
                    0xc6c3521968f4ffd9, 0xdd8002263969a840, 0x2b78abc25a15c5e9,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[1];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[],
            quotients: &[&[]],
            bits: 384,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[
                    0xecec196accc52973, 0x581a0db248b0a77a, 0xc7634d81f4372ddf,
                    0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0,
                ],
                width: 2,
                rows: &[&[], &[1]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[1],
            width: 2,
            rows: &[&[], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 6]; 1]> = &rt::Map::Sswu(rt::Sswu {
            z: [
                [
                    0x0000000cfffffff3, 0xfffffff300000000, 0xfffffffffffffff2,
                    0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
                ],
            ],
            a: [
                [
                    0x00000003fffffffc, 0xfffffffc00000000, 0xfffffffffffffffb,
                    0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
                ],
            ],
            b: [
                [
                    0x081188719d412dcc, 0xf729add87a4c32ec, 0x77f2209b1920022e,
                    0xe3374bee94938ae2, 0xb62b21f41f022094, 0xcd08114b604fbff9,
                ],
            ],
            adjustment: [
                [
                    0x1cdf6f1cc0a3f1f8, 0xfdf2313b4c08f647, 0x89cb6776d4183d32,
                    0xacb3a761476b11b6, 0xe428a383c093fcea, 0xd78fa36b3ae40b98,
                ],
            ],
            x_numerator: &[
                [[0; 6]],
                [[0xffffffff00000001, 0x00000000ffffffff, 1, 0, 0, 0]],
            ],
            y_numerator: &[[[0xffffffff00000001, 0x00000000ffffffff, 1, 0, 0, 0]]],
            kernel: &[[[0xffffffff00000001, 0x00000000ffffffff, 1, 0, 0, 0]]],
            repeated: &[[[0xffffffff00000001, 0x00000000ffffffff, 1, 0, 0, 0]]],
        });
    }
}

::curvegen_runtime::if_wasm! {
mod wasm {
    use ::curvegen_runtime::internal as rt;
    use super::parameters;

    /// Every argument and result of a routine lies between -p and p, with balanced limbs.
    type Element = rt::Halves<16>;
    type Wide = rt::Columns<28>;
    pub type Form = rt::SignedLimbs<parameters::FpParams, 6, 16>;

    impl rt::SignedLimbParams<6, 16> for parameters::FpParams {
        const LIMBS: usize = 14;
        const WIDTH: usize = 28;
        const UNIT: Element = rt::Halves([
            256,
            -4096,
            0,
            1048576,
            16777216,
            0,
            0,
            0,
            0,
            0,
            0,
            0,
            0,
            0,
            0,
            0,
        ]);
        const INTO_FORM: Element = rt::Halves([
            65536,
            -1048576,
            0,
            0,
            1,
            16,
            0,
            0,
            0,
            0,
            0,
            0,
            0,
            0,
            0,
            0,
        ]);
        const OUT_OF_FORM: Element = rt::Halves([
            1,
            -16,
            0,
            4096,
            65536,
            0,
            0,
            0,
            0,
            0,
            0,
            0,
            0,
            0,
            0,
            0,
        ]);

        fn mul(m: Form, r: &mut [Element; 1], a: &[Element; 1], b: &[Element; 1]) {
            mul_each(m, r, a, b);
        }
    }

    const C0: Element = rt::Halves([
        -19778766,
        125367052,
        -49022994,
        40598333,
        3855954,
        -26345507,
        -133308571,
        113725913,
        -122416789,
        -34164275,
        -32775938,
        6593870,
        77574208,
        1015531,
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
    /// 13 products and 11 reductions.
    #[inline(never)]
    fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [Element::ZERO; 7];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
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
        reduce_small(n2, w1);
        mul_wide(w1, n2, &C0);
        wide_sub3_sub3(w4, w2, w1);
        reduce_small(n2, w2);
        mul_wide(w2, &C0, n2);
        wide_sub3_sub3_sub3(w1, w0, w3, w2);
        reduce_small(n2, w1);
        wide_add3_sub(w1, w0, w3);
        reduce_small(n3, w1);
        square_wide(w1, &p[1][0]);
        reduce_small(n4, w1);
        reduce_small(n5, w4);
        add_sub(n6, n4, n5);
        mul_wide(w4, n1, n6);
        mul_wide(w1, n0, n2);
        wide_add_sub(w3, w4, w1);
        add_add(n1, n4, n5);
        mul_wide(w1, n6, n1);
        mul_wide(w4, n2, n3);
        wide_add_add(w0, w1, w4);
        add4(n3, n4);
        mul_wide(w4, n0, n3);
        reduce_small(&mut p[0][0], w3);
        reduce_small(&mut p[1][0], w0);
        reduce_small(&mut p[2][0], w4);
    }

    /// `p = p + q`.
    ///
    /// 14 products and 11 reductions.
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
        wide_add_sub_sub(w4, w3, w0, w2);
        wide_add3(w3, w2);
        reduce_small(n3, w2);
        mul_wide(w2, n3, &C0);
        wide_add3_add3(w5, w4, w2);
        reduce_small(n3, w4);
        mul_wide(w4, &C0, n3);
        wide_sub3_sub3_sub3(w2, w0, w3, w4);
        reduce_small(n3, w2);
        wide_add3_sub(w2, w0, w3);
        reduce_small(n0, w2);
        wide_add_sub(w2, w1, w5);
        reduce_small(n4, w2);
        wide_add_add(w2, w1, w5);
        reduce_small(n5, w2);
        mul_wide(w2, n1, n5);
        mul_wide(w5, n2, n3);
        wide_add_sub(w1, w2, w5);
        mul_wide(w5, n4, n5);
        mul_wide(w2, n3, n0);
        wide_add_add(w3, w5, w2);
        mul_wide(w2, n2, n4);
        mul_wide(w5, n1, n0);
        wide_add_add(w0, w2, w5);
        reduce_small(&mut p[0][0], w1);
        reduce_small(&mut p[1][0], w3);
        reduce_small(&mut p[2][0], w0);
    }

    /// `p = p + q`, for a finite `q`.
    ///
    /// 13 products and 10 reductions.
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
        wide_add3high(w2, &p[2][0]);
        mul_wide(w4, &p[2][0], &C0);
        wide_add3_add3(w5, w3, w4);
        reduce(n2, w3);
        mul_wide(w3, &C0, n2);
        wide_sub3_sub3_sub3(w4, w0, w2, w3);
        reduce(n2, w4);
        wide_add3_sub(w4, w0, w2);
        reduce(n3, w4);
        wide_add_sub(w4, w1, w5);
        reduce(n4, w4);
        wide_add_add(w4, w1, w5);
        reduce(n5, w4);
        mul_wide(w4, n1, n5);
        mul_wide(w5, n0, n2);
        wide_add_sub(w1, w4, w5);
        mul_wide(w5, n4, n5);
        mul_wide(w4, n2, n3);
        wide_add_add(w2, w5, w4);
        mul_wide(w4, n0, n4);
        mul_wide(w5, n1, n3);
        wide_add_add(w0, w4, w5);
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
    fn wide_sub3_sub3_sub3(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([
            (a, -4),
            (::core::hint::black_box(a), 1),
            (b, -4),
            (::core::hint::black_box(b), 1),
            (c, -4),
            (::core::hint::black_box(c), 1),
        ]);
    }

    #[inline(never)]
    fn wide_add_sub(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 1), (b, -1)]);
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
    fn add2(r: &mut Element, a: &Element) {
        r.set_sum([(a, 2)]);
    }

    #[inline(never)]
    fn wide_add3(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, 4), (::core::hint::black_box(a), -1)]);
    }

    #[inline(never)]
    fn wide_add3_sub(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 4), (::core::hint::black_box(a), -1), (b, -1)]);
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
    fn add4(r: &mut Element, a: &Element) {
        r.set_sum([(a, 4)]);
    }

    #[inline(never)]
    fn wide_add3high(r: &mut Wide, a: &Element) {
        r.set_sum([]);
        r.add_high([(a, 3)]);
    }

    type Long = rt::Columns<16>;
    const P: [i32; 14] = [-1, 16, 0, -4096, -65536, 0, 0, 0, 0, 0, 0, 0, 0, 1048576];

    /// `r = a·b`, modulo 2^64 in each column.
    #[inline(never)]
    fn mul_wide(r: &mut Wide, a: &Element, b: &Element) {
        let [b0, b1, b2, b3, b4, b5, b6, b7, b8, b9, b10, b11, b12, b13] = b.factors();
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
        let c14 = factor * b13;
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
        let c15 = factor * b13;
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
        let c16 = factor * b13;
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
        let c17 = factor * b13;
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
        let c18 = factor * b13;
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
        let c19 = factor * b13;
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
        let c20 = factor * b13;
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
        let c21 = factor * b13;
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
        let c22 = factor * b13;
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
        let c23 = factor * b13;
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
        let c24 = factor * b13;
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
        let c25 = factor * b13;
        let factor = a.factor(13);
        r.set(13, c13 + factor * b0);
        r.set(14, c14 + factor * b1);
        r.set(15, c15 + factor * b2);
        r.set(16, c16 + factor * b3);
        r.set(17, c17 + factor * b4);
        r.set(18, c18 + factor * b5);
        r.set(19, c19 + factor * b6);
        r.set(20, c20 + factor * b7);
        r.set(21, c21 + factor * b8);
        r.set(22, c22 + factor * b9);
        r.set(23, c23 + factor * b10);
        r.set(24, c24 + factor * b11);
        r.set(25, c25 + factor * b12);
        r.set(26, factor * b13);
        r.0[27] = 0;
    }

    /// `r = a²`, in the same way.
    #[inline(never)]
    fn square_wide(r: &mut Wide, a: &Element) {
        let [_, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13] = a.factors();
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
        let c14 = (factor << 1) * a13;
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
        let c15 = (factor << 1) * a13;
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
        let c16 = (factor << 1) * a13;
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
        let c17 = (factor << 1) * a13;
        let factor = a.factor(5);
        r.set(10, c10 + factor * factor);
        r.set(11, c11 + (factor << 1) * a6);
        let c12 = c12 + (factor << 1) * a7;
        let c13 = c13 + (factor << 1) * a8;
        let c14 = c14 + (factor << 1) * a9;
        let c15 = c15 + (factor << 1) * a10;
        let c16 = c16 + (factor << 1) * a11;
        let c17 = c17 + (factor << 1) * a12;
        let c18 = (factor << 1) * a13;
        let factor = a.factor(6);
        r.set(12, c12 + factor * factor);
        r.set(13, c13 + (factor << 1) * a7);
        let c14 = c14 + (factor << 1) * a8;
        let c15 = c15 + (factor << 1) * a9;
        let c16 = c16 + (factor << 1) * a10;
        let c17 = c17 + (factor << 1) * a11;
        let c18 = c18 + (factor << 1) * a12;
        let c19 = (factor << 1) * a13;
        let factor = a.factor(7);
        r.set(14, c14 + factor * factor);
        r.set(15, c15 + (factor << 1) * a8);
        let c16 = c16 + (factor << 1) * a9;
        let c17 = c17 + (factor << 1) * a10;
        let c18 = c18 + (factor << 1) * a11;
        let c19 = c19 + (factor << 1) * a12;
        let c20 = (factor << 1) * a13;
        let factor = a.factor(8);
        r.set(16, c16 + factor * factor);
        r.set(17, c17 + (factor << 1) * a9);
        let c18 = c18 + (factor << 1) * a10;
        let c19 = c19 + (factor << 1) * a11;
        let c20 = c20 + (factor << 1) * a12;
        let c21 = (factor << 1) * a13;
        let factor = a.factor(9);
        r.set(18, c18 + factor * factor);
        r.set(19, c19 + (factor << 1) * a10);
        let c20 = c20 + (factor << 1) * a11;
        let c21 = c21 + (factor << 1) * a12;
        let c22 = (factor << 1) * a13;
        let factor = a.factor(10);
        r.set(20, c20 + factor * factor);
        r.set(21, c21 + (factor << 1) * a11);
        let c22 = c22 + (factor << 1) * a12;
        let c23 = (factor << 1) * a13;
        let factor = a.factor(11);
        r.set(22, c22 + factor * factor);
        r.set(23, c23 + (factor << 1) * a12);
        let c24 = (factor << 1) * a13;
        let factor = a.factor(12);
        r.set(24, c24 + factor * factor);
        r.set(25, (factor << 1) * a13);
        let factor = a.factor(13);
        r.set(26, factor * factor);
        r.0[27] = 0;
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
        let t = x.get(4) + carry;
        let (d4, carry) = (t & 268435455, t >> 28);
        let t = x.get(5) + carry;
        let (d5, carry) = (t & 268435455, t >> 28);
        let t = x.get(6) + carry;
        let (d6, carry) = (t & 268435455, t >> 28);
        let t = x.get(7) + carry;
        let (d7, carry) = (t & 268435455, t >> 28);
        let t = x.get(8) + carry;
        let (d8, carry) = (t & 268435455, t >> 28);
        let t = x.get(9) + carry;
        let (d9, carry) = (t & 268435455, t >> 28);
        let t = x.get(10) + carry;
        let (d10, carry) = (t & 268435455, t >> 28);
        let t = x.get(11) + carry;
        let (d11, carry) = (t & 268435455, t >> 28);
        let t = x.get(12) + d0 * 1310720 + d1 * 81920 + d2 * 3072 + d3 * 48 - d4 * 3
            - d6 * 83886080 - d7 * 4194304 - d8 * 131072 + d10 * 256 + d11 * 16 + carry;
        let q12 = rt::quotient(t, 68719476736, 28);
        let carry = (t - q12) >> 28;
        let t = x.get(13) - d0 * 14680064 + d2 * 32768 + d3 * 2304 + d4 * 96 - d5 * 3
            - d7 * 16777216 - d8 * 2097152 - d9 * 131072 - d10 * 4096 + q12 * 16 + carry;
        let q13 = rt::quotient(t, 68719476736, 28);
        let carry = (t - q13) >> 28;
        let t = x.get(14) + d0 * 16777216 - d1 * 14680064 + d3 * 32768 + d4 * 2304
            + d5 * 96 + d6 * 2 - d8 * 16777216 - d9 * 2097152 - d10 * 131072 - d11 * 4096
            + q13 * 16 + carry;
        let carry = r.set_balanced(0, t, 28);
        let t = x.get(15) - d0 * 2 + d1 * 83886080 - d2 * 2097152 + d3 * 196608
            + d4 * 20480 + d5 * 2304 + d6 * 96 + d7 * 2 - d9 * 16777216 - d10 * 1048576
            - d11 * 65536 - q12 * 4096 + carry;
        let carry = r.set_balanced(1, t, 28);
        let t = x.get(16) - d0 * 19 - d1 + d2 * 16777216 + d3 * 1048576 + d5 * 20480
            + d6 * 1024 + d7 * 32 - q12 * 65536 - q13 * 4096 + carry;
        let carry = r.set_balanced(2, t, 28);
        let t = x.get(17) + d1 + d3 * 16777216 + d4 * 1048576 - q13 * 65536 + carry;
        let carry = r.set_balanced(3, t, 28);
        let t = x.get(18) - d0 * 512 + d2 + d4 * 16777216 + d5 * 1048576 + carry;
        let carry = r.set_balanced(4, t, 28);
        let t = x.get(19) - d0 * 16384 - d1 * 512 + d3 + d5 * 16777216 + d6 * 1048576
            + carry;
        let carry = r.set_balanced(5, t, 28);
        let t = x.get(20) - d0 * 327680 - d1 * 16384 - d2 * 512 + d4 + d6 * 16777216
            + d7 * 1048576 + carry;
        let carry = r.set_balanced(6, t, 28);
        let t = x.get(21) - d0 * 3145728 - d1 * 327680 - d2 * 16384 - d3 * 512 + d5
            + d7 * 16777216 + d8 * 1048576 + carry;
        let carry = r.set_balanced(7, t, 28);
        let t = x.get(22) + d0 * 50331648 - d1 * 3145728 - d2 * 327680 - d3 * 16384
            - d4 * 512 + d6 + d8 * 16777216 + d9 * 1048576 + carry;
        let carry = r.set_balanced(8, t, 28);
        let t = x.get(23) + d1 * 50331648 - d2 * 3145728 - d3 * 327680 - d4 * 16384
            - d5 * 512 + d7 + d9 * 16777216 + d10 * 1048576 + carry;
        let carry = r.set_balanced(9, t, 28);
        let t = x.get(24) + d0 * 12 + d2 * 50331648 - d3 * 3145728 - d4 * 327680
            - d5 * 16384 - d6 * 512 + d8 + d10 * 16777216 + d11 * 1048576 + carry;
        let carry = r.set_balanced(10, t, 28);
        let t = x.get(25) + d0 * 320 + d1 * 12 - d5 * 327680 - d6 * 16384 - d7 * 512 + d9
            + q12 * 1048576 + carry;
        let carry = r.set_balanced(11, t, 28);
        let t = x.get(26) + q13 * 1048576 + carry;
        let carry = r.set_balanced(12, t, 28);
        let t = x.get(27) + carry;
        r.0[13] = t as i32;
    }

    /// Takes off the nearest multiple of p.
    #[inline(never)]
    fn correct(r: &mut Element, x: &Long) {
        let quotient = (((x.0[12] >> 28) + x.0[13]) * 1048576 + 549755813888) >> 40;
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
    type Element = [u64; 6];
    type Long = rt::Long<6>;
    type Wide = rt::Wide<6>;
    type Form = rt::Integer<
        parameters::FpParams,
        rt::DynKernels<<parameters::FpParams as RingParams<6>>::Shape, 6>,
        6,
    >;
    const M: &rt::Modulus<6> = parameters::FpParams::MODULUS;
    const P_TIMES_1: Element = [
        0x00000000ffffffff, 0xffffffff00000000, 0xfffffffffffffffe, 0xffffffffffffffff,
        0xffffffffffffffff, 0xffffffffffffffff,
    ];
    const C0: Element = [
        0xf7ee778f62bed233, 0x08d6522685b3cd13, 0x880ddf64e6dffdd0, 0x1cc8b4116b6c751d,
        0x49d4de0be0fddf6b, 0x32f7eeb49fb04006,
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
    /// 13 products and 11 reductions.
    #[inline(never)]
    fn g1_double(m: Form, p: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [[0; 6]; 7];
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
        k.reduce_small(n0, w1, M);
        k.mul_wide(w1, n0, &C0);
        wide_sub3_sub3(w4, w2, w1);
        k.reduce_small(n0, w2, M);
        k.mul_wide(w2, &C0, n0);
        wide_sub3_sub3_sub3(w1, w0, w3, w2);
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
    /// 14 products and 11 reductions.
    #[inline(never)]
    fn g1_add(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 6]; 6];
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
        wide_add_sub_sub(w4, w3, w0, w2);
        wide_add3(w3, w2);
        k.reduce_small(n3, w2, M);
        k.mul_wide(w2, n3, &C0);
        wide_add3_add3(w5, w4, w2);
        k.reduce(n3, w4, M);
        k.mul_wide(w4, &C0, n3);
        wide_sub3_sub3_sub3(w2, w0, w3, w4);
        k.reduce(n3, w2, M);
        wide_add3_sub(w2, w0, w3);
        k.reduce(n0, w2, M);
        wide_add_sub(w2, w1, w5);
        k.reduce(n4, w2, M);
        wide_add_add(w2, w1, w5);
        k.reduce(n5, w2, M);
        k.mul_wide(w2, n1, n5);
        k.mul_wide(w5, n2, n3);
        wide_add_sub(w1, w2, w5);
        k.mul_wide(w5, n4, n5);
        k.mul_wide(w2, n3, n0);
        wide_add_add(w3, w5, w2);
        k.mul_wide(w2, n2, n4);
        k.mul_wide(w5, n1, n0);
        wide_add_add(w0, w2, w5);
        k.reduce(&mut p[0][0], w1, M);
        k.reduce(&mut p[1][0], w3, M);
        k.reduce(&mut p[2][0], w0, M);
    }

    /// `p = p + q`, for a finite `q`.
    ///
    /// 13 products and 10 reductions.
    #[inline(never)]
    fn g1_add_affine(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 2]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 6]; 6];
        let [w0, w1, w2, w3, w4, w5] = &mut [Wide::ZERO; 6];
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
        wide_add3high(w2, &p[2][0]);
        k.mul_wide(w4, &p[2][0], &C0);
        wide_add3_add3(w5, w3, w4);
        k.reduce(n2, w3, M);
        k.mul_wide(w3, &C0, n2);
        wide_sub3_sub3_sub3(w4, w0, w2, w3);
        k.reduce(n2, w4, M);
        wide_add3_sub(w4, w0, w2);
        k.reduce(n3, w4, M);
        wide_add_sub(w4, w1, w5);
        k.reduce(n4, w4, M);
        wide_add_add(w4, w1, w5);
        k.reduce(n5, w4, M);
        k.mul_wide(w4, n1, n5);
        k.mul_wide(w5, n0, n2);
        wide_add_sub(w1, w4, w5);
        k.mul_wide(w5, n4, n5);
        k.mul_wide(w4, n2, n3);
        wide_add_add(w2, w5, w4);
        k.mul_wide(w4, n0, n4);
        k.mul_wide(w5, n1, n3);
        wide_add_add(w0, w4, w5);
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
        let [n0, n1, n2] = &mut [[0; 6]; 3];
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
        let [n0, n1, n2, n3] = &mut [[0; 6]; 4];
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
    fn wide_sub3_sub3(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = Wide::ZERO.minus(&a.plus(b).times(3));
    }

    #[inline(never)]
    fn wide_sub3_sub3_sub3(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = Wide::ZERO.minus(&a.plus(b).plus(c).times(3));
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
    fn wide_add3_sub(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(3).minus(b);
    }

    #[inline(never)]
    fn wide_add3_add3(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.plus(b).times(3);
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
mod ifma {
    use ::curvegen_runtime::internal as rt;

    /// A value exists only while the kernels of `ifma` may run.
    pub type Form = rt::Residues<
        rt::backend::SideBySide<rt::backend::Ifma, 4>,
        super::parameters::FpParams,
        6,
        16,
    >;

    impl rt::ResidueParams<6, 16> for super::parameters::FpParams {
        const WIDTH: u32 = 50;
        const GREATEST_MULTIPLE: u32 = 40;
        const MODULI: [u64; 16] = [
            0x0003ffffffffff8f, 0x0003ffffffffff5f, 0x0003fffffffffeab,
            0x0003fffffffffddf, 0x0003fffffffffd67, 0x0003fffffffffd1b,
            0x0003fffffffffcd3, 0x0003fffffffffc97, 0x0003ffffffffff8b,
            0x0003ffffffffff17, 0x0003fffffffffe87, 0x0003fffffffffd73,
            0x0003fffffffffd57, 0x0003fffffffffd03, 0x0003fffffffffccb,
            0x0003fffffffffc17,
        ];
        const UNIT: [u64; 16] = [
            0x0001523270be0932, 0x0000e860062cb66c, 0x00000f11796393ca,
            0x0001496bbb51cc63, 0x0001ce3da5cdc26b, 0x0003b23661b52c52,
            0x0003b44001d778fd, 0x00038563ccc39166, 0x00009e953ab4b024,
            0x0003427a9e25a539, 0x0002dd8453aa6ec1, 0x00034db55b553c6b,
            0x0003ebb2f9e433cc, 0x0003c4c9189d5314, 0x000018554b04a55e,
            0x000270eda42b79f2,
        ];
        const RADIX: [u64; 6] = [
            0xc89e4a98febb1944, 0x3fd1d03744c67b34, 0x220bbab1139b2bfb,
            0x1003e4158ee150b1, 0x41117ffff9167689, 0xfffffbd900000007,
        ];
        const WORD_WEIGHTS: &'static [[u64; 6]] = &[
            [
                0x0001f57d486c5264, 0x00033df41da45b84, 0x00004563236c52cc,
                0x0000a8b423db4f4c, 0x0000f4f38230ebf8, 0x00031de60d199e07,
            ],
            [
                0x0001fa995aba6a70, 0x000083cf48a1f207, 0x00032b7650dbe375,
                0x0002369297347b16, 0x000046006836fb03, 0x000062a4f8f3bee4,
            ],
            [
                0x0000c6b107c5eb6f, 0x0003d6a8bcbf61cc, 0x0000dabbbe27a05c,
                0x000112b23ee49a15, 0x000371a06df4932e, 0x00009db264d5ecc7,
            ],
            [
                0x0003538995875602, 0x0001d54877c6793e, 0x0001bf628c2df774,
                0x00031b777237808c, 0x00028a0b0bd6f214, 0x00010d270f477118,
            ],
            [
                0x0003d1e3e80987dc, 0x0001703217090110, 0x000375998bec44b9,
                0x00031e3116a219f5, 0x0000f2c6abfc1718, 0x0001307665b955f9,
            ],
            [
                0x00012b321c14ecca, 0x0002d224f5d89280, 0x0002e6f97d4598ab,
                0x0001e69e3ecbb2ca, 0x0002f0e81f7d1a80, 0x0000c948f7616336,
            ],
            [
                0x0003a9d8464234f7, 0x0001c812dc462fb9, 0x000162ba831d92e6,
                0x0000993bc0b5d401, 0x0000c05cf2626dbc, 0x000370a618c4800a,
            ],
            [
                0x00029acdec331589, 0x00029e8f00b24cbb, 0x00025803d1cd55ea,
                0x00019d5032d942d0, 0x000359ba623bce3f, 0x00023f7f04a05471,
            ],
            [
                0x0003c9d53a1c9695, 0x0000e3c4412f7893, 0x000072ac89c4f487,
                0x0002bdc0f1ebfe71, 0x0003a436db9289ba, 0x0000967e48abff85,
            ],
            [
                0x000367c333ee9f87, 0x0002910bf99a381a, 0x00018b5765ef186e,
                0x0002f1a7637f6968, 0x000263bde2ef0a1d, 0x0000e2e42cc55dc5,
            ],
            [
                0x000034ac6e0e0a30, 0x000384ab474fbd2e, 0x0003011be0443a6b,
                0x0003511eea246920, 0x0001b3e827200828, 0x0000678b3bcfbb9e,
            ],
            [
                0x0000863885f187f5, 0x00036a462991217a, 0x000201cdfc93b683,
                0x00035132f3fabc6e, 0x000215a6027a4ea3, 0x0001147f7e748f5b,
            ],
            [
                0x0002aa5f73b529d3, 0x0002b33c3e5efa2e, 0x00007aab12cf2ad4,
                0x0001424671bdda39, 0x00012482eef12d46, 0x000367e4dd2c7ca4,
            ],
            [
                0x000066c3ad03b60a, 0x00030105f8532cbf, 0x0001c424dae4a439,
                0x00008750abee4f9a, 0x000071c94351f1bd, 0x00038af817f3b0ce,
            ],
            [
                0x00015cd1fb14a13b, 0x00028e4b24c7e04e, 0x00033d423b208cfb,
                0x0001e7db1d4d36ce, 0x00013e296a437397, 0x000072953955b3d1,
            ],
            [
                0x0002d3d3c7a64e25, 0x0001ea5497587dd9, 0x0000f242d9ed5d2c,
                0x000188493bc32166, 0x0002ab80dcd218ed, 0x0003dc636ad21575,
            ],
        ];
        const COEFFICIENT_FACTORS: &'static [u64] = &[
            0x0002c10e8ee5cc90, 0x0002d01a95c0270f, 0x00026eb6c1ec0dae,
            0x00002fd1d93d18c7, 0x0003cc9feb78d366, 0x00008ee80c36efdd,
            0x000345ec30165b64, 0x0003ed1ba9029dde,
        ];
        const COFACTORS: &'static [[u64; 6]] = &[
            [
                0x6612f50e860d4a64, 0xb84dd3029017136b, 0xad105c4d93729145,
                0x648d83a6031a810c, 0xdc0fc27ccc1be1cb, 0x643162ccd55feead,
            ],
            [
                0x0b15065bba3ff64b, 0x2513c7115170e43e, 0x4b9ed1ad8c08800a,
                0x4ba96c61e4cf3b2e, 0x33529fdc42ef2a8b, 0xa14b72d5e01cef74,
            ],
            [
                0xeefe8929768df2ad, 0x79b6c6ee4a213f53, 0xe95a574fd84ab4a9,
                0xf4457843ec89f274, 0xe4f6e43fc4fec8e3, 0xbc10b78aadddf930,
            ],
            [
                0xe8b9e034719baac2, 0x822abfb967b464c9, 0x0b1d37fc27716189,
                0x2ab506ea1326bfd2, 0x7015c01762ecb6dd, 0x0203844cb99f44c7,
            ],
            [
                0xf78e36b3fe0f67c7, 0xa33e9889dfa0302d, 0x4696c283f7bf7ce9,
                0x717e2db2ed35be0b, 0x1396df54210f0414, 0xc9a70786da05575e,
            ],
            [
                0x031628add6d51cb8, 0x63a1190074ad04f0, 0xf1a0768b75308e47,
                0x0292c3828d293005, 0x7421d94d01c47f48, 0xbcb0507dca6a72c1,
            ],
            [
                0x9e3c9104d09c6f30, 0xe91be0c9732679b9, 0x8b0f68f5eea68941,
                0xd36a86475c7d4509, 0x67c8c095333d32b2, 0x8eb3d3343b15e5b6,
            ],
            [
                0x1c7e89a0300ba1c6, 0xb665b91ec8096b1d, 0x738ed894172a818a,
                0x0eabc9d9db025b4f, 0x44818d90e1a9f4a3, 0x11000926f9459a52,
            ],
            [
                0x084bc42fb8dfaa62, 0x62b0828e065358a6, 0xd361bd778c1d3e69,
                0xf07a769df9e6ad00, 0x0c0650d33a26258a, 0x0fdab75e7ae4e506,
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
    static POOL: [Vector; 79] = [
        Vector([
            0x400790fdbc01ff07, 0x40060e4f80c17635, 0x400600c02ff6b102,
            0x4006f87c01beebd3, 0x4006395c01609f8c, 0x4007544c01336ff8,
            0x400732619ced9921, 0x4004c012c4423cbe,
        ]),
        Vector([
            0x0001bc090fdbc091, 0x0007c6c1fcd1e361, 0x0007fcff3fcff3fd,
            0x00041e0ff87c01e1, 0x00071a8ff9d731a9, 0x0002aecffa78eaed,
            0x000336798b7e44a5, 0x000cffb4ee1cbcd9,
        ]),
        Vector([
            0x0003ffffffffff8f, 0x0003ffffffffff5f, 0x0003fffffffffeab,
            0x0003fffffffffddf, 0x0003fffffffffd67, 0x0003fffffffffd1b,
            0x0003fffffffffcd3, 0x0003fffffffffc97,
        ]),
        Vector([0x0003ffffffffffff; 8]),
        Vector([
            0x0000000000000071, 0x00000000000000a1, 0x0000000000000155,
            0x0000000000000221, 0x0000000000000299, 0x00000000000002e5,
            0x000000000000032d, 0x0000000000000369,
        ]),
        Vector([
            0x4007c08c08b93b27, 0x4004194537fa393c, 0x4007c8ff521286f1,
            0x40075af3d8a3073f, 0x400441c91d87fcc6, 0x4005c0156a904120,
            0x4006e48f6f1e0cb3, 0x400405e1d23baafc,
        ]),
        Vector([
            0x0002a86e59237837, 0x0001846f980d7ad1, 0x0002c81309d10025,
            0x0002a48f8fd99140, 0x0000b4d446a8c7fb, 0x0001c29e6dcb2d47,
            0x00019ffab5437ac9, 0x0003dbbe7c965f4a,
        ]),
        Vector([
            0x0002aadeb2140c03, 0x0003dcb9fd6bcc64, 0x00012d6c9a385654,
            0x00029ba3cfd5d18f, 0x000027fb9022b377, 0x00034048b0294e62,
            0x0001e377fef49adf, 0x0000142fc589098f,
        ]),
        Vector([
            0x0003b0b8d3e0a1bb, 0x00013dd1539d333b, 0x0000ef7462adf716,
            0x00000a915fa4f7d1, 0x0000778e50bbddff, 0x0001dbf90eb6a60f,
            0x0000e73b016fa83f, 0x0003e64ed60bc161,
        ]),
        Vector([
            0x0003c9ca554c3a41, 0x0001e0c1630e816f, 0x00030ebd82dc219c,
            0x000136cdcf3fdde7, 0x0000d51c362a53ae, 0x0000580d6150d8f4,
            0x00031ff26cce7e97, 0x000240221b09e721,
        ]),
        Vector([
            0x0003ab45f1b3a4e6, 0x00034f7454e74c20, 0x0000e21173aa40bf,
            0x0002ed3c493ed239, 0x0000ec9033983367, 0x0000d7e2904e2182,
            0x0002c77a7a92a338, 0x0001cd8892296626,
        ]),
        Vector([
            0x000153218722b036, 0x000351ad82a87910, 0x00002094d74ba127,
            0x0000f1ce09fcedc6, 0x0002afd98bd767cf, 0x0000d8daae9ae2f1,
            0x00016b62089df4af, 0x000234ef81cf19ca,
        ]),
        Vector([
            0x0003ea6f2e917317, 0x00024e87cee2b9db, 0x000000fb849ffa98,
            0x0003149b7a81ae21, 0x00026a400640fcf1, 0x00026c6d574d6ffa,
            0x0001ce2ba9d46456, 0x00020df0ae84f806,
        ]),
        Vector([
            0x000117eae971f708, 0x000308d4ec828667, 0x000338f15bef3d5f,
            0x000393ec03fec378, 0x000196f3fbb34ff1, 0x0000419683dd9459,
            0x0003a99090480cb9, 0x0003bb867facad1e,
        ]),
        Vector([
            0x0000fdcfdcfdcfdd, 0x000f9aeb1fdcd759, 0x0000dc02b75798c9,
            0x000294309cd09045, 0x000ef8db8935c199, 0x0008ffaa54ffaa55,
            0x00046dc242ba771d, 0x000fe878b6170459,
        ]),
        Vector([
            0x0003ffffffffff8b, 0x0003ffffffffff17, 0x0003fffffffffe87,
            0x0003fffffffffd73, 0x0003fffffffffd57, 0x0003fffffffffd03,
            0x0003fffffffffccb, 0x0003fffffffffc17,
        ]),
        Vector([
            0x0000000000000075, 0x00000000000000e9, 0x0000000000000179,
            0x000000000000028d, 0x00000000000002a9, 0x00000000000002fd,
            0x0000000000000335, 0x00000000000003e9,
        ]),
        Vector([
            0x000090a006dbb9b5, 0x0002bb8861b9e5b1, 0x0002be52f0dd8cb0,
            0x0000c94d1e873064, 0x0000770093822c87, 0x0001de10cc6fc0b6,
            0x00000b696aca7d77, 0x000217bbd2f108c0,
        ]),
        Vector([0x000e000000000000; 8]),
        Vector([
            0x0002631efdabaa92, 0x0002b1f677efcee0, 0x000249ee720ad707,
            0x00028c00f0d72b3a, 0x0003f4de0d30aadd, 0x0002af7796d623a4,
            0x00024930ef658ab7, 0x0003f8bf36c95995,
        ]),
        Vector([
            0x000363189124f166, 0x00036cc1494b6fec, 0x00038c962fe981a0,
            0x000225aff0b16fa6, 0x000389619531a671, 0x0003f20a54d4a8ae,
            0x000074f87a52f09a, 0x0002aef7ba7bbb18,
        ]),
        Vector([
            0x00015e97be067aae, 0x0001866a3ce6da46, 0x0002a5c28fbc878a,
            0x0001ba026591e478, 0x0000b1eda0358271, 0x000375f194dcd036,
            0x000282edd2b4e309, 0x0001d3e9a4057db1,
        ]),
        Vector([
            0x0002cd88c34d1f4c, 0x0000dd5a592d279a, 0x00004e33fce485cb,
            0x0002a5c3620099c4, 0x0000ae47050444fc, 0x00025095d07a201a,
            0x000157fb44935570, 0x0000ebbaf8c69278,
        ]),
        Vector([
            0x0002be668ad5533a, 0x0000a8a88c1e2329, 0x0003f478f3cae734,
            0x00007c5d504acfcf, 0x000082b543c333bd, 0x0000df2445b3454c,
            0x000109b828ffd462, 0x00039c8f18471edc,
        ]),
        Vector([
            0x00030ebe3a189c32, 0x00007746344bc671, 0x0003ec433c818308,
            0x000356077a953c70, 0x000132c44713f6e4, 0x00022ddaae402d3e,
            0x000325458f40732f, 0x0003cd3a7f818789,
        ]),
        Vector([
            0x0003c3d0723f290c, 0x0002c0ef919aad7b, 0x000332d4fdfaef91,
            0x000299e847bd72fd, 0x000219fa8975d1e9, 0x0000a75b344673f9,
            0x0001205ea47d3d05, 0x00016f2aba0d0b50,
        ]),
        Vector([
            0x000145a2bbf4168a, 0x00027305601e1a8c, 0x0002b09ae7422279,
            0x0001423503002415, 0x0003f9c69b3fd65e, 0x00025ae0fc6470e5,
            0x0000d05b2d208f9b, 0x00016ad6a46ab1b3,
        ]),
        Vector([
            0x00018c7bf6aeab2a, 0x000169a362c85ea2, 0x00034f5c36832e0b,
            0x0001ee6d584175d7, 0x0003d4abc3ccbc65, 0x00004c8056046371,
            0x000102f523e9ee82, 0x00016b52355972f5,
        ]),
        Vector([
            0x0001863887f2bb59, 0x000a6d0f03650da8, 0x0000a981e85d3d9f,
            0x0004fcccf5bb4943, 0x0001818511643d05, 0x000e1267ab6a06c0,
            0x0008a2661e8aa72d, 0x000235f3194450c6,
        ]),
        Vector([
            0x0001a829de106053, 0x0002bd55e9069218, 0x00025fb0ceb040d9,
            0x0003293131462019, 0x00027504bc59adb3, 0x00030034c429d440,
            0x00032e800d55dcaf, 0x00030c7233e029ca,
        ]),
        Vector([
            0x0007ffffffffff1e, 0x0007fffffffffebe, 0x0007fffffffffd56,
            0x0007fffffffffbbe, 0x0007ffffffffface, 0x0007fffffffffa36,
            0x0007fffffffff9a6, 0x0007fffffffff92e,
        ]),
        Vector([
            0x0007ffffffffff16, 0x0007fffffffffe2e, 0x0007fffffffffd0e,
            0x0007fffffffffae6, 0x0007fffffffffaae, 0x0007fffffffffa06,
            0x0007fffffffff996, 0x0007fffffffff82e,
        ]),
        Vector([
            0x000ffffffffffe3c, 0x000ffffffffffd7c, 0x000ffffffffffaac,
            0x000ffffffffff77c, 0x000ffffffffff59c, 0x000ffffffffff46c,
            0x000ffffffffff34c, 0x000ffffffffff25c,
        ]),
        Vector([
            0x000ffffffffffe2c, 0x000ffffffffffc5c, 0x000ffffffffffa1c,
            0x000ffffffffff5cc, 0x000ffffffffff55c, 0x000ffffffffff40c,
            0x000ffffffffff32c, 0x000ffffffffff05c,
        ]),
        Vector([
            0x00029ad275416d17, 0x0003238a6b3b97ac, 0x00000779fb8b18e9,
            0x0000118f44ffb645, 0x000313b470ddc6f0, 0x00031f26c0a1f5d2,
            0x000096aa8a5fedf8, 0x000243d40f29339a,
        ]),
        Vector([
            0x000296f1cef13ac1, 0x0000f960b5c1c624, 0x000352c8c686af20,
            0x0003916a9ef7e501, 0x0000e24d9fb9c16e, 0x00008efa4c34d2af,
            0x0003ade9a6a35687, 0x0001fcb9ce004ca2,
        ]),
        Vector([0x0003ffffffffffff; 8]),
        Vector([0x0003ffffffffffff; 8]),
        Vector([
            0x0000000000000071, 0x00000000000000a1, 0x0000000000000155,
            0x0000000000000221, 0x0000000000000299, 0x00000000000002e5,
            0x000000000000032d, 0x0000000000000369,
        ]),
        Vector([
            0x0000000000000075, 0x00000000000000e9, 0x0000000000000179,
            0x000000000000028d, 0x00000000000002a9, 0x00000000000002fd,
            0x0000000000000335, 0x00000000000003e9,
        ]),
        Vector([
            0x0001652d8abe9278, 0x0000dc7594c467b3, 0x0003f8860474e5c2,
            0x0003ee70bb00479a, 0x0000ec4b8f223677, 0x0000e0d93f5e0749,
            0x0003695575a00edb, 0x0001bc2bf0d6c8fd,
        ]),
        Vector([
            0x0001690e310ec4ca, 0x0003069f4a3e38f3, 0x0000ad3739794f67,
            0x00006e9561081872, 0x00031db260463be9, 0x00037105b3cb2a54,
            0x00005216595ca644, 0x0002034631ffaf75,
        ]),
        Vector([
            0x0001523270be0932, 0x0000e860062cb66c, 0x00000f11796393ca,
            0x0001496bbb51cc63, 0x0001ce3da5cdc26b, 0x0003b23661b52c52,
            0x0003b44001d778fd, 0x00038563ccc39166,
        ]),
        Vector([
            0x00009e953ab4b024, 0x0003427a9e25a539, 0x0002dd8453aa6ec1,
            0x00034db55b553c6b, 0x0003ebb2f9e433cc, 0x0003c4c9189d5314,
            0x000018554b04a55e, 0x000270eda42b79f2,
        ]),
        Vector([
            0x00000968adc5e3f9, 0x000146dfed79dc1b, 0x0003d2cb93d5434d,
            0x000023bcce0a98b6, 0x000295470e96b38d, 0x0000e95cdae0725b,
            0x0000e33ffa798b82, 0x00016fd499b54193,
        ]),
        Vector([
            0x000224404fe1ef1f, 0x00023890258f0d9a, 0x000367730500af52,
            0x000216dfee004318, 0x00003ce712535ca1, 0x0000b1a4b627fdcd,
            0x0003b7001ef20cb1, 0x0000ad37137d8a58,
        ]),
        Vector([
            0x00001c3a0951abeb, 0x0003d49fc86d9451, 0x00037862bb7fcc91,
            0x00006b366a1fca22, 0x0003bfd52bc41d40, 0x0002bc1690a15711,
            0x0002a9bfef6ca286, 0x00004f7dcd1fc822,
        ]),
        Vector([
            0x00026cc0efa5cdd2, 0x0002a9b070ad29b7, 0x000236590f0210e8,
            0x0002449fca00cbd5, 0x0000b6b536fa15e3, 0x000214ee2277f967,
            0x000325005cd62c7d, 0x000207a53a789f08,
        ]),
        Vector([
            0x000388f0d1c07967, 0x0003b6837913dcce, 0x000157d353d907dc,
            0x0002b08516ffe601, 0x00025be6d049ec1d, 0x0003b50ceae0a558,
            0x00003238d8caa4a8, 0x0002169c050dbabb,
        ]),
        Vector([
            0x000232509a5068c4, 0x0002fdcae74096c6, 0x0003c642ecd78eba,
            0x000285ce34fd4b7c, 0x0001a0c48a933f97, 0x000184fe1966efe6,
            0x0003e4a3378bc55f, 0x0000a99344aac436,
        ]),
        Vector([
            0x0002adcd8f41f65d, 0x0003179ff9d348f3, 0x0003f0ee869c6ae1,
            0x0002b69444ae317c, 0x000231c25a323afc, 0x00004dc99e4ad0c9,
            0x00004bbffe2883d6, 0x00007a9c333c6b31,
        ]),
        Vector([
            0x0003616ac54b4f67, 0x0000bd8561da59de, 0x0001227bac558fc6,
            0x0000b24aa4aac108, 0x0000144d061bc98b, 0x00003b36e762a9ef,
            0x0003e7aab4fb576d, 0x00018f125bd48225,
        ]),
        Vector([0x00000001fffffffe; 8]),
        Vector([0x000fe00000000000; 8]),
        Vector([0x000ffffffdffffff; 8]),
        Vector([0x000fffffffffffff; 8]),
        Vector([0x00000000001fffff; 8]),
        Vector([0x00000004fffffffb; 8]),
        Vector([0x000fb00000000000; 8]),
        Vector([0x000ffffffaffffff; 8]),
        Vector([0x00000000004fffff; 8]),
        Vector([5; 8]),
        Vector([0x0000000100000000; 8]),
        Vector([0x0000000000100000; 8]),
        Vector([0x000fffff00000001; 8]),
        Vector([0x00000fffffffffff; 8]),
        Vector([0x0000000001000000; 8]),
        Vector([0x00000002fffffffd; 8]),
        Vector([0x000fd00000000000; 8]),
        Vector([0x000ffffffcffffff; 8]),
        Vector([0x00000000002fffff; 8]),
        Vector([4; 8]),
        Vector([0x00000000ffffffff; 8]),
        Vector([0x000ff00000000000; 8]),
        Vector([0x000ffffffeffffff; 8]),
        Vector([0x00000000000fffff; 8]),
        Vector([0x0000000100000001; 8]),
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
vpsrlq zmm1, zmm0, 50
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
vpsrlq zmm2, zmm0, 50
vpandq zmm0, zmm0, zmm28
vpsrlq zmm3, zmm1, 50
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
vmovdqa64 zmm24, [rcx+832]
vmovdqa64 zmm23, [rcx+896]
vmovdqa64 zmm22, [rcx+192]
vmovdqa64 zmm21, [rcx+320]
vmovdqa64 zmm20, [rcx+960]
vmovdqa64 zmm19, [rcx+1024]
xor eax, eax
test edx, 128; jz 2f
vpaddq zmm0, zmm21, [rdi+rax+64]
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
vpbroadcastq zmm1, [rsi+rax+56]
vpmadd52luq zmm2, zmm1, zmm24
vpmadd52huq zmm3, zmm1, zmm24
vpbroadcastq zmm1, [rsi+rax+48]
vpmadd52luq zmm4, zmm1, zmm25
vpmadd52huq zmm0, zmm1, zmm25
vpaddq zmm1, zmm4, zmm2
vpaddq zmm0, zmm0, zmm3
vmovdqa64 zmm2, zmm23
vpmadd52luq zmm2, zmm1, zmm23
vpsraq zmm1, zmm1, 52
vpaddq zmm0, zmm0, zmm1
vpmadd52huq zmm0, zmm2, zmm20
vpsrlq zmm1, zmm0, 50
vpandq zmm0, zmm0, zmm22
vpmadd52luq zmm0, zmm1, zmm19
vmovdqa64 [rsi+rax+64], zmm0
add eax, 128; cmp eax, edx; je 3f
2:
vpaddq zmm0, zmm21, [rdi+rax+64]
vpbroadcastq zmm1, [rsi+rax+8]
vpxord zmm2, zmm2, zmm2
vpxord zmm3, zmm3, zmm3
vpmadd52luq zmm2, zmm1, zmm30
vpmadd52huq zmm3, zmm1, zmm30
vpaddq zmm1, zmm21, [rdi+rax+192]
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
vpbroadcastq zmm4, [rsi+rax+56]
vpmadd52luq zmm2, zmm4, zmm24
vpmadd52huq zmm3, zmm4, zmm24
vpbroadcastq zmm4, [rsi+rax+184]
vpmadd52luq zmm5, zmm4, zmm24
vpmadd52huq zmm6, zmm4, zmm24
vpbroadcastq zmm4, [rsi+rax+48]
vpmadd52luq zmm7, zmm4, zmm25
vpmadd52huq zmm0, zmm4, zmm25
vpbroadcastq zmm4, [rsi+rax+176]
vpmadd52luq zmm8, zmm4, zmm25
vpmadd52huq zmm1, zmm4, zmm25
vpaddq zmm2, zmm7, zmm2
vpaddq zmm0, zmm0, zmm3
vpaddq zmm3, zmm8, zmm5
vpaddq zmm1, zmm1, zmm6
vmovdqa64 zmm4, zmm23
vpmadd52luq zmm4, zmm2, zmm23
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm5, zmm23
vpmadd52luq zmm5, zmm3, zmm23
vpsraq zmm3, zmm3, 52
vpaddq zmm0, zmm0, zmm2
vpaddq zmm1, zmm1, zmm3
vpmadd52huq zmm0, zmm4, zmm20
vpmadd52huq zmm1, zmm5, zmm20
vpsrlq zmm2, zmm0, 50
vpandq zmm0, zmm0, zmm22
vpsrlq zmm3, zmm1, 50
vpandq zmm1, zmm1, zmm22
vpmadd52luq zmm0, zmm2, zmm19
vpmadd52luq zmm1, zmm3, zmm19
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
vmovdqa64 zmm30, [rcx+960]
vmovdqa64 zmm29, [rcx+1088]
vmovdqa64 zmm28, [rcx+1216]
vmovdqa64 zmm27, [rcx+1280]
vmovdqa64 zmm26, [rcx+1344]
vmovdqa64 zmm25, [rcx+1408]
vmovdqa64 zmm24, [rcx+1472]
vmovdqa64 zmm23, [rcx+1536]
vmovdqa64 zmm22, [rcx+1600]
vmovdqa64 zmm21, [rcx+1664]
vmovdqa64 zmm20, [rcx+1728]
vmovdqa64 zmm19, [rcx+128]
vmovdqa64 zmm18, [rcx+192]
vmovdqa64 zmm17, [rcx+256]
vmovdqa64 zmm16, [rcx+1152]
xor eax, eax
test edx, 128; jz 2f
vpbroadcastq zmm0, [rsi+rax+64]
vpaddq zmm1, zmm16, zmm0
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
vpmadd52luq zmm1, zmm6, [rcx+1792]
vmovdqa64 zmm7, zmm30
vpmadd52huq zmm7, zmm6, [rcx+1856]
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
vpaddq zmm0, zmm0, zmm1
vpsubq zmm1, zmm7, zmm6
vpbroadcastq zmm6, [rsi+rax+112]
vpaddq zmm0, zmm0, zmm6
vpmadd52luq zmm2, zmm6, zmm22
vpmadd52huq zmm3, zmm6, zmm22
vpbroadcastq zmm6, [rsi+rax+120]
vpmadd52luq zmm4, zmm6, zmm21
vpmadd52huq zmm5, zmm6, zmm21
vpaddq zmm0, zmm0, zmm6
vpsrlq zmm0, zmm0, 50
vpmadd52luq zmm2, zmm0, zmm20
vpmadd52huq zmm3, zmm0, zmm20
vpaddq zmm0, zmm2, zmm4
vpaddq zmm2, zmm3, zmm5
vmovdqa64 zmm3, zmm31
vpmadd52luq zmm3, zmm0, zmm31
vpsraq zmm0, zmm0, 52
vpaddq zmm0, zmm2, zmm0
vpmadd52huq zmm0, zmm3, zmm19
vpsrlq zmm2, zmm0, 50
vpandq zmm0, zmm0, zmm18
vpmadd52luq zmm0, zmm2, zmm17
vmovdqa64 [rdi+rax+64], zmm1
vmovdqa64 [rdi+rax+0], zmm0
add eax, 128; cmp eax, edx; je 3f
2:
vpbroadcastq zmm0, [rsi+rax+64]
vpaddq zmm1, zmm16, zmm0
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
vmovdqa64 zmm7, [rcx+1792]
vpmadd52luq zmm1, zmm6, zmm7
vmovdqa64 zmm8, [rcx+1856]
vmovdqa64 zmm9, zmm30
vpmadd52huq zmm9, zmm6, zmm8
vpbroadcastq zmm6, [rsi+rax+192]
vpaddq zmm10, zmm16, zmm6
vpxord zmm11, zmm11, zmm11
vmovdqa64 zmm12, zmm29
vpmadd52luq zmm11, zmm6, zmm28
vpmadd52huq zmm12, zmm6, zmm28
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
vpsubq zmm10, zmm10, zmm1
vpxord zmm13, zmm13, zmm13
vpxord zmm14, zmm14, zmm14
vpmadd52luq zmm13, zmm1, zmm27
vpmadd52huq zmm14, zmm1, zmm27
vpbroadcastq zmm1, [rsi+rax+96]
vpsubq zmm0, zmm0, zmm1
vpmadd52luq zmm2, zmm1, zmm24
vpmadd52huq zmm3, zmm1, zmm24
vpbroadcastq zmm1, [rsi+rax+104]
vpmadd52luq zmm4, zmm1, zmm23
vpmadd52huq zmm5, zmm1, zmm23
vpaddq zmm0, zmm0, zmm1
vpsubq zmm1, zmm9, zmm6
vpbroadcastq zmm6, [rsi+rax+208]
vpaddq zmm9, zmm10, zmm6
vpmadd52luq zmm11, zmm6, zmm26
vpmadd52huq zmm12, zmm6, zmm26
vpbroadcastq zmm6, [rsi+rax+216]
vpmadd52luq zmm13, zmm6, zmm25
vpmadd52huq zmm14, zmm6, zmm25
vpbroadcastq zmm10, [rsi+rax+112]
vpaddq zmm0, zmm0, zmm10
vpmadd52luq zmm2, zmm10, zmm22
vpmadd52huq zmm3, zmm10, zmm22
vpbroadcastq zmm10, [rsi+rax+120]
vpmadd52luq zmm4, zmm10, zmm21
vpmadd52huq zmm5, zmm10, zmm21
vpaddq zmm0, zmm0, zmm10
vpaddq zmm6, zmm9, zmm6
vpbroadcastq zmm9, [rsi+rax+224]
vpmadd52luq zmm11, zmm9, zmm24
vpmadd52huq zmm12, zmm9, zmm24
vpbroadcastq zmm10, [rsi+rax+232]
vpmadd52luq zmm13, zmm10, zmm23
vpmadd52huq zmm14, zmm10, zmm23
vpsrlq zmm0, zmm0, 50
vpsubq zmm6, zmm6, zmm9
vpxord zmm9, zmm9, zmm9
vmovdqa64 zmm15, [rsi+rax+192]
vpmadd52luq zmm9, zmm15, zmm7
vmovdqa64 zmm7, zmm30
vpmadd52huq zmm7, zmm15, zmm8
vpmadd52luq zmm2, zmm0, zmm20
vpmadd52huq zmm3, zmm0, zmm20
vpaddq zmm0, zmm6, zmm10
vpbroadcastq zmm6, [rsi+rax+240]
vpmadd52luq zmm11, zmm6, zmm22
vpmadd52huq zmm12, zmm6, zmm22
vpbroadcastq zmm8, [rsi+rax+248]
vpmadd52luq zmm13, zmm8, zmm21
vpmadd52huq zmm14, zmm8, zmm21
vpaddq zmm0, zmm0, zmm6
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm9, zmm30
vpaddq zmm2, zmm2, zmm4
vpaddq zmm3, zmm3, zmm5
vpaddq zmm0, zmm0, zmm8
vmovdqa64 zmm4, zmm31
vpmadd52luq zmm4, zmm2, zmm31
vpsraq zmm2, zmm2, 52
vpsrlq zmm0, zmm0, 50
vpsubq zmm5, zmm7, zmm6
vpaddq zmm2, zmm3, zmm2
vpmadd52luq zmm11, zmm0, zmm20
vpmadd52huq zmm12, zmm0, zmm20
vpmadd52huq zmm2, zmm4, zmm19
vpaddq zmm0, zmm11, zmm13
vpaddq zmm3, zmm12, zmm14
vpsrlq zmm4, zmm2, 50
vpandq zmm2, zmm2, zmm18
vmovdqa64 zmm6, zmm31
vpmadd52luq zmm6, zmm0, zmm31
vpsraq zmm0, zmm0, 52
vpmadd52luq zmm2, zmm4, zmm17
vpaddq zmm0, zmm3, zmm0
vpmadd52huq zmm0, zmm6, zmm19
vpsrlq zmm3, zmm0, 50
vpandq zmm0, zmm0, zmm18
vpmadd52luq zmm0, zmm3, zmm17
vmovdqa64 [rdi+rax+0], zmm2
vmovdqa64 [rdi+rax+64], zmm1
vmovdqa64 [rdi+rax+192], zmm5
vmovdqa64 [rdi+rax+128], zmm0
add eax, 256; cmp eax, edx; jne 2b
3:
ret
"
        )
    }

    /// `out = x·y/2^416 mod p` in each lane, on 8 limbs of 52 bits.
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
vmovdqa64 zmm2, [rcx+4928]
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
vmovdqa64 zmm16, [rsi+448]
vmovdqa64 zmm17, [rcx+4992]
vpmadd52huq zmm17, zmm0, zmm16
vpmadd52luq zmm3, zmm0, zmm5
vpmadd52luq zmm4, zmm0, zmm7
vpmadd52luq zmm6, zmm0, zmm9
vpmadd52luq zmm8, zmm0, zmm11
vpmadd52luq zmm10, zmm0, zmm13
vpmadd52luq zmm12, zmm0, zmm15
vpmadd52luq zmm14, zmm0, zmm16
vmovdqa64 zmm0, [rcx+4864]
vmovdqa64 zmm18, zmm0
vpmadd52luq zmm18, zmm2, zmm0
vmovdqa64 zmm19, [rdx+64]
vpmadd52luq zmm3, zmm19, zmm1
vpmadd52huq zmm4, zmm19, zmm1
vpmadd52huq zmm6, zmm19, zmm5
vpmadd52huq zmm8, zmm19, zmm7
vpmadd52huq zmm10, zmm19, zmm9
vpmadd52huq zmm12, zmm19, zmm11
vpmadd52huq zmm14, zmm19, zmm13
vpmadd52huq zmm17, zmm19, zmm15
vpxord zmm20, zmm20, zmm20
vpmadd52huq zmm20, zmm19, zmm16
vpmadd52luq zmm4, zmm19, zmm5
vpmadd52luq zmm6, zmm19, zmm7
vpmadd52luq zmm8, zmm19, zmm9
vpmadd52luq zmm10, zmm19, zmm11
vpmadd52luq zmm12, zmm19, zmm13
vpmadd52luq zmm14, zmm19, zmm15
vpmadd52luq zmm17, zmm19, zmm16
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm19, [rdx+128]
vpmadd52huq zmm20, zmm19, zmm15
vmovdqa64 zmm21, [rcx+4672]
vpmadd52huq zmm4, zmm18, zmm21
vmovdqa64 zmm22, [rcx+4736]
vpmadd52huq zmm6, zmm18, zmm22
vmovdqa64 zmm23, [rcx+3520]
vpmadd52huq zmm8, zmm18, zmm23
vpaddq zmm2, zmm3, zmm2
vpmadd52huq zmm10, zmm18, zmm23
vpmadd52huq zmm12, zmm18, zmm23
vpmadd52huq zmm14, zmm18, zmm23
vmovdqa64 zmm3, [rcx+4800]
vpmadd52huq zmm17, zmm18, zmm3
vmovdqa64 zmm24, [rcx+4608]
vpmadd52huq zmm2, zmm18, zmm24
vpmadd52luq zmm4, zmm18, zmm22
vpmadd52luq zmm6, zmm18, zmm23
vpmadd52luq zmm8, zmm18, zmm23
vpmadd52luq zmm10, zmm18, zmm23
vpmadd52luq zmm12, zmm18, zmm23
vpmadd52luq zmm14, zmm18, zmm3
vpmadd52huq zmm17, zmm19, zmm13
vpmadd52luq zmm2, zmm18, zmm21
vpmadd52luq zmm4, zmm19, zmm1
vpmadd52huq zmm6, zmm19, zmm1
vpmadd52huq zmm8, zmm19, zmm5
vpmadd52huq zmm10, zmm19, zmm7
vpmadd52huq zmm12, zmm19, zmm9
vpmadd52huq zmm14, zmm19, zmm11
vpmadd52luq zmm17, zmm19, zmm15
vmovdqa64 zmm18, zmm0
vpmadd52luq zmm18, zmm2, zmm0
vpmadd52luq zmm20, zmm19, zmm16
vpmadd52luq zmm6, zmm19, zmm5
vpmadd52luq zmm8, zmm19, zmm7
vpmadd52luq zmm10, zmm19, zmm9
vpmadd52luq zmm12, zmm19, zmm11
vpmadd52luq zmm14, zmm19, zmm13
vpxord zmm25, zmm25, zmm25
vpmadd52huq zmm25, zmm19, zmm16
vpsraq zmm2, zmm2, 52
vpmadd52huq zmm17, zmm18, zmm23
vpmadd52huq zmm20, zmm18, zmm3
vpmadd52huq zmm6, zmm18, zmm21
vpmadd52huq zmm8, zmm18, zmm22
vpaddq zmm2, zmm4, zmm2
vpmadd52huq zmm10, zmm18, zmm23
vpmadd52huq zmm12, zmm18, zmm23
vpmadd52huq zmm14, zmm18, zmm23
vmovdqa64 zmm4, [rdx+192]
vpmadd52huq zmm25, zmm4, zmm15
vpmadd52huq zmm2, zmm18, zmm24
vpmadd52luq zmm17, zmm18, zmm3
vpmadd52luq zmm6, zmm18, zmm22
vpmadd52luq zmm8, zmm18, zmm23
vpmadd52luq zmm10, zmm18, zmm23
vpmadd52luq zmm12, zmm18, zmm23
vpmadd52luq zmm14, zmm18, zmm23
vpmadd52huq zmm20, zmm4, zmm13
vpmadd52luq zmm2, zmm18, zmm21
vpmadd52huq zmm17, zmm4, zmm11
vpmadd52luq zmm6, zmm4, zmm1
vpmadd52huq zmm8, zmm4, zmm1
vpmadd52huq zmm10, zmm4, zmm5
vpmadd52huq zmm12, zmm4, zmm7
vpmadd52huq zmm14, zmm4, zmm9
vpmadd52luq zmm20, zmm4, zmm15
vmovdqa64 zmm18, zmm0
vpmadd52luq zmm18, zmm2, zmm0
vpmadd52luq zmm17, zmm4, zmm13
vpmadd52luq zmm25, zmm4, zmm16
vpmadd52luq zmm8, zmm4, zmm5
vpmadd52luq zmm10, zmm4, zmm7
vpmadd52luq zmm12, zmm4, zmm9
vpmadd52luq zmm14, zmm4, zmm11
vpxord zmm19, zmm19, zmm19
vpmadd52huq zmm19, zmm4, zmm16
vpsraq zmm2, zmm2, 52
vpmadd52huq zmm20, zmm18, zmm23
vpmadd52huq zmm17, zmm18, zmm23
vpmadd52huq zmm25, zmm18, zmm3
vpmadd52huq zmm8, zmm18, zmm21
vpaddq zmm2, zmm6, zmm2
vpmadd52huq zmm10, zmm18, zmm22
vpmadd52huq zmm12, zmm18, zmm23
vpmadd52huq zmm14, zmm18, zmm23
vmovdqa64 zmm4, [rdx+256]
vpmadd52huq zmm19, zmm4, zmm15
vpmadd52huq zmm2, zmm18, zmm24
vpmadd52luq zmm17, zmm18, zmm23
vpmadd52luq zmm20, zmm18, zmm3
vpmadd52luq zmm8, zmm18, zmm22
vpmadd52luq zmm10, zmm18, zmm23
vpmadd52luq zmm12, zmm18, zmm23
vpmadd52luq zmm14, zmm18, zmm23
vpmadd52huq zmm25, zmm4, zmm13
vpmadd52luq zmm2, zmm18, zmm21
vpmadd52huq zmm17, zmm4, zmm9
vpmadd52huq zmm20, zmm4, zmm11
vpmadd52luq zmm8, zmm4, zmm1
vpmadd52huq zmm10, zmm4, zmm1
vpmadd52huq zmm12, zmm4, zmm5
vpmadd52huq zmm14, zmm4, zmm7
vpmadd52luq zmm25, zmm4, zmm15
vmovdqa64 zmm6, zmm0
vpmadd52luq zmm6, zmm2, zmm0
vpmadd52luq zmm17, zmm4, zmm11
vpmadd52luq zmm20, zmm4, zmm13
vpmadd52luq zmm19, zmm4, zmm16
vpmadd52luq zmm10, zmm4, zmm5
vpmadd52luq zmm12, zmm4, zmm7
vpmadd52luq zmm14, zmm4, zmm9
vpxord zmm18, zmm18, zmm18
vpmadd52huq zmm18, zmm4, zmm16
vpsraq zmm2, zmm2, 52
vpmadd52huq zmm25, zmm6, zmm23
vpmadd52huq zmm17, zmm6, zmm23
vpmadd52huq zmm20, zmm6, zmm23
vpmadd52huq zmm19, zmm6, zmm3
vpaddq zmm2, zmm8, zmm2
vpmadd52huq zmm10, zmm6, zmm21
vpmadd52huq zmm12, zmm6, zmm22
vpmadd52huq zmm14, zmm6, zmm23
vmovdqa64 zmm4, [rdx+320]
vpmadd52huq zmm18, zmm4, zmm15
vpmadd52huq zmm2, zmm6, zmm24
vpmadd52luq zmm17, zmm6, zmm23
vpmadd52luq zmm20, zmm6, zmm23
vpmadd52luq zmm25, zmm6, zmm3
vpmadd52luq zmm10, zmm6, zmm22
vpmadd52luq zmm12, zmm6, zmm23
vpmadd52luq zmm14, zmm6, zmm23
vpmadd52huq zmm19, zmm4, zmm13
vpmadd52luq zmm2, zmm6, zmm21
vpmadd52huq zmm17, zmm4, zmm7
vpmadd52huq zmm20, zmm4, zmm9
vpmadd52huq zmm25, zmm4, zmm11
vpmadd52luq zmm10, zmm4, zmm1
vpmadd52huq zmm12, zmm4, zmm1
vpmadd52huq zmm14, zmm4, zmm5
vpmadd52luq zmm19, zmm4, zmm15
vmovdqa64 zmm6, zmm0
vpmadd52luq zmm6, zmm2, zmm0
vpmadd52luq zmm17, zmm4, zmm9
vpmadd52luq zmm20, zmm4, zmm11
vpmadd52luq zmm25, zmm4, zmm13
vpmadd52luq zmm18, zmm4, zmm16
vpmadd52luq zmm12, zmm4, zmm5
vpmadd52luq zmm14, zmm4, zmm7
vpxord zmm8, zmm8, zmm8
vpmadd52huq zmm8, zmm4, zmm16
vpsraq zmm2, zmm2, 52
vpmadd52huq zmm19, zmm6, zmm23
vpmadd52huq zmm17, zmm6, zmm23
vpmadd52huq zmm20, zmm6, zmm23
vpmadd52huq zmm25, zmm6, zmm23
vpaddq zmm2, zmm10, zmm2
vpmadd52huq zmm12, zmm6, zmm21
vpmadd52huq zmm14, zmm6, zmm22
vpmadd52huq zmm18, zmm6, zmm3
vmovdqa64 zmm4, [rdx+384]
vpmadd52huq zmm8, zmm4, zmm15
vpmadd52huq zmm2, zmm6, zmm24
vpmadd52luq zmm17, zmm6, zmm23
vpmadd52luq zmm20, zmm6, zmm23
vpmadd52luq zmm25, zmm6, zmm23
vpmadd52luq zmm12, zmm6, zmm22
vpmadd52luq zmm14, zmm6, zmm23
vpmadd52luq zmm19, zmm6, zmm3
vpmadd52huq zmm18, zmm4, zmm13
vpmadd52luq zmm2, zmm6, zmm21
vpmadd52huq zmm17, zmm4, zmm5
vpmadd52huq zmm20, zmm4, zmm7
vpmadd52huq zmm25, zmm4, zmm9
vpmadd52luq zmm12, zmm4, zmm1
vpmadd52huq zmm14, zmm4, zmm1
vpmadd52huq zmm19, zmm4, zmm11
vpmadd52luq zmm18, zmm4, zmm15
vmovdqa64 zmm6, zmm0
vpmadd52luq zmm6, zmm2, zmm0
vpmadd52luq zmm17, zmm4, zmm7
vpmadd52luq zmm20, zmm4, zmm9
vpmadd52luq zmm25, zmm4, zmm11
vpmadd52luq zmm8, zmm4, zmm16
vpmadd52luq zmm14, zmm4, zmm5
vpmadd52luq zmm19, zmm4, zmm13
vpxord zmm10, zmm10, zmm10
vpmadd52huq zmm10, zmm4, zmm16
vpsraq zmm2, zmm2, 52
vpmadd52huq zmm18, zmm6, zmm23
vpmadd52huq zmm17, zmm6, zmm22
vpmadd52huq zmm20, zmm6, zmm23
vpmadd52huq zmm25, zmm6, zmm23
vpaddq zmm2, zmm12, zmm2
vpmadd52huq zmm14, zmm6, zmm21
vpmadd52huq zmm19, zmm6, zmm23
vpmadd52huq zmm8, zmm6, zmm3
vmovdqa64 zmm4, [rdx+448]
vpmadd52huq zmm10, zmm4, zmm15
vpmadd52huq zmm2, zmm6, zmm24
vpmadd52luq zmm17, zmm6, zmm23
vpmadd52luq zmm20, zmm6, zmm23
vpmadd52luq zmm25, zmm6, zmm23
vpmadd52luq zmm14, zmm6, zmm22
vpmadd52luq zmm19, zmm6, zmm23
vpmadd52luq zmm18, zmm6, zmm3
vpmadd52huq zmm8, zmm4, zmm13
vpmadd52luq zmm2, zmm6, zmm21
vpmadd52huq zmm17, zmm4, zmm1
vpmadd52huq zmm20, zmm4, zmm5
vpmadd52huq zmm25, zmm4, zmm7
vpmadd52luq zmm14, zmm4, zmm1
vpmadd52huq zmm19, zmm4, zmm9
vpmadd52huq zmm18, zmm4, zmm11
vpmadd52luq zmm8, zmm4, zmm15
vmovdqa64 zmm1, zmm0
vpmadd52luq zmm1, zmm2, zmm0
vpmadd52luq zmm17, zmm4, zmm5
vpmadd52luq zmm20, zmm4, zmm7
vpmadd52luq zmm25, zmm4, zmm9
vpmadd52luq zmm10, zmm4, zmm16
vpmadd52luq zmm19, zmm4, zmm11
vpmadd52luq zmm18, zmm4, zmm13
vpxord zmm5, zmm5, zmm5
vpmadd52huq zmm5, zmm4, zmm16
vpsraq zmm2, zmm2, 52
vpmadd52huq zmm8, zmm1, zmm23
vpmadd52huq zmm17, zmm1, zmm21
vpmadd52huq zmm20, zmm1, zmm22
vpmadd52huq zmm25, zmm1, zmm23
vpaddq zmm2, zmm14, zmm2
vpmadd52huq zmm19, zmm1, zmm23
vpmadd52huq zmm18, zmm1, zmm23
vpmadd52huq zmm10, zmm1, zmm3
vpmadd52huq zmm2, zmm1, zmm24
vpmadd52luq zmm17, zmm1, zmm22
vpmadd52luq zmm20, zmm1, zmm23
vpmadd52luq zmm25, zmm1, zmm23
vpmadd52luq zmm8, zmm1, zmm3
vpmadd52luq zmm19, zmm1, zmm23
vpmadd52luq zmm18, zmm1, zmm23
vpmadd52luq zmm2, zmm1, zmm21
vmovdqa64 zmm1, zmm0
vpmadd52luq zmm1, zmm2, zmm0
vpsraq zmm0, zmm2, 52
vpaddq zmm0, zmm17, zmm0
vpmadd52huq zmm20, zmm1, zmm21
vpmadd52huq zmm0, zmm1, zmm24
vpmadd52huq zmm25, zmm1, zmm22
vpmadd52huq zmm19, zmm1, zmm23
vpmadd52huq zmm18, zmm1, zmm23
vpmadd52huq zmm8, zmm1, zmm23
vpmadd52huq zmm10, zmm1, zmm23
vpmadd52huq zmm5, zmm1, zmm3
vpmadd52luq zmm20, zmm1, zmm22
vpmadd52luq zmm0, zmm1, zmm21
vpmadd52luq zmm25, zmm1, zmm23
vpmadd52luq zmm19, zmm1, zmm23
vpmadd52luq zmm18, zmm1, zmm23
vpmadd52luq zmm8, zmm1, zmm23
vpmadd52luq zmm10, zmm1, zmm3
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm23
vpaddq zmm1, zmm20, zmm1
vmovdqa64 [rdi+0], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm23
vpaddq zmm0, zmm25, zmm0
vmovdqa64 [rdi+64], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm23
vpaddq zmm1, zmm19, zmm1
vmovdqa64 [rdi+128], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm23
vpaddq zmm0, zmm18, zmm0
vmovdqa64 [rdi+192], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm23
vpaddq zmm1, zmm8, zmm1
vmovdqa64 [rdi+256], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm23
vpaddq zmm0, zmm10, zmm0
vmovdqa64 [rdi+320], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm23
vpaddq zmm1, zmm5, zmm1
vmovdqa64 [rdi+384], zmm0
vmovdqa64 [rdi+448], zmm1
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

        impl rt::Powers<parameters::FpParams> for Form {
            type PowerForm = super::sums::Single;
        }

        /// `p = 2p`.
        ///
        /// 17 products in 3 steps, and 11 reductions in 3.
        #[inline(never)]
        pub(super) fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            34, ["r9" = p.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+128]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+256]
product 3, 4, 2, 2
vmovdqa64 zmm5, [r9+rax+0]
vpsllq zmm6, zmm5, 1
vmovdqa64 zmm7, [rcx+rax+1920]
vpsubq zmm7, zmm7, zmm2
product 8, 9, 5, 5
product 10, 11, 5, 1
product 5, 12, 2, 1
vmovdqa64 [r8+rax+1024], zmm3
vmovdqa64 [r8+rax+256], zmm4
product 1, 3, 6, 2
add_product 8, 9, 2, 7
vmovdqa64 [r8+rax+768], zmm10
vmovdqa64 [r8+rax+0], zmm11
vmovdqa64 [r8+rax+896], zmm5
vmovdqa64 [r8+rax+128], zmm12
product 2, 4, 0, 0
vmovdqa64 [r8+rax+1152], zmm1
vmovdqa64 [r8+rax+384], zmm3
vpsllq zmm0, zmm8, 1
vpsllq zmm1, zmm9, 1
vpaddq zmm0, zmm0, zmm8
vpaddq zmm1, zmm1, zmm9
vmovdqa64 [r8+rax+1408], zmm2
vmovdqa64 [r8+rax+640], zmm4
vmovdqa64 [r8+rax+1280], zmm0
vmovdqa64 [r8+rax+512], zmm1
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+768]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+768]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [rcx+rax+1920]
vpsubq zmm3, zmm2, zmm0
vmovdqa64 zmm4, [r9+rax+256]
vpsubq zmm2, zmm2, zmm4
vpsllq zmm5, [r8+rax+1408], 2
vmovdqa64 zmm6, [rcx+rax+2048]
vpsubq zmm1, zmm6, zmm1
product 6, 7, 0, 3
product 0, 3, 4, 2
product 2, 8, 4, 1
vpsrlq zmm1, zmm5, 50
vpandq zmm4, zmm5, [rcx+rax+2304]
vpsllq zmm5, zmm6, 1
vpsllq zmm9, zmm7, 1
vpsllq zmm10, zmm0, 3
vpsllq zmm11, zmm3, 3
vpmadd52luq zmm4, zmm1, [rcx+rax+2432]
vpsllq zmm1, zmm2, 1
vpsllq zmm12, zmm8, 1
vpaddq zmm5, zmm5, zmm6
vpaddq zmm6, zmm9, zmm7
vpaddq zmm0, zmm10, zmm0
vpaddq zmm3, zmm11, zmm3
vpaddq zmm1, zmm1, zmm2
vpaddq zmm2, zmm12, zmm8
vpaddq zmm0, zmm0, zmm5
vpaddq zmm3, zmm3, zmm6
vmovdqa64 zmm5, [r8+rax+896]
product 6, 7, 5, 4
vmovdqa64 zmm4, [r8+rax+1024]
vmovdqa64 zmm5, [rcx+rax+2176]
add_product 1, 2, 4, 5
vmovdqa64 zmm4, [r8+rax+1152]
add_product 0, 3, 4, 5
vmovdqa64 [r8+rax+1792], zmm6
vmovdqa64 [r8+rax+256], zmm7
vmovdqa64 [r8+rax+1664], zmm1
vmovdqa64 [r8+rax+128], zmm2
vmovdqa64 [r8+rax+1536], zmm0
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 384; call {divide}
lea rdi, [r8+1536]; mov edx, 256; call {extend}
lea rsi, [r8+1792]; lea rdi, [r9+256]; mov edx, 128; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1408]
vmovdqa64 zmm1, [r8+rax+1664]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+1920]
vmovdqa64 zmm4, [r8+rax+1536]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm0, zmm0, zmm1
vpaddq zmm1, zmm2, zmm3
vmovdqa64 zmm2, [r8+rax+768]
product 3, 6, 2, 1
product 2, 7, 0, 1
vmovdqa64 zmm0, [r8+rax+896]
add_product 3, 6, 0, 5
vmovdqa64 zmm0, [r8+rax+1280]
add_product 2, 7, 0, 4
vmovdqa64 [r8+rax+1920], zmm3
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+2048], zmm2
vmovdqa64 [r8+rax+128], zmm7
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1920]; lea rdi, [r8+0]; mov edx, 256; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = p + q`.
        ///
        /// 23 products in 3 steps, and 11 reductions in 3.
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
vmovdqa64 zmm2, [rcx+rax+1920]
vpsubq zmm1, zmm2, zmm1
vmovdqa64 zmm2, [r10+rax+0]
product 3, 13, 2, 4
add_product 6, 7, 8, 2
add_product 9, 10, 0, 5
add_product 11, 12, 0, 2
add_product 3, 13, 0, 1
vmovdqa64 [r8+rax+640], zmm6
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 [r8+rax+768], zmm9
vmovdqa64 [r8+rax+128], zmm10
vmovdqa64 [r8+rax+1024], zmm11
vmovdqa64 [r8+rax+384], zmm12
vpsllq zmm0, zmm3, 1
vpsllq zmm1, zmm13, 1
vpaddq zmm0, zmm0, zmm3
vpaddq zmm1, zmm1, zmm13
vmovdqa64 [r8+rax+1152], zmm0
vmovdqa64 [r8+rax+512], zmm1
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+640]; lea rdi, [r8+0]; mov edx, 640; call {divide}
lea rdi, [r8+640]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+1920]
vmovdqa64 zmm1, [r10+rax+0]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r10+rax+256]
vpsubq zmm0, zmm0, zmm3
vmovdqa64 zmm4, [r9+rax+0]
product 5, 6, 3, 4
vmovdqa64 zmm3, [r9+rax+128]
vmovdqa64 zmm7, [r10+rax+128]
product 8, 9, 3, 7
vmovdqa64 zmm10, [r9+rax+256]
product 11, 12, 10, 0
product 0, 13, 4, 2
add_product 5, 6, 1, 10
product 1, 2, 3, 7
vpsllq zmm3, zmm11, 3
vpsllq zmm4, zmm12, 3
vpsllq zmm7, zmm0, 1
vpsllq zmm10, zmm13, 1
vpaddq zmm3, zmm3, zmm11
vpaddq zmm4, zmm4, zmm12
vpsllq zmm11, zmm5, 1
vpsllq zmm12, zmm6, 1
vpaddq zmm0, zmm7, zmm0
vpaddq zmm7, zmm10, zmm13
vpaddq zmm5, zmm11, zmm5
vpaddq zmm6, zmm12, zmm6
vpaddq zmm0, zmm3, zmm0
vpaddq zmm3, zmm4, zmm7
vmovdqa64 zmm4, [r8+rax+896]
vmovdqa64 zmm7, [rcx+rax+2560]
add_product 5, 6, 4, 7
vmovdqa64 zmm4, [r8+rax+1024]
vmovdqa64 zmm7, [rcx+rax+2176]
add_product 0, 3, 4, 7
vpsubq zmm4, zmm8, zmm5
vpsubq zmm7, zmm9, zmm6
vpaddq zmm1, zmm1, zmm5
vpaddq zmm2, zmm2, zmm6
vmovdqa64 [r8+rax+1280], zmm0
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+1408], zmm4
vmovdqa64 [r8+rax+128], zmm7
vmovdqa64 [r8+rax+1536], zmm1
vmovdqa64 [r8+rax+256], zmm2
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1280]; lea rdi, [r8+0]; mov edx, 384; call {divide}
lea rdi, [r8+1280]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+1920]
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

        /// `p = p + q`, for a finite `q`.
        ///
        /// 20 products in 3 steps, and 10 reductions in 3.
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
product 10, 11, 7, 0
vmovdqa64 zmm12, [r9+rax+128]
add_product 2, 3, 12, 7
vmovdqa64 zmm7, [rcx+rax+2688]
add_product 5, 6, 12, 7
add_product 8, 9, 0, 7
vpsllq zmm0, zmm10, 1
vpsllq zmm7, zmm11, 1
product 13, 14, 12, 1
vmovdqa64 [r8+rax+768], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+896], zmm5
vmovdqa64 [r8+rax+128], zmm6
vpaddq zmm0, zmm0, zmm10
vpaddq zmm2, zmm7, zmm11
vmovdqa64 [r8+rax+1024], zmm8
vmovdqa64 [r8+rax+256], zmm9
vpsllq zmm3, zmm8, 1
vpsllq zmm5, zmm9, 1
product 6, 7, 12, 1
vmovdqa64 zmm1, [rcx+rax+2816]
add_product 0, 2, 4, 1
vpaddq zmm1, zmm3, zmm8
vpaddq zmm3, zmm5, zmm9
vmovdqa64 zmm5, [rcx+rax+2560]
add_product 1, 3, 4, 5
vmovdqa64 [r8+rax+1152], zmm0
vmovdqa64 [r8+rax+384], zmm2
vpsubq zmm0, zmm13, zmm1
vpsubq zmm2, zmm14, zmm3
vpaddq zmm1, zmm6, zmm1
vpaddq zmm3, zmm7, zmm3
vmovdqa64 [r8+rax+1280], zmm0
vmovdqa64 [r8+rax+512], zmm2
vmovdqa64 [r8+rax+1408], zmm1
vmovdqa64 [r8+rax+640], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+768]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+768]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+1920]
vpsubq zmm0, zmm0, [r10+rax+0]
vmovdqa64 zmm1, [r8+rax+896]
vmovdqa64 zmm2, [r8+rax+1280]
product 3, 4, 1, 2
vmovdqa64 zmm1, [r9+rax+0]
product 2, 5, 1, 0
vmovdqa64 zmm0, [r8+rax+768]
vmovdqa64 zmm1, [r8+rax+1152]
add_product 3, 4, 0, 1
vpsllq zmm0, zmm2, 1
vpsllq zmm1, zmm5, 1
vpaddq zmm0, zmm0, zmm2
vpaddq zmm1, zmm1, zmm5
vmovdqa64 [r8+rax+1664], zmm3
vmovdqa64 [r8+rax+128], zmm4
vmovdqa64 zmm2, [r9+rax+256]
vmovdqa64 zmm3, [rcx+rax+2944]
add_product 0, 1, 2, 3
vmovdqa64 zmm2, [r8+rax+1024]
vmovdqa64 zmm3, [rcx+rax+2176]
add_product 0, 1, 2, 3
vmovdqa64 [r8+rax+1536], zmm0
vmovdqa64 [r8+rax+0], zmm1
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 256; call {divide}
lea rdi, [r8+1536]; mov edx, 128; call {extend}
lea rsi, [r8+1664]; lea rdi, [r9+256]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+1920]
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
vmovdqa64 zmm1, [rcx+rax+3072]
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
        /// 17 products in 2 steps, and 11 reductions in 2.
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
vmovdqa64 zmm2, [rcx+rax+1920]
vmovdqa64 zmm3, [r9+rax+256]
vpsubq zmm4, zmm2, zmm3
vmovdqa64 zmm5, [r10+rax+0]
product 6, 7, 5, 3
vmovdqa64 zmm8, [r9+rax+0]
vpsubq zmm2, zmm2, zmm8
product 9, 10, 5, 8
product 11, 12, 8, 1
product 13, 14, 3, 1
product 15, 16, 5, 1
product 1, 5, 8, 4
vmovdqa64 [r8+rax+896], zmm11
vmovdqa64 [r8+rax+0], zmm12
vpsllq zmm11, zmm6, 1
vpsllq zmm12, zmm7, 1
vmovdqa64 [r8+rax+1024], zmm13
vmovdqa64 [r8+rax+128], zmm14
product 13, 14, 3, 4
vmovdqa64 [r8+rax+1152], zmm15
vmovdqa64 [r8+rax+256], zmm16
vpsllq zmm15, zmm1, 2
vpsllq zmm16, zmm5, 2
vpsllq zmm1, zmm1, 1
vpsllq zmm5, zmm5, 1
vpaddq zmm6, zmm11, zmm6
vpaddq zmm7, zmm12, zmm7
vpsllq zmm11, zmm9, 2
vpsllq zmm12, zmm10, 2
vpsllq zmm9, zmm9, 1
vpsllq zmm10, zmm10, 1
vpaddq zmm1, zmm15, zmm1
vpaddq zmm5, zmm16, zmm5
vpsllq zmm15, zmm13, 3
vpsllq zmm16, zmm14, 3
product 17, 18, 8, 2
vpaddq zmm1, zmm1, zmm6
vpaddq zmm2, zmm5, zmm7
vpaddq zmm5, zmm15, zmm13
vpaddq zmm6, zmm16, zmm14
vpaddq zmm7, zmm11, zmm9
vpaddq zmm9, zmm12, zmm10
product 10, 11, 8, 8
vmovdqa64 [r8+rax+1408], zmm1
vmovdqa64 [r8+rax+512], zmm2
vpaddq zmm1, zmm5, zmm7
vpaddq zmm2, zmm6, zmm9
vpsllq zmm5, zmm17, 1
vpsllq zmm6, zmm18, 1
product 7, 8, 0, 0
vpaddq zmm0, zmm5, zmm17
vpaddq zmm5, zmm6, zmm18
add_product 10, 11, 3, 4
vpaddq zmm0, zmm1, zmm0
vpaddq zmm1, zmm2, zmm5
vmovdqa64 [r8+rax+1280], zmm7
vmovdqa64 [r8+rax+384], zmm8
vmovdqa64 [r8+rax+1536], zmm0
vmovdqa64 [r8+rax+640], zmm1
vpsllq zmm0, zmm10, 1
vpsllq zmm1, zmm11, 1
vpaddq zmm0, zmm0, zmm10
vpaddq zmm1, zmm1, zmm11
vmovdqa64 [r8+rax+1664], zmm0
vmovdqa64 [r8+rax+768], zmm1
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+896]; lea rdi, [r8+0]; mov edx, 896; call {divide}
lea rdi, [r8+896]; call {extend}
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1280]
vmovdqa64 zmm1, [r8+rax+1408]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+1920]
vmovdqa64 zmm4, [r8+rax+1536]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm1, zmm0, zmm1
vmovdqa64 zmm6, [r8+rax+1024]
product 7, 8, 0, 6
vmovdqa64 zmm9, [r8+rax+1152]
product 10, 11, 0, 9
vpaddq zmm0, zmm2, zmm3
vmovdqa64 zmm2, [r8+rax+896]
product 3, 9, 2, 0
product 2, 12, 1, 0
vpsllq zmm0, zmm7, 2
vpsllq zmm1, zmm8, 2
vpsllq zmm7, zmm10, 2
vpsllq zmm8, zmm11, 2
add_product 3, 9, 6, 5
vmovdqa64 zmm5, [r8+rax+1664]
add_product 2, 12, 5, 4
vmovdqa64 [r8+rax+2048], zmm0
vmovdqa64 [r8+rax+256], zmm1
vmovdqa64 [r8+rax+2176], zmm7
vmovdqa64 [r8+rax+384], zmm8
vmovdqa64 [r8+rax+1792], zmm3
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 [r8+rax+1920], zmm2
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
        /// 17 products and 11 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            136, ["r9" = p.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+512]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+1024]
product 3, 4, 2, 2
vmovdqa64 zmm5, [r9+rax+0]
vpsllq zmm6, zmm5, 1
vmovdqa64 zmm7, [rcx+rdx+1920]
vpsubq zmm7, zmm7, zmm2
product 8, 9, 5, 5
product 10, 11, 5, 1
product 5, 12, 2, 1
vmovdqa64 [r8+rax+4096], zmm3
vmovdqa64 [r8+rax+1024], zmm4
product 1, 3, 6, 2
add_product 8, 9, 2, 7
vmovdqa64 [r8+rax+3072], zmm10
vmovdqa64 [r8+rax+0], zmm11
vmovdqa64 [r8+rax+3584], zmm5
vmovdqa64 [r8+rax+512], zmm12
product 2, 4, 0, 0
vmovdqa64 [r8+rax+4608], zmm1
vmovdqa64 [r8+rax+1536], zmm3
vpsllq zmm0, zmm8, 1
vpsllq zmm1, zmm9, 1
vpaddq zmm0, zmm0, zmm8
vpaddq zmm1, zmm1, zmm9
vmovdqa64 [r8+rax+5632], zmm2
vmovdqa64 [r8+rax+2560], zmm4
vmovdqa64 [r8+rax+5120], zmm0
vmovdqa64 [r8+rax+2048], zmm1
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [rcx+rdx+1920]
vpsubq zmm3, zmm2, zmm0
vmovdqa64 zmm4, [r9+rax+1024]
vpsubq zmm2, zmm2, zmm4
vpsllq zmm5, [r8+rax+5632], 2
vmovdqa64 zmm6, [rcx+rdx+2048]
vpsubq zmm1, zmm6, zmm1
product 6, 7, 0, 3
product 0, 3, 4, 2
product 2, 8, 4, 1
vpsrlq zmm1, zmm5, 50
vpandq zmm4, zmm5, [rcx+rdx+2304]
vpsllq zmm5, zmm6, 1
vpsllq zmm9, zmm7, 1
vpsllq zmm10, zmm0, 3
vpsllq zmm11, zmm3, 3
vpmadd52luq zmm4, zmm1, [rcx+rdx+2432]
vpsllq zmm1, zmm2, 1
vpsllq zmm12, zmm8, 1
vpaddq zmm5, zmm5, zmm6
vpaddq zmm6, zmm9, zmm7
vpaddq zmm0, zmm10, zmm0
vpaddq zmm3, zmm11, zmm3
vpaddq zmm1, zmm1, zmm2
vpaddq zmm2, zmm12, zmm8
vpaddq zmm0, zmm0, zmm5
vpaddq zmm3, zmm3, zmm6
vmovdqa64 zmm5, [r8+rax+3584]
product 6, 7, 5, 4
vmovdqa64 zmm4, [r8+rax+4096]
vmovdqa64 zmm5, [rcx+rdx+2176]
add_product 1, 2, 4, 5
vmovdqa64 zmm4, [r8+rax+4608]
add_product 0, 3, 4, 5
vmovdqa64 [r8+rax+7168], zmm6
vmovdqa64 [r8+rax+1024], zmm7
vmovdqa64 [r8+rax+6656], zmm1
vmovdqa64 [r8+rax+512], zmm2
vmovdqa64 [r8+rax+6144], zmm0
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+6144]; mov edx, 1024; call {extend}
lea rsi, [r8+7168]; lea rdi, [r9+1024]; mov edx, 512; call {extend}
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+5632]
vmovdqa64 zmm1, [r8+rax+6656]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rdx+1920]
vmovdqa64 zmm4, [r8+rax+6144]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm0, zmm0, zmm1
vpaddq zmm1, zmm2, zmm3
vmovdqa64 zmm2, [r8+rax+3072]
product 3, 6, 2, 1
product 2, 7, 0, 1
vmovdqa64 zmm0, [r8+rax+3584]
add_product 3, 6, 0, 5
vmovdqa64 zmm0, [r8+rax+5120]
add_product 2, 7, 0, 4
vmovdqa64 [r8+rax+7680], zmm3
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+8192], zmm2
vmovdqa64 [r8+rax+512], zmm7
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+7680]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = p + q`.
        ///
        /// 23 products and 11 reductions in each lane.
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
xor eax, eax; 2:; xor edx, edx; 3:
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
vmovdqa64 zmm2, [rcx+rdx+1920]
vpsubq zmm1, zmm2, zmm1
vmovdqa64 zmm2, [r10+rax+0]
product 3, 13, 2, 4
add_product 6, 7, 8, 2
add_product 9, 10, 0, 5
add_product 11, 12, 0, 2
add_product 3, 13, 0, 1
vmovdqa64 [r8+rax+2560], zmm6
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 [r8+rax+3072], zmm9
vmovdqa64 [r8+rax+512], zmm10
vmovdqa64 [r8+rax+4096], zmm11
vmovdqa64 [r8+rax+1536], zmm12
vpsllq zmm0, zmm3, 1
vpsllq zmm1, zmm13, 1
vpaddq zmm0, zmm0, zmm3
vpaddq zmm1, zmm1, zmm13
vmovdqa64 [r8+rax+4608], zmm0
vmovdqa64 [r8+rax+2048], zmm1
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+2560]; lea rdi, [r8+0]; mov edx, 2560; call {divide}
lea rdi, [r8+2560]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+1920]
vmovdqa64 zmm1, [r10+rax+0]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r10+rax+1024]
vpsubq zmm0, zmm0, zmm3
vmovdqa64 zmm4, [r9+rax+0]
product 5, 6, 3, 4
vmovdqa64 zmm3, [r9+rax+512]
vmovdqa64 zmm7, [r10+rax+512]
product 8, 9, 3, 7
vmovdqa64 zmm10, [r9+rax+1024]
product 11, 12, 10, 0
product 0, 13, 4, 2
add_product 5, 6, 1, 10
product 1, 2, 3, 7
vpsllq zmm3, zmm11, 3
vpsllq zmm4, zmm12, 3
vpsllq zmm7, zmm0, 1
vpsllq zmm10, zmm13, 1
vpaddq zmm3, zmm3, zmm11
vpaddq zmm4, zmm4, zmm12
vpsllq zmm11, zmm5, 1
vpsllq zmm12, zmm6, 1
vpaddq zmm0, zmm7, zmm0
vpaddq zmm7, zmm10, zmm13
vpaddq zmm5, zmm11, zmm5
vpaddq zmm6, zmm12, zmm6
vpaddq zmm0, zmm3, zmm0
vpaddq zmm3, zmm4, zmm7
vmovdqa64 zmm4, [r8+rax+3584]
vmovdqa64 zmm7, [rcx+rdx+2560]
add_product 5, 6, 4, 7
vmovdqa64 zmm4, [r8+rax+4096]
vmovdqa64 zmm7, [rcx+rdx+2176]
add_product 0, 3, 4, 7
vpsubq zmm4, zmm8, zmm5
vpsubq zmm7, zmm9, zmm6
vpaddq zmm1, zmm1, zmm5
vpaddq zmm2, zmm2, zmm6
vmovdqa64 [r8+rax+5120], zmm0
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+5632], zmm4
vmovdqa64 [r8+rax+512], zmm7
vmovdqa64 [r8+rax+6144], zmm1
vmovdqa64 [r8+rax+1024], zmm2
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+5120]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+5120]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+1920]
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
    }

    /// Affine sums and powers on limbs, with one in each lane.
    mod sums {
        use super::super::parameters;
        use super::{POOL, Vector, divide, extend, multiply, rt};
        pub type Single = rt::ShortLimbs<rt::backend::Ifma, parameters::FpParams, 6, 8>;
        type Form = rt::Across<Single>;
        type Element = rt::Bundle<rt::backend::Ifma, 8>;

        impl rt::LimbParams<6> for parameters::FpParams {
            const LIMBS: usize = 8;
            const TWICE_MODULUS: &'static [u64] = &[
                0x00000001fffffffe, 0x000fe00000000000, 0x000ffffffdffffff,
                0x000fffffffffffff, 0x000fffffffffffff, 0x000fffffffffffff,
                0x000fffffffffffff, 0x00000000001fffff,
            ];
            const TO_LIMBS: [u64; 6] = [
                0x0000000100000000, 0xffffffffffffffff, 0x0000000100000000, 0, 0, 0,
            ];
            const FROM_LIMBS: [u64; 6] = [0, 0, 0, 0, 0, 0x0000000100000000];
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
                            8, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr()],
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
                            8, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr(), "r11" = b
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
                            32, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(),
                            "r11" = p.as_ptr(), "r12" = q.as_ptr()],
                            r"
vmovdqa64 zmm0, [rcx+3328]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+3392]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+3456]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+3520]
vpsubq zmm4, zmm3, [r11+192]
vpsubq zmm5, zmm3, [r11+256]
vpsubq zmm6, zmm3, [r11+320]
vpsubq zmm3, zmm3, [r11+384]
vmovdqa64 zmm7, [rcx+3584]
vpsubq zmm7, zmm7, [r11+448]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm4, zmm4, [r12+192]
vpaddq zmm5, zmm5, [r12+256]
vpaddq zmm6, zmm6, [r12+320]
vpaddq zmm3, zmm3, [r12+384]
vpaddq zmm7, zmm7, [r12+448]
vpsraq zmm8, zmm0, 52
vmovdqa64 [r8+0], zmm0
vpaddq zmm0, zmm1, zmm8
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+64], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+128], zmm0
vpaddq zmm0, zmm4, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+192], zmm0
vpaddq zmm0, zmm5, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+256], zmm0
vpaddq zmm0, zmm6, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+320], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+384], zmm0
vpaddq zmm0, zmm7, zmm1
vmovdqa64 [r8+448], zmm0
lea rdi, [r8+512]; lea rsi, [r9+0]; lea rdx, [r8+0]; call {multiply}
vmovdqa64 zmm0, [rcx+3328]
vpsubq zmm0, zmm0, [r11+512]
vmovdqa64 zmm1, [rcx+3392]
vpsubq zmm1, zmm1, [r11+576]
vmovdqa64 zmm2, [rcx+3456]
vpsubq zmm2, zmm2, [r11+640]
vmovdqa64 zmm3, [rcx+3520]
vpsubq zmm4, zmm3, [r11+704]
vpsubq zmm5, zmm3, [r11+768]
vpsubq zmm6, zmm3, [r11+832]
vpsubq zmm3, zmm3, [r11+896]
vmovdqa64 zmm7, [rcx+3584]
vpsubq zmm7, zmm7, [r11+960]
vpaddq zmm0, zmm0, [r12+512]
vpaddq zmm1, zmm1, [r12+576]
vpaddq zmm2, zmm2, [r12+640]
vpaddq zmm4, zmm4, [r12+704]
vpaddq zmm5, zmm5, [r12+768]
vpaddq zmm6, zmm6, [r12+832]
vpaddq zmm3, zmm3, [r12+896]
vpaddq zmm7, zmm7, [r12+960]
vpsraq zmm8, zmm0, 52
vmovdqa64 [r8+1024], zmm0
vpaddq zmm0, zmm1, zmm8
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1088], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1152], zmm0
vpaddq zmm0, zmm4, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1216], zmm0
vpaddq zmm0, zmm5, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1280], zmm0
vpaddq zmm0, zmm6, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1344], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1408], zmm0
vpaddq zmm0, zmm7, zmm1
vmovdqa64 [r8+1472], zmm0
lea rdi, [r8+1536]; lea rdx, [r8+1024]; call {multiply}
vmovdqa64 zmm0, [r8+512]
vmovdqa64 [r9+0], zmm0
vmovdqa64 zmm0, [r8+576]
vmovdqa64 [r9+64], zmm0
vmovdqa64 zmm0, [r8+640]
vmovdqa64 [r9+128], zmm0
vmovdqa64 zmm0, [r8+704]
vmovdqa64 [r9+192], zmm0
vmovdqa64 zmm0, [r8+768]
vmovdqa64 [r9+256], zmm0
vmovdqa64 zmm0, [r8+832]
vmovdqa64 [r9+320], zmm0
vmovdqa64 zmm0, [r8+896]
vmovdqa64 [r9+384], zmm0
vmovdqa64 zmm0, [r8+960]
vmovdqa64 [r9+448], zmm0
vmovdqa64 zmm0, [r8+1536]
vmovdqa64 [r10+0], zmm0
vmovdqa64 zmm0, [r8+1600]
vmovdqa64 [r10+64], zmm0
vmovdqa64 zmm0, [r8+1664]
vmovdqa64 [r10+128], zmm0
vmovdqa64 zmm0, [r8+1728]
vmovdqa64 [r10+192], zmm0
vmovdqa64 zmm0, [r8+1792]
vmovdqa64 [r10+256], zmm0
vmovdqa64 zmm0, [r8+1856]
vmovdqa64 [r10+320], zmm0
vmovdqa64 zmm0, [r8+1920]
vmovdqa64 [r10+384], zmm0
vmovdqa64 zmm0, [r8+1984]
vmovdqa64 [r10+448], zmm0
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
                            64, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(),
                            "r11" = p.as_mut_ptr(), "r12" = q.as_ptr()],
                            r"
lea rdi, [r8+0]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
vmovdqa64 zmm0, [rcx+3328]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+3392]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+3456]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+3520]
vpsubq zmm4, zmm3, [r11+192]
vpsubq zmm5, zmm3, [r11+256]
vpsubq zmm6, zmm3, [r11+320]
vpsubq zmm3, zmm3, [r11+384]
vmovdqa64 zmm7, [rcx+3584]
vpsubq zmm7, zmm7, [r11+448]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm4, zmm4, [r12+192]
vpaddq zmm5, zmm5, [r12+256]
vpaddq zmm6, zmm6, [r12+320]
vpaddq zmm3, zmm3, [r12+384]
vpaddq zmm7, zmm7, [r12+448]
vpsraq zmm8, zmm0, 52
vmovdqa64 [r8+512], zmm0
vpaddq zmm0, zmm1, zmm8
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+576], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+640], zmm0
vpaddq zmm0, zmm4, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+704], zmm0
vpaddq zmm0, zmm5, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+768], zmm0
vpaddq zmm0, zmm6, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+832], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+896], zmm0
vpaddq zmm0, zmm7, zmm1
vmovdqa64 [r8+960], zmm0
lea rdi, [r8+1024]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
vmovdqa64 zmm0, [rcx+3648]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+3712]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+3776]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+3520]
vpsubq zmm4, zmm3, [r11+192]
vpsubq zmm5, zmm3, [r11+256]
vpsubq zmm6, zmm3, [r11+320]
vpsubq zmm7, zmm3, [r11+384]
vmovdqa64 zmm8, [rcx+3840]
vpsubq zmm8, zmm8, [r11+448]
vpsubq zmm0, zmm0, [r12+0]
vpsubq zmm1, zmm1, [r12+64]
vpsubq zmm2, zmm2, [r12+128]
vpsubq zmm4, zmm4, [r12+192]
vpsubq zmm5, zmm5, [r12+256]
vpsubq zmm6, zmm6, [r12+320]
vpsubq zmm7, zmm7, [r12+384]
vpsubq zmm8, zmm8, [r12+448]
vpaddq zmm0, zmm0, [r8+1536]
vpaddq zmm1, zmm1, [r8+1600]
vpaddq zmm2, zmm2, [r8+1664]
vpaddq zmm4, zmm4, [r8+1728]
vpaddq zmm5, zmm5, [r8+1792]
vpaddq zmm6, zmm6, [r8+1856]
vpaddq zmm7, zmm7, [r8+1920]
vpaddq zmm8, zmm8, [r8+1984]
vpsubq zmm9, zmm8, [rcx+3904]
vpxord zmm10, zmm10, zmm10
vpmadd52huq zmm10, zmm9, [rcx+3968]
vpxord zmm9, zmm9, zmm9
vpmadd52luq zmm9, zmm10, [rcx+4032]
vmovdqa64 zmm11, [rcx+4096]
vpmadd52luq zmm0, zmm10, zmm11
vpmadd52huq zmm1, zmm10, zmm11
vpmadd52luq zmm2, zmm10, [rcx+4224]
vpsubq zmm8, zmm8, zmm9
vpsraq zmm9, zmm0, 52
vpandq zmm0, zmm0, zmm3
vpmadd52luq zmm1, zmm10, [rcx+4160]
vmovdqa64 [r8+2048], zmm0
vpaddq zmm0, zmm1, zmm9
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm3
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+2112], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm3
vpaddq zmm0, zmm4, zmm0
vmovdqa64 [r8+2176], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm3
vpaddq zmm1, zmm5, zmm1
vmovdqa64 [r8+2240], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm3
vpaddq zmm0, zmm6, zmm0
vmovdqa64 [r8+2304], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm3
vpaddq zmm1, zmm7, zmm1
vmovdqa64 [r8+2368], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm3
vpaddq zmm0, zmm8, zmm0
vmovdqa64 [r8+2432], zmm1
vmovdqa64 [r8+2496], zmm0
vmovdqa64 zmm0, [r11+0]
vpaddq zmm0, zmm0, [rcx+3328]
vmovdqa64 zmm1, [r11+64]
vpaddq zmm1, zmm1, [rcx+3392]
vmovdqa64 zmm2, [r11+128]
vpaddq zmm2, zmm2, [rcx+3456]
vmovdqa64 zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+3520]
vpaddq zmm3, zmm3, zmm4
vpaddq zmm5, zmm4, [r11+256]
vpaddq zmm6, zmm4, [r11+320]
vpaddq zmm4, zmm4, [r11+384]
vmovdqa64 zmm7, [r11+448]
vpaddq zmm7, zmm7, [rcx+3584]
vpsubq zmm0, zmm0, [r8+2048]
vpsubq zmm1, zmm1, [r8+2112]
vpsubq zmm2, zmm2, [r8+2176]
vpsubq zmm3, zmm3, [r8+2240]
vpsubq zmm5, zmm5, [r8+2304]
vpsubq zmm6, zmm6, [r8+2368]
vpsubq zmm4, zmm4, [r8+2432]
vpsubq zmm7, zmm7, [r8+2496]
vpsraq zmm8, zmm0, 52
vmovdqa64 [r8+2560], zmm0
vpaddq zmm0, zmm1, zmm8
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2624], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2688], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2752], zmm0
vpaddq zmm0, zmm5, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2816], zmm0
vpaddq zmm0, zmm6, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2880], zmm0
vpaddq zmm0, zmm4, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2944], zmm0
vpaddq zmm0, zmm7, zmm1
vmovdqa64 [r8+3008], zmm0
lea rdi, [r8+3072]; lea rdx, [r8+2560]; call {multiply}
vmovdqa64 zmm0, [rcx+4288]
vpsubq zmm0, zmm0, [r11+512]
vmovdqa64 zmm1, [rcx+4352]
vpsubq zmm1, zmm1, [r11+576]
vmovdqa64 zmm2, [rcx+4416]
vpsubq zmm2, zmm2, [r11+640]
vmovdqa64 zmm3, [rcx+3520]
vpsubq zmm4, zmm3, [r11+704]
vpsubq zmm5, zmm3, [r11+768]
vpsubq zmm6, zmm3, [r11+832]
vpsubq zmm7, zmm3, [r11+896]
vmovdqa64 zmm8, [rcx+4480]
vpsubq zmm8, zmm8, [r11+960]
vpaddq zmm0, zmm0, [r8+3072]
vpaddq zmm1, zmm1, [r8+3136]
vpaddq zmm2, zmm2, [r8+3200]
vpaddq zmm4, zmm4, [r8+3264]
vpaddq zmm5, zmm5, [r8+3328]
vpaddq zmm6, zmm6, [r8+3392]
vpaddq zmm7, zmm7, [r8+3456]
vpaddq zmm8, zmm8, [r8+3520]
vpsubq zmm9, zmm8, [rcx+4544]
vpxord zmm10, zmm10, zmm10
vpmadd52huq zmm10, zmm9, [rcx+3968]
vpxord zmm9, zmm9, zmm9
vpmadd52luq zmm9, zmm10, [rcx+4032]
vmovdqa64 zmm11, [rcx+4096]
vpmadd52luq zmm0, zmm10, zmm11
vpmadd52huq zmm1, zmm10, zmm11
vpmadd52luq zmm2, zmm10, [rcx+4224]
vpsubq zmm8, zmm8, zmm9
vpsraq zmm9, zmm0, 52
vpandq zmm0, zmm0, zmm3
vpmadd52luq zmm1, zmm10, [rcx+4160]
vmovdqa64 [r8+3584], zmm0
vpaddq zmm0, zmm1, zmm9
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm3
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+3648], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm3
vpaddq zmm0, zmm4, zmm0
vmovdqa64 [r8+3712], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm3
vpaddq zmm1, zmm5, zmm1
vmovdqa64 [r8+3776], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm3
vpaddq zmm0, zmm6, zmm0
vmovdqa64 [r8+3840], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm3
vpaddq zmm1, zmm7, zmm1
vmovdqa64 [r8+3904], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm3
vpaddq zmm0, zmm8, zmm0
vmovdqa64 [r8+3968], zmm1
vmovdqa64 [r8+4032], zmm0
vmovdqa64 zmm0, [r8+1024]
vmovdqa64 [r9+0], zmm0
vmovdqa64 zmm0, [r8+1088]
vmovdqa64 [r9+64], zmm0
vmovdqa64 zmm0, [r8+1152]
vmovdqa64 [r9+128], zmm0
vmovdqa64 zmm0, [r8+1216]
vmovdqa64 [r9+192], zmm0
vmovdqa64 zmm0, [r8+1280]
vmovdqa64 [r9+256], zmm0
vmovdqa64 zmm0, [r8+1344]
vmovdqa64 [r9+320], zmm0
vmovdqa64 zmm0, [r8+1408]
vmovdqa64 [r9+384], zmm0
vmovdqa64 zmm0, [r8+1472]
vmovdqa64 [r9+448], zmm0
vmovdqa64 zmm0, [r8+2048]
vmovdqa64 [r11+0], zmm0
vmovdqa64 zmm0, [r8+2112]
vmovdqa64 [r11+64], zmm0
vmovdqa64 zmm0, [r8+2176]
vmovdqa64 [r11+128], zmm0
vmovdqa64 zmm0, [r8+2240]
vmovdqa64 [r11+192], zmm0
vmovdqa64 zmm0, [r8+2304]
vmovdqa64 [r11+256], zmm0
vmovdqa64 zmm0, [r8+2368]
vmovdqa64 [r11+320], zmm0
vmovdqa64 zmm0, [r8+2432]
vmovdqa64 [r11+384], zmm0
vmovdqa64 zmm0, [r8+2496]
vmovdqa64 [r11+448], zmm0
vmovdqa64 zmm0, [r8+3584]
vmovdqa64 [r11+512], zmm0
vmovdqa64 zmm0, [r8+3648]
vmovdqa64 [r11+576], zmm0
vmovdqa64 zmm0, [r8+3712]
vmovdqa64 [r11+640], zmm0
vmovdqa64 zmm0, [r8+3776]
vmovdqa64 [r11+704], zmm0
vmovdqa64 zmm0, [r8+3840]
vmovdqa64 [r11+768], zmm0
vmovdqa64 zmm0, [r8+3904]
vmovdqa64 [r11+832], zmm0
vmovdqa64 zmm0, [r8+3968]
vmovdqa64 [r11+896], zmm0
vmovdqa64 zmm0, [r8+4032]
vmovdqa64 [r11+960], zmm0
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
        6,
        8,
        8,
        48,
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
    static POOL: [Vector; 41] = [
        Vector([0x4638000000000000; 4]),
        Vector([0x4638000000000018; 4]),
        Vector([0x7690000000000000; 4]),
        Vector([0xbcc8000000000000; 4]),
        Vector([0xb9c8000000000000; 4]),
        Vector([0; 4]),
        Vector([0x8000800000000000; 4]),
        Vector([0x4330000000000000; 4]),
        Vector([0x4330800000000000; 4]),
        Vector([0x3cf0000000000000; 4]),
        Vector([0x4330800000008000; 4]),
        Vector([0x3bf0000000100000; 4]),
        Vector([0x3ef0000000100000; 4]),
        Vector([0xbbefffffffe00000; 4]),
        Vector([0x4337ffffffff8000; 4]),
        Vector([0x4338000000000000; 4]),
        Vector([0xbeefffffffe00000; 4]),
        Vector([0xc1efffffffe00000; 4]),
        Vector([0x41f0000000100000; 4]),
        Vector([0x3ff0000000000000; 4]),
        Vector([0xc0f0000000000000; 4]),
        Vector([0x4200000000080000; 4]),
        Vector([0x40f0000000000000; 4]),
        Vector([0x3cc8800000000000; 4]),
        Vector([0xf690800000000000; 4]),
        Vector([0xc2f0000000000000; 4]),
        Vector([0x0000800000000000; 4]),
        Vector([0x0000ffffffffffff; 4]),
        Vector([0xb9c77fffffff8000; 4]),
        Vector([
            0x42cb899609ea8800, 0x42dd744b98b55e80, 0x42de290e6a719c40,
            0xc288a0447a80a000,
        ]),
        Vector([
            0x42d8e4405fafbb80, 0x42bc07d2e6e7e200, 0x42b81b6771fa9400,
            0x42d333b416077040,
        ]),
        Vector([0x4000000000000000; 4]),
        Vector([0x4010000000000000; 4]),
        Vector([0x42cb899609ea8800; 4]),
        Vector([0x42dd744b98b55e80; 4]),
        Vector([0x42de290e6a719c40; 4]),
        Vector([0xc288a0447a80a000; 4]),
        Vector([0x42d8e4405fafbb80; 4]),
        Vector([0x42bc07d2e6e7e200; 4]),
        Vector([0x42b81b6771fa9400; 4]),
        Vector([0x42d333b416077040; 4]),
    ];

    /// `out = x·y` in each lane: 8 digits each in, 16 integer columns out.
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
vmovapd ymm11, [rdx+224]
vmovapd ymm12, [rcx+0]
vfmadd231pd ymm12, ymm0, ymm11
vmovapd ymm13, [rcx+32]
vsubpd ymm13, ymm13, ymm12
vfmadd231pd ymm13, ymm0, ymm11
vmovapd ymm14, ymm1
vfmadd213pd ymm14, ymm0, ymm5
vsubpd ymm5, ymm5, ymm14
vfmadd231pd ymm5, ymm0, ymm1
vmovapd ymm15, ymm4
vfmadd213pd ymm15, ymm0, ymm8
vsubpd ymm8, ymm8, ymm15
vfmadd231pd ymm8, ymm0, ymm4
vmovapd ymm2, ymm7
vfmadd213pd ymm2, ymm0, ymm3
vsubpd ymm3, ymm3, ymm2
vfmadd231pd ymm3, ymm0, ymm7
vaddpd ymm0, ymm5, ymm6
vpaddq ymm5, ymm14, [rcx+64]
vmovapd [rdi+64], ymm5
vpaddq ymm0, ymm0, [rdi+32]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rsi+64]
vmovapd ymm5, [rdx+192]
vmovapd ymm6, ymm5
vfmadd213pd ymm6, ymm0, ymm12
vsubpd ymm12, ymm12, ymm6
vfmadd231pd ymm12, ymm0, ymm5
vaddpd ymm8, ymm8, ymm9
vmovapd ymm9, [rcx+0]
vfmadd231pd ymm9, ymm0, ymm11
vmovapd ymm14, [rcx+32]
vsubpd ymm14, ymm14, ymm9
vfmadd231pd ymm14, ymm0, ymm11
vaddpd ymm3, ymm3, ymm10
vmovapd ymm10, ymm1
vfmadd213pd ymm10, ymm0, ymm15
vsubpd ymm15, ymm15, ymm10
vfmadd231pd ymm15, ymm0, ymm1
vaddpd ymm12, ymm12, ymm13
vmovapd ymm13, ymm4
vfmadd213pd ymm13, ymm0, ymm2
vsubpd ymm2, ymm2, ymm13
vfmadd231pd ymm2, ymm0, ymm4
vmovapd ymm0, [rsi+96]
vmovapd ymm4, [rdx+160]
vmovapd ymm7, ymm4
vfmadd213pd ymm7, ymm0, ymm6
vsubpd ymm6, ymm6, ymm7
vfmadd231pd ymm6, ymm0, ymm4
vaddpd ymm8, ymm15, ymm8
vpaddq ymm10, ymm10, [rcx+64]
vmovapd [rdi+96], ymm10
vpaddq ymm8, ymm8, [rdi+64]
vmovapd [rdi+64], ymm8
vmovapd ymm8, ymm5
vfmadd213pd ymm8, ymm0, ymm9
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm0, ymm5
vaddpd ymm2, ymm2, ymm3
vmovapd ymm3, [rcx+0]
vfmadd231pd ymm3, ymm0, ymm11
vmovapd ymm10, [rcx+32]
vsubpd ymm10, ymm10, ymm3
vfmadd231pd ymm10, ymm0, ymm11
vaddpd ymm6, ymm6, ymm12
vmovapd ymm12, ymm1
vfmadd213pd ymm12, ymm0, ymm13
vsubpd ymm13, ymm13, ymm12
vfmadd231pd ymm13, ymm0, ymm1
vaddpd ymm0, ymm9, ymm14
vmovapd ymm1, [rsi+128]
vmovapd ymm9, [rdx+128]
vmovapd ymm14, ymm9
vfmadd213pd ymm14, ymm1, ymm7
vsubpd ymm7, ymm7, ymm14
vfmadd231pd ymm7, ymm1, ymm9
vmovapd ymm15, ymm4
vfmadd213pd ymm15, ymm1, ymm8
vsubpd ymm8, ymm8, ymm15
vfmadd231pd ymm8, ymm1, ymm4
vaddpd ymm2, ymm13, ymm2
vpaddq ymm12, ymm12, [rcx+64]
vmovapd [rdi+128], ymm12
vpaddq ymm2, ymm2, [rdi+96]
vmovapd [rdi+96], ymm2
vmovapd ymm2, ymm5
vfmadd213pd ymm2, ymm1, ymm3
vsubpd ymm3, ymm3, ymm2
vfmadd231pd ymm3, ymm1, ymm5
vaddpd ymm6, ymm7, ymm6
vmovapd ymm7, [rcx+0]
vfmadd231pd ymm7, ymm1, ymm11
vmovapd ymm12, [rcx+32]
vsubpd ymm12, ymm12, ymm7
vfmadd231pd ymm12, ymm1, ymm11
vaddpd ymm0, ymm8, ymm0
vmovapd ymm1, [rsi+160]
vmovapd ymm8, [rdx+96]
vfmadd213pd ymm8, ymm1, ymm14
vsubpd ymm11, ymm14, ymm8
vfmadd231pd ymm11, ymm1, [rdx+96]
vaddpd ymm3, ymm3, ymm10
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm1, ymm15
vsubpd ymm13, ymm15, ymm10
vfmadd231pd ymm13, ymm1, ymm9
vmovapd ymm14, ymm4
vfmadd213pd ymm14, ymm1, ymm2
vsubpd ymm2, ymm2, ymm14
vfmadd231pd ymm2, ymm1, ymm4
vaddpd ymm6, ymm11, ymm6
vmovapd ymm11, ymm5
vfmadd213pd ymm11, ymm1, ymm7
vsubpd ymm7, ymm7, ymm11
vfmadd231pd ymm7, ymm1, ymm5
vaddpd ymm0, ymm13, ymm0
vmovapd ymm1, [rsi+192]
vmovapd ymm5, [rdx+64]
vfmadd213pd ymm5, ymm1, ymm8
vsubpd ymm8, ymm8, ymm5
vfmadd231pd ymm8, ymm1, [rdx+64]
vaddpd ymm2, ymm2, ymm3
vmovapd ymm3, [rdx+96]
vfmadd213pd ymm3, ymm1, ymm10
vsubpd ymm10, ymm10, ymm3
vfmadd231pd ymm10, ymm1, [rdx+96]
vaddpd ymm7, ymm7, ymm12
vmovapd ymm12, ymm9
vfmadd213pd ymm12, ymm1, ymm14
vsubpd ymm13, ymm14, ymm12
vfmadd231pd ymm13, ymm1, ymm9
vaddpd ymm6, ymm8, ymm6
vmovapd ymm8, ymm4
vfmadd213pd ymm8, ymm1, ymm11
vsubpd ymm11, ymm11, ymm8
vfmadd231pd ymm11, ymm1, ymm4
vaddpd ymm0, ymm10, ymm0
vmovapd ymm1, [rsi+224]
vmovapd ymm4, [rdx+32]
vfmadd213pd ymm4, ymm1, ymm5
vsubpd ymm5, ymm5, ymm4
vfmadd231pd ymm5, ymm1, [rdx+32]
vaddpd ymm2, ymm13, ymm2
vmovapd ymm10, [rdx+64]
vfmadd213pd ymm10, ymm1, ymm3
vsubpd ymm3, ymm3, ymm10
vfmadd231pd ymm3, ymm1, [rdx+64]
vaddpd ymm7, ymm11, ymm7
vmovapd ymm11, [rdx+96]
vfmadd213pd ymm11, ymm1, ymm12
vsubpd ymm12, ymm12, ymm11
vfmadd231pd ymm12, ymm1, [rdx+96]
vaddpd ymm5, ymm5, ymm6
vpaddq ymm4, ymm4, [rcx+64]
vmovapd [rdi+288], ymm4
vpaddq ymm4, ymm5, [rcx+64]
vmovapd [rdi+256], ymm4
vmovapd ymm4, ymm9
vfmadd213pd ymm4, ymm1, ymm8
vsubpd ymm5, ymm8, ymm4
vfmadd231pd ymm5, ymm1, ymm9
vaddpd ymm0, ymm3, ymm0
vpaddq ymm1, ymm10, [rcx+64]
vmovapd [rdi+320], ymm1
vpaddq ymm0, ymm0, [rdi+288]
vmovapd [rdi+288], ymm0
vmovapd ymm0, [rsi+0]
vmovapd ymm1, [rdx+128]
vmovapd ymm3, [rcx+0]
vfmadd231pd ymm3, ymm0, ymm1
vmovapd ymm6, [rcx+32]
vsubpd ymm6, ymm6, ymm3
vfmadd231pd ymm6, ymm0, ymm1
vaddpd ymm2, ymm12, ymm2
vpaddq ymm8, ymm11, [rcx+64]
vmovapd [rdi+352], ymm8
vpaddq ymm2, ymm2, [rdi+320]
vmovapd [rdi+320], ymm2
vmovapd ymm2, [rdx+160]
vmovapd ymm8, [rcx+0]
vfmadd231pd ymm8, ymm0, ymm2
vmovapd ymm9, [rcx+32]
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm0, ymm2
vaddpd ymm5, ymm5, ymm7
vpaddq ymm4, ymm4, [rcx+64]
vmovapd [rdi+384], ymm4
vpaddq ymm4, ymm5, [rdi+352]
vmovapd [rdi+352], ymm4
vmovapd ymm4, [rdx+192]
vmovapd ymm5, [rcx+0]
vfmadd231pd ymm5, ymm0, ymm4
vmovapd ymm7, [rcx+32]
vsubpd ymm7, ymm7, ymm5
vfmadd231pd ymm7, ymm0, ymm4
vmovapd ymm10, [rdx+224]
vmovapd ymm11, [rcx+0]
vfmadd231pd ymm11, ymm0, ymm10
vmovapd ymm12, [rcx+32]
vsubpd ymm12, ymm12, ymm11
vfmadd231pd ymm12, ymm0, ymm10
vmovapd ymm0, [rsi+32]
vmovapd ymm13, [rdx+96]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm0, ymm3
vsubpd ymm3, ymm3, ymm14
vfmadd231pd ymm3, ymm0, ymm13
vmovapd ymm15, ymm1
vfmadd213pd ymm15, ymm0, ymm8
vsubpd ymm8, ymm8, ymm15
vfmadd231pd ymm8, ymm0, ymm1
vmovapd ymm10, ymm2
vfmadd213pd ymm10, ymm0, ymm5
vsubpd ymm5, ymm5, ymm10
vfmadd231pd ymm5, ymm0, ymm2
vaddpd ymm3, ymm3, ymm6
vmovapd ymm6, ymm4
vfmadd213pd ymm6, ymm0, ymm11
vsubpd ymm11, ymm11, ymm6
vfmadd231pd ymm11, ymm0, ymm4
vaddpd ymm0, ymm8, ymm9
vmovapd ymm8, [rsi+64]
vmovapd ymm9, [rdx+64]
vmovapd ymm4, ymm9
vfmadd213pd ymm4, ymm8, ymm14
vsubpd ymm14, ymm14, ymm4
vfmadd231pd ymm14, ymm8, ymm9
vaddpd ymm5, ymm5, ymm7
vmovapd ymm7, ymm13
vfmadd213pd ymm7, ymm8, ymm15
vsubpd ymm15, ymm15, ymm7
vfmadd231pd ymm15, ymm8, ymm13
vaddpd ymm11, ymm11, ymm12
vmovapd ymm12, ymm1
vfmadd213pd ymm12, ymm8, ymm10
vsubpd ymm10, ymm10, ymm12
vfmadd231pd ymm10, ymm8, ymm1
vaddpd ymm3, ymm14, ymm3
vmovapd ymm14, ymm2
vfmadd213pd ymm14, ymm8, ymm6
vsubpd ymm6, ymm6, ymm14
vfmadd231pd ymm6, ymm8, ymm2
vaddpd ymm0, ymm15, ymm0
vmovapd ymm8, [rsi+96]
vmovapd ymm15, [rdx+32]
vmovapd ymm2, ymm15
vfmadd213pd ymm2, ymm8, ymm4
vsubpd ymm4, ymm4, ymm2
vfmadd231pd ymm4, ymm8, ymm15
vaddpd ymm5, ymm10, ymm5
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm8, ymm7
vsubpd ymm7, ymm7, ymm10
vfmadd231pd ymm7, ymm8, ymm9
vaddpd ymm6, ymm6, ymm11
vmovapd ymm11, ymm13
vfmadd213pd ymm11, ymm8, ymm12
vsubpd ymm12, ymm12, ymm11
vfmadd231pd ymm12, ymm8, ymm13
vaddpd ymm3, ymm4, ymm3
vmovapd ymm4, ymm1
vfmadd213pd ymm4, ymm8, ymm14
vsubpd ymm14, ymm14, ymm4
vfmadd231pd ymm14, ymm8, ymm1
vaddpd ymm0, ymm7, ymm0
vmovapd ymm1, [rsi+128]
vmovapd ymm7, [rdx+0]
vmovapd ymm8, ymm7
vfmadd213pd ymm8, ymm1, ymm2
vsubpd ymm2, ymm2, ymm8
vfmadd231pd ymm2, ymm1, ymm7
vaddpd ymm5, ymm12, ymm5
vmovapd ymm12, ymm15
vfmadd213pd ymm12, ymm1, ymm10
vsubpd ymm10, ymm10, ymm12
vfmadd231pd ymm10, ymm1, ymm15
vaddpd ymm6, ymm14, ymm6
vmovapd ymm14, ymm9
vfmadd213pd ymm14, ymm1, ymm11
vsubpd ymm11, ymm11, ymm14
vfmadd231pd ymm11, ymm1, ymm9
vaddpd ymm2, ymm2, ymm3
vpaddq ymm3, ymm8, [rcx+64]
vmovapd [rdi+160], ymm3
vpaddq ymm2, ymm2, [rdi+128]
vmovapd [rdi+128], ymm2
vmovapd ymm2, ymm13
vfmadd213pd ymm2, ymm1, ymm4
vsubpd ymm3, ymm4, ymm2
vfmadd231pd ymm3, ymm1, ymm13
vaddpd ymm0, ymm10, ymm0
vmovapd ymm1, [rsi+160]
vmovapd ymm4, [rcx+0]
vfmadd231pd ymm4, ymm1, [rdx+224]
vmovapd ymm8, [rcx+32]
vsubpd ymm8, ymm8, ymm4
vfmadd231pd ymm8, ymm1, [rdx+224]
vaddpd ymm5, ymm11, ymm5
vmovapd ymm10, ymm7
vfmadd213pd ymm10, ymm1, ymm12
vsubpd ymm11, ymm12, ymm10
vfmadd231pd ymm11, ymm1, ymm7
vaddpd ymm3, ymm3, ymm6
vmovapd ymm6, ymm15
vfmadd213pd ymm6, ymm1, ymm14
vsubpd ymm12, ymm14, ymm6
vfmadd231pd ymm12, ymm1, ymm15
vmovapd ymm13, ymm9
vfmadd213pd ymm13, ymm1, ymm2
vsubpd ymm2, ymm2, ymm13
vfmadd231pd ymm2, ymm1, ymm9
vaddpd ymm0, ymm11, ymm0
vpaddq ymm1, ymm10, [rcx+64]
vmovapd [rdi+192], ymm1
vpaddq ymm0, ymm0, [rdi+160]
vmovapd [rdi+160], ymm0
vmovapd ymm0, [rsi+192]
vmovapd ymm1, [rdx+192]
vfmadd213pd ymm1, ymm0, ymm4
vsubpd ymm4, ymm4, ymm1
vfmadd231pd ymm4, ymm0, [rdx+192]
vaddpd ymm5, ymm12, ymm5
vmovapd ymm9, [rcx+0]
vfmadd231pd ymm9, ymm0, [rdx+224]
vmovapd ymm10, [rcx+32]
vsubpd ymm10, ymm10, ymm9
vfmadd231pd ymm10, ymm0, [rdx+224]
vaddpd ymm2, ymm2, ymm3
vmovapd ymm3, ymm7
vfmadd213pd ymm3, ymm0, ymm6
vsubpd ymm6, ymm6, ymm3
vfmadd231pd ymm6, ymm0, ymm7
vaddpd ymm4, ymm4, ymm8
vmovapd ymm8, ymm15
vfmadd213pd ymm8, ymm0, ymm13
vsubpd ymm11, ymm13, ymm8
vfmadd231pd ymm11, ymm0, ymm15
vmovapd ymm0, [rsi+224]
vmovapd ymm12, [rdx+160]
vfmadd213pd ymm12, ymm0, ymm1
vsubpd ymm1, ymm1, ymm12
vfmadd231pd ymm1, ymm0, [rdx+160]
vaddpd ymm5, ymm6, ymm5
vpaddq ymm3, ymm3, [rcx+64]
vmovapd [rdi+224], ymm3
vpaddq ymm3, ymm5, [rdi+192]
vmovapd [rdi+192], ymm3
vmovapd ymm3, [rdx+192]
vfmadd213pd ymm3, ymm0, ymm9
vsubpd ymm5, ymm9, ymm3
vfmadd231pd ymm5, ymm0, [rdx+192]
vaddpd ymm2, ymm11, ymm2
vmovapd ymm6, [rcx+0]
vfmadd231pd ymm6, ymm0, [rdx+224]
vmovapd ymm9, [rcx+32]
vsubpd ymm9, ymm9, ymm6
vfmadd231pd ymm9, ymm0, [rdx+224]
vaddpd ymm1, ymm1, ymm4
vpaddq ymm4, ymm12, [rcx+64]
vmovapd [rdi+416], ymm4
vpaddq ymm1, ymm1, [rdi+384]
vmovapd [rdi+384], ymm1
vmovapd ymm1, ymm7
vfmadd213pd ymm1, ymm0, ymm8
vsubpd ymm4, ymm8, ymm1
vfmadd231pd ymm4, ymm0, ymm7
vaddpd ymm0, ymm5, ymm10
vpaddq ymm3, ymm3, [rcx+64]
vmovapd [rdi+448], ymm3
vpaddq ymm0, ymm0, [rdi+416]
vmovapd [rdi+416], ymm0
vaddpd ymm0, ymm4, ymm2
vpaddq ymm2, ymm6, [rcx+128]
vmovapd [rdi+480], ymm2
vpaddq ymm2, ymm9, [rdi+448]
vmovapd [rdi+448], ymm2
vpaddq ymm1, ymm1, [rdi+256]
vmovapd [rdi+256], ymm1
vpaddq ymm0, ymm0, [rdi+224]
vmovapd [rdi+224], ymm0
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
vpaddq ymm1, ymm0, [rsi+224]
vpsrlq ymm2, ymm1, 48
vmovapd ymm3, [rcx+224]
vpblendw ymm1, ymm1, ymm3, 136
vmovapd ymm4, [rcx+256]
vsubpd ymm1, ymm1, ymm4
vmulpd ymm1, ymm1, [rcx+288]
vpaddq ymm4, ymm0, [rsi+256]
vpsrlq ymm5, ymm4, 48
vpblendw ymm4, ymm4, ymm3, 136
vpaddq ymm2, ymm4, ymm2
vmovapd ymm4, [rcx+320]
vsubpd ymm2, ymm2, ymm4
vmovapd [rdx+0], ymm2
vpaddq ymm2, ymm0, [rsi+288]
vpsrlq ymm6, ymm2, 48
vpblendw ymm2, ymm2, ymm3, 136
vpaddq ymm2, ymm2, ymm5
vsubpd ymm2, ymm2, ymm4
vmovapd [rdx+32], ymm2
vpaddq ymm2, ymm0, [rsi+320]
vpsrlq ymm5, ymm2, 48
vpblendw ymm2, ymm2, ymm3, 136
vpaddq ymm2, ymm2, ymm6
vsubpd ymm2, ymm2, ymm4
vmovapd [rdx+64], ymm2
vpaddq ymm2, ymm0, [rsi+352]
vpsrlq ymm6, ymm2, 48
vpblendw ymm2, ymm2, ymm3, 136
vpaddq ymm2, ymm2, ymm5
vsubpd ymm2, ymm2, ymm4
vmovapd [rdx+96], ymm2
vpaddq ymm2, ymm0, [rsi+384]
vpsrlq ymm5, ymm2, 48
vpblendw ymm2, ymm2, ymm3, 136
vpaddq ymm2, ymm2, ymm6
vsubpd ymm2, ymm2, ymm4
vmovapd [rdx+128], ymm2
vmulpd ymm2, ymm2, [rcx+352]
vpaddq ymm6, ymm0, [rsi+416]
vpsrlq ymm7, ymm6, 48
vpblendw ymm6, ymm6, ymm3, 136
vpaddq ymm5, ymm6, ymm5
vsubpd ymm5, ymm5, ymm4
vmovapd [rdx+160], ymm5
vfmadd231pd ymm1, ymm5, [rcx+384]
vpaddq ymm0, ymm0, [rsi+448]
vpsrlq ymm5, ymm0, 48
vpblendw ymm0, ymm0, ymm3, 136
vpaddq ymm0, ymm0, ymm7
vsubpd ymm0, ymm0, ymm4
vmovapd [rdx+192], ymm0
vfmadd231pd ymm2, ymm0, [rcx+416]
vmovapd ymm0, [rcx+448]
vpaddq ymm0, ymm0, [rsi+480]
vpaddq ymm0, ymm0, ymm5
vsubpd ymm0, ymm0, [rcx+480]
vmovapd [rdx+224], ymm0
vfmadd231pd ymm1, ymm0, [rcx+512]
vaddpd ymm0, ymm1, ymm2
vroundpd ymm0, ymm0, 8
vmovapd [rdx+256], ymm0
ret
"
        )
    }

    /// `out = x mod p` in each lane, given that `y`: 16 columns in, 8 digits out.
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
vfmadd231pd ymm1, ymm0, [rcx+544]
vmovapd ymm2, [rcx+32]
vsubpd ymm2, ymm2, ymm1
vfmadd231pd ymm2, ymm0, [rcx+544]
vmovapd ymm3, [rcx+0]
vfmadd231pd ymm3, ymm0, [rcx+576]
vmovapd ymm4, [rcx+32]
vsubpd ymm4, ymm4, ymm3
vfmadd231pd ymm4, ymm0, [rcx+576]
vmovapd ymm0, [rdx+32]
vmovapd ymm5, [rcx+544]
vmovapd ymm6, [rcx+0]
vfmadd231pd ymm6, ymm0, ymm5
vmovapd ymm7, [rcx+32]
vsubpd ymm7, ymm7, ymm6
vfmadd231pd ymm7, ymm0, ymm5
vmovapd ymm5, [rcx+576]
vmovapd ymm8, [rcx+0]
vfmadd231pd ymm8, ymm0, ymm5
vmovapd ymm9, [rcx+32]
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm0, ymm5
vmovapd ymm0, [rdx+64]
vmovapd ymm5, [rcx+544]
vfmadd213pd ymm5, ymm0, ymm3
vsubpd ymm3, ymm3, ymm5
vfmadd231pd ymm3, ymm0, [rcx+544]
vmovapd ymm0, [rdx+96]
vmovapd ymm10, [rcx+544]
vmovapd ymm11, ymm10
vfmadd213pd ymm11, ymm0, ymm8
vsubpd ymm8, ymm8, ymm11
vfmadd231pd ymm8, ymm0, ymm10
vmovapd ymm0, [rdx+192]
vmovapd ymm10, [rcx+608]
vfmadd213pd ymm10, ymm0, ymm1
vsubpd ymm1, ymm1, ymm10
vfmadd231pd ymm1, ymm0, [rcx+608]
vaddpd ymm3, ymm3, ymm4
vmovapd ymm4, [rcx+640]
vmovapd ymm12, ymm4
vfmadd213pd ymm12, ymm0, ymm6
vsubpd ymm6, ymm6, ymm12
vfmadd231pd ymm6, ymm0, ymm4
vaddpd ymm4, ymm8, ymm9
vmovapd ymm8, [rcx+672]
vfmadd213pd ymm8, ymm0, ymm5
vsubpd ymm5, ymm5, ymm8
vfmadd231pd ymm5, ymm0, [rcx+672]
vaddpd ymm1, ymm1, ymm2
vmovapd ymm2, [rcx+704]
vmovapd ymm9, ymm2
vfmadd213pd ymm9, ymm0, ymm11
vsubpd ymm11, ymm11, ymm9
vfmadd231pd ymm11, ymm0, ymm2
vaddpd ymm0, ymm6, ymm7
vmovapd ymm2, [rdx+224]
vmovapd ymm6, [rcx+608]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm2, ymm12
vsubpd ymm12, ymm12, ymm7
vfmadd231pd ymm12, ymm2, ymm6
vaddpd ymm3, ymm5, ymm3
vmovapd ymm5, [rcx+640]
vfmadd213pd ymm5, ymm2, ymm8
vsubpd ymm6, ymm8, ymm5
vfmadd231pd ymm6, ymm2, [rcx+640]
vaddpd ymm4, ymm11, ymm4
vmovapd ymm8, [rcx+672]
vmovapd ymm11, ymm8
vfmadd213pd ymm11, ymm2, ymm9
vsubpd ymm9, ymm9, ymm11
vfmadd231pd ymm9, ymm2, ymm8
vaddpd ymm0, ymm12, ymm0
vmovapd ymm2, [rdx+256]
vmovapd ymm8, [rcx+544]
vfmadd213pd ymm8, ymm2, ymm10
vsubpd ymm10, ymm10, ymm8
vfmadd231pd ymm10, ymm2, [rcx+544]
vaddpd ymm3, ymm6, ymm3
vmovapd ymm6, [rcx+576]
vfmadd213pd ymm6, ymm2, ymm5
vsubpd ymm5, ymm5, ymm6
vfmadd231pd ymm5, ymm2, [rcx+576]
vaddpd ymm2, ymm9, ymm4
vaddpd ymm1, ymm10, ymm1
vaddpd ymm3, ymm5, ymm3
vmovapd ymm4, [rcx+736]
vpaddq ymm4, ymm4, [rsi+0]
vpaddq ymm1, ymm4, ymm1
vpsrlq ymm4, ymm1, 48
vpblendw ymm1, ymm1, [rcx+224], 136
vsubpd ymm1, ymm1, [rcx+256]
vmovapd [rdi+0], ymm1
vmovapd ymm1, [rcx+768]
vpaddq ymm1, ymm1, [rsi+32]
vpaddq ymm1, ymm1, ymm8
vpaddq ymm0, ymm1, ymm0
vpsrlq ymm1, ymm0, 48
vpblendw ymm0, ymm0, [rcx+224], 136
vpaddq ymm0, ymm0, ymm4
vsubpd ymm0, ymm0, [rcx+320]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+768]
vpaddq ymm0, ymm0, [rsi+64]
vpaddq ymm0, ymm0, ymm7
vpaddq ymm0, ymm0, ymm3
vpsrlq ymm3, ymm0, 48
vpblendw ymm0, ymm0, [rcx+224], 136
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+320]
vmovapd [rdi+64], ymm0
vmovapd ymm0, [rcx+768]
vpaddq ymm0, ymm0, [rsi+96]
vpaddq ymm0, ymm0, ymm6
vpaddq ymm0, ymm0, ymm2
vpsrlq ymm1, ymm0, 48
vpblendw ymm0, ymm0, [rcx+224], 136
vpaddq ymm0, ymm0, ymm3
vsubpd ymm0, ymm0, [rcx+320]
vmovapd [rdi+96], ymm0
vmovapd ymm0, [rdx+64]
vmovapd ymm2, [rcx+0]
vfmadd231pd ymm2, ymm0, [rcx+576]
vmovapd ymm3, [rcx+32]
vsubpd ymm3, ymm3, ymm2
vfmadd231pd ymm3, ymm0, [rcx+576]
vmovapd ymm0, [rdx+96]
vmovapd ymm4, [rcx+576]
vmovapd ymm5, [rcx+0]
vfmadd231pd ymm5, ymm0, ymm4
vmovapd ymm6, [rcx+32]
vsubpd ymm6, ymm6, ymm5
vfmadd231pd ymm6, ymm0, ymm4
vmovapd ymm0, [rdx+128]
vmovapd ymm4, [rcx+544]
vfmadd213pd ymm4, ymm0, ymm2
vsubpd ymm2, ymm2, ymm4
vfmadd231pd ymm2, ymm0, [rcx+544]
vmovapd ymm7, [rcx+0]
vfmadd231pd ymm7, ymm0, [rcx+576]
vmovapd ymm8, [rcx+32]
vsubpd ymm8, ymm8, ymm7
vfmadd231pd ymm8, ymm0, [rcx+576]
vmovapd ymm0, [rdx+160]
vmovapd ymm9, [rcx+544]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm0, ymm5
vsubpd ymm5, ymm5, ymm10
vfmadd231pd ymm5, ymm0, ymm9
vaddpd ymm2, ymm2, ymm3
vmovapd ymm3, [rcx+576]
vmovapd ymm9, [rcx+0]
vfmadd231pd ymm9, ymm0, ymm3
vmovapd ymm12, [rcx+32]
vsubpd ymm12, ymm12, ymm9
vfmadd231pd ymm12, ymm0, ymm3
vmovapd ymm0, [rdx+192]
vmovapd ymm3, [rcx+544]
vfmadd213pd ymm3, ymm0, ymm7
vsubpd ymm7, ymm7, ymm3
vfmadd231pd ymm7, ymm0, [rcx+544]
vaddpd ymm0, ymm5, ymm6
vmovapd ymm5, [rdx+224]
vmovapd ymm6, [rcx+704]
vfmadd213pd ymm6, ymm5, ymm4
vsubpd ymm4, ymm4, ymm6
vfmadd231pd ymm4, ymm5, [rcx+704]
vmovapd ymm13, [rcx+544]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm5, ymm9
vsubpd ymm9, ymm9, ymm14
vfmadd231pd ymm9, ymm5, ymm13
vaddpd ymm5, ymm7, ymm8
vmovapd ymm7, [rdx+256]
vmovapd ymm8, [rcx+800]
vmovapd ymm13, ymm8
vfmadd213pd ymm13, ymm7, ymm14
vsubpd ymm14, ymm14, ymm13
vfmadd231pd ymm14, ymm7, ymm8
vaddpd ymm2, ymm4, ymm2
vaddpd ymm4, ymm9, ymm12
vaddpd ymm4, ymm14, ymm4
vmovapd ymm7, [rcx+768]
vpaddq ymm7, ymm7, [rsi+128]
vpaddq ymm7, ymm7, ymm11
vpaddq ymm2, ymm7, ymm2
vpsrlq ymm7, ymm2, 48
vpblendw ymm2, ymm2, [rcx+224], 136
vpaddq ymm1, ymm2, ymm1
vsubpd ymm1, ymm1, [rcx+320]
vmovapd [rdi+128], ymm1
vmovapd ymm1, [rcx+768]
vpaddq ymm1, ymm1, [rsi+160]
vpaddq ymm1, ymm1, ymm6
vpaddq ymm0, ymm1, ymm0
vpsrlq ymm1, ymm0, 48
vpblendw ymm0, ymm0, [rcx+224], 136
vpaddq ymm0, ymm0, ymm7
vsubpd ymm0, ymm0, [rcx+320]
vmovapd [rdi+160], ymm0
vmovapd ymm0, [rcx+768]
vpaddq ymm0, ymm0, [rsi+192]
vpaddq ymm0, ymm0, ymm10
vpaddq ymm0, ymm0, ymm5
vpsrlq ymm2, ymm0, 48
vpblendw ymm0, ymm0, [rcx+224], 136
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+320]
vmovapd [rdi+192], ymm0
vmovapd ymm0, [rcx+832]
vpaddq ymm0, ymm0, [rsi+224]
vpand ymm0, ymm0, [rcx+864]
vpsllq ymm1, ymm13, 48
vpaddq ymm0, ymm0, ymm1
vpaddq ymm0, ymm0, ymm3
vpaddq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, [rcx+896]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+480]
vmovapd [rdi+224], ymm0
ret
"
        )
    }

    /// Brings the digits of `out` back to about 48 bits, in place.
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
vmovapd ymm1, [rcx+288]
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
vsubpd ymm0, ymm3, ymm0
vsubpd ymm2, ymm2, ymm0
vfmadd231pd ymm2, ymm1, ymm4
vmovapd [rdi+192], ymm2
vmovapd ymm2, [rdi+224]
vfmadd231pd ymm2, ymm1, ymm0
vmovapd [rdi+224], ymm2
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
        /// 13 products in 4 steps, and 11 reductions in 3.
        #[inline(never)]
        pub(super) fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    106, ["r9" = p.as_mut_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+128]
write_lanes 256, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm2, [rcx+992]
vmulpd ymm3, ymm2, [r9+rax+64]
vmulpd ymm0, ymm0, ymm2
write_lanes 0, 3, 3, 1, 0, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+512]; lea rdx, [r8+1024]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [rcx+rax+928]
vmovapd ymm2, [r9+rax+64]
write_lanes 1344, 0, 1, 1, 2, 3, 4, 5
read_lanes_23 0, 1, 3, 4
write_lanes 256, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1600]; lea rsi, [r8+256]; lea rdx, [r8+1344]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
read_lanes_01 1600, 2, 3, 4
vpaddq ymm4, ymm2, ymm0
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vpaddq ymm1, ymm1, ymm3
vmovapd ymm3, [rcx+160]
vpsubq ymm1, ymm3, ymm1
vpaddq ymm5, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
read_lanes_23 1600, 5, 6, 7
vpaddq ymm7, ymm5, ymm5
vpaddq ymm5, ymm7, ymm5
vpaddq ymm4, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpsubq ymm0, ymm2, ymm0
write_lanes 2112, 3, 0, 6, 1, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+2112]; lea rdx, [r8+1024]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 5 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
write_lanes 2880, 0, 0, 0, 0, 2, 3, 4
write_lanes 3136, 1, 1, 1, 1, 2, 3, 4
read_lanes_23 256, 1, 2, 3
vsubpd ymm3, ymm1, ymm2
vaddpd ymm2, ymm1, ymm2
read_lanes_01 0, 4, 5, 6
write_lanes 2624, 2, 5, 4, 0, 6, 7, 8
vmulpd ymm0, ymm1, [rcx+1024]
write_lanes 1344, 3, 0, 3, 5, 1, 2, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1344]; call {carry}
lea rdi, [r8+512]; lea rsi, [r8+2880]; lea rdx, [r8+3136]; call {multiply}
lea rdi, [r8+1600]; lea rsi, [r8+1344]; lea rdx, [r8+2624]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1600, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1600, 1, 2, 3
read_lane_of_01 512, vpunpcklqdq, 3, 4
vpaddq ymm1, ymm1, ymm3
write_lanes 2112, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+2112]; lea rdx, [r8+1024]; call {estimate}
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
        /// 14 products in 5 steps, and 11 reductions in 3.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    122, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vmovapd ymm1, [r9+rax+128]
write_lanes 512, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm2, [r10+rax+64]
vmovapd ymm3, [r10+rax+128]
write_lanes 768, 2, 3, 3, 3, 4, 5, 6
vaddpd ymm4, ymm0, [r9+rax+0]
vaddpd ymm5, ymm2, [r10+rax+0]
vaddpd ymm0, ymm0, ymm1
vaddpd ymm2, ymm2, ymm3
vaddpd ymm1, ymm1, [r9+rax+0]
vmovapd ymm6, [r9+rax+0]
write_lanes 0, 4, 0, 1, 6, 7, 8, 9
vaddpd ymm0, ymm3, [r10+rax+0]
vmovapd ymm1, [r10+rax+0]
write_lanes 256, 5, 2, 0, 1, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+1024]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_23 1536, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_01 1024, 4, 5, 6
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm4
vpsubq ymm1, ymm1, ymm5
vpsubq ymm2, ymm2, ymm3
vpsubq ymm2, ymm2, ymm5
write_lanes 2048, 0, 1, 5, 2, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+2048]; lea rdx, [r8+2560]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+928]
write_lanes 512, 0, 0, 0, 0, 1, 2, 3
read_lanes_23 0, 0, 1, 2
write_lanes 256, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+2048]; lea rsi, [r8+256]; lea rdx, [r8+512]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1536, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1024, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm1, ymm3
vpaddq ymm5, ymm0, ymm0
vpaddq ymm0, ymm5, ymm0
read_lanes_01 2048, 5, 6, 7
vpaddq ymm7, ymm5, ymm5
vpaddq ymm5, ymm7, ymm5
vpaddq ymm0, ymm0, ymm5
vpaddq ymm5, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vpaddq ymm5, ymm6, ymm6
vpaddq ymm5, ymm5, ymm6
vpaddq ymm4, ymm4, ymm5
vmovapd ymm5, [rcx+160]
vpsubq ymm4, ymm5, ymm4
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
vpsubq ymm3, ymm2, ymm0
vpaddq ymm0, ymm2, ymm0
write_lanes 2880, 4, 1, 3, 0, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+2880]; lea rdx, [r8+2560]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
write_lanes 3392, 1, 0, 0, 0, 2, 3, 4
read_lanes_23 256, 2, 3, 4
read_lanes_01 256, 4, 5, 6
write_lanes 512, 0, 1, 2, 4, 6, 7, 8
write_lanes 3648, 2, 5, 5, 5, 0, 1, 6
write_lanes 768, 3, 4, 3, 5, 0, 1, 2
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+3392]; lea rdx, [r8+3648]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1024, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lanes_01 1536, 2, 3, 4
vpaddq ymm2, ymm2, ymm3
write_lanes 2048, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+2048]; lea rdx, [r8+2560]; call {estimate}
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
                    106, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
write_lanes 512, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [r9+rax+64]
vaddpd ymm2, ymm1, [r9+rax+0]
vmovapd ymm3, [r9+rax+0]
write_lanes 0, 2, 3, 1, 0, 4, 5, 6
vmovapd ymm0, [r10+rax+64]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
write_lanes 256, 1, 2, 0, 0, 3, 4, 5
vmovapd ymm0, [rcx+rax+928]
write_lanes 768, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+1024]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 1536, vpunpcklqdq, 2, 3
vpsubq ymm0, ymm0, ymm2
vmovapd ymm3, [rcx+480]
vaddpd ymm4, ymm3, [r9+rax+0]
vpsubq ymm4, ymm4, ymm3
read_lanes_01 1024, 5, 6, 7
vpaddq ymm4, ymm5, ymm4
vaddpd ymm5, ymm3, [r9+rax+128]
vpsubq ymm3, ymm5, ymm3
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vpaddq ymm5, ymm4, ymm4
vpaddq ymm5, ymm5, ymm4
vpaddq ymm7, ymm6, ymm6
vpaddq ymm6, ymm7, ymm6
vpaddq ymm5, ymm5, ymm6
vpaddq ymm6, ymm1, ymm1
vpaddq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm3
vpaddq ymm2, ymm2, ymm5
write_lanes 2048, 0, 4, 1, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
2:
read_lanes_01 1536, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 1536, vpunpcklqdq, 2, 3
vpsubq ymm0, ymm0, ymm2
read_lanes_01 1024, 3, 4, 5
vpaddq ymm5, ymm3, ymm3
vpaddq ymm5, ymm5, ymm3
vpaddq ymm6, ymm4, ymm4
vpaddq ymm4, ymm6, ymm4
vpaddq ymm4, ymm5, ymm4
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpaddq ymm2, ymm2, ymm4
write_lanes 2048, 0, 3, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+2048]; lea rdx, [r8+2560]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
write_lanes 256, 1, 0, 0, 0, 2, 3, 4
read_lanes_23 0, 0, 1, 2
vmovapd ymm2, [rcx+rax+928]
write_lanes 512, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+2048]; lea rsi, [r8+256]; lea rdx, [r8+512]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+480]
vaddpd ymm1, ymm0, [r9+rax+64]
vpsubq ymm1, ymm1, ymm0
read_lanes_23 1536, 2, 3, 4
vpaddq ymm1, ymm3, ymm1
vaddpd ymm3, ymm0, [r9+rax+0]
vpsubq ymm3, ymm3, ymm0
read_lanes_01 1024, 4, 5, 6
vpaddq ymm3, ymm4, ymm3
vaddpd ymm4, ymm0, [r9+rax+128]
vpsubq ymm0, ymm4, ymm0
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
read_lane_of_01 1536, vpunpckhqdq, 4, 6
vpaddq ymm0, ymm4, ymm0
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm5, ymm5
vpaddq ymm4, ymm4, ymm5
vpaddq ymm3, ymm3, ymm4
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
read_lane_of_01 2048, vpunpcklqdq, 4, 5
vpaddq ymm5, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vpaddq ymm0, ymm0, ymm4
vmovapd ymm4, [rcx+160]
vpsubq ymm0, ymm4, ymm0
vpsubq ymm2, ymm2, ymm3
write_lanes 2880, 1, 0, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
2:
read_lanes_23 1536, 0, 1, 2
read_lanes_01 1024, 2, 3, 4
read_lane_of_01 1536, vpunpckhqdq, 4, 5
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vpaddq ymm2, ymm2, ymm3
vpaddq ymm3, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
read_lane_of_01 2048, vpunpcklqdq, 4, 5
vpaddq ymm5, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vpaddq ymm3, ymm3, ymm4
vmovapd ymm4, [rcx+160]
vpsubq ymm3, ymm4, ymm3
vpsubq ymm0, ymm0, ymm2
write_lanes 2880, 1, 3, 0, 0, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+2880]; lea rdx, [r8+2560]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
read_lane_of_23 256, vpunpcklqdq, 2, 3
write_lanes 512, 0, 2, 1, 0, 3, 4, 5
read_lanes_23 0, 0, 3, 4
write_lanes 768, 1, 3, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 2048, vpunpckhqdq, 0, 1
read_lanes_01 1024, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1024, 1, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lane_of_23 2048, vpunpcklqdq, 2, 4
vpaddq ymm2, ymm3, ymm2
write_lanes 1536, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+2560]; call {estimate}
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
                    68, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r10+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+512]; lea rsi, [r10+256]; lea rdx, [r10+256]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+512]; lea rdx, [r8+1344]; call {estimate}
lea rdi, [r8+1664]; lea rsi, [r8+0]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+1920]; lea rsi, [r8+512]; lea rdx, [r8+1344]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1664]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+1920]
vmovapd [r9+rax+256], ymm0
add eax, 32; cmp eax, 256; jne 2b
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
                    68, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr(), "r11" = b.as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r10+0]; lea rdx, [r11+0]; call {multiply}
lea rdi, [r8+512]; lea rsi, [r10+256]; lea rdx, [r11+256]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+512]; lea rdx, [r8+1344]; call {estimate}
lea rdi, [r8+1664]; lea rsi, [r8+0]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+1920]; lea rsi, [r8+512]; lea rdx, [r8+1344]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1664]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+1920]
vmovapd [r9+rax+256], ymm0
add eax, 32; cmp eax, 256; jne 2b
"
                )
            }
        }

        /// `p = 2p`.
        ///
        /// 13 products and 11 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    268, ["r9" = p.as_mut_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+992]
vmulpd ymm1, ymm0, [r9+rax+256]
vmovapd [r8+rax+0], ymm1
vmulpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+256], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+1024]; lea rdx, [r9+512]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r9+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r9+512]; lea rdx, [r9+512]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+256]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r9+256]; lea rdx, [r9+256]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2048]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+1536]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+3584], ymm0
add eax, 32; cmp eax, 512; jne 2b
lea rsi, [r8+512]; lea rdx, [r8+4096]; call {estimate}
lea rsi, [r8+1024]; lea rdx, [r8+4416]; call {estimate}
lea rsi, [r8+2048]; lea rdx, [r8+4736]; call {estimate}
lea rsi, [r8+2560]; lea rdx, [r8+5056]; call {estimate}
lea rsi, [r8+3584]; lea rdx, [r8+5376]; call {estimate}
lea rsi, [r8+3072]; lea rdx, [r8+5696]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+512]; lea rdx, [r8+4096]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+1024]; lea rdx, [r8+4416]; call {fold}
lea rdi, [r8+6016]; lea rsi, [r8+2048]; lea rdx, [r8+4736]; call {fold}
lea rdi, [r8+6272]; lea rsi, [r8+2560]; lea rdx, [r8+5056]; call {fold}
lea rdi, [r8+6528]; lea rsi, [r8+3584]; lea rdx, [r8+5376]; call {fold}
lea rdi, [r8+6784]; lea rsi, [r8+3072]; lea rdx, [r8+5696]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+1056]
vmovapd [r8+rax+7296], ymm0
vmovapd ymm0, [rcx+1024]
vmulpd ymm0, ymm0, [r8+rax+6784]
vmovapd [r8+rax+7040], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rdi, [r8+7040]; call {carry}
lea rdi, [r8+512]; lea rsi, [r8+6016]; lea rdx, [r8+7296]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+6272]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+7040]; lea rdx, [r8+256]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2048]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+1536]
vmovapd ymm1, [r8+rax+2560]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+rax+512]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+7552], ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+1024]
vpaddq ymm3, ymm1, ymm1
vpaddq ymm1, ymm3, ymm1
vpaddq ymm0, ymm0, ymm1
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+3584], ymm0
add eax, 32; cmp eax, 512; jne 2b
lea rsi, [r8+3584]; lea rdx, [r8+4096]; call {estimate}
lea rsi, [r8+7552]; lea rdx, [r8+4416]; call {estimate}
lea rsi, [r8+3072]; lea rdx, [r8+4736]; call {estimate}
lea rdi, [r8+6016]; lea rsi, [r8+3584]; lea rdx, [r8+4096]; call {fold}
lea rdi, [r8+6272]; lea rsi, [r8+7552]; lea rdx, [r8+4416]; call {fold}
lea rdi, [r8+7040]; lea rsi, [r8+3072]; lea rdx, [r8+4736]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+6784]
vsubpd ymm1, ymm0, [r8+rax+6272]
vmovapd [r8+rax+8320], ymm1
vmovapd [r8+rax+7296], ymm1
vaddpd ymm0, ymm0, [r8+rax+6272]
vmovapd [r8+rax+8064], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rdi, [r8+7296]; call {carry}
lea rdi, [r8+512]; lea rsi, [r8+8320]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+256]; lea rdx, [r8+6016]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+6016]; lea rdx, [r8+6528]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+7296]; lea rdx, [r8+8064]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+512]
vpsubq ymm0, ymm0, [r8+rax+1024]
vmovapd [r8+rax+2560], ymm0
vmovapd ymm0, [r8+rax+1536]
vpaddq ymm0, ymm0, [r8+rax+2048]
vmovapd [r8+rax+3072], ymm0
add eax, 32; cmp eax, 512; jne 2b
lea rsi, [r8+2560]; lea rdx, [r8+4096]; call {estimate}
lea rsi, [r8+3072]; lea rdx, [r8+4416]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2560]; lea rdx, [r8+4096]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+3072]; lea rdx, [r8+4416]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+7040]
vmovapd [r9+rax+512], ymm0
add eax, 32; cmp eax, 256; jne 2b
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
                    258, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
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
add eax, 32; cmp eax, 256; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+512]; call {carry}
lea rdi, [r8+1024]; call {carry}
lea rdi, [r8+1536]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r9+256]; lea rdx, [r10+256]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r9+512]; lea rdx, [r10+512]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
// 5 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3072]
vpsubq ymm0, ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+2048]
vmovapd [r8+rax+4608], ymm0
vmovapd ymm0, [r8+rax+3584]
vpsubq ymm0, ymm0, [r8+rax+2048]
vpsubq ymm0, ymm0, [r8+rax+2560]
vmovapd [r8+rax+5120], ymm0
vmovapd ymm0, [r8+rax+4096]
vpsubq ymm0, ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+2560]
vmovapd [r8+rax+5632], ymm0
vmovapd ymm0, [r8+rax+2560]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+1536]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+6144], ymm0
add eax, 32; cmp eax, 512; jne 2b
lea rsi, [r8+4608]; lea rdx, [r8+6656]; call {estimate}
lea rsi, [r8+5120]; lea rdx, [r8+6976]; call {estimate}
lea rsi, [r8+2560]; lea rdx, [r8+7296]; call {estimate}
lea rsi, [r8+5632]; lea rdx, [r8+7616]; call {estimate}
lea rsi, [r8+6144]; lea rdx, [r8+7936]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+4608]; lea rdx, [r8+6656]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+5120]; lea rdx, [r8+6976]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+2560]; lea rdx, [r8+7296]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+5632]; lea rdx, [r8+7616]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+6144]; lea rdx, [r8+7936]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+1056]
vmovapd [r8+rax+1280], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rdi, [r8+3072]; lea rsi, [r8+512]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+768]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+0]; lea rdx, [r8+1024]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4096]
vpsubq ymm0, ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+2560]
vmovapd ymm1, [r8+rax+2560]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm1, ymm1, [r8+rax+1536]
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+3072]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm0, ymm0, ymm2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+rax+3584]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+5120], ymm1
vmovapd ymm1, [r8+rax+2048]
vpsubq ymm2, ymm1, ymm0
vmovapd [r8+rax+5632], ymm2
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+6144], ymm0
add eax, 32; cmp eax, 512; jne 2b
lea rsi, [r8+5120]; lea rdx, [r8+6656]; call {estimate}
lea rsi, [r8+5632]; lea rdx, [r8+6976]; call {estimate}
lea rsi, [r8+6144]; lea rdx, [r8+7296]; call {estimate}
lea rdi, [r8+512]; lea rsi, [r8+5120]; lea rdx, [r8+6656]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+5632]; lea rdx, [r8+6976]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+6144]; lea rdx, [r8+7296]; call {fold}
// 5 to multiply
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+256]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+768]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+512]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+256]; lea rdx, [r8+768]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+2048]
vmovapd [r8+rax+4096], ymm0
vmovapd ymm0, [r8+rax+3072]
vpaddq ymm0, ymm0, [r8+rax+2560]
vmovapd [r8+rax+5120], ymm0
vmovapd ymm0, [r8+rax+4608]
vpaddq ymm0, ymm0, [r8+rax+3584]
vmovapd [r8+rax+5632], ymm0
add eax, 32; cmp eax, 512; jne 2b
lea rsi, [r8+4096]; lea rdx, [r8+6656]; call {estimate}
lea rsi, [r8+5120]; lea rdx, [r8+6976]; call {estimate}
lea rsi, [r8+5632]; lea rdx, [r8+7296]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+4096]; lea rdx, [r8+6656]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+5120]; lea rdx, [r8+6976]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+5632]; lea rdx, [r8+7296]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+512], ymm0
add eax, 32; cmp eax, 256; jne 2b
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
add eax, 32; cmp eax, 256; jne 2b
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
                    68, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(), "r11" =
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
add eax, 32; cmp eax, 256; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+256]; call {multiply}
// 2 to reduce
lea rsi, [r8+512]; lea rdx, [r8+1536]; call {estimate}
lea rsi, [r8+1024]; lea rdx, [r8+1856]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+512]; lea rdx, [r8+1536]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+1024]; lea rdx, [r8+1856]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r10+rax+0], ymm0
add eax, 32; cmp eax, 256; jne 2b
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
                    84, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(), "r11" = p
                    .as_mut_ptr(), "r12" = q.as_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rdi, [r8+256]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
// 2 to reduce
lea rsi, [r8+256]; lea rdx, [r8+1280]; call {estimate}
lea rsi, [r8+768]; lea rdx, [r8+1600]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+256]; lea rdx, [r8+1280]; call {fold}
lea rdi, [r8+1920]; lea rsi, [r8+768]; lea rdx, [r8+1600]; call {fold}
// 1 to multiply
lea rdi, [r8+256]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vaddpd ymm0, ymm0, [r11+rax+0]
vaddpd ymm0, ymm0, [rcx+480]
vpsubq ymm0, ymm0, [rcx+480]
vmovapd ymm1, [r8+rax+256]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 256; jne 2b
2:
vmovapd ymm0, [r8+rax+256]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 512; jne 2b
lea rsi, [r8+768]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+2176]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+2176]
vmovapd [r8+rax+2432], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rdi, [r8+256]; lea rsi, [r8+2432]; lea rdx, [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+480]
vaddpd ymm1, ymm0, [r11+rax+256]
vpsubq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+256]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 256; jne 2b
2:
vmovapd ymm0, [r8+rax+256]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 512; jne 2b
lea rsi, [r8+768]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r11+rax+256], ymm0
vmovapd ymm0, [r8+rax+1920]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+2176]
vmovapd [r11+rax+0], ymm0
add eax, 32; cmp eax, 256; jne 2b
"
                )
            }
        }
    }
}

use crate::kernels;
