// @generated from curves/b283.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `B-283`, with about 141 bits of security.
//!
//! It is `y^2 + x*y = x^3 + a*x^2 + b` over GF(2^283), modulo `x^283 + x^12 + x^7 + x^5 + 1`, with a 282-bit r.
//! It has no pairing.

#[allow(unused_imports)]
pub use ::curvegen_runtime::EncodingError;

/// The field of definition.
#[allow(dead_code)]
pub type Fp = ::curvegen_runtime::small::Fq<parameters::FpParams>;

/// The integers modulo the groups' order r.
#[allow(dead_code)]
pub type Fr = ::curvegen_runtime::Fp<parameters::FrParams, 5>;

/// Another name for [`Fr`].
#[allow(dead_code)]
pub type Scalar = Fr;

/// A point of the group, in affine coordinates.
#[allow(dead_code)]
pub type Affine = ::curvegen_runtime::small::Affine<parameters::Params>;

/// A point of the group, in projective coordinates.
#[allow(dead_code)]
pub type Projective = ::curvegen_runtime::small::Projective<parameters::Params>;
::curvegen_runtime::if_alloc! {
#[allow(unused_imports)]
pub use ::curvegen_runtime::FixedBase;
}

const _: () = ::curvegen_runtime::internal::require_interface(2);

mod parameters {
    use ::curvegen_runtime::internal as rt;
    use rt::small::{self, Kernels, Poly};

    /// The constants of Fr.
    #[derive(Clone, Copy, Debug)]
    pub struct FrParams;

