// @generated from curves/p192.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `P-192`, with about 96 bits of security, which is too weak for new work.
//!
//! It has a 192-bit p, a 192-bit r, and no pairing.
//!
//! An element of Fp is 3 Montgomery words; 4 doubles of 48 bits on `avx2`; 8 residues of 50 bits on `ifma`.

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
pub type Fp = ::curvegen_runtime::Fp<parameters::FpParams, 3>;

/// The integers modulo the groups' order r.
#[allow(dead_code)]
pub type Fr = ::curvegen_runtime::Fp<parameters::FrParams, 3>;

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

    impl rt::RingParams<3> for FpParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_3_full_ones_1_zeros_0::Shape;
        type Bytes = [u8; 24];
        const MODULUS: &'static rt::Modulus<3> = &rt::Modulus {
            p: [0xffffffffffffffff, 0xfffffffffffffffe, 0xffffffffffffffff],
            inverse: 1,
            negated: [1, 1, 0],
            offset: rt::Long {
                low: [0xffffffffff800000, 0xffffffffff7fffff, 0xffffffffffffffff],
                top: 0x00000000007fffff,
            },
            reciprocal: 0x0000000040000000,
            window: 2,
            fraction: 30,
        };
        const BITS: u32 = 192;
        const HASH_BYTES: usize = 40;
        const ONE: [u64; 3] = [1, 1, 0];
        const R_SQUARED: [u64; 3] = [1, 2, 1];
    }

    impl rt::VectorForms<3> for FpParams {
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
            rt::RingParams < 3 >> ::Shape, 3 >, 3 >
        );
    }

    impl rt::NttForms<3> for FpParams {
        type Ifma = Self::Avx2;
        type Avx2 = Self::Wasm;
        type Wasm = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<3>>::Shape, 3>,
            3,
        >;
    }

    impl rt::PrimeParams<3> for FpParams {
        type Repr = [u8; 25];
        const MODULUS_TEXT: &'static str = "0xfffffffffffffffffffffffffffffffeffffffffffffffff";
        const TWO_ADICITY: u32 = 1;
        const TWO_INV: [u64; 3] = [0, 0, 0x8000000000000000];
        const GENERATOR: [u64; 3] = [0x000000000000000b, 0x000000000000000b, 0];
        const ROOT_OF_UNITY: [u64; 3] = [
            0xfffffffffffffffe, 0xfffffffffffffffd, 0xffffffffffffffff,
        ];
        const DELTA: [u64; 3] = [0x0000000000000079, 0x0000000000000079, 0];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 3]] = &[
            [0xfffffffffffffffe, 0xfffffffffffffffd, 0xffffffffffffffff],
        ];
    }

    /// The constants of Fr.
    #[derive(Clone, Copy, Debug)]
    pub struct FrParams;

    impl rt::RingParams<3> for FrParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_3_full::Shape;
        type Bytes = [u8; 24];
        const MODULUS: &'static rt::Modulus<3> = &rt::Modulus {
            p: [0x146bc9b1b4d22831, 0xffffffff99def836, 0xffffffffffffffff],
            inverse: 0x882672070ddbcf2f,
            negated: [0xeb94364e4b2dd7cf, 0x00000000662107c9, 0],
            offset: rt::Long {
                low: [0xd8da691418800000, 0xffccef7c1b0a35e4, 0xffffffffffffffff],
                top: 0x00000000007fffff,
            },
            reciprocal: 0x0000000040000000,
            window: 2,
            fraction: 30,
        };
        const BITS: u32 = 192;
        const HASH_BYTES: usize = 40;
        const ONE: [u64; 3] = [0xeb94364e4b2dd7cf, 0x00000000662107c9, 0];
        const R_SQUARED: [u64; 3] = [
            0xce66baccdeb35961, 0x4696ea5bbb3a6bee, 0x28be5677ea0581a2,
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
        type Ifma = Self::Avx2;
        type Avx2 = Self::Wasm;
        type Wasm = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<3>>::Shape, 3>,
            3,
        >;
    }

    impl rt::PrimeParams<3> for FrParams {
        type Repr = [u8; 25];
        const MODULUS_TEXT: &'static str = "0xffffffffffffffffffffffff99def836146bc9b1b4d22831";
        const TWO_ADICITY: u32 = 4;
        const TWO_INV: [u64; 3] = [0, 0, 0x8000000000000000];
        const GENERATOR: [u64; 3] = [0xc2bca2eae189876d, 0x000000013263175d, 0];
        const ROOT_OF_UNITY: [u64; 3] = [
            0xa041545cc3a7cd7f, 0x48d5b0ee8e523b2a, 0xa659d028346e6025,
        ];
        const DELTA: [u64; 3] = [0x72de307d9952a48f, 0x01060a83a1593ae9, 0];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 3]] = &[
            [0x74cf5016efa40b54, 0x43beb7949f456f96, 0xf73333957928e363],
            [0x34d1f28a9d153276, 0xcd743f34efa513e1, 0xa8a5b34e2e18e663],
            [0x7ed640a006253145, 0xa17231ca9eda8cf5, 0xb179d2a7c740f1de],
            [0x28d7936369a45062, 0xffffffff33bdf06c, 0xffffffffffffffff],
        ];
    }

    /// The constants of G1.
    #[derive(Clone, Copy, Debug)]
    pub struct G1Params;

    impl rt::GroupParams for G1Params {
        type Prime = super::Fp;
        type Base = super::Fp;
        type Scalar = super::Fr;
        type Compressed = [u8; 25];
        type Uncompressed = [u8; 49];
        type Buffer = [u8; 129];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::Sec1Compressed,
            super::PointFormat::Sec1Uncompressed,
        ];
        const FILLS_LANES: bool = false;
        const DOUBLES_PLAINLY: bool = true;
        const A: Option<[[u64; 3]; 1]> = Some([
            [0xfffffffffffffffc, 0xfffffffffffffffb, 0xffffffffffffffff],
        ]);
        const B: [[u64; 3]; 1] = [
            [0x62d9e406a6e33a98, 0x7281cdb219076ae2, 0x73c8eec557c0b131],
        ];
        const GENERATOR: [[[u64; 3]; 1]; 2] = [
            [[0x0d8cb30c332fa108, 0x8a4bd3f776d12909, 0x954cc8f9f3d218f7]],
            [[0x7b12a3371e422289, 0xde22b5248966f05e, 0x6a293d836aeda84d]],
        ];
        const COFACTOR: &'static [u64] = &[1];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[],
            quotients: &[&[]],
            bits: 192,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[
                    0x146bc9b1b4d22831, 0xffffffff99def836, 0xffffffffffffffff, 0,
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
        const MAP: &'static rt::Map<[[u64; 3]; 1]> = &rt::Map::Svdw(rt::Svdw {
            z: [[0xfffffffffffffffe, 0xfffffffffffffffd, 0xffffffffffffffff]],
            c1: [[0x62d9e406a6e33a9a, 0x7281cdb219076ae4, 0x73c8eec557c0b131]],
            c2: [[0, 0, 0x8000000000000000]],
            c3: [[0xfebef8e534c640bb, 0x513e7784d53f141c, 0xc89d90859ea2e7b3]],
            c4: [[0xd699baad9f816f61, 0xdd8f061644034bf3, 0x1703f857b539324e]],
        });
    }
}

