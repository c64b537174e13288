// @generated from curves/miracl-ss2-1223.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `MIRACL-SS2-1223` is broken as cryptography: discrete logarithms in its Gt take quasi-polynomial time.
//!
//! It is `y^2 + y = x^3 + x + b` over GF(2^1223), modulo `x^1223 + x^255 + 1`, with a 1221-bit r.
//! Its eta_T pairing has embedding degree 4, and gives the reduced Tate pairing.

#[allow(unused_imports)]
pub use ::curvegen_runtime::EncodingError;

/// The field of definition.
#[allow(dead_code)]
pub type Fp = ::curvegen_runtime::small::Fq<parameters::FpParams>;

/// The integers modulo the groups' order r.
#[allow(dead_code)]
pub type Fr = ::curvegen_runtime::Fp<parameters::FrParams, 20>;

/// Another name for [`Fr`].
#[allow(dead_code)]
pub type Scalar = Fr;

/// A point of G1, in affine coordinates.
#[allow(dead_code)]
pub type G1Affine = ::curvegen_runtime::small::Affine<parameters::Params>;

/// A point of G1, in projective coordinates.
#[allow(dead_code)]
pub type G1Projective = ::curvegen_runtime::small::Projective<parameters::Params>;

/// A point of G2, in affine coordinates.
#[allow(dead_code)]
pub type G2Affine = ::curvegen_runtime::small::Affine<parameters::Params>;

/// A point of G2, in projective coordinates.
#[allow(dead_code)]
pub type G2Projective = ::curvegen_runtime::small::Projective<parameters::Params>;

/// The pairing's values, written additively.
#[allow(dead_code)]
pub type Gt = ::curvegen_runtime::small::Gt<parameters::Params>;

/// A product of Miller loops that awaits its final exponentiation.
#[allow(dead_code)]
pub type MillerLoopResult = ::curvegen_runtime::small::MillerLoopResult<
    parameters::Params,
>;

/// The curve, for generic code. If r is prime, it has the traits of the `pairing` crate.
#[allow(dead_code)]
pub type Engine = ::curvegen_runtime::small::Engine<parameters::Params>;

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
pub type G1Prepared = ::curvegen_runtime::small::Prepared<parameters::Params>;

/// As [`multi_miller_loop`], with the first arguments prepared.
#[allow(dead_code)]
pub fn multi_miller_loop_g1(terms: &[(&G1Prepared, &G2Affine)]) -> MillerLoopResult {
    Engine::multi_miller_loop_g1(terms)
}

/// A second argument with its Miller lines computed once.
#[allow(dead_code)]
pub type G2Prepared = ::curvegen_runtime::small::Prepared<parameters::Params>;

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

::curvegen_runtime::if_parallel! {
/// [`pairing`], split over two threads.
#[allow(dead_code)]
pub fn pairing_parallel(p: &G1Affine, q: &G2Affine) -> Gt {
    Engine::pairing_parallel(p, q)
}
}

const _: () = ::curvegen_runtime::internal::require_interface(2);

mod parameters {
    use ::curvegen_runtime::internal as rt;
    use rt::small::{self, Kernels, Poly};

    /// The constants of Fr.
    #[derive(Clone, Copy, Debug)]
    pub struct FrParams;

