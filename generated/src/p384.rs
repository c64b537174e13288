// @generated from curves/p384.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `P-384`, with about 192 bits of security.
//!
//! It has a 384-bit p, a 384-bit r, and no pairing.
//!
//! An element of Fp is 6 Montgomery words; 8 doubles of 48 bits on the vector back end.

#[allow(unused_imports)]
pub use ::curvegen_runtime::{EncodingError, PointFormat};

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

const _: () = ::curvegen_runtime::internal::require_interface(2);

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
        type Avx2 = super::avx2::Form;

        #[cfg(not(all(target_arch = "x86_64", target_pointer_width = "64")))]
        type Avx2 = rt::Integer<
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
        type Avx2 = rt::Integer<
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
    static POOL: [Vector; 47] = [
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
        Vector([0x8000000000000000; 4]),
        Vector([0x35f00000000ff000; 4]),
        Vector([0x38f0000000100000; 4]),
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
        Vector([0xf690800000010000; 4]),
        Vector([0xf6907fffffff0002; 4]),
        Vector([0xc2f0000000000000; 4]),
        Vector([0xf6907ffffffffffe; 4]),
        Vector([0xf690800000000000; 4]),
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
vmovapd ymm6, [rcx+352]
vpxor ymm7, ymm2, ymm6
vmulpd ymm2, ymm2, [rcx+160]
vpaddq ymm8, ymm0, [rsi+288]
vpsrlq ymm9, ymm8, 48
vpblendw ymm8, ymm8, ymm3, 136
vpaddq ymm5, ymm8, ymm5
vsubpd ymm5, ymm5, ymm4
vmovapd [rdx+32], ymm5
vmovapd ymm8, [rcx+0]
vfmadd231pd ymm8, ymm7, ymm5
vmovapd ymm10, [rcx+32]
vsubpd ymm10, ymm10, ymm8
vfmadd231pd ymm10, ymm7, ymm5
vfmadd231pd ymm1, ymm5, [rcx+160]
vpaddq ymm5, ymm0, [rsi+320]
vpsrlq ymm7, ymm5, 48
vpblendw ymm5, ymm5, ymm3, 136
vpaddq ymm5, ymm5, ymm9
vsubpd ymm5, ymm5, ymm4
vmovapd [rdx+64], ymm5
vpxor ymm9, ymm5, ymm6
vfmadd231pd ymm2, ymm5, [rcx+384]
vpaddq ymm5, ymm0, [rsi+352]
vpsrlq ymm11, ymm5, 48
vpblendw ymm5, ymm5, ymm3, 136
vpaddq ymm5, ymm5, ymm7
vsubpd ymm5, ymm5, ymm4
vmovapd [rdx+96], ymm5
vmovapd ymm7, ymm5
vfmadd213pd ymm7, ymm9, ymm8
vsubpd ymm8, ymm8, ymm7
vfmadd231pd ymm8, ymm9, ymm5
vaddpd ymm8, ymm8, ymm10
vfmadd231pd ymm1, ymm5, [rcx+416]
vpaddq ymm5, ymm0, [rsi+384]
vpsrlq ymm9, ymm5, 48
vpblendw ymm5, ymm5, ymm3, 136
vpaddq ymm5, ymm5, ymm11
vsubpd ymm5, ymm5, ymm4
vmovapd [rdx+128], ymm5
vpxor ymm10, ymm5, ymm6
vfmadd231pd ymm2, ymm5, [rcx+448]
vpaddq ymm5, ymm0, [rsi+416]
vpsrlq ymm11, ymm5, 48
vpblendw ymm5, ymm5, ymm3, 136
vpaddq ymm5, ymm5, ymm9
vsubpd ymm5, ymm5, ymm4
vmovapd [rdx+160], ymm5
vmovapd ymm9, ymm5
vfmadd213pd ymm9, ymm10, ymm7
vsubpd ymm7, ymm7, ymm9
vfmadd231pd ymm7, ymm10, ymm5
vaddpd ymm7, ymm7, ymm8
vfmadd231pd ymm1, ymm5, [rcx+480]
vpaddq ymm0, ymm0, [rsi+448]
vpsrlq ymm5, ymm0, 48
vpblendw ymm0, ymm0, ymm3, 136
vpaddq ymm0, ymm0, ymm11
vsubpd ymm0, ymm0, ymm4
vmovapd [rdx+192], ymm0
vpxor ymm3, ymm0, ymm6
vfmadd231pd ymm2, ymm0, [rcx+512]
vmovapd ymm0, [rcx+544]
vpaddq ymm0, ymm0, [rsi+480]
vpaddq ymm0, ymm0, ymm5
vsubpd ymm0, ymm0, [rcx+576]
vmovapd [rdx+224], ymm0
vmovapd ymm4, ymm0
vfmadd213pd ymm4, ymm3, ymm9
vsubpd ymm5, ymm9, ymm4
vfmadd231pd ymm5, ymm3, ymm0
vaddpd ymm3, ymm5, ymm7
vfmadd231pd ymm1, ymm0, [rcx+608]
vaddpd ymm0, ymm1, ymm2
vroundpd ymm0, ymm0, 8
vmovapd [rdx+256], ymm0
vmovapd [rdx+288], ymm4
vmovapd [rdx+320], ymm3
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
vmovapd ymm1, [rdx+32]
vaddpd ymm2, ymm0, [rcx+160]
vaddpd ymm3, ymm1, [rcx+640]
vmovapd ymm4, ymm3
vfmadd213pd ymm4, ymm2, [rdx+288]
vmovapd ymm5, [rdx+288]
vsubpd ymm5, ymm5, ymm4
vfmadd231pd ymm5, ymm2, ymm3
vaddpd ymm2, ymm0, [rcx+640]
vaddpd ymm3, ymm1, [rcx+160]
vmovapd ymm6, ymm3
vfmadd213pd ymm6, ymm2, [rdx+288]
vmovapd ymm7, [rdx+288]
vsubpd ymm7, ymm7, ymm6
vfmadd231pd ymm7, ymm2, ymm3
vaddpd ymm2, ymm0, [rcx+160]
vaddpd ymm3, ymm1, [rcx+672]
vmovapd ymm8, ymm3
vfmadd213pd ymm8, ymm2, [rdx+288]
vmovapd ymm9, [rdx+288]
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm2, ymm3
vaddpd ymm2, ymm5, [rdx+320]
vaddpd ymm0, ymm0, [rcx+672]
vaddpd ymm1, ymm1, [rcx+160]
vmovapd ymm3, ymm1
vfmadd213pd ymm3, ymm0, [rdx+288]
vmovapd ymm5, [rdx+288]
vsubpd ymm5, ymm5, ymm3
vfmadd231pd ymm5, ymm0, ymm1
vaddpd ymm0, ymm7, [rdx+320]
vmovapd ymm1, [rdx+64]
vmovapd ymm7, [rdx+96]
vaddpd ymm10, ymm1, [rcx+160]
vaddpd ymm11, ymm7, [rcx+160]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm10, ymm4
vsubpd ymm4, ymm4, ymm12
vfmadd231pd ymm4, ymm10, ymm11
vaddpd ymm9, ymm9, [rdx+320]
vaddpd ymm10, ymm1, [rcx+160]
vaddpd ymm11, ymm7, [rcx+160]
vmovapd ymm13, ymm11
vfmadd213pd ymm13, ymm10, ymm6
vsubpd ymm6, ymm6, ymm13
vfmadd231pd ymm6, ymm10, ymm11
vaddpd ymm5, ymm5, [rdx+320]
vaddpd ymm10, ymm1, [rcx+160]
vaddpd ymm11, ymm7, [rcx+640]
vmovapd ymm14, ymm11
vfmadd213pd ymm14, ymm10, ymm8
vsubpd ymm8, ymm8, ymm14
vfmadd231pd ymm8, ymm10, ymm11
vaddpd ymm2, ymm4, ymm2
vaddpd ymm1, ymm1, [rcx+640]
vaddpd ymm4, ymm7, [rcx+160]
vmovapd ymm7, ymm4
vfmadd213pd ymm7, ymm1, ymm3
vsubpd ymm3, ymm3, ymm7
vfmadd231pd ymm3, ymm1, ymm4
vaddpd ymm0, ymm6, ymm0
vmovapd ymm1, [rdx+128]
vmovapd ymm4, [rdx+160]
vaddpd ymm6, ymm1, [rcx+160]
vaddpd ymm10, ymm4, [rcx+160]
vmovapd ymm11, ymm10
vfmadd213pd ymm11, ymm6, ymm12
vsubpd ymm12, ymm12, ymm11
vfmadd231pd ymm12, ymm6, ymm10
vaddpd ymm6, ymm8, ymm9
vaddpd ymm8, ymm1, [rcx+160]
vaddpd ymm9, ymm4, [rcx+160]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm8, ymm13
vsubpd ymm13, ymm13, ymm10
vfmadd231pd ymm13, ymm8, ymm9
vaddpd ymm3, ymm3, ymm5
vaddpd ymm5, ymm1, [rcx+160]
vaddpd ymm8, ymm4, [rcx+160]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm5, ymm14
vsubpd ymm14, ymm14, ymm9
vfmadd231pd ymm14, ymm5, ymm8
vaddpd ymm2, ymm12, ymm2
vaddpd ymm1, ymm1, [rcx+160]
vaddpd ymm4, ymm4, [rcx+160]
vmovapd ymm5, ymm4
vfmadd213pd ymm5, ymm1, ymm7
vsubpd ymm7, ymm7, ymm5
vfmadd231pd ymm7, ymm1, ymm4
vaddpd ymm0, ymm13, ymm0
vmovapd ymm1, [rdx+192]
vmovapd ymm4, [rdx+224]
vaddpd ymm8, ymm1, [rcx+160]
vaddpd ymm12, ymm4, [rcx+704]
vmovapd ymm13, ymm12
vfmadd213pd ymm13, ymm8, ymm11
vsubpd ymm11, ymm11, ymm13
vfmadd231pd ymm11, ymm8, ymm12
vaddpd ymm6, ymm14, ymm6
vaddpd ymm8, ymm1, [rcx+704]
vaddpd ymm12, ymm4, [rcx+736]
vmovapd ymm14, ymm12
vfmadd213pd ymm14, ymm8, ymm10
vsubpd ymm10, ymm10, ymm14
vfmadd231pd ymm10, ymm8, ymm12
vaddpd ymm3, ymm7, ymm3
vaddpd ymm7, ymm1, [rcx+736]
vaddpd ymm8, ymm4, [rcx+768]
vmovapd ymm12, ymm8
vfmadd213pd ymm12, ymm7, ymm9
vsubpd ymm9, ymm9, ymm12
vfmadd231pd ymm9, ymm7, ymm8
vaddpd ymm2, ymm11, ymm2
vaddpd ymm1, ymm1, [rcx+768]
vaddpd ymm4, ymm4, [rcx+800]
vmovapd ymm7, ymm4
vfmadd213pd ymm7, ymm1, ymm5
vsubpd ymm5, ymm5, ymm7
vfmadd231pd ymm5, ymm1, ymm4
vaddpd ymm0, ymm10, ymm0
vmovapd ymm1, [rdx+256]
vmovapd ymm4, [rcx+640]
vfmadd213pd ymm4, ymm1, ymm13
vsubpd ymm8, ymm13, ymm4
vfmadd231pd ymm8, ymm1, [rcx+640]
vaddpd ymm6, ymm9, ymm6
vmovapd ymm9, [rcx+160]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm1, ymm14
vsubpd ymm11, ymm14, ymm10
vfmadd231pd ymm11, ymm1, ymm9
vaddpd ymm3, ymm5, ymm3
vmovapd ymm5, [rcx+672]
vfmadd213pd ymm5, ymm1, ymm12
vsubpd ymm9, ymm12, ymm5
vfmadd231pd ymm9, ymm1, [rcx+672]
vaddpd ymm2, ymm8, ymm2
vmovapd ymm8, [rcx+160]
vmovapd ymm12, ymm8
vfmadd213pd ymm12, ymm1, ymm7
vsubpd ymm7, ymm7, ymm12
vfmadd231pd ymm7, ymm1, ymm8
vaddpd ymm0, ymm11, ymm0
vaddpd ymm1, ymm9, ymm6
vaddpd ymm3, ymm7, ymm3
vmovapd ymm6, [rcx+832]
vpaddq ymm6, ymm6, [rsi+0]
vpaddq ymm2, ymm6, ymm2
vpsrlq ymm6, ymm2, 48
vpblendw ymm2, ymm2, [rcx+224], 136
vsubpd ymm2, ymm2, [rcx+256]
vmovapd [rdi+0], ymm2
vmovapd ymm2, [rcx+864]
vpaddq ymm2, ymm2, [rsi+32]
vpaddq ymm2, ymm2, ymm4
vpaddq ymm0, ymm2, ymm0
vpsrlq ymm2, ymm0, 48
vpblendw ymm0, ymm0, [rcx+224], 136
vpaddq ymm0, ymm0, ymm6
vsubpd ymm0, ymm0, [rcx+320]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+864]
vpaddq ymm0, ymm0, [rsi+64]
vpaddq ymm0, ymm0, ymm10
vpaddq ymm0, ymm0, ymm1
vpsrlq ymm1, ymm0, 48
vpblendw ymm0, ymm0, [rcx+224], 136
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+320]
vmovapd [rdi+64], ymm0
vmovapd ymm0, [rcx+896]
vpaddq ymm0, ymm0, [rsi+96]
vpaddq ymm0, ymm0, ymm5
vpaddq ymm0, ymm0, ymm3
vpsrlq ymm2, ymm0, 48
vpblendw ymm0, ymm0, [rcx+224], 136
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+320]
vmovapd [rdi+96], ymm0
vmovapd ymm0, [rdx+0]
vmovapd ymm1, [rdx+32]
vaddpd ymm3, ymm0, [rcx+160]
vaddpd ymm4, ymm1, [rcx+160]
vmovapd ymm5, ymm4
vfmadd213pd ymm5, ymm3, [rdx+288]
vmovapd ymm6, [rdx+288]
vsubpd ymm6, ymm6, ymm5
vfmadd231pd ymm6, ymm3, ymm4
vaddpd ymm3, ymm0, [rcx+160]
vaddpd ymm4, ymm1, [rcx+160]
vmovapd ymm7, ymm4
vfmadd213pd ymm7, ymm3, [rdx+288]
vmovapd ymm8, [rdx+288]
vsubpd ymm8, ymm8, ymm7
vfmadd231pd ymm8, ymm3, ymm4
vaddpd ymm3, ymm0, [rcx+160]
vaddpd ymm4, ymm1, [rcx+160]
vmovapd ymm9, ymm4
vfmadd213pd ymm9, ymm3, [rdx+288]
vmovapd ymm10, [rdx+288]
vsubpd ymm10, ymm10, ymm9
vfmadd231pd ymm10, ymm3, ymm4
vaddpd ymm3, ymm6, [rdx+320]
vaddpd ymm0, ymm0, [rcx+160]
vaddpd ymm1, ymm1, [rcx+160]
vmovapd ymm4, ymm1
vfmadd213pd ymm4, ymm0, [rdx+288]
vmovapd ymm6, [rdx+288]
vsubpd ymm6, ymm6, ymm4
vfmadd231pd ymm6, ymm0, ymm1
vaddpd ymm0, ymm8, [rdx+320]
vmovapd ymm1, [rdx+64]
vmovapd ymm8, [rdx+96]
vaddpd ymm11, ymm1, [rcx+160]
vaddpd ymm13, ymm8, [rcx+672]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm11, ymm5
vsubpd ymm5, ymm5, ymm14
vfmadd231pd ymm5, ymm11, ymm13
vaddpd ymm10, ymm10, [rdx+320]
vaddpd ymm11, ymm1, [rcx+672]
vaddpd ymm13, ymm8, [rcx+160]
vmovapd ymm15, ymm13
vfmadd213pd ymm15, ymm11, ymm7
vsubpd ymm7, ymm7, ymm15
vfmadd231pd ymm7, ymm11, ymm13
vaddpd ymm6, ymm6, [rdx+320]
vaddpd ymm11, ymm1, [rcx+160]
vaddpd ymm13, ymm8, [rcx+160]
vmovapd ymm8, ymm13
vfmadd213pd ymm8, ymm11, ymm9
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm11, ymm13
vaddpd ymm3, ymm5, ymm3
vaddpd ymm1, ymm1, [rcx+160]
vmovapd ymm5, [rcx+160]
vaddpd ymm5, ymm5, [rdx+96]
vmovapd ymm11, ymm5
vfmadd213pd ymm11, ymm1, ymm4
vsubpd ymm4, ymm4, ymm11
vfmadd231pd ymm4, ymm1, ymm5
vaddpd ymm0, ymm7, ymm0
vmovapd ymm1, [rdx+128]
vmovapd ymm5, [rdx+160]
vaddpd ymm7, ymm1, [rcx+160]
vaddpd ymm13, ymm5, [rcx+640]
vmovapd ymm5, ymm13
vfmadd213pd ymm5, ymm7, ymm14
vsubpd ymm14, ymm14, ymm5
vfmadd231pd ymm14, ymm7, ymm13
vaddpd ymm7, ymm9, ymm10
vaddpd ymm9, ymm1, [rcx+640]
vmovapd ymm10, [rcx+160]
vaddpd ymm10, ymm10, [rdx+160]
vmovapd ymm13, ymm10
vfmadd213pd ymm13, ymm9, ymm15
vsubpd ymm15, ymm15, ymm13
vfmadd231pd ymm15, ymm9, ymm10
vaddpd ymm4, ymm4, ymm6
vaddpd ymm6, ymm1, [rcx+160]
vmovapd ymm9, [rcx+672]
vaddpd ymm9, ymm9, [rdx+160]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm6, ymm8
vsubpd ymm8, ymm8, ymm10
vfmadd231pd ymm8, ymm6, ymm9
vaddpd ymm3, ymm14, ymm3
vaddpd ymm1, ymm1, [rcx+672]
vmovapd ymm6, [rcx+160]
vaddpd ymm6, ymm6, [rdx+160]
vmovapd ymm9, ymm6
vfmadd213pd ymm9, ymm1, ymm11
vsubpd ymm11, ymm11, ymm9
vfmadd231pd ymm11, ymm1, ymm6
vaddpd ymm0, ymm15, ymm0
vmovapd ymm1, [rdx+192]
vmovapd ymm6, [rdx+224]
vaddpd ymm14, ymm1, [rcx+800]
vaddpd ymm15, ymm6, [rcx+160]
vmovapd ymm6, ymm15
vfmadd213pd ymm6, ymm14, ymm5
vsubpd ymm5, ymm5, ymm6
vfmadd231pd ymm5, ymm14, ymm15
vaddpd ymm7, ymm8, ymm7
vaddpd ymm8, ymm1, [rcx+160]
vmovapd ymm14, [rcx+160]
vaddpd ymm14, ymm14, [rdx+224]
vmovapd ymm15, ymm14
vfmadd213pd ymm15, ymm8, ymm13
vsubpd ymm13, ymm13, ymm15
vfmadd231pd ymm13, ymm8, ymm14
vaddpd ymm4, ymm11, ymm4
vaddpd ymm8, ymm1, [rcx+160]
vmovapd ymm11, [rcx+640]
vaddpd ymm11, ymm11, [rdx+224]
vmovapd ymm14, ymm11
vfmadd213pd ymm14, ymm8, ymm10
vsubpd ymm10, ymm10, ymm14
vfmadd231pd ymm10, ymm8, ymm11
vaddpd ymm3, ymm5, ymm3
vaddpd ymm1, ymm1, [rcx+640]
vmovapd ymm5, [rcx+160]
vaddpd ymm5, ymm5, [rdx+224]
vmovapd ymm8, ymm5
vfmadd213pd ymm8, ymm1, ymm9
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm1, ymm5
vaddpd ymm0, ymm13, ymm0
vmovapd ymm1, [rdx+256]
vmovapd ymm5, [rcx+160]
vfmadd213pd ymm5, ymm1, ymm6
vsubpd ymm6, ymm6, ymm5
vfmadd231pd ymm6, ymm1, [rcx+160]
vaddpd ymm7, ymm10, ymm7
vmovapd ymm10, [rcx+160]
vmovapd ymm11, ymm10
vfmadd213pd ymm11, ymm1, ymm15
vsubpd ymm13, ymm15, ymm11
vfmadd231pd ymm13, ymm1, ymm10
vaddpd ymm4, ymm9, ymm4
vmovapd ymm9, [rcx+160]
vfmadd213pd ymm9, ymm1, ymm14
vsubpd ymm10, ymm14, ymm9
vfmadd231pd ymm10, ymm1, [rcx+160]
vaddpd ymm3, ymm6, ymm3
vmovapd ymm6, [rcx+928]
vmovapd ymm14, ymm6
vfmadd213pd ymm14, ymm1, ymm8
vsubpd ymm8, ymm8, ymm14
vfmadd231pd ymm8, ymm1, ymm6
vaddpd ymm0, ymm13, ymm0
vaddpd ymm1, ymm10, ymm7
vaddpd ymm4, ymm8, ymm4
vmovapd ymm6, [rcx+960]
vpaddq ymm6, ymm6, [rsi+128]
vpaddq ymm6, ymm6, ymm12
vpaddq ymm3, ymm6, ymm3
vpsrlq ymm6, ymm3, 48
vpblendw ymm3, ymm3, [rcx+224], 136
vpaddq ymm2, ymm3, ymm2
vsubpd ymm2, ymm2, [rcx+320]
vmovapd [rdi+128], ymm2
vmovapd ymm2, [rcx+992]
vpaddq ymm2, ymm2, [rsi+160]
vpaddq ymm2, ymm2, ymm5
vpaddq ymm0, ymm2, ymm0
vpsrlq ymm2, ymm0, 48
vpblendw ymm0, ymm0, [rcx+224], 136
vpaddq ymm0, ymm0, ymm6
vsubpd ymm0, ymm0, [rcx+320]
vmovapd [rdi+160], ymm0
vmovapd ymm0, [rcx+992]
vpaddq ymm0, ymm0, [rsi+192]
vpaddq ymm0, ymm0, ymm11
vpaddq ymm0, ymm0, ymm1
vpsrlq ymm1, ymm0, 48
vpblendw ymm0, ymm0, [rcx+224], 136
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+320]
vmovapd [rdi+192], ymm0
vmovapd ymm0, [rcx+1024]
vpaddq ymm0, ymm0, [rsi+224]
vpand ymm0, ymm0, [rcx+1056]
vpsllq ymm2, ymm14, 48
vpaddq ymm0, ymm0, ymm2
vpaddq ymm0, ymm0, ymm9
vpaddq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, [rcx+1088]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+576]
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

    /// One computation at a time, with its products and reductions packed into the lanes.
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
        }

        /// `p = 2p`.
        ///
        /// 13 products in 4 calls, and 11 reductions in 3.
        #[inline(never)]
        pub(super) fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    108, ["r9" = p.as_mut_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+128]