::curvegen_runtime::if_wasm! {
mod wasm {
    use ::curvegen_runtime::internal as rt;
    use super::parameters;

    /// Every argument and result of a routine lies between -p and p, with balanced limbs.
    type Element = rt::Halves<8>;
    type Wide = rt::Columns<14>;
    pub type Form = rt::SignedLimbs<parameters::FpParams, 3, 8>;

    impl rt::SignedLimbParams<3, 8> for parameters::FpParams {
        const LIMBS: usize = 7;
        const WIDTH: usize = 29;
        const UNIT: Element = rt::Halves([2048, 0, 131072, 0, 0, 0, 0, 0]);
        const INTO_FORM: Element = rt::Halves([4194304, 0, -268435456, 1, 0, 0, 0, 0]);
        const OUT_OF_FORM: Element = rt::Halves([1, 0, 64, 0, 0, 0, 0, 0]);

        fn mul(m: Form, r: &mut [Element; 1], a: &[Element; 1], b: &[Element; 1]) {
            mul_each(m, r, a, b);
        }
    }

    const C0: Element = rt::Halves([
        -103496802,
        -117331527,
        -171594444,
        -81686409,
        -122076953,
        -178322747,
        73177,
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

    type Long = rt::Columns<8>;
    const P: [i32; 7] = [-1, 0, -64, 0, 0, 0, 262144];

    /// `r = a·b`, modulo 2^64 in each column.
    #[inline(never)]
    fn mul_wide(r: &mut Wide, a: &Element, b: &Element) {
        let [b0, b1, b2, b3, b4, b5, b6] = b.factors();
        let factor = a.factor(0);
        r.set(0, factor * b0);
        let c1 = factor * b1;
        let c2 = factor * b2;
        let c3 = factor * b3;
        let c4 = factor * b4;
        let c5 = factor * b5;
        let c6 = factor * b6;
        let factor = a.factor(1);
        r.set(1, c1 + factor * b0);
        let c2 = c2 + factor * b1;
        let c3 = c3 + factor * b2;
        let c4 = c4 + factor * b3;
        let c5 = c5 + factor * b4;
        let c6 = c6 + factor * b5;
        let c7 = factor * b6;
        let factor = a.factor(2);
        r.set(2, c2 + factor * b0);
        let c3 = c3 + factor * b1;
        let c4 = c4 + factor * b2;
        let c5 = c5 + factor * b3;
        let c6 = c6 + factor * b4;
        let c7 = c7 + factor * b5;
        let c8 = factor * b6;
        let factor = a.factor(3);
        r.set(3, c3 + factor * b0);
        let c4 = c4 + factor * b1;
        let c5 = c5 + factor * b2;
        let c6 = c6 + factor * b3;
        let c7 = c7 + factor * b4;
        let c8 = c8 + factor * b5;
        let c9 = factor * b6;
        let factor = a.factor(4);
        r.set(4, c4 + factor * b0);
        let c5 = c5 + factor * b1;
        let c6 = c6 + factor * b2;
        let c7 = c7 + factor * b3;
        let c8 = c8 + factor * b4;
        let c9 = c9 + factor * b5;
        let c10 = factor * b6;
        let factor = a.factor(5);
        r.set(5, c5 + factor * b0);
        let c6 = c6 + factor * b1;
        let c7 = c7 + factor * b2;
        let c8 = c8 + factor * b3;
        let c9 = c9 + factor * b4;
        let c10 = c10 + factor * b5;
        let c11 = factor * b6;
        let factor = a.factor(6);
        r.set(6, c6 + factor * b0);
        r.set(7, c7 + factor * b1);
        r.set(8, c8 + factor * b2);
        r.set(9, c9 + factor * b3);
        r.set(10, c10 + factor * b4);
        r.set(11, c11 + factor * b5);
        r.set(12, factor * b6);
        r.0[13] = 0;
    }

    /// `r = a²`, in the same way.
    #[inline(never)]
    fn square_wide(r: &mut Wide, a: &Element) {
        let [_, a1, a2, a3, a4, a5, a6] = a.factors();
        let factor = a.factor(0);
        r.set(0, factor * factor);
        r.set(1, (factor << 1) * a1);
        let c2 = (factor << 1) * a2;
        let c3 = (factor << 1) * a3;
        let c4 = (factor << 1) * a4;
        let c5 = (factor << 1) * a5;
        let c6 = (factor << 1) * a6;
        let factor = a.factor(1);
        r.set(2, c2 + factor * factor);
        r.set(3, c3 + (factor << 1) * a2);
        let c4 = c4 + (factor << 1) * a3;
        let c5 = c5 + (factor << 1) * a4;
        let c6 = c6 + (factor << 1) * a5;
        let c7 = (factor << 1) * a6;
        let factor = a.factor(2);
        r.set(4, c4 + factor * factor);
        r.set(5, c5 + (factor << 1) * a3);
        let c6 = c6 + (factor << 1) * a4;
        let c7 = c7 + (factor << 1) * a5;
        let c8 = (factor << 1) * a6;
        let factor = a.factor(3);
        r.set(6, c6 + factor * factor);
        r.set(7, c7 + (factor << 1) * a4);
        let c8 = c8 + (factor << 1) * a5;
        let c9 = (factor << 1) * a6;
        let factor = a.factor(4);
        r.set(8, c8 + factor * factor);
        r.set(9, c9 + (factor << 1) * a5);
        let c10 = (factor << 1) * a6;
        let factor = a.factor(5);
        r.set(10, c10 + factor * factor);
        r.set(11, (factor << 1) * a6);
        let factor = a.factor(6);
        r.set(12, factor * factor);
        r.0[13] = 0;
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
        let t = x.get(5) + d1 * 4096 - d3 * 64 + carry;
        let q5 = rt::quotient(t, 34359738368, 29);
        let carry = (t - q5) >> 29;
        let t = x.get(6) + d2 * 4096 - d4 * 64 + carry;
        let q6 = rt::quotient(t, 34359738368, 29);
        let carry = (t - q6) >> 29;
        let t = x.get(7) + d1 * 262144 - q5 * 64 + carry;
        let carry = r.set_balanced(0, t, 29);
        let t = x.get(8) - d0 * 16777216 + d2 * 262144 - q6 * 64 + carry;
        let carry = r.set_balanced(1, t, 29);
        let t = x.get(9) - d1 * 16777216 + d3 * 262144 + carry;
        let carry = r.set_balanced(2, t, 29);
        let t = x.get(10) - d2 * 16777216 + d4 * 262144 + carry;
        let carry = r.set_balanced(3, t, 29);
        let t = x.get(11) + d0 * 2 + q5 * 262144 + carry;
        let carry = r.set_balanced(4, t, 29);
        let t = x.get(12) + q6 * 262144 + carry;
        let carry = r.set_balanced(5, t, 29);
        let t = x.get(13) + carry;
        r.0[6] = t as i32;
    }

    /// Takes off the nearest multiple of p.
    #[inline(never)]
    fn correct(r: &mut Element, x: &Long) {
        let quotient = (((x.0[5] >> 27) + (x.0[6] << 2)) * 1048576 + 549755813888) >> 40;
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
    type Element = [u64; 3];
    type Long = rt::Long<3>;
    type Wide = rt::Wide<3>;
    type Form = rt::Integer<
        parameters::FpParams,
        rt::DynKernels<<parameters::FpParams as RingParams<3>>::Shape, 3>,
        3,
    >;
    const M: &rt::Modulus<3> = parameters::FpParams::MODULUS;
    const P_TIMES_1: Element = [
        0xffffffffffffffff, 0xfffffffffffffffe, 0xffffffffffffffff,
    ];
    const C0: Element = [0x62d9e406a6e33a98, 0x7281cdb219076ae2, 0x73c8eec557c0b131];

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
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [[0; 3]; 7];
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
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 3]; 6];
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
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 3]; 6];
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
        let [n0, n1, n2] = &mut [[0; 3]; 3];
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
        let [n0, n1, n2, n3] = &mut [[0; 3]; 4];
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
        let [n0, n1, n2, n3, n4] = &mut [[0; 3]; 5];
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
        let [n0, n1, n2] = &mut [[0; 3]; 3];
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
        let [n0, n1, n2, n3, n4] = &mut [[0; 3]; 5];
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
        3,
        16,
    >;

    impl rt::ResidueParams<3, 16> for super::parameters::FpParams {
        const WIDTH: u32 = 50;
        const GREATEST_MULTIPLE: u32 = 6;
        const MODULI: [u64; 16] = [
            0x0003ffffffffff8f, 0x0003ffffffffff5f, 0x0003fffffffffeab,
            0x0003fffffffffddf, 0, 0, 0, 0, 0x0003ffffffffff8b, 0x0003ffffffffff17,
            0x0003fffffffffe87, 0x0003fffffffffd73, 0, 0, 0, 0,
        ];
        const UNIT: [u64; 16] = [
            0x0001ee0488d33c1b, 0x00035133c17b28da, 0x00024ed4a419ed40,
            0x0000f0970ba4e109, 0, 0, 0, 0, 0x0003392a872d0aad, 0x00004ce60a9ea5fa,
            0x000271b060b83ee5, 0x0001defa6bd818cf, 0, 0, 0, 0,
        ];
        const RADIX: [u64; 3] = [
            0x2bc00000c9872944, 0x006d151ffffff103, 0xfffffffede000000,
        ];
        const WORD_WEIGHTS: &'static [[u64; 3]] = &[
            [0x00002f7361ae5fd6, 0x0003877e13f16c3e, 0x0001b3643cd8134a],
            [0x00031b309c69c89e, 0x000097a1de7fc139, 0x00033b9624f5d54c],
            [0x000159545e1583e3, 0x000054aa51a3480e, 0x0003af9fc80d0d31],
            [0x00024973e4a9572c, 0x000273214b019b5b, 0x00002b9ba0d3a15e],
            [0x0003d90554b5cbb1, 0x0003edc592d53a6e, 0x000306dcfa32d444],
            [0x000058b36654b6fa, 0x000208c6a6fa26d4, 0x00037e6b70b370ac],
            [0x0002840b05e90a0e, 0x0002ed0c4af371ab, 0x00029820febc4f69],
            [0x0003e067854c41a4, 0x0003c0e26f660480, 0x000189cfe55fafc5],
        ];
        const COEFFICIENT_FACTORS: &'static [u64] = &[
            0x0001c4a0b3e2cf0b, 0x000315c613114ec2, 0x000096dbd2aa3850,
            0x00013dd1a2a7c86c,
        ];
        const COFACTORS: &'static [[u64; 3]] = &[
            [0xe3649b489e7c2ce0, 0x61bc77b33e68db13, 0x19d18204007ebaca],
            [0x9144743935123f74, 0xc98949df5d270bc7, 0xcdc9b9bad0379ac0],
            [0xef808c14b57e5eb4, 0x2e70bcec1475c94b, 0xee65381a3e008c5e],
            [0xb3067482da969b7f, 0xc53019f18291ef37, 0x28374ade88ba2cdc],
            [0x397a90ea66b08070, 0x3ed2c01310b9a436, 0xe196e4e25b1e64db],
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
            0x400790fdbc01ff07, 0x40060e4f80c17635, 0x400600c02ff6b102,
            0x4006f87c01beebd3, 0, 0, 0, 0,
        ]),
        Vector([
            0x0001bc090fdbc091, 0x0007c6c1fcd1e361, 0x0007fcff3fcff3fd,
            0x00041e0ff87c01e1, 0, 0, 0, 0,
        ]),
        Vector([
            0x0003ffffffffff8f, 0x0003ffffffffff5f, 0x0003fffffffffeab,
            0x0003fffffffffddf, 0, 0, 0, 0,
        ]),
        Vector([
            0x0003ffffffffffff, 0x0003ffffffffffff, 0x0003ffffffffffff,
            0x0003ffffffffffff, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000000000000071, 0x00000000000000a1, 0x0000000000000155,
            0x0000000000000221, 0, 0, 0, 0,
        ]),
        Vector([
            0x40044bf207703e0b, 0x400400bbd2e9cad0, 0x40068c15b5c88777,
            0x400502ba0e939caf, 0, 0, 0, 0,
        ]),
        Vector([
            0x000225314b2dedc0, 0x0002816ae210df85, 0x0001e6365b76410c,
            0x000215d9833c0c8b, 0, 0, 0, 0,
        ]),
        Vector([
            0x0001fc9e6d8775c6, 0x0002d7b2237174d6, 0x00008b25fe025028,
            0x00016926edb24cc4, 0, 0, 0, 0,
        ]),
        Vector([
            0x0002d19f1ea85249, 0x00021ade9309b133, 0x000342e3f40de0f0,
            0x0003c35aecfb9f75, 0, 0, 0, 0,
        ]),
        Vector([
            0x0001bca96891838f, 0x0003094d0b835a5a, 0x0002bacf272197ae,
            0x00026d3f902c43d1, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000fdcfdcfdcfdd, 0x000f9aeb1fdcd759, 0x0000dc02b75798c9,
            0x000294309cd09045, 0, 0, 0, 0,
        ]),
        Vector([
            0x0003ffffffffff8b, 0x0003ffffffffff17, 0x0003fffffffffe87,
            0x0003fffffffffd73, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000000000000075, 0x00000000000000e9, 0x0000000000000179,
            0x000000000000028d, 0, 0, 0, 0,
        ]),
        Vector([
            0x00026386edd35659, 0x000225edc9d13151, 0x0002a1ea7277a458,
            0x00000f0c4dd8b222, 0, 0, 0, 0,
        ]),
        Vector([0x000e000000000000; 8]),
        Vector([
            0x00005b25ac9241c0, 0x0001e797a251f1ef, 0x0001df81f7945f7d,
            0x000053c4578240a7, 0, 0, 0, 0,
        ]),
        Vector([
            0x0002f1f8b8f3ceab, 0x000147ce005c24a8, 0x000396aebf20c626,
            0x0000b48d57393e4c, 0, 0, 0, 0,
        ]),
        Vector([
            0x00007abd7d62a1dc, 0x00023d65ffe148b2, 0x0002c40c3d62551c,
            0x0002b0b05e03659b, 0, 0, 0, 0,
        ]),
        Vector([
            0x00003c019e02b588, 0x00019196ed37328e, 0x000051b2a49f09d2,
            0x00035eeda6a55ded, 0, 0, 0, 0,
        ]),
        Vector([
            0x00016c96b2490700, 0x000031f019ea5db7, 0x00006e475e2be6c3,
            0x0003f3bdb23b9c28, 0, 0, 0, 0,
        ]),
        Vector([
            0x000b00af617f2c1a, 0x00066982f6005b2e, 0x000c6c6494965073,
            0x000e1dddedfe2065, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000afd870e0d81e, 0x0001f7ce19ad0322, 0x00005fe12ea386a5,
            0x0001d0e7eec75e5f, 0, 0, 0, 0,
        ]),
        Vector([
            0x0007ffffffffff1e, 0x0007fffffffffebe, 0x0007fffffffffd56,
            0x0007fffffffffbbe, 0, 0, 0, 0,
        ]),
        Vector([
            0x0007ffffffffff16, 0x0007fffffffffe2e, 0x0007fffffffffd0e,
            0x0007fffffffffae6, 0, 0, 0, 0,
        ]),
        Vector([
            0x000ffffffffffe3c, 0x000ffffffffffd7c, 0x000ffffffffffaac,
            0x000ffffffffff77c, 0, 0, 0, 0,
        ]),
        Vector([
            0x000ffffffffffe2c, 0x000ffffffffffc5c, 0x000ffffffffffa1c,
            0x000ffffffffff5cc, 0, 0, 0, 0,
        ]),
        Vector([
            0x0003b40ecd4bbbf5, 0x0001f30929acbe09, 0x00027d06a9bb7465,
            0x0001063818bbc53f, 0, 0, 0, 0,
        ]),
        Vector([
            0x0002e6b3f466668a, 0x00011363c6aa1db4, 0x0001b741027ba2e5,
            0x000147de067c0378, 0, 0, 0, 0,
        ]),
        Vector([
            0x0003ffffffffffff, 0x0003ffffffffffff, 0x0003ffffffffffff,
            0x0003ffffffffffff, 0, 0, 0, 0,
        ]),
        Vector([
            0x0003ffffffffffff, 0x0003ffffffffffff, 0x0003ffffffffffff,
            0x0003ffffffffffff, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000000000000071, 0x00000000000000a1, 0x0000000000000155,
            0x0000000000000221, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000000000000075, 0x00000000000000e9, 0x0000000000000179,
            0x000000000000028d, 0, 0, 0, 0,
        ]),
        Vector([
            0x0001ee0488d33c1b, 0x00035133c17b28da, 0x00024ed4a419ed40,
            0x0000f0970ba4e109, 0, 0, 0, 0,
        ]),
        Vector([
            0x0003392a872d0aad, 0x00004ce60a9ea5fa, 0x000271b060b83ee5,
            0x0001defa6bd818cf, 0, 0, 0, 0,
        ]),
        Vector([
            0x000235f265864acd, 0x00020c64bb8e838f, 0x0001138213b23596,
            0x00012e3add115ac4, 0, 0, 0, 0,
        ]),
        Vector([
            0x000254806a78de9a, 0x0003194de0240d29, 0x0000aaeeddd7405f,
            0x00026310bc77b079, 0, 0, 0, 0,
        ]),
        Vector([
            0x0002a1d73092e0d8, 0x0002252e32ab8b4e, 0x00033a863b16a0c2,
            0x00038ab09734104c, 0, 0, 0, 0,
        ]),
        Vector([
            0x0002fd813f6a9c43, 0x00014be9a06c294d, 0x000200cc9985c11d,
            0x00032932356713f8, 0, 0, 0, 0,
        ]),
        Vector([
            0x00022cb59840f823, 0x00028292a74e6b55, 0x00007e3d4707c8ef,
            0x0003206d2b3ab3f9, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000f7f38cb86c3f, 0x0001ea5130a94a65, 0x0001b1091839b96a,
            0x00018d92a8110504, 0, 0, 0, 0,
        ]),
        Vector([
            0x000211fb772cc374, 0x0000aecc3e84d685, 0x0001b12b5be6116b,
            0x00030f68f45b1cd6, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000c6d578d2f4de, 0x0003b319f561591d, 0x00018e4f9f47bfa2,
            0x000221059427e4a4, 0, 0, 0, 0,
        ]),
        Vector([0x000ffffffffffffe; 8]),
        Vector([0x000fffffffffdfff; 8]),
        Vector([0x000fffffffffffff; 8]),
        Vector([0x0000001fffffffff; 8]),
        Vector([0x000ffffffffffffb; 8]),
        Vector([0x000fffffffffafff; 8]),
        Vector([0x0000004fffffffff; 8]),
        Vector([5; 8]),
        Vector([0x0000000000010000; 8]),
        Vector([0x0000001000000000; 8]),
        Vector([1; 8]),
        Vector([0x0000000000001000; 8]),
        Vector([0x000ffffffffffffd; 8]),
        Vector([0x000fffffffffcfff; 8]),
        Vector([0x0000002fffffffff; 8]),
        Vector([4; 8]),
        Vector([0x000fffffffffefff; 8]),
        Vector([0x0000000fffffffff; 8]),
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
vmovdqa64 zmm26, [rcx+192]
vmovdqa64 zmm25, [rcx+320]
vmovdqa64 zmm24, [rcx+704]
vmovdqa64 zmm23, [rcx+768]
xor eax, eax
test edx, 128; jz 2f
vpaddq zmm0, zmm25, [rdi+rax+64]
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
vpaddq zmm1, zmm4, zmm2
vpaddq zmm0, zmm0, zmm3
vmovdqa64 zmm2, zmm27
vpmadd52luq zmm2, zmm1, zmm27
vpsraq zmm1, zmm1, 52
vpaddq zmm0, zmm0, zmm1
vpmadd52huq zmm0, zmm2, zmm24
vpsrlq zmm1, zmm0, 50
vpandq zmm0, zmm0, zmm26
vpmadd52luq zmm0, zmm1, zmm23
vmovdqa64 [rsi+rax+64], zmm0
add eax, 128; cmp eax, edx; je 3f
2:
vpaddq zmm0, zmm25, [rdi+rax+64]
vpbroadcastq zmm1, [rsi+rax+8]
vpxord zmm2, zmm2, zmm2
vpxord zmm3, zmm3, zmm3
vpmadd52luq zmm2, zmm1, zmm30
vpmadd52huq zmm3, zmm1, zmm30
vpaddq zmm1, zmm25, [rdi+rax+192]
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
vpaddq zmm2, zmm7, zmm2
vpaddq zmm0, zmm0, zmm3
vpaddq zmm3, zmm8, zmm5
vpaddq zmm1, zmm1, zmm6
vmovdqa64 zmm4, zmm27
vpmadd52luq zmm4, zmm2, zmm27
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm5, zmm27
vpmadd52luq zmm5, zmm3, zmm27
vpsraq zmm3, zmm3, 52
vpaddq zmm0, zmm0, zmm2
vpaddq zmm1, zmm1, zmm3
vpmadd52huq zmm0, zmm4, zmm24
vpmadd52huq zmm1, zmm5, zmm24
vpsrlq zmm2, zmm0, 50
vpandq zmm0, zmm0, zmm26
vpsrlq zmm3, zmm1, 50
vpandq zmm1, zmm1, zmm26
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52luq zmm1, zmm3, zmm23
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
vmovdqa64 zmm30, [rcx+704]
vmovdqa64 zmm29, [rcx+832]
vmovdqa64 zmm28, [rcx+960]
vmovdqa64 zmm27, [rcx+1024]
vmovdqa64 zmm26, [rcx+1088]
vmovdqa64 zmm25, [rcx+1152]
vmovdqa64 zmm24, [rcx+1216]
vmovdqa64 zmm23, [rcx+128]
vmovdqa64 zmm22, [rcx+192]
vmovdqa64 zmm21, [rcx+256]
vmovdqa64 zmm20, [rcx+896]
vmovdqa64 zmm19, [rcx+1280]
vmovdqa64 zmm18, [rcx+1344]
xor eax, eax
test edx, 128; jz 2f
vpbroadcastq zmm0, [rsi+rax+64]
vpaddq zmm1, zmm20, zmm0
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
vpmadd52luq zmm1, zmm6, zmm19
vmovdqa64 zmm7, zmm30
vpmadd52huq zmm7, zmm6, zmm18
vpbroadcastq zmm6, [rsi+rax+80]
vpsubq zmm0, zmm0, zmm6
vpmadd52luq zmm2, zmm6, zmm26
vpmadd52huq zmm3, zmm6, zmm26
vpbroadcastq zmm6, [rsi+rax+88]
vpmadd52luq zmm4, zmm6, zmm25
vpmadd52huq zmm5, zmm6, zmm25
vpsubq zmm0, zmm0, zmm6
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm1, zmm30
vpsrlq zmm0, zmm0, 50
vpmadd52luq zmm2, zmm0, zmm24
vpmadd52huq zmm3, zmm0, zmm24
vpsubq zmm0, zmm7, zmm6
vpaddq zmm1, zmm2, zmm4
vpaddq zmm2, zmm3, zmm5
vmovdqa64 zmm3, zmm31
vpmadd52luq zmm3, zmm1, zmm31
vpsraq zmm1, zmm1, 52
vpaddq zmm1, zmm2, zmm1
vpmadd52huq zmm1, zmm3, zmm23
vpsrlq zmm2, zmm1, 50
vpandq zmm1, zmm1, zmm22
vpmadd52luq zmm1, zmm2, zmm21
vmovdqa64 [rdi+rax+64], zmm0
vmovdqa64 [rdi+rax+0], zmm1
add eax, 128; cmp eax, edx; je 3f
2:
vpbroadcastq zmm0, [rsi+rax+64]
vpaddq zmm1, zmm20, zmm0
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
vpmadd52luq zmm1, zmm6, zmm19
vmovdqa64 zmm7, zmm30
vpmadd52huq zmm7, zmm6, zmm18
vpbroadcastq zmm6, [rsi+rax+192]
vpaddq zmm8, zmm20, zmm6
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
vpsubq zmm0, zmm0, zmm6
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm1, zmm30
vpbroadcastq zmm1, [rsi+rax+200]
vpaddq zmm8, zmm8, zmm1
vpxord zmm11, zmm11, zmm11
vpxord zmm12, zmm12, zmm12
vpmadd52luq zmm11, zmm1, zmm27
vpmadd52huq zmm12, zmm1, zmm27
vpsrlq zmm0, zmm0, 50
vpbroadcastq zmm1, [rsi+rax+208]
vpmadd52luq zmm9, zmm1, zmm26
vpmadd52huq zmm10, zmm1, zmm26
vpsubq zmm1, zmm8, zmm1
vpxord zmm8, zmm8, zmm8
vmovdqa64 zmm13, [rsi+rax+192]
vpmadd52luq zmm8, zmm13, zmm19
vpmadd52luq zmm2, zmm0, zmm24
vpmadd52huq zmm3, zmm0, zmm24
vpsubq zmm0, zmm7, zmm6
vpbroadcastq zmm6, [rsi+rax+216]
vpsubq zmm1, zmm1, zmm6
vpmadd52luq zmm11, zmm6, zmm25
vpmadd52huq zmm12, zmm6, zmm25
vmovdqa64 zmm6, zmm30
vpmadd52huq zmm6, zmm13, zmm18
vpsrlq zmm1, zmm1, 50
vpxord zmm7, zmm7, zmm7
vpmadd52huq zmm7, zmm8, zmm30
vpaddq zmm2, zmm2, zmm4
vpaddq zmm3, zmm3, zmm5
vpmadd52luq zmm9, zmm1, zmm24
vpmadd52huq zmm10, zmm1, zmm24
vmovdqa64 zmm1, zmm31
vpmadd52luq zmm1, zmm2, zmm31
vpsraq zmm2, zmm2, 52
vpsubq zmm4, zmm6, zmm7
vpaddq zmm2, zmm3, zmm2
vpaddq zmm3, zmm9, zmm11
vpaddq zmm5, zmm10, zmm12
vpmadd52huq zmm2, zmm1, zmm23
vmovdqa64 zmm1, zmm31
vpmadd52luq zmm1, zmm3, zmm31
vpsraq zmm3, zmm3, 52
vpaddq zmm3, zmm5, zmm3
vpsrlq zmm5, zmm2, 50
vpandq zmm2, zmm2, zmm22
vpmadd52huq zmm3, zmm1, zmm23
vpmadd52luq zmm2, zmm5, zmm21
vpsrlq zmm1, zmm3, 50
vpandq zmm3, zmm3, zmm22
vpmadd52luq zmm3, zmm1, zmm21
vmovdqa64 [rdi+rax+0], zmm2
vmovdqa64 [rdi+rax+64], zmm0
vmovdqa64 [rdi+rax+192], zmm4
vmovdqa64 [rdi+rax+128], zmm3
add eax, 256; cmp eax, edx; jne 2b
3:
ret
"
        )
    }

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
vmovdqa64 zmm2, [rcx+3840]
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
vmovdqa64 zmm9, [rcx+3328]
vpmadd52huq zmm9, zmm0, zmm8
vpxord zmm10, zmm10, zmm10
vmovdqa64 zmm11, [rdx+64]
vpmadd52huq zmm10, zmm11, zmm8
vpxord zmm12, zmm12, zmm12
vmovdqa64 zmm13, [rdx+128]
vpmadd52huq zmm12, zmm13, zmm8
vmovdqa64 zmm14, [rcx+3328]
vmovdqa64 zmm15, zmm14
vpmadd52luq zmm15, zmm2, zmm14
vpmadd52luq zmm3, zmm0, zmm5
vpmadd52luq zmm4, zmm0, zmm7
vpmadd52luq zmm6, zmm0, zmm8
vpmadd52huq zmm9, zmm11, zmm7
vpsraq zmm0, zmm2, 52
vpmadd52huq zmm10, zmm13, zmm7
vpmadd52luq zmm3, zmm11, zmm1
vpmadd52huq zmm4, zmm11, zmm1
vpmadd52huq zmm6, zmm11, zmm5
vpmadd52luq zmm9, zmm11, zmm8
vpmadd52luq zmm10, zmm13, zmm8
vmovdqa64 zmm2, [rdx+192]
vpmadd52huq zmm12, zmm2, zmm7
vpaddq zmm0, zmm3, zmm0
vpxord zmm3, zmm3, zmm3
vpmadd52huq zmm3, zmm2, zmm8
vpmadd52luq zmm4, zmm11, zmm5
vpmadd52luq zmm6, zmm11, zmm7
vmovdqa64 zmm11, [rcx+3776]
vpmadd52huq zmm9, zmm15, zmm11
vmovdqa64 zmm16, [rcx+2816]
vpmadd52huq zmm0, zmm15, zmm16
vpmadd52luq zmm12, zmm2, zmm8
vmovdqa64 zmm8, [rcx+3712]
vpmadd52huq zmm4, zmm15, zmm8
vpmadd52huq zmm6, zmm15, zmm16
vpmadd52huq zmm9, zmm13, zmm5
vpmadd52luq zmm0, zmm15, zmm8
vpmadd52luq zmm4, zmm15, zmm16
vpmadd52luq zmm6, zmm15, zmm11
vpmadd52luq zmm9, zmm13, zmm7
vmovdqa64 zmm15, zmm14
vpmadd52luq zmm15, zmm0, zmm14
vpsraq zmm0, zmm0, 52
vpmadd52luq zmm4, zmm13, zmm1
vpmadd52huq zmm6, zmm13, zmm1
vpmadd52huq zmm9, zmm15, zmm16
vpmadd52huq zmm10, zmm15, zmm11
vpaddq zmm0, zmm4, zmm0
vpmadd52luq zmm6, zmm13, zmm5
vpmadd52luq zmm9, zmm15, zmm11
vpmadd52huq zmm0, zmm15, zmm16
vpmadd52huq zmm10, zmm2, zmm5
vpmadd52huq zmm6, zmm15, zmm8
vpmadd52huq zmm9, zmm2, zmm1
vpmadd52luq zmm0, zmm15, zmm8
vpmadd52luq zmm10, zmm2, zmm7
vpmadd52luq zmm6, zmm15, zmm16
vpmadd52luq zmm9, zmm2, zmm5
vmovdqa64 zmm4, zmm14
vpmadd52luq zmm4, zmm0, zmm14
vpsraq zmm0, zmm0, 52
vpmadd52luq zmm6, zmm2, zmm1
vpmadd52huq zmm9, zmm4, zmm8
vpmadd52huq zmm10, zmm4, zmm16
vpmadd52huq zmm12, zmm4, zmm11
vpaddq zmm0, zmm6, zmm0
vpmadd52luq zmm9, zmm4, zmm16
vpmadd52huq zmm0, zmm4, zmm16
vpmadd52luq zmm10, zmm4, zmm11
vpmadd52luq zmm0, zmm4, zmm8
vmovdqa64 zmm1, zmm14
vpmadd52luq zmm1, zmm0, zmm14
vpsraq zmm0, zmm0, 52
vpaddq zmm0, zmm9, zmm0
vpmadd52huq zmm10, zmm1, zmm8
vpmadd52huq zmm0, zmm1, zmm16
vpmadd52huq zmm12, zmm1, zmm16
vpmadd52huq zmm3, zmm1, zmm11
vpmadd52luq zmm10, zmm1, zmm16
vpmadd52luq zmm0, zmm1, zmm8
vpmadd52luq zmm12, zmm1, zmm11
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm16
vpaddq zmm1, zmm10, zmm1
vmovdqa64 [rdi+0], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm16
vpaddq zmm0, zmm12, zmm0
vmovdqa64 [rdi+64], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm16
vpaddq zmm1, zmm3, zmm1
vmovdqa64 [rdi+128], zmm0
vmovdqa64 [rdi+192], zmm1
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
vmovdqa64 zmm7, [rcx+rax+1408]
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
vmovdqa64 zmm2, [rcx+rax+1408]
vpsubq zmm3, zmm2, zmm0
vmovdqa64 zmm4, [r9+rax+256]
vpsubq zmm2, zmm2, zmm4
vpsllq zmm5, [r8+rax+1408], 2
vmovdqa64 zmm6, [rcx+rax+1536]
vpsubq zmm1, zmm6, zmm1
product 6, 7, 0, 3
product 0, 3, 4, 2
product 2, 8, 4, 1
vpsrlq zmm1, zmm5, 50
vpandq zmm4, zmm5, [rcx+rax+1792]
vpsllq zmm5, zmm6, 1
vpsllq zmm9, zmm7, 1
vpsllq zmm10, zmm0, 3
vpsllq zmm11, zmm3, 3
vpmadd52luq zmm4, zmm1, [rcx+rax+1920]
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
vmovdqa64 zmm5, [rcx+rax+1664]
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
vmovdqa64 zmm3, [rcx+rax+1408]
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
vmovdqa64 zmm2, [rcx+rax+1408]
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
vmovdqa64 zmm0, [rcx+rax+1408]
vpsubq zmm1, zmm0, [r10+rax+0]
vpsubq zmm0, zmm0, [r10+rax+256]
vmovdqa64 zmm2, [r9+rax+128]
vmovdqa64 zmm3, [r10+rax+128]
product 4, 5, 2, 3
product 6, 7, 2, 3
vmovdqa64 zmm2, [r9+rax+256]
product 3, 8, 2, 0
vmovdqa64 zmm9, [r9+rax+0]
product 10, 11, 9, 1
product 12, 13, 9, 0
vpsllq zmm0, zmm3, 3
vpsllq zmm9, zmm8, 3
vpsllq zmm14, zmm10, 1
vpsllq zmm15, zmm11, 1
vpaddq zmm0, zmm0, zmm3
vpaddq zmm3, zmm9, zmm8
add_product 12, 13, 2, 1
vpaddq zmm1, zmm14, zmm10
vpaddq zmm2, zmm15, zmm11
vpaddq zmm0, zmm0, zmm1
vpaddq zmm1, zmm3, zmm2
vpsllq zmm2, zmm12, 1
vpsllq zmm3, zmm13, 1
vmovdqa64 zmm8, [r8+rax+1024]
vmovdqa64 zmm9, [rcx+rax+1664]
add_product 0, 1, 8, 9
vpaddq zmm2, zmm2, zmm12
vpaddq zmm3, zmm3, zmm13
vmovdqa64 zmm8, [r8+rax+896]
add_product 2, 3, 8, 9
vmovdqa64 [r8+rax+1280], zmm0
vmovdqa64 [r8+rax+0], zmm1
vpaddq zmm0, zmm4, zmm2
vpaddq zmm1, zmm5, zmm3
vpsubq zmm2, zmm6, zmm2
vpsubq zmm3, zmm7, zmm3
vmovdqa64 [r8+rax+1408], zmm0
vmovdqa64 [r8+rax+128], zmm1
vmovdqa64 [r8+rax+1536], zmm2
vmovdqa64 [r8+rax+256], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1280]; lea rdi, [r8+0]; mov edx, 384; call {divide}
lea rdi, [r8+1280]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+1408]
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
vmovdqa64 zmm7, [rcx+rax+2048]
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
vpxord zmm3, zmm3, zmm3
vpsubq zmm5, zmm3, zmm8
vpsubq zmm3, zmm3, zmm9
product 6, 7, 12, 1
vmovdqa64 zmm1, [rcx+rax+2176]
add_product 0, 2, 4, 1
vpsllq zmm1, zmm5, 1
vpsllq zmm8, zmm3, 1
vpaddq zmm1, zmm1, zmm5
vpaddq zmm3, zmm8, zmm3
vmovdqa64 [r8+rax+1152], zmm0
vmovdqa64 [r8+rax+384], zmm2
vmovdqa64 zmm0, [rcx+rax+1664]
add_product 1, 3, 4, 0
vpaddq zmm0, zmm13, zmm1
vpaddq zmm2, zmm14, zmm3
vpsubq zmm1, zmm6, zmm1
vpsubq zmm3, zmm7, zmm3
vmovdqa64 [r8+rax+1280], zmm0
vmovdqa64 [r8+rax+512], zmm2
vmovdqa64 [r8+rax+1408], zmm1
vmovdqa64 [r8+rax+640], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+768]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+768]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+1408]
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
vmovdqa64 zmm3, [rcx+rax+2304]
add_product 0, 1, 2, 3
vmovdqa64 zmm2, [r8+rax+1024]
vmovdqa64 zmm3, [rcx+rax+1664]
add_product 0, 1, 2, 3
vmovdqa64 [r8+rax+1536], zmm0
vmovdqa64 [r8+rax+0], zmm1
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 256; call {divide}
lea rdi, [r8+1536]; mov edx, 128; call {extend}
lea rsi, [r8+1664]; lea rdi, [r9+256]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+1408]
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
vmovdqa64 zmm1, [rcx+rax+2432]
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
vmovdqa64 zmm2, [rcx+rax+1408]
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
vmovdqa64 zmm3, [rcx+rax+1408]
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
vmovdqa64 zmm7, [rcx+rdx+1408]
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
vmovdqa64 zmm2, [rcx+rdx+1408]
vpsubq zmm3, zmm2, zmm0
vmovdqa64 zmm4, [r9+rax+1024]
vpsubq zmm2, zmm2, zmm4
vpsllq zmm5, [r8+rax+5632], 2
vmovdqa64 zmm6, [rcx+rdx+1536]
vpsubq zmm1, zmm6, zmm1
product 6, 7, 0, 3
product 0, 3, 4, 2
product 2, 8, 4, 1
vpsrlq zmm1, zmm5, 50
vpandq zmm4, zmm5, [rcx+rdx+1792]
vpsllq zmm5, zmm6, 1
vpsllq zmm9, zmm7, 1
vpsllq zmm10, zmm0, 3
vpsllq zmm11, zmm3, 3
vpmadd52luq zmm4, zmm1, [rcx+rdx+1920]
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
vmovdqa64 zmm5, [rcx+rdx+1664]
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
vmovdqa64 zmm3, [rcx+rdx+1408]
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
vmovdqa64 zmm2, [rcx+rdx+1408]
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
vmovdqa64 zmm0, [rcx+rdx+1408]
vpsubq zmm1, zmm0, [r10+rax+0]
vpsubq zmm0, zmm0, [r10+rax+1024]
vmovdqa64 zmm2, [r9+rax+512]
vmovdqa64 zmm3, [r10+rax+512]
product 4, 5, 2, 3
product 6, 7, 2, 3
vmovdqa64 zmm2, [r9+rax+1024]
product 3, 8, 2, 0
vmovdqa64 zmm9, [r9+rax+0]
product 10, 11, 9, 1
product 12, 13, 9, 0
vpsllq zmm0, zmm3, 3
vpsllq zmm9, zmm8, 3
vpsllq zmm14, zmm10, 1
vpsllq zmm15, zmm11, 1
vpaddq zmm0, zmm0, zmm3
vpaddq zmm3, zmm9, zmm8
add_product 12, 13, 2, 1
vpaddq zmm1, zmm14, zmm10
vpaddq zmm2, zmm15, zmm11
vpaddq zmm0, zmm0, zmm1
vpaddq zmm1, zmm3, zmm2
vpsllq zmm2, zmm12, 1
vpsllq zmm3, zmm13, 1
vmovdqa64 zmm8, [r8+rax+4096]
vmovdqa64 zmm9, [rcx+rdx+1664]
add_product 0, 1, 8, 9
vpaddq zmm2, zmm2, zmm12
vpaddq zmm3, zmm3, zmm13
vmovdqa64 zmm8, [r8+rax+3584]
add_product 2, 3, 8, 9
vmovdqa64 [r8+rax+5120], zmm0
vmovdqa64 [r8+rax+0], zmm1
vpaddq zmm0, zmm4, zmm2
vpaddq zmm1, zmm5, zmm3
vpsubq zmm2, zmm6, zmm2
vpsubq zmm3, zmm7, zmm3
vmovdqa64 [r8+rax+5632], zmm0
vmovdqa64 [r8+rax+512], zmm1
vmovdqa64 [r8+rax+6144], zmm2
vmovdqa64 [r8+rax+1024], zmm3
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+5120]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+5120]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+1408]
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
        pub type Single = rt::ShortLimbs<rt::backend::Ifma, parameters::FpParams, 3, 8>;
        type Form = rt::Across<Single>;
        type Element = rt::Bundle<rt::backend::Ifma, 8>;

        impl rt::LimbParams<3> for parameters::FpParams {
            const LIMBS: usize = 4;
            const TWICE_MODULUS: &'static [u64] = &[
                0x000ffffffffffffe, 0x000fffffffffdfff, 0x000fffffffffffff,
                0x0000001fffffffff,
            ];
            const TO_LIMBS: [u64; 3] = [0x0000000000010000, 0x0000000000010000, 0];
            const FROM_LIMBS: [u64; 3] = [0, 0, 0x0001000000000000];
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
                            4, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr()],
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
                            4, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr(), "r11" = b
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
                            16, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(),
                            "r11" = p.as_ptr(), "r12" = q.as_ptr()],
                            r"
