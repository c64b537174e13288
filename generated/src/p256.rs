// @generated from curves/p256.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `P-256`, with about 128 bits of security.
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
        type Shape = super::kernels::words_4_full_ones_1_zeros_100::Shape;
        type Bytes = [u8; 32];
        const MODULUS: &'static rt::Modulus<4> = &rt::Modulus {
            p: [0xffffffffffffffff, 0x00000000ffffffff, 0, 0xffffffff00000001],
            inverse: 1,
            negated: [1, 0xffffffff00000000, 0xffffffffffffffff, 0x00000000fffffffe],
            offset: rt::Long {
                low: [0xffffffffff800000, 0x007fffffffffffff, 0, 0xff80000000800000],
                top: 0x00000000007fffff,
            },
            reciprocal: 0x0000000040000000,
            window: 3,
            fraction: 30,
        };
        const BITS: u32 = 256;
        const HASH_BYTES: usize = 48;
        const ONE: [u64; 4] = [
            1, 0xffffffff00000000, 0xffffffffffffffff, 0x00000000fffffffe,
        ];
        const R_SQUARED: [u64; 4] = [
            3, 0xfffffffbffffffff, 0xfffffffffffffffe, 0x00000004fffffffd,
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
        type Repr = ::curvegen_runtime::Bytes<33>;
        const MODULUS_TEXT: &'static str = "0xffffffff00000001000000000000000000000000ffffffffffffffffffffffff";
        const TWO_ADICITY: u32 = 1;
        const TWO_INV: [u64; 4] = [0, 0, 0, 0x8000000000000000];
        const GENERATOR: [u64; 4] = [
            6, 0xfffffffa00000000, 0xffffffffffffffff, 0x00000005fffffff9,
        ];
        const ROOT_OF_UNITY: [u64; 4] = [
            0xfffffffffffffffe, 0x00000001ffffffff, 0, 0xfffffffe00000002,
        ];
        const DELTA: [u64; 4] = [
            0x0000000000000024, 0xffffffdc00000000, 0xffffffffffffffff,
            0x00000023ffffffdb,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 4]] = &[
            [0xfffffffffffffffe, 0x00000001ffffffff, 0, 0xfffffffe00000002],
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
                0xf3b9cac2fc632551, 0xbce6faada7179e84, 0xffffffffffffffff,
                0xffffffff00000000,
            ],
            inverse: 0xccd1c8aaee00bc4f,
            negated: [0x0c46353d039cdaaf, 0x4319055258e8617b, 0, 0x00000000ffffffff],
            offset: rt::Long {
                low: [
                    0x617e3192a8800000, 0x56d38bcf4279dce5, 0xffffffffffde737d,
                    0xff800000007fffff,
                ],
                top: 0x00000000007fffff,
            },
            reciprocal: 0x0000000040000000,
            window: 3,
            fraction: 30,
        };
        const BITS: u32 = 256;
        const HASH_BYTES: usize = 48;
        const ONE: [u64; 4] = [
            0x0c46353d039cdaaf, 0x4319055258e8617b, 0, 0x00000000ffffffff,
        ];
        const R_SQUARED: [u64; 4] = [
            0x83244c95be79eea2, 0x4699799c49bd6fa6, 0x2845b2392b6bec59,
            0x66e12d94f3d95620,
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
        const MODULUS_TEXT: &'static str = "0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551";
        const TWO_ADICITY: u32 = 4;
        const TWO_INV: [u64; 4] = [0, 0, 0, 0x8000000000000000];
        const GENERATOR: [u64; 4] = [
            0x55eb74ab1949fac9, 0xd5af25406e5aaa5d, 1, 0x00000006fffffff9,
        ];
        const ROOT_OF_UNITY: [u64; 4] = [
            0x1015708f7e368fe1, 0x31c6c5456ecc4511, 0x5281fe8998a19ea1,
            0x0279089e10c63fe8,
        ];
        const DELTA: [u64; 4] = [
            0xfa50fd7ea8c9d826, 0x1b7a5cdd780bd286, 0x000007ec0a726e7d,
            0xa5057d805afa6446,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 4]] = &[
            [
                0xbf2e98750f84c5d9, 0x5cdd7decce23ceb7, 0x41de8f1fe4055922,
                0xacfd865db4476645,
            ],
            [
                0x263d74636a3d2f02, 0x0a59471d87d63818, 0x343245e1a4a03be6,
                0x47b5a988d8b4e2e4,
            ],
            [
                0x24fc4c62f8f90992, 0x38d6b18f4735885e, 0xaa2647e2e251b9a0,
                0x43d9dd0ba39ef209,
            ],
            [
                0xe7739585f8c64aa2, 0x79cdf55b4e2f3d09, 0xffffffffffffffff,
                0xfffffffe00000001,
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
        const DOUBLES_PLAINLY: bool = true;
        const A: Option<[[u64; 4]; 1]> = Some([
            [0xfffffffffffffffc, 0x00000003ffffffff, 0, 0xfffffffc00000004],
        ]);
        const B: [[u64; 4]; 1] = [
            [
                0xd89cdf6229c4bddf, 0xacf005cd78843090, 0xe5a220abf7212ed6,
                0xdc30061d04874834,
            ],
        ];
        const GENERATOR: [[[u64; 4]; 1]; 2] = [
            [
                [
                    0x79e730d418a9143c, 0x75ba95fc5fedb601, 0x79fb732b77622510,
                    0x18905f76a53755c6,
                ],
            ],
            [
                [
                    0xddf25357ce95560a, 0x8b4ab8e4ba19e45c, 0xd2e88688dd21f325,
                    0x8571ff1825885d85,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[1];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[],
            quotients: &[&[]],
            bits: 256,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[
                    0xf3b9cac2fc632551, 0xbce6faada7179e84, 0xffffffffffffffff,
                    0xffffffff00000000, 0,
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
        const MAP: &'static rt::Map<[[u64; 4]; 1]> = &rt::Map::Sswu(rt::Sswu {
            z: [[0xfffffffffffffff5, 0x0000000affffffff, 0, 0xfffffff50000000b]],
            a: [[0xfffffffffffffffc, 0x00000003ffffffff, 0, 0xfffffffc00000004]],
            b: [
                [
                    0xd89cdf6229c4bddf, 0xacf005cd78843090, 0xe5a220abf7212ed6,
                    0xdc30061d04874834,
                ],
            ],
            adjustment: [
                [
                    0x5e02c711675e6a02, 0x87bff529bdc2308f, 0x96ec377061572011,
                    0x6fae2d90ed570cfc,
                ],
            ],
            x_numerator: &[
                [[0; 4]],
                [[1, 0xffffffff00000000, 0xffffffffffffffff, 0x00000000fffffffe]],
            ],
            y_numerator: &[
                [[1, 0xffffffff00000000, 0xffffffffffffffff, 0x00000000fffffffe]],
            ],
            kernel: &[[[1, 0xffffffff00000000, 0xffffffffffffffff, 0x00000000fffffffe]]],
            repeated: &[
                [[1, 0xffffffff00000000, 0xffffffffffffffff, 0x00000000fffffffe]],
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
        const UNIT: Element = rt::Halves([
            32,
            0,
            0,
            -16384,
            0,
            0,
            -8388608,
            67108864,
            0,
            0,
            0,
            0,
        ]);
        const INTO_FORM: Element = rt::Halves([
            1024,
            0,
            0,
            -524288,
            0,
            0,
            -268435456,
            0,
            4,
            0,
            0,
            0,
        ]);
        const OUT_OF_FORM: Element = rt::Halves([
            1,
            0,
            0,
            -512,
            0,
            0,
            -262144,
            2097152,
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
        -124273669,
        -52469206,
        25462469,
        24324129,
        -38970912,
        180318739,
        -100216560,
        -143516383,
        8782020,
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
        mul_wide(w1, &C0, n2);
        wide_add3_sub3(w4, w1, w2);
        reduce_small(n2, w2);
        mul_wide(w2, &C0, n2);
        wide_add3_sub3_sub3(w1, w2, w0, w3);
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
        mul_wide(w2, &C0, n3);
        wide_add3_sub3(w5, w2, w4);
        reduce_small(n3, w4);
        mul_wide(w4, &C0, n3);
        wide_add3_sub3_sub3(w2, w4, w0, w3);
        reduce_small(n3, w2);
        wide_add3_sub(w2, w0, w3);
        reduce_small(n0, w2);
        wide_add_add(w2, w1, w5);
        reduce_small(n4, w2);
        wide_add_sub(w2, w1, w5);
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
        wide_add3_sub3(w5, w4, w3);
        reduce(n2, w3);
        mul_wide(w3, &C0, n2);
        wide_add3_sub3_sub3(w4, w3, w0, w2);
        reduce(n2, w4);
        wide_add3_sub(w4, w0, w2);
        reduce(n3, w4);
        wide_add_add(w4, w1, w5);
        reduce(n4, w4);
        wide_add_sub(w4, w1, w5);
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

    #[inline(never)]
    fn wide_add3_sub3(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([
            (a, 4),
            (::core::hint::black_box(a), -1),
            (b, -4),
            (::core::hint::black_box(b), 1),
        ]);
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

    #[inline]
    fn add4(r: &mut Element, a: &Element) {
        r.set_sum([(a, 4)]);
    }

    #[inline(never)]
    fn wide_add3high(r: &mut Wide, a: &Element) {
        r.set_sum([]);
        r.add_high([(a, 3)]);
    }

    type Long = rt::Columns<12>;
    const P: [i32; 9] = [-1, 0, 0, 512, 0, 0, 262144, -2097152, 16777216];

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
        let t = x.get(7) - d0 * 2097152 + d1 * 524288 + d4 * 512 + carry;
        let q7 = rt::quotient(t, 34359738368, 29);
        let carry = (t - q7) >> 29;
        let t = x.get(8) + d0 * 16777216 - d1 * 2097152 + d2 * 524288 + d5 * 512 + carry;
        let q8 = rt::quotient(t, 34359738368, 29);
        let carry = (t - q8) >> 29;
        let t = x.get(9) - d0 * 134217728 + d1 * 16777216 - d2 * 2097152 + d3 * 524288
            + d6 * 512 + carry;
        let carry = r.set_balanced(0, t, 29);
        let t = x.get(10) + d0 + d1 * 134217728 + d2 * 16777216 - d3 * 2097152
            + d4 * 262144 + q7 * 512 + carry;
        let carry = r.set_balanced(1, t, 29);
        let t = x.get(11) - d0 * 2 + d2 * 134217728 + d3 * 16777216 - d4 * 2097152
            + d5 * 262144 + q8 * 512 + carry;
        let carry = r.set_balanced(2, t, 29);
        let t = x.get(12) + d0 * 16 - d1 * 2 + d3 * 134217728 + d4 * 16777216
            - d5 * 2097152 + d6 * 262144 + carry;
        let carry = r.set_balanced(3, t, 29);
        let t = x.get(13) + d0 * 256 + d1 * 16 - d2 * 2 + d5 * 16777216 - d6 * 2097152
            + q7 * 262144 + carry;
        let carry = r.set_balanced(4, t, 29);
        let t = x.get(14) - d0 * 2048 + d2 * 16 - d3 * 2 + d6 * 16777216 - q7 * 2097152
            + q8 * 262144 + carry;
        let carry = r.set_balanced(5, t, 29);
        let t = x.get(15) + d0 * 16384 + d3 * 16 + q7 * 16777216 - q8 * 2097152 + carry;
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
        0xffffffffffffffff, 0x00000000ffffffff, 0, 0xffffffff00000001,
    ];
    const C0: Element = [
        0xd89cdf6229c4bddf, 0xacf005cd78843090, 0xe5a220abf7212ed6, 0xdc30061d04874834,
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

        #[inline]
        fn double_times(m: Form, p: &mut [[Element; 1]; 3], times: usize) {
            rt::double_through_jacobian(
                m,
                p,
                times,
                [g1_double, double_into_jacobian, double_jacobian, leave_jacobian],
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
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [[0; 4]; 7];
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
        k.mul_wide(w1, &C0, n0);
        wide_add3_sub3(w4, w1, w2);
        k.reduce_small(n0, w2, M);
        k.mul_wide(w2, &C0, n0);
        wide_add3_sub3_sub3(w1, w2, w0, w3);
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
        wide_add_sub_sub(w4, w3, w0, w2);
        wide_add3(w3, w2);
        k.reduce_small(n3, w2, M);
        k.mul_wide(w2, &C0, n3);
        wide_add3_sub3(w5, w2, w4);
        k.reduce(n3, w4, M);
        k.mul_wide(w4, &C0, n3);
        wide_add3_sub3_sub3(w2, w4, w0, w3);
        k.reduce(n3, w2, M);
        wide_add3_sub(w2, w0, w3);
        k.reduce(n0, w2, M);
        wide_add_add(w2, w1, w5);
        k.reduce(n4, w2, M);
        wide_add_sub(w2, w1, w5);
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
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 4]; 6];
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
        wide_add3_sub3(w5, w4, w3);
        k.reduce(n2, w3, M);
        k.mul_wide(w3, &C0, n2);
        wide_add3_sub3_sub3(w4, w3, w0, w2);
        k.reduce(n2, w4, M);
        wide_add3_sub(w4, w0, w2);
        k.reduce(n3, w4, M);
        wide_add_add(w4, w1, w5);
        k.reduce(n4, w4, M);
        wide_add_sub(w4, w1, w5);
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

    /// `p = 2p`, in those coordinates.
    ///
    /// 8 products and 7 reductions.
    #[inline(never)]
    fn double_jacobian(m: Form, p: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4] = &mut [[0; 4]; 5];
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        let long = &mut { Long::ZERO };
        k.square(n0, &p[1][0], M);
        k.square(n1, &p[2][0], M);
        add_sub_lift1p(n2, &p[0][0], n1);
        add_add_sub1p_lift1p(n3, &p[0][0], n1);
        k.mul(n1, n2, n3, M);
        long_add3(long, n1);
        k.correct(n3, long, M);
        k.mul(n1, &p[1][0], &p[2][0], M);
        k.mul(n2, &p[0][0], n0, M);
        k.square(n4, n3, M);
        long_add_sub2(long, n4, n2);
        k.correct(&mut p[0][0], long, M);
        k.square_wide(w0, n0);
        add_sub_lift1p(n0, n2, &p[0][0]);
        k.mul_wide(w1, n3, n0);
        wide_add2_sub(w2, w1, w0);
        k.reduce(&mut p[1][0], w2, M);
        p[2][0] = *n1;
    }

    /// Takes `p` back.
    ///
    /// 3 products and 3 reductions.
    #[inline(never)]
    fn leave_jacobian(m: Form, p: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2] = &mut [[0; 4]; 3];
        add2_sub1p_lift1p(n0, &p[2][0]);
        k.square(n1, &p[2][0], M);
        k.mul(n2, &p[0][0], n0, M);
        k.mul(&mut p[2][0], n0, n1, M);
        p[0][0] = *n2;
    }

    /// `p = 2p`, as `(X, Y, Z)` with `x = X/Z²` and `2y = Y/Z³`.
    ///
    /// 7 products and 6 reductions.
    #[inline(never)]
    fn double_into_jacobian(m: Form, p: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4] = &mut [[0; 4]; 5];
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        let long = &mut { Long::ZERO };
        add2_sub1p_lift1p(n0, &p[1][0]);
        k.mul(n1, &p[2][0], n0, M);
        add_sub_lift1p(n2, &p[0][0], &p[2][0]);
        add_add_sub1p_lift1p(n3, &p[0][0], &p[2][0]);
        k.mul(n4, n2, n3, M);
        long_add3(long, n4);
        k.correct(n3, long, M);
        k.mul(n4, n0, n1, M);
        k.mul(n0, &p[0][0], n4, M);
        k.square(n2, n3, M);
        long_add_sub2(long, n2, n0);
        k.correct(&mut p[0][0], long, M);
        k.square_wide(w0, n4);
        add_sub_lift1p(n4, n0, &p[0][0]);
        k.mul_wide(w1, n3, n4);
        wide_add2_sub(w2, w1, w0);
        k.reduce(&mut p[1][0], w2, M);
        p[2][0] = *n1;
    }

    #[inline(never)]
    fn long_add_sub2(r: &mut Long, a: &Element, b: &Element) {
        *r = Long::new(a).minus(&Long::new(b)).minus(&Long::new(b));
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
    fn wide_add2_sub(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.plus(a).minus(b);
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
    fn wide_add3_sub3(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(b).times(3);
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
            0x0000373c7a368a5f, 0x0000111d10717fd1, 0x000005f6ffa597e8,
            0x000035442f9113dd, 0x0000140f8bd648ac, 0x00003f09851a329d, 0, 0,
            0x00000452fa3d457d, 0x000016020a86c92a, 0x00002850a636f7b0,
            0x0000299d95e82057, 0x00000c8484279690, 0x0000220e36799b79, 0, 0,
        ];
        const RADIX: [u64; 4] = [
            0x6e4a96ab85d6bb51, 0x805bd39aef96fa57, 0x1effffc1e2d73000,
            0x000e7a7ffff00e22,
        ];
        const WORD_WEIGHTS: &'static [[u64; 4]] = &[
            [
                0x00001850a0961a6b, 0x00003140adba2e3a, 0x00000117305586b4,
                0x00001c10332e0f1b,
            ],
            [
                0x00001687d38b4803, 0x00000392c438fc22, 0x0000148f5e142210,
                0x000030391902c664,
            ],
            [
                0x000015eb629b1f6b, 0x0000267184d1add4, 0x00001879c43e1293,
                0x000035de17ff4c62,
            ],
            [
                0x000007c0ac014f67, 0x000036d1f5ce0b7f, 0x000034199cea850f,
                0x00003441d486a71d,
            ],
            [
                0x000038dca200fd21, 0x00000e1abebef623, 0x00000ca182c35bd5,
                0x000037a1c43ae073,
            ],
            [
                0x00001a8cb741b42e, 0x00001a41764b7b3c, 0x0000222f2d494eca,
                0x00002d4fe6231e8e,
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
                0xeb268d503a100100, 0x5094af4b9779b13d, 0x76ece197758bb205,
                0xce57bd13f31b9855,
            ],
            [
                0x022c0ef060894248, 0x8d6fcb126d4ab92e, 0x935c56244de75f45,
                0xeecd2d52f66d7181,
            ],
            [
                0x45ac0b4ce07e9a90, 0x4acd625debf08cb2, 0x35e6809b833aa589,
                0xcd41e22ba98bdb13,
            ],
            [
                0x17901e0d81fed89d, 0xaca21d81dd23ccca, 0x5752ed109eeda0b7,
                0xdb4de7f48d2b3319,
            ],
            [
                0x4477ce256e6214b6, 0xc2f4bda611031b65, 0x9c55ee7a9edd41cc,
                0x8a79bc88c0ab59f7,
            ],
            [
                0x26a6ff25bfa85a3d, 0xd822381f20424a05, 0x5dde8a353cd7ce76,
                0x8eb741555c1c689b,
            ],
            [
                0x5b554346fe4b08d1, 0x7410bd3a16c46845, 0x8e3ce6940047f0e6,
                0x1c2ebf1cd8043dd3,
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
    static POOL: [Vector; 71] = [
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
            0x40007421bcc88929, 0x40006eb55ad54b2b, 0x400046ac7c5d304f,
            0x400074ccc4017537, 0x4000777f0eeb83d6, 0x40006b7a108fabd0, 0, 0,
        ]),
        Vector([
            0x0000146c4bd5fe44, 0x000029402f5e3a93, 0x000007ffa46a1d1a,
            0x00001c21ca731c77, 0x000032528e7526bf, 0x00000956e7eefaf8, 0, 0,
        ]),
        Vector([
            0x00002809dde5360e, 0x00000d91568a3457, 0x00003a3e6e7b30d3,
            0x0000265de901941e, 0x00001698499871fd, 0x00002edc35af7ea6, 0, 0,
        ]),
        Vector([
            0x00002f1d8a6eccf8, 0x0000174bfc616236, 0x00000349ccca3dde,
            0x000026547a1fc7e8, 0x000028abb7ac0061, 0x00002b303f4994ea, 0, 0,
        ]),
        Vector([
            0x00003d19418b3739, 0x00003ce9a6b62d98, 0x000007fc5f0fbad2,
            0x00000d0291a0a54e, 0x000036b5c62b5e30, 0x00003f57f271dc7f, 0, 0,
        ]),
        Vector([
            0x0000390b9a69367b, 0x0000099ce69dc1fd, 0x0000085befb38cca,
            0x00000bf5b97d694b, 0x0000189660096d0e, 0x00003f37a1119b1f, 0, 0,
        ]),
        Vector([
            0x000007a35b8a6b2a, 0x0000075f76fbeae9, 0x000016d5dccdb44f,
            0x00002212b7d88a5b, 0x0000386e466d4ef3, 0x0000012c8e659330, 0, 0,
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
            0x00001e2ebd897cda, 0x000010ce88d256ed, 0x000014062c36007d,
            0x000022b9b437ddbd, 0x00003759a29816b0, 0x000024d6593b67eb, 0, 0,
        ]),
        Vector([0x0001200000000000; 8]),
        Vector([
            0x00000412de193980, 0x000028e5b9035576, 0x000026492638c5cc,
            0x000029c58827ab3e, 0x000039381fc8fcef, 0x0000202fd3a610cb, 0, 0,
        ]),
        Vector([
            0x00002db652921ce8, 0x000006d0f42b38e9, 0x000013b6d4008323,
            0x00002b3a6baf7c3b, 0x00001de8ee1526c2, 0x000010caebb718a1, 0, 0,
        ]),
        Vector([
            0x0000033879e65a37, 0x000009e2ddce4dc6, 0x00002d7a9ad31f79,
            0x00002e08d0627ad2, 0x00003790795c83d6, 0x000001c2efb1e8ab, 0, 0,
        ]),
        Vector([
            0x00000d351635b8ef, 0x0000276a265aba2e, 0x00001024903907d4,
            0x00002fd0311be181, 0x0000022379fbd085, 0x000010282ba20df2, 0, 0,
        ]),
        Vector([
            0x0000270836a04748, 0x0000179afc0e6834, 0x000015a83bffe567,
            0x000011512469485a, 0x00002f20f2b90935, 0x000013f69a937d16, 0, 0,
        ]),
        Vector([
            0x00000d4260199ea4, 0x000021194097bfb8, 0x00003b0871298683,
            0x0000231ef167c108, 0x0000163c70ffd642, 0x0000068c8e7cd69f, 0, 0,
        ]),
        Vector([
            0x000012a73b8c162a, 0x00000e0d8bbd4edf, 0x0000149120148894,
            0x00003709353a75b7, 0x000026564832383b, 0x00002dcc3a91741a, 0, 0,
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
            0x00017fffffffff82, 0x00017ffffffffe32, 0x00017ffffffffa72,
            0x00017ffffffff832, 0x00017ffffffff6ca, 0x00017ffffffff45a, 0, 0,
        ]),
        Vector([
            0x00017ffffffffeaa, 0x00017ffffffffb62, 0x00017ffffffff8da,
            0x00017ffffffff712, 0x00017ffffffff5c2, 0x00017fffffffef7a, 0, 0,
        ]),
        Vector([
            0x0002ffffffffff04, 0x0002fffffffffc64, 0x0002fffffffff4e4,
            0x0002fffffffff064, 0x0002ffffffffed94, 0x0002ffffffffe8b4, 0, 0,
        ]),
        Vector([
            0x0002fffffffffd54, 0x0002fffffffff6c4, 0x0002fffffffff1b4,
            0x0002ffffffffee24, 0x0002ffffffffeb84, 0x0002ffffffffdef4, 0, 0,
        ]),
        Vector([
            0x0000099d0d4fa56f, 0x00000d9f5f15809d, 0x000017abd58efed8,
            0x00003be7020cb70a, 0x00002d12561d9445, 0x00002c1745f21246, 0, 0,
        ]),
        Vector([
            0x00002b022e830575, 0x00003c55be8fa3ba, 0x00003cb6d1add6b7,
            0x00003fba4477bd80, 0x00003e3f89a6f36d, 0x00002db948c6102f, 0, 0,
        ]),
        Vector([
            0x00047ffffffffe86, 0x00047ffffffffa96, 0x00047fffffffef56,
            0x00047fffffffe896, 0x00047fffffffe45e, 0x00047fffffffdd0e, 0, 0,
        ]),
        Vector([
            0x00047ffffffffbfe, 0x00047ffffffff226, 0x00047fffffffea8e,
            0x00047fffffffe536, 0x00047fffffffe146, 0x00047fffffffce6e, 0, 0,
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
            0x0000373c7a368a5f, 0x0000111d10717fd1, 0x000005f6ffa597e8,
            0x000035442f9113dd, 0x0000140f8bd648ac, 0x00003f09851a329d, 0, 0,
        ]),
        Vector([
            0x00000452fa3d457d, 0x000016020a86c92a, 0x00002850a636f7b0,
            0x0000299d95e82057, 0x00000c8484279690, 0x0000220e36799b79, 0, 0,
        ]),
        Vector([
            0x00001a4a915c60a4, 0x00000ca8ceab8040, 0x00002e1b010f375b,
            0x00002033714cc082, 0x000003d15c7d2473, 0x000002e370b16256, 0, 0,
        ]),
        Vector([
            0x0000330711482f50, 0x00003df9e06ba2f8, 0x0000070e0d5b168e,
            0x000003273e479c01, 0x00001a7273893a9b, 0x000019d55c932813, 0, 0,
        ]),
        Vector([
            0x00000edfb4152201, 0x000025fa6c0280c0, 0x00000a51032da7eb,
            0x0000209a53e642d3, 0x00000b7415776d59, 0x000008aa52142702, 0, 0,
        ]),
        Vector([
            0x0000191533d88e62, 0x000039eda142ea72, 0x0000152a281143aa,
            0x00000975bad6d403, 0x00000f575a9bb186, 0x00000d8015b97afa, 0, 0,
        ]),
        Vector([
            0x00002c413441244e, 0x00003a09e6b7c5a1, 0x000012e751fa24c8,
            0x000026be1875a84a, 0x0000174bd7ca2ece, 0x000039c6ff4b8ce4, 0, 0,
        ]),
        Vector([
            0x00002e28507481ec, 0x00000067918dceec, 0x00000b6726910712,
            0x00003e6534a1302d, 0x0000284160e53923, 0x00001d4f7548e131, 0, 0,
        ]),
        Vector([
            0x000008c385c9758c, 0x00002ee2ef8e7fe2, 0x00003a09005a672b,
            0x00000abbd06eead6, 0x00002bf07429b5cb, 0x000000f67ae5cb72, 0, 0,
        ]),
        Vector([
            0x00003bad05c2ba4a, 0x000029fdf5793611, 0x000017af59c9071f,
            0x000016626a17de2c, 0x0000337b7bd867bb, 0x00001df1c98661c6, 0, 0,
        ]),
        Vector([0x000ffffffffffffe; 8]),
        Vector([0x00001fffffffffff; 8]),
        Vector([0; 8]),
        Vector([0x0000002000000000; 8]),
        Vector([0x0001fffffffe0000; 8]),
        Vector([0x000ffffffffffffb; 8]),
        Vector([0x00004fffffffffff; 8]),
        Vector([0x0000005000000000; 8]),
        Vector([0x0004fffffffb0000; 8]),
        Vector([5; 8]),
        Vector([0x0000000000000010; 8]),
        Vector([0x0000ffffffff0001; 8]),
        Vector([1; 8]),
        Vector([0x000ff00000000000; 8]),
        Vector([0x000fffffffffffff; 8]),
        Vector([0x000fffefffffffff; 8]),
        Vector([0x000ffffffffffffd; 8]),
        Vector([0x00002fffffffffff; 8]),
        Vector([0x0000003000000000; 8]),
        Vector([0x0002fffffffd0000; 8]),
        Vector([4; 8]),
        Vector([0x00000fffffffffff; 8]),
        Vector([0x0000001000000000; 8]),
        Vector([0x0000ffffffff0000; 8]),
        Vector([0xffffffffffffffff; 8]),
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
vmovdqa64 zmm11, [rcx+3712]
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
vmovdqa64 zmm3, [rcx+3840]
vpmadd52huq zmm0, zmm15, zmm3
vmovdqa64 zmm13, [rcx+4416]
vpmadd52huq zmm11, zmm15, zmm13
vmovdqa64 zmm17, [rdx+192]
vpmadd52huq zmm16, zmm17, zmm9
vpxord zmm18, zmm18, zmm18
vpmadd52huq zmm18, zmm17, zmm10
vmovdqa64 zmm19, [rcx+4288]
vpmadd52huq zmm4, zmm15, zmm19
vmovdqa64 zmm20, [rcx+4352]
vpmadd52luq zmm6, zmm15, zmm20
vpmadd52huq zmm8, zmm15, zmm20
vpmadd52luq zmm0, zmm15, zmm19
vpmadd52huq zmm11, zmm2, zmm7
vpmadd52luq zmm16, zmm17, zmm10
vpmadd52luq zmm4, zmm2, zmm1
vpmadd52huq zmm6, zmm2, zmm1
vpmadd52luq zmm8, zmm15, zmm13
vmovdqa64 zmm15, zmm14
vpmadd52luq zmm15, zmm0, zmm14
vpmadd52luq zmm11, zmm2, zmm9
vpsraq zmm0, zmm0, 52
vpmadd52luq zmm6, zmm2, zmm5
vpmadd52huq zmm8, zmm2, zmm5
vpaddq zmm0, zmm4, zmm0
vpmadd52huq zmm12, zmm15, zmm13
vpmadd52huq zmm11, zmm15, zmm20
vmovdqa64 zmm4, [rdx+256]
vpmadd52huq zmm18, zmm4, zmm9
vpmadd52huq zmm0, zmm15, zmm3
vpxord zmm21, zmm21, zmm21
vpmadd52huq zmm21, zmm4, zmm10
vpmadd52huq zmm6, zmm15, zmm19
vpmadd52luq zmm8, zmm2, zmm7
vpmadd52huq zmm12, zmm17, zmm7
vpmadd52luq zmm11, zmm15, zmm13
vpmadd52luq zmm18, zmm4, zmm10
vpmadd52luq zmm0, zmm15, zmm19
vpmadd52luq zmm6, zmm17, zmm1
vpmadd52luq zmm8, zmm15, zmm20
vpmadd52luq zmm12, zmm17, zmm9
vpmadd52huq zmm11, zmm17, zmm5
vmovdqa64 zmm2, zmm14
vpmadd52luq zmm2, zmm0, zmm14
vpsraq zmm0, zmm0, 52
vpmadd52huq zmm8, zmm17, zmm1
vpaddq zmm0, zmm6, zmm0
vpmadd52luq zmm11, zmm17, zmm7
vpmadd52huq zmm12, zmm2, zmm20
vpmadd52huq zmm0, zmm2, zmm3
vpmadd52huq zmm16, zmm2, zmm13
vpmadd52luq zmm8, zmm17, zmm5
vpmadd52luq zmm11, zmm2, zmm20
vpmadd52luq zmm12, zmm2, zmm13
vpmadd52luq zmm0, zmm2, zmm19
vpmadd52huq zmm16, zmm4, zmm7
vpmadd52huq zmm8, zmm2, zmm19
vpmadd52huq zmm11, zmm4, zmm1
vpmadd52huq zmm12, zmm4, zmm5
vmovdqa64 zmm2, zmm14
vpmadd52luq zmm2, zmm0, zmm14
vpmadd52luq zmm16, zmm4, zmm9
vpmadd52luq zmm8, zmm4, zmm1
vpsraq zmm0, zmm0, 52
vpmadd52luq zmm11, zmm4, zmm5
vpmadd52luq zmm12, zmm4, zmm7
vpmadd52huq zmm18, zmm2, zmm13
vpmadd52huq zmm16, zmm2, zmm20
vpaddq zmm0, zmm8, zmm0
vpmadd52huq zmm11, zmm2, zmm19
vpmadd52huq zmm0, zmm2, zmm3
vpmadd52luq zmm12, zmm2, zmm20
vpmadd52luq zmm16, zmm2, zmm13
vpmadd52luq zmm0, zmm2, zmm19
vmovdqa64 zmm1, zmm14
vpmadd52luq zmm1, zmm0, zmm14
vpsraq zmm0, zmm0, 52
vpaddq zmm0, zmm11, zmm0
vpmadd52huq zmm12, zmm1, zmm19
vpmadd52huq zmm0, zmm1, zmm3
vpmadd52luq zmm16, zmm1, zmm20
vpmadd52huq zmm18, zmm1, zmm20
vpmadd52huq zmm21, zmm1, zmm13
vpmadd52luq zmm0, zmm1, zmm19
vpmadd52luq zmm18, zmm1, zmm13
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm3
vpaddq zmm1, zmm12, zmm1
vmovdqa64 [rdi+0], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm3
vpaddq zmm0, zmm16, zmm0
vmovdqa64 [rdi+64], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm3
vpaddq zmm1, zmm18, zmm1
vmovdqa64 [rdi+128], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm3
vpaddq zmm0, zmm21, zmm0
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
vpsllq zmm7, zmm5, 1
vpsllq zmm8, zmm2, 1
product 9, 10, 5, 1
product 11, 12, 2, 1
product 1, 13, 6, 2
vmovdqa64 [r8+rax+1024], zmm3
vmovdqa64 [r8+rax+256], zmm4
vpaddq zmm3, zmm7, zmm5
vpaddq zmm4, zmm8, zmm2
vmovdqa64 [r8+rax+768], zmm9
vmovdqa64 [r8+rax+0], zmm10
product 6, 7, 0, 0
vmovdqa64 [r8+rax+896], zmm11
vmovdqa64 [r8+rax+128], zmm12
vmovdqa64 [r8+rax+1152], zmm1
vmovdqa64 [r8+rax+384], zmm13
vmovdqa64 zmm0, [rcx+rax+1664]
vpsubq zmm0, zmm0, zmm4
product 1, 4, 5, 3
vmovdqa64 [r8+rax+1408], zmm6
vmovdqa64 [r8+rax+640], zmm7
add_product 1, 4, 2, 0
vmovdqa64 [r8+rax+1280], zmm1
vmovdqa64 [r8+rax+512], zmm4
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+768]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+768]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm1, zmm0, 1
vpsllq zmm2, zmm0, 1
vmovdqa64 zmm3, [r9+rax+256]
vpsllq zmm4, zmm3, 3
vpsllq zmm5, [r8+rax+1408], 2
vpsllq zmm6, zmm1, 1
vpaddq zmm2, zmm2, zmm0
vpaddq zmm4, zmm4, zmm3
vmovdqa64 zmm7, [r8+rax+896]
product 8, 9, 7, 5
vpaddq zmm1, zmm6, zmm1
vmovdqa64 zmm5, [rcx+rax+1664]
vpsubq zmm2, zmm5, zmm2
vmovdqa64 zmm5, [rcx+rax+2048]
vpsubq zmm4, zmm5, zmm4
vmovdqa64 zmm5, [rcx+rax+1792]
vpsubq zmm1, zmm5, zmm1
product 5, 6, 0, 2
vmovdqa64 [r8+rax+1792], zmm8
vmovdqa64 [r8+rax+256], zmm9
product 0, 2, 3, 1
add_product 5, 6, 3, 4
vmovdqa64 zmm1, [r8+rax+1024]
vmovdqa64 zmm3, [rcx+rax+1920]
add_product 0, 2, 1, 3
vmovdqa64 zmm1, [r8+rax+1152]
add_product 5, 6, 1, 3
vmovdqa64 [r8+rax+1664], zmm0
vmovdqa64 [r8+rax+128], zmm2
vmovdqa64 [r8+rax+1536], zmm5
vmovdqa64 [r8+rax+0], zmm6
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 384; call {divide}
lea rdi, [r8+1536]; mov edx, 256; call {extend}
lea rsi, [r8+1792]; lea rdi, [r9+256]; mov edx, 128; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1408]
vmovdqa64 zmm1, [r8+rax+1664]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+2176]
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
vmovdqa64 zmm2, [r10+rax+0]
vpsllq zmm3, zmm2, 1
vpsllq zmm13, zmm1, 1
add_product 6, 7, 8, 2
add_product 9, 10, 0, 5
add_product 11, 12, 0, 2
vpaddq zmm2, zmm3, zmm2
vpaddq zmm1, zmm13, zmm1
vmovdqa64 [r8+rax+640], zmm6
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 [r8+rax+768], zmm9
vmovdqa64 [r8+rax+128], zmm10
vmovdqa64 zmm3, [rcx+rax+1664]
vpsubq zmm1, zmm3, zmm1
product 3, 5, 4, 2
vmovdqa64 [r8+rax+1024], zmm11
vmovdqa64 [r8+rax+384], zmm12
add_product 3, 5, 0, 1
vmovdqa64 [r8+rax+1152], zmm3
vmovdqa64 [r8+rax+512], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+640]; lea rdi, [r8+0]; mov edx, 640; call {divide}
lea rdi, [r8+640]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+256]
vpsllq zmm3, zmm2, 3
vpsllq zmm4, zmm2, 1
vmovdqa64 zmm5, [r9+rax+128]
vmovdqa64 zmm6, [r10+rax+128]
product 7, 8, 5, 6
product 9, 10, 5, 6
vpaddq zmm0, zmm1, zmm0
vpaddq zmm1, zmm3, zmm2
vpaddq zmm2, zmm4, zmm2
vmovdqa64 zmm3, [rcx+rax+1664]
vpsubq zmm0, zmm3, zmm0
vmovdqa64 zmm4, [rcx+rax+2048]
vpsubq zmm1, zmm4, zmm1
vpsubq zmm2, zmm3, zmm2
vmovdqa64 zmm3, [r9+rax+0]
product 4, 5, 3, 0
product 6, 11, 3, 2
vmovdqa64 zmm2, [r9+rax+256]
add_product 4, 5, 2, 1
add_product 6, 11, 2, 0
vmovdqa64 zmm0, [r8+rax+1024]
vmovdqa64 zmm1, [rcx+rax+1920]
add_product 4, 5, 0, 1
vmovdqa64 zmm0, [r8+rax+896]
add_product 6, 11, 0, 1
vmovdqa64 [r8+rax+1280], zmm4
vmovdqa64 [r8+rax+0], zmm5
vpaddq zmm0, zmm7, zmm6
vpaddq zmm1, zmm8, zmm11
vpsubq zmm2, zmm9, zmm6
vpsubq zmm3, zmm10, zmm11
vmovdqa64 [r8+rax+1408], zmm0
vmovdqa64 [r8+rax+128], zmm1
vmovdqa64 [r8+rax+1536], zmm2
vmovdqa64 [r8+rax+256], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1280]; lea rdi, [r8+0]; mov edx, 384; call {divide}
lea rdi, [r8+1280]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+2176]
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
vpsllq zmm10, zmm7, 1
vmovdqa64 zmm11, [r9+rax+128]
product 12, 13, 11, 1
add_product 2, 3, 11, 7
vmovdqa64 zmm14, [rcx+rax+2304]
add_product 5, 6, 11, 14
add_product 8, 9, 0, 14
vpaddq zmm7, zmm10, zmm7
product 10, 14, 11, 1
vmovdqa64 [r8+rax+768], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+896], zmm5
vmovdqa64 [r8+rax+128], zmm6
product 1, 2, 0, 7
vmovdqa64 [r8+rax+1024], zmm8
vmovdqa64 [r8+rax+256], zmm9
vpxord zmm0, zmm0, zmm0
vpsubq zmm3, zmm0, zmm8
vpsubq zmm0, zmm0, zmm9
vpsllq zmm5, zmm3, 1
vpsllq zmm6, zmm0, 1
vmovdqa64 zmm7, [rcx+rax+2432]
add_product 1, 2, 4, 7
vpaddq zmm3, zmm5, zmm3
vpaddq zmm0, zmm6, zmm0
vmovdqa64 zmm5, [rcx+rax+1920]
add_product 3, 0, 4, 5
vmovdqa64 [r8+rax+1152], zmm1
vmovdqa64 [r8+rax+384], zmm2
vpaddq zmm1, zmm12, zmm3
vpaddq zmm2, zmm13, zmm0
vpsubq zmm3, zmm10, zmm3
vpsubq zmm0, zmm14, zmm0
vmovdqa64 [r8+rax+1280], zmm1
vmovdqa64 [r8+rax+512], zmm2
vmovdqa64 [r8+rax+1408], zmm3
vmovdqa64 [r8+rax+640], zmm0
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+768]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+768]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r8+rax+896]
vmovdqa64 zmm3, [r8+rax+1280]
product 4, 5, 2, 3
vpaddq zmm0, zmm1, zmm0
vmovdqa64 zmm1, [rcx+rax+1664]
vpsubq zmm0, zmm1, zmm0
vmovdqa64 zmm1, [r8+rax+768]
vmovdqa64 zmm2, [r8+rax+1152]
add_product 4, 5, 1, 2
vmovdqa64 zmm1, [r9+rax+0]
product 2, 3, 1, 0
vmovdqa64 [r8+rax+1664], zmm4
vmovdqa64 [r8+rax+128], zmm5
vmovdqa64 zmm0, [r9+rax+256]
vmovdqa64 zmm1, [rcx+rax+2560]
add_product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+1024]
vmovdqa64 zmm1, [rcx+rax+1920]
add_product 2, 3, 0, 1
vmovdqa64 [r8+rax+1536], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 256; call {divide}
lea rdi, [r8+1536]; mov edx, 128; call {extend}
lea rsi, [r8+1664]; lea rdi, [r9+256]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+2176]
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
vmovdqa64 zmm1, [rcx+rax+2688]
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
vmovdqa64 zmm2, [r9+rax+256]
vpsllq zmm3, zmm2, 2
vpsllq zmm4, zmm2, 1
vmovdqa64 zmm5, [r10+rax+0]
vpsllq zmm6, zmm5, 1
vmovdqa64 zmm7, [r9+rax+0]
vpsllq zmm8, zmm7, 1
vpsllq zmm9, zmm2, 3
vpsllq zmm10, zmm5, 2
vpsllq zmm11, zmm5, 1
product 12, 13, 7, 1
product 14, 15, 2, 1
product 16, 17, 5, 1
vpaddq zmm1, zmm3, zmm4
vpaddq zmm3, zmm6, zmm5
vpaddq zmm4, zmm8, zmm7
vpaddq zmm5, zmm9, zmm2
vmovdqa64 [r8+rax+896], zmm12
vmovdqa64 [r8+rax+0], zmm13
vpaddq zmm6, zmm10, zmm11
vpsllq zmm8, zmm7, 1
vmovdqa64 [r8+rax+1024], zmm14
vmovdqa64 [r8+rax+128], zmm15
vmovdqa64 zmm9, [rcx+rax+1792]
vpsubq zmm1, zmm9, zmm1
vmovdqa64 zmm9, [rcx+rax+1664]
vpsubq zmm4, zmm9, zmm4
vmovdqa64 [r8+rax+1152], zmm16
vmovdqa64 [r8+rax+256], zmm17
vmovdqa64 zmm10, [rcx+rax+2048]
vpsubq zmm5, zmm10, zmm5
vpaddq zmm8, zmm8, zmm7
vpsllq zmm10, zmm2, 1
product 11, 12, 0, 0
product 0, 13, 7, 1
product 1, 14, 7, 4
vpaddq zmm4, zmm10, zmm2
product 10, 15, 7, 8
vmovdqa64 [r8+rax+1280], zmm11
vmovdqa64 [r8+rax+384], zmm12
add_product 0, 13, 2, 3
add_product 1, 14, 2, 5
vpsubq zmm3, zmm9, zmm4
vmovdqa64 [r8+rax+1408], zmm0
vmovdqa64 [r8+rax+512], zmm13
add_product 10, 15, 2, 3
add_product 1, 14, 7, 6
vmovdqa64 [r8+rax+1664], zmm10
vmovdqa64 [r8+rax+768], zmm15
vmovdqa64 [r8+rax+1536], zmm1
vmovdqa64 [r8+rax+640], zmm14
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+896]; lea rdi, [r8+0]; mov edx, 896; call {divide}
lea rdi, [r8+896]; call {extend}
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1280]
vmovdqa64 zmm1, [r8+rax+1408]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+2176]
vmovdqa64 zmm4, [r8+rax+1536]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm1, zmm0, zmm1
vpsllq zmm0, zmm0, 2
vpaddq zmm2, zmm2, zmm3
vmovdqa64 zmm3, [r8+rax+1024]
product 6, 7, 3, 0
vmovdqa64 zmm8, [r8+rax+1152]
product 9, 10, 8, 0
vmovdqa64 zmm0, [r8+rax+896]
product 8, 11, 0, 2
product 0, 12, 1, 2
vmovdqa64 [r8+rax+2048], zmm6
vmovdqa64 [r8+rax+256], zmm7
vmovdqa64 [r8+rax+2176], zmm9
vmovdqa64 [r8+rax+384], zmm10
add_product 8, 11, 3, 5
vmovdqa64 zmm1, [r8+rax+1664]
add_product 0, 12, 1, 4
vmovdqa64 [r8+rax+1792], zmm8
vmovdqa64 [r8+rax+0], zmm11
vmovdqa64 [r8+rax+1920], zmm0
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
vpsllq zmm7, zmm5, 1
vpsllq zmm8, zmm2, 1
product 9, 10, 5, 1
product 11, 12, 2, 1
product 1, 13, 6, 2
vmovdqa64 [r8+rax+4096], zmm3
vmovdqa64 [r8+rax+1024], zmm4
vpaddq zmm3, zmm7, zmm5
vpaddq zmm4, zmm8, zmm2
vmovdqa64 [r8+rax+3072], zmm9
vmovdqa64 [r8+rax+0], zmm10
product 6, 7, 0, 0
vmovdqa64 [r8+rax+3584], zmm11
vmovdqa64 [r8+rax+512], zmm12
vmovdqa64 [r8+rax+4608], zmm1
vmovdqa64 [r8+rax+1536], zmm13
vmovdqa64 zmm0, [rcx+rdx+1664]
vpsubq zmm0, zmm0, zmm4
product 1, 4, 5, 3
vmovdqa64 [r8+rax+5632], zmm6
vmovdqa64 [r8+rax+2560], zmm7
add_product 1, 4, 2, 0
vmovdqa64 [r8+rax+5120], zmm1
vmovdqa64 [r8+rax+2048], zmm4
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm1, zmm0, 1
vpsllq zmm2, zmm0, 1
vmovdqa64 zmm3, [r9+rax+1024]
vpsllq zmm4, zmm3, 3
vpsllq zmm5, [r8+rax+5632], 2
vpsllq zmm6, zmm1, 1
vpaddq zmm2, zmm2, zmm0
vpaddq zmm4, zmm4, zmm3
vmovdqa64 zmm7, [r8+rax+3584]
product 8, 9, 7, 5
vpaddq zmm1, zmm6, zmm1
vmovdqa64 zmm5, [rcx+rdx+1664]
vpsubq zmm2, zmm5, zmm2
vmovdqa64 zmm5, [rcx+rdx+2048]
vpsubq zmm4, zmm5, zmm4
vmovdqa64 zmm5, [rcx+rdx+1792]
vpsubq zmm1, zmm5, zmm1
product 5, 6, 0, 2
vmovdqa64 [r8+rax+7168], zmm8
vmovdqa64 [r8+rax+1024], zmm9
product 0, 2, 3, 1
add_product 5, 6, 3, 4
vmovdqa64 zmm1, [r8+rax+4096]
vmovdqa64 zmm3, [rcx+rdx+1920]
add_product 0, 2, 1, 3
vmovdqa64 zmm1, [r8+rax+4608]
add_product 5, 6, 1, 3
vmovdqa64 [r8+rax+6656], zmm0
vmovdqa64 [r8+rax+512], zmm2
vmovdqa64 [r8+rax+6144], zmm5
vmovdqa64 [r8+rax+0], zmm6
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+6144]; mov edx, 1024; call {extend}
lea rsi, [r8+7168]; lea rdi, [r9+1024]; mov edx, 512; call {extend}
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+5632]
vmovdqa64 zmm1, [r8+rax+6656]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rdx+2176]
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
vmovdqa64 zmm2, [r10+rax+0]
vpsllq zmm3, zmm2, 1
vpsllq zmm13, zmm1, 1
add_product 6, 7, 8, 2
add_product 9, 10, 0, 5
add_product 11, 12, 0, 2
vpaddq zmm2, zmm3, zmm2
vpaddq zmm1, zmm13, zmm1
vmovdqa64 [r8+rax+2560], zmm6
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 [r8+rax+3072], zmm9
vmovdqa64 [r8+rax+512], zmm10
vmovdqa64 zmm3, [rcx+rdx+1664]
vpsubq zmm1, zmm3, zmm1
product 3, 5, 4, 2
vmovdqa64 [r8+rax+4096], zmm11
vmovdqa64 [r8+rax+1536], zmm12
add_product 3, 5, 0, 1
vmovdqa64 [r8+rax+4608], zmm3
vmovdqa64 [r8+rax+2048], zmm5
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+2560]; lea rdi, [r8+0]; mov edx, 2560; call {divide}
lea rdi, [r8+2560]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+1024]
vpsllq zmm3, zmm2, 3
vpsllq zmm4, zmm2, 1
vmovdqa64 zmm5, [r9+rax+512]
vmovdqa64 zmm6, [r10+rax+512]
product 7, 8, 5, 6
product 9, 10, 5, 6
vpaddq zmm0, zmm1, zmm0
vpaddq zmm1, zmm3, zmm2
vpaddq zmm2, zmm4, zmm2
vmovdqa64 zmm3, [rcx+rdx+1664]
vpsubq zmm0, zmm3, zmm0
vmovdqa64 zmm4, [rcx+rdx+2048]
vpsubq zmm1, zmm4, zmm1
vpsubq zmm2, zmm3, zmm2
vmovdqa64 zmm3, [r9+rax+0]
product 4, 5, 3, 0
product 6, 11, 3, 2
vmovdqa64 zmm2, [r9+rax+1024]
add_product 4, 5, 2, 1
add_product 6, 11, 2, 0
vmovdqa64 zmm0, [r8+rax+4096]
vmovdqa64 zmm1, [rcx+rdx+1920]
add_product 4, 5, 0, 1
vmovdqa64 zmm0, [r8+rax+3584]
add_product 6, 11, 0, 1
vmovdqa64 [r8+rax+5120], zmm4
vmovdqa64 [r8+rax+0], zmm5
vpaddq zmm0, zmm7, zmm6
vpaddq zmm1, zmm8, zmm11
vpsubq zmm2, zmm9, zmm6
vpsubq zmm3, zmm10, zmm11
vmovdqa64 [r8+rax+5632], zmm0
vmovdqa64 [r8+rax+512], zmm1
vmovdqa64 [r8+rax+6144], zmm2
vmovdqa64 [r8+rax+1024], zmm3
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+5120]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+5120]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+2176]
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
        pub type Single = rt::ShortLimbs<rt::backend::Ifma, parameters::FpParams, 4, 8>;
        type Form = rt::Across<Single>;
        type Element = rt::Bundle<rt::backend::Ifma, 8>;

        impl rt::LimbParams<4> for parameters::FpParams {
            const LIMBS: usize = 5;
            const TWICE_MODULUS: &'static [u64] = &[
                0x000ffffffffffffe, 0x00001fffffffffff, 0, 0x0000002000000000,
                0x0001fffffffe0000,
            ];
            const TO_LIMBS: [u64; 4] = [
                0x0000000000000010, 0xfffffff000000000, 0xffffffffffffffff,
                0x0000000fffffffef,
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
vmovdqa64 zmm0, [rcx+2944]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+3008]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+3072]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+3136]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+3200]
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
vmovdqa64 zmm0, [rcx+2944]
vpsubq zmm0, zmm0, [r11+512]
vmovdqa64 zmm1, [rcx+3008]
vpsubq zmm1, zmm1, [r11+576]
vmovdqa64 zmm2, [rcx+3072]
vpsubq zmm2, zmm2, [r11+640]
vmovdqa64 zmm3, [rcx+3136]
vpsubq zmm3, zmm3, [r11+704]
vmovdqa64 zmm4, [rcx+3200]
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
vmovdqa64 zmm0, [rcx+2944]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+3008]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+3072]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+3136]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+3200]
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
vmovdqa64 zmm0, [rcx+3264]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+3328]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+3072]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+3392]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+3456]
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
vpsubq zmm5, zmm4, [rcx+3520]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+3584]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+3648]
vpmadd52luq zmm0, zmm6, [rcx+3712]
vmovdqa64 zmm7, [rcx+3776]
vpmadd52luq zmm1, zmm6, zmm7
vpmadd52huq zmm2, zmm6, zmm7
vmovdqa64 zmm7, [rcx+3840]
vpmadd52huq zmm3, zmm6, zmm7
vpsubq zmm4, zmm4, zmm5
vpsraq zmm5, zmm0, 52
vpandq zmm0, zmm0, zmm7
vpmadd52luq zmm2, zmm6, zmm7
vmovdqa64 zmm8, [rcx+3904]
vpmadd52luq zmm3, zmm6, zmm8
vpmadd52huq zmm4, zmm6, zmm8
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
vpaddq zmm0, zmm0, [rcx+2944]
vmovdqa64 zmm1, [r11+64]
vpaddq zmm1, zmm1, [rcx+3008]
vmovdqa64 zmm2, [r11+128]
vpaddq zmm2, zmm2, [rcx+3072]
vmovdqa64 zmm3, [r11+192]
vpaddq zmm3, zmm3, [rcx+3136]
vmovdqa64 zmm4, [r11+256]
vpaddq zmm4, zmm4, [rcx+3200]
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
vmovdqa64 zmm0, [rcx+3968]
vpsubq zmm0, zmm0, [r11+512]
vmovdqa64 zmm1, [rcx+4032]
vpsubq zmm1, zmm1, [r11+576]
vmovdqa64 zmm2, [rcx+3072]
vpsubq zmm2, zmm2, [r11+640]
vmovdqa64 zmm3, [rcx+4096]
vpsubq zmm3, zmm3, [r11+704]
vmovdqa64 zmm4, [rcx+4160]
vpsubq zmm4, zmm4, [r11+768]
vpaddq zmm0, zmm0, [r8+1920]
vpaddq zmm1, zmm1, [r8+1984]
vpaddq zmm2, zmm2, [r8+2048]
vpaddq zmm3, zmm3, [r8+2112]
vpaddq zmm4, zmm4, [r8+2176]
vpsubq zmm5, zmm4, [rcx+4224]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+3584]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+3648]
vpmadd52luq zmm0, zmm6, [rcx+3712]
vmovdqa64 zmm7, [rcx+3776]
vpmadd52luq zmm1, zmm6, zmm7
vpmadd52huq zmm2, zmm6, zmm7
vmovdqa64 zmm7, [rcx+3840]
vpmadd52huq zmm3, zmm6, zmm7
vpsubq zmm4, zmm4, zmm5
vpsraq zmm5, zmm0, 52
vpandq zmm0, zmm0, zmm7
vpmadd52luq zmm2, zmm6, zmm7
vmovdqa64 zmm8, [rcx+3904]
vpmadd52luq zmm3, zmm6, zmm8
vpmadd52huq zmm4, zmm6, zmm8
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
    static POOL: [Vector; 57] = [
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
        Vector([0x3d60000000100000; 4]),
        Vector([0x4330040000100000; 4]),
        Vector([0x8000000000000000; 4]),
        Vector([0x3e10000000000000; 4]),
        Vector([0xbcc0000000100000; 4]),
        Vector([0xbf70000000100000; 4]),
        Vector([0xbe20000000100000; 4]),
        Vector([0xbed0000000000000; 4]),
        Vector([0x4337fffffff00000; 4]),
        Vector([0x4338000000000000; 4]),
        Vector([0x3d98000000280000; 4]),
        Vector([0x4010000000000000; 4]),
        Vector([0x40c0000000000000; 4]),
        Vector([0xc0b0000000000000; 4]),
        Vector([0xc160000000000000; 4]),
        Vector([0xc220000000100000; 4]),
        Vector([0x40d0000000000000; 4]),
        Vector([0xc0d0000000000000; 4]),
        Vector([0xc180000000000000; 4]),
        Vector([0x4170000000000000; 4]),
        Vector([0xc020000000000000; 4]),
        Vector([0x3ff0000000000000; 4]),
        Vector([0xc090000000000000; 4]),
        Vector([0x3cc8037fffff8000; 4]),
        Vector([0xf6e003fffffe0000; 4]),
        Vector([0xf6e003f807feffc0; 4]),
        Vector([0xc150000000000000; 4]),
        Vector([0xc200000000000000; 4]),
        Vector([0x40a0000000000000; 4]),
        Vector([0x4020000000000000; 4]),
        Vector([0x4210000000200000; 4]),
        Vector([0x4028000000000000; 4]),
        Vector([0xc130000000000000; 4]),
        Vector([0xc27fffffffe00000; 4]),
        Vector([0xf6e003c004000000; 4]),
        Vector([0x0000040000000000; 4]),
        Vector([0xba17dc0005efefe0; 4]),
        Vector([0x3d40000000000000; 4]),
        Vector([
            0xc28e0ec16cfda800, 0x4283b0f63bce4000, 0x42794741ac331000,
            0xc275544b3bca2000,
        ]),
        Vector([0x428d49f3d9f5e000, 0x4266b18d762a8000, 0, 0]),
        Vector([0x4000000000000000; 4]),
        Vector([0xc28e0ec16cfda800; 4]),
        Vector([0x4283b0f63bce4000; 4]),
        Vector([0x42794741ac331000; 4]),
        Vector([0xc275544b3bca2000; 4]),
        Vector([0x428d49f3d9f5e000; 4]),
        Vector([0x4266b18d762a8000; 4]),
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
vpxor ymm8, ymm2, ymm7
vmulpd ymm2, ymm2, [rcx+416]
vpaddq ymm9, ymm0, [rsi+224]
vpsrlq ymm10, ymm9, 43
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
vpaddq ymm6, ymm0, [rsi+256]
vpsrlq ymm8, ymm6, 43
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm10
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+64], ymm6
vpxor ymm10, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+480]
vpaddq ymm6, ymm0, [rsi+288]
vpsrlq ymm12, ymm6, 43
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
vfmadd231pd ymm1, ymm6, [rcx+512]
vpaddq ymm0, ymm0, [rsi+320]
vpsrlq ymm6, ymm0, 43
vpand ymm0, ymm0, ymm3
vpor ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm12
vsubpd ymm0, ymm0, ymm5
vmovapd [rdx+128], ymm0
vpxor ymm3, ymm0, ymm7
vfmadd231pd ymm2, ymm0, [rcx+544]
vmovapd ymm0, [rcx+576]
vpaddq ymm0, ymm0, [rsi+352]
vpaddq ymm0, ymm0, ymm6
vsubpd ymm0, ymm0, [rcx+608]
vmovapd [rdx+160], ymm0
vmovapd ymm4, ymm0
vfmadd213pd ymm4, ymm3, ymm8
vsubpd ymm5, ymm8, ymm4
vfmadd231pd ymm5, ymm3, ymm0
vaddpd ymm3, ymm5, ymm9
vfmadd231pd ymm1, ymm0, [rcx+640]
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
vaddpd ymm2, ymm0, [rcx+704]
vaddpd ymm3, ymm1, [rcx+672]
vmovapd ymm4, ymm3
vfmadd213pd ymm4, ymm2, [rdx+224]
vmovapd ymm5, [rdx+224]
vsubpd ymm5, ymm5, ymm4
vfmadd231pd ymm5, ymm2, ymm3
vaddpd ymm2, ymm0, [rcx+672]
vmovapd ymm3, ymm1
vfmadd213pd ymm3, ymm2, [rdx+224]
vmovapd ymm6, [rdx+224]
vsubpd ymm6, ymm6, ymm3
vfmadd231pd ymm6, ymm2, ymm1
vaddpd ymm0, ymm0, [rcx+768]
vaddpd ymm1, ymm1, [rcx+736]
vmovapd ymm2, ymm1
vfmadd213pd ymm2, ymm0, [rdx+224]
vmovapd ymm7, [rdx+224]
vsubpd ymm7, ymm7, ymm2
vfmadd231pd ymm7, ymm0, ymm1
vaddpd ymm0, ymm5, [rdx+256]
vmovapd ymm1, [rdx+64]
vmovapd ymm5, [rdx+96]
vaddpd ymm8, ymm1, [rcx+800]
vmovapd ymm9, ymm5
vfmadd213pd ymm9, ymm8, ymm4
vsubpd ymm4, ymm4, ymm9
vfmadd231pd ymm4, ymm8, ymm5
vaddpd ymm6, ymm6, [rdx+256]
vaddpd ymm8, ymm5, [rcx+704]
vmovapd ymm10, ymm8
vfmadd213pd ymm10, ymm1, ymm3
vsubpd ymm3, ymm3, ymm10
vfmadd231pd ymm3, ymm1, ymm8
vaddpd ymm7, ymm7, [rdx+256]
vaddpd ymm1, ymm1, [rcx+832]
vaddpd ymm5, ymm5, [rcx+672]
vmovapd ymm8, ymm5
vfmadd213pd ymm8, ymm1, ymm2
vsubpd ymm2, ymm2, ymm8
vfmadd231pd ymm2, ymm1, ymm5
vaddpd ymm0, ymm4, ymm0
vmovapd ymm1, [rdx+128]
vmovapd ymm4, [rdx+160]
vaddpd ymm5, ymm1, [rcx+896]
vaddpd ymm11, ymm4, [rcx+864]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm5, ymm9
vsubpd ymm9, ymm9, ymm12
vfmadd231pd ymm9, ymm5, ymm11
vaddpd ymm3, ymm3, ymm6
vaddpd ymm5, ymm1, [rcx+864]
vaddpd ymm6, ymm4, [rcx+800]
vmovapd ymm11, ymm6
vfmadd213pd ymm11, ymm5, ymm10
vsubpd ymm10, ymm10, ymm11
vfmadd231pd ymm10, ymm5, ymm6
vaddpd ymm2, ymm2, ymm7
vaddpd ymm1, ymm1, [rcx+960]
vaddpd ymm4, ymm4, [rcx+928]
vmovapd ymm5, ymm4
vfmadd213pd ymm5, ymm1, ymm8
vsubpd ymm6, ymm8, ymm5
vfmadd231pd ymm6, ymm1, ymm4
vaddpd ymm0, ymm9, ymm0
vmovapd ymm1, [rdx+192]
vmovapd ymm4, [rcx+992]
vfmadd213pd ymm4, ymm1, ymm12
vsubpd ymm7, ymm12, ymm4
vfmadd231pd ymm7, ymm1, [rcx+992]
vaddpd ymm3, ymm10, ymm3
vmovapd ymm8, [rcx+1024]
vfmadd213pd ymm8, ymm1, ymm5
vsubpd ymm5, ymm5, ymm8
vfmadd231pd ymm5, ymm1, [rcx+1024]
vaddpd ymm1, ymm6, ymm2
vaddpd ymm0, ymm7, ymm0
vaddpd ymm1, ymm5, ymm1
vmovapd ymm2, [rcx+1056]
vpaddq ymm2, ymm2, [rsi+0]
vpaddq ymm0, ymm2, ymm0
vpsrlq ymm2, ymm0, 43
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vsubpd ymm0, ymm0, [rcx+288]
vmovapd [rdi+0], ymm0
vmovapd ymm0, [rcx+1088]
vpaddq ymm0, ymm0, [rsi+32]
vpaddq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm3
vpsrlq ymm3, ymm0, 43
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+1120]
vpaddq ymm0, ymm0, [rsi+64]
vpaddq ymm0, ymm0, ymm11
vpaddq ymm0, ymm0, ymm1
vpsrlq ymm1, ymm0, 43
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm3
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+64], ymm0
vmovapd ymm0, [rdx+0]
vmovapd ymm2, [rdx+32]
vaddpd ymm3, ymm0, [rcx+736]
vmovapd ymm4, ymm2
vfmadd213pd ymm4, ymm3, [rdx+224]
vmovapd ymm5, [rdx+224]
vsubpd ymm5, ymm5, ymm4
vfmadd231pd ymm5, ymm3, ymm2
vaddpd ymm3, ymm0, [rcx+1184]
vaddpd ymm6, ymm2, [rcx+1152]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm3, [rdx+224]
vmovapd ymm9, [rdx+224]
vsubpd ymm9, ymm9, ymm7
vfmadd231pd ymm9, ymm3, ymm6
vaddpd ymm2, ymm2, [rcx+1216]
vmovapd ymm3, ymm2
vfmadd213pd ymm3, ymm0, [rdx+224]
vmovapd ymm6, [rdx+224]
vsubpd ymm6, ymm6, ymm3
vfmadd231pd ymm6, ymm0, ymm2
vaddpd ymm0, ymm5, [rdx+256]
vmovapd ymm2, [rdx+64]
vmovapd ymm5, [rdx+96]
vaddpd ymm10, ymm2, [rcx+1248]
vaddpd ymm11, ymm5, [rcx+768]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm10, ymm4
vsubpd ymm4, ymm4, ymm12
vfmadd231pd ymm4, ymm10, ymm11
vaddpd ymm9, ymm9, [rdx+256]
vaddpd ymm10, ymm5, [rcx+736]
vmovapd ymm11, ymm10
vfmadd213pd ymm11, ymm2, ymm7
vsubpd ymm7, ymm7, ymm11
vfmadd231pd ymm7, ymm2, ymm10
vaddpd ymm6, ymm6, [rdx+256]
vaddpd ymm2, ymm2, [rcx+736]
vaddpd ymm5, ymm5, [rcx+1184]
vmovapd ymm10, ymm5
vfmadd213pd ymm10, ymm2, ymm3
vsubpd ymm3, ymm3, ymm10
vfmadd231pd ymm3, ymm2, ymm5
vaddpd ymm0, ymm4, ymm0
vmovapd ymm2, [rdx+128]
vmovapd ymm4, [rdx+160]
vaddpd ymm5, ymm2, [rcx+928]
vaddpd ymm13, ymm4, [rcx+832]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm5, ymm12
vsubpd ymm12, ymm12, ymm14
vfmadd231pd ymm12, ymm5, ymm13
vaddpd ymm5, ymm7, ymm9
vaddpd ymm7, ymm2, [rcx+832]
vaddpd ymm9, ymm4, [rcx+1280]
vmovapd ymm13, ymm9
vfmadd213pd ymm13, ymm7, ymm11
vsubpd ymm11, ymm11, ymm13
vfmadd231pd ymm11, ymm7, ymm9
vaddpd ymm3, ymm3, ymm6
vaddpd ymm2, ymm2, [rcx+1312]
vaddpd ymm4, ymm4, [rcx+768]
vmovapd ymm6, ymm4
vfmadd213pd ymm6, ymm2, ymm10
vsubpd ymm7, ymm10, ymm6
vfmadd231pd ymm7, ymm2, ymm4
vaddpd ymm0, ymm12, ymm0
vmovapd ymm2, [rdx+192]
vmovapd ymm4, [rcx+1344]
vfmadd213pd ymm4, ymm2, ymm13
vsubpd ymm9, ymm13, ymm4
vfmadd231pd ymm9, ymm2, [rcx+1344]
vaddpd ymm5, ymm11, ymm5
vmovapd ymm10, [rcx+1376]
vmovapd ymm11, ymm10
vfmadd213pd ymm11, ymm2, ymm6
vsubpd ymm6, ymm6, ymm11
vfmadd231pd ymm6, ymm2, ymm10
vaddpd ymm2, ymm7, ymm3
vaddpd ymm3, ymm9, ymm5
vaddpd ymm2, ymm6, ymm2
vmovapd ymm5, [rcx+1408]
vpaddq ymm5, ymm5, [rsi+96]
vpaddq ymm5, ymm5, ymm8
vpaddq ymm0, ymm5, ymm0
vpsrlq ymm5, ymm0, 43
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+96], ymm0
vmovapd ymm0, [rcx+1088]
vpaddq ymm0, ymm0, [rsi+128]
vpaddq ymm0, ymm0, ymm14
vpaddq ymm0, ymm0, ymm3
vpsrlq ymm1, ymm0, 43
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm5
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+128], ymm0
vmovapd ymm0, [rcx+1440]
vpaddq ymm0, ymm0, [rsi+160]
vpand ymm0, ymm0, [rcx+224]
vpsllq ymm3, ymm11, 43
vpaddq ymm0, ymm0, ymm3
vpaddq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm2
vpaddq ymm0, ymm0, [rcx+1472]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+608]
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
vmovapd ymm1, [rcx+1504]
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
        /// 13 products in 4 steps, and 11 reductions in 3.
        #[inline(never)]
        pub(super) fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    94, ["r9" = p.as_mut_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+128]
