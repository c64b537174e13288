// @generated from curves/p521.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `P-521`, with about 260 bits of security.
//!
//! It has a 521-bit p, a 521-bit r, and no pairing.
//!
//! An element of Fp is 9 Montgomery words; 11 doubles of 48 bits on `avx2`; 22 residues of 49 bits on `ifma`.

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
pub type Fp = ::curvegen_runtime::Fp<parameters::FpParams, 9>;

/// The integers modulo the groups' order r.
#[allow(dead_code)]
pub type Fr = ::curvegen_runtime::Fp<parameters::FrParams, 9>;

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

    impl rt::RingParams<9> for FpParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_9::Shape;
        type Bytes = [u8; 66];
        const MODULUS: &'static rt::Modulus<9> = &rt::Modulus {
            p: [
                0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
                0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
                0xffffffffffffffff, 0xffffffffffffffff, 0x00000000000001ff,
            ],
            inverse: 1,
            negated: [1, 0, 0, 0, 0, 0, 0, 0, 0xfffffffffffffe00],
            offset: rt::Long {
                low: [
                    0xffffffffff800000, 0xffffffffffffffff, 0xffffffffffffffff,
                    0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
                    0xffffffffffffffff, 0xffffffffffffffff, 0x00000000ffffffff,
                ],
                top: 0,
            },
            reciprocal: 0x8000000000000000,
            window: 8,
            fraction: 8,
        };
        const BITS: u32 = 521;
        const HASH_BYTES: usize = 98;
        const SHA2_BITS: u32 = 512u32;
        const ONE: [u64; 9] = [0x0080000000000000, 0, 0, 0, 0, 0, 0, 0, 0];
        const R_SQUARED: [u64; 9] = [0, 0x0000400000000000, 0, 0, 0, 0, 0, 0, 0];
    }

    impl rt::VectorForms<9> for FpParams {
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
            rt::RingParams < 9 >> ::Shape, 9 >, 9 >
        );
    }

    impl rt::NttForms<9> for FpParams {
        type Ifma = Self::Avx2;
        type Avx2 = Self::Wasm;
        type Wasm = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<9>>::Shape, 9>,
            9,
        >;
    }

    impl rt::PrimeParams<9> for FpParams {
        type Repr = ::curvegen_runtime::Bytes<66>;
        const MODULUS_TEXT: &'static str = "0x1ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff";
        const TWO_ADICITY: u32 = 1;
        const TWO_INV: [u64; 9] = [0x0040000000000000, 0, 0, 0, 0, 0, 0, 0, 0];
        const GENERATOR: [u64; 9] = [0x0180000000000000, 0, 0, 0, 0, 0, 0, 0, 0];
        const ROOT_OF_UNITY: [u64; 9] = [
            0xff7fffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
            0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
            0xffffffffffffffff, 0xffffffffffffffff, 0x00000000000001ff,
        ];
        const DELTA: [u64; 9] = [0x0480000000000000, 0, 0, 0, 0, 0, 0, 0, 0];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 9]] = &[
            [
                0xff7fffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
                0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
                0xffffffffffffffff, 0xffffffffffffffff, 0x00000000000001ff,
            ],
        ];
    }

    /// The constants of Fr.
    #[derive(Clone, Copy, Debug)]
    pub struct FrParams;

    impl rt::RingParams<9> for FrParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_9::Shape;
        type Bytes = [u8; 66];
        const MODULUS: &'static rt::Modulus<9> = &rt::Modulus {
            p: [
                0xbb6fb71e91386409, 0x3bb5c9b8899c47ae, 0x7fcc0148f709a5d0,
                0x51868783bf2f966b, 0xfffffffffffffffa, 0xffffffffffffffff,
                0xffffffffffffffff, 0xffffffffffffffff, 0x00000000000001ff,
            ],
            inverse: 0x1d2f5ccd79a995c7,
            negated: [
                0x449048e16ec79bf7, 0xc44a36477663b851, 0x8033feb708f65a2f,
                0xae79787c40d06994, 5, 0, 0, 0, 0xfffffffffffffe00,
            ],
            offset: rt::Long {
                low: [
                    0x8f489c3204800000, 0xdc44ce23d75db7db, 0xa47b84d2e81ddae4,
                    0xc1df97cb35bfe600, 0xfffffffffd28c343, 0xffffffffffffffff,
                    0xffffffffffffffff, 0xffffffffffffffff, 0x00000000ffffffff,
                ],
                top: 0,
            },
            reciprocal: 0x8000000000000000,
            window: 8,
            fraction: 8,
        };
        const BITS: u32 = 521;
        const HASH_BYTES: usize = 98;
        const SHA2_BITS: u32 = 512u32;
        const ONE: [u64; 9] = [
            0xfb80000000000000, 0x28a2482470b763cd, 0x17e2251b23bb31dc,
            0xca4019ff5b847b2d, 0x02d73cbc3e206834, 0, 0, 0, 0,
        ];
        const R_SQUARED: [u64; 9] = [
            0x137cd04dcf15dd04, 0xf707badce5547ea3, 0x12a78d38794573ff,
            0xd3721ef557f75e06, 0xdd6e23d82e49c7db, 0xcff3d142b7756e3e,
            0x5bcc6d61a8e567bc, 0x2d8e03d1492d0d45, 0x000000000000003d,
        ];
    }

    impl rt::VectorForms<9> for FrParams {
        type Ifma = Self::Avx2;
        type Avx2 = Self::Wasm;
        type Wasm = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<9>>::Shape, 9>,
            9,
        >;
    }

    impl rt::NttForms<9> for FrParams {
        type Ifma = Self::Avx2;
        type Avx2 = Self::Wasm;
        type Wasm = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<9>>::Shape, 9>,
            9,
        >;
    }

    impl rt::PrimeParams<9> for FrParams {
        type Repr = ::curvegen_runtime::Bytes<66>;
        const MODULUS_TEXT: &'static str = "0x1fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffa51868783bf2f966b7fcc0148f709a5d03bb5c9b8899c47aebb6fb71e91386409";
        const TWO_ADICITY: u32 = 3;
        const TWO_INV: [u64; 9] = [
            0xfdc0000000000000, 0x14512412385bb1e6, 0x8bf1128d91dd98ee,
            0x65200cffadc23d96, 0x016b9e5e1f10341a, 0, 0, 0, 0,
        ];
        const GENERATOR: [u64; 9] = [
            0xf280000000000000, 0x79e6d86d52262b69, 0x47a66f516b319594,
            0x5ec04dfe128d7187, 0x0885b634ba61389e, 0, 0, 0, 0,
        ];
        const ROOT_OF_UNITY: [u64; 9] = [
            0xabb188098dced84b, 0x855e9aa0e4514691, 0xf8ad091b5630adf2,
            0x348752d031eaefa5, 0xd6afc26dde0c84b2, 0x9d48ef02e5b1ea1d,
            0x6da18e4abac1b0ee, 0x6004a9df317d5be0, 0x0000000000000032,
        ];
        const DELTA: [u64; 9] = [
            0xab80000000000000, 0x671aedeccc14e21a, 0x1ad8fc8ec098db6d,
            0x74da49887e58deb1, 0xce4b94743c8eb0f3, 0x0000000000000048, 0, 0, 0,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 9]] = &[
            [
                0xc77f651206c4a666, 0x29fe81ec3e73a4a1, 0xdfc4b8726d481511,
                0xd694b9b9ea476a8d, 0xcf60674bd2450c7c, 0x00630ddca18f6297,
                0xf186b1e5a5bc3a84, 0x1da13cb9c0b3eb0c, 0x0000000000000079,
            ],
            [
                0xa04a2364be02b990, 0x71659d50b39ca679, 0x72a1473c7cac282e,
                0xbb2350b18f150d64, 0xa31cffe1412ddf4a, 0x86b481263f57e510,
                0x476012b8d632fc26, 0xfada747423ad1ae5, 0x0000000000000197,
            ],
            [
                0xbfefb71e91386409, 0x1313819418e4e3e0, 0x67e9dc2dd34e73f4,
                0x87466d8463ab1b3e, 0xfd28c343c1df97c5, 0xffffffffffffffff,
                0xffffffffffffffff, 0xffffffffffffffff, 0x00000000000001ff,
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
        type Compressed = [u8; 67];
        type Uncompressed = [u8; 133];
        type Buffer = [u8; 133];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::Sec1Compressed,
            super::PointFormat::Sec1Uncompressed,
        ];
        const FILLS_LANES: bool = false;
        const A: Option<[[u64; 9]; 1]> = Some([
            [
                0xfe7fffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
                0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
                0xffffffffffffffff, 0xffffffffffffffff, 0x00000000000001ff,
            ],
        ]);
        const B: [[u64; 9]; 1] = [
            [
                0x8014654fae586387, 0x78f7a28fea35a81f, 0x839ab9efc41e961a,
                0xbd8b29605e9dd8df, 0xf0ab0c9ca8f63f49, 0xf9dc5a44c8c77884,
                0x77516d392dccd98a, 0x0fc94d10d05b42a0, 0x000000000000004d,
            ],
        ];
        const GENERATOR: [[[u64; 9]; 1]; 2] = [
            [
                [
                    0xb331a16381adc101, 0x4dfcbf3f18e172de, 0x6f19a459e0c2b521,
                    0x947f0ee093d17fd4, 0xdd50a5af3bf7f3ac, 0x90fc1457b035a69e,
                    0x214e32409c829fda, 0xe6cf1f65b311cada, 0x0000000000000074,
                ],
            ],
            [
                [
                    0x28460e4a5a9e268e, 0x20445f4a3b4fe8b3, 0xb09a9e3843513961,
                    0x2062a85c809fd683, 0x164bf7394caf7a13, 0x340bd7de8b939f33,
                    0xeccc7aa224abcda2, 0x022e452fda163e8d, 0x00000000000001e0,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[1];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[],
            quotients: &[&[]],
            bits: 521,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[
                    0xbb6fb71e91386409, 0x3bb5c9b8899c47ae, 0x7fcc0148f709a5d0,
                    0x51868783bf2f966b, 0xfffffffffffffffa, 0xffffffffffffffff,
                    0xffffffffffffffff, 0xffffffffffffffff, 0x00000000000001ff,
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
        const MAP: &'static rt::Map<[[u64; 9]; 1]> = &rt::Map::Sswu(rt::Sswu {
            z: [
                [
                    0xfdffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
                    0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
                    0xffffffffffffffff, 0xffffffffffffffff, 0x00000000000001ff,
                ],
            ],
            a: [
                [
                    0xfe7fffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
                    0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
                    0xffffffffffffffff, 0xffffffffffffffff, 0x00000000000001ff,
                ],
            ],
            b: [
                [
                    0x8014654fae586387, 0x78f7a28fea35a81f, 0x839ab9efc41e961a,
                    0xbd8b29605e9dd8df, 0xf0ab0c9ca8f63f49, 0xf9dc5a44c8c77884,
                    0x77516d392dccd98a, 0x0fc94d10d05b42a0, 0x000000000000004d,
                ],
            ],
            adjustment: [[0x0100000000000000, 0, 0, 0, 0, 0, 0, 0, 0]],
            x_numerator: &[[[0; 9]], [[0x0080000000000000, 0, 0, 0, 0, 0, 0, 0, 0]]],
            y_numerator: &[[[0x0080000000000000, 0, 0, 0, 0, 0, 0, 0, 0]]],
            kernel: &[[[0x0080000000000000, 0, 0, 0, 0, 0, 0, 0, 0]]],
            repeated: &[[[0x0080000000000000, 0, 0, 0, 0, 0, 0, 0, 0]]],
        });
    }
}

::curvegen_runtime::if_wasm! {
mod wasm {
    use ::curvegen_runtime::internal as rt;
    use super::parameters;

    /// Every argument and result of a routine lies between -p and p, with balanced limbs.
    type Element = rt::Halves<20>;
    type Wide = rt::Columns<38>;
    pub type Form = rt::SignedLimbs<parameters::FpParams, 9, 20>;

    impl rt::SignedLimbParams<9, 20> for parameters::FpParams {
        const LIMBS: usize = 19;
        const WIDTH: usize = 28;
        const UNIT: Element = rt::Halves([
            2048, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        ]);
        const INTO_FORM: Element = rt::Halves([
            0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4096, 0, 0,
        ]);
        const OUT_OF_FORM: Element = rt::Halves([
            0,
            -134217728,
            1,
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
        33030470,
        -1428056,
        126843433,
        69113370,
        -106193156,
        -36118652,
        43386346,
        -11944565,
        -104165532,
        82881293,
        -57903224,
        -102999483,
        -53634896,
        23935278,
        69863285,
        -49229733,
        80805013,
        -55523570,
        43510,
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
    const P: [i32; 19] = [-1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 131072];

    /// `r = a·b`, modulo 2^64 in each column.
    #[inline(never)]
    fn mul_wide(r: &mut Wide, a: &Element, b: &Element) {
        let [b0, b1, b2, b3, b4, b5, b6, b7, b8, b9, b10, b11, b12, b13, b14, b15, b16,
        b17, b18] = b.factors();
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
        let c18 = factor * b18;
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
        let c18 = c18 + factor * b17;
        let c19 = factor * b18;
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
        let c19 = c19 + factor * b17;
        let c20 = factor * b18;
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
        let c20 = c20 + factor * b17;
        let c21 = factor * b18;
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
        let c21 = c21 + factor * b17;
        let c22 = factor * b18;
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
        let c22 = c22 + factor * b17;
        let c23 = factor * b18;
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
        let c23 = c23 + factor * b17;
        let c24 = factor * b18;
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
        let c24 = c24 + factor * b17;
        let c25 = factor * b18;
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
        let c25 = c25 + factor * b17;
        let c26 = factor * b18;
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
        let c26 = c26 + factor * b17;
        let c27 = factor * b18;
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
        let c27 = c27 + factor * b17;
        let c28 = factor * b18;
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
        let c28 = c28 + factor * b17;
        let c29 = factor * b18;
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
        let c29 = c29 + factor * b17;
        let c30 = factor * b18;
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
        let c30 = c30 + factor * b17;
        let c31 = factor * b18;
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
        let c31 = c31 + factor * b17;
        let c32 = factor * b18;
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
        let c32 = c32 + factor * b17;
        let c33 = factor * b18;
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
        let c33 = c33 + factor * b17;
        let c34 = factor * b18;
        let factor = a.factor(17);
        r.set(17, c17 + factor * b0);
        let c18 = c18 + factor * b1;
        let c19 = c19 + factor * b2;
        let c20 = c20 + factor * b3;
        let c21 = c21 + factor * b4;
        let c22 = c22 + factor * b5;
        let c23 = c23 + factor * b6;
        let c24 = c24 + factor * b7;
        let c25 = c25 + factor * b8;
        let c26 = c26 + factor * b9;
        let c27 = c27 + factor * b10;
        let c28 = c28 + factor * b11;
        let c29 = c29 + factor * b12;
        let c30 = c30 + factor * b13;
        let c31 = c31 + factor * b14;
        let c32 = c32 + factor * b15;
        let c33 = c33 + factor * b16;
        let c34 = c34 + factor * b17;
        let c35 = factor * b18;
        let factor = a.factor(18);
        r.set(18, c18 + factor * b0);
        r.set(19, c19 + factor * b1);
        r.set(20, c20 + factor * b2);
        r.set(21, c21 + factor * b3);
        r.set(22, c22 + factor * b4);
        r.set(23, c23 + factor * b5);
        r.set(24, c24 + factor * b6);
        r.set(25, c25 + factor * b7);
        r.set(26, c26 + factor * b8);
        r.set(27, c27 + factor * b9);
        r.set(28, c28 + factor * b10);
        r.set(29, c29 + factor * b11);
        r.set(30, c30 + factor * b12);
        r.set(31, c31 + factor * b13);
        r.set(32, c32 + factor * b14);
        r.set(33, c33 + factor * b15);
        r.set(34, c34 + factor * b16);
        r.set(35, c35 + factor * b17);
        r.set(36, factor * b18);
        r.0[37] = 0;
    }

    /// `r = a²`, in the same way.
    #[inline(never)]
    fn square_wide(r: &mut Wide, a: &Element) {
        let [_, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16,
        a17, a18] = a.factors();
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
        let c18 = (factor << 1) * a18;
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
        let c18 = c18 + (factor << 1) * a17;
        let c19 = (factor << 1) * a18;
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
        let c19 = c19 + (factor << 1) * a17;
        let c20 = (factor << 1) * a18;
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
        let c20 = c20 + (factor << 1) * a17;
        let c21 = (factor << 1) * a18;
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
        let c21 = c21 + (factor << 1) * a17;
        let c22 = (factor << 1) * a18;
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
        let c22 = c22 + (factor << 1) * a17;
        let c23 = (factor << 1) * a18;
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
        let c23 = c23 + (factor << 1) * a17;
        let c24 = (factor << 1) * a18;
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
        let c24 = c24 + (factor << 1) * a17;
        let c25 = (factor << 1) * a18;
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
        let c25 = c25 + (factor << 1) * a17;
        let c26 = (factor << 1) * a18;
        let factor = a.factor(9);
        r.set(18, c18 + factor * factor);
        r.set(19, c19 + (factor << 1) * a10);
        let c20 = c20 + (factor << 1) * a11;
        let c21 = c21 + (factor << 1) * a12;
        let c22 = c22 + (factor << 1) * a13;
        let c23 = c23 + (factor << 1) * a14;
        let c24 = c24 + (factor << 1) * a15;
        let c25 = c25 + (factor << 1) * a16;
        let c26 = c26 + (factor << 1) * a17;
        let c27 = (factor << 1) * a18;
        let factor = a.factor(10);
        r.set(20, c20 + factor * factor);
        r.set(21, c21 + (factor << 1) * a11);
        let c22 = c22 + (factor << 1) * a12;
        let c23 = c23 + (factor << 1) * a13;
        let c24 = c24 + (factor << 1) * a14;
        let c25 = c25 + (factor << 1) * a15;
        let c26 = c26 + (factor << 1) * a16;
        let c27 = c27 + (factor << 1) * a17;
        let c28 = (factor << 1) * a18;
        let factor = a.factor(11);
        r.set(22, c22 + factor * factor);
        r.set(23, c23 + (factor << 1) * a12);
        let c24 = c24 + (factor << 1) * a13;
        let c25 = c25 + (factor << 1) * a14;
        let c26 = c26 + (factor << 1) * a15;
        let c27 = c27 + (factor << 1) * a16;
        let c28 = c28 + (factor << 1) * a17;
        let c29 = (factor << 1) * a18;
        let factor = a.factor(12);
        r.set(24, c24 + factor * factor);
        r.set(25, c25 + (factor << 1) * a13);
        let c26 = c26 + (factor << 1) * a14;
        let c27 = c27 + (factor << 1) * a15;
        let c28 = c28 + (factor << 1) * a16;
        let c29 = c29 + (factor << 1) * a17;
        let c30 = (factor << 1) * a18;
        let factor = a.factor(13);
        r.set(26, c26 + factor * factor);
        r.set(27, c27 + (factor << 1) * a14);
        let c28 = c28 + (factor << 1) * a15;
        let c29 = c29 + (factor << 1) * a16;
        let c30 = c30 + (factor << 1) * a17;
        let c31 = (factor << 1) * a18;
        let factor = a.factor(14);
        r.set(28, c28 + factor * factor);
        r.set(29, c29 + (factor << 1) * a15);
        let c30 = c30 + (factor << 1) * a16;
        let c31 = c31 + (factor << 1) * a17;
        let c32 = (factor << 1) * a18;
        let factor = a.factor(15);
        r.set(30, c30 + factor * factor);
        r.set(31, c31 + (factor << 1) * a16);
        let c32 = c32 + (factor << 1) * a17;
        let c33 = (factor << 1) * a18;
        let factor = a.factor(16);
        r.set(32, c32 + factor * factor);
        r.set(33, c33 + (factor << 1) * a17);
        let c34 = (factor << 1) * a18;
        let factor = a.factor(17);
        r.set(34, c34 + factor * factor);
        r.set(35, (factor << 1) * a18);
        let factor = a.factor(18);
        r.set(36, factor * factor);
        r.0[37] = 0;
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
        let t = x.get(12) + carry;
        let (d12, carry) = (t & 268435455, t >> 28);
        let t = x.get(13) + carry;
        let (d13, carry) = (t & 268435455, t >> 28);
        let t = x.get(14) + carry;
        let (d14, carry) = (t & 268435455, t >> 28);
        let t = x.get(15) + carry;
        let (d15, carry) = (t & 268435455, t >> 28);
        let t = x.get(16) + carry;
        let (d16, carry) = (t & 268435455, t >> 28);
        let t = x.get(17) + carry;
        let q17 = rt::quotient(t, 68719476736, 28);
        let carry = (t - q17) >> 28;
        let t = x.get(18) + d0 * 131072 + carry;
        let q18 = rt::quotient(t, 68719476736, 28);
        let carry = (t - q18) >> 28;
        let t = x.get(19) + d1 * 131072 + carry;
        let carry = r.set_balanced(0, t, 28);
        let t = x.get(20) + d2 * 131072 + carry;
        let carry = r.set_balanced(1, t, 28);
        let t = x.get(21) + d3 * 131072 + carry;
        let carry = r.set_balanced(2, t, 28);
        let t = x.get(22) + d4 * 131072 + carry;
        let carry = r.set_balanced(3, t, 28);
        let t = x.get(23) + d5 * 131072 + carry;
        let carry = r.set_balanced(4, t, 28);
        let t = x.get(24) + d6 * 131072 + carry;
        let carry = r.set_balanced(5, t, 28);
        let t = x.get(25) + d7 * 131072 + carry;
        let carry = r.set_balanced(6, t, 28);
        let t = x.get(26) + d8 * 131072 + carry;
        let carry = r.set_balanced(7, t, 28);
        let t = x.get(27) + d9 * 131072 + carry;
        let carry = r.set_balanced(8, t, 28);
        let t = x.get(28) + d10 * 131072 + carry;
        let carry = r.set_balanced(9, t, 28);
        let t = x.get(29) + d11 * 131072 + carry;
        let carry = r.set_balanced(10, t, 28);
        let t = x.get(30) + d12 * 131072 + carry;
        let carry = r.set_balanced(11, t, 28);
        let t = x.get(31) + d13 * 131072 + carry;
        let carry = r.set_balanced(12, t, 28);
        let t = x.get(32) + d14 * 131072 + carry;
        let carry = r.set_balanced(13, t, 28);
        let t = x.get(33) + d15 * 131072 + carry;
        let carry = r.set_balanced(14, t, 28);
        let t = x.get(34) + d16 * 131072 + carry;
        let carry = r.set_balanced(15, t, 28);
        let t = x.get(35) + q17 * 131072 + carry;
        let carry = r.set_balanced(16, t, 28);
        let t = x.get(36) + q18 * 131072 + carry;
        let carry = r.set_balanced(17, t, 28);
        let t = x.get(37) + carry;
        r.0[18] = t as i32;
    }

    /// Takes off the nearest multiple of p.
    #[inline(never)]
    fn correct(r: &mut Element, x: &Long) {
        let quotient = (((x.0[17] >> 25) + (x.0[18] << 3)) * 1048576 + 549755813888)
            >> 40;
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
    type Element = [u64; 9];
    type Long = rt::Long<9>;
    type Wide = rt::Wide<9>;
    type Form = rt::Integer<
        parameters::FpParams,
        rt::DynKernels<<parameters::FpParams as RingParams<9>>::Shape, 9>,
        9,
    >;
    const M: &rt::Modulus<9> = parameters::FpParams::MODULUS;
    const P_TIMES_1: Element = [
        0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
        0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
        0x00000000000001ff,
    ];
    const C0: Element = [
        0x8014654fae586387, 0x78f7a28fea35a81f, 0x839ab9efc41e961a, 0xbd8b29605e9dd8df,
        0xf0ab0c9ca8f63f49, 0xf9dc5a44c8c77884, 0x77516d392dccd98a, 0x0fc94d10d05b42a0,
        0x000000000000004d,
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
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [[0; 9]; 7];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        add2(n0, &p[1][0]);
        k.mul_wide(w0, &p[0][0], n0);
        k.reduce_small(n1, w0, M);
        k.mul_wide(w0, &p[2][0], n0);
        k.reduce_small(n0, w0, M);
        k.square_wide(w0, &p[0][0]);
        k.square_wide(w1, &p[2][0]);
        add2(n2, &p[0][0]);
        k.mul_wide(w2, &p[2][0], n2);
        wide_add3(w3, w1);
        k.reduce_small(n2, w1, M);
        k.mul_wide(w1, &C0, n2);
        wide_add3_sub3(w4, w1, w2);
        k.reduce_small(n2, w2, M);
        k.mul_wide(w2, &C0, n2);
        wide_add3_sub3_sub3(w1, w2, w0, w3);
        k.reduce(n2, w1, M);
        wide_add3_sub(w1, w0, w3);
        k.reduce(n3, w1, M);
        k.square(n4, &p[1][0], M);
        k.reduce(n5, w4, M);
        add_sub_add1p(n6, n4, n5);
        k.mul_wide(w4, n1, n6);
        k.mul_wide(w1, n0, n2);
        wide_add_sub(w3, w4, w1);
        add_add(n1, n4, n5);
        k.mul_wide(w1, n6, n1);
        k.mul_wide(w4, n2, n3);
        wide_add_add(w0, w1, w4);
        add4(n3, n4);
        k.mul_wide(w4, n0, n3);
        k.reduce(&mut p[0][0], w3, M);
        k.reduce_small(&mut p[1][0], w0, M);
        k.reduce_small(&mut p[2][0], w4, M);
    }

    /// `p = p + q`.
    ///
    /// 14 products and 11 reductions.
    #[inline(never)]
    fn g1_add(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 9]; 6];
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
        k.reduce_small(&mut p[1][0], w3, M);
        k.reduce_small(&mut p[2][0], w0, M);
    }

    /// `p = p + q`, for a finite `q`.
    ///
    /// 13 products and 10 reductions.
    #[inline(never)]
    fn g1_add_affine(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 2]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 9]; 6];
        let [w0, w1, w2, w3, w4, w5] = &mut [Wide::ZERO; 6];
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
        k.reduce_small(&mut p[1][0], w2, M);
        k.reduce_small(&mut p[2][0], w0, M);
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
        let [n0] = &mut [[0; 9]; 1];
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
        let [n0, n1, n2] = &mut [[0; 9]; 3];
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
    fn wide_add_sub(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(b);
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
    fn add4(r: &mut Element, a: &Element) {
        *r = Long::new(a).times(4).low;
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
        rt::backend::SideBySide<rt::backend::Ifma, 2>,
        super::parameters::FpParams,
        9,
        32,
    >;

    impl rt::ResidueParams<9, 32> for super::parameters::FpParams {
        const WIDTH: u32 = 49;
        const GREATEST_MULTIPLE: u32 = 56;
        const MODULI: [u64; 32] = [
            0x0001ffffffffffaf, 0x0001ffffffffff37, 0x0001fffffffffef7,
            0x0001fffffffffe43, 0x0001fffffffffdb7, 0x0001fffffffffd0f,
            0x0001fffffffffcdb, 0x0001fffffffffc37, 0x0001fffffffffb73,
            0x0001fffffffffb23, 0x0001fffffffffa83, 0, 0, 0, 0, 0, 0x0001ffffffffff4b,
            0x0001ffffffffff2b, 0x0001fffffffffe47, 0x0001fffffffffdcb,
            0x0001fffffffffd1b, 0x0001fffffffffceb, 0x0001fffffffffc73,
            0x0001fffffffffc0f, 0x0001fffffffffb6b, 0x0001fffffffffaff,
            0x0001fffffffffa5f, 0, 0, 0, 0, 0,
        ];
        const UNIT: [u64; 32] = [
            0x0000948682e0b142, 0x00005015d48eca77, 0x00019bf967c3c9c3,
            0x000015547cae135d, 0x0001ac51e81f21c1, 0x00008d7793f80c2b,
            0x0001e666a567dcbd, 0x00008424867635a0, 0x0001fad2a7ab6159,
            0x000048e332257300, 0x00014a902f7ec2ed, 0, 0, 0, 0, 0, 0x00019fb477a86e56,
            0x0000c606b70b34e3, 0x0000a0a37978de75, 0x00008c26b0dc1fa1,
            0x0000f59523aab98c, 0x00011158c8038fd4, 0x0000728e177d722f,
            0x0001c4d21f342fbd, 0x0000f629fb358abf, 0x0000c3070a463d64,
            0x00014a594ebd2199, 0, 0, 0, 0, 0,
        ];
        const RADIX: [u64; 9] = [
            0xffea99dce6ed99fa, 0x6a3476abdd25b8c0, 0xe2f1f97c05f93cea,
            0x9c800342564b170f, 0xd7a2686888dfc60e, 0x0f196b3b9fa36d10,
            0x7dfff32a21c62720, 0xff84440000034781, 0x00000000000001ff,
        ];
        const WORD_WEIGHTS: &'static [[u64; 9]] = &[
            [
                0x0001ce400785451b, 0x000130957a573d90, 0x0001dacd44e78972,
                0x000166a14a6b297c, 0x000045f41917d2e2, 0x0001f844de8134ee,
                0x00013370ec45f712, 0x000161119e0ad80e, 0x000180b7370d30e4,
            ],
            [
                0x00004edf77c3c4c5, 0x0000845acb7e5c05, 0x0000e31b345c6ee2,
                0x00000e49aab9460f, 0x000185bc0317355d, 0x0001369caf131e9f,
                0x0000bb01b54a6b09, 0x0001abb721daad7d, 0x0000ca595d7d9fc2,
            ],
            [
                0x000089089c06c93b, 0x0000c1834bbf244a, 0x0000b46e7c23f00a,
                0x00014099ed82d54f, 0x00016e37bd460b7d, 0x000176c1544d614c,
                0x0000220d403a5fc8, 0x0001be369c233c55, 0x0001d03d318767a9,
            ],
            [
                0x00000bdb85e51617, 0x0001df9bbbf28b51, 0x0000da4f8032f979,
                0x0000ec4e789437dc, 0x0001ccd33f37d875, 0x0000720afdcc9e59,
                0x00019657f6808cae, 0x0001bebb782f4295, 0x0001f514aff7475b,
            ],
            [
                0x00006fb78586cac1, 0x000010833b5cbd58, 0x000153766c9a94b8,
                0x000116a0a765c95f, 0x000143ce00c9f73f, 0x0001e6c4a63459a7,
                0x0001e6d2eac7684f, 0x000140d929ce096e, 0x000043eb690bd090,
            ],
            [
                0x00018472d91fe56a, 0x0000536c2e98aa34, 0x0000878705eaba7d,
                0x000033b869fab66a, 0x0001dd39b6c393ab, 0x00014aa6b536a2b0,
                0x000182dd0f0815b6, 0x00009b6732f0f42e, 0x00006b606dc8c573,
            ],
            [
                0x000040cacfdae707, 0x0001cdacdcac680b, 0x0000f5160a90a134,
                0x00019c67d21d853f, 0x0001db6dfb06f1b1, 0x00012e6f980fe6a9,
                0x0000950314571b62, 0x00017af5fdf14db7, 0x0001c3e85905f085,
            ],
            [
                0x0000009d090812f4, 0x000197c7e0fc7721, 0x00014dd52a90bf04,
                0x00010ef62ecf3cef, 0x0001973a9cdee2dd, 0x0001e3da0de4bf66,
                0x00014b7301a0dc0f, 0x000094f51d973d34, 0x000080bd6a752bcb,
            ],
            [
                0x0001c3ce79ca738b, 0x00001f310af6b088, 0x000172514ef1c48f,
                0x000021253caa078d, 0x000088e2d9effb79, 0x0000e4907789701e,
                0x0001fe3e3ba1931f, 0x0000af2f93c55e69, 0x0001bc9adcec7160,
            ],
            [
                0x00016b5910e4dbc2, 0x00019488c3ab5fc5, 0x0001cc41b87e744b,
                0x00011f8869d0616b, 0x00014d3b86d4eaf2, 0x00015cc4ffd1d343,
                0x00000fc044a6a3f4, 0x0000ef3609f44b17, 0x0001348e1dda6d47,
            ],
            [
                0x00017812de281bae, 0x0000a11b04ee60d7, 0x000108297b2a1e0a,
                0x00007b1b33a9ae42, 0x000145244f2427ca, 0x00012cc0c03c034d,
                0x000184b7e78f981b, 0x0000ef965542c204, 0x0000f7b8742464f4,
            ],
            [
                0x0001f8457539e0cc, 0x0001f0f637233b7e, 0x00007df4c6266109,
                0x00000c915d6c3c54, 0x000186c355441525, 0x0001a491aa6a3e3e,
                0x0000be8f357a550b, 0x000067bf28341910, 0x0001b66ae91f2edd,
            ],
            [
                0x00014680dc74f3e2, 0x0001b6a7ae06f211, 0x0001e5e3fffd65e0,
                0x0001feeb35c7b41c, 0x0001df94c61297dc, 0x000066bc8006291a,
                0x000142902b18cc99, 0x0001edd15579df2c, 0x00000f33ad44ebe7,
            ],
            [
                0x0000fb96403da386, 0x0000551813911a8d, 0x0000da7b9d93cd2e,
                0x000139cedc35e2dc, 0x0000ac6acf4d5126, 0x00018e18e524f747,
                0x00015e5823ff4278, 0x0001015dc446628d, 0x00018ea0a1623b59,
            ],
            [
                0x0000c18ba68d4950, 0x00014aea52787bf1, 0x000001f6586b16d2,
                0x0000922cb120ba1c, 0x0001769e11e6eb48, 0x0000c1546b246de3,
                0x00003bb42e6cbae4, 0x00013afc854e41b2, 0x00011adcfe7fdae4,
            ],
            [
                0x0000da6fff4b91c1, 0x0000fae03b5b4757, 0x0001e79ccce4238a,
                0x000088316c90a133, 0x00019f526993d56f, 0x0001cc77cb120daa,
                0x000165a48b05638b, 0x0001334f7dc7cb75, 0x000189aa78840cb9,
            ],
            [
                0x00013970b2911299, 0x00012c92111c6ab9, 0x00015e4d3fdc8f67,
                0x0000e9663c18ac69, 0x00019c07da111d69, 0x00018b63a4c491fc,
                0x000168eea1c73afe, 0x00004d87c188b936, 0x0001bd3221d408cd,
            ],
            [
                0x000010375f296a6a, 0x00007307a04e2b7b, 0x00001ac99c72c441,
                0x000041c1c1d5c518, 0x0000a2073a6032b3, 0x000123cc018282e2,
                0x0000ae38f5fc4cf8, 0x0000b870cb72c0d0, 0x0001333d96a3e3a0,
            ],
            [
                0x00016cc188575db2, 0x00013031ade09692, 0x0001291d581cb9c3,
                0x000024a096aeb88a, 0x0000f3533a34937c, 0x000034a056dc9ea2,
                0x00012dc76aa31f2d, 0x0001a67b843117de, 0x000002c5f1c76be5,
            ],
            [
                0x0000984224b0a326, 0x00010eb0e5b99f14, 0x00004dc8801c445f,
                0x000180c43be9465c, 0x000141f7955158fd, 0x000196e4f98d7b77,
                0x0001baabb3d1aa92, 0x000177e25af5105b, 0x00016279ad67d1d2,
            ],
            [
                0x0000afd843bedc65, 0x00017f0ab771ec4a, 0x0001f8910ce5f027,
                0x0000c557b00bf774, 0x0001f5f5710b93f1, 0x00015583ea9de24a,
                0x0000800d03f39846, 0x000062f99cb49848, 0x000091d96bb39ac2,
            ],
            [
                0x000080462e00ca55, 0x0000793d6c4e8602, 0x00015303e8fcf50f,
                0x00013bfa321b3a40, 0x000005ab380714f5, 0x00012feea871cdd1,
                0x000114552a366a98, 0x00014e2f8dab1bd8, 0x0000381e348e604b,
            ],
        ];
        const COEFFICIENT_FACTORS: &'static [u64] = &[
            0x0000e233343b4668, 0x000108b13bad9de5, 0x000085802da3f855,
            0x00015365107705e2, 0x0001cec7c49d12c8, 0x00011924ae449fe5,
            0x000185a4fd803e1e, 0x00002b1656cb9d75, 0x00011291d7f943c4,
            0x00014eb1cb74fcc9, 0x00006a1b92aae3c7,
        ];
        const COFACTORS: &'static [[u64; 9]] = &[
            [
                0x2a92536b8a1d6e83, 0xafa944421b66981e, 0x6b67d3c4d973bf7e,
                0x22fa4522a7a62e57, 0x93d26f9d6d1c374a, 0x5785457e2ca8d833,
                0xc1ac8c9c83952ec8, 0xeae3f41cea8e1ecb, 0x00000000000001f6,
            ],
            [
                0xece0c23dc2886d4a, 0x12d005be5203d251, 0x915eefc6e376c149,
                0xc639d3be6aab47ec, 0xa9bab21b67ac1190, 0x649a8e301a8e41e2,
                0xcfa45d2b0f251929, 0x4518a7e86b8753f7, 0x0000000000000099,
            ],
            [
                0x83745063e0611b78, 0x2b0a6bf25c809141, 0xb6925ddc8dac885c,
                0xa3091c22bbdb3e36, 0x2c77d4fe80c4c29c, 0x0565529ec46c0d5c,
                0x19ea75b5ef3e89bb, 0xefc46d4c959219e6, 0x0000000000000177,
            ],
            [
                0xe2af7f40be9a8873, 0xd023b8ba35562e32, 0x2d1deb9a1d4b90ce,
                0xb033d3c66c29c20f, 0x86d645c9106dc0d9, 0x2ed76a7e11c8984d,
                0x7b21114331fc9746, 0xc6e8342054ac1473, 0x00000000000000d5,
            ],
            [
                0x22b75196fefba019, 0xba4619fad3e7153c, 0x8c640e195c0a7618,
                0x674f8141cde6d56e, 0x460ca17e6f74d6ad, 0xc8e23eb6a46fa306,
                0x070abf7ff5f96856, 0xf24b7b622daf3f74, 0x0000000000000025,
            ],
            [
                0xe3c192eedf4cdb96, 0xe6f1ca5e741d6261, 0xac673735c726f458,
                0x118ab2e78096591a, 0x871e919c87f32e01, 0x31ac5b825eb0f3b1,
                0x522034470bbf45e9, 0x187505c031b0c58b, 0x00000000000000d6,
            ],
            [
                0x038a5c0654e62aed, 0xd9917013576dc37d, 0x46e87d5705602b0c,
                0xdb927161de2a245c, 0x6a57830ec8a841c3, 0x3f7a236e77e599ee,
                0xa600cdef43866fb6, 0x5db26b683b3d6e79, 0x00000000000001be,
            ],
            [
                0xc054e98c5a9b691f, 0xe8a27ae8786672fa, 0xe9db37dc82f623cd,
                0x298fd9e8c2ae38da, 0x7d9f0510dd928547, 0xecb5c1117526e3c5,
                0xf99122e8291a09cd, 0x135bae4fb9b93b62, 0x000000000000017e,
            ],
            [
                0xc4ee510f7ad68dc6, 0x5f74181bd127ae40, 0x61da65497f1af623,
                0xb69b4cc78fc02ba9, 0x9c0a0fba80cef272, 0x604545a9b749764a,
                0xc4df576743a9c0f6, 0xd0163c96c59a5027, 0x0000000000000067,
            ],
            [
                0x92d9a2d406614b4d, 0x5629a6e27b8091fd, 0x8575a0e142a6b017,
                0xad2c755341c69699, 0x5f15bd404a0bdb49, 0x1d494ce25ec32d7b,
                0xe85b20c448f60f48, 0xd629fec7ce3ce947, 0x00000000000000c2,
            ],
            [
                0xb2866d8f7c6dd520, 0xbdf5c956fce7a108, 0x9825370b54867c07,
                0x3bece6756d22791c, 0xeba25961366f23d2, 0x79c77f2b23f5258f,
                0x4d51c718314bd3f1, 0x8da361a77b2ab78a, 0x00000000000001b0,
            ],
            [
                0x3c6d041dc2db0666, 0x0270ed98b8b27919, 0x716b5adb36522dc5,
                0x5e440ab0e0f510e7, 0x1534a4599aadc81e, 0x30d2fa90b426023f,
                0x916ebb9e7d7dba54, 0xd5941518bd42bee5, 0x0000000000000077,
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
    static POOL: [Vector; 121] = [
        Vector([
            0x4003d948b0f2b64f, 0x4002c65e3f955bbb, 0x4003c1ee9c5e6268,
            0x400296012653958f, 0x4002a00e0096eb02, 0x4003402b83e1c577,
            0x4003416e59494ecd, 0x4003fe594b5967a3,
        ]),
        Vector([
            0x400375ba1ea26c59, 0x40036a0cbf083945, 0x4003b56e98bb4a59, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x000135ba781948b1, 0x0009cd0e028c1979, 0x0001f08b1c03dd39,
            0x000b4ff6cba64195, 0x000aff8ff8ff8ff9, 0x0005fea3de00ae11,
            0x0005f48d329060ad, 0x00000d35a16b8679,
        ]),
        Vector([
            0x0004522f065f5e45, 0x0004af9a02e0f375, 0x0002548b34a85bd5, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0001ffffffffffaf, 0x0001ffffffffff37, 0x0001fffffffffef7,
            0x0001fffffffffe43, 0x0001fffffffffdb7, 0x0001fffffffffd0f,
            0x0001fffffffffcdb, 0x0001fffffffffc37,
        ]),
        Vector([
            0x0001fffffffffb73, 0x0001fffffffffb23, 0x0001fffffffffa83, 0, 0, 0, 0, 0,
        ]),
        Vector([0x0001ffffffffffff; 8]),
        Vector([
            0x0001ffffffffffff, 0x0001ffffffffffff, 0x0001ffffffffffff, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000000000000051, 0x00000000000000c9, 0x0000000000000109,
            0x00000000000001bd, 0x0000000000000249, 0x00000000000002f1,
            0x0000000000000325, 0x00000000000003c9,
        ]),
        Vector([
            0x000000000000048d, 0x00000000000004dd, 0x000000000000057d, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x4003246b7dca4131, 0x4003322dabc3b79d, 0x40037b804a16a670,
            0x4003ce7fc5ba43ca, 0x4003ea2600543cf9, 0x400235747ae8f612,
            0x400278bf8162fcb5, 0x400270144b9f4991,
        ]),
        Vector([
            0x400209c432eec67e, 0x40022651eefcbb40, 0x4002614f68a53582, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x000118b0f6323897, 0x0001146ca0476651, 0x0001164c6407131c,
            0x0000a67ba26fe938, 0x0000f2d26accfb9c, 0x0000d8ff65b85fc9,
            0x00004164d18be7a0, 0x0000cfaaef18ef51,
        ]),
        Vector([
            0x000065f197525193, 0x000020e7e8c8a82d, 0x0000d2e2c3bcc7ed, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x00017b74cefb1c5d, 0x00001f551cee9587, 0x00005e8d69f5619d,
            0x0000ce3ca96b3024, 0x000148fed2cc900d, 0x0000db5ec436e297,
            0x00001ba87769658c, 0x0000ee0161fcb1b6,
        ]),
        Vector([
            0x000134fa107741c0, 0x0000befe52af42ea, 0x00015ac539d6161d, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0001afae18e673ff, 0x0000bdb14817b5ca, 0x000023d81c20110f,
            0x0001f6d222e50989, 0x00015b6a3a6f98cf, 0x00003a8f7883f1b7,
            0x00008759ce02f93f, 0x0001f4b72ddb5eca,
        ]),
        Vector([
            0x000039d6af830e2f, 0x00017c690d4f75c6, 0x00002d34f752f2c9, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0001e671938f246d, 0x00011008d6c78510, 0x0001d6db2a7d0a88,
            0x0001e90d573c9b26, 0x0001b90f269eb4ab, 0x000017b6d25dd2d2,
            0x000167fed9841f5d, 0x0001db53aee006a3,
        ]),
        Vector([
            0x000067159d048359, 0x00003534f4010b2b, 0x000091e82d462d11, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000efbfeb9d63a0, 0x0001bef23abd5ef0, 0x0001484105ee4cc8,
            0x000176500b6baded, 0x00005217c3d968ec, 0x0001c3eed97fe4d5,
            0x0001c38fde9e6a67, 0x00006abe928d8738,
        ]),
        Vector([
            0x0001e1e53d98de05, 0x00011e406536a421, 0x00016bc332331bd4, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000e08330697346, 0x0001105ed1d89025, 0x0001687f871bdad7,
            0x0000e8851a04e16e, 0x00002b34f20a59c6, 0x0000a9b684d5ded9,
            0x0000f3adcf2d1ad1, 0x0001cf345d45931e,
        ]),
        Vector([
            0x00015d58a9c38ccf, 0x00012993d7ac4f99, 0x0000be63771fa3b4, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000323268f4ab50, 0x0001e86b3d20823d, 0x00011424f9e81de2,
            0x0000f486ab9e4d93, 0x0000b7e6129e0e15, 0x0001fddaaae134a3,
            0x0001927b493c5273, 0x00013836c22b2c6d,
        ]),
        Vector([
            0x0000341275e65e0b, 0x00016eec242091d6, 0x00017c1ba5c73526, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x00019634e9da6fc3, 0x00018697b340bca9, 0x0000b69d5eb55a72,
            0x0001dac498a50193, 0x0001fdb9d8504939, 0x000021f14dc45fc5,
            0x0001465d810ee174, 0x0000d1e41175d39d,
        ]),
        Vector([
            0x0000b849754f3f6d, 0x00000868443ed6c1, 0x00016ca76c65611a, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000cd6fa4779309, 0x0001e7f0f1a6f06a, 0x0000ed62cd514e79,
            0x00000496ee8d7a21, 0x0001e43de0356a13, 0x0000faa4fe2ce0e3,
            0x0001d38215c07f63, 0x00005d33ea387799,
        ]),
        Vector([
            0x0000a4aed09b031d, 0x00014a7da0b81336, 0x000094195577b1ec, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000a806774c1efc, 0x00004dc27a620791, 0x0001200ba55c5966,
            0x0000ece43c9238d9, 0x0000f2c7e1db2d3f, 0x0001ca07ac2bd249,
            0x0000836c20305e9c, 0x0000192bc8f90b65,
        ]),
        Vector([
            0x00004b2fde4a1c48, 0x00019e324f75ec88, 0x0000f0c2340e49a9, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0001830099e624a4, 0x00007a4d502f127d, 0x000092c28afa2b02,
            0x00016a6f9ebf829e, 0x0001f2e1bdf06156, 0x0001744ed2917a38,
            0x0001e56a475a8fec, 0x0000d386b33f14cb,
        ]),
        Vector([
            0x0001f40607317745, 0x0001c9d05c8b294b, 0x0000e5e870bf9cec, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0006dca410f8ed9d, 0x00066e92a10d387d, 0x000423fdad91b489,
            0x00018c01cff8c01d, 0x0000aecffa78eaed, 0x000e545c25a3343d,
            0x000c3a03f15af745, 0x000c7f5d9f148d11,
        ]),
        Vector([
            0x000fb1de63f4a6bd, 0x000ecd708318fb01, 0x000cf584b5351e61, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0001ffffffffff4b, 0x0001ffffffffff2b, 0x0001fffffffffe47,
            0x0001fffffffffdcb, 0x0001fffffffffd1b, 0x0001fffffffffceb,
            0x0001fffffffffc73, 0x0001fffffffffc0f,
        ]),
        Vector([
            0x0001fffffffffb6b, 0x0001fffffffffaff, 0x0001fffffffffa5f, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000000000000b5, 0x00000000000000d5, 0x00000000000001b9,
            0x0000000000000235, 0x00000000000002e5, 0x0000000000000315,
            0x000000000000038d, 0x00000000000003f1,
        ]),
        Vector([
            0x0000000000000495, 0x0000000000000501, 0x00000000000005a1, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001a367b78addc, 0x0000016c3cfef525, 0x0001fd48beb9f53e,
            0x000058118b9f7b17, 0x00006e01c94ced95, 0x0001a1fd50ed09c7,
            0x00003e46b8deb311, 0x000102a72807610c,
        ]),
        Vector([
            0x0000cdc0256ccb58, 0x0000737a5832593c, 0x000116f5d52efa22, 0, 0, 0, 0, 0,
        ]),
        Vector([0x000d000000000000; 8]),
        Vector([
            0x0000ed13aa700338, 0x0001b0eea8cfe551, 0x000046dca85b6d45,
            0x0001e92a04c9fb14, 0x000097c4ed6a4801, 0x00009636f6794905,
            0x000071463ab5c348, 0x0000085b45f673d6,
        ]),
        Vector([
            0x000116bf46df6dcd, 0x0001a7bb58d68ff5, 0x00009de977a31969, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x00016dc91483672c, 0x000083c791502b2a, 0x000099da99cec420,
            0x000123ceb6005393, 0x000176076a70aadb, 0x0001515e3fdd6314,
            0x0000245ec8430c9e, 0x00003c2e5ff3567f,
        ]),
        Vector([
            0x00003c154d8ebed0, 0x00000c3049bb7ea8, 0x000188612181ab62, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0001137a898b8d1e, 0x0000f96938bbfd73, 0x00017346679fff1b,
            0x0001e32ac3ecd598, 0x00000f17825cece9, 0x000141f09176f6b3,
            0x00013dd0bfecf73b, 0x0000b577c8121f44,
        ]),
        Vector([
            0x0000ceb27c510563, 0x0000e4e4680b8150, 0x0001a5f87e670f3d, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x000084f7b4965815, 0x0000b553715d011b, 0x00011e14d2fae09e,
            0x0001cdc2d755f742, 0x00019fdc7769db95, 0x0001bf224e01588e,
            0x00013fe300f433b2, 0x0000695d2e087af2,
        ]),
        Vector([
            0x0001411839d93ac5, 0x00014addde67f42e, 0x0000df62a9716866, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000af8e9db3e15f, 0x0001ca0a1fac720a, 0x000120abe24a3767,
            0x0001f8b102a5c9d8, 0x0000fa3d15df9e8e, 0x00014d9139eabfd1,
            0x0000506cbc6c3648, 0x00011863dfd60342,
        ]),
        Vector([
            0x000151c591285883, 0x0001b76f10e16d1f, 0x0000f1bdca07a493, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000eb8811ded28b, 0x0000271b462d6252, 0x00011138de688c1a,
            0x0001e2915cfa434d, 0x0001b91c94eb92fd, 0x0001c485bdf8e8a5,
            0x0000be4d0e4f23bb, 0x00009cd6d3685e7d,
        ]),
        Vector([
            0x000105d4f4d27b3e, 0x000178a030b5f877, 0x0000766f44264a8a, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0001883a06faf9fb, 0x0001069291a63d14, 0x00012e68c8a628c5,
            0x00006e18a4ffd558, 0x00015c0a72d3f5fe, 0x000083e122edf057,
            0x0001585a9fbd6606, 0x0000297b85c6e0c0,
        ]),
        Vector([
            0x0001df6f386ad34f, 0x000193269952261d, 0x00017d6d8e759581, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x00019df5fb31962d, 0x00003ec9ef25f157, 0x0000e77bbb718bf4,
            0x0000d9aaf84fbf6d, 0x0001e824f72461a0, 0x0000d85d3148fdad,
            0x0000e1bfc4e31091, 0x0001c1c6b755ab17,
        ]),
        Vector([
            0x00017bca35329975, 0x00002c9f170880b7, 0x0001b98bcee0daad, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x00011e265f50962b, 0x0001a9221198b0df, 0x00015b8f1c685086,
            0x000175fed410c4d6, 0x00002d7debae4448, 0x000129ab64bec58e,
            0x00001e88ea5c7bda, 0x0000e4bd8d5c1678,
        ]),
        Vector([
            0x00001218f2a50d9a, 0x00000409762a1907, 0x0001e004b4fb6689, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0001ec3e5c76aa15, 0x00011afaf029c632, 0x0000c152bf4e1bce,
            0x000049a17ac68575, 0x00009bc62ba6268d, 0x0000cd6635ae0edc,
            0x00010cf6f4c33fcc, 0x00016a705ea63c4b,
        ]),
        Vector([
            0x0001ed18c320bce0, 0x00000812ec54320e, 0x00000a49c6299985, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0001d0734286d24a, 0x00019ba0c0a88314, 0x0000bbeb3098d094,
            0x000037a2451ff29c, 0x0001a28b98b95512, 0x0000cd428873b7c8,
            0x0000f661e2a8ab72, 0x0001099cb80e6d16,
        ]),
        Vector([
            0x00000e50e66a850a, 0x0000b31d991f21a1, 0x0000f901e3a996d4, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x00009bae93c1506e, 0x00002d5acfc20853, 0x0000bf98c20018f0,
            0x00018cab0fb35b97, 0x00007d3954454c34, 0x00005d3148feeaac,
            0x0001e4d0e4f24b69, 0x0000470ca5634013,
        ]),
        Vector([
            0x000090c795286cd0, 0x0000dd56c428f12b, 0x0000fbbbfc266766, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000c3b306274066, 0x000763673444ba7b, 0x00072e60a3a2dbb8,
            0x000e60ec9df2babe, 0x000dc65115ba3478, 0x0009791f2456c842,
            0x000394a30091f81c, 0x000d3f3cc2a1c1ec,
        ]),
        Vector([
            0x0003a372a6d87efe, 0x000babad37eac18c, 0x0006798c460776f2, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0001a26ca63f77e2, 0x00004b2182d0d7a9, 0x00011b861c738008,
            0x000015c76749daaa, 0x0000f74c1c0620a8, 0x0001b3050088cc96,
            0x00013936f9b20494, 0x0001c184e072acd4,
        ]),
        Vector([
            0x000013a982021e2a, 0x0001f23b324d8274, 0x0001d169cffb77ce, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x000bfffffffffe1a, 0x000bfffffffffb4a, 0x000bfffffffff9ca,
            0x000bfffffffff592, 0x000bfffffffff24a, 0x000bffffffffee5a,
            0x000bffffffffed22, 0x000bffffffffe94a,
        ]),
        Vector([
            0x000bffffffffe4b2, 0x000bffffffffe2d2, 0x000bffffffffdf12, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x000bfffffffffbc2, 0x000bfffffffffb02, 0x000bfffffffff5aa,
            0x000bfffffffff2c2, 0x000bffffffffeea2, 0x000bffffffffed82,
            0x000bffffffffeab2, 0x000bffffffffe85a,
        ]),
        Vector([
            0x000bffffffffe482, 0x000bffffffffe1fa, 0x000bffffffffde3a, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x000120a9f774a586, 0x0000efec71acc6eb, 0x000099fce4336413,
            0x0000e631993e60eb, 0x0000eb42dde82854, 0x00014aa09ae76e27,
            0x00005e2f38dad0e9, 0x0000f49002b02c2a,
        ]),
        Vector([
            0x0001b414dbc8c719, 0x000189a083f3c3c4, 0x000140d6da225dd5, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0001d101bb81dd5d, 0x00008772bbb77a28, 0x00010972221707df,
            0x0000a2566c2b8137, 0x000141adac959c5d, 0x000133fc2385251f,
            0x00004067e4460ca1, 0x0000b918c2620854,
        ]),
        Vector([
            0x00008d128d32a903, 0x0001c1f2635690e2, 0x00003fac1ac06c2c, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0003ffffffffff5e, 0x0003fffffffffe6e, 0x0003fffffffffdee,
            0x0003fffffffffc86, 0x0003fffffffffb6e, 0x0003fffffffffa1e,
            0x0003fffffffff9b6, 0x0003fffffffff86e,
        ]),
        Vector([
            0x0003fffffffff6e6, 0x0003fffffffff646, 0x0003fffffffff506, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0003fffffffffe96, 0x0003fffffffffe56, 0x0003fffffffffc8e,
            0x0003fffffffffb96, 0x0003fffffffffa36, 0x0003fffffffff9d6,
            0x0003fffffffff8e6, 0x0003fffffffff81e,
        ]),
        Vector([
            0x0003fffffffff6d6, 0x0003fffffffff5fe, 0x0003fffffffff4be, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000948682e0b142, 0x00005015d48eca77, 0x00019bf967c3c9c3,
            0x000015547cae135d, 0x0001ac51e81f21c1, 0x00008d7793f80c2b,
            0x0001e666a567dcbd, 0x00008424867635a0,
        ]),
        Vector([
            0x0001fad2a7ab6159, 0x000048e332257300, 0x00014a902f7ec2ed, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x00019fb477a86e56, 0x0000c606b70b34e3, 0x0000a0a37978de75,
            0x00008c26b0dc1fa1, 0x0000f59523aab98c, 0x00011158c8038fd4,
            0x0000728e177d722f, 0x0001c4d21f342fbd,
        ]),
        Vector([
            0x0000f629fb358abf, 0x0000c3070a463d64, 0x00014a594ebd2199, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000426c775debe9, 0x00010fbe82539fd2, 0x00012c13c8b49f9c,
            0x0001c00289f5c42c, 0x0000fb0a47a293e2, 0x000057994417d88e,
            0x00004ccc0fc8605a, 0x000073926c9d5b57,
        ]),
        Vector([
            0x00000f8808fdce4e, 0x00012556698fa223, 0x0000204f7183ac3f, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x000120e29906b2df, 0x0001adebdade5fad, 0x00001e15939562e8,
            0x00005b8bed6b9ee8, 0x00011f4094ffcd92, 0x0000cbf5a7f54a5a,
            0x0000a855b987a5e6, 0x0000b189a26364f6,
        ]),
        Vector([
            0x00011d820e5f5699, 0x0001b6eae12d3dd2, 0x000020f413c88ff3, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000c7456619c3bb, 0x00012f3b86fae03f, 0x0001843b5a1ddfdd,
            0x000140079de14ffe, 0x0000f11ed6e7bdef, 0x000106cbcc4789aa,
            0x0000e6642f59210e, 0x00015ab745d81205,
        ]),
        Vector([
            0x00002e981af96aea, 0x000170033caeeb46, 0x000060ee548b04bd, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x000162a7cb141952, 0x000109c3909b20b1, 0x00005a40bac028b8,
            0x000112a3c842dcb8, 0x00015dc1beff6b9b, 0x000063e0f7dfe223,
            0x0001f9012c96f1b2, 0x0000149ce72a32d3,
        ]),
        Vector([
            0x000158862b1e0860, 0x000124c0a387c378, 0x000062dc3b59afd9, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0001db1d9b71015e, 0x0001c26ef48d1ab1, 0x00007d6cff11ade5,
            0x0000a70b06a3159c, 0x0000b321fb9be451, 0x0000176652832e38,
            0x0000f2c61515b68e, 0x000022bff5e25932,
        ]),
        Vector([
            0x000014dc9f06b580, 0x00016b6025e8fadf, 0x0000033f57d4c719, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000b24cab48180d, 0x000103303040a4b5, 0x0000745f64ac0668,
            0x00014b04d16ed69d, 0x00005c585827da46, 0x0000b15efb8b8466,
            0x0000f04fed72dd98, 0x00018b4daa720c64,
        ]),
        Vector([
            0x0000e245ef197a8f, 0x00013c053c17da39, 0x00011758c1a577d9, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x00016b797d1f4e6d, 0x0001afea2b7134c0, 0x00006406983c3534,
            0x0001eaab8351eae6, 0x000053ae17e0dbf6, 0x000172886c07f0e4,
            0x000019995a98201e, 0x00017bdb7989c697,
        ]),
        Vector([
            0x0000052d58549a1a, 0x0001b71ccdda8823, 0x0000b56fd0813796, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000604b885790f5, 0x000139f948f4ca48, 0x00015f5c86871fd2,
            0x000173d94f23de2a, 0x00010a6adc55438f, 0x0000eea737fc6d17,
            0x00018d71e8828a44, 0x00003b2de0cbcc52,
        ]),
        Vector([
            0x000109d604ca70ac, 0x00013cf8f5b9bd9b, 0x0000b5a6b142d8c6, 0, 0, 0, 0, 0,
        ]),
        Vector([0x000ffffffffffffe; 8]),
        Vector([0x000fffffffffffff; 8]),
        Vector([3; 8]),
        Vector([0x000ffffffffffffc; 8]),
        Vector([7; 8]),
        Vector([0x0008000000000000; 8]),
        Vector([0; 8]),
        Vector([0; 8]),
        Vector([0; 8]),
        Vector([0; 8]),
        Vector([0; 8]),
        Vector([0; 8]),
        Vector([0; 8]),
        Vector([0; 8]),
        Vector([0; 8]),
        Vector([0; 8]),
        Vector([1; 8]),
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
vpsrlq zmm2, zmm0, 49
vpandq zmm0, zmm0, [rcx+384]
vpsrlq zmm3, zmm1, 49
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
vpsrlq zmm2, zmm0, 49
vpandq zmm0, zmm0, [rcx+384]
vpsrlq zmm3, zmm1, 49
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
vpaddq zmm1, zmm0, [rcx+2688]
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
vpaddq zmm1, zmm1, zmm0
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
vpsubq zmm1, zmm1, zmm0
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
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm5, [rcx+3264]
vpmadd52luq zmm2, zmm0, zmm5
vpmadd52huq zmm4, zmm0, zmm5
vmovdqa64 zmm5, [rcx+3328]
vpmadd52luq zmm3, zmm0, zmm5
vpmadd52huq zmm6, zmm0, zmm5
vpbroadcastq zmm0, [rsi+rax+168]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm5, [rcx+3392]
vpmadd52luq zmm7, zmm0, zmm5
vpmadd52huq zmm8, zmm0, zmm5
vmovdqa64 zmm5, [rcx+3456]
vpmadd52luq zmm9, zmm0, zmm5
vpmadd52huq zmm10, zmm0, zmm5
vpbroadcastq zmm0, [rsi+rax+176]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm5, [rcx+3520]
vpmadd52luq zmm2, zmm0, zmm5
vpmadd52huq zmm4, zmm0, zmm5
vmovdqa64 zmm5, [rcx+3584]
vpmadd52luq zmm3, zmm0, zmm5
vpmadd52huq zmm6, zmm0, zmm5
vpbroadcastq zmm0, [rsi+rax+184]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm5, [rcx+3648]
vpmadd52luq zmm7, zmm0, zmm5
vpmadd52huq zmm8, zmm0, zmm5
vmovdqa64 zmm5, [rcx+3712]
vpmadd52luq zmm9, zmm0, zmm5
vpmadd52huq zmm10, zmm0, zmm5
vpbroadcastq zmm0, [rsi+rax+192]
vpaddq zmm1, zmm1, zmm0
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
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm5, [rcx+4032]
vpmadd52luq zmm2, zmm0, zmm5
vpmadd52huq zmm4, zmm0, zmm5
vmovdqa64 zmm5, [rcx+4096]
vpmadd52luq zmm3, zmm0, zmm5
vpmadd52huq zmm6, zmm0, zmm5
vpsrlq zmm0, zmm1, 49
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
vmovdqa64 zmm12, [rcx+4160]
vpmadd52luq zmm7, zmm0, zmm12
vpmadd52huq zmm8, zmm0, zmm12
vmovdqa64 zmm12, [rcx+4224]
vpmadd52luq zmm9, zmm0, zmm12
vpmadd52huq zmm10, zmm0, zmm12
vpxord zmm0, zmm0, zmm0
vpmadd52huq zmm0, zmm1, [rcx+2304]
vpxord zmm1, zmm1, zmm1
vpmadd52huq zmm1, zmm5, [rcx+2368]
vpaddq zmm2, zmm2, zmm7
vpaddq zmm4, zmm4, zmm8
vpaddq zmm3, zmm3, zmm9
vpaddq zmm5, zmm6, zmm10
vmovdqa64 zmm6, [rcx+128]
vpmadd52luq zmm6, zmm2, [rcx+128]
vpsraq zmm2, zmm2, 52
vpsubq zmm0, zmm11, zmm0
vmovdqa64 zmm7, [rcx+192]
vpmadd52luq zmm7, zmm3, [rcx+192]
vpsraq zmm3, zmm3, 52
vpsubq zmm1, zmm13, zmm1
vpaddq zmm2, zmm4, zmm2
vpaddq zmm3, zmm5, zmm3
vpmadd52huq zmm2, zmm6, [rcx+256]
vpmadd52huq zmm3, zmm7, [rcx+320]
vpsrlq zmm4, zmm2, 49
vpandq zmm2, zmm2, [rcx+384]
vpsrlq zmm5, zmm3, 49
vpandq zmm3, zmm3, [rcx+448]
vpmadd52luq zmm2, zmm4, [rcx+512]
vpmadd52luq zmm3, zmm5, [rcx+576]
vmovdqa64 [rdi+rax+128], zmm0
vmovdqa64 [rdi+rax+192], zmm1
vmovdqa64 [rdi+rax+0], zmm2
vmovdqa64 [rdi+rax+64], zmm3
add eax, 256; cmp eax, edx; jne 2b
ret
"
        )
    }

    /// `out = x·y/2^572 mod p` in each lane, on 11 limbs of 52 bits.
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
vmovdqa64 zmm2, [rcx+7680]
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
vpxord zmm20, zmm20, zmm20
vmovdqa64 zmm21, [rsi+576]
vpmadd52huq zmm20, zmm0, zmm21
vmovdqa64 zmm22, [rsi+640]
vmovdqa64 zmm23, [rcx+7616]
vpmadd52huq zmm23, zmm0, zmm22
vmovdqa64 zmm24, [rcx+7616]
vmovdqa64 zmm25, zmm24
vpmadd52luq zmm25, zmm2, zmm24
vmovdqa64 zmm26, [rdx+64]
vpmadd52luq zmm3, zmm26, zmm1
vpmadd52huq zmm4, zmm26, zmm1
vpmadd52huq zmm6, zmm26, zmm5
vpmadd52huq zmm8, zmm26, zmm7
vpmadd52luq zmm19, zmm0, zmm21
vpmadd52luq zmm20, zmm0, zmm22
vpmadd52huq zmm10, zmm26, zmm9
vpmadd52huq zmm12, zmm26, zmm11
vpmadd52huq zmm14, zmm26, zmm13
vpmadd52luq zmm4, zmm26, zmm5
vpmadd52luq zmm6, zmm26, zmm7
vpmadd52luq zmm8, zmm26, zmm9
vpmadd52huq zmm16, zmm26, zmm15
vpmadd52huq zmm19, zmm26, zmm17
vpmadd52luq zmm10, zmm26, zmm11
vpmadd52luq zmm12, zmm26, zmm13
vpmadd52luq zmm14, zmm26, zmm15
vpmadd52huq zmm20, zmm26, zmm18
vpmadd52huq zmm23, zmm26, zmm21
vpxord zmm0, zmm0, zmm0
vpmadd52huq zmm0, zmm26, zmm22
vpmadd52luq zmm16, zmm26, zmm17
vpmadd52luq zmm19, zmm26, zmm18
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm27, [rcx+6656]
vpmadd52huq zmm4, zmm25, zmm27
vpmadd52huq zmm6, zmm25, zmm27
vpmadd52huq zmm8, zmm25, zmm27
vpmadd52luq zmm20, zmm26, zmm21
vpmadd52luq zmm23, zmm26, zmm22
vpaddq zmm2, zmm3, zmm2
vpmadd52huq zmm10, zmm25, zmm27
vpmadd52huq zmm12, zmm25, zmm27
vpmadd52huq zmm14, zmm25, zmm27
vpmadd52luq zmm4, zmm25, zmm27
vpmadd52huq zmm2, zmm25, zmm27
vpmadd52luq zmm6, zmm25, zmm27
vpmadd52luq zmm8, zmm25, zmm27
vpmadd52huq zmm16, zmm25, zmm27
vpmadd52luq zmm10, zmm25, zmm27
vpmadd52luq zmm12, zmm25, zmm27
vpmadd52luq zmm14, zmm25, zmm27
vpmadd52huq zmm19, zmm25, zmm27
vpmadd52luq zmm2, zmm25, zmm27
vpmadd52huq zmm20, zmm25, zmm27
vmovdqa64 zmm3, [rdx+128]
vpmadd52luq zmm4, zmm3, zmm1
vpmadd52luq zmm16, zmm25, zmm27
vpmadd52huq zmm6, zmm3, zmm1
vpmadd52huq zmm8, zmm3, zmm5
vpmadd52huq zmm10, zmm3, zmm7
vpmadd52luq zmm19, zmm25, zmm27
vmovdqa64 zmm26, zmm24
vpmadd52luq zmm26, zmm2, zmm24
vpmadd52luq zmm20, zmm25, zmm24
vpmadd52huq zmm12, zmm3, zmm9
vpmadd52huq zmm14, zmm3, zmm11
vpmadd52luq zmm6, zmm3, zmm5
vpmadd52luq zmm8, zmm3, zmm7
vpmadd52luq zmm10, zmm3, zmm9
vpmadd52huq zmm16, zmm3, zmm13
vpmadd52huq zmm19, zmm3, zmm15
vpmadd52huq zmm20, zmm3, zmm17
vpmadd52luq zmm12, zmm3, zmm11
vpmadd52luq zmm14, zmm3, zmm13
vpmadd52huq zmm23, zmm3, zmm18
vpmadd52huq zmm0, zmm3, zmm21
vpxord zmm25, zmm25, zmm25
vpmadd52huq zmm25, zmm3, zmm22
vpmadd52luq zmm16, zmm3, zmm15
vpmadd52luq zmm19, zmm3, zmm17
vpmadd52luq zmm20, zmm3, zmm18
vpsraq zmm2, zmm2, 52
vpmadd52huq zmm6, zmm26, zmm27
vpmadd52huq zmm8, zmm26, zmm27
vpmadd52luq zmm23, zmm3, zmm21
vpmadd52luq zmm0, zmm3, zmm22
vpaddq zmm2, zmm4, zmm2
vpmadd52huq zmm10, zmm26, zmm27
vpmadd52huq zmm12, zmm26, zmm27
vpmadd52huq zmm14, zmm26, zmm27
vpmadd52huq zmm16, zmm26, zmm27
vpmadd52huq zmm2, zmm26, zmm27
vpmadd52luq zmm6, zmm26, zmm27
vpmadd52luq zmm8, zmm26, zmm27
vpmadd52huq zmm19, zmm26, zmm27
vpmadd52luq zmm10, zmm26, zmm27
vpmadd52luq zmm12, zmm26, zmm27
vpmadd52luq zmm14, zmm26, zmm27
vpmadd52luq zmm16, zmm26, zmm27
vpmadd52luq zmm2, zmm26, zmm27
vpmadd52huq zmm20, zmm26, zmm27
vpmadd52huq zmm23, zmm26, zmm27
vpmadd52luq zmm19, zmm26, zmm27
vmovdqa64 zmm3, [rdx+192]
vpmadd52luq zmm6, zmm3, zmm1
vpmadd52huq zmm8, zmm3, zmm1
vpmadd52huq zmm10, zmm3, zmm5
vpmadd52huq zmm12, zmm3, zmm7
vmovdqa64 zmm4, zmm24
vpmadd52luq zmm4, zmm2, zmm24
vpmadd52luq zmm20, zmm26, zmm27
vpmadd52luq zmm23, zmm26, zmm24
vpmadd52huq zmm14, zmm3, zmm9
vpmadd52huq zmm16, zmm3, zmm11
vpmadd52luq zmm8, zmm3, zmm5
vpmadd52luq zmm10, zmm3, zmm7
vpmadd52luq zmm12, zmm3, zmm9
vpmadd52huq zmm19, zmm3, zmm13
vpmadd52huq zmm20, zmm3, zmm15
vpmadd52huq zmm23, zmm3, zmm17
vpmadd52luq zmm14, zmm3, zmm11
vpmadd52luq zmm16, zmm3, zmm13
vpmadd52huq zmm0, zmm3, zmm18
vpmadd52huq zmm25, zmm3, zmm21
vpxord zmm26, zmm26, zmm26
vpmadd52huq zmm26, zmm3, zmm22
vpmadd52luq zmm19, zmm3, zmm15
vpmadd52luq zmm20, zmm3, zmm17
vpmadd52luq zmm23, zmm3, zmm18
vpsraq zmm2, zmm2, 52
vpmadd52huq zmm8, zmm4, zmm27
vpmadd52huq zmm10, zmm4, zmm27
vpmadd52luq zmm0, zmm3, zmm21
vpmadd52luq zmm25, zmm3, zmm22
vpaddq zmm2, zmm6, zmm2
vpmadd52huq zmm12, zmm4, zmm27
vpmadd52huq zmm14, zmm4, zmm27
vpmadd52huq zmm16, zmm4, zmm27
vpmadd52huq zmm19, zmm4, zmm27
vpmadd52huq zmm2, zmm4, zmm27
vpmadd52luq zmm8, zmm4, zmm27
vpmadd52luq zmm10, zmm4, zmm27
vpmadd52huq zmm20, zmm4, zmm27
vpmadd52luq zmm12, zmm4, zmm27
vpmadd52luq zmm14, zmm4, zmm27
vpmadd52luq zmm16, zmm4, zmm27
vpmadd52luq zmm19, zmm4, zmm27
vpmadd52luq zmm2, zmm4, zmm27
vpmadd52huq zmm23, zmm4, zmm27
vpmadd52huq zmm0, zmm4, zmm27
vpmadd52luq zmm20, zmm4, zmm27
vmovdqa64 zmm3, [rdx+256]
vpmadd52luq zmm8, zmm3, zmm1
vpmadd52huq zmm10, zmm3, zmm1
vpmadd52huq zmm12, zmm3, zmm5
vpmadd52huq zmm14, zmm3, zmm7
vmovdqa64 zmm6, zmm24
vpmadd52luq zmm6, zmm2, zmm24
vpmadd52luq zmm23, zmm4, zmm27
vpmadd52luq zmm0, zmm4, zmm24
vpmadd52huq zmm16, zmm3, zmm9
vpmadd52huq zmm19, zmm3, zmm11
vpmadd52luq zmm10, zmm3, zmm5
vpmadd52luq zmm12, zmm3, zmm7
vpmadd52luq zmm14, zmm3, zmm9
vpmadd52huq zmm20, zmm3, zmm13
vpmadd52huq zmm23, zmm3, zmm15
vpmadd52huq zmm0, zmm3, zmm17
vpmadd52luq zmm16, zmm3, zmm11
vpmadd52luq zmm19, zmm3, zmm13
vpmadd52huq zmm25, zmm3, zmm18
vpmadd52huq zmm26, zmm3, zmm21
vpxord zmm4, zmm4, zmm4
vpmadd52huq zmm4, zmm3, zmm22
vpmadd52luq zmm20, zmm3, zmm15
vpmadd52luq zmm23, zmm3, zmm17
vpmadd52luq zmm0, zmm3, zmm18
vpsraq zmm2, zmm2, 52
vpmadd52huq zmm10, zmm6, zmm27
vpmadd52huq zmm12, zmm6, zmm27
vpmadd52luq zmm25, zmm3, zmm21
vpmadd52luq zmm26, zmm3, zmm22
vpaddq zmm2, zmm8, zmm2
vpmadd52huq zmm14, zmm6, zmm27
vpmadd52huq zmm16, zmm6, zmm27
vpmadd52huq zmm19, zmm6, zmm27
vpmadd52huq zmm20, zmm6, zmm27
vpmadd52huq zmm2, zmm6, zmm27
vpmadd52luq zmm10, zmm6, zmm27
vpmadd52luq zmm12, zmm6, zmm27
vpmadd52huq zmm23, zmm6, zmm27
vpmadd52luq zmm14, zmm6, zmm27
vpmadd52luq zmm16, zmm6, zmm27
vpmadd52luq zmm19, zmm6, zmm27
vpmadd52luq zmm20, zmm6, zmm27
vpmadd52luq zmm2, zmm6, zmm27
vpmadd52huq zmm0, zmm6, zmm27
vpmadd52huq zmm25, zmm6, zmm27
vpmadd52luq zmm23, zmm6, zmm27
vmovdqa64 zmm3, [rdx+320]
vpmadd52luq zmm10, zmm3, zmm1
vpmadd52huq zmm12, zmm3, zmm1
vpmadd52huq zmm14, zmm3, zmm5
vpmadd52huq zmm16, zmm3, zmm7
vmovdqa64 zmm8, zmm24
vpmadd52luq zmm8, zmm2, zmm24
vpmadd52luq zmm0, zmm6, zmm27
vpmadd52luq zmm25, zmm6, zmm24
vpmadd52huq zmm19, zmm3, zmm9
vpmadd52huq zmm20, zmm3, zmm11
vpmadd52luq zmm12, zmm3, zmm5
vpmadd52luq zmm14, zmm3, zmm7
vpmadd52luq zmm16, zmm3, zmm9
vpmadd52huq zmm23, zmm3, zmm13
vpmadd52huq zmm0, zmm3, zmm15
vpmadd52huq zmm25, zmm3, zmm17
vpmadd52luq zmm19, zmm3, zmm11
vpmadd52luq zmm20, zmm3, zmm13
vpmadd52huq zmm26, zmm3, zmm18
vpmadd52huq zmm4, zmm3, zmm21
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm3, zmm22
vpmadd52luq zmm23, zmm3, zmm15
vpmadd52luq zmm0, zmm3, zmm17
vpmadd52luq zmm25, zmm3, zmm18
vpsraq zmm2, zmm2, 52
vpmadd52huq zmm12, zmm8, zmm27
vpmadd52huq zmm14, zmm8, zmm27
vpmadd52luq zmm26, zmm3, zmm21
vpmadd52luq zmm4, zmm3, zmm22
vpaddq zmm2, zmm10, zmm2
vpmadd52huq zmm16, zmm8, zmm27
vpmadd52huq zmm19, zmm8, zmm27
vpmadd52huq zmm20, zmm8, zmm27
vpmadd52huq zmm23, zmm8, zmm27
vpmadd52huq zmm2, zmm8, zmm27
vpmadd52luq zmm12, zmm8, zmm27
vpmadd52luq zmm14, zmm8, zmm27
vpmadd52huq zmm0, zmm8, zmm27
vpmadd52luq zmm16, zmm8, zmm27
vpmadd52luq zmm19, zmm8, zmm27
vpmadd52luq zmm20, zmm8, zmm27
vpmadd52luq zmm23, zmm8, zmm27
vpmadd52luq zmm2, zmm8, zmm27
vpmadd52huq zmm25, zmm8, zmm27
vpmadd52huq zmm26, zmm8, zmm27
vpmadd52luq zmm0, zmm8, zmm27
vmovdqa64 zmm3, [rdx+384]
vpmadd52luq zmm12, zmm3, zmm1
vpmadd52huq zmm14, zmm3, zmm1
vpmadd52huq zmm16, zmm3, zmm5
vpmadd52huq zmm19, zmm3, zmm7
vmovdqa64 zmm10, zmm24
vpmadd52luq zmm10, zmm2, zmm24
vpmadd52luq zmm25, zmm8, zmm27
vpmadd52luq zmm26, zmm8, zmm24
vpmadd52huq zmm20, zmm3, zmm9
vpmadd52huq zmm23, zmm3, zmm11
vpmadd52luq zmm14, zmm3, zmm5
vpmadd52luq zmm16, zmm3, zmm7
vpmadd52luq zmm19, zmm3, zmm9
vpmadd52huq zmm0, zmm3, zmm13
vpmadd52huq zmm25, zmm3, zmm15
vpmadd52huq zmm26, zmm3, zmm17
vpmadd52luq zmm20, zmm3, zmm11
vpmadd52luq zmm23, zmm3, zmm13
vpmadd52huq zmm4, zmm3, zmm18
vpmadd52huq zmm6, zmm3, zmm21
vpxord zmm8, zmm8, zmm8
vpmadd52huq zmm8, zmm3, zmm22
vpmadd52luq zmm0, zmm3, zmm15
vpmadd52luq zmm25, zmm3, zmm17
vpmadd52luq zmm26, zmm3, zmm18
vpsraq zmm2, zmm2, 52
vpmadd52huq zmm14, zmm10, zmm27
vpmadd52huq zmm16, zmm10, zmm27
vpmadd52luq zmm4, zmm3, zmm21
vpmadd52luq zmm6, zmm3, zmm22
vpaddq zmm2, zmm12, zmm2
vpmadd52huq zmm19, zmm10, zmm27
vpmadd52huq zmm20, zmm10, zmm27
vpmadd52huq zmm23, zmm10, zmm27
vpmadd52huq zmm0, zmm10, zmm27
vpmadd52huq zmm2, zmm10, zmm27
vpmadd52luq zmm14, zmm10, zmm27
vpmadd52luq zmm16, zmm10, zmm27
vpmadd52huq zmm25, zmm10, zmm27
vpmadd52luq zmm19, zmm10, zmm27
vpmadd52luq zmm20, zmm10, zmm27
vpmadd52luq zmm23, zmm10, zmm27
vpmadd52luq zmm0, zmm10, zmm27
vpmadd52luq zmm2, zmm10, zmm27
vpmadd52huq zmm26, zmm10, zmm27
vpmadd52huq zmm4, zmm10, zmm27
vpmadd52luq zmm25, zmm10, zmm27
vmovdqa64 zmm3, [rdx+448]
vpmadd52luq zmm14, zmm3, zmm1
vpmadd52huq zmm16, zmm3, zmm1
vpmadd52huq zmm19, zmm3, zmm5
vpmadd52huq zmm20, zmm3, zmm7
vmovdqa64 zmm12, zmm24
vpmadd52luq zmm12, zmm2, zmm24
vpmadd52luq zmm26, zmm10, zmm27
vpmadd52luq zmm4, zmm10, zmm24
vpmadd52huq zmm23, zmm3, zmm9
vpmadd52huq zmm0, zmm3, zmm11
vpmadd52luq zmm16, zmm3, zmm5
vpmadd52luq zmm19, zmm3, zmm7
vpmadd52luq zmm20, zmm3, zmm9
vpmadd52huq zmm25, zmm3, zmm13
vpmadd52huq zmm26, zmm3, zmm15
vpmadd52huq zmm4, zmm3, zmm17
vpmadd52luq zmm23, zmm3, zmm11
vpmadd52luq zmm0, zmm3, zmm13
vpmadd52huq zmm6, zmm3, zmm18
vpmadd52huq zmm8, zmm3, zmm21
vpxord zmm10, zmm10, zmm10
vpmadd52huq zmm10, zmm3, zmm22
vpmadd52luq zmm25, zmm3, zmm15
vpmadd52luq zmm26, zmm3, zmm17
vpmadd52luq zmm4, zmm3, zmm18
vpsraq zmm2, zmm2, 52
vpmadd52huq zmm16, zmm12, zmm27
vpmadd52huq zmm19, zmm12, zmm27
vpmadd52luq zmm6, zmm3, zmm21
vpmadd52luq zmm8, zmm3, zmm22
vpaddq zmm2, zmm14, zmm2
vpmadd52huq zmm20, zmm12, zmm27
vpmadd52huq zmm23, zmm12, zmm27
vpmadd52huq zmm0, zmm12, zmm27
vpmadd52huq zmm25, zmm12, zmm27
vpmadd52huq zmm2, zmm12, zmm27
vpmadd52luq zmm16, zmm12, zmm27
vpmadd52luq zmm19, zmm12, zmm27
vpmadd52huq zmm26, zmm12, zmm27
vpmadd52luq zmm20, zmm12, zmm27
vpmadd52luq zmm23, zmm12, zmm27
vpmadd52luq zmm0, zmm12, zmm27
vpmadd52luq zmm25, zmm12, zmm27
vpmadd52luq zmm2, zmm12, zmm27
vpmadd52huq zmm4, zmm12, zmm27
vpmadd52huq zmm6, zmm12, zmm27
vpmadd52luq zmm26, zmm12, zmm27
vmovdqa64 zmm3, [rdx+512]
vpmadd52luq zmm16, zmm3, zmm1
vpmadd52huq zmm19, zmm3, zmm1
vpmadd52huq zmm20, zmm3, zmm5
vpmadd52huq zmm23, zmm3, zmm7
vmovdqa64 zmm14, zmm24
vpmadd52luq zmm14, zmm2, zmm24
vpmadd52luq zmm4, zmm12, zmm27
vpmadd52luq zmm6, zmm12, zmm24
vpmadd52huq zmm0, zmm3, zmm9
vpmadd52huq zmm25, zmm3, zmm11
vpmadd52luq zmm19, zmm3, zmm5
vpmadd52luq zmm20, zmm3, zmm7
vpmadd52luq zmm23, zmm3, zmm9
vpmadd52huq zmm26, zmm3, zmm13
vpmadd52huq zmm4, zmm3, zmm15
vpmadd52huq zmm6, zmm3, zmm17
vpmadd52luq zmm0, zmm3, zmm11
vpmadd52luq zmm25, zmm3, zmm13
vpmadd52huq zmm8, zmm3, zmm18
vpmadd52huq zmm10, zmm3, zmm21
vpxord zmm12, zmm12, zmm12
vpmadd52huq zmm12, zmm3, zmm22
vpmadd52luq zmm26, zmm3, zmm15
vpmadd52luq zmm4, zmm3, zmm17
vpmadd52luq zmm6, zmm3, zmm18
vpsraq zmm2, zmm2, 52
vpmadd52huq zmm19, zmm14, zmm27
vpmadd52huq zmm20, zmm14, zmm27
vpmadd52luq zmm8, zmm3, zmm21
vpmadd52luq zmm10, zmm3, zmm22
vpaddq zmm2, zmm16, zmm2
vpmadd52huq zmm23, zmm14, zmm27
vpmadd52huq zmm0, zmm14, zmm27
vpmadd52huq zmm25, zmm14, zmm27
vpmadd52huq zmm26, zmm14, zmm27
vpmadd52huq zmm2, zmm14, zmm27
vpmadd52luq zmm19, zmm14, zmm27
vpmadd52luq zmm20, zmm14, zmm27
vpmadd52huq zmm4, zmm14, zmm27
vpmadd52luq zmm23, zmm14, zmm27
vpmadd52luq zmm0, zmm14, zmm27
vpmadd52luq zmm25, zmm14, zmm27
vpmadd52luq zmm26, zmm14, zmm27
vpmadd52luq zmm2, zmm14, zmm27
vpmadd52huq zmm6, zmm14, zmm27
vpmadd52huq zmm8, zmm14, zmm27
vpmadd52luq zmm4, zmm14, zmm27
vmovdqa64 zmm3, [rdx+576]
vpmadd52luq zmm19, zmm3, zmm1
vpmadd52huq zmm20, zmm3, zmm1
vpmadd52huq zmm23, zmm3, zmm5
vpmadd52huq zmm0, zmm3, zmm7
vmovdqa64 zmm16, zmm24
vpmadd52luq zmm16, zmm2, zmm24
vpmadd52luq zmm6, zmm14, zmm27
vpmadd52luq zmm8, zmm14, zmm24
vpmadd52huq zmm25, zmm3, zmm9
vpmadd52huq zmm26, zmm3, zmm11
vpmadd52luq zmm20, zmm3, zmm5
vpmadd52luq zmm23, zmm3, zmm7
vpmadd52luq zmm0, zmm3, zmm9
vpmadd52huq zmm4, zmm3, zmm13
vpmadd52huq zmm6, zmm3, zmm15
vpmadd52huq zmm8, zmm3, zmm17
vpmadd52luq zmm25, zmm3, zmm11
vpmadd52luq zmm26, zmm3, zmm13
vpmadd52huq zmm10, zmm3, zmm18
vpmadd52huq zmm12, zmm3, zmm21
vpxord zmm14, zmm14, zmm14
vpmadd52huq zmm14, zmm3, zmm22
vpmadd52luq zmm4, zmm3, zmm15
vpmadd52luq zmm6, zmm3, zmm17
vpmadd52luq zmm8, zmm3, zmm18
vpsraq zmm2, zmm2, 52
vpmadd52huq zmm20, zmm16, zmm27
vpmadd52huq zmm23, zmm16, zmm27
vpmadd52luq zmm10, zmm3, zmm21
vpmadd52luq zmm12, zmm3, zmm22
vpaddq zmm2, zmm19, zmm2
vpmadd52huq zmm0, zmm16, zmm27
vpmadd52huq zmm25, zmm16, zmm27
vpmadd52huq zmm26, zmm16, zmm27
vpmadd52huq zmm4, zmm16, zmm27
vpmadd52huq zmm2, zmm16, zmm27
vpmadd52luq zmm20, zmm16, zmm27
vpmadd52luq zmm23, zmm16, zmm27
vpmadd52huq zmm6, zmm16, zmm27
vpmadd52luq zmm0, zmm16, zmm27
vpmadd52luq zmm25, zmm16, zmm27
vpmadd52luq zmm26, zmm16, zmm27
vpmadd52luq zmm4, zmm16, zmm27
vpmadd52luq zmm2, zmm16, zmm27
vpmadd52huq zmm8, zmm16, zmm27
vpmadd52huq zmm10, zmm16, zmm27
vpmadd52luq zmm6, zmm16, zmm27
vmovdqa64 zmm3, [rdx+640]
vpmadd52luq zmm20, zmm3, zmm1
vpmadd52huq zmm23, zmm3, zmm1
vpmadd52huq zmm0, zmm3, zmm5
vpmadd52huq zmm25, zmm3, zmm7
vmovdqa64 zmm1, zmm24
vpmadd52luq zmm1, zmm2, zmm24
vpmadd52luq zmm8, zmm16, zmm27
vpmadd52luq zmm10, zmm16, zmm24
vpmadd52huq zmm26, zmm3, zmm9
vpmadd52huq zmm4, zmm3, zmm11
vpmadd52luq zmm23, zmm3, zmm5
vpmadd52luq zmm0, zmm3, zmm7
vpmadd52luq zmm25, zmm3, zmm9
vpmadd52huq zmm6, zmm3, zmm13
vpmadd52huq zmm8, zmm3, zmm15
vpmadd52huq zmm10, zmm3, zmm17
vpmadd52luq zmm26, zmm3, zmm11
vpmadd52luq zmm4, zmm3, zmm13
vpmadd52huq zmm12, zmm3, zmm18
vpmadd52huq zmm14, zmm3, zmm21
vpxord zmm5, zmm5, zmm5
vpmadd52huq zmm5, zmm3, zmm22
vpmadd52luq zmm6, zmm3, zmm15
vpmadd52luq zmm8, zmm3, zmm17
vpmadd52luq zmm10, zmm3, zmm18
vpsraq zmm2, zmm2, 52
vpmadd52huq zmm23, zmm1, zmm27
vpmadd52huq zmm0, zmm1, zmm27
vpmadd52luq zmm12, zmm3, zmm21
vpmadd52luq zmm14, zmm3, zmm22
vpaddq zmm2, zmm20, zmm2
vpmadd52huq zmm25, zmm1, zmm27
vpmadd52huq zmm26, zmm1, zmm27
vpmadd52huq zmm4, zmm1, zmm27
vpmadd52huq zmm6, zmm1, zmm27
vpmadd52huq zmm2, zmm1, zmm27
vpmadd52luq zmm23, zmm1, zmm27
vpmadd52luq zmm0, zmm1, zmm27
vpmadd52huq zmm8, zmm1, zmm27
vpmadd52luq zmm25, zmm1, zmm27
vpmadd52luq zmm26, zmm1, zmm27
vpmadd52luq zmm4, zmm1, zmm27
vpmadd52luq zmm6, zmm1, zmm27
vpmadd52luq zmm2, zmm1, zmm27
vpmadd52huq zmm10, zmm1, zmm27
vpmadd52huq zmm12, zmm1, zmm27
vpmadd52luq zmm8, zmm1, zmm27
vmovdqa64 zmm3, zmm24
vpmadd52luq zmm3, zmm2, zmm24
vpmadd52luq zmm10, zmm1, zmm27
vpmadd52luq zmm12, zmm1, zmm24
vpsraq zmm1, zmm2, 52
vpaddq zmm1, zmm23, zmm1
vpmadd52huq zmm0, zmm3, zmm27
vpmadd52huq zmm25, zmm3, zmm27
vpmadd52huq zmm26, zmm3, zmm27
vpmadd52huq zmm1, zmm3, zmm27
vpmadd52huq zmm4, zmm3, zmm27
vpmadd52huq zmm6, zmm3, zmm27
vpmadd52huq zmm8, zmm3, zmm27
vpmadd52huq zmm10, zmm3, zmm27
vpmadd52luq zmm0, zmm3, zmm27
vpmadd52luq zmm25, zmm3, zmm27
vpmadd52luq zmm26, zmm3, zmm27
vpmadd52luq zmm1, zmm3, zmm27
vpmadd52luq zmm4, zmm3, zmm27
vpmadd52luq zmm6, zmm3, zmm27
vpmadd52luq zmm8, zmm3, zmm27
vpmadd52luq zmm10, zmm3, zmm27
vpmadd52huq zmm12, zmm3, zmm27
vpmadd52huq zmm14, zmm3, zmm27
vpsraq zmm2, zmm1, 52
vpandq zmm1, zmm1, zmm27
vpaddq zmm0, zmm0, zmm2
vmovdqa64 [rdi+0], zmm1
vpmadd52luq zmm12, zmm3, zmm27
vpmadd52luq zmm14, zmm3, zmm24
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm27
vpaddq zmm1, zmm25, zmm1
vmovdqa64 [rdi+64], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm27
vpaddq zmm0, zmm26, zmm0
vmovdqa64 [rdi+128], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm27
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [rdi+192], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm27
vpaddq zmm0, zmm6, zmm0
vmovdqa64 [rdi+256], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm27
vpaddq zmm1, zmm8, zmm1
vmovdqa64 [rdi+320], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm27
vpaddq zmm0, zmm10, zmm0
vmovdqa64 [rdi+384], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm27
vpaddq zmm1, zmm12, zmm1
vmovdqa64 [rdi+448], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm27
vpaddq zmm0, zmm14, zmm0
vmovdqa64 [rdi+512], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm27
vpaddq zmm1, zmm5, zmm1
vmovdqa64 [rdi+576], zmm0
vmovdqa64 [rdi+640], zmm1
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
                            68, ["r9" = p.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+256]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+512]
product 3, 4, 2, 2
vmovdqa64 zmm5, [r9+rax+0]
vpsllq zmm6, zmm5, 1
vpsllq zmm7, zmm5, 1
vpsllq zmm8, zmm2, 1
product 9, 10, 5, 1
product 11, 12, 2, 1
product 1, 13, 6, 2
vmovdqa64 [r8+rax+2048], zmm3
vmovdqa64 [r8+rax+512], zmm4
vpaddq zmm3, zmm7, zmm5
vpaddq zmm4, zmm8, zmm2
vmovdqa64 [r8+rax+1536], zmm9
vmovdqa64 [r8+rax+0], zmm10
product 6, 7, 0, 0
vmovdqa64 [r8+rax+1792], zmm11
vmovdqa64 [r8+rax+256], zmm12
vmovdqa64 [r8+rax+2304], zmm1
vmovdqa64 [r8+rax+768], zmm13
vmovdqa64 zmm0, [rcx+rax+4544]
vpsubq zmm0, zmm0, zmm4
product 1, 4, 5, 3
vmovdqa64 [r8+rax+2816], zmm6
vmovdqa64 [r8+rax+1280], zmm7
add_product 1, 4, 2, 0
vmovdqa64 [r8+rax+2560], zmm1
vmovdqa64 [r8+rax+1024], zmm4
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+1536]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+512]
vpsllq zmm3, zmm2, 1
vpsllq zmm4, zmm0, 1
vmovdqa64 zmm5, [rcx+rax+5056]
vpsubq zmm5, zmm5, zmm2
vpsllq zmm6, [r8+rax+2816], 2
vpaddq zmm3, zmm3, zmm2
vpaddq zmm4, zmm4, zmm0
product 7, 8, 2, 5
vmovdqa64 zmm2, [r8+rax+1792]
product 5, 9, 2, 6
vmovdqa64 zmm2, [rcx+rax+4544]
vpsubq zmm3, zmm2, zmm3
vpsubq zmm2, zmm2, zmm4
product 4, 6, 1, 3
vpsllq zmm1, zmm7, 3
vpsllq zmm3, zmm8, 3
vmovdqa64 [r8+rax+3584], zmm5
vmovdqa64 [r8+rax+512], zmm9
vpaddq zmm1, zmm1, zmm7
vpaddq zmm3, zmm3, zmm8
vmovdqa64 zmm5, [r8+rax+2048]
vmovdqa64 zmm7, [rcx+rax+4800]
add_product 4, 6, 5, 7
add_product 1, 3, 0, 2
vmovdqa64 [r8+rax+3328], zmm4
vmovdqa64 [r8+rax+256], zmm6
vmovdqa64 zmm0, [r8+rax+2304]
add_product 1, 3, 0, 7
vmovdqa64 [r8+rax+3072], zmm1
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+3072]; mov edx, 512; call {extend}
lea rsi, [r8+3584]; lea rdi, [r9+512]; mov edx, 256; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2816]
vmovdqa64 zmm1, [r8+rax+3328]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+5056]
vmovdqa64 zmm4, [r8+rax+3072]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm0, zmm0, zmm1
vpaddq zmm1, zmm2, zmm3
vmovdqa64 zmm2, [r8+rax+1536]
product 3, 6, 2, 1
product 2, 7, 0, 1
vmovdqa64 zmm0, [r8+rax+1792]
add_product 3, 6, 0, 5
vmovdqa64 zmm0, [r8+rax+2560]
add_product 2, 7, 0, 4
vmovdqa64 [r8+rax+3840], zmm3
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+4096], zmm2
vmovdqa64 [r8+rax+256], zmm7
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+3840]; lea rdi, [r8+0]; mov edx, 512; call {divide}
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
                            64, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 5 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm1, [r10+rax+512]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+0]