vmovdqa64 zmm0, [rcx+2688]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+2752]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+2816]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+2880]
vpsubq zmm3, zmm3, [r11+192]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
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
lea rdi, [r8+256]; lea rsi, [r9+0]; lea rdx, [r8+0]; call {multiply}
vmovdqa64 zmm0, [rcx+2688]
vpsubq zmm0, zmm0, [r11+512]
vmovdqa64 zmm1, [rcx+2752]
vpsubq zmm1, zmm1, [r11+576]
vmovdqa64 zmm2, [rcx+2816]
vpsubq zmm2, zmm2, [r11+640]
vmovdqa64 zmm3, [rcx+2880]
vpsubq zmm3, zmm3, [r11+704]
vpaddq zmm0, zmm0, [r12+512]
vpaddq zmm1, zmm1, [r12+576]
vpaddq zmm2, zmm2, [r12+640]
vpaddq zmm3, zmm3, [r12+704]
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
lea rdi, [r8+768]; lea rdx, [r8+512]; call {multiply}
vmovdqa64 zmm0, [r8+256]
vmovdqa64 [r9+0], zmm0
vmovdqa64 zmm0, [r8+320]
vmovdqa64 [r9+64], zmm0
vmovdqa64 zmm0, [r8+384]
vmovdqa64 [r9+128], zmm0
vmovdqa64 zmm0, [r8+448]
vmovdqa64 [r9+192], zmm0
vmovdqa64 zmm0, [r8+768]
vmovdqa64 [r10+0], zmm0
vmovdqa64 zmm0, [r8+832]
vmovdqa64 [r10+64], zmm0
vmovdqa64 zmm0, [r8+896]
vmovdqa64 [r10+128], zmm0
vmovdqa64 zmm0, [r8+960]
vmovdqa64 [r10+192], zmm0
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
                            32, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(),
                            "r11" = p.as_mut_ptr(), "r12" = q.as_ptr()],
                            r"