write_lanes 256, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm2, [rcx+1600]
vmulpd ymm3, ymm2, [r9+rax+64]
vmulpd ymm0, ymm0, ymm2
write_lanes 0, 3, 3, 1, 0, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+512]; lea rdx, [r8+896]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [rcx+rax+1536]
vmovapd ymm2, [r9+rax+64]
write_lanes 1216, 0, 1, 1, 2, 3, 4, 5
read_lanes_23 0, 1, 3, 4
write_lanes 256, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1472]; lea rsi, [r8+256]; lea rdx, [r8+1216]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
read_lanes_01 1472, 2, 3, 4
vpaddq ymm4, ymm2, ymm0
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpsubq ymm1, ymm3, ymm1
read_lanes_23 1472, 3, 5, 6
vpaddq ymm6, ymm3, ymm3
vpaddq ymm3, ymm6, ymm3
vpaddq ymm6, ymm4, ymm4
vpaddq ymm4, ymm6, ymm4
vpsubq ymm3, ymm3, ymm4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpsubq ymm0, ymm2, ymm0
write_lanes 1856, 3, 0, 5, 1, 2, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+1856]; lea rdx, [r8+896]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 5 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
write_lanes 2752, 1, 1, 1, 1, 2, 3, 4
read_lanes_23 256, 2, 3, 4
vsubpd ymm4, ymm2, ymm3
read_lanes_01 256, 5, 6, 7
write_lanes 1216, 4, 1, 4, 5, 7, 8, 9
vaddpd ymm1, ymm2, ymm3
write_lanes 2240, 0, 5, 1, 6, 3, 4, 7
vmulpd ymm0, ymm2, [rcx+672]
write_lanes 2496, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+1216]; lea rdx, [r8+2240]; call {multiply}
lea rdi, [r8+1472]; lea rsi, [r8+2496]; lea rdx, [r8+2752]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 512, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lane_of_01 1472, vpunpcklqdq, 2, 3
write_lanes 1856, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+1856]; lea rdx, [r8+896]; call {estimate}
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
                    106, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+128]