vmovdqa64 zmm5, [r10+rax+256]
product 6, 7, 4, 5
vmovdqa64 zmm8, [r9+rax+256]
product 9, 10, 8, 1
product 11, 12, 4, 1
vmovdqa64 [r8+rax+1792], zmm2
vmovdqa64 [r8+rax+512], zmm3
vmovdqa64 zmm2, [r10+rax+0]
vpsllq zmm3, zmm2, 1
vpsllq zmm13, zmm1, 1
add_product 6, 7, 8, 2
add_product 9, 10, 0, 5
add_product 11, 12, 0, 2
vpaddq zmm2, zmm3, zmm2
vpaddq zmm1, zmm13, zmm1
vmovdqa64 [r8+rax+1280], zmm6
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 [r8+rax+1536], zmm9
vmovdqa64 [r8+rax+256], zmm10
vmovdqa64 zmm3, [rcx+rax+4544]
vpsubq zmm1, zmm3, zmm1
product 3, 5, 4, 2
vmovdqa64 [r8+rax+2048], zmm11
vmovdqa64 [r8+rax+768], zmm12
add_product 3, 5, 0, 1
vmovdqa64 [r8+rax+2304], zmm3
vmovdqa64 [r8+rax+1024], zmm5
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+1280]; lea rdi, [r8+0]; mov edx, 1280; call {divide}
lea rdi, [r8+1280]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [rcx+rax+5056]
vmovdqa64 zmm3, [r10+rax+512]
vpsubq zmm2, zmm2, zmm3
vpsllq zmm4, zmm3, 1
vmovdqa64 zmm5, [r9+rax+256]
vmovdqa64 zmm6, [r10+rax+256]
product 7, 8, 5, 6
product 9, 10, 5, 6
vpaddq zmm0, zmm1, zmm0
vmovdqa64 zmm1, [r9+rax+512]
product 5, 6, 1, 2
vpaddq zmm2, zmm4, zmm3
vmovdqa64 zmm3, [rcx+rax+4544]
vpsubq zmm0, zmm3, zmm0
vpsubq zmm2, zmm3, zmm2
vpsllq zmm3, zmm5, 3
vpsllq zmm4, zmm6, 3
vmovdqa64 zmm11, [r9+rax+0]
product 12, 13, 11, 2
vpaddq zmm2, zmm3, zmm5
vpaddq zmm3, zmm4, zmm6
add_product 2, 3, 11, 0
add_product 12, 13, 1, 0
vmovdqa64 zmm0, [r8+rax+2048]
vmovdqa64 zmm1, [rcx+rax+4800]
add_product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+1792]
add_product 12, 13, 0, 1
vmovdqa64 [r8+rax+2560], zmm2
vmovdqa64 [r8+rax+0], zmm3
vpaddq zmm0, zmm7, zmm12
vpaddq zmm1, zmm8, zmm13
vpsubq zmm2, zmm9, zmm12
vpsubq zmm3, zmm10, zmm13
vmovdqa64 [r8+rax+2816], zmm0
vmovdqa64 [r8+rax+256], zmm1
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+512], zmm3
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+2560]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+2560]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+5056]
vmovdqa64 zmm1, [r8+rax+2560]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+1280]
vmovdqa64 zmm3, [r8+rax+3072]
product 4, 5, 2, 3
vmovdqa64 zmm6, [r8+rax+2816]
product 7, 8, 6, 3
vmovdqa64 zmm3, [r8+rax+1536]
product 9, 10, 3, 6
add_product 4, 5, 3, 0
vmovdqa64 zmm0, [r8+rax+2304]
add_product 7, 8, 0, 1
add_product 9, 10, 2, 0
vmovdqa64 [r8+rax+3328], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+3584], zmm7
vmovdqa64 [r8+rax+256], zmm8
vmovdqa64 [r8+rax+3840], zmm9
vmovdqa64 [r8+rax+512], zmm10
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+3328]; lea rdi, [r8+0]; call {divide}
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
                            64, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+256]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+512]