write_lanes 256, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm2, [rcx+1184]
vmulpd ymm3, ymm2, [r9+rax+64]
vmulpd ymm0, ymm0, ymm2
write_lanes 0, 3, 3, 1, 0, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+512], [r8+0], [r8+256]; call {multiply}
// 4 to reduce
buffers [r8+1024], [r8+512], [r8+1024]; call {estimate}
buffers [r8+0], [r8+512], [r8+1024]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [rcx+rax+1120]
vmovapd ymm2, [r9+rax+64]
write_lanes 1408, 0, 1, 1, 2, 3, 4, 5
read_lanes_23 0, 1, 3, 4
write_lanes 256, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1664], [r8+256], [r8+1408]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
read_lanes_01 1664, 2, 3, 4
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
read_lanes_23 1664, 5, 6, 7
vpaddq ymm7, ymm5, ymm5
vpaddq ymm5, ymm7, ymm5
vpaddq ymm4, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpsubq ymm0, ymm2, ymm0
write_lanes 2176, 3, 0, 6, 1, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1024], [r8+2176], [r8+1024]; call {estimate}
buffers [r8+256], [r8+2176], [r8+1024]; call {fold}
// 5 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
write_lanes 2944, 0, 0, 0, 0, 2, 3, 4
write_lanes 3200, 1, 1, 1, 1, 2, 3, 4
read_lanes_23 256, 1, 2, 3
vsubpd ymm3, ymm1, ymm2
vaddpd ymm2, ymm1, ymm2
read_lanes_01 0, 4, 5, 6
write_lanes 2688, 2, 5, 4, 0, 6, 7, 8
vmulpd ymm0, ymm1, [rcx+1216]
write_lanes 1408, 3, 0, 3, 5, 1, 2, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1408]; call {carry}
buffers [r8+512], [r8+2944], [r8+3200]; call {multiply}
buffers [r8+1664], [r8+1408], [r8+2688]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1664, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1664, 1, 2, 3
read_lanes_01 512, 3, 4, 5
vpaddq ymm1, ymm1, ymm3
write_lanes 2176, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1024], [r8+2176], [r8+1024]; call {estimate}
buffers [r8+0], [r8+2176], [r8+1024]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+128], ymm0
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `p = p + q`.
        ///
        /// 14 products in 5 calls, and 11 reductions in 3.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    124, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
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
buffers [r8+0]; call {carry}
buffers [r8+1024], [r8+512], [r8+768]; call {multiply}
buffers [r8+1536], [r8+0], [r8+256]; call {multiply}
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
buffers [r8+2560], [r8+2048], [r8+2560]; call {estimate}
buffers [r8+0], [r8+2048], [r8+2560]; call {fold}
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+1120]
write_lanes 512, 0, 0, 0, 0, 1, 2, 3
read_lanes_23 0, 0, 1, 2
write_lanes 256, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+2048], [r8+256], [r8+512]; call {multiply}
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
write_lanes 2944, 4, 1, 3, 0, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+2560], [r8+2944], [r8+2560]; call {estimate}
buffers [r8+256], [r8+2944], [r8+2560]; call {fold}
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
write_lanes 3456, 1, 0, 0, 0, 2, 3, 4
read_lanes_23 256, 2, 3, 4
read_lanes_01 256, 4, 5, 6
write_lanes 512, 0, 1, 2, 4, 6, 7, 8
write_lanes 3712, 2, 5, 5, 5, 0, 1, 6
write_lanes 768, 3, 4, 3, 5, 0, 1, 2
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1024], [r8+512], [r8+768]; call {multiply}
buffers [r8+1536], [r8+3456], [r8+3712]; call {multiply}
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
buffers [r8+2560], [r8+2048], [r8+2560]; call {estimate}
buffers [r8+0], [r8+2048], [r8+2560]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+128], ymm0
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `p = p + q`, for a finite `q`.
        ///
        /// 13 products in 4 calls, and 10 reductions in 3.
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
                    108, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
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
vmovapd ymm0, [rcx+rax+1120]
write_lanes 768, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+1024], [r8+512], [r8+768]; call {multiply}
buffers [r8+1536], [r8+0], [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1536, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vmovapd ymm3, [rcx+576]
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
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_01 1536, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1536, 2, 3, 4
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
buffers [r8+2560], [r8+2048], [r8+2560]; call {estimate}
buffers [r8+0], [r8+2048], [r8+2560]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
write_lanes 256, 1, 0, 0, 0, 2, 3, 4
read_lanes_23 0, 0, 1, 2
vmovapd ymm2, [rcx+rax+1120]
write_lanes 512, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+2048], [r8+256], [r8+512]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+576]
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
read_lanes_01 1536, 4, 6, 7
vpaddq ymm0, ymm6, ymm0
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm5, ymm5
vpaddq ymm4, ymm4, ymm5
vpaddq ymm3, ymm3, ymm4
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
read_lanes_01 2048, 4, 5, 6
vpaddq ymm5, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vpaddq ymm0, ymm0, ymm4
vmovapd ymm4, [rcx+160]
vpsubq ymm0, ymm4, ymm0
vpsubq ymm2, ymm2, ymm3
write_lanes 2944, 1, 0, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_23 1536, 0, 1, 2
read_lanes_01 1024, 2, 3, 4
read_lanes_01 1536, 4, 5, 6
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, ymm3
vpaddq ymm3, ymm5, ymm5
vpaddq ymm3, ymm3, ymm5
read_lanes_01 2048, 4, 5, 6
vpaddq ymm5, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vpaddq ymm3, ymm3, ymm4
vmovapd ymm4, [rcx+160]
vpsubq ymm3, ymm4, ymm3
vpsubq ymm0, ymm0, ymm2
write_lanes 2944, 1, 3, 0, 0, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+2560], [r8+2944], [r8+2560]; call {estimate}
buffers [r8+256], [r8+2944], [r8+2560]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
read_lanes_23 256, 2, 3, 4
write_lanes 512, 0, 2, 1, 0, 3, 4, 5
read_lanes_23 0, 0, 3, 4
write_lanes 768, 1, 3, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1024], [r8+512], [r8+768]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2048, 0, 1, 2
read_lanes_01 1024, 0, 2, 3
vpsubq ymm0, ymm1, ymm0
read_lanes_23 1024, 1, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lanes_23 2048, 2, 4, 5
vpaddq ymm2, ymm3, ymm2
write_lanes 1536, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+2560], [r8+1536], [r8+2560]; call {estimate}
buffers [r8+0], [r8+1536], [r8+2560]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+128], ymm0
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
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
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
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
        type Element = rt::Bundle<rt::backend::Avx2, 8>;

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

        /// `p = p + q`.
        ///
        /// 14 products and 11 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    256, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r10+rax+256]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+256], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+512], [r9+0], [r10+0]; call {multiply}