lea rdi, [r8+0]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
vmovdqa64 zmm0, [rcx+2688]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+2752]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+2816]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+2880]
vpsubq zmm3, zmm3, [r11+192]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
vpsraq zmm4, zmm0, 52
vmovdqa64 [r8+256], zmm0
vpaddq zmm0, zmm1, zmm4
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+320], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+384], zmm0
vpaddq zmm0, zmm3, zmm1
vmovdqa64 [r8+448], zmm0
lea rdi, [r8+512]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
vmovdqa64 zmm0, [rcx+2944]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+3008]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+2816]
vpsubq zmm3, zmm2, [r11+128]
vmovdqa64 zmm4, [rcx+3072]
vpsubq zmm4, zmm4, [r11+192]
vpsubq zmm0, zmm0, [r12+0]
vpsubq zmm1, zmm1, [r12+64]
vpsubq zmm3, zmm3, [r12+128]
vpsubq zmm4, zmm4, [r12+192]
vpaddq zmm0, zmm0, [r8+768]
vpaddq zmm1, zmm1, [r8+832]
vpaddq zmm3, zmm3, [r8+896]
vpaddq zmm4, zmm4, [r8+960]
vpsubq zmm5, zmm4, [rcx+3136]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+3200]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+3264]
vpmadd52luq zmm0, zmm6, [rcx+3328]
vpmadd52luq zmm1, zmm6, [rcx+3392]
vpsubq zmm4, zmm4, zmm5
vpsraq zmm5, zmm0, 52
vpandq zmm0, zmm0, zmm2
vpaddq zmm1, zmm1, zmm5
vmovdqa64 [r8+1024], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm2
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+1088], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm2
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+1152], zmm0
vmovdqa64 [r8+1216], zmm1
vmovdqa64 zmm0, [r11+0]
vpaddq zmm0, zmm0, [rcx+2688]
vmovdqa64 zmm1, [r11+64]
vpaddq zmm1, zmm1, [rcx+2752]
vmovdqa64 zmm2, [r11+128]
vpaddq zmm2, zmm2, [rcx+2816]
vmovdqa64 zmm3, [r11+192]
vpaddq zmm3, zmm3, [rcx+2880]
vpsubq zmm0, zmm0, [r8+1024]
vpsubq zmm1, zmm1, [r8+1088]
vpsubq zmm2, zmm2, [r8+1152]
vpsubq zmm3, zmm3, [r8+1216]
vpsraq zmm4, zmm0, 52
vmovdqa64 [r8+1280], zmm0
vpaddq zmm0, zmm1, zmm4
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1344], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1408], zmm0
vpaddq zmm0, zmm3, zmm1
vmovdqa64 [r8+1472], zmm0
lea rdi, [r8+1536]; lea rdx, [r8+1280]; call {multiply}
vmovdqa64 zmm0, [rcx+3456]
vpsubq zmm0, zmm0, [r11+512]
vmovdqa64 zmm1, [rcx+3520]
vpsubq zmm1, zmm1, [r11+576]
vmovdqa64 zmm2, [rcx+2816]
vpsubq zmm3, zmm2, [r11+640]
vmovdqa64 zmm4, [rcx+3584]
vpsubq zmm4, zmm4, [r11+704]
vpaddq zmm0, zmm0, [r8+1536]
vpaddq zmm1, zmm1, [r8+1600]
vpaddq zmm3, zmm3, [r8+1664]
vpaddq zmm4, zmm4, [r8+1728]
vpsubq zmm5, zmm4, [rcx+3648]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+3200]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+3264]
vpmadd52luq zmm0, zmm6, [rcx+3328]
vpmadd52luq zmm1, zmm6, [rcx+3392]
vpsubq zmm4, zmm4, zmm5
vpsraq zmm5, zmm0, 52
vpandq zmm0, zmm0, zmm2
vpaddq zmm1, zmm1, zmm5
vmovdqa64 [r8+1792], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm2
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+1856], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm2
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+1920], zmm0
vmovdqa64 [r8+1984], zmm1
vmovdqa64 zmm0, [r8+512]
vmovdqa64 [r9+0], zmm0
vmovdqa64 zmm0, [r8+576]
vmovdqa64 [r9+64], zmm0
vmovdqa64 zmm0, [r8+640]
vmovdqa64 [r9+128], zmm0
vmovdqa64 zmm0, [r8+704]
vmovdqa64 [r9+192], zmm0
vmovdqa64 zmm0, [r8+1024]
vmovdqa64 [r11+0], zmm0
vmovdqa64 zmm0, [r8+1088]
vmovdqa64 [r11+64], zmm0
vmovdqa64 zmm0, [r8+1152]
vmovdqa64 [r11+128], zmm0
vmovdqa64 zmm0, [r8+1216]
vmovdqa64 [r11+192], zmm0
vmovdqa64 zmm0, [r8+1792]
vmovdqa64 [r11+512], zmm0
vmovdqa64 zmm0, [r8+1856]
vmovdqa64 [r11+576], zmm0
vmovdqa64 zmm0, [r8+1920]
vmovdqa64 [r11+640], zmm0
vmovdqa64 zmm0, [r8+1984]
vmovdqa64 [r11+704], zmm0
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
        3,
        4,
        4,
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
    static POOL: [Vector; 30] = [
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
        Vector([0x3df0000000000000; 4]),
        Vector([0x4337ffffffff8000; 4]),
        Vector([0x4338000000000000; 4]),
        Vector([0x3ff0000000000000; 4]),
        Vector([0x40f0000000000000; 4]),
        Vector([0x41f0000000000000; 4]),
        Vector([0xc2f0000000000000; 4]),
        Vector([0x3cc8800000000000; 4]),
        Vector([0xf690800000000000; 4]),
        Vector([0x0000800000000000; 4]),
        Vector([0x0000ffffffffffff; 4]),
        Vector([0xb9c77fffffff8000; 4]),
        Vector([
            0xc2c0899f5ca32780, 0x42dc890c127fae40, 0xc2dfc63c16059540,
            0x42d9084146796740,
        ]),
        Vector([0x4000000000000000; 4]),
        Vector([0x4010000000000000; 4]),
        Vector([0xc2c0899f5ca32780; 4]),
        Vector([0x42dc890c127fae40; 4]),
        Vector([0xc2dfc63c16059540; 4]),
        Vector([0x42d9084146796740; 4]),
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
vpsrlq ymm2, ymm1, 48
vmovapd ymm3, [rcx+224]
vpblendw ymm1, ymm1, ymm3, 136
vmovapd ymm4, [rcx+256]
vsubpd ymm1, ymm1, ymm4
vmulpd ymm1, ymm1, [rcx+288]
vpaddq ymm4, ymm0, [rsi+128]
vpsrlq ymm5, ymm4, 48
vpblendw ymm4, ymm4, ymm3, 136
vpaddq ymm2, ymm4, ymm2
vmovapd ymm4, [rcx+320]
vsubpd ymm2, ymm2, ymm4
vmovapd [rdx+0], ymm2
vpaddq ymm2, ymm0, [rsi+160]
vpsrlq ymm6, ymm2, 48
vpblendw ymm2, ymm2, ymm3, 136
vpaddq ymm2, ymm2, ymm5
vsubpd ymm2, ymm2, ymm4
vmovapd [rdx+32], ymm2
vpaddq ymm0, ymm0, [rsi+192]
vpsrlq ymm2, ymm0, 48
vpblendw ymm0, ymm0, ymm3, 136
vpaddq ymm0, ymm0, ymm6
vsubpd ymm0, ymm0, ymm4
vmovapd [rdx+64], ymm0
vmulpd ymm0, ymm0, [rcx+352]
vmovapd ymm3, [rcx+384]
vpaddq ymm3, ymm3, [rsi+224]
vpaddq ymm2, ymm3, ymm2
vsubpd ymm2, ymm2, [rcx+416]
vmovapd [rdx+96], ymm2
vfmadd231pd ymm1, ymm2, [rcx+288]
vaddpd ymm0, ymm1, ymm0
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
vfmadd231pd ymm1, ymm0, [rcx+448]
vmovapd ymm2, [rcx+32]
vsubpd ymm2, ymm2, ymm1
vfmadd231pd ymm2, ymm0, [rcx+448]
vmovapd ymm3, [rcx+480]
vmovapd ymm4, [rcx+0]
vfmadd231pd ymm4, ymm0, ymm3
vmovapd ymm5, [rcx+32]
vsubpd ymm5, ymm5, ymm4
vfmadd231pd ymm5, ymm0, ymm3
vmovapd ymm0, [rdx+32]
vmovapd ymm3, [rcx+448]
vmovapd ymm6, ymm3
vfmadd213pd ymm6, ymm0, ymm4
vsubpd ymm4, ymm4, ymm6
vfmadd231pd ymm4, ymm0, ymm3
vmovapd ymm3, [rcx+0]
vfmadd231pd ymm3, ymm0, [rcx+480]
vmovapd ymm7, [rcx+32]
vsubpd ymm7, ymm7, ymm3
vfmadd231pd ymm7, ymm0, [rcx+480]
vmovapd ymm0, [rdx+64]
vmovapd ymm8, [rcx+448]
vfmadd213pd ymm8, ymm0, ymm3
vsubpd ymm3, ymm3, ymm8
vfmadd231pd ymm3, ymm0, [rcx+448]
vaddpd ymm4, ymm4, ymm5
vmovapd ymm5, [rcx+480]
vmovapd ymm9, [rcx+0]
vfmadd231pd ymm9, ymm0, ymm5
vmovapd ymm10, [rcx+32]
vsubpd ymm10, ymm10, ymm9
vfmadd231pd ymm10, ymm0, ymm5
vmovapd ymm0, [rdx+96]
vmovapd ymm5, [rcx+480]
vfmadd213pd ymm5, ymm0, ymm1
vsubpd ymm1, ymm1, ymm5
vfmadd231pd ymm1, ymm0, [rcx+480]
vaddpd ymm3, ymm3, ymm7
vmovapd ymm7, [rcx+512]
vmovapd ymm11, ymm7
vfmadd213pd ymm11, ymm0, ymm6
vsubpd ymm6, ymm6, ymm11
vfmadd231pd ymm6, ymm0, ymm7
vmovapd ymm7, [rcx+448]
vmovapd ymm12, ymm7
vfmadd213pd ymm12, ymm0, ymm9
vsubpd ymm9, ymm9, ymm12
vfmadd231pd ymm9, ymm0, ymm7
vaddpd ymm0, ymm1, ymm2
vmovapd ymm1, [rdx+128]
vmovapd ymm2, [rcx+448]
vfmadd213pd ymm2, ymm1, ymm5
vsubpd ymm5, ymm5, ymm2
vfmadd231pd ymm5, ymm1, [rcx+448]
vaddpd ymm4, ymm6, ymm4
vmovapd ymm6, [rcx+480]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm1, ymm11
vsubpd ymm11, ymm11, ymm7
vfmadd231pd ymm11, ymm1, ymm6
vaddpd ymm6, ymm9, ymm10
vmovapd ymm9, [rcx+544]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm1, ymm12
vsubpd ymm12, ymm12, ymm10
vfmadd231pd ymm12, ymm1, ymm9
vaddpd ymm0, ymm5, ymm0
vaddpd ymm1, ymm11, ymm4
vaddpd ymm4, ymm12, ymm6
vmovapd ymm5, [rcx+576]
vpaddq ymm5, ymm5, [rsi+0]
vpaddq ymm0, ymm5, ymm0
vpsrlq ymm5, ymm0, 48
vpblendw ymm0, ymm0, [rcx+224], 136
vsubpd ymm0, ymm0, [rcx+256]
vmovapd [rdi+0], ymm0
vmovapd ymm0, [rcx+608]
vpaddq ymm0, ymm0, [rsi+32]
vpaddq ymm0, ymm0, ymm2
vpaddq ymm0, ymm0, ymm1
vpsrlq ymm1, ymm0, 48
vpblendw ymm0, ymm0, [rcx+224], 136
vpaddq ymm0, ymm0, ymm5
vsubpd ymm0, ymm0, [rcx+320]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+608]
vpaddq ymm0, ymm0, [rsi+64]
vpaddq ymm0, ymm0, ymm7
vpaddq ymm0, ymm0, ymm3
vpsrlq ymm2, ymm0, 48
vpblendw ymm0, ymm0, [rcx+224], 136
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+320]
vmovapd [rdi+64], ymm0
vmovapd ymm0, [rcx+640]
vpaddq ymm0, ymm0, [rsi+96]
vpand ymm0, ymm0, [rcx+672]
vpsllq ymm1, ymm10, 48
vpaddq ymm0, ymm0, ymm1
vpaddq ymm0, ymm0, ymm8
vpaddq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, [rcx+704]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+416]
vmovapd [rdi+96], ymm0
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

    /// One computation at a time, which fills the lanes.
    mod within {
        use super::super::parameters;
        use super::{Form, POOL, Vector, multiply, estimate, fold, carry, rt};
        type Element = rt::Digits<rt::backend::Avx2, 4>;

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
                    54, ["r9" = p.as_mut_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+0]
vmovapd ymm1, [r9+64]
write_lanes 128, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm2, [rcx+768]
vmulpd ymm3, ymm2, [r9+32]
vmulpd ymm0, ymm0, ymm2
write_lanes 0, 3, 3, 1, 0, 2, 4, 5
lea rdi, [r8+256]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
// 4 to reduce
lea rsi, [r8+256]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+0]
vmovapd ymm1, [rcx+736]
vmovapd ymm2, [r9+32]
write_lanes 704, 0, 1, 1, 2, 3, 4, 5
read_lanes_23 0, 1, 3, 4
write_lanes 128, 0, 1, 3, 2, 4, 5, 6
lea rdi, [r8+832]; lea rsi, [r8+128]; lea rdx, [r8+704]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 256, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
read_lanes_01 832, 2, 3, 4
vpaddq ymm4, ymm2, ymm0
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpsubq ymm1, ymm3, ymm1
read_lanes_23 832, 3, 5, 6
vpaddq ymm6, ymm3, ymm3
vpaddq ymm3, ymm6, ymm3
vpaddq ymm6, ymm4, ymm4
vpaddq ymm4, ymm6, ymm4
vpsubq ymm3, ymm3, ymm4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpsubq ymm0, ymm2, ymm0
write_lanes 1088, 3, 0, 5, 1, 2, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+1088]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+128]; call {fold}
// 5 to multiply
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
write_lanes 1600, 1, 1, 1, 1, 2, 3, 4
read_lanes_23 128, 2, 3, 4
vsubpd ymm4, ymm2, ymm3
read_lanes_01 128, 5, 6, 7
write_lanes 704, 4, 1, 4, 5, 7, 8, 9
vaddpd ymm1, ymm2, ymm3
write_lanes 1344, 0, 5, 1, 6, 3, 4, 7
vmulpd ymm0, ymm2, [rcx+800]
write_lanes 1472, 0, 0, 0, 0, 1, 2, 3
lea rdi, [r8+256]; lea rsi, [r8+704]; lea rdx, [r8+1344]; call {multiply}
lea rdi, [r8+832]; lea rsi, [r8+1472]; lea rdx, [r8+1600]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 256, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lane_of_01 832, vpunpcklqdq, 2, 3
write_lanes 1088, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+1088]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
vmovapd [r9+0], ymm0
vmovapd [r9+32], ymm1
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmovapd [r9+64], ymm0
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
                    62, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+32]