write_lanes 0, 2, 0, 3, 1, 4, 5, 6
vmovapd ymm1, [r10+rax+64]
vaddpd ymm4, ymm1, [r10+rax+0]
vmovapd ymm5, [r10+rax+0]
vmovapd ymm6, [r10+rax+128]
write_lanes 256, 5, 1, 6, 4, 7, 8, 9
vaddpd ymm0, ymm0, ymm3
vaddpd ymm1, ymm1, ymm6
vaddpd ymm2, ymm2, ymm3
write_lanes 512, 0, 2, 2, 2, 3, 4, 7
vaddpd ymm0, ymm5, ymm6
write_lanes 768, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1024, 0, 1, 2
read_lanes_01 1024, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_01 1408, 4, 5, 6
vpsubq ymm3, ymm4, ymm3
vpsubq ymm3, ymm3, ymm0
vpsubq ymm2, ymm5, ymm2
vpsubq ymm2, ymm2, ymm0
write_lanes 1792, 1, 3, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+1792]; lea rdx, [r8+2176]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+1536]
write_lanes 512, 0, 0, 0, 0, 1, 2, 3
read_lanes_23 0, 0, 1, 2
write_lanes 256, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1792]; lea rsi, [r8+256]; lea rdx, [r8+512]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 1408, vpunpckhqdq, 0, 1
read_lanes_01 1024, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 1024, vpunpcklqdq, 3, 4
vpsubq ymm0, ymm0, ymm3
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm1, ymm3
read_lanes_01 1792, 5, 6, 7
vpaddq ymm7, ymm5, ymm5
vpaddq ymm5, ymm7, ymm5
vpaddq ymm7, ymm0, ymm0
vpaddq ymm0, ymm7, ymm0
vpsubq ymm0, ymm5, ymm0
vpaddq ymm5, ymm6, ymm6
vpaddq ymm5, ymm5, ymm6
vpaddq ymm6, ymm4, ymm4
vpaddq ymm4, ymm6, ymm4
vpsubq ymm4, ymm5, ymm4
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
vpaddq ymm3, ymm2, ymm0
vpsubq ymm0, ymm2, ymm0
write_lanes 2496, 4, 1, 3, 0, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+2496]; lea rdx, [r8+2176]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
write_lanes 2880, 1, 0, 0, 0, 2, 3, 4
read_lanes_23 256, 2, 3, 4
read_lanes_01 256, 4, 5, 6
write_lanes 512, 0, 1, 2, 4, 6, 7, 8
write_lanes 3136, 2, 5, 5, 5, 0, 1, 6
write_lanes 768, 3, 4, 3, 5, 0, 1, 2
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+2880]; lea rdx, [r8+3136]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1024, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lanes_01 1408, 2, 3, 4
vpaddq ymm2, ymm2, ymm3
write_lanes 1792, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+1792]; lea rdx, [r8+2176]; call {estimate}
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
                    90, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
