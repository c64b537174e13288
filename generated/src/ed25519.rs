// @generated from curves/ed25519.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `Ed25519`, with about 126 bits of security.
//!
//! It has a 255-bit p, a 253-bit r, and no pairing. Its equation is a twisted Edwards one.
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
        type Shape = super::kernels::words_4::Shape;
        type Bytes = [u8; 32];
        const MODULUS: &'static rt::Modulus<4> = &rt::Modulus {
            p: [
                0xffffffffffffffed, 0xffffffffffffffff, 0xffffffffffffffff,
                0x7fffffffffffffff,
            ],
            inverse: 0x86bca1af286bca1b,
            negated: [0x0000000000000013, 0, 0, 0x8000000000000000],
            offset: rt::Long {
                low: [
                    0xfffffffff6800000, 0xffffffffffffffff, 0xffffffffffffffff,
                    0xffffffffffffffff,
                ],
                top: 0x00000000003fffff,
            },
            reciprocal: 0x0000000080000000,
            window: 3,
            fraction: 30,
        };
        const BITS: u32 = 255;
        const HASH_BYTES: usize = 48;
        const SHA2_BITS: u32 = 512u32;
        const ONE: [u64; 4] = [0x0000000000000026, 0, 0, 0];
        const R_SQUARED: [u64; 4] = [0x00000000000005a4, 0, 0, 0];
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
        const MODULUS_TEXT: &'static str = "0x7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffed";
        const TWO_ADICITY: u32 = 2;
        const TWO_INV: [u64; 4] = [0x0000000000000013, 0, 0, 0];
        const GENERATOR: [u64; 4] = [0x000000000000004c, 0, 0, 0];
        const ROOT_OF_UNITY: [u64; 4] = [
            0x3b5807d4fe2bdb04, 0x03f590fdb51be9ed, 0x6d6e16bf336202d1,
            0x75776b0bd6c71ba8,
        ];
        const DELTA: [u64; 4] = [0x0000000000000260, 0, 0, 0];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 4]] = &[
            [
                0xc4a7f82b01d424e9, 0xfc0a6f024ae41612, 0x9291e940cc9dfd2e,
                0x0a8894f42938e457,
            ],
            [
                0xffffffffffffffc7, 0xffffffffffffffff, 0xffffffffffffffff,
                0x7fffffffffffffff,
            ],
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
            p: [0x5812631a5cf5d3ed, 0x14def9dea2f79cd6, 0, 0x1000000000000000],
            inverse: 0xd2b51da312547e1b,
            negated: [
                0xa7ed9ce5a30a2c13, 0xeb2106215d086329, 0xffffffffffffffff,
                0xefffffffffffffff,
            ],
            offset: rt::Long {
                low: [0x8d2e7ae9f6800000, 0xef517bce6b2c0931, 0x00000000000a6f7c, 0],
                top: 0x0000000000080000,
            },
            reciprocal: 0x00000003ffffffff,
            window: 3,
            fraction: 30,
        };
        const BITS: u32 = 253;
        const HASH_BYTES: usize = 48;
        const SHA2_BITS: u32 = 512u32;
        const ONE: [u64; 4] = [
            0xd6ec31748d98951d, 0xc6ef5bf4737dcf70, 0xfffffffffffffffe,
            0x0fffffffffffffff,
        ];
        const R_SQUARED: [u64; 4] = [
            0xa40611e3449c0f01, 0xd00e1ba768859347, 0xceec73d217f5be65,
            0x0399411b7c309a3d,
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
        type Repr = [u8; 32];
        const MODULUS_TEXT: &'static str = "0x1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3ed";
        const TWO_ADICITY: u32 = 2;
        const TWO_INV: [u64; 4] = [
            0x977f4a4775473485, 0x6de72ae98b3ab623, 0xffffffffffffffff,
            0x0fffffffffffffff,
        ];
        const GENERATOR: [u64; 4] = [
            0x55c5ffcebe3b564d, 0x78ffbe0a4404020b, 0xfffffffffffffffd,
            0x0fffffffffffffff,
        ];
        const ROOT_OF_UNITY: [u64; 4] = [
            0x7c790e32b42f0e7d, 0x4c8ce706a7ae2cc8, 0xd73823cc921779ad,
            0x05599959893f562a,
        ];
        const DELTA: [u64; 4] = [
            0x45af48bd6721e6ed, 0x35e51b3bab5ac67e, 0xffffffffffffffeb,
            0x0fffffffffffffff,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 4]] = &[
            [
                0xdb9954e7a8c6c570, 0xc85212d7fb49700d, 0x28c7dc336de88652,
                0x0aa666a676c0a9d5,
            ],
            [0x812631a5cf5d3ed0, 0x4def9dea2f79cd65, 1, 0],
        ];
    }

    /// The constants of G1.
    #[derive(Clone, Copy, Debug)]
    pub struct G1Params;

    impl rt::GroupParams for G1Params {
        type Prime = super::Fp;
        type Base = super::Fp;
        type Scalar = super::Fr;
        type Compressed = [u8; 32];
        type Uncompressed = [u8; 64];
        type Buffer = [u8; 129];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::Rfc8032Compressed,
            super::PointFormat::ArkworksUncompressed,
        ];
        const FILLS_LANES: bool = false;
        const A: Option<[[u64; 4]; 1]> = Some([
            [
                0x98e77b38ebeb72af, 0xfd6b11cfe08460c3, 0x5c8b67fc784b2dd3,
                0x59ada76a9992562b,
            ],
        ]);
        const B: [[u64; 4]; 1] = [
            [
                0x60bafeca20f284f0, 0x68b75c79f9b5ef81, 0xa00e82e66cfd1fc2,
                0x50a08320d8fab34c,
            ],
        ];
        const EDWARDS: Option<&'static rt::Edwards<[[u64; 4]; 1]>> = Some(
            &rt::Edwards {
                one: [[0x0000000000000026, 0, 0, 0]],
                a: [
                    [
                        0xffffffffffffffc7, 0xffffffffffffffff, 0xffffffffffffffff,
                        0x7fffffffffffffff,
                    ],
                ],
                d: [
                    [
                        0x80ed8bfedf47e9fa, 0x10a18777afc62973, 0xe5939207bc188690,
                        0x2c822b5a729fc526,
                    ],
                ],
                sigma: [
                    [
                        0x1fc49d00482e0565, 0xfbd79e22140e75a3, 0x469b1b7e10f9de5b,
                        0x74df752963580eb6,
                    ],
                ],
                tau: [
                    [
                        0xead241ffcfe1519d, 0x581aebe947f65c3d, 0x264343014a04166d,
                        0x3215b1e4686ff631,
                    ],
                ],
            },
        );
        const GENERATOR: [[[u64; 4]; 1]; 2] = [
            [
                [
                    0xe2cabc553f9da287, 0x9ca598562396e489, 0x9879936bade4b5b7,
                    0x759e23707e6077d0,
                ],
            ],
            [
                [
                    0x333333333333334a, 0x3333333333333333, 0x3333333333333333,
                    0x3333333333333333,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[8];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[],
            quotients: &[&[]],
            bits: 253,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[
                    0x5812631a5cf5d3ed, 0x14def9dea2f79cd6, 0, 0x1000000000000000,
                ],
                width: 2,
                rows: &[&[], &[1]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 3,
            multiplier: &[1],
            width: 2,
            rows: &[&[], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 4]; 1]> = &rt::Map::Elligator(rt::Elligator {
            z: [[0x000000000000004c, 0, 0, 0]],
            adjustment: [
                [
                    0x3b5807d4fe2bdb2a, 0x03f590fdb51be9ed, 0x6d6e16bf336202d1,
                    0x75776b0bd6c71ba8,
                ],
            ],
            y_scale: [
                [
                    0x542688858bbe991f, 0xe737b416ac97d2c0, 0x2ff18e145c731dae,
                    0x63d1142915dc659c,
                ],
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
        const UNIT: Element = rt::Halves([1216, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
        const INTO_FORM: Element = rt::Halves([38912, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
        const OUT_OF_FORM: Element = rt::Halves([38, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);

        fn mul(m: Form, r: &mut [Element; 1], a: &[Element; 1], b: &[Element; 1]) {
            mul_each(m, r, a, b);
        }
    }

    const C0: Element = rt::Halves([
        -150814756,
        -227278559,
        246703097,
        -31321074,
        -220209475,
        -8110472,
        210581047,
        -164265749,
        7322261,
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
    /// 7 products and 7 reductions.
    #[inline(never)]
    fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [Element::ZERO; 6];
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        add2(n0, &p[0][0]);
        mul_wide(w0, &p[1][0], n0);
        reduce_small(n0, w0);
        square_wide(w0, &p[0][0]);
        reduce_small(n1, w0);
        square_wide(w0, &p[1][0]);
        square_wide(w1, &p[2][0]);
        reduce_small(n2, w0);
        reduce_small(n3, w1);
        add_sub(n4, n2, n1);
        add_sub2(n5, n4, n3);
        add_add(n3, n1, n2);
        mul_wide(w1, n0, n5);
        mul_wide(w0, n4, n3);
        wide_sub(w2, w0);
        mul_wide(w0, n4, n5);
        reduce_small(&mut p[0][0], w1);
        reduce_small(&mut p[1][0], w2);
        reduce_small(&mut p[2][0], w0);
    }

    /// `p = p + q`.
    ///
    /// 12 products and 12 reductions.
    #[inline(never)]
    fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [Element::ZERO; 6];
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        mul_wide(w0, &p[0][0], &q[0][0]);
        mul_wide(w1, &p[1][0], &q[1][0]);
        mul_wide(w2, &p[2][0], &q[2][0]);
        reduce_small(n0, w0);
        reduce_small(n1, w1);
        reduce_small(n2, w2);
        add_add(n3, &p[0][0], &p[1][0]);
        add_add(n4, &q[0][0], &q[1][0]);
        mul_wide(w2, n3, n4);
        reduce_small(n4, w2);
        add_sub_sub(n3, n4, n0, n1);
        mul_wide(w2, n2, n3);
        add_add(n3, n0, n1);
        mul_wide(w1, n2, n3);
        reduce_small(n3, w2);
        reduce_small(n4, w1);
        square_wide(w1, n2);
        reduce_small(n2, w1);
        mul_wide(w1, n0, &C0);
        wide_sub(w2, w1);
        reduce_small(n0, w2);
        mul_wide(w2, n1, n0);
        reduce_small(n0, w2);
        add_sub(n1, n2, n0);
        add_add(n5, n2, n0);
        mul_wide(w2, n3, n1);
        mul_wide(w1, n4, n5);
        mul_wide(w0, n1, n5);
        reduce_small(&mut p[0][0], w2);
        reduce_small(&mut p[1][0], w1);
        reduce_small(&mut p[2][0], w0);
    }

    /// `p = p + q`.
    ///
    /// 11 products and 11 reductions.
    #[inline(never)]
    fn g1_add_affine(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 2]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [Element::ZERO; 6];
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        mul_wide(w0, &p[0][0], &q[0][0]);
        mul_wide(w1, &p[1][0], &q[1][0]);
        reduce_small(n0, w0);
        reduce_small(n1, w1);
        add_add(n2, &p[0][0], &p[1][0]);
        add_add(n3, &q[0][0], &q[1][0]);
        mul_wide(w1, n2, n3);
        reduce_small(n3, w1);
        add_sub_sub(n2, n3, n0, n1);
        mul_wide(w1, &p[2][0], n2);
        add_add(n2, n0, n1);
        mul_wide(w0, &p[2][0], n2);
        reduce_small(n2, w1);
        reduce_small(n3, w0);
        square_wide(w0, &p[2][0]);
        reduce_small(n4, w0);
        mul_wide(w0, n0, &C0);
        wide_sub(w1, w0);
        reduce_small(n0, w1);
        mul_wide(w1, n1, n0);
        reduce_small(n0, w1);
        add_sub(n1, n4, n0);
        add_add(n5, n4, n0);
        mul_wide(w1, n2, n1);
        mul_wide(w0, n3, n5);
        mul_wide(w2, n1, n5);
        reduce_small(&mut p[0][0], w1);
        reduce_small(&mut p[1][0], w0);
        reduce_small(&mut p[2][0], w2);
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
    fn wide_sub(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, -1)]);
    }

    #[inline]
    fn add_sub2(r: &mut Element, a: &Element, b: &Element) {
        r.set_sum([(a, 1), (b, -2)]);
    }

    #[inline]
    fn add_sub(r: &mut Element, a: &Element, b: &Element) {
        r.set_sum([(a, 1), (b, -1)]);
    }

    #[inline]
    fn add_sub_sub(r: &mut Element, a: &Element, b: &Element, c: &Element) {
        r.set_sum([(a, 1), (b, -1), (c, -1)]);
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

    #[inline]
    fn add2(r: &mut Element, a: &Element) {
        r.set_sum([(a, 2)]);
    }

    type Long = rt::Columns<12>;
    const P: [i32; 9] = [-19, 0, 0, 0, 0, 0, 0, 0, 8388608];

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
        let t = x.get(7) + d0 * 3 + d1 * 7 - d2 * 9 - d3 * 2 + d4 * 8 + d5 * 6 - d6 * 5
            + carry;
        let q7 = rt::quotient(t, 4854406336995131392, 29);
        let carry = (t - q7 * 19) >> 29;
        let t = x.get(8) + d0 * 226492416 + carry;
        let q8 = rt::quotient(t, 4854406336995131392, 29);
        let carry = (t - q8 * 19) >> 29;
        let t = x.get(9) - d0 * 56512728 + d1 * 226492416 + carry;
        let carry = r.set_balanced(0, t, 29);
        let t = x.get(10) - d0 * 254307274 - d1 * 56512728 + d2 * 226492416 + carry;
        let carry = r.set_balanced(1, t, 29);
        let t = x.get(11) + d0 * 197794547 - d1 * 254307274 - d2 * 56512728
            + d3 * 226492416 + carry;
        let carry = r.set_balanced(2, t, 29);
        let t = x.get(12) + d0 * 84769091 + d1 * 197794547 - d2 * 254307274
            - d3 * 56512728 + d4 * 226492416 + carry;
        let carry = r.set_balanced(3, t, 29);
        let t = x.get(13) + d0 * 113025455 + d1 * 84769091 + d2 * 197794547
            - d3 * 254307274 - d4 * 56512728 + d5 * 226492416 + carry;
        let carry = r.set_balanced(4, t, 29);
        let t = x.get(14) - d0 * 28256364 + d1 * 113025455 + d2 * 84769091
            + d3 * 197794547 - d4 * 254307274 - d5 * 56512728 + d6 * 226492416 + carry;
        let carry = r.set_balanced(5, t, 29);
        let t = x.get(15) - d0 * 1324517 - d1 * 3090540 + d2 * 3973551 + d3 * 883011
            - d4 * 3532045 - d5 * 2649034 + d6 * 2207528 + q7 * 8388608 + carry;
        let carry = r.set_balanced(6, t, 29);
        let t = x.get(16) + q8 * 8388608 + carry;
        let carry = r.set_balanced(7, t, 29);
        let t = x.get(17) + carry;
        r.0[8] = t as i32;
    }

    /// Takes off the nearest multiple of p.
    #[inline(never)]
    fn correct(r: &mut Element, x: &Long) {
        let quotient = (((x.0[7] >> 32) + (x.0[8] >> 3)) * 1048576 + 549755813888) >> 40;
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
        0xffffffffffffffed, 0xffffffffffffffff, 0xffffffffffffffff, 0x7fffffffffffffff,
    ];
    const P_TIMES_2: Element = [
        0xffffffffffffffda, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
    ];
    const C0: Element = [
        0x7f12740120b815f3, 0xef5e78885039d68c, 0x1a6c6df843e7796f, 0x537dd4a58d603ad9,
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
    /// 7 products and 7 reductions.
    #[inline(never)]
    fn g1_double(m: Form, p: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 4]; 6];
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        add2(n0, &p[0][0]);
        k.mul_wide(w0, &p[1][0], n0);
        k.reduce_small(n0, w0, M);
        k.square(n1, &p[0][0], M);
        k.square(n2, &p[1][0], M);
        k.square(n3, &p[2][0], M);
        add_sub_add1p(n4, n2, n1);
        add_sub2_lift2p(n5, n4, n3);
        add_add(n3, n1, n2);
        k.mul_wide(w0, n0, n5);
        k.mul_wide(w1, n4, n3);
        wide_sub(w2, w1);
        k.mul_wide(w1, n4, n5);
        k.reduce_small(&mut p[0][0], w0, M);
        k.reduce(&mut p[1][0], w2, M);
        k.reduce(&mut p[2][0], w1, M);
    }

    /// `p = p + q`.
    ///
    /// 12 products and 12 reductions.
    #[inline(never)]
    fn g1_add(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 4]; 6];
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        k.mul(n0, &p[0][0], &q[0][0], M);
        k.mul(n1, &p[1][0], &q[1][0], M);
        k.mul(n2, &p[2][0], &q[2][0], M);
        add_add(n3, &p[0][0], &p[1][0]);
        add_add(n4, &q[0][0], &q[1][0]);
        k.mul_wide(w0, n3, n4);
        k.reduce(n4, w0, M);
        add_sub_sub_lift2p(n3, n4, n0, n1);
        k.mul_wide(w0, n2, n3);
        add_add(n3, n0, n1);
        k.mul_wide(w1, n2, n3);
        k.reduce_small(n3, w0, M);
        k.reduce_small(n4, w1, M);
        k.square(n5, n2, M);
        k.mul_wide(w1, n0, &C0);
        wide_sub(w0, w1);
        k.reduce(n0, w0, M);
        k.mul(n2, n1, n0, M);
        add_sub_add1p(n0, n5, n2);
        add_add(n1, n5, n2);
        k.mul_wide(w0, n3, n0);
        k.mul_wide(w1, n4, n1);
        k.mul_wide(w2, n0, n1);
        k.reduce_small(&mut p[0][0], w0, M);
        k.reduce_small(&mut p[1][0], w1, M);
        k.reduce(&mut p[2][0], w2, M);
    }

    /// `p = p + q`.
    ///
    /// 11 products and 11 reductions.
    #[inline(never)]
    fn g1_add_affine(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 2]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 4]; 6];
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        k.mul(n0, &p[0][0], &q[0][0], M);
        k.mul(n1, &p[1][0], &q[1][0], M);
        add_add(n2, &p[0][0], &p[1][0]);
        add_add(n3, &q[0][0], &q[1][0]);
        k.mul_wide(w0, n2, n3);
        k.reduce(n3, w0, M);
        add_sub_sub_lift2p(n2, n3, n0, n1);
        k.mul_wide(w0, &p[2][0], n2);
        add_add(n2, n0, n1);
        k.mul_wide(w1, &p[2][0], n2);
        k.reduce_small(n2, w0, M);
        k.reduce_small(n3, w1, M);
        k.square(n4, &p[2][0], M);
        k.mul_wide(w1, n0, &C0);
        wide_sub(w0, w1);
        k.reduce(n0, w0, M);
        k.mul(n5, n1, n0, M);
        add_sub_add1p(n0, n4, n5);
        add_add(n1, n4, n5);
        k.mul_wide(w0, n2, n0);
        k.mul_wide(w1, n3, n1);
        k.mul_wide(w2, n0, n1);
        k.reduce_small(&mut p[0][0], w0, M);
        k.reduce_small(&mut p[1][0], w1, M);
        k.reduce(&mut p[2][0], w2, M);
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
    fn wide_sub(r: &mut Wide, a: &Wide) {
        *r = Wide::ZERO.minus(a);
    }

    #[inline(never)]
    fn add_sub2_lift2p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).minus(&Long::new(b)).minus(&Long::new(b)).lift(&P_TIMES_2);
    }

    #[inline(never)]
    fn add_sub_add1p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).minus(&Long::new(b)).plus(&Long::new(&P_TIMES_1)).low;
    }

    #[inline(never)]
    fn add_sub_sub_lift2p(r: &mut Element, a: &Element, b: &Element, c: &Element) {
        *r = Long::new(a).minus(&Long::new(b)).minus(&Long::new(c)).lift(&P_TIMES_2);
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
    fn add2(r: &mut Element, a: &Element) {
        *r = Long::new(a).plus(&Long::new(a)).low;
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
            0x00000936b225ac53, 0x0000078f619c142e, 0x0000069cb4dbb5e0,
            0x00001a8d38a1870b, 0x00000f4f789c9b1e, 0x0000020f9fd2e249, 0, 0,
            0x000008d6efbe5a06, 0x00000dcf7b23b714, 0x00001ee033e0323d,
            0x000000e8db368c4c, 0x000014d39eb11a3e, 0x000001c92b33bf0f, 0, 0,
        ];
        const RADIX: [u64; 4] = [
            0x36965c4c71d7a456, 0x13c3beae7bd9d05b, 0xc96ffffb03b9ee00,
            0x7ffff5a4000000a4,
        ];
        const WORD_WEIGHTS: &'static [[u64; 4]] = &[
            [
                0x000018d9830f1c31, 0x000018953d314d64, 0x0000124f51ebdf9b,
                0x0000049a7b594a99,
            ],
            [
                0x00001ae30cdcdc45, 0x000001e10ba03b5f, 0x000009ac9bf70c56,
                0x000005fc2ba62842,
            ],
            [
                0x00001af7625b2bce, 0x00000aefe203ea9e, 0x00000047dd9e5607,
                0x00001a1591f16fa8,
            ],
            [
                0x000010aff4c0b274, 0x0000030064b70bec, 0x00001dedea96e4f9,
                0x000007dc92a566ce,
            ],
            [
                0x00000aee26425fed, 0x00001ccf98b6f75c, 0x00001024d88b1a86,
                0x0000014b3e453faf,
            ],
            [
                0x00000eee08471675, 0x000013b88feb4690, 0x0000027311f55363,
                0x00001ce6fd8ef1e3,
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
                0x6f75e1695b79ad5b, 0x4ac583f92f295bd1, 0xa5b1dbd92ac50ad4,
                0x6e9a547544582b6e,
            ],
            [
                0x798a74353ce31e85, 0xa06d40d1ac6ab4f8, 0x8f95ba6671308ec8,
                0x4bd466881ff6efec,
            ],
            [
                0xf623f80da56413e9, 0xaae2ce858adabfc8, 0x718b118d90d66f61,
                0x6b396f2f336ee72f,
            ],
            [
                0x4ca727b3ccc8be56, 0x92ca25e01d8158a0, 0x57bf8424030d52ad,
                0x62ceed8ba22a1c8a,
            ],
            [
                0x4be44110df20f706, 0x3f03655d53f8dd62, 0xb2ef6a8cf9987a4c,
                0x4b02beb83f71d195,
            ],
            [
                0x6e423b2502986493, 0xa5d426db17ff9b21, 0x2924622dd4200bad,
                0x4ad8926332d3bea1,
            ],
            [
                0x0e9ee4f8e052da48, 0x7d0493e92fe8e1d5, 0xcbec065dd7d94746,
                0x7966e464646a98a9,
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
    static POOL: [Vector; 53] = [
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
            0x400029548a6dcd07, 0x400029a260608290, 0x400021bd575cd617,
            0x40002260d9ab73a1, 0x40003cd873fee6bd, 0x400027d575f64623, 0, 0,
        ]),
        Vector([
            0x0000140e834a3542, 0x00000f4fb1490cfe, 0x00000235b68f27b5,
            0x000017c30191bfe7, 0x0000097f6c684976, 0x00001559ca095260, 0, 0,
        ]),
        Vector([
            0x0000140e834a3542, 0x00001a6bffe60ba2, 0x00000a0f50d39b43,
            0x00000dfc907dfecd, 0x0000081c0bd96731, 0x000000b14aa0b7e7, 0, 0,
        ]),
        Vector([
            0x00001672ce0290fb, 0x000008515518c699, 0x0000049123f4a765,
            0x000013a4825aa05d, 0x00001f7176024a77, 0x000013388c0b3001, 0, 0,
        ]),
        Vector([
            0x00000cde95060435, 0x000009be12fd3f1c, 0x0000079c91426c53,
            0x0000116df6957b7d, 0x00001bb43cdddfd3, 0x0000091ceecb7042, 0, 0,
        ]),
        Vector([
            0x0000082c81f83569, 0x00001dfbeef1f59f, 0x00001633d5fbf228,
            0x000009c854eee23c, 0x00001ae4ef4149df, 0x000016302f26fb10, 0, 0,
        ]),
        Vector([
            0x000007dd62060f35, 0x000001830cca876e, 0x00000ee524b86bc5,
            0x000013744297ba69, 0x000003114bc75517, 0x00000b39412a7129, 0, 0,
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
            0x0000101c062e8a2f, 0x000004f2ed347c72, 0x0000036096894ee3,
            0x000018d48a0e12d5, 0x00001e6c28845c0f, 0x0000187a03e1bcf0, 0, 0,
        ]),
        Vector([0x0000900000000000; 8]),
        Vector([
            0x00001ccf1c1e1474, 0x00001bff8a7cb99d, 0x00000e811a41392d,
            0x00001475bb1d84ec, 0x000010d38702c626, 0x0000187e84470a58, 0, 0,
        ]),
        Vector([
            0x0000146dbe6f3621, 0x0000109216c7bd36, 0x00000125e3900733,
            0x00001e0954ea811d, 0x00000c5e8d276cc0, 0x00000471ab3012a4, 0, 0,
        ]),
        Vector([
            0x0000113d554d3baa, 0x000012667480645c, 0x00000d0793e99ad5,
            0x000005e4014079fa, 0x00001c0b3659f4ea, 0x00001a440a569be7, 0, 0,
        ]),
        Vector([
            0x000016330e3e1e85, 0x00000d6dae769f6a, 0x00001ae472aa7ee3,
            0x00000ea081688900, 0x000010e2ec5e9f2a, 0x00000f02f771e7de, 0, 0,
        ]),
        Vector([
            0x0000123d5cedee17, 0x000006b6d73b4fb5, 0x0000189a23bf5941,
            0x0000062e292f71f9, 0x00001dc1591a7cf1, 0x0000012c7faca211, 0, 0,
        ]),
        Vector([
            0x000004e678e0f09b, 0x00001e0003eac643, 0x000008716bbbccef,
            0x0000070da45ec79a, 0x000001a8be2411ea, 0x0000012c7faca211, 0, 0,
        ]),
        Vector([
            0x0000064aae970799, 0x00000ffa7dd8b6fe, 0x00001239553fa917,
            0x000014102d112c86, 0x0000075bab0988db, 0x000011ea03e8657b, 0, 0,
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
            0x00003fffffffff76, 0x00003fffffffff46, 0x00003ffffffffef6,
            0x00003ffffffffe36, 0x00003ffffffffd2e, 0x00003ffffffffc8e, 0, 0,
        ]),
        Vector([
            0x00003fffffffff5e, 0x00003fffffffff0e, 0x00003ffffffffe7e,
            0x00003ffffffffdf6, 0x00003ffffffffca6, 0x00003ffffffffc76, 0, 0,
        ]),
        Vector([
            0x00005fffffffff31, 0x00005ffffffffee9, 0x00005ffffffffe71,
            0x00005ffffffffd51, 0x00005ffffffffbc5, 0x00005ffffffffad5, 0, 0,
        ]),
        Vector([
            0x00005fffffffff0d, 0x00005ffffffffe95, 0x00005ffffffffdbd,
            0x00005ffffffffcf1, 0x00005ffffffffaf9, 0x00005ffffffffab1, 0, 0,
        ]),
        Vector([
            0x000007e3b40fb370, 0x00000d5e78e78b0a, 0x000004e2007a47ee,
            0x00001867116b5d97, 0x00001c69dac33452, 0x00000fee23bb0321, 0, 0,
        ]),
        Vector([
            0x000009c5e539ce0f, 0x000005c357b77f3d, 0x00000b60b72dd4fc,
            0x0000192d8e797201, 0x000002835b1f13b3, 0x0000173d6fa2e2bc, 0, 0,
        ]),
        Vector([
            0x000016c94dda5368, 0x000018709e63eb75, 0x000019634b24499b,
            0x00000572c75e7810, 0x000010b087636379, 0x00001df0602d1bfe, 0, 0,
        ]),
        Vector([
            0x000017291041a5a9, 0x0000123084dc4873, 0x0000011fcc1fcd02,
            0x00001f1724c972af, 0x00000b2c614ee415, 0x00001e36d4cc3f2c, 0, 0,
        ]),
        Vector([0x000fffffffffffda; 8]),
        Vector([0x000fffffffffffff; 8]),
        Vector([0x0000ffffffffffff; 8]),
        Vector([0x000fffffffffffa1; 8]),
        Vector([0x00027fffffffffff; 8]),
        Vector([5; 8]),
        Vector([0x0000000000000020; 8]),
        Vector([0x0000800000000000; 8]),
        Vector([0x0000000000000013; 8]),
        Vector([0x000fffffffffffc7; 8]),
        Vector([0x00017fffffffffff; 8]),
        Vector([4; 8]),
        Vector([0x000fffffffffffed; 8]),
        Vector([0x00007fffffffffff; 8]),
        Vector([0x000ca1af286bca1b; 8]),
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
vmovdqa64 zmm2, [rcx+3264]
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
vmovdqa64 zmm11, [rcx+3328]
vpmadd52huq zmm11, zmm0, zmm10
vpxord zmm12, zmm12, zmm12
vmovdqa64 zmm13, [rdx+64]
vpmadd52huq zmm12, zmm13, zmm10
vmovdqa64 zmm14, [rcx+3200]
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
vmovdqa64 zmm3, [rcx+3072]
vpmadd52huq zmm0, zmm15, zmm3
vmovdqa64 zmm13, [rcx+3136]
vpmadd52huq zmm11, zmm15, zmm13
vmovdqa64 zmm17, [rcx+2368]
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
        /// 7 products in 2 steps, and 7 reductions in 2.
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
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm1, zmm0, 1
product 2, 3, 0, 0
vmovdqa64 zmm0, [r9+rax+128]
product 4, 5, 0, 0
product 6, 7, 0, 1
vmovdqa64 zmm0, [r9+rax+256]
product 1, 8, 0, 0
vmovdqa64 [r8+rax+640], zmm2
vmovdqa64 [r8+rax+128], zmm3
vmovdqa64 [r8+rax+768], zmm4
vmovdqa64 [r8+rax+256], zmm5
vmovdqa64 [r8+rax+512], zmm6
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 [r8+rax+896], zmm1
vmovdqa64 [r8+rax+384], zmm8
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+512]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+512]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+768]
vmovdqa64 zmm1, [r8+rax+640]
vpsubq zmm2, zmm0, zmm1
vpsllq zmm3, [r8+rax+896], 1
vpaddq zmm0, zmm1, zmm0
vpaddq zmm1, zmm2, [rcx+rax+1792]
vpsubq zmm2, zmm2, zmm3
vmovdqa64 zmm3, [rcx+rax+1920]
vpsubq zmm0, zmm3, zmm0
vpaddq zmm2, zmm2, [rcx+rax+1664]
product 3, 4, 1, 0
vmovdqa64 zmm0, [r8+rax+512]
product 5, 6, 0, 2
product 0, 7, 1, 2
vmovdqa64 [r8+rax+1152], zmm3
vmovdqa64 [r8+rax+128], zmm4
vmovdqa64 [r8+rax+1024], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+1280], zmm0
vmovdqa64 [r8+rax+256], zmm7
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
        /// 12 products in 4 steps, and 12 reductions in 4.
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
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+0]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+128]
vmovdqa64 zmm5, [r10+rax+128]
product 6, 7, 4, 5
vmovdqa64 zmm8, [r9+rax+256]
vmovdqa64 zmm9, [r10+rax+256]
product 10, 11, 8, 9
vpaddq zmm1, zmm1, zmm5
vpaddq zmm0, zmm0, zmm4
vmovdqa64 [r8+rax+512], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+640], zmm6
vmovdqa64 [r8+rax+128], zmm7
product 2, 3, 0, 1
vmovdqa64 [r8+rax+768], zmm10
vmovdqa64 [r8+rax+256], zmm11
vmovdqa64 [r8+rax+896], zmm2
vmovdqa64 [r8+rax+384], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+512]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+512]; call {extend}
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+896]
vmovdqa64 zmm1, [r8+rax+512]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+640]
vpaddq zmm3, zmm1, zmm2
vmovdqa64 zmm4, [r8+rax+768]
product 5, 6, 4, 4
vmovdqa64 zmm7, [rcx+rax+2048]
product 8, 9, 1, 7
vpsubq zmm0, zmm0, zmm2
product 1, 2, 3, 4
vpaddq zmm0, zmm0, [rcx+rax+1920]
vmovdqa64 [r8+rax+1280], zmm5
vmovdqa64 [r8+rax+256], zmm6
vmovdqa64 [r8+rax+1408], zmm8
vmovdqa64 [r8+rax+384], zmm9
product 3, 5, 4, 0
vmovdqa64 [r8+rax+1152], zmm1
vmovdqa64 [r8+rax+128], zmm2
vmovdqa64 [r8+rax+1024], zmm3
vmovdqa64 [r8+rax+0], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; call {divide}
lea rdi, [r8+1024]; call {extend}
// 1 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+640]
vmovdqa64 zmm1, [r8+rax+1408]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+1536], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 128; call {divide}
lea rdi, [r8+1536]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1280]
vmovdqa64 zmm1, [r8+rax+1536]
vpsubq zmm2, zmm0, zmm1
vpaddq zmm0, zmm0, zmm1
vpaddq zmm1, zmm2, [rcx+rax+1792]
vmovdqa64 zmm2, [r8+rax+1152]
product 3, 4, 2, 0
vmovdqa64 zmm2, [r8+rax+1024]
product 5, 6, 2, 1
product 2, 7, 1, 0
vmovdqa64 [r8+rax+1792], zmm3
vmovdqa64 [r8+rax+128], zmm4
vmovdqa64 [r8+rax+1664], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+1920], zmm2
vmovdqa64 [r8+rax+256], zmm7
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1664]; lea rdi, [r8+0]; mov edx, 384; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = p + q`.
        ///
        /// 11 products in 4 steps, and 11 reductions in 4.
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
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+0]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+128]
vmovdqa64 zmm5, [r10+rax+128]
product 6, 7, 4, 5
vpaddq zmm1, zmm1, zmm5
vpaddq zmm0, zmm0, zmm4
vmovdqa64 zmm4, [r9+rax+256]
product 5, 8, 4, 4
vmovdqa64 [r8+rax+512], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 0, 1
vmovdqa64 [r8+rax+640], zmm6
vmovdqa64 [r8+rax+128], zmm7
vmovdqa64 [r8+rax+896], zmm5
vmovdqa64 [r8+rax+384], zmm8
vmovdqa64 [r8+rax+768], zmm2
vmovdqa64 [r8+rax+256], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+512]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+512]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+768]
vmovdqa64 zmm1, [r8+rax+512]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+640]
vpaddq zmm3, zmm1, zmm2
vmovdqa64 zmm4, [rcx+rax+2048]
product 5, 6, 1, 4
vpsubq zmm0, zmm0, zmm2
vmovdqa64 zmm1, [r9+rax+256]
product 2, 4, 3, 1
vpaddq zmm0, zmm0, [rcx+rax+1920]
vmovdqa64 [r8+rax+1280], zmm5
vmovdqa64 [r8+rax+256], zmm6
product 3, 5, 1, 0
vmovdqa64 [r8+rax+1152], zmm2
vmovdqa64 [r8+rax+128], zmm4
vmovdqa64 [r8+rax+1024], zmm3
vmovdqa64 [r8+rax+0], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 384; call {divide}
lea rdi, [r8+1024]; call {extend}
// 1 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+640]
vmovdqa64 zmm1, [r8+rax+1280]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+1408], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1408]; lea rdi, [r8+0]; mov edx, 128; call {divide}
lea rdi, [r8+1408]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+896]
vmovdqa64 zmm1, [r8+rax+1408]
vpsubq zmm2, zmm0, zmm1
vpaddq zmm0, zmm0, zmm1
vpaddq zmm1, zmm2, [rcx+rax+1792]
vmovdqa64 zmm2, [r8+rax+1152]
product 3, 4, 2, 0
vmovdqa64 zmm2, [r8+rax+1024]
product 5, 6, 2, 1
product 2, 7, 1, 0
vmovdqa64 [r8+rax+1664], zmm3
vmovdqa64 [r8+rax+128], zmm4
vmovdqa64 [r8+rax+1536], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+1792], zmm2
vmovdqa64 [r8+rax+256], zmm7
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
        /// 7 products and 7 reductions in each lane.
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
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm1, zmm0, 1
product 2, 3, 0, 0
vmovdqa64 zmm0, [r9+rax+512]
product 4, 5, 0, 0
product 6, 7, 0, 1
vmovdqa64 zmm0, [r9+rax+1024]
product 1, 8, 0, 0
vmovdqa64 [r8+rax+2560], zmm2
vmovdqa64 [r8+rax+512], zmm3
vmovdqa64 [r8+rax+3072], zmm4
vmovdqa64 [r8+rax+1024], zmm5
vmovdqa64 [r8+rax+2048], zmm6
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 [r8+rax+3584], zmm1
vmovdqa64 [r8+rax+1536], zmm8
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+2048]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+3072]
vmovdqa64 zmm1, [r8+rax+2560]
vpsubq zmm2, zmm0, zmm1
vpsllq zmm3, [r8+rax+3584], 1
vpaddq zmm0, zmm1, zmm0
vpaddq zmm1, zmm2, [rcx+rdx+1792]
vpsubq zmm2, zmm2, zmm3
vmovdqa64 zmm3, [rcx+rdx+1920]
vpsubq zmm0, zmm3, zmm0
vpaddq zmm2, zmm2, [rcx+rdx+1664]
product 3, 4, 1, 0
vmovdqa64 zmm0, [r8+rax+2048]
product 5, 6, 0, 2
product 0, 7, 1, 2
vmovdqa64 [r8+rax+4608], zmm3
vmovdqa64 [r8+rax+512], zmm4
vmovdqa64 [r8+rax+4096], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+5120], zmm0
vmovdqa64 [r8+rax+1024], zmm7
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
        /// 15 products and 12 reductions in each lane.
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
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+0]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+512]
vmovdqa64 zmm5, [r10+rax+512]
product 6, 7, 4, 5
vmovdqa64 zmm8, [r9+rax+1024]
vmovdqa64 zmm9, [r10+rax+1024]
product 10, 11, 8, 9
product 8, 9, 0, 5
vmovdqa64 [r8+rax+2048], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+2560], zmm6
vmovdqa64 [r8+rax+512], zmm7
vmovdqa64 [r8+rax+3072], zmm10
vmovdqa64 [r8+rax+1024], zmm11
add_product 8, 9, 4, 1
vmovdqa64 [r8+rax+3584], zmm8
vmovdqa64 [r8+rax+1536], zmm9
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+2048]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+3072]
vmovdqa64 zmm1, [r8+rax+3584]
product 2, 3, 0, 1
vmovdqa64 zmm1, [r8+rax+2560]
vmovdqa64 zmm4, [r8+rax+2048]
vpaddq zmm1, zmm1, zmm4
vmovdqa64 zmm5, [rcx+rdx+2048]
product 6, 7, 4, 5
product 4, 5, 1, 0
vmovdqa64 [r8+rax+4096], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+5120], zmm6
vmovdqa64 [r8+rax+1024], zmm7
vmovdqa64 [r8+rax+4608], zmm4
vmovdqa64 [r8+rax+512], zmm5
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+4096]; call {extend}
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+1792]
vmovdqa64 zmm1, [r8+rax+5120]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+3072]
product 3, 4, 2, 2
product 5, 6, 2, 2
vmovdqa64 zmm2, [r8+rax+2560]
add_product 3, 4, 2, 0
add_product 5, 6, 2, 1
vmovdqa64 [r8+rax+5632], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+6144], zmm5
vmovdqa64 [r8+rax+512], zmm6
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+5632]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+5632]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+4096]
vmovdqa64 zmm1, [r8+rax+5632]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+4608]
vmovdqa64 zmm4, [r8+rax+6144]
product 5, 6, 0, 4
product 0, 7, 1, 4
vmovdqa64 [r8+rax+6656], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+7168], zmm5
vmovdqa64 [r8+rax+512], zmm6
vmovdqa64 [r8+rax+7680], zmm0
vmovdqa64 [r8+rax+1024], zmm7
add eax, 64; cmp eax, 512; jne 2b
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
                0x000fffffffffffda, 0x000fffffffffffff, 0x000fffffffffffff,
                0x000fffffffffffff, 0x0000ffffffffffff,
            ];
            const TO_LIMBS: [u64; 4] = [0x0000000000000260, 0, 0, 0];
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
vmovdqa64 zmm0, [rcx+2304]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+2368]
vpsubq zmm2, zmm1, [r11+64]
vpsubq zmm3, zmm1, [r11+128]
vpsubq zmm1, zmm1, [r11+192]
vmovdqa64 zmm4, [rcx+2432]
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
vmovdqa64 zmm0, [rcx+2304]
vpsubq zmm0, zmm0, [r11+512]
vmovdqa64 zmm1, [rcx+2368]
vpsubq zmm2, zmm1, [r11+576]
vpsubq zmm3, zmm1, [r11+640]
vpsubq zmm1, zmm1, [r11+704]
vmovdqa64 zmm4, [rcx+2432]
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
vmovdqa64 zmm0, [rcx+2304]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+2368]
vpsubq zmm2, zmm1, [r11+64]
vpsubq zmm3, zmm1, [r11+128]
vpsubq zmm1, zmm1, [r11+192]
vmovdqa64 zmm4, [rcx+2432]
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
vmovdqa64 zmm0, [rcx+2496]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+2368]
vpsubq zmm2, zmm1, [r11+64]
vpsubq zmm3, zmm1, [r11+128]
vpsubq zmm4, zmm1, [r11+192]
vmovdqa64 zmm5, [rcx+2560]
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
vpsubq zmm6, zmm5, [rcx+2624]
vpxord zmm7, zmm7, zmm7
vpmadd52huq zmm7, zmm6, [rcx+2688]
vpxord zmm6, zmm6, zmm6
vpmadd52luq zmm6, zmm7, [rcx+2752]
vpmadd52luq zmm0, zmm7, [rcx+2816]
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
vpaddq zmm0, zmm0, [rcx+2304]
vmovdqa64 zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+2368]
vpaddq zmm1, zmm1, zmm2
vpaddq zmm3, zmm2, [r11+128]
vpaddq zmm2, zmm2, [r11+192]
vmovdqa64 zmm4, [r11+256]
vpaddq zmm4, zmm4, [rcx+2432]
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
vmovdqa64 zmm0, [rcx+2880]
vpsubq zmm0, zmm0, [r11+512]
vmovdqa64 zmm1, [rcx+2368]
vpsubq zmm2, zmm1, [r11+576]
vpsubq zmm3, zmm1, [r11+640]
vpsubq zmm4, zmm1, [r11+704]
vmovdqa64 zmm5, [rcx+2944]
vpsubq zmm5, zmm5, [r11+768]
vpaddq zmm0, zmm0, [r8+1920]
vpaddq zmm2, zmm2, [r8+1984]
vpaddq zmm3, zmm3, [r8+2048]
vpaddq zmm4, zmm4, [r8+2112]
vpaddq zmm5, zmm5, [r8+2176]
vpsubq zmm6, zmm5, [rcx+3008]
vpxord zmm7, zmm7, zmm7
vpmadd52huq zmm7, zmm6, [rcx+2688]
vpxord zmm6, zmm6, zmm6
vpmadd52luq zmm6, zmm7, [rcx+2752]
vpmadd52luq zmm0, zmm7, [rcx+2816]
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
    static POOL: [Vector; 32] = [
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
        Vector([0x4337fffffff00000; 4]),
        Vector([0x4338000000000000; 4]),
        Vector([0x3de3000000000000; 4]),
        Vector([0x4063000000000000; 4]),
        Vector([0x4033000000000000; 4]),
        Vector([0x3cc8040000000000; 4]),
        Vector([0xf6e0040000000000; 4]),
        Vector([0xc270000000000000; 4]),
        Vector([0x0000040000000000; 4]),
        Vector([0xba17fbfffff00000; 4]),
        Vector([0x3d40000000000000; 4]),
        Vector([
            0x4281af65343a5000, 0xc24d8ab75eb50000, 0xc1fc029350500000,
            0xc24e5dde7a260000,
        ]),
        Vector([0x4270018c7338c000, 0x4256fe4988ea4000, 0, 0]),
        Vector([0x4000000000000000; 4]),
        Vector([0x4281af65343a5000; 4]),
        Vector([0xc24d8ab75eb50000; 4]),
        Vector([0xc1fc029350500000; 4]),
        Vector([0xc24e5dde7a260000; 4]),
        Vector([0x4270018c7338c000; 4]),
        Vector([0x4256fe4988ea4000; 4]),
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
vmovapd ymm0, [rcx+384]
vpaddq ymm0, ymm0, [rsi+352]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+416]
vmovapd [rdx+160], ymm0
vfmadd231pd ymm1, ymm0, [rcx+448]
vroundpd ymm0, ymm1, 8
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
vfmadd231pd ymm1, ymm0, [rcx+480]
vmovapd ymm2, [rcx+32]
vsubpd ymm2, ymm2, ymm1
vfmadd231pd ymm2, ymm0, [rcx+480]
vmovapd ymm0, [rdx+32]
vmovapd ymm3, [rcx+480]
vmovapd ymm4, [rcx+0]
vfmadd231pd ymm4, ymm0, ymm3
vmovapd ymm5, [rcx+32]
vsubpd ymm5, ymm5, ymm4
vfmadd231pd ymm5, ymm0, ymm3
vmovapd ymm0, [rdx+64]
vmovapd ymm3, [rcx+0]
vfmadd231pd ymm3, ymm0, [rcx+480]
vmovapd ymm6, [rcx+32]
vsubpd ymm6, ymm6, ymm3
vfmadd231pd ymm6, ymm0, [rcx+480]
vmovapd ymm0, [rdx+192]
vmovapd ymm7, [rcx+512]
vfmadd213pd ymm7, ymm0, ymm1
vsubpd ymm1, ymm1, ymm7
vfmadd231pd ymm1, ymm0, [rcx+512]
vaddpd ymm0, ymm1, ymm2
vmovapd ymm1, [rcx+544]
vpaddq ymm1, ymm1, [rsi+0]
vpaddq ymm0, ymm1, ymm0
vpsrlq ymm1, ymm0, 43
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vsubpd ymm0, ymm0, [rcx+288]
vmovapd [rdi+0], ymm0
vmovapd ymm0, [rcx+576]
vpaddq ymm0, ymm0, [rsi+32]
vpaddq ymm0, ymm0, ymm7
vpaddq ymm0, ymm0, ymm5
vpsrlq ymm2, ymm0, 43
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+576]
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
vmovapd ymm2, [rcx+480]
vmovapd ymm4, [rcx+0]
vfmadd231pd ymm4, ymm0, ymm2
vmovapd ymm5, [rcx+32]
vsubpd ymm5, ymm5, ymm4
vfmadd231pd ymm5, ymm0, ymm2
vmovapd ymm0, [rdx+128]
vmovapd ymm2, [rcx+0]
vfmadd231pd ymm2, ymm0, [rcx+480]
vmovapd ymm6, [rcx+32]
vsubpd ymm6, ymm6, ymm2
vfmadd231pd ymm6, ymm0, [rcx+480]
vmovapd ymm0, [rdx+160]
vmovapd ymm7, [rcx+480]
vmovapd ymm8, [rcx+0]
vfmadd231pd ymm8, ymm0, ymm7
vmovapd ymm9, [rcx+32]
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm0, ymm7
vmovapd ymm0, [rdx+192]
vmovapd ymm7, [rcx+608]
vmovapd ymm10, ymm7
vfmadd213pd ymm10, ymm0, ymm8
vsubpd ymm8, ymm8, ymm10
vfmadd231pd ymm8, ymm0, ymm7
vaddpd ymm0, ymm8, ymm9
vmovapd ymm7, [rcx+576]
vpaddq ymm7, ymm7, [rsi+96]
vpaddq ymm3, ymm7, ymm3
vpaddq ymm3, ymm3, ymm5
vpsrlq ymm5, ymm3, 43
vpand ymm3, ymm3, [rcx+224]
vpor ymm3, ymm3, [rcx+256]
vpaddq ymm1, ymm3, ymm1
vsubpd ymm1, ymm1, [rcx+352]
vmovapd [rdi+96], ymm1
vmovapd ymm1, [rcx+576]
vpaddq ymm1, ymm1, [rsi+128]
vpaddq ymm1, ymm1, ymm4
vpaddq ymm1, ymm1, ymm6
vpsrlq ymm3, ymm1, 43
vpand ymm1, ymm1, [rcx+224]
vpor ymm1, ymm1, [rcx+256]
vpaddq ymm1, ymm1, ymm5
vsubpd ymm1, ymm1, [rcx+352]
vmovapd [rdi+128], ymm1
vmovapd ymm1, [rcx+640]
vpaddq ymm1, ymm1, [rsi+160]
vpand ymm1, ymm1, [rcx+224]
vpsllq ymm4, ymm10, 43
vpaddq ymm1, ymm1, ymm4
vpaddq ymm1, ymm1, ymm2
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [rcx+672]
vpaddq ymm0, ymm0, ymm3
vsubpd ymm0, ymm0, [rcx+416]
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
        /// 7 products in 2 steps, and 7 reductions in 2.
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
vmovapd ymm1, [r9+rax+0]
vmovapd ymm2, [r9+rax+128]
write_lanes 256, 0, 1, 0, 2, 3, 4, 5
vmulpd ymm3, ymm1, [rcx+800]
write_lanes 0, 3, 1, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+512]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 256, 0, 1, 2
read_lanes_01 256, 2, 3, 4
vsubpd ymm4, ymm0, ymm3
vmulpd ymm1, ymm1, [rcx+800]
vsubpd ymm1, ymm4, ymm1
write_lanes 0, 1, 4, 1, 1, 5, 6, 7
vaddpd ymm0, ymm3, ymm0
write_lanes 896, 2, 0, 4, 4, 1, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+896]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
read_lane_of_23 512, vpunpcklqdq, 2, 3
write_lanes 1152, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+1152]; lea rdx, [r8+0]; call {estimate}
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
        /// 12 products in 4 steps, and 12 reductions in 4.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    56, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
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
lea rsi, [r8+512]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 256, 0, 1, 2
read_lanes_01 256, 2, 3, 4
vsubpd ymm1, ymm1, ymm2
vsubpd ymm1, ymm1, ymm3
vaddpd ymm3, ymm2, ymm3
write_lanes 0, 1, 3, 0, 2, 4, 5, 6
vmovapd ymm1, [rcx+rax+736]
write_lanes 896, 0, 0, 0, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+896]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
read_lanes_01 512, 2, 3, 4
write_lanes 1152, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+1152]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+896]; call {fold}
// 1 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 256, vpunpckhqdq, 0, 1
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
read_lane_of_23 896, vpunpckhqdq, 0, 1
write_lanes 1536, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+1536]; call {multiply}
// 1 to reduce
lea rsi, [r8+512]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 896, vpunpcklqdq, 0, 1
read_lane_of_01 256, vpunpcklqdq, 1, 2
vsubpd ymm2, ymm0, ymm1
vaddpd ymm0, ymm0, ymm1
read_lanes_01 896, 1, 3, 4
write_lanes 1536, 1, 3, 0, 0, 4, 5, 6
write_lanes 0, 2, 0, 2, 2, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+1536]; call {multiply}
// 3 to reduce
lea rsi, [r8+512]; lea rdx, [r8+0]; call {estimate}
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
        /// 11 products in 4 steps, and 11 reductions in 4.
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
                    64, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+128]
write_lanes 0, 2, 0, 1, 3, 4, 5, 6
vmovapd ymm0, [r10+rax+64]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
write_lanes 256, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+512]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 256, vpunpcklqdq, 0, 1
read_lanes_01 256, 1, 2, 3
vsubpd ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, ymm2
vaddpd ymm2, ymm1, ymm2
write_lanes 0, 0, 2, 1, 1, 3, 4, 5
vmovapd ymm0, [r9+rax+128]
vmovapd ymm1, [rcx+rax+736]
write_lanes 896, 0, 0, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+896]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 512, vpunpcklqdq, 0, 1
vmovapd ymm1, [rcx+160]
vpsubq ymm0, ymm1, ymm0
read_lanes_01 512, 1, 2, 3
write_lanes 1152, 1, 2, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+1152]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+896]; call {fold}
// 1 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 256, vpunpckhqdq, 0, 1
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
read_lane_of_23 896, vpunpcklqdq, 0, 1
write_lanes 1536, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+1536]; call {multiply}
// 1 to reduce
lea rsi, [r8+512]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+1536]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 256, vpunpckhqdq, 0, 1
read_lane_of_01 1536, vpunpcklqdq, 1, 2
vsubpd ymm2, ymm0, ymm1
vaddpd ymm0, ymm0, ymm1
read_lanes_01 896, 1, 3, 4
write_lanes 1792, 1, 3, 0, 0, 4, 5, 6
write_lanes 0, 2, 0, 2, 2, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+1792]; call {multiply}
// 3 to reduce
lea rsi, [r8+512]; lea rdx, [r8+0]; call {estimate}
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
        /// 7 products and 7 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    104, ["r9" = p.as_mut_ptr()],
                    r"
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+800]
vmulpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+256]; lea rsi, [r8+0]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+640]; lea rsi, [r9+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r9+256]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r9+512]; lea rdx, [r9+512]; call {multiply}
// 4 to reduce
lea rsi, [r8+256]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+640]; lea rdx, [r8+1792]; call {estimate}
lea rsi, [r8+1024]; lea rdx, [r8+2048]; call {estimate}
lea rsi, [r8+1408]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+2560]; lea rsi, [r8+256]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+640]; lea rdx, [r8+1792]; call {fold}
lea rdi, [r8+1792]; lea rsi, [r8+1024]; lea rdx, [r8+2048]; call {fold}
lea rdi, [r8+2048]; lea rsi, [r8+1408]; lea rdx, [r8+2304]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1792]
vsubpd ymm1, ymm0, [r8+rax+0]
vmovapd [r8+rax+2816], ymm1
vmovapd ymm2, [rcx+800]
vmulpd ymm2, ymm2, [r8+rax+2048]
vsubpd ymm1, ymm1, ymm2
vmovapd [r8+rax+2304], ymm1
vaddpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+3072], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+256]; lea rsi, [r8+2304]; lea rdx, [r8+2560]; call {multiply}
lea rdi, [r8+640]; lea rsi, [r8+2816]; lea rdx, [r8+3072]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+2304]; lea rdx, [r8+2816]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm0, ymm0, [r8+rax+640]
vmovapd [r8+rax+1408], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+256]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+1408]; lea rdx, [r8+1792]; call {estimate}
lea rsi, [r8+1024]; lea rdx, [r8+2048]; call {estimate}
lea rdi, [r8+2304]; lea rsi, [r8+256]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+1408]; lea rdx, [r8+1792]; call {fold}
lea rdi, [r8+1792]; lea rsi, [r8+1024]; lea rdx, [r8+2048]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+1792]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+2304]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 192; jne 2b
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
                    116, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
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
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+512]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r9+256]; lea rdx, [r10+256]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r9+512]; lea rdx, [r10+512]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+512]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+896]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+1280]; lea rdx, [r8+2048]; call {estimate}
lea rsi, [r8+1664]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+2560]; lea rsi, [r8+512]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+896]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+1280]; lea rdx, [r8+2048]; call {fold}
lea rdi, [r8+2048]; lea rsi, [r8+1664]; lea rdx, [r8+2304]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2048]
vsubpd ymm0, ymm0, [r8+rax+2560]
vsubpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+2304], ymm0
vmovapd ymm0, [r8+rax+0]
vaddpd ymm0, ymm0, [r8+rax+2560]
vmovapd [r8+rax+2816], ymm0
vmovapd ymm0, [rcx+rax+832]
vmovapd [r8+rax+3072], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+2304]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r8+2816]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+256]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r8+2560]; lea rdx, [r8+3072]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm0, ymm0, [r8+rax+1664]
vmovapd [r8+rax+3328], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+512]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+896]; lea rdx, [r8+2048]; call {estimate}
lea rsi, [r8+1280]; lea rdx, [r8+2304]; call {estimate}
lea rsi, [r8+3328]; lea rdx, [r8+2560]; call {estimate}
lea rdi, [r8+2816]; lea rsi, [r8+512]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+896]; lea rdx, [r8+2048]; call {fold}
lea rdi, [r8+2048]; lea rsi, [r8+1280]; lea rdx, [r8+2304]; call {fold}
lea rdi, [r8+2304]; lea rsi, [r8+3328]; lea rdx, [r8+2560]; call {fold}
// 1 to multiply
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+2304]; call {multiply}
// 1 to reduce
lea rsi, [r8+512]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+2304]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2048]
vsubpd ymm1, ymm0, [r8+rax+2304]
vmovapd [r8+rax+0], ymm1
vaddpd ymm0, ymm0, [r8+rax+2304]
vmovapd [r8+rax+2560], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r8+2560]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+2560]; call {multiply}
// 3 to reduce
lea rsi, [r8+512]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+896]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+1280]; lea rdx, [r8+2048]; call {estimate}
lea rdi, [r8+2304]; lea rsi, [r8+512]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+896]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+1280]; lea rdx, [r8+2048]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+2304]
vmovapd [r9+rax+0], ymm0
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
vaddpd ymm0, ymm0, [rcx+416]
vpsubq ymm0, ymm0, [rcx+416]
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
vmovapd ymm0, [rcx+416]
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