product 5, 6, 4, 1
vmovdqa64 zmm7, [r10+rax+0]
product 8, 9, 4, 7
vpsllq zmm10, zmm7, 1
vmovdqa64 zmm11, [r9+rax+256]
product 12, 13, 11, 1
add_product 2, 3, 11, 7
vmovdqa64 zmm14, [rcx+rax+5312]
add_product 5, 6, 11, 14
add_product 8, 9, 0, 14
vpaddq zmm7, zmm10, zmm7
product 10, 14, 11, 1
vmovdqa64 [r8+rax+1536], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+1792], zmm5
vmovdqa64 [r8+rax+256], zmm6
product 1, 2, 0, 7
vmovdqa64 [r8+rax+2048], zmm8
vmovdqa64 [r8+rax+512], zmm9
vpxord zmm0, zmm0, zmm0
vpsubq zmm3, zmm0, zmm8
vpsubq zmm0, zmm0, zmm9
vpsllq zmm5, zmm3, 1
vpsllq zmm6, zmm0, 1
vmovdqa64 zmm7, [rcx+rax+5568]
add_product 1, 2, 4, 7
vpaddq zmm3, zmm5, zmm3
vpaddq zmm0, zmm6, zmm0
vmovdqa64 zmm5, [rcx+rax+4800]
add_product 3, 0, 4, 5
vmovdqa64 [r8+rax+2304], zmm1
vmovdqa64 [r8+rax+768], zmm2
vpaddq zmm1, zmm12, zmm3
vpaddq zmm2, zmm13, zmm0
vpsubq zmm3, zmm10, zmm3
vpsubq zmm0, zmm14, zmm0
vmovdqa64 [r8+rax+2560], zmm1
vmovdqa64 [r8+rax+1024], zmm2
vmovdqa64 [r8+rax+2816], zmm3
vmovdqa64 [r8+rax+1280], zmm0
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+1536]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r8+rax+1792]
vmovdqa64 zmm3, [r8+rax+2560]
product 4, 5, 2, 3
vpaddq zmm0, zmm1, zmm0
vmovdqa64 zmm1, [rcx+rax+4544]
vpsubq zmm0, zmm1, zmm0
vmovdqa64 zmm1, [r8+rax+1536]
vmovdqa64 zmm2, [r8+rax+2304]
add_product 4, 5, 1, 2
vmovdqa64 zmm1, [r9+rax+0]
product 2, 3, 1, 0
vmovdqa64 [r8+rax+3328], zmm4
vmovdqa64 [r8+rax+256], zmm5
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm1, [rcx+rax+5824]
add_product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+2048]
vmovdqa64 zmm1, [rcx+rax+4800]
add_product 2, 3, 0, 1
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+3072]; mov edx, 256; call {extend}
lea rsi, [r8+3328]; lea rdi, [r9+512]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+5056]
vmovdqa64 zmm1, [r8+rax+3072]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+1536]
vmovdqa64 zmm3, [r8+rax+2816]
product 4, 5, 2, 3
vmovdqa64 zmm2, [r8+rax+2560]
product 6, 7, 2, 3
vmovdqa64 zmm2, [r8+rax+1792]
add_product 4, 5, 2, 0
vmovdqa64 zmm0, [r8+rax+2304]
add_product 6, 7, 0, 1
vmovdqa64 [r8+rax+3584], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+3840], zmm6
vmovdqa64 [r8+rax+256], zmm7
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+3584]; lea rdi, [r8+0]; mov edx, 512; call {divide}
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
vmovdqa64 zmm0, [rcx+rdx+4544]
vpsubq zmm0, zmm0, zmm4
product 1, 4, 5, 3
vmovdqa64 [r8+rax+5632], zmm6
vmovdqa64 [r8+rax+2560], zmm7
add_product 1, 4, 2, 0
vmovdqa64 [r8+rax+5120], zmm1
vmovdqa64 [r8+rax+2048], zmm4
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+1024]
vpsllq zmm3, zmm2, 1
vpsllq zmm4, zmm0, 1
vmovdqa64 zmm5, [rcx+rdx+5056]
vpsubq zmm5, zmm5, zmm2
vpsllq zmm6, [r8+rax+5632], 2
vpaddq zmm3, zmm3, zmm2
vpaddq zmm4, zmm4, zmm0
product 7, 8, 2, 5
vmovdqa64 zmm2, [r8+rax+3584]
product 5, 9, 2, 6
vmovdqa64 zmm2, [rcx+rdx+4544]
vpsubq zmm3, zmm2, zmm3
vpsubq zmm2, zmm2, zmm4
product 4, 6, 1, 3
vpsllq zmm1, zmm7, 3
vpsllq zmm3, zmm8, 3
vmovdqa64 [r8+rax+7168], zmm5
vmovdqa64 [r8+rax+1024], zmm9
vpaddq zmm1, zmm1, zmm7
vpaddq zmm3, zmm3, zmm8
vmovdqa64 zmm5, [r8+rax+4096]
vmovdqa64 zmm7, [rcx+rdx+4800]
add_product 4, 6, 5, 7
add_product 1, 3, 0, 2
vmovdqa64 [r8+rax+6656], zmm4
vmovdqa64 [r8+rax+512], zmm6
vmovdqa64 zmm0, [r8+rax+4608]
add_product 1, 3, 0, 7
vmovdqa64 [r8+rax+6144], zmm1
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+6144]; mov edx, 1024; call {extend}
lea rsi, [r8+7168]; lea rdi, [r9+1024]; mov edx, 512; call {extend}
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+5632]
vmovdqa64 zmm1, [r8+rax+6656]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rdx+5056]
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
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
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
vmovdqa64 zmm3, [rcx+rdx+4544]
vpsubq zmm1, zmm3, zmm1
product 3, 5, 4, 2
vmovdqa64 [r8+rax+4096], zmm11
vmovdqa64 [r8+rax+1536], zmm12
add_product 3, 5, 0, 1
vmovdqa64 [r8+rax+4608], zmm3
vmovdqa64 [r8+rax+2048], zmm5
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+2560]; lea rdi, [r8+0]; mov edx, 2560; call {divide}
lea rdi, [r8+2560]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [rcx+rdx+5056]
vmovdqa64 zmm3, [r10+rax+1024]
vpsubq zmm2, zmm2, zmm3
vpsllq zmm4, zmm3, 1
vmovdqa64 zmm5, [r9+rax+512]
vmovdqa64 zmm6, [r10+rax+512]
product 7, 8, 5, 6
product 9, 10, 5, 6
vpaddq zmm0, zmm1, zmm0
vmovdqa64 zmm1, [r9+rax+1024]
product 5, 6, 1, 2
vpaddq zmm2, zmm4, zmm3
vmovdqa64 zmm3, [rcx+rdx+4544]
vpsubq zmm0, zmm3, zmm0
vpsubq zmm2, zmm3, zmm2
vpsllq zmm3, zmm5, 3
vpsllq zmm4, zmm6, 3
vmovdqa64 zmm11, [r9+rax+0]
product 12, 13, 11, 2
vpaddq zmm2, zmm3, zmm5
vpaddq zmm3, zmm4, zmm6
add_product 2, 3, 11, 0
add_product 12, 13, 1, 0
vmovdqa64 zmm0, [r8+rax+4096]
vmovdqa64 zmm1, [rcx+rdx+4800]
add_product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+3584]
add_product 12, 13, 0, 1
vmovdqa64 [r8+rax+5120], zmm2
vmovdqa64 [r8+rax+0], zmm3
vpaddq zmm0, zmm7, zmm12
vpaddq zmm1, zmm8, zmm13
vpsubq zmm2, zmm9, zmm12
vpsubq zmm3, zmm10, zmm13
vmovdqa64 [r8+rax+5632], zmm0
vmovdqa64 [r8+rax+512], zmm1
vmovdqa64 [r8+rax+6144], zmm2
vmovdqa64 [r8+rax+1024], zmm3
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+5120]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+5120]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+5056]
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
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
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
        pub type Single = rt::ShortLimbs<rt::backend::Ifma, parameters::FpParams, 9, 16>;
        type Form = rt::Across<Single>;
        type Element = rt::Bundle<rt::backend::Ifma, 16>;

        impl rt::LimbParams<9> for parameters::FpParams {
            const LIMBS: usize = 11;
            const TWICE_MODULUS: &'static [u64] = &[
                0x000ffffffffffffe, 0x000fffffffffffff, 0x000fffffffffffff,
                0x000fffffffffffff, 0x000fffffffffffff, 0x000fffffffffffff,
                0x000fffffffffffff, 0x000fffffffffffff, 0x000fffffffffffff,
                0x000fffffffffffff, 3,
            ];
            const TO_LIMBS: [u64; 9] = [0x0008000000000000, 0, 0, 0, 0, 0, 0, 0, 0];
            const FROM_LIMBS: [u64; 9] = [0x0800000000000000, 0, 0, 0, 0, 0, 0, 0, 0];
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
                            11, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr()],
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
vmovdqa64 zmm0, [r8+640]
vmovdqa64 [r9+640], zmm0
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
                            11, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr(), "r11" = b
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
vmovdqa64 zmm0, [r8+640]
vmovdqa64 [r9+640], zmm0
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
                            44, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(),
                            "r11" = p.as_ptr(), "r12" = q.as_ptr()],
                            r"