vaddpd ymm1, ymm0, [r9+0]
vmovapd ymm2, [r9+0]
vmovapd ymm3, [r9+64]
write_lanes 0, 2, 0, 3, 1, 4, 5, 6
vmovapd ymm1, [r10+32]
vaddpd ymm4, ymm1, [r10+0]
vmovapd ymm5, [r10+0]
vmovapd ymm6, [r10+64]
write_lanes 128, 5, 1, 6, 4, 7, 8, 9
vaddpd ymm0, ymm0, ymm3
vaddpd ymm1, ymm1, ymm6
vaddpd ymm2, ymm2, ymm3
write_lanes 256, 0, 2, 2, 2, 3, 4, 7
vaddpd ymm0, ymm5, ymm6
write_lanes 384, 1, 0, 0, 0, 2, 3, 4
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
read_lanes_01 512, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_01 768, 4, 5, 6
vpsubq ymm3, ymm4, ymm3
vpsubq ymm3, ymm3, ymm0
vpsubq ymm2, ymm5, ymm2
vpsubq ymm2, ymm2, ymm0
write_lanes 1024, 1, 3, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 2 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [rcx+736]
write_lanes 256, 0, 0, 0, 0, 1, 2, 3
read_lanes_23 0, 0, 1, 2
write_lanes 128, 0, 1, 1, 1, 2, 3, 4
lea rdi, [r8+1024]; lea rsi, [r8+128]; lea rdx, [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 768, vpunpckhqdq, 0, 1
read_lanes_01 512, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 512, vpunpcklqdq, 3, 4
vpsubq ymm0, ymm0, ymm3
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm1, ymm3
read_lanes_01 1024, 5, 6, 7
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
write_lanes 1472, 4, 1, 3, 0, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+1472]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+128]; call {fold}
// 6 to multiply
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
write_lanes 1728, 1, 0, 0, 0, 2, 3, 4
read_lanes_23 128, 2, 3, 4
read_lanes_01 128, 4, 5, 6
write_lanes 256, 0, 1, 2, 4, 6, 7, 8
write_lanes 1856, 2, 5, 5, 5, 0, 1, 6
write_lanes 384, 3, 4, 3, 5, 0, 1, 2
lea rdi, [r8+512]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r8+1728]; lea rdx, [r8+1856]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 512, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lanes_01 768, 2, 3, 4
vpaddq ymm2, ymm2, ymm3
write_lanes 1024, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
vmovapd [r9+0], ymm0
vmovapd [r9+32], ymm1
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmovapd [r9+64], ymm0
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
                    54, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+64]