    impl rt::RingParams<5> for FrParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_5::Shape;
        type Bytes = [u8; 36];
        const MODULUS: &'static rt::Modulus<5> = &rt::Modulus {
            p: [
                0x5b042a7cefadb307, 0x399660fc938a9016, 0xffffffffffffef90,
                0xffffffffffffffff, 0x0000000003ffffff,
            ],
            inverse: 0xa1c36b3d3bfcb549,
            negated: [
                0xa4fbd58310524cf9, 0xc6699f036c756fe9, 0x000000000000106f, 0,
                0xfffffffffc000000,
            ],
            offset: rt::Long {
                low: [
                    0x3e77d6d983800000, 0x7e49c5480b2d8215, 0xfffffff7c81ccb30,
                    0xffffffffffffffff, 0x0001ffffffffffff,
                ],
                top: 0,
            },
            reciprocal: 0x8000000000000000,
            window: 4,
            fraction: 25,
        };
        const BITS: u32 = 282;
        const HASH_BYTES: usize = 52;
        const ONE: [u64; 5] = [
            0x14933e4000000000, 0x1d5bfa693ef560c4, 0x00041bf19a67c0db, 0, 0,
        ];
        const R_SQUARED: [u64; 5] = [
            0x6d9e70ffb4775ef8, 0x9957eff3f104e1bb, 0xc51aec9147dbfb24,
            0xa9545a49222d8f10, 0x00000000023755fa,
        ];
    }

    impl rt::VectorForms<5> for FrParams {
        type Avx2 = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<5>>::Shape, 5>,
            5,
        >;
    }

    impl rt::PrimeParams<5> for FrParams {
        type Repr = ::curvegen_runtime::Bytes<36>;
        const MODULUS_TEXT: &'static str = "0x3ffffffffffffffffffffffffffffffffffef90399660fc938a90165b042a7cefadb307";
        const TWO_ADICITY: u32 = 1;
        const TWO_INV: [u64; 5] = [
            0x0a499f2000000000, 0x8eadfd349f7ab062, 0x00020df8cd33e06d, 0, 0,
        ];
        const GENERATOR: [u64; 5] = [
            0x3db9bac000000000, 0x5813ef3bbce0224c, 0x000c53d4cf374291, 0, 0,
        ];
        const ROOT_OF_UNITY: [u64; 5] = [
            0x4670ec3cefadb307, 0x1c3a669354952f52, 0xfffbe40e65982eb5,
            0xffffffffffffffff, 0x0000000003ffffff,
        ];
        const DELTA: [u64; 5] = [
            0xb92d304000000000, 0x083bcdb336a066e4, 0x0024fb7e6da5c7b4, 0, 0,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 5]] = &[
            [
                0x4670ec3cefadb307, 0x1c3a669354952f52, 0xfffbe40e65982eb5,
                0xffffffffffffffff, 0x0000000003ffffff,
            ],
        ];
    }

    type Element = Poly<1, 5>;
    type Wide = Poly<1, 10>;

    #[inline(never)]
    fn product(k: Kernels, a: &Element, b: &Element) -> Wide {
        k.binary_product(a, b)
    }

    #[inline]
    fn square(k: Kernels, a: &Element) -> Wide {
        k.binary_square(a)
    }

    fn reduce(mut t: Wide) -> Element {
        let excess = t.part::<1>(554, 11);
        t.add_at(271, excess, 11);
        t.add_at(276, excess, 11);
        t.add_at(278, excess, 11);
        t.add_at(283, excess, 11);
        let excess = t.part::<5>(283, 271);
        t.add_at(0, excess, 271);
        t.add_at(5, excess, 271);
        t.add_at(7, excess, 271);
        t.add_at(12, excess, 271);
        t.part(0, 283)
    }

    /// The field of definition.
    #[derive(Clone, Copy, Debug)]
    pub struct FpParams;

    impl small::FieldParams for FpParams {
        type Poly = Element;
        type Bytes = [u8; 36];
        const DEGREE: usize = 283;
        const TRACES: Element = Poly([[1, 0, 0, 0, 0x0000000000008000]]);

        fn mul(k: Kernels, a: &Element, b: &Element) -> Element {
            reduce(product(k, a, b))
        }

        fn frobenius(k: Kernels, a: &Element) -> Element {
            reduce(square(k, a))
        }

        fn root(k: Kernels, a: &Element) -> Element {
            k.widest(
                #[inline(always)]
                || {
                    let mut t: Wide = a.gather(0);
                    let a1 = a.gather::<3>(1);
                    t = t
                        + product(
                            k,
                            &a1.widen(),
                            &Poly([
                                [
                                    0x0c30c30c30c30808, 0x30c30c30c30c30c3, 0x820820820820830c,
                                    0x0820820820820820, 0x0000000002082082,
                                ],
                            ]),
                        );
                    let excess = t.part::<3>(283, 140);
                    t.add_at(0, excess, 140);
                    t.add_at(5, excess, 140);
                    t.add_at(7, excess, 140);
                    t.add_at(12, excess, 140);
                    t.part(0, 283)
                },
            )
        }
    }

    const CONSTANTS: [[Element; 1]; 3] = [
        [Poly([[1, 0, 0, 0, 0]])],
        [Poly([[1, 0, 0, 0, 0]])],
        [
            Poly([
                [
                    0xf0d81ca4c6e87b38, 0x9cb0276f7211f880, 0x7ee3135d0ac5fc8d,
                    0x3b0ea81d9294034d, 0x0000000003d8c93d,
                ],
            ]),
        ],
    ];

    /// The curve.
    #[derive(Clone, Copy, Debug)]
    pub struct Params;

    impl small::CurveParams for Params {
        type Field = FpParams;
        type Scalar = super::Fr;
        type Coordinates<A: Copy + Send + Sync + 'static> = [A; 4];
        type Compressed = [u8; 37];
        type Uncompressed = [u8; 73];
        const MODEL: small::Model = small::Model::Ordinary;
        const EQUATION: [Element; 2] = [
            Poly([[1, 0, 0, 0, 0]]),
            Poly([
                [
                    0xf6263e313b79a2f5, 0x45309fa2a581485a, 0x19a0303fca97fd76,
                    0xc8b8596da5a4af8a, 0x00000000027b680a,
                ],
            ]),
        ];
        const SCALE: Element = Poly([
            [
                0xf0d81ca4c6e87b38, 0x9cb0276f7211f880, 0x7ee3135d0ac5fc8d,
                0x3b0ea81d9294034d, 0x0000000003d8c93d,
            ],
        ]);
        const GENERATOR: [Element; 2] = [
            Poly([
                [
                    0xf8cdbecd86b12053, 0x557eac9c80e2e198, 0x70b0dfec2eed25b8,
                    0x8db7dd90e1934f8c, 0x0000000005f93925,
                ],
            ]),
            Poly([
                [
                    0x13f0df45be8112f4, 0x350eddb0826779c8, 0xb20d02b4516ff702,
                    0xfe24141cb98fe6d4, 0x0000000003676854,
                ],
            ]),
        ];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[],
            quotients: &[&[]],
            bits: 282,
        };
        const EXPANSION: Option<&'static rt::Expansion> = None;
        const MEMBERSHIP: Option<rt::Combination> = None;
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 1,
            multiplier: &[1],
            width: 2,
            rows: &[&[], &[1]],
        };

        #[inline]
        fn repeat<A: Copy + Send + Sync + 'static>(coordinate: A) -> [A; 4] {
            [coordinate; 4]
        }

        /// 10 products and 9 reductions.
        #[inline(never)]
        fn double(k: Kernels, p: &mut [[Element; 1]; 4]) {
            let v0 = p[0][0];
            let v1 = p[1][0];
            let v2 = p[2][0];
            let v3 = p[3][0];
            let v4 = CONSTANTS[2][0];
            let v5 = square(k, &v0);
            let v6 = reduce(v5);
            let v7 = v0 + v2;
            let v8 = square(k, &v7);
            let v9 = reduce(v8);
            let v10 = square(k, &v3);
            let v11 = reduce(v10);
            let v12 = square(k, &v9);
            let v13 = reduce(v12);
            let v14 = product(k, &v4, &v13);
            let v15 = reduce(v14);
            let v16 = v1 + v3;
            let v17 = product(k, &v9, &v16);
            let v18 = product(k, &v3, &v6);
            let v19 = v17 + v18;
            let v20 = reduce(v19);
            let v21 = square(k, &v20);
            let v22 = reduce(v21);
            let v23 = product(k, &v4, &v22);
            let v24 = product(k, &v11, &v15);
            let v25 = reduce(v23);
            let v26 = reduce(v24);
            p[0][0] = v11;
            p[1][0] = v25;
            p[2][0] = v15;
            p[3][0] = v26;
        }

        /// 12 products and 11 reductions.
        #[inline(never)]
        fn add(k: Kernels, p: &mut [[Element; 1]; 4], q: &[[Element; 1]; 4]) {
            let v0 = p[0][0];
            let v1 = p[1][0];
            let v2 = p[2][0];
            let v3 = p[3][0];
            let v4 = q[0][0];
            let v5 = q[1][0];
            let v6 = q[2][0];
            let v7 = q[3][0];
            let v8 = CONSTANTS[2][0];
            let v9 = product(k, &v0, &v4);
            let v10 = product(k, &v1, &v5);
            let v11 = product(k, &v2, &v6);
            let v12 = product(k, &v3, &v7);
            let v13 = v1 + v3;
            let v14 = v5 + v7;
            let v15 = product(k, &v13, &v14);
            let v16 = reduce(v15);
            let v17 = reduce(v10);
            let v18 = reduce(v12);
            let v19 = reduce(v9);
            let v20 = square(k, &v19);
            let v21 = reduce(v20);
            let v22 = product(k, &v8, &v21);
            let v23 = reduce(v22);
            let v24 = reduce(v11);
            let v25 = square(k, &v24);
            let v26 = reduce(v25);
            let v27 = product(k, &v8, &v26);
            let v28 = reduce(v27);
            let v29 = v16 + v17;
            let v30 = v23 + v28;
            let v31 = v17 + v18;
            let v32 = product(k, &v28, &v31);
            let v33 = v16 + v18;
            let v34 = product(k, &v23, &v33);
            let v35 = v32 + v34;
            let v36 = product(k, &v29, &v30);
            let v37 = reduce(v35);
            let v38 = reduce(v36);
            p[0][0] = v29;
            p[1][0] = v37;
            p[2][0] = v30;
            p[3][0] = v38;
        }
    }
}

use crate::kernels;