vmovdqa64 zmm0, [rcx+6592]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+6656]
vpsubq zmm2, zmm1, [r11+64]
vpsubq zmm3, zmm1, [r11+128]
vpsubq zmm4, zmm1, [r11+192]
vpsubq zmm5, zmm1, [r11+256]
vpsubq zmm6, zmm1, [r11+320]
vpsubq zmm7, zmm1, [r11+384]
vpsubq zmm8, zmm1, [r11+448]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm2, zmm2, [r12+64]
vpaddq zmm3, zmm3, [r12+128]
vpaddq zmm4, zmm4, [r12+192]
vpaddq zmm5, zmm5, [r12+256]
vpaddq zmm6, zmm6, [r12+320]
vpaddq zmm7, zmm7, [r12+384]
vpaddq zmm8, zmm8, [r12+448]
vpsubq zmm9, zmm1, [r11+512]
vpsubq zmm1, zmm1, [r11+576]
vmovdqa64 zmm10, [rcx+6720]
vpsubq zmm10, zmm10, [r11+640]
vpsraq zmm11, zmm0, 52
vmovdqa64 [r8+0], zmm0
vpaddq zmm0, zmm9, [r12+512]
vpaddq zmm1, zmm1, [r12+576]
vpaddq zmm9, zmm10, [r12+640]
vpaddq zmm2, zmm2, zmm11
vpsraq zmm10, zmm2, 52
vmovdqa64 [r8+64], zmm2
vpaddq zmm2, zmm3, zmm10
vpsraq zmm3, zmm2, 52
vmovdqa64 [r8+128], zmm2
vpaddq zmm2, zmm4, zmm3
vpsraq zmm3, zmm2, 52
vmovdqa64 [r8+192], zmm2
vpaddq zmm2, zmm5, zmm3
vpsraq zmm3, zmm2, 52
vmovdqa64 [r8+256], zmm2
vpaddq zmm2, zmm6, zmm3
vpsraq zmm3, zmm2, 52
vmovdqa64 [r8+320], zmm2
vpaddq zmm2, zmm7, zmm3
vpsraq zmm3, zmm2, 52
vmovdqa64 [r8+384], zmm2
vpaddq zmm2, zmm8, zmm3
vpsraq zmm3, zmm2, 52
vmovdqa64 [r8+448], zmm2
vpaddq zmm0, zmm0, zmm3
vpsraq zmm2, zmm0, 52
vmovdqa64 [r8+512], zmm0
vpaddq zmm0, zmm1, zmm2
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+576], zmm0
vpaddq zmm0, zmm9, zmm1
vmovdqa64 [r8+640], zmm0
lea rdi, [r8+704]; lea rsi, [r9+0]; lea rdx, [r8+0]; call {multiply}
vmovdqa64 zmm0, [rcx+6592]
vpsubq zmm0, zmm0, [r11+1024]
vmovdqa64 zmm1, [rcx+6656]
vpsubq zmm2, zmm1, [r11+1088]
vpsubq zmm3, zmm1, [r11+1152]
vpsubq zmm4, zmm1, [r11+1216]
vpsubq zmm5, zmm1, [r11+1280]
vpsubq zmm6, zmm1, [r11+1344]
vpsubq zmm7, zmm1, [r11+1408]
vpsubq zmm8, zmm1, [r11+1472]
vpaddq zmm0, zmm0, [r12+1024]
vpaddq zmm2, zmm2, [r12+1088]
vpaddq zmm3, zmm3, [r12+1152]
vpaddq zmm4, zmm4, [r12+1216]
vpaddq zmm5, zmm5, [r12+1280]
vpaddq zmm6, zmm6, [r12+1344]
vpaddq zmm7, zmm7, [r12+1408]
vpaddq zmm8, zmm8, [r12+1472]
vpsubq zmm9, zmm1, [r11+1536]
vpsubq zmm1, zmm1, [r11+1600]
vmovdqa64 zmm10, [rcx+6720]
vpsubq zmm10, zmm10, [r11+1664]
vpsraq zmm11, zmm0, 52
vmovdqa64 [r8+1408], zmm0
vpaddq zmm0, zmm9, [r12+1536]
vpaddq zmm1, zmm1, [r12+1600]
vpaddq zmm9, zmm10, [r12+1664]
vpaddq zmm2, zmm2, zmm11
vpsraq zmm10, zmm2, 52
vmovdqa64 [r8+1472], zmm2
vpaddq zmm2, zmm3, zmm10
vpsraq zmm3, zmm2, 52
vmovdqa64 [r8+1536], zmm2
vpaddq zmm2, zmm4, zmm3
vpsraq zmm3, zmm2, 52
vmovdqa64 [r8+1600], zmm2
vpaddq zmm2, zmm5, zmm3
vpsraq zmm3, zmm2, 52
vmovdqa64 [r8+1664], zmm2
vpaddq zmm2, zmm6, zmm3
vpsraq zmm3, zmm2, 52
vmovdqa64 [r8+1728], zmm2
vpaddq zmm2, zmm7, zmm3
vpsraq zmm3, zmm2, 52
vmovdqa64 [r8+1792], zmm2
vpaddq zmm2, zmm8, zmm3
vpsraq zmm3, zmm2, 52
vmovdqa64 [r8+1856], zmm2
vpaddq zmm0, zmm0, zmm3
vpsraq zmm2, zmm0, 52
vmovdqa64 [r8+1920], zmm0
vpaddq zmm0, zmm1, zmm2
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1984], zmm0
vpaddq zmm0, zmm9, zmm1
vmovdqa64 [r8+2048], zmm0
lea rdi, [r8+2112]; lea rdx, [r8+1408]; call {multiply}
vmovdqa64 zmm0, [r8+704]
vmovdqa64 [r9+0], zmm0
vmovdqa64 zmm0, [r8+768]
vmovdqa64 [r9+64], zmm0
vmovdqa64 zmm0, [r8+832]
vmovdqa64 [r9+128], zmm0
vmovdqa64 zmm0, [r8+896]
vmovdqa64 [r9+192], zmm0
vmovdqa64 zmm0, [r8+960]
vmovdqa64 [r9+256], zmm0
vmovdqa64 zmm0, [r8+1024]
vmovdqa64 [r9+320], zmm0
vmovdqa64 zmm0, [r8+1088]
vmovdqa64 [r9+384], zmm0
vmovdqa64 zmm0, [r8+1152]
vmovdqa64 [r9+448], zmm0
vmovdqa64 zmm0, [r8+1216]
vmovdqa64 [r9+512], zmm0
vmovdqa64 zmm0, [r8+1280]
vmovdqa64 [r9+576], zmm0
vmovdqa64 zmm0, [r8+1344]
vmovdqa64 [r9+640], zmm0
vmovdqa64 zmm0, [r8+2112]
vmovdqa64 [r10+0], zmm0
vmovdqa64 zmm0, [r8+2176]
vmovdqa64 [r10+64], zmm0
vmovdqa64 zmm0, [r8+2240]
vmovdqa64 [r10+128], zmm0
vmovdqa64 zmm0, [r8+2304]
vmovdqa64 [r10+192], zmm0
vmovdqa64 zmm0, [r8+2368]
vmovdqa64 [r10+256], zmm0
vmovdqa64 zmm0, [r8+2432]
vmovdqa64 [r10+320], zmm0
vmovdqa64 zmm0, [r8+2496]
vmovdqa64 [r10+384], zmm0
vmovdqa64 zmm0, [r8+2560]
vmovdqa64 [r10+448], zmm0
vmovdqa64 zmm0, [r8+2624]
vmovdqa64 [r10+512], zmm0
vmovdqa64 zmm0, [r8+2688]
vmovdqa64 [r10+576], zmm0
vmovdqa64 zmm0, [r8+2752]
vmovdqa64 [r10+640], zmm0
"
                        )
                    }
                },
            )
        }

        /// `p = p + q`, from the product's `inverse`.
        ///
        /// 6 products and 6 reductions in each lane.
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
                            110, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(),
                            "r11" = p.as_mut_ptr(), "r12" = q.as_ptr()],
                            r"