write_lanes 256, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [r10+0]
vmovapd ymm2, [rcx+736]
write_lanes 384, 1, 2, 2, 2, 3, 4, 5
vmovapd ymm2, [r9+32]
vaddpd ymm3, ymm2, [r9+0]
vmovapd ymm4, [r9+0]
write_lanes 0, 4, 2, 3, 0, 5, 6, 7
vaddpd ymm0, ymm1, [r10+32]
vmovapd ymm2, [r10+32]
write_lanes 128, 1, 2, 0, 2, 3, 4, 5
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
read_lane_of_23 512, vpunpcklqdq, 0, 1
read_lanes_01 512, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd ymm3, [rcx+416]
vaddpd ymm4, ymm3, [r9+0]
vpsubq ymm4, ymm4, ymm3
read_lanes_01 768, 5, 6, 7
vpaddq ymm4, ymm5, ymm4
vaddpd ymm5, ymm3, [r9+64]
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
write_lanes 1024, 0, 4, 1, 2, 3, 5, 6
lea rsi, [r8+128]
read_lane_of_23 512, vpunpcklqdq, 0, 1
read_lanes_01 512, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm2
read_lanes_01 768, 3, 4, 5
vpaddq ymm5, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vpaddq ymm5, ymm3, ymm3
vpaddq ymm5, ymm5, ymm3
vpsubq ymm4, ymm4, ymm5
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpsubq ymm2, ymm2, ymm4
write_lanes 1024, 0, 3, 1, 2, 4, 5, 6
lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
write_lanes 128, 1, 0, 0, 0, 2, 3, 4
read_lanes_23 0, 0, 1, 2
vmovapd ymm2, [rcx+736]
write_lanes 256, 2, 1, 0, 0, 3, 4, 5
lea rdi, [r8+1024]; lea rsi, [r8+128]; lea rdx, [r8+256]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
vmovapd ymm0, [rcx+416]
vaddpd ymm1, ymm0, [r9+32]
vpsubq ymm1, ymm1, ymm0
read_lane_of_23 512, vpunpckhqdq, 2, 3
vpaddq ymm1, ymm2, ymm1
vaddpd ymm2, ymm0, [r9+0]
vpsubq ymm2, ymm2, ymm0
read_lanes_01 768, 3, 4, 5
vpaddq ymm2, ymm3, ymm2
vaddpd ymm3, ymm0, [r9+64]
vpsubq ymm0, ymm3, ymm0
vpaddq ymm3, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 512, 3, 5, 6
vpaddq ymm0, ymm3, ymm0
vpaddq ymm3, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpsubq ymm2, ymm3, ymm2
read_lane_of_01 1024, vpunpcklqdq, 3, 4
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vpsubq ymm0, ymm3, ymm0
vpaddq ymm2, ymm5, ymm2
write_lanes 1472, 1, 0, 2, 2, 3, 4, 5
lea rsi, [r8+128]
read_lane_of_23 512, vpunpckhqdq, 0, 1
read_lanes_01 768, 1, 2, 3
read_lanes_01 512, 3, 4, 5
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpsubq ymm1, ymm2, ymm1
read_lane_of_01 1024, vpunpcklqdq, 2, 5
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vpsubq ymm2, ymm2, ymm3
vpaddq ymm1, ymm4, ymm1
write_lanes 1472, 0, 2, 1, 1, 3, 4, 5
lea rsi, [r8+1472]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+128]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
read_lanes_01 128, 0, 1, 2
read_lane_of_23 128, vpunpcklqdq, 2, 3
write_lanes 256, 0, 2, 1, 0, 3, 4, 5
read_lanes_23 0, 0, 3, 4
write_lanes 384, 1, 3, 0, 2, 4, 5, 6
lea rdi, [r8+512]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 1024, vpunpckhqdq, 0, 1
read_lanes_01 512, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_23 512, 1, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lane_of_23 1024, vpunpcklqdq, 2, 4
vpaddq ymm2, ymm3, ymm2
write_lanes 768, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+768]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
vmovapd [r9+0], ymm0
vmovapd [r9+32], ymm1
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmovapd [r9+64], ymm0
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
                routine!(0, ["r9" = p.as_mut_ptr()], r"
// results
lea rsi, [r8+0]
")
            }
        }
    }

    /// Several computations side by side.
    mod across {
        use super::super::parameters;
        use super::{POOL, Vector, multiply, estimate, fold, carry, rt};
        type Form = rt::Across<super::Form>;
        type Element = rt::Bundle<rt::backend::Avx2, 4>;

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
                    36, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r10+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+256]; lea rsi, [r10+128]; lea rdx, [r10+128]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+256]; lea rdx, [r8+704]; call {estimate}