buffers [r8+1024], [r9+256], [r10+256]; call {multiply}
buffers [r8+1536], [r9+512], [r10+512]; call {multiply}
buffers [r8+2048], [r8+0], [r8+256]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2048]
vpsubq ymm0, ymm0, [r8+rax+512]
vpsubq ymm0, ymm0, [r8+rax+1024]
vmovapd [r8+rax+2560], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+3072], [r8+2560], [r8+3072]; call {estimate}
buffers [r8+0], [r8+2560], [r8+3072]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+512]
vaddpd ymm0, ymm0, [r9+rax+256]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [r10+rax+512]
vaddpd ymm0, ymm0, [r10+rax+256]
vmovapd [r8+rax+3456], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+256]; call {carry}
buffers [r8+2048], [r8+256], [r8+3456]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2048]
vpsubq ymm0, ymm0, [r8+rax+1024]
vpsubq ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+2560], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+3072], [r8+2560], [r8+3072]; call {estimate}
buffers [r8+256], [r8+2560], [r8+3072]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+512]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+3456], ymm0
vmovapd ymm0, [r10+rax+512]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+3712], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+3456]; call {carry}
buffers [r8+2048], [r8+3456], [r8+3712]; call {multiply}
// 1 to reduce
buffers [r8+3072], [r8+1536], [r8+3072]; call {estimate}
buffers [r8+3456], [r8+1536], [r8+3072]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+1248]
vmovapd [r8+rax+3712], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+2560], [r8+3456], [r8+3712]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2048]
vpsubq ymm0, ymm0, [r8+rax+512]
vpsubq ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+3968], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+3072], [r8+3968], [r8+3072]; call {estimate}
buffers [r8+3456], [r8+3968], [r8+3072]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+1248]
vmovapd [r8+rax+3712], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+3968], [r8+3456], [r8+3712]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2048]
vpsubq ymm0, ymm0, [r8+rax+512]
vpsubq ymm0, ymm0, [r8+rax+1536]
vmovapd ymm1, [r8+rax+1536]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm2, ymm1, [r8+rax+512]
vpaddq ymm3, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
vmovapd ymm3, [r8+rax+2560]
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm0, ymm0, ymm3
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vmovapd ymm3, [r8+rax+3968]
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, ymm3
vmovapd ymm3, [rcx+160]
vpsubq ymm2, ymm3, ymm2
vmovapd [r8+rax+4480], ymm2
vmovapd ymm2, [r8+rax+512]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+4992], ymm1
vmovapd ymm1, [r8+rax+1024]
vpsubq ymm2, ymm1, ymm0
vmovapd [r8+rax+5504], ymm2
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+6016], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+3072], [r8+4480], [r8+3072]; call {estimate}
buffers [r8+6528], [r8+4992], [r8+6528]; call {estimate}
buffers [r8+6912], [r8+5504], [r8+6912]; call {estimate}
buffers [r8+7296], [r8+6016], [r8+7296]; call {estimate}
buffers [r8+3456], [r8+4480], [r8+3072]; call {fold}
buffers [r8+3712], [r8+4992], [r8+6528]; call {fold}
buffers [r8+7680], [r8+5504], [r8+6912]; call {fold}
buffers [r8+7936], [r8+6016], [r8+7296]; call {fold}
// 6 to multiply
buffers [r8+512], [r8+0], [r8+7936]; call {multiply}
buffers [r8+1024], [r8+256], [r8+3456]; call {multiply}
buffers [r8+1536], [r8+7680], [r8+7936]; call {multiply}
buffers [r8+2048], [r8+3456], [r8+3712]; call {multiply}
buffers [r8+2560], [r8+256], [r8+7680]; call {multiply}
buffers [r8+3968], [r8+0], [r8+3712]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+512]
vpsubq ymm0, ymm0, [r8+rax+1024]
vmovapd [r8+rax+4480], ymm0
vmovapd ymm0, [r8+rax+2048]
vpaddq ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+4992], ymm0
vmovapd ymm0, [r8+rax+3968]
vpaddq ymm0, ymm0, [r8+rax+2560]
vmovapd [r8+rax+5504], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+3072], [r8+4480], [r8+3072]; call {estimate}
buffers [r8+6528], [r8+4992], [r8+6528]; call {estimate}
buffers [r8+6912], [r8+5504], [r8+6912]; call {estimate}
buffers [r8+0], [r8+4480], [r8+3072]; call {fold}
buffers [r8+256], [r8+4992], [r8+6528]; call {fold}
buffers [r8+3456], [r8+5504], [r8+6912]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+3456]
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
                    72, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(), "r11" =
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
buffers [r8+512], [r8+0], [r9+0]; call {multiply}
buffers [r8+1024], [r8+256], [r9+0]; call {multiply}
// 2 to reduce
buffers [r8+1536], [r8+512], [r8+1536]; call {estimate}
buffers [r8+1920], [r8+1024], [r8+1920]; call {estimate}
buffers [r8+0], [r8+512], [r8+1536]; call {fold}
buffers [r8+256], [r8+1024], [r8+1920]; call {fold}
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
                    88, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(), "r11" = p
                    .as_mut_ptr(), "r12" = q.as_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+256], [r9+0], [r10+0]; call {multiply}