lea rdi, [r8+0]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
vmovdqa64 zmm0, [rcx+6592]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+6656]
vpsubq zmm2, zmm1, [r11+64]
vpsubq zmm3, zmm1, [r11+128]
vpsubq zmm4, zmm1, [r11+192]
vpsubq zmm5, zmm1, [r11+256]
vpsubq zmm6, zmm1, [r11+320]
vpsubq zmm7, zmm1, [r11+384]
vpsubq zmm8, zmm1, [r11+448]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm2, zmm2, [r12+64]
vpaddq zmm3, zmm3, [r12+128]
vpaddq zmm4, zmm4, [r12+192]
vpaddq zmm5, zmm5, [r12+256]
vpaddq zmm6, zmm6, [r12+320]
vpaddq zmm7, zmm7, [r12+384]
vpaddq zmm8, zmm8, [r12+448]
vpsubq zmm9, zmm1, [r11+512]
vpsubq zmm1, zmm1, [r11+576]
vmovdqa64 zmm10, [rcx+6720]
vpsubq zmm10, zmm10, [r11+640]
vpsraq zmm11, zmm0, 52
vmovdqa64 [r8+704], zmm0
vpaddq zmm0, zmm9, [r12+512]
vpaddq zmm1, zmm1, [r12+576]
vpaddq zmm9, zmm10, [r12+640]
vpaddq zmm2, zmm2, zmm11
vpsraq zmm10, zmm2, 52
vmovdqa64 [r8+768], zmm2
vpaddq zmm2, zmm3, zmm10
vpsraq zmm3, zmm2, 52
vmovdqa64 [r8+832], zmm2
vpaddq zmm2, zmm4, zmm3
vpsraq zmm3, zmm2, 52
vmovdqa64 [r8+896], zmm2
vpaddq zmm2, zmm5, zmm3
vpsraq zmm3, zmm2, 52
vmovdqa64 [r8+960], zmm2
vpaddq zmm2, zmm6, zmm3
vpsraq zmm3, zmm2, 52
vmovdqa64 [r8+1024], zmm2
vpaddq zmm2, zmm7, zmm3
vpsraq zmm3, zmm2, 52
vmovdqa64 [r8+1088], zmm2
vpaddq zmm2, zmm8, zmm3
vpsraq zmm3, zmm2, 52
vmovdqa64 [r8+1152], zmm2
vpaddq zmm0, zmm0, zmm3
vpsraq zmm2, zmm0, 52
vmovdqa64 [r8+1216], zmm0
vpaddq zmm0, zmm1, zmm2
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1280], zmm0
vpaddq zmm0, zmm9, zmm1
vmovdqa64 [r8+1344], zmm0
lea rdi, [r8+1408]; lea rdx, [r8+704]; call {multiply}
lea rdi, [r8+2112]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
vmovdqa64 zmm0, [rcx+6784]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+6656]
vpsubq zmm2, zmm1, [r11+64]
vpsubq zmm3, zmm1, [r11+128]
vpsubq zmm4, zmm1, [r11+192]
vpsubq zmm5, zmm1, [r11+256]
vpsubq zmm6, zmm1, [r11+320]
vpsubq zmm7, zmm1, [r11+384]
vpsubq zmm8, zmm1, [r11+448]
vpsubq zmm0, zmm0, [r12+0]
vpsubq zmm2, zmm2, [r12+64]
vpsubq zmm3, zmm3, [r12+128]
vpsubq zmm4, zmm4, [r12+192]
vpsubq zmm5, zmm5, [r12+256]
vpsubq zmm6, zmm6, [r12+320]
vpsubq zmm7, zmm7, [r12+384]
vpsubq zmm8, zmm8, [r12+448]
vpaddq zmm0, zmm0, [r8+2112]
vpaddq zmm2, zmm2, [r8+2176]
vpaddq zmm3, zmm3, [r8+2240]
vpaddq zmm4, zmm4, [r8+2304]
vpaddq zmm5, zmm5, [r8+2368]
vpaddq zmm6, zmm6, [r8+2432]
vpaddq zmm7, zmm7, [r8+2496]
vpaddq zmm8, zmm8, [r8+2560]
vpsubq zmm9, zmm1, [r11+512]
vpsubq zmm1, zmm1, [r11+576]
vmovdqa64 zmm10, [rcx+6848]
vpsubq zmm10, zmm10, [r11+640]
vpsraq zmm11, zmm0, 52
vmovdqa64 [r8+2816], zmm0
vpsubq zmm0, zmm9, [r12+512]
vpsubq zmm1, zmm1, [r12+576]
vpsubq zmm9, zmm10, [r12+640]
vpaddq zmm2, zmm2, zmm11
vpaddq zmm0, zmm0, [r8+2624]
vpaddq zmm1, zmm1, [r8+2688]
vpaddq zmm9, zmm9, [r8+2752]
vpsraq zmm10, zmm2, 52
vmovdqa64 [r8+2880], zmm2
vpaddq zmm2, zmm3, zmm10
vpsraq zmm3, zmm2, 52
vmovdqa64 [r8+2944], zmm2
vpaddq zmm2, zmm4, zmm3
vpsraq zmm3, zmm2, 52
vmovdqa64 [r8+3008], zmm2
vpaddq zmm2, zmm5, zmm3
vpsraq zmm3, zmm2, 52
vmovdqa64 [r8+3072], zmm2
vpaddq zmm2, zmm6, zmm3
vpsraq zmm3, zmm2, 52
vmovdqa64 [r8+3136], zmm2
vpaddq zmm2, zmm7, zmm3
vpsraq zmm3, zmm2, 52
vmovdqa64 [r8+3200], zmm2
vpaddq zmm2, zmm8, zmm3
vpsraq zmm3, zmm2, 52
vmovdqa64 [r8+3264], zmm2
vpaddq zmm0, zmm0, zmm3
vpsraq zmm2, zmm0, 52
vmovdqa64 [r8+3328], zmm0
vpaddq zmm0, zmm1, zmm2
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+3392], zmm0
vpaddq zmm0, zmm9, zmm1
vmovdqa64 [r8+3456], zmm0
lea rdi, [r8+3520]; lea rsi, [r8+2816]; lea rdx, [rcx+6912]; call {multiply}
vmovdqa64 zmm0, [r11+0]
vpaddq zmm0, zmm0, [rcx+6592]
vmovdqa64 zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+6656]
vpaddq zmm1, zmm1, zmm2
vpaddq zmm3, zmm2, [r11+128]
vpaddq zmm4, zmm2, [r11+192]
vpaddq zmm5, zmm2, [r11+256]
vpaddq zmm6, zmm2, [r11+320]
vpaddq zmm7, zmm2, [r11+384]
vpaddq zmm8, zmm2, [r11+448]
vpsubq zmm0, zmm0, [r8+3520]
vpsubq zmm1, zmm1, [r8+3584]
vpsubq zmm3, zmm3, [r8+3648]
vpsubq zmm4, zmm4, [r8+3712]
vpsubq zmm5, zmm5, [r8+3776]
vpsubq zmm6, zmm6, [r8+3840]
vpsubq zmm7, zmm7, [r8+3904]
vpsubq zmm8, zmm8, [r8+3968]
vpaddq zmm9, zmm2, [r11+512]
vpaddq zmm2, zmm2, [r11+576]
vmovdqa64 zmm10, [r11+640]
vpaddq zmm10, zmm10, [rcx+6720]
vpsraq zmm11, zmm0, 52
vmovdqa64 [r8+4224], zmm0
vpsubq zmm0, zmm9, [r8+4032]
vpsubq zmm2, zmm2, [r8+4096]
vpsubq zmm9, zmm10, [r8+4160]
vpaddq zmm1, zmm1, zmm11
vpsraq zmm10, zmm1, 52
vmovdqa64 [r8+4288], zmm1
vpaddq zmm1, zmm3, zmm10
vpsraq zmm3, zmm1, 52
vmovdqa64 [r8+4352], zmm1
vpaddq zmm1, zmm4, zmm3
vpsraq zmm3, zmm1, 52
vmovdqa64 [r8+4416], zmm1
vpaddq zmm1, zmm5, zmm3
vpsraq zmm3, zmm1, 52
vmovdqa64 [r8+4480], zmm1
vpaddq zmm1, zmm6, zmm3
vpsraq zmm3, zmm1, 52
vmovdqa64 [r8+4544], zmm1
vpaddq zmm1, zmm7, zmm3
vpsraq zmm3, zmm1, 52
vmovdqa64 [r8+4608], zmm1
vpaddq zmm1, zmm8, zmm3
vpsraq zmm3, zmm1, 52
vmovdqa64 [r8+4672], zmm1
vpaddq zmm0, zmm0, zmm3
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+4736], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+4800], zmm0
vpaddq zmm0, zmm9, zmm1
vmovdqa64 [r8+4864], zmm0
lea rdi, [r8+4928]; lea rsi, [r8+0]; lea rdx, [r8+4224]; call {multiply}
vmovdqa64 zmm0, [rcx+6592]
vpsubq zmm0, zmm0, [r11+1024]
vmovdqa64 zmm1, [rcx+6656]
vpsubq zmm2, zmm1, [r11+1088]
vpsubq zmm3, zmm1, [r11+1152]
vpsubq zmm4, zmm1, [r11+1216]
vpsubq zmm5, zmm1, [r11+1280]
vpsubq zmm6, zmm1, [r11+1344]
vpsubq zmm7, zmm1, [r11+1408]
vpsubq zmm8, zmm1, [r11+1472]
vpaddq zmm0, zmm0, [r8+4928]
vpaddq zmm2, zmm2, [r8+4992]
vpaddq zmm3, zmm3, [r8+5056]
vpaddq zmm4, zmm4, [r8+5120]
vpaddq zmm5, zmm5, [r8+5184]
vpaddq zmm6, zmm6, [r8+5248]
vpaddq zmm7, zmm7, [r8+5312]
vpaddq zmm8, zmm8, [r8+5376]
vpsubq zmm9, zmm1, [r11+1536]
vpsubq zmm1, zmm1, [r11+1600]
vmovdqa64 zmm10, [rcx+6720]
vpsubq zmm10, zmm10, [r11+1664]
vpsraq zmm11, zmm0, 52
vmovdqa64 [r8+5632], zmm0
vpaddq zmm0, zmm9, [r8+5440]
vpaddq zmm1, zmm1, [r8+5504]
vpaddq zmm9, zmm10, [r8+5568]
vpaddq zmm2, zmm2, zmm11
vpsraq zmm10, zmm2, 52
vmovdqa64 [r8+5696], zmm2
vpaddq zmm2, zmm3, zmm10
vpsraq zmm3, zmm2, 52
vmovdqa64 [r8+5760], zmm2
vpaddq zmm2, zmm4, zmm3
vpsraq zmm3, zmm2, 52
vmovdqa64 [r8+5824], zmm2
vpaddq zmm2, zmm5, zmm3
vpsraq zmm3, zmm2, 52
vmovdqa64 [r8+5888], zmm2
vpaddq zmm2, zmm6, zmm3
vpsraq zmm3, zmm2, 52
vmovdqa64 [r8+5952], zmm2
vpaddq zmm2, zmm7, zmm3
vpsraq zmm3, zmm2, 52
vmovdqa64 [r8+6016], zmm2
vpaddq zmm2, zmm8, zmm3
vpsraq zmm3, zmm2, 52
vmovdqa64 [r8+6080], zmm2
vpaddq zmm0, zmm0, zmm3
vpsraq zmm2, zmm0, 52
vmovdqa64 [r8+6144], zmm0
vpaddq zmm0, zmm1, zmm2
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+6208], zmm0
vpaddq zmm0, zmm9, zmm1
vmovdqa64 [r8+6272], zmm0
lea rdi, [r8+6336]; lea rsi, [r8+5632]; lea rdx, [rcx+6912]; call {multiply}
vmovdqa64 zmm0, [r8+1408]
vmovdqa64 [r9+0], zmm0
vmovdqa64 zmm0, [r8+1472]
vmovdqa64 [r9+64], zmm0
vmovdqa64 zmm0, [r8+1536]
vmovdqa64 [r9+128], zmm0
vmovdqa64 zmm0, [r8+1600]
vmovdqa64 [r9+192], zmm0
vmovdqa64 zmm0, [r8+1664]
vmovdqa64 [r9+256], zmm0
vmovdqa64 zmm0, [r8+1728]
vmovdqa64 [r9+320], zmm0
vmovdqa64 zmm0, [r8+1792]
vmovdqa64 [r9+384], zmm0
vmovdqa64 zmm0, [r8+1856]
vmovdqa64 [r9+448], zmm0
vmovdqa64 zmm0, [r8+1920]
vmovdqa64 [r9+512], zmm0
vmovdqa64 zmm0, [r8+1984]
vmovdqa64 [r9+576], zmm0
vmovdqa64 zmm0, [r8+2048]
vmovdqa64 [r9+640], zmm0
vmovdqa64 zmm0, [r8+3520]
vmovdqa64 [r11+0], zmm0
vmovdqa64 zmm0, [r8+3584]
vmovdqa64 [r11+64], zmm0
vmovdqa64 zmm0, [r8+3648]
vmovdqa64 [r11+128], zmm0
vmovdqa64 zmm0, [r8+3712]
vmovdqa64 [r11+192], zmm0
vmovdqa64 zmm0, [r8+3776]
vmovdqa64 [r11+256], zmm0
vmovdqa64 zmm0, [r8+3840]
vmovdqa64 [r11+320], zmm0
vmovdqa64 zmm0, [r8+3904]
vmovdqa64 [r11+384], zmm0
vmovdqa64 zmm0, [r8+3968]
vmovdqa64 [r11+448], zmm0
vmovdqa64 zmm0, [r8+4032]
vmovdqa64 [r11+512], zmm0
vmovdqa64 zmm0, [r8+4096]
vmovdqa64 [r11+576], zmm0
vmovdqa64 zmm0, [r8+4160]
vmovdqa64 [r11+640], zmm0
vmovdqa64 zmm0, [r8+6336]
vmovdqa64 [r11+1024], zmm0
vmovdqa64 zmm0, [r8+6400]
vmovdqa64 [r11+1088], zmm0
vmovdqa64 zmm0, [r8+6464]
vmovdqa64 [r11+1152], zmm0
vmovdqa64 zmm0, [r8+6528]
vmovdqa64 [r11+1216], zmm0
vmovdqa64 zmm0, [r8+6592]
vmovdqa64 [r11+1280], zmm0
vmovdqa64 zmm0, [r8+6656]
vmovdqa64 [r11+1344], zmm0
vmovdqa64 zmm0, [r8+6720]
vmovdqa64 [r11+1408], zmm0
vmovdqa64 zmm0, [r8+6784]
vmovdqa64 [r11+1472], zmm0
vmovdqa64 zmm0, [r8+6848]
vmovdqa64 [r11+1536], zmm0
vmovdqa64 zmm0, [r8+6912]
vmovdqa64 [r11+1600], zmm0
vmovdqa64 zmm0, [r8+6976]
vmovdqa64 [r11+1664], zmm0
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
        9,
        12,
        11,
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
    static POOL: [Vector; 39] = [
        Vector([0; 4]),
        Vector([0xbcc8000000000000; 4]),
        Vector([0x4638000000000000; 4]),
        Vector([0x4338000000000000; 4]),
        Vector([0x7690000000000000; 4]),
        Vector([0xb9c8000000000000; 4]),
        Vector([0x8000800000000000; 4]),
        Vector([0x4330000000000000; 4]),
        Vector([0x4330800000000000; 4]),
        Vector([0x3d60000000000000; 4]),
        Vector([0x4330800000008000; 4]),
        Vector([0x4337ffffffff8000; 4]),
        Vector([0x3dd0000000000000; 4]),
        Vector([0x4060000000000000; 4]),
        Vector([0x4638000000000018; 4]),
        Vector([0x3ff0000000000000; 4]),
        Vector([0x3cc8800000000000; 4]),
        Vector([0xf690800000000000; 4]),
        Vector([0xc280000000000000; 4]),
        Vector([0x0000800000000000; 4]),
        Vector([0x0000ffffffffffff; 4]),
        Vector([0xb9c77fffffff8000; 4]),
        Vector([0x3cf0000000000000; 4]),
        Vector([
            0x42bfd46b503f0000, 0x42ce961a78f7a280, 0xc2d03e32a3081e00,
            0x42b652c0bd3bb200,
        ]),
        Vector([
            0x42cca8f63f49bd80, 0xc2dc43bd87aa79c0, 0x42b5f3b8b4899200,
            0xc2d7496369199340,
        ]),
        Vector([0x42c0d05b42a07780, 0xc2dc78d9781b5980, 0x4254654fae588000, 0]),
        Vector([0x4000000000000000; 4]),
        Vector([0x4010000000000000; 4]),
        Vector([0x42bfd46b503f0000; 4]),
        Vector([0x42ce961a78f7a280; 4]),
        Vector([0xc2d03e32a3081e00; 4]),
        Vector([0x42b652c0bd3bb200; 4]),
        Vector([0x42cca8f63f49bd80; 4]),
        Vector([0xc2dc43bd87aa79c0; 4]),
        Vector([0x42b5f3b8b4899200; 4]),
        Vector([0xc2d7496369199340; 4]),
        Vector([0x42c0d05b42a07780; 4]),
        Vector([0xc2dc78d9781b5980; 4]),
        Vector([0x4254654fae588000; 4]),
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
vpsrlq ymm2, ymm1, 48
vmovapd ymm3, [rcx+224]
vpblendw ymm1, ymm1, ymm3, 136
vmovapd ymm4, [rcx+256]
vsubpd ymm1, ymm1, ymm4
vmulpd ymm1, ymm1, [rcx+288]
vpaddq ymm4, ymm0, [rsi+352]
vpsrlq ymm5, ymm4, 48
vpblendw ymm4, ymm4, ymm3, 136
vpaddq ymm2, ymm4, ymm2
vmovapd ymm4, [rcx+320]
vsubpd ymm2, ymm2, ymm4
vmovapd [rdx+0], ymm2
vpaddq ymm2, ymm0, [rsi+384]
vpsrlq ymm6, ymm2, 48
vpblendw ymm2, ymm2, ymm3, 136
vpaddq ymm2, ymm2, ymm5
vsubpd ymm2, ymm2, ymm4
vmovapd [rdx+32], ymm2
vpaddq ymm2, ymm0, [rsi+416]
vpsrlq ymm5, ymm2, 48
vpblendw ymm2, ymm2, ymm3, 136
vpaddq ymm2, ymm2, ymm6
vsubpd ymm2, ymm2, ymm4
vmovapd [rdx+64], ymm2
vpaddq ymm2, ymm0, [rsi+448]
vpsrlq ymm6, ymm2, 48
vpblendw ymm2, ymm2, ymm3, 136
vpaddq ymm2, ymm2, ymm5
vsubpd ymm2, ymm2, ymm4
vmovapd [rdx+96], ymm2
vpaddq ymm2, ymm0, [rsi+480]
vpsrlq ymm5, ymm2, 48
vpblendw ymm2, ymm2, ymm3, 136
vpaddq ymm2, ymm2, ymm6
vsubpd ymm2, ymm2, ymm4
vmovapd [rdx+128], ymm2
vpaddq ymm2, ymm0, [rsi+512]
vpsrlq ymm6, ymm2, 48
vpblendw ymm2, ymm2, ymm3, 136
vpaddq ymm2, ymm2, ymm5
vsubpd ymm2, ymm2, ymm4
vmovapd [rdx+160], ymm2
vpaddq ymm2, ymm0, [rsi+544]
vpsrlq ymm5, ymm2, 48
vpblendw ymm2, ymm2, ymm3, 136
vpaddq ymm2, ymm2, ymm6
vsubpd ymm2, ymm2, ymm4
vmovapd [rdx+192], ymm2
vpaddq ymm2, ymm0, [rsi+576]
vpsrlq ymm6, ymm2, 48
vpblendw ymm2, ymm2, ymm3, 136
vpaddq ymm2, ymm2, ymm5
vsubpd ymm2, ymm2, ymm4
vmovapd [rdx+224], ymm2
vpaddq ymm2, ymm0, [rsi+608]
vpsrlq ymm5, ymm2, 48
vpblendw ymm2, ymm2, ymm3, 136
vpaddq ymm2, ymm2, ymm6
vsubpd ymm2, ymm2, ymm4
vmovapd [rdx+256], ymm2
vpaddq ymm0, ymm0, [rsi+640]
vpsrlq ymm2, ymm0, 48
vpblendw ymm0, ymm0, ymm3, 136
vpaddq ymm0, ymm0, ymm5
vsubpd ymm0, ymm0, ymm4
vmovapd [rdx+288], ymm0
vmovapd ymm0, [rcx+352]
vpaddq ymm0, ymm0, [rsi+672]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+96]
vmovapd [rdx+320], ymm0
vmulpd ymm0, ymm0, [rcx+384]
vaddpd ymm0, ymm1, ymm0
vroundpd ymm0, ymm0, 8
vmovapd [rdx+352], ymm0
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
vmovapd ymm0, [rdx+0]
vmovapd ymm1, [rcx+64]
vfmadd231pd ymm1, ymm0, [rcx+416]
vmovapd ymm2, [rcx+448]
vsubpd ymm2, ymm2, ymm1
vfmadd231pd ymm2, ymm0, [rcx+416]
vmovapd ymm0, [rdx+32]
vmovapd ymm3, [rcx+416]
vmovapd ymm4, [rcx+64]
vfmadd231pd ymm4, ymm0, ymm3
vmovapd ymm5, [rcx+448]
vsubpd ymm5, ymm5, ymm4
vfmadd231pd ymm5, ymm0, ymm3
vmovapd ymm0, [rdx+64]
vmovapd ymm3, [rcx+64]
vfmadd231pd ymm3, ymm0, [rcx+416]
vmovapd ymm6, [rcx+448]
vsubpd ymm6, ymm6, ymm3
vfmadd231pd ymm6, ymm0, [rcx+416]
vmovapd ymm0, [rdx+96]
vmovapd ymm7, [rcx+416]
vmovapd ymm8, [rcx+64]
vfmadd231pd ymm8, ymm0, ymm7
vmovapd ymm9, [rcx+448]
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm0, ymm7
vmovapd ymm0, [rdx+352]
vmovapd ymm7, [rcx+480]
vfmadd213pd ymm7, ymm0, ymm1
vsubpd ymm1, ymm1, ymm7
vfmadd231pd ymm1, ymm0, [rcx+480]
vaddpd ymm0, ymm1, ymm2
vmovapd ymm1, [rcx+512]
vpaddq ymm1, ymm1, [rsi+0]
vpaddq ymm0, ymm1, ymm0
vpsrlq ymm1, ymm0, 48
vpblendw ymm0, ymm0, [rcx+224], 136
vsubpd ymm0, ymm0, [rcx+256]
vmovapd [rdi+0], ymm0
vmovapd ymm0, [rcx+544]
vpaddq ymm0, ymm0, [rsi+32]
vpaddq ymm0, ymm0, ymm7
vpaddq ymm0, ymm0, ymm5
vpsrlq ymm2, ymm0, 48
vpblendw ymm0, ymm0, [rcx+224], 136
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+320]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+544]
vpaddq ymm0, ymm0, [rsi+64]
vpaddq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm6
vpsrlq ymm1, ymm0, 48
vpblendw ymm0, ymm0, [rcx+224], 136
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+320]
vmovapd [rdi+64], ymm0
vmovapd ymm0, [rcx+544]
vpaddq ymm0, ymm0, [rsi+96]
vpaddq ymm0, ymm0, ymm3
vpaddq ymm0, ymm0, ymm9
vpsrlq ymm2, ymm0, 48
vpblendw ymm0, ymm0, [rcx+224], 136
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+320]
vmovapd [rdi+96], ymm0
vmovapd ymm0, [rdx+128]
vmovapd ymm1, [rcx+64]
vfmadd231pd ymm1, ymm0, [rcx+416]
vmovapd ymm3, [rcx+448]
vsubpd ymm3, ymm3, ymm1
vfmadd231pd ymm3, ymm0, [rcx+416]
vmovapd ymm0, [rdx+160]
vmovapd ymm4, [rcx+416]
vmovapd ymm5, [rcx+64]
vfmadd231pd ymm5, ymm0, ymm4
vmovapd ymm6, [rcx+448]
vsubpd ymm6, ymm6, ymm5
vfmadd231pd ymm6, ymm0, ymm4
vmovapd ymm0, [rdx+192]
vmovapd ymm4, [rcx+64]
vfmadd231pd ymm4, ymm0, [rcx+416]
vmovapd ymm7, [rcx+448]
vsubpd ymm7, ymm7, ymm4
vfmadd231pd ymm7, ymm0, [rcx+416]
vmovapd ymm0, [rdx+224]
vmovapd ymm9, [rcx+416]
vmovapd ymm10, [rcx+64]
vfmadd231pd ymm10, ymm0, ymm9
vmovapd ymm11, [rcx+448]
vsubpd ymm11, ymm11, ymm10
vfmadd231pd ymm11, ymm0, ymm9
vmovapd ymm0, [rcx+544]
vpaddq ymm0, ymm0, [rsi+128]
vpaddq ymm0, ymm0, ymm8
vpaddq ymm0, ymm0, ymm3
vpsrlq ymm3, ymm0, 48
vpblendw ymm0, ymm0, [rcx+224], 136
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+320]
vmovapd [rdi+128], ymm0
vmovapd ymm0, [rcx+544]
vpaddq ymm0, ymm0, [rsi+160]
vpaddq ymm0, ymm0, ymm1
vpaddq ymm0, ymm0, ymm6
vpsrlq ymm1, ymm0, 48
vpblendw ymm0, ymm0, [rcx+224], 136
vpaddq ymm0, ymm0, ymm3
vsubpd ymm0, ymm0, [rcx+320]
vmovapd [rdi+160], ymm0
vmovapd ymm0, [rcx+544]
vpaddq ymm0, ymm0, [rsi+192]
vpaddq ymm0, ymm0, ymm5
vpaddq ymm0, ymm0, ymm7
vpsrlq ymm2, ymm0, 48
vpblendw ymm0, ymm0, [rcx+224], 136
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+320]
vmovapd [rdi+192], ymm0
vmovapd ymm0, [rcx+544]
vpaddq ymm0, ymm0, [rsi+224]
vpaddq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm11
vpsrlq ymm1, ymm0, 48
vpblendw ymm0, ymm0, [rcx+224], 136
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+320]
vmovapd [rdi+224], ymm0
vmovapd ymm0, [rdx+256]
vmovapd ymm2, [rcx+64]
vfmadd231pd ymm2, ymm0, [rcx+416]
vmovapd ymm3, [rcx+448]
vsubpd ymm3, ymm3, ymm2
vfmadd231pd ymm3, ymm0, [rcx+416]
vmovapd ymm0, [rdx+288]
vmovapd ymm4, [rcx+416]
vmovapd ymm5, [rcx+64]
vfmadd231pd ymm5, ymm0, ymm4
vmovapd ymm6, [rcx+448]
vsubpd ymm6, ymm6, ymm5
vfmadd231pd ymm6, ymm0, ymm4
vmovapd ymm0, [rdx+320]
vmovapd ymm4, [rcx+64]
vfmadd231pd ymm4, ymm0, [rcx+416]
vmovapd ymm7, [rcx+448]
vsubpd ymm7, ymm7, ymm4
vfmadd231pd ymm7, ymm0, [rcx+416]
vmovapd ymm0, [rdx+352]
vmovapd ymm8, [rcx+576]
vfmadd213pd ymm8, ymm0, ymm4
vsubpd ymm4, ymm4, ymm8
vfmadd231pd ymm4, ymm0, [rcx+576]
vaddpd ymm0, ymm4, ymm7
vmovapd ymm4, [rcx+544]
vpaddq ymm4, ymm4, [rsi+256]
vpaddq ymm4, ymm4, ymm10
vpaddq ymm3, ymm4, ymm3
vpsrlq ymm4, ymm3, 48
vpblendw ymm3, ymm3, [rcx+224], 136
vpaddq ymm1, ymm3, ymm1
vsubpd ymm1, ymm1, [rcx+320]
vmovapd [rdi+256], ymm1
vmovapd ymm1, [rcx+544]
vpaddq ymm1, ymm1, [rsi+288]
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm6
vpsrlq ymm2, ymm1, 48
vpblendw ymm1, ymm1, [rcx+224], 136
vpaddq ymm1, ymm1, ymm4
vsubpd ymm1, ymm1, [rcx+320]
vmovapd [rdi+288], ymm1
vmovapd ymm1, [rcx+608]
vpaddq ymm1, ymm1, [rsi+320]
vpand ymm1, ymm1, [rcx+640]
vpsllq ymm3, ymm8, 48
vpaddq ymm1, ymm1, ymm3
vpaddq ymm1, ymm1, ymm5
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [rcx+672]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+96]
vmovapd [rdi+320], ymm0
vmovapd ymm0, [rcx+0]
vmovapd [rdi+352], ymm0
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
vmovapd ymm0, [rcx+64]
vmovapd ymm1, [rcx+704]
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
                    144, ["r9" = p.as_mut_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+192]