lea rdi, [r8+896]; lea rsi, [r8+0]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+256]; lea rdx, [r8+704]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+896]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r9+rax+128], ymm0
add eax, 32; cmp eax, 128; jne 2b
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
                    36, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr(), "r11" = b.as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r10+0]; lea rdx, [r11+0]; call {multiply}
lea rdi, [r8+256]; lea rsi, [r10+128]; lea rdx, [r11+128]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+256]; lea rdx, [r8+704]; call {estimate}
lea rdi, [r8+896]; lea rsi, [r8+0]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+256]; lea rdx, [r8+704]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+896]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r9+rax+128], ymm0
add eax, 32; cmp eax, 128; jne 2b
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
                    136, ["r9" = p.as_mut_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+768]
vmulpd ymm1, ymm0, [r9+rax+128]
vmovapd [r8+rax+0], ymm1
vmulpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+128], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+256]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+512]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r9+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r9+256]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+128]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r9+128]; lea rdx, [r9+128]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1024]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+768]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+1792], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+256]; lea rdx, [r8+2048]; call {estimate}
lea rsi, [r8+512]; lea rdx, [r8+2240]; call {estimate}
lea rsi, [r8+1024]; lea rdx, [r8+2432]; call {estimate}
lea rsi, [r8+1280]; lea rdx, [r8+2624]; call {estimate}
lea rsi, [r8+1792]; lea rdx, [r8+2816]; call {estimate}
lea rsi, [r8+1536]; lea rdx, [r8+3008]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+256]; lea rdx, [r8+2048]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+512]; lea rdx, [r8+2240]; call {fold}
lea rdi, [r8+3200]; lea rsi, [r8+1024]; lea rdx, [r8+2432]; call {fold}
lea rdi, [r8+3328]; lea rsi, [r8+1280]; lea rdx, [r8+2624]; call {fold}
lea rdi, [r8+3456]; lea rsi, [r8+1792]; lea rdx, [r8+2816]; call {fold}
lea rdi, [r8+3584]; lea rsi, [r8+1536]; lea rdx, [r8+3008]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+832]
vmovapd [r8+rax+3712], ymm0
vmovapd ymm0, [rcx+800]
vmulpd ymm0, ymm0, [r8+rax+3584]
vmovapd [r8+rax+3840], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+256]; lea rsi, [r8+3200]; lea rdx, [r8+3712]; call {multiply}
lea rdi, [r8+512]; lea rsi, [r8+3328]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+3840]; lea rdx, [r8+128]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1024]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+768]
vmovapd ymm1, [r8+rax+256]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+rax+1280]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm1, ymm1, ymm2
vmovapd [r8+rax+3968], ymm1
vmovapd ymm1, [r8+rax+512]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+1792], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+1792]; lea rdx, [r8+2048]; call {estimate}
lea rsi, [r8+3968]; lea rdx, [r8+2240]; call {estimate}
lea rsi, [r8+1536]; lea rdx, [r8+2432]; call {estimate}
lea rdi, [r8+3200]; lea rsi, [r8+1792]; lea rdx, [r8+2048]; call {fold}
lea rdi, [r8+3328]; lea rsi, [r8+3968]; lea rdx, [r8+2240]; call {fold}
lea rdi, [r8+3712]; lea rsi, [r8+1536]; lea rdx, [r8+2432]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3584]
vsubpd ymm1, ymm0, [r8+rax+3328]
vmovapd [r8+rax+3840], ymm1
vaddpd ymm0, ymm0, [r8+rax+3328]
vmovapd [r8+rax+4224], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+256]; lea rsi, [r8+3840]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+512]; lea rsi, [r8+128]; lea rdx, [r8+3200]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r8+3840]; lea rdx, [r8+4224]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+3200]; lea rdx, [r8+3456]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+256]
vpsubq ymm0, ymm0, [r8+rax+512]
vmovapd [r8+rax+1280], ymm0
vmovapd ymm0, [r8+rax+1024]
vpaddq ymm0, ymm0, [r8+rax+768]
vmovapd [r8+rax+1536], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+1280]; lea rdx, [r8+2048]; call {estimate}
lea rsi, [r8+1536]; lea rdx, [r8+2240]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1280]; lea rdx, [r8+2048]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+1536]; lea rdx, [r8+2240]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+128]
vmovapd [r9+rax+128], ymm0
vmovapd ymm0, [r8+rax+3712]
vmovapd [r9+rax+256], ymm0
add eax, 32; cmp eax, 128; jne 2b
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
                    134, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r10+rax+128]