write_lanes 512, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [r10+rax+0]
vmovapd ymm2, [rcx+rax+1536]
write_lanes 768, 1, 2, 2, 2, 3, 4, 5
vmovapd ymm2, [r9+rax+64]
vaddpd ymm3, ymm2, [r9+rax+0]
vmovapd ymm4, [r9+rax+0]
write_lanes 0, 4, 2, 3, 0, 5, 6, 7
vaddpd ymm0, ymm1, [r10+rax+64]
vmovapd ymm2, [r10+rax+64]
write_lanes 256, 1, 2, 0, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 1024, vpunpcklqdq, 0, 1
read_lanes_01 1024, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd ymm3, [rcx+608]
vaddpd ymm4, ymm3, [r9+rax+0]
vpsubq ymm4, ymm4, ymm3
read_lanes_01 1408, 5, 6, 7
vpaddq ymm4, ymm5, ymm4
vaddpd ymm5, ymm3, [r9+rax+128]
vpsubq ymm3, ymm5, ymm3
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vpaddq ymm5, ymm6, ymm6
vpaddq ymm5, ymm5, ymm6
vpaddq ymm6, ymm4, ymm4
vpaddq ymm6, ymm6, ymm4
vpsubq ymm5, ymm5, ymm6
vpaddq ymm6, ymm1, ymm1
vpaddq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm5
write_lanes 1792, 0, 4, 1, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
read_lane_of_23 1024, vpunpcklqdq, 0, 1
read_lanes_01 1024, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm2
read_lanes_01 1408, 3, 4, 5
vpaddq ymm5, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vpaddq ymm5, ymm3, ymm3
vpaddq ymm5, ymm5, ymm3
vpsubq ymm4, ymm4, ymm5
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpsubq ymm2, ymm2, ymm4
write_lanes 1792, 0, 3, 1, 2, 4, 5, 6
lea rsi, [r8+1792]; lea rdx, [r8+2176]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
write_lanes 256, 1, 0, 0, 0, 2, 3, 4
read_lanes_23 0, 0, 1, 2
vmovapd ymm2, [rcx+rax+1536]
write_lanes 512, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1792]; lea rsi, [r8+256]; lea rdx, [r8+512]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+608]
vaddpd ymm1, ymm0, [r9+rax+64]
vpsubq ymm1, ymm1, ymm0
read_lane_of_23 1024, vpunpckhqdq, 2, 3
vpaddq ymm1, ymm2, ymm1
vaddpd ymm2, ymm0, [r9+rax+0]
vpsubq ymm2, ymm2, ymm0
read_lanes_01 1408, 3, 4, 5
vpaddq ymm2, ymm3, ymm2
vaddpd ymm3, ymm0, [r9+rax+128]
vpsubq ymm0, ymm3, ymm0
vpaddq ymm3, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 1024, 3, 5, 6
vpaddq ymm0, ymm3, ymm0
vpaddq ymm3, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpsubq ymm2, ymm3, ymm2
read_lane_of_01 1792, vpunpcklqdq, 3, 4
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vpsubq ymm0, ymm3, ymm0
vpaddq ymm2, ymm5, ymm2
write_lanes 2496, 1, 0, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
read_lane_of_23 1024, vpunpckhqdq, 0, 1
read_lanes_01 1408, 1, 2, 3
read_lanes_01 1024, 3, 4, 5
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpsubq ymm1, ymm2, ymm1
read_lane_of_01 1792, vpunpcklqdq, 2, 5
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vpsubq ymm2, ymm2, ymm3
vpaddq ymm1, ymm4, ymm1
write_lanes 2496, 0, 2, 1, 1, 3, 4, 5
lea rsi, [r8+2496]; lea rdx, [r8+2176]; call {estimate}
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
read_lane_of_01 1792, vpunpckhqdq, 0, 1
read_lanes_01 1024, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1024, 1, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lane_of_23 1792, vpunpcklqdq, 2, 4
vpaddq ymm2, ymm3, ymm2
write_lanes 1408, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+1408]; lea rdx, [r8+2176]; call {estimate}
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
        /// 13 products and 11 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    228, ["r9" = p.as_mut_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+1600]