write_lanes 384, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm2, [rcx+832]
vmulpd ymm3, ymm2, [r9+rax+96]
vmulpd ymm0, ymm0, ymm2
write_lanes 0, 3, 3, 1, 0, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
// 4 to reduce
lea rsi, [r8+768]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+384]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [rcx+rax+736]
vmovapd ymm2, [r9+rax+96]
write_lanes 1536, 0, 1, 1, 2, 3, 4, 5
read_lanes_23 384, 1, 3, 4
write_lanes 0, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+1920]; lea rsi, [r8+0]; lea rdx, [r8+1536]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 768, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
read_lanes_01 1920, 2, 3, 4
vpaddq ymm4, ymm2, ymm0
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpsubq ymm1, ymm3, ymm1
read_lanes_23 1920, 3, 5, 6
vpaddq ymm6, ymm3, ymm3
vpaddq ymm3, ymm6, ymm3
vpaddq ymm6, ymm4, ymm4
vpaddq ymm4, ymm6, ymm4
vpsubq ymm3, ymm3, ymm4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpsubq ymm0, ymm2, ymm0
write_lanes 2688, 3, 0, 5, 1, 2, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+2688]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+1536]; call {fold}
// 5 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
write_lanes 3840, 0, 0, 0, 0, 2, 3, 4
write_lanes 4224, 1, 1, 1, 1, 2, 3, 4
read_lanes_23 1536, 1, 2, 3
vsubpd ymm3, ymm1, ymm2
vaddpd ymm2, ymm1, ymm2
read_lanes_01 384, 4, 5, 6
write_lanes 3456, 2, 5, 4, 0, 6, 7, 8
vmulpd ymm0, ymm1, [rcx+864]
write_lanes 0, 3, 0, 3, 5, 1, 2, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+768]; lea rsi, [r8+3840]; lea rdx, [r8+4224]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+0]; lea rdx, [r8+3456]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1920, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1920, 1, 2, 3
read_lane_of_01 768, vpunpcklqdq, 3, 4
vpaddq ymm1, ymm1, ymm3
write_lanes 2688, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+2688]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+384]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lane_of_23 384, vpunpcklqdq, 0, 1
vmovapd [r9+rax+192], ymm0
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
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
                    168, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+96]