    impl rt::RingParams<20> for FrParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_20::Shape;
        type Bytes = [u8; 153];
        const MODULUS: &'static rt::Modulus<20> = &rt::Modulus {
            p: [
                0xcccccccccccccccd, 0xcccccccccccccccc, 0xcccccccccccccccc,
                0xcccccccccccccccc, 0xcccccccccccccccc, 0xcccccccccccccccc,
                0xcccccccccccccccc, 0xcccccccccccccccc, 0xcccccccccccccccc,
                0x9999999ccccccccc, 0x9999999999999999, 0x9999999999999999,
                0x9999999999999999, 0x9999999999999999, 0x9999999999999999,
                0x9999999999999999, 0x9999999999999999, 0x9999999999999999,
                0x9999999999999999, 0x0000000000000019,
            ],
            inverse: 0xfffffffffffffffb,
            negated: [
                0x3333333333333333, 0x3333333333333333, 0x3333333333333333,
                0x3333333333333333, 0x3333333333333333, 0x3333333333333333,
                0x3333333333333333, 0x3333333333333333, 0x3333333333333333,
                0x6666666333333333, 0x6666666666666666, 0x6666666666666666,
                0x6666666666666666, 0x6666666666666666, 0x6666666666666666,
                0x6666666666666666, 0x6666666666666666, 0x6666666666666666,
                0x6666666666666666, 0xffffffffffffffe6,
            ],
            offset: rt::Long {
                low: [
                    0x6666666666800000, 0x6666666666666666, 0x6666666666666666,
                    0x6666666666666666, 0x6666666666666666, 0x6666666666666666,
                    0x6666666666666666, 0x6666666666666666, 0x6666666666666666,
                    0xce66666666666666, 0xcccccccccccccccc, 0xcccccccccccccccc,
                    0xcccccccccccccccc, 0xcccccccccccccccc, 0xcccccccccccccccc,
                    0xcccccccccccccccc, 0xcccccccccccccccc, 0xcccccccccccccccc,
                    0xcccccccccccccccc, 0x000000000ccccccc,
                ],
                top: 0,
            },
            reciprocal: 0x9fffffffffffffff,
            window: 19,
            fraction: 4,
        };
        const BITS: u32 = 1221;
        const HASH_BYTES: usize = 169;
        const ONE: [u64; 20] = [
            0xcacccccccccccccd, 0xcccccccccccccccc, 0xcccccccccccccccc,
            0xcccccccccccccccc, 0xcccccccccccccccc, 0xcccccccccccccccc,
            0xcccccccccccccccc, 0xcccccccccccccccc, 0xcccccccccccccccc,
            0x9999999ccccccccc, 0x9999999979999999, 0x9999999999999999,
            0x9999999999999999, 0x9999999999999999, 0x9999999999999999,
            0x9999999999999999, 0x9999999999999999, 0x9999999999999999,
            0x9999999999999999, 0x0000000000000019,
        ];
        const R_SQUARED: [u64; 20] = [
            0xcccccccccccccccd, 0xccc8cccccccccccc, 0xcccccccccccccccc,
            0xcccccccccccccccc, 0xcccccccccccccccc, 0xcccccccccccccccc,
            0xcccccccccccccccc, 0xcccccccccccccccc, 0xcccccccccccccccc,
            0x9999999ccccccccc, 0x9999999999999999, 0x9999999999999999,
            0x9999999999999999, 0x9999999999999999, 0x9999999999999999,
            0x9999999999999999, 0x9999999999999999, 0x9999999999999999,
            0x9999999999999999, 0x0000000000000019,
        ];
    }

    impl rt::VectorForms<20> for FrParams {
        type Avx2 = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<20>>::Shape, 20>,
            20,
        >;
    }

    impl rt::PrimeParams<20> for FrParams {
        type Repr = ::curvegen_runtime::Bytes<153>;
        const MODULUS_TEXT: &'static str = "0x199999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999ccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccd";
        const TWO_ADICITY: u32 = 2;
        const TWO_INV: [u64; 20] = [
            0xcbcccccccccccccd, 0xcccccccccccccccc, 0xcccccccccccccccc,
            0xcccccccccccccccc, 0xcccccccccccccccc, 0xcccccccccccccccc,
            0xcccccccccccccccc, 0xcccccccccccccccc, 0xcccccccccccccccc,
            0x9999999ccccccccc, 0x9999999989999999, 0x9999999999999999,
            0x9999999999999999, 0x9999999999999999, 0x9999999999999999,
            0x9999999999999999, 0x9999999999999999, 0x9999999999999999,
            0x9999999999999999, 0x0000000000000019,
        ];
        const GENERATOR: [u64; 20] = [
            0xc6cccccccccccccd, 0xcccccccccccccccc, 0xcccccccccccccccc,
            0xcccccccccccccccc, 0xcccccccccccccccc, 0xcccccccccccccccc,
            0xcccccccccccccccc, 0xcccccccccccccccc, 0xcccccccccccccccc,
            0x9999999ccccccccc, 0x9999999939999999, 0x9999999999999999,
            0x9999999999999999, 0x9999999999999999, 0x9999999999999999,
            0x9999999999999999, 0x9999999999999999, 0x9999999999999999,
            0x9999999999999999, 0x0000000000000019,
        ];
        const ROOT_OF_UNITY: [u64; 20] = [
            0xcacccccccccccccd, 0xcccccccccccccccc, 0xcccccccccccccccc,
            0xcccccccccccccccc, 0xcccccccccccccccc, 0xcccccccccccccccc,
            0xcccccccccccccccc, 0xcccccccccccccccc, 0xcccccccccccccccc,
            0x9999999ccccccccc, 0x9999999999999999, 0x9999999999999999,
            0x9999999999999999, 0x9999999999999999, 0x9999999999999999,
            0x9999999999999999, 0x9999999999999999, 0x9999999999999999,
            0x9999999999999999, 0x0000000000000019,
        ];
        const DELTA: [u64; 20] = [
            0x2acccccccccccccd, 0xcccccccccccccccc, 0xcccccccccccccccc,
            0xcccccccccccccccc, 0xcccccccccccccccc, 0xcccccccccccccccc,
            0xcccccccccccccccc, 0xcccccccccccccccc, 0xcccccccccccccccc,
            0x9999999ccccccccc, 0x9999998f79999999, 0x9999999999999999,
            0x9999999999999999, 0x9999999999999999, 0x9999999999999999,
            0x9999999999999999, 0x9999999999999999, 0x9999999999999999,
            0x9999999999999999, 0x0000000000000019,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 20]] = &[
            [
                0x0200000000000000, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
                0,
            ],
            [
                0x0200000000000000, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x0000000020000000, 0, 0,
                0, 0, 0, 0, 0, 0, 0,
            ],
        ];
    }

    type Element = Poly<1, 20>;
    type Wide = Poly<1, 40>;

    #[inline(never)]
    fn product(k: Kernels, a: &Element, b: &Element) -> Wide {
        k.binary_product(a, b)
    }

    #[inline]
    fn square(k: Kernels, a: &Element) -> Wide {
        k.binary_square(a)
    }

    fn reduce(mut t: Wide) -> Element {
        let excess = t.part::<4>(2191, 254);
        t.add_at(968, excess, 254);
        t.add_at(1223, excess, 254);
        let excess = t.part::<16>(1223, 968);
        t.add_at(0, excess, 968);
        t.add_at(255, excess, 968);
        t.part(0, 1223)
    }

    /// The field of definition.
    #[derive(Clone, Copy, Debug)]
    pub struct FpParams;

    impl small::FieldParams for FpParams {
        type Poly = Element;
        type Bytes = [u8; 153];
        const DEGREE: usize = 1223;
        const TRACES: Element = Poly([
            [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
        ]);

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
                    let a1 = a.gather::<10>(1);
                    t.add_at(128, a1, 612);
                    t.add_at(612, a1, 612);
                    let excess = t.part::<1>(1223, 1);
                    t.add_at(0, excess, 1);
                    t.add_at(255, excess, 1);
                    t.part(0, 1223)
                },
            )
        }
    }

    /// The curve.
    #[derive(Clone, Copy, Debug)]
    pub struct Params;

    impl small::CurveParams for Params {
        type Field = FpParams;
        type Scalar = super::Fr;
        type Coordinates<A: Copy + Send + Sync + 'static> = [A; 3];
        type Compressed = [u8; 154];
        type Uncompressed = [u8; 307];
        const MODEL: small::Model = small::Model::Binary;
        const EQUATION: [Element; 2] = [Poly([[0; 20]]), Poly([[0; 20]])];
        const SCALE: Element = Poly([
            [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
        ]);
        const GENERATOR: [Element; 2] = [
            Poly([
                [
                    0xbd7af867b2f2e1a6, 0xe6eb0d90525a6914, 0x1b774a3a28812869,
                    0xd8fca32ec221daa2, 0x97fc5a8e26181af3, 0x20e8455740d1764a,
                    0x41a954b3af63388b, 0x0c072cb9b17b94b9, 0x077ba60cee0e096b,
                    0x82c4af86bef1e75a, 0x44493e1a85ea183a, 0x3224f8b01e185ff8,
                    0x25f78ad63d28e09c, 0x0cb06cf34959b282, 0xd3346224f8277e5f,
                    0xeec4c648764d1ca9, 0xee7b460d6ecfd524, 0xc98762809ae24bb7,
                    0xed2f4a3b837f0338, 0x000000000000000f,
                ],
            ]),
            Poly([
                [
                    0x815891ff368b8f4e, 0x56de9bc56022f6a2, 0x08c3ac079061f1eb,
                    0x876449bbb41f7ef6, 0x2eaed5ff7e18d445, 0xbd18b0d164ce72f1,
                    0x314732e608c9fed9, 0xea2426538fa2e224, 0x74b34ddd9e1eeeb4,
                    0x45ee8555903d1f08, 0x4a5798310f4cca69, 0x7d13a7aeb333a0fd,
                    0x1a7c5bdeba82e0a7, 0x70f9f9b8bf37bc38, 0xe057293449ae6e0e,
                    0x9b9671f1c0046bfc, 0xd591788dd69e7918, 0xe2456051a90423c8,
                    0x541663ba3559f39a, 0x000000000000007a,
                ],
            ]),
        ];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[],
            quotients: &[&[]],
            bits: 1221,
        };
        const EXPANSION: Option<&'static rt::Expansion> = None;
        const MEMBERSHIP: Option<rt::Combination> = Some(rt::Combination {
            doublings: 0,
            multiplier: &[
                0xcccccccccccccccd, 0xcccccccccccccccc, 0xcccccccccccccccc,
                0xcccccccccccccccc, 0xcccccccccccccccc, 0xcccccccccccccccc,
                0xcccccccccccccccc, 0xcccccccccccccccc, 0xcccccccccccccccc,
                0x9999999ccccccccc, 0x9999999999999999, 0x9999999999999999,
                0x9999999999999999, 0x9999999999999999, 0x9999999999999999,
                0x9999999999999999, 0x9999999999999999, 0x9999999999999999,
                0x9999999999999999, 0x0000000000000019,
            ],
            width: 5,
            rows: &[&[], &[1]],
        });
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[5],
            width: 2,
            rows: &[&[], &[1]],
        };

        #[inline]
        fn repeat<A: Copy + Send + Sync + 'static>(coordinate: A) -> [A; 3] {
            [coordinate; 3]
        }

        /// 6 products and 6 reductions.
        #[inline(never)]
        fn double(k: Kernels, p: &mut [[Element; 1]; 3]) {
            let v0 = p[0][0];
            let v1 = p[1][0];
            let v2 = p[2][0];
            let v3 = square(k, &v0);
            let v4 = reduce(v3);
            let v5 = square(k, &v4);
            let v6 = square(k, &v1);
            let v7 = reduce(v6);
            let v8 = square(k, &v7);
            let v9 = square(k, &v2);
            let v10 = reduce(v9);
            let v11 = square(k, &v10);
            let v12 = v5 + v11;
            let v13 = v5 + v8;
            let v14 = reduce(v12);
            let v15 = reduce(v13);
            let v16 = reduce(v11);
            p[0][0] = v14;
            p[1][0] = v15;
            p[2][0] = v16;
        }

        /// 14 products and 13 reductions.
        #[inline(never)]
        fn add(k: Kernels, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            let v0 = p[0][0];
            let v1 = p[1][0];
            let v2 = p[2][0];
            let v3 = q[0][0];
            let v4 = q[1][0];
            let v5 = q[2][0];
            let v6 = product(k, &v1, &v5);
            let v7 = product(k, &v2, &v4);
            let v8 = v6 + v7;
            let v9 = reduce(v8);
            let v10 = product(k, &v0, &v5);
            let v11 = product(k, &v2, &v3);
            let v12 = v10 + v11;
            let v13 = reduce(v12);
            let v14 = product(k, &v2, &v5);
            let v15 = square(k, &v13);
            let v16 = reduce(v15);
            let v17 = product(k, &v13, &v16);
            let v18 = reduce(v17);
            let v19 = square(k, &v9);
            let v20 = reduce(v19);
            let v21 = reduce(v14);
            let v22 = product(k, &v20, &v21);
            let v23 = reduce(v22);
            let v24 = v18 + v23;
            let v25 = product(k, &v18, &v21);
            let v26 = product(k, &v13, &v24);
            let v27 = reduce(v10);
            let v28 = product(k, &v16, &v27);
            let v29: Wide = v24.widen();
            let v30 = v28 + v29;
            let v31 = reduce(v30);
            let v32 = product(k, &v9, &v31);
            let v33 = reduce(v6);
            let v34 = product(k, &v18, &v33);
            let v35 = v32 + v34;
            let v36 = v25 + v35;
            let v37 = reduce(v26);
            let v38 = reduce(v36);
            let v39 = reduce(v25);
            p[0][0] = v37;
            p[1][0] = v38;
            p[2][0] = v39;
        }
    }

    impl small::PairingParams for Params {
        type Target<E: rt::Element> = [E; 4];
        type GtBytes = [u8; 612];
        const GT_LATTICE: rt::Lattice = rt::Lattice {
            basis: &[
                &[
                    0xcccccccccccccccd, 0xcccccccccccccccc, 0xcccccccccccccccc,
                    0xcccccccccccccccc, 0xcccccccccccccccc, 0xcccccccccccccccc,
                    0xcccccccccccccccc, 0xcccccccccccccccc, 0xcccccccccccccccc,
                    0x00000004cccccccc,
                ],
                &[
                    0x999999999999999a, 0x9999999999999999, 0x9999999999999999,
                    0x9999999999999999, 0x9999999999999999, 0x9999999999999999,
                    0x9999999999999999, 0x9999999999999999, 0x9999999999999999,
                    0x0000000199999999,
                ],
                &[
                    0x999999999999999a, 0x9999999999999999, 0x9999999999999999,
                    0x9999999999999999, 0x9999999999999999, 0x9999999999999999,
                    0x9999999999999999, 0x9999999999999999, 0x9999999999999999,
                    0x0000000199999999,
                ],
                &[
                    0x3333333333333333, 0x3333333333333333, 0x3333333333333333,
                    0x3333333333333333, 0x3333333333333333, 0x3333333333333333,
                    0x3333333333333333, 0x3333333333333333, 0x3333333333333333,
                    0xfffffffb33333333,
                ],
            ],
            quotients: &[
                &[
                    0, 0xfc00000000000000, 0xffffffffffffffff, 0xffffffffffffffff,
                    0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
                    0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
                    0xffffffffffffffff, 0x000000002fffffff,
                ],
                &[0, 0x0200000000000000, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x0000000010000000],
            ],
            bits: 611,
        };
        const GT_MEMBERSHIP: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[
                0xcccccccccccccccd, 0xcccccccccccccccc, 0xcccccccccccccccc,
                0xcccccccccccccccc, 0xcccccccccccccccc, 0xcccccccccccccccc,
                0xcccccccccccccccc, 0xcccccccccccccccc, 0xcccccccccccccccc,
                0x9999999ccccccccc, 0x9999999999999999, 0x9999999999999999,
                0x9999999999999999, 0x9999999999999999, 0x9999999999999999,
                0x9999999999999999, 0x9999999999999999, 0x9999999999999999,
                0x9999999999999999, 0x0000000000000019,
            ],
            width: 5,
            rows: &[&[], &[1]],
        };

        /// 0 products and 0 reductions.
        #[inline(never)]
        fn prepare(_: Kernels, _: &mut [[Element; 1]; 2]) {}
        /// 2 products and 2 reductions.
        #[inline(never)]
        fn first_line(
            k: Kernels,
            f: &mut [Element; 4],
            p: &[[Element; 1]; 2],
            q: &[[Element; 1]; 2],
        ) {
            let v0 = p[0][0];
            let v1 = p[1][0];
            let v2 = q[0][0];
            let v3 = q[1][0];
            let v4 = <Element as rt::Element>::ZERO;
            let v5 = -<Element as small::Polynomial>::ONE;
            let v6 = v0 + v2;
            let v7 = product(k, &v0, &v2);
            let v8 = reduce(v7);
            let v9 = v1 + v8;
            let v10 = v3 + v9;
            let v11 = square(k, &v0);
            let v12: Wide = v2.widen();
            let v13 = v11 + v12;
            let v14: Wide = v10.widen();
            let v15 = v13 + v14;
            let v16 = v6 - v5;
            let v17 = reduce(v15);
            f[0] = v17;
            f[1] = v16;
            f[2] = v5;
            f[3] = v4;
        }

        /// 7 products and 5 reductions.
        #[inline(never)]
        fn mul_line(
            k: Kernels,
            f: &mut [Element; 4],
            p: &[[Element; 1]; 2],
            q: &[[Element; 1]; 2],
        ) {
            let v0 = f[0];
            let v1 = f[1];
            let v2 = f[2];
            let v3 = f[3];
            let v4 = p[0][0];
            let v5 = p[1][0];
            let v6 = q[0][0];
            let v7 = q[1][0];
            let v8 = v4 + v6;
            let v9 = -<Element as small::Polynomial>::ONE;
            let v10 = product(k, &v4, &v6);
            let v11 = reduce(v10);
            let v12 = v5 + v11;
            let v13 = v7 + v12;
            let v14 = product(k, &v0, &v13);
            let v15 = product(k, &v1, &v8);
            let v16 = v0 + v1;
            let v17 = v8 + v13;
            let v18 = product(k, &v16, &v17);
            let v19 = v14 + v18;
            let v20 = v15 + v19;
            let v21 = v14 + v15;
            let v22 = v15 + v20;
            let v23 = v0 + v2;
            let v24 = v1 + v3;
            let v25 = v13 - v9;
            let v26 = product(k, &v23, &v25);
            let v27 = product(k, &v8, &v24);
            let v28 = v23 + v24;
            let v29 = v8 + v25;
            let v30 = product(k, &v28, &v29);
            let v31 = v26 + v30;
            let v32 = v27 + v31;
            let v33 = v26 + v27;
            let v34 = v27 + v32;
            let v35 = v21 + v33;
            let v36 = v22 + v34;
            let v37: Wide = v2.widen();
            let v38 = v35 + v37;
            let v39: Wide = v3.widen();
            let v40 = v36 + v39;
            let v41 = v2 + v3;
            let v42 = v21 + v39;
            let v43: Wide = v41.widen();
            let v44 = v22 + v43;
            let v45 = v37 + v38;
            let v46 = v39 + v40;
            let v47 = reduce(v42);
            let v48 = reduce(v44);
            let v49 = reduce(v45);
            let v50 = reduce(v46);
            f[0] = v47;
            f[1] = v48;
            f[2] = v49;
            f[3] = v50;
        }

        /// 14 products and 10 reductions.
        #[inline(never)]
        fn mul_lines(
            k: Kernels,
            f: &mut [Element; 4],
            p: &[[Element; 1]; 2],
            q: &[[Element; 1]; 2],
            r: &[[Element; 1]; 2],
            s: &[[Element; 1]; 2],
        ) {
            let v0 = f[0];
            let v1 = f[1];
            let v2 = f[2];
            let v3 = f[3];
            let v4 = p[0][0];
            let v5 = p[1][0];
            let v6 = q[0][0];
            let v7 = q[1][0];
            let v8 = r[0][0];
            let v9 = r[1][0];
            let v10 = s[0][0];
            let v11 = s[1][0];
            let v12 = v4 + v6;
            let v13 = -<Element as small::Polynomial>::ONE;
            let v14 = product(k, &v4, &v6);
            let v15 = reduce(v14);
            let v16 = v5 + v15;
            let v17 = v7 + v16;
            let v18 = v8 + v10;
            let v19 = product(k, &v8, &v10);
            let v20 = reduce(v19);
            let v21 = v9 + v20;
            let v22 = v11 + v21;
            let v23 = product(k, &v0, &v17);
            let v24 = product(k, &v1, &v12);
            let v25 = v0 + v1;
            let v26 = v12 + v17;
            let v27 = product(k, &v25, &v26);
            let v28 = v23 + v27;
            let v29 = v24 + v28;
            let v30 = v23 + v24;
            let v31 = v24 + v29;
            let v32 = v0 + v2;
            let v33 = v1 + v3;
            let v34 = v17 - v13;
            let v35 = product(k, &v32, &v34);
            let v36 = product(k, &v12, &v33);
            let v37 = v32 + v33;
            let v38 = v12 + v34;
            let v39 = product(k, &v37, &v38);
            let v40 = v35 + v39;
            let v41 = v36 + v40;
            let v42 = v35 + v36;
            let v43 = v36 + v41;
            let v44 = v30 + v42;
            let v45 = v31 + v43;
            let v46: Wide = v2.widen();
            let v47 = v44 + v46;
            let v48: Wide = v3.widen();
            let v49 = v45 + v48;
            let v50 = v2 + v3;
            let v51 = v30 + v48;
            let v52: Wide = v50.widen();
            let v53 = v31 + v52;
            let v54 = v46 + v47;
            let v55 = v48 + v49;
            let v56 = reduce(v51);
            let v57 = reduce(v53);
            let v58 = reduce(v54);
            let v59 = reduce(v55);
            let v60 = product(k, &v22, &v56);
            let v61 = product(k, &v18, &v57);
            let v62 = v56 + v57;
            let v63 = v18 + v22;
            let v64 = product(k, &v62, &v63);
            let v65 = v60 + v64;
            let v66 = v61 + v65;
            let v67 = v60 + v61;
            let v68 = v61 + v66;
            let v69 = v56 + v58;
            let v70 = v57 + v59;
            let v71 = v22 - v13;
            let v72 = product(k, &v69, &v71);
            let v73 = product(k, &v18, &v70);
            let v74 = v69 + v70;
            let v75 = v18 + v71;
            let v76 = product(k, &v74, &v75);
            let v77 = v72 + v76;
            let v78 = v73 + v77;
            let v79 = v72 + v73;
            let v80 = v73 + v78;
            let v81 = v67 + v79;
            let v82 = v68 + v80;
            let v83: Wide = v58.widen();
            let v84 = v81 + v83;
            let v85: Wide = v59.widen();
            let v86 = v82 + v85;
            let v87 = v58 + v59;
            let v88 = v67 + v85;
            let v89: Wide = v87.widen();
            let v90 = v68 + v89;
            let v91 = v83 + v84;
            let v92 = v85 + v86;
            let v93 = reduce(v88);
            let v94 = reduce(v90);
            let v95 = reduce(v91);
            let v96 = reduce(v92);
            f[0] = v93;
            f[1] = v94;
            f[2] = v95;
            f[3] = v96;
        }

        /// 9 products and 4 reductions.
        #[inline(never)]
        fn mul(k: Kernels, f: &mut [Element; 4], g: &[Element; 4]) {
            let v0 = f[0];
            let v1 = f[1];
            let v2 = f[2];
            let v3 = f[3];
            let v4 = g[0];
            let v5 = g[1];
            let v6 = g[2];
            let v7 = g[3];
            let v8 = product(k, &v0, &v4);
            let v9 = product(k, &v1, &v5);
            let v10 = v0 + v1;
            let v11 = v4 + v5;
            let v12 = product(k, &v10, &v11);
            let v13 = v8 + v12;
            let v14 = v9 + v13;
            let v15 = v8 + v9;
            let v16 = v9 + v14;
            let v17 = product(k, &v2, &v6);
            let v18 = product(k, &v3, &v7);
            let v19 = v2 + v3;
            let v20 = v6 + v7;
            let v21 = product(k, &v19, &v20);
            let v22 = v17 + v21;
            let v23 = v18 + v22;
            let v24 = v17 + v18;
            let v25 = v18 + v23;
            let v26 = v0 + v2;
            let v27 = v1 + v3;
            let v28 = v4 + v6;
            let v29 = v5 + v7;
            let v30 = product(k, &v26, &v28);
            let v31 = product(k, &v27, &v29);
            let v32 = v26 + v27;
            let v33 = v28 + v29;
            let v34 = product(k, &v32, &v33);
            let v35 = v30 + v34;
            let v36 = v31 + v35;
            let v37 = v30 + v31;
            let v38 = v31 + v36;
            let v39 = v15 + v37;
            let v40 = v16 + v38;
            let v41 = v24 + v39;
            let v42 = v25 + v40;
            let v43 = v24 + v25;
            let v44 = v15 + v25;
            let v45 = v16 + v43;
            let v46 = v24 + v41;
            let v47 = v25 + v42;
            let v48 = reduce(v44);
            let v49 = reduce(v45);
            let v50 = reduce(v46);
            let v51 = reduce(v47);
            f[0] = v48;
            f[1] = v49;
            f[2] = v50;
            f[3] = v51;
        }

        /// 4 products and 4 reductions.
        #[inline(never)]
        fn square(k: Kernels, f: &mut [Element; 4]) {
            let v0 = f[0];
            let v1 = f[1];
            let v2 = f[2];
            let v3 = f[3];
            let v4 = square(k, &v0);
            let v5 = square(k, &v1);
            let v6 = v4 + v5;
            let v7 = square(k, &v2);
            let v8 = square(k, &v3);
            let v9 = v7 + v8;
            let v10 = v8 + v9;
            let v11 = v6 + v8;
            let v12 = v5 + v10;
            let v13 = reduce(v11);
            let v14 = reduce(v12);
            let v15 = reduce(v9);
            let v16 = reduce(v8);
            f[0] = v13;
            f[1] = v14;
            f[2] = v15;
            f[3] = v16;
        }

        /// 0 products and 0 reductions.
        #[inline(never)]
        fn frobenius(_: Kernels, f: &mut [Element; 4]) {
            let v0 = f[0];
            let v1 = f[1];
            let v2 = f[2];
            let v3 = f[3];
            let v4 = v0 + v1;
            let v5 = v2 + v4;
            let v6 = v1 + v2;
            let v7 = v3 + v6;
            let v8 = v2 + v3;
            f[0] = v5;
            f[1] = v7;
            f[2] = v8;
        }

        /// 0 products and 0 reductions.
        #[inline(never)]
        fn conjugate(_: Kernels, f: &mut [Element; 4]) {
            let v0 = f[0];
            let v1 = f[1];
            let v2 = f[2];
            let v3 = f[3];
            let v4 = v0 + v2;
            let v5 = v1 + v3;
            f[0] = v4;
            f[1] = v5;
        }

        /// 16 products and 11 reductions.
        #[inline(never)]
        fn start_quotient(k: Kernels, f: &mut [Element; 4], norm: &mut [Element; 1]) {
            let v0 = f[0];
            let v1 = f[1];
            let v2 = f[2];
            let v3 = f[3];
            let v4 = v0 + v2;
            let v5 = v1 + v3;
            let v6 = product(k, &v0, &v4);
            let v7 = product(k, &v1, &v5);
            let v8 = v0 + v1;
            let v9 = v4 + v5;
            let v10 = product(k, &v8, &v9);
            let v11 = v6 + v10;
            let v12 = v7 + v11;
            let v13 = v6 + v7;
            let v14 = v7 + v12;
            let v15 = square(k, &v2);
            let v16 = square(k, &v3);
            let v17 = v2 + v3;
            let v18 = square(k, &v17);
            let v19 = v15 + v18;
            let v20 = v16 + v19;
            let v21 = v15 + v16;
            let v22 = v16 + v20;
            let v23 = v21 + v22;
            let v24 = v13 + v22;
            let v25 = v14 + v23;
            let v26 = reduce(v24);
            let v27 = reduce(v25);
            let v28 = v26 + v27;
            let v29 = square(k, &v4);
            let v30 = square(k, &v5);
            let v31 = v29 + v30;
            let v32 = v16 + v21;
            let v33 = v16 + v31;
            let v34 = v30 + v32;
            let v35 = reduce(v33);
            let v36 = reduce(v34);
            let v37 = product(k, &v28, &v35);
            let v38 = product(k, &v27, &v36);
            let v39 = v35 + v36;
            let v40 = v27 + v28;
            let v41 = product(k, &v39, &v40);
            let v42 = v37 + v41;
            let v43 = v38 + v42;
            let v44 = v37 + v38;
            let v45 = v38 + v43;
            let v46 = reduce(v21);
            let v47 = reduce(v16);
            let v48 = product(k, &v28, &v46);
            let v49 = product(k, &v27, &v47);
            let v50 = v46 + v47;
            let v51 = product(k, &v40, &v50);
            let v52 = v48 + v51;
            let v53 = v49 + v52;
            let v54 = v48 + v49;
            let v55 = v49 + v53;
            let v56 = product(k, &v26, &v28);
            let v57 = square(k, &v27);
            let v58 = v56 + v57;
            let v59 = reduce(v44);
            let v60 = reduce(v45);
            let v61 = reduce(v54);
            let v62 = reduce(v55);
            let v63 = reduce(v58);
            f[0] = v59;
            f[1] = v60;
            f[2] = v61;
            f[3] = v62;
            norm[0] = v63;
        }

        /// 4 products and 4 reductions.
        #[inline(never)]
        fn finish_quotient(k: Kernels, f: &mut [Element; 4], norm: &[Element; 1]) {
            let v0 = f[0];
            let v1 = f[1];
            let v2 = f[2];
            let v3 = f[3];
            let v4 = norm[0];
            let v5 = product(k, &v0, &v4);
            let v6 = product(k, &v1, &v4);
            let v7 = product(k, &v2, &v4);
            let v8 = product(k, &v3, &v4);
            let v9 = reduce(v5);
            let v10 = reduce(v6);
            let v11 = reduce(v7);
            let v12 = reduce(v8);
            f[0] = v9;
            f[1] = v10;
            f[2] = v11;
            f[3] = v12;
        }

        /// 18 products and 8 reductions.
        #[inline(never)]
        fn finish_exponent(k: Kernels, f: &mut [Element; 4], g: &[Element; 4]) {
            let v0 = f[0];
            let v1 = f[1];
            let v2 = f[2];
            let v3 = f[3];
            let v4 = g[0];
            let v5 = g[1];
            let v6 = g[2];
            let v7 = g[3];
            let v8 = v4 + v6;
            let v9 = v5 + v7;
            let v10 = v0 + v1;
            let v11 = v2 + v10;
            let v12 = v1 + v2;
            let v13 = v3 + v12;
            let v14 = v2 + v3;
            let v15 = product(k, &v0, &v11);
            let v16 = product(k, &v1, &v13);
            let v17 = v11 + v13;
            let v18 = product(k, &v10, &v17);
            let v19 = v15 + v18;
            let v20 = v16 + v19;
            let v21 = v15 + v16;
            let v22 = v16 + v20;
            let v23 = product(k, &v2, &v14);
            let v24 = square(k, &v3);
            let v25 = v3 + v14;
            let v26 = product(k, &v14, &v25);
            let v27 = v23 + v26;
            let v28 = v24 + v27;
            let v29 = v23 + v24;
            let v30 = v24 + v28;
            let v31 = v0 + v2;
            let v32 = v1 + v3;
            let v33 = v11 + v14;
            let v34 = v3 + v13;
            let v35 = product(k, &v31, &v33);
            let v36 = product(k, &v32, &v34);
            let v37 = v31 + v32;
            let v38 = v33 + v34;
            let v39 = product(k, &v37, &v38);
            let v40 = v35 + v39;
            let v41 = v36 + v40;
            let v42 = v35 + v36;
            let v43 = v36 + v41;
            let v44 = v21 + v42;
            let v45 = v22 + v43;
            let v46 = v29 + v44;
            let v47 = v30 + v45;
            let v48 = v29 + v30;
            let v49 = v21 + v30;
            let v50 = v22 + v48;
            let v51 = v29 + v46;
            let v52 = v30 + v47;
            let v53 = reduce(v49);
            let v54 = reduce(v50);
            let v55 = reduce(v51);
            let v56 = reduce(v52);
            let v57 = product(k, &v8, &v53);
            let v58 = product(k, &v9, &v54);
            let v59 = v53 + v54;
            let v60 = v8 + v9;
            let v61 = product(k, &v59, &v60);
            let v62 = v57 + v61;
            let v63 = v58 + v62;
            let v64 = v57 + v58;
            let v65 = v58 + v63;
            let v66 = product(k, &v6, &v55);
            let v67 = product(k, &v7, &v56);
            let v68 = v55 + v56;
            let v69 = v6 + v7;
            let v70 = product(k, &v68, &v69);
            let v71 = v66 + v70;
            let v72 = v67 + v71;
            let v73 = v66 + v67;
            let v74 = v67 + v72;
            let v75 = v53 + v55;
            let v76 = v54 + v56;
            let v77 = v6 + v8;
            let v78 = v7 + v9;
            let v79 = product(k, &v75, &v77);
            let v80 = product(k, &v76, &v78);
            let v81 = v75 + v76;
            let v82 = v77 + v78;
            let v83 = product(k, &v81, &v82);
            let v84 = v79 + v83;
            let v85 = v80 + v84;
            let v86 = v79 + v80;
            let v87 = v80 + v85;
            let v88 = v64 + v86;
            let v89 = v65 + v87;
            let v90 = v73 + v88;
            let v91 = v74 + v89;
            let v92 = v73 + v74;
            let v93 = v64 + v74;
            let v94 = v65 + v92;
            let v95 = v73 + v90;
            let v96 = v74 + v91;
            let v97 = reduce(v93);
            let v98 = reduce(v94);
            let v99 = reduce(v95);
            let v100 = reduce(v96);
            let v101 = v97 + v98;
            let v102 = v99 + v101;
            let v103 = v98 + v99;
            let v104 = v100 + v103;
            let v105 = v99 + v100;
            f[0] = v102;
            f[1] = v104;
            f[2] = v105;
            f[3] = v100;
        }

        /// 0 products and 0 reductions.
        #[inline(never)]
        fn export(_: Kernels, f: &mut [Element; 4]) {
            let v0 = f[1];
            let v1 = f[2];
            let v2 = f[3];
            let v3 = v0 + v1;
            let v4 = v0 + v2;
            f[1] = v3;
            f[2] = v4;
        }

        /// 0 products and 0 reductions.
        #[inline(never)]
        fn import(_: Kernels, f: &mut [Element; 4]) {
            let v0 = f[1];
            let v1 = f[2];
            let v2 = f[3];
            let v3 = v1 + v2;
            let v4 = v0 + v1;
            let v5 = v2 + v4;
            f[1] = v3;
            f[2] = v5;
        }
    }
}

use crate::kernels;