vaddpd ymm2, ymm1, [r10+rax+0]
vmovapd [r8+rax+128], ymm2
vaddpd ymm0, ymm0, [r9+rax+256]
vmovapd [r8+rax+256], ymm0
vaddpd ymm0, ymm1, [r10+rax+256]
vmovapd [r8+rax+384], ymm0
vmovapd ymm0, [r9+rax+256]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [r10+rax+256]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+768]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r9+128]; lea rdx, [r10+128]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r9+256]; lea rdx, [r10+256]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+512]; lea rdx, [r8+640]; call {multiply}
// 5 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+1024]
vmovapd [r8+rax+2304], ymm0
vmovapd ymm0, [r8+rax+1792]
vpsubq ymm0, ymm0, [r8+rax+1024]
vpsubq ymm0, ymm0, [r8+rax+1280]
vmovapd [r8+rax+2560], ymm0
vmovapd ymm0, [r8+rax+2048]
vpsubq ymm0, ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+1280]
vmovapd [r8+rax+2816], ymm0
vmovapd ymm0, [r8+rax+1280]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+768]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+3072], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+2304]; lea rdx, [r8+3328]; call {estimate}
lea rsi, [r8+2560]; lea rdx, [r8+3520]; call {estimate}
lea rsi, [r8+1280]; lea rdx, [r8+3712]; call {estimate}
lea rsi, [r8+2816]; lea rdx, [r8+3904]; call {estimate}
lea rsi, [r8+3072]; lea rdx, [r8+4096]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2304]; lea rdx, [r8+3328]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+2560]; lea rdx, [r8+3520]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+1280]; lea rdx, [r8+3712]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+2816]; lea rdx, [r8+3904]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+3072]; lea rdx, [r8+4096]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+832]
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+256]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+384]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+0]; lea rdx, [r8+512]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2048]
vpsubq ymm0, ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+1280]
vmovapd ymm1, [r8+rax+1280]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm1, ymm1, [r8+rax+768]
vmovapd ymm2, [r8+rax+1536]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm3, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+1792]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm3, ymm1, ymm1
vpaddq ymm1, ymm3, ymm1
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+2560], ymm1
vpaddq ymm1, ymm0, [r8+rax+1024]
vmovapd [r8+rax+2816], ymm1
vmovapd ymm1, [r8+rax+1024]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+3072], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+2560]; lea rdx, [r8+3328]; call {estimate}
lea rsi, [r8+2816]; lea rdx, [r8+3520]; call {estimate}
lea rsi, [r8+3072]; lea rdx, [r8+3712]; call {estimate}
lea rdi, [r8+256]; lea rsi, [r8+2560]; lea rdx, [r8+3328]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+2816]; lea rdx, [r8+3520]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+3072]; lea rdx, [r8+3712]; call {fold}
// 5 to multiply
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+128]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+384]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+256]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+128]; lea rdx, [r8+384]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+1024]
vmovapd [r8+rax+2048], ymm0
vmovapd ymm0, [r8+rax+1536]
vpaddq ymm0, ymm0, [r8+rax+1280]
vmovapd [r8+rax+2560], ymm0
vmovapd ymm0, [r8+rax+2304]
vpaddq ymm0, ymm0, [r8+rax+1792]
vmovapd [r8+rax+2816], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+2048]; lea rdx, [r8+3328]; call {estimate}
lea rsi, [r8+2560]; lea rdx, [r8+3520]; call {estimate}
lea rsi, [r8+2816]; lea rdx, [r8+3712]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2048]; lea rdx, [r8+3328]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+2560]; lea rdx, [r8+3520]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+2816]; lea rdx, [r8+3712]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+128]
vmovapd [r9+rax+128], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
add eax, 32; cmp eax, 128; jne 2b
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
add eax, 32; cmp eax, 128; jne 2b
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
                    36, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(), "r11" =
                    p.as_ptr(), "r12" = q.as_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r12+rax+128]
vsubpd ymm0, ymm0, [r11+rax+128]
vmovapd [r8+rax+128], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+256]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+512]; lea rsi, [r8+128]; call {multiply}
// 2 to reduce
lea rsi, [r8+256]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+512]; lea rdx, [r8+960]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+256]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+512]; lea rdx, [r8+960]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+128]
vmovapd [r10+rax+0], ymm0
add eax, 32; cmp eax, 128; jne 2b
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
                    44, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(), "r11" = p
                    .as_mut_ptr(), "r12" = q.as_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+128]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+384]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
// 2 to reduce
lea rsi, [r8+128]; lea rdx, [r8+640]; call {estimate}
lea rsi, [r8+384]; lea rdx, [r8+832]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+128]; lea rdx, [r8+640]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+384]; lea rdx, [r8+832]; call {fold}
// 1 to multiply
lea rdi, [r8+128]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vaddpd ymm0, ymm0, [r11+rax+0]
vaddpd ymm0, ymm0, [rcx+416]
vpsubq ymm0, ymm0, [rcx+416]
vmovapd ymm1, [r8+rax+128]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+384], ymm0
add eax, 32; cmp eax, 128; jne 2b
2:
vmovapd ymm0, [r8+rax+128]
vmovapd [r8+rax+384], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+384]; lea rdx, [r8+640]; call {estimate}
lea rdi, [r8+1152]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+1152]
vmovapd [r8+rax+1280], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+128]; lea rsi, [r8+1280]; lea rdx, [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+416]
vaddpd ymm1, ymm0, [r11+rax+128]
vpsubq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+128]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+384], ymm0
add eax, 32; cmp eax, 128; jne 2b
2:
vmovapd ymm0, [r8+rax+128]
vmovapd [r8+rax+384], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+384]; lea rdx, [r8+640]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r11+rax+128], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+1152]
vmovapd [r11+rax+0], ymm0
add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }
    }
}

use crate::kernels;