vmovapd ymm1, [r9+rax+192]
write_lanes 768, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm2, [r10+rax+96]
vmovapd ymm3, [r10+rax+192]
write_lanes 1152, 2, 3, 3, 3, 4, 5, 6
vaddpd ymm4, ymm0, [r9+rax+0]
vaddpd ymm5, ymm2, [r10+rax+0]
vaddpd ymm0, ymm0, ymm1
vaddpd ymm2, ymm2, ymm3
vaddpd ymm1, ymm1, [r9+rax+0]
vmovapd ymm6, [r9+rax+0]
write_lanes 0, 4, 0, 1, 6, 7, 8, 9
vaddpd ymm0, ymm3, [r10+rax+0]
vmovapd ymm1, [r10+rax+0]
write_lanes 384, 5, 2, 0, 1, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+1536]; lea rsi, [r8+768]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2304, 0, 1, 2
read_lanes_23 2304, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_01 1536, 4, 5, 6
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm4
vpsubq ymm1, ymm1, ymm5
vpsubq ymm2, ymm2, ymm3
vpsubq ymm2, ymm2, ymm5
write_lanes 3072, 0, 1, 5, 2, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+3072]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+384]; call {fold}
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+736]
write_lanes 768, 0, 0, 0, 0, 1, 2, 3
read_lanes_23 384, 0, 1, 2
write_lanes 0, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+3072]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2304, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1536, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm1, ymm3
read_lanes_01 3072, 5, 6, 7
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
write_lanes 3840, 4, 1, 3, 0, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+3840]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+768]; call {fold}
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 384, 0, 1, 2
write_lanes 4608, 1, 0, 0, 0, 2, 3, 4
read_lanes_23 768, 2, 3, 4
read_lanes_01 768, 4, 5, 6
write_lanes 0, 0, 1, 2, 4, 6, 7, 8
write_lanes 4992, 2, 5, 5, 5, 0, 1, 6
write_lanes 1152, 3, 4, 3, 5, 0, 1, 2
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+4608]; lea rdx, [r8+4992]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1536, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lanes_01 2304, 2, 3, 4
vpaddq ymm2, ymm2, ymm3
write_lanes 3072, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+3072]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+384]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lane_of_23 384, vpunpcklqdq, 0, 1
vmovapd [r9+rax+192], ymm0
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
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
                    144, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+192]