buffers [r8+768], [r8+0], [r9+0]; call {multiply}
// 2 to reduce
buffers [r8+1280], [r8+256], [r8+1280]; call {estimate}
buffers [r8+1664], [r8+768], [r8+1664]; call {estimate}
buffers [r8+0], [r8+256], [r8+1280]; call {fold}
buffers [r8+2048], [r8+768], [r8+1664]; call {fold}
// 1 to multiply
buffers [r8+256], [r8+0], [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vaddpd ymm0, ymm0, [r11+rax+0]
vaddpd ymm0, ymm0, [rcx+576]
vpsubq ymm0, ymm0, [rcx+576]
vmovapd ymm1, [r8+rax+256]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 256; jne 2b
mov eax, 256
2:
vmovapd ymm0, [r8+rax+256]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+1280], [r8+768], [r8+1280]; call {estimate}
buffers [r8+2304], [r8+768], [r8+1280]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+2304]
vmovapd [r8+rax+2560], ymm0
add eax, 32; cmp eax, 256; jne 2b
buffers [r8+256], [r8+2560], [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+576]
vaddpd ymm1, ymm0, [r11+rax+256]
vpsubq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+256]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 256; jne 2b
mov eax, 256
2:
vmovapd ymm0, [r8+rax+256]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 512; jne 2b
buffers [r8+1280], [r8+768], [r8+1280]; call {estimate}
buffers [r8+0], [r8+768], [r8+1280]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r11+rax+256], ymm0
vmovapd ymm0, [r8+rax+2048]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+2304]
vmovapd [r11+rax+0], ymm0
add eax, 32; cmp eax, 256; jne 2b
"
                )
            }
        }
    }
}

use crate::kernels;