vmulpd ymm1, ymm0, [r9+rax+256]
vmovapd [r8+rax+0], ymm1
vmulpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+256], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+896]; lea rdx, [r9+512]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r9+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r9+512]; lea rdx, [r9+512]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+256]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r9+256]; lea rdx, [r9+256]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1664]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+1280]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+2816], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+512]; lea rdx, [r8+3200]; call {estimate}
lea rsi, [r8+896]; lea rdx, [r8+3520]; call {estimate}
lea rsi, [r8+1664]; lea rdx, [r8+3840]; call {estimate}
lea rsi, [r8+2048]; lea rdx, [r8+4160]; call {estimate}
lea rsi, [r8+2816]; lea rdx, [r8+4480]; call {estimate}
lea rsi, [r8+2432]; lea rdx, [r8+4800]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+512]; lea rdx, [r8+3200]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+896]; lea rdx, [r8+3520]; call {fold}
lea rdi, [r8+5120]; lea rsi, [r8+1664]; lea rdx, [r8+3840]; call {fold}
lea rdi, [r8+5376]; lea rsi, [r8+2048]; lea rdx, [r8+4160]; call {fold}
lea rdi, [r8+5632]; lea rsi, [r8+2816]; lea rdx, [r8+4480]; call {fold}
lea rdi, [r8+5888]; lea rsi, [r8+2432]; lea rdx, [r8+4800]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+1632]
vmovapd [r8+rax+6144], ymm0
vmovapd ymm0, [rcx+672]
vmulpd ymm0, ymm0, [r8+rax+5888]
vmovapd [r8+rax+6400], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+5120]; lea rdx, [r8+6144]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r8+5376]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r8+6400]; lea rdx, [r8+256]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1664]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+1280]
vmovapd ymm1, [r8+rax+512]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+rax+2048]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm1, ymm1, ymm2
vmovapd [r8+rax+6656], ymm1
vmovapd ymm1, [r8+rax+896]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+2816], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+2816]; lea rdx, [r8+3200]; call {estimate}
lea rsi, [r8+6656]; lea rdx, [r8+3520]; call {estimate}
lea rsi, [r8+2432]; lea rdx, [r8+3840]; call {estimate}
lea rdi, [r8+5120]; lea rsi, [r8+2816]; lea rdx, [r8+3200]; call {fold}
lea rdi, [r8+5376]; lea rsi, [r8+6656]; lea rdx, [r8+3520]; call {fold}
lea rdi, [r8+6144]; lea rsi, [r8+2432]; lea rdx, [r8+3840]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5888]
vsubpd ymm1, ymm0, [r8+rax+5376]
vmovapd [r8+rax+6400], ymm1
vaddpd ymm0, ymm0, [r8+rax+5376]
vmovapd [r8+rax+7040], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+6400]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r8+256]; lea rdx, [r8+5120]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+6400]; lea rdx, [r8+7040]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r8+5120]; lea rdx, [r8+5632]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+512]
vpsubq ymm0, ymm0, [r8+rax+896]
vmovapd [r8+rax+2048], ymm0
vmovapd ymm0, [r8+rax+1664]
vpaddq ymm0, ymm0, [r8+rax+1280]
vmovapd [r8+rax+2432], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+2048]; lea rdx, [r8+3200]; call {estimate}
lea rsi, [r8+2432]; lea rdx, [r8+3520]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2048]; lea rdx, [r8+3200]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+2432]; lea rdx, [r8+3520]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+6144]
vmovapd [r9+rax+512], ymm0
add eax, 32; cmp eax, 192; jne 2b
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
                    218, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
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
// 5 to reduce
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
vmovapd [r8+rax+4608], ymm0
vmovapd ymm0, [r8+rax+2304]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+1536]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+4992], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+3840]; lea rdx, [r8+5376]; call {estimate}
lea rsi, [r8+4224]; lea rdx, [r8+5696]; call {estimate}
lea rsi, [r8+2304]; lea rdx, [r8+6016]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+6336]; call {estimate}
lea rsi, [r8+4992]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3840]; lea rdx, [r8+5376]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+4224]; lea rdx, [r8+5696]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+2304]; lea rdx, [r8+6016]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+4608]; lea rdx, [r8+6336]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+4992]; lea rdx, [r8+6656]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+1632]
vmovapd [r8+rax+1280], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+2688]; lea rsi, [r8+512]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+768]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+0]; lea rdx, [r8+1024]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3456]
vpsubq ymm0, ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+2304]
vmovapd ymm1, [r8+rax+2304]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm1, ymm1, [r8+rax+1536]
vmovapd ymm2, [r8+rax+2688]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm3, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+3072]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm3, ymm1, ymm1
vpaddq ymm1, ymm3, ymm1
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+4224], ymm1
vpaddq ymm1, ymm0, [r8+rax+1920]
vmovapd [r8+rax+4608], ymm1
vmovapd ymm1, [r8+rax+1920]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+4992], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+4224]; lea rdx, [r8+5376]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+5696]; call {estimate}
lea rsi, [r8+4992]; lea rdx, [r8+6016]; call {estimate}
lea rdi, [r8+512]; lea rsi, [r8+4224]; lea rdx, [r8+5376]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+4608]; lea rdx, [r8+5696]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+4992]; lea rdx, [r8+6016]; call {fold}
// 5 to multiply
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+256]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+768]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+2688]; lea rsi, [r8+512]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+256]; lea rdx, [r8+768]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+1920]
vmovapd [r8+rax+3456], ymm0
vmovapd ymm0, [r8+rax+2688]
vpaddq ymm0, ymm0, [r8+rax+2304]
vmovapd [r8+rax+4224], ymm0
vmovapd ymm0, [r8+rax+3840]
vpaddq ymm0, ymm0, [r8+rax+3072]
vmovapd [r8+rax+4608], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+3456]; lea rdx, [r8+5376]; call {estimate}
lea rsi, [r8+4224]; lea rdx, [r8+5696]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+6016]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3456]; lea rdx, [r8+5376]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+4224]; lea rdx, [r8+5696]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+4608]; lea rdx, [r8+6016]; call {fold}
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
vaddpd ymm0, ymm0, [rcx+608]
vpsubq ymm0, ymm0, [rcx+608]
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
vmovapd ymm0, [rcx+608]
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