write_lanes 768, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [r10+rax+0]
vmovapd ymm2, [rcx+rax+736]
write_lanes 1152, 1, 2, 2, 2, 3, 4, 5
vmovapd ymm2, [r9+rax+96]
vaddpd ymm3, ymm2, [r9+rax+0]
vmovapd ymm4, [r9+rax+0]
write_lanes 0, 3, 4, 2, 0, 5, 6, 7
vaddpd ymm0, ymm1, [r10+rax+96]
vmovapd ymm2, [r10+rax+96]
write_lanes 384, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+1536]; lea rsi, [r8+768]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2304, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 2304, vpunpcklqdq, 2, 3
vpsubq ymm0, ymm0, ymm2
vmovapd ymm3, [rcx+96]
vaddpd ymm4, ymm3, [r9+rax+0]
vpsubq ymm4, ymm4, ymm3
read_lanes_01 1536, 5, 6, 7
vpaddq ymm4, ymm5, ymm4
vaddpd ymm5, ymm3, [r9+rax+192]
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
write_lanes 3072, 0, 4, 1, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
2:
read_lanes_01 2304, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 2304, vpunpcklqdq, 2, 3
vpsubq ymm0, ymm0, ymm2
read_lanes_01 1536, 3, 4, 5
vpaddq ymm5, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vpaddq ymm5, ymm3, ymm3
vpaddq ymm5, ymm5, ymm3
vpsubq ymm4, ymm4, ymm5
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpsubq ymm2, ymm2, ymm4
write_lanes 3072, 0, 3, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+3072]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+384]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 384, 0, 1, 2
write_lanes 0, 1, 0, 0, 0, 2, 3, 4
read_lanes_23 384, 0, 1, 2
vmovapd ymm2, [rcx+rax+736]
write_lanes 768, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+3072]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r9+rax+96]
vpsubq ymm1, ymm1, ymm0
read_lanes_23 2304, 2, 3, 4
vpaddq ymm1, ymm3, ymm1
vaddpd ymm3, ymm0, [r9+rax+0]
vpsubq ymm3, ymm3, ymm0
read_lanes_01 1536, 4, 5, 6
vpaddq ymm3, ymm4, ymm3
vaddpd ymm4, ymm0, [r9+rax+192]
vpsubq ymm0, ymm4, ymm0
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
read_lane_of_01 2304, vpunpckhqdq, 4, 6
vpaddq ymm0, ymm4, ymm0
vpaddq ymm4, ymm5, ymm5
vpaddq ymm4, ymm4, ymm5
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vpsubq ymm3, ymm4, ymm3
read_lane_of_01 3072, vpunpcklqdq, 4, 5
vpaddq ymm5, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vpaddq ymm5, ymm0, ymm0
vpaddq ymm0, ymm5, ymm0
vpsubq ymm0, ymm4, ymm0
vpaddq ymm2, ymm2, ymm3
write_lanes 3840, 1, 0, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
2:
read_lanes_23 2304, 0, 1, 2
read_lanes_01 1536, 2, 3, 4
read_lane_of_01 2304, vpunpckhqdq, 4, 5
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vpsubq ymm2, ymm3, ymm2
read_lane_of_01 3072, vpunpcklqdq, 3, 5
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vpaddq ymm5, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vpsubq ymm3, ymm3, ymm4
vpaddq ymm0, ymm0, ymm2
write_lanes 3840, 1, 3, 0, 0, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+3840]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+768]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
read_lane_of_23 768, vpunpcklqdq, 2, 3
write_lanes 0, 0, 2, 1, 0, 3, 4, 5
read_lanes_23 384, 0, 3, 4
write_lanes 1152, 1, 3, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+1152]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 3072, vpunpckhqdq, 0, 1
read_lanes_01 1536, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1536, 1, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lane_of_23 3072, vpunpcklqdq, 2, 4
vpaddq ymm2, ymm3, ymm2
write_lanes 2304, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+2304]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+384]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lane_of_23 384, vpunpcklqdq, 0, 1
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
                    84, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r10+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r10+384]; lea rdx, [r10+384]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]; lea rdx, [r8+1536]; call {estimate}
lea rsi, [r8+768]; lea rdx, [r8+1920]; call {estimate}
lea rdi, [r8+2304]; lea rsi, [r8+0]; lea rdx, [r8+1536]; call {fold}
lea rdi, [r8+1536]; lea rsi, [r8+768]; lea rdx, [r8+1920]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1536]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+2304]
vmovapd [r9+rax+0], ymm0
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
                    84, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr(), "r11" = b.as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r10+0]; lea rdx, [r11+0]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r10+384]; lea rdx, [r11+384]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]; lea rdx, [r8+1536]; call {estimate}
lea rsi, [r8+768]; lea rdx, [r8+1920]; call {estimate}
lea rdi, [r8+2304]; lea rsi, [r8+0]; lea rdx, [r8+1536]; call {fold}
lea rdi, [r8+1536]; lea rsi, [r8+768]; lea rdx, [r8+1920]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1536]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+2304]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 352; jne 2b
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
                    312, ["r9" = p.as_mut_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+832]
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
vmovapd ymm1, [r8+rax+2304]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+5376], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+768]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+1536]; lea rdx, [r8+384]; call {estimate}
lea rsi, [r8+3072]; lea rdx, [r8+6144]; call {estimate}
lea rsi, [r8+3840]; lea rdx, [r8+6528]; call {estimate}
lea rsi, [r8+5376]; lea rdx, [r8+6912]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+7296]; call {estimate}
lea rdi, [r8+7680]; lea rsi, [r8+768]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+1536]; lea rdx, [r8+384]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+3072]; lea rdx, [r8+6144]; call {fold}
lea rdi, [r8+6144]; lea rsi, [r8+3840]; lea rdx, [r8+6528]; call {fold}
lea rdi, [r8+6528]; lea rsi, [r8+5376]; lea rdx, [r8+6912]; call {fold}
lea rdi, [r8+6912]; lea rsi, [r8+4608]; lea rdx, [r8+7296]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+896]
vmovapd [r8+rax+8064], ymm0
vmovapd ymm0, [rcx+864]
vmulpd ymm0, ymm0, [r8+rax+6912]
vmovapd [r8+rax+7296], ymm0
add eax, 32; cmp eax, 352; jne 2b
lea rdi, [r8+7296]; call {carry}
lea rdi, [r8+768]; lea rsi, [r8+384]; lea rdx, [r8+8064]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+6144]; lea rdx, [r8+8064]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+7296]; lea rdx, [r8+0]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3072]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+2304]
vmovapd ymm1, [r8+rax+768]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+rax+3840]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm1, ymm1, ymm2
vmovapd [r8+rax+8448], ymm1
vmovapd ymm1, [r8+rax+1536]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+5376], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+5376]; lea rdx, [r8+384]; call {estimate}
lea rsi, [r8+8448]; lea rdx, [r8+6144]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+7296]; call {estimate}
lea rdi, [r8+8064]; lea rsi, [r8+5376]; lea rdx, [r8+384]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+8448]; lea rdx, [r8+6144]; call {fold}
lea rdi, [r8+6144]; lea rsi, [r8+4608]; lea rdx, [r8+7296]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+6912]
vsubpd ymm1, ymm0, [r8+rax+384]
vmovapd [r8+rax+9600], ymm1
vmovapd [r8+rax+7296], ymm1
vaddpd ymm0, ymm0, [r8+rax+384]
vmovapd [r8+rax+9216], ymm0
add eax, 32; cmp eax, 352; jne 2b
lea rdi, [r8+7296]; call {carry}
lea rdi, [r8+768]; lea rsi, [r8+9600]; lea rdx, [r8+7680]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+8064]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+8064]; lea rdx, [r8+6528]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+7296]; lea rdx, [r8+9216]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+3840], ymm0
vmovapd ymm0, [r8+rax+2304]
vpaddq ymm0, ymm0, [r8+rax+3072]
vmovapd [r8+rax+4608], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+3840]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+384]; call {estimate}
lea rdi, [r8+6528]; lea rsi, [r8+3840]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+4608]; lea rdx, [r8+384]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+6144]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+6528]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 352; jne 2b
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
                    324, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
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
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+768]; call {carry}
lea rdi, [r8+1536]; call {carry}
lea rdi, [r8+2304]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r9+384]; lea rdx, [r10+384]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r9+768]; lea rdx, [r10+768]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+5376]; lea rsi, [r8+768]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r8+1536]; lea rdx, [r8+1920]; call {multiply}
// 5 to reduce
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
vmovapd [r8+rax+8448], ymm0
vmovapd ymm0, [r8+rax+3840]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+2304]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+9216], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+6912]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+7680]; lea rdx, [r8+384]; call {estimate}
lea rsi, [r8+3840]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+8448]; lea rdx, [r8+1152]; call {estimate}
lea rsi, [r8+9216]; lea rdx, [r8+1536]; call {estimate}
lea rdi, [r8+1920]; lea rsi, [r8+6912]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+7680]; lea rdx, [r8+384]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+3840]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+8448]; lea rdx, [r8+1152]; call {fold}
lea rdi, [r8+1152]; lea rsi, [r8+9216]; lea rdx, [r8+1536]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+896]
vmovapd [r8+rax+1536], ymm0
add eax, 32; cmp eax, 352; jne 2b
lea rdi, [r8+4608]; lea rsi, [r8+384]; call {multiply}
lea rdi, [r8+5376]; lea rsi, [r8+768]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+6912]; lea rsi, [r8+1920]; lea rdx, [r8+1152]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+6144]
vpsubq ymm0, ymm0, [r8+rax+2304]
vpsubq ymm0, ymm0, [r8+rax+3840]
vmovapd ymm1, [r8+rax+3840]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm1, ymm1, [r8+rax+2304]
vmovapd ymm2, [r8+rax+4608]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm3, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+5376]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm3, ymm1, ymm1
vpaddq ymm1, ymm3, ymm1
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+7680], ymm1
vpaddq ymm1, ymm0, [r8+rax+3072]
vmovapd [r8+rax+8448], ymm1
vmovapd ymm1, [r8+rax+3072]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+9216], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+7680]; lea rdx, [r8+384]; call {estimate}
lea rsi, [r8+8448]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+9216]; lea rdx, [r8+1536]; call {estimate}
lea rdi, [r8+9984]; lea rsi, [r8+7680]; lea rdx, [r8+384]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+8448]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+9216]; lea rdx, [r8+1536]; call {fold}
// 5 to multiply
lea rdi, [r8+2304]; lea rsi, [r8+1920]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+0]; lea rdx, [r8+9984]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+384]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+9984]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+5376]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2304]
vpsubq ymm0, ymm0, [r8+rax+3072]
vmovapd [r8+rax+6144], ymm0
vmovapd ymm0, [r8+rax+4608]
vpaddq ymm0, ymm0, [r8+rax+3840]
vmovapd [r8+rax+7680], ymm0
vmovapd ymm0, [r8+rax+6912]
vpaddq ymm0, ymm0, [r8+rax+5376]
vmovapd [r8+rax+8448], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+6144]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+7680]; lea rdx, [r8+384]; call {estimate}
lea rsi, [r8+8448]; lea rdx, [r8+768]; call {estimate}
lea rdi, [r8+1152]; lea rsi, [r8+6144]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+7680]; lea rdx, [r8+384]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+8448]; lea rdx, [r8+768]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+1152]
vmovapd [r9+rax+0], ymm0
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
                    84, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(), "r11" =
                    p.as_ptr(), "r12" = q.as_ptr()],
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
lea rsi, [r8+768]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+1536]; lea rdx, [r8+384]; call {estimate}
lea rdi, [r8+2304]; lea rsi, [r8+768]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+1536]; lea rdx, [r8+384]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+2304]
vmovapd [r9+rax+0], ymm0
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
                    96, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(), "r11" = p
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
lea rsi, [r8+384]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+1152]; lea rdx, [r8+1920]; call {estimate}
lea rdi, [r8+2304]; lea rsi, [r8+384]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+1152]; lea rdx, [r8+1920]; call {fold}
// 1 to multiply
lea rdi, [r8+384]; lea rsi, [r8+2304]; lea rdx, [r8+2304]; call {multiply}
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
lea rdi, [r8+2688]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+2688]
vmovapd [r8+rax+1920], ymm0
add eax, 32; cmp eax, 352; jne 2b
lea rdi, [r8+384]; lea rsi, [r8+1920]; lea rdx, [r8+2304]; call {multiply}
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
lea rdi, [r8+2304]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+2304]
vmovapd [r11+rax+384], ymm0
vmovapd ymm0, [r8+rax+2688]
vmovapd [r11+rax+0], ymm0
add eax, 32; cmp eax, 352; jne 2b
"
                )
            }
        }
    }
}

use crate::kernels;
