// @generated from curves/kss18-638.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `KSS18-638`, with about 192 bits of security.
//!
//! Embedding degree 18, seed z = 0x12fffdfdfffffffffc000, 638-bit p and 474-bit r.
//!
//! The pairing is the optimal ate pairing, raised to (p^18 - 1)/r times 126179940114953504076655180673371283772766420992.
//! G2 is on the M twist of degree 6 over Fp3.
//!
//! An element of Fp is 10 Montgomery words; 14 doubles of 46 bits on the vector back end.
//! One pairing takes 43641 products and 15796 reductions in Fp.

#[allow(unused_imports)]
pub use ::curvegen_runtime::{EncodingError, GtFormat, PointFormat};

/// The field of definition.
#[allow(dead_code)]
pub type Fp = ::curvegen_runtime::Fp<parameters::FpParams, 10>;

/// The integers modulo the groups' order r.
#[allow(dead_code)]
pub type Fr = ::curvegen_runtime::Fp<parameters::FrParams, 8>;

/// Another name for [`Fr`].
#[allow(dead_code)]
pub type Scalar = Fr;

/// The extension of [`Fp`] of degree 3 by `u`.
#[allow(dead_code)]
pub type Fp3 = ::curvegen_runtime::Extension<parameters::Fp3Params>;

/// The extension of [`Fp3`] of degree 3 by `v`.
#[allow(dead_code)]
pub type Fp9 = ::curvegen_runtime::Extension<parameters::Fp9Params>;

/// The extension of [`Fp9`] of degree 2 by `w`.
#[allow(dead_code)]
pub type Fp18 = ::curvegen_runtime::Extension<parameters::Fp18Params>;

/// A point of G1, in affine coordinates.
#[allow(dead_code)]
pub type G1Affine = ::curvegen_runtime::Affine<parameters::G1Params>;

/// A point of G1, in projective coordinates.
#[allow(dead_code)]
pub type G1Projective = ::curvegen_runtime::Projective<parameters::G1Params>;

/// A point of G2, in affine coordinates.
#[allow(dead_code)]
pub type G2Affine = ::curvegen_runtime::Affine<parameters::G2Params>;

/// A point of G2, in projective coordinates.
#[allow(dead_code)]
pub type G2Projective = ::curvegen_runtime::Projective<parameters::G2Params>;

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

    impl rt::RingParams<10> for FpParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_10::Shape;
        type Bytes = [u8; 80];
        const MODULUS: &'static rt::Modulus<10> = &rt::Modulus {
            p: [
                0xb0be48934e64eb1d, 0xfb8f59e264fb7a71, 0xdc8dbe9d09e2bbcf,
                0x1accd9acd070d120, 0x0fbc237576ec5f25, 0xbd29b9f3f83809b4,
                0x5cc3342493bef7b5, 0xbb534653bdd64be8, 0x659abf42a9fc767b,
                0x30344028bb5a934e,
            ],
            inverse: 0x92071b32ee1ad0cb,
            negated: [
                0x4f41b76cb19b14e3, 0x0470a61d9b04858e, 0x23724162f61d4430,
                0xe53326532f8f2edf, 0xf043dc8a8913a0da, 0x42d6460c07c7f64b,
                0xa33ccbdb6c41084a, 0x44acb9ac4229b417, 0x9a6540bd56038984,
                0xcfcbbfd744a56cb1,
            ],
            offset: rt::Long {
                low: [
                    0x49a732758e800000, 0xf1327dbd38d85f24, 0x4e84f15de7fdc7ac,
                    0xd6683868906e46df, 0xbabb762f928d666c, 0xf9fc1c04da07de11,
                    0x1249df7bdade94dc, 0x29deeb25f42e619a, 0xa154fe3b3ddda9a3,
                    0x145dad49a732cd5f,
                ],
                top: 0x0000000000181a20,
            },
            reciprocal: 0x0000000153e358ba,
            window: 9,
            fraction: 30,
        };
        const BITS: u32 = 638;
        const HASH_BYTES: usize = 96;
        const ONE: [u64; 10] = [
            0x8c48951f7807686f, 0x16333e9407169bc7, 0xb13b46eece9254f0,
            0x79ffbf9fedcbea5b, 0xb1534eb4ad622446, 0x4e2f5e3c26e7cf7b,
            0x302ffb491d452973, 0x575fa05d4ad08476, 0x03fa43b2ae11af95,
            0x0efabf34573b1f78,
        ];
        const R_SQUARED: [u64; 10] = [
            0xd4437d01df5d4bd8, 0x4e984676ed4542c8, 0x26aafec0422e57f1,
            0x5395d8868b4c7715, 0x564213c3af6185e5, 0x607288dc38448341,
            0xeb8e5ce9b4239769, 0x2aa5822ba6e69982, 0xa98cbfab186169d7,
            0x1a0bc4b305f2c248,
        ];
    }

    impl rt::VectorForms<10> for FpParams {
        #[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
        type Avx2 = super::avx2::Form;

        #[cfg(not(all(target_arch = "x86_64", target_pointer_width = "64")))]
        type Avx2 = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<10>>::Shape, 10>,
            10,
        >;
    }

    impl rt::PrimeParams<10> for FpParams {
        type Repr = ::curvegen_runtime::Bytes<80>;
        const MODULUS_TEXT: &'static str = "0x30344028bb5a934e659abf42a9fc767bbb534653bdd64be85cc3342493bef7b5bd29b9f3f83809b40fbc237576ec5f251accd9acd070d120dc8dbe9d09e2bbcffb8f59e264fb7a71b0be48934e64eb1d";
        const TWO_ADICITY: u32 = 2;
        const TWO_INV: [u64; 10] = [
            0x9e836ed9633629c6, 0x08e14c3b36090b1c, 0x46e482c5ec3a8860,
            0xca664ca65f1e5dbe, 0xe087b915122741b5, 0x85ac8c180f8fec97,
            0x467997b6d8821094, 0x895973588453682f, 0x34ca817aac071308,
            0x1f977fae894ad963,
        ];
        const GENERATOR: [u64; 10] = [
            0x98f5362981c7877d, 0x89a41d95c58c2c3b, 0x4ad5eafbcd8b41d0,
            0xc131a412c256ad05, 0x1837b4c699607a81, 0x17f27b74f136d332,
            0xc45caf921be000fe, 0x50ea7bdc030ccedc, 0xb242d6ed6a6da704,
            0x29ac3b1150082981,
        ];
        const ROOT_OF_UNITY: [u64; 10] = [
            0x4d34aba17fcdc952, 0x01f9de356d5001c3, 0x82b571f0d2e6f0bc,
            0xb5fadefcdb0c190b, 0xfc613497559e4d85, 0x8b342abe4ad3bc58,
            0x855750d4e269d5bb, 0xb0821b525f43019e, 0xcaeb897068a5cb56,
            0x16103d58a9688b92,
        ];
        const DELTA: [u64; 10] = [
            0xa4a4f7fe8b077e66, 0x5c51a7e14f8e5bae, 0xe581c65c3ec312d7,
            0x890c4844872a0a96, 0x004ec43901aa3c85, 0xc4470f692d8b2571,
            0x486040b42c40dc58, 0x2b5768caa51b6372, 0x95f661e24b16d5be,
            0x235b39036713fe78,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 10]] = &[
            [
                0x63899cf1ce9721cb, 0xf9957bacf7ab78ae, 0x59d84cac36fbcb13,
                0x64d1faaff564b815, 0x135aeede214e119f, 0x31f58f35ad644d5b,
                0xd76be34fb15521fa, 0x0ad12b015e934a49, 0x9aaf35d24156ab25,
                0x1a2402d011f207bb,
            ],
            [
                0x2475b373d65d82ae, 0xe55c1b4e5de4deaa, 0x2b5277ae3b5066df,
                0xa0cd1a0ce2a4e6c5, 0x5e68d4c0c98a3ade, 0x6efa5bb7d1503a38,
                0x2c9338db7679ce42, 0x63f3a5f67305c772, 0x61a07b8ffbeac6e6,
                0x213980f4641f73d6,
            ],
        ];
    }

    /// The constants of Fr.
    #[derive(Clone, Copy, Debug)]
    pub struct FrParams;

    impl rt::RingParams<8> for FrParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_8::Shape;
        type Bytes = [u8; 60];
        const MODULUS: &'static rt::Modulus<8> = &rt::Modulus {
            p: [
                0x693c740000000001, 0x0806bdc08ea69545, 0x7caaa0ee0bc3e291,
                0x7b89ef9b4a91ae27, 0x892617a6d5ab381b, 0x5cae9a8fa6c1d721,
                0x09a8c1501a39f40a, 0x000000000217c6ad,
            ],
            inverse: 0x693c73ffffffffff,
            negated: [
                0x96c38bffffffffff, 0xf7f9423f71596aba, 0x83555f11f43c1d6e,
                0x84761064b56e51d8, 0x76d9e8592a54c7e4, 0xa3516570593e28de,
                0xf6573eafe5c60bf5, 0xfffffffffde83952,
            ],
            offset: rt::Long {
                low: [
                    0x0000000000800000, 0xe047534aa2b49e3a, 0x7705e1f14884035e,
                    0xcda548d713be5550, 0xd36ad59c0dbdc4f7, 0x47d360eb90c4930b,
                    0xa80d1cfa052e574d, 0x00010be35684d460,
                ],
                top: 0,
            },
            reciprocal: 0xf4a3b74685c7a8a5,
            window: 7,
            fraction: 25,
        };
        const BITS: u32 = 474;
        const HASH_BYTES: usize = 76;
        const ONE: [u64; 8] = [
            0x248e1785ae245cbe, 0x673198b65885e2ae, 0x9ed3ecc2b56ad0ed,
            0xad0277f02103a11c, 0x8a31f99e53cc856f, 0xc98b2ce993cf8873,
            0xd7f715eb1f464b95, 0x0000000001dcd188,
        ];
        const R_SQUARED: [u64; 8] = [
            0xdadad4fdfd77001b, 0xf619f39a35fec45a, 0x6eb33006d38383f2,
            0x7e5a92fe43c655e2, 0x691e8182e57bf1ab, 0x911485e099b9654e,
            0x0cca58ea589790fb, 0x0000000001994399,
        ];
    }

    impl rt::VectorForms<8> for FrParams {
        type Avx2 = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<8>>::Shape, 8>,
            8,
        >;
    }

    impl rt::PrimeParams<8> for FrParams {
        type Repr = ::curvegen_runtime::Bytes<60>;
        const MODULUS_TEXT: &'static str = "0x217c6ad09a8c1501a39f40a5cae9a8fa6c1d721892617a6d5ab381b7b89ef9b4a91ae277caaa0ee0bc3e2910806bdc08ea69545693c740000000001";
        const TWO_ADICITY: u32 = 42;
        const TWO_INV: [u64; 8] = [
            0x12470bc2d7122e5f, 0xb398cc5b2c42f157, 0x4f69f6615ab56876,
            0xd6813bf81081d08e, 0xc518fccf29e642b7, 0xe4c59674c9e7c439,
            0x6bfb8af58fa325ca, 0x0000000000ee68c4,
        ];
        const GENERATOR: [u64; 8] = [
            0x8877eca7c2fe892c, 0xa232ba7913c1b322, 0x6bcbb3beaf546717,
            0xd5d5a9ed27af52db, 0x9079456b48945568, 0x56b69b052221b05f,
            0xadcd118d3d9058da, 0x00000000007b12af,
        ];
        const ROOT_OF_UNITY: [u64; 8] = [
            0x2c67cf45b5edfd84, 0xf49ee4e9a19a06e9, 0xa803b0d0181882bf,
            0x9d6f043ba4aaeee4, 0xa0fb33ed0b386fd5, 0xa23165658a68e4c7,
            0xde82094792ae5553, 0x0000000001b73682,
        ];
        const DELTA: [u64; 8] = [
            0x4ece478a30f33169, 0x65ee807370729d4f, 0xef58eac96bc85fc7,
            0xf92e773e75ac5bbc, 0xc766500b465b63fc, 0x451a37483248fd3b,
            0x871ba1a09f364597, 0x00000000002b7ef3,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 8]] = &[
            [
                0xaf2fdb0a3913a760, 0x6697bdb2589cccb7, 0xb6e077b27f63308a,
                0x6728ca821ae2d3cf, 0xf7111998f9cf22d9, 0xad25445ef7e52121,
                0x34ef922724db699d, 0x0000000000550c2c,
            ],
            [
                0x3f342afa01357b19, 0x788e6a3d1729e995, 0x2f9accd35f57c2cb,
                0xbc00a7d689c2b7f1, 0x125e253b2c8a176d, 0x426e84eaed1c5c45,
                0x0a9d77e07742057c, 0x0000000001a402f3,
            ],
            [
                0x402b282fb6574dfc, 0xff4e49a15389f490, 0x1acc2972e09ea2f6,
                0x4c93918267be9ee1, 0x06fa972ed83b121e, 0xb47e358277d41e23,
                0x300e33e57a105554, 0x00000000016c4ad6,
            ],
            [
                0xb3143084a47cfd14, 0xc26bb06e6d687f45, 0x8fdacfdeffe7b49a,
                0x86a6ecd20a54a121, 0x7750efcb054ab294, 0x3554af09a4d5e638,
                0x51f8dd65c0495d25, 0x000000000127ae79,
            ],
            [
                0xa02f9496fb6948a6, 0x6a33d01f070ce533, 0x5b18b7181d6392db,
                0xf2601590cf598ba2, 0x65fe58cc007a47b9, 0xab40bb92e51367e4,
                0xee658e391c70e262, 0x000000000140cdef,
            ],
            [
                0x3530d7f160f74751, 0xec41794f8027f2af, 0x9d08f1653b449a17,
                0x8e434b47578651ec, 0x7d6c6ae1ba8d0217, 0x17e90cfaec874e10,
                0xb62e519eb060eca4, 0x0000000000046397,
            ],
            [
                0x288245aea77db7fd, 0x159f1af7a98db235, 0xefe18d0fba95714c,
                0x090acd27b8c7858b, 0x2c9fe3f50bea3eb5, 0x874dadbae47bb8ea,
                0x0ea072a159f7a52b, 0x00000000010ad019,
            ],
            [
                0x776f0b96e74f7dc2, 0xd18867abe54502b8, 0x161d70cdb723a9a9,
                0x6691516a512601cc, 0x6561a0e9283b4200, 0xbefcf542aa3fdb82,
                0x8386c59a38ca9e01, 0x00000000006c1504,
            ],
            [
                0xe049f23bd1186b96, 0x66bec34d656750a9, 0x1a4f2498fc48989d,
                0xfa24d8b1ba9b8473, 0xa859ff4f130ea0dd, 0x2193e9cda3df2cf8,
                0x6c7e0ad2a6014772, 0x0000000001f712ce,
            ],
            [
                0x25075ccf491fc8f5, 0xad9a20829dc20691, 0x69fe31e306c67dec,
                0x4e341d3e9da6f3a0, 0xe3cc6e21310dc866, 0xc5eb1323715a1ebe,
                0x8849e30b915e7c6b, 0x000000000217669a,
            ],
            [
                0x470e92cf225b701d, 0x9db48c8a4347da55, 0x91179719159230fd,
                0x6c23684c105d036e, 0x5151fbe48867d386, 0x0679079af22c7624,
                0x17031064b4cff764, 0x000000000085e2f6,
            ],
            [
                0xb7d5893560d69815, 0x54d71305a67a9244, 0x1baa9a13ebf98d1c,
                0x642908a401c7df91, 0xd90fcce4ab835f62, 0xc0c7d2d329927ab9,
                0xe719ada2da8603ad, 0x00000000009e2623,
            ],
            [
                0x1e1388536e72d066, 0x465ed5736a059fe4, 0x7be325ebee70c0a1,
                0x11e0fe4c72f8b105, 0x3fec57d9169ba9f7, 0x25e5c72e72d557fc,
                0x8d90446c4f7c7585, 0x00000000011b3854,
            ],
            [
                0x8b8a9d07238113fd, 0x7d0d25fc3353079b, 0xcba4de8aa9da0634,
                0xd29cef3e2ac433f3, 0xf7bce76f597be777, 0x145bab40c57e7c6a,
                0x1c9c357fe90d8ad6, 0x00000000002dacd2,
            ],
            [
                0x8584bb2bfe434b44, 0xebae3b815b32a0e0, 0x2b5eef3d3bcd3584,
                0xffc9da9c42bb892c, 0x0c23b620030a3db3, 0x50bcc35aa14576ee,
                0x72edfba8f2bb417a, 0x0000000000b99e8b,
            ],
            [
                0xebcd73e3dde79a11, 0x962380e24dff949a, 0xb570938663266696,
                0xa39b1db12c2027c9, 0xd169a017218c28dd, 0xbad9d92a78ff0e3b,
                0xad2110d853ef208f, 0x00000000015ff9a3,
            ],
            [
                0x4b37f98c6453e9d9, 0xf42c06617de5bcd9, 0x826a4e4f04dddad7,
                0x4fcb439a7e474c33, 0xd477a3da88f75815, 0xe62e087991a37372,
                0x90a0f06fc2c7a9d4, 0x00000000014be841,
            ],
            [
                0x8c9e740d8dbf6136, 0x4a5a33da197b9147, 0xee59a63c837f8ca6,
                0x486d9e4f9d521aa2, 0x6318ad26f3f99a62, 0x42dadc36928a9525,
                0x72b98a0299fa2489, 0x0000000001c730d5,
            ],
            [
                0x950e3397fca421d7, 0xa207ecd286c9d0d0, 0x5514f127d4a7cc0c,
                0xaccdc0b75364d11e, 0x7330e97286c72524, 0xa8656366fa248dae,
                0xfeab649e0501716b, 0x0000000001d57f58,
            ],
            [
                0xd3a7666e2616b89c, 0xdac35da5353e7a46, 0xa9ed6c27061f48fc,
                0x5793092e12ffa424, 0x966111cac2ebaea0, 0x2511e54c86b24b2c,
                0xb718546319a7577d, 0x0000000000e921c1,
            ],
            [
                0x12d5ae9e5c5114b9, 0x96159d1a567f4e63, 0xd627bdda4e5b6e95,
                0xee65f3d906d6601a, 0x956d5578d25595a7, 0xe96661645e11c03b,
                0x3d9a01b4ed7114e1, 0x0000000001d9306c,
            ],
            [
                0x16ca3587e393bd31, 0x84f9b83bac0b78d6, 0xd44d73092c456146,
                0x95e771e1e133c7d6, 0xab48aa4c728d9837, 0xee743a13fa496128,
                0xbc92cc81b4b24d99, 0x00000000011faa27,
            ],
            [
                0xffc38f83fe8cdd33, 0x673ba3ce73e8083e, 0x7c94d5bb035953ed,
                0xc1aa45732dc15bd7, 0x8a68858141d42be2, 0x34f6d6fb87a46e55,
                0xa90b19ff2510b510, 0x00000000011cf37c,
            ],
            [
                0x2697d1408b7ec783, 0xee90b8be06e490d7, 0x7ddbdc3d990fc478,
                0x8a9ddd2a4c52b5ea, 0xcde9d572d565e5e9, 0x4c2ae4a90a43a2db,
                0xfda2f0be44ac8a39, 0x000000000212bdb2,
            ],
            [
                0xfdd82b671ebd0bb0, 0x328df621b76b35cb, 0xaeecf0fd944ae271,
                0x3b802ec5bfe5b2ed, 0x521649ac004e79cf, 0x19e52a55ca5364b2,
                0x9848a1e5be470941, 0x0000000001fd4425,
            ],
            [
                0xcc76ca6d1b99c822, 0xa3e40ce692227866, 0x657854b4c4a78908,
                0xb20715f713bd934f, 0x2bbe3ec4b1ef1e07, 0xf26271c5725049b1,
                0x495c8f40d8feea53, 0x00000000014819e0,
            ],
            [
                0x262bbb907922a89e, 0xbe8eaa9752eb8fe6, 0x5176b5356b56b9dd,
                0x6885d1ef2f36a00d, 0x36eba38a1dbf714c, 0x36e1979e60e4af78,
                0x3796d084c4a56dd0, 0x0000000001172bb5,
            ],
            [
                0xcbf7ac6849c3c33c, 0x45954b20c0d73cbc, 0xfe88424f11d1e121,
                0x4d17742af4d783e3, 0x22b82eeff8e2fc09, 0x6617ce62741a66a4,
                0xc25c7f3a2c693cff, 0x0000000000d028fd,
            ],
            [
                0x70773cda296c549b, 0xc0ef60cbb45859ea, 0x75197df5ecbfed8c,
                0x2d458d5c8984a9b0, 0x322fb44aee8a327e, 0x09e8b740bda59392,
                0x6279b76c7c32d2d9, 0x0000000000254d22,
            ],
            [
                0x2e12fb5ee52a9559, 0x56795180fe35a84e, 0xcfa21b913f03371c,
                0xb46bf3cf64ace5a1, 0xe92f6ff2222647de, 0xa15e6fea61e54819,
                0xe37feca77e9a9d4b, 0x0000000001e3414d,
            ],
            [
                0x03630bb1e2f8b26c, 0x4792b822a81a9527, 0x4b02e347f3b31ee8,
                0x67ac9471769220ff, 0x08c524a7940b8ffa, 0x662696de54ba3d5c,
                0x92bd035c692833ee, 0x0000000001f8a37a,
            ],
            [
                0x0683dc41c31695e2, 0xe8db74d5ceae0623, 0x9ae99a16067ef485,
                0x8254adbae47c6eac, 0xa6749c1466126872, 0x2c5383ebee701ce7,
                0x290ebd6d7ff44520, 0x00000000019bbc39,
            ],
            [
                0x8fa355e8fad4e6d7, 0xca5c2ae02b2e5b5f, 0xf824ff959ba62db9,
                0x8f2a09381bf5dc08, 0x7c4d1fefe59ecd88, 0x0317957b3b426662,
                0xa9041be49c178104, 0x0000000001b82802,
            ],
            [
                0x90f42be4addd4a98, 0x2bc9e15da10aebac, 0xa31c03b5388fdec5,
                0xb928f5c5f265dfda, 0x8975066f0d334723, 0xa73d8f860e79d4c5,
                0x458bb1251619d8cd, 0x00000000006edd1a,
            ],
            [
                0x558b7a78110d4134, 0xfbcb4c4bd62620f7, 0x4cef8aa8dbdc9482,
                0xe51fcaebff2c4336, 0x80c6ff05a9399961, 0x52c16941c0003360,
                0x2574f7c7944ac885, 0x0000000001fc2c32,
            ],
            [
                0x58092ebd5f9c0be7, 0x887a396ae8624bdc, 0xe95199645826852a,
                0x0a3c81e246c0c09d, 0xaea021ff5537f906, 0x3010712f565c26a1,
                0x3034374f85fae555, 0x00000000008535cd,
            ],
            [
                0x51139b9f9117d07f, 0x2b96b3b3a8b7f3d2, 0xb84255bbfa19fbba,
                0xd83f882312bef550, 0x7ca7b06307c318fa, 0xcb8aed4ec626628a,
                0x89360334abb30224, 0x0000000001ae6dda,
            ],
            [
                0x62cec0aa5f2c2692, 0x677cf017188d28e9, 0x79daf65671e641c9,
                0x0c35d5ba691340fd, 0xfcd766ec11b4c81d, 0x8f9aa86a0cc5c602,
                0x27ae8cf86a13ff8f, 0x000000000088380a,
            ],
            [
                0x843d9d33a9880b8e, 0x0407d7735f4c6c0d, 0x9184e59c7c20e9e9,
                0x61637c3234e0cf8c, 0x9d2aa173411254a8, 0xbf67ebb4a81774c6,
                0xa34585ab8806633d, 0x000000000055f837,
            ],
            [
                0x3b52bb15cf5a94c1, 0x8fccdceafc86a7ff, 0x7beecc44c68e6876,
                0x0b9ccbacf9ab3560, 0x53d9ab7a9e9ac719, 0x8c7520c61192009c,
                0x16976631b687e58c, 0x0000000001b71a03,
            ],
            [
                0x29f545c152bcd223, 0x64542268028f1ef3, 0x94f40e2016e92075,
                0xc9bfa8d5647a1552, 0x14596770c48cded3, 0x5298e9243813663f,
                0x6a4402a49703651d, 0x0000000000829b51,
            ],
            [
                0x44ae5c7a51dba343, 0xa0d5250a3620b297, 0xddd6b42b565911a3,
                0xce8777ab298e0d0a, 0xfef41e0881deb2ab, 0x93236da612f24ead,
                0x31b1ab64faf3a874, 0x00000000003af524,
            ],
        ];
    }

    /// The constants of Fp3.
    #[derive(Clone, Copy, Debug)]
    pub struct Fp3Params;

    impl rt::ExtensionParams for Fp3Params {
        type Prime = super::Fp;
        type Below = super::Fp;
        type Array<E: rt::Element> = [E; 3];
        const STEP: usize = 3;
        const ONE: [[u64; 10]; 3] = [
            [
                0x8c48951f7807686f, 0x16333e9407169bc7, 0xb13b46eece9254f0,
                0x79ffbf9fedcbea5b, 0xb1534eb4ad622446, 0x4e2f5e3c26e7cf7b,
                0x302ffb491d452973, 0x575fa05d4ad08476, 0x03fa43b2ae11af95,
                0x0efabf34573b1f78,
            ],
            [0; 10],
            [0; 10],
        ];
        const REDUCTION: &'static [[[u64; 10]; 1]] = &[
            [
                [
                    0xa4d9bf5e6816394d, 0x4299bbbc1543d356, 0x13b1d4cc6bb6fed0,
                    0x6dff3edfc963bf13, 0x13f9ec1e08266cd3, 0xea8e1ab474b76e73,
                    0x908ff1db57cf7c59, 0x061ee117e0718d62, 0x0beecb180a350ec0,
                    0x2cf03d9d05b15e68,
                ],
            ],
        ];
        const NONSQUARE: [[u64; 10]; 3] = [
            [
                0xa4d9bf5e6816394d, 0x4299bbbc1543d356, 0x13b1d4cc6bb6fed0,
                0x6dff3edfc963bf13, 0x13f9ec1e08266cd3, 0xea8e1ab474b76e73,
                0x908ff1db57cf7c59, 0x061ee117e0718d62, 0x0beecb180a350ec0,
                0x2cf03d9d05b15e68,
            ],
            [
                0x8c48951f7807686f, 0x16333e9407169bc7, 0xb13b46eece9254f0,
                0x79ffbf9fedcbea5b, 0xb1534eb4ad622446, 0x4e2f5e3c26e7cf7b,
                0x302ffb491d452973, 0x575fa05d4ad08476, 0x03fa43b2ae11af95,
                0x0efabf34573b1f78,
            ],
            [0; 10],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 10]; 1]> = &rt::Roots::Odd {
            norm_adjustment: [
                [
                    0xecd3ee43307ed658, 0xfd0ba29b1ebe7d6a, 0x8f1b3e821cf3a046,
                    0xefcfaf48b0784f52, 0x5b945b8e04df1c60, 0xb26d8a708a708e7a,
                    0xa162d591ae69bf47, 0xee8d85118a585c37, 0x374e731249604a2d,
                    0x08e5ee6524051c74,
                ],
            ],
            half_order_below: &[
                0xd85f2449a732758f, 0xfdc7acf1327dbd38, 0x6e46df4e84f15de7,
                0x8d666cd668386890, 0x07de11babb762f92, 0xde94dcf9fc1c04da,
                0x2e619a1249df7bda, 0xdda9a329deeb25f4, 0x32cd5fa154fe3b3d,
                0x181a20145dad49a7,
            ],
        };
    }

    /// The constants of Fp9.
    #[derive(Clone, Copy, Debug)]
    pub struct Fp9Params;

    impl rt::ExtensionParams for Fp9Params {
        type Prime = super::Fp;
        type Below = super::Fp3;
        type Array<E: rt::Element> = [E; 9];
        const STEP: usize = 3;
        const ONE: [[u64; 10]; 9] = [
            [
                0x8c48951f7807686f, 0x16333e9407169bc7, 0xb13b46eece9254f0,
                0x79ffbf9fedcbea5b, 0xb1534eb4ad622446, 0x4e2f5e3c26e7cf7b,
                0x302ffb491d452973, 0x575fa05d4ad08476, 0x03fa43b2ae11af95,
                0x0efabf34573b1f78,
            ],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
        ];
        const REDUCTION: &'static [[[u64; 10]; 3]] = &[
            [
                [
                    0x00c817d523716d3e, 0xba7b40db6ebde959, 0xd0beba3c60cd2fe0,
                    0x9a6449a5cd7db09b, 0x6b222eba7d3863e9, 0xf7277df946ce6875,
                    0xc7f971ffc2ab5c2e, 0x44567642dad78be0, 0x549c9f101c948fb3,
                    0x176d79514323d523,
                ],
                [
                    0x8c48951f7807686f, 0x16333e9407169bc7, 0xb13b46eece9254f0,
                    0x79ffbf9fedcbea5b, 0xb1534eb4ad622446, 0x4e2f5e3c26e7cf7b,
                    0x302ffb491d452973, 0x575fa05d4ad08476, 0x03fa43b2ae11af95,
                    0x0efabf34573b1f78,
                ],
                [0; 10],
            ],
        ];
        const NONSQUARE: [[u64; 10]; 9] = [
            [0; 10],
            [0; 10],
            [0; 10],
            [
                0x8c48951f7807686f, 0x16333e9407169bc7, 0xb13b46eece9254f0,
                0x79ffbf9fedcbea5b, 0xb1534eb4ad622446, 0x4e2f5e3c26e7cf7b,
                0x302ffb491d452973, 0x575fa05d4ad08476, 0x03fa43b2ae11af95,
                0x0efabf34573b1f78,
            ],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 10]; 3]> = &rt::Roots::Odd {
            norm_adjustment: [
                [
                    0x3fcb67d1096f312d, 0x53d115f00e8a5f16, 0xb291794d83b38f42,
                    0xcb2523e24353bb19, 0x520a9fae4dfc9c06, 0x6e0578298a1dbab5,
                    0x429df8548db7de5a, 0x5357d0ef9abedf5f, 0x476e740b1e9a3fc9,
                    0x2ebabccf5e8a3540,
                ],
                [
                    0xf904fb40f7c13e88, 0x030ca9a11e74e71b, 0x299ce531969fac5b,
                    0x4a4fa5c7bdc59b04, 0x87c3c029248c7b31, 0xab22db960aa1a1b1,
                    0xae05c0907a4b49d4, 0x4fc1c51a3f90681b, 0x98b4435037d7b7f0,
                    0x2933174938e70ce9,
                ],
                [
                    0x39f2214b2b1b7cea, 0x4d968b1e86f80a74, 0xe652394921c1e313,
                    0xb1f388398f53f422, 0x3cc435f685fe1f62, 0xb02ef6a7d8607912,
                    0x5a9cbbf19e60cd95, 0xfcf9f8ed577765c8, 0x7c7747648a302ec1,
                    0x2476740a07613d9d,
                ],
            ],
            half_order_below: &[
                0xd4fac73133bbb423, 0x7ccba255e27a5ea4, 0x17fb97692d58b68e,
                0x2dba914256df07ed, 0x12ad25336ab2b3f6, 0x9b56ae3ded8bc99d,
                0x506a3f3fd2ab78bb, 0x04c3e1cc86626cf6, 0x28690073acc66631,
                0x47776afba701839e, 0x1a3537316e166456, 0xdded7b488c59610e,
                0x08a059172a3eb1bc, 0x0bc6c160c23d81f1, 0x08e2680363432012,
                0xd82c9e0575cb9196, 0x29442c78dbc4a838, 0x218ed3ea060d316e,
                0xd658e682a02db46d, 0xc8a2e260224d56f4, 0x2e6add92b23e7953,
                0x638014b11efcf753, 0xd4ceefec25bd91cf, 0x14971b43f96d91bd,
                0x8669b7da489e04cf, 0x1de542e3ba1f4959, 0xc7d5d09681073f18,
                0xe38c3d8e768ca8c5, 0x0d2809bb97fa83f9, 0x00dac46315abd89c,
            ],
        };
    }

    /// The constants of Fp18.
    #[derive(Clone, Copy, Debug)]
    pub struct Fp18Params;

    impl rt::ExtensionParams for Fp18Params {
        type Prime = super::Fp;
        type Below = super::Fp9;
        type Array<E: rt::Element> = [E; 18];
        const STEP: usize = 2;
        const ONE: [[u64; 10]; 18] = [
            [
                0x8c48951f7807686f, 0x16333e9407169bc7, 0xb13b46eece9254f0,
                0x79ffbf9fedcbea5b, 0xb1534eb4ad622446, 0x4e2f5e3c26e7cf7b,
                0x302ffb491d452973, 0x575fa05d4ad08476, 0x03fa43b2ae11af95,
                0x0efabf34573b1f78,
            ],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
        ];
        const REDUCTION: &'static [[[u64; 10]; 9]] = &[
            [
                [0; 10],
                [0; 10],
                [0; 10],
                [
                    0x8c48951f7807686f, 0x16333e9407169bc7, 0xb13b46eece9254f0,
                    0x79ffbf9fedcbea5b, 0xb1534eb4ad622446, 0x4e2f5e3c26e7cf7b,
                    0x302ffb491d452973, 0x575fa05d4ad08476, 0x03fa43b2ae11af95,
                    0x0efabf34573b1f78,
                ],
                [0; 10],
                [0; 10],
                [0; 10],
                [0; 10],
                [0; 10],
            ],
        ];
        const NONSQUARE: [[u64; 10]; 18] = [
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [
                0x8c48951f7807686f, 0x16333e9407169bc7, 0xb13b46eece9254f0,
                0x79ffbf9fedcbea5b, 0xb1534eb4ad622446, 0x4e2f5e3c26e7cf7b,
                0x302ffb491d452973, 0x575fa05d4ad08476, 0x03fa43b2ae11af95,
                0x0efabf34573b1f78,
            ],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
            [0; 10],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 10]; 9]> = &rt::Roots::Quadratic {
            norm_adjustment: [
                [
                    0x63899cf1ce9721cb, 0xf9957bacf7ab78ae, 0x59d84cac36fbcb13,
                    0x64d1faaff564b815, 0x135aeede214e119f, 0x31f58f35ad644d5b,
                    0xd76be34fb15521fa, 0x0ad12b015e934a49, 0x9aaf35d24156ab25,
                    0x1a2402d011f207bb,
                ],
                [0; 10],
                [0; 10],
                [0; 10],
                [0; 10],
                [0; 10],
                [0; 10],
                [0; 10],
                [0; 10],
            ],
            nonresidue_adjustment: [
                [
                    0x8c48951f7807686f, 0x16333e9407169bc7, 0xb13b46eece9254f0,
                    0x79ffbf9fedcbea5b, 0xb1534eb4ad622446, 0x4e2f5e3c26e7cf7b,
                    0x302ffb491d452973, 0x575fa05d4ad08476, 0x03fa43b2ae11af95,
                    0x0efabf34573b1f78,
                ],
                [0; 10],
                [0; 10],
                [0; 10],
                [0; 10],
                [0; 10],
                [0; 10],
                [0; 10],
                [0; 10],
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
        type Compressed = [u8; 80];
        type Uncompressed = [u8; 160];
        type Buffer = [u8; 161];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::GnarkCompressed,
            super::PointFormat::GnarkUncompressed,
        ];
        const FILLS_LANES: bool = false;
        const A: Option<[[u64; 10]; 1]> = None;
        const B: [[u64; 10]; 1] = [
            [
                0x98f5362981c7877d, 0x89a41d95c58c2c3b, 0x4ad5eafbcd8b41d0,
                0xc131a412c256ad05, 0x1837b4c699607a81, 0x17f27b74f136d332,
                0xc45caf921be000fe, 0x50ea7bdc030ccedc, 0xb242d6ed6a6da704,
                0x29ac3b1150082981,
            ],
        ];
        const GENERATOR: [[[u64; 10]; 1]; 2] = [
            [
                [
                    0x55e6221b2548b215, 0x288a6f1fb87886e3, 0x3946658d5b33d60c,
                    0x7a69085ba8ffd79c, 0x32594ae6ed73b6a1, 0x560e713dc1d86f6e,
                    0xe7f0760fa1456557, 0xeb939592f4cb0f9f, 0xd8cfaf4a61663923,
                    0x09c14902807dc6ea,
                ],
            ],
            [
                [
                    0xceff426d6d92a24b, 0xe270df0729419711, 0x01ee8fb2cb3b9672,
                    0xee74e7e8e0498f12, 0x19e8f1666e8d25a2, 0x3287dc1130041405,
                    0xe21945ff0da4905b, 0xc95a8e2bfbb0d6e6, 0xa16dd983db6f55cc,
                    0x2c8cf664fe187e6c,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[
            0x6b2000010540eb1d, 0xec82ebf64db75650, 0x0000001708507726,
        ];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[
                &[
                    0xee16640000000000, 0xbd90cb2cc80179a7, 0x77d4846e45f37a64,
                    0x0000013ff3a97ea4,
                ],
                &[
                    0x426cf7ffffffffff, 0xabd1b6d9efe57231, 0x930eb03f14e164ea,
                    0xffffe980de15186f,
                ],
                &[
                    0xaba96c0000000001, 0x11bf1452d81c0776, 0xe4c5d42f3112157a,
                    0x000017bf15946634,
                ],
                &[
                    0xee16640000000000, 0xbd90cb2cc80179a7, 0x77d4846e45f37a64,
                    0x0000013ff3a97ea4,
                ],
            ],
            quotients: &[
                &[
                    0x26a80f4340fad690, 0x24558fa7cc700f67, 0xd2cc233ce23325aa,
                    0xf856c38914662931, 0x6d607930f7a58cd3, 0x00000000000098e0,
                ],
                &[
                    0x9ba565551fc9f68e, 0x8e041a46b1bcb883, 0xd25a7a47e798a5f6,
                    0x7619bfa36f2ee580, 0xb0c8857169a3e6e7, 0x00000000000abfc7,
                ],
            ],
            bits: 237,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[
                    0x693c740000000001, 0x0806bdc08ea69545, 0x7caaa0ee0bc3e291,
                    0x7b89ef9b4a91ae27, 0x892617a6d5ab381b, 0x5cae9a8fa6c1d721,
                    0x09a8c1501a39f40a, 0x000000000217c6ad,
                ],
                width: 5,
                rows: &[&[], &[1]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[0x6b2000010540eb1d, 0xec82ebf64db75650, 0x0000001708507726],
            width: 5,
            rows: &[&[], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 10]; 1]> = &rt::Map::Svdw(rt::Svdw {
            z: [
                [
                    0x8c48951f7807686f, 0x16333e9407169bc7, 0xb13b46eece9254f0,
                    0x79ffbf9fedcbea5b, 0xb1534eb4ad622446, 0x4e2f5e3c26e7cf7b,
                    0x302ffb491d452973, 0x575fa05d4ad08476, 0x03fa43b2ae11af95,
                    0x0efabf34573b1f78,
                ],
            ],
            c1: [
                [
                    0x747f82b5ab6a04cf, 0xa448024767a74d91, 0x1f83734d923adaf0,
                    0x20648a05dfb1c640, 0xb9cee005cfd63fa3, 0xa8f81fbd1fe698f9,
                    0x97c976b6a56632bb, 0xecf6d5e59007076a, 0x50a25b5d6e82e01d,
                    0x0872ba1cebe8b5ab,
                ],
            ],
            c2: [
                [
                    0x123ad9b9eb2ec157, 0xf2ae0da72ef26f55, 0x95a93bd71da8336f,
                    0x50668d0671527362, 0x2f346a6064c51d6f, 0x377d2ddbe8a81d1c,
                    0x16499c6dbb3ce721, 0x31f9d2fb3982e3b9, 0x30d03dc7fdf56373,
                    0x109cc07a320fb9eb,
                ],
            ],
            c3: [
                [
                    0xb0cc2b9dcf49f753, 0xfc4f2a8f899f9265, 0xf245ed9898007905,
                    0xe8f13edb81f4e7a6, 0x9dc591be3caf8288, 0xeff219b0daab242f,
                    0x8520090d3c33eeb8, 0x1d18669bc1ffa6eb, 0xd67230c31d1116bb,
                    0x14d63fe271bda16f,
                ],
            ],
            c4: [
                [
                    0x6abeefa114823a09, 0x75da0183301c685a, 0xb28924e046e997e4,
                    0x44f176fa50d91e20, 0xc2a84e1861ceb4f6, 0x31343a4d23049311,
                    0x3d0beb310c8c0966, 0x2a0a2921a877975a, 0xfa179ac616a34ba9,
                    0x24f09d5780cef669,
                ],
            ],
        });
    }

    /// The constants of G2.
    #[derive(Clone, Copy, Debug)]
    pub struct G2Params;

    impl rt::GroupParams for G2Params {
        type Prime = super::Fp;
        type Base = super::Fp3;
        type Scalar = super::Fr;
        type Compressed = [u8; 240];
        type Uncompressed = [u8; 480];
        type Buffer = [u8; 481];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::GnarkCompressed,
            super::PointFormat::GnarkUncompressed,
        ];
        const FILLS_LANES: bool = true;
        const A: Option<[[u64; 10]; 3]> = None;
        const B: [[u64; 10]; 3] = [
            [
                0xa333fdd837deb93a, 0x67c4d15fce7c8332, 0x2b5ce0303109a7a4,
                0x68c0068930108165, 0x6354d1740179992f, 0x50997fefb8665f58,
                0xf65243b5688639ae, 0x236038e9a560af73, 0x30763bdb5782713c,
                0x2c2857961c21d837,
            ],
            [
                0x98f5362981c7877d, 0x89a41d95c58c2c3b, 0x4ad5eafbcd8b41d0,
                0xc131a412c256ad05, 0x1837b4c699607a81, 0x17f27b74f136d332,
                0xc45caf921be000fe, 0x50ea7bdc030ccedc, 0xb242d6ed6a6da704,
                0x29ac3b1150082981,
            ],
            [0; 10],
        ];
        const GENERATOR: [[[u64; 10]; 3]; 2] = [
            [
                [
                    0x1f1d504cd49b5449, 0x90056e4f70b74f2c, 0x1f05bb8e07112a3b,
                    0x80108f254bef9db4, 0x136162122a285872, 0x14e9d5f1d52e84d0,
                    0xe3f7666c92284fe1, 0x1b881cb6dbd1cb47, 0x2750ca12834b3b66,
                    0x1434139f3454af59,
                ],
                [
                    0xa34cfe7bb8f9f4b1, 0xf07ce41673c2d9e9, 0x1d773f44a7369f50,
                    0x2ec1166ddc4a7541, 0x5ad6bc6b13ade0e2, 0xd56f65978f5492ec,
                    0xbc095f58cb564c8d, 0xa542b3bfb820060f, 0xf240d6c5fd412f9a,
                    0x0fcf183230f31d75,
                ],
                [
                    0xa08c2a63b4996ecb, 0x0c459fe614b611a5, 0x232c4b17aa6f46ef,
                    0x73959aad7836e155, 0x3dc7cecfaa2e72e7, 0xb59dc728d4565f85,
                    0xfda7f70a5efd33e0, 0xcf0f8bdd9947e7e5, 0xbf51d8cc79b9f678,
                    0x2207e8e32ef500ed,
                ],
            ],
            [
                [
                    0x3ff06cb20b60d4f0, 0xcbc71dc227a65438, 0xf03f68c826a8089c,
                    0xafe18173720f5698, 0x1bbe1cb96cda4a8d, 0x9f307ab33e16cf40,
                    0xdd2baf51f14eaa96, 0x5880865e132edf53, 0x156e6faa2d21fc2a,
                    0x22140daa7d2c505e,
                ],
                [
                    0x4d06c6d48c125aae, 0xbd3197b37be82ac8, 0x5599c16f6ec15238,
                    0xd4bab1f6b320096a, 0x6fd69a0f4dc4b0c6, 0xe4a1753f0dbc41f5,
                    0xededf416d6c7d610, 0x3b3f5eb7f46ebc36, 0xd1c244e8691fadae,
                    0x15aa3470dcc50ae9,
                ],
                [
                    0xd36a4ee771e35be0, 0x616a902989a8c5db, 0x29429424bea9e72d,
                    0xd839c93de057b32d, 0xd00f8b88464dfc10, 0x530ac56fb76bbed9,
                    0xa5f7939b91591c64, 0x73270d2a3b927ad5, 0x506ba7ce7ee27681,
                    0x0cb4e6f73ec42778,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[
            0xea56f4f1f3cecb6b, 0x9c0a2c2d4d830fcd, 0xec7affc48c84e971,
            0xee4767d4ecb7969f, 0x57c6c3adcf1f67ff, 0x0ace29582af47fcd,
            0x5b05d3349fe93190, 0x27cc0f87c40ee094, 0xd7ddad3c6c8dd23e,
            0xe08614239c571b3b, 0x89ab8f7490ed9354, 0x1df25e659264279f,
            0x23b77b2eca4f71fc, 0x35a3b37571d1822f, 0xc71c047aa9b5e118,
            0xd99b94d915e385cd, 0x68da9c8a13b6df56, 0x27e564e2046c46d8,
            0x9229dcdcac7cdf46, 0x7bc76b44c5eff1e5, 0x6e29e6bf525a11bd,
            0x65711bae126ee4d9, 0x00000000d10f161a,
        ];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[
                &[0x6489249249248000, 0x00000000000056db],
                &[1, 0],
                &[0, 0],
                &[0xb244924924924000, 0x0000000000002b6d],
                &[0, 0],
                &[0, 0],
                &[0, 0],
                &[0x9b76db6db6db8000, 0xffffffffffffa924],
                &[0xffffffffffffffff, 0xffffffffffffffff],
                &[0, 0],
                &[0x4dbb6db6db6dc000, 0xffffffffffffd492],
                &[0, 0],
                &[0, 0],
                &[0, 0],
                &[0x6489249249248000, 0x00000000000056db],
                &[1, 0],
                &[0, 0],
                &[0xb244924924924000, 0x0000000000002b6d],
                &[0xb244924924924000, 0x0000000000002b6d],
                &[0, 0],
                &[0, 0],
                &[0xe932492492494000, 0xffffffffffff7db6],
                &[0xffffffffffffffff, 0xffffffffffffffff],
                &[0, 0],
                &[0, 0],
                &[0x4dbb6db6db6dc000, 0xffffffffffffd492],
                &[0, 0],
                &[0, 0],
                &[0x16cdb6db6db6c000, 0x0000000000008249],
                &[1, 0],
                &[1, 0],
                &[0, 0],
                &[0xb244924924924000, 0x0000000000002b6d],
                &[0xffffffffffffffff, 0xffffffffffffffff],
                &[0, 0],
                &[0xe932492492494000, 0xffffffffffff7db6],
            ],
            quotients: &[
                &[
                    0x3dcac552f79ebbb1, 0xcaa1d9cd4a155cd4, 0xce8ef2472a645134,
                    0x6c48a2b3528d50be, 0xd73fdde178890edf, 0xbbae5e636dab5a27,
                    0xb3220a23428d03b0, 0x000286bce6071e9f,
                ],
                &[
                    0x8abf24479bca5de3, 0xc2a5ffbe28b4de54, 0xc004ad0898a078d3,
                    0xc3114cb974575ac4, 0x82e53832d036d28a, 0x318356f95f7faa16,
                    0x00000005ac53759b,
                ],
                &[
                    0xc24d749860c4cd1e, 0xb259a9ee7e2cc7ea, 0xa5269d84c9cbcba0,
                    0x6e70832c83950eb2, 0x1e28fea2614973bb, 0x00000000000b58a8,
                ],
                &[
                    0x9d7448a9f04a7cb3, 0x40a94b0242c4e6a9, 0x0a0a415e923931eb,
                    0xfb26a627f304ce42, 0xf26a9f4b282dafa0, 0xe93a1f7679e3c8b7,
                    0x3bb60361162f013a, 0x0000d7944cad0a35,
                ],
                &[
                    0x5132dd68b5b38e17, 0x0d9aa41d97aa953e, 0xf805842a9cf82eec,
                    0xb9eacff3e8b698ba, 0x11cf431fc2224396, 0xfef2165bdbafca4e,
                    0x000000038bb42980,
                ],
                &[
                    0x9ba565551fc9f68e, 0x8e041a46b1bcb883, 0xd25a7a47e798a5f6,
                    0x7619bfa36f2ee580, 0xb0c8857169a3e6e7, 0x00000000000abfc7,
                ],
            ],
            bits: 80,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[0xdfdfffffffffc000, 0x0000000000012fff],
                width: 2,
                rows: &[&[0, 3, 0, 0, -1], &[1]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[
                0xea56f4f1f3cecb6b, 0x9c0a2c2d4d830fcd, 0xec7affc48c84e971,
                0xee4767d4ecb7969f, 0x57c6c3adcf1f67ff, 0x0ace29582af47fcd,
                0x5b05d3349fe93190, 0x27cc0f87c40ee094, 0xd7ddad3c6c8dd23e,
                0xe08614239c571b3b, 0x89ab8f7490ed9354, 0x1df25e659264279f,
                0x23b77b2eca4f71fc, 0x35a3b37571d1822f, 0xc71c047aa9b5e118,
                0xd99b94d915e385cd, 0x68da9c8a13b6df56, 0x27e564e2046c46d8,
                0x9229dcdcac7cdf46, 0x7bc76b44c5eff1e5, 0x6e29e6bf525a11bd,
                0x65711bae126ee4d9, 0x00000000d10f161a,
            ],
            width: 5,
            rows: &[&[], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 10]; 3]> = &rt::Map::Svdw(rt::Svdw {
            z: [
                [
                    0x2475b373d65d82ae, 0xe55c1b4e5de4deaa, 0x2b5277ae3b5066df,
                    0xa0cd1a0ce2a4e6c5, 0x5e68d4c0c98a3ade, 0x6efa5bb7d1503a38,
                    0x2c9338db7679ce42, 0x63f3a5f67305c772, 0x61a07b8ffbeac6e6,
                    0x213980f4641f73d6,
                ],
                [0; 10],
                [0; 10],
            ],
            c1: [
                [
                    0x16eb68b8bfd750cb, 0x519192cbc765e76b, 0x7a219941627752b4,
                    0xeec046e942449709, 0xb20182bf541774e8, 0x026a21b3917e8fdc,
                    0xc622486c4b41103b, 0xcc00988c5a902afd, 0x2c7bf828a970c1a6,
                    0x1d2d9861c4e6b8bf,
                ],
                [
                    0x98f5362981c7877d, 0x89a41d95c58c2c3b, 0x4ad5eafbcd8b41d0,
                    0xc131a412c256ad05, 0x1837b4c699607a81, 0x17f27b74f136d332,
                    0xc45caf921be000fe, 0x50ea7bdc030ccedc, 0xb242d6ed6a6da704,
                    0x29ac3b1150082981,
                ],
                [0; 10],
            ],
            c2: [
                [
                    0x9e836ed9633629c6, 0x08e14c3b36090b1c, 0x46e482c5ec3a8860,
                    0xca664ca65f1e5dbe, 0xe087b915122741b5, 0x85ac8c180f8fec97,
                    0x467997b6d8821094, 0x895973588453682f, 0x34ca817aac071308,
                    0x1f977fae894ad963,
                ],
                [0; 10],
                [0; 10],
            ],
            c3: [
                [
                    0x9b99f5dfbe482e14, 0xc71701422eef7447, 0x2963ec552502c54e,
                    0xa416a48234b45a0f, 0x3ed1083aa38ae90d, 0x1892d86d5bc9a06c,
                    0x61a755c920ba8b3d, 0xc19b931ddb25b161, 0xb991c58b71e3ae20,
                    0x2ea7dd34522dc23b,
                ],
                [
                    0xc6aa8785c803ea39, 0x546943eb2c310509, 0x9f9c79e465f554ef,
                    0x026743d0475ef7fa, 0xdf01cd450e88fab7, 0x8d9e1b9d17456d65,
                    0x8bd1e6c01e845f4a, 0x961bff7452637f6a, 0x59be58fdb9b350a0,
                    0x24ebfb1f7f3e6d6d,
                ],
                [
                    0x52994f2fc9ba5b91, 0x86c4afc74eca48d3, 0xb1e3ef6cac2aebac,
                    0x19353662ca13ebb9, 0x4ee8cc31699da897, 0x329324a7ff2e61be,
                    0x67068e69f8565ed9, 0x17e60270fdc9800f, 0xe3b8e51ed49d711b,
                    0x18400a345926a1cf,
                ],
            ],
            c4: [
                [
                    0xb2aded5482de7177, 0xe12cd214491b422e, 0x2214c6ae8d302014,
                    0xee550c3e5860932a, 0xd78ce21a00c002b1, 0x8d62b3a73109fb05,
                    0xe7c24bac91e78735, 0xd2df547b18fa4530, 0x6e074938e40e6def,
                    0x296f9fc1870dff2e,
                ],
                [
                    0xaff630be2af37ddf, 0x41141906f63d9118, 0x0bcf0460a9158bef,
                    0x8068900702f32085, 0xa499f4baf9b3fb3b, 0xc6023bfab169a13e,
                    0x94c9c224d1139b86, 0x76fcd010e2fec007, 0x10fe20328d67e6c8,
                    0x18c6c6d77836be2b,
                ],
                [0; 10],
            ],
        });
    }

    /// The constants of the pairing.
    #[derive(Clone, Copy, Debug)]
    pub struct Params;

    impl rt::PairingParams for Params {
        type Prime = super::Fp;
        type Scalar = super::Fr;
        type Target = super::Fp18;
        type G1 = G1Params;
        type G2 = G2Params;
        type Moving = G2Params;
        type Fixed = G1Params;
        type Accumulator<E: rt::Element> = [E; 18];
        type Line<E: rt::Element> = [E; 9];
        type GtBytes = [u8; 1440];
        type GtCompressed = [u8; 720];
        const MILLER_LOOP: &'static [rt::Step] = {
            use rt::Step::*;
            &[
                Add(0),
                Double,
                Double,
                Add(0),
                Double,
                Double,
                Sub(0),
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
                Sub(0),
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Sub(0),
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
                Sub(0),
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
                Add(1),
                Double,
                Add(1),
            ]
        };
        const OFFSET: Option<[[[u64; 10]; 1]; 2]> = None;
        const FILLS_LANES: bool = true;
        const GT_GENERATOR: [[u64; 10]; 18] = [
            [
                0x6aa697e3c8e7ceb3, 0x8d94a91001b5c55a, 0x47ba3c766e0db945,
                0x45349f3de32dc4fa, 0xadb95a67c2718598, 0x7dcce9b13dbcbec5,
                0xf114be649d41a89f, 0xbd6140d11d118e33, 0x8cd62eac84b07d66,
                0x0f88d7aafa010d08,
            ],
            [
                0x40c1a9f1f078c2ca, 0x6f34ac85a3737d4b, 0xc00a26543473fcfa,
                0x8f86e0d3b6678c4d, 0x9851ebb2b31a5984, 0xffb75724cde4bc6c,
                0x418b344f9cacbf98, 0x3e750d42753d3bc6, 0x63bb91a384256a40,
                0x1628c20d9eda36e9,
            ],
            [
                0x6499cd2d052bc164, 0xac664256abd31fd5, 0x96298a83ee9cc2be,
                0x10e3d29b04c3201b, 0x064a19a02dd74f74, 0x821b4b3dfa01d8db,
                0xba04e9b642e9bcb5, 0xa2db7c7cd1b4f08a, 0xb68e379f5d29f645,
                0x0884b3d07ec10d19,
            ],
            [
                0x1d501d5895fb41d2, 0x3e00c1b725e140d2, 0xf2cdf128c5333db4,
                0x3849e9bc14b08ce3, 0x8fb91ff52b1706ea, 0x465743413c07abc9,
                0x1163680837d87e11, 0xe30567bbcd962ef2, 0x550103a81117b4db,
                0x2fdacf8cbc458233,
            ],
            [
                0x69c667cccbd7ddc6, 0xe87b68db55566d57, 0x736a20aeb2dce5bc,
                0xf8dec3a60ef47d00, 0xb9adadc2bd43c474, 0xe9f5263d13b7c5a3,
                0xaa00a76811fd2022, 0xc41f628b2cace675, 0xa36ac999f2e35760,
                0x2d5f8d06ed855ba0,
            ],
            [
                0xff19d2fc43693f2f, 0x8ed579d59e2eee2c, 0x6a25ea29ebd392e9,
                0xd977320fa47c3b77, 0x2b9e94de334440d3, 0xc3010e020e39b31e,
                0xbc5167d17c8484e1, 0x1ae7a9f3fc6d781c, 0xe8ff3c6ee363ef5e,
                0x217f01e43657d491,
            ],
            [
                0xb3f34001d2dabc2a, 0xc65c5fccbe03525b, 0x4900dd60cea11ae3,
                0xd2e929bc10dfbae8, 0xe5bf7b406f5a5dc2, 0xf04696a52d60b1fa,
                0x96aec68e239b2dbb, 0xd1527f3b2ca6aaa3, 0xb6ce2332842c3d5a,
                0x05402552b1c750df,
            ],
            [
                0x15fcd72f906d619a, 0xe4903974a442c2b2, 0x980476614c52e414,
                0xdc91ea059816e6f8, 0x598264036247ee27, 0x3a27dfd507e7c6d7,
                0x0aff009a1b63bd74, 0x4b745b37f50ce523, 0x23bcb0df91ae8ba8,
                0x11b91e49802af4f0,
            ],
            [
                0x5a2a0dfa48856905, 0x8f78009deb104c19, 0x570454d5313fbfd0,
                0x4355d733d83d3342, 0x4a43d329f7189855, 0x8720dc19f8134001,
                0xa6254cac1e42dcb5, 0x1e457ed8e79f646b, 0x30e251b9bd6c66ab,
                0x0d7e941f572a386c,
            ],
            [
                0xdf20c21228e77c3f, 0xee392d26e5ffe681, 0x71a3f9fb73b4eea7,
                0xad59682afd402929, 0x3e63bdf72bd83979, 0xbd76f1da7ddd4f82,
                0x00567766edaec13b, 0x4120e5159fd64505, 0xa93da1a684d01968,
                0x0fce6c6daa206ed1,
            ],
            [
                0x63fc784a40cb4a6d, 0x6fb29a537aa3b375, 0x2df4926d9705e0a1,
                0x2d27e3fd0e0b9c4d, 0x4710796e74316da1, 0x11da1b1d04144e23,
                0x61dcbb958e61a048, 0xa2d30808cb63c7ed, 0x049a1f5ae18f6bd3,
                0x0fd900ef3922e4fa,
            ],
            [
                0x8210a5dd46f36a63, 0x45a32400198130f1, 0x13d5380105e0b678,
                0xad90d2b6a6147bae, 0xca83ff41a9afd197, 0x91f34a4a33877923,
                0x7f2b9f0e5bae6946, 0x876bc8ee326d07e6, 0xf230aa4e39a46b6e,
                0x22addf89e4729e08,
            ],
            [
                0x0f6582e2ec25d9c1, 0x7017d6bc72e15456, 0x07f05195da4e8476,
                0x85e5ff27f3ef393e, 0x31e1d7bda8c1463d, 0x2f85c9727ae0f639,
                0x76eafe04363da2e1, 0x7ca36c3f173dc70b, 0x1aea6cc8b98746d3,
                0x2f2bedb49d3c0da8,
            ],
            [
                0x81cbefd0b499d9a1, 0x2574904a5887e9d4, 0xc495998e442dd3c0,
                0x833358e1f3cd96ed, 0x9559cbe24b388efa, 0x9cbb6fd2366cc41c,
                0x7a47d1bd47700e31, 0x474fe0ad7b94730b, 0x811d198a7b035b34,
                0x109c67fa18e299dd,
            ],
            [
                0x63a9f804af94f612, 0xd41a242a3a463be7, 0xc20175c1bf317d84,
                0xe4cdb0c4b12d9bdb, 0xd41c6f4e4635acb8, 0x119edc0b64ca95ef,
                0x1316d4a3d82d56f0, 0x94bb5aa2c1f0439f, 0x51dba3d5f9f04a60,
                0x02dc8de698049f4a,
            ],
            [
                0xc3ce4e17cb548b2c, 0xf4f9cde5cb25173e, 0x06d3a4b3c4832aa7,
                0x1f2658439a144194, 0xc65c58afa54472cf, 0x5be60b02de03a61a,
                0xa33e3500ce2d7df3, 0xe0b9befa54f0cb83, 0x253373abdf3ff151,
                0x0ae7465aa8acf5cb,
            ],
            [
                0xcf002bec4ac475d3, 0x87c4561dfabb4b4e, 0x8820bb2d3ccd77eb,
                0xb47c9c77effdd35a, 0xb37ee442e920cdcf, 0xd3b1313d75e2004f,
                0x8bfa3c4d82ee5327, 0x8aa55786d6e0ac71, 0x9d5d180191137f8f,
                0x240dc186fc49ac88,
            ],
            [
                0xd37f46a056d87b2c, 0x9e1e91a3b8919c61, 0xb5207e10e1bcbfb7,
                0xada4de796d1a2132, 0xb5c30116c053ffcc, 0x69e1800c20047c83,
                0xc3e21789e72bf842, 0x112f68a82d00cc12, 0x38b6b428c838826b,
                0x1720ba30f148a6fe,
            ],
        ];
        const CYCLOTOMIC: &'static [i8] = &[1, 0, 0, -1, 0, 0, 1];
        const MEMBERSHIP: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[0xdfdfffffffffc000, 0x0000000000012fff],
            width: 2,
            rows: &[&[0, 3, 0, 0, -1], &[1]],
        };

        #[inline]
        fn roles<'a>(
            p: &'a super::G1Affine,
            q: &'a super::G2Affine,
        ) -> rt::Roles<'a, Self> {
            (q, p)
        }
    }

    ::curvegen_runtime::link_groups!(ate, Params, G1Params, G2Params);
}

mod integer {
    use ::curvegen_runtime::internal as rt;
    use rt::{Kernels, RingParams};
    use super::parameters;

    /// Montgomery words. Every argument and result of a routine is below p.
    type Element = [u64; 10];
    type Long = rt::Long<10>;
    type Wide = rt::Wide<10>;
    type Form = rt::Integer<
        parameters::FpParams,
        rt::DynKernels<<parameters::FpParams as RingParams<10>>::Shape, 10>,
        10,
    >;
    const M: &rt::Modulus<10> = parameters::FpParams::MODULUS;
    const P_TIMES_1: Element = [
        0xb0be48934e64eb1d, 0xfb8f59e264fb7a71, 0xdc8dbe9d09e2bbcf, 0x1accd9acd070d120,
        0x0fbc237576ec5f25, 0xbd29b9f3f83809b4, 0x5cc3342493bef7b5, 0xbb534653bdd64be8,
        0x659abf42a9fc767b, 0x30344028bb5a934e,
    ];
    const P_TIMES_2: Element = [
        0x617c91269cc9d63a, 0xf71eb3c4c9f6f4e3, 0xb91b7d3a13c5779f, 0x3599b359a0e1a241,
        0x1f7846eaedd8be4a, 0x7a5373e7f0701368, 0xb9866849277def6b, 0x76a68ca77bac97d0,
        0xcb357e8553f8ecf7, 0x6068805176b5269c,
    ];
    const P_TIMES_3: Element = [
        0x123ad9b9eb2ec157, 0xf2ae0da72ef26f55, 0x95a93bd71da8336f, 0x50668d0671527362,
        0x2f346a6064c51d6f, 0x377d2ddbe8a81d1c, 0x16499c6dbb3ce721, 0x31f9d2fb3982e3b9,
        0x30d03dc7fdf56373, 0x909cc07a320fb9eb,
    ];
    const P_TIMES_4: Element = [
        0xc2f9224d3993ac74, 0xee3d678993ede9c6, 0x7236fa74278aef3f, 0x6b3366b341c34483,
        0x3ef08dd5dbb17c94, 0xf4a6e7cfe0e026d0, 0x730cd0924efbded6, 0xed4d194ef7592fa1,
        0x966afd0aa7f1d9ee, 0xc0d100a2ed6a4d39,
    ];
    const P_TIMES_5: Element = [
        0x73b76ae087f89791, 0xe9ccc16bf8e96438, 0x4ec4b911316dab0f, 0x86004060123415a4,
        0x4eacb14b529ddbb9, 0xb1d0a1c3d9183084, 0xcfd004b6e2bad68c, 0xa8a05fa2b52f7b89,
        0xfc05bc4d51ee506a, 0xf10540cba8c4e087,
    ];
    const C0: Element = [
        0x14359349ff4d5217, 0x0a171a440038cf1a, 0xd1556a238047a2e0, 0x1ed2bb6f63566432,
        0x5d2410766dfd851e, 0xfd189d6502c7f2b0, 0x373631bacbb1447d, 0xfcba0226076c0273,
        0xea8e7f1789f81a1e, 0x2ac41bcc1721af57,
    ];
    const C1: Element = [
        0x87ecfe2a8745e9a8, 0xf3e3dbaff9223352, 0x201a2334b1b54def, 0xa4d2fbcf758a79d7,
        0xabd0c1c1c09b60d7, 0xaee93f28dbe02334, 0x07063671ae6c1b0a, 0xa55a61c8bc9b7dfd,
        0xe6943b64dbe66a89, 0x1bc95c97bfe68fdf,
    ];
    const C2: Element = [
        0x8b7bf3ad540bb380, 0x9269f0048f8f9156, 0x5b66641cadc13442, 0xc42a4b3d12e09890,
        0x6412f03c509f4fcd, 0x13bdee2cf648d2be, 0x8c6c8da3ab5611c4, 0x292931fee78ae287,
        0x9af1f2e85f275361, 0x16cc6ba86a6039b5,
    ];
    const C3: Element = [
        0x7db5314e4cbaa570, 0x4ad7bdf5da12b883, 0xa013928dc490a944, 0x7edb51766d2e0ff4,
        0x8438060ac11b989b, 0xa69823362f3e5f25, 0xc5e849102f5cecf9, 0x58a5ff5c2c1b642d,
        0x174a44456b664fd2, 0x189e0c7b5d893baf,
    ];
    const C4: Element = [
        0x29660ac4136c0257, 0x2672b6e48ba495b5, 0x978a39e28f077dbc, 0xdcbf5547ae19b8bb,
        0x9a2338316861c9e8, 0xd21943f19101fe17, 0x6c5360d9abcea05f, 0xb5e6ba38991fea0a,
        0x4731f4180f617bc6, 0x06d42f198e04cc7b,
    ];
    const C5: Element = [
        0x7404e8d67a698d6e, 0x8c20c2000638faf5, 0x7e575b56604a48e6, 0xf7e7897d759285a1,
        0xeea12a19f57b3184, 0x983fdbdc3723b6d3, 0xaad98e944115a39d, 0x72651be96baa78b8,
        0x967ed7162883b3b0, 0x1f4bb4a49af4f59c,
    ];
    const C6: Element = [
        0xab0ba03f7e32de07, 0xd793751db6fcf796, 0x8e992539aa011c53, 0x99bd1a84f065d157,
        0xa16d8514f825368a, 0xc927c07d81d62135, 0x0283767aa34ce7e8, 0xb9ee4163e5309faa,
        0x4a2fdedbb84ca4e0, 0x12dca54fdb416a1e,
    ];
    const C7: Element = [
        0x86405556db8984cc, 0x4e2b6270a14018e4, 0x259e3d744ad12aba, 0x1d1a272ff4bf7b89,
        0x555ad4efcb412760, 0x848a8ded69386bb6, 0x85b1dd5faf453b92, 0xd87ec3b56dbf4937,
        0x17fcde5255af6f8b, 0x0e4fa4e2d25f22bc,
    ];
    const C8: Element = [
        0xe65e93e6539361ec, 0xf605128faa77dedc, 0x6f5fff4c6d3e7b9d, 0x25437ed3694bbd42,
        0x8c979350e18f53b2, 0x6628bfda5211da4d, 0xc0a3431180471435, 0x8075b2f43b1450e2,
        0xfde831d94124a0d3, 0x1eeb36c9a17e4ad8,
    ];
    const C9: Element = [
        0x71458803e81c41c7, 0xf7a5cd1720d038ce, 0x7425743c0664b584, 0xa7742a052101f26d,
        0x626d743cbf382f0a, 0x6bc7cc370646624d, 0xc9b2b727e2fc6aae, 0xe28d421444a260f8,
        0x5f20cb26fd50c5f2, 0x2ca03e6031b1cb8e,
    ];
    const C10: Element = [
        0x368793ecd23e9187, 0x69fd6522468c88ed, 0xe9ff895657c25096, 0x5de765c2034669e7,
        0x0580755148c48658, 0xdce5aeaa781ef3f4, 0x8ef0041e4ea2f9ac, 0xe3177362ccbb8231,
        0xe521d1c41773f841, 0x29a910f845a1a3d3,
    ];
    const C11: Element = [
        0xbb0594e549049fa3, 0x90b83b604f728574, 0xe10ce6954c856a13, 0x06e9633f1c2e2b85,
        0xc6ef244f91b2f1c2, 0x14d4bc102ec56cf4, 0xc7961c984787f9f3, 0x410dab3f516b15a1,
        0x732b661a40da7aa5, 0x033f33f19c046ac7,
    ];
    const C12: Element = [
        0xae06c218fd546f9e, 0xd0551b0d4680e702, 0x91ec0b5b3a69dc09, 0x96697cc4828ee7e5,
        0xc79c19c1c657bb0f, 0xf102eb92f747e5b1, 0x4bf9562c2e864e92, 0x7cb09c0256902797,
        0xba7a1fce50fed77e, 0x24f0ba7ac6a207be,
    ];
    const C13: Element = [
        0x6c6e52570e14e9be, 0xa3806491d608272c, 0x35e325b1b1f2c8c0, 0xdfae892bbec88c28,
        0x628a093458ed496f, 0x7b834fc4a5e7310a, 0x4e430fee42346569, 0x7b444bb1e0f22786,
        0x404fd5cee1b71efd, 0x00c5df29eb64d49f,
    ];
    const C14: Element = [
        0x0c523dbe841d4a9d, 0x5a7492e0e00556d9, 0x55a647b582860c58, 0xea966bc92f439ca5,
        0x0e8ddfaf0141208a, 0x5f23cae474c261b3, 0x5805de3f7d237d94, 0x5925e00de40e8ca7,
        0x9690d4304de92b46, 0x2929d0069c0daae5,
    ];
    const C15: Element = [
        0x48e65ba3c98507ac, 0xf053839b40e970b2, 0xe03a11984b80177e, 0xc38034e0491f5278,
        0x58c5b650728e2505, 0xc48683d112187a7e, 0x649d4e28d68abde1, 0x7383894206994b64,
        0x8e50776ed1b7bb23, 0x10cea1e28669f6b3,
    ];
    const C16: Element = [
        0xdfe22722e338ec11, 0xd75121bd55a79d53, 0xffc0c283867809c1, 0x0584b3f4ab4b4507,
        0xbb544ae3880998e7, 0x9c4384de0eb0c6e7, 0xdaad6fb23f1d50c6, 0x10d0dcd4db6b355c,
        0xf8b5de2f3df2124e, 0x072f05adb80699b5,
    ];
    const C17: Element = [
        0xb9af884effed9f8a, 0xef7c920d6d90629a, 0xd9f41bea11f2bb07, 0x97e180c2b55a1777,
        0x151b492543fe0754, 0x41147a2ac18d52aa, 0xf7207f493a7c01af, 0x884bf734b3988ac6,
        0xdfb2059a8f29d915, 0x2910de3e7077b6cb,
    ];
    const C18: Element = [
        0x5f2113cfa008e346, 0xb699994c02ddae13, 0xe53e05d271845535, 0x912ad26064d39002,
        0xd99028296ae3624a, 0xeb7bffc191c014e1, 0x19f4261a4ffe49e4, 0xf060833036f148ae,
        0x0e1a69a5b6edee3c, 0x04b8d2a45d1e6a8b,
    ];
    const C19: Element = [
        0x22dd81d4cde48314, 0x9bf411a773848f34, 0xdd60939a0ae80e64, 0x5e36080ba37faa2d,
        0x7de5917496112be1, 0x0d77f23314e4fc2a, 0xbfbc029404bc33c7, 0x88dd685108a81625,
        0x4a75adee191f35fd, 0x22a4d237d0f50762,
    ];
    const C20: Element = [
        0x209b8cbce270f05c, 0xca7497e46f23d0f9, 0x4b75cfd12cddf3ba, 0xb52d54200a723ba0,
        0x86b3bf3b7bbe3941, 0x2987b8257fcf1202, 0x7ea177a129e1d305, 0xbd7c17feb63f0dd7,
        0x9eec22671e9b8445, 0x2266884c025c28fa,
    ];
    const C21: Element = [
        0xcf714cb287075e20, 0xb877eb4149f7153b, 0x8ff95e6230c13821, 0xfd28be1141ee0179,
        0x755fd4282258840c, 0x53d6b1a3e295ea4c, 0xfb78312f2e19cc5f, 0x921fa20ef00e769b,
        0xd8fa4fa597d9492e, 0x2ad3893720534c34,
    ];
    const C22: Element = [
        0x6341d9f987f9ba1d, 0x11b3001c908af056, 0xd7f29cb8a7296545, 0x50144bea30c66d15,
        0xd2074341594702d0, 0x9114a4d84eeba16f, 0xf492a357d53206bf, 0x568abf32236db833,
        0xc56512193d09530b, 0x069dd607b9f96554,
    ];
    const C23: Element = [
        0xafef4ddcc8084cbc, 0xf6bee196a010147b, 0x8a8f4963bab26f0b, 0xcc959ac8f91d883b,
        0x1526d9159f3217bb, 0x08d6c6e4fbdd0605, 0x9f423f38015a7601, 0x0df53c736169da6c,
        0x0986040f2d46d66e, 0x24f911973189a34e,
    ];
    const C24: Element = [
        0xf4c4ba6a10945e7e, 0x024a1c0ac4aefb5a, 0xb7bc731c1935f262, 0x692fd870d31bbaf4,
        0x20f8d9dd3e4c68ec, 0x87ab98acd9e6631c, 0xa4a3f2002d2df973, 0xe9b3d7a98948a7c7,
        0xb8ab6ff387eaef0a, 0x25dea49457c05dd6,
    ];
    const C25: Element = [
        0x460da57748859076, 0x7518de23f0b5096e, 0x113e47e0dbc4d37c, 0x54e0eea021d5e753,
        0xfe2901ea248729c4, 0xbf4bf1e09e005754, 0x8d30939b41c8513e, 0x262ac613dbf142c2,
        0xc2bf6db5fd91b562, 0x03e388d800f09aa6,
    ];
    const C26: Element = [
        0x3aae648b1ebb92c4, 0xd2fe739341cf2e85, 0xc315c649eb2fb64f, 0xc33dbaf9bf66ac31,
        0x462c2fcf0b9b508f, 0x434ccb61dd50a57e, 0x915070729d7681f6, 0xcd380749c0ab03bb,
        0x777b27497addce6d, 0x146780cbe772ee0d,
    ];
    const C27: Element = [
        0x2a9488a31e49ccb8, 0x39e978a1768c36f9, 0xd9d64b6344ac7c93, 0x3e7422a269a69026,
        0x70ab1423e38f4fda, 0x6790e197e91de7fe, 0x9b38def411fa95f3, 0xb0fe4776c6b59a17,
        0xac43f17f33d1992f, 0x1f14b0a8b7bd1ffe,
    ];
    const C28: Element = [
        0x64a1fe93a4a063bd, 0xd12f5a0cced751e2, 0x26a484503c312a4c, 0x039052e40d1d2574,
        0x97f075a3431e4309, 0xf40996de617d6b6a, 0xc682357cc350d4c2, 0xebdca95481b169b6,
        0xf1fcd317fc89fcd4, 0x1810ecb79ec1f382,
    ];
    const C29: Element = [
        0xb367df11d104afab, 0x4c63295b96c89739, 0xd5134fa50232641a, 0x33a3753174eb9d2e,
        0xc1e19b069efeebf1, 0x67123a23fee266e2, 0xeba67a3104eed80b, 0x78fa9dc29bda4872,
        0xf6bf5c1307cdf5d4, 0x0768dedaff29d5db,
    ];
    const C30: Element = [
        0x4b72c81417458740, 0x31893d0c0b863b5f, 0x19e749cfab393a2b, 0xdab445cea5b92d50,
        0x837b5614797cd8a8, 0x537c6ebc6357dc17, 0xe7a06ae10da110f0, 0x2da6f7eab144eb99,
        0x562dbb16ea0054a2, 0x1c07894aed81fdff,
    ];
    const C31: Element = [
        0x26d9c502b43b1819, 0x42dcc1ae5ac0df2d, 0x79c29c30a70c91ae, 0xd59759dffe8ff2ca,
        0xb3ee1deafb90e949, 0xbd63f40d5e97dd00, 0x3c915c9f55b8ea6f, 0xc9ec366dfbf72c4e,
        0xbdf982b7e5fb1689, 0x049632890fe596a3,
    ];
    const C32: Element = [
        0x11d07b168f99b1fc, 0xb84f1c2505a03d17, 0xdde5187b118480ae, 0xf0db38a1e2e462e2,
        0xf79d9a2a0bf81a2c, 0xe58dc62146db19c6, 0xbb3d679814a4f727, 0xfa8ab15487762e5a,
        0xc7b7a0a9f1b7cc5b, 0x2e84cc7e915e4f87,
    ];
    const C33: Element = [
        0xe4a50f2f567fa71f, 0x3d355296763cc023, 0xc1c2518481473b06, 0x1fde6f77f51166cb,
        0x7045eca65c5ea62f, 0x481d1700f81e0b93, 0x5f2dd904c4b5e93e, 0xc6df74da2c3a8e27,
        0x6516792dc3f3a810, 0x05b9aacee4ea4e4a,
    ];
    const C34: Element = [
        0x01a176e1ba33ef2b, 0x15264e217a89853a, 0xa7845068d7cdffa9, 0x9a308cd374e9023d,
        0x79cb1e05845d7419, 0x0741f2e19cecc57d, 0x84a1f752fcbfaddf, 0xbbbfbeebfc714101,
        0x1ec75089478db77b, 0x0d04f8fa4a5a3799,
    ];
    const C35: Element = [
        0xdd73f3971734c83f, 0x5528ccbfb2f6226f, 0x5728ec347a41af86, 0xc18b2af192708137,
        0x1d10a82cdf5e2dad, 0xe4af7390534143ce, 0x28fb5aaa32a42933, 0x55b5aafc1e7affc9,
        0xa6333fa8e757d773, 0x2d07b0f1e9775332,
    ];
    const C36: Element = [
        0xdb1ec707f07edbf3, 0x76395294b4141a44, 0x6dee902d0d1b41e6, 0xc3f86d17c24d66ff,
        0x0c1052ffef2de83f, 0x5c99d19e8dcd629f, 0x4894ead311ae38f4, 0x1e5738090050e48b,
        0xc99155b3b04fdcfe, 0x24211c37b5a61329,
    ];
    const C37: Element = [
        0xe1fb78b0d3dfe291, 0xec61831d446fa35b, 0xc93cc07c88f792bb, 0x0707d3f350969abd,
        0xbe207515344c1963, 0x9e3496d0f173ae64, 0xd04a92f8538608e8, 0x09381d6b4e36919c,
        0xd3f1dc5d662228b8, 0x2e850c1ca11b0bbc,
    ];
    const C38: Element = [
        0x033accd5fc61ecea, 0x8c9b519e23a3fc3d, 0x38065ce511c87000, 0x16ee890f0aa23891,
        0xd34a17ff18103b63, 0x98b9950420a34858, 0x9648f6bc6633940d, 0x86babd81edd0eed5,
        0xa6edb75bed734e33, 0x2e0da64c86f9125e,
    ];
    const C39: Element = [
        0x885925bbb9d2722a, 0x42fa0cc06e4de24e, 0x5a52043383aa03ac, 0x6a62d93b7883bc98,
        0x9100a2cf08cdc52e, 0xb06e9efc4b6a4ee8, 0x69da795eb614b783, 0xdfc184961203ecb0,
        0x77a8636632e867f7, 0x2c2610e33389ee6d,
    ];
    const C40: Element = [
        0x71c13a0413b539a5, 0x5a81dfa98130266f, 0xc5a8f32f527951dd, 0x2cf5a288eba22a42,
        0xe019a20f89040a4f, 0xd1f128d0371afce7, 0xfc2b522d2fcb6fc0, 0x6b319c2a96bb2271,
        0xdeb601d8a96d3c02, 0x17be3432d17fb281,
    ];
    const C41: Element = [
        0x8919610526797b07, 0xff259b17df805471, 0xca4c1c18aa826690, 0x36c05ed228dbb063,
        0xf7505a25c2753af4, 0xc4ad5c22579a8ade, 0x0266c6c19b752b2b, 0x28204e23a033c707,
        0x763ce0152455c304, 0x25483051dc22d96c,
    ];
    const C42: Element = [
        0x064fb0040073ecef, 0xc22b0251cc566841, 0x18255d1ec65da94f, 0x8fc217ece287eea3,
        0x81133e9ffd8df76b, 0x68f70b6007afb035, 0xe22ace7a4cfb5afe, 0x3ee1344a1427dfc5,
        0xa611863cbc41736b, 0x01ec2e9b538ca891,
    ];
    const C43: Element = [
        0x8ebdbfa5be94b137, 0xe67e9fce0ba71541, 0x93afdf7f1623cea7, 0x94d20fa1e8570877,
        0x0804abf68da1e8a9, 0x7bf2ee3dc9f48cf3, 0xd21bef1ff7574d55, 0xb18ee9333735a997,
        0xace7bc10123f6617, 0x13cf2cff3bd67be1,
    ];
    const C44: Element = [
        0x7db47228d05e4251, 0x71d361de260f0316, 0xa8314f5c5a217843, 0x6d94ac1b1f32f553,
        0x73e0a1851862730c, 0x6f824021a0c3933d, 0xbf29971646b7d04b, 0x395bcff31bac6cc8,
        0x28ba9ea7d87a6fc0, 0x00f146fb9f490e4c,
    ];
    const C45: Element = [
        0xcc2a4d0714a631e8, 0x106003e4a4101edc, 0x86aebd754ce98f07, 0x502088c89a0ace64,
        0xa8fc8c08d896e3f9, 0xb1261e4e4db66bd8, 0xf21b2fc5f3ed2416, 0x1974865c23fda04e,
        0x25e52574d7f1f103, 0x21f26c46985c3e19,
    ];
    const C46: Element = [
        0xa733cbb9518f1144, 0xacc905f2750115f3, 0x8c62049931bca27f, 0x741c38b0e346a9ec,
        0xbb5eccd6614e2c56, 0xbb79198fcfe51125, 0xe44f6eede09008a9, 0xf5b75487bbdd7d4c,
        0x189b81aa0047b4dc, 0x003a6b40e0d4d85e,
    ];
    const C47: Element = [
        0x17aec7da5e621851, 0x01b31cfb53acd243, 0xc9fa74e01eda7716, 0x18a093aa2b34c1a1,
        0x5481c7e8b8ff7f99, 0xf339d85a1b3e041a, 0xca58e71f2ccc4f4e, 0x44aaa91719901a97,
        0x29e46c3fca41f967, 0x214eece3afea8e1b,
    ];
    const C48: Element = [
        0x5365f0c8a3b33817, 0x6fafe226b40c1d53, 0xe2161ee70d8b417c, 0x8a92ff5f057f9415,
        0x14c9ff969098b0e1, 0xe59d27fa0661596b, 0x1ce065c3abb85803, 0x38b622bb69569dca,
        0x18cbf9b61f49a896, 0x1a6145ccc6c8f61a,
    ];
    const C49: Element = [
        0xb6262da85d1c8129, 0xe47f7339c3cfa897, 0x1424b0a2e53c515c, 0x349975a4d63d3ec3,
        0xd55063f25cc7ba69, 0x61b1e1a8d86cf5f5, 0x34defdedaf1d51ce, 0x2a1ce6e3ff2940fd,
        0xcb662070a6403864, 0x1dd831438c5da472,
    ];
    const C50: Element = [
        0x58cdd5ddb26ace23, 0x589ffb7e12e04b79, 0x19ad10ece8e4d709, 0xa45f9b570b4c01b8,
        0xda5e401376740c25, 0x8a254faee69645ac, 0xf4fc2f8cc716b21c, 0xa77fc34baaa992de,
        0x7e975ae41b8d6a7e, 0x080536e797cc073e,
    ];
    const C51: Element = [
        0xba56700fb3b0654b, 0x75d3a53fa2bd7524, 0xcf82d52a2282fcc2, 0x8866b95c60438496,
        0x598fa409d2abd155, 0x1bad4660296753d1, 0x8a7618be44c5af9d, 0xc20d857ec5106c79,
        0xdd15a6b33f8f2b81, 0x0b7bf287bb58f0e6,
    ];
    const C52: Element = [
        0x93a79ba3e14b3cc0, 0x10ec238fb27a7a08, 0xdafc57b70faeaf2d, 0xe85faa0a9f6fa1dc,
        0xf5a61b0fd8118447, 0x2567b9e4fcc51957, 0xba4e833c4b944e4e, 0x07defcac62f33c3b,
        0xd5eaf1d4e376bb2c, 0x2141622a3a6cf40e,
    ];
    const C53: Element = [
        0x7f0a815847bac0bb, 0xa3fb47d0c15147e5, 0x756f998dd4e8217f, 0xd2741151b0f6723e,
        0x5c46ebe31ac79e2d, 0xde3a8d82bde2656f, 0x05883697864aa74b, 0xf28f61cfddb10462,
        0x92865551c83b912c, 0x02e41da046bbc3a2,
    ];
    const C54: Element = [
        0x8e76e1574f1d0704, 0xc08e4914099e7370, 0x5ff3eca6590020ce, 0xb59bfa6e4f4a8add,
        0x5a7619460a831545, 0x87397873e790dd49, 0x471caf650f31da0b, 0x6da9cef763394060,
        0x66638a4a30123f67, 0x1ba88eeed528a70a,
    ];
    const C55: Element = [
        0x08da8ebc0eabe80d, 0xd2c80455fc31b454, 0x793ff6565c790622, 0x956929a8b606a8b8,
        0x660ae8bc66809467, 0xe9f7ec12dfac995f, 0x2b9c83aed78d4f3a, 0xe7817fd2d6b6dce6,
        0xd3879cebc37658b8, 0x049ecbdf93170052,
    ];
    const C56: Element = [
        0x859c529b40711ef7, 0xedc644be0d6cbf1c, 0xe6b3f64ffc871aab, 0x2032d0c59943e224,
        0xf46b3089a40280de, 0x9d418c6107e443e9, 0x1b802bb637a48ad0, 0x86284f248c82637a,
        0x92dbed5e6c9be6ae, 0x1709c30f4211a6b7,
    ];
    const C57: Element = [
        0x0f6c5fff07624649, 0x1c930143484d2b8b, 0xea8453188417ff4f, 0xe327e91c9e54189e,
        0xfe2f2d62efbb7717, 0xa8feeaf129ae77d9, 0x419478cd88e732bf, 0x7b1a6d2785883bfe,
        0xd3dd34f867d6ae3a, 0x18c4714e8e6ce367,
    ];
    const C58: Element = [
        0x28d9387ef7fe4255, 0x84cc0dbba7787e38, 0xedde2eb8d881942d, 0xb2ef9eb26973b629,
        0x4d6a4ed5f5a42c8f, 0xf4f7405e5aa90ae5, 0x2b9e79de35e7012e, 0xe14264b1096e6aa0,
        0xff8ccd051e4a8c95, 0x28b156a8e187cf58,
    ];
    const C59: Element = [
        0x8c48951f7807686f, 0x16333e9407169bc7, 0xb13b46eece9254f0, 0x79ffbf9fedcbea5b,
        0xb1534eb4ad622446, 0x4e2f5e3c26e7cf7b, 0x302ffb491d452973, 0x575fa05d4ad08476,
        0x03fa43b2ae11af95, 0x0efabf34573b1f78,
    ];

    impl rt::ExtensionRoutines<Form> for parameters::Fp3Params {
        #[inline]
        fn mul(m: Form, a: &mut [Element; 3], b: &[Element; 3]) {
            fp3_mul(m, a, b);
        }

        #[inline]
        fn square(m: Form, a: &mut [Element; 3]) {
            fp3_square(m, a);
        }

        #[inline]
        fn frobenius(m: Form, a: &mut [Element; 3]) {
            fp3_frobenius_1(m, a);
        }

        #[inline]
        fn adjugate(m: Form, a: &mut [Element; 3], norm: &mut [Element; 1]) {
            fp3_adjugate(m, a, norm);
        }
    }

    impl rt::ExtensionRoutines<Form> for parameters::Fp9Params {
        #[inline]
        fn mul(m: Form, a: &mut [Element; 9], b: &[Element; 9]) {
            fp9_mul(m, a, b);
        }

        #[inline]
        fn square(m: Form, a: &mut [Element; 9]) {
            fp9_square(m, a);
        }

        #[inline]
        fn frobenius(m: Form, a: &mut [Element; 9]) {
            fp9_frobenius_1(m, a);
        }

        #[inline]
        fn adjugate(m: Form, a: &mut [Element; 9], norm: &mut [Element; 3]) {
            fp9_adjugate(m, a, norm);
        }
    }

    impl rt::ExtensionRoutines<Form> for parameters::Fp18Params {
        #[inline]
        fn mul(m: Form, a: &mut [Element; 18], b: &[Element; 18]) {
            fp18_mul(m, a, b);
        }

        #[inline]
        fn square(m: Form, a: &mut [Element; 18]) {
            fp18_square(m, a);
        }

        #[inline]
        fn frobenius(m: Form, a: &mut [Element; 18]) {
            fp18_frobenius_1(m, a);
        }

        #[inline]
        fn adjugate(m: Form, a: &mut [Element; 18], norm: &mut [Element; 9]) {
            fp18_adjugate(m, a, norm);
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

    impl rt::PointRoutines<Form> for parameters::G2Params {
        #[inline]
        fn double(m: Form, p: &mut [[Element; 3]; 3]) {
            g2_double(m, p);
        }

        #[inline]
        fn add(m: Form, p: &mut [[Element; 3]; 3], q: &[[Element; 3]; 3]) {
            g2_add(m, p, q);
        }

        #[inline]
        fn endomorphism(m: Form, p: &mut [[Element; 3]; 3]) {
            g2_endomorphism(m, p);
        }
    }

    impl rt::SumRoutines<Form> for parameters::G2Params {
        #[inline]
        fn start_affine_sum(
            m: Form,
            product: &mut [Element; 3],
            slope: &mut [Element; 3],
            p: &[[Element; 3]; 2],
            q: &[[Element; 3]; 2],
        ) {
            g2_start_affine_sum(m, product, slope, p, q);
        }

        #[inline]
        fn finish_affine_sum(
            m: Form,
            inverse: &mut [Element; 3],
            slope: &[Element; 3],
            p: &mut [[Element; 3]; 2],
            q: &[[Element; 3]; 2],
        ) {
            g2_finish_affine_sum(m, inverse, slope, p, q);
        }

        #[inline]
        fn add_batch(m: Form, p: &mut [[Element; 3]; 3], q: &[[Element; 3]; 3]) {
            g2_add(m, p, q);
        }

        #[inline]
        fn endomorphism_batch(m: Form, p: &mut [[Element; 3]; 3]) {
            g2_endomorphism(m, p);
        }
    }

    impl rt::LoopRoutines<Form> for parameters::Params {
        #[inline]
        fn line_double(m: Form, line: &mut [Element; 9], t: &mut [[Element; 3]; 3]) {
            line_double(m, line, t);
        }

        #[inline]
        fn line_add(
            m: Form,
            line: &mut [Element; 9],
            t: &mut [[Element; 3]; 3],
            q: &[[Element; 3]; 2],
        ) {
            line_add(m, line, t, q);
        }

        #[inline]
        fn mul_line(
            m: Form,
            f: &mut [Element; 18],
            line: &[Element; 9],
            at: &[[Element; 1]; 2],
        ) {
            mul_line(m, f, line, at);
        }

        #[inline]
        fn square(m: Form, f: &mut [Element; 18]) {
            square_accumulator(m, f);
        }

        #[inline]
        fn map_point(m: Form, p: &mut [[Element; 3]; 3]) {
            g2_endomorphism(m, p);
        }

        #[inline]
        fn mul(m: Form, a: &mut [Element; 18], b: &[Element; 18]) {
            fp18_mul(m, a, b);
        }

        #[inline]
        fn frobenius(m: Form, a: &mut [Element; 18]) {
            fp18_frobenius_1(m, a);
        }

        #[inline]
        fn cyclotomic_square(m: Form, f: &mut [Element; 18]) {
            cyclotomic_square(m, f);
        }

        #[inline]
        fn negate(m: Form, a: &mut [Element; 18]) {
            fp18_frobenius_9(m, a);
        }

        #[inline]
        fn final_exponentiation(m: Form, f: &mut [Element; 18]) {
            final_exponentiation(m, f);
        }
    }

    type Prime = <parameters::Params as rt::PairingParams>::Prime;
    type Target = <parameters::Params as rt::PairingParams>::Target;

    /// Raises `f ≠ 0` to the final exponent.
    #[inline(never)]
    pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 18]) {
        let x1 = &mut { *f };
        rt::Arithmetic::invert_all::<Target, 1>(m, ::core::array::from_mut(x1));
        fp18_frobenius_9(m, f);
        fp18_mul(m, f, x1);
        let x4 = &mut { *f };
        fp18_frobenius_3(m, x4);
        fp18_mul(m, x4, f);
        let x6 = &mut { *x4 };
        power_0(m, x6);
        let x7 = &mut { *x6 };
        power_0(m, x7);
        let x8 = &mut { *x7 };
        power_0(m, x8);
        let x9 = &mut { *x8 };
        power_0(m, x9);
        let x10 = &mut { *x9 };
        power_0(m, x10);
        let x11 = &mut { *x10 };
        power_0(m, x11);
        fp18_frobenius_1(m, x4);
        let x13 = &mut { *x4 };
        fp18_frobenius_9(m, x13);
        let x14 = &mut { *x6 };
        fp18_frobenius_1(m, x14);
        let x15 = &mut { *x14 };
        fp18_frobenius_9(m, x15);
        let x16 = &mut { *x7 };
        fp18_frobenius_1(m, x16);
        let x17 = &mut { *x16 };
        fp18_frobenius_9(m, x17);
        let x18 = &mut { *x8 };
        fp18_frobenius_1(m, x18);
        let x19 = &mut { *x18 };
        fp18_frobenius_9(m, x19);
        let x20 = &mut { *x9 };
        fp18_frobenius_1(m, x20);
        let x21 = &mut { *x20 };
        fp18_frobenius_9(m, x21);
        let x22 = &mut { *x10 };
        fp18_frobenius_1(m, x22);
        let x23 = &mut { *x22 };
        fp18_frobenius_9(m, x23);
        fp18_frobenius_1(m, x4);
        fp18_frobenius_1(m, x16);
        let x26 = &mut { *x16 };
        fp18_frobenius_9(m, x26);
        fp18_frobenius_1(m, x18);
        let x28 = &mut { *x18 };
        fp18_frobenius_9(m, x28);
        fp18_frobenius_1(m, x20);
        let x30 = &mut { *x20 };
        fp18_frobenius_9(m, x30);
        fp18_frobenius_1(m, x22);
        let x32 = &mut { *x22 };
        fp18_frobenius_9(m, x32);
        let x33 = &mut { *x11 };
        fp18_frobenius_1(m, x33);
        fp18_frobenius_1(m, x33);
        let x35 = &mut { *x33 };
        fp18_frobenius_9(m, x35);
        let x36 = &mut { *x11 };
        power_0(m, x36);
        fp18_frobenius_1(m, x36);
        fp18_frobenius_1(m, x36);
        fp18_frobenius_9(m, x36);
        fp18_frobenius_1(m, x14);
        fp18_frobenius_1(m, x14);
        fp18_frobenius_1(m, x16);
        fp18_frobenius_1(m, x18);
        fp18_frobenius_1(m, x20);
        fp18_frobenius_1(m, x22);
        fp18_frobenius_1(m, x33);
        let x47 = &mut { *x4 };
        fp18_frobenius_1(m, x47);
        fp18_frobenius_1(m, x47);
        let x49 = &mut { *x47 };
        fp18_frobenius_9(m, x49);
        let x50 = &mut { *x14 };
        fp18_frobenius_1(m, x50);
        fp18_frobenius_9(m, x50);
        let x52 = &mut { *x16 };
        fp18_frobenius_1(m, x52);
        let x53 = &mut { *x52 };
        fp18_frobenius_9(m, x53);
        let x54 = &mut { *x18 };
        fp18_frobenius_1(m, x54);
        let x55 = &mut { *x54 };
        fp18_frobenius_9(m, x55);
        let x56 = &mut { *x20 };
        fp18_frobenius_1(m, x56);
        let x57 = &mut { *x56 };
        fp18_frobenius_9(m, x57);
        let x58 = &mut { *x22 };
        fp18_frobenius_1(m, x58);
        fp18_frobenius_9(m, x58);
        fp18_frobenius_1(m, x47);
        fp18_frobenius_1(m, x52);
        fp18_frobenius_1(m, x54);
        fp18_frobenius_1(m, x56);
        fp18_mul(m, x15, x13);
        fp18_mul(m, x49, x15);
        fp18_mul(m, x50, x49);
        fp18_mul(m, x14, x50);
        fp18_mul(m, x16, x14);
        fp18_mul(m, x16, x13);
        fp18_mul(m, x15, x16);
        fp18_mul(m, x6, x15);
        fp18_mul(m, x26, x6);
        fp18_mul(m, x7, x26);
        fp18_mul(m, x28, x7);
        fp18_mul(m, x28, x17);
        fp18_mul(m, x49, x28);
        fp18_mul(m, x14, x49);
        fp18_mul(m, x53, x14);
        fp18_mul(m, x18, x53);
        fp18_mul(m, x18, x19);
        fp18_mul(m, x49, x18);
        fp18_mul(m, x49, x26);
        fp18_mul(m, x49, x21);
        fp18_mul(m, x55, x49);
        fp18_mul(m, x55, x8);
        fp18_mul(m, x16, x55);
        fp18_mul(m, x16, x30);
        fp18_mul(m, x14, x16);
        fp18_mul(m, x14, x15);
        fp18_mul(m, x14, x57);
        fp18_mul(m, x53, x14);
        fp18_mul(m, x53, x6);
        fp18_mul(m, x53, x20);
        fp18_mul(m, x18, x53);
        fp18_mul(m, x18, x7);
        fp18_mul(m, x18, x22);
        fp18_mul(m, x28, x18);
        fp18_mul(m, x28, x50);
        fp18_mul(m, x52, x28);
        fp18_mul(m, x52, x32);
        fp18_mul(m, x52, x9);
        fp18_mul(m, x4, x52);
        fp18_mul(m, x54, x4);
        fp18_mul(m, x54, x35);
        fp18_mul(m, x54, x23);
        fp18_mul(m, x54, x10);
        fp18_mul(m, x53, x54);
        fp18_mul(m, x53, x16);
        fp18_mul(m, x53, x49);
        fp18_mul(m, x47, x53);
        fp18_mul(m, x47, x58);
        fp18_mul(m, x28, x47);
        fp18_mul(m, x28, x55);
        fp18_mul(m, x28, x33);
        cyclotomic_square(m, x28);
        fp18_mul(m, x28, x47);
        fp18_mul(m, x28, x53);
        fp18_mul(m, x28, x54);
        fp18_mul(m, x28, x4);
        fp18_mul(m, x28, x52);
        fp18_mul(m, x28, x18);
        fp18_mul(m, x28, x14);
        fp18_mul(m, x28, x56);
        fp18_mul(m, x28, x36);
        fp18_mul(m, x28, x11);
        *f = *x28;
    }

    /// Raises `f`, in the cyclotomic subgroup, to the power 0x12fffdfdfffffffffc000.
    #[inline(never)]
    pub(super) fn power_0(m: Form, f: &mut [Element; 18]) {
        for _ in 0..14 {
            compressed_square(m, f);
        }
        let x2 = &mut { *f };
        for _ in 0..39 {
            compressed_square(m, x2);
        }
        let x3 = &mut { *x2 };
        for _ in 0..8 {
            compressed_square(m, x3);
        }
        let x4 = &mut { *x3 };
        for _ in 0..15 {
            compressed_square(m, x4);
        }
        let norms = &mut [[<Element as rt::Element>::ZERO]; 4];
        start_decompression(m, f, &mut norms[0]);
        start_decompression(m, x2, &mut norms[1]);
        start_decompression(m, x3, &mut norms[2]);
        start_decompression(m, x4, &mut norms[3]);
        rt::Arithmetic::invert_all::<Prime, 4>(m, norms);
        finish_decompression(m, f, &norms[0]);
        finish_decompression(m, x2, &norms[1]);
        finish_decompression(m, x3, &norms[2]);
        finish_decompression(m, x4, &norms[3]);
        let x6 = &mut { *x4 };
        for _ in 0..2 {
            cyclotomic_square(m, x6);
        }
        fp18_mul(m, x6, x4);
        for _ in 0..2 {
            cyclotomic_square(m, x6);
        }
        fp18_frobenius_9(m, x4);
        fp18_mul(m, x6, x4);
        fp18_frobenius_9(m, f);
        fp18_mul(m, x6, f);
        fp18_frobenius_9(m, x2);
        fp18_mul(m, x6, x2);
        fp18_frobenius_9(m, x3);
        fp18_mul(m, x6, x3);
        *f = *x6;
    }

    /// `a = a·b`.
    ///
    /// 6 products and 3 reductions.
    #[inline(never)]
    fn fp3_mul(m: Form, a: &mut [Element; 3], b: &[Element; 3]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 10]; 2];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
        k.mul_wide(w0, &a[0], &b[0]);
        k.mul_wide(w1, &a[1], &b[1]);
        k.mul_wide(w2, &a[2], &b[2]);
        add_add(n0, &a[1], &a[2]);
        add_add(n1, &b[1], &b[2]);
        k.mul_wide(w3, n0, n1);
        wide_add3_add_sub3_sub3(w4, w3, w0, w1, w2);
        add_add(n1, &a[0], &a[1]);
        add_add(n0, &b[0], &b[1]);
        k.mul_wide(w3, n1, n0);
        wide_add3_add_sub_sub(w5, w2, w3, w0, w1);
        add_add(n0, &a[0], &a[2]);
        add_add(n1, &b[0], &b[2]);
        k.mul_wide(w3, n0, n1);
        wide_add_add_sub_sub(w6, w1, w3, w0, w2);
        k.reduce(&mut a[0], w4, M);
        k.reduce(&mut a[1], w5, M);
        k.reduce(&mut a[2], w6, M);
    }

    /// `a = a·b`.
    ///
    /// 36 products and 9 reductions.
    #[inline(never)]
    fn fp9_mul(m: Form, a: &mut [Element; 9], b: &[Element; 9]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7] = &mut [[0; 10]; 8];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21] = &mut [Wide::ZERO; 22];
        k.mul_wide(w0, &a[0], &b[0]);
        k.mul_wide(w1, &a[1], &b[1]);
        k.mul_wide(w2, &a[2], &b[2]);
        add_add(n0, &a[1], &a[2]);
        add_add(n1, &b[1], &b[2]);
        k.mul_wide(w3, n0, n1);
        wide_add3_add_sub3_sub3(w4, w3, w0, w1, w2);
        add_add(n1, &a[0], &a[1]);
        add_add(n0, &b[0], &b[1]);
        k.mul_wide(w3, n1, n0);
        wide_add3_add_sub_sub(w5, w2, w3, w0, w1);
        add_add(n0, &a[0], &a[2]);
        add_add(n1, &b[0], &b[2]);
        k.mul_wide(w3, n0, n1);
        wide_add_add_sub_sub(w6, w1, w3, w0, w2);
        k.mul_wide(w2, &a[3], &b[3]);
        k.mul_wide(w0, &a[4], &b[4]);
        k.mul_wide(w3, &a[5], &b[5]);
        add_add(n1, &a[4], &a[5]);
        add_add(n0, &b[4], &b[5]);
        k.mul_wide(w1, n1, n0);
        wide_add3_add_sub3_sub3(w7, w1, w2, w0, w3);
        add_add(n0, &a[3], &a[4]);
        add_add(n1, &b[3], &b[4]);
        k.mul_wide(w1, n0, n1);
        wide_add3_add_sub_sub(w8, w3, w1, w2, w0);
        add_add(n1, &a[3], &a[5]);
        add_add(n0, &b[3], &b[5]);
        k.mul_wide(w1, n1, n0);
        wide_add_add_sub_sub(w9, w0, w1, w2, w3);
        k.mul_wide(w3, &a[6], &b[6]);
        k.mul_wide(w2, &a[7], &b[7]);
        k.mul_wide(w1, &a[8], &b[8]);
        add_add(n0, &a[7], &a[8]);
        add_add(n1, &b[7], &b[8]);
        k.mul_wide(w0, n0, n1);
        wide_add3_add_sub3_sub3(w10, w0, w3, w2, w1);
        add_add(n1, &a[6], &a[7]);
        add_add(n0, &b[6], &b[7]);
        k.mul_wide(w0, n1, n0);
        wide_add3_add_sub_sub(w11, w1, w0, w3, w2);
        add_add(n0, &a[6], &a[8]);
        add_add(n1, &b[6], &b[8]);
        k.mul_wide(w0, n0, n1);
        wide_add_add_sub_sub(w12, w2, w0, w3, w1);
        add_add(n1, &a[3], &a[6]);
        add_add(n0, &a[4], &a[7]);
        add_add(n2, &a[5], &a[8]);
        add_add(n3, &b[3], &b[6]);
        add_add(n4, &b[4], &b[7]);
        add_add(n5, &b[5], &b[8]);
        k.mul_wide(w1, n1, n3);
        k.mul_wide(w3, n0, n4);
        k.mul_wide(w0, n2, n5);
        add_add(n6, n0, n2);
        add_add(n7, n4, n5);
        k.mul_wide(w2, n6, n7);
        add_add(n7, n1, n0);
        add_add(n0, n3, n4);
        k.mul_wide(w13, n7, n0);
        add_add(n0, n1, n2);
        add_add(n2, n3, n5);
        k.mul_wide(w14, n0, n2);
        wide_add3_add_sub3_sub3(w15, w2, w1, w3, w0);
        wide_add3_add_sub_sub(w2, w0, w13, w1, w3);
        wide_add_add_sub_sub(w13, w3, w14, w1, w0);
        wide_add_sub_sub(w0, w15, w7, w10);
        wide_add_sub_sub(w15, w2, w8, w11);
        wide_add_sub_sub(w2, w13, w9, w12);
        wide_add8_add3_add(w13, w0, w2, w4);
        wide_add8_add_add(w1, w15, w5, w0);
        wide_add8_add_add(w0, w2, w6, w15);
        add_add(n2, &a[0], &a[3]);
        add_add(n0, &a[1], &a[4]);
        add_add(n5, &a[2], &a[5]);
        add_add(n3, &b[0], &b[3]);
        add_add(n1, &b[1], &b[4]);
        add_add(n7, &b[2], &b[5]);
        k.mul_wide(w15, n2, n3);
        k.mul_wide(w2, n0, n1);
        k.mul_wide(w14, n5, n7);
        add_add(n4, n0, n5);
        add_add(n6, n1, n7);
        k.mul_wide(w3, n4, n6);
        add_add(n6, n2, n0);
        add_add(n0, n3, n1);
        k.mul_wide(w16, n6, n0);
        add_add(n0, n2, n5);
        add_add(n5, n3, n7);
        k.mul_wide(w17, n0, n5);
        wide_add3_add_sub3_sub3(w18, w3, w15, w2, w14);
        wide_add3_add_sub_sub(w3, w14, w16, w15, w2);
        wide_add_add_sub_sub(w16, w2, w17, w15, w14);
        wide_add_sub_sub(w14, w18, w4, w7);
        wide_add8_add3_add(w18, w10, w12, w14);
        wide_add_sub_sub(w14, w3, w5, w8);
        wide_add8_add_add(w3, w11, w14, w10);
        wide_add_sub_sub(w14, w16, w6, w9);
        wide_add8_add_add(w16, w12, w14, w11);
        add_add(n5, &a[0], &a[6]);
        add_add(n0, &a[1], &a[7]);
        add_add(n7, &a[2], &a[8]);
        add_add(n3, &b[0], &b[6]);
        add_add(n2, &b[1], &b[7]);
        add_add(n6, &b[2], &b[8]);
        k.mul_wide(w14, n5, n3);
        k.mul_wide(w15, n0, n2);
        k.mul_wide(w17, n7, n6);
        add_add(n1, n0, n7);
        add_add(n4, n2, n6);
        k.mul_wide(w2, n1, n4);
        add_add(n4, n5, n0);
        add_add(n0, n3, n2);
        k.mul_wide(w19, n4, n0);
        add_add(n0, n5, n7);
        add_add(n7, n3, n6);
        k.mul_wide(w20, n0, n7);
        wide_add3_add_sub3_sub3(w21, w2, w14, w15, w17);
        wide_add3_add_sub_sub(w2, w17, w19, w14, w15);
        wide_add_add_sub_sub(w19, w15, w20, w14, w17);
        wide_add_add_sub_sub(w17, w7, w21, w4, w10);
        wide_add_add_sub_sub(w10, w8, w2, w5, w11);
        wide_add_add_sub_sub(w11, w9, w19, w6, w12);
        k.reduce(&mut a[0], w13, M);
        k.reduce(&mut a[1], w1, M);
        k.reduce(&mut a[2], w0, M);
        k.reduce(&mut a[3], w18, M);
        k.reduce(&mut a[4], w3, M);
        k.reduce(&mut a[5], w16, M);
        k.reduce(&mut a[6], w17, M);
        k.reduce(&mut a[7], w10, M);
        k.reduce(&mut a[8], w11, M);
    }

    /// `a = a·b`.
    ///
    /// 108 products and 18 reductions.
    #[inline(never)]
    fn fp18_mul(m: Form, a: &mut [Element; 18], b: &[Element; 18]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25] = &mut [[0; 10]; 26];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30, w31, w32,
        w33, w34, w35, w36, w37, w38, w39, w40, w41, w42, w43, w44, w45, w46, w47, w48,
        ] = &mut [Wide::ZERO; 49];
        k.mul_wide(w0, &a[0], &b[0]);
        k.mul_wide(w1, &a[1], &b[1]);
        k.mul_wide(w2, &a[2], &b[2]);
        add_add(n0, &a[1], &a[2]);
        add_add(n1, &b[1], &b[2]);
        k.mul_wide(w3, n0, n1);
        wide_add3_add_sub3_sub3(w4, w3, w0, w1, w2);
        add_add(n1, &a[0], &a[1]);
        add_add(n0, &b[0], &b[1]);
        k.mul_wide(w3, n1, n0);
        wide_add3_add_sub_sub(w5, w2, w3, w0, w1);
        add_add(n0, &a[0], &a[2]);
        add_add(n1, &b[0], &b[2]);
        k.mul_wide(w3, n0, n1);
        wide_add_add_sub_sub(w6, w1, w3, w0, w2);
        k.mul_wide(w2, &a[3], &b[3]);
        k.mul_wide(w0, &a[4], &b[4]);
        k.mul_wide(w3, &a[5], &b[5]);
        add_add(n1, &a[4], &a[5]);
        add_add(n0, &b[4], &b[5]);
        k.mul_wide(w1, n1, n0);
        wide_add3_add_sub3_sub3(w7, w1, w2, w0, w3);
        add_add(n0, &a[3], &a[4]);
        add_add(n1, &b[3], &b[4]);
        k.mul_wide(w1, n0, n1);
        wide_add3_add_sub_sub(w8, w3, w1, w2, w0);
        add_add(n1, &a[3], &a[5]);
        add_add(n0, &b[3], &b[5]);
        k.mul_wide(w1, n1, n0);
        wide_add_add_sub_sub(w9, w0, w1, w2, w3);
        k.mul_wide(w3, &a[6], &b[6]);
        k.mul_wide(w2, &a[7], &b[7]);
        k.mul_wide(w1, &a[8], &b[8]);
        add_add(n0, &a[7], &a[8]);
        add_add(n1, &b[7], &b[8]);
        k.mul_wide(w0, n0, n1);
        wide_add3_add_sub3_sub3(w10, w0, w3, w2, w1);
        add_add(n1, &a[6], &a[7]);
        add_add(n0, &b[6], &b[7]);
        k.mul_wide(w0, n1, n0);
        wide_add3_add_sub_sub(w11, w1, w0, w3, w2);
        add_add(n0, &a[6], &a[8]);
        add_add(n1, &b[6], &b[8]);
        k.mul_wide(w0, n0, n1);
        wide_add_add_sub_sub(w12, w2, w0, w3, w1);
        add_add(n1, &a[3], &a[6]);
        add_add(n0, &a[4], &a[7]);
        add_add(n2, &a[5], &a[8]);
        add_add(n3, &b[3], &b[6]);
        add_add(n4, &b[4], &b[7]);
        add_add(n5, &b[5], &b[8]);
        k.mul_wide(w1, n1, n3);
        k.mul_wide(w3, n0, n4);
        k.mul_wide(w0, n2, n5);
        add_add(n6, n0, n2);
        add_add(n7, n4, n5);
        k.mul_wide(w2, n6, n7);
        add_add(n7, n1, n0);
        add_add(n0, n3, n4);
        k.mul_wide(w13, n7, n0);
        add_add(n0, n1, n2);
        add_add(n2, n3, n5);
        k.mul_wide(w14, n0, n2);
        wide_add3_add_sub3_sub3(w15, w2, w1, w3, w0);
        wide_add3_add_sub_sub(w2, w0, w13, w1, w3);
        wide_add_add_sub_sub(w13, w3, w14, w1, w0);
        wide_add_sub_sub(w0, w15, w7, w10);
        wide_add_sub_sub(w15, w2, w8, w11);
        wide_add_sub_sub(w2, w13, w9, w12);
        wide_add8_add3_add(w13, w0, w2, w4);
        wide_add8_add_add(w1, w15, w5, w0);
        wide_add8_add_add(w0, w2, w6, w15);
        add_add(n2, &a[0], &a[3]);
        add_add(n0, &a[1], &a[4]);
        add_add(n5, &a[2], &a[5]);
        add_add(n3, &b[0], &b[3]);
        add_add(n1, &b[1], &b[4]);
        add_add(n7, &b[2], &b[5]);
        k.mul_wide(w15, n2, n3);
        k.mul_wide(w2, n0, n1);
        k.mul_wide(w14, n5, n7);
        add_add(n4, n0, n5);
        add_add(n6, n1, n7);
        k.mul_wide(w3, n4, n6);
        add_add(n6, n2, n0);
        add_add(n0, n3, n1);
        k.mul_wide(w16, n6, n0);
        add_add(n0, n2, n5);
        add_add(n5, n3, n7);
        k.mul_wide(w17, n0, n5);
        wide_add3_add_sub3_sub3(w18, w3, w15, w2, w14);
        wide_add3_add_sub_sub(w3, w14, w16, w15, w2);
        wide_add_add_sub_sub(w16, w2, w17, w15, w14);
        wide_add_sub_sub(w14, w18, w4, w7);
        wide_add8_add3_add(w18, w10, w12, w14);
        wide_add_sub_sub(w14, w3, w5, w8);
        wide_add8_add_add(w3, w11, w14, w10);
        wide_add_sub_sub(w14, w16, w6, w9);
        wide_add8_add_add(w16, w12, w14, w11);
        add_add(n5, &a[0], &a[6]);
        add_add(n0, &a[1], &a[7]);
        add_add(n7, &a[2], &a[8]);
        add_add(n3, &b[0], &b[6]);
        add_add(n2, &b[1], &b[7]);
        add_add(n6, &b[2], &b[8]);
        k.mul_wide(w14, n5, n3);
        k.mul_wide(w15, n0, n2);
        k.mul_wide(w17, n7, n6);
        add_add(n1, n0, n7);
        add_add(n4, n2, n6);
        k.mul_wide(w2, n1, n4);
        add_add(n4, n5, n0);
        add_add(n0, n3, n2);
        k.mul_wide(w19, n4, n0);
        add_add(n0, n5, n7);
        add_add(n7, n3, n6);
        k.mul_wide(w20, n0, n7);
        wide_add3_add_sub3_sub3(w21, w2, w14, w15, w17);
        wide_add3_add_sub_sub(w2, w17, w19, w14, w15);
        wide_add_add_sub_sub(w19, w15, w20, w14, w17);
        wide_add_add_sub_sub(w17, w7, w21, w4, w10);
        wide_add_add_sub_sub(w10, w8, w2, w5, w11);
        wide_add_add_sub_sub(w11, w9, w19, w6, w12);
        k.mul_wide(w12, &a[9], &b[9]);
        k.mul_wide(w6, &a[10], &b[10]);
        k.mul_wide(w19, &a[11], &b[11]);
        add_add(n7, &a[10], &a[11]);
        add_add(n0, &b[10], &b[11]);
        k.mul_wide(w9, n7, n0);
        wide_add3_add_sub3_sub3(w5, w9, w12, w6, w19);
        add_add(n0, &a[9], &a[10]);
        add_add(n7, &b[9], &b[10]);
        k.mul_wide(w9, n0, n7);
        wide_add3_add_sub_sub(w2, w19, w9, w12, w6);
        add_add(n7, &a[9], &a[11]);
        add_add(n0, &b[9], &b[11]);
        k.mul_wide(w9, n7, n0);
        wide_add_add_sub_sub(w8, w6, w9, w12, w19);
        k.mul_wide(w19, &a[12], &b[12]);
        k.mul_wide(w12, &a[13], &b[13]);
        k.mul_wide(w9, &a[14], &b[14]);
        add_add(n0, &a[13], &a[14]);
        add_add(n7, &b[13], &b[14]);
        k.mul_wide(w6, n0, n7);
        wide_add3_add_sub3_sub3(w4, w6, w19, w12, w9);
        add_add(n7, &a[12], &a[13]);
        add_add(n0, &b[12], &b[13]);
        k.mul_wide(w6, n7, n0);
        wide_add3_add_sub_sub(w21, w9, w6, w19, w12);
        add_add(n0, &a[12], &a[14]);
        add_add(n7, &b[12], &b[14]);
        k.mul_wide(w6, n0, n7);
        wide_add_add_sub_sub(w7, w12, w6, w19, w9);
        k.mul_wide(w9, &a[15], &b[15]);
        k.mul_wide(w19, &a[16], &b[16]);
        k.mul_wide(w6, &a[17], &b[17]);
        add_add(n7, &a[16], &a[17]);
        add_add(n0, &b[16], &b[17]);
        k.mul_wide(w12, n7, n0);
        wide_add3_add_sub3_sub3(w14, w12, w9, w19, w6);
        add_add(n0, &a[15], &a[16]);
        add_add(n7, &b[15], &b[16]);
        k.mul_wide(w12, n0, n7);
        wide_add3_add_sub_sub(w20, w6, w12, w9, w19);
        add_add(n7, &a[15], &a[17]);
        add_add(n0, &b[15], &b[17]);
        k.mul_wide(w12, n7, n0);
        wide_add_add_sub_sub(w15, w19, w12, w9, w6);
        add_add(n0, &a[12], &a[15]);
        add_add(n7, &a[13], &a[16]);
        add_add(n6, &a[14], &a[17]);
        add_add(n3, &b[12], &b[15]);
        add_add(n5, &b[13], &b[16]);
        add_add(n4, &b[14], &b[17]);
        k.mul_wide(w6, n0, n3);
        k.mul_wide(w9, n7, n5);
        k.mul_wide(w12, n6, n4);
        add_add(n2, n7, n6);
        add_add(n1, n5, n4);
        k.mul_wide(w19, n2, n1);
        add_add(n1, n0, n7);
        add_add(n7, n3, n5);
        k.mul_wide(w22, n1, n7);
        add_add(n7, n0, n6);
        add_add(n6, n3, n4);
        k.mul_wide(w23, n7, n6);
        wide_add3_add_sub3_sub3(w24, w19, w6, w9, w12);
        wide_add3_add_sub_sub(w19, w12, w22, w6, w9);
        wide_add_add_sub_sub(w22, w9, w23, w6, w12);
        wide_add_sub_sub(w12, w24, w4, w14);
        wide_add_sub_sub(w24, w19, w21, w20);
        wide_add_sub_sub(w19, w22, w7, w15);
        wide_add8_add3_add(w22, w12, w19, w5);
        wide_add8_add_add(w6, w24, w2, w12);
        wide_add8_add_add(w12, w19, w8, w24);
        add_add(n6, &a[9], &a[12]);
        add_add(n7, &a[10], &a[13]);
        add_add(n4, &a[11], &a[14]);
        add_add(n3, &b[9], &b[12]);
        add_add(n0, &b[10], &b[13]);
        add_add(n1, &b[11], &b[14]);
        k.mul_wide(w24, n6, n3);
        k.mul_wide(w19, n7, n0);
        k.mul_wide(w23, n4, n1);
        add_add(n5, n7, n4);
        add_add(n2, n0, n1);
        k.mul_wide(w9, n5, n2);
        add_add(n2, n6, n7);
        add_add(n7, n3, n0);
        k.mul_wide(w25, n2, n7);
        add_add(n7, n6, n4);
        add_add(n4, n3, n1);
        k.mul_wide(w26, n7, n4);
        wide_add3_add_sub3_sub3(w27, w9, w24, w19, w23);
        wide_add3_add_sub_sub(w9, w23, w25, w24, w19);
        wide_add_add_sub_sub(w25, w19, w26, w24, w23);
        wide_add_sub_sub(w23, w27, w5, w4);
        wide_add8_add3_add(w27, w14, w15, w23);
        wide_add_sub_sub(w23, w9, w2, w21);
        wide_add8_add_add(w9, w20, w23, w14);
        wide_add_sub_sub(w23, w25, w8, w7);
        wide_add8_add_add(w25, w15, w23, w20);
        add_add(n4, &a[9], &a[15]);
        add_add(n7, &a[10], &a[16]);
        add_add(n1, &a[11], &a[17]);
        add_add(n3, &b[9], &b[15]);
        add_add(n6, &b[10], &b[16]);
        add_add(n2, &b[11], &b[17]);
        k.mul_wide(w23, n4, n3);
        k.mul_wide(w24, n7, n6);
        k.mul_wide(w26, n1, n2);
        add_add(n0, n7, n1);
        add_add(n5, n6, n2);
        k.mul_wide(w19, n0, n5);
        add_add(n5, n4, n7);
        add_add(n7, n3, n6);
        k.mul_wide(w28, n5, n7);
        add_add(n7, n4, n1);
        add_add(n1, n3, n2);
        k.mul_wide(w29, n7, n1);
        wide_add3_add_sub3_sub3(w30, w19, w23, w24, w26);
        wide_add3_add_sub_sub(w19, w26, w28, w23, w24);
        wide_add_add_sub_sub(w28, w24, w29, w23, w26);
        wide_add_add_sub_sub(w26, w4, w30, w5, w14);
        wide_add_add_sub_sub(w14, w21, w19, w2, w20);
        wide_add_add_sub_sub(w20, w7, w28, w8, w15);
        wide_add8_add3_add(w15, w26, w20, w13);
        wide_add8_add_add(w8, w14, w1, w26);
        wide_add8_add_add(w28, w20, w0, w14);
        wide_add_add(w7, w18, w22);
        wide_add_add(w2, w3, w6);
        wide_add_add(w19, w16, w12);
        wide_add_add(w21, w17, w27);
        wide_add_add(w5, w10, w9);
        wide_add_add(w30, w11, w25);
        add_add(n1, &a[0], &a[9]);
        add_add(n7, &a[1], &a[10]);
        add_add(n2, &a[2], &a[11]);
        add_add(n3, &a[3], &a[12]);
        add_add(n4, &a[4], &a[13]);
        add_add(n5, &a[5], &a[14]);
        add_add(n6, &a[6], &a[15]);
        add_add(n0, &a[7], &a[16]);
        add_add(n8, &a[8], &a[17]);
        add_add(n9, &b[0], &b[9]);
        add_add(n10, &b[1], &b[10]);
        add_add(n11, &b[2], &b[11]);
        add_add(n12, &b[3], &b[12]);
        add_add(n13, &b[4], &b[13]);
        add_add(n14, &b[5], &b[14]);
        add_add(n15, &b[6], &b[15]);
        add_add(n16, &b[7], &b[16]);
        add_add(n17, &b[8], &b[17]);
        k.mul_wide(w4, n1, n9);
        k.mul_wide(w23, n7, n10);
        k.mul_wide(w29, n2, n11);
        add_add(n18, n7, n2);
        add_add(n19, n10, n11);
        k.mul_wide(w24, n18, n19);
        wide_add3_add_sub3_sub3(w31, w24, w4, w23, w29);
        add_add(n19, n1, n7);
        add_add(n18, n9, n10);
        k.mul_wide(w24, n19, n18);
        wide_add3_add_sub_sub(w32, w29, w24, w4, w23);
        add_add(n18, n1, n2);
        add_add(n19, n9, n11);
        k.mul_wide(w24, n18, n19);
        wide_add_add_sub_sub(w33, w23, w24, w4, w29);
        k.mul_wide(w29, n3, n12);
        k.mul_wide(w4, n4, n13);
        k.mul_wide(w24, n5, n14);
        add_add(n19, n4, n5);
        add_add(n18, n13, n14);
        k.mul_wide(w23, n19, n18);
        wide_add3_add_sub3_sub3(w34, w23, w29, w4, w24);
        add_add(n18, n3, n4);
        add_add(n19, n12, n13);
        k.mul_wide(w23, n18, n19);
        wide_add3_add_sub_sub(w35, w24, w23, w29, w4);
        add_add(n19, n3, n5);
        add_add(n18, n12, n14);
        k.mul_wide(w23, n19, n18);
        wide_add_add_sub_sub(w36, w4, w23, w29, w24);
        k.mul_wide(w24, n6, n15);
        k.mul_wide(w29, n0, n16);
        k.mul_wide(w23, n8, n17);
        add_add(n18, n0, n8);
        add_add(n19, n16, n17);
        k.mul_wide(w4, n18, n19);
        wide_add3_add_sub3_sub3(w37, w4, w24, w29, w23);
        add_add(n19, n6, n0);
        add_add(n18, n15, n16);
        k.mul_wide(w4, n19, n18);
        wide_add3_add_sub_sub(w38, w23, w4, w24, w29);
        add_add(n18, n6, n8);
        add_add(n19, n15, n17);
        k.mul_wide(w4, n18, n19);
        wide_add_add_sub_sub(w39, w29, w4, w24, w23);
        add_add(n19, n3, n6);
        add_add(n18, n4, n0);
        add_add(n20, n5, n8);
        add_add(n21, n12, n15);
        add_add(n22, n13, n16);
        add_add(n23, n14, n17);
        k.mul_wide(w23, n19, n21);
        k.mul_wide(w24, n18, n22);
        k.mul_wide(w4, n20, n23);
        add_add_sub4p_lift4p(n24, n18, n20);
        add_add_sub4p_lift4p(n25, n22, n23);
        k.mul_wide(w29, n24, n25);
        add_add_sub4p_lift4p(n25, n19, n18);
        add_add_sub4p_lift4p(n18, n21, n22);
        k.mul_wide(w40, n25, n18);
        add_add_sub4p_lift4p(n18, n19, n20);
        add_add_sub4p_lift4p(n20, n21, n23);
        k.mul_wide(w41, n18, n20);
        wide_add3_add_sub3_sub3(w42, w29, w23, w24, w4);
        wide_add3_add_sub_sub(w29, w4, w40, w23, w24);
        wide_add_add_sub_sub(w40, w24, w41, w23, w4);
        wide_add_sub_sub(w4, w42, w34, w37);
        wide_add_sub_sub(w42, w29, w35, w38);
        wide_add_sub_sub(w29, w40, w36, w39);
        add_add(n20, n1, n3);
        add_add(n3, n7, n4);
        add_add(n4, n2, n5);
        add_add(n5, n9, n12);
        add_add(n12, n10, n13);
        add_add(n13, n11, n14);
        k.mul_wide(w40, n20, n5);
        k.mul_wide(w23, n3, n12);
        k.mul_wide(w41, n4, n13);
        add_add_sub4p_lift4p(n14, n3, n4);
        add_add_sub4p_lift4p(n18, n12, n13);
        k.mul_wide(w24, n14, n18);
        add_add_sub4p_lift4p(n18, n20, n3);
        add_add_sub4p_lift4p(n3, n5, n12);
        k.mul_wide(w43, n18, n3);
        add_add_sub4p_lift4p(n3, n20, n4);
        add_add_sub4p_lift4p(n4, n5, n13);
        k.mul_wide(w44, n3, n4);
        wide_add3_add_sub3_sub3(w45, w24, w40, w23, w41);
        wide_add3_add_sub_sub(w24, w41, w43, w40, w23);
        wide_add_add_sub_sub(w43, w23, w44, w40, w41);
        wide_add_sub_sub(w41, w45, w31, w34);
        wide_add_sub_sub(w45, w24, w32, w35);
        wide_add_sub_sub(w24, w43, w33, w36);
        add_add(n4, n1, n6);
        add_add(n6, n7, n0);
        add_add(n0, n2, n8);
        add_add(n8, n9, n15);
        add_add(n15, n10, n16);
        add_add(n16, n11, n17);
        k.mul_wide(w43, n4, n8);
        k.mul_wide(w40, n6, n15);
        k.mul_wide(w44, n0, n16);
        add_add_sub4p_lift4p(n17, n6, n0);
        add_add_sub4p_lift4p(n11, n15, n16);
        k.mul_wide(w23, n17, n11);
        add_add_sub4p_lift4p(n11, n4, n6);
        add_add_sub4p_lift4p(n6, n8, n15);
        k.mul_wide(w46, n11, n6);
        add_add_sub4p_lift4p(n6, n4, n0);
        add_add_sub4p_lift4p(n0, n8, n16);
        k.mul_wide(w47, n6, n0);
        wide_add3_add_sub3_sub3(w48, w23, w43, w40, w44);
        wide_add3_add_sub_sub(w23, w44, w46, w43, w40);
        wide_add_add_sub_sub(w46, w40, w47, w43, w44);
        wide_add_add_sub_sub(w44, w34, w48, w31, w37);
        wide_add_add_sub_sub(w48, w35, w23, w32, w38);
        wide_add_add_sub_sub(w23, w36, w46, w33, w39);
        wide_add8_add3_add_sub(w46, w4, w29, w31, w13);
        wide_add_sub(w13, w46, w22);
        wide_add8_add_add_sub(w22, w42, w32, w4, w1);
        wide_add_sub(w1, w22, w6);
        wide_add8_add_add_sub(w6, w29, w33, w42, w0);
        wide_add_sub(w0, w6, w12);
        wide_add8_add3_add_sub(w12, w37, w39, w41, w18);
        wide_add_sub(w18, w12, w27);
        wide_add8_add_add_sub(w27, w38, w45, w37, w3);
        wide_add_sub(w3, w27, w9);
        wide_add8_add_add_sub(w9, w39, w24, w38, w16);
        wide_add_sub(w16, w9, w25);
        wide_add_sub_sub(w25, w44, w17, w26);
        wide_add_sub_sub(w26, w48, w10, w14);
        wide_add_sub_sub(w14, w23, w11, w20);
        k.reduce(&mut a[0], w15, M);
        k.reduce(&mut a[1], w8, M);
        k.reduce(&mut a[2], w28, M);
        k.reduce(&mut a[3], w7, M);
        k.reduce(&mut a[4], w2, M);
        k.reduce(&mut a[5], w19, M);
        k.reduce(&mut a[6], w21, M);
        k.reduce(&mut a[7], w5, M);
        k.reduce(&mut a[8], w30, M);
        k.reduce(&mut a[9], w13, M);
        k.reduce(&mut a[10], w1, M);
        k.reduce(&mut a[11], w0, M);
        k.reduce(&mut a[12], w18, M);
        k.reduce(&mut a[13], w3, M);
        k.reduce(&mut a[14], w16, M);
        k.reduce(&mut a[15], w25, M);
        k.reduce(&mut a[16], w26, M);
        k.reduce(&mut a[17], w14, M);
    }

    /// `a = a²`.
    ///
    /// 5 products and 3 reductions.
    #[inline(never)]
    fn fp3_square(m: Form, a: &mut [Element; 3]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 10]; 2];
        let [w0, w1, w2, w3, w4, w5] = &mut [Wide::ZERO; 6];
        add2(n0, &a[1]);
        k.square_wide(w0, &a[0]);
        k.mul_wide(w1, &a[0], n0);
        add_add_sub_add1p(n1, &a[2], &a[0], &a[1]);
        k.square_wide(w2, n1);
        k.mul_wide(w3, &a[2], n0);
        k.square_wide(w4, &a[2]);
        wide_add_add_add_sub(w5, w3, w1, w2, w0);
        wide_add_sub(w2, w5, w4);
        wide_add3_add(w5, w3, w0);
        wide_add3_add(w0, w4, w1);
        k.reduce(&mut a[0], w5, M);
        k.reduce_small(&mut a[1], w0, M);
        k.reduce(&mut a[2], w2, M);
    }

    /// `a = a²`.
    ///
    /// 27 products and 9 reductions.
    #[inline(never)]
    fn fp9_square(m: Form, a: &mut [Element; 9]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10] = &mut [[0; 10]; 11];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19] = &mut [Wide::ZERO; 20];
        add2(n0, &a[3]);
        add2(n1, &a[4]);
        add2(n2, &a[5]);
        add2(n3, &a[1]);
        k.square_wide(w0, &a[0]);
        k.mul_wide(w1, &a[0], n3);
        add_add_sub_add1p(n4, &a[2], &a[0], &a[1]);
        k.square_wide(w2, n4);
        k.mul_wide(w3, &a[2], n3);
        k.square_wide(w4, &a[2]);
        wide_add_add_add_sub(w5, w3, w1, w2, w0);
        wide_add_sub(w2, w5, w4);
        wide_add3_add(w5, w3, w0);
        wide_add3_add(w0, w4, w1);
        k.mul_wide(w1, &a[0], n0);
        k.mul_wide(w4, &a[1], n1);
        k.mul_wide(w3, &a[2], n2);
        add_add(n3, n1, n2);
        add_add(n4, &a[1], &a[2]);
        k.mul_wide(w6, n3, n4);
        wide_add3_add_sub3_sub3(w7, w6, w1, w4, w3);
        add_add(n4, n0, n1);
        add_add(n5, &a[0], &a[1]);
        k.mul_wide(w6, n4, n5);
        wide_add3_add_sub_sub(w8, w3, w6, w1, w4);
        add_add(n5, n0, n2);
        add_add(n6, &a[0], &a[2]);
        k.mul_wide(w6, n5, n6);
        wide_add_add_sub_sub(w9, w4, w6, w1, w3);
        add_add_sub_add1p(n6, &a[6], &a[0], &a[3]);
        add_add_sub_add1p(n7, &a[7], &a[1], &a[4]);
        add_add_sub_add1p(n8, &a[8], &a[2], &a[5]);
        add2_sub3p_lift3p(n9, n7);
        k.square_wide(w3, n6);
        k.mul_wide(w1, n6, n9);
        add_add_sub_sub2p_lift5p(n10, n8, n6, n7);
        k.square_wide(w6, n10);
        k.mul_wide(w4, n8, n9);
        k.square_wide(w10, n8);
        wide_add_add_add_sub(w11, w4, w1, w6, w3);
        k.mul_wide(w6, &a[6], n0);
        k.mul_wide(w12, &a[7], n1);
        k.mul_wide(w13, &a[8], n2);
        add_add(n2, &a[7], &a[8]);
        k.mul_wide(w14, n3, n2);
        wide_add3_add_sub3_sub3(w15, w14, w6, w12, w13);
        add_add(n2, &a[6], &a[7]);
        k.mul_wide(w14, n4, n2);
        wide_add3_add_sub_sub(w16, w13, w14, w6, w12);
        add_add(n2, &a[6], &a[8]);
        k.mul_wide(w14, n5, n2);
        wide_add_add_sub_sub(w17, w12, w14, w6, w13);
        add2(n2, &a[7]);
        k.square_wide(w13, &a[6]);
        k.mul_wide(w6, &a[6], n2);
        add_add_sub_add1p(n5, &a[8], &a[6], &a[7]);
        k.square_wide(w14, n5);
        k.mul_wide(w12, &a[8], n2);
        k.square_wide(w18, &a[8]);
        wide_add_add_add_sub(w19, w12, w6, w14, w13);
        wide_add_sub(w14, w19, w18);
        wide_add3_add(w19, w12, w13);
        wide_add3_add(w13, w18, w6);
        wide_add3_add_add_add(w6, w4, w15, w7, w3);
        wide_add3_add_add_add(w3, w10, w16, w8, w1);
        wide_add_add_add_sub(w1, w17, w9, w11, w10);
        wide_add_sub_sub(w10, w6, w5, w19);
        wide_add_sub_sub(w6, w3, w0, w13);
        wide_add_sub_sub(w3, w1, w2, w14);
        wide_add8_add3_add(w1, w15, w17, w5);
        wide_add8_add_add(w5, w16, w0, w15);
        wide_add8_add_add(w15, w17, w2, w16);
        wide_add8_add3_add(w16, w19, w14, w7);
        wide_add8_add_add(w7, w13, w8, w19);
        wide_add8_add_add(w19, w14, w9, w13);
        k.reduce(&mut a[0], w1, M);
        k.reduce(&mut a[1], w5, M);
        k.reduce(&mut a[2], w15, M);
        k.reduce(&mut a[3], w16, M);
        k.reduce(&mut a[4], w7, M);
        k.reduce(&mut a[5], w19, M);
        k.reduce(&mut a[6], w10, M);
        k.reduce(&mut a[7], w6, M);
        k.reduce(&mut a[8], w3, M);
    }

    /// `a = a²`.
    ///
    /// 72 products and 18 reductions.
    #[inline(never)]
    fn fp18_square(m: Form, a: &mut [Element; 18]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25] = &mut [[0; 10]; 26];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30] = &mut [Wide::ZERO; 31];
        let long = &mut { Long::ZERO };
        k.mul_wide(w0, &a[0], &a[9]);
        k.mul_wide(w1, &a[1], &a[10]);
        k.mul_wide(w2, &a[2], &a[11]);
        add_add(n0, &a[1], &a[2]);
        add_add(n1, &a[10], &a[11]);
        k.mul_wide(w3, n0, n1);
        wide_add3_add_sub3_sub3(w4, w3, w0, w1, w2);
        add_add(n1, &a[0], &a[1]);
        add_add(n0, &a[9], &a[10]);
        k.mul_wide(w3, n1, n0);
        wide_add3_add_sub_sub(w5, w2, w3, w0, w1);
        add_add(n0, &a[0], &a[2]);
        add_add(n1, &a[9], &a[11]);
        k.mul_wide(w3, n0, n1);
        wide_add_add_sub_sub(w6, w1, w3, w0, w2);
        k.mul_wide(w2, &a[3], &a[12]);
        k.mul_wide(w0, &a[4], &a[13]);
        k.mul_wide(w3, &a[5], &a[14]);
        add_add(n1, &a[4], &a[5]);
        add_add(n0, &a[13], &a[14]);
        k.mul_wide(w1, n1, n0);
        wide_add3_add_sub3_sub3(w7, w1, w2, w0, w3);
        add_add(n0, &a[3], &a[4]);
        add_add(n1, &a[12], &a[13]);
        k.mul_wide(w1, n0, n1);
        wide_add3_add_sub_sub(w8, w3, w1, w2, w0);
        add_add(n1, &a[3], &a[5]);
        add_add(n0, &a[12], &a[14]);
        k.mul_wide(w1, n1, n0);
        wide_add_add_sub_sub(w9, w0, w1, w2, w3);
        k.mul_wide(w3, &a[6], &a[15]);
        k.mul_wide(w2, &a[7], &a[16]);
        k.mul_wide(w1, &a[8], &a[17]);
        add_add(n0, &a[7], &a[8]);
        add_add(n1, &a[16], &a[17]);
        k.mul_wide(w0, n0, n1);
        wide_add3_add_sub3_sub3(w10, w0, w3, w2, w1);
        add_add(n1, &a[6], &a[7]);
        add_add(n0, &a[15], &a[16]);
        k.mul_wide(w0, n1, n0);
        wide_add3_add_sub_sub(w11, w1, w0, w3, w2);
        add_add(n0, &a[6], &a[8]);
        add_add(n1, &a[15], &a[17]);
        k.mul_wide(w0, n0, n1);
        wide_add_add_sub_sub(w12, w2, w0, w3, w1);
        add_add(n1, &a[3], &a[6]);
        add_add(n0, &a[4], &a[7]);
        add_add(n2, &a[5], &a[8]);
        add_add(n3, &a[12], &a[15]);
        add_add(n4, &a[13], &a[16]);
        add_add(n5, &a[14], &a[17]);
        k.mul_wide(w1, n1, n3);
        k.mul_wide(w3, n0, n4);
        k.mul_wide(w0, n2, n5);
        add_add(n6, n0, n2);
        add_add(n7, n4, n5);
        k.mul_wide(w2, n6, n7);
        add_add(n7, n1, n0);
        add_add(n0, n3, n4);
        k.mul_wide(w13, n7, n0);
        add_add(n0, n1, n2);
        add_add(n2, n3, n5);
        k.mul_wide(w14, n0, n2);
        wide_add3_add_sub3_sub3(w15, w2, w1, w3, w0);
        wide_add3_add_sub_sub(w2, w0, w13, w1, w3);
        wide_add_add_sub_sub(w13, w3, w14, w1, w0);
        wide_add_sub_sub(w0, w15, w7, w10);
        wide_add_sub_sub(w15, w2, w8, w11);
        wide_add_sub_sub(w2, w13, w9, w12);
        wide_add8_add3_add(w13, w0, w2, w4);
        wide_add8_add_add(w1, w15, w5, w0);
        wide_add8_add_add(w0, w2, w6, w15);
        add_add(n2, &a[0], &a[3]);
        add_add(n0, &a[1], &a[4]);
        add_add(n5, &a[2], &a[5]);
        add_add(n3, &a[9], &a[12]);
        add_add(n1, &a[10], &a[13]);
        add_add(n7, &a[11], &a[14]);
        k.mul_wide(w15, n2, n3);
        k.mul_wide(w2, n0, n1);
        k.mul_wide(w14, n5, n7);
        add_add(n4, n0, n5);
        add_add(n6, n1, n7);
        k.mul_wide(w3, n4, n6);
        add_add(n6, n2, n0);
        add_add(n0, n3, n1);
        k.mul_wide(w16, n6, n0);
        add_add(n0, n2, n5);
        add_add(n5, n3, n7);
        k.mul_wide(w17, n0, n5);
        wide_add3_add_sub3_sub3(w18, w3, w15, w2, w14);
        wide_add3_add_sub_sub(w3, w14, w16, w15, w2);
        wide_add_add_sub_sub(w16, w2, w17, w15, w14);
        wide_add_sub_sub(w14, w18, w4, w7);
        wide_add8_add3_add(w18, w10, w12, w14);
        wide_add_sub_sub(w14, w3, w5, w8);
        wide_add8_add_add(w3, w11, w14, w10);
        wide_add_sub_sub(w14, w16, w6, w9);
        wide_add8_add_add(w16, w12, w14, w11);
        add_add(n5, &a[0], &a[6]);
        add_add(n0, &a[1], &a[7]);
        add_add(n7, &a[2], &a[8]);
        add_add(n3, &a[9], &a[15]);
        add_add(n2, &a[10], &a[16]);
        add_add(n6, &a[11], &a[17]);
        k.mul_wide(w14, n5, n3);
        k.mul_wide(w15, n0, n2);
        k.mul_wide(w17, n7, n6);
        add_add(n1, n0, n7);
        add_add(n4, n2, n6);
        k.mul_wide(w2, n1, n4);
        add_add(n4, n5, n0);
        add_add(n0, n3, n2);
        k.mul_wide(w19, n4, n0);
        add_add(n0, n5, n7);
        add_add(n7, n3, n6);
        k.mul_wide(w20, n0, n7);
        wide_add3_add_sub3_sub3(w21, w2, w14, w15, w17);
        wide_add3_add_sub_sub(w2, w17, w19, w14, w15);
        wide_add_add_sub_sub(w19, w15, w20, w14, w17);
        wide_add_add_sub_sub(w17, w7, w21, w4, w10);
        wide_add_add_sub_sub(w10, w8, w2, w5, w11);
        wide_add_add_sub_sub(w11, w9, w19, w6, w12);
        add_add(n7, &a[0], &a[9]);
        add_add(n0, &a[1], &a[10]);
        add_add(n6, &a[2], &a[11]);
        add_add(n3, &a[3], &a[12]);
        add_add(n5, &a[4], &a[13]);
        add_add(n4, &a[5], &a[14]);
        add_add(n2, &a[6], &a[15]);
        add_add(n1, &a[7], &a[16]);
        add_add(n8, &a[8], &a[17]);
        long_add8_add3_add(long, &a[15], &a[17], &a[0]);
        k.correct(n9, long, M);
        add8_add_add_sub5p_lift5p(n10, &a[16], &a[1], &a[15]);
        add8_add_add_sub5p_lift5p(n11, &a[17], &a[2], &a[16]);
        add_add(n12, &a[3], &a[9]);
        add_add(n13, &a[4], &a[10]);
        add_add(n14, &a[5], &a[11]);
        add_add(n15, &a[6], &a[12]);
        add_add(n16, &a[7], &a[13]);
        add_add(n17, &a[8], &a[14]);
        k.mul_wide(w12, n7, n9);
        k.mul_wide(w6, n0, n10);
        k.mul_wide(w19, n6, n11);
        add_add(n18, n0, n6);
        add_add_sub5p_lift5p(n19, n10, n11);
        k.mul_wide(w9, n18, n19);
        wide_add3_add_sub3_sub3(w5, w9, w12, w6, w19);
        add_add(n19, n7, n0);
        add_add_sub3p_lift3p(n18, n9, n10);
        k.mul_wide(w9, n19, n18);
        wide_add3_add_sub_sub(w2, w19, w9, w12, w6);
        add_add(n18, n7, n6);
        add_add_sub3p_lift3p(n19, n9, n11);
        k.mul_wide(w9, n18, n19);
        wide_add_add_sub_sub(w8, w6, w9, w12, w19);
        k.mul_wide(w19, n3, n12);
        k.mul_wide(w12, n5, n13);
        k.mul_wide(w9, n4, n14);
        add_add(n19, n5, n4);
        add_add(n18, n13, n14);
        k.mul_wide(w6, n19, n18);
        wide_add3_add_sub3_sub3(w4, w6, w19, w12, w9);
        add_add(n18, n3, n5);
        add_add(n19, n12, n13);
        k.mul_wide(w6, n18, n19);
        wide_add3_add_sub_sub(w21, w9, w6, w19, w12);
        add_add(n19, n3, n4);
        add_add(n18, n12, n14);
        k.mul_wide(w6, n19, n18);
        wide_add_add_sub_sub(w7, w12, w6, w19, w9);
        k.mul_wide(w9, n2, n15);
        k.mul_wide(w19, n1, n16);
        k.mul_wide(w6, n8, n17);
        add_add(n18, n1, n8);
        add_add(n19, n16, n17);
        k.mul_wide(w12, n18, n19);
        wide_add3_add_sub3_sub3(w14, w12, w9, w19, w6);
        add_add(n19, n2, n1);
        add_add(n18, n15, n16);
        k.mul_wide(w12, n19, n18);
        wide_add3_add_sub_sub(w20, w6, w12, w9, w19);
        add_add(n18, n2, n8);
        add_add(n19, n15, n17);
        k.mul_wide(w12, n18, n19);
        wide_add_add_sub_sub(w15, w19, w12, w9, w6);
        add_add(n19, n3, n2);
        add_add(n18, n5, n1);
        add_add(n20, n4, n8);
        add_add(n21, n12, n15);
        add_add(n22, n13, n16);
        add_add(n23, n14, n17);
        k.mul_wide(w6, n19, n21);
        k.mul_wide(w9, n18, n22);
        k.mul_wide(w12, n20, n23);
        add_add_sub4p_lift4p(n24, n18, n20);
        add_add_sub4p_lift4p(n25, n22, n23);
        k.mul_wide(w19, n24, n25);
        add_add_sub4p_lift4p(n25, n19, n18);
        add_add_sub4p_lift4p(n18, n21, n22);
        k.mul_wide(w22, n25, n18);
        add_add_sub4p_lift4p(n18, n19, n20);
        add_add_sub4p_lift4p(n20, n21, n23);
        k.mul_wide(w23, n18, n20);
        wide_add3_add_sub3_sub3(w24, w19, w6, w9, w12);
        wide_add3_add_sub_sub(w19, w12, w22, w6, w9);
        wide_add_add_sub_sub(w22, w9, w23, w6, w12);
        wide_add_sub_sub(w12, w24, w4, w14);
        wide_add_sub_sub(w24, w19, w21, w20);
        wide_add_sub_sub(w19, w22, w7, w15);
        add_add(n20, n7, n3);
        add_add(n3, n0, n5);
        add_add(n5, n6, n4);
        add_add(n4, n9, n12);
        add_add_sub4p_lift4p(n12, n10, n13);
        add_add_sub4p_lift4p(n13, n11, n14);
        k.mul_wide(w22, n20, n4);
        k.mul_wide(w6, n3, n12);
        k.mul_wide(w23, n5, n13);
        add_add_sub4p_lift4p(n14, n3, n5);
        add_add_sub4p_lift4p(n18, n12, n13);
        k.mul_wide(w9, n14, n18);
        add_add_sub4p_lift4p(n18, n20, n3);
        add_add_sub4p_lift4p(n3, n4, n12);
        k.mul_wide(w25, n18, n3);
        add_add_sub4p_lift4p(n3, n20, n5);
        add_add_sub4p_lift4p(n5, n4, n13);
        k.mul_wide(w26, n3, n5);
        wide_add3_add_sub3_sub3(w27, w9, w22, w6, w23);
        wide_add3_add_sub_sub(w9, w23, w25, w22, w6);
        wide_add_add_sub_sub(w25, w6, w26, w22, w23);
        wide_add_sub_sub(w23, w27, w5, w4);
        wide_add_sub_sub(w27, w9, w2, w21);
        wide_add_sub_sub(w9, w25, w8, w7);
        add_add(n5, n7, n2);
        add_add(n2, n0, n1);
        add_add(n1, n6, n8);
        add_add(n8, n9, n15);
        add_add_sub4p_lift4p(n15, n10, n16);
        add_add_sub4p_lift4p(n16, n11, n17);
        k.mul_wide(w25, n5, n8);
        k.mul_wide(w22, n2, n15);
        k.mul_wide(w26, n1, n16);
        add_add_sub4p_lift4p(n17, n2, n1);
        add_add_sub4p_lift4p(n11, n15, n16);
        k.mul_wide(w6, n17, n11);
        add_add_sub4p_lift4p(n11, n5, n2);
        add_add_sub4p_lift4p(n2, n8, n15);
        k.mul_wide(w28, n11, n2);
        add_add_sub4p_lift4p(n2, n5, n1);
        add_add_sub4p_lift4p(n1, n8, n16);
        k.mul_wide(w29, n2, n1);
        wide_add3_add_sub3_sub3(w30, w6, w25, w22, w26);
        wide_add3_add_sub_sub(w6, w26, w28, w25, w22);
        wide_add_add_sub_sub(w28, w22, w29, w25, w26);
        wide_add8_add3_add(w26, w17, w11, w13);
        wide_add8_add3_add_sub(w25, w12, w19, w5, w26);
        wide_add8_add_add(w26, w10, w1, w17);
        wide_add8_add_add_sub(w29, w24, w2, w12, w26);
        wide_add8_add_add(w26, w11, w0, w10);
        wide_add8_add_add_sub(w12, w19, w8, w24, w26);
        wide_add8_add3_add(w26, w14, w15, w23);
        wide_add_sub_sub(w23, w26, w13, w18);
        wide_add8_add_add(w26, w20, w27, w14);
        wide_add_sub_sub(w27, w26, w1, w3);
        wide_add8_add_add(w26, w15, w9, w20);
        wide_add_sub_sub(w9, w26, w0, w16);
        wide_add_add_sub_sub(w26, w4, w30, w5, w14);
        wide_add_sub_sub(w14, w26, w18, w17);
        wide_add_add_sub_sub(w26, w21, w6, w2, w20);
        wide_add_sub_sub(w20, w26, w3, w10);
        wide_add_add_sub_sub(w26, w7, w28, w8, w15);
        wide_add_sub_sub(w15, w26, w16, w11);
        wide_add2(w26, w13);
        wide_add2(w13, w1);
        wide_add2(w1, w0);
        wide_add2(w0, w18);
        wide_add2(w18, w3);
        wide_add2(w3, w16);
        wide_add2(w16, w17);
        wide_add2(w17, w10);
        wide_add2(w10, w11);
        k.reduce(&mut a[0], w25, M);
        k.reduce(&mut a[1], w29, M);
        k.reduce(&mut a[2], w12, M);
        k.reduce(&mut a[3], w23, M);
        k.reduce(&mut a[4], w27, M);
        k.reduce(&mut a[5], w9, M);
        k.reduce(&mut a[6], w14, M);
        k.reduce(&mut a[7], w20, M);
        k.reduce(&mut a[8], w15, M);
        k.reduce(&mut a[9], w26, M);
        k.reduce(&mut a[10], w13, M);
        k.reduce(&mut a[11], w1, M);
        k.reduce(&mut a[12], w0, M);
        k.reduce(&mut a[13], w18, M);
        k.reduce(&mut a[14], w3, M);
        k.reduce(&mut a[15], w16, M);
        k.reduce(&mut a[16], w17, M);
        k.reduce(&mut a[17], w10, M);
    }

    /// Sets `norm` to the norm of `a` over the level below, and `a = norm/a`.
    ///
    /// 9 products and 4 reductions.
    #[inline(never)]
    fn fp3_adjugate(m: Form, a: &mut [Element; 3], norm: &mut [Element; 1]) {
        let k = m.kernels();
        let [n0, n1, n2] = &mut [[0; 10]; 3];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        k.square_wide(w0, &a[0]);
        k.mul_wide(w1, &a[1], &a[2]);
        wide_add_sub3(w2, w0, w1);
        k.square_wide(w1, &a[2]);
        k.mul_wide(w0, &a[0], &a[1]);
        wide_add3_sub(w3, w1, w0);
        k.square_wide(w0, &a[1]);
        k.mul_wide(w1, &a[0], &a[2]);
        wide_add_sub(w4, w0, w1);
        k.reduce(n0, w2, M);
        k.reduce(n1, w3, M);
        k.reduce(n2, w4, M);
        k.mul_wide(w4, &a[0], n0);
        k.mul_wide(w3, &a[2], n1);
        k.mul_wide(w2, &a[1], n2);
        wide_add3_add3_add(w1, w3, w2, w4);
        k.reduce(&mut norm[0], w1, M);
        a[0] = *n0;
        a[1] = *n1;
        a[2] = *n2;
    }

    /// Sets `norm` to the norm of `a` over the level below, and `a = norm/a`.
    ///
    /// 51 products and 12 reductions.
    #[inline(never)]
    fn fp9_adjugate(m: Form, a: &mut [Element; 9], norm: &mut [Element; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18] = &mut [[0; 10]; 19];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18] = &mut [Wide::ZERO; 19];
        add2(n0, &a[1]);
        k.square_wide(w0, &a[0]);
        k.mul_wide(w1, &a[0], n0);
        add_add_sub_add1p(n1, &a[2], &a[0], &a[1]);
        k.square_wide(w2, n1);
        k.mul_wide(w3, &a[2], n0);
        k.square_wide(w4, &a[2]);
        wide_add_add_add_sub(w5, w3, w1, w2, w0);
        k.mul_wide(w2, &a[3], &a[6]);
        k.mul_wide(w6, &a[4], &a[7]);
        k.mul_wide(w7, &a[5], &a[8]);
        add_add(n0, &a[4], &a[5]);
        add_add(n1, &a[7], &a[8]);
        k.mul_wide(w8, n0, n1);
        wide_add3_add_sub3_sub3(w9, w8, w2, w6, w7);
        add_add(n2, &a[3], &a[4]);
        add_add(n3, &a[6], &a[7]);
        k.mul_wide(w8, n2, n3);
        wide_add3_add_sub_sub(w10, w7, w8, w2, w6);
        add_add(n4, &a[3], &a[5]);
        add_add(n5, &a[6], &a[8]);
        k.mul_wide(w8, n4, n5);
        wide_add_add_sub_sub(w11, w6, w8, w2, w7);
        wide_add3_add_sub3_sub8(w7, w3, w0, w11, w9);
        wide_add3_add_sub_sub8(w0, w4, w1, w9, w10);
        wide_add_sub_sub_sub8(w9, w5, w4, w10, w11);
        add2(n6, &a[7]);
        k.square_wide(w11, &a[6]);
        k.mul_wide(w10, &a[6], n6);
        add_add_sub_add1p(n7, &a[8], &a[6], &a[7]);
        k.square_wide(w4, n7);
        k.mul_wide(w5, &a[8], n6);
        k.square_wide(w1, &a[8]);
        wide_add_add_add_sub(w3, w5, w10, w4, w11);
        wide_add_sub(w4, w3, w1);
        wide_add3_add(w3, w5, w11);
        wide_add3_add(w11, w1, w10);
        k.mul_wide(w10, &a[0], &a[3]);
        k.mul_wide(w1, &a[1], &a[4]);
        k.mul_wide(w5, &a[2], &a[5]);
        add_add(n6, &a[1], &a[2]);
        k.mul_wide(w2, n0, n6);
        add_add(n7, &a[0], &a[1]);
        k.mul_wide(w8, n2, n7);
        add_add(n8, &a[0], &a[2]);
        k.mul_wide(w6, n4, n8);
        wide_add3_add_sub3_sub3(w12, w2, w10, w1, w5);
        wide_add8_add3_sub(w2, w3, w4, w12);
        wide_add3_add_sub_sub(w12, w5, w8, w10, w1);
        wide_add8_add_sub(w8, w11, w3, w12);
        wide_add_add_sub_sub(w12, w1, w6, w10, w5);
        wide_add8_add_sub(w5, w4, w11, w12);
        add2(n9, &a[4]);
        k.square_wide(w12, &a[3]);
        k.mul_wide(w11, &a[3], n9);
        add_add_sub_add1p(n10, &a[5], &a[3], &a[4]);
        k.square_wide(w4, n10);
        k.mul_wide(w10, &a[5], n9);
        k.square_wide(w6, &a[5]);
        wide_add_add_add_sub(w1, w10, w11, w4, w12);
        k.mul_wide(w4, &a[0], &a[6]);
        k.mul_wide(w3, &a[1], &a[7]);
        k.mul_wide(w13, &a[2], &a[8]);
        k.mul_wide(w14, n1, n6);
        k.mul_wide(w15, n3, n7);
        k.mul_wide(w16, n5, n8);
        wide_add3_add_sub3_sub3(w17, w14, w4, w3, w13);
        wide_add3_add_sub(w14, w10, w12, w17);
        wide_add3_add_sub_sub(w17, w13, w15, w4, w3);
        wide_add3_add_sub(w15, w6, w11, w17);
        wide_add_add_sub_sub(w17, w3, w16, w4, w13);
        wide_add_sub_sub(w13, w1, w6, w17);
        k.reduce(n9, w7, M);
        k.reduce(n10, w0, M);
        k.reduce(n11, w9, M);
        k.reduce(n12, w2, M);
        k.reduce(n13, w8, M);
        k.reduce(n14, w5, M);
        k.reduce(n15, w14, M);
        k.reduce(n16, w15, M);
        k.reduce(n17, w13, M);
        k.mul_wide(w13, &a[0], n9);
        k.mul_wide(w15, &a[1], n10);
        k.mul_wide(w14, &a[2], n11);
        add_add(n18, n10, n11);
        k.mul_wide(w5, n6, n18);
        add_add(n18, n9, n10);
        k.mul_wide(w8, n7, n18);
        add_add(n18, n9, n11);
        k.mul_wide(w2, n8, n18);
        k.mul_wide(w9, &a[6], n12);
        k.mul_wide(w0, &a[7], n13);
        k.mul_wide(w7, &a[8], n14);
        add_add(n18, n13, n14);
        k.mul_wide(w17, n1, n18);
        add_add(n18, n12, n13);
        k.mul_wide(w6, n3, n18);
        add_add(n18, n12, n14);
        k.mul_wide(w1, n5, n18);
        k.mul_wide(w4, &a[3], n15);
        k.mul_wide(w16, &a[4], n16);
        k.mul_wide(w3, &a[5], n17);
        add_add(n18, n16, n17);
        k.mul_wide(w11, n0, n18);
        add_add(n18, n15, n16);
        k.mul_wide(w12, n2, n18);
        add_add(n18, n15, n17);
        k.mul_wide(w10, n4, n18);
        wide_add3_add_sub3_sub3(w18, w11, w4, w16, w3);
        wide_add3_add_sub3_sub3(w11, w17, w9, w0, w7);
        wide_add_add(w17, w11, w18);
        wide_add3_add_sub_sub(w18, w3, w12, w4, w16);
        wide_add3_add_sub_sub(w12, w7, w6, w9, w0);
        wide_add_add(w6, w12, w18);
        wide_add_add_sub_sub(w18, w16, w10, w4, w3);
        wide_add_add_sub_sub(w3, w0, w1, w9, w7);
        wide_add_add(w7, w3, w18);
        wide_add3_add_sub3_sub3(w18, w5, w13, w15, w14);
        wide_add8_add3_add(w5, w17, w7, w18);
        wide_add3_add_sub_sub(w18, w14, w8, w13, w15);
        wide_add8_add_add(w8, w6, w18, w17);
        wide_add_add_sub_sub(w17, w15, w2, w13, w14);
        wide_add8_add_add(w14, w7, w17, w6);
        k.reduce(&mut norm[0], w5, M);
        k.reduce(&mut norm[1], w8, M);
        k.reduce(&mut norm[2], w14, M);
        a[0] = *n9;
        a[1] = *n10;
        a[2] = *n11;
        a[3] = *n12;
        a[4] = *n13;
        a[5] = *n14;
        a[6] = *n15;
        a[7] = *n16;
        a[8] = *n17;
    }

    /// Sets `norm` to the norm of `a` over the level below, and `a = norm/a`.
    ///
    /// 54 products and 9 reductions.
    #[inline(never)]
    fn fp18_adjugate(m: Form, a: &mut [Element; 18], norm: &mut [Element; 9]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19] = &mut [[0; 10]; 20];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30, w31, w32,
        w33, w34] = &mut [Wide::ZERO; 35];
        sub_lift1p(n0, &a[9]);
        sub_lift1p(n1, &a[10]);
        sub_lift1p(n2, &a[11]);
        sub_lift1p(n3, &a[12]);
        sub_lift1p(n4, &a[13]);
        sub_lift1p(n5, &a[14]);
        sub_lift1p(n6, &a[15]);
        sub_lift1p(n7, &a[16]);
        sub_lift1p(n8, &a[17]);
        add2(n9, &a[3]);
        add2(n10, &a[4]);
        add2(n11, &a[5]);
        add2(n12, &a[1]);
        k.square_wide(w0, &a[0]);
        k.mul_wide(w1, &a[0], n12);
        add_add_sub_add1p(n13, &a[2], &a[0], &a[1]);
        k.square_wide(w2, n13);
        k.mul_wide(w3, &a[2], n12);
        k.square_wide(w4, &a[2]);
        wide_add_add_add_sub(w5, w3, w1, w2, w0);
        wide_add_sub(w2, w5, w4);
        wide_add3_add(w5, w3, w0);
        wide_add3_add(w0, w4, w1);
        k.mul_wide(w1, &a[0], n9);
        k.mul_wide(w4, &a[1], n10);
        k.mul_wide(w3, &a[2], n11);
        add_add(n12, n10, n11);
        add_add(n13, &a[1], &a[2]);
        k.mul_wide(w6, n12, n13);
        wide_add3_add_sub3_sub3(w7, w6, w1, w4, w3);
        add_add(n13, n9, n10);
        add_add(n14, &a[0], &a[1]);
        k.mul_wide(w6, n13, n14);
        wide_add3_add_sub_sub(w8, w3, w6, w1, w4);
        add_add(n14, n9, n11);
        add_add(n15, &a[0], &a[2]);
        k.mul_wide(w6, n14, n15);
        wide_add_add_sub_sub(w9, w4, w6, w1, w3);
        add_add_sub_add1p(n15, &a[6], &a[0], &a[3]);
        add_add_sub_add1p(n16, &a[7], &a[1], &a[4]);
        add_add_sub_add1p(n17, &a[8], &a[2], &a[5]);
        add2_sub3p_lift3p(n18, n16);
        k.square_wide(w3, n15);
        k.mul_wide(w1, n15, n18);
        add_add_sub_sub2p_lift5p(n19, n17, n15, n16);
        k.square_wide(w6, n19);
        k.mul_wide(w4, n17, n18);
        k.square_wide(w10, n17);
        wide_add_add_add_sub(w11, w4, w1, w6, w3);
        k.mul_wide(w6, &a[6], n9);
        k.mul_wide(w12, &a[7], n10);
        k.mul_wide(w13, &a[8], n11);
        add_add(n11, &a[7], &a[8]);
        k.mul_wide(w14, n12, n11);
        wide_add3_add_sub3_sub3(w15, w14, w6, w12, w13);
        add_add(n11, &a[6], &a[7]);
        k.mul_wide(w14, n13, n11);
        wide_add3_add_sub_sub(w16, w13, w14, w6, w12);
        add_add(n11, &a[6], &a[8]);
        k.mul_wide(w14, n14, n11);
        wide_add_add_sub_sub(w17, w12, w14, w6, w13);
        add2(n11, &a[7]);
        k.square_wide(w13, &a[6]);
        k.mul_wide(w6, &a[6], n11);
        add_add_sub_add1p(n14, &a[8], &a[6], &a[7]);
        k.square_wide(w14, n14);
        k.mul_wide(w12, &a[8], n11);
        k.square_wide(w18, &a[8]);
        wide_add_add_add_sub(w19, w12, w6, w14, w13);
        wide_add_sub(w14, w19, w18);
        wide_add3_add(w19, w12, w13);
        wide_add3_add(w13, w18, w6);
        wide_add3_add_add_add(w6, w4, w15, w7, w3);
        wide_add3_add_add_add(w3, w10, w16, w8, w1);
        wide_add_add_add_sub(w1, w17, w9, w11, w10);
        add2(n11, &a[12]);
        add2(n14, &a[13]);
        add2(n13, &a[14]);
        add2(n12, &a[10]);
        k.square_wide(w10, &a[9]);
        k.mul_wide(w11, &a[9], n12);
        add_add_sub_add1p(n10, &a[11], &a[9], &a[10]);
        k.square_wide(w4, n10);
        k.mul_wide(w18, &a[11], n12);
        k.square_wide(w12, &a[11]);
        wide_add_add_add_sub(w20, w18, w11, w4, w10);
        wide_add_sub(w4, w20, w12);
        wide_add3_add(w20, w18, w10);
        wide_add3_add(w10, w12, w11);
        k.mul_wide(w11, &a[9], n11);
        k.mul_wide(w12, &a[10], n14);
        k.mul_wide(w18, &a[11], n13);
        add_add(n12, n14, n13);
        add_add(n10, &a[10], &a[11]);
        k.mul_wide(w21, n12, n10);
        wide_add3_add_sub3_sub3(w22, w21, w11, w12, w18);
        add_add(n10, n11, n14);
        add_add(n9, &a[9], &a[10]);
        k.mul_wide(w21, n10, n9);
        wide_add3_add_sub_sub(w23, w18, w21, w11, w12);
        add_add(n9, n11, n13);
        add_add(n17, &a[9], &a[11]);
        k.mul_wide(w21, n9, n17);
        wide_add_add_sub_sub(w24, w12, w21, w11, w18);
        add_add_sub_add1p(n17, &a[15], &a[9], &a[12]);
        add_add_sub_add1p(n18, &a[16], &a[10], &a[13]);
        add_add_sub_add1p(n19, &a[17], &a[11], &a[14]);
        add2_sub3p_lift3p(n16, n18);
        k.square_wide(w18, n17);
        k.mul_wide(w11, n17, n16);
        add_add_sub_sub2p_lift5p(n15, n19, n17, n18);
        k.square_wide(w21, n15);
        k.mul_wide(w12, n19, n16);
        k.square_wide(w25, n19);
        wide_add_add_add_sub(w26, w12, w11, w21, w18);
        k.mul_wide(w21, &a[15], n11);
        k.mul_wide(w27, &a[16], n14);
        k.mul_wide(w28, &a[17], n13);
        add_add(n13, &a[16], &a[17]);
        k.mul_wide(w29, n12, n13);
        wide_add3_add_sub3_sub3(w30, w29, w21, w27, w28);
        add_add(n13, &a[15], &a[16]);
        k.mul_wide(w29, n10, n13);
        wide_add3_add_sub_sub(w31, w28, w29, w21, w27);
        add_add(n13, &a[15], &a[17]);
        k.mul_wide(w29, n9, n13);
        wide_add_add_sub_sub(w32, w27, w29, w21, w28);
        add2(n13, &a[16]);
        k.square_wide(w28, &a[15]);
        k.mul_wide(w21, &a[15], n13);
        add_add_sub_add1p(n9, &a[17], &a[15], &a[16]);
        k.square_wide(w29, n9);
        k.mul_wide(w27, &a[17], n13);
        k.square_wide(w33, &a[17]);
        wide_add_add_add_sub(w34, w27, w21, w29, w28);
        wide_add_sub(w29, w34, w33);
        wide_add3_add(w34, w27, w28);
        wide_add3_add(w28, w33, w21);
        wide_add3_add_add_add(w21, w12, w30, w22, w18);
        wide_add3_add_add_add(w18, w25, w31, w23, w11);
        wide_add_add_add_sub(w11, w32, w24, w26, w25);
        wide_add_sub_sub(w25, w21, w20, w34);
        wide_add_sub_sub(w21, w18, w10, w28);
        wide_add_sub_sub(w18, w11, w4, w29);
        wide_add8_add3_add(w11, w15, w17, w5);
        wide_add_sub3_sub8(w26, w11, w18, w25);
        wide_add8_add_add(w11, w16, w0, w15);
        wide_add_sub_sub8(w15, w11, w25, w21);
        wide_add8_add_add(w25, w17, w2, w16);
        wide_add_sub_sub8(w16, w25, w21, w18);
        wide_add8_add3_add(w18, w30, w32, w20);
        wide_add8_add3_add_sub(w20, w19, w14, w7, w18);
        wide_add8_add_add(w18, w31, w10, w30);
        wide_add8_add_add_sub(w30, w13, w8, w19, w18);
        wide_add8_add_add(w18, w32, w4, w31);
        wide_add8_add_add_sub(w31, w14, w9, w13, w18);
        wide_add8_add3_add(w18, w34, w29, w22);
        wide_add_sub_sub_sub(w22, w6, w5, w19, w18);
        wide_add8_add_add(w18, w28, w23, w34);
        wide_add_sub_sub_sub(w34, w3, w0, w13, w18);
        wide_add8_add_add(w18, w29, w24, w28);
        wide_add_sub_sub_sub(w28, w1, w2, w14, w18);
        k.reduce(&mut norm[0], w26, M);
        k.reduce(&mut norm[1], w15, M);
        k.reduce(&mut norm[2], w16, M);
        k.reduce(&mut norm[3], w20, M);
        k.reduce(&mut norm[4], w30, M);
        k.reduce(&mut norm[5], w31, M);
        k.reduce(&mut norm[6], w22, M);
        k.reduce(&mut norm[7], w34, M);
        k.reduce(&mut norm[8], w28, M);
        a[9] = *n0;
        a[10] = *n1;
        a[11] = *n2;
        a[12] = *n3;
        a[13] = *n4;
        a[14] = *n5;
        a[15] = *n6;
        a[16] = *n7;
        a[17] = *n8;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 2 products and 2 reductions.
    #[inline(never)]
    fn fp3_frobenius_1(m: Form, a: &mut [Element; 3]) {
        let k = m.kernels();
        let [n0] = &mut [[0; 10]; 1];
        let [w0, w1] = &mut [Wide::ZERO; 2];
        k.mul_wide(w0, &a[1], &C0);
        wide_sub(w1, w0);
        k.reduce(&mut a[1], w1, M);
        k.mul(n0, &a[2], &C1, M);
        a[2] = *n0;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 20 products and 8 reductions.
    #[inline(never)]
    fn fp9_frobenius_1(m: Form, a: &mut [Element; 9]) {
        let k = m.kernels();
        let [n0] = &mut [[0; 10]; 1];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13] = &mut [Wide::ZERO; 14];
        k.mul_wide(w0, &a[1], &C0);
        wide_sub(w1, w0);
        k.mul_wide(w0, &a[3], &C2);
        k.mul_wide(w2, &a[3], &C3);
        k.mul_wide(w3, &a[3], &C4);
        k.mul_wide(w4, &a[4], &C5);
        k.mul_wide(w5, &a[4], &C6);
        k.mul_wide(w6, &a[4], &C7);
        k.mul_wide(w7, &a[5], &C8);
        k.mul_wide(w8, &a[5], &C9);
        k.mul_wide(w9, &a[5], &C10);
        wide_add_sub_sub(w10, w7, w0, w4);
        wide_sub_sub_sub(w4, w2, w5, w8);
        wide_add_add_sub(w8, w6, w9, w3);
        k.mul_wide(w3, &a[6], &C11);
        k.mul_wide(w9, &a[6], &C12);
        k.mul_wide(w6, &a[6], &C13);
        k.mul_wide(w5, &a[7], &C14);
        k.mul_wide(w2, &a[7], &C15);
        k.mul_wide(w0, &a[7], &C16);
        k.mul_wide(w7, &a[8], &C17);
        k.mul_wide(w11, &a[8], &C18);
        k.mul_wide(w12, &a[8], &C19);
        wide_add_sub_sub(w13, w5, w3, w7);
        wide_add_add_add(w7, w9, w2, w11);
        wide_add_add_sub(w11, w6, w12, w0);
        k.reduce(&mut a[1], w1, M);
        k.mul(n0, &a[2], &C1, M);
        k.reduce(&mut a[3], w10, M);
        k.reduce(&mut a[4], w4, M);
        k.reduce(&mut a[5], w8, M);
        k.reduce(&mut a[6], w13, M);
        k.reduce_small(&mut a[7], w7, M);
        k.reduce(&mut a[8], w11, M);
        a[2] = *n0;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 47 products and 17 reductions.
    #[inline(never)]
    fn fp18_frobenius_1(m: Form, a: &mut [Element; 18]) {
        let k = m.kernels();
        let [n0] = &mut [[0; 10]; 1];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22] = &mut [Wide::ZERO; 23];
        k.mul_wide(w0, &a[1], &C0);
        wide_sub(w1, w0);
        k.mul_wide(w0, &a[3], &C2);
        k.mul_wide(w2, &a[3], &C3);
        k.mul_wide(w3, &a[3], &C4);
        k.mul_wide(w4, &a[4], &C5);
        k.mul_wide(w5, &a[4], &C6);
        k.mul_wide(w6, &a[4], &C7);
        k.mul_wide(w7, &a[5], &C8);
        k.mul_wide(w8, &a[5], &C9);
        k.mul_wide(w9, &a[5], &C10);
        wide_add_sub_sub(w10, w7, w0, w4);
        wide_sub_sub_sub(w4, w2, w5, w8);
        wide_add_add_sub(w8, w6, w9, w3);
        k.mul_wide(w3, &a[6], &C11);
        k.mul_wide(w9, &a[6], &C12);
        k.mul_wide(w6, &a[6], &C13);
        k.mul_wide(w5, &a[7], &C14);
        k.mul_wide(w2, &a[7], &C15);
        k.mul_wide(w0, &a[7], &C16);
        k.mul_wide(w7, &a[8], &C17);
        k.mul_wide(w11, &a[8], &C18);
        k.mul_wide(w12, &a[8], &C19);
        wide_add_sub_sub(w13, w5, w3, w7);
        wide_add_add_add(w7, w9, w2, w11);
        wide_add_add_sub(w11, w6, w12, w0);
        k.mul_wide(w0, &a[9], &C20);
        k.mul_wide(w12, &a[9], &C21);
        k.mul_wide(w6, &a[9], &C22);
        k.mul_wide(w2, &a[10], &C23);
        k.mul_wide(w9, &a[10], &C24);
        k.mul_wide(w3, &a[10], &C25);
        k.mul_wide(w5, &a[11], &C26);
        k.mul_wide(w14, &a[11], &C27);
        k.mul_wide(w15, &a[11], &C28);
        wide_add_sub_sub(w16, w2, w0, w5);
        wide_add_add_sub(w5, w12, w14, w9);
        wide_add_sub_sub(w9, w15, w6, w3);
        k.mul_wide(w3, &a[12], &C29);
        k.mul_wide(w6, &a[12], &C30);
        k.mul_wide(w15, &a[12], &C31);
        k.mul_wide(w14, &a[13], &C32);
        k.mul_wide(w12, &a[13], &C33);
        k.mul_wide(w0, &a[13], &C34);
        k.mul_wide(w2, &a[14], &C35);
        k.mul_wide(w17, &a[14], &C36);
        k.mul_wide(w18, &a[14], &C37);
        wide_add_add_sub(w19, w3, w14, w2);
        wide_add_add_sub(w2, w6, w17, w12);
        wide_add_add_sub(w12, w15, w18, w0);
        k.mul_wide(w0, &a[15], &C38);
        k.mul_wide(w18, &a[15], &C39);
        k.mul_wide(w15, &a[15], &C40);
        k.mul_wide(w17, &a[16], &C41);
        k.mul_wide(w6, &a[16], &C42);
        k.mul_wide(w14, &a[16], &C43);
        k.mul_wide(w3, &a[17], &C44);
        k.mul_wide(w20, &a[17], &C45);
        k.mul_wide(w21, &a[17], &C46);
        wide_add_sub_sub(w22, w17, w0, w3);
        wide_add_sub_sub(w3, w20, w18, w6);
        wide_sub_sub_sub(w6, w15, w14, w21);
        k.reduce(&mut a[1], w1, M);
        k.mul(n0, &a[2], &C1, M);
        k.reduce(&mut a[3], w10, M);
        k.reduce(&mut a[4], w4, M);
        k.reduce(&mut a[5], w8, M);
        k.reduce(&mut a[6], w13, M);
        k.reduce_small(&mut a[7], w7, M);
        k.reduce(&mut a[8], w11, M);
        k.reduce(&mut a[9], w16, M);
        k.reduce(&mut a[10], w5, M);
        k.reduce(&mut a[11], w9, M);
        k.reduce(&mut a[12], w19, M);
        k.reduce(&mut a[13], w2, M);
        k.reduce(&mut a[14], w12, M);
        k.reduce(&mut a[15], w22, M);
        k.reduce(&mut a[16], w3, M);
        k.reduce(&mut a[17], w6, M);
        a[2] = *n0;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 12 products and 12 reductions.
    #[inline(never)]
    fn fp18_frobenius_3(m: Form, a: &mut [Element; 18]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8] = &mut [[0; 10]; 9];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
        k.mul_wide(w0, &a[6], &C0);
        wide_sub(w1, w0);
        k.mul_wide(w0, &a[7], &C0);
        wide_sub(w2, w0);
        k.mul_wide(w0, &a[8], &C0);
        wide_sub(w3, w0);
        sub_lift1p(n0, &a[12]);
        sub_lift1p(n1, &a[13]);
        sub_lift1p(n2, &a[14]);
        k.mul_wide(w0, &a[15], &C1);
        wide_sub(w4, w0);
        k.mul_wide(w0, &a[16], &C1);
        wide_sub(w5, w0);
        k.mul_wide(w0, &a[17], &C1);
        wide_sub(w6, w0);
        k.mul(n3, &a[3], &C1, M);
        k.mul(n4, &a[4], &C1, M);
        k.mul(n5, &a[5], &C1, M);
        k.reduce(&mut a[6], w1, M);
        k.reduce(&mut a[7], w2, M);
        k.reduce(&mut a[8], w3, M);
        k.mul(n6, &a[9], &C0, M);
        k.mul(n7, &a[10], &C0, M);
        k.mul(n8, &a[11], &C0, M);
        k.reduce(&mut a[15], w4, M);
        k.reduce(&mut a[16], w5, M);
        k.reduce(&mut a[17], w6, M);
        a[3] = *n3;
        a[4] = *n4;
        a[5] = *n5;
        a[9] = *n6;
        a[10] = *n7;
        a[11] = *n8;
        a[12] = *n0;
        a[13] = *n1;
        a[14] = *n2;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn fp18_frobenius_9(_: Form, a: &mut [Element; 18]) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8] = &mut [[0; 10]; 9];
        sub_lift1p(n0, &a[9]);
        sub_lift1p(n1, &a[10]);
        sub_lift1p(n2, &a[11]);
        sub_lift1p(n3, &a[12]);
        sub_lift1p(n4, &a[13]);
        sub_lift1p(n5, &a[14]);
        sub_lift1p(n6, &a[15]);
        sub_lift1p(n7, &a[16]);
        sub_lift1p(n8, &a[17]);
        a[9] = *n0;
        a[10] = *n1;
        a[11] = *n2;
        a[12] = *n3;
        a[13] = *n4;
        a[14] = *n5;
        a[15] = *n6;
        a[16] = *n7;
        a[17] = *n8;
    }

    /// `p = 2p`.
    ///
    /// 8 products and 7 reductions.
    #[inline(never)]
    fn g1_double(m: Form, p: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 10]; 6];
        let [w0, w1, w2, w3] = &mut [Wide::ZERO; 4];
        add2(n0, &p[0][0]);
        k.mul_wide(w0, &p[1][0], n0);
        k.reduce_small(n0, w0, M);
        add2(n1, &p[1][0]);
        k.mul_wide(w0, &p[2][0], n1);
        k.reduce_small(n1, w0, M);
        k.square(n2, &p[1][0], M);
        k.square_wide(w0, &p[2][0]);
        wide_add18(w1, w0);
        k.reduce(n3, w1, M);
        add3(n4, n3);
        add_sub_add3p(n5, n2, n4);
        k.mul_wide(w1, n0, n5);
        add_add(n5, n2, n4);
        k.square_wide(w0, n5);
        k.square_wide(w2, n3);
        wide_add_sub12(w3, w0, w2);
        add4(n3, n2);
        k.mul_wide(w2, n1, n3);
        k.reduce_small(&mut p[0][0], w1, M);
        k.reduce(&mut p[1][0], w3, M);
        k.reduce_small(&mut p[2][0], w2, M);
    }

    /// `p = 2p`.
    ///
    /// 43 products and 21 reductions.
    #[inline(never)]
    fn g2_double(m: Form, p: &mut [[Element; 3]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19] = &mut [[0; 10]; 20];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13] = &mut [Wide::ZERO; 14];
        let long = &mut { Long::ZERO };
        add2(n0, &p[0][0]);
        add2(n1, &p[0][1]);
        add2(n2, &p[0][2]);
        k.mul_wide(w0, &p[1][0], n0);
        k.mul_wide(w1, &p[1][1], n1);
        k.mul_wide(w2, &p[1][2], n2);
        add_add(n3, n1, n2);
        add_add(n4, &p[1][1], &p[1][2]);
        k.mul_wide(w3, n3, n4);
        wide_add3_add_sub3_sub3(w4, w3, w0, w1, w2);
        add_add(n4, n0, n1);
        add_add(n1, &p[1][0], &p[1][1]);
        k.mul_wide(w3, n4, n1);
        wide_add3_add_sub_sub(w5, w2, w3, w0, w1);
        add_add(n1, n0, n2);
        add_add(n2, &p[1][0], &p[1][2]);
        k.mul_wide(w3, n1, n2);
        wide_add_add_sub_sub(w6, w1, w3, w0, w2);
        k.reduce(n2, w4, M);
        k.reduce(n1, w5, M);
        k.reduce(n0, w6, M);
        add_add(n4, &p[1][0], &p[2][0]);
        add_add(n3, &p[1][1], &p[2][1]);
        add_add(n5, &p[1][2], &p[2][2]);
        add2(n6, n3);
        k.square_wide(w6, n4);
        k.mul_wide(w5, n4, n6);
        add_add_sub_lift2p(n7, n5, n4, n3);
        k.square_wide(w4, n7);
        k.mul_wide(w2, n5, n6);
        k.square_wide(w0, n5);
        wide_add_add_add_sub(w3, w2, w5, w4, w6);
        add2(n5, &p[1][1]);
        k.square_wide(w4, &p[1][0]);
        k.mul_wide(w1, &p[1][0], n5);
        add_add_sub_add1p(n6, &p[1][2], &p[1][0], &p[1][1]);
        k.square_wide(w7, n6);
        k.mul_wide(w8, &p[1][2], n5);
        k.square_wide(w9, &p[1][2]);
        wide_add_add_add_sub(w10, w8, w1, w7, w4);
        wide_add_sub(w7, w10, w9);
        wide_add3_add(w10, w8, w4);
        wide_add3_add(w4, w9, w1);
        add2(n5, &p[2][1]);
        k.square_wide(w1, &p[2][0]);
        k.mul_wide(w9, &p[2][0], n5);
        add_add_sub_add1p(n6, &p[2][2], &p[2][0], &p[2][1]);
        k.square_wide(w8, n6);
        k.mul_wide(w11, &p[2][2], n5);
        k.square_wide(w12, &p[2][2]);
        wide_add_add_add_sub(w13, w11, w9, w8, w1);
        wide_add_sub(w8, w13, w12);
        wide_add3_add(w13, w11, w1);
        wide_add3_add(w1, w12, w9);
        wide_add3_add_sub_sub(w9, w2, w6, w10, w13);
        wide_add3_add_sub_sub(w6, w0, w5, w4, w1);
        wide_add_sub_sub_sub(w5, w3, w0, w7, w8);
        k.reduce(n5, w9, M);
        k.reduce(n6, w6, M);
        k.reduce(n7, w5, M);
        k.reduce(n3, w10, M);
        k.reduce_small(n4, w4, M);
        k.reduce(n8, w7, M);
        wide_add144_add54(w7, w13, w8);
        wide_add144_add18(w4, w1, w13);
        wide_add144_add18(w13, w8, w1);
        k.reduce(n9, w7, M);
        k.reduce(n10, w4, M);
        k.reduce(n11, w13, M);
        add3(n12, n9);
        add3(n13, n10);
        add3(n14, n11);
        add_sub_add3p(n15, n3, n12);
        add_sub_add3p(n16, n4, n13);
        add_sub_add3p(n17, n8, n14);
        k.mul_wide(w13, n2, n15);
        k.mul_wide(w4, n1, n16);
        k.mul_wide(w7, n0, n17);
        add_add(n18, n1, n0);
        add_add_sub4p_lift4p(n19, n16, n17);
        k.mul_wide(w1, n18, n19);
        wide_add3_add_sub3_sub3(w8, w1, w13, w4, w7);
        add_add(n19, n2, n1);
        add_add_sub4p_lift4p(n1, n15, n16);
        k.mul_wide(w1, n19, n1);
        wide_add3_add_sub_sub(w10, w7, w1, w13, w4);
        add_add(n1, n2, n0);
        add_add_sub4p_lift4p(n0, n15, n17);
        k.mul_wide(w1, n1, n0);
        wide_add_add_sub_sub(w5, w4, w1, w13, w7);
        add_add(n0, n3, n12);
        add_add(n12, n4, n13);
        add_add(n13, n8, n14);
        add2_sub4p_lift4p(n14, n12);
        k.square_wide(w7, n0);
        k.mul_wide(w13, n0, n14);
        long_add_add_sub(long, n13, n0, n12);
        k.correct(n1, long, M);
        k.square_wide(w1, n1);
        k.mul_wide(w4, n13, n14);
        k.square_wide(w6, n13);
        wide_add_add_add_sub(w9, w4, w13, w1, w7);
        add2(n13, n10);
        k.square_wide(w1, n9);
        k.mul_wide(w0, n9, n13);
        add_add_sub_add1p(n14, n11, n9, n10);
        k.square_wide(w3, n14);
        k.mul_wide(w2, n11, n13);
        k.square_wide(w12, n11);
        wide_add_add_add_sub(w11, w2, w0, w3, w1);
        wide_add3_add_sub12_sub36(w3, w4, w7, w1, w2);
        wide_add3_add_sub12_sub36(w2, w6, w13, w0, w12);
        wide_add12_add_sub_sub12(w0, w12, w9, w6, w11);
        add4(n11, n3);
        add4(n3, n4);
        add4(n4, n8);
        k.mul_wide(w11, n5, n11);
        k.mul_wide(w6, n6, n3);
        k.mul_wide(w9, n7, n4);
        add_add_sub4p_lift4p(n8, n3, n4);
        add_add(n13, n6, n7);
        k.mul_wide(w12, n8, n13);
        wide_add3_add_sub3_sub3(w13, w12, w11, w6, w9);
        add_add_sub4p_lift4p(n13, n11, n3);
        add_add(n3, n5, n6);
        k.mul_wide(w12, n13, n3);
        wide_add3_add_sub_sub(w1, w9, w12, w11, w6);
        add_add_sub4p_lift4p(n3, n11, n4);
        add_add(n4, n5, n7);
        k.mul_wide(w12, n3, n4);
        wide_add_add_sub_sub(w7, w6, w12, w11, w9);
        k.reduce(&mut p[0][0], w8, M);
        k.reduce(&mut p[0][1], w10, M);
        k.reduce(&mut p[0][2], w5, M);
        k.reduce(&mut p[1][0], w3, M);
        k.reduce(&mut p[1][1], w2, M);
        k.reduce(&mut p[1][2], w0, M);
        k.reduce(&mut p[2][0], w13, M);
        k.reduce(&mut p[2][1], w1, M);
        k.reduce(&mut p[2][2], w7, M);
    }

    /// `p = p + q`.
    ///
    /// 12 products and 9 reductions.
    #[inline(never)]
    fn g1_add(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 10]; 6];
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
        wide_add18(w4, w2);
        wide_add18_sub18_sub18(w5, w3, w0, w2);
        k.reduce(n3, w5, M);
        wide_add3(w5, w0);
        k.reduce_small(n0, w5, M);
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
        k.reduce_small(&mut p[1][0], w0, M);
        k.reduce_small(&mut p[2][0], w2, M);
    }

    /// `p = p + q`.
    ///
    /// 72 products and 27 reductions.
    #[inline(never)]
    fn g2_add(m: Form, p: &mut [[Element; 3]; 3], q: &[[Element; 3]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27, n28, n29] = &mut [[0; 10]; 30];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18] = &mut [Wide::ZERO; 19];
        k.mul_wide(w0, &p[0][0], &q[0][0]);
        k.mul_wide(w1, &p[0][1], &q[0][1]);
        k.mul_wide(w2, &p[0][2], &q[0][2]);
        add_add(n0, &p[0][1], &p[0][2]);
        add_add(n1, &q[0][1], &q[0][2]);
        k.mul_wide(w3, n0, n1);
        wide_add3_add_sub3_sub3(w4, w3, w0, w1, w2);
        add_add(n1, &p[0][0], &p[0][1]);
        add_add(n0, &q[0][0], &q[0][1]);
        k.mul_wide(w3, n1, n0);
        wide_add3_add_sub_sub(w5, w2, w3, w0, w1);
        add_add(n0, &p[0][0], &p[0][2]);
        add_add(n1, &q[0][0], &q[0][2]);
        k.mul_wide(w3, n0, n1);
        wide_add_add_sub_sub(w6, w1, w3, w0, w2);
        k.mul_wide(w2, &p[1][0], &q[1][0]);
        k.mul_wide(w0, &p[1][1], &q[1][1]);
        k.mul_wide(w3, &p[1][2], &q[1][2]);
        add_add(n1, &p[1][1], &p[1][2]);
        add_add(n0, &q[1][1], &q[1][2]);
        k.mul_wide(w1, n1, n0);
        wide_add3_add_sub3_sub3(w7, w1, w2, w0, w3);
        add_add(n0, &p[1][0], &p[1][1]);
        add_add(n1, &q[1][0], &q[1][1]);
        k.mul_wide(w1, n0, n1);
        wide_add3_add_sub_sub(w8, w3, w1, w2, w0);
        add_add(n1, &p[1][0], &p[1][2]);
        add_add(n0, &q[1][0], &q[1][2]);
        k.mul_wide(w1, n1, n0);
        wide_add_add_sub_sub(w9, w0, w1, w2, w3);
        k.mul_wide(w3, &p[2][0], &q[2][0]);
        k.mul_wide(w2, &p[2][1], &q[2][1]);
        k.mul_wide(w1, &p[2][2], &q[2][2]);
        add_add(n0, &p[2][1], &p[2][2]);
        add_add(n1, &q[2][1], &q[2][2]);
        k.mul_wide(w0, n0, n1);
        wide_add3_add_sub3_sub3(w10, w0, w3, w2, w1);
        add_add(n1, &p[2][0], &p[2][1]);
        add_add(n0, &q[2][0], &q[2][1]);
        k.mul_wide(w0, n1, n0);
        wide_add3_add_sub_sub(w11, w1, w0, w3, w2);
        add_add(n0, &p[2][0], &p[2][2]);
        add_add(n1, &q[2][0], &q[2][2]);
        k.mul_wide(w0, n0, n1);
        wide_add_add_sub_sub(w12, w2, w0, w3, w1);
        add_add(n1, &p[0][0], &p[1][0]);
        add_add(n0, &p[0][1], &p[1][1]);
        add_add(n2, &p[0][2], &p[1][2]);
        add_add(n3, &q[0][0], &q[1][0]);
        add_add(n4, &q[0][1], &q[1][1]);
        add_add(n5, &q[0][2], &q[1][2]);
        k.mul_wide(w1, n1, n3);
        k.mul_wide(w3, n0, n4);
        k.mul_wide(w0, n2, n5);
        add_add(n6, n0, n2);
        add_add(n7, n4, n5);
        k.mul_wide(w2, n6, n7);
        add_add(n7, n1, n0);
        add_add(n0, n3, n4);
        k.mul_wide(w13, n7, n0);
        add_add(n0, n1, n2);
        add_add(n2, n3, n5);
        k.mul_wide(w14, n0, n2);
        wide_add3_add_sub3_sub3(w15, w2, w1, w3, w0);
        wide_add3_add_sub_sub(w2, w0, w13, w1, w3);
        wide_add_add_sub_sub(w13, w3, w14, w1, w0);
        wide_add_sub_sub(w0, w15, w4, w7);
        wide_add_sub_sub(w15, w2, w5, w8);
        wide_add_sub_sub(w2, w13, w6, w9);
        k.reduce(n2, w0, M);
        k.reduce(n0, w15, M);
        k.reduce(n5, w2, M);
        add_add(n3, &p[1][0], &p[2][0]);
        add_add(n1, &p[1][1], &p[2][1]);
        add_add(n7, &p[1][2], &p[2][2]);
        add_add(n4, &q[1][0], &q[2][0]);
        add_add(n6, &q[1][1], &q[2][1]);
        add_add(n8, &q[1][2], &q[2][2]);
        k.mul_wide(w2, n3, n4);
        k.mul_wide(w15, n1, n6);
        k.mul_wide(w0, n7, n8);
        add_add(n9, n1, n7);
        add_add(n10, n6, n8);
        k.mul_wide(w13, n9, n10);
        add_add(n10, n3, n1);
        add_add(n1, n4, n6);
        k.mul_wide(w1, n10, n1);
        add_add(n1, n3, n7);
        add_add(n7, n4, n8);
        k.mul_wide(w14, n1, n7);
        wide_add3_add_sub3_sub3(w3, w13, w2, w15, w0);
        wide_add3_add_sub_sub(w13, w0, w1, w2, w15);
        wide_add_add_sub_sub(w1, w15, w14, w2, w0);
        wide_add_sub_sub(w0, w3, w7, w10);
        wide_add_sub_sub(w3, w13, w8, w11);
        wide_add_sub_sub(w13, w1, w9, w12);
        k.reduce(n7, w0, M);
        k.reduce(n1, w3, M);
        k.reduce(n8, w13, M);
        add_add(n4, &p[0][0], &p[2][0]);
        add_add(n3, &p[0][1], &p[2][1]);
        add_add(n10, &p[0][2], &p[2][2]);
        add_add(n6, &q[0][0], &q[2][0]);
        add_add(n9, &q[0][1], &q[2][1]);
        add_add(n11, &q[0][2], &q[2][2]);
        k.mul_wide(w13, n4, n6);
        k.mul_wide(w3, n3, n9);
        k.mul_wide(w0, n10, n11);
        add_add(n12, n3, n10);
        add_add(n13, n9, n11);
        k.mul_wide(w1, n12, n13);
        add_add(n13, n4, n3);
        add_add(n3, n6, n9);
        k.mul_wide(w2, n13, n3);
        add_add(n3, n4, n10);
        add_add(n10, n6, n11);
        k.mul_wide(w14, n3, n10);
        wide_add3_add_sub3_sub3(w15, w1, w13, w3, w0);
        wide_add3_add_sub_sub(w1, w0, w2, w13, w3);
        wide_add_add_sub_sub(w2, w3, w14, w13, w0);
        wide_add_sub_sub(w0, w15, w4, w10);
        wide_add_sub_sub(w15, w1, w5, w11);
        wide_add_sub_sub(w1, w2, w6, w12);
        wide_add144_add54(w2, w10, w12);
        wide_add144_add18(w13, w11, w10);
        wide_add144_add18(w10, w12, w11);
        wide_add144_add54(w11, w0, w1);
        wide_add144_add18(w12, w15, w0);
        wide_add144_add18(w0, w1, w15);
        k.reduce(n10, w11, M);
        k.reduce(n3, w12, M);
        k.reduce(n11, w0, M);
        wide_add3(w0, w4);
        wide_add3(w4, w5);
        wide_add3(w5, w6);
        k.reduce(n6, w0, M);
        k.reduce(n4, w4, M);
        k.reduce(n13, w5, M);
        wide_add_add(w5, w7, w2);
        wide_add_add(w4, w8, w13);
        wide_add_add(w0, w9, w10);
        k.reduce(n9, w5, M);
        k.reduce(n12, w4, M);
        k.reduce(n14, w0, M);
        wide_add_sub(w0, w7, w2);
        wide_add_sub(w2, w8, w13);
        wide_add_sub(w13, w9, w10);
        k.reduce(n15, w0, M);
        k.reduce(n16, w2, M);
        k.reduce(n17, w13, M);
        k.mul_wide(w13, n2, n15);
        k.mul_wide(w2, n0, n16);
        k.mul_wide(w0, n5, n17);
        add_add(n18, n0, n5);
        add_add(n19, n16, n17);
        k.mul_wide(w10, n18, n19);
        add_add(n20, n2, n0);
        add_add(n21, n15, n16);
        k.mul_wide(w9, n20, n21);
        add_add(n22, n2, n5);
        add_add(n23, n15, n17);
        k.mul_wide(w8, n22, n23);
        k.mul_wide(w7, n7, n10);
        k.mul_wide(w4, n1, n3);
        k.mul_wide(w5, n8, n11);
        add_add(n24, n1, n8);
        add_add(n25, n3, n11);
        k.mul_wide(w6, n24, n25);
        add_add(n26, n7, n1);
        add_add(n27, n10, n3);
        k.mul_wide(w12, n26, n27);
        add_add(n28, n7, n8);
        add_add(n29, n10, n11);
        k.mul_wide(w11, n28, n29);
        wide_add3_add_sub3_sub3(w15, w6, w7, w4, w5);
        wide_add3_add_sub3_sub3(w6, w10, w13, w2, w0);
        wide_add_sub(w10, w6, w15);
        wide_add3_add_sub_sub(w15, w5, w12, w7, w4);
        wide_add3_add_sub_sub(w12, w0, w9, w13, w2);
        wide_add_sub(w9, w12, w15);
        wide_add_add_sub_sub(w15, w4, w11, w7, w5);
        wide_add_add_sub_sub(w5, w2, w8, w13, w0);
        wide_add_sub(w0, w5, w15);
        k.mul_wide(w15, n9, n15);
        k.mul_wide(w5, n12, n16);
        k.mul_wide(w13, n14, n17);
        add_add(n17, n12, n14);
        k.mul_wide(w8, n19, n17);
        add_add(n19, n9, n12);
        k.mul_wide(w2, n21, n19);
        add_add(n21, n9, n14);
        k.mul_wide(w7, n23, n21);
        k.mul_wide(w11, n10, n6);
        k.mul_wide(w4, n3, n4);
        k.mul_wide(w12, n11, n13);
        add_add(n11, n4, n13);
        k.mul_wide(w6, n25, n11);
        add_add(n25, n6, n4);
        k.mul_wide(w1, n27, n25);
        add_add(n27, n6, n13);
        k.mul_wide(w14, n29, n27);
        wide_add3_add_sub3_sub3(w3, w6, w11, w4, w12);
        wide_add3_add_sub3_sub3(w6, w8, w15, w5, w13);
        wide_add_add(w8, w6, w3);
        wide_add3_add_sub_sub(w3, w12, w1, w11, w4);
        wide_add3_add_sub_sub(w1, w13, w2, w15, w5);
        wide_add_add(w2, w1, w3);
        wide_add_add_sub_sub(w3, w4, w14, w11, w12);
        wide_add_add_sub_sub(w12, w5, w7, w15, w13);
        wide_add_add(w13, w12, w3);
        k.mul_wide(w3, n7, n9);
        k.mul_wide(w12, n1, n12);
        k.mul_wide(w15, n8, n14);
        k.mul_wide(w7, n24, n17);
        k.mul_wide(w5, n26, n19);
        k.mul_wide(w11, n28, n21);
        k.mul_wide(w14, n2, n6);
        k.mul_wide(w4, n0, n4);
        k.mul_wide(w1, n5, n13);
        k.mul_wide(w6, n18, n11);
        k.mul_wide(w16, n20, n25);
        k.mul_wide(w17, n22, n27);
        wide_add3_add_sub3_sub3(w18, w6, w14, w4, w1);
        wide_add3_add_sub3_sub3(w6, w7, w3, w12, w15);
        wide_add_add(w7, w6, w18);
        wide_add3_add_sub_sub(w18, w1, w16, w14, w4);
        wide_add3_add_sub_sub(w16, w15, w5, w3, w12);
        wide_add_add(w5, w16, w18);
        wide_add_add_sub_sub(w18, w4, w17, w14, w1);
        wide_add_add_sub_sub(w1, w12, w11, w3, w15);
        wide_add_add(w15, w1, w18);
        k.reduce(&mut p[0][0], w10, M);
        k.reduce(&mut p[0][1], w9, M);
        k.reduce(&mut p[0][2], w0, M);
        k.reduce(&mut p[1][0], w8, M);
        k.reduce(&mut p[1][1], w2, M);
        k.reduce(&mut p[1][2], w13, M);
        k.reduce(&mut p[2][0], w7, M);
        k.reduce(&mut p[2][1], w5, M);
        k.reduce(&mut p[2][2], w15, M);
    }

    /// `p = p + q`, for a finite `q`.
    ///
    /// 11 products and 9 reductions.
    #[inline(never)]
    fn g1_add_affine(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 2]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 10]; 6];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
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
        wide_add18_add18high(w3, w2, &p[0][0]);
        k.reduce(n2, w3, M);
        wide_add3(w3, w0);
        k.reduce_small(n3, w3, M);
        wide_add18high(w3, &p[2][0]);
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
        k.reduce_small(&mut p[1][0], w2, M);
        k.reduce_small(&mut p[2][0], w4, M);
    }

    /// Applies the group's endomorphism.
    ///
    /// 1 products and 1 reductions.
    #[inline(never)]
    fn g1_endomorphism(m: Form, p: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0] = &mut [[0; 10]; 1];
        k.mul(n0, &p[0][0], &C1, M);
        p[0][0] = *n0;
    }

    /// Applies the group's endomorphism.
    ///
    /// 18 products and 12 reductions.
    #[inline(never)]
    fn g2_endomorphism(m: Form, p: &mut [[Element; 3]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2] = &mut [[0; 10]; 3];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10] = &mut [Wide::ZERO; 11];
        k.mul_wide(w0, &p[0][1], &C0);
        wide_sub(w1, w0);
        k.mul_wide(w0, &p[1][1], &C0);
        wide_sub(w2, w0);
        k.mul_wide(w0, &p[2][1], &C0);
        wide_sub(w3, w0);
        k.reduce(n0, w1, M);
        k.mul(n1, &p[0][2], &C1, M);
        k.mul_wide(w1, &p[0][0], &C47);
        k.mul_wide(w0, &C48, n0);
        k.mul_wide(w4, &C49, n1);
        add_add(n2, n0, n1);
        k.mul_wide(w5, n2, &C50);
        wide_add3_add_sub3_sub3(w6, w5, w1, w0, w4);
        add_add(n2, &p[0][0], n0);
        k.mul_wide(w5, n2, &C51);
        wide_add3_add_sub_sub(w7, w4, w5, w1, w0);
        add_add(n2, &p[0][0], n1);
        k.mul_wide(w5, n2, &C52);
        wide_add_sub_sub_sub(w8, w0, w4, w1, w5);
        k.reduce(n2, w2, M);
        k.mul(n1, &p[1][2], &C1, M);
        k.mul_wide(w2, &p[1][0], &C53);
        k.mul_wide(w5, &C54, n2);
        k.mul_wide(w1, n1, &C55);
        add_add(n0, n2, n1);
        k.mul_wide(w4, n0, &C56);
        wide_add3_add3_sub_sub3(w0, w1, w4, w2, w5);
        add_add(n0, &p[1][0], n2);
        k.mul_wide(w4, n0, &C57);
        wide_add_add_sub_sub3(w9, w2, w4, w5, w1);
        add_add(n0, &p[1][0], n1);
        k.mul_wide(w4, n0, &C58);
        wide_add_add_add_add(w10, w5, w1, w2, w4);
        k.reduce(&mut p[0][0], w6, M);
        k.reduce(&mut p[0][1], w7, M);
        k.reduce(&mut p[0][2], w8, M);
        k.reduce(&mut p[1][0], w0, M);
        k.reduce(&mut p[1][1], w9, M);
        k.reduce_small(&mut p[1][2], w10, M);
        k.reduce(&mut p[2][1], w3, M);
        k.mul(n0, &p[2][2], &C1, M);
        p[2][2] = *n0;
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
        let [n0] = &mut [[0; 10]; 1];
        let [w0, w1] = &mut [Wide::ZERO; 2];
        add_sub_add1p(n0, &q[0][0], &p[0][0]);
        k.mul_wide(w0, &product[0], n0);
        add_sub_add1p(n0, &q[1][0], &p[1][0]);
        k.mul_wide(w1, &product[0], n0);
        k.reduce_small(&mut product[0], w0, M);
        k.reduce_small(&mut slope[0], w1, M);
    }

    /// Adds the denominator of `p + q` to a shared `product`.
    ///
    /// 12 products and 6 reductions.
    #[inline(never)]
    fn g2_start_affine_sum(
        m: Form,
        product: &mut [Element; 3],
        slope: &mut [Element; 3],
        p: &[[Element; 3]; 2],
        q: &[[Element; 3]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [[0; 10]; 7];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9] = &mut [Wide::ZERO; 10];
        add_sub_add1p(n0, &q[0][0], &p[0][0]);
        add_sub_add1p(n1, &q[0][1], &p[0][1]);
        add_sub_add1p(n2, &q[0][2], &p[0][2]);
        k.mul_wide(w0, &product[0], n0);
        k.mul_wide(w1, &product[1], n1);
        k.mul_wide(w2, &product[2], n2);
        add_add(n3, &product[1], &product[2]);
        add_add(n4, n1, n2);
        k.mul_wide(w3, n3, n4);
        wide_add3_add_sub3_sub3(w4, w3, w0, w1, w2);
        add_add(n4, &product[0], &product[1]);
        add_add(n5, n0, n1);
        k.mul_wide(w3, n4, n5);
        wide_add3_add_sub_sub(w5, w2, w3, w0, w1);
        add_add(n5, &product[0], &product[2]);
        add_add(n1, n0, n2);
        k.mul_wide(w3, n5, n1);
        wide_add_add_sub_sub(w6, w1, w3, w0, w2);
        add_sub_add1p(n1, &q[1][0], &p[1][0]);
        add_sub_add1p(n2, &q[1][1], &p[1][1]);
        add_sub_add1p(n0, &q[1][2], &p[1][2]);
        k.mul_wide(w2, &product[0], n1);
        k.mul_wide(w0, &product[1], n2);
        k.mul_wide(w3, &product[2], n0);
        add_add(n6, n2, n0);
        k.mul_wide(w1, n3, n6);
        wide_add3_add_sub3_sub3(w7, w1, w2, w0, w3);
        add_add(n6, n1, n2);
        k.mul_wide(w1, n4, n6);
        wide_add3_add_sub_sub(w8, w3, w1, w2, w0);
        add_add(n6, n1, n0);
        k.mul_wide(w1, n5, n6);
        wide_add_add_sub_sub(w9, w0, w1, w2, w3);
        k.reduce(&mut product[0], w4, M);
        k.reduce(&mut product[1], w5, M);
        k.reduce(&mut product[2], w6, M);
        k.reduce(&mut slope[0], w7, M);
        k.reduce(&mut slope[1], w8, M);
        k.reduce(&mut slope[2], w9, M);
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
        let [n0, n1, n2] = &mut [[0; 10]; 3];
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

    /// `p = p + q`, from the product's `inverse`.
    ///
    /// 23 products and 12 reductions.
    #[inline(never)]
    fn g2_finish_affine_sum(
        m: Form,
        inverse: &mut [Element; 3],
        slope: &[Element; 3],
        p: &mut [[Element; 3]; 2],
        q: &[[Element; 3]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10] = &mut [[0; 10]; 11];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9] = &mut [Wide::ZERO; 10];
        k.mul_wide(w0, &inverse[0], &slope[0]);
        k.mul_wide(w1, &inverse[1], &slope[1]);
        k.mul_wide(w2, &inverse[2], &slope[2]);
        add_add(n0, &slope[1], &slope[2]);
        add_add(n1, &inverse[1], &inverse[2]);
        k.mul_wide(w3, n0, n1);
        wide_add3_add_sub3_sub3(w4, w3, w0, w1, w2);
        add_add(n0, &slope[0], &slope[1]);
        add_add(n2, &inverse[0], &inverse[1]);
        k.mul_wide(w3, n0, n2);
        wide_add3_add_sub_sub(w5, w2, w3, w0, w1);
        add_add(n0, &slope[0], &slope[2]);
        add_add(n3, &inverse[0], &inverse[2]);
        k.mul_wide(w3, n0, n3);
        wide_add_add_sub_sub(w6, w1, w3, w0, w2);
        add_sub_add1p(n0, &q[0][0], &p[0][0]);
        add_sub_add1p(n4, &q[0][1], &p[0][1]);
        add_sub_add1p(n5, &q[0][2], &p[0][2]);
        k.mul_wide(w2, &inverse[0], n0);
        k.mul_wide(w0, &inverse[1], n4);
        k.mul_wide(w3, &inverse[2], n5);
        add_add(n6, n4, n5);
        k.mul_wide(w1, n1, n6);
        wide_add3_add_sub3_sub3(w7, w1, w2, w0, w3);
        add_add(n6, n0, n4);
        k.mul_wide(w1, n2, n6);
        wide_add3_add_sub_sub(w8, w3, w1, w2, w0);
        add_add(n6, n0, n5);
        k.mul_wide(w1, n3, n6);
        wide_add_add_sub_sub(w9, w0, w1, w2, w3);
        k.reduce(n6, w4, M);
        k.reduce(n3, w5, M);
        k.reduce(n5, w6, M);
        k.reduce(&mut inverse[0], w7, M);
        k.reduce(&mut inverse[1], w8, M);
        k.reduce(&mut inverse[2], w9, M);
        add2(n0, n3);
        k.square_wide(w9, n6);
        k.mul_wide(w8, n6, n0);
        add_add_sub_add1p(n2, n5, n6, n3);
        k.square_wide(w7, n2);
        k.mul_wide(w6, n5, n0);
        k.square_wide(w5, n5);
        wide_add_add_add_sub(w4, w6, w8, w7, w9);
        wide_add3_add_subhigh_subhigh(w7, w6, w9, &p[0][0], &q[0][0]);
        wide_add3_add_subhigh_subhigh(w9, w5, w8, &p[0][1], &q[0][1]);
        wide_add_sub_subhigh_subhigh(w8, w4, w5, &p[0][2], &q[0][2]);
        k.reduce(n0, w7, M);
        k.reduce(n2, w9, M);
        k.reduce(n4, w8, M);
        add_sub_add1p(n1, &p[0][0], n0);
        add_sub_add1p(n7, &p[0][1], n2);
        add_sub_add1p(n8, &p[0][2], n4);
        k.mul_wide(w8, n6, n1);
        k.mul_wide(w9, n3, n7);
        k.mul_wide(w7, n5, n8);
        add_add(n9, n3, n5);
        add_add(n10, n7, n8);
        k.mul_wide(w5, n9, n10);
        add_add(n10, n6, n3);
        add_add(n3, n1, n7);
        k.mul_wide(w4, n10, n3);
        add_add(n3, n6, n5);
        add_add(n5, n1, n8);
        k.mul_wide(w6, n3, n5);
        wide_add3_add_sub3_sub3(w3, w5, w8, w9, w7);
        wide_add_subhigh(w5, w3, &p[1][0]);
        wide_add3_add_sub_sub(w3, w7, w4, w8, w9);
        wide_add_subhigh(w4, w3, &p[1][1]);
        wide_add_add_sub_sub(w3, w9, w6, w8, w7);
        wide_add_subhigh(w7, w3, &p[1][2]);
        k.reduce(&mut p[1][0], w5, M);
        k.reduce(&mut p[1][1], w4, M);
        k.reduce(&mut p[1][2], w7, M);
        p[0][0] = *n0;
        p[0][1] = *n2;
        p[0][2] = *n4;
    }

    /// `line` = the tangent at `t`; `t = 2t`.
    ///
    /// 47 products and 24 reductions.
    #[inline(never)]
    fn line_double(m: Form, line: &mut [Element; 9], t: &mut [[Element; 3]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19] = &mut [[0; 10]; 20];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        ] = &mut [Wide::ZERO; 17];
        let long = &mut { Long::ZERO };
        add_add(n0, &t[0][0], &t[1][0]);
        add_add(n1, &t[0][1], &t[1][1]);
        add_add(n2, &t[0][2], &t[1][2]);
        add2(n3, n1);
        k.square_wide(w0, n0);
        k.mul_wide(w1, n0, n3);
        add_add_sub_lift2p(n4, n2, n0, n1);
        k.square_wide(w2, n4);
        k.mul_wide(w3, n2, n3);
        k.square_wide(w4, n2);
        wide_add_add_add_sub(w5, w3, w1, w2, w0);
        add2(n2, &t[0][1]);
        k.square_wide(w2, &t[0][0]);
        k.mul_wide(w6, &t[0][0], n2);
        add_add_sub_add1p(n3, &t[0][2], &t[0][0], &t[0][1]);
        k.square_wide(w7, n3);
        k.mul_wide(w8, &t[0][2], n2);
        k.square_wide(w9, &t[0][2]);
        wide_add_add_add_sub(w10, w8, w6, w7, w2);
        wide_add_sub(w7, w10, w9);
        wide_add3_add(w10, w8, w2);
        wide_add3_add(w2, w9, w6);
        add2(n2, &t[1][1]);
        k.square_wide(w6, &t[1][0]);
        k.mul_wide(w9, &t[1][0], n2);
        add_add_sub_add1p(n3, &t[1][2], &t[1][0], &t[1][1]);
        k.square_wide(w8, n3);
        k.mul_wide(w11, &t[1][2], n2);
        k.square_wide(w12, &t[1][2]);
        wide_add_add_add_sub(w13, w11, w9, w8, w6);
        wide_add_sub(w8, w13, w12);
        wide_add3_add(w13, w11, w6);
        wide_add3_add(w6, w12, w9);
        wide_add3_add_sub_sub(w9, w3, w0, w10, w13);
        wide_add3_add_sub_sub(w0, w4, w1, w2, w6);
        wide_add_sub_sub_sub(w1, w5, w4, w7, w8);
        k.reduce(n2, w9, M);
        k.reduce(n3, w0, M);
        k.reduce(n4, w1, M);
        add_add(n1, &t[1][0], &t[2][0]);
        add_add(n0, &t[1][1], &t[2][1]);
        add_add(n5, &t[1][2], &t[2][2]);
        add2(n6, n0);
        k.square_wide(w1, n1);
        k.mul_wide(w0, n1, n6);
        add_add_sub_lift2p(n7, n5, n1, n0);
        k.square_wide(w9, n7);
        k.mul_wide(w4, n5, n6);
        k.square_wide(w5, n5);
        wide_add_add_add_sub(w3, w4, w0, w9, w1);
        add2(n5, &t[2][1]);
        k.square_wide(w9, &t[2][0]);
        k.mul_wide(w12, &t[2][0], n5);
        add_add_sub_add1p(n6, &t[2][2], &t[2][0], &t[2][1]);
        k.square_wide(w11, n6);
        k.mul_wide(w14, &t[2][2], n5);
        k.square_wide(w15, &t[2][2]);
        wide_add_add_add_sub(w16, w14, w12, w11, w9);
        wide_add_sub(w11, w16, w15);
        wide_add3_add(w16, w14, w9);
        wide_add3_add(w9, w15, w12);
        wide_add3_add_sub_sub(w12, w4, w1, w13, w16);
        wide_add3_add_sub_sub(w1, w5, w0, w6, w9);
        wide_add_sub_sub_sub(w0, w3, w5, w8, w11);
        k.reduce(n5, w12, M);
        k.reduce(n6, w1, M);
        k.reduce(n7, w0, M);
        k.reduce(n0, w13, M);
        k.reduce_small(n1, w6, M);
        k.reduce(n8, w8, M);
        wide_add144_add54(w8, w16, w11);
        wide_add144_add18(w6, w9, w16);
        wide_add144_add18(w16, w11, w9);
        k.reduce(n9, w8, M);
        k.reduce(n10, w6, M);
        k.reduce(n11, w16, M);
        add3(n12, n9);
        add3(n13, n10);
        add3(n14, n11);
        add_sub_add3p(n15, n0, n12);
        add_sub_add3p(n16, n1, n13);
        add_sub_add3p(n17, n8, n14);
        k.mul_wide(w16, n2, n15);
        k.mul_wide(w6, n3, n16);
        k.mul_wide(w8, n4, n17);
        add_add(n18, n3, n4);
        add_add_sub4p_lift4p(n19, n16, n17);
        k.mul_wide(w9, n18, n19);
        wide_add3_add_sub3_sub3(w11, w9, w16, w6, w8);
        add_add(n19, n2, n3);
        add_add_sub4p_lift4p(n3, n15, n16);
        k.mul_wide(w9, n19, n3);
        wide_add3_add_sub_sub(w13, w8, w9, w16, w6);
        add_add(n3, n2, n4);
        add_add_sub4p_lift4p(n4, n15, n17);
        k.mul_wide(w9, n3, n4);
        wide_add_add_sub_sub(w0, w6, w9, w16, w8);
        add_add(n4, n0, n12);
        add_add(n12, n1, n13);
        add_add(n13, n8, n14);
        add2_sub4p_lift4p(n14, n12);
        k.square_wide(w8, n4);
        k.mul_wide(w16, n4, n14);
        long_add_add_sub(long, n13, n4, n12);
        k.correct(n3, long, M);
        k.square_wide(w9, n3);
        k.mul_wide(w6, n13, n14);
        k.square_wide(w1, n13);
        wide_add_add_add_sub(w12, w6, w16, w9, w8);
        add2(n13, n10);
        k.square_wide(w9, n9);
        k.mul_wide(w5, n9, n13);
        add_add_sub_add1p(n14, n11, n9, n10);
        k.square_wide(w3, n14);
        k.mul_wide(w4, n11, n13);
        k.square_wide(w15, n11);
        wide_add_add_add_sub(w14, w4, w5, w3, w9);
        wide_add3_add_sub12_sub36(w3, w6, w8, w9, w4);
        wide_add3_add_sub12_sub36(w4, w1, w16, w5, w15);
        wide_add12_add_sub_sub12(w5, w15, w12, w1, w14);
        add4(n13, n0);
        add4(n14, n1);
        add4(n3, n8);
        k.mul_wide(w14, n5, n13);
        k.mul_wide(w1, n6, n14);
        k.mul_wide(w12, n7, n3);
        add_add_sub4p_lift4p(n12, n14, n3);
        add_add(n4, n6, n7);
        k.mul_wide(w15, n12, n4);
        wide_add3_add_sub3_sub3(w16, w15, w14, w1, w12);
        add_add_sub4p_lift4p(n4, n13, n14);
        add_add(n14, n5, n6);
        k.mul_wide(w15, n4, n14);
        wide_add3_add_sub_sub(w9, w12, w15, w14, w1);
        add_add_sub4p_lift4p(n14, n13, n3);
        add_add(n3, n5, n7);
        k.mul_wide(w15, n14, n3);
        wide_add_add_sub_sub(w8, w1, w15, w14, w12);
        add_sub_lift1p(&mut line[0], n9, n0);
        add_sub_lift1p(&mut line[1], n10, n1);
        add_sub_lift1p(&mut line[2], n11, n8);
        wide_add3(w12, w10);
        wide_add3(w10, w2);
        wide_add3(w2, w7);
        sub_lift1p(&mut line[6], n5);
        sub_lift1p(&mut line[7], n6);
        sub_lift1p(&mut line[8], n7);
        k.reduce(&mut line[3], w12, M);
        k.reduce(&mut line[4], w10, M);
        k.reduce(&mut line[5], w2, M);
        k.reduce(&mut t[0][0], w11, M);
        k.reduce(&mut t[0][1], w13, M);
        k.reduce(&mut t[0][2], w0, M);
        k.reduce(&mut t[1][0], w3, M);
        k.reduce(&mut t[1][1], w4, M);
        k.reduce(&mut t[1][2], w5, M);
        k.reduce(&mut t[2][0], w16, M);
        k.reduce(&mut t[2][1], w9, M);
        k.reduce(&mut t[2][2], w8, M);
    }

    /// `line` = the line through `t` and `q`; `t = t + q`.
    ///
    /// 76 products and 33 reductions.
    #[inline(never)]
    fn line_add(
        m: Form,
        line: &mut [Element; 9],
        t: &mut [[Element; 3]; 3],
        q: &[[Element; 3]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24] = &mut [[0; 10]; 25];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21] = &mut [Wide::ZERO; 22];
        k.mul_wide(w0, &t[2][0], &q[1][0]);
        k.mul_wide(w1, &t[2][1], &q[1][1]);
        k.mul_wide(w2, &t[2][2], &q[1][2]);
        add_add(n0, &q[1][1], &q[1][2]);
        add_add(n1, &t[2][1], &t[2][2]);
        k.mul_wide(w3, n0, n1);
        add_add(n2, &q[1][0], &q[1][1]);
        add_add(n3, &t[2][0], &t[2][1]);
        k.mul_wide(w4, n2, n3);
        add_add(n4, &q[1][0], &q[1][2]);
        add_add(n5, &t[2][0], &t[2][2]);
        k.mul_wide(w5, n4, n5);
        wide_add3_add_sub3_sub3(w6, w3, w0, w1, w2);
        wide_sub_addhigh(w3, w6, &t[1][0]);
        wide_add3_add_sub_sub(w6, w2, w4, w0, w1);
        wide_sub_addhigh(w4, w6, &t[1][1]);
        wide_add_add_sub_sub(w6, w1, w5, w0, w2);
        wide_sub_addhigh(w2, w6, &t[1][2]);
        k.reduce(n6, w3, M);
        k.reduce(n7, w4, M);
        k.reduce(n8, w2, M);
        k.mul_wide(w2, &t[2][0], &q[0][0]);
        k.mul_wide(w4, &t[2][1], &q[0][1]);
        k.mul_wide(w3, &t[2][2], &q[0][2]);
        add_add(n9, &q[0][1], &q[0][2]);
        k.mul_wide(w6, n1, n9);
        add_add(n10, &q[0][0], &q[0][1]);
        k.mul_wide(w0, n3, n10);
        add_add(n11, &q[0][0], &q[0][2]);
        k.mul_wide(w5, n5, n11);
        wide_add3_add_sub3_sub3(w1, w6, w2, w4, w3);
        wide_sub_addhigh(w6, w1, &t[0][0]);
        wide_add3_add_sub_sub(w1, w3, w0, w2, w4);
        wide_sub_addhigh(w0, w1, &t[0][1]);
        wide_add_add_sub_sub(w1, w4, w5, w2, w3);
        wide_sub_addhigh(w3, w1, &t[0][2]);
        k.reduce(&mut line[6], w6, M);
        k.reduce(&mut line[7], w0, M);
        k.reduce(&mut line[8], w3, M);
        add2(n12, &line[7]);
        k.square_wide(w3, &line[6]);
        k.mul_wide(w0, &line[6], n12);
        add_add_sub_add1p(n13, &line[8], &line[6], &line[7]);
        k.square_wide(w6, n13);
        k.mul_wide(w1, &line[8], n12);
        k.square_wide(w2, &line[8]);
        wide_add_add_add_sub(w5, w1, w0, w6, w3);
        wide_add_sub(w6, w5, w2);
        wide_add3_add(w5, w1, w3);
        wide_add3_add(w3, w2, w0);
        k.reduce(n12, w5, M);
        k.reduce_small(n13, w3, M);
        k.reduce(n14, w6, M);
        k.mul_wide(w6, &line[6], n12);
        k.mul_wide(w3, &line[7], n13);
        k.mul_wide(w5, &line[8], n14);
        add_add(n15, &line[7], &line[8]);
        add_add(n16, n13, n14);
        k.mul_wide(w0, n15, n16);
        wide_add3_add_sub3_sub3(w2, w0, w6, w3, w5);
        add_add(n17, &line[6], &line[7]);
        add_add(n18, n12, n13);
        k.mul_wide(w0, n17, n18);
        wide_add3_add_sub_sub(w1, w5, w0, w6, w3);
        add_add(n19, &line[6], &line[8]);
        add_add(n20, n12, n14);
        k.mul_wide(w0, n19, n20);
        wide_add_add_sub_sub(w4, w3, w0, w6, w5);
        k.mul_wide(w5, &t[0][0], n12);
        k.mul_wide(w6, &t[0][1], n13);
        k.mul_wide(w0, &t[0][2], n14);
        add_add(n14, &t[0][1], &t[0][2]);
        k.mul_wide(w3, n16, n14);
        wide_add3_add_sub3_sub3(w7, w3, w5, w6, w0);
        add_add(n14, &t[0][0], &t[0][1]);
        k.mul_wide(w3, n18, n14);
        wide_add3_add_sub_sub(w8, w0, w3, w5, w6);
        add_add(n14, &t[0][0], &t[0][2]);
        k.mul_wide(w3, n20, n14);
        wide_add_add_sub_sub(w9, w6, w3, w5, w0);
        add2(n14, n7);
        k.square_wide(w0, n6);
        k.mul_wide(w5, n6, n14);
        sub_lift1p(&mut line[4], n7);
        add_add_sub_add1p(n20, n8, n6, n7);
        k.square_wide(w3, n20);
        k.mul_wide(w6, n8, n14);
        k.square_wide(w10, n8);
        wide_add_add_add_sub(w11, w6, w5, w3, w0);
        wide_add_sub(w3, w11, w10);
        wide_add3_add(w11, w6, w0);
        wide_add3_add(w0, w10, w5);
        k.reduce(n14, w11, M);
        k.reduce_small(n20, w0, M);
        k.reduce(n18, w3, M);
        k.mul_wide(w3, &t[2][0], n14);
        k.mul_wide(w0, &t[2][1], n20);
        k.mul_wide(w11, &t[2][2], n18);
        add_add(n16, n20, n18);
        k.mul_wide(w5, n1, n16);
        add_add(n16, n14, n20);
        k.mul_wide(w10, n3, n16);
        add_add(n16, n14, n18);
        k.mul_wide(w6, n5, n16);
        wide_add3_add_sub3_sub3(w12, w5, w3, w0, w11);
        wide_add3_add_sub_sub(w5, w11, w10, w3, w0);
        wide_add_add_sub_sub(w10, w0, w6, w3, w11);
        wide_add_add_sub2(w11, w2, w12, w7);
        wide_add_add_sub2(w12, w1, w5, w8);
        wide_add_add_sub2(w5, w4, w10, w9);
        k.reduce(n16, w11, M);
        k.reduce(n18, w12, M);
        k.reduce(n14, w5, M);
        k.mul_wide(w5, &line[6], n16);
        k.mul_wide(w12, &line[7], n18);
        k.mul_wide(w11, &line[8], n14);
        add_add(n20, n18, n14);
        k.mul_wide(w10, n15, n20);
        wide_add3_add_sub3_sub3(w3, w10, w5, w12, w11);
        add_add(n20, n16, n18);
        k.mul_wide(w10, n17, n20);
        wide_add3_add_sub_sub(w6, w11, w10, w5, w12);
        add_add(n20, n16, n14);
        k.mul_wide(w10, n19, n20);
        wide_add_add_sub_sub(w0, w12, w10, w5, w11);
        k.reduce(n20, w7, M);
        k.reduce(n13, w8, M);
        k.reduce(n12, w9, M);
        add_sub_add1p(n21, n20, n16);
        add_sub_add1p(n16, n13, n18);
        add_sub_add1p(n18, n12, n14);
        k.mul_wide(w9, n6, n21);
        k.mul_wide(w8, n7, n16);
        k.mul_wide(w7, n8, n18);
        add_add(n14, n7, n8);
        add_add(n12, n16, n18);
        k.mul_wide(w11, n14, n12);
        add_add(n12, n6, n7);
        add_add(n13, n21, n16);
        k.mul_wide(w5, n12, n13);
        add_add(n13, n6, n8);
        add_add(n16, n21, n18);
        k.mul_wide(w10, n13, n16);
        k.reduce(n16, w2, M);
        k.reduce(n18, w1, M);
        k.reduce(n21, w4, M);
        k.mul_wide(w4, &t[1][0], n16);
        k.mul_wide(w1, &t[1][1], n18);
        k.mul_wide(w2, &t[1][2], n21);
        add_add(n20, &t[1][1], &t[1][2]);
        add_add(n22, n18, n21);
        k.mul_wide(w12, n20, n22);
        add_add(n20, &t[1][0], &t[1][1]);
        add_add(n23, n16, n18);
        k.mul_wide(w13, n20, n23);
        add_add(n20, &t[1][0], &t[1][2]);
        add_add(n24, n16, n21);
        k.mul_wide(w14, n20, n24);
        wide_add3_add_sub3_sub3(w15, w12, w4, w1, w2);
        wide_add3_add_sub3_sub3(w12, w11, w9, w8, w7);
        wide_add_sub(w11, w12, w15);
        wide_add3_add_sub_sub(w15, w2, w13, w4, w1);
        wide_add3_add_sub_sub(w13, w7, w5, w9, w8);
        wide_add_sub(w5, w13, w15);
        wide_add_add_sub_sub(w15, w1, w14, w4, w2);
        wide_add_add_sub_sub(w2, w8, w10, w9, w7);
        wide_add_sub(w7, w2, w15);
        k.mul_wide(w15, &t[2][0], n16);
        k.mul_wide(w2, &t[2][1], n18);
        k.mul_wide(w9, &t[2][2], n21);
        k.mul_wide(w10, n1, n22);
        wide_add3_add_sub3_sub3(w8, w10, w15, w2, w9);
        k.mul_wide(w10, n3, n23);
        wide_add3_add_sub_sub(w4, w9, w10, w15, w2);
        k.mul_wide(w10, n5, n24);
        wide_add_add_sub_sub(w14, w2, w10, w15, w9);
        k.mul_wide(w9, &q[0][0], n6);
        k.mul_wide(w15, &q[0][1], n7);
        k.mul_wide(w10, &q[0][2], n8);
        k.mul_wide(w2, n9, n14);
        k.mul_wide(w1, n10, n12);
        k.mul_wide(w13, n11, n13);
        k.mul_wide(w12, &q[1][0], &line[6]);
        k.mul_wide(w16, &q[1][1], &line[7]);
        k.mul_wide(w17, &q[1][2], &line[8]);
        k.mul_wide(w18, n0, n15);
        k.mul_wide(w19, n2, n17);
        k.mul_wide(w20, n4, n19);
        wide_add3_add_sub3_sub3(w21, w18, w12, w16, w17);
        wide_add3_add_sub3_sub3(w18, w2, w9, w15, w10);
        wide_add_sub(w2, w18, w21);
        wide_add3_add_sub_sub(w21, w17, w19, w12, w16);
        wide_add3_add_sub_sub(w19, w10, w1, w9, w15);
        wide_add_sub(w1, w19, w21);
        wide_add_add_sub_sub(w21, w16, w20, w12, w17);
        wide_add_add_sub_sub(w17, w15, w13, w9, w10);
        wide_add_sub(w10, w17, w21);
        sub_lift1p(&mut line[3], n6);
        sub_lift1p(&mut line[5], n8);
        k.reduce(&mut line[0], w2, M);
        k.reduce(&mut line[1], w1, M);
        k.reduce(&mut line[2], w10, M);
        k.reduce(&mut t[0][0], w3, M);
        k.reduce(&mut t[0][1], w6, M);
        k.reduce(&mut t[0][2], w0, M);
        k.reduce(&mut t[1][0], w11, M);
        k.reduce(&mut t[1][1], w5, M);
        k.reduce(&mut t[1][2], w7, M);
        k.reduce(&mut t[2][0], w8, M);
        k.reduce(&mut t[2][1], w4, M);
        k.reduce(&mut t[2][2], w14, M);
    }

    /// `f = f·line(at)`.
    ///
    /// 72 products and 24 reductions.
    #[inline(never)]
    fn mul_line(
        m: Form,
        f: &mut [Element; 18],
        line: &[Element; 9],
        at: &[[Element; 1]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27, n28] = &mut [[0; 10]; 29];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30, w31, w32,
        w33] = &mut [Wide::ZERO; 34];
        k.mul(n0, &line[3], &at[0][0], M);
        k.mul(n1, &line[4], &at[0][0], M);
        k.mul(n2, &line[5], &at[0][0], M);
        k.mul(n3, &line[6], &at[1][0], M);
        k.mul(n4, &line[7], &at[1][0], M);
        k.mul(n5, &line[8], &at[1][0], M);
        add_add(n6, &f[0], &f[3]);
        add_add(n7, &f[1], &f[4]);
        add_add(n8, &f[2], &f[5]);
        add_add(n9, &f[12], &f[15]);
        add_add(n10, &f[13], &f[16]);
        add_add(n11, &f[14], &f[17]);
        add_add(n12, &f[9], n6);
        add_add(n13, &f[10], n7);
        add_add(n14, &f[11], n8);
        add_add(n15, &f[6], n9);
        add_add(n16, &f[7], n10);
        add_add(n17, &f[8], n11);
        add_sub_add1p(n18, n6, &f[9]);
        add_sub_add1p(n6, n7, &f[10]);
        add_sub_add1p(n7, n8, &f[11]);
        add_sub_add1p(n8, n9, &f[6]);
        add_sub_add1p(n9, n10, &f[7]);
        add_sub_add1p(n10, n11, &f[8]);
        k.mul_wide(w0, &f[12], n0);
        k.mul_wide(w1, &f[13], n1);
        k.mul_wide(w2, &f[14], n2);
        add_add(n11, &f[13], &f[14]);
        add_add(n19, n1, n2);
        k.mul_wide(w3, n11, n19);
        wide_add3_add_sub3_sub3(w4, w3, w0, w1, w2);
        add_add(n11, &f[12], &f[13]);
        add_add(n20, n0, n1);
        k.mul_wide(w3, n11, n20);
        wide_add3_add_sub_sub(w5, w2, w3, w0, w1);
        add_add(n11, &f[12], &f[14]);
        add_add(n21, n0, n2);
        k.mul_wide(w3, n11, n21);
        wide_add_add_sub_sub(w6, w1, w3, w0, w2);
        wide_add8_add3(w2, w4, w6);
        wide_add8_add(w0, w5, w4);
        wide_add8_add(w4, w6, w5);
        k.mul_wide(w5, &f[0], n0);
        k.mul_wide(w6, &f[1], n1);
        k.mul_wide(w3, &f[2], n2);
        add_add(n11, &f[1], &f[2]);
        k.mul_wide(w1, n19, n11);
        wide_add3_add_sub3_sub3(w7, w1, w5, w6, w3);
        add_add(n11, &f[0], &f[1]);
        k.mul_wide(w1, n20, n11);
        wide_add3_add_sub_sub(w8, w3, w1, w5, w6);
        add_add(n11, &f[0], &f[2]);
        k.mul_wide(w1, n21, n11);
        wide_add_add_sub_sub(w9, w6, w1, w5, w3);
        k.mul_wide(w3, &f[3], &line[0]);
        k.mul_wide(w5, &f[4], &line[1]);
        k.mul_wide(w1, &f[5], &line[2]);
        add_add(n11, &f[4], &f[5]);
        add_add(n21, &line[1], &line[2]);
        k.mul_wide(w6, n11, n21);
        wide_add3_add_sub3_sub3(w10, w6, w3, w5, w1);
        add_add(n11, &f[3], &f[4]);
        add_add(n20, &line[0], &line[1]);
        k.mul_wide(w6, n11, n20);
        wide_add3_add_sub_sub(w11, w1, w6, w3, w5);
        add_add(n11, &f[3], &f[5]);
        add_add(n19, &line[0], &line[2]);
        k.mul_wide(w6, n11, n19);
        wide_add_add_sub_sub(w12, w5, w6, w3, w1);
        k.mul_wide(w1, &f[15], n3);
        k.mul_wide(w3, &f[16], n4);
        k.mul_wide(w6, &f[17], n5);
        add_add(n11, &f[16], &f[17]);
        add_add(n22, n4, n5);
        k.mul_wide(w5, n11, n22);
        wide_add3_add_sub3_sub3(w13, w5, w1, w3, w6);
        add_add(n22, &f[15], &f[16]);
        add_add(n11, n3, n4);
        k.mul_wide(w5, n22, n11);
        wide_add3_add_sub_sub(w14, w6, w5, w1, w3);
        add_add(n11, &f[15], &f[17]);
        add_add(n22, n3, n5);
        k.mul_wide(w5, n11, n22);
        wide_add_add_sub_sub(w15, w3, w5, w1, w6);
        wide_add8_add3_add(w6, w13, w15, w10);
        wide_add8_add_add(w1, w14, w11, w13);
        wide_add8_add_add(w5, w15, w12, w14);
        add_add(n22, &f[3], &f[15]);
        add_add(n11, &f[4], &f[16]);
        add_add(n23, &f[5], &f[17]);
        add_add(n24, &line[0], n3);
        add_add(n25, &line[1], n4);
        add_add(n26, &line[2], n5);
        k.mul_wide(w3, n22, n24);
        k.mul_wide(w16, n11, n25);
        k.mul_wide(w17, n23, n26);
        add_add(n27, n11, n23);
        add_add(n28, n25, n26);
        k.mul_wide(w18, n27, n28);
        add_add(n28, n22, n11);
        add_add(n11, n24, n25);
        k.mul_wide(w19, n28, n11);
        add_add(n11, n22, n23);
        add_add(n23, n24, n26);
        k.mul_wide(w20, n11, n23);
        wide_add3_add_sub3_sub3(w21, w18, w3, w16, w17);
        wide_add3_add_sub_sub(w18, w17, w19, w3, w16);
        wide_add_add_sub_sub(w19, w16, w20, w3, w17);
        wide_add_sub_sub(w17, w21, w10, w13);
        wide_add_sub_sub(w13, w18, w11, w14);
        wide_add_sub_sub(w14, w19, w12, w15);
        add_add(n23, n0, n3);
        add_add(n11, n1, n4);
        add_add(n26, n2, n5);
        k.mul_wide(w15, &line[0], n12);
        k.mul_wide(w12, &line[1], n13);
        k.mul_wide(w19, &line[2], n14);
        add_add_sub3p_lift3p(n24, n13, n14);
        k.mul_wide(w11, n21, n24);
        wide_add3_add_sub3_sub3(w18, w11, w15, w12, w19);
        add_add_sub3p_lift3p(n24, n12, n13);
        k.mul_wide(w11, n20, n24);
        wide_add3_add_sub_sub(w10, w19, w11, w15, w12);
        add_add_sub3p_lift3p(n24, n12, n14);
        k.mul_wide(w11, n19, n24);
        wide_add_add_sub_sub(w21, w12, w11, w15, w19);
        k.mul_wide(w19, n15, n23);
        k.mul_wide(w15, n16, n11);
        k.mul_wide(w11, n17, n26);
        add_add_sub3p_lift3p(n24, n16, n17);
        add_add(n22, n11, n26);
        k.mul_wide(w12, n24, n22);
        wide_add3_add_sub3_sub3(w3, w12, w19, w15, w11);
        add_add_sub3p_lift3p(n22, n15, n16);
        add_add(n24, n23, n11);
        k.mul_wide(w12, n22, n24);
        wide_add3_add_sub_sub(w20, w11, w12, w19, w15);
        add_add_sub3p_lift3p(n24, n15, n17);
        add_add(n22, n23, n26);
        k.mul_wide(w12, n24, n22);
        wide_add_add_sub_sub(w16, w15, w12, w19, w11);
        wide_add8_add3_add(w11, w3, w16, w18);
        wide_add8_add_add(w19, w20, w10, w3);
        wide_add8_add_add(w12, w16, w21, w20);
        add_add_sub3p_lift3p(n22, n12, n15);
        add_add_sub3p_lift3p(n15, n13, n16);
        add_add_sub3p_lift3p(n16, n14, n17);
        add_add(n17, &line[0], n23);
        add_add(n23, &line[1], n11);
        add_add(n11, &line[2], n26);
        k.mul_wide(w15, n22, n17);
        k.mul_wide(w22, n15, n23);
        k.mul_wide(w23, n16, n11);
        add_add_sub3p_lift3p(n26, n15, n16);
        add_add_sub3p_lift3p(n14, n23, n11);
        k.mul_wide(w24, n26, n14);
        add_add_sub3p_lift3p(n14, n22, n15);
        add_add_sub3p_lift3p(n15, n17, n23);
        k.mul_wide(w25, n14, n15);
        add_add_sub3p_lift3p(n15, n22, n16);
        add_add_sub3p_lift3p(n16, n17, n11);
        k.mul_wide(w26, n15, n16);
        wide_add3_add_sub3_sub3(w27, w24, w15, w22, w23);
        wide_add3_add_sub_sub(w24, w23, w25, w15, w22);
        wide_add_add_sub_sub(w25, w22, w26, w15, w23);
        wide_add_sub_sub(w23, w27, w18, w3);
        wide_add_sub_sub(w3, w24, w10, w20);
        wide_add_sub_sub(w20, w25, w21, w16);
        add_sub_add1p(n16, n0, n3);
        add_sub_add1p(n3, n1, n4);
        add_sub_add1p(n4, n2, n5);
        k.mul_wide(w16, &line[0], n18);
        k.mul_wide(w21, &line[1], n6);
        k.mul_wide(w25, &line[2], n7);
        add_add_sub3p_lift3p(n5, n6, n7);
        k.mul_wide(w10, n21, n5);
        wide_add3_add3_sub_sub3(w24, w25, w21, w16, w10);
        add_add_sub3p_lift3p(n5, n18, n6);
        k.mul_wide(w10, n20, n5);
        wide_add_add_sub_sub3(w18, w21, w16, w10, w25);
        add_add_sub3p_lift3p(n5, n18, n7);
        k.mul_wide(w10, n19, n5);
        wide_add_add_sub_sub(w27, w25, w16, w10, w21);
        k.mul_wide(w21, n8, n16);
        k.mul_wide(w10, n9, n3);
        k.mul_wide(w16, n10, n4);
        add_add_sub3p_lift3p(n5, n9, n10);
        add_add(n19, n3, n4);
        k.mul_wide(w25, n5, n19);
        wide_add3_add_sub3_sub3(w15, w25, w21, w10, w16);
        add_add_sub3p_lift3p(n19, n8, n9);
        add_add(n5, n16, n3);
        k.mul_wide(w25, n19, n5);
        wide_add3_add_sub_sub(w26, w16, w25, w21, w10);
        add_add_sub3p_lift3p(n5, n8, n10);
        add_add(n19, n16, n4);
        k.mul_wide(w25, n5, n19);
        wide_add_add_sub_sub(w22, w10, w25, w21, w16);
        wide_add8_add3_add(w16, w15, w22, w24);
        wide_add8_add_add(w21, w26, w18, w15);
        wide_add8_add_add(w25, w22, w27, w26);
        add_add_sub3p_lift3p(n19, n18, n8);
        add_add_sub3p_lift3p(n8, n6, n9);
        add_add_sub3p_lift3p(n9, n7, n10);
        add_sub_add1p(n10, n16, &line[0]);
        add_sub_add1p(n16, n3, &line[1]);
        add_sub_add1p(n3, n4, &line[2]);
        k.mul_wide(w10, n19, n10);
        k.mul_wide(w28, n8, n16);
        k.mul_wide(w29, n9, n3);
        add_add_sub3p_lift3p(n4, n8, n9);
        add_add_sub3p_lift3p(n7, n16, n3);
        k.mul_wide(w30, n4, n7);
        add_add_sub3p_lift3p(n7, n19, n8);
        add_add_sub3p_lift3p(n8, n10, n16);
        k.mul_wide(w31, n7, n8);
        add_add_sub3p_lift3p(n8, n19, n9);
        add_add_sub3p_lift3p(n9, n10, n3);
        k.mul_wide(w32, n8, n9);
        wide_add3_add_sub3_sub3(w33, w30, w10, w28, w29);
        wide_add3_add_sub_sub(w30, w29, w31, w10, w28);
        wide_add_add_sub_sub(w31, w28, w32, w10, w29);
        wide_add_sub_sub(w29, w33, w24, w15);
        wide_add_sub_sub(w15, w30, w18, w26);
        wide_add_sub_sub(w26, w31, w27, w22);
        wide_add16_add6_add2(w22, w17, w14, w2);
        wide_add16_add2_add2(w27, w13, w0, w17);
        wide_add16_add2_add2(w31, w14, w4, w13);
        wide_add2_add2(w18, w7, w6);
        wide_add2_add2(w30, w8, w1);
        wide_add2_add2(w24, w9, w5);
        wide_add_sub_sub2(w33, w11, w16, w6);
        wide_add_sub_sub2(w6, w19, w21, w1);
        wide_add_sub_sub2(w1, w12, w25, w5);
        wide_add_sub_sub2(w5, w23, w29, w17);
        wide_add_sub_sub2(w17, w3, w15, w13);
        wide_add_sub_sub2(w13, w20, w26, w14);
        wide_add_add_sub2(w14, w11, w16, w2);
        wide_add_add_sub2(w2, w19, w21, w0);
        wide_add_add_sub2(w0, w12, w25, w4);
        wide_add_add_sub2(w4, w23, w29, w7);
        wide_add_add_sub2(w7, w3, w15, w8);
        wide_add_add_sub2(w8, w20, w26, w9);
        k.reduce(&mut f[0], w22, M);
        k.reduce(&mut f[1], w27, M);
        k.reduce(&mut f[2], w31, M);
        k.reduce(&mut f[3], w14, M);
        k.reduce(&mut f[4], w2, M);
        k.reduce(&mut f[5], w0, M);
        k.reduce(&mut f[6], w5, M);
        k.reduce(&mut f[7], w17, M);
        k.reduce(&mut f[8], w13, M);
        k.reduce(&mut f[9], w33, M);
        k.reduce(&mut f[10], w6, M);
        k.reduce(&mut f[11], w1, M);
        k.reduce(&mut f[12], w18, M);
        k.reduce(&mut f[13], w30, M);
        k.reduce(&mut f[14], w24, M);
        k.reduce(&mut f[15], w4, M);
        k.reduce(&mut f[16], w7, M);
        k.reduce(&mut f[17], w8, M);
    }

    /// `f = f²`.
    ///
    /// 66 products and 18 reductions.
    #[inline(never)]
    fn square_accumulator(m: Form, f: &mut [Element; 18]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15] = &mut [[0; 10]; 16];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30, w31, w32,
        w33, w34, w35, w36, w37, w38] = &mut [Wide::ZERO; 39];
        let long = &mut { Long::ZERO };
        add_add(n0, &f[0], &f[3]);
        add_add(n1, &f[1], &f[4]);
        add_add(n2, &f[2], &f[5]);
        add_add(n3, &f[12], &f[15]);
        add_add(n4, &f[13], &f[16]);
        add_add(n5, &f[14], &f[17]);
        add_add(n6, &f[9], n0);
        add_add(n7, &f[10], n1);
        add_add(n8, &f[11], n2);
        add_add(n9, &f[6], n3);
        add_add(n10, &f[7], n4);
        add_add(n11, &f[8], n5);
        add_sub_add1p(n12, n0, &f[9]);
        add_sub_add1p(n0, n1, &f[10]);
        add_sub_add1p(n1, n2, &f[11]);
        add_sub_add1p(n2, n3, &f[6]);
        add_sub_add1p(n3, n4, &f[7]);
        add_sub_add1p(n4, n5, &f[8]);
        k.mul_wide(w0, n6, n9);
        k.mul_wide(w1, n7, n10);
        k.mul_wide(w2, n8, n11);
        add_add_sub3p_lift3p(n5, n7, n8);
        add_add_sub3p_lift3p(n13, n10, n11);
        k.mul_wide(w3, n5, n13);
        wide_add3_add_sub3_sub3(w4, w3, w0, w1, w2);
        add_add_sub3p_lift3p(n13, n6, n7);
        add_add_sub3p_lift3p(n5, n9, n10);
        k.mul_wide(w3, n13, n5);
        wide_add3_add_sub_sub(w5, w2, w3, w0, w1);
        add_add_sub3p_lift3p(n5, n6, n8);
        add_add_sub3p_lift3p(n13, n9, n11);
        k.mul_wide(w3, n5, n13);
        wide_add_add_sub_sub(w6, w1, w3, w0, w2);
        add_add_sub3p_lift3p(n13, n6, n9);
        add_add_sub3p_lift3p(n5, n7, n10);
        add_add_sub3p_lift3p(n14, n8, n11);
        long_add8_add3_add(long, n9, n11, n6);
        k.correct(n15, long, M);
        long_add8_add_add(long, n10, n7, n9);
        k.correct(n6, long, M);
        long_add8_add_add(long, n11, n8, n10);
        k.correct(n9, long, M);
        k.mul_wide(w2, n13, n15);
        k.mul_wide(w0, n5, n6);
        k.mul_wide(w3, n14, n9);
        add_add_sub3p_lift3p(n10, n5, n14);
        add_add(n8, n6, n9);
        k.mul_wide(w1, n10, n8);
        add_add_sub3p_lift3p(n8, n13, n5);
        add_add(n5, n15, n6);
        k.mul_wide(w7, n8, n5);
        add_add_sub3p_lift3p(n5, n13, n14);
        add_add(n14, n15, n9);
        k.mul_wide(w8, n5, n14);
        wide_add3_add_sub3_sub3(w9, w1, w2, w0, w3);
        wide_add_sub3_sub9(w1, w9, w6, w4);
        wide_add3_add_sub_sub(w9, w3, w7, w2, w0);
        wide_add_sub_sub9(w7, w9, w4, w5);
        wide_add_add_sub_sub(w9, w0, w8, w2, w3);
        wide_add_sub_sub9(w3, w9, w5, w6);
        wide_add2(w9, w4);
        wide_add2(w4, w5);
        wide_add2(w5, w6);
        k.mul_wide(w6, n12, n2);
        k.mul_wide(w2, n0, n3);
        k.mul_wide(w8, n1, n4);
        add_add_sub3p_lift3p(n14, n0, n1);
        add_add_sub3p_lift3p(n5, n3, n4);
        k.mul_wide(w0, n14, n5);
        wide_add3_add_sub3_sub3(w10, w0, w6, w2, w8);
        add_add_sub3p_lift3p(n5, n12, n0);
        add_add_sub3p_lift3p(n14, n2, n3);
        k.mul_wide(w0, n5, n14);
        wide_add3_add_sub_sub(w11, w8, w0, w6, w2);
        add_add_sub3p_lift3p(n14, n12, n1);
        add_add_sub3p_lift3p(n5, n2, n4);
        k.mul_wide(w0, n14, n5);
        wide_add_add_sub_sub(w12, w2, w0, w6, w8);
        add_add_sub3p_lift3p(n5, n12, n2);
        add_add_sub3p_lift3p(n14, n0, n3);
        add_add_sub3p_lift3p(n9, n1, n4);
        long_add8_add3_add(long, n2, n4, n12);
        k.correct(n15, long, M);
        long_add8_add_add(long, n3, n0, n2);
        k.correct(n12, long, M);
        long_add8_add_add(long, n4, n1, n3);
        k.correct(n2, long, M);
        k.mul_wide(w8, n5, n15);
        k.mul_wide(w6, n14, n12);
        k.mul_wide(w0, n9, n2);
        add_add_sub3p_lift3p(n3, n14, n9);
        add_add(n1, n12, n2);
        k.mul_wide(w2, n3, n1);
        add_add_sub3p_lift3p(n1, n5, n14);
        add_add(n14, n15, n12);
        k.mul_wide(w13, n1, n14);
        add_add_sub3p_lift3p(n14, n5, n9);
        add_add(n9, n15, n2);
        k.mul_wide(w14, n14, n9);
        wide_add3_add_sub3_sub3(w15, w2, w8, w6, w0);
        wide_add_sub3_sub9(w2, w15, w12, w10);
        wide_add3_add_sub_sub(w15, w0, w13, w8, w6);
        wide_add_sub_sub9(w13, w15, w10, w11);
        wide_add_add_sub_sub(w15, w6, w14, w8, w0);
        wide_add_sub_sub9(w0, w15, w11, w12);
        wide_add2(w15, w10);
        wide_add2(w10, w11);
        wide_add2(w11, w12);
        k.mul_wide(w12, &f[0], &f[12]);
        k.mul_wide(w8, &f[1], &f[13]);
        k.mul_wide(w14, &f[2], &f[14]);
        add_add(n9, &f[1], &f[2]);
        add_add(n14, &f[13], &f[14]);
        k.mul_wide(w6, n9, n14);
        wide_add3_add_sub3_sub3(w16, w6, w12, w8, w14);
        add_add(n14, &f[0], &f[1]);
        add_add(n9, &f[12], &f[13]);
        k.mul_wide(w6, n14, n9);
        wide_add3_add_sub_sub(w17, w14, w6, w12, w8);
        add_add(n9, &f[0], &f[2]);
        add_add(n14, &f[12], &f[14]);
        k.mul_wide(w6, n9, n14);
        wide_add_add_sub_sub(w18, w8, w6, w12, w14);
        add_add(n14, &f[0], &f[12]);
        add_add(n9, &f[1], &f[13]);
        add_add(n2, &f[2], &f[14]);
        long_add8_add3_add(long, &f[12], &f[14], &f[0]);
        k.correct(n15, long, M);
        add8_add_add_sub5p_lift5p(n5, &f[13], &f[1], &f[12]);
        add8_add_add_sub5p_lift5p(n1, &f[14], &f[2], &f[13]);
        k.mul_wide(w14, n14, n15);
        k.mul_wide(w12, n9, n5);
        k.mul_wide(w6, n2, n1);
        add_add(n12, n9, n2);
        add_add_sub5p_lift5p(n3, n5, n1);
        k.mul_wide(w8, n12, n3);
        add_add(n3, n14, n9);
        add_add_sub3p_lift3p(n9, n15, n5);
        k.mul_wide(w19, n3, n9);
        add_add(n9, n14, n2);
        add_add_sub3p_lift3p(n2, n15, n1);
        k.mul_wide(w20, n9, n2);
        wide_add3_add_sub3_sub3(w21, w8, w14, w12, w6);
        wide_add_sub3_sub9(w8, w21, w18, w16);
        wide_add3_add_sub_sub(w21, w6, w19, w14, w12);
        wide_add_sub_sub9(w19, w21, w16, w17);
        wide_add_add_sub_sub(w21, w12, w20, w14, w6);
        wide_add_sub_sub9(w6, w21, w17, w18);
        wide_add2(w21, w16);
        wide_add2(w16, w17);
        wide_add2(w17, w18);
        k.mul_wide(w18, &f[3], &f[15]);
        k.mul_wide(w14, &f[4], &f[16]);
        k.mul_wide(w20, &f[5], &f[17]);
        add_add(n2, &f[4], &f[5]);
        add_add(n9, &f[16], &f[17]);
        k.mul_wide(w12, n2, n9);
        wide_add3_add_sub3_sub3(w22, w12, w18, w14, w20);
        add_add(n1, &f[3], &f[4]);
        add_add(n15, &f[15], &f[16]);
        k.mul_wide(w12, n1, n15);
        wide_add3_add_sub_sub(w23, w20, w12, w18, w14);
        add_add(n14, &f[3], &f[5]);
        add_add(n3, &f[15], &f[17]);
        k.mul_wide(w12, n14, n3);
        wide_add_add_sub_sub(w24, w14, w12, w18, w20);
        add_add(n5, &f[3], &f[15]);
        add_add(n12, &f[4], &f[16]);
        add_add(n4, &f[5], &f[17]);
        long_add8_add3_add(long, &f[15], &f[17], &f[3]);
        k.correct(n0, long, M);
        add8_add_add_sub5p_lift5p(n13, &f[16], &f[4], &f[15]);
        add8_add_add_sub5p_lift5p(n8, &f[17], &f[5], &f[16]);
        k.mul_wide(w20, n5, n0);
        k.mul_wide(w18, n12, n13);
        k.mul_wide(w12, n4, n8);
        add_add(n6, n12, n4);
        add_add_sub5p_lift5p(n10, n13, n8);
        k.mul_wide(w14, n6, n10);
        add_add(n10, n5, n12);
        add_add_sub3p_lift3p(n11, n0, n13);
        k.mul_wide(w25, n10, n11);
        add_add(n11, n5, n4);
        add_add_sub3p_lift3p(n13, n0, n8);
        k.mul_wide(w26, n11, n13);
        wide_add3_add_sub3_sub3(w27, w14, w20, w18, w12);
        wide_add_sub3_sub9(w14, w27, w24, w22);
        wide_add3_add_sub_sub(w27, w12, w25, w20, w18);
        wide_add_sub_sub9(w25, w27, w22, w23);
        wide_add_add_sub_sub(w27, w18, w26, w20, w12);
        wide_add_sub_sub9(w12, w27, w23, w24);
        wide_add2(w27, w22);
        wide_add2(w20, w23);
        k.mul_wide(w26, &f[3], &f[9]);
        k.mul_wide(w18, &f[4], &f[10]);
        k.mul_wide(w28, &f[5], &f[11]);
        add_add(n13, &f[10], &f[11]);
        k.mul_wide(w29, n2, n13);
        wide_add3_add_sub3_sub3(w30, w29, w26, w18, w28);
        add_add(n13, &f[9], &f[10]);
        k.mul_wide(w29, n1, n13);
        wide_add3_add_sub_sub(w31, w28, w29, w26, w18);
        add_add(n13, &f[9], &f[11]);
        k.mul_wide(w29, n14, n13);
        wide_add_add_sub_sub(w32, w18, w29, w26, w28);
        k.mul_wide(w28, &f[6], &f[15]);
        k.mul_wide(w26, &f[7], &f[16]);
        k.mul_wide(w29, &f[8], &f[17]);
        add_add(n13, &f[7], &f[8]);
        k.mul_wide(w18, n9, n13);
        wide_add3_add_sub3_sub3(w33, w18, w28, w26, w29);
        add_add(n13, &f[6], &f[7]);
        k.mul_wide(w18, n15, n13);
        wide_add3_add_sub_sub(w34, w29, w18, w28, w26);
        add_add(n13, &f[6], &f[8]);
        k.mul_wide(w18, n3, n13);
        wide_add_add_sub_sub(w35, w26, w18, w28, w29);
        add_add(n13, &f[6], &f[9]);
        add_add(n3, &f[7], &f[10]);
        add_add(n15, &f[8], &f[11]);
        k.mul_wide(w29, n5, n13);
        k.mul_wide(w28, n12, n3);
        k.mul_wide(w18, n4, n15);
        add_add(n4, n3, n15);
        k.mul_wide(w26, n6, n4);
        add_add(n4, n13, n3);
        k.mul_wide(w36, n10, n4);
        add_add(n4, n13, n15);
        k.mul_wide(w37, n11, n4);
        wide_add3_add_sub3_sub3(w38, w26, w29, w28, w18);
        wide_add3_add_sub_sub(w26, w18, w36, w29, w28);
        wide_add_add_sub_sub(w36, w28, w37, w29, w18);
        wide_add_sub_sub(w18, w38, w30, w33);
        wide_add_sub_sub(w38, w26, w31, w34);
        wide_add_sub_sub(w26, w36, w32, w35);
        wide_add16_add6_add2(w36, w33, w35, w30);
        wide_add16_add2_add2(w30, w34, w31, w33);
        wide_add16_add2_add2(w33, w35, w32, w34);
        wide_add32_add12_add2(w34, w18, w26, w8);
        wide_add32_add4_add2(w32, w38, w18, w19);
        wide_add32_add4_add2(w35, w26, w38, w6);
        wide_add2_add2(w31, w21, w36);
        wide_add2_add2(w29, w16, w30);
        wide_add2_add2(w37, w17, w33);
        wide_add32_add12_sub2(w28, w22, w24, w36);
        wide_add_add_sub(w36, w1, w28, w2);
        wide_add32_add2_sub2(w28, w23, w27, w30);
        wide_add_add_sub(w30, w7, w28, w13);
        wide_add32_add2_sub2(w28, w24, w20, w33);
        wide_add_add_sub(w33, w3, w28, w0);
        wide_add2_add_sub_sub4(w28, w14, w9, w15, w18);
        wide_add2_add_sub_sub4(w18, w25, w4, w10, w38);
        wide_add2_add_sub_sub4(w38, w12, w5, w11, w26);
        wide_add_add_sub2_sub2(w26, w1, w2, w8, w14);
        wide_add_add_sub2_sub2(w14, w7, w13, w19, w25);
        wide_add_add_sub2_sub2(w25, w3, w0, w6, w12);
        wide_add_add_sub2_sub2(w12, w9, w15, w21, w27);
        wide_add_add_sub2_sub2(w27, w4, w10, w16, w20);
        wide_add_add_sub2_sub4(w20, w5, w11, w17, w24);
        k.reduce(&mut f[0], w34, M);
        k.reduce(&mut f[1], w32, M);
        k.reduce(&mut f[2], w35, M);
        k.reduce(&mut f[3], w26, M);
        k.reduce(&mut f[4], w14, M);
        k.reduce(&mut f[5], w25, M);
        k.reduce(&mut f[6], w28, M);
        k.reduce(&mut f[7], w18, M);
        k.reduce(&mut f[8], w38, M);
        k.reduce(&mut f[9], w36, M);
        k.reduce(&mut f[10], w30, M);
        k.reduce(&mut f[11], w33, M);
        k.reduce(&mut f[12], w31, M);
        k.reduce(&mut f[13], w29, M);
        k.reduce(&mut f[14], w37, M);
        k.reduce(&mut f[15], w12, M);
        k.reduce(&mut f[16], w27, M);
        k.reduce(&mut f[17], w20, M);
    }

    /// `f = f²`, in the cyclotomic subgroup.
    ///
    /// 36 products and 18 reductions.
    #[inline(never)]
    fn cyclotomic_square(m: Form, f: &mut [Element; 18]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7] = &mut [[0; 10]; 8];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21] = &mut [Wide::ZERO; 22];
        let long = &mut { Long::ZERO };
        k.mul_wide(w0, &f[0], &f[12]);
        k.mul_wide(w1, &f[1], &f[13]);
        k.mul_wide(w2, &f[2], &f[14]);
        add_add(n0, &f[1], &f[2]);
        add_add(n1, &f[13], &f[14]);
        k.mul_wide(w3, n0, n1);
        wide_add3_add_sub3_sub3(w4, w3, w0, w1, w2);
        add_add(n1, &f[0], &f[1]);
        add_add(n0, &f[12], &f[13]);
        k.mul_wide(w3, n1, n0);
        wide_add3_add_sub_sub(w5, w2, w3, w0, w1);
        add_add(n0, &f[0], &f[2]);
        add_add(n1, &f[12], &f[14]);
        k.mul_wide(w3, n0, n1);
        wide_add_add_sub_sub(w6, w1, w3, w0, w2);
        add_add(n1, &f[0], &f[12]);
        add_add(n0, &f[1], &f[13]);
        add_add(n2, &f[2], &f[14]);
        long_add8_add3_add(long, &f[12], &f[14], &f[0]);
        k.correct(n3, long, M);
        add8_add_add_sub5p_lift5p(n4, &f[13], &f[1], &f[12]);
        add8_add_add_sub5p_lift5p(n5, &f[14], &f[2], &f[13]);
        k.mul_wide(w2, n1, n3);
        k.mul_wide(w0, n0, n4);
        k.mul_wide(w3, n2, n5);
        add_add(n6, n0, n2);
        add_add_sub5p_lift5p(n7, n4, n5);
        k.mul_wide(w1, n6, n7);
        add_add(n7, n1, n0);
        add_add_sub3p_lift3p(n0, n3, n4);
        k.mul_wide(w7, n7, n0);
        add_add(n0, n1, n2);
        add_add_sub3p_lift3p(n2, n3, n5);
        k.mul_wide(w8, n0, n2);
        wide_add3_add_sub3_sub3(w9, w1, w2, w0, w3);
        wide_add3_add_sub_sub(w1, w3, w7, w2, w0);
        wide_add_add_sub_sub(w7, w0, w8, w2, w3);
        wide_add3_sub9_sub27_sub2high(w3, w9, w6, w4, &f[0]);
        wide_add3_sub3_sub27_sub2high(w9, w1, w4, w5, &f[1]);
        wide_add3_sub3_sub27_sub2high(w1, w7, w5, w6, &f[2]);
        wide_add6_add2high(w7, w4, &f[12]);
        wide_add6_add2high(w4, w5, &f[13]);
        wide_add6_add2high(w5, w6, &f[14]);
        k.mul_wide(w6, &f[3], &f[15]);
        k.mul_wide(w2, &f[4], &f[16]);
        k.mul_wide(w8, &f[5], &f[17]);
        add_add(n2, &f[4], &f[5]);
        add_add(n0, &f[16], &f[17]);
        k.mul_wide(w0, n2, n0);
        wide_add3_add_sub3_sub3(w10, w0, w6, w2, w8);
        add_add(n0, &f[3], &f[4]);
        add_add(n2, &f[15], &f[16]);
        k.mul_wide(w0, n0, n2);
        wide_add3_add_sub_sub(w11, w8, w0, w6, w2);
        add_add(n2, &f[3], &f[5]);
        add_add(n0, &f[15], &f[17]);
        k.mul_wide(w0, n2, n0);
        wide_add_add_sub_sub(w12, w2, w0, w6, w8);
        add_add(n0, &f[3], &f[15]);
        add_add(n2, &f[4], &f[16]);
        add_add(n5, &f[5], &f[17]);
        long_add8_add3_add(long, &f[15], &f[17], &f[3]);
        k.correct(n3, long, M);
        add8_add_add_sub5p_lift5p(n1, &f[16], &f[4], &f[15]);
        add8_add_add_sub5p_lift5p(n7, &f[17], &f[5], &f[16]);
        k.mul_wide(w8, n0, n3);
        k.mul_wide(w6, n2, n1);
        k.mul_wide(w0, n5, n7);
        add_add(n4, n2, n5);
        add_add_sub5p_lift5p(n6, n1, n7);
        k.mul_wide(w2, n4, n6);
        add_add(n6, n0, n2);
        add_add_sub3p_lift3p(n2, n3, n1);
        k.mul_wide(w13, n6, n2);
        add_add(n2, n0, n5);
        add_add_sub3p_lift3p(n5, n3, n7);
        k.mul_wide(w14, n2, n5);
        wide_add3_add_sub3_sub3(w15, w2, w8, w6, w0);
        wide_add3_add_sub_sub(w2, w0, w13, w8, w6);
        wide_add_add_sub_sub(w13, w6, w14, w8, w0);
        wide_add48_add18_add2high(w0, w10, w12, &f[9]);
        wide_add48_add6_add2high(w8, w11, w10, &f[10]);
        wide_add48_add6_add2high(w14, w12, w11, &f[11]);
        wide_add3_sub9_sub27_sub2high(w6, w15, w12, w10, &f[6]);
        wide_add3_sub3_sub27_sub2high(w15, w2, w10, w11, &f[7]);
        wide_add3_sub3_sub27_sub2high(w10, w13, w11, w12, &f[8]);
        k.mul_wide(w12, &f[6], &f[9]);
        k.mul_wide(w11, &f[7], &f[10]);
        k.mul_wide(w13, &f[8], &f[11]);
        add_add(n5, &f[10], &f[11]);
        add_add(n2, &f[7], &f[8]);
        k.mul_wide(w2, n5, n2);
        wide_add3_add_sub3_sub3(w16, w2, w12, w11, w13);
        add_add(n2, &f[9], &f[10]);
        add_add(n5, &f[6], &f[7]);
        k.mul_wide(w2, n2, n5);
        wide_add3_add_sub_sub(w17, w13, w2, w12, w11);
        add_add(n5, &f[9], &f[11]);
        add_add(n2, &f[6], &f[8]);
        k.mul_wide(w2, n5, n2);
        wide_add_add_sub_sub(w18, w11, w2, w12, w13);
        add_add(n2, &f[6], &f[9]);
        add_add(n5, &f[7], &f[10]);
        add_add(n7, &f[8], &f[11]);
        long_add8_add3_add(long, &f[6], &f[8], &f[9]);
        k.correct(n3, long, M);
        add8_add_add_sub5p_lift5p(n0, &f[7], &f[10], &f[6]);
        add8_add_add_sub5p_lift5p(n6, &f[8], &f[11], &f[7]);
        k.mul_wide(w13, n2, n3);
        k.mul_wide(w12, n5, n0);
        k.mul_wide(w2, n7, n6);
        add_add(n1, n5, n7);
        add_add_sub5p_lift5p(n4, n0, n6);
        k.mul_wide(w11, n1, n4);
        add_add(n4, n2, n5);
        add_add_sub3p_lift3p(n5, n3, n0);
        k.mul_wide(w19, n4, n5);
        add_add(n5, n2, n7);
        add_add_sub3p_lift3p(n7, n3, n6);
        k.mul_wide(w20, n5, n7);
        wide_add3_add_sub3_sub3(w21, w11, w13, w12, w2);
        wide_add3_add_sub_sub(w11, w2, w19, w13, w12);
        wide_add_add_sub_sub(w19, w12, w20, w13, w2);
        wide_add3_sub9_sub27_sub2high(w2, w21, w18, w16, &f[3]);
        wide_add3_sub3_sub27_sub2high(w21, w11, w16, w17, &f[4]);
        wide_add3_sub3_sub27_sub2high(w11, w19, w17, w18, &f[5]);
        wide_add6_add2high(w19, w16, &f[15]);
        wide_add6_add2high(w16, w17, &f[16]);
        wide_add6_add2high(w17, w18, &f[17]);
        k.reduce(&mut f[0], w3, M);
        k.reduce(&mut f[1], w9, M);
        k.reduce(&mut f[2], w1, M);
        k.reduce(&mut f[3], w2, M);
        k.reduce(&mut f[4], w21, M);
        k.reduce(&mut f[5], w11, M);
        k.reduce(&mut f[6], w6, M);
        k.reduce(&mut f[7], w15, M);
        k.reduce(&mut f[8], w10, M);
        k.reduce(&mut f[9], w0, M);
        k.reduce(&mut f[10], w8, M);
        k.reduce(&mut f[11], w14, M);
        k.reduce(&mut f[12], w7, M);
        k.reduce(&mut f[13], w4, M);
        k.reduce(&mut f[14], w5, M);
        k.reduce(&mut f[15], w19, M);
        k.reduce(&mut f[16], w16, M);
        k.reduce(&mut f[17], w17, M);
    }

    /// Two thirds of `f²`, in the cyclotomic subgroup; decompression restores the rest.
    ///
    /// 24 products and 12 reductions.
    #[inline(never)]
    fn compressed_square(m: Form, f: &mut [Element; 18]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7] = &mut [[0; 10]; 8];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15] = &mut [Wide::ZERO; 16];
        let long = &mut { Long::ZERO };
        k.mul_wide(w0, &f[3], &f[15]);
        k.mul_wide(w1, &f[4], &f[16]);
        k.mul_wide(w2, &f[5], &f[17]);
        add_add(n0, &f[4], &f[5]);
        add_add(n1, &f[16], &f[17]);
        k.mul_wide(w3, n0, n1);
        wide_add3_add_sub3_sub3(w4, w3, w0, w1, w2);
        add_add(n1, &f[3], &f[4]);
        add_add(n0, &f[15], &f[16]);
        k.mul_wide(w3, n1, n0);
        wide_add3_add_sub_sub(w5, w2, w3, w0, w1);
        add_add(n0, &f[3], &f[5]);
        add_add(n1, &f[15], &f[17]);
        k.mul_wide(w3, n0, n1);
        wide_add_add_sub_sub(w6, w1, w3, w0, w2);
        add_add(n1, &f[3], &f[15]);
        add_add(n0, &f[4], &f[16]);
        add_add(n2, &f[5], &f[17]);
        long_add8_add3_add(long, &f[15], &f[17], &f[3]);
        k.correct(n3, long, M);
        add8_add_add_sub5p_lift5p(n4, &f[16], &f[4], &f[15]);
        add8_add_add_sub5p_lift5p(n5, &f[17], &f[5], &f[16]);
        k.mul_wide(w2, n1, n3);
        k.mul_wide(w0, n0, n4);
        k.mul_wide(w3, n2, n5);
        add_add(n6, n0, n2);
        add_add_sub5p_lift5p(n7, n4, n5);
        k.mul_wide(w1, n6, n7);
        add_add(n7, n1, n0);
        add_add_sub3p_lift3p(n0, n3, n4);
        k.mul_wide(w7, n7, n0);
        add_add(n0, n1, n2);
        add_add_sub3p_lift3p(n2, n3, n5);
        k.mul_wide(w8, n0, n2);
        wide_add3_add_sub3_sub3(w9, w1, w2, w0, w3);
        wide_add3_add_sub_sub(w1, w3, w7, w2, w0);
        wide_add_add_sub_sub(w7, w0, w8, w2, w3);
        wide_add48_add18_add2high(w3, w4, w6, &f[9]);
        wide_add48_add6_add2high(w2, w5, w4, &f[10]);
        wide_add48_add6_add2high(w8, w6, w5, &f[11]);
        wide_add3_sub9_sub27_sub2high(w0, w9, w6, w4, &f[6]);
        wide_add3_sub3_sub27_sub2high(w9, w1, w4, w5, &f[7]);
        wide_add3_sub3_sub27_sub2high(w4, w7, w5, w6, &f[8]);
        k.mul_wide(w6, &f[6], &f[9]);
        k.mul_wide(w5, &f[7], &f[10]);
        k.mul_wide(w7, &f[8], &f[11]);
        add_add(n2, &f[10], &f[11]);
        add_add(n0, &f[7], &f[8]);
        k.mul_wide(w1, n2, n0);
        wide_add3_add_sub3_sub3(w10, w1, w6, w5, w7);
        add_add(n0, &f[9], &f[10]);
        add_add(n2, &f[6], &f[7]);
        k.mul_wide(w1, n0, n2);
        wide_add3_add_sub_sub(w11, w7, w1, w6, w5);
        add_add(n2, &f[9], &f[11]);
        add_add(n0, &f[6], &f[8]);
        k.mul_wide(w1, n2, n0);
        wide_add_add_sub_sub(w12, w5, w1, w6, w7);
        add_add(n0, &f[6], &f[9]);
        add_add(n2, &f[7], &f[10]);
        add_add(n5, &f[8], &f[11]);
        long_add8_add3_add(long, &f[6], &f[8], &f[9]);
        k.correct(n3, long, M);
        add8_add_add_sub5p_lift5p(n1, &f[7], &f[10], &f[6]);
        add8_add_add_sub5p_lift5p(n7, &f[8], &f[11], &f[7]);
        k.mul_wide(w7, n0, n3);
        k.mul_wide(w6, n2, n1);
        k.mul_wide(w1, n5, n7);
        add_add(n4, n2, n5);
        add_add_sub5p_lift5p(n6, n1, n7);
        k.mul_wide(w5, n4, n6);
        add_add(n6, n0, n2);
        add_add_sub3p_lift3p(n2, n3, n1);
        k.mul_wide(w13, n6, n2);
        add_add(n2, n0, n5);
        add_add_sub3p_lift3p(n5, n3, n7);
        k.mul_wide(w14, n2, n5);
        wide_add3_add_sub3_sub3(w15, w5, w7, w6, w1);
        wide_add3_add_sub_sub(w5, w1, w13, w7, w6);
        wide_add_add_sub_sub(w13, w6, w14, w7, w1);
        wide_add3_sub9_sub27_sub2high(w1, w15, w12, w10, &f[3]);
        wide_add3_sub3_sub27_sub2high(w15, w5, w10, w11, &f[4]);
        wide_add3_sub3_sub27_sub2high(w5, w13, w11, w12, &f[5]);
        wide_add6_add2high(w13, w10, &f[15]);
        wide_add6_add2high(w10, w11, &f[16]);
        wide_add6_add2high(w11, w12, &f[17]);
        k.reduce(&mut f[3], w1, M);
        k.reduce(&mut f[4], w15, M);
        k.reduce(&mut f[5], w5, M);
        k.reduce(&mut f[6], w0, M);
        k.reduce(&mut f[7], w9, M);
        k.reduce(&mut f[8], w4, M);
        k.reduce(&mut f[9], w3, M);
        k.reduce(&mut f[10], w2, M);
        k.reduce(&mut f[11], w8, M);
        k.reduce(&mut f[15], w13, M);
        k.reduce(&mut f[16], w10, M);
        k.reduce(&mut f[17], w11, M);
    }

    /// Restores the stale third of `f`, but for a division by `norm`.
    ///
    /// 61 products and 25 reductions.
    #[inline(never)]
    fn start_decompression(m: Form, f: &mut [Element; 18], norm: &mut [Element; 1]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10] = &mut [[0; 10]; 11];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19] = &mut [Wide::ZERO; 20];
        let long = &mut { Long::ZERO };
        k.mul_wide(w0, &f[3], &f[15]);
        k.mul_wide(w1, &f[4], &f[16]);
        k.mul_wide(w2, &f[5], &f[17]);
        add_add(n0, &f[4], &f[5]);
        add_add(n1, &f[16], &f[17]);
        k.mul_wide(w3, n0, n1);
        wide_add3_add_sub3_sub3(w4, w3, w0, w1, w2);
        add_add(n1, &f[3], &f[4]);
        add_add(n0, &f[15], &f[16]);
        k.mul_wide(w3, n1, n0);
        wide_add3_add_sub_sub(w5, w2, w3, w0, w1);
        add_add(n0, &f[3], &f[5]);
        add_add(n1, &f[15], &f[17]);
        k.mul_wide(w3, n0, n1);
        wide_add_add_sub_sub(w6, w1, w3, w0, w2);
        add_add(n1, &f[3], &f[15]);
        add_add(n0, &f[4], &f[16]);
        add_add(n2, &f[5], &f[17]);
        long_add8_add3_add(long, &f[15], &f[17], &f[3]);
        k.correct(n3, long, M);
        add8_add_add_sub5p_lift5p(n4, &f[16], &f[4], &f[15]);
        add8_add_add_sub5p_lift5p(n5, &f[17], &f[5], &f[16]);
        k.mul_wide(w2, n1, n3);
        k.mul_wide(w0, n0, n4);
        k.mul_wide(w3, n2, n5);
        add_add(n6, n0, n2);
        add_add_sub5p_lift5p(n7, n4, n5);
        k.mul_wide(w1, n6, n7);
        add_add(n7, n1, n0);
        add_add_sub3p_lift3p(n0, n3, n4);
        k.mul_wide(w7, n7, n0);
        add_add(n0, n1, n2);
        add_add_sub3p_lift3p(n2, n3, n5);
        k.mul_wide(w8, n0, n2);
        wide_add3_add_sub3_sub3(w9, w1, w2, w0, w3);
        wide_add3_add_sub_sub(w1, w3, w7, w2, w0);
        wide_add_add_sub_sub(w7, w0, w8, w2, w3);
        wide_add16_add6(w3, w4, w6);
        wide_add16_add2(w2, w5, w4);
        wide_add16_add2(w8, w6, w5);
        add2(n2, &f[10]);
        k.square_wide(w0, &f[9]);
        k.mul_wide(w10, &f[9], n2);
        add_add_sub_add1p(n0, &f[11], &f[9], &f[10]);
        k.square_wide(w11, n0);
        k.mul_wide(w12, &f[11], n2);
        k.square_wide(w13, &f[11]);
        wide_add_add_add_sub(w14, w12, w10, w11, w0);
        add2(n2, &f[7]);
        k.square_wide(w11, &f[6]);
        k.mul_wide(w15, &f[6], n2);
        add_add_sub_add1p(n0, &f[8], &f[6], &f[7]);
        k.square_wide(w16, n0);
        k.mul_wide(w17, &f[8], n2);
        k.square_wide(w18, &f[8]);
        wide_add_add_add_sub(w19, w17, w15, w16, w11);
        wide_add_sub(w16, w19, w18);
        wide_add3_add(w19, w17, w11);
        wide_add3_add(w11, w18, w15);
        wide_add3_add_sub3_sub8(w15, w12, w0, w16, w19);
        wide_add3_add_sub_sub8(w0, w13, w10, w19, w11);
        wide_add_sub_sub_sub8(w19, w14, w13, w11, w16);
        k.reduce(n2, w15, M);
        k.reduce(n0, w0, M);
        k.reduce(n5, w19, M);
        k.square_wide(w19, n2);
        k.mul_wide(w0, n0, n5);
        wide_add_sub3(w15, w19, w0);
        k.square_wide(w0, n5);
        k.mul_wide(w19, n2, n0);
        wide_add3_sub(w16, w0, w19);
        k.square_wide(w19, n0);
        k.mul_wide(w0, n2, n5);
        wide_add_sub(w11, w19, w0);
        k.reduce(n3, w15, M);
        k.reduce(n1, w16, M);
        k.reduce(n7, w11, M);
        k.mul_wide(w11, n2, n3);
        k.mul_wide(w16, n5, n1);
        k.mul_wide(w15, n0, n7);
        wide_add3_add3_add(w0, w16, w15, w11);
        k.reduce(n0, w3, M);
        k.reduce(n5, w2, M);
        k.reduce(n2, w8, M);
        wide_add_sub3_sub9_sub2high(w8, w9, w6, w4, &f[6]);
        wide_add_sub_sub9_sub2high(w9, w1, w4, w5, &f[7]);
        wide_add_sub_sub9_sub2high(w4, w7, w5, w6, &f[8]);
        k.reduce(n4, w8, M);
        k.reduce(n6, w9, M);
        k.reduce(n8, w4, M);
        k.mul_wide(w4, &f[9], n0);
        k.mul_wide(w9, &f[10], n5);
        k.mul_wide(w8, &f[11], n2);
        add_add(n9, n5, n2);
        add_add(n10, &f[10], &f[11]);
        k.mul_wide(w6, n9, n10);
        wide_add3_add_sub3_sub3(w5, w6, w4, w9, w8);
        add_add(n10, n0, n5);
        add_add(n9, &f[9], &f[10]);
        k.mul_wide(w6, n10, n9);
        wide_add3_add_sub_sub(w7, w8, w6, w4, w9);
        add_add(n9, n0, n2);
        add_add(n10, &f[9], &f[11]);
        k.mul_wide(w6, n9, n10);
        wide_add_add_sub_sub(w1, w9, w6, w4, w8);
        k.mul_wide(w8, &f[6], n4);
        k.mul_wide(w4, &f[7], n6);
        k.mul_wide(w6, &f[8], n8);
        add_add(n10, n6, n8);
        add_add(n9, &f[7], &f[8]);
        k.mul_wide(w9, n10, n9);
        wide_add3_add3_sub_sub3(w2, w6, w4, w8, w9);
        add_add(n9, n4, n6);
        add_add(n10, &f[6], &f[7]);
        k.mul_wide(w9, n9, n10);
        wide_add_add_sub_sub3(w3, w4, w8, w9, w6);
        add_add(n10, n4, n8);
        add_add(n9, &f[6], &f[8]);
        k.mul_wide(w9, n10, n9);
        wide_add_add_sub_sub(w11, w6, w8, w9, w4);
        wide_add8_add3_add(w4, w2, w11, w5);
        wide_add8_add_add(w9, w3, w7, w2);
        wide_add8_add_add(w8, w11, w1, w3);
        add_add(n9, n0, n4);
        add_add(n4, n5, n6);
        add_add(n6, n2, n8);
        add_sub_add1p(n8, &f[9], &f[6]);
        add_sub_add1p(n2, &f[10], &f[7]);
        add_sub_add1p(n5, &f[11], &f[8]);
        k.mul_wide(w6, n9, n8);
        k.mul_wide(w15, n4, n2);
        k.mul_wide(w16, n6, n5);
        add_add(n0, n4, n6);
        add_add(n10, n2, n5);
        k.mul_wide(w19, n0, n10);
        add_add(n10, n9, n4);
        add_add(n4, n8, n2);
        k.mul_wide(w13, n10, n4);
        add_add(n4, n9, n6);
        add_add(n6, n8, n5);
        k.mul_wide(w14, n4, n6);
        wide_add3_add_sub3_sub3(w10, w19, w6, w15, w16);
        wide_add3_add_sub_sub(w19, w16, w13, w6, w15);
        wide_add_add_sub_sub(w13, w15, w14, w6, w16);
        wide_add_sub_sub(w16, w10, w5, w2);
        wide_add_sub_sub(w2, w19, w7, w3);
        wide_add_sub_sub(w3, w13, w1, w11);
        k.reduce(n6, w4, M);
        k.reduce(n4, w9, M);
        k.reduce(n5, w8, M);
        k.mul_wide(w8, n3, n6);
        k.mul_wide(w9, n1, n4);
        k.mul_wide(w4, n7, n5);
        add_add(n8, n4, n5);
        add_add(n9, n1, n7);
        k.mul_wide(w11, n8, n9);
        wide_add3_add_sub3_sub3(w1, w11, w8, w9, w4);
        add_add(n8, n6, n4);
        add_add(n4, n3, n1);
        k.mul_wide(w11, n8, n4);
        wide_add3_add_sub_sub(w13, w4, w11, w8, w9);
        add_add(n8, n6, n5);
        add_add(n5, n3, n7);
        k.mul_wide(w11, n8, n5);
        wide_add_add_sub_sub(w7, w9, w11, w8, w4);
        k.reduce(n8, w16, M);
        k.reduce(n6, w2, M);
        k.reduce(n10, w3, M);
        k.mul_wide(w3, n3, n8);
        k.mul_wide(w2, n1, n6);
        k.mul_wide(w16, n7, n10);
        add_add(n7, n6, n10);
        k.mul_wide(w4, n9, n7);
        wide_add3_add_sub3_sub3(w8, w4, w3, w2, w16);
        add_add(n7, n8, n6);
        k.mul_wide(w4, n4, n7);
        wide_add3_add_sub_sub(w11, w16, w4, w3, w2);
        add_add(n7, n8, n10);
        k.mul_wide(w4, n5, n7);
        wide_add_add_sub_sub(w9, w2, w4, w3, w16);
        k.reduce(&mut f[0], w1, M);
        k.reduce(&mut f[1], w13, M);
        k.reduce(&mut f[2], w7, M);
        k.reduce(&mut f[12], w8, M);
        k.reduce(&mut f[13], w11, M);
        k.reduce(&mut f[14], w9, M);
        k.reduce(&mut norm[0], w0, M);
    }

    /// Completes `f`, given the inverse of its `norm`.
    ///
    /// 6 products and 6 reductions.
    #[inline(never)]
    fn finish_decompression(m: Form, f: &mut [Element; 18], inverse: &[Element; 1]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4] = &mut [[0; 10]; 5];
        let [w0, w1] = &mut [Wide::ZERO; 2];
        k.mul_wide(w0, &f[0], &inverse[0]);
        wide_add_addhigh(w1, w0, &C59);
        k.reduce(&mut f[0], w1, M);
        k.mul(n0, &f[1], &inverse[0], M);
        k.mul(n1, &f[2], &inverse[0], M);
        k.mul(n2, &f[12], &inverse[0], M);
        k.mul(n3, &f[13], &inverse[0], M);
        k.mul(n4, &f[14], &inverse[0], M);
        f[1] = *n0;
        f[2] = *n1;
        f[12] = *n2;
        f[13] = *n3;
        f[14] = *n4;
    }

    #[inline(never)]
    fn wide_sub(r: &mut Wide, a: &Wide) {
        *r = Wide::ZERO.minus(a);
    }

    #[inline(never)]
    fn sub_lift1p(r: &mut Element, a: &Element) {
        *r = Long::ZERO.minus(&Long::new(a)).lift(&P_TIMES_1);
    }

    #[inline(never)]
    fn wide_sub_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = Wide::ZERO.minus(a).minus(b).minus(c);
    }

    #[inline(never)]
    fn wide_sub_addhigh(r: &mut Wide, a: &Wide, b: &Element) {
        *r = Wide::ZERO.minus(a).plus_high(&Long::new(b));
    }

    #[inline(never)]
    fn wide_add_sub12(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(&b.times(12));
    }

    #[inline(never)]
    fn wide_add_sub3(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(&b.times(3));
    }

    #[inline(never)]
    fn wide_add_sub3_sub9(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(&c.times(9)).minus(&b.times(3));
    }

    #[inline(never)]
    fn wide_add_sub3_sub9_sub2high(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        *r = a
            .minus(&c.times(9))
            .minus(&b.times(3))
            .minus_high(&Long::new(d))
            .minus_high(&Long::new(d));
    }

    #[inline(never)]
    fn wide_add_sub3_sub8(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(&c.times(8)).minus(&b.times(3));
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
    fn add_sub_add1p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).minus(&Long::new(b)).plus(&Long::new(&P_TIMES_1)).low;
    }

    #[inline(never)]
    fn add_sub_add3p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).minus(&Long::new(b)).plus(&Long::new(&P_TIMES_3)).low;
    }

    #[inline(never)]
    fn wide_add_sub_sub9(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(&c.times(9)).minus(b);
    }

    #[inline(never)]
    fn wide_add_sub_sub9_sub2high(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        *r = a
            .minus(&c.times(9))
            .minus(b)
            .minus_high(&Long::new(d))
            .minus_high(&Long::new(d));
    }

    #[inline(never)]
    fn wide_add_sub_sub8(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(&c.times(8)).minus(b);
    }

    #[inline(never)]
    fn wide_add_sub_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(c).minus(c).minus(b);
    }

    #[inline(never)]
    fn wide_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add_sub_sub_sub8(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(&d.times(8)).minus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add_sub_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(b).minus(c).minus(d);
    }

    #[inline(never)]
    fn wide_add_sub_subhigh_subhigh(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Element,
        d: &Element,
    ) {
        *r = a.minus(b).minus_high(&Long::new(c)).minus_high(&Long::new(d));
    }

    #[inline(never)]
    fn wide_add_add(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.plus(b);
    }

    #[inline(never)]
    fn add_add_sub5p_lift5p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a)
            .plus(&Long::new(b))
            .minus(&Long::new(&P_TIMES_5))
            .lift(&P_TIMES_5);
    }

    #[inline(never)]
    fn add_add_sub4p_lift4p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a)
            .plus(&Long::new(b))
            .minus(&Long::new(&P_TIMES_4))
            .lift(&P_TIMES_4);
    }

    #[inline(never)]
    fn add_add_sub3p_lift3p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a)
            .plus(&Long::new(b))
            .minus(&Long::new(&P_TIMES_3))
            .lift(&P_TIMES_3);
    }

    #[inline(never)]
    fn add_add(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).plus(&Long::new(b)).low;
    }

    #[inline(never)]
    fn wide_add_add_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(c).minus(c).plus(b);
    }

    #[inline(never)]
    fn wide_add_add_sub2_sub4(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(&d.times(4)).minus(c).minus(c).plus(b);
    }

    #[inline(never)]
    fn wide_add_add_sub2_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(&c.plus(d).times(2)).plus(b);
    }

    #[inline(never)]
    fn wide_add_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.plus(b).minus(c);
    }

    #[inline(never)]
    fn long_add_add_sub(r: &mut Long, a: &Element, b: &Element, c: &Element) {
        *r = Long::new(a).plus(&Long::new(b)).minus(&Long::new(c));
    }

    #[inline(never)]
    fn add_add_sub_sub2p_lift5p(r: &mut Element, a: &Element, b: &Element, c: &Element) {
        *r = Long::new(a)
            .plus(&Long::new(b))
            .minus(&Long::new(c))
            .minus(&Long::new(&P_TIMES_2))
            .lift(&P_TIMES_5);
    }

    #[inline(never)]
    fn add_add_sub_lift2p(r: &mut Element, a: &Element, b: &Element, c: &Element) {
        *r = Long::new(a).plus(&Long::new(b)).minus(&Long::new(c)).lift(&P_TIMES_2);
    }

    #[inline(never)]
    fn add_add_sub_add1p(r: &mut Element, a: &Element, b: &Element, c: &Element) {
        *r = Long::new(a)
            .plus(&Long::new(b))
            .minus(&Long::new(c))
            .plus(&Long::new(&P_TIMES_1))
            .low;
    }

    #[inline(never)]
    fn wide_add_add_sub_sub3(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(&d.times(3)).plus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.plus(b).minus(c).minus(d);
    }

    #[inline(never)]
    fn wide_add_add_add(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.plus(b).plus(c);
    }

    #[inline(never)]
    fn wide_add_add_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.plus(b).plus(c).minus(d);
    }

    #[inline(never)]
    fn wide_add_add_add_add(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.plus(b).plus(c).plus(d);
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
    fn add2_sub4p_lift4p(r: &mut Element, a: &Element) {
        *r = Long::new(a)
            .plus(&Long::new(a))
            .minus(&Long::new(&P_TIMES_4))
            .lift(&P_TIMES_4);
    }

    #[inline(never)]
    fn add2_sub3p_lift3p(r: &mut Element, a: &Element) {
        *r = Long::new(a)
            .plus(&Long::new(a))
            .minus(&Long::new(&P_TIMES_3))
            .lift(&P_TIMES_3);
    }

    #[inline(never)]
    fn add2(r: &mut Element, a: &Element) {
        *r = Long::new(a).plus(&Long::new(a)).low;
    }

    #[inline(never)]
    fn wide_add2_add_sub_sub4(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(&d.times(4)).plus(a).plus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add2_add2(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.plus(b).times(2);
    }

    #[inline(never)]
    fn wide_add3(r: &mut Wide, a: &Wide) {
        *r = a.times(3);
    }

    #[inline(never)]
    fn add3(r: &mut Element, a: &Element) {
        *r = Long::new(a).times(3).low;
    }

    #[inline(never)]
    fn wide_add3_sub9_sub27_sub2high(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        *r = a
            .times(3)
            .minus(&c.times(27))
            .minus(&b.times(9))
            .minus_high(&Long::new(d))
            .minus_high(&Long::new(d));
    }

    #[inline(never)]
    fn wide_add3_sub3_sub27_sub2high(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        *r = a
            .minus(b)
            .times(3)
            .minus(&c.times(27))
            .minus_high(&Long::new(d))
            .minus_high(&Long::new(d));
    }

    #[inline(never)]
    fn wide_add3_sub(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(3).minus(b);
    }

    #[inline(never)]
    fn wide_add3_add(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(3).plus(b);
    }

    #[inline(never)]
    fn wide_add3_add_sub12_sub36(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.times(3).minus(&d.times(36)).minus(&c.times(12)).plus(b);
    }

    #[inline(never)]
    fn wide_add3_add_sub3_sub8(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(c).times(3).minus(&d.times(8)).plus(b);
    }

    #[inline(never)]
    fn wide_add3_add_sub3_sub3(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(c).minus(d).times(3).plus(b);
    }

    #[inline(never)]
    fn wide_add3_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.times(3).plus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add3_add_sub_sub8(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.times(3).minus(&d.times(8)).plus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add3_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.times(3).plus(b).minus(c).minus(d);
    }

    #[inline(never)]
    fn wide_add3_add_add_add(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.times(3).plus(b).plus(c).plus(d);
    }

    #[inline(never)]
    fn wide_add3_add_subhigh_subhigh(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Element,
        d: &Element,
    ) {
        *r = a.times(3).plus(b).minus_high(&Long::new(c)).minus_high(&Long::new(d));
    }

    #[inline(never)]
    fn wide_add3_add3_sub_sub3(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.plus(b).minus(d).times(3).minus(c);
    }

    #[inline(never)]
    fn wide_add3_add3_add(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.plus(b).times(3).plus(c);
    }

    #[inline(never)]
    fn add4(r: &mut Element, a: &Element) {
        *r = Long::new(a).times(4).low;
    }

    #[inline(never)]
    fn wide_add6_add2high(r: &mut Wide, a: &Wide, b: &Element) {
        *r = a.times(6).plus_high(&Long::new(b)).plus_high(&Long::new(b));
    }

    #[inline(never)]
    fn wide_add8_add(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(8).plus(b);
    }

    #[inline(never)]
    fn wide_add8_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.times(8).plus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add8_add_add(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.times(8).plus(b).plus(c);
    }

    #[inline(never)]
    fn long_add8_add_add(r: &mut Long, a: &Element, b: &Element, c: &Element) {
        *r = Long::new(a).times(8).plus(&Long::new(b)).plus(&Long::new(c));
    }

    #[inline(never)]
    fn add8_add_add_sub5p_lift5p(
        r: &mut Element,
        a: &Element,
        b: &Element,
        c: &Element,
    ) {
        *r = Long::new(a)
            .times(8)
            .plus(&Long::new(b))
            .plus(&Long::new(c))
            .minus(&Long::new(&P_TIMES_5))
            .lift(&P_TIMES_5);
    }

    #[inline(never)]
    fn wide_add8_add_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.times(8).plus(b).plus(c).minus(d);
    }

    #[inline(never)]
    fn wide_add8_add3(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(8).plus(&b.times(3));
    }

    #[inline(never)]
    fn wide_add8_add3_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.times(8).plus(&b.times(3)).minus(c);
    }

    #[inline(never)]
    fn wide_add8_add3_add(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.times(8).plus(&b.times(3)).plus(c);
    }

    #[inline(never)]
    fn long_add8_add3_add(r: &mut Long, a: &Element, b: &Element, c: &Element) {
        *r = Long::new(a).times(8).plus(&Long::new(b).times(3)).plus(&Long::new(c));
    }

    #[inline(never)]
    fn wide_add8_add3_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.times(8).plus(&b.times(3)).plus(c).minus(d);
    }

    #[inline(never)]
    fn wide_add12_add_sub_sub12(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(d).times(12).plus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add16_add2(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(16).plus(b).plus(b);
    }

    #[inline(never)]
    fn wide_add16_add2_add2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.times(16).plus(&b.plus(c).times(2));
    }

    #[inline(never)]
    fn wide_add16_add6(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(16).plus(&b.times(6));
    }

    #[inline(never)]
    fn wide_add16_add6_add2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.times(16).plus(&b.times(6)).plus(c).plus(c);
    }

    #[inline(never)]
    fn wide_add18(r: &mut Wide, a: &Wide) {
        *r = a.times(18);
    }

    #[inline(never)]
    fn wide_add18_sub18_sub18(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(b).minus(c).times(18);
    }

    #[inline(never)]
    fn wide_add18_add18high(r: &mut Wide, a: &Wide, b: &Element) {
        *r = a.times(18).plus_high(&Long::new(b).times(18));
    }

    #[inline(never)]
    fn wide_add32_add2_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.times(32).plus(&b.minus(c).times(2));
    }

    #[inline(never)]
    fn wide_add32_add4_add2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.times(32).plus(&b.times(4)).plus(c).plus(c);
    }

    #[inline(never)]
    fn wide_add32_add12_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.times(32).plus(&b.times(12)).minus(c).minus(c);
    }

    #[inline(never)]
    fn wide_add32_add12_add2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.times(32).plus(&b.times(12)).plus(c).plus(c);
    }

    #[inline(never)]
    fn wide_add48_add6_add2high(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = a
            .times(48)
            .plus(&b.times(6))
            .plus_high(&Long::new(c))
            .plus_high(&Long::new(c));
    }

    #[inline(never)]
    fn wide_add48_add18_add2high(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = a
            .times(48)
            .plus(&b.times(18))
            .plus_high(&Long::new(c))
            .plus_high(&Long::new(c));
    }

    #[inline(never)]
    fn wide_add144_add18(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(144).plus(&b.times(18));
    }

    #[inline(never)]
    fn wide_add144_add54(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(144).plus(&b.times(54));
    }

    #[inline(never)]
    fn wide_add18high(r: &mut Wide, a: &Element) {
        *r = Wide::ZERO.plus_high(&Long::new(a).times(18));
    }
}

#[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
mod avx2 {
    use ::curvegen_runtime::internal as rt;

    /// A value exists only while the kernels of `avx2` may run.
    pub type Form = rt::Doubles<
        rt::backend::Avx2,
        super::parameters::FpParams,
        10,
        16,
        14,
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
    static POOL: [Vector; 571] = [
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
        Vector([0x3d753e358bafdad8; 4]),
        Vector([0x4330200000020000; 4]),
        Vector([0x8000000000000000; 4]),
        Vector([0xbf9ca74502527bbc; 4]),
        Vector([0x4618000000000060; 4]),
        Vector([0x3fd10ee8976f8cdb; 4]),
        Vector([0xbfc24e04f5e05bd8; 4]),
        Vector([0x3fb3d915f24753fe; 4]),
        Vector([0xbf62e455c11efca1; 4]),
        Vector([0x3f9afaf814331676; 4]),
        Vector([0x3fd9d85302dd7bd3; 4]),
        Vector([0xbfc654933fa44c74; 4]),
        Vector([0xbfcd1c3ccfeecde7; 4]),
        Vector([0x3fa94e8fb2f73072; 4]),
        Vector([0x3fac8481e4d38e49; 4]),
        Vector([0xbfcb690439150971; 4]),
        Vector([0x3fd1e131443ea892; 4]),
        Vector([0x4337fffffffe0000; 4]),
        Vector([0xbfdb8f755bb775ad; 4]),
        Vector([
            0xc2b8e9078210a100, 0xc2bdfe9efebcb800, 0xc26d0d31b0570000,
            0xc2904a2448485c00,
        ]),
        Vector([
            0xc28594698093c000, 0x42b73a694920ad00, 0xc2b758d21965b700,
            0xc29f50a1e8061800,
        ]),
        Vector([
            0xc2b34ee5a211f900, 0xc2beef4748a7d100, 0xc2919e1233ec1800,
            0x42bd493a93a89200,
        ]),
        Vector([
            0xc2bfb007a090ca00, 0xc29bf2fd623cf000, 0x42b5577dd9832b00,
            0x42a4a1bb507ca400,
        ]),
        Vector([
            0x42bfe9e9d0f3df00, 0xc2934381dbdc2000, 0x428e96b4a8548000,
            0xc29bcd8740adcc00,
        ]),
        Vector([
            0x42b1c4f034ab0600, 0xc2bda7b4a9bf7700, 0xc2b7cd4341542200,
            0xc2bb3a56b5d7e800,
        ]),
        Vector([
            0xc29472ddda5e3400, 0x42ae55bc4244ee00, 0xc2b5637c1018f900,
            0xc25f77e97fb00000,
        ]),
        Vector([
            0xc2bc835513eb0c00, 0x42b582ae18967400, 0xc27ac9cca5882000,
            0x42b80bafc4af0d00,
        ]),
        Vector([
            0xc2ba5848244fb200, 0x42b3f78006821800, 0xc2b47242e00cce00,
            0xc20370a0bde00000,
        ]),
        Vector([
            0xc2abb42fc2d8aa00, 0x42b6d271305fcd00, 0x42bf474833de8c00,
            0x4240c111ba688000,
        ]),
        Vector([
            0xc28598beef107000, 0x42bf14bd80f75b00, 0x42b9f2e92d99bb00,
            0xc2b5bb43a45bef00,
        ]),
        Vector([
            0x42b606f6d3db1600, 0x42adda6711a79600, 0xc2a623fa2f9e1c00,
            0xc2bf1f7d519ee800,
        ]),
        Vector([
            0xc29d8db6a0dfbc00, 0xc2b0af8eea99b700, 0xc2a8b458a3038600,
            0x42b80f495369df00,
        ]),
        Vector([
            0xc2a70e6488784a00, 0xc2ba6ca587927c00, 0x42a872816172b800,
            0xc2b24b9bc1a32d00,
        ]),
        Vector([
            0xc2a1269cc9d63a00, 0xc2b3ede9c6c2f900, 0x42880238530ed000,
            0x42bc9058bd875100,
        ]),
        Vector([
            0x000014068637d239, 0x000037cb6bfe91e2, 0x0000156ed05773dd,
            0xfffff90ecfda6b56,
        ]),
        Vector([
            0x42beca8a9016c500, 0x42b1a2b867eee600, 0xc2b3977c6007c800,
            0x42b07fa55931ce00,
        ]),
        Vector([
            0xc2b45ee27970bb00, 0x4298f21adc815400, 0x42aa45710cc56a00,
            0x42b52b6da9819300,
        ]),
        Vector([
            0xc2ba28a44f54cf00, 0x42b253539a28c100, 0xc29ae14451724000,
            0x42b473673aa69a00,
        ]),
        Vector([
            0xc287ee1a1adaf800, 0x42b7ce725e48a000, 0xc299debd72246400,
            0xc2bba48593d94800,
        ]),
        Vector([
            0xc2b852009d1d2b00, 0xc29feb53823ae800, 0xc2af2966ad2aa000,
            0xc2be9f13179c6200,
        ]),
        Vector([
            0xc2b5f01dddea9d00, 0xc29cb09198b38800, 0xc2b8192369cabc00,
            0xc2b549b345fb5300,
        ]),
        Vector([
            0xc2bed1a249f94400, 0xc296c1ef62aca000, 0xc2757d7f9cdc3000,
            0x42bd3b3335e72b00,
        ]),
        Vector([
            0xc2ba120828afd600, 0x42a8191fde998c00, 0x42bd206364740c00,
            0x42ba87fa77485d00,
        ]),
        Vector([
            0x42ac217662213200, 0x42a1ecc40083be00, 0xc2991dba77f1b800,
            0xc2b577e61c303500,
        ]),
        Vector([
            0x42b4c9da6ff1be00, 0x42b2509f66b96800, 0x4295b485146e5c00,
            0xc2ac85627c6b4a00,
        ]),
        Vector([
            0xc2a4ac6db049fe00, 0x42a9acdaca110e00, 0xc2bdcf2f3da76b00,
            0x42bfe4f86ff4b800,
        ]),
        Vector([
            0xc2b3a409058fa400, 0x429bfb2542286c00, 0x42a239532b978c00,
            0xc2b350a64345f500,
        ]),
        Vector([
            0x42bdd1cb25902500, 0x42b13b03cc488b00, 0xc2aa3e5b46d57000,
            0xc2a4c488c5c6d400,
        ]),
        Vector([
            0x42708faa27d82000, 0x42b6269f92622500, 0x42b00de76083f200,
            0xc2a8da41b96b3a00,
        ]),
        Vector([
            0x42b32f8f2edf2300, 0x42ad06d729993200, 0xc26f7846eaede000,
            0x42b18301f1fd9300,
        ]),
        Vector([
            0x00002ac0d6ef5ecf, 0x0000299e42cf96b3, 0x000002b0d879ba48,
            0x000009f66cf71645,
        ]),
        Vector([
            0xc2acd07eaf9db600, 0xc2b09b3341409400, 0x42b59a631f7d8d00,
            0xc2a13869ab8a9a00,
        ]),
        Vector([
            0xc2b0b3ae237ad500, 0xc2bf48a312965300, 0xc2b48609b79b4100,
            0x42b12c29bec50400,
        ]),
        Vector([
            0xc296b245a7666400, 0x42b9aabbeae5d300, 0x42b7da74ff966500,
            0xc2ae7d46126b2600,
        ]),
        Vector([
            0xc2b606538aee7c00, 0xc28003a038c11800, 0x428a589257085000,
            0x42b8e276f7377c00,
        ]),
        Vector([
            0xc2b8daef95196600, 0xc2ab8b3605f4cc00, 0x42ad37b1b487fa00,
            0x42b06c64dbef2e00,
        ]),
        Vector([
            0xc2b35ef69bebdd00, 0xc2b1ad86b98c7400, 0x42b3d670641b1000,
            0xc2ac27a25b164800,
        ]),
        Vector([
            0xc2bfcf97747cf200, 0xc2b4be6e6a48b000, 0x42bcad3c9b731700,
            0xc2bdbb4b8e13ed00,
        ]),
        Vector([
            0xc2b93a67d3343000, 0x42bac85040e38700, 0x42b3a0a412571000,
            0x42b54c62cfa03b00,
        ]),
        Vector([
            0xc2ae8995806df600, 0x429bc8e9d9cc5400, 0x42b4a1b060955b00,
            0xc2babe74597bee00,
        ]),
        Vector([
            0x42a1f13402abb800, 0x42bcc482a9862800, 0x42a81132ce448400,
            0x42bf88db11dbd100,
        ]),
        Vector([
            0xc2bbb974dfc29700, 0x42b2b90ee17d2800, 0x429f8601a405ac00,
            0xc2bdc8bb209f2d00,
        ]),
        Vector([
            0x4298c448c6175800, 0x42b99f09f14a9600, 0xc26f2a8ca2a4e000,
            0xc2bbb0aeb5caee00,
        ]),
        Vector([
            0xc2bdd9f8bbe66900, 0xc29ad740c46d3400, 0xc280cfbb2b551000,
            0xc2bd3060362e7400,
        ]),
        Vector([
            0x42b00d523d27cb00, 0x42a714d849504a00, 0x42a36adc927df000,
            0xc2a18be76b409400,
        ]),
        Vector([
            0xc2b3bef7b5bd2a00, 0x42b05e8cf32f6e00, 0x42a5973588453600,
            0xc2b0aa7f1d9eef00,
        ]),
        Vector([
            0xfffff85d72873a9c, 0xfffffa8dfa6c8448, 0x000019c031fc3f27,
            0x000014f97c71104a,
        ]),
        Vector([0xc2b2e907bc618100, 0xc21594d863500000, 0, 0]),
        Vector([0x42a99208ff296c00, 0x4249b23750a50000, 0, 0]),
        Vector([0x42b2fd6365900300, 0xc23b92eaec370000, 0, 0]),
        Vector([0x4293544ef282b000, 0x422de6097a840000, 0, 0]),
        Vector([0x4244bb7049358000, 0xc1dc75598dc00000, 0, 0]),
        Vector([0xc2b5ae998ba4bd00, 0x4214524104dc0000, 0, 0]),
        Vector([0x42b038a0bcf11700, 0x42537757ee5e4000, 0, 0]),
        Vector([0x42a6c5e6e7454c00, 0xc240d1a98a288000, 0, 0]),
        Vector([0xc2bd0cbca11f5e00, 0xc245ecf1bc1f8000, 0, 0]),
        Vector([0xc2a42bdc9ada6200, 0x42230f94f9a60000, 0, 0]),
        Vector([0x42b9049890f09f00, 0x42257aa9abd00000, 0, 0]),
        Vector([0x42bf3be4a2c59b00, 0xc244a523f8b48000, 0, 0]),
        Vector([0x42a752bf37b18600, 0x424aeefbaf918000, 0, 0]),
        Vector([0xc2b08e547ea9b000, 0xc254c2183523c000, 0, 0]),
        Vector([0xc2ba934e659abf00, 0xc2681a20145da000, 0, 0]),
        Vector([0xfffff11c84a8fa83, 0xf33c6cb18aef0431, 0, 0]),
        Vector([0x0000000000020000; 4]),
        Vector([0xf6b0200000000000; 4]),
        Vector([0x0000200000000000; 4]),
        Vector([0xb9e7dffffffe0000; 4]),
        Vector([0x3d10000000000000; 4]),
        Vector([0x4000000000000000; 4]),
        Vector([0x4008000000000000; 4]),
        Vector([0x4010000000000000; 4]),
        Vector([0x4020000000000000; 4]),
        Vector([0xbff0000000000000; 4]),
        Vector([0x407b000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0x404b000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0x410e600000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0x40ee600000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0x40ae600000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0x4062000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0x4032000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([
            0xc2ba30b10c681200, 0x42a8bcf3d2319e00, 0x42baf1ea5c961a00,
            0xc2bd00125ea6a400,
        ]),
        Vector([
            0x428715b6858b5000, 0xc2ac338694620a00, 0x42b5aaf9af69c700,
            0xc2868a9692124000,
        ]),
        Vector([
            0x42b3375618453400, 0xc2be1047ce066d00, 0x42bc376c7c480500,
            0x42b2f5722945e900,
        ]),
        Vector([0x42b6a4d399668c00, 0x42481a20145d8000, 0, 0]),
        Vector([
            0xc2ba30b10c681300, 0x42a8bcf3d2319e00, 0x42baf1ea5c961a00,
            0xc2bd00125ea6a400,
        ]),
        Vector([
            0x428715b6858b5000, 0xc2ac338694620a00, 0x42b5aaf9af69c700,
            0xc2868a9692124000,
        ]),
        Vector([
            0x42b3375618453400, 0xc2be1047ce066d00, 0x42bc376c7c480500,
            0x42b2f5722945e900,
        ]),
        Vector([0x42b6a4d399668c00, 0x42481a20145d8000, 0, 0]),
        Vector([
            0xc2b9023ea0291000, 0x42917bb87aa9ec00, 0x42a77bc21760f400,
            0xc2b9465b84900200,
        ]),
        Vector([
            0x429d8809b3bbb400, 0xc2955909b821f800, 0xc2ab56736c0a1c00,
            0xc2aef1248071ca00,
        ]),
        Vector([
            0x42bbe0099986c100, 0x42b5b41840f0c400, 0x42b343b04ca99400,
            0xc26763a94376a000,
        ]),
        Vector([0x42ad4b32650c3000, 0x42463c3a9aee0000, 0, 0]),
        Vector([
            0x42bbbd00d80e9600, 0xc29649cbf9ba0000, 0xc2b3e9f8152f3d00,
            0xc2ba89145b3d4a00,
        ]),
        Vector([
            0xc27d659ac672e000, 0xc2b1f09eebf47d00, 0xc28db44e7483f800,
            0x42b25dff2b442300,
        ]),
        Vector([
            0x42bbd8f45cfdda00, 0xc2ba00d913498e00, 0x42a48c235acbea00,
            0x427a6519e1eb4000,
        ]),
        Vector([0x429446663a165000, 0x41c2ddf6c6000000, 0, 0]),
        Vector([
            0x42b79b42cfba9200, 0xc2bc9cff567ecc00, 0x42b4c7995dff5600,
            0xc2a5074bccaab800,
        ]),
        Vector([
            0xc2a64a4d1a1d6c00, 0x42abb5e2bc410e00, 0x42907c619d174800,
            0x42bec4766ff69c00,
        ]),
        Vector([
            0x42719630bdaaf000, 0x42bfc9fbdf3e5000, 0xc28986d0af4e3000,
            0xc2711118a4ed1000,
        ]),
        Vector([0xc29f7154a4931800, 0x4256b1ade9600000, 0, 0]),
        Vector([
            0x42b4f28554b6c400, 0xc2bf3206773b2d00, 0xc2a9103b3d6f0e00,
            0x42bdbe24a8d79700,
        ]),
        Vector([
            0x42a8583c4ebae000, 0xc2b4012c0f5d7200, 0x42bad6ec1adb5200,
            0xc2b844c57d423000,
        ]),
        Vector([
            0x42be15ce69730000, 0xc2a5432bd3f21000, 0xc2be305d77598d00,
            0xc2b017ce21eb0100,
        ]),
        Vector([0x42a2ecfc1dec8e00, 0x4245031f28360000, 0, 0]),
        Vector([
            0xc2af69994de60600, 0x42a1e57cff92c800, 0x42b5b6bec9890400,
            0x42ac518132fe9000,
        ]),
        Vector([
            0x42bed6531d2b9d00, 0xc2b60bec3393ca00, 0x42b6c96fa20b0700,
            0xc2bcf337f2623800,
        ]),
        Vector([
            0xc29112e937cadc00, 0xc2a5e6cc4ce67e00, 0xc2bd9d6a4a1f9c00,
            0xc2af00749b34e400,
        ]),
        Vector([0xc2a7198146937400, 0x423f1da34cee0000, 0, 0]),
        Vector([
            0xc2b5f28381c04100, 0x4294a81bace84c00, 0xc290c2dbcf7df400,
            0xc2bf5d2c0cb30200,
        ]),
        Vector([
            0xc2b4452c715c7900, 0x42b00a3514e9b300, 0x42a4c5f0437bec00,
            0x42bbbed2c3f92e00,
        ]),
        Vector([
            0x42b351aefd164700, 0x42bc8f6d2ffbbf00, 0xc2add87bb4e12c00,
            0x429e4295f67b4000,
        ]),
        Vector([0xc2bbe20c118a2900, 0x42460e8aa2f78000, 0, 0]),
        Vector([
            0x42bda1db7257a200, 0xc2a88f07ec6d7c00, 0x42aba7eb235dcc00,
            0xc2ac2823524c5400,
        ]),
        Vector([
            0xc2bbe316dfff4200, 0x42a71830d131b000, 0x42b6af3c666c0e00,
            0x42b25a8343e34b00,
        ]),
        Vector([
            0xc2b2ab382a8c1e00, 0x42a7e14086015800, 0x42696a7a6c206000,
            0xc27147c80e164000,
        ]),
        Vector([0xc2848e05d1b05000, 0x424e757a4ce30000, 0, 0]),
        Vector([
            0xc2a53b61f4208000, 0x42bce4d8083d8200, 0x42a06186dfeba600,
            0x42a158371e33b400,
        ]),
        Vector([
            0xc2b11bc8ddef9500, 0x42aad30196c55600, 0x42bac34f1e021500,
            0x42b8f15e49633500,
        ]),
        Vector([
            0x42986fdf79dd1400, 0x42a50d10cbbe7800, 0x42b22bb630d1a700,
            0xc2a6bffe07d55c00,
        ]),
        Vector([0x428a28f1bd6c5000, 0x4251d1e7013bc000, 0, 0]),
        Vector([
            0x42b748f4b8e3ed00, 0x42aaa3593ce7bc00, 0xc2be8b602ac68200,
            0xc2a63b35d6217200,
        ]),
        Vector([
            0xc2b9c7aa75e57600, 0xc2bb622ea19c4700, 0x42a23c6bd80bf200,
            0x42b39435cd64e300,
        ]),
        Vector([
            0x42b79b4f4b940900, 0x42a5816434fb0a00, 0xc2a4b373faec1000,
            0xc2b03b5797b62700,
        ]),
        Vector([0x4288c6c479e2f000, 0x4252e58620b28000, 0, 0]),
        Vector([
            0x42b19b8256e27400, 0x42b00e38ec707e00, 0x4273a5fc8c6e2000,
            0xc2b400ef3e340000,
        ]),
        Vector([
            0x42bd3ed4a9165d00, 0xc2b5bb403ca74c00, 0xc2bcecdb9ff09200,
            0x42ae817193cc4c00,
        ]),
        Vector([
            0x42bd94f5f9f6d000, 0x42be8b92a53f4e00, 0x42beab7512383000,
            0xc25831c4f5c28000,
        ]),
        Vector([0xc2a3e592a6a15e00, 0x423e9bdac7e30000, 0, 0]),
        Vector([
            0xc2a48e40a8c46600, 0xc2a38b1e8336ea00, 0x42a4b622531bfa00,
            0xc2b0d5e3a9096500,
        ]),
        Vector([
            0x429bbad825794400, 0x42bcb4ae929b2900, 0xc2b60f203b9baf00,
            0x42bd75c4c5d08500,
        ]),
        Vector([
            0xc2b2a30b1dfe6a00, 0xc29f8fa7d0d1bc00, 0x4282725b35b84800,
            0xc2b1aa8bc6ed7e00,
        ]),
        Vector([0xc2a323b87eaa8e00, 0x421cc6e438e00000, 0, 0]),
        Vector([
            0xc2b58e1a1d887700, 0x42bb92e9abc47b00, 0x429cd9e56ac5a400,
            0xc29c285e1dd04c00,
        ]),
        Vector([
            0x428542fef80ad000, 0xc2aeb9ad61e5f600, 0x42a227ca42a38800,
            0xc24d7932576c0000,
        ]),
        Vector([
            0xc2a6f5febe2d0e00, 0x42b51c997725f600, 0x42b18d76361c3a00,
            0xc2ab79fa5b24fe00,
        ]),
        Vector([0x42b2f65306a61f00, 0x42564645c6e90000, 0, 0]),
        Vector([
            0x42b76802e63ccd00, 0xc2ac181161bd4e00, 0x42b1763e090d7c00,
            0x42aeb81765542e00,
        ]),
        Vector([
            0xc2a9e56fc0680600, 0x42ae33eb84891200, 0xc2a85bd96d2bba00,
            0x42b17da10ee05000,
        ]),
        Vector([
            0xc2b1d4e969878400, 0x42a7890df98fd600, 0xc2a3e4b2f4fcaa00,
            0x42bae94ed7a11300,
        ]),
        Vector([0xc2b75d133c35fd00, 0x42526e1ed9a50000, 0, 0]),
        Vector([
            0xc2a53add2b272000, 0x42b4f0cb58e28800, 0x42b28d3cdb0f8f00,
            0x42b84f527d282e00,
        ]),
        Vector([
            0x42b39631fcb3be00, 0xc2b78d265a742300, 0x42bf8001d74ffe00,
            0xc2bbe37b9a87eb00,
        ]),
        Vector([
            0xc2b495c41ec52100, 0x42b148d7ec6c0a00, 0xc2bd6b536bd58800,
            0x428af682557bd800,
        ]),
        Vector([0x42bc830363deb600, 0x4235b1da4b430000, 0, 0]),
        Vector([
            0xc2bc8d29b6a73900, 0xc2ab0a224505fa00, 0xc2acb9e3bf1bb600,
            0x42a13345cd480800,
        ]),
        Vector([
            0x42bb7444ca31cb00, 0xc2987e95029f9000, 0xc2b381a61071e200,
            0x42bf2c11b7be9800,
        ]),
        Vector([
            0x42bffa3499db7100, 0x42b0cdf4332c7d00, 0x42b639c24e0c1e00,
            0xc2bb8a2d5da92b00,
        ]),
        Vector([0x42b5733a3fd1bf00, 0x41ff002bd0600000, 0, 0]),
        Vector([
            0xc2a25bc7b261dc00, 0x42a67d0b456d3200, 0x42a4501236a71000,
            0xc2a89d275e107400,
        ]),
        Vector([
            0x42837a9dec2c8800, 0xc2b783048636da00, 0xc29ea1ba05f59400,
            0xc2948b9b5728e400,
        ]),
        Vector([
            0xc2b7d7bf278d9100, 0xc2a42b34ec458c00, 0x4290f66d28030000,
            0x42bd9ee4c4330600,
        ]),
        Vector([0xc2bd0f437d751200, 0x422f8a45e72a0000, 0, 0]),
        Vector([
            0xc2965c5f0f34b800, 0xc2bcd0e0c4e8d700, 0x42b2e5c7d21a9500,
            0x42a94312d146fe00,
        ]),
        Vector([
            0x42be9a79e571ae00, 0x427f5b726fb35000, 0xc2aa2c7c7d612200,
            0x42a85a6476622400,
        ]),
        Vector([
            0x42bbc3d6f2456c00, 0x42b42892b7675800, 0xc2534fac06e44000,
            0xc2b05d5913abb900,
        ]),
        Vector([0x42b3a0b6f3791f00, 0x42464f20462d0000, 0, 0]),
        Vector([
            0x42bc38f0ec760400, 0xc2938a49b1c82800, 0xc2b152dd1248ad00,
            0x42b3afbe44a3d200,
        ]),
        Vector([
            0x42a3514558c53c00, 0x427d1e61dccd7000, 0x428c991445fb8000,
            0xc2b4dbcb9b91f000,
        ]),
        Vector([
            0xc2abaa8bce881c00, 0x42aa857571a68a00, 0xc28f49bc0f924000,
            0xc28dfcbaf4342000,
        ]),
        Vector([0x42b98a3348d09b00, 0x4221d400f93e0000, 0, 0]),
        Vector([
            0x42a97d3d1cbefa00, 0xc2bc19acdde28c00, 0xc2b614c29447c300,
            0x42bc0e519c927200,
        ]),
        Vector([
            0xc2ad2bf7aa1bd600, 0xc2a0341cc3fcc400, 0xc2a37541718bba00,
            0x42bbd77aaba13500,
        ]),
        Vector([
            0xc2aee48e72126400, 0x42b859aa6fad6a00, 0xc292fdb95098a000,
            0xc2aee23b7679fc00,
        ]),
        Vector([0x42a8f3bfe9548a00, 0x424c01a6c6918000, 0, 0]),
        Vector([
            0x42a322abcddbea00, 0xc2b8d027708fcd00, 0xc2aef9e24db0f000,
            0xc2ac4740f2548000,
        ]),
        Vector([
            0x42a0f49c91f53c00, 0x42a96fa9cc708c00, 0xc2a0a3a24f86e600,
            0xc2bce3e99ff2ee00,
        ]),
        Vector([
            0x429de813068b3800, 0x42a787a923591c00, 0x42b80412af419100,
            0xc2aaeab7607a1600,
        ]),
        Vector([0x428bf1e9dccde800, 0x422ff357b6800000, 0, 0]),
        Vector([
            0x42a429aa570f1a00, 0xc2b94f6cb254e400, 0xc2affd6ca973c800,
            0xc2b89deb9b6a9500,
        ]),
        Vector([
            0xc2a058644f368e00, 0xc2b7d4baba1b5800, 0xc2b9384ce9d13c00,
            0xc2bf2f698fc30c00,
        ]),
        Vector([
            0xc2bdb30133248f00, 0xc275b040924af000, 0x429d4798e1905800,
            0x42b39c5009fca500,
        ]),
        Vector([0xc29ae9721f5fd000, 0x4233ed91c5990000, 0, 0]),
        Vector([
            0x4285d5580f2a2000, 0xc2b59d50572e9e00, 0xc2b7a4dcaf9cd100,
            0x42aae75ebf110a00,
        ]),
        Vector([
            0xc27ad0c6e3e29000, 0x42be7a27e97c0a00, 0x426de817273b2000,
            0xc2b66213ba67df00,
        ]),
        Vector([
            0x42b6d779f2fc9100, 0x42837184ca22d000, 0x42396c9e8bdc0000,
            0xc2b541b4b75e8900,
        ]),
        Vector([0xc2bb6a2983728300, 0x41ea594044200000, 0, 0]),
        Vector([
            0x4295acd4c1c45800, 0x42a1cab4c3a29000, 0xc291739a1f575000,
            0x42b15994fcacb400,
        ]),
        Vector([
            0xc2b36668b2d4e700, 0xc2a1eb0bb21d3e00, 0x42bdeb757d55ef00,
            0xc29230d0fc191c00,
        ]),
        Vector([
            0xc2bb45d6d840ca00, 0x42a1894a653b9c00, 0x42b44b28e7ef3f00,
            0xc2bccaf3f8118600,
        ]),
        Vector([0xc2a7fbc61946da00, 0x423ee3a82a800000, 0, 0]),
        Vector([
            0xc29788833bf68400, 0xc2b3c5ff03b44200, 0x42a53112414a9a00,
            0xc2b7b9ce0a929400,
        ]),
        Vector([
            0xc2b0cff360ba7000, 0x42b4db63a4383a00, 0x42aec12abc4e3c00,
            0x42aad790aeb2b400,
        ]),
        Vector([
            0xc2b0c44c2f944100, 0x42a3d695ba2caa00, 0x42b2076758722900,
            0xc2b913629b2d4400,
        ]),
        Vector([0xc2b98101256c0400, 0x424d3763fae20000, 0, 0]),
        Vector([
            0xc2a2249af2a44200, 0x42933dc200c16400, 0xc2b140b5e0db2900,
            0x424917fb58d50000,
        ]),
        Vector([
            0xc29d4328c6ffe400, 0x42b911e831338c00, 0xc2986dc569a11400,
            0xc2b07217d7e26c00,
        ]),
        Vector([
            0x42bc79ea89625500, 0xc2a5a9dfaad98400, 0x429ca99d012e7400,
            0xc2a8f6d84320cc00,
        ]),
        Vector([0xc2acddeceea7fa00, 0x42505c6b14d8c000, 0, 0]),
        Vector([
            0x42bb83d480b16300, 0x42a35e14805fe400, 0xc2b857464e90dc00,
            0xc2b74d7231c84400,
        ]),
        Vector([
            0xc2b6d78a0893ad00, 0x42ba07a7e831ee00, 0xc2a9304eed5b1e00,
            0xc29cb0a3d3851800,
        ]),
        Vector([
            0x42b00f827395c100, 0xc299fcf2d2c9a400, 0x42b5dc460aa06600,
            0x42b016a4d5547800,
        ]),
        Vector([0x429cec4fafaaa000, 0x424d7af5a7550000, 0, 0]),
        Vector([
            0x42b229d3bed09300, 0xc2b334527c114400, 0xc2ba71a91c1d9700,
            0xc2b2981966c0da00,
        ]),
        Vector([
            0x42be039b781d2f00, 0xc2b10f943b0d0200, 0x42b430d4c4901200,
            0x42b74b466c9aee00,
        ]),
        Vector([
            0x42b547e1eeb60400, 0xc2bee1b05db4c900, 0x42af177527923000,
            0x42b3c3ee4cb17c00,
        ]),
        Vector([0x425eff3a01b5c000, 0x4255b9bd6de8c000, 0, 0]),
        Vector([
            0x429074a315c0bc00, 0x42b95d35ea0f0e00, 0xc2ac2bc0721dc800,
            0xc290c8dd8f0d1000,
        ]),
        Vector([
            0xc2bf936a9526ab00, 0xc296cb24c435f800, 0xc2b95a47fe874f00,
            0x429c4c629fe91400,
        ]),
        Vector([
            0xc2bdcad7a1269900, 0x42be640dd3f72600, 0xc2bbb85e3857e700,
            0xc2b803786069fc00,
        ]),
        Vector([0x42aa6367cd163200, 0x4250ad482ddc4000, 0, 0]),
        Vector([
            0xc2a1f58085d84e00, 0xc289b04e82991000, 0x42b8fce1de6ea400,
            0xc2b73ee62e5a6f00,
        ]),
        Vector([
            0x42bddc6de54f8100, 0x42acac89a3bd5000, 0x4267c99aeeee0000,
            0x42be14f2693c9300,
        ]),
        Vector([
            0xc2b12dc185cc2100, 0xc298ae50974f5000, 0xc2b01d588d5df500,
            0xc2b31d203cd05a00,
        ]),
        Vector([0xc2bee828d7170200, 0x42430e2dc7360000, 0, 0]),
        Vector([
            0x42bd50e1bde8ee00, 0xc2b1b27c5244ea00, 0xc2b600a5e548f700,
            0xc2aa59e67b033a00,
        ]),
        Vector([
            0x4286a1267560f800, 0x4295e5bfee8ee400, 0x42b604c43ff8f300,
            0x42b5cd04a1ce5900,
        ]),
        Vector([
            0x42be1b9ed6a71200, 0x42ba46d6d5eeae00, 0xc2bc0b3292f59a00,
            0x42a3d7d7cbb86200,
        ]),
        Vector([0x42a0b85e43848400, 0x4253fb5646c84000, 0, 0]),
        Vector([
            0x42bf757b6ee66000, 0x42b56925e19bf800, 0xc2b4e204ff00dc00,
            0x42be4b9cfc9eca00,
        ]),
        Vector([
            0xc288af3f21526800, 0xc2ada79f51ba4600, 0x42bd0873f5479d00,
            0xc286dc24ddf12000,
        ]),
        Vector([
            0x42b6540e4258ef00, 0x4283989c97c64000, 0xc29ce7a96e663c00,
            0x42bf552ac5620a00,
        ]),
        Vector([0x42a27edebadfd200, 0x42509e8e6f8e0000, 0, 0]),
        Vector([
            0xc2b7582a8c822f00, 0xc2b90ab6a49d3300, 0xc2aef24694f67a00,
            0x42b4de86acf7fd00,
        ]),
        Vector([
            0x42b275840898a000, 0xc2b89fd04dff4e00, 0xc2a0bfee96ec4000,
            0x42b68c3923d80a00,
        ]),
        Vector([
            0xc29a997b0f8df800, 0x42be66f0b0794000, 0xc2a585a18b876000,
            0x42bb99d3ecc2da00,
        ]),
        Vector([0x42b4bf505b2e7b00, 0x4253997aa2ddc000, 0, 0]),
        Vector([
            0xc2be1f2bb43cfd00, 0xc2be77c9bfb88b00, 0x42981a5ac30ca400,
            0xc2b1c20522f84900,
        ]),
        Vector([
            0x42a3664371409e00, 0x42a4884c236a0800, 0x42b24fa02acabe00,
            0x42bb5ea66dff6d00,
        ]),
        Vector([
            0x4292b730eef92000, 0xc2690da6d49e6000, 0xc2b6687e2307cc00,
            0x42b62412f1042400,
        ]),
        Vector([0xc2bc6db109024400, 0x4257ee5ce5c50000, 0, 0]),
        Vector([
            0x42a0012171bb3e00, 0xc2ba4cd66b0ccb00, 0xc2a43acb02bece00,
            0x42b2f90420523e00,
        ]),
        Vector([
            0xc2b6b3aaa8d18e00, 0xc282687aa27d6000, 0x42a88f907abb0a00,
            0xc2a2c03c008c4400,
        ]),
        Vector([
            0x42b22c4e711def00, 0x42bf77fe3f43ee00, 0x42a02babf9b5d200,
            0x42b4e6e594217500,
        ]),
        Vector([0x42b323e6fb5c8300, 0x4233f9b888f50000, 0, 0]),
        Vector([
            0x42b9be7c21351000, 0x429e288a8ae2d800, 0x42b0e3689a180e00,
            0x42b01a8b40d76c00,
        ]),
        Vector([
            0x42b43a5b1a67a900, 0xc2be9f5773a73b00, 0xc2bd1f3c46839800,
            0x42be6e72d257f200,
        ]),
        Vector([
            0xc2a251f6b5a7a600, 0x42abf69c09b8a200, 0x4297113230d49400,
            0xc2bbc3f03bb8be00,
        ]),
        Vector([0x42b2d2a0087ecf00, 0x4253d7ef0d8fc000, 0, 0]),
        Vector([
            0xc2bb755351f25e00, 0x42ab3026e2a77e00, 0xc276343116c5a000,
            0x42b910be10bb4100,
        ]),
        Vector([
            0xc2abee22c4816a00, 0xc2b2ed071cf1cf00, 0x42b0fa50b3112f00,
            0x42aef240f7bb8a00,
        ]),
        Vector([
            0x42b72478dd431b00, 0x420716e410d00000, 0x42b0f58d72943700,
            0xc2a8c56765a65400,
        ]),
        Vector([0x429e3671d28d8c00, 0x42276193a80c0000, 0, 0]),
        Vector([
            0x42b08d95ccc9a300, 0x42bea8832bd06300, 0x42832cac7e3e4800,
            0x42b98ab748f43b00,
        ]),
        Vector([
            0xc2bf9d6c97139f00, 0xc288d13875c52000, 0xc2ae392033022600,
            0x42b9e5377b20d500,
        ]),
        Vector([
            0x42a2cc2192a3ce00, 0x42b0e222ccf4c800, 0x42b3e9287ff4cb00,
            0x42a0dffeeb9ee400,
        ]),
        Vector([0x4293f6863fda1c00, 0x4255ce1064868000, 0, 0]),
        Vector([
            0xc2a0532a303bfc00, 0x42bdda1036a14c00, 0xc27f32f7be8c3000,
            0x42a6090c2b4ed600,
        ]),
        Vector([
            0x42bc7a62619ebe00, 0xc2b7f802f90a6a00, 0xc2bf24eacef49200,
            0xc28abf37f630d800,
        ]),
        Vector([
            0x429ee7ae2d1d9000, 0xc288d03632395000, 0x42bee9040ff36000,
            0x428699eb43443000,
        ]),
        Vector([0xc2af89e2821d0600, 0x42527047e0378000, 0, 0]),
        Vector([
            0x42bca3a9e0093400, 0x42be64cf0ccb7d00, 0xc2ad7ced393e6000,
            0xc2921898034bb000,
        ]),
        Vector([
            0xc29e473ef86bd400, 0xc2b1b093c7621500, 0x42a718bf617b7e00,
            0x4298bcdcf3e66800,
        ]),
        Vector([
            0x4295b6737334ac00, 0xc2aba1addd1a7800, 0xc2af48a361968600,
            0xc299df897c204800,
        ]),
        Vector([0xc2bad4f6cbbd4300, 0x4240785e89870000, 0, 0]),
        Vector([
            0xc280d694e60d3800, 0xc2a469b2e02bfe00, 0xc2a6ffcd530da400,
            0x42aa8ec2b3967800,
        ]),
        Vector([
            0xc2b3c227f6e91d00, 0xc29500ef2f035c00, 0x42ac03baf27c9000,
            0xc28e88dc406ae800,
        ]),
        Vector([
            0x42a601b258a63000, 0xc2b569341dd7d500, 0x42ae20781286e400,
            0xc2b59e0bb3030900,
        ]),
        Vector([0x42a2766497300200, 0x4250ddd3a8294000, 0, 0]),
        Vector([
            0xc2b593ec49c55100, 0xc2b51584c5282800, 0xc2b8ed047714fe00,
            0x42b5c2ceef96cf00,
        ]),
        Vector([
            0xc2678d5d64b1a000, 0x42b3d2e6ee7c5200, 0x42bfd62028d2b200,
            0x42a7abca05f67600,
        ]),
        Vector([
            0x42bf7b7107aa1e00, 0x42b6f15ee20f4a00, 0xc2bfd329145adf00,
            0xc2b6cdd0343b1600,
        ]),
        Vector([0xc2a00cb7b19af800, 0x425190e7ba5d0000, 0, 0]),
        Vector([
            0xc2adaa475b955200, 0x42b1f4e072c2cd00, 0xc2b3bdad3a0ba900,
            0x42bdb5e876371f00,
        ]),
        Vector([
            0xc295a3b9b0c85000, 0x4296949b83385800, 0xc2acfa6593d8e200,
            0x42a5a6f7bbe03400,
        ]),
        Vector([
            0xc2b3cf501ab2fc00, 0x429017415a294400, 0xc282429669bb7000,
            0x429c61c1b05c6400,
        ]),
        Vector([0x42bbeb26a8926600, 0x42496e0c7cec8000, 0, 0]),
        Vector([
            0x42b622c71b902f00, 0x42b86f019159a800, 0xc293b7dfcb99c800,
            0x42a96005c2ab8200,
        ]),
        Vector([
            0x42b46c85c1fbb900, 0x42b9f1bd1f1bc800, 0x42a5bbba72a3ce00,
            0x429a1cf5fa1b7c00,
        ]),
        Vector([
            0x42a77c3a337a3600, 0x42bc7f8968d7b000, 0x42b486b6af86f300,
            0x428c8fa5edf7f800,
        ]),
        Vector([0x42b0b3fc94a9d500, 0x422794afab6a0000, 0, 0]),
        Vector([
            0x42b805d03cdd4300, 0xc2ba9cb969878900, 0x42bf4482d3a94400,
            0xc2bad9d35c440100,
        ]),
        Vector([
            0xc2879a3a1b3e1000, 0x42b02e80759a9800, 0x42b4a34198faf400,
            0x42b65ec13efa2b00,
        ]),
        Vector([
            0x42951ff5a851a400, 0xc2b40950adcfdf00, 0x4280167722d62800,
            0x4281b324af569000,
        ]),
        Vector([0xc2b9ba16aecfca00, 0x423f5ae898840000, 0, 0]),
        Vector([
            0x42ab3349c3cd9600, 0x42a4b5d6c0357c00, 0x42b38727dceb5b00,
            0xc2a7bbbdec24b600,
        ]),
        Vector([
            0x42aa5490a6b41000, 0xc2bf3c2b74904700, 0xc2af7b9baff46000,
            0x42a183c31fccba00,
        ]),
        Vector([
            0xc2b5228a1b3edc00, 0x429f37c577320000, 0x4271e65d04378000,
            0x42bf084fdc0a9300,
        ]),
        Vector([0x42bd9c08ae71b400, 0x4241aa9013af8000, 0, 0]),
        Vector([
            0x42a723580c269000, 0x428783fe45979000, 0x42aebe48925eb000,
            0x42bf890afaffb000,
        ]),
        Vector([
            0x427b2192f5efe000, 0xc28ae63ea7acb000, 0xc2b34eafd6beb400,
            0x42bf6191d3a67100,
        ]),
        Vector([
            0xc2b2932776b04700, 0xc2a74c8130149400, 0xc2b02de914d62b00,
            0x429143d1aff93800,
        ]),
        Vector([0xc2a3dbf2288b7c00, 0x4250b9ebf08b4000, 0, 0]),
        Vector([
            0xc2b226d351a9a000, 0x4282fc3d22bb6000, 0x42b05d7388633a00,
            0x42a3ed9aa7a51400,
        ]),
        Vector([
            0xc2b4dddb78757300, 0xc2ae3c95f6fc2c00, 0xc2bcbb3277190e00,
            0xc29218f758761c00,
        ]),
        Vector([
            0x42b0e114c3089100, 0x42bff960cd982500, 0xc2bf9255a40fc300,
            0x429f16d184d46c00,
        ]),
        Vector([0x4284e1ad4f6d9000, 0x42407cd91eb38000, 0, 0]),
        Vector([
            0x429e27abe88e2800, 0x42aae88adbf5d200, 0xc2b1be9fe54df700,
            0x42b7fc4bcf420a00,
        ]),
        Vector([
            0xc2b2236fb63b3500, 0x42ab7c14ec071800, 0xc2b2128b1475c300,
            0xc27054763d130000,
        ]),
        Vector([
            0xc296b4cd44d43800, 0xc2bc749074952000, 0xc2befead43fd7900,
            0xc2ae84041ce38600,
        ]),
        Vector([0x42a5740cbeeea600, 0x422e4aa5fe580000, 0, 0]),
        Vector([
            0x42b566129ef72500, 0x42a06e55bc83ec00, 0xc2b65faab0195d00,
            0x42b1c65cd7a98900,
        ]),
        Vector([
            0xc2b50ece99e60a00, 0x4298d309300dd000, 0x42bf6e3994e77500,
            0x42b131e20bb13100,
        ]),
        Vector([
            0x4266bd5cee1b2000, 0x42447af41d950000, 0xc2b9fa74050b9100,
            0xc2bb6c0d03819a00,
        ]),
        Vector([0x42aa77a698867e00, 0x423e127ae32a0000, 0, 0]),
        Vector([
            0x42bceffd991aaf00, 0x42b5ab704c3cdf00, 0x42b7e1b56a98ac00,
            0xc2b63d5759146e00,
        ]),
        Vector([
            0x42b8cdc1afdec200, 0x42b3f2ccc206ff00, 0x42aab75d00e36400,
            0x42b02c9aa7e00100,
        ]),
        Vector([
            0xc293dd21a710d400, 0xc2bc4b9a8c59f600, 0x429c1b7adbdbd800,
            0x42b551f0ee0ca200,
        ]),
        Vector([0x42b7f5d9abba9100, 0x42469be6f12b0000, 0, 0]),
        Vector([
            0x42b31b970036d200, 0x42b064c536addb00, 0xc282fbdce0f4f800,
            0xc2a0f5526b7c8c00,
        ]),
        Vector([
            0xc2b0715686dc3600, 0x42a4c285421bec00, 0x42ba9ec514cb8900,
            0x42be5c4a6fd54000,
        ]),
        Vector([
            0xc2b8405ac7e55500, 0x42b7e52ef3609600, 0x42b0d369a72c5b00,
            0xc2a5e21b44e6ec00,
        ]),
        Vector([0x426981a96632a000, 0x42548340b0564000, 0, 0]),
        Vector([
            0xc2b86470401f5000, 0x42a18c7e3f9c2200, 0x429000fd7220ac00,
            0xc2abbf8120611400,
        ]),
        Vector([
            0x4246931dd3f40000, 0xc2b15b660bda7700, 0xc2a6478f0da2a400,
            0xc280b3ae8aa9a800,
        ]),
        Vector([
            0xc2ba63cbbb036900, 0xc29385090d813400, 0x42bf5cc255bf2100,
            0xc2b83a684addc500,
        ]),
        Vector([0x42b745742d9d3f00, 0x4257f5b57f658000, 0, 0]),
        Vector([
            0xc2a4d82edcd0e200, 0xc2a89b731b96c600, 0x42bda0ac81293e00,
            0x42b43d1ce0469c00,
        ]),
        Vector([
            0xc2afccda5d576a00, 0xc26096b0165be000, 0xc2ae66df994dc000,
            0xc2b23f46c0cb2e00,
        ]),
        Vector([
            0xc2a4c5fa3a458c00, 0x42ab1991c71a8400, 0x429f4e57fe104400,
            0xc2bd6120147c6000,
        ]),
        Vector([0xc2ad73e6c56a2000, 0x4253a3008d0b8000, 0, 0]),
        Vector([
            0x42bf3c764c6f4200, 0xc2b32515d4409400, 0x42b197945bc6e200,
            0x42bc6ea1ac82fa00,
        ]),
        Vector([
            0x423a7e9105ee0000, 0x427afb5bbc457000, 0xc2b9551ec2861300,
            0xc2befb75e559af00,
        ]),
        Vector([
            0x42b0e0018bb7bd00, 0x42bacafce968e300, 0xc2b6b04189935e00,
            0x42b728aceeb15800,
        ]),
        Vector([0x42a3eb3a5e9d4200, 0x4252152db3b60000, 0, 0]),
        Vector([
            0x42b6577245284d00, 0x429b5d7119d4c000, 0x42a812304ac4b800,
            0xc2a063099878bc00,
        ]),
        Vector([
            0xc2b000ebbfb1a300, 0xc281a359e3b9b000, 0x42a4435debbe6600,
            0x42a9785e491d0200,
        ]),
        Vector([
            0xc2bb42fea8da8300, 0xc2aa7c680bb74200, 0x42be83d789176f00,
            0x42a6ec65f9a49000,
        ]),
        Vector([0xc2b8af909203b200, 0x4218dd2d95580000, 0, 0]),
        Vector([
            0x429eeaef8d04bc00, 0xc2ad5a8264459e00, 0x42aa8671f18c0800,
            0x42a48c9f18e82400,
        ]),
        Vector([
            0x4293ddb92726f800, 0x42ad332af5966e00, 0x42ab0f8554e45c00,
            0xc2ab7211d55b4e00,
        ]),
        Vector([
            0xc2bb4411e02b5700, 0xc2b26c97ea0ae300, 0xc2b89a145c6c2c00,
            0x42bad92b8a4e8600,
        ]),
        Vector([0xc2b156290ca2c300, 0x4246c927fb638000, 0, 0]),
        Vector([
            0xc2920952576a1400, 0xc2bb4c880953df00, 0x42bb0ab111740b00,
            0xc287ae3deee6b000,
        ]),
        Vector([
            0x42793cdb89061000, 0xc2714d65512da000, 0xc2a1e7d91e12e000,
            0x42b1feb1c979a400,
        ]),
        Vector([
            0xc2ac043d32064800, 0xc2a645d55460ec00, 0xc2b48903967f7b00,
            0xc2ac87c4648f0600,
        ]),
        Vector([0x42ac02f718bcd800, 0x4255e0a5e5ab8000, 0, 0]),
        Vector([0x3ff0000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0xc2ba30b10c681200; 4]),
        Vector([0x42a8bcf3d2319e00; 4]),
        Vector([0x42baf1ea5c961a00; 4]),
        Vector([0xc2bd00125ea6a400; 4]),
        Vector([0x428715b6858b5000; 4]),
        Vector([0xc2ac338694620a00; 4]),
        Vector([0x42b5aaf9af69c700; 4]),
        Vector([0xc2868a9692124000; 4]),
        Vector([0x42b3375618453400; 4]),
        Vector([0xc2be1047ce066d00; 4]),
        Vector([0x42bc376c7c480500; 4]),
        Vector([0x42b2f5722945e900; 4]),
        Vector([0x42b6a4d399668c00; 4]),
        Vector([0x42481a20145d8000; 4]),
        Vector([0xc2ba30b10c681300; 4]),
        Vector([0x42a8bcf3d2319e00; 4]),
        Vector([0x42baf1ea5c961a00; 4]),
        Vector([0xc2bd00125ea6a400; 4]),
        Vector([0x428715b6858b5000; 4]),
        Vector([0xc2ac338694620a00; 4]),
        Vector([0x42b5aaf9af69c700; 4]),
        Vector([0xc2868a9692124000; 4]),
        Vector([0x42b3375618453400; 4]),
        Vector([0xc2be1047ce066d00; 4]),
        Vector([0x42bc376c7c480500; 4]),
        Vector([0x42b2f5722945e900; 4]),
        Vector([0x42b6a4d399668c00; 4]),
        Vector([0x42481a20145d8000; 4]),
        Vector([0x42a723580c269000; 4]),
        Vector([0x428783fe45979000; 4]),
        Vector([0x42aebe48925eb000; 4]),
        Vector([0x42bf890afaffb000; 4]),
        Vector([0x427b2192f5efe000; 4]),
        Vector([0xc28ae63ea7acb000; 4]),
        Vector([0xc2b34eafd6beb400; 4]),
        Vector([0x42bf6191d3a67100; 4]),
        Vector([0xc2b2932776b04700; 4]),
        Vector([0xc2a74c8130149400; 4]),
        Vector([0xc2b02de914d62b00; 4]),
        Vector([0x429143d1aff93800; 4]),
        Vector([0xc2a3dbf2288b7c00; 4]),
        Vector([0x4250b9ebf08b4000; 4]),
        Vector([0x429e27abe88e2800; 4]),
        Vector([0x42aae88adbf5d200; 4]),
        Vector([0xc2b1be9fe54df700; 4]),
        Vector([0x42b7fc4bcf420a00; 4]),
        Vector([0xc2b2236fb63b3500; 4]),
        Vector([0x42ab7c14ec071800; 4]),
        Vector([0xc2b2128b1475c300; 4]),
        Vector([0xc27054763d130000; 4]),
        Vector([0xc296b4cd44d43800; 4]),
        Vector([0xc2bc749074952000; 4]),
        Vector([0xc2befead43fd7900; 4]),
        Vector([0xc2ae84041ce38600; 4]),
        Vector([0x42a5740cbeeea600; 4]),
        Vector([0x422e4aa5fe580000; 4]),
        Vector([0x42b566129ef72500; 4]),
        Vector([0x42a06e55bc83ec00; 4]),
        Vector([0xc2b65faab0195d00; 4]),
        Vector([0x42b1c65cd7a98900; 4]),
        Vector([0xc2b50ece99e60a00; 4]),
        Vector([0x4298d309300dd000; 4]),
        Vector([0x42bf6e3994e77500; 4]),
        Vector([0x42b131e20bb13100; 4]),
        Vector([0x4266bd5cee1b2000; 4]),
        Vector([0x42447af41d950000; 4]),
        Vector([0xc2b9fa74050b9100; 4]),
        Vector([0xc2bb6c0d03819a00; 4]),
        Vector([0x42aa77a698867e00; 4]),
        Vector([0x423e127ae32a0000; 4]),
        Vector([0x42bceffd991aaf00; 4]),
        Vector([0x42b5ab704c3cdf00; 4]),
        Vector([0x42b7e1b56a98ac00; 4]),
        Vector([0xc2b63d5759146e00; 4]),
        Vector([0x42b8cdc1afdec200; 4]),
        Vector([0x42b3f2ccc206ff00; 4]),
        Vector([0x42aab75d00e36400; 4]),
        Vector([0x42b02c9aa7e00100; 4]),
        Vector([0xc293dd21a710d400; 4]),
        Vector([0xc2bc4b9a8c59f600; 4]),
        Vector([0x429c1b7adbdbd800; 4]),
        Vector([0x42b551f0ee0ca200; 4]),
        Vector([0x42b7f5d9abba9100; 4]),
        Vector([0x42469be6f12b0000; 4]),
        Vector([0x42b31b970036d200; 4]),
        Vector([0x42b064c536addb00; 4]),
        Vector([0xc282fbdce0f4f800; 4]),
        Vector([0xc2a0f5526b7c8c00; 4]),
        Vector([0xc2b0715686dc3600; 4]),
        Vector([0x42a4c285421bec00; 4]),
        Vector([0x42ba9ec514cb8900; 4]),
        Vector([0x42be5c4a6fd54000; 4]),
        Vector([0xc2b8405ac7e55500; 4]),
        Vector([0x42b7e52ef3609600; 4]),
        Vector([0x42b0d369a72c5b00; 4]),
        Vector([0xc2a5e21b44e6ec00; 4]),
        Vector([0x426981a96632a000; 4]),
        Vector([0x42548340b0564000; 4]),
        Vector([0xc2b86470401f5000; 4]),
        Vector([0x42a18c7e3f9c2200; 4]),
        Vector([0x429000fd7220ac00; 4]),
        Vector([0xc2abbf8120611400; 4]),
        Vector([0x4246931dd3f40000; 4]),
        Vector([0xc2b15b660bda7700; 4]),
        Vector([0xc2a6478f0da2a400; 4]),
        Vector([0xc280b3ae8aa9a800; 4]),
        Vector([0xc2ba63cbbb036900; 4]),
        Vector([0xc29385090d813400; 4]),
        Vector([0x42bf5cc255bf2100; 4]),
        Vector([0xc2b83a684addc500; 4]),
        Vector([0x42b745742d9d3f00; 4]),
        Vector([0x4257f5b57f658000; 4]),
        Vector([0xc2a4d82edcd0e200; 4]),
        Vector([0xc2a89b731b96c600; 4]),
        Vector([0x42bda0ac81293e00; 4]),
        Vector([0x42b43d1ce0469c00; 4]),
        Vector([0xc2afccda5d576a00; 4]),
        Vector([0xc26096b0165be000; 4]),
        Vector([0xc2ae66df994dc000; 4]),
        Vector([0xc2b23f46c0cb2e00; 4]),
        Vector([0xc2a4c5fa3a458c00; 4]),
        Vector([0x42ab1991c71a8400; 4]),
        Vector([0x429f4e57fe104400; 4]),
        Vector([0xc2bd6120147c6000; 4]),
        Vector([0xc2ad73e6c56a2000; 4]),
        Vector([0x4253a3008d0b8000; 4]),
        Vector([0xc2b226d351a9a000; 4]),
        Vector([0x4282fc3d22bb6000; 4]),
        Vector([0x42b05d7388633a00; 4]),
        Vector([0x42a3ed9aa7a51400; 4]),
        Vector([0xc2b4dddb78757300; 4]),
        Vector([0xc2ae3c95f6fc2c00; 4]),
        Vector([0xc2bcbb3277190e00; 4]),
        Vector([0xc29218f758761c00; 4]),
        Vector([0x42b0e114c3089100; 4]),
        Vector([0x42bff960cd982500; 4]),
        Vector([0xc2bf9255a40fc300; 4]),
        Vector([0x429f16d184d46c00; 4]),
        Vector([0x4284e1ad4f6d9000; 4]),
        Vector([0x42407cd91eb38000; 4]),
        Vector([0x42bf3c764c6f4200; 4]),
        Vector([0xc2b32515d4409400; 4]),
        Vector([0x42b197945bc6e200; 4]),
        Vector([0x42bc6ea1ac82fa00; 4]),
        Vector([0x423a7e9105ee0000; 4]),
        Vector([0x427afb5bbc457000; 4]),
        Vector([0xc2b9551ec2861300; 4]),
        Vector([0xc2befb75e559af00; 4]),
        Vector([0x42b0e0018bb7bd00; 4]),
        Vector([0x42bacafce968e300; 4]),
        Vector([0xc2b6b04189935e00; 4]),
        Vector([0x42b728aceeb15800; 4]),
        Vector([0x42a3eb3a5e9d4200; 4]),
        Vector([0x4252152db3b60000; 4]),
        Vector([0x42b6577245284d00; 4]),
        Vector([0x429b5d7119d4c000; 4]),
        Vector([0x42a812304ac4b800; 4]),
        Vector([0xc2a063099878bc00; 4]),
        Vector([0xc2b000ebbfb1a300; 4]),
        Vector([0xc281a359e3b9b000; 4]),
        Vector([0x42a4435debbe6600; 4]),
        Vector([0x42a9785e491d0200; 4]),
        Vector([0xc2bb42fea8da8300; 4]),
        Vector([0xc2aa7c680bb74200; 4]),
        Vector([0x42be83d789176f00; 4]),
        Vector([0x42a6ec65f9a49000; 4]),
        Vector([0xc2b8af909203b200; 4]),
        Vector([0x4218dd2d95580000; 4]),
        Vector([0x429eeaef8d04bc00; 4]),
        Vector([0xc2ad5a8264459e00; 4]),
        Vector([0x42aa8671f18c0800; 4]),
        Vector([0x42a48c9f18e82400; 4]),
        Vector([0x4293ddb92726f800; 4]),
        Vector([0x42ad332af5966e00; 4]),
        Vector([0x42ab0f8554e45c00; 4]),
        Vector([0xc2ab7211d55b4e00; 4]),
        Vector([0xc2bb4411e02b5700; 4]),
        Vector([0xc2b26c97ea0ae300; 4]),
        Vector([0xc2b89a145c6c2c00; 4]),
        Vector([0x42bad92b8a4e8600; 4]),
        Vector([0xc2b156290ca2c300; 4]),
        Vector([0x4246c927fb638000; 4]),
        Vector([0xc2920952576a1400; 4]),
        Vector([0xc2bb4c880953df00; 4]),
        Vector([0x42bb0ab111740b00; 4]),
        Vector([0xc287ae3deee6b000; 4]),
        Vector([0x42793cdb89061000; 4]),
        Vector([0xc2714d65512da000; 4]),
        Vector([0xc2a1e7d91e12e000; 4]),
        Vector([0x42b1feb1c979a400; 4]),
        Vector([0xc2ac043d32064800; 4]),
        Vector([0xc2a645d55460ec00; 4]),
        Vector([0xc2b48903967f7b00; 4]),
        Vector([0xc2ac87c4648f0600; 4]),
        Vector([0x42ac02f718bcd800; 4]),
        Vector([0x4255e0a5e5ab8000; 4]),
    ];

    /// `out = x·y` in each lane: 14 digits each in, 28 integer columns out.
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
vmovapd [rdi+448], ymm0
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
vmovapd ymm6, [rdx+544]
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
vmovapd ymm10, [rdx+512]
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
vmovapd ymm8, [rdx+480]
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
mov eax, 2; sub eax, ebx; jz 3f
2:
vmovapd ymm5, [rsi+0]
vmovapd ymm6, [rdx+576]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm5, ymm11
vsubpd ymm9, ymm11, ymm7
vfmadd231pd ymm9, ymm5, ymm6
vmovapd ymm11, [rdx+608]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm5, ymm8
vsubpd ymm8, ymm8, ymm12
vfmadd231pd ymm8, ymm5, ymm11
vmovapd ymm13, [rdx+640]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm5, ymm10
vsubpd ymm10, ymm10, ymm14
vfmadd231pd ymm10, ymm5, ymm13
vaddpd ymm0, ymm9, ymm0
vmovapd ymm9, [rdx+672]
vmovapd ymm15, ymm9
vfmadd213pd ymm15, ymm5, ymm3
vsubpd ymm3, ymm3, ymm15
vfmadd231pd ymm3, ymm5, ymm9
vaddpd ymm1, ymm8, ymm1
vmovapd ymm5, [rsi+32]
vmovapd ymm8, [rdx+544]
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
vmovapd ymm12, [rdx+512]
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
vmovapd ymm10, [rdx+480]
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
vmovapd ymm6, [rdx+576]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm5, ymm11
vsubpd ymm9, ymm11, ymm7
vfmadd231pd ymm9, ymm5, ymm6
vmovapd ymm11, [rdx+608]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm5, ymm8
vsubpd ymm8, ymm8, ymm12
vfmadd231pd ymm8, ymm5, ymm11
vmovapd ymm13, [rdx+640]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm5, ymm10
vsubpd ymm10, ymm10, ymm14
vfmadd231pd ymm10, ymm5, ymm13
vaddpd ymm0, ymm9, ymm0
vmovapd ymm9, [rdx+672]
vmovapd ymm15, ymm9
vfmadd213pd ymm15, ymm5, ymm3
vsubpd ymm3, ymm3, ymm15
vfmadd231pd ymm3, ymm5, ymm9
vaddpd ymm1, ymm8, ymm1
vmovapd ymm5, [rsi+32]
vmovapd ymm8, [rdx+544]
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
vpaddq ymm0, ymm0, [rdi+448]
vmovapd [rdi+448], ymm0
vpaddq ymm0, ymm9, [rcx+128]
vmovapd [rdi+480], ymm0
vpaddq ymm0, ymm1, [rdi+480]
vmovapd [rdi+480], ymm0
vpaddq ymm0, ymm8, [rcx+128]
vmovapd [rdi+512], ymm0
vpaddq ymm0, ymm2, [rdi+512]
vmovapd [rdi+512], ymm0
vpaddq ymm0, ymm4, [rcx+128]
vmovapd [rdi+544], ymm0
vpaddq ymm0, ymm3, [rdi+544]
vmovapd [rdi+544], ymm0
vpaddq ymm0, ymm7, [rcx+128]
vmovapd [rdi+576], ymm0
add rsi, -448
add rdx, 576
add rdi, 128
inc ebx; cmp ebx, 3; jne 4b
vmovapd ymm0, [rcx+64]
vmovapd ymm1, [rcx+96]
vmovapd ymm2, [rcx+64]
vmovapd ymm3, [rcx+96]
mov eax, 3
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
vmovapd ymm4, [rdx+544]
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
vpaddq ymm0, ymm0, [rdi+448]
vmovapd [rdi+448], ymm0
vpaddq ymm0, ymm6, [rcx+128]
vmovapd [rdi+480], ymm0
vpaddq ymm0, ymm1, [rdi+480]
vmovapd [rdi+480], ymm0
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
vpaddq ymm1, ymm0, [rsi+416]
vpsrlq ymm2, ymm1, 46
vmovapd ymm3, [rcx+224]
vpand ymm1, ymm1, ymm3
vmovapd ymm4, [rcx+256]
vpor ymm1, ymm1, ymm4
vmovapd ymm5, [rcx+288]
vsubpd ymm1, ymm1, ymm5
vmulpd ymm1, ymm1, [rcx+320]
vpaddq ymm5, ymm0, [rsi+448]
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
vpaddq ymm9, ymm0, [rsi+480]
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
vpaddq ymm6, ymm0, [rsi+512]
vpsrlq ymm8, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm10
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+64], ymm6
vpxor ymm10, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+512]
vpaddq ymm6, ymm0, [rsi+544]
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
vpaddq ymm6, ymm0, [rsi+576]
vpsrlq ymm10, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+128], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+576]
vpaddq ymm6, ymm0, [rsi+608]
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
vpaddq ymm6, ymm0, [rsi+640]
vpsrlq ymm9, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+192], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+640]
vpaddq ymm6, ymm0, [rsi+672]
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
vpaddq ymm6, ymm0, [rsi+704]
vpsrlq ymm10, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+256], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+704]
vpaddq ymm6, ymm0, [rsi+736]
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
vpaddq ymm6, ymm0, [rsi+768]
vpsrlq ymm9, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+320], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+768]
vpaddq ymm6, ymm0, [rsi+800]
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
vpaddq ymm0, ymm0, [rsi+832]
vpsrlq ymm6, ymm0, 46
vpand ymm0, ymm0, ymm3
vpor ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm12
vsubpd ymm0, ymm0, ymm5
vmovapd [rdx+384], ymm0
vpxor ymm3, ymm0, ymm7
vfmadd231pd ymm2, ymm0, [rcx+832]
vmovapd ymm0, [rcx+864]
vpaddq ymm0, ymm0, [rsi+864]
vpaddq ymm0, ymm0, ymm6
vsubpd ymm0, ymm0, [rcx+96]
vmovapd [rdx+416], ymm0
vmovapd ymm4, ymm0
vfmadd213pd ymm4, ymm3, ymm9
vsubpd ymm5, ymm9, ymm4
vfmadd231pd ymm5, ymm3, ymm0
vaddpd ymm3, ymm5, ymm8
vfmadd231pd ymm1, ymm0, [rcx+896]
vaddpd ymm0, ymm1, ymm2
vroundpd ymm0, ymm0, 8
vmovapd [rdx+448], ymm0
vmovapd [rdx+480], ymm4
vmovapd [rdx+512], ymm3
ret
"
        )
    }

    /// `out = x mod p` in each lane, given that `y`: 28 columns in, 14 digits out.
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
vmovapd [rdi+448], ymm0
vmovapd [rdi+480], ymm0
push rbx; push r14
lea r14, [rcx+928]
vmovapd ymm0, [rcx+64]
vmovapd ymm1, [rcx+2976]
xor ebx, ebx
4:
vmovapd ymm2, [rdx+480]
vmovapd ymm3, [rdx+512]
vmovapd ymm4, [rdx+480]
vmovapd ymm5, [rdx+512]
vmovapd ymm6, [rdx+480]
vmovapd ymm7, [rdx+512]
vmovapd ymm8, [rdx+480]
vmovapd ymm9, [rdx+512]
mov eax, 3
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
vmovapd ymm6, [rcx+3008]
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
vmovapd ymm1, [rcx+3008]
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
vmovapd ymm2, [rcx+3008]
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
vmovapd ymm1, [rcx+3008]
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
add rdx, -480
add rsi, 128
add rdi, 128
vmovapd ymm0, ymm13
inc ebx; cmp ebx, 3; jne 4b
vmovapd ymm2, [rdx+480]
vmovapd ymm3, [rdx+512]
vmovapd ymm4, [rdx+480]
vmovapd ymm5, [rdx+512]
mov eax, 3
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
vmovapd ymm4, [rcx+3008]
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
vmovapd ymm1, [rcx+3040]
vpaddq ymm1, ymm1, [rsi+32]
vpand ymm1, ymm1, [rcx+224]
vpsllq ymm3, ymm7, 46
vpaddq ymm1, ymm1, ymm3
vpaddq ymm1, ymm1, ymm9
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [rcx+3072]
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
vmovapd ymm1, [rcx+3104]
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
vsubpd ymm0, ymm3, ymm0
vsubpd ymm2, ymm2, ymm0
vfmadd231pd ymm2, ymm1, ymm4
vmovapd [rdi+384], ymm2
vmovapd ymm2, [rdi+416]
vfmadd231pd ymm2, ymm1, ymm0
vmovapd [rdi+416], ymm2
ret
"
        )
    }

    /// One computation at a time, with its products and reductions packed into the lanes.
    mod within {
        use super::super::parameters;
        use super::{Form, POOL, Vector, multiply, estimate, fold, carry, rt};
        type Element = rt::Digits<rt::backend::Avx2, 16>;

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

        impl rt::PointRoutines<Form> for parameters::G2Params {
            #[inline]
            fn double(m: Form, p: &mut [[Element; 3]; 3]) {
                g2_double(m, p);
            }

            #[inline]
            fn add(m: Form, p: &mut [[Element; 3]; 3], q: &[[Element; 3]; 3]) {
                g2_add(m, p, q);
            }

            #[inline]
            fn endomorphism(m: Form, p: &mut [[Element; 3]; 3]) {
                g2_endomorphism(m, p);
            }
        }

        impl rt::LoopRoutines<Form> for parameters::Params {
            #[inline]
            fn line_double(m: Form, line: &mut [Element; 9], t: &mut [[Element; 3]; 3]) {
                line_double(m, line, t);
            }

            #[inline]
            fn line_add(
                m: Form,
                line: &mut [Element; 9],
                t: &mut [[Element; 3]; 3],
                q: &[[Element; 3]; 2],
            ) {
                line_add(m, line, t, q);
            }

            #[inline]
            fn mul_line(
                m: Form,
                f: &mut [Element; 18],
                line: &[Element; 9],
                at: &[[Element; 1]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, f: &mut [Element; 18]) {
                square_accumulator(m, f);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 3]; 3]) {
                g2_endomorphism(m, p);
            }

            #[inline]
            fn mul(m: Form, a: &mut [Element; 18], b: &[Element; 18]) {
                fp18_mul(m, a, b);
            }

            #[inline]
            fn frobenius(m: Form, a: &mut [Element; 18]) {
                fp18_frobenius_1(m, a);
            }

            #[inline]
            fn cyclotomic_square(m: Form, f: &mut [Element; 18]) {
                cyclotomic_square(m, f);
            }

            #[inline]
            fn miller_start(
                m: Form,
                f: &mut [Element; 18],
                t: &mut [[Element; 3]; 3],
                at: &[[Element; 1]; 2],
            ) {
                miller_start(m, f, t, at);
            }

            #[inline]
            fn mul_tangent(
                m: Form,
                f: &mut [Element; 18],
                t: &mut [[Element; 3]; 3],
                at: &[[Element; 1]; 2],
            ) {
                mul_tangent(m, f, t, at);
            }

            #[inline]
            fn negate(m: Form, a: &mut [Element; 18]) {
                fp18_frobenius_9(m, a);
            }

            #[inline]
            fn final_exponentiation(m: Form, f: &mut [Element; 18]) {
                final_exponentiation(m, f);
            }
        }

        type Prime = <parameters::Params as rt::PairingParams>::Prime;
        type Target = <parameters::Params as rt::PairingParams>::Target;

        /// Raises `f ≠ 0` to the final exponent.
        #[inline(never)]
        pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 18]) {
            let x1 = &mut { *f };
            rt::Arithmetic::invert_all::<Target, 1>(m, ::core::array::from_mut(x1));
            fp18_frobenius_9(m, f);
            fp18_mul(m, f, x1);
            let x4 = &mut { *f };
            fp18_frobenius_3(m, x4);
            fp18_mul(m, x4, f);
            let x6 = &mut { *x4 };
            power_0(m, x6);
            let x7 = &mut { *x6 };
            power_0(m, x7);
            let x8 = &mut { *x7 };
            power_0(m, x8);
            let x9 = &mut { *x8 };
            power_0(m, x9);
            let x10 = &mut { *x9 };
            power_0(m, x10);
            let x11 = &mut { *x10 };
            power_0(m, x11);
            fp18_frobenius_1(m, x4);
            let x13 = &mut { *x4 };
            fp18_frobenius_9(m, x13);
            let x14 = &mut { *x6 };
            fp18_frobenius_1(m, x14);
            let x15 = &mut { *x14 };
            fp18_frobenius_9(m, x15);
            let x16 = &mut { *x7 };
            fp18_frobenius_1(m, x16);
            let x17 = &mut { *x16 };
            fp18_frobenius_9(m, x17);
            let x18 = &mut { *x8 };
            fp18_frobenius_1(m, x18);
            let x19 = &mut { *x18 };
            fp18_frobenius_9(m, x19);
            let x20 = &mut { *x9 };
            fp18_frobenius_1(m, x20);
            let x21 = &mut { *x20 };
            fp18_frobenius_9(m, x21);
            let x22 = &mut { *x10 };
            fp18_frobenius_1(m, x22);
            let x23 = &mut { *x22 };
            fp18_frobenius_9(m, x23);
            fp18_frobenius_1(m, x4);
            fp18_frobenius_1(m, x16);
            let x26 = &mut { *x16 };
            fp18_frobenius_9(m, x26);
            fp18_frobenius_1(m, x18);
            let x28 = &mut { *x18 };
            fp18_frobenius_9(m, x28);
            fp18_frobenius_1(m, x20);
            let x30 = &mut { *x20 };
            fp18_frobenius_9(m, x30);
            fp18_frobenius_1(m, x22);
            let x32 = &mut { *x22 };
            fp18_frobenius_9(m, x32);
            let x33 = &mut { *x11 };
            fp18_frobenius_1(m, x33);
            fp18_frobenius_1(m, x33);
            let x35 = &mut { *x33 };
            fp18_frobenius_9(m, x35);
            let x36 = &mut { *x11 };
            power_0(m, x36);
            fp18_frobenius_1(m, x36);
            fp18_frobenius_1(m, x36);
            fp18_frobenius_9(m, x36);
            fp18_frobenius_1(m, x14);
            fp18_frobenius_1(m, x14);
            fp18_frobenius_1(m, x16);
            fp18_frobenius_1(m, x18);
            fp18_frobenius_1(m, x20);
            fp18_frobenius_1(m, x22);
            fp18_frobenius_1(m, x33);
            let x47 = &mut { *x4 };
            fp18_frobenius_1(m, x47);
            fp18_frobenius_1(m, x47);
            let x49 = &mut { *x47 };
            fp18_frobenius_9(m, x49);
            let x50 = &mut { *x14 };
            fp18_frobenius_1(m, x50);
            fp18_frobenius_9(m, x50);
            let x52 = &mut { *x16 };
            fp18_frobenius_1(m, x52);
            let x53 = &mut { *x52 };
            fp18_frobenius_9(m, x53);
            let x54 = &mut { *x18 };
            fp18_frobenius_1(m, x54);
            let x55 = &mut { *x54 };
            fp18_frobenius_9(m, x55);
            let x56 = &mut { *x20 };
            fp18_frobenius_1(m, x56);
            let x57 = &mut { *x56 };
            fp18_frobenius_9(m, x57);
            let x58 = &mut { *x22 };
            fp18_frobenius_1(m, x58);
            fp18_frobenius_9(m, x58);
            fp18_frobenius_1(m, x47);
            fp18_frobenius_1(m, x52);
            fp18_frobenius_1(m, x54);
            fp18_frobenius_1(m, x56);
            fp18_mul(m, x15, x13);
            fp18_mul(m, x49, x15);
            fp18_mul(m, x50, x49);
            fp18_mul(m, x14, x50);
            fp18_mul(m, x16, x14);
            fp18_mul(m, x16, x13);
            fp18_mul(m, x15, x16);
            fp18_mul(m, x6, x15);
            fp18_mul(m, x26, x6);
            fp18_mul(m, x7, x26);
            fp18_mul(m, x28, x7);
            fp18_mul(m, x28, x17);
            fp18_mul(m, x49, x28);
            fp18_mul(m, x14, x49);
            fp18_mul(m, x53, x14);
            fp18_mul(m, x18, x53);
            fp18_mul(m, x18, x19);
            fp18_mul(m, x49, x18);
            fp18_mul(m, x49, x26);
            fp18_mul(m, x49, x21);
            fp18_mul(m, x55, x49);
            fp18_mul(m, x55, x8);
            fp18_mul(m, x16, x55);
            fp18_mul(m, x16, x30);
            fp18_mul(m, x14, x16);
            fp18_mul(m, x14, x15);
            fp18_mul(m, x14, x57);
            fp18_mul(m, x53, x14);
            fp18_mul(m, x53, x6);
            fp18_mul(m, x53, x20);
            fp18_mul(m, x18, x53);
            fp18_mul(m, x18, x7);
            fp18_mul(m, x18, x22);
            fp18_mul(m, x28, x18);
            fp18_mul(m, x28, x50);
            fp18_mul(m, x52, x28);
            fp18_mul(m, x52, x32);
            fp18_mul(m, x52, x9);
            fp18_mul(m, x4, x52);
            fp18_mul(m, x54, x4);
            fp18_mul(m, x54, x35);
            fp18_mul(m, x54, x23);
            fp18_mul(m, x54, x10);
            fp18_mul(m, x53, x54);
            fp18_mul(m, x53, x16);
            fp18_mul(m, x53, x49);
            fp18_mul(m, x47, x53);
            fp18_mul(m, x47, x58);
            fp18_mul(m, x28, x47);
            fp18_mul(m, x28, x55);
            fp18_mul(m, x28, x33);
            cyclotomic_square(m, x28);
            fp18_mul(m, x28, x47);
            fp18_mul(m, x28, x53);
            fp18_mul(m, x28, x54);
            fp18_mul(m, x28, x4);
            fp18_mul(m, x28, x52);
            fp18_mul(m, x28, x18);
            fp18_mul(m, x28, x14);
            fp18_mul(m, x28, x56);
            fp18_mul(m, x28, x36);
            fp18_mul(m, x28, x11);
            *f = *x28;
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x12fffdfdfffffffffc000.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 18]) {
            for _ in 0..14 {
                compressed_square(m, f);
            }
            let x2 = &mut { *f };
            for _ in 0..39 {
                compressed_square(m, x2);
            }
            let x3 = &mut { *x2 };
            for _ in 0..8 {
                compressed_square(m, x3);
            }
            let x4 = &mut { *x3 };
            for _ in 0..15 {
                compressed_square(m, x4);
            }
            let norms = &mut [[<Element as rt::Element>::ZERO]; 4];
            start_decompression(m, f, &mut norms[0]);
            start_decompression(m, x2, &mut norms[1]);
            start_decompression(m, x3, &mut norms[2]);
            start_decompression(m, x4, &mut norms[3]);
            rt::Arithmetic::invert_all::<Prime, 4>(m, norms);
            finish_decompression(m, f, &norms[0]);
            finish_decompression(m, x2, &norms[1]);
            finish_decompression(m, x3, &norms[2]);
            finish_decompression(m, x4, &norms[3]);
            let x6 = &mut { *x4 };
            for _ in 0..2 {
                cyclotomic_square(m, x6);
            }
            fp18_mul(m, x6, x4);
            for _ in 0..2 {
                cyclotomic_square(m, x6);
            }
            fp18_frobenius_9(m, x4);
            fp18_mul(m, x6, x4);
            fp18_frobenius_9(m, f);
            fp18_mul(m, x6, f);
            fp18_frobenius_9(m, x2);
            fp18_mul(m, x6, x2);
            fp18_frobenius_9(m, x3);
            fp18_mul(m, x6, x3);
            *f = *x6;
        }

        /// `a = a·b`.
        ///
        /// 108 products in 27 calls, and 18 reductions in 5.
        #[inline(never)]
        pub(super) fn fp18_mul(_: Form, a: &mut [Element; 18], b: &[Element; 18]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    1523, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                    r"
// 64 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+512]
vmovapd ymm3, [r9+rax+640]
write_lanes 7168, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm1, [r10+rax+256]
vaddpd ymm4, ymm1, [r10+rax+0]
vmovapd ymm5, [r10+rax+512]
vmovapd ymm6, [r10+rax+640]
write_lanes 7680, 1, 4, 5, 6, 7, 8, 9
vaddpd ymm4, ymm2, [r9+rax+384]
vaddpd ymm7, ymm5, [r10+rax+384]
vaddpd ymm8, ymm3, [r9+rax+384]
vaddpd ymm9, ymm6, [r10+rax+384]
vmovapd ymm10, [r9+rax+1024]
vaddpd ymm11, ymm10, [r9+rax+896]
vmovapd ymm12, [r9+rax+768]
write_lanes 8192, 4, 8, 12, 11, 13, 14, 15
vmovapd ymm4, [r10+rax+1024]
vaddpd ymm8, ymm4, [r10+rax+896]
vmovapd ymm11, [r10+rax+768]
write_lanes 8704, 7, 9, 11, 8, 13, 14, 15
vaddpd ymm7, ymm12, ymm10
vaddpd ymm8, ymm11, ymm4
vaddpd ymm9, ymm12, [r9+rax+384]
vaddpd ymm13, ymm2, [r9+rax+896]
vaddpd ymm14, ymm3, ymm10
vaddpd ymm15, ymm11, [r10+rax+384]
vmovapd [r8+47936], ymm8
vaddpd ymm8, ymm5, [r10+rax+896]
vaddpd ymm11, ymm6, ymm4
vaddpd ymm13, ymm13, ymm14
vaddpd ymm8, ymm8, ymm11
vmovapd [r8+47968], ymm8
vaddpd ymm8, ymm9, ymm14
vmovapd [r8+48000], ymm13
vaddpd ymm13, ymm15, ymm11
vmovapd [r8+48032], ymm13
vaddpd ymm13, ymm2, [r9+rax+128]
vaddpd ymm2, ymm0, ymm3
vaddpd ymm3, ymm5, [r10+rax+128]
vaddpd ymm5, ymm1, ymm6
vaddpd ymm2, ymm13, ymm2
vaddpd ymm3, ymm3, ymm5
vaddpd ymm5, ymm12, [r9+rax+0]
write_lanes 9216, 7, 9, 14, 5, 13, 6, 12
vmovapd ymm6, [r9+rax+896]
vaddpd ymm7, ymm6, [r9+rax+128]
vmovapd ymm9, [r9+rax+1152]
vmovapd ymm12, [r9+rax+1280]
vmovapd ymm13, [r9+rax+1408]
vmovapd [r8+48064], ymm3
write_lanes 10240, 7, 9, 12, 13, 14, 6, 3
vaddpd ymm3, ymm0, ymm10
vmovapd ymm6, [r10+rax+768]
vaddpd ymm7, ymm6, [r10+rax+0]
vmovapd ymm14, [r8+47936]
write_lanes 9728, 14, 15, 11, 7, 6, 10, 0
vmovapd ymm0, [r10+rax+896]
vaddpd ymm6, ymm0, [r10+rax+128]
vmovapd ymm10, [r10+rax+1152]
vmovapd ymm11, [r10+rax+1280]
vmovapd ymm14, [r10+rax+1408]
write_lanes 10752, 6, 10, 11, 14, 15, 0, 9
vaddpd ymm0, ymm1, ymm4
vaddpd ymm3, ymm5, ymm3
vmovapd ymm5, [r8+48000]
write_lanes 0, 5, 8, 2, 3, 6, 9, 15
vaddpd ymm0, ymm7, ymm0
vmovapd ymm2, [r8+47968]
vmovapd ymm3, [r8+48032]
vmovapd ymm5, [r8+48064]
write_lanes 512, 2, 3, 5, 0, 6, 7, 8
vaddpd ymm0, ymm12, ymm13
vaddpd ymm2, ymm11, ymm14
vaddpd ymm3, ymm12, [r9+rax+1152]
vaddpd ymm5, ymm10, ymm11
vmovapd ymm6, [r9+rax+1792]
vaddpd ymm7, ymm6, [r9+rax+1664]
write_lanes 11264, 0, 3, 6, 7, 8, 9, 15
vmovapd ymm0, [r10+rax+1792]
vaddpd ymm3, ymm0, [r10+rax+1664]
write_lanes 11776, 2, 5, 0, 3, 7, 8, 9
vmovapd ymm2, [r9+rax+1664]
vaddpd ymm3, ymm2, [r9+rax+1536]
vmovapd ymm5, [r10+rax+1664]
vaddpd ymm7, ymm5, [r10+rax+1536]
vaddpd ymm8, ymm6, [r9+rax+1536]
vaddpd ymm9, ymm0, [r10+rax+1536]
vmovapd ymm15, [r9+rax+2176]
vaddpd ymm4, ymm15, [r9+rax+2048]
vmovapd ymm1, [r9+rax+1920]
write_lanes 12288, 3, 8, 1, 4, 14, 13, 11
vmovapd ymm3, [r10+rax+2176]
vaddpd ymm4, ymm3, [r10+rax+2048]
vmovapd ymm8, [r10+rax+1920]
write_lanes 12800, 7, 9, 8, 4, 11, 13, 14
vaddpd ymm4, ymm1, [r9+rax+2048]
vaddpd ymm7, ymm8, [r10+rax+2048]
vaddpd ymm9, ymm1, ymm15
vaddpd ymm11, ymm8, ymm3
vaddpd ymm13, ymm1, [r9+rax+1536]
vaddpd ymm14, ymm2, [r9+rax+2048]
write_lanes 13312, 4, 9, 13, 14, 1, 10, 12
vaddpd ymm1, ymm6, ymm15
vaddpd ymm4, ymm8, [r10+rax+1536]
vaddpd ymm9, ymm5, [r10+rax+2048]
write_lanes 13824, 7, 11, 4, 9, 10, 12, 14
vaddpd ymm7, ymm0, ymm3
vaddpd ymm1, ymm13, ymm1
vaddpd ymm4, ymm4, ymm7
vmovapd ymm7, [r9+rax+1536]
vaddpd ymm9, ymm7, [r9+rax+1152]
vaddpd ymm10, ymm2, [r9+rax+1280]
vmovapd ymm11, [r10+rax+1536]
vaddpd ymm12, ymm11, [r10+rax+1152]
vaddpd ymm13, ymm5, [r10+rax+1280]
vaddpd ymm9, ymm9, ymm10
vaddpd ymm12, ymm12, ymm13
vmovapd ymm14, [r9+rax+1920]
vaddpd ymm0, ymm14, [r9+rax+1152]
vmovapd ymm5, [r9+rax+2048]
vaddpd ymm11, ymm5, [r9+rax+1280]
vmovapd [r8+48064], ymm13
vaddpd ymm13, ymm15, [r9+rax+1408]
vaddpd ymm15, ymm8, [r10+rax+1152]
vmovapd ymm8, [r10+rax+2048]
vaddpd ymm5, ymm8, [r10+rax+1280]
vaddpd ymm8, ymm3, [r10+rax+1408]
vaddpd ymm13, ymm11, ymm13
vaddpd ymm8, ymm5, ymm8
vaddpd ymm3, ymm0, ymm11
write_lanes 1024, 1, 9, 13, 3, 14, 6, 2
vaddpd ymm1, ymm15, ymm5
write_lanes 1536, 4, 12, 8, 1, 2, 3, 6
vmovapd ymm1, [r9+rax+1152]
vaddpd ymm1, ymm1, [r9+rax+0]
write_lanes 14336, 10, 0, 11, 1, 2, 3, 4
vmovapd ymm0, [r9+rax+1280]
vaddpd ymm0, ymm0, [r9+rax+128]
vmovapd ymm2, [r9+rax+1408]
vaddpd ymm2, ymm2, [r9+rax+256]
vaddpd ymm3, ymm7, [r9+rax+384]
vmovapd ymm4, [r9+rax+1664]
vaddpd ymm4, ymm4, [r9+rax+512]
vmovapd ymm6, [r9+rax+1792]
vaddpd ymm6, ymm6, [r9+rax+640]
vmovapd ymm7, [r9+rax+1920]
vaddpd ymm7, ymm7, [r9+rax+768]
vmovapd ymm8, [r9+rax+2048]
vaddpd ymm8, ymm8, [r9+rax+896]
write_lanes 15360, 0, 2, 3, 8, 9, 10, 11
vmovapd ymm9, [r9+rax+2176]
vaddpd ymm9, ymm9, [r9+rax+1024]
vmovapd ymm10, [r10+rax+1152]
vaddpd ymm10, ymm10, [r10+rax+0]
vmovapd ymm11, [r8+48064]
write_lanes 14848, 11, 15, 5, 10, 12, 13, 14
vmovapd ymm5, [r10+rax+1280]
vaddpd ymm5, ymm5, [r10+rax+128]
vmovapd ymm11, [r10+rax+1408]
vaddpd ymm11, ymm11, [r10+rax+256]
vmovapd ymm12, [r10+rax+1536]
vaddpd ymm12, ymm12, [r10+rax+384]
vmovapd ymm13, [r10+rax+1664]
vaddpd ymm13, ymm13, [r10+rax+512]
vmovapd ymm14, [r10+rax+1792]
vaddpd ymm14, ymm14, [r10+rax+640]
vmovapd ymm15, [r10+rax+1920]
vaddpd ymm15, ymm15, [r10+rax+768]
vmovapd [r8+48064], ymm15
vmovapd ymm15, [r10+rax+2048]
vaddpd ymm15, ymm15, [r10+rax+896]
vmovapd [r8+48032], ymm7
vmovapd [r8+47968], ymm9
vmovapd [r8+48000], ymm8
write_lanes 15872, 5, 11, 12, 15, 7, 9, 8
vmovapd ymm7, [r10+rax+2176]
vaddpd ymm7, ymm7, [r10+rax+1024]
vaddpd ymm8, ymm0, ymm2
vaddpd ymm9, ymm5, ymm11
vmovapd [r8+47936], ymm11
vaddpd ymm11, ymm1, ymm0
vmovapd [r8+48096], ymm2
vaddpd ymm2, ymm10, ymm5
vmovapd [r8+48128], ymm5
vaddpd ymm5, ymm4, ymm6
vmovapd [r8+48160], ymm10
vaddpd ymm10, ymm13, ymm14
vmovapd [r8+48192], ymm0
vaddpd ymm0, ymm3, ymm4
vmovapd [r8+48224], ymm1
vmovapd [r8+48256], ymm4
vmovapd [r8+48288], ymm15
write_lanes 2048, 8, 11, 5, 0, 1, 4, 15
vaddpd ymm0, ymm12, ymm13
write_lanes 2560, 9, 2, 10, 0, 1, 4, 5
vaddpd ymm0, ymm3, ymm6
vaddpd ymm1, ymm12, ymm14
vmovapd ymm2, [r8+47968]
vaddpd ymm4, ymm2, [r8+48000]
vaddpd ymm5, ymm7, [r8+48288]
vmovapd ymm8, [r8+48000]
vaddpd ymm9, ymm8, [r8+48032]
vmovapd ymm10, [r8+48288]
vaddpd ymm11, ymm10, [r8+48064]
vaddpd ymm15, ymm2, [r8+48032]
vmovapd [r8+48320], ymm14
vmovapd [r8+48352], ymm13
write_lanes 3072, 0, 4, 9, 15, 14, 13, 10
vaddpd ymm0, ymm7, [r8+48064]
write_lanes 3584, 1, 5, 11, 0, 4, 9, 10
vaddpd ymm0, ymm3, [r8+48032]
vaddpd ymm1, ymm8, [r8+48256]
vaddpd ymm4, ymm6, ymm2
vaddpd ymm5, ymm12, [r8+48064]
vmovapd ymm9, [r8+48288]
vaddpd ymm10, ymm9, [r8+48352]
vaddpd ymm11, ymm7, [r8+48320]
vaddpd ymm1, ymm1, ymm4
vaddpd ymm4, ymm10, ymm11
vaddpd ymm3, ymm3, [r8+48224]
vmovapd ymm10, [r8+48256]
vaddpd ymm10, ymm10, [r8+48192]
vaddpd ymm6, ymm6, [r8+48096]
vaddpd ymm11, ymm12, [r8+48160]
vmovapd ymm12, [r8+48352]
vaddpd ymm12, ymm12, [r8+48128]
vmovapd ymm13, [r8+48320]
vaddpd ymm13, ymm13, [r8+47936]
vaddpd ymm14, ymm3, ymm10
vmovapd [r8+48320], ymm7
write_lanes 4096, 0, 1, 10, 14, 15, 7, 9
vaddpd ymm0, ymm11, ymm12
write_lanes 4608, 5, 4, 12, 0, 1, 7, 9
vaddpd ymm0, ymm3, ymm6
vaddpd ymm1, ymm11, ymm13
vmovapd ymm3, [r8+48032]
vaddpd ymm3, ymm3, [r8+48224]
vaddpd ymm4, ymm8, [r8+48192]
vaddpd ymm2, ymm2, [r8+48096]
vmovapd ymm5, [r8+48064]
vaddpd ymm5, ymm5, [r8+48160]
vmovapd ymm6, [r8+48288]
vaddpd ymm6, ymm6, [r8+48128]
vmovapd ymm7, [r8+48320]
vaddpd ymm7, ymm7, [r8+47936]
vaddpd ymm8, ymm4, ymm2
write_lanes 5120, 0, 4, 2, 8, 9, 10, 11
vaddpd ymm0, ymm6, ymm7
write_lanes 5632, 1, 6, 7, 0, 8, 9, 10
vaddpd ymm0, ymm3, ymm4
vaddpd ymm1, ymm5, ymm6
vaddpd ymm2, ymm3, ymm2
vmovapd ymm3, [r9+rax+0]
vmovapd ymm4, [r9+rax+128]
write_lanes 6144, 0, 2, 3, 4, 6, 8, 9
vaddpd ymm0, ymm5, ymm7
vmovapd ymm2, [r10+rax+0]
vmovapd ymm3, [r10+rax+128]
write_lanes 6656, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+1024]; call {carry}
buffers [r8+2048]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+4096]; call {carry}
buffers [r8+5120]; call {carry}
buffers [r8+6144]; call {carry}
buffers [r8+16384], [r8+7168], [r8+7680]; call {multiply}
buffers [r8+17280], [r8+8192], [r8+8704]; call {multiply}
buffers [r8+18176], [r8+9216], [r8+9728]; call {multiply}
buffers [r8+19072], [r8+10240], [r8+10752]; call {multiply}
buffers [r8+19968], [r8+11264], [r8+11776]; call {multiply}
buffers [r8+20864], [r8+12288], [r8+12800]; call {multiply}
buffers [r8+21760], [r8+13312], [r8+13824]; call {multiply}
buffers [r8+22656], [r8+14336], [r8+14848]; call {multiply}
buffers [r8+23552], [r8+15360], [r8+15872]; call {multiply}
buffers [r8+24448], [r8+0], [r8+512]; call {multiply}
buffers [r8+25344], [r8+1024], [r8+1536]; call {multiply}
buffers [r8+26240], [r8+2048], [r8+2560]; call {multiply}
buffers [r8+27136], [r8+3072], [r8+3584]; call {multiply}
buffers [r8+28032], [r8+4096], [r8+4608]; call {multiply}
buffers [r8+28928], [r8+5120], [r8+5632]; call {multiply}
buffers [r8+29824], [r8+6144], [r8+6656]; call {multiply}
// 44 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1536]
vmovapd ymm1, [r9+rax+1664]
vmovapd ymm2, [r9+rax+2048]
vmovapd ymm3, [r9+rax+2176]
write_lanes 8192, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm4, [r10+rax+1536]
vmovapd ymm5, [r10+rax+1664]
vmovapd ymm6, [r10+rax+2048]
vmovapd ymm7, [r10+rax+2176]
write_lanes 8704, 4, 5, 6, 7, 8, 9, 10
vmovapd ymm8, [r9+rax+256]
vaddpd ymm9, ymm8, [r9+rax+128]
vmovapd ymm10, [r10+rax+256]
vaddpd ymm11, ymm10, [r10+rax+128]
vmovapd ymm12, [r9+rax+128]
vaddpd ymm13, ymm12, [r9+rax+0]
vmovapd ymm14, [r10+rax+128]
vaddpd ymm15, ymm14, [r10+rax+0]
vmovapd [r8+47936], ymm11
vmovapd ymm11, [r9+rax+640]
vmovapd [r8+47968], ymm9
vaddpd ymm9, ymm11, [r9+rax+512]
vmovapd ymm7, [r9+rax+384]
vmovapd ymm6, [r9+rax+896]
write_lanes 5120, 13, 7, 9, 6, 5, 4, 3
vmovapd ymm3, [r10+rax+640]
vaddpd ymm4, ymm3, [r10+rax+512]
vmovapd ymm5, [r10+rax+384]
vmovapd ymm9, [r10+rax+896]
write_lanes 5632, 15, 5, 4, 9, 13, 2, 1
vaddpd ymm1, ymm6, [r9+rax+768]
vaddpd ymm2, ymm9, [r10+rax+768]
vaddpd ymm4, ymm7, [r9+rax+768]
vaddpd ymm13, ymm6, [r9+rax+512]
vaddpd ymm15, ymm5, [r10+rax+768]
vaddpd ymm0, ymm9, [r10+rax+512]
vaddpd ymm4, ymm4, ymm13
vaddpd ymm15, ymm15, ymm0
vmovapd [r8+48000], ymm15
vaddpd ymm15, ymm7, [r9+rax+0]
vmovapd ymm7, [r9+rax+1024]
vmovapd [r8+48032], ymm4
write_lanes 6144, 7, 1, 13, 15, 4, 9, 6
vaddpd ymm1, ymm12, [r9+rax+512]
vaddpd ymm4, ymm8, ymm11
vaddpd ymm6, ymm5, [r10+rax+0]
vmovapd ymm9, [r10+rax+1024]
write_lanes 6656, 9, 2, 0, 6, 13, 5, 11
vaddpd ymm0, ymm14, [r10+rax+512]
vaddpd ymm2, ymm10, ymm3
vaddpd ymm5, ymm15, ymm1
vaddpd ymm11, ymm6, ymm0
vaddpd ymm13, ymm15, ymm4
vaddpd ymm6, ymm6, ymm2
vmovapd ymm15, [r9+rax+768]
vaddpd ymm3, ymm15, [r9+rax+0]
vaddpd ymm15, ymm12, [r9+rax+896]
vaddpd ymm12, ymm8, ymm7
vmovapd ymm7, [r10+rax+768]
vaddpd ymm8, ymm7, [r10+rax+0]
vaddpd ymm7, ymm14, [r10+rax+896]
vaddpd ymm14, ymm10, ymm9
vaddpd ymm9, ymm15, ymm12
vmovapd ymm10, [r8+48032]
vmovapd [r8+48064], ymm2
vmovapd [r8+48096], ymm0
vmovapd [r8+48128], ymm12
write_lanes 0, 10, 5, 13, 9, 2, 0, 12
vaddpd ymm0, ymm7, ymm14
vmovapd ymm2, [r8+48000]
write_lanes 512, 2, 11, 6, 0, 5, 9, 10
vaddpd ymm0, ymm3, ymm15
vaddpd ymm2, ymm8, ymm7
vmovapd ymm3, [r9+rax+1408]
vaddpd ymm5, ymm3, [r9+rax+1152]
vmovapd ymm6, [r8+48128]
write_lanes 7168, 1, 4, 6, 5, 7, 8, 9
vmovapd ymm1, [r10+rax+1408]
vaddpd ymm4, ymm1, [r10+rax+1152]
vmovapd ymm5, [r8+48096]
vmovapd ymm6, [r8+48064]
write_lanes 7680, 5, 6, 14, 4, 7, 8, 9
vmovapd ymm4, [r9+rax+1920]
vaddpd ymm5, ymm4, [r9+rax+1536]
vmovapd ymm6, [r9+rax+2048]
vaddpd ymm7, ymm6, [r9+rax+1664]
vmovapd ymm8, [r9+rax+2176]
vaddpd ymm9, ymm8, [r9+rax+1792]
vmovapd ymm10, [r10+rax+1920]
vaddpd ymm11, ymm10, [r10+rax+1536]
vmovapd ymm12, [r10+rax+2048]
vaddpd ymm13, ymm12, [r10+rax+1664]
vmovapd ymm14, [r10+rax+2176]
vaddpd ymm15, ymm14, [r10+rax+1792]
vaddpd ymm12, ymm7, ymm9
vaddpd ymm6, ymm13, ymm15
vaddpd ymm5, ymm5, ymm7
vaddpd ymm7, ymm11, ymm13
vmovapd ymm11, [r9+rax+1536]
vaddpd ymm13, ymm11, [r9+rax+1152]
vmovapd ymm11, [r9+rax+1664]
vmovapd [r8+48064], ymm15
vaddpd ymm15, ymm11, [r9+rax+1280]
vaddpd ymm11, ymm3, [r9+rax+1792]
vmovapd ymm14, [r10+rax+1536]
vaddpd ymm10, ymm14, [r10+rax+1152]
vmovapd ymm14, [r10+rax+1664]
vmovapd [r8+48096], ymm9
vaddpd ymm9, ymm14, [r10+rax+1280]
vaddpd ymm14, ymm1, [r10+rax+1792]
vaddpd ymm15, ymm15, ymm11
write_lanes 1024, 0, 12, 5, 15, 1, 8, 3
vaddpd ymm0, ymm9, ymm14
write_lanes 1536, 2, 6, 7, 0, 1, 3, 5
vaddpd ymm0, ymm13, ymm11
vaddpd ymm1, ymm10, ymm14
vaddpd ymm2, ymm4, [r9+rax+1152]
vmovapd ymm3, [r9+rax+2176]
vaddpd ymm5, ymm3, [r9+rax+1408]
vmovapd ymm6, [r8+48096]
write_lanes 9216, 6, 13, 11, 5, 7, 8, 9
vmovapd ymm6, [r10+rax+1920]
vaddpd ymm7, ymm6, [r10+rax+1152]
vmovapd ymm8, [r10+rax+2176]
vaddpd ymm9, ymm8, [r10+rax+1408]
vmovapd ymm11, [r8+48064]
write_lanes 9728, 11, 10, 14, 9, 12, 13, 15
vaddpd ymm2, ymm2, ymm5
vaddpd ymm5, ymm7, ymm9
vmovapd ymm7, [r9+rax+1152]
vaddpd ymm7, ymm7, [r9+rax+0]
vmovapd ymm9, [r9+rax+1280]
vaddpd ymm9, ymm9, [r9+rax+128]
vmovapd ymm10, [r9+rax+1408]
vaddpd ymm10, ymm10, [r9+rax+256]
vmovapd ymm11, [r9+rax+1536]
vaddpd ymm11, ymm11, [r9+rax+384]
vmovapd ymm12, [r9+rax+1664]
vaddpd ymm12, ymm12, [r9+rax+512]
vmovapd ymm13, [r9+rax+1792]
vaddpd ymm13, ymm13, [r9+rax+640]
vaddpd ymm4, ymm4, [r9+rax+768]
vmovapd ymm14, [r9+rax+2048]
vaddpd ymm14, ymm14, [r9+rax+896]
vaddpd ymm3, ymm3, [r9+rax+1024]
vmovapd [r8+48064], ymm9
vmovapd [r8+48096], ymm5
write_lanes 10240, 12, 13, 4, 3, 15, 9, 5
vmovapd ymm5, [r10+rax+1152]
vaddpd ymm5, ymm5, [r10+rax+0]
vmovapd ymm9, [r10+rax+1280]
vaddpd ymm9, ymm9, [r10+rax+128]
vmovapd ymm15, [r10+rax+1408]
vaddpd ymm15, ymm15, [r10+rax+256]
vmovapd [r8+48128], ymm9
vmovapd ymm9, [r10+rax+1536]
vaddpd ymm9, ymm9, [r10+rax+384]
vmovapd [r8+48000], ymm1
vmovapd ymm1, [r10+rax+1664]
vaddpd ymm1, ymm1, [r10+rax+512]
vmovapd [r8+48032], ymm9
vmovapd ymm9, [r10+rax+1792]
vaddpd ymm9, ymm9, [r10+rax+640]
vaddpd ymm6, ymm6, [r10+rax+768]
vmovapd [r8+48160], ymm13
vmovapd ymm13, [r10+rax+2048]
vaddpd ymm13, ymm13, [r10+rax+896]
vaddpd ymm8, ymm8, [r10+rax+1024]
vmovapd [r8+48192], ymm13
vmovapd [r8+48224], ymm3
vmovapd [r8+48256], ymm2
write_lanes 10752, 1, 9, 6, 8, 13, 3, 2
vaddpd ymm2, ymm7, ymm10
vaddpd ymm3, ymm5, ymm15
vaddpd ymm13, ymm11, ymm4
vaddpd ymm14, ymm12, ymm14
vmovapd [r8+48288], ymm4
vmovapd ymm4, [r8+48256]
vmovapd [r8+48320], ymm15
vmovapd [r8+48352], ymm5
vmovapd [r8+48384], ymm10
write_lanes 2048, 0, 4, 2, 14, 15, 5, 10
vmovapd ymm0, [r8+48224]
vaddpd ymm0, ymm0, [r8+48160]
vaddpd ymm2, ymm6, [r8+48032]
vaddpd ymm4, ymm1, [r8+48192]
vmovapd ymm5, [r8+48000]
vmovapd ymm10, [r8+48096]
vmovapd [r8+48192], ymm6
vmovapd [r8+48224], ymm1
write_lanes 2560, 5, 10, 3, 4, 15, 6, 1
vaddpd ymm1, ymm9, ymm8
vaddpd ymm3, ymm13, ymm14
vaddpd ymm4, ymm2, ymm4
vaddpd ymm5, ymm13, ymm0
vaddpd ymm2, ymm2, ymm1
vaddpd ymm6, ymm7, ymm11
write_lanes 3072, 0, 3, 5, 6, 8, 10, 11
vaddpd ymm0, ymm12, [r8+48064]
vmovapd ymm3, [r8+48160]
vaddpd ymm3, ymm3, [r8+48384]
vmovapd ymm5, [r8+48032]
vaddpd ymm5, ymm5, [r8+48352]
write_lanes 3584, 1, 4, 2, 5, 6, 8, 10
vmovapd ymm1, [r8+48224]
vaddpd ymm1, ymm1, [r8+48128]
vaddpd ymm2, ymm9, [r8+48320]
vaddpd ymm0, ymm0, ymm3
vaddpd ymm1, ymm1, ymm2
vaddpd ymm4, ymm7, [r8+48288]
vmovapd ymm5, [r8+47968]
write_lanes 4096, 3, 0, 4, 5, 6, 7, 8
vmovapd ymm0, [r8+48192]
vaddpd ymm0, ymm0, [r8+48352]
vmovapd ymm3, [r8+47936]
write_lanes 4608, 2, 1, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+1024]; call {carry}
buffers [r8+2048]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+4096]; call {carry}
buffers [r8+30720], [r8+5120], [r8+5632]; call {multiply}
buffers [r8+31616], [r8+6144], [r8+6656]; call {multiply}
buffers [r8+32512], [r8+7168], [r8+7680]; call {multiply}
buffers [r8+33408], [r8+8192], [r8+8704]; call {multiply}
buffers [r8+34304], [r8+9216], [r8+9728]; call {multiply}
buffers [r8+35200], [r8+10240], [r8+10752]; call {multiply}
buffers [r8+36096], [r8+0], [r8+512]; call {multiply}
buffers [r8+36992], [r8+1024], [r8+1536]; call {multiply}
buffers [r8+37888], [r8+2048], [r8+2560]; call {multiply}
buffers [r8+38784], [r8+3072], [r8+3584]; call {multiply}
buffers [r8+39680], [r8+4096], [r8+4608]; call {multiply}
// 18 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 39680, 0, 1, 2
read_lanes_23 29824, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
read_lanes_01 16384, 4, 5, 6
vpsubq ymm1, ymm1, ymm4
vpaddq ymm6, ymm1, ymm1
vpaddq ymm1, ymm6, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 30720, 6, 7, 8
vpsubq ymm6, ymm6, ymm2
vpsubq ymm6, ymm6, ymm3
vpaddq ymm8, ymm4, ymm4
vpaddq ymm8, ymm8, ymm4
vpaddq ymm6, ymm6, ymm8
vpsubq ymm2, ymm5, ymm2
vpsubq ymm2, ymm2, ymm4
vpaddq ymm2, ymm3, ymm2
read_lanes_23 30720, 3, 4, 5
read_lanes_23 16384, 5, 8, 9
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm8
vpaddq ymm9, ymm3, ymm3
vpaddq ymm3, ymm9, ymm3
vpaddq ymm3, ymm7, ymm3
read_lanes_01 17280, 9, 10, 11
vpsubq ymm9, ymm9, ymm7
vpsubq ymm9, ymm9, ymm5
vpaddq ymm11, ymm8, ymm8
vpaddq ymm11, ymm11, ymm8
vpaddq ymm9, ymm9, ymm11
vpsubq ymm7, ymm10, ymm7
vpsubq ymm7, ymm7, ymm8
vpaddq ymm5, ymm5, ymm7
read_lanes_23 17280, 7, 8, 10
vpsubq ymm8, ymm8, ymm4
read_lanes_01 31616, 10, 11, 12
vpsubq ymm8, ymm8, ymm10
vpaddq ymm12, ymm8, ymm8
vpaddq ymm8, ymm12, ymm8
vpaddq ymm8, ymm7, ymm8
vpsubq ymm11, ymm11, ymm7
vpsubq ymm11, ymm11, ymm4
vpaddq ymm12, ymm10, ymm10
vpaddq ymm12, ymm12, ymm10
vpaddq ymm11, ymm11, ymm12
read_lanes_01 18176, 12, 13, 14
vpsubq ymm7, ymm12, ymm7
vpsubq ymm7, ymm7, ymm10
vpaddq ymm4, ymm4, ymm7
read_lanes_01 24448, 7, 10, 12
read_lanes_23 31616, 12, 14, 15
vpsubq ymm7, ymm7, ymm12
vmovapd [r8+47936], ymm0
vmovapd [r8+47968], ymm14
read_lanes_23 18176, 15, 0, 14
vpsubq ymm7, ymm7, ymm15
vpaddq ymm14, ymm7, ymm7
vpaddq ymm7, ymm14, ymm7
vpaddq ymm7, ymm13, ymm7
vmovapd [r8+48000], ymm0
vmovapd [r8+48032], ymm2
read_lanes_01 36096, 14, 0, 2
vpsubq ymm2, ymm14, ymm13
vpsubq ymm2, ymm2, ymm12
vpaddq ymm14, ymm15, ymm15
vpaddq ymm14, ymm14, ymm15
vpaddq ymm2, ymm2, ymm14
vpsubq ymm10, ymm10, ymm13
vpsubq ymm10, ymm10, ymm15
vpaddq ymm10, ymm12, ymm10
vpsubq ymm7, ymm7, ymm3
vpsubq ymm2, ymm2, ymm9
vpsubq ymm10, ymm10, ymm5
vpsubq ymm7, ymm7, ymm8
vpsubq ymm2, ymm2, ymm11
vpsubq ymm10, ymm10, ymm4
vpsllq ymm12, ymm7, 3
vpaddq ymm13, ymm10, ymm10
vpaddq ymm13, ymm13, ymm10
vpaddq ymm12, ymm12, ymm13
vpsllq ymm13, ymm2, 3
vpaddq ymm7, ymm7, ymm13
vpsllq ymm10, ymm10, 3
vpaddq ymm2, ymm2, ymm10
vpaddq ymm10, ymm1, ymm12
vpaddq ymm7, ymm6, ymm7
vpaddq ymm2, ymm2, [r8+48032]
read_lanes_23 24448, 12, 13, 14
vmovapd [r8+48064], ymm2
read_lanes_01 32512, 14, 15, 2
vpsubq ymm2, ymm12, ymm14
vpsubq ymm2, ymm2, ymm15
vpaddq ymm12, ymm2, ymm2
vpaddq ymm2, ymm12, ymm2
vpaddq ymm2, ymm2, [r8+47968]
vpsubq ymm0, ymm0, [r8+47968]
vpsubq ymm0, ymm0, ymm14
vpaddq ymm12, ymm15, ymm15
vpaddq ymm12, ymm12, ymm15
vpaddq ymm0, ymm0, ymm12
vmovapd [r8+48096], ymm7
vmovapd [r8+48128], ymm10
read_lanes_23 36096, 12, 7, 10
vpsubq ymm10, ymm12, [r8+47968]
vpsubq ymm10, ymm10, ymm15
vpaddq ymm10, ymm14, ymm10
vpsubq ymm2, ymm2, ymm1
vpsubq ymm0, ymm0, ymm6
vpsubq ymm10, ymm10, [r8+48032]
vpsubq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm9
vpsubq ymm10, ymm10, ymm5
vpsllq ymm12, ymm8, 3
vpaddq ymm14, ymm4, ymm4
vpaddq ymm14, ymm14, ymm4
vpaddq ymm12, ymm12, ymm14
vpsllq ymm14, ymm11, 3
vpaddq ymm14, ymm8, ymm14
vpsllq ymm15, ymm4, 3
vpaddq ymm15, ymm11, ymm15
vpaddq ymm2, ymm2, ymm12
vpaddq ymm0, ymm0, ymm14
vpaddq ymm10, ymm10, ymm15
read_lanes_01 19072, 12, 14, 15
vpsubq ymm7, ymm7, ymm12
vmovapd [r8+47968], ymm10
vmovapd [r8+48160], ymm0
read_lanes_23 32512, 15, 10, 0
vpsubq ymm0, ymm7, ymm15
vpaddq ymm7, ymm0, ymm0
vpaddq ymm0, ymm7, ymm0
vpaddq ymm0, ymm0, [r8+48000]
vmovapd [r8+48192], ymm2
vmovapd [r8+48224], ymm10
read_lanes_01 36992, 7, 2, 10
vpsubq ymm7, ymm7, [r8+48000]
vpsubq ymm7, ymm7, ymm12
vpaddq ymm10, ymm15, ymm15
vpaddq ymm10, ymm10, ymm15
vpaddq ymm7, ymm7, ymm10
vpsubq ymm10, ymm13, [r8+48000]
vpsubq ymm10, ymm10, ymm15
vpaddq ymm10, ymm12, ymm10
vpsubq ymm0, ymm0, ymm1
vpsubq ymm1, ymm7, ymm6
vpsubq ymm6, ymm10, [r8+48032]
vpsubq ymm0, ymm0, ymm8
vpsubq ymm1, ymm1, ymm11
vpsubq ymm4, ymm6, ymm4
vpaddq ymm0, ymm3, ymm0
vpaddq ymm1, ymm9, ymm1
vpaddq ymm3, ymm5, ymm4
read_lanes_01 19968, 4, 5, 6
read_lanes_23 19072, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm7
vpaddq ymm8, ymm4, ymm4
vpaddq ymm4, ymm8, ymm4
vpaddq ymm4, ymm14, ymm4
vpsubq ymm5, ymm5, ymm14
vpsubq ymm5, ymm5, ymm6
vpaddq ymm8, ymm7, ymm7
vpaddq ymm8, ymm8, ymm7
vpaddq ymm5, ymm5, ymm8
vmovapd ymm8, [r8+48224]
vpsubq ymm8, ymm8, ymm14
vpsubq ymm7, ymm8, ymm7
vpaddq ymm6, ymm6, ymm7
read_lanes_23 19968, 7, 8, 9
read_lanes_01 33408, 9, 10, 11
vpsubq ymm8, ymm8, ymm10
vpsubq ymm8, ymm8, ymm7
vpaddq ymm11, ymm8, ymm8
vpaddq ymm8, ymm11, ymm8
vpaddq ymm8, ymm9, ymm8
read_lanes_01 20864, 11, 12, 13
vpsubq ymm11, ymm11, ymm9
vpsubq ymm11, ymm11, ymm10
vpaddq ymm13, ymm7, ymm7
vpaddq ymm13, ymm13, ymm7
vpaddq ymm11, ymm11, ymm13
vpsubq ymm9, ymm12, ymm9
vpsubq ymm7, ymm9, ymm7
vpaddq ymm7, ymm10, ymm7
read_lanes_23 20864, 9, 10, 12
read_lanes_23 33408, 12, 13, 14
vpsubq ymm10, ymm10, ymm12
vpsubq ymm10, ymm10, ymm13
vpaddq ymm14, ymm10, ymm10
vpaddq ymm10, ymm14, ymm10
vpaddq ymm10, ymm9, ymm10
vmovapd [r8+48224], ymm3
read_lanes_01 21760, 14, 15, 3
vpsubq ymm3, ymm14, ymm9
vpsubq ymm3, ymm3, ymm12
vpaddq ymm14, ymm13, ymm13
vpaddq ymm14, ymm14, ymm13
vpaddq ymm3, ymm3, ymm14
vpsubq ymm9, ymm15, ymm9
vpsubq ymm9, ymm9, ymm13
vpaddq ymm9, ymm12, ymm9
read_lanes_23 21760, 12, 13, 14
vpsubq ymm2, ymm2, ymm13
vmovapd [r8+48032], ymm1
read_lanes_01 34304, 14, 15, 1
vpsubq ymm1, ymm2, ymm14
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm1, ymm12, ymm1
vmovapd [r8+48000], ymm0
vmovapd [r8+48256], ymm15
read_lanes_23 36992, 2, 0, 15
vpsubq ymm2, ymm2, ymm12
vpsubq ymm2, ymm2, ymm13
vpaddq ymm15, ymm14, ymm14
vpaddq ymm15, ymm15, ymm14
vpaddq ymm2, ymm2, ymm15
vmovapd [r8+48288], ymm0
vmovapd [r8+48320], ymm6
read_lanes_01 25344, 15, 0, 6
vpsubq ymm6, ymm15, ymm12
vpsubq ymm6, ymm6, ymm14
vpaddq ymm6, ymm13, ymm6
vpsubq ymm1, ymm1, ymm8
vpsubq ymm2, ymm2, ymm11
vpsubq ymm6, ymm6, ymm7
vpsubq ymm1, ymm1, ymm10
vpsubq ymm2, ymm2, ymm3
vpsubq ymm6, ymm6, ymm9
vpsllq ymm12, ymm1, 3
vpaddq ymm13, ymm6, ymm6
vpaddq ymm13, ymm13, ymm6
vpaddq ymm12, ymm12, ymm13
vpsllq ymm13, ymm2, 3
vpaddq ymm1, ymm1, ymm13
vpsllq ymm6, ymm6, 3
vpaddq ymm2, ymm2, ymm6
vpaddq ymm6, ymm4, ymm12
vpaddq ymm1, ymm5, ymm1
vpaddq ymm2, ymm2, [r8+48320]
read_lanes_01 22656, 12, 13, 14
vmovapd ymm14, [r8+48288]
vpsubq ymm14, ymm14, ymm12
vmovapd [r8+48288], ymm2
vmovapd [r8+48352], ymm1
read_lanes_23 34304, 15, 2, 1
vpsubq ymm1, ymm14, ymm15
vpaddq ymm14, ymm1, ymm1
vpaddq ymm1, ymm14, ymm1
vpaddq ymm1, ymm1, [r8+48256]
vpsubq ymm0, ymm0, [r8+48256]
vpsubq ymm0, ymm0, ymm12
vpaddq ymm14, ymm15, ymm15
vpaddq ymm14, ymm14, ymm15
vpaddq ymm0, ymm0, ymm14
vmovapd [r8+48384], ymm6
vmovapd [r8+48416], ymm13
read_lanes_01 37888, 14, 6, 13
vpsubq ymm13, ymm14, [r8+48256]
vpsubq ymm13, ymm13, ymm15
vpaddq ymm12, ymm12, ymm13
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm0, ymm5
vpsubq ymm12, ymm12, [r8+48320]
vpsubq ymm1, ymm1, ymm8
vpsubq ymm0, ymm0, ymm11
vpsubq ymm12, ymm12, ymm7
vpsllq ymm13, ymm10, 3
vpaddq ymm14, ymm9, ymm9
vpaddq ymm14, ymm14, ymm9
vpaddq ymm13, ymm13, ymm14
vpsllq ymm14, ymm3, 3
vpaddq ymm14, ymm10, ymm14
vpsllq ymm15, ymm9, 3
vpaddq ymm15, ymm3, ymm15
vpaddq ymm1, ymm1, ymm13
vpaddq ymm0, ymm0, ymm14
vpaddq ymm12, ymm12, ymm15
read_lanes_23 25344, 13, 14, 15
vmovapd [r8+48256], ymm12
vmovapd [r8+48448], ymm0
read_lanes_23 22656, 15, 12, 0
vpsubq ymm0, ymm13, ymm15
vpsubq ymm0, ymm0, ymm2
vpaddq ymm13, ymm0, ymm0
vpaddq ymm0, ymm13, ymm0
vpaddq ymm0, ymm0, [r8+48416]
vpsubq ymm13, ymm14, [r8+48416]
vpsubq ymm13, ymm13, ymm15
vpaddq ymm14, ymm2, ymm2
vpaddq ymm14, ymm14, ymm2
vpaddq ymm13, ymm13, ymm14
vpsubq ymm6, ymm6, [r8+48416]
vpsubq ymm2, ymm6, ymm2
vpaddq ymm2, ymm15, ymm2
vpsubq ymm0, ymm0, ymm4
vpsubq ymm4, ymm13, ymm5
vpsubq ymm2, ymm2, [r8+48320]
vpsubq ymm0, ymm0, ymm10
vpsubq ymm3, ymm4, ymm3
vpsubq ymm2, ymm2, ymm9
vpaddq ymm0, ymm8, ymm0
vpaddq ymm3, ymm11, ymm3
vpaddq ymm2, ymm7, ymm2
vpsllq ymm4, ymm0, 3
vpaddq ymm5, ymm2, ymm2
vpaddq ymm5, ymm5, ymm2
vpaddq ymm4, ymm4, ymm5
vpsllq ymm5, ymm3, 3
vpaddq ymm5, ymm0, ymm5
vpsllq ymm6, ymm2, 3
vpaddq ymm6, ymm3, ymm6
vpaddq ymm4, ymm4, [r8+48128]
vpaddq ymm5, ymm5, [r8+48096]
vpaddq ymm6, ymm6, [r8+48064]
vmovapd ymm7, [r8+48384]
vpaddq ymm8, ymm7, [r8+48192]
write_lanes 40576, 4, 5, 6, 8, 9, 10, 11
vmovapd ymm4, [r8+48352]
vpaddq ymm5, ymm4, [r8+48160]
vmovapd ymm6, [r8+48288]
vpaddq ymm8, ymm6, [r8+47968]
vpaddq ymm9, ymm1, [r8+48000]
vmovapd ymm10, [r8+48448]
vpaddq ymm11, ymm10, [r8+48032]
write_lanes 41472, 5, 8, 9, 11, 13, 14, 15
vmovapd ymm5, [r8+48256]
vpaddq ymm8, ymm5, [r8+48224]
read_lanes_01 26240, 9, 11, 13
read_lanes_01 23552, 13, 14, 15
vpsubq ymm9, ymm9, ymm13
vpsubq ymm9, ymm9, ymm14
vpaddq ymm15, ymm9, ymm9
vpaddq ymm9, ymm15, ymm9
vpaddq ymm9, ymm12, ymm9
vpsubq ymm11, ymm11, ymm12
vpsubq ymm11, ymm11, ymm13
vpaddq ymm15, ymm14, ymm14
vpaddq ymm15, ymm15, ymm14
vpaddq ymm11, ymm11, ymm15
vmovapd [r8+48320], ymm2
vmovapd [r8+48416], ymm3
read_lanes_23 37888, 15, 2, 3
vpsubq ymm3, ymm15, ymm12
vpsubq ymm3, ymm3, ymm14
vpaddq ymm3, ymm13, ymm3
read_lanes_23 26240, 12, 13, 14
vmovapd [r8+48480], ymm0
read_lanes_01 35200, 14, 15, 0
vpsubq ymm0, ymm12, ymm14
vpsubq ymm0, ymm0, ymm15
vpaddq ymm12, ymm0, ymm0
vpaddq ymm0, ymm12, ymm0
read_lanes_23 23552, 12, 5, 10
vpaddq ymm0, ymm12, ymm0
vpsubq ymm10, ymm13, ymm12
vpsubq ymm10, ymm10, ymm14
vpaddq ymm13, ymm15, ymm15
vpaddq ymm13, ymm13, ymm15
vpaddq ymm10, ymm10, ymm13
vmovapd [r8+48512], ymm1
vmovapd [r8+48544], ymm8
read_lanes_01 27136, 13, 1, 8
vpsubq ymm8, ymm13, ymm12
vpsubq ymm8, ymm8, ymm15
vpaddq ymm8, ymm14, ymm8
vpsubq ymm1, ymm1, ymm5
read_lanes_23 35200, 12, 13, 14
vpsubq ymm1, ymm1, ymm13
vpaddq ymm14, ymm1, ymm1
vpaddq ymm1, ymm14, ymm1
vpaddq ymm1, ymm12, ymm1
read_lanes_23 27136, 14, 15, 6
vpsubq ymm6, ymm14, ymm12
vpsubq ymm6, ymm6, ymm5
vpaddq ymm14, ymm13, ymm13
vpaddq ymm14, ymm14, ymm13
vpaddq ymm6, ymm6, ymm14
vpsubq ymm12, ymm15, ymm12
vpsubq ymm12, ymm12, ymm13
vpaddq ymm5, ymm5, ymm12
read_lanes_01 28032, 12, 13, 14
vpsubq ymm13, ymm13, ymm2
read_lanes_01 38784, 14, 15, 4
vpsubq ymm4, ymm13, ymm14
vpaddq ymm13, ymm4, ymm4
vpaddq ymm4, ymm13, ymm4
vpaddq ymm4, ymm12, ymm4
vpsubq ymm13, ymm15, ymm12
vpsubq ymm13, ymm13, ymm2
vpaddq ymm15, ymm14, ymm14
vpaddq ymm15, ymm15, ymm14
vpaddq ymm13, ymm13, ymm15
vmovapd [r8+48576], ymm3
read_lanes_23 38784, 15, 7, 3
vpsubq ymm3, ymm15, ymm12
vpsubq ymm3, ymm3, ymm14
vpaddq ymm2, ymm2, ymm3
vpsubq ymm3, ymm4, ymm0
vpsubq ymm4, ymm13, ymm10
vpsubq ymm2, ymm2, ymm8
vpsubq ymm3, ymm3, ymm1
vpsubq ymm4, ymm4, ymm6
vpsubq ymm2, ymm2, ymm5
vpsllq ymm12, ymm3, 3
vpaddq ymm13, ymm2, ymm2
vpaddq ymm13, ymm13, ymm2
vpaddq ymm12, ymm12, ymm13
vpsllq ymm13, ymm4, 3
vpaddq ymm3, ymm3, ymm13
vpsllq ymm2, ymm2, 3
vpaddq ymm2, ymm4, ymm2
vpaddq ymm4, ymm9, ymm12
vpaddq ymm3, ymm11, ymm3
vpaddq ymm2, ymm2, [r8+48576]
read_lanes_01 39680, 12, 13, 14
vmovapd [r8+48608], ymm2
read_lanes_23 28032, 14, 15, 2
vpsubq ymm2, ymm13, ymm14
vpsubq ymm2, ymm2, ymm12
vpaddq ymm13, ymm2, ymm2
vpaddq ymm2, ymm13, ymm2
vpaddq ymm2, ymm7, ymm2
vpsubq ymm13, ymm15, ymm7
vpsubq ymm13, ymm13, ymm14
vpaddq ymm15, ymm12, ymm12
vpaddq ymm15, ymm15, ymm12
vpaddq ymm13, ymm13, ymm15
vmovapd [r8+48640], ymm3
vmovapd [r8+48672], ymm4
read_lanes_01 28928, 15, 3, 4
vpsubq ymm4, ymm15, ymm7
vpsubq ymm4, ymm4, ymm12
vpaddq ymm4, ymm14, ymm4
vpsubq ymm2, ymm2, ymm9
vpsubq ymm7, ymm13, ymm11
vpsubq ymm4, ymm4, [r8+48576]
vpsubq ymm2, ymm2, ymm0
vpsubq ymm7, ymm7, ymm10
vpsubq ymm4, ymm4, ymm8
vpsllq ymm12, ymm1, 3
vpaddq ymm13, ymm5, ymm5
vpaddq ymm13, ymm13, ymm5
vpaddq ymm12, ymm12, ymm13
vpsllq ymm13, ymm6, 3
vpaddq ymm13, ymm1, ymm13
vpsllq ymm14, ymm5, 3
vpaddq ymm14, ymm6, ymm14
vpaddq ymm2, ymm2, ymm12
vpaddq ymm7, ymm7, ymm13
vpaddq ymm4, ymm4, ymm14
read_lanes_23 28928, 12, 13, 14
vpsubq ymm13, ymm13, ymm3
vpsubq ymm13, ymm13, ymm12
vpaddq ymm14, ymm13, ymm13
vpaddq ymm13, ymm14, ymm13
vpaddq ymm13, ymm13, [r8+47936]
vmovapd [r8+48704], ymm4
read_lanes_01 29824, 14, 15, 4
vpsubq ymm4, ymm14, [r8+47936]
vpsubq ymm4, ymm4, ymm3
vpaddq ymm14, ymm12, ymm12
vpaddq ymm14, ymm14, ymm12
vpaddq ymm4, ymm4, ymm14
vpsubq ymm14, ymm15, [r8+47936]
vpsubq ymm12, ymm14, ymm12
vpaddq ymm3, ymm3, ymm12
vpsubq ymm9, ymm13, ymm9
vpsubq ymm4, ymm4, ymm11
vpsubq ymm3, ymm3, [r8+48576]
vpsubq ymm1, ymm9, ymm1
vpsubq ymm4, ymm4, ymm6
vpsubq ymm3, ymm3, ymm5
vpaddq ymm0, ymm0, ymm1
vpaddq ymm1, ymm10, ymm4
vpaddq ymm3, ymm8, ymm3
vmovapd ymm4, [r8+48672]
vpsubq ymm4, ymm4, [r8+48128]
vmovapd ymm5, [r8+48640]
vpsubq ymm5, ymm5, [r8+48096]
vmovapd ymm6, [r8+48608]
vpsubq ymm6, ymm6, [r8+48064]
vpsubq ymm2, ymm2, [r8+48192]
vpsubq ymm7, ymm7, [r8+48160]
vmovapd ymm8, [r8+48704]
vpsubq ymm8, ymm8, [r8+47968]
vpsubq ymm0, ymm0, [r8+48000]
vpsubq ymm1, ymm1, [r8+48032]
vpsubq ymm3, ymm3, [r8+48224]
vpsubq ymm4, ymm4, [r8+48384]
vpsubq ymm5, ymm5, [r8+48352]
vpsubq ymm6, ymm6, [r8+48288]
vmovapd ymm9, [r8+48544]
write_lanes 42368, 9, 4, 5, 6, 10, 11, 12
vpsubq ymm2, ymm2, [r8+48512]
vpsubq ymm4, ymm7, [r8+48448]
vpsubq ymm5, ymm8, [r8+48256]
vpsubq ymm0, ymm0, [r8+48480]
write_lanes 43264, 2, 4, 5, 0, 6, 7, 8
vpsubq ymm0, ymm1, [r8+48416]
vpsubq ymm1, ymm3, [r8+48320]
write_lanes 44160, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+45056], [r8+40576], [r8+45056]; call {estimate}
buffers [r8+45632], [r8+41472], [r8+45632]; call {estimate}
buffers [r8+46208], [r8+42368], [r8+46208]; call {estimate}
buffers [r8+46784], [r8+43264], [r8+46784]; call {estimate}
buffers [r8+47360], [r8+44160], [r8+47360]; call {estimate}
buffers [r8+0], [r8+40576], [r8+45056]; call {fold}
buffers [r8+512], [r8+41472], [r8+45632]; call {fold}
buffers [r8+1024], [r8+42368], [r8+46208]; call {fold}
buffers [r8+1536], [r8+43264], [r8+46784]; call {fold}
buffers [r8+2048], [r8+44160], [r8+47360]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+128], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+384], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+640], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+896], ymm1
read_lanes_01 1024, 0, 1, 2
vmovapd [r9+rax+1024], ymm0
vmovapd [r9+rax+1152], ymm1
read_lanes_23 1024, 0, 1, 2
vmovapd [r9+rax+1280], ymm0
vmovapd [r9+rax+1408], ymm1
read_lanes_01 1536, 0, 1, 2
vmovapd [r9+rax+1536], ymm0
vmovapd [r9+rax+1664], ymm1
read_lanes_23 1536, 0, 1, 2
vmovapd [r9+rax+1792], ymm0
vmovapd [r9+rax+1920], ymm1
read_lanes_01 2048, 0, 1, 2
vmovapd [r9+rax+2048], ymm0
vmovapd [r9+rax+2176], ymm1
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 47 products in 12 calls, and 17 reductions in 5.
        #[inline(never)]
        pub(super) fn fp18_frobenius_1(_: Form, a: &mut [Element; 18]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    950, ["r9" = a.as_mut_ptr()],
                    r"
// 47 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
vmovapd ymm1, [r9+rax+256]
vmovapd ymm2, [r9+rax+384]
write_lanes 0, 0, 1, 2, 2, 3, 4, 5
vmovapd ymm0, [r9+rax+512]
write_lanes 1024, 2, 0, 0, 0, 1, 3, 4
vmovapd ymm0, [r9+rax+640]
vmovapd ymm1, [r9+rax+768]
write_lanes 2048, 0, 0, 0, 1, 2, 3, 4
vmovapd ymm0, [r9+rax+896]
write_lanes 3072, 1, 1, 0, 0, 2, 3, 4
vmovapd ymm1, [r9+rax+1024]
write_lanes 4096, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [r9+rax+1152]
vmovapd ymm1, [r9+rax+1280]
write_lanes 5120, 0, 0, 0, 1, 2, 3, 4
vmovapd ymm0, [r9+rax+1408]
write_lanes 6144, 1, 1, 0, 0, 2, 3, 4
vmovapd ymm1, [r9+rax+1536]
write_lanes 7168, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [r9+rax+1664]
vmovapd ymm1, [r9+rax+1792]
write_lanes 8192, 0, 0, 0, 1, 2, 3, 4
vmovapd ymm0, [r9+rax+1920]
write_lanes 9216, 1, 1, 0, 0, 2, 3, 4
vmovapd ymm1, [r9+rax+2048]
write_lanes 10240, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [r9+rax+2176]
write_lanes 11264, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [rcx+rax+4320]
vmovapd ymm1, [rcx+rax+4448]
vmovapd ymm2, [rcx+rax+4576]
vmovapd ymm3, [rcx+rax+4704]
write_lanes 512, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+4832]
vmovapd ymm1, [rcx+rax+4960]
vmovapd ymm2, [rcx+rax+5088]
vmovapd ymm3, [rcx+rax+5216]
write_lanes 1536, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+5344]
vmovapd ymm1, [rcx+rax+5472]
vmovapd ymm2, [rcx+rax+5600]
vmovapd ymm3, [rcx+rax+5728]
write_lanes 2560, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+5856]
vmovapd ymm1, [rcx+rax+5984]
vmovapd ymm2, [rcx+rax+6112]
vmovapd ymm3, [rcx+rax+6240]
write_lanes 3584, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+6368]
vmovapd ymm1, [rcx+rax+6496]
vmovapd ymm2, [rcx+rax+6624]
vmovapd ymm3, [rcx+rax+6752]
write_lanes 4608, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+6880]
vmovapd ymm1, [rcx+rax+7008]
vmovapd ymm2, [rcx+rax+7136]
vmovapd ymm3, [rcx+rax+7264]
write_lanes 5632, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+7392]
vmovapd ymm1, [rcx+rax+7520]
vmovapd ymm2, [rcx+rax+7648]
vmovapd ymm3, [rcx+rax+7776]
write_lanes 6656, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+7904]
vmovapd ymm1, [rcx+rax+8032]
vmovapd ymm2, [rcx+rax+8160]
vmovapd ymm3, [rcx+rax+8288]
write_lanes 7680, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+8416]
vmovapd ymm1, [rcx+rax+8544]
vmovapd ymm2, [rcx+rax+8672]
vmovapd ymm3, [rcx+rax+8800]
write_lanes 8704, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+8928]
vmovapd ymm1, [rcx+rax+9056]
vmovapd ymm2, [rcx+rax+9184]
vmovapd ymm3, [rcx+rax+9312]
write_lanes 9728, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+9440]
vmovapd ymm1, [rcx+rax+9568]
vmovapd ymm2, [rcx+rax+9696]
vmovapd ymm3, [rcx+rax+9824]
write_lanes 10752, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+9952]
vmovapd ymm1, [rcx+rax+10080]
vmovapd ymm2, [rcx+rax+10208]
write_lanes 11776, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+12288], [r8+0], [r8+512]; call {multiply}
buffers [r8+13184], [r8+1024], [r8+1536]; call {multiply}
buffers [r8+14080], [r8+2048], [r8+2560]; call {multiply}
buffers [r8+14976], [r8+3072], [r8+3584]; call {multiply}
buffers [r8+15872], [r8+4096], [r8+4608]; call {multiply}
buffers [r8+16768], [r8+5120], [r8+5632]; call {multiply}
buffers [r8+17664], [r8+6144], [r8+6656]; call {multiply}
buffers [r8+18560], [r8+7168], [r8+7680]; call {multiply}
buffers [r8+19456], [r8+8192], [r8+8704]; call {multiply}
buffers [r8+20352], [r8+9216], [r8+9728]; call {multiply}
buffers [r8+21248], [r8+10240], [r8+10752]; call {multiply}
buffers [r8+22144], [r8+11264], [r8+11776]; call {multiply}
// 17 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 12288, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
read_lanes_23 12288, 3, 4, 5
read_lanes_01 13184, 5, 6, 7
vpaddq ymm3, ymm3, ymm6
read_lanes_23 13184, 6, 7, 8
vpaddq ymm4, ymm4, ymm6
vpsubq ymm5, ymm7, ymm5
read_lanes_01 14080, 6, 7, 8
vpsubq ymm3, ymm6, ymm3
vpaddq ymm4, ymm4, ymm7
vpsubq ymm4, ymm2, ymm4
write_lanes 23040, 0, 1, 3, 4, 6, 7, 8
read_lanes_23 14080, 0, 1, 3
vpaddq ymm0, ymm5, ymm0
read_lanes_23 14976, 3, 4, 5
vpsubq ymm1, ymm3, ymm1
read_lanes_01 14976, 3, 5, 6
vpaddq ymm3, ymm3, ymm4
read_lanes_01 15872, 4, 6, 7
vpsubq ymm4, ymm5, ymm4
vpsubq ymm1, ymm1, ymm6
read_lanes_23 15872, 5, 6, 7
vpaddq ymm3, ymm3, ymm5
vpaddq ymm4, ymm4, ymm6
write_lanes 23936, 0, 1, 3, 4, 5, 6, 7
read_lanes_23 16768, 0, 1, 3
read_lanes_01 16768, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
read_lanes_01 17664, 3, 5, 6
vpsubq ymm3, ymm4, ymm3
vpaddq ymm0, ymm0, ymm5
read_lanes_23 17664, 4, 5, 6
vpsubq ymm1, ymm1, ymm4
vpaddq ymm3, ymm3, ymm5
read_lanes_01 18560, 4, 5, 6
vpsubq ymm0, ymm4, ymm0
read_lanes_01 19456, 4, 6, 7
vpaddq ymm4, ymm5, ymm4
read_lanes_23 18560, 5, 7, 8
vpsubq ymm5, ymm5, ymm6
read_lanes_23 19456, 6, 8, 9
vpsubq ymm6, ymm7, ymm6
vpsubq ymm4, ymm4, ymm8
write_lanes 24832, 1, 3, 0, 4, 7, 8, 9
read_lanes_01 20352, 0, 1, 3
vpaddq ymm0, ymm5, ymm0
vpaddq ymm1, ymm6, ymm1
read_lanes_01 21248, 3, 4, 5
read_lanes_23 20352, 5, 6, 7
vpsubq ymm4, ymm4, ymm5
read_lanes_23 21248, 5, 7, 8
vpaddq ymm5, ymm6, ymm5
vpaddq ymm3, ymm3, ymm7
read_lanes_01 22144, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
vpsubq ymm5, ymm7, ymm5
write_lanes 25728, 0, 1, 4, 5, 6, 7, 8
read_lanes_23 22144, 0, 1, 4
vpaddq ymm0, ymm3, ymm0
vpsubq ymm0, ymm2, ymm0
write_lanes 26624, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+27520], [r8+23040], [r8+27520]; call {estimate}
buffers [r8+28096], [r8+23936], [r8+28096]; call {estimate}
buffers [r8+28672], [r8+24832], [r8+28672]; call {estimate}
buffers [r8+29248], [r8+25728], [r8+29248]; call {estimate}
buffers [r8+29824], [r8+26624], [r8+29824]; call {estimate}
buffers [r8+0], [r8+23040], [r8+27520]; call {fold}
buffers [r8+512], [r8+23936], [r8+28096]; call {fold}
buffers [r8+1024], [r8+24832], [r8+28672]; call {fold}
buffers [r8+1536], [r8+25728], [r8+29248]; call {fold}
buffers [r8+2048], [r8+26624], [r8+29824]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+256], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+512], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+768], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+896], ymm0
vmovapd [r9+rax+1024], ymm1
read_lanes_01 1024, 0, 1, 2
vmovapd [r9+rax+1152], ymm0
vmovapd [r9+rax+1280], ymm1
read_lanes_23 1024, 0, 1, 2
vmovapd [r9+rax+1408], ymm0
vmovapd [r9+rax+1536], ymm1
read_lanes_01 1536, 0, 1, 2
vmovapd [r9+rax+1664], ymm0
vmovapd [r9+rax+1792], ymm1
read_lanes_23 1536, 0, 1, 2
vmovapd [r9+rax+1920], ymm0
vmovapd [r9+rax+2048], ymm1
read_lanes_01 2048, 0, 1, 2
vmovapd [r9+rax+2176], ymm0
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 12 products in 3 calls, and 12 reductions in 3.
        #[inline(never)]
        pub(super) fn fp18_frobenius_3(_: Form, a: &mut [Element; 18]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    318, ["r9" = a.as_mut_ptr()],
                    r"
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+384]
vmovapd ymm1, [r9+rax+512]
vmovapd ymm2, [r9+rax+640]
vmovapd ymm3, [r9+rax+768]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+896]
vmovapd ymm1, [r9+rax+1024]
vmovapd ymm2, [r9+rax+1152]
vmovapd ymm3, [r9+rax+1280]
write_lanes 1024, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+1408]
vmovapd ymm1, [r9+rax+1920]
vmovapd ymm2, [r9+rax+2048]
vmovapd ymm3, [r9+rax+2176]
write_lanes 2048, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+4448]
vmovapd ymm1, [rcx+rax+4320]
write_lanes 512, 0, 0, 0, 1, 2, 3, 4
write_lanes 2560, 1, 0, 0, 0, 2, 3, 4
write_lanes 1536, 1, 1, 1, 1, 0, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+3072], [r8+0], [r8+512]; call {multiply}
buffers [r8+3968], [r8+1024], [r8+1536]; call {multiply}
buffers [r8+4864], [r8+2048], [r8+2560]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 3072, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm1, ymm2, ymm1
read_lanes_01 3072, 3, 4, 5
write_lanes 5760, 3, 4, 0, 1, 5, 6, 7
read_lanes_01 3968, 0, 1, 3
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
read_lanes_23 3968, 3, 4, 5
write_lanes 6656, 0, 1, 3, 4, 5, 6, 7
read_lanes_01 4864, 0, 1, 3
vpsubq ymm1, ymm2, ymm1
read_lanes_23 4864, 3, 4, 5
vpsubq ymm3, ymm2, ymm3
vpsubq ymm2, ymm2, ymm4
write_lanes 7552, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+8448], [r8+5760], [r8+8448]; call {estimate}
buffers [r8+9024], [r8+6656], [r8+9024]; call {estimate}
buffers [r8+9600], [r8+7552], [r8+9600]; call {estimate}
buffers [r8+0], [r8+5760], [r8+8448]; call {fold}
buffers [r8+512], [r8+6656], [r8+9024]; call {fold}
buffers [r8+1024], [r8+7552], [r8+9600]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+3264]
vmulpd ymm1, ymm0, [r9+rax+1536]
vmovapd [r9+rax+1536], ymm1
vmulpd ymm1, ymm0, [r9+rax+1664]
vmovapd [r9+rax+1664], ymm1
vmulpd ymm0, ymm0, [r9+rax+1792]
vmovapd [r9+rax+1792], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+512], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+768], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+896], ymm0
vmovapd [r9+rax+1024], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+1152], ymm0
vmovapd [r9+rax+1280], ymm1
read_lanes_01 1024, 0, 1, 2
vmovapd [r9+rax+1408], ymm0
vmovapd [r9+rax+1920], ymm1
read_lanes_23 1024, 0, 1, 2
vmovapd [r9+rax+2048], ymm0
vmovapd [r9+rax+2176], ymm1
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 0 products in 0 calls, and 0 reductions in 0.
        #[inline(never)]
        pub(super) fn fp18_frobenius_9(_: Form, a: &mut [Element; 18]) {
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
vmovapd ymm0, [rcx+3264]
vmulpd ymm1, ymm0, [r9+rax+1152]
vmovapd [r9+rax+1152], ymm1
vmulpd ymm1, ymm0, [r9+rax+1280]
vmovapd [r9+rax+1280], ymm1
vmulpd ymm1, ymm0, [r9+rax+1408]
vmovapd [r9+rax+1408], ymm1
vmulpd ymm1, ymm0, [r9+rax+1536]
vmovapd [r9+rax+1536], ymm1
vmulpd ymm1, ymm0, [r9+rax+1664]
vmovapd [r9+rax+1664], ymm1
vmulpd ymm1, ymm0, [r9+rax+1792]
vmovapd [r9+rax+1792], ymm1
vmulpd ymm1, ymm0, [r9+rax+1920]
vmovapd [r9+rax+1920], ymm1
vmulpd ymm1, ymm0, [r9+rax+2048]
vmovapd [r9+rax+2048], ymm1
vmulpd ymm0, ymm0, [r9+rax+2176]
vmovapd [r9+rax+2176], ymm0
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// `p = 2p`.
        ///
        /// 8 products in 2 calls, and 7 reductions in 2.
        #[inline(never)]
        pub(super) fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    122, ["r9" = p.as_mut_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
vmovapd ymm1, [r9+rax+256]
write_lanes 512, 0, 1, 0, 1, 2, 3, 4
vmovapd ymm2, [rcx+3136]
vmulpd ymm3, ymm2, [r9+rax+0]
vmulpd ymm2, ymm0, ymm2
write_lanes 0, 3, 2, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1024], [r8+0], [r8+512]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1024, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 1024, 2, 3, 4
write_lanes 1920, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+2816], [r8+1920], [r8+2816]; call {estimate}
buffers [r8+0], [r8+1920], [r8+2816]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vmulpd ymm2, ymm1, [rcx+3168]
vsubpd ymm3, ymm0, ymm2
vaddpd ymm2, ymm0, ymm2
read_lanes_01 0, 4, 5, 6
write_lanes 3392, 2, 4, 1, 5, 6, 7, 8
vmulpd ymm0, ymm0, [rcx+3200]
write_lanes 512, 2, 3, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+512]; call {carry}
buffers [r8+1024], [r8+512], [r8+3392]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1024, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm2, ymm0
read_lanes_01 1024, 2, 3, 4
vpsubq ymm0, ymm2, ymm0
write_lanes 1920, 3, 0, 1, 1, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+2816], [r8+1920], [r8+2816]; call {estimate}
buffers [r8+0], [r8+1920], [r8+2816]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+128], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// `p = 2p`.
        ///
        /// 43 products in 11 calls, and 21 reductions in 6.
        #[inline(never)]
        pub(super) fn g2_double(_: Form, p: &mut [[Element; 3]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    488, ["r9" = p.as_mut_ptr()],
                    r"
// 20 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+3136]
vmulpd ymm1, ymm0, [r9+rax+0]
vmulpd ymm2, ymm0, [r9+rax+128]
vmulpd ymm3, ymm0, [r9+rax+256]
vaddpd ymm4, ymm2, ymm3
write_lanes 0, 1, 2, 3, 4, 5, 6, 7
vmovapd ymm4, [r9+rax+640]
vaddpd ymm5, ymm4, [r9+rax+512]
vmovapd ymm6, [r9+rax+384]
vmovapd ymm7, [r9+rax+512]
write_lanes 512, 6, 7, 4, 5, 8, 9, 10
vaddpd ymm2, ymm1, ymm2
vaddpd ymm5, ymm6, ymm7
vaddpd ymm1, ymm1, ymm3
vaddpd ymm3, ymm6, ymm4
vaddpd ymm8, ymm6, [r9+rax+768]
write_lanes 1536, 5, 3, 8, 8, 9, 10, 11
vaddpd ymm3, ymm7, [r9+rax+896]
vaddpd ymm5, ymm4, [r9+rax+1024]
write_lanes 2560, 5, 5, 6, 6, 9, 10, 11
vmulpd ymm3, ymm3, ymm0
write_lanes 1024, 2, 1, 8, 3, 9, 10, 11
vmulpd ymm1, ymm7, ymm0
write_lanes 2048, 3, 5, 6, 1, 2, 8, 9
vsubpd ymm2, ymm6, ymm7
vaddpd ymm2, ymm4, ymm2
vmovapd ymm3, [r9+rax+768]
write_lanes 3584, 2, 4, 4, 3, 5, 6, 7
write_lanes 3072, 2, 1, 4, 3, 5, 6, 7
vmulpd ymm0, ymm0, [r9+rax+896]
vsubpd ymm1, ymm3, [r9+rax+896]
vaddpd ymm1, ymm1, [r9+rax+1024]
vmovapd ymm2, [r9+rax+1024]
write_lanes 4608, 3, 1, 2, 2, 4, 5, 6
write_lanes 4096, 0, 1, 0, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+5120], [r8+0], [r8+512]; call {multiply}
buffers [r8+6016], [r8+1024], [r8+1536]; call {multiply}
buffers [r8+6912], [r8+2048], [r8+2560]; call {multiply}
buffers [r8+7808], [r8+3072], [r8+3584]; call {multiply}
buffers [r8+8704], [r8+4096], [r8+4608]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 5120, 0, 1, 2
read_lanes_01 5120, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 6016, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpaddq ymm6, ymm0, ymm0
vpaddq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 6912, 2, 3, 5
vpaddq ymm2, ymm3, ymm3
vpaddq ymm2, ymm2, ymm3
read_lanes_23 6016, 3, 5, 6
vpaddq ymm2, ymm5, ymm2
read_lanes_23 6912, 3, 5, 6
read_lanes_01 7808, 6, 7, 8
vpaddq ymm6, ymm5, ymm6
vpaddq ymm6, ymm7, ymm6
vpsubq ymm6, ymm6, ymm3
read_lanes_23 7808, 8, 9, 10
vpsubq ymm6, ymm6, ymm8
vpaddq ymm10, ymm7, ymm7
vpaddq ymm7, ymm10, ymm7
vpaddq ymm3, ymm3, ymm7
vpaddq ymm7, ymm8, ymm8
vpaddq ymm7, ymm7, ymm8
vpaddq ymm5, ymm5, ymm7
vpsubq ymm2, ymm2, ymm5
read_lanes_01 8704, 5, 7, 8
vpaddq ymm7, ymm5, ymm7
read_lanes_23 8704, 8, 10, 11
vpaddq ymm7, ymm8, ymm7
vpsubq ymm7, ymm7, ymm9
vpsubq ymm7, ymm7, ymm10
vpaddq ymm11, ymm8, ymm8
vpaddq ymm8, ymm11, ymm8
vpaddq ymm8, ymm9, ymm8
vpaddq ymm9, ymm10, ymm10
vpaddq ymm9, ymm9, ymm10
vpaddq ymm5, ymm5, ymm9
vpsubq ymm2, ymm2, ymm5
write_lanes 9600, 1, 4, 0, 2, 9, 10, 11
vpsllq ymm0, ymm8, 5
vpsllq ymm1, ymm8, 4
vpaddq ymm0, ymm0, ymm1
vpsllq ymm1, ymm7, 4
vpaddq ymm2, ymm7, ymm7
vpaddq ymm1, ymm1, ymm2
vpaddq ymm0, ymm0, ymm1
vpsllq ymm1, ymm7, 5
vpsllq ymm2, ymm7, 4
vpaddq ymm1, ymm1, ymm2
vpsllq ymm2, ymm5, 2
vpaddq ymm4, ymm5, ymm5
vpaddq ymm2, ymm2, ymm4
vpaddq ymm1, ymm1, ymm2
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
write_lanes 10496, 3, 6, 0, 1, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+11392], [r8+9600], [r8+11392]; call {estimate}
buffers [r8+11968], [r8+10496], [r8+11968]; call {estimate}
buffers [r8+0], [r8+9600], [r8+11392]; call {fold}
buffers [r8+512], [r8+10496], [r8+11968]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+768]
vaddpd ymm0, ymm0, [r9+rax+384]
vmovapd ymm1, [r9+rax+896]
vaddpd ymm1, ymm1, [r9+rax+512]
vmovapd ymm2, [r9+rax+1024]
vaddpd ymm2, ymm2, [r9+rax+640]
vsubpd ymm0, ymm0, ymm1
vaddpd ymm0, ymm2, ymm0
read_lanes_01 0, 1, 2, 3
read_lanes_23 0, 2, 3, 4
read_lanes_23 512, 3, 4, 5
write_lanes 2560, 1, 2, 3, 4, 5, 6, 7
vmulpd ymm5, ymm3, [rcx+3168]
vmulpd ymm6, ymm4, [rcx+3168]
read_lanes_01 512, 7, 8, 9
vsubpd ymm9, ymm7, ymm5
vsubpd ymm10, ymm8, ymm6
write_lanes 2048, 9, 10, 3, 4, 11, 12, 13
vaddpd ymm1, ymm1, ymm2
vaddpd ymm2, ymm9, ymm10
vaddpd ymm3, ymm7, ymm5
vaddpd ymm4, ymm8, ymm6
write_lanes 1536, 0, 1, 3, 4, 5, 6, 7
write_lanes 1024, 0, 2, 3, 4, 1, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1024]; call {carry}
buffers [r8+5120], [r8+2048], [r8+2560]; call {multiply}
buffers [r8+9600], [r8+1024], [r8+1536]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 6016, 0, 1, 2
read_lanes_01 9600, 2, 3, 4
vpaddq ymm1, ymm1, ymm2
read_lanes_01 6912, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
vpsubq ymm1, ymm1, ymm0
vpsubq ymm1, ymm1, ymm3
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm0, ymm0, ymm2
read_lanes_23 6912, 2, 3, 4
read_lanes_01 7808, 4, 5, 6
vpaddq ymm4, ymm3, ymm4
vpaddq ymm4, ymm5, ymm4
vpsubq ymm4, ymm4, ymm2
read_lanes_23 7808, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
vpaddq ymm8, ymm5, ymm5
vpaddq ymm5, ymm8, ymm5
vpaddq ymm2, ymm2, ymm5
vpaddq ymm5, ymm6, ymm6
vpaddq ymm5, ymm5, ymm6
vpaddq ymm3, ymm3, ymm5
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm4
read_lanes_01 8704, 2, 4, 5
vpaddq ymm4, ymm2, ymm4
read_lanes_23 8704, 5, 6, 8
vpaddq ymm4, ymm5, ymm4
vpsubq ymm4, ymm4, ymm7
vpsubq ymm4, ymm4, ymm6
vpaddq ymm8, ymm5, ymm5
vpaddq ymm5, ymm8, ymm5
vpaddq ymm5, ymm7, ymm5
vpaddq ymm7, ymm6, ymm6
vpaddq ymm6, ymm7, ymm6
vpaddq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm4
vpsllq ymm4, ymm5, 2
vpaddq ymm5, ymm5, ymm5
vpaddq ymm4, ymm4, ymm5
vpsllq ymm5, ymm2, 5
vpsllq ymm2, ymm2, 4
vpaddq ymm2, ymm5, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
write_lanes 10496, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+11392], [r8+10496], [r8+11392]; call {estimate}
buffers [r8+1024], [r8+10496], [r8+11392]; call {fold}
// 15 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
read_lanes_23 0, 2, 3, 4
write_lanes 12544, 0, 3, 1, 1, 4, 5, 6
read_lanes_23 512, 4, 5, 6
vmulpd ymm6, ymm4, [rcx+3168]
read_lanes_23 1024, 7, 8, 9
vmulpd ymm9, ymm8, [rcx+3168]
vmulpd ymm10, ymm5, [rcx+3168]
read_lanes_01 512, 11, 12, 13
vsubpd ymm13, ymm11, ymm6
vsubpd ymm14, ymm7, ymm9
vsubpd ymm15, ymm12, ymm10
vmovapd [r8+15424], ymm0
vmovapd [r8+15456], ymm3
vmovapd [r8+15488], ymm1
read_lanes_01 0, 0, 3, 1
vaddpd ymm1, ymm3, ymm2
vaddpd ymm2, ymm14, ymm15
vaddpd ymm0, ymm0, ymm3
vaddpd ymm13, ymm13, ymm14
vaddpd ymm6, ymm11, ymm6
vaddpd ymm9, ymm7, ymm9
vaddpd ymm10, ymm12, ymm10
vmulpd ymm15, ymm9, [rcx+3136]
vsubpd ymm9, ymm6, ymm9
vaddpd ymm9, ymm10, ymm9
vmovapd [r8+15520], ymm10
vmovapd [r8+15552], ymm12
vmovapd [r8+15584], ymm7
write_lanes 2048, 9, 1, 0, 6, 10, 12, 7
write_lanes 1536, 9, 2, 13, 15, 0, 1, 6
vmulpd ymm0, ymm8, [rcx+3136]
vsubpd ymm1, ymm4, ymm8
vaddpd ymm1, ymm5, ymm1
write_lanes 4096, 3, 4, 1, 5, 2, 6, 7
write_lanes 3584, 14, 0, 1, 0, 2, 3, 4
vmulpd ymm0, ymm11, [rcx+3200]
vmovapd ymm1, [rcx+3200]
vmulpd ymm2, ymm1, [r8+15584]
vmulpd ymm1, ymm1, [r8+15552]
write_lanes 4608, 0, 2, 1, 1, 3, 4, 5
vaddpd ymm3, ymm2, ymm1
vmovapd ymm4, [r8+15488]
vaddpd ymm5, ymm4, [r8+15456]
vaddpd ymm2, ymm0, ymm2
vmovapd ymm6, [r8+15456]
vaddpd ymm6, ymm6, [r8+15424]
vaddpd ymm0, ymm0, ymm1
write_lanes 2560, 15, 3, 2, 0, 1, 7, 8
vaddpd ymm0, ymm4, [r8+15424]
vmovapd ymm1, [r8+15520]
write_lanes 3072, 1, 5, 6, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+2560]; call {carry}
buffers [r8+2048]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+6016], [r8+3584], [r8+4096]; call {multiply}
buffers [r8+6912], [r8+4608], [r8+12544]; call {multiply}
buffers [r8+7808], [r8+2560], [r8+3072]; call {multiply}
buffers [r8+8704], [r8+1536], [r8+2048]; call {multiply}
// 9 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 8704, 0, 1, 2
read_lanes_01 6016, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
read_lanes_01 5120, 4, 5, 6
vpsubq ymm1, ymm1, ymm5
vpaddq ymm6, ymm1, ymm1
vpaddq ymm1, ymm6, ymm1
vpaddq ymm1, ymm4, ymm1
read_lanes_23 8704, 6, 7, 8
vpsubq ymm6, ymm6, ymm4
vpsubq ymm6, ymm6, ymm2
vpaddq ymm8, ymm5, ymm5
vpaddq ymm8, ymm8, ymm5
vpaddq ymm6, ymm6, ymm8
read_lanes_01 9600, 8, 9, 10
vpsubq ymm4, ymm9, ymm4
vpsubq ymm4, ymm4, ymm5
vpaddq ymm2, ymm2, ymm4
vpaddq ymm0, ymm7, ymm0
read_lanes_01 7808, 4, 5, 8
vpaddq ymm0, ymm4, ymm0
read_lanes_23 9600, 8, 9, 10
vpsubq ymm0, ymm0, ymm8
vpsubq ymm0, ymm0, ymm9
vpaddq ymm10, ymm4, ymm4
vpaddq ymm4, ymm10, ymm4
vpaddq ymm4, ymm8, ymm4
vpaddq ymm8, ymm9, ymm9
vpaddq ymm8, ymm8, ymm9
vpaddq ymm7, ymm7, ymm8
read_lanes_23 6016, 8, 9, 10
vpaddq ymm8, ymm3, ymm8
vpaddq ymm8, ymm9, ymm8
read_lanes_23 5120, 10, 11, 12
vpsubq ymm8, ymm8, ymm10
vpsubq ymm8, ymm8, ymm11
vpaddq ymm12, ymm9, ymm9
vpaddq ymm9, ymm12, ymm9
vpaddq ymm9, ymm10, ymm9
vpaddq ymm10, ymm11, ymm11
vpaddq ymm10, ymm10, ymm11
vpaddq ymm3, ymm3, ymm10
vpsllq ymm10, ymm9, 3
vpsllq ymm9, ymm9, 2
vpaddq ymm9, ymm10, ymm9
vpsllq ymm10, ymm3, 3
vpsllq ymm3, ymm3, 2
vpaddq ymm3, ymm10, ymm3
vpsllq ymm10, ymm8, 3
vpsllq ymm8, ymm8, 2
vpaddq ymm8, ymm10, ymm8
vpsubq ymm4, ymm4, ymm9
write_lanes 10496, 1, 6, 2, 4, 9, 10, 11
vpsubq ymm1, ymm7, ymm3
vpsubq ymm0, ymm0, ymm8
read_lanes_01 6912, 2, 3, 4
vpsubq ymm4, ymm5, ymm3
read_lanes_23 6912, 5, 6, 7
vpsubq ymm4, ymm4, ymm5
vpaddq ymm6, ymm4, ymm4
vpaddq ymm4, ymm6, ymm4
vpaddq ymm4, ymm2, ymm4
read_lanes_23 7808, 6, 7, 8
vpsubq ymm6, ymm6, ymm2
vpsubq ymm6, ymm6, ymm3
vpaddq ymm8, ymm5, ymm5
vpaddq ymm8, ymm8, ymm5
vpaddq ymm6, ymm6, ymm8
write_lanes 13056, 1, 0, 4, 6, 8, 9, 10
vpsubq ymm0, ymm7, ymm2
vpsubq ymm0, ymm0, ymm5
vpaddq ymm0, ymm3, ymm0
write_lanes 13952, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+11392], [r8+10496], [r8+11392]; call {estimate}
buffers [r8+11968], [r8+13056], [r8+11968]; call {estimate}
buffers [r8+14848], [r8+13952], [r8+14848]; call {estimate}
buffers [r8+0], [r8+10496], [r8+11392]; call {fold}
buffers [r8+512], [r8+13056], [r8+11968]; call {fold}
buffers [r8+1024], [r8+13952], [r8+14848]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+128], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+384], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+640], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+896], ymm1
read_lanes_01 1024, 0, 1, 2
vmovapd [r9+rax+1024], ymm0
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// `p = p + q`.
        ///
        /// 12 products in 3 calls, and 9 reductions in 3.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    166, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+256]
write_lanes 0, 2, 0, 3, 1, 4, 5, 6
vmovapd ymm0, [r10+rax+128]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
vmovapd ymm3, [r10+rax+256]
write_lanes 512, 2, 0, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1024], [r8+0], [r8+512]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1024, 0, 1, 2
read_lanes_01 1024, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
vpsllq ymm4, ymm0, 4
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm4, ymm3, ymm0
vpsubq ymm0, ymm3, ymm0
write_lanes 1920, 1, 2, 4, 0, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+2816], [r8+1920], [r8+2816]; call {estimate}
buffers [r8+0], [r8+1920], [r8+2816]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vaddpd ymm1, ymm0, [r9+rax+128]
vmovapd ymm2, [r10+rax+256]
vaddpd ymm3, ymm2, [r10+rax+128]
vaddpd ymm0, ymm0, [r9+rax+0]
vaddpd ymm2, ymm2, [r10+rax+0]
read_lanes_01 0, 4, 5, 6
read_lanes_23 0, 5, 6, 7
write_lanes 512, 1, 0, 4, 5, 7, 8, 9
write_lanes 3392, 3, 2, 6, 6, 0, 1, 4
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1920], [r8+512], [r8+3392]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1920, 0, 1, 2
read_lanes_01 1024, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
vpsllq ymm2, ymm1, 4
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
write_lanes 3904, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+2816], [r8+3904], [r8+2816]; call {estimate}
buffers [r8+512], [r8+3904], [r8+2816]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
read_lanes_01 0, 2, 3, 4
write_lanes 3392, 0, 1, 0, 2, 4, 5, 6
read_lanes_23 0, 0, 2, 4
write_lanes 4800, 1, 3, 0, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1024], [r8+3392], [r8+4800]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1920, 0, 1, 2
read_lanes_01 1024, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpaddq ymm1, ymm1, ymm3
read_lanes_23 1024, 2, 3, 4
vpaddq ymm2, ymm2, ymm3
write_lanes 3904, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+2816], [r8+3904], [r8+2816]; call {estimate}
buffers [r8+0], [r8+3904], [r8+2816]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+128], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// `p = p + q`.
        ///
        /// 72 products in 18 calls, and 27 reductions in 7.
        #[inline(never)]
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 3]; 3], q: &[[Element; 3]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    729, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 36 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vaddpd ymm1, ymm0, [r9+rax+128]
vmovapd ymm2, [r10+rax+256]
vaddpd ymm3, ymm2, [r10+rax+128]
vmovapd ymm4, [r9+rax+128]
vaddpd ymm5, ymm4, [r9+rax+0]
vmovapd ymm6, [r10+rax+128]
vaddpd ymm7, ymm6, [r10+rax+0]
vaddpd ymm8, ymm0, [r9+rax+0]
vmovapd ymm9, [r9+rax+384]
write_lanes 3072, 1, 5, 8, 9, 10, 11, 12
vaddpd ymm1, ymm2, [r10+rax+0]
vmovapd ymm5, [r10+rax+384]
write_lanes 3584, 3, 7, 1, 5, 8, 10, 11
vmovapd ymm1, [r9+rax+640]
vaddpd ymm3, ymm1, [r9+rax+512]
vmovapd ymm7, [r10+rax+640]
vaddpd ymm8, ymm7, [r10+rax+512]
vaddpd ymm10, ymm9, [r9+rax+512]
vmovapd ymm11, [r9+rax+512]
write_lanes 4096, 11, 1, 3, 10, 12, 13, 14
vaddpd ymm3, ymm5, [r10+rax+512]
vmovapd ymm10, [r10+rax+512]
write_lanes 4608, 10, 7, 8, 3, 12, 13, 14
vaddpd ymm3, ymm9, ymm1
vmovapd ymm8, [r9+rax+768]
vmovapd ymm12, [r9+rax+896]
vmovapd ymm13, [r9+rax+1024]
write_lanes 5120, 3, 8, 12, 13, 14, 15, 2
vaddpd ymm2, ymm5, ymm7
vmovapd ymm3, [r10+rax+768]
vmovapd ymm14, [r10+rax+896]
vmovapd ymm15, [r10+rax+1024]
write_lanes 5632, 2, 3, 14, 15, 7, 10, 6
vaddpd ymm2, ymm12, ymm13
vaddpd ymm6, ymm14, ymm15
vaddpd ymm7, ymm8, ymm12
vaddpd ymm10, ymm3, ymm14
vaddpd ymm14, ymm8, ymm13
vaddpd ymm13, ymm3, ymm15
vaddpd ymm15, ymm9, [r9+rax+0]
write_lanes 6144, 2, 7, 14, 15, 3, 12, 9
vaddpd ymm2, ymm4, ymm11
vaddpd ymm3, ymm0, ymm1
vaddpd ymm7, ymm5, [r10+rax+0]
write_lanes 6656, 6, 10, 13, 7, 9, 12, 14
vmovapd ymm6, [r10+rax+512]
vaddpd ymm9, ymm6, [r10+rax+128]
vmovapd ymm10, [r10+rax+640]
vaddpd ymm12, ymm10, [r10+rax+256]
vaddpd ymm13, ymm2, ymm3
vaddpd ymm14, ymm9, ymm12
vaddpd ymm0, ymm15, ymm2
vaddpd ymm4, ymm7, ymm9
vaddpd ymm15, ymm15, ymm3
vaddpd ymm7, ymm7, ymm12
vmovapd [r8+23168], ymm14
vaddpd ymm14, ymm8, [r9+rax+384]
vaddpd ymm11, ymm11, [r9+rax+896]
vmovapd [r8+23200], ymm7
vmovapd [r8+23232], ymm4
write_lanes 7168, 2, 3, 14, 11, 8, 7, 4
vaddpd ymm1, ymm1, [r9+rax+1024]
vaddpd ymm2, ymm5, [r10+rax+768]
vaddpd ymm3, ymm6, [r10+rax+896]
write_lanes 7680, 9, 12, 2, 3, 4, 5, 6
vaddpd ymm4, ymm10, [r10+rax+1024]
vaddpd ymm5, ymm11, ymm1
write_lanes 0, 13, 0, 15, 5, 6, 7, 8
vaddpd ymm0, ymm3, ymm4
vmovapd ymm5, [r8+23168]
vmovapd ymm6, [r8+23232]
vmovapd ymm7, [r8+23200]
write_lanes 512, 5, 6, 7, 0, 8, 9, 10
vaddpd ymm0, ymm14, ymm11
vaddpd ymm3, ymm2, ymm3
vaddpd ymm5, ymm14, ymm1
vaddpd ymm2, ymm2, ymm4
vmovapd ymm6, [r9+rax+768]
vaddpd ymm6, ymm6, [r9+rax+0]
vmovapd ymm7, [r9+rax+896]
vaddpd ymm7, ymm7, [r9+rax+128]
vmovapd ymm8, [r9+rax+1024]
vaddpd ymm8, ymm8, [r9+rax+256]
write_lanes 8192, 1, 6, 7, 8, 9, 10, 11
vmovapd ymm1, [r10+rax+768]
vaddpd ymm1, ymm1, [r10+rax+0]
vmovapd ymm9, [r10+rax+896]
vaddpd ymm9, ymm9, [r10+rax+128]
vmovapd ymm10, [r10+rax+1024]
vaddpd ymm10, ymm10, [r10+rax+256]
write_lanes 8704, 4, 1, 9, 10, 11, 12, 13
vaddpd ymm4, ymm7, ymm8
vaddpd ymm11, ymm9, ymm10
vaddpd ymm7, ymm6, ymm7
write_lanes 1024, 0, 5, 4, 7, 12, 13, 14
vaddpd ymm0, ymm1, ymm9
write_lanes 1536, 3, 2, 11, 0, 4, 5, 7
vaddpd ymm0, ymm6, ymm8
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+128]
vmovapd ymm4, [r9+rax+256]
write_lanes 2048, 0, 2, 3, 4, 5, 6, 7
vaddpd ymm0, ymm1, ymm10
vmovapd ymm1, [r10+rax+0]
vmovapd ymm2, [r10+rax+128]
vmovapd ymm3, [r10+rax+256]
write_lanes 2560, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+1024]; call {carry}
buffers [r8+2048]; call {carry}
buffers [r8+9216], [r8+3072], [r8+3584]; call {multiply}
buffers [r8+10112], [r8+4096], [r8+4608]; call {multiply}
buffers [r8+11008], [r8+5120], [r8+5632]; call {multiply}
buffers [r8+11904], [r8+6144], [r8+6656]; call {multiply}
buffers [r8+12800], [r8+7168], [r8+7680]; call {multiply}
buffers [r8+13696], [r8+8192], [r8+8704]; call {multiply}
buffers [r8+14592], [r8+0], [r8+512]; call {multiply}
buffers [r8+15488], [r8+1024], [r8+1536]; call {multiply}
buffers [r8+16384], [r8+2048], [r8+2560]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 9216, 0, 1, 2
read_lanes_23 16384, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
read_lanes_01 16384, 4, 5, 6
vpaddq ymm0, ymm5, ymm0
vpsubq ymm1, ymm1, ymm5
vpsubq ymm1, ymm1, ymm2
vpaddq ymm6, ymm3, ymm3
vpaddq ymm6, ymm6, ymm3
vpaddq ymm1, ymm1, ymm6
read_lanes_23 9216, 6, 7, 8
vpsubq ymm5, ymm6, ymm5
vpsubq ymm3, ymm5, ymm3
vpaddq ymm2, ymm2, ymm3
read_lanes_23 10112, 3, 5, 6
read_lanes_01 10112, 6, 8, 9
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm8
vpaddq ymm9, ymm3, ymm3
vpaddq ymm3, ymm9, ymm3
vpaddq ymm3, ymm7, ymm3
vpsubq ymm5, ymm5, ymm7
vpsubq ymm5, ymm5, ymm6
vpaddq ymm9, ymm8, ymm8
vpaddq ymm9, ymm9, ymm8
vpaddq ymm5, ymm5, ymm9
read_lanes_01 11008, 9, 10, 11
vpsubq ymm7, ymm9, ymm7
vpsubq ymm7, ymm7, ymm8
vpaddq ymm6, ymm6, ymm7
read_lanes_01 11904, 7, 8, 9
read_lanes_23 11008, 9, 11, 12
vpsubq ymm7, ymm7, ymm9
vpsubq ymm7, ymm7, ymm11
vpaddq ymm12, ymm7, ymm7
vpaddq ymm7, ymm12, ymm7
vpaddq ymm7, ymm10, ymm7
vpsubq ymm8, ymm8, ymm10
vpsubq ymm8, ymm8, ymm9
vpaddq ymm12, ymm11, ymm11
vpaddq ymm12, ymm12, ymm11
vpaddq ymm8, ymm8, ymm12
read_lanes_23 11904, 12, 13, 14
vpsubq ymm10, ymm12, ymm10
vpsubq ymm10, ymm10, ymm11
vpaddq ymm9, ymm9, ymm10
read_lanes_01 14592, 10, 11, 12
read_lanes_01 12800, 12, 14, 15
vpsubq ymm10, ymm10, ymm12
vpsubq ymm10, ymm10, ymm14
vpaddq ymm15, ymm10, ymm10
vpaddq ymm10, ymm15, ymm10
vpaddq ymm10, ymm13, ymm10
vpsubq ymm11, ymm11, ymm13
vpsubq ymm11, ymm11, ymm12
vpaddq ymm15, ymm14, ymm14
vpaddq ymm15, ymm15, ymm14
vpaddq ymm11, ymm11, ymm15
vmovapd [r8+23168], ymm4
vmovapd [r8+23200], ymm9
read_lanes_23 14592, 15, 4, 9
vpsubq ymm9, ymm15, ymm13
vpsubq ymm9, ymm9, ymm14
vpaddq ymm9, ymm12, ymm9
vpsubq ymm10, ymm10, ymm0
vpsubq ymm11, ymm11, ymm1
vpsubq ymm9, ymm9, ymm2
vpsubq ymm10, ymm10, ymm3
vpsubq ymm11, ymm11, ymm5
vpsubq ymm9, ymm9, ymm6
read_lanes_23 12800, 12, 13, 14
vpsubq ymm4, ymm4, ymm13
vmovapd [r8+23232], ymm2
read_lanes_01 13696, 14, 15, 2
vpsubq ymm2, ymm4, ymm14
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm2, ymm12, ymm2
vmovapd [r8+23264], ymm1
vmovapd [r8+23296], ymm0
read_lanes_01 15488, 4, 1, 0
vpsubq ymm0, ymm4, ymm12
vpsubq ymm0, ymm0, ymm13
vpaddq ymm4, ymm14, ymm14
vpaddq ymm4, ymm4, ymm14
vpaddq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm12
vpsubq ymm1, ymm1, ymm14
vpaddq ymm1, ymm13, ymm1
vpsubq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm6
vpsubq ymm2, ymm2, ymm7
write_lanes 17280, 10, 11, 9, 2, 4, 12, 13
vpsubq ymm0, ymm0, ymm8
vpsubq ymm1, ymm1, [r8+23200]
read_lanes_23 15488, 2, 4, 9
read_lanes_23 13696, 9, 10, 11
vpsubq ymm2, ymm2, ymm9
vpsubq ymm2, ymm2, ymm10
vpaddq ymm11, ymm2, ymm2
vpaddq ymm2, ymm11, ymm2
vpaddq ymm2, ymm15, ymm2
vpsubq ymm4, ymm4, ymm15
vpsubq ymm4, ymm4, ymm9
vpaddq ymm11, ymm10, ymm10
vpaddq ymm11, ymm11, ymm10
vpaddq ymm4, ymm4, ymm11
vmovapd ymm11, [r8+23168]
vpsubq ymm11, ymm11, ymm15
vpsubq ymm10, ymm11, ymm10
vpaddq ymm9, ymm9, ymm10
vpsubq ymm2, ymm2, [r8+23296]
vpsubq ymm4, ymm4, [r8+23264]
vpsubq ymm9, ymm9, [r8+23232]
vpsubq ymm2, ymm2, ymm7
vpsubq ymm4, ymm4, ymm8
vpsubq ymm9, ymm9, [r8+23200]
vpsllq ymm10, ymm7, 5
vpsllq ymm11, ymm7, 4
vpaddq ymm10, ymm10, ymm11
vmovapd ymm11, [r8+23200]
vpsllq ymm12, ymm11, 4
vpaddq ymm13, ymm11, ymm11
vpaddq ymm12, ymm12, ymm13
vpaddq ymm10, ymm10, ymm12
vpsllq ymm12, ymm7, 2
vpaddq ymm7, ymm7, ymm7
vpaddq ymm7, ymm12, ymm7
vpsllq ymm12, ymm8, 5
vpsllq ymm13, ymm8, 4
vpaddq ymm12, ymm12, ymm13
vpaddq ymm7, ymm7, ymm12
vpsllq ymm12, ymm11, 5
vpsllq ymm11, ymm11, 4
vpaddq ymm11, ymm12, ymm11
vpsllq ymm12, ymm8, 2
vpaddq ymm8, ymm8, ymm8
vpaddq ymm8, ymm12, ymm8
vpaddq ymm8, ymm11, ymm8
vpaddq ymm11, ymm10, ymm10
vpaddq ymm10, ymm11, ymm10
vpaddq ymm11, ymm7, ymm7
vpaddq ymm7, ymm11, ymm7
vpaddq ymm11, ymm8, ymm8
vpaddq ymm8, ymm11, ymm8
vpsllq ymm11, ymm2, 5
vpsllq ymm12, ymm2, 4
vpaddq ymm11, ymm11, ymm12
vpsllq ymm12, ymm9, 4
vpaddq ymm13, ymm9, ymm9
vpaddq ymm12, ymm12, ymm13
vpaddq ymm11, ymm11, ymm12
vpsllq ymm12, ymm2, 2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm12, ymm2
vpsllq ymm12, ymm4, 5
vpsllq ymm13, ymm4, 4
vpaddq ymm12, ymm12, ymm13
vpaddq ymm2, ymm2, ymm12
vpsllq ymm12, ymm9, 5
vpsllq ymm9, ymm9, 4
vpaddq ymm9, ymm12, ymm9
vpsllq ymm12, ymm4, 2
vpaddq ymm4, ymm4, ymm4
vpaddq ymm4, ymm12, ymm4
vpaddq ymm4, ymm9, ymm4
vpaddq ymm9, ymm11, ymm11
vpaddq ymm9, ymm9, ymm11
vpaddq ymm11, ymm2, ymm2
vpaddq ymm2, ymm11, ymm2
write_lanes 18176, 0, 1, 9, 2, 11, 12, 13
vpaddq ymm0, ymm4, ymm4
vpaddq ymm0, ymm0, ymm4
vmovapd ymm1, [r8+23296]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+23264]
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vmovapd ymm4, [r8+23232]
vpaddq ymm9, ymm4, ymm4
vpaddq ymm4, ymm9, ymm4
write_lanes 19072, 0, 1, 2, 4, 9, 11, 12
vpaddq ymm0, ymm3, ymm10
vpaddq ymm1, ymm5, ymm7
vpaddq ymm2, ymm6, ymm8
vpsubq ymm3, ymm3, ymm10
write_lanes 19968, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+20864], [r8+17280], [r8+20864]; call {estimate}
buffers [r8+21440], [r8+18176], [r8+21440]; call {estimate}
buffers [r8+22016], [r8+19072], [r8+22016]; call {estimate}
buffers [r8+22592], [r8+19968], [r8+22592]; call {estimate}
buffers [r8+0], [r8+17280], [r8+20864]; call {fold}
buffers [r8+512], [r8+18176], [r8+21440]; call {fold}
buffers [r8+1024], [r8+19072], [r8+22016]; call {fold}
buffers [r8+1536], [r8+19968], [r8+22592]; call {fold}
// 24 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
read_lanes_23 0, 2, 3, 4
read_lanes_01 512, 4, 5, 6
write_lanes 2048, 0, 3, 4, 5, 6, 7, 8
read_lanes_23 1536, 6, 7, 8
read_lanes_23 512, 8, 9, 10
read_lanes_01 1024, 10, 11, 12
write_lanes 2560, 7, 8, 9, 10, 12, 13, 14
vaddpd ymm12, ymm1, ymm2
write_lanes 7168, 0, 1, 2, 12, 13, 14, 15
vaddpd ymm0, ymm4, ymm5
vaddpd ymm1, ymm9, ymm10
write_lanes 4096, 8, 9, 10, 1, 2, 12, 13
vaddpd ymm2, ymm3, ymm4
vaddpd ymm9, ymm8, ymm9
vaddpd ymm12, ymm3, ymm5
write_lanes 6144, 5, 0, 2, 12, 13, 14, 15
read_lanes_01 1536, 5, 13, 14
vmovapd [r8+23168], ymm11
write_lanes 3072, 0, 2, 12, 5, 14, 15, 11
vaddpd ymm0, ymm8, ymm10
write_lanes 3584, 1, 9, 0, 7, 2, 8, 10
write_lanes 5120, 9, 0, 3, 4, 1, 2, 7
vaddpd ymm0, ymm13, ymm6
vaddpd ymm1, ymm5, ymm13
vaddpd ymm2, ymm5, ymm6
write_lanes 6656, 6, 0, 1, 2, 3, 4, 7
read_lanes_23 1024, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
vmovapd ymm3, [r8+23168]
write_lanes 4608, 3, 0, 1, 2, 4, 6, 7
vaddpd ymm0, ymm3, ymm0
vaddpd ymm1, ymm3, ymm1
write_lanes 5632, 0, 1, 5, 13, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+12800], [r8+2048], [r8+2560]; call {multiply}
buffers [r8+13696], [r8+3072], [r8+3584]; call {multiply}
buffers [r8+14592], [r8+4096], [r8+4608]; call {multiply}
buffers [r8+15488], [r8+5120], [r8+5632]; call {multiply}
buffers [r8+16384], [r8+6144], [r8+6656]; call {multiply}
buffers [r8+17280], [r8+7168], [r8+4608]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 10112, 0, 1, 2
read_lanes_23 9216, 0, 2, 3
vpsubq ymm0, ymm1, ymm2
read_lanes_01 10112, 1, 3, 4
vpsubq ymm0, ymm0, ymm1
vpaddq ymm4, ymm3, ymm3
vpaddq ymm4, ymm4, ymm3
vpaddq ymm0, ymm0, ymm4
read_lanes_01 11008, 4, 5, 6
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, ymm3
vpaddq ymm1, ymm1, ymm2
read_lanes_01 11904, 2, 3, 4
read_lanes_23 11008, 4, 6, 7
vpsubq ymm2, ymm2, ymm4
vpsubq ymm2, ymm2, ymm6
vpaddq ymm7, ymm2, ymm2
vpaddq ymm2, ymm7, ymm2
vpaddq ymm2, ymm5, ymm2
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm4
vpaddq ymm7, ymm6, ymm6
vpaddq ymm7, ymm7, ymm6
vpaddq ymm3, ymm3, ymm7
read_lanes_23 11904, 7, 8, 9
vpsubq ymm5, ymm7, ymm5
vpsubq ymm5, ymm5, ymm6
vpaddq ymm4, ymm4, ymm5
vpsllq ymm5, ymm2, 2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vpsllq ymm5, ymm3, 5
vpsllq ymm6, ymm3, 4
vpaddq ymm5, ymm5, ymm6
vpaddq ymm2, ymm2, ymm5
vpsllq ymm5, ymm4, 5
vpsllq ymm4, ymm4, 4
vpaddq ymm4, ymm5, ymm4
vpsllq ymm5, ymm3, 2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_01 16384, 2, 3, 4
read_lanes_23 15488, 4, 5, 6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm2, ymm3, ymm2
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm2, ymm4, ymm2
read_lanes_23 17280, 3, 4, 5
read_lanes_01 17280, 5, 6, 7
vpsubq ymm4, ymm4, ymm6
vpsubq ymm3, ymm4, ymm3
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm3, ymm5, ymm3
vpaddq ymm2, ymm2, ymm3
write_lanes 18176, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+20864], [r8+18176], [r8+20864]; call {estimate}
buffers [r8+512], [r8+18176], [r8+20864]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
read_lanes_23 0, 2, 3, 4
vaddpd ymm3, ymm1, ymm2
read_lanes_01 512, 4, 5, 6
vaddpd ymm6, ymm4, ymm5
vaddpd ymm7, ymm0, ymm1
write_lanes 2048, 1, 2, 3, 7, 8, 9, 10
read_lanes_23 1536, 1, 3, 8
vaddpd ymm8, ymm3, ymm4
write_lanes 2560, 4, 5, 6, 8, 9, 10, 11
vaddpd ymm0, ymm0, ymm2
read_lanes_01 1536, 2, 9, 10
write_lanes 3072, 0, 9, 1, 6, 10, 11, 12
vaddpd ymm3, ymm3, ymm5
write_lanes 4096, 8, 3, 7, 0, 6, 10, 11
vaddpd ymm0, ymm9, ymm1
write_lanes 3584, 3, 4, 5, 0, 6, 7, 8
vaddpd ymm0, ymm2, ymm9
vaddpd ymm1, ymm2, ymm1
read_lanes_01 1024, 2, 3, 4
read_lanes_23 1024, 2, 4, 5
vaddpd ymm2, ymm3, ymm2
vaddpd ymm3, ymm3, ymm4
write_lanes 4608, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+9216], [r8+2048], [r8+2560]; call {multiply}
buffers [r8+10112], [r8+3072], [r8+3584]; call {multiply}
buffers [r8+11008], [r8+4096], [r8+4608]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 9216, 0, 1, 2
read_lanes_01 9216, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
read_lanes_01 12800, 4, 5, 6
vpaddq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm4
vpsubq ymm1, ymm1, ymm2
vpaddq ymm6, ymm3, ymm3
vpaddq ymm6, ymm6, ymm3
vpaddq ymm1, ymm1, ymm6
read_lanes_01 10112, 6, 7, 8
vpsubq ymm4, ymm6, ymm4
vpsubq ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, ymm3
read_lanes_01 13696, 3, 4, 6
read_lanes_23 12800, 6, 8, 9
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm8
vpaddq ymm9, ymm3, ymm3
vpaddq ymm3, ymm9, ymm3
vpaddq ymm3, ymm5, ymm3
vpsubq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm6
vpaddq ymm9, ymm8, ymm8
vpaddq ymm9, ymm9, ymm8
vpaddq ymm4, ymm4, ymm9
read_lanes_23 13696, 9, 10, 11
vpsubq ymm5, ymm9, ymm5
vpsubq ymm5, ymm5, ymm8
vpaddq ymm5, ymm6, ymm5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm4
vpsubq ymm2, ymm2, ymm5
read_lanes_23 10112, 3, 4, 5
vpsubq ymm4, ymm4, ymm7
vpsubq ymm4, ymm4, ymm3
vpaddq ymm5, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vpaddq ymm4, ymm10, ymm4
read_lanes_01 11008, 5, 6, 8
vpsubq ymm5, ymm5, ymm10
vpsubq ymm5, ymm5, ymm7
vpaddq ymm8, ymm3, ymm3
vpaddq ymm8, ymm8, ymm3
vpaddq ymm5, ymm5, ymm8
vpsubq ymm6, ymm6, ymm10
vpsubq ymm3, ymm6, ymm3
vpaddq ymm3, ymm7, ymm3
read_lanes_23 14592, 6, 7, 8
read_lanes_01 14592, 8, 9, 10
vpsubq ymm7, ymm7, ymm9
vpsubq ymm7, ymm7, ymm6
vpaddq ymm10, ymm7, ymm7
vpaddq ymm7, ymm10, ymm7
vpaddq ymm7, ymm8, ymm7
read_lanes_01 15488, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpaddq ymm12, ymm6, ymm6
vpaddq ymm12, ymm12, ymm6
vpaddq ymm10, ymm10, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm6, ymm8, ymm6
vpaddq ymm6, ymm9, ymm6
vpaddq ymm4, ymm4, ymm7
write_lanes 11904, 0, 1, 2, 4, 7, 8, 9
vpaddq ymm0, ymm5, ymm10
vpaddq ymm1, ymm3, ymm6
read_lanes_23 16384, 2, 3, 4
read_lanes_23 15488, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpsubq ymm2, ymm2, ymm5
read_lanes_01 16384, 6, 7, 8
vpaddq ymm7, ymm6, ymm6
vpaddq ymm7, ymm7, ymm6
vpaddq ymm2, ymm2, ymm7
vpsubq ymm3, ymm3, ymm4
vpsubq ymm3, ymm3, ymm6
vpaddq ymm3, ymm5, ymm3
read_lanes_23 11008, 4, 5, 6
read_lanes_01 17280, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm7
read_lanes_23 17280, 8, 9, 10
vpaddq ymm9, ymm8, ymm8
vpaddq ymm9, ymm9, ymm8
vpaddq ymm4, ymm4, ymm9
vpsubq ymm5, ymm5, ymm6
vpsubq ymm5, ymm5, ymm8
vpaddq ymm5, ymm7, ymm5
vpaddq ymm2, ymm2, ymm4
vpaddq ymm3, ymm3, ymm5
write_lanes 18176, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+20864], [r8+11904], [r8+20864]; call {estimate}
buffers [r8+21440], [r8+18176], [r8+21440]; call {estimate}
buffers [r8+0], [r8+11904], [r8+20864]; call {fold}
buffers [r8+1024], [r8+18176], [r8+21440]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+128], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+384], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+768], ymm0
read_lanes_01 1024, 0, 1, 2
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+640], ymm1
read_lanes_23 1024, 0, 1, 2
vmovapd [r9+rax+896], ymm0
vmovapd [r9+rax+1024], ymm1
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// `p = p + q`, for a finite `q`.
        ///
        /// 11 products in 3 calls, and 9 reductions in 3.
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
                    166, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+256]
write_lanes 0, 0, 1, 2, 2, 3, 4, 5
vmovapd ymm0, [r10+rax+128]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
write_lanes 512, 0, 1, 0, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1024], [r8+0], [r8+512]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r9+rax+128]
vpsubq ymm1, ymm1, ymm0
read_lanes_23 1024, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
vaddpd ymm2, ymm0, [r9+rax+0]
vpsubq ymm2, ymm2, ymm0
vpaddq ymm2, ymm3, ymm2
vpsllq ymm3, ymm2, 4
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vaddpd ymm3, ymm0, [r9+rax+256]
vpsubq ymm0, ymm3, ymm0
vpsllq ymm3, ymm0, 4
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 1024, 3, 4, 5
vpaddq ymm4, ymm3, ymm0
vpsubq ymm0, ymm3, ymm0
write_lanes 1920, 1, 2, 4, 0, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+512]
mov eax, 128
2:
read_lanes_23 1024, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 1024, 2, 3, 4
write_lanes 1920, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+2816], [r8+1920], [r8+2816]; call {estimate}
buffers [r8+0], [r8+1920], [r8+2816]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
read_lanes_23 0, 2, 3, 4
vmovapd ymm4, [r9+rax+0]
write_lanes 512, 4, 0, 2, 0, 5, 6, 7
vmovapd ymm0, [r10+rax+0]
write_lanes 3392, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1920], [r8+512], [r8+3392]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
read_lanes_01 1920, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
write_lanes 3904, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+2816], [r8+3904], [r8+2816]; call {estimate}
buffers [r8+512], [r8+3904], [r8+2816]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
read_lanes_01 0, 2, 3, 4
write_lanes 3392, 0, 3, 0, 0, 2, 4, 5
read_lanes_23 0, 0, 2, 3
write_lanes 4800, 2, 1, 1, 1, 0, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1024], [r8+3392], [r8+4800]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
read_lanes_01 1920, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_23 1920, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lanes_23 1024, 2, 4, 5
vpaddq ymm2, ymm3, ymm2
write_lanes 3904, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+2816], [r8+3904], [r8+2816]; call {estimate}
buffers [r8+0], [r8+3904], [r8+2816]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+128], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// Applies the group's endomorphism.
        ///
        /// 1 products in 1 calls, and 1 reductions in 1.
        #[inline(never)]
        pub(super) fn g1_endomorphism(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    78, ["r9" = p.as_mut_ptr()],
                    r"
// 1 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [rcx+rax+4448]
write_lanes 512, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1024], [r8+0], [r8+512]; call {multiply}
// 1 to reduce
buffers [r8+1920], [r8+1024], [r8+1920]; call {estimate}
buffers [r8+0], [r8+1024], [r8+1920]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// Applies the group's endomorphism.
        ///
        /// 18 products in 5 calls, and 12 reductions in 3.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 3]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    316, ["r9" = p.as_mut_ptr()],
                    r"
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
vmovapd ymm1, [r9+rax+256]
vmovapd ymm2, [r9+rax+512]
vmovapd ymm3, [r9+rax+640]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+896]
vmovapd ymm1, [r9+rax+1024]
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+384]
write_lanes 1024, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+4320]
vmovapd ymm1, [rcx+rax+4448]
write_lanes 512, 0, 1, 0, 1, 2, 3, 4
vmovapd ymm2, [rcx+rax+10336]
vmovapd ymm3, [rcx+rax+10464]
write_lanes 1536, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+2048], [r8+0], [r8+512]; call {multiply}
buffers [r8+2944], [r8+1024], [r8+1536]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2048, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
read_lanes_23 2048, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
write_lanes 3840, 0, 1, 2, 4, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+4736], [r8+3840], [r8+4736]; call {estimate}
buffers [r8+0], [r8+3840], [r8+4736]; call {fold}
// 10 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
vaddpd ymm3, ymm0, [r9+rax+0]
write_lanes 512, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+10592]
vmovapd ymm2, [rcx+rax+10720]
vmovapd ymm3, [rcx+rax+10848]
vmovapd ymm4, [rcx+rax+10976]
write_lanes 1024, 0, 2, 3, 4, 5, 6, 7
vaddpd ymm0, ymm1, [r9+rax+0]
read_lanes_23 0, 1, 2, 3
vaddpd ymm3, ymm1, ymm2
write_lanes 1536, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+11104]
vmovapd ymm3, [rcx+rax+11232]
vmovapd ymm4, [rcx+rax+11360]
vmovapd ymm5, [rcx+rax+11488]
write_lanes 5312, 0, 3, 4, 5, 6, 7, 8
vaddpd ymm0, ymm1, [r9+rax+384]
vaddpd ymm1, ymm2, [r9+rax+384]
write_lanes 5824, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+11616]
vmovapd ymm1, [rcx+rax+11744]
write_lanes 6336, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+2048], [r8+512], [r8+1024]; call {multiply}
buffers [r8+3840], [r8+1536], [r8+5312]; call {multiply}
buffers [r8+6848], [r8+5824], [r8+6336]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2944, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
read_lanes_23 2048, 2, 3, 4
read_lanes_01 2048, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpsubq ymm2, ymm2, ymm5
vpaddq ymm6, ymm2, ymm2
vpaddq ymm2, ymm6, ymm2
read_lanes_23 2944, 6, 7, 8
vpaddq ymm2, ymm6, ymm2
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm4
vpaddq ymm8, ymm5, ymm5
vpaddq ymm8, ymm8, ymm5
vpaddq ymm3, ymm3, ymm8
read_lanes_01 3840, 8, 9, 10
vpaddq ymm6, ymm6, ymm8
vpaddq ymm5, ymm5, ymm6
vpsubq ymm4, ymm4, ymm5
read_lanes_23 3840, 5, 6, 8
vpsubq ymm6, ymm6, ymm9
vpaddq ymm6, ymm5, ymm6
vpaddq ymm8, ymm6, ymm6
vpaddq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, ymm7
write_lanes 7744, 2, 3, 4, 6, 8, 10, 11
read_lanes_01 6848, 2, 3, 4
vpaddq ymm2, ymm7, ymm2
vpsubq ymm2, ymm2, ymm9
vpaddq ymm4, ymm5, ymm5
vpaddq ymm4, ymm4, ymm5
vpsubq ymm2, ymm2, ymm4
vpaddq ymm3, ymm7, ymm3
vpaddq ymm3, ymm5, ymm3
vpaddq ymm3, ymm9, ymm3
write_lanes 8640, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+4736], [r8+7744], [r8+4736]; call {estimate}
buffers [r8+9536], [r8+8640], [r8+9536]; call {estimate}
buffers [r8+0], [r8+7744], [r8+4736]; call {fold}
buffers [r8+512], [r8+8640], [r8+9536]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+128], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+384], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+640], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+896], ymm0
vmovapd [r9+rax+1024], ymm1
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// `f` = the tangent at `t`, whose Z is 1; `t = 2t`.
        ///
        /// 38 products in 10 calls, and 33 reductions in 9.
        #[inline(never)]
        pub(super) fn miller_start(
            _: Form,
            f: &mut [Element; 18],
            t: &mut [[Element; 3]; 3],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    580, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 18 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+256]
vmovapd ymm1, [r10+rax+384]
write_lanes 2560, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm2, [r11+rax+128]
write_lanes 4608, 2, 2, 2, 2, 3, 4, 5
vaddpd ymm3, ymm1, [r10+rax+0]
vmovapd ymm4, [r10+rax+512]
vaddpd ymm5, ymm4, [r10+rax+128]
vaddpd ymm6, ymm0, [r10+rax+640]
vmulpd ymm7, ymm5, [rcx+3136]
vsubpd ymm5, ymm3, ymm5
vaddpd ymm5, ymm6, ymm5
write_lanes 512, 5, 3, 3, 6, 8, 9, 10
write_lanes 0, 5, 3, 7, 7, 8, 9, 10
vmovapd ymm3, [rcx+3136]
vmulpd ymm5, ymm3, [r10+rax+128]
vmovapd ymm7, [r10+rax+0]
vsubpd ymm8, ymm7, [r10+rax+128]
vaddpd ymm8, ymm0, ymm8
write_lanes 1536, 6, 7, 7, 8, 9, 10, 11
write_lanes 1024, 6, 7, 5, 8, 9, 10, 11
vmulpd ymm6, ymm4, ymm3
write_lanes 2048, 5, 0, 1, 6, 7, 8, 9
vsubpd ymm0, ymm1, ymm4
vaddpd ymm0, ymm0, [r10+rax+640]
vmovapd ymm4, [r10+rax+640]
write_lanes 3584, 0, 4, 4, 2, 5, 7, 8
vmulpd ymm1, ymm1, ymm3
write_lanes 3072, 0, 6, 4, 1, 2, 5, 7
vmulpd ymm0, ymm4, ymm3
write_lanes 4096, 6, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+5120], [r8+1024], [r8+1536]; call {multiply}
buffers [r8+6016], [r8+2048], [r8+2560]; call {multiply}
buffers [r8+6912], [r8+3072], [r8+3584]; call {multiply}
buffers [r8+7808], [r8+4096], [r8+4608]; call {multiply}
buffers [r8+8704], [r8+0], [r8+512]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 8704, 0, 1, 2
read_lanes_01 8704, 2, 3, 4
vpaddq ymm2, ymm0, ymm2
vpaddq ymm2, ymm1, ymm2
vpsubq ymm2, ymm2, ymm3
read_lanes_01 5120, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpaddq ymm6, ymm1, ymm1
vpaddq ymm1, ymm6, ymm1
vpaddq ymm1, ymm3, ymm1
vpaddq ymm3, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpaddq ymm0, ymm0, ymm3
read_lanes_23 5120, 3, 4, 6
vpaddq ymm4, ymm3, ymm4
read_lanes_01 6016, 6, 7, 8
vpaddq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm7
vpaddq ymm8, ymm6, ymm6
vpaddq ymm6, ymm8, ymm6
vpaddq ymm5, ymm5, ymm6
vpaddq ymm6, ymm7, ymm7
vpaddq ymm6, ymm6, ymm7
vpaddq ymm3, ymm3, ymm6
vpsubq ymm1, ymm1, ymm5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_23 6016, 6, 7, 8
read_lanes_01 6912, 8, 9, 10
vpaddq ymm8, ymm7, ymm8
vpaddq ymm8, ymm9, ymm8
vpsubq ymm8, ymm8, ymm6
read_lanes_23 6912, 10, 11, 12
vpsubq ymm8, ymm8, ymm10
vpaddq ymm12, ymm9, ymm9
vpaddq ymm9, ymm12, ymm9
vpaddq ymm6, ymm6, ymm9
vpaddq ymm9, ymm10, ymm10
vpaddq ymm9, ymm9, ymm10
vpaddq ymm7, ymm7, ymm9
vpsubq ymm1, ymm1, ymm6
vpsubq ymm0, ymm0, ymm7
vpsubq ymm2, ymm2, ymm8
write_lanes 9600, 1, 0, 2, 6, 9, 10, 12
vpaddq ymm0, ymm5, ymm5
vpaddq ymm0, ymm0, ymm5
vpaddq ymm1, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
write_lanes 10496, 7, 8, 0, 1, 2, 3, 5
vpaddq ymm0, ymm4, ymm4
vpaddq ymm0, ymm0, ymm4
vmovapd ymm1, [rcx+0]
vpsubq ymm2, ymm1, ymm11
read_lanes_01 7808, 3, 4, 5
vpsubq ymm3, ymm1, ymm3
vpsubq ymm1, ymm1, ymm4
write_lanes 11392, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+12288], [r8+9600], [r8+12288]; call {estimate}
buffers [r8+12864], [r8+10496], [r8+12864]; call {estimate}
buffers [r8+13440], [r8+11392], [r8+13440]; call {estimate}
buffers [r8+0], [r8+9600], [r8+12288]; call {fold}
buffers [r8+512], [r8+10496], [r8+12864]; call {fold}
buffers [r8+1024], [r8+11392], [r8+13440]; call {fold}
// 20 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+3136]
vmulpd ymm1, ymm0, [r10+rax+512]
vmulpd ymm2, ymm0, [r10+rax+384]
vmulpd ymm3, ymm0, [r10+rax+640]
read_lanes_01 512, 4, 5, 6
write_lanes 14016, 5, 5, 2, 1, 6, 7, 8
read_lanes_23 0, 6, 7, 8
vsubpd ymm8, ymm7, [rcx+rax+3296]
vsubpd ymm9, ymm4, [rcx+rax+3424]
read_lanes_01 0, 10, 11, 12
vaddpd ymm12, ymm11, ymm6
vaddpd ymm13, ymm5, ymm9
vaddpd ymm14, ymm10, ymm11
vmovapd [r8+18496], ymm2
vmovapd [r8+18528], ymm3
write_lanes 3072, 11, 5, 12, 14, 15, 2, 3
vaddpd ymm2, ymm8, ymm9
write_lanes 2560, 9, 6, 13, 2, 3, 11, 12
vaddpd ymm2, ymm10, ymm6
vaddpd ymm3, ymm5, ymm8
vaddpd ymm6, ymm7, [rcx+rax+3296]
vaddpd ymm9, ymm4, [rcx+rax+3424]
vmulpd ymm0, ymm9, ymm0
vsubpd ymm9, ymm6, ymm9
vaddpd ymm9, ymm5, ymm9
write_lanes 4096, 2, 6, 6, 9, 11, 12, 13
write_lanes 3584, 3, 6, 0, 9, 2, 11, 12
vmulpd ymm2, ymm7, [rcx+3200]
vmulpd ymm3, ymm4, [rcx+3200]
write_lanes 4608, 0, 5, 2, 3, 4, 6, 7
vmulpd ymm0, ymm5, [rcx+3200]
vmovapd ymm4, [r11+rax+0]
write_lanes 14528, 0, 4, 4, 4, 5, 6, 7
vaddpd ymm4, ymm3, ymm0
vaddpd ymm5, ymm1, [r8+18528]
vaddpd ymm3, ymm2, ymm3
vaddpd ymm1, ymm1, [r8+18496]
vaddpd ymm0, ymm2, ymm0
write_lanes 1536, 4, 3, 0, 8, 2, 6, 7
vmovapd ymm0, [r8+18528]
vaddpd ymm2, ymm0, [r8+18496]
write_lanes 2048, 5, 1, 2, 10, 3, 4, 6
read_lanes_23 512, 1, 2, 3
read_lanes_01 1024, 3, 4, 5
write_lanes 15040, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1536]; call {carry}
buffers [r8+5120], [r8+2560], [r8+3072]; call {multiply}
buffers [r8+6016], [r8+3584], [r8+4096]; call {multiply}
buffers [r8+6912], [r8+4608], [r8+14016]; call {multiply}
buffers [r8+7808], [r8+14528], [r8+15040]; call {multiply}
buffers [r8+8704], [r8+1536], [r8+2048]; call {multiply}
// 18 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 5120, 0, 1, 2
read_lanes_01 5120, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
read_lanes_23 8704, 4, 5, 6
vpaddq ymm0, ymm5, ymm0
vpsubq ymm1, ymm1, ymm5
vpsubq ymm1, ymm1, ymm2
vpaddq ymm6, ymm3, ymm3
vpaddq ymm6, ymm6, ymm3
vpaddq ymm1, ymm1, ymm6
read_lanes_01 6016, 6, 7, 8
vpsubq ymm5, ymm6, ymm5
vpsubq ymm3, ymm5, ymm3
vpaddq ymm2, ymm2, ymm3
read_lanes_23 6016, 3, 5, 6
vpaddq ymm5, ymm3, ymm5
read_lanes_01 6912, 6, 8, 9
vpaddq ymm5, ymm6, ymm5
vpsubq ymm5, ymm5, ymm7
vpsubq ymm5, ymm5, ymm8
vpaddq ymm9, ymm6, ymm6
vpaddq ymm6, ymm9, ymm6
vpaddq ymm6, ymm7, ymm6
vpaddq ymm7, ymm8, ymm8
vpaddq ymm7, ymm7, ymm8
vpaddq ymm3, ymm3, ymm7
vmovapd ymm7, [rcx+96]
vaddpd ymm8, ymm7, [rcx+rax+3552]
vpsubq ymm8, ymm8, ymm7
vpsubq ymm6, ymm6, ymm8
vaddpd ymm8, ymm7, [rcx+rax+3680]
vpsubq ymm8, ymm8, ymm7
vpsubq ymm3, ymm3, ymm8
write_lanes 10496, 1, 2, 6, 3, 8, 9, 10
vaddpd ymm1, ymm7, [rcx+rax+3808]
vpsubq ymm1, ymm1, ymm7
vpsubq ymm1, ymm5, ymm1
read_lanes_01 8704, 2, 3, 5
read_lanes_23 6912, 5, 6, 8
vpsubq ymm2, ymm2, ymm6
read_lanes_01 7808, 8, 9, 10
vpsubq ymm2, ymm2, ymm8
vpaddq ymm10, ymm2, ymm2
vpaddq ymm2, ymm10, ymm2
vpaddq ymm2, ymm5, ymm2
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm6
vpaddq ymm10, ymm8, ymm8
vpaddq ymm10, ymm10, ymm8
vpaddq ymm3, ymm3, ymm10
vpsubq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm6, ymm4
write_lanes 11392, 1, 2, 3, 4, 5, 6, 8
read_lanes_23 7808, 1, 2, 3
write_lanes 9600, 9, 1, 2, 0, 3, 4, 5
read_lanes_01 1024, 0, 1, 2
vaddpd ymm0, ymm1, ymm7
vpsubq ymm0, ymm0, ymm7
vpaddq ymm0, ymm0, ymm0
read_lanes_23 1024, 1, 2, 3
vaddpd ymm1, ymm1, ymm7
vpsubq ymm1, ymm1, ymm7
vpaddq ymm1, ymm1, ymm1
vaddpd ymm2, ymm2, ymm7
vpsubq ymm2, ymm2, ymm7
vpaddq ymm2, ymm2, ymm2
read_lanes_23 0, 3, 4, 5
vmovapd ymm3, [rcx+rax+3936]
vsubpd ymm3, ymm3, ymm4
vaddpd ymm3, ymm3, ymm7
vpsubq ymm3, ymm3, ymm7
vpaddq ymm3, ymm3, ymm3
write_lanes 15552, 0, 1, 2, 3, 4, 5, 6
read_lanes_01 512, 0, 1, 2
vmovapd ymm2, [rcx+rax+4064]
vsubpd ymm0, ymm2, ymm0
vaddpd ymm0, ymm0, ymm7
vpsubq ymm0, ymm0, ymm7
vpaddq ymm0, ymm0, ymm0
vaddpd ymm1, ymm1, ymm7
vpsubq ymm1, ymm1, ymm7
vpaddq ymm1, ymm1, ymm1
vmovapd ymm2, [rcx+0]
vpsubq ymm1, ymm2, ymm1
write_lanes 16448, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+512]
mov eax, 128
2:
read_lanes_23 5120, 0, 1, 2
read_lanes_01 5120, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
read_lanes_23 8704, 4, 5, 6
vpaddq ymm0, ymm5, ymm0
vpsubq ymm1, ymm1, ymm5
vpsubq ymm1, ymm1, ymm2
vpaddq ymm6, ymm3, ymm3
vpaddq ymm6, ymm6, ymm3
vpaddq ymm1, ymm1, ymm6
read_lanes_01 6016, 6, 7, 8
vpsubq ymm5, ymm6, ymm5
vpsubq ymm3, ymm5, ymm3
vpaddq ymm2, ymm2, ymm3
read_lanes_23 6016, 3, 5, 6
vpaddq ymm5, ymm3, ymm5
read_lanes_01 6912, 6, 8, 9
vpaddq ymm5, ymm6, ymm5
vpsubq ymm5, ymm5, ymm7
vpsubq ymm5, ymm5, ymm8
vpaddq ymm9, ymm6, ymm6
vpaddq ymm6, ymm9, ymm6
vpaddq ymm6, ymm7, ymm6
vpaddq ymm7, ymm8, ymm8
vpaddq ymm7, ymm7, ymm8
vpaddq ymm3, ymm3, ymm7
write_lanes 10496, 1, 2, 6, 3, 7, 8, 9
read_lanes_01 8704, 1, 2, 3
read_lanes_23 6912, 3, 6, 7
vpsubq ymm1, ymm1, ymm6
read_lanes_01 7808, 7, 8, 9
vpsubq ymm1, ymm1, ymm7
vpaddq ymm9, ymm1, ymm1
vpaddq ymm1, ymm9, ymm1
vpaddq ymm1, ymm3, ymm1
vpsubq ymm2, ymm2, ymm3
vpsubq ymm2, ymm2, ymm6
vpaddq ymm9, ymm7, ymm7
vpaddq ymm9, ymm9, ymm7
vpaddq ymm2, ymm2, ymm9
vpsubq ymm3, ymm4, ymm3
vpsubq ymm3, ymm3, ymm7
vpaddq ymm3, ymm6, ymm3
write_lanes 11392, 5, 1, 2, 3, 4, 6, 7
read_lanes_23 7808, 1, 2, 3
write_lanes 9600, 8, 1, 2, 0, 3, 4, 5
vmovapd ymm0, [rcx+0]
write_lanes 15552, 0, 0, 0, 0, 1, 2, 3
write_lanes 16448, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+12288], [r8+9600], [r8+12288]; call {estimate}
buffers [r8+12864], [r8+10496], [r8+12864]; call {estimate}
buffers [r8+13440], [r8+11392], [r8+13440]; call {estimate}
buffers [r8+17344], [r8+15552], [r8+17344]; call {estimate}
buffers [r8+17920], [r8+16448], [r8+17920]; call {estimate}
buffers [r8+0], [r8+9600], [r8+12288]; call {fold}
buffers [r8+512], [r8+10496], [r8+12864]; call {fold}
buffers [r8+1024], [r8+11392], [r8+13440]; call {fold}
buffers [r8+1536], [r8+15552], [r8+17344]; call {fold}
buffers [r8+2048], [r8+16448], [r8+17920]; call {fold}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vpaddq ymm0, ymm0, ymm0
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
vpaddq ymm1, ymm1, ymm1
read_lanes_23 0, 2, 3, 4
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
vpaddq ymm2, ymm2, ymm2
write_lanes 5120, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+512]
mov eax, 128
2:
vmovapd ymm0, [rcx+0]
write_lanes 5120, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+12288], [r8+5120], [r8+12288]; call {estimate}
buffers [r8+2560], [r8+5120], [r8+12288]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4192]
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+1920], ymm0
vmovapd [r9+rax+2048], ymm0
vmovapd [r9+rax+2176], ymm0
read_lanes_23 0, 0, 1, 2
vmovapd [r10+rax+0], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r10+rax+128], ymm0
vmovapd [r10+rax+256], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r10+rax+384], ymm0
vmovapd [r10+rax+512], ymm1
read_lanes_01 1024, 0, 1, 2
vmovapd [r10+rax+640], ymm0
vmovapd [r10+rax+768], ymm1
read_lanes_23 1024, 0, 1, 2
vmovapd [r10+rax+896], ymm0
vmovapd [r10+rax+1024], ymm1
read_lanes_01 1536, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+896], ymm1
read_lanes_23 1536, 0, 1, 2
vmovapd [r9+rax+1024], ymm0
vmovapd [r9+rax+1152], ymm1
read_lanes_01 2048, 0, 1, 2
vmovapd [r9+rax+1280], ymm0
vmovapd [r9+rax+1408], ymm1
read_lanes_01 2560, 0, 1, 2
vmovapd [r9+rax+1536], ymm0
vmovapd [r9+rax+1664], ymm1
read_lanes_23 2560, 0, 1, 2
vmovapd [r9+rax+1792], ymm0
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// `f = f·`the tangent at `t`; `t = 2t`.
        ///
        /// 119 products in 30 calls, and 48 reductions in 12.
        #[inline(never)]
        pub(super) fn mul_tangent(
            _: Form,
            f: &mut [Element; 18],
            t: &mut [[Element; 3]; 3],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    1491, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 24 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+256]
vmovapd ymm1, [r10+rax+384]
write_lanes 2560, 0, 0, 1, 1, 2, 3, 4
vaddpd ymm2, ymm1, [r10+rax+0]
vmovapd ymm3, [r10+rax+512]
vaddpd ymm4, ymm3, [r10+rax+128]
vaddpd ymm5, ymm0, [r10+rax+640]
vmulpd ymm6, ymm4, [rcx+3136]
vsubpd ymm4, ymm2, ymm4
vaddpd ymm4, ymm5, ymm4
vmovapd ymm7, [rcx+3136]
vmulpd ymm8, ymm7, [r10+rax+128]
vmovapd ymm9, [r10+rax+0]
vsubpd ymm10, ymm9, [r10+rax+128]
vaddpd ymm10, ymm0, ymm10
write_lanes 1536, 5, 9, 9, 10, 11, 12, 13
write_lanes 1024, 5, 9, 8, 10, 11, 12, 13
vmulpd ymm9, ymm3, ymm7
write_lanes 2048, 8, 0, 1, 9, 10, 11, 12
vsubpd ymm0, ymm1, ymm3
vaddpd ymm0, ymm0, [r10+rax+640]
vaddpd ymm1, ymm1, [r10+rax+768]
vmovapd ymm8, [r10+rax+640]
write_lanes 3584, 0, 8, 8, 1, 10, 11, 12
write_lanes 3072, 0, 9, 8, 1, 10, 11, 12
vaddpd ymm0, ymm3, [r10+rax+896]
vaddpd ymm3, ymm8, [r10+rax+1024]
vmovapd ymm8, [r10+rax+768]
write_lanes 4608, 1, 3, 3, 8, 9, 10, 11
vmulpd ymm9, ymm0, ymm7
write_lanes 4096, 9, 9, 3, 8, 10, 11, 12
vsubpd ymm0, ymm1, ymm0
vaddpd ymm0, ymm3, ymm0
write_lanes 512, 4, 0, 2, 5, 1, 3, 9
write_lanes 0, 4, 0, 6, 6, 1, 2, 3
vmulpd ymm0, ymm7, [r10+rax+896]
vsubpd ymm1, ymm8, [r10+rax+896]
vaddpd ymm1, ymm1, [r10+rax+1024]
vmovapd ymm2, [r10+rax+1024]
write_lanes 5632, 8, 1, 2, 2, 3, 4, 5
write_lanes 5120, 0, 1, 0, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+6144], [r8+1024], [r8+1536]; call {multiply}
buffers [r8+7040], [r8+2048], [r8+2560]; call {multiply}
buffers [r8+7936], [r8+3072], [r8+3584]; call {multiply}
buffers [r8+8832], [r8+4096], [r8+4608]; call {multiply}
buffers [r8+9728], [r8+5120], [r8+5632]; call {multiply}
buffers [r8+10624], [r8+0], [r8+512]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 6144, 0, 1, 2
vpaddq ymm1, ymm0, ymm1
read_lanes_01 7040, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lanes_01 6144, 4, 5, 6
vpsubq ymm1, ymm1, ymm5
vpsubq ymm1, ymm1, ymm3
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm2, ymm5, ymm2
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm0, ymm0, ymm3
read_lanes_23 7040, 3, 4, 5
read_lanes_01 7936, 5, 6, 7
vpaddq ymm5, ymm4, ymm5
vpaddq ymm5, ymm6, ymm5
vpsubq ymm5, ymm5, ymm3
read_lanes_23 7936, 7, 8, 9
vpsubq ymm5, ymm5, ymm7
vpaddq ymm9, ymm6, ymm6
vpaddq ymm6, ymm9, ymm6
vpaddq ymm3, ymm3, ymm6
vpaddq ymm6, ymm7, ymm7
vpaddq ymm6, ymm6, ymm7
vpaddq ymm4, ymm4, ymm6
read_lanes_01 8832, 6, 7, 9
read_lanes_01 10624, 9, 10, 11
vpaddq ymm9, ymm6, ymm10
vpaddq ymm9, ymm7, ymm9
vpsubq ymm9, ymm9, ymm8
read_lanes_23 8832, 10, 11, 12
vpsubq ymm9, ymm9, ymm10
vpaddq ymm12, ymm7, ymm7
vpaddq ymm7, ymm12, ymm7
vpaddq ymm7, ymm8, ymm7
vpaddq ymm8, ymm10, ymm10
vpaddq ymm8, ymm8, ymm10
vpaddq ymm6, ymm6, ymm8
vpsubq ymm7, ymm7, ymm3
vpsubq ymm6, ymm6, ymm4
vpsubq ymm8, ymm9, ymm5
read_lanes_01 9728, 9, 10, 12
vpaddq ymm10, ymm9, ymm10
read_lanes_23 9728, 12, 13, 14
vpaddq ymm10, ymm12, ymm10
vpsubq ymm10, ymm10, ymm11
vpsubq ymm10, ymm10, ymm13
vpaddq ymm14, ymm12, ymm12
vpaddq ymm12, ymm14, ymm12
vpaddq ymm11, ymm11, ymm12
vpaddq ymm12, ymm13, ymm13
vpaddq ymm12, ymm12, ymm13
vpaddq ymm9, ymm9, ymm12
vpsubq ymm7, ymm7, ymm11
vpsubq ymm6, ymm6, ymm9
vpsubq ymm8, ymm8, ymm10
write_lanes 11520, 7, 6, 8, 3, 12, 13, 14
vpsllq ymm3, ymm11, 5
vpsllq ymm6, ymm11, 4
vpaddq ymm3, ymm3, ymm6
vpsllq ymm6, ymm10, 4
vpaddq ymm7, ymm10, ymm10
vpaddq ymm6, ymm6, ymm7
vpaddq ymm3, ymm3, ymm6
vpsllq ymm6, ymm11, 2
vpaddq ymm7, ymm11, ymm11
vpaddq ymm6, ymm6, ymm7
vpsllq ymm7, ymm9, 5
vpsllq ymm8, ymm9, 4
vpaddq ymm7, ymm7, ymm8
vpaddq ymm6, ymm6, ymm7
vpsllq ymm7, ymm10, 5
vpsllq ymm8, ymm10, 4
vpaddq ymm7, ymm7, ymm8
vpsllq ymm8, ymm9, 2
vpaddq ymm9, ymm9, ymm9
vpaddq ymm8, ymm8, ymm9
vpaddq ymm7, ymm7, ymm8
vpaddq ymm8, ymm3, ymm3
vpaddq ymm3, ymm8, ymm3
vpaddq ymm8, ymm6, ymm6
vpaddq ymm6, ymm8, ymm6
write_lanes 12416, 4, 5, 3, 6, 8, 9, 10
vpaddq ymm3, ymm7, ymm7
vpaddq ymm3, ymm3, ymm7
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
write_lanes 13312, 3, 2, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+14208], [r8+11520], [r8+14208]; call {estimate}
buffers [r8+14784], [r8+12416], [r8+14784]; call {estimate}
buffers [r8+15360], [r8+13312], [r8+15360]; call {estimate}
buffers [r8+0], [r8+11520], [r8+14208]; call {fold}
buffers [r8+512], [r8+12416], [r8+14784]; call {fold}
buffers [r8+1024], [r8+13312], [r8+15360]; call {fold}
// 40 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vmovapd ymm1, [r11+rax+128]
write_lanes 17472, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm1, [r10+rax+384]
vaddpd ymm1, ymm1, [r10+rax+0]
read_lanes_23 512, 2, 3, 4
vmulpd ymm4, ymm2, [rcx+3168]
vmulpd ymm5, ymm3, [rcx+3168]
read_lanes_01 1024, 6, 7, 8
vmulpd ymm8, ymm6, [rcx+3168]
read_lanes_23 0, 9, 10, 11
vaddpd ymm4, ymm10, ymm4
read_lanes_01 512, 11, 12, 13
vaddpd ymm5, ymm11, ymm5
vaddpd ymm8, ymm12, ymm8
vmulpd ymm13, ymm5, [rcx+3136]
vsubpd ymm5, ymm4, ymm5
vaddpd ymm5, ymm8, ymm5
vmovapd [r8+46848], ymm1
write_lanes 2048, 5, 4, 4, 8, 14, 15, 1
write_lanes 1536, 5, 4, 13, 13, 1, 14, 15
vmulpd ymm1, ymm3, [rcx+3136]
vsubpd ymm4, ymm2, ymm3
vaddpd ymm4, ymm6, ymm4
read_lanes_01 0, 5, 13, 14
vmovapd [r8+46880], ymm8
write_lanes 15936, 4, 6, 6, 5, 14, 15, 8
vmulpd ymm8, ymm10, [rcx+3200]
vmovapd [r8+46912], ymm7
write_lanes 5632, 4, 1, 6, 8, 14, 15, 7
vmulpd ymm4, ymm11, [rcx+3200]
vmulpd ymm7, ymm12, [rcx+3200]
vmovapd [r8+46944], ymm1
write_lanes 16448, 4, 7, 0, 0, 14, 15, 1
vaddpd ymm0, ymm8, ymm4
vaddpd ymm1, ymm5, ymm13
vaddpd ymm4, ymm8, ymm7
vaddpd ymm7, ymm5, ymm9
vsubpd ymm8, ymm2, ymm10
vsubpd ymm3, ymm3, ymm11
vsubpd ymm6, ymm6, ymm12
write_lanes 21056, 6, 8, 3, 6, 10, 11, 12
read_lanes_23 1024, 10, 11, 12
vmovapd ymm12, [r8+46912]
vmovapd [r8+46976], ymm4
write_lanes 16960, 13, 9, 12, 10, 14, 15, 4
write_lanes 17984, 11, 5, 13, 9, 4, 10, 12
vmovapd ymm4, [r9+rax+384]
vaddpd ymm5, ymm4, [r9+rax+0]
vmovapd ymm9, [r9+rax+512]
vaddpd ymm10, ymm9, [r9+rax+128]
vmovapd ymm11, [r9+rax+640]
vaddpd ymm12, ymm11, [r9+rax+256]
vaddpd ymm13, ymm5, [r9+rax+1152]
vaddpd ymm14, ymm10, [r9+rax+1280]
vaddpd ymm15, ymm12, [r9+rax+1408]
vsubpd ymm5, ymm5, [r9+rax+1152]
vsubpd ymm10, ymm10, [r9+rax+1280]
vsubpd ymm12, ymm12, [r9+rax+1408]
vmovapd [r8+46912], ymm0
vmovapd [r8+47008], ymm2
vmovapd [r8+47040], ymm14
write_lanes 20544, 15, 5, 10, 12, 0, 2, 14
vaddpd ymm0, ymm9, ymm11
vmovapd [r8+47072], ymm5
write_lanes 19008, 4, 9, 11, 0, 2, 14, 5
vaddpd ymm0, ymm3, ymm6
vmovapd ymm2, [r8+46880]
vmovapd [r8+47104], ymm12
write_lanes 3072, 2, 1, 7, 0, 5, 14, 12
write_lanes 18496, 8, 3, 6, 0, 1, 5, 7
vaddpd ymm1, ymm4, ymm9
vaddpd ymm5, ymm8, ymm3
vaddpd ymm4, ymm4, ymm11
write_lanes 20032, 1, 4, 8, 3, 7, 9, 11
vaddpd ymm1, ymm8, ymm6
vmovapd ymm3, [r8+47040]
write_lanes 19520, 5, 1, 13, 3, 4, 6, 7
write_lanes 4096, 5, 1, 0, 5, 4, 6, 7
vmovapd ymm0, [r8+46848]
vmovapd ymm4, [r8+47008]
write_lanes 5120, 1, 0, 4, 4, 5, 6, 7
vaddpd ymm1, ymm3, ymm15
vmovapd ymm5, [r8+46912]
vmovapd ymm6, [r8+46976]
write_lanes 2560, 2, 5, 6, 1, 7, 8, 9
vaddpd ymm1, ymm13, ymm3
vaddpd ymm2, ymm13, ymm15
vaddpd ymm3, ymm10, [r8+47104]
vaddpd ymm5, ymm10, [r8+47072]
write_lanes 3584, 1, 2, 3, 5, 6, 7, 8
vmovapd ymm1, [r8+47104]
vaddpd ymm1, ymm1, [r8+47072]
vmovapd ymm2, [r8+46944]
write_lanes 4608, 1, 0, 4, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+2560]; call {carry}
buffers [r8+2048]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+3584]; call {carry}
buffers [r8+4608]; call {carry}
buffers [r8+8832], [r8+5632], [r8+15936]; call {multiply}
buffers [r8+9728], [r8+16448], [r8+16960]; call {multiply}
buffers [r8+11520], [r8+17472], [r8+17984]; call {multiply}
buffers [r8+12416], [r8+18496], [r8+19008]; call {multiply}
buffers [r8+13312], [r8+19520], [r8+20032]; call {multiply}
buffers [r8+21568], [r8+20544], [r8+21056]; call {multiply}
buffers [r8+22464], [r8+2560], [r8+3072]; call {multiply}
buffers [r8+23360], [r8+3584], [r8+4096]; call {multiply}
buffers [r8+24256], [r8+4608], [r8+5120]; call {multiply}
buffers [r8+25152], [r8+1536], [r8+2048]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 10624, 0, 1, 2
read_lanes_01 10624, 2, 3, 4
vpaddq ymm2, ymm0, ymm2
vpaddq ymm2, ymm1, ymm2
read_lanes_01 24256, 3, 4, 5
vpsubq ymm2, ymm2, ymm4
read_lanes_01 6144, 3, 5, 6
vpsubq ymm2, ymm2, ymm3
vpaddq ymm6, ymm1, ymm1
vpaddq ymm1, ymm6, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm0, ymm0, ymm3
read_lanes_23 6144, 3, 4, 6
vpaddq ymm4, ymm3, ymm4
read_lanes_01 7040, 6, 7, 8
vpaddq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm7
vpaddq ymm8, ymm6, ymm6
vpaddq ymm6, ymm8, ymm6
vpaddq ymm5, ymm5, ymm6
vpaddq ymm6, ymm7, ymm7
vpaddq ymm6, ymm6, ymm7
vpaddq ymm3, ymm3, ymm6
vpsubq ymm1, ymm1, ymm5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_23 7040, 3, 4, 5
read_lanes_01 7936, 5, 6, 7
vpaddq ymm5, ymm4, ymm5
vpaddq ymm5, ymm6, ymm5
vpsubq ymm5, ymm5, ymm3
read_lanes_23 7936, 7, 8, 9
vpsubq ymm5, ymm5, ymm7
vpaddq ymm8, ymm6, ymm6
vpaddq ymm6, ymm8, ymm6
vpaddq ymm3, ymm3, ymm6
vpaddq ymm6, ymm7, ymm7
vpaddq ymm6, ymm6, ymm7
vpaddq ymm4, ymm4, ymm6
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm4
vpsubq ymm2, ymm2, ymm5
read_lanes_23 25152, 3, 4, 5
read_lanes_01 25152, 5, 6, 7
vpaddq ymm5, ymm3, ymm5
vpaddq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm6
read_lanes_01 22464, 5, 6, 7
vpsubq ymm4, ymm4, ymm5
vpaddq ymm6, ymm5, ymm5
vpaddq ymm5, ymm6, ymm5
vpaddq ymm3, ymm3, ymm5
read_lanes_23 24256, 5, 6, 7
read_lanes_01 8832, 7, 8, 9
vpaddq ymm7, ymm6, ymm7
vpaddq ymm7, ymm8, ymm7
vpsubq ymm5, ymm7, ymm5
read_lanes_23 8832, 7, 8, 9
vpsubq ymm5, ymm5, ymm7
vpaddq ymm9, ymm7, ymm7
vpaddq ymm7, ymm9, ymm7
vpaddq ymm6, ymm6, ymm7
vpsllq ymm7, ymm6, 3
vpsllq ymm6, ymm6, 2
vpaddq ymm6, ymm7, ymm6
vpsllq ymm7, ymm5, 3
vpsllq ymm5, ymm5, 2
vpaddq ymm5, ymm7, ymm5
vpsubq ymm3, ymm3, ymm6
vpsubq ymm4, ymm4, ymm5
read_lanes_23 22464, 5, 6, 7
vpsubq ymm5, ymm5, ymm8
read_lanes_01 9728, 6, 7, 8
vpsubq ymm5, ymm5, ymm7
vpaddq ymm5, ymm6, ymm5
read_lanes_23 9728, 6, 7, 8
write_lanes 26048, 1, 0, 2, 6, 8, 9, 10
read_lanes_01 11520, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm1, ymm2, ymm1
read_lanes_23 11520, 6, 8, 9
vpsubq ymm6, ymm2, ymm6
write_lanes 26944, 7, 0, 1, 6, 9, 10, 11
vpsubq ymm0, ymm2, ymm8
write_lanes 27840, 0, 3, 4, 5, 1, 2, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+14208], [r8+26048], [r8+14208]; call {estimate}
buffers [r8+14784], [r8+26944], [r8+14784]; call {estimate}
buffers [r8+15360], [r8+27840], [r8+15360]; call {estimate}
buffers [r8+1536], [r8+26048], [r8+14208]; call {fold}
buffers [r8+2048], [r8+26944], [r8+14784]; call {fold}
buffers [r8+2560], [r8+27840], [r8+15360]; call {fold}
// 55 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
vmulpd ymm2, ymm0, [rcx+3168]
vmulpd ymm3, ymm1, [rcx+3168]
read_lanes_01 1024, 4, 5, 6
vmulpd ymm5, ymm4, [rcx+3168]
read_lanes_23 0, 6, 7, 8
vsubpd ymm2, ymm7, ymm2
read_lanes_01 512, 8, 9, 10
vsubpd ymm3, ymm8, ymm3
vsubpd ymm5, ymm9, ymm5
read_lanes_01 1536, 10, 11, 12
read_lanes_23 1536, 12, 13, 14
vaddpd ymm14, ymm11, ymm12
vaddpd ymm15, ymm3, ymm5
vmovapd [r8+46848], ymm13
vaddpd ymm13, ymm10, ymm11
vmovapd [r8+46880], ymm11
vaddpd ymm11, ymm2, ymm3
vmovapd [r8+46912], ymm3
vaddpd ymm3, ymm10, ymm12
vmovapd [r8+46944], ymm12
vaddpd ymm12, ymm2, ymm5
vmovapd [r8+46976], ymm10
vmulpd ymm10, ymm8, [rcx+3200]
vmovapd [r8+47008], ymm5
vmulpd ymm5, ymm9, [rcx+3200]
vaddpd ymm5, ymm10, ymm5
vmovapd [r8+47040], ymm2
vmovapd [r8+47072], ymm9
write_lanes 3072, 15, 11, 12, 5, 10, 2, 9
read_lanes_01 0, 2, 5, 9
vaddpd ymm2, ymm5, ymm6
write_lanes 3584, 14, 13, 3, 2, 5, 6, 9
vsubpd ymm0, ymm0, ymm7
vsubpd ymm1, ymm1, ymm8
vsubpd ymm2, ymm4, [r8+47072]
vmovapd ymm3, [r9+rax+384]
vaddpd ymm4, ymm3, [r9+rax+0]
vmovapd ymm5, [r9+rax+512]
vaddpd ymm6, ymm5, [r9+rax+128]
vmovapd ymm7, [r9+rax+640]
vaddpd ymm8, ymm7, [r9+rax+256]
vmovapd ymm9, [r9+rax+1920]
vaddpd ymm10, ymm9, [r9+rax+1536]
vmovapd ymm11, [r9+rax+2048]
vaddpd ymm12, ymm11, [r9+rax+1664]
vmovapd ymm13, [r9+rax+2176]
vaddpd ymm14, ymm13, [r9+rax+1792]
vaddpd ymm15, ymm4, [r9+rax+1152]
vmovapd [r8+47072], ymm15
vaddpd ymm15, ymm6, [r9+rax+1280]
vmovapd [r8+47104], ymm15
vaddpd ymm15, ymm8, [r9+rax+1408]
vmovapd [r8+47136], ymm15
vaddpd ymm15, ymm10, [r9+rax+768]
vmovapd [r8+47168], ymm15
vaddpd ymm15, ymm12, [r9+rax+896]
vmovapd [r8+47200], ymm15
vaddpd ymm15, ymm14, [r9+rax+1024]
vsubpd ymm4, ymm4, [r9+rax+1152]
vsubpd ymm6, ymm6, [r9+rax+1280]
vsubpd ymm8, ymm8, [r9+rax+1408]
vsubpd ymm10, ymm10, [r9+rax+768]
vsubpd ymm12, ymm12, [r9+rax+896]
vsubpd ymm14, ymm14, [r9+rax+1024]
vmovapd [r8+47232], ymm8
vmovapd [r8+47264], ymm6
vmovapd [r8+47296], ymm4
write_lanes 33344, 10, 12, 14, 14, 8, 6, 4
vmovapd ymm4, [r9+rax+1792]
vaddpd ymm6, ymm4, [r9+rax+1664]
vmovapd ymm8, [r9+rax+1536]
vmovapd [r8+47328], ymm10
vmovapd ymm10, [r9+rax+1664]
vmovapd [r8+47360], ymm14
vmovapd [r8+47392], ymm12
vmovapd [r8+47424], ymm15
write_lanes 20032, 8, 10, 4, 6, 14, 12, 15
read_lanes_01 2048, 6, 12, 14
vaddpd ymm14, ymm6, ymm12
vmovapd ymm15, [r8+46848]
vmovapd [r8+47456], ymm2
vmovapd [r8+47488], ymm1
vmovapd [r8+47520], ymm0
write_lanes 20544, 15, 6, 12, 14, 2, 1, 0
vaddpd ymm0, ymm8, ymm10
vaddpd ymm1, ymm15, ymm6
vaddpd ymm2, ymm8, ymm4
vmovapd ymm4, [r9+rax+0]
vmovapd ymm8, [r9+rax+128]
write_lanes 21056, 0, 2, 4, 8, 10, 7, 5
vaddpd ymm0, ymm15, ymm12
write_lanes 29760, 12, 14, 1, 0, 2, 5, 7
write_lanes 28736, 1, 0, 15, 6, 2, 5, 7
vaddpd ymm0, ymm8, [r9+rax+256]
vaddpd ymm1, ymm4, ymm8
vaddpd ymm2, ymm4, [r9+rax+256]
vmovapd ymm4, [r9+rax+256]
write_lanes 29248, 4, 0, 1, 2, 5, 7, 8
vaddpd ymm0, ymm11, ymm13
write_lanes 30272, 9, 11, 13, 0, 1, 2, 4
read_lanes_23 2048, 0, 1, 2
read_lanes_01 2560, 2, 4, 5
vaddpd ymm4, ymm1, ymm2
write_lanes 30784, 0, 1, 2, 4, 5, 7, 8
vaddpd ymm4, ymm9, ymm11
vaddpd ymm5, ymm0, ymm1
vaddpd ymm7, ymm9, ymm13
vaddpd ymm8, ymm0, ymm2
vaddpd ymm3, ymm3, ymm9
vaddpd ymm9, ymm11, [r9+rax+512]
write_lanes 31808, 5, 8, 3, 9, 10, 11, 14
vaddpd ymm5, ymm13, [r9+rax+640]
vaddpd ymm8, ymm0, [r8+47520]
vaddpd ymm10, ymm1, [r8+47488]
write_lanes 31296, 4, 7, 8, 10, 11, 13, 14
vaddpd ymm4, ymm2, [r8+47456]
vmovapd ymm7, [r8+47168]
vmovapd ymm11, [r8+47200]
vmovapd ymm13, [r8+47424]
vmovapd [r8+47552], ymm12
vmovapd [r8+47584], ymm2
write_lanes 32320, 4, 7, 11, 13, 14, 12, 2
vaddpd ymm2, ymm9, ymm5
vaddpd ymm12, ymm10, ymm4
vaddpd ymm9, ymm3, ymm9
vaddpd ymm10, ymm8, ymm10
vaddpd ymm3, ymm3, ymm5
vaddpd ymm4, ymm8, ymm4
vaddpd ymm8, ymm15, ymm0
vaddpd ymm14, ymm6, ymm1
vmovapd [r8+47616], ymm6
vmovapd ymm6, [r8+47584]
vmovapd [r8+47648], ymm1
vaddpd ymm1, ymm6, [r8+47552]
vmovapd [r8+47680], ymm0
write_lanes 32832, 5, 8, 14, 1, 6, 15, 0
vaddpd ymm0, ymm11, ymm13
write_lanes 4096, 12, 10, 4, 0, 5, 6, 15
vaddpd ymm0, ymm14, ymm1
write_lanes 4608, 2, 9, 3, 0, 4, 5, 6
vaddpd ymm0, ymm7, ymm11
vaddpd ymm2, ymm8, ymm14
vaddpd ymm3, ymm7, ymm13
vaddpd ymm4, ymm8, ymm1
vaddpd ymm5, ymm7, [r8+47072]
vaddpd ymm6, ymm11, [r8+47104]
write_lanes 5120, 0, 3, 5, 6, 7, 9, 10
vaddpd ymm0, ymm13, [r8+47136]
vaddpd ymm3, ymm8, [r8+47520]
vaddpd ymm7, ymm14, [r8+47488]
write_lanes 5632, 2, 4, 3, 7, 8, 9, 10
vaddpd ymm1, ymm1, [r8+47456]
vaddpd ymm2, ymm6, ymm0
vaddpd ymm4, ymm7, ymm1
vaddpd ymm6, ymm5, ymm6
vaddpd ymm7, ymm3, ymm7
vaddpd ymm5, ymm5, ymm0
write_lanes 15936, 0, 2, 6, 5, 8, 9, 10
vaddpd ymm0, ymm3, ymm1
write_lanes 16448, 1, 4, 7, 0, 2, 3, 5
vmovapd ymm0, [r8+46848]
vsubpd ymm0, ymm0, [r8+47680]
vmovapd ymm1, [r8+47616]
vsubpd ymm1, ymm1, [r8+47648]
vmovapd ymm2, [r8+47552]
vsubpd ymm2, ymm2, [r8+47584]
write_lanes 33856, 0, 1, 2, 2, 3, 4, 5
vmovapd ymm3, [r8+47360]
vaddpd ymm4, ymm3, [r8+47392]
vaddpd ymm5, ymm1, ymm2
vmovapd ymm6, [r8+47392]
vaddpd ymm7, ymm6, [r8+47328]
vaddpd ymm8, ymm0, ymm1
vaddpd ymm9, ymm3, [r8+47328]
vaddpd ymm10, ymm0, ymm2
vmovapd ymm11, [r8+47328]
vaddpd ymm11, ymm11, [r8+47296]
write_lanes 16960, 4, 7, 9, 11, 12, 13, 14
vaddpd ymm4, ymm6, [r8+47264]
vaddpd ymm3, ymm3, [r8+47232]
vsubpd ymm0, ymm0, [r8+47520]
write_lanes 17472, 5, 8, 10, 0, 6, 7, 9
vsubpd ymm1, ymm1, [r8+47488]
vsubpd ymm2, ymm2, [r8+47456]
vaddpd ymm5, ymm4, ymm3
vaddpd ymm6, ymm1, ymm2
vaddpd ymm7, ymm11, ymm4
write_lanes 17984, 4, 3, 5, 7, 8, 9, 10
vaddpd ymm4, ymm0, ymm1
write_lanes 18496, 1, 2, 6, 4, 5, 7, 8
vaddpd ymm1, ymm11, ymm3
vmovapd ymm3, [r8+47040]
vmovapd ymm4, [r8+46912]
vmovapd ymm5, [r8+47008]
write_lanes 19008, 1, 3, 4, 5, 6, 7, 8
vaddpd ymm0, ymm0, ymm2
vmovapd ymm1, [r8+46976]
vmovapd ymm2, [r8+46880]
vmovapd ymm3, [r8+46944]
write_lanes 19520, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+3072]; call {carry}
buffers [r8+4096]; call {carry}
buffers [r8+5120]; call {carry}
buffers [r8+15936]; call {carry}
buffers [r8+16960]; call {carry}
buffers [r8+17984]; call {carry}
buffers [r8+19008]; call {carry}
buffers [r8+6144], [r8+20032], [r8+20544]; call {multiply}
buffers [r8+7040], [r8+21056], [r8+28736]; call {multiply}
buffers [r8+7936], [r8+29248], [r8+29760]; call {multiply}
buffers [r8+10624], [r8+30272], [r8+30784]; call {multiply}
buffers [r8+11520], [r8+31296], [r8+31808]; call {multiply}
buffers [r8+26048], [r8+32320], [r8+32832]; call {multiply}
buffers [r8+26944], [r8+33344], [r8+33856]; call {multiply}
buffers [r8+27840], [r8+3072], [r8+3584]; call {multiply}
buffers [r8+34368], [r8+4096], [r8+4608]; call {multiply}
buffers [r8+35264], [r8+5120], [r8+5632]; call {multiply}
buffers [r8+36160], [r8+15936], [r8+16448]; call {multiply}
buffers [r8+37056], [r8+16960], [r8+17472]; call {multiply}
buffers [r8+37952], [r8+17984], [r8+18496]; call {multiply}
buffers [r8+38848], [r8+19008], [r8+19520]; call {multiply}
// 24 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 27840, 0, 1, 2
read_lanes_23 38848, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
read_lanes_01 38848, 4, 5, 6
vpaddq ymm0, ymm5, ymm0
vpsubq ymm1, ymm1, ymm5
vpsubq ymm1, ymm1, ymm2
vpaddq ymm6, ymm3, ymm3
vpaddq ymm6, ymm6, ymm3
vpaddq ymm1, ymm1, ymm6
read_lanes_23 27840, 6, 7, 8
vpsubq ymm5, ymm6, ymm5
vpsubq ymm3, ymm5, ymm3
vpaddq ymm2, ymm2, ymm3
read_lanes_23 25152, 3, 5, 6
vpaddq ymm3, ymm5, ymm5
vpaddq ymm3, ymm3, ymm5
read_lanes_01 25152, 5, 6, 8
vpaddq ymm3, ymm6, ymm3
read_lanes_01 8832, 5, 6, 8
vpaddq ymm5, ymm6, ymm6
vpaddq ymm5, ymm5, ymm6
read_lanes_23 24256, 6, 8, 9
vpaddq ymm5, ymm6, ymm5
vpsllq ymm6, ymm5, 3
vpsllq ymm5, ymm5, 2
vpaddq ymm5, ymm6, ymm5
vpsubq ymm3, ymm3, ymm5
read_lanes_01 9728, 5, 6, 8
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpaddq ymm8, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
read_lanes_23 8832, 8, 9, 10
vpaddq ymm7, ymm9, ymm7
read_lanes_01 22464, 8, 10, 11
vpsubq ymm8, ymm10, ymm9
vpsubq ymm5, ymm8, ymm5
vpaddq ymm8, ymm6, ymm6
vpaddq ymm6, ymm8, ymm6
vpaddq ymm5, ymm5, ymm6
write_lanes 44224, 2, 3, 7, 5, 6, 8, 9
read_lanes_23 6144, 2, 3, 5
read_lanes_01 6144, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpaddq ymm7, ymm3, ymm3
vpaddq ymm3, ymm7, ymm3
vpaddq ymm3, ymm5, ymm3
read_lanes_01 7040, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpaddq ymm9, ymm2, ymm2
vpaddq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
vpsllq ymm5, ymm3, 3
vpaddq ymm6, ymm2, ymm2
vpaddq ymm6, ymm6, ymm2
vpaddq ymm5, ymm5, ymm6
vpsllq ymm6, ymm7, 3
vpaddq ymm3, ymm3, ymm6
vpsllq ymm2, ymm2, 3
vpaddq ymm2, ymm7, ymm2
read_lanes_01 7936, 6, 7, 8
read_lanes_23 7040, 8, 9, 10
vpsubq ymm7, ymm7, ymm9
vpsubq ymm7, ymm7, ymm6
vpaddq ymm10, ymm7, ymm7
vpaddq ymm7, ymm10, ymm7
vpaddq ymm7, ymm8, ymm7
read_lanes_23 7936, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpaddq ymm12, ymm6, ymm6
vpaddq ymm12, ymm12, ymm6
vpaddq ymm10, ymm10, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm6, ymm8, ymm6
vpaddq ymm6, ymm9, ymm6
read_lanes_23 12416, 8, 9, 11
read_lanes_01 12416, 11, 12, 13
vpsubq ymm9, ymm9, ymm12
vpsubq ymm9, ymm9, ymm8
vpaddq ymm13, ymm9, ymm9
vpaddq ymm9, ymm13, ymm9
vpaddq ymm9, ymm11, ymm9
read_lanes_01 13312, 13, 14, 15
vpsubq ymm13, ymm13, ymm11
vpsubq ymm13, ymm13, ymm12
vpaddq ymm15, ymm8, ymm8
vpaddq ymm15, ymm15, ymm8
vpaddq ymm13, ymm13, ymm15
vpsubq ymm11, ymm14, ymm11
vpsubq ymm8, ymm11, ymm8
vpaddq ymm8, ymm12, ymm8
read_lanes_23 10624, 11, 12, 14
vmovapd [r8+46848], ymm1
read_lanes_01 10624, 14, 15, 1
vpsubq ymm1, ymm12, ymm15
vpsubq ymm1, ymm1, ymm11
vpaddq ymm12, ymm1, ymm1
vpaddq ymm1, ymm12, ymm1
vpaddq ymm1, ymm14, ymm1
vmovapd [r8+46880], ymm0
vmovapd [r8+46912], ymm6
read_lanes_01 11520, 12, 0, 6
vpsubq ymm6, ymm12, ymm14
vpsubq ymm6, ymm6, ymm15
vpaddq ymm12, ymm11, ymm11
vpaddq ymm12, ymm12, ymm11
vpaddq ymm6, ymm6, ymm12
vpsubq ymm0, ymm0, ymm14
vpsubq ymm0, ymm0, ymm11
vpaddq ymm0, ymm15, ymm0
vpsllq ymm11, ymm1, 3
vpaddq ymm12, ymm0, ymm0
vpaddq ymm12, ymm12, ymm0
vpaddq ymm11, ymm11, ymm12
vpsllq ymm12, ymm6, 3
vpaddq ymm12, ymm1, ymm12
vpsllq ymm14, ymm0, 3
vpaddq ymm14, ymm6, ymm14
vpaddq ymm11, ymm9, ymm11
vpaddq ymm12, ymm13, ymm12
vpaddq ymm14, ymm8, ymm14
vmovapd [r8+46944], ymm14
vmovapd [r8+46976], ymm12
read_lanes_01 34368, 15, 14, 12
vmovapd [r8+47008], ymm10
vmovapd [r8+47040], ymm11
read_lanes_23 11520, 12, 10, 11
vpsubq ymm11, ymm15, ymm10
vmovapd [r8+47072], ymm7
vmovapd [r8+47104], ymm2
read_lanes_01 26048, 15, 7, 2
vpsubq ymm2, ymm11, ymm15
vpaddq ymm11, ymm2, ymm2
vpaddq ymm2, ymm11, ymm2
vpaddq ymm2, ymm12, ymm2
vpsubq ymm11, ymm14, ymm12
vpsubq ymm11, ymm11, ymm10
vpaddq ymm14, ymm15, ymm15
vpaddq ymm14, ymm14, ymm15
vpaddq ymm11, ymm11, ymm14
vmovapd [r8+47136], ymm3
vmovapd [r8+47168], ymm5
read_lanes_23 34368, 14, 3, 5
vpsubq ymm5, ymm14, ymm12
vpsubq ymm5, ymm5, ymm15
vpaddq ymm5, ymm10, ymm5
vpsubq ymm2, ymm2, ymm9
vpsubq ymm9, ymm11, ymm13
vpsubq ymm5, ymm5, ymm8
vpsubq ymm1, ymm2, ymm1
vpsubq ymm2, ymm9, ymm6
vpsubq ymm0, ymm5, ymm0
read_lanes_23 22464, 5, 6, 8
read_lanes_23 13312, 5, 8, 9
vpsubq ymm6, ymm6, ymm8
read_lanes_01 21568, 9, 10, 11
vpsubq ymm6, ymm6, ymm9
vpaddq ymm11, ymm6, ymm6
vpaddq ymm6, ymm11, ymm6
vpaddq ymm6, ymm5, ymm6
read_lanes_01 23360, 11, 12, 13
vpsubq ymm11, ymm11, ymm5
vpsubq ymm11, ymm11, ymm8
vpaddq ymm13, ymm9, ymm9
vpaddq ymm13, ymm13, ymm9
vpaddq ymm11, ymm11, ymm13
vpsubq ymm5, ymm12, ymm5
vpsubq ymm5, ymm5, ymm9
vpaddq ymm5, ymm8, ymm5
read_lanes_23 26048, 8, 9, 12
vpsubq ymm3, ymm3, ymm8
vpsubq ymm3, ymm3, ymm9
vpaddq ymm12, ymm3, ymm3
vpaddq ymm3, ymm12, ymm3
vpaddq ymm3, ymm7, ymm3
read_lanes_01 35264, 12, 13, 14
vpsubq ymm12, ymm12, ymm7
vpsubq ymm12, ymm12, ymm8
vpaddq ymm14, ymm9, ymm9
vpaddq ymm14, ymm14, ymm9
vpaddq ymm12, ymm12, ymm14
vpsubq ymm7, ymm13, ymm7
vpsubq ymm7, ymm7, ymm9
vpaddq ymm7, ymm8, ymm7
vpsllq ymm8, ymm3, 3
vpaddq ymm9, ymm7, ymm7
vpaddq ymm9, ymm9, ymm7
vpaddq ymm8, ymm8, ymm9
vpsllq ymm9, ymm12, 3
vpaddq ymm9, ymm3, ymm9
vpsllq ymm13, ymm7, 3
vpaddq ymm13, ymm12, ymm13
vpaddq ymm8, ymm6, ymm8
vpaddq ymm9, ymm11, ymm9
vpaddq ymm13, ymm5, ymm13
vmovapd [r8+47200], ymm13
read_lanes_01 36160, 14, 15, 13
vmovapd [r8+47232], ymm9
vmovapd [r8+47264], ymm8
read_lanes_23 35264, 13, 9, 8
vpsubq ymm8, ymm15, ymm9
vpsubq ymm8, ymm8, ymm14
vpaddq ymm15, ymm8, ymm8
vpaddq ymm8, ymm15, ymm8
vpaddq ymm8, ymm13, ymm8
vmovapd [r8+47296], ymm2
vmovapd [r8+47328], ymm0
read_lanes_23 36160, 15, 2, 0
vpsubq ymm0, ymm15, ymm13
vpsubq ymm0, ymm0, ymm9
vpaddq ymm15, ymm14, ymm14
vpaddq ymm15, ymm15, ymm14
vpaddq ymm0, ymm0, ymm15
vpsubq ymm2, ymm2, ymm13
vpsubq ymm2, ymm2, ymm14
vpaddq ymm2, ymm9, ymm2
vpsubq ymm6, ymm8, ymm6
vpsubq ymm0, ymm0, ymm11
vpsubq ymm2, ymm2, ymm5
vpsubq ymm3, ymm6, ymm3
vpsubq ymm0, ymm0, ymm12
vpsubq ymm2, ymm2, ymm7
read_lanes_23 21568, 5, 6, 7
read_lanes_23 23360, 7, 8, 9
vpsubq ymm7, ymm5, ymm7
vpaddq ymm7, ymm6, ymm7
vpaddq ymm9, ymm7, ymm7
vpaddq ymm7, ymm9, ymm7
vpsubq ymm7, ymm7, ymm10
vpsubq ymm8, ymm10, ymm8
vpaddq ymm8, ymm5, ymm8
vpaddq ymm9, ymm6, ymm6
vpaddq ymm9, ymm9, ymm6
vpsubq ymm8, ymm8, ymm9
read_lanes_01 24256, 9, 11, 12
vpsubq ymm9, ymm10, ymm9
vpaddq ymm6, ymm6, ymm9
vpsubq ymm5, ymm6, ymm5
read_lanes_01 37056, 6, 9, 10
read_lanes_01 26944, 10, 11, 12
vpsubq ymm6, ymm6, ymm11
read_lanes_23 26944, 12, 13, 14
vpsubq ymm6, ymm6, ymm12
vpaddq ymm13, ymm6, ymm6
vpaddq ymm6, ymm13, ymm6
vpaddq ymm6, ymm10, ymm6
vpsubq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm11
vpaddq ymm13, ymm12, ymm12
vpaddq ymm13, ymm13, ymm12
vpaddq ymm9, ymm9, ymm13
read_lanes_23 37056, 13, 14, 15
vpsubq ymm10, ymm13, ymm10
vpsubq ymm10, ymm10, ymm12
vpaddq ymm10, ymm11, ymm10
vpsllq ymm11, ymm6, 3
vpaddq ymm12, ymm10, ymm10
vpaddq ymm12, ymm12, ymm10
vpaddq ymm11, ymm11, ymm12
vpsllq ymm12, ymm9, 3
vpaddq ymm12, ymm6, ymm12
vpsllq ymm13, ymm10, 3
vpaddq ymm13, ymm9, ymm13
vpaddq ymm11, ymm7, ymm11
vpaddq ymm12, ymm8, ymm12
vpaddq ymm13, ymm5, ymm13
vmovapd [r8+47360], ymm2
vmovapd [r8+47392], ymm0
read_lanes_23 37952, 15, 2, 0
vmovapd [r8+47424], ymm3
vmovapd [r8+47456], ymm13
read_lanes_01 37952, 0, 3, 13
vpsubq ymm13, ymm15, ymm0
vpsubq ymm13, ymm13, ymm3
vpaddq ymm15, ymm13, ymm13
vpaddq ymm13, ymm15, ymm13
vpaddq ymm13, ymm14, ymm13
vpsubq ymm2, ymm2, ymm14
vpsubq ymm2, ymm2, ymm0
vpaddq ymm15, ymm3, ymm3
vpaddq ymm15, ymm15, ymm3
vpaddq ymm2, ymm2, ymm15
vpsubq ymm4, ymm4, ymm14
vpsubq ymm3, ymm4, ymm3
vpaddq ymm0, ymm0, ymm3
vpsubq ymm3, ymm13, ymm7
vpsubq ymm2, ymm2, ymm8
vpsubq ymm0, ymm0, ymm5
vpsubq ymm3, ymm3, ymm6
vpsubq ymm2, ymm2, ymm9
vpsubq ymm0, ymm0, ymm10
vpsllq ymm4, ymm1, 3
vmovapd ymm5, [r8+47328]
vpaddq ymm6, ymm5, ymm5
vpaddq ymm6, ymm6, ymm5
vpaddq ymm4, ymm4, ymm6
vmovapd ymm6, [r8+47296]
vpsllq ymm7, ymm6, 3
vpaddq ymm7, ymm1, ymm7
vpsllq ymm8, ymm5, 3
vpaddq ymm8, ymm6, ymm8
vpaddq ymm4, ymm4, [r8+47168]
vpaddq ymm7, ymm7, [r8+47136]
vpaddq ymm8, ymm8, [r8+47104]
vmovapd ymm9, [r8+47040]
vpaddq ymm10, ymm9, [r8+47072]
vmovapd ymm13, [r8+46976]
vpaddq ymm14, ymm13, [r8+47008]
vmovapd ymm15, [r8+46944]
vpaddq ymm5, ymm15, [r8+46912]
vpaddq ymm4, ymm4, ymm4
vpaddq ymm7, ymm7, ymm7
vpaddq ymm8, ymm8, ymm8
vpaddq ymm10, ymm10, ymm10
vpaddq ymm14, ymm14, ymm14
vpaddq ymm5, ymm5, ymm5
vmovapd [r8+47488], ymm14
vmovapd ymm14, [r8+47264]
vmovapd [r8+47520], ymm10
vpsubq ymm10, ymm14, ymm11
vmovapd [r8+47552], ymm5
vmovapd ymm5, [r8+47232]
vmovapd [r8+47584], ymm8
vpsubq ymm8, ymm5, ymm12
vmovapd [r8+47616], ymm7
vmovapd ymm7, [r8+47200]
vmovapd [r8+47648], ymm4
vpsubq ymm4, ymm7, [r8+47456]
vpaddq ymm9, ymm9, ymm9
vpsubq ymm9, ymm10, ymm9
vpaddq ymm10, ymm13, ymm13
vpsubq ymm8, ymm8, ymm10
vpaddq ymm10, ymm15, ymm15
vpsubq ymm4, ymm4, ymm10
vmovapd ymm10, [r8+47424]
vpsubq ymm13, ymm10, ymm3
vmovapd ymm15, [r8+47392]
vpsubq ymm10, ymm15, ymm2
vmovapd ymm15, [r8+47360]
vmovapd [r8+46944], ymm2
vpsubq ymm2, ymm15, ymm0
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm13, ymm1
vpaddq ymm6, ymm6, ymm6
vpsubq ymm6, ymm10, ymm6
vmovapd ymm10, [r8+47328]
vpaddq ymm10, ymm10, ymm10
vpsubq ymm2, ymm2, ymm10
write_lanes 41536, 2, 9, 8, 4, 10, 13, 15
vpaddq ymm2, ymm14, ymm11
vpaddq ymm4, ymm5, ymm12
vpaddq ymm5, ymm7, [r8+47456]
vmovapd ymm7, [r8+47168]
vpaddq ymm7, ymm7, ymm7
vpsubq ymm2, ymm2, ymm7
vmovapd ymm7, [r8+47648]
vmovapd ymm8, [r8+47616]
vmovapd ymm9, [r8+47584]
write_lanes 39744, 7, 8, 9, 2, 10, 11, 12
vmovapd ymm2, [r8+47136]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm4, ymm2
vmovapd ymm4, [r8+47104]
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm5, ymm4
write_lanes 40640, 2, 4, 1, 6, 5, 7, 8
vpaddq ymm1, ymm3, [r8+47424]
vmovapd ymm2, [r8+46944]
vpaddq ymm2, ymm2, [r8+47392]
vpaddq ymm0, ymm0, [r8+47360]
vmovapd ymm3, [r8+47072]
vpaddq ymm3, ymm3, ymm3
vpsubq ymm1, ymm1, ymm3
vmovapd ymm3, [r8+47520]
vmovapd ymm4, [r8+47488]
vmovapd ymm5, [r8+47552]
write_lanes 42432, 3, 4, 5, 1, 6, 7, 8
vmovapd ymm1, [r8+47008]
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+46912]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm0, ymm0, ymm2
vmovapd ymm2, [r8+46880]
vmovapd ymm3, [r8+46848]
write_lanes 43328, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+14208], [r8+39744], [r8+14208]; call {estimate}
buffers [r8+14784], [r8+40640], [r8+14784]; call {estimate}
buffers [r8+15360], [r8+41536], [r8+15360]; call {estimate}
buffers [r8+45120], [r8+42432], [r8+45120]; call {estimate}
buffers [r8+45696], [r8+43328], [r8+45696]; call {estimate}
buffers [r8+46272], [r8+44224], [r8+46272]; call {estimate}
buffers [r8+0], [r8+39744], [r8+14208]; call {fold}
buffers [r8+512], [r8+40640], [r8+14784]; call {fold}
buffers [r8+1024], [r8+41536], [r8+15360]; call {fold}
buffers [r8+1536], [r8+42432], [r8+45120]; call {fold}
buffers [r8+2048], [r8+43328], [r8+45696]; call {fold}
buffers [r8+3072], [r8+44224], [r8+46272]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+128], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+384], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+640], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+896], ymm1
read_lanes_01 1024, 0, 1, 2
vmovapd [r9+rax+1024], ymm0
vmovapd [r9+rax+1152], ymm1
read_lanes_23 1024, 0, 1, 2
vmovapd [r9+rax+1280], ymm0
vmovapd [r9+rax+1408], ymm1
read_lanes_01 1536, 0, 1, 2
vmovapd [r9+rax+1536], ymm0
vmovapd [r9+rax+1664], ymm1
read_lanes_23 1536, 0, 1, 2
vmovapd [r9+rax+1792], ymm0
vmovapd [r9+rax+1920], ymm1
read_lanes_01 2048, 0, 1, 2
vmovapd [r9+rax+2048], ymm0
vmovapd [r9+rax+2176], ymm1
read_lanes_23 2048, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+128], ymm1
read_lanes_01 2560, 0, 1, 2
vmovapd [r10+rax+512], ymm1
read_lanes_23 2560, 0, 1, 2
vmovapd [r10+rax+640], ymm0
vmovapd [r10+rax+1024], ymm1
read_lanes_01 3072, 0, 1, 2
vmovapd [r10+rax+256], ymm0
vmovapd [r10+rax+384], ymm1
read_lanes_23 3072, 0, 1, 2
vmovapd [r10+rax+768], ymm0
vmovapd [r10+rax+896], ymm1
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 47 products in 12 calls, and 27 reductions in 7.
        #[inline(never)]
        pub(super) fn line_double(
            _: Form,
            line: &mut [Element; 9],
            t: &mut [[Element; 3]; 3],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    515, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 24 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+384]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+512]
vaddpd ymm3, ymm2, [r10+rax+128]
vmovapd ymm4, [r10+rax+640]
vaddpd ymm5, ymm4, [r10+rax+256]
vmovapd ymm6, [r10+rax+0]
write_lanes 1536, 5, 5, 6, 6, 7, 8, 9
vmulpd ymm7, ymm3, [rcx+3136]
vsubpd ymm3, ymm1, ymm3
vaddpd ymm3, ymm5, ymm3
vmovapd ymm8, [rcx+3136]
vmulpd ymm9, ymm8, [r10+rax+128]
write_lanes 1024, 7, 5, 6, 9, 10, 11, 12
vsubpd ymm5, ymm6, [r10+rax+128]
vaddpd ymm5, ymm5, [r10+rax+256]
vmovapd ymm6, [r10+rax+256]
write_lanes 2560, 5, 6, 0, 0, 9, 10, 11
vmulpd ymm9, ymm2, ymm8
write_lanes 2048, 5, 6, 0, 9, 10, 11, 12
vsubpd ymm5, ymm0, ymm2
vaddpd ymm5, ymm4, ymm5
vaddpd ymm0, ymm0, [r10+rax+768]
write_lanes 3584, 5, 4, 4, 0, 6, 10, 11
write_lanes 3072, 5, 9, 4, 0, 6, 10, 11
vaddpd ymm2, ymm2, [r10+rax+896]
vaddpd ymm4, ymm4, [r10+rax+1024]
vmovapd ymm5, [r10+rax+768]
write_lanes 4608, 0, 4, 4, 5, 6, 9, 10
vmulpd ymm6, ymm2, ymm8
write_lanes 4096, 6, 6, 4, 5, 9, 10, 11
vsubpd ymm0, ymm0, ymm2
vaddpd ymm0, ymm4, ymm0
write_lanes 512, 3, 0, 1, 1, 2, 4, 6
write_lanes 0, 3, 0, 1, 7, 2, 4, 6
vmulpd ymm0, ymm8, [r10+rax+896]
vsubpd ymm1, ymm5, [r10+rax+896]
vaddpd ymm1, ymm1, [r10+rax+1024]
vmovapd ymm2, [r10+rax+1024]
write_lanes 5632, 5, 1, 2, 2, 3, 4, 6
write_lanes 5120, 0, 1, 0, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+6144], [r8+1024], [r8+1536]; call {multiply}
buffers [r8+7040], [r8+2048], [r8+2560]; call {multiply}
buffers [r8+7936], [r8+3072], [r8+3584]; call {multiply}
buffers [r8+8832], [r8+4096], [r8+4608]; call {multiply}
buffers [r8+9728], [r8+5120], [r8+5632]; call {multiply}
buffers [r8+10624], [r8+0], [r8+512]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 6144, 0, 1, 2
vpaddq ymm0, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
read_lanes_23 10624, 1, 2, 3
vpaddq ymm0, ymm2, ymm0
read_lanes_01 7040, 1, 2, 3
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
read_lanes_23 6144, 2, 3, 4
vpaddq ymm1, ymm3, ymm1
vpsubq ymm0, ymm0, ymm1
read_lanes_23 7040, 1, 2, 3
read_lanes_01 7936, 3, 4, 5
vpaddq ymm3, ymm2, ymm3
vpaddq ymm3, ymm4, ymm3
vpsubq ymm3, ymm3, ymm1
read_lanes_23 7936, 5, 6, 7
vpsubq ymm3, ymm3, ymm5
vpaddq ymm7, ymm4, ymm4
vpaddq ymm4, ymm7, ymm4
vpaddq ymm1, ymm1, ymm4
vpaddq ymm4, ymm5, ymm5
vpaddq ymm4, ymm4, ymm5
vpaddq ymm2, ymm2, ymm4
vpsubq ymm0, ymm0, ymm2
read_lanes_01 8832, 4, 5, 7
vpaddq ymm7, ymm5, ymm5
vpaddq ymm5, ymm7, ymm5
vpaddq ymm5, ymm6, ymm5
read_lanes_23 8832, 6, 7, 8
vpaddq ymm8, ymm6, ymm6
vpaddq ymm6, ymm8, ymm6
vpaddq ymm4, ymm4, ymm6
vpsubq ymm5, ymm5, ymm1
vpsubq ymm4, ymm4, ymm2
read_lanes_01 9728, 6, 8, 9
vpaddq ymm8, ymm6, ymm8
read_lanes_23 9728, 9, 10, 11
vpaddq ymm8, ymm9, ymm8
vpsubq ymm8, ymm8, ymm7
vpsubq ymm8, ymm8, ymm10
vpaddq ymm11, ymm9, ymm9
vpaddq ymm9, ymm11, ymm9
vpaddq ymm7, ymm7, ymm9
vpaddq ymm9, ymm10, ymm10
vpaddq ymm9, ymm9, ymm10
vpaddq ymm6, ymm6, ymm9
vpsubq ymm5, ymm5, ymm7
vpsubq ymm4, ymm4, ymm6
write_lanes 11520, 0, 5, 4, 1, 9, 10, 11
vpsllq ymm0, ymm7, 2
vpaddq ymm1, ymm7, ymm7
vpaddq ymm0, ymm0, ymm1
vpsllq ymm1, ymm6, 5
vpsllq ymm4, ymm6, 4
vpaddq ymm1, ymm1, ymm4
vpaddq ymm0, ymm0, ymm1
vpsllq ymm1, ymm8, 5
vpsllq ymm4, ymm8, 4
vpaddq ymm1, ymm1, ymm4
vpsllq ymm4, ymm6, 2
vpaddq ymm5, ymm6, ymm6
vpaddq ymm4, ymm4, ymm5
vpaddq ymm1, ymm1, ymm4
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
write_lanes 12416, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+13312], [r8+11520], [r8+13312]; call {estimate}
buffers [r8+13888], [r8+12416], [r8+13888]; call {estimate}
buffers [r8+0], [r8+11520], [r8+13312]; call {fold}
buffers [r8+512], [r8+12416], [r8+13888]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+3136]
vmulpd ymm1, ymm0, [r10+rax+128]
read_lanes_01 0, 2, 3, 4
read_lanes_23 512, 4, 5, 6
read_lanes_23 0, 6, 7, 8
write_lanes 2560, 2, 5, 5, 6, 8, 9, 10
vmulpd ymm2, ymm4, [rcx+3168]
vmulpd ymm8, ymm5, [rcx+3168]
read_lanes_01 512, 9, 10, 11
vsubpd ymm11, ymm9, ymm2
vaddpd ymm2, ymm9, ymm2
vaddpd ymm8, ymm10, ymm8
vmulpd ymm2, ymm2, ymm0
vmulpd ymm0, ymm4, ymm0
vmulpd ymm4, ymm7, [rcx+3200]
vmulpd ymm7, ymm9, [rcx+3200]
write_lanes 2048, 11, 0, 5, 7, 9, 10, 12
vaddpd ymm0, ymm4, ymm7
write_lanes 1024, 2, 8, 0, 1, 4, 5, 7
vaddpd ymm0, ymm3, ymm6
vmovapd ymm1, [r10+rax+256]
write_lanes 1536, 8, 8, 0, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1024]; call {carry}
buffers [r8+11520], [r8+2048], [r8+2560]; call {multiply}
buffers [r8+12416], [r8+1024], [r8+1536]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 10624, 0, 1, 2
read_lanes_01 10624, 2, 3, 4
vpaddq ymm1, ymm1, ymm2
read_lanes_01 6144, 2, 4, 5
vpaddq ymm1, ymm2, ymm1
vpsubq ymm1, ymm1, ymm0
vpsubq ymm1, ymm1, ymm4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm0, ymm0, ymm2
read_lanes_23 6144, 2, 4, 5
read_lanes_01 7040, 5, 6, 7
vpaddq ymm5, ymm4, ymm5
read_lanes_23 12416, 7, 8, 9
vpaddq ymm5, ymm8, ymm5
vpsubq ymm5, ymm5, ymm2
vpsubq ymm5, ymm5, ymm6
vpaddq ymm7, ymm8, ymm8
vpaddq ymm7, ymm7, ymm8
vpaddq ymm2, ymm2, ymm7
vpaddq ymm7, ymm6, ymm6
vpaddq ymm6, ymm7, ymm6
vpaddq ymm4, ymm4, ymm6
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm5
read_lanes_23 7040, 5, 6, 7
read_lanes_01 7936, 7, 8, 9
vpaddq ymm6, ymm6, ymm7
vpaddq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, ymm5
read_lanes_23 7936, 7, 9, 10
vpsubq ymm6, ymm6, ymm7
vpaddq ymm7, ymm8, ymm8
vpaddq ymm7, ymm7, ymm8
vpaddq ymm5, ymm5, ymm7
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm6
read_lanes_01 8832, 5, 7, 8
vpaddq ymm3, ymm5, ymm3
vpaddq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm9
read_lanes_23 8832, 5, 7, 8
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm6
read_lanes_01 9728, 5, 6, 8
vpaddq ymm5, ymm5, ymm6
read_lanes_23 9728, 6, 8, 9
vpaddq ymm5, ymm6, ymm5
vpsubq ymm5, ymm5, ymm7
vpsubq ymm5, ymm5, ymm8
vpaddq ymm8, ymm6, ymm6
vpaddq ymm6, ymm8, ymm6
vpaddq ymm6, ymm7, ymm6
vpsubq ymm3, ymm3, ymm5
vpsllq ymm7, ymm6, 5
vpsllq ymm6, ymm6, 4
vpaddq ymm6, ymm7, ymm6
vpsllq ymm7, ymm5, 4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm5, ymm7, ymm5
vpaddq ymm5, ymm6, ymm5
vpaddq ymm6, ymm5, ymm5
vpaddq ymm5, ymm6, ymm5
write_lanes 14464, 0, 1, 3, 5, 6, 7, 8
vpaddq ymm0, ymm2, ymm2
vpaddq ymm0, ymm0, ymm2
vpaddq ymm1, ymm4, ymm4
vpaddq ymm1, ymm1, ymm4
read_lanes_23 512, 2, 3, 4
read_lanes_01 512, 4, 5, 6
vsubpd ymm2, ymm2, ymm4
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
vsubpd ymm3, ymm3, ymm5
vaddpd ymm3, ymm3, [rcx+96]
vpsubq ymm3, ymm3, [rcx+96]
write_lanes 15360, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+512]
mov eax, 128
2:
read_lanes_23 10624, 0, 1, 2
read_lanes_01 10624, 2, 3, 4
vpaddq ymm1, ymm1, ymm2
read_lanes_01 6144, 2, 4, 5
vpaddq ymm1, ymm2, ymm1
vpsubq ymm1, ymm1, ymm0
vpsubq ymm1, ymm1, ymm4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm0, ymm0, ymm2
read_lanes_23 6144, 2, 4, 5
read_lanes_01 7040, 5, 6, 7
vpaddq ymm5, ymm4, ymm5
read_lanes_23 12416, 7, 8, 9
vpaddq ymm5, ymm8, ymm5
vpsubq ymm5, ymm5, ymm2
vpsubq ymm5, ymm5, ymm6
vpaddq ymm7, ymm8, ymm8
vpaddq ymm7, ymm7, ymm8
vpaddq ymm2, ymm2, ymm7
vpaddq ymm7, ymm6, ymm6
vpaddq ymm6, ymm7, ymm6
vpaddq ymm4, ymm4, ymm6
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm5
read_lanes_23 7040, 5, 6, 7
read_lanes_01 7936, 7, 8, 9
vpaddq ymm6, ymm6, ymm7
vpaddq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, ymm5
read_lanes_23 7936, 7, 9, 10
vpsubq ymm6, ymm6, ymm7
vpaddq ymm7, ymm8, ymm8
vpaddq ymm7, ymm7, ymm8
vpaddq ymm5, ymm5, ymm7
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm6
read_lanes_01 8832, 5, 7, 8
vpaddq ymm3, ymm5, ymm3
vpaddq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm9
read_lanes_23 8832, 5, 7, 8
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm6
read_lanes_01 9728, 5, 6, 8
vpaddq ymm5, ymm5, ymm6
read_lanes_23 9728, 6, 8, 9
vpaddq ymm5, ymm6, ymm5
vpsubq ymm5, ymm5, ymm7
vpsubq ymm5, ymm5, ymm8
vpaddq ymm8, ymm6, ymm6
vpaddq ymm6, ymm8, ymm6
vpaddq ymm6, ymm7, ymm6
vpsubq ymm3, ymm3, ymm5
vpsllq ymm7, ymm6, 5
vpsllq ymm6, ymm6, 4
vpaddq ymm6, ymm7, ymm6
vpsllq ymm7, ymm5, 4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm5, ymm7, ymm5
vpaddq ymm5, ymm6, ymm5
vpaddq ymm6, ymm5, ymm5
vpaddq ymm5, ymm6, ymm5
write_lanes 14464, 0, 1, 3, 5, 6, 7, 8
vpaddq ymm0, ymm2, ymm2
vpaddq ymm0, ymm0, ymm2
vpaddq ymm1, ymm4, ymm4
vpaddq ymm1, ymm1, ymm4
vmovapd ymm2, [rcx+0]
write_lanes 15360, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+13312], [r8+14464], [r8+13312]; call {estimate}
buffers [r8+13888], [r8+15360], [r8+13888]; call {estimate}
buffers [r8+1024], [r8+14464], [r8+13312]; call {fold}
buffers [r8+1536], [r8+15360], [r8+13888]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1024, 0, 1, 2
vmulpd ymm2, ymm1, [rcx+3168]
read_lanes_23 512, 3, 4, 5
vmulpd ymm5, ymm3, [rcx+3168]
vmulpd ymm6, ymm4, [rcx+3168]
read_lanes_23 0, 7, 8, 9
vsubpd ymm9, ymm8, ymm2
read_lanes_01 512, 10, 11, 12
vsubpd ymm12, ymm10, ymm5
vsubpd ymm13, ymm11, ymm6
vmovapd [r8+16256], ymm7
read_lanes_01 0, 14, 15, 7
vmovapd [r8+16288], ymm15
vmovapd [r8+16320], ymm0
read_lanes_01 1024, 7, 15, 0
vaddpd ymm0, ymm14, ymm15
vmovapd [r8+16352], ymm4
vaddpd ymm4, ymm12, ymm13
vaddpd ymm14, ymm7, ymm14
vaddpd ymm12, ymm9, ymm12
vaddpd ymm7, ymm7, ymm15
vaddpd ymm9, ymm9, ymm13
vaddpd ymm2, ymm8, ymm2
vaddpd ymm5, ymm10, ymm5
vaddpd ymm6, ymm11, ymm6
vmovapd [r8+16384], ymm13
vmulpd ymm13, ymm5, [rcx+3136]
vsubpd ymm5, ymm2, ymm5
vaddpd ymm5, ymm6, ymm5
vmovapd [r8+16416], ymm13
vmovapd [r8+16448], ymm2
write_lanes 2560, 5, 0, 14, 7, 6, 13, 2
write_lanes 2048, 5, 4, 12, 9, 0, 2, 6
vsubpd ymm0, ymm1, ymm3
vaddpd ymm0, ymm0, [r8+16352]
vmovapd ymm2, [r8+16320]
write_lanes 4608, 15, 1, 0, 2, 3, 4, 5
vmulpd ymm3, ymm8, [rcx+3200]
vmulpd ymm4, ymm10, [rcx+3200]
vmulpd ymm5, ymm11, [rcx+3200]
vmovapd ymm6, [r8+16384]
write_lanes 4096, 6, 1, 0, 5, 7, 8, 9
vaddpd ymm0, ymm4, ymm5
vaddpd ymm1, ymm2, [r8+16256]
vaddpd ymm3, ymm3, ymm5
vmovapd ymm4, [r8+16448]
vmovapd ymm5, [r8+16416]
write_lanes 3072, 4, 5, 0, 3, 6, 7, 8
vaddpd ymm0, ymm2, [r8+16288]
write_lanes 3584, 4, 4, 1, 0, 2, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+3072]; call {carry}
buffers [r8+2560]; call {carry}
buffers [r8+2048]; call {carry}
buffers [r8+7936], [r8+4096], [r8+4608]; call {multiply}
buffers [r8+8832], [r8+3072], [r8+3584]; call {multiply}
buffers [r8+9728], [r8+2048], [r8+2560]; call {multiply}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
read_lanes_23 1024, 1, 2, 3
read_lanes_01 0, 1, 3, 4
write_lanes 2560, 0, 2, 3, 3, 1, 4, 5
vmulpd ymm0, ymm2, [rcx+3168]
read_lanes_23 0, 1, 2, 3
vsubpd ymm0, ymm2, ymm0
read_lanes_23 512, 1, 3, 4
vmulpd ymm1, ymm1, [rcx+3136]
vmulpd ymm2, ymm2, [rcx+3200]
write_lanes 2048, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+10624], [r8+2048], [r8+2560]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 9728, 0, 1, 2
read_lanes_01 11520, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
read_lanes_01 7936, 4, 5, 6
vpsubq ymm1, ymm1, ymm4
vpaddq ymm6, ymm1, ymm1
vpaddq ymm1, ymm6, ymm1
read_lanes_01 10624, 6, 7, 8
vpaddq ymm1, ymm6, ymm1
read_lanes_23 9728, 8, 9, 10
vpsubq ymm6, ymm9, ymm6
vpsubq ymm4, ymm6, ymm4
vpaddq ymm2, ymm2, ymm4
read_lanes_01 8832, 4, 6, 8
vpaddq ymm0, ymm6, ymm0
read_lanes_01 12416, 8, 9, 10
vpaddq ymm0, ymm8, ymm0
vpsubq ymm0, ymm0, ymm4
vpsubq ymm0, ymm0, ymm9
vpaddq ymm10, ymm8, ymm8
vpaddq ymm8, ymm10, ymm8
vpaddq ymm4, ymm4, ymm8
vpaddq ymm8, ymm9, ymm9
vpaddq ymm8, ymm8, ymm9
vpaddq ymm6, ymm6, ymm8
read_lanes_23 7936, 8, 9, 10
vpaddq ymm8, ymm7, ymm8
vpaddq ymm8, ymm3, ymm8
vpsubq ymm8, ymm8, ymm5
read_lanes_23 11520, 10, 11, 12
vpsubq ymm8, ymm8, ymm10
vpaddq ymm12, ymm3, ymm3
vpaddq ymm3, ymm12, ymm3
vpaddq ymm3, ymm5, ymm3
vpaddq ymm5, ymm10, ymm10
vpaddq ymm5, ymm5, ymm10
vpaddq ymm5, ymm7, ymm5
vpsllq ymm7, ymm3, 3
vpsllq ymm3, ymm3, 2
vpaddq ymm3, ymm7, ymm3
vpsllq ymm7, ymm5, 3
vpsllq ymm5, ymm5, 2
vpaddq ymm5, ymm7, ymm5
vpsllq ymm7, ymm8, 3
vpsllq ymm8, ymm8, 2
vpaddq ymm7, ymm7, ymm8
vpsubq ymm3, ymm4, ymm3
vpsubq ymm4, ymm6, ymm5
write_lanes 14464, 1, 2, 3, 4, 5, 6, 8
vpsubq ymm0, ymm0, ymm7
read_lanes_23 12416, 1, 2, 3
read_lanes_23 10624, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm11
vpaddq ymm3, ymm9, ymm9
vpaddq ymm3, ymm3, ymm9
vpaddq ymm1, ymm1, ymm3
read_lanes_23 8832, 3, 4, 5
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, ymm9
vpaddq ymm2, ymm11, ymm2
read_lanes_23 1024, 3, 4, 5
read_lanes_23 0, 3, 5, 6
vsubpd ymm3, ymm4, ymm5
vaddpd ymm3, ymm3, [rcx+96]
vpsubq ymm3, ymm3, [rcx+96]
write_lanes 15360, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+512]
mov eax, 128
2:
read_lanes_01 9728, 0, 1, 2
read_lanes_01 11520, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
read_lanes_01 7936, 4, 5, 6
vpsubq ymm1, ymm1, ymm4
vpaddq ymm6, ymm1, ymm1
vpaddq ymm1, ymm6, ymm1
read_lanes_01 10624, 6, 7, 8
vpaddq ymm1, ymm6, ymm1
read_lanes_23 9728, 8, 9, 10
vpsubq ymm6, ymm9, ymm6
vpsubq ymm4, ymm6, ymm4
vpaddq ymm2, ymm2, ymm4
read_lanes_01 8832, 4, 6, 8
vpaddq ymm0, ymm6, ymm0
read_lanes_01 12416, 8, 9, 10
vpaddq ymm0, ymm8, ymm0
vpsubq ymm0, ymm0, ymm4
vpsubq ymm0, ymm0, ymm9
vpaddq ymm10, ymm8, ymm8
vpaddq ymm8, ymm10, ymm8
vpaddq ymm4, ymm4, ymm8
vpaddq ymm8, ymm9, ymm9
vpaddq ymm8, ymm8, ymm9
vpaddq ymm6, ymm6, ymm8
read_lanes_23 7936, 8, 9, 10
vpaddq ymm8, ymm7, ymm8
vpaddq ymm8, ymm3, ymm8
vpsubq ymm8, ymm8, ymm5
read_lanes_23 11520, 10, 11, 12
vpsubq ymm8, ymm8, ymm10
vpaddq ymm12, ymm3, ymm3
vpaddq ymm3, ymm12, ymm3
vpaddq ymm3, ymm5, ymm3
vpaddq ymm5, ymm10, ymm10
vpaddq ymm5, ymm5, ymm10
vpaddq ymm5, ymm7, ymm5
vpsllq ymm7, ymm3, 3
vpsllq ymm3, ymm3, 2
vpaddq ymm3, ymm7, ymm3
vpsllq ymm7, ymm5, 3
vpsllq ymm5, ymm5, 2
vpaddq ymm5, ymm7, ymm5
vpsllq ymm7, ymm8, 3
vpsllq ymm8, ymm8, 2
vpaddq ymm7, ymm7, ymm8
vpsubq ymm3, ymm4, ymm3
vpsubq ymm4, ymm6, ymm5
write_lanes 14464, 1, 2, 3, 4, 5, 6, 8
vpsubq ymm0, ymm0, ymm7
read_lanes_23 12416, 1, 2, 3
read_lanes_23 10624, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm11
vpaddq ymm3, ymm9, ymm9
vpaddq ymm3, ymm3, ymm9
vpaddq ymm1, ymm1, ymm3
read_lanes_23 8832, 3, 4, 5
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, ymm9
vpaddq ymm2, ymm11, ymm2
vmovapd ymm3, [rcx+0]
write_lanes 15360, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+13312], [r8+14464], [r8+13312]; call {estimate}
buffers [r8+13888], [r8+15360], [r8+13888]; call {estimate}
buffers [r8+512], [r8+14464], [r8+13312]; call {fold}
buffers [r8+2048], [r8+15360], [r8+13888]; call {fold}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 6144, 0, 1, 2
read_lanes_01 7040, 2, 3, 4
vpaddq ymm1, ymm1, ymm2
read_lanes_23 12416, 2, 4, 5
vpaddq ymm1, ymm4, ymm1
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, ymm3
read_lanes_23 9728, 1, 2, 3
read_lanes_01 10624, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
read_lanes_01 11520, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
read_lanes_01 7936, 2, 3, 4
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm1, ymm1, ymm2
read_lanes_23 8832, 2, 3, 4
read_lanes_23 11520, 3, 4, 5
vpsubq ymm2, ymm2, ymm4
read_lanes_23 7936, 3, 4, 5
vpsubq ymm2, ymm2, ymm4
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
read_lanes_23 10624, 3, 4, 5
vpaddq ymm2, ymm3, ymm2
vpaddq ymm3, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
write_lanes 14464, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+13312], [r8+14464], [r8+13312]; call {estimate}
buffers [r8+2560], [r8+14464], [r8+13312]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmulpd ymm0, ymm1, [rcx+3264]
vmovapd [r9+rax+768], ymm0
read_lanes_23 0, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+3264]
vmovapd [r9+rax+896], ymm0
read_lanes_23 1024, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+3264]
vmovapd [r9+rax+1024], ymm0
read_lanes_01 512, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+256], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r10+rax+384], ymm0
vmovapd [r10+rax+512], ymm1
read_lanes_01 1536, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+512], ymm1
read_lanes_23 1536, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+256], ymm1
read_lanes_01 2048, 0, 1, 2
vmovapd [r10+rax+640], ymm0
vmovapd [r10+rax+896], ymm1
read_lanes_23 2048, 0, 1, 2
vmovapd [r10+rax+1024], ymm0
vmovapd [r9+rax+0], ymm1
read_lanes_01 2560, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r10+rax+128], ymm1
read_lanes_23 2560, 0, 1, 2
vmovapd [r10+rax+768], ymm0
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// `line` = the line through `t` and `q`; `t = t + q`.
        ///
        /// 76 products in 19 calls, and 33 reductions in 9.
        #[inline(never)]
        pub(super) fn line_add(
            _: Form,
            line: &mut [Element; 9],
            t: &mut [[Element; 3]; 3],
            q: &[[Element; 3]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    634, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr()],
                    r"
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+640]
vaddpd ymm1, ymm0, [r11+rax+512]
vmovapd ymm2, [r10+rax+768]
vmovapd ymm3, [r10+rax+896]
vmovapd ymm4, [r10+rax+1024]
write_lanes 0, 2, 3, 4, 1, 5, 6, 7
vaddpd ymm1, ymm3, ymm4
vmovapd ymm5, [r11+rax+384]
vmovapd ymm6, [r11+rax+512]
write_lanes 512, 5, 6, 0, 1, 7, 8, 9
vaddpd ymm6, ymm5, ymm6
vaddpd ymm7, ymm2, ymm3
vaddpd ymm0, ymm5, ymm0
write_lanes 1024, 6, 0, 2, 3, 5, 8, 9
vaddpd ymm0, ymm2, ymm4
write_lanes 2048, 4, 1, 7, 0, 2, 3, 5
vmovapd ymm1, [r11+rax+0]
vmovapd ymm2, [r11+rax+128]
write_lanes 1536, 7, 0, 1, 2, 3, 4, 5
vaddpd ymm0, ymm2, [r11+rax+256]
vaddpd ymm2, ymm1, ymm2
vaddpd ymm1, ymm1, [r11+rax+256]
vmovapd ymm3, [r11+rax+256]
write_lanes 2560, 3, 0, 2, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+3072], [r8+0], [r8+512]; call {multiply}
buffers [r8+3968], [r8+1024], [r8+1536]; call {multiply}
buffers [r8+4864], [r8+2048], [r8+2560]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 3072, 0, 1, 2
read_lanes_01 3072, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 3968, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpaddq ymm6, ymm0, ymm0
vpaddq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
vmovapd ymm2, [rcx+96]
vaddpd ymm3, ymm2, [r10+rax+384]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm1, ymm3, ymm1
vaddpd ymm3, ymm2, [r10+rax+512]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm3, ymm3, ymm4
vaddpd ymm4, ymm2, [r10+rax+640]
vpsubq ymm4, ymm4, ymm2
vpsubq ymm0, ymm4, ymm0
read_lanes_01 4864, 4, 5, 6
read_lanes_23 3968, 6, 7, 8
vpsubq ymm5, ymm5, ymm7
vpsubq ymm4, ymm5, ymm4
vpaddq ymm5, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vpaddq ymm4, ymm6, ymm4
vaddpd ymm5, ymm2, [r10+rax+0]
vpsubq ymm2, ymm5, ymm2
vpsubq ymm2, ymm2, ymm4
write_lanes 5760, 1, 3, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+512]
mov eax, 128
2:
read_lanes_23 3072, 0, 1, 2
read_lanes_01 3072, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 3968, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpaddq ymm6, ymm0, ymm0
vpaddq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
vmovapd ymm2, [rcx+0]
vpsubq ymm1, ymm2, ymm1
vpsubq ymm3, ymm2, ymm4
vpsubq ymm0, ymm2, ymm0
read_lanes_01 4864, 4, 5, 6
read_lanes_23 3968, 6, 7, 8
vpsubq ymm5, ymm5, ymm7
vpsubq ymm4, ymm5, ymm4
vpaddq ymm5, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vpaddq ymm4, ymm6, ymm4
vpsubq ymm2, ymm2, ymm4
write_lanes 5760, 1, 3, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+6656], [r8+5760], [r8+6656]; call {estimate}
buffers [r8+0], [r8+5760], [r8+6656]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
read_lanes_01 0, 2, 3, 4
write_lanes 2048, 0, 0, 2, 3, 4, 5, 6
vmovapd ymm4, [r11+rax+256]
vaddpd ymm5, ymm4, [r11+rax+128]
vmovapd ymm6, [r11+rax+128]
vaddpd ymm7, ymm6, [r11+rax+0]
vaddpd ymm8, ymm4, [r11+rax+0]
write_lanes 2560, 4, 5, 7, 8, 9, 10, 11
vmulpd ymm4, ymm3, [rcx+3136]
vmovapd ymm5, [r11+rax+0]
write_lanes 1536, 4, 0, 5, 6, 7, 8, 9
vsubpd ymm5, ymm2, ymm3
vaddpd ymm5, ymm0, ymm5
write_lanes 1024, 1, 2, 2, 5, 6, 7, 8
write_lanes 512, 1, 2, 4, 5, 6, 7, 8
vaddpd ymm1, ymm3, ymm0
vaddpd ymm3, ymm2, ymm3
vaddpd ymm2, ymm2, ymm0
write_lanes 7232, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+3072], [r8+512], [r8+1024]; call {multiply}
buffers [r8+5760], [r8+1536], [r8+2048]; call {multiply}
buffers [r8+7744], [r8+2560], [r8+7232]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 4864, 0, 1, 2
read_lanes_23 3968, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_01 4864, 4, 5, 6
vpaddq ymm5, ymm4, ymm4
vpaddq ymm5, ymm5, ymm4
vpaddq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm3, ymm1
vmovapd ymm2, [rcx+96]
vaddpd ymm3, ymm2, [r10+rax+128]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm0, ymm3, ymm0
vaddpd ymm3, ymm2, [r10+rax+256]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm1, ymm2, ymm1
read_lanes_01 5760, 2, 3, 4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
read_lanes_01 3072, 4, 5, 6
vpaddq ymm2, ymm5, ymm2
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
read_lanes_23 3072, 4, 5, 6
vpaddq ymm3, ymm4, ymm3
write_lanes 8640, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+512]
mov eax, 128
2:
read_lanes_23 4864, 0, 1, 2
read_lanes_23 3968, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_01 4864, 4, 5, 6
vpaddq ymm5, ymm4, ymm4
vpaddq ymm5, ymm5, ymm4
vpaddq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm3, ymm1
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
read_lanes_01 5760, 2, 3, 4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
read_lanes_01 3072, 4, 5, 6
vpaddq ymm2, ymm5, ymm2
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
read_lanes_23 3072, 4, 5, 6
vpaddq ymm3, ymm4, ymm3
write_lanes 8640, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+6656], [r8+8640], [r8+6656]; call {estimate}
buffers [r8+512], [r8+8640], [r8+6656]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+640]
vaddpd ymm1, ymm0, [r11+rax+512]
vmovapd ymm2, [r11+rax+512]
vaddpd ymm3, ymm2, [r11+rax+384]
write_lanes 7232, 2, 0, 1, 3, 4, 5, 6
vmovapd ymm0, [r10+rax+896]
vaddpd ymm1, ymm0, [r10+rax+768]
vmovapd ymm2, [r10+rax+768]
vmovapd ymm3, [r11+rax+384]
write_lanes 2048, 2, 0, 1, 3, 4, 5, 6
read_lanes_01 512, 0, 1, 2
vmulpd ymm2, ymm0, [rcx+3136]
read_lanes_23 0, 3, 4, 5
vsubpd ymm3, ymm4, ymm0
vaddpd ymm3, ymm1, ymm3
write_lanes 1536, 4, 3, 1, 1, 5, 6, 7
write_lanes 1024, 2, 3, 2, 1, 5, 6, 7
vaddpd ymm2, ymm0, ymm1
vaddpd ymm3, ymm4, ymm0
write_lanes 9536, 0, 1, 2, 3, 5, 6, 7
read_lanes_23 512, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
write_lanes 2560, 0, 1, 2, 4, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+3968], [r8+1024], [r8+1536]; call {multiply}
buffers [r8+4864], [r8+2048], [r8+2560]; call {multiply}
buffers [r8+8640], [r8+7232], [r8+9536]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3968, 0, 1, 2
vpaddq ymm1, ymm0, ymm1
read_lanes_23 3968, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lanes_01 3072, 4, 5, 6
vpsubq ymm1, ymm1, ymm4
vpsubq ymm1, ymm1, ymm3
vpaddq ymm6, ymm2, ymm2
vpaddq ymm2, ymm6, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm0, ymm0, ymm3
read_lanes_23 3072, 3, 4, 6
vpaddq ymm3, ymm3, ymm4
read_lanes_01 5760, 4, 6, 7
vpaddq ymm3, ymm4, ymm3
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm6
write_lanes 10048, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+6656], [r8+10048], [r8+6656]; call {estimate}
buffers [r8+1024], [r8+10048], [r8+6656]; call {fold}
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+1024]
vaddpd ymm1, ymm0, [r10+rax+896]
vmovapd ymm2, [r11+rax+640]
vaddpd ymm2, ymm2, [r11+rax+384]
vaddpd ymm3, ymm0, [r10+rax+768]
write_lanes 11456, 0, 1, 3, 2, 4, 5, 6
read_lanes_01 512, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_23 0, 3, 4, 5
write_lanes 1536, 4, 0, 1, 2, 3, 5, 6
read_lanes_01 1024, 2, 3, 5
read_lanes_23 1024, 5, 6, 7
vaddpd ymm7, ymm3, ymm5
write_lanes 2048, 2, 3, 5, 7, 8, 9, 10
vaddpd ymm0, ymm4, ymm0
vaddpd ymm8, ymm2, ymm3
vaddpd ymm1, ymm4, ymm1
vmovapd ymm4, [r10+rax+0]
vmovapd ymm9, [r10+rax+128]
write_lanes 2560, 0, 1, 4, 9, 10, 11, 12
vaddpd ymm0, ymm2, ymm5
write_lanes 10944, 5, 7, 8, 0, 10, 11, 12
write_lanes 7232, 8, 0, 2, 3, 5, 7, 10
vaddpd ymm0, ymm9, [r10+rax+256]
vaddpd ymm2, ymm4, ymm9
vaddpd ymm3, ymm4, [r10+rax+256]
vmovapd ymm4, [r10+rax+256]
write_lanes 9536, 4, 0, 2, 3, 5, 7, 8
read_lanes_23 512, 0, 2, 3
vaddpd ymm2, ymm2, ymm6
vaddpd ymm0, ymm0, ymm6
write_lanes 11968, 6, 2, 0, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+3072], [r8+1536], [r8+2048]; call {multiply}
buffers [r8+3968], [r8+2560], [r8+7232]; call {multiply}
buffers [r8+10048], [r8+9536], [r8+10944]; call {multiply}
buffers [r8+12480], [r8+11456], [r8+11968]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 3072, 0, 1, 2
read_lanes_01 3072, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 3968, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpaddq ymm6, ymm0, ymm0
vpaddq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 10048, 2, 3, 5
read_lanes_23 3968, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpaddq ymm7, ymm3, ymm3
vpaddq ymm3, ymm7, ymm3
vpaddq ymm3, ymm5, ymm3
read_lanes_23 10048, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpaddq ymm9, ymm2, ymm2
vpaddq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
write_lanes 14272, 7, 2, 1, 4, 5, 6, 8
read_lanes_01 12480, 5, 6, 8
read_lanes_01 4864, 8, 9, 10
vpsubq ymm6, ymm6, ymm9
vpsubq ymm6, ymm6, ymm5
vpaddq ymm10, ymm6, ymm6
vpaddq ymm6, ymm10, ymm6
vpaddq ymm6, ymm8, ymm6
read_lanes_23 4864, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpaddq ymm12, ymm5, ymm5
vpaddq ymm12, ymm12, ymm5
vpaddq ymm10, ymm10, ymm12
read_lanes_23 12480, 12, 13, 14
vpsubq ymm8, ymm12, ymm8
vpsubq ymm5, ymm8, ymm5
vpaddq ymm5, ymm9, ymm5
vpaddq ymm1, ymm1, ymm6
vpaddq ymm4, ymm4, ymm10
vpaddq ymm5, ymm0, ymm5
vpaddq ymm6, ymm3, ymm3
vpaddq ymm7, ymm7, ymm7
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm6
vpsubq ymm4, ymm4, ymm7
vpsubq ymm2, ymm5, ymm2
write_lanes 13376, 1, 4, 2, 3, 5, 6, 7
read_lanes_01 7744, 1, 2, 3
read_lanes_23 5760, 3, 4, 5
vpsubq ymm2, ymm2, ymm4
vpsubq ymm2, ymm2, ymm1
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vpaddq ymm2, ymm3, ymm2
read_lanes_23 7744, 5, 6, 7
vpsubq ymm5, ymm5, ymm3
vpsubq ymm5, ymm5, ymm4
vpaddq ymm7, ymm1, ymm1
vpaddq ymm7, ymm7, ymm1
vpaddq ymm5, ymm5, ymm7
vpsubq ymm3, ymm6, ymm3
vpsubq ymm1, ymm3, ymm1
vpaddq ymm1, ymm4, ymm1
read_lanes_23 8640, 3, 4, 6
read_lanes_01 8640, 6, 7, 8
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm7
vpaddq ymm8, ymm3, ymm3
vpaddq ymm3, ymm8, ymm3
vpaddq ymm3, ymm11, ymm3
vpsubq ymm4, ymm4, ymm11
vpsubq ymm4, ymm4, ymm6
vpaddq ymm8, ymm7, ymm7
vpaddq ymm8, ymm8, ymm7
vpaddq ymm4, ymm4, ymm8
vpsubq ymm8, ymm13, ymm11
vpsubq ymm7, ymm8, ymm7
vpaddq ymm6, ymm6, ymm7
vpsubq ymm2, ymm2, ymm3
vpsubq ymm3, ymm5, ymm4
vpsubq ymm1, ymm1, ymm6
write_lanes 15168, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+6656], [r8+13376], [r8+6656]; call {estimate}
buffers [r8+16064], [r8+14272], [r8+16064]; call {estimate}
buffers [r8+16640], [r8+15168], [r8+16640]; call {estimate}
buffers [r8+1024], [r8+13376], [r8+6656]; call {fold}
buffers [r8+1536], [r8+14272], [r8+16064]; call {fold}
buffers [r8+2048], [r8+15168], [r8+16640]; call {fold}
// 24 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+1024]
vaddpd ymm1, ymm0, [r10+rax+896]
vmovapd ymm2, [r10+rax+896]
vaddpd ymm3, ymm2, [r10+rax+768]
vaddpd ymm4, ymm0, [r10+rax+768]
write_lanes 19264, 0, 1, 3, 4, 5, 6, 7
read_lanes_01 512, 0, 1, 3
vaddpd ymm3, ymm0, ymm1
read_lanes_23 0, 4, 5, 6
write_lanes 2560, 5, 0, 1, 3, 6, 7, 8
vaddpd ymm0, ymm5, ymm0
vaddpd ymm1, ymm5, ymm1
read_lanes_01 1024, 3, 5, 6
read_lanes_23 1024, 6, 7, 8
vaddpd ymm8, ymm5, ymm6
write_lanes 7232, 3, 5, 6, 8, 9, 10, 11
vaddpd ymm8, ymm3, ymm5
vaddpd ymm9, ymm3, ymm6
read_lanes_01 0, 10, 11, 12
write_lanes 10944, 8, 9, 10, 11, 12, 13, 14
vsubpd ymm3, ymm7, ymm3
read_lanes_01 1536, 7, 8, 9
vsubpd ymm5, ymm7, ymm5
write_lanes 9536, 0, 1, 3, 5, 7, 9, 12
vsubpd ymm0, ymm8, ymm6
vaddpd ymm1, ymm11, ymm4
vaddpd ymm6, ymm5, ymm0
vaddpd ymm7, ymm10, ymm11
vaddpd ymm5, ymm3, ymm5
vaddpd ymm8, ymm10, ymm4
write_lanes 11968, 4, 1, 7, 8, 9, 10, 11
vaddpd ymm1, ymm3, ymm0
write_lanes 11456, 0, 6, 5, 1, 3, 4, 7
vmovapd ymm0, [r10+rax+640]
vaddpd ymm1, ymm0, [r10+rax+512]
vmovapd ymm3, [r10+rax+384]
vmovapd ymm4, [r10+rax+512]
write_lanes 17216, 3, 4, 0, 1, 5, 6, 7
read_lanes_23 1536, 1, 5, 6
read_lanes_01 2048, 6, 7, 8
vaddpd ymm7, ymm5, ymm6
write_lanes 17728, 1, 5, 6, 7, 8, 9, 10
vaddpd ymm4, ymm3, ymm4
vaddpd ymm8, ymm1, ymm5
vaddpd ymm0, ymm3, ymm0
vmovapd ymm3, [r10+rax+768]
write_lanes 18240, 4, 0, 3, 2, 9, 10, 11
vaddpd ymm0, ymm1, ymm6
write_lanes 19776, 6, 7, 8, 0, 2, 3, 4
write_lanes 18752, 8, 0, 1, 5, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+3072], [r8+2560], [r8+7232]; call {multiply}
buffers [r8+3968], [r8+9536], [r8+10944]; call {multiply}
buffers [r8+4864], [r8+11456], [r8+11968]; call {multiply}
buffers [r8+5760], [r8+17216], [r8+17728]; call {multiply}
buffers [r8+7744], [r8+18240], [r8+18752]; call {multiply}
buffers [r8+8640], [r8+19264], [r8+19776]; call {multiply}
// 9 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 3072, 0, 1, 2
read_lanes_01 3072, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 3968, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpaddq ymm6, ymm0, ymm0
vpaddq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 4864, 2, 3, 5
read_lanes_23 3968, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpaddq ymm7, ymm3, ymm3
vpaddq ymm3, ymm7, ymm3
vpaddq ymm3, ymm5, ymm3
read_lanes_23 4864, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpaddq ymm9, ymm2, ymm2
vpaddq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
read_lanes_23 5760, 5, 6, 8
read_lanes_01 5760, 8, 9, 10
vpsubq ymm6, ymm6, ymm9
vpsubq ymm6, ymm6, ymm5
vpaddq ymm10, ymm6, ymm6
vpaddq ymm6, ymm10, ymm6
vpaddq ymm6, ymm8, ymm6
read_lanes_01 7744, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpaddq ymm12, ymm5, ymm5
vpaddq ymm12, ymm12, ymm5
vpaddq ymm10, ymm10, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm5, ymm8, ymm5
vpaddq ymm5, ymm9, ymm5
vpsubq ymm3, ymm3, ymm6
write_lanes 10048, 1, 4, 0, 3, 6, 8, 9
vpsubq ymm0, ymm7, ymm10
vpsubq ymm1, ymm2, ymm5
read_lanes_01 8640, 2, 3, 4
read_lanes_23 7744, 4, 5, 6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm2
vpaddq ymm6, ymm3, ymm3
vpaddq ymm3, ymm6, ymm3
vpaddq ymm3, ymm4, ymm3
read_lanes_23 8640, 6, 7, 8
vpsubq ymm6, ymm6, ymm4
vpsubq ymm6, ymm6, ymm5
vpaddq ymm8, ymm2, ymm2
vpaddq ymm8, ymm8, ymm2
vpaddq ymm6, ymm6, ymm8
write_lanes 12480, 0, 1, 3, 6, 8, 9, 10
vpsubq ymm0, ymm7, ymm4
vpsubq ymm0, ymm0, ymm2
vpaddq ymm0, ymm5, ymm0
write_lanes 13376, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+6656], [r8+10048], [r8+6656]; call {estimate}
buffers [r8+16064], [r8+12480], [r8+16064]; call {estimate}
buffers [r8+16640], [r8+13376], [r8+16640]; call {estimate}
buffers [r8+1024], [r8+10048], [r8+6656]; call {fold}
buffers [r8+1536], [r8+12480], [r8+16064]; call {fold}
buffers [r8+2560], [r8+13376], [r8+16640]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+3264]
vmovapd [r9+rax+384], ymm0
vmulpd ymm0, ymm1, [rcx+3264]
vmovapd [r9+rax+512], ymm0
read_lanes_23 0, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+3264]
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+768], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+896], ymm0
vmovapd [r9+rax+1024], ymm1
read_lanes_01 1024, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+128], ymm1
read_lanes_23 1024, 0, 1, 2
vmovapd [r10+rax+256], ymm0
vmovapd [r10+rax+384], ymm1
read_lanes_01 1536, 0, 1, 2
vmovapd [r10+rax+512], ymm0
vmovapd [r10+rax+640], ymm1
read_lanes_23 1536, 0, 1, 2
vmovapd [r10+rax+768], ymm0
vmovapd [r10+rax+896], ymm1
read_lanes_01 2048, 0, 1, 2
vmovapd [r9+rax+0], ymm1
read_lanes_23 2048, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+256], ymm1
read_lanes_01 2560, 0, 1, 2
vmovapd [r10+rax+1024], ymm0
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// `f = f·line(at)`.
        ///
        /// 72 products in 18 calls, and 24 reductions in 7.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 18],
            line: &[Element; 9],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    1145, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 24 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+256]
vmovapd ymm1, [r10+rax+0]
vmovapd ymm2, [r10+rax+128]
write_lanes 5632, 0, 1, 2, 0, 3, 4, 5
vmovapd ymm3, [r10+rax+640]
vmovapd ymm4, [r10+rax+768]
vmovapd ymm5, [r10+rax+896]
vmovapd ymm6, [r10+rax+1024]
write_lanes 2048, 3, 4, 5, 6, 7, 8, 9
vmovapd ymm3, [r11+rax+0]
vmovapd ymm4, [r11+rax+128]
write_lanes 2560, 3, 4, 4, 4, 5, 6, 7
vmovapd ymm4, [r9+rax+384]
vaddpd ymm5, ymm4, [r9+rax+0]
vmovapd ymm6, [r9+rax+512]
vaddpd ymm7, ymm6, [r9+rax+128]
vmovapd ymm8, [r9+rax+640]
vaddpd ymm9, ymm8, [r9+rax+256]
vaddpd ymm10, ymm5, [r9+rax+1152]
vaddpd ymm11, ymm7, [r9+rax+1280]
vaddpd ymm12, ymm9, [r9+rax+1408]
vsubpd ymm5, ymm5, [r9+rax+1152]
vsubpd ymm7, ymm7, [r9+rax+1280]
vsubpd ymm9, ymm9, [r9+rax+1408]
write_lanes 5120, 12, 5, 7, 9, 13, 14, 15
vaddpd ymm13, ymm6, ymm8
vmovapd [r8+35904], ymm5
write_lanes 3072, 4, 6, 8, 13, 14, 15, 5
vaddpd ymm5, ymm2, ymm0
write_lanes 3584, 1, 2, 0, 5, 13, 14, 15
vaddpd ymm6, ymm4, ymm6
vaddpd ymm13, ymm1, ymm2
vaddpd ymm4, ymm4, ymm8
write_lanes 4096, 6, 4, 10, 11, 8, 14, 15
vaddpd ymm0, ymm1, ymm0
write_lanes 512, 5, 13, 0, 5, 4, 6, 8
write_lanes 4608, 13, 0, 1, 2, 4, 5, 6
write_lanes 1536, 13, 0, 3, 3, 1, 2, 4
vaddpd ymm0, ymm11, ymm12
vaddpd ymm1, ymm10, ymm11
vaddpd ymm2, ymm10, ymm12
vaddpd ymm3, ymm7, ymm9
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vaddpd ymm0, ymm7, [r8+35904]
vaddpd ymm1, ymm9, [r8+35904]
vmovapd ymm2, [r10+rax+384]
vmovapd ymm3, [r10+rax+512]
write_lanes 1024, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+1024]; call {carry}
buffers [r8+6144], [r8+2048], [r8+2560]; call {multiply}
buffers [r8+7040], [r8+3072], [r8+3584]; call {multiply}
buffers [r8+7936], [r8+4096], [r8+4608]; call {multiply}
buffers [r8+8832], [r8+5120], [r8+5632]; call {multiply}
buffers [r8+9728], [r8+0], [r8+512]; call {multiply}
buffers [r8+10624], [r8+1024], [r8+1536]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 10624, 0, 1, 2
read_lanes_01 6144, 2, 3, 4
write_lanes 11520, 0, 1, 2, 3, 4, 5, 6
read_lanes_23 6144, 0, 1, 2
write_lanes 12416, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+13312], [r8+11520], [r8+13312]; call {estimate}
buffers [r8+13888], [r8+12416], [r8+13888]; call {estimate}
buffers [r8+0], [r8+11520], [r8+13312]; call {fold}
buffers [r8+512], [r8+12416], [r8+13888]; call {fold}
// 48 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+384]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+512]
vaddpd ymm3, ymm2, [r9+rax+128]
vmovapd ymm4, [r9+rax+640]
vaddpd ymm5, ymm4, [r9+rax+256]
vmovapd ymm6, [r9+rax+1920]
vaddpd ymm7, ymm6, [r9+rax+1536]
vmovapd ymm8, [r9+rax+2048]
vaddpd ymm9, ymm8, [r9+rax+1664]
vmovapd ymm10, [r9+rax+2176]
vaddpd ymm11, ymm10, [r9+rax+1792]
vaddpd ymm12, ymm1, [r9+rax+1152]
vaddpd ymm13, ymm3, [r9+rax+1280]
vaddpd ymm14, ymm5, [r9+rax+1408]
vaddpd ymm15, ymm7, [r9+rax+768]
vmovapd [r8+35904], ymm14
vaddpd ymm14, ymm9, [r9+rax+896]
vmovapd [r8+35936], ymm13
vaddpd ymm13, ymm11, [r9+rax+1024]
vsubpd ymm1, ymm1, [r9+rax+1152]
vsubpd ymm3, ymm3, [r9+rax+1280]
vsubpd ymm5, ymm5, [r9+rax+1408]
vsubpd ymm7, ymm7, [r9+rax+768]
vsubpd ymm9, ymm9, [r9+rax+896]
vsubpd ymm11, ymm11, [r9+rax+1024]
vmovapd [r8+35968], ymm5
vmovapd [r8+36000], ymm3
vmovapd [r8+36032], ymm1
write_lanes 20608, 13, 7, 9, 11, 5, 3, 1
vmovapd ymm1, [r9+rax+1792]
vaddpd ymm3, ymm1, [r9+rax+1664]
vmovapd [r8+36064], ymm7
vmovapd [r8+36096], ymm11
read_lanes_01 0, 5, 7, 11
vmovapd [r8+36128], ymm9
vmovapd [r8+36160], ymm12
read_lanes_23 0, 11, 9, 12
vaddpd ymm12, ymm7, ymm11
vmovapd [r8+36192], ymm13
vmovapd ymm13, [r9+rax+1664]
vmovapd [r8+36224], ymm15
vaddpd ymm15, ymm13, [r9+rax+1536]
vaddpd ymm13, ymm5, ymm7
vmovapd [r8+36256], ymm14
write_lanes 17024, 7, 11, 12, 13, 14, 4, 2
vaddpd ymm2, ymm1, [r9+rax+1536]
vmovapd ymm4, [r9+rax+0]
vmovapd [r8+36288], ymm7
write_lanes 15488, 3, 15, 2, 4, 14, 1, 7
vaddpd ymm1, ymm5, ymm11
write_lanes 16000, 12, 13, 1, 5, 2, 3, 7
read_lanes_01 512, 2, 3, 7
write_lanes 18048, 1, 9, 2, 3, 7, 12, 13
vmovapd ymm1, [r9+rax+256]
vaddpd ymm7, ymm1, [r9+rax+128]
vaddpd ymm12, ymm4, [r9+rax+128]
vmovapd ymm13, [r9+rax+128]
vmovapd [r8+36320], ymm11
write_lanes 16512, 13, 1, 7, 12, 14, 15, 11
vaddpd ymm1, ymm4, ymm1
write_lanes 17536, 1, 6, 8, 10, 4, 7, 11
vaddpd ymm1, ymm8, ymm10
vaddpd ymm4, ymm2, ymm3
vaddpd ymm7, ymm6, ymm8
vaddpd ymm11, ymm9, ymm2
vaddpd ymm12, ymm6, ymm10
vaddpd ymm13, ymm9, ymm3
vaddpd ymm0, ymm0, ymm6
write_lanes 18560, 1, 7, 12, 0, 6, 14, 15
vaddpd ymm1, ymm8, [r9+rax+512]
vaddpd ymm6, ymm10, [r9+rax+640]
vmovapd ymm7, [r8+36224]
vmovapd ymm8, [r8+36256]
write_lanes 19584, 1, 6, 7, 8, 10, 12, 14
vaddpd ymm10, ymm9, [r10+rax+0]
write_lanes 19072, 4, 11, 13, 10, 12, 14, 15
vaddpd ymm4, ymm2, [r10+rax+128]
vaddpd ymm11, ymm3, [r10+rax+256]
vaddpd ymm12, ymm1, ymm6
vaddpd ymm13, ymm4, ymm11
vaddpd ymm1, ymm0, ymm1
vaddpd ymm14, ymm10, ymm4
vaddpd ymm0, ymm0, ymm6
vaddpd ymm6, ymm10, ymm11
vaddpd ymm10, ymm5, ymm9
vaddpd ymm15, ymm2, [r8+36288]
vmovapd [r8+36352], ymm2
vmovapd [r8+36384], ymm9
vmovapd [r8+36416], ymm5
write_lanes 20096, 4, 11, 10, 15, 2, 9, 5
vaddpd ymm2, ymm3, [r8+36320]
vaddpd ymm4, ymm8, [r8+36192]
write_lanes 1024, 12, 1, 0, 4, 5, 9, 11
vaddpd ymm0, ymm15, ymm2
write_lanes 1536, 13, 14, 6, 0, 1, 4, 5
vaddpd ymm0, ymm7, ymm8
vaddpd ymm1, ymm10, ymm15
vaddpd ymm4, ymm7, [r8+36192]
vaddpd ymm5, ymm10, ymm2
vaddpd ymm6, ymm7, [r8+36160]
vaddpd ymm7, ymm8, [r8+35936]
write_lanes 2048, 0, 4, 6, 7, 8, 9, 11
vmovapd ymm0, [r8+36192]
vaddpd ymm0, ymm0, [r8+35904]
vaddpd ymm4, ymm10, [r10+rax+0]
vaddpd ymm8, ymm15, [r10+rax+128]
write_lanes 2560, 1, 5, 4, 8, 9, 10, 11
vaddpd ymm1, ymm2, [r10+rax+256]
vaddpd ymm5, ymm7, ymm0
vaddpd ymm9, ymm8, ymm1
vaddpd ymm7, ymm6, ymm7
vaddpd ymm8, ymm4, ymm8
vaddpd ymm6, ymm6, ymm0
write_lanes 3072, 0, 5, 7, 6, 10, 11, 12
vaddpd ymm0, ymm4, ymm1
write_lanes 3584, 1, 9, 8, 0, 4, 5, 6
vmovapd ymm0, [r8+36416]
vsubpd ymm1, ymm0, [r8+36384]
vmovapd ymm4, [r8+36288]
vsubpd ymm5, ymm4, [r8+36352]
vmovapd ymm6, [r8+36320]
vsubpd ymm3, ymm6, ymm3
write_lanes 21120, 2, 1, 5, 3, 7, 8, 9
vmovapd ymm2, [r8+36096]
vaddpd ymm7, ymm2, [r8+36128]
vaddpd ymm8, ymm5, ymm3
vmovapd ymm9, [r8+36128]
vaddpd ymm10, ymm9, [r8+36064]
vaddpd ymm11, ymm1, ymm5
vaddpd ymm12, ymm2, [r8+36064]
vaddpd ymm13, ymm1, ymm3
vmovapd ymm14, [r8+36064]
vaddpd ymm14, ymm14, [r8+36032]
write_lanes 4096, 7, 10, 12, 14, 15, 6, 4
vaddpd ymm4, ymm9, [r8+36000]
vaddpd ymm2, ymm2, [r8+35968]
vsubpd ymm1, ymm1, [r10+rax+0]
write_lanes 4608, 8, 11, 13, 1, 6, 7, 9
vsubpd ymm5, ymm5, [r10+rax+128]
vsubpd ymm3, ymm3, [r10+rax+256]
vaddpd ymm6, ymm4, ymm2
vaddpd ymm7, ymm5, ymm3
vaddpd ymm8, ymm14, ymm4
write_lanes 5120, 4, 2, 6, 8, 9, 10, 11
vaddpd ymm4, ymm1, ymm5
write_lanes 5632, 5, 3, 7, 4, 6, 8, 9
vaddpd ymm2, ymm14, ymm2
vmovapd ymm4, [r9+rax+1536]
vmovapd ymm5, [r9+rax+1664]
vmovapd ymm6, [r9+rax+1792]
write_lanes 14464, 2, 4, 5, 6, 7, 8, 9
vaddpd ymm1, ymm1, ymm3
vmovapd ymm2, [r8+36288]
vmovapd ymm3, [r8+36320]
write_lanes 14976, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1024]; call {carry}
buffers [r8+2048]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+4096]; call {carry}
buffers [r8+5120]; call {carry}
buffers [r8+14464]; call {carry}
buffers [r8+6144], [r8+15488], [r8+16000]; call {multiply}
buffers [r8+11520], [r8+16512], [r8+17024]; call {multiply}
buffers [r8+12416], [r8+17536], [r8+18048]; call {multiply}
buffers [r8+21632], [r8+18560], [r8+19072]; call {multiply}
buffers [r8+22528], [r8+19584], [r8+20096]; call {multiply}
buffers [r8+23424], [r8+20608], [r8+21120]; call {multiply}
buffers [r8+24320], [r8+1024], [r8+1536]; call {multiply}
buffers [r8+25216], [r8+2048], [r8+2560]; call {multiply}
buffers [r8+26112], [r8+3072], [r8+3584]; call {multiply}
buffers [r8+27008], [r8+4096], [r8+4608]; call {multiply}
buffers [r8+27904], [r8+5120], [r8+5632]; call {multiply}
buffers [r8+28800], [r8+14464], [r8+14976]; call {multiply}
// 18 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 6144, 0, 1, 2
read_lanes_23 28800, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
read_lanes_01 28800, 4, 5, 6
vpaddq ymm0, ymm5, ymm0
vpsubq ymm1, ymm1, ymm5
vpsubq ymm1, ymm1, ymm2
vpaddq ymm6, ymm3, ymm3
vpaddq ymm6, ymm6, ymm3
vpaddq ymm1, ymm1, ymm6
read_lanes_23 6144, 6, 7, 8
vpsubq ymm5, ymm6, ymm5
vpsubq ymm3, ymm5, ymm3
vpaddq ymm2, ymm2, ymm3
vpsllq ymm3, ymm0, 3
vpaddq ymm5, ymm2, ymm2
vpaddq ymm5, ymm5, ymm2
vpaddq ymm3, ymm3, ymm5
vpsllq ymm5, ymm1, 3
vpaddq ymm0, ymm0, ymm5
vpsllq ymm2, ymm2, 3
vpaddq ymm1, ymm1, ymm2
read_lanes_23 11520, 2, 5, 6
read_lanes_01 11520, 6, 8, 9
vpsubq ymm2, ymm2, ymm6
vpsubq ymm2, ymm2, ymm8
vpaddq ymm9, ymm2, ymm2
vpaddq ymm2, ymm9, ymm2
vpaddq ymm2, ymm7, ymm2
vpsubq ymm5, ymm5, ymm7
vpsubq ymm5, ymm5, ymm6
vpaddq ymm9, ymm8, ymm8
vpaddq ymm9, ymm9, ymm8
vpaddq ymm5, ymm5, ymm9
read_lanes_01 12416, 9, 10, 11
vpsubq ymm7, ymm9, ymm7
vpsubq ymm7, ymm7, ymm8
vpaddq ymm6, ymm6, ymm7
read_lanes_23 7040, 7, 8, 9
read_lanes_01 7040, 9, 11, 12
vpsubq ymm8, ymm8, ymm11
vpsubq ymm8, ymm8, ymm7
vpaddq ymm12, ymm8, ymm8
vpaddq ymm8, ymm12, ymm8
vpaddq ymm8, ymm9, ymm8
read_lanes_01 7936, 12, 13, 14
vpsubq ymm12, ymm12, ymm9
vpsubq ymm12, ymm12, ymm11
vpaddq ymm14, ymm7, ymm7
vpaddq ymm14, ymm14, ymm7
vpaddq ymm12, ymm12, ymm14
vpsubq ymm9, ymm13, ymm9
vpsubq ymm7, ymm9, ymm7
vpaddq ymm7, ymm11, ymm7
read_lanes_01 21632, 9, 11, 13
read_lanes_23 12416, 13, 14, 15
vpsubq ymm9, ymm9, ymm13
vpsubq ymm9, ymm9, ymm14
vpaddq ymm15, ymm9, ymm9
vpaddq ymm9, ymm15, ymm9
vpaddq ymm9, ymm10, ymm9
vpsubq ymm11, ymm11, ymm10
vpsubq ymm11, ymm11, ymm13
vpaddq ymm15, ymm14, ymm14
vpaddq ymm15, ymm15, ymm14
vpaddq ymm11, ymm11, ymm15
vmovapd [r8+35904], ymm6
vmovapd [r8+35936], ymm5
read_lanes_23 21632, 15, 6, 5
vpsubq ymm5, ymm15, ymm10
vpsubq ymm5, ymm5, ymm14
vpaddq ymm5, ymm13, ymm5
vpsllq ymm10, ymm9, 3
vpaddq ymm13, ymm5, ymm5
vpaddq ymm13, ymm13, ymm5
vpaddq ymm10, ymm10, ymm13
vpsllq ymm13, ymm11, 3
vpaddq ymm13, ymm9, ymm13
vpsllq ymm14, ymm5, 3
vpaddq ymm14, ymm11, ymm14
vpaddq ymm10, ymm8, ymm10
vpaddq ymm13, ymm12, ymm13
vpaddq ymm14, ymm7, ymm14
vmovapd [r8+35968], ymm14
vmovapd [r8+36000], ymm13
read_lanes_01 24320, 15, 14, 13
vmovapd [r8+36032], ymm10
vmovapd [r8+36064], ymm2
read_lanes_01 22528, 13, 10, 2
vpsubq ymm2, ymm15, ymm13
vpsubq ymm2, ymm2, ymm10
vpaddq ymm15, ymm2, ymm2
vpaddq ymm2, ymm15, ymm2
vpaddq ymm2, ymm6, ymm2
vpsubq ymm14, ymm14, ymm6
vpsubq ymm14, ymm14, ymm13
vpaddq ymm15, ymm10, ymm10
vpaddq ymm15, ymm15, ymm10
vpaddq ymm14, ymm14, ymm15
vmovapd [r8+36096], ymm1
vmovapd [r8+36128], ymm0
read_lanes_23 24320, 15, 1, 0
vpsubq ymm0, ymm15, ymm6
vpsubq ymm0, ymm0, ymm10
vpaddq ymm0, ymm13, ymm0
vpsubq ymm2, ymm2, ymm8
vpsubq ymm6, ymm14, ymm12
vpsubq ymm0, ymm0, ymm7
vpsubq ymm2, ymm2, ymm9
vpsubq ymm6, ymm6, ymm11
vpsubq ymm0, ymm0, ymm5
read_lanes_01 9728, 5, 7, 8
read_lanes_23 7936, 8, 9, 10
vpsubq ymm5, ymm5, ymm9
read_lanes_01 8832, 10, 11, 12
vpsubq ymm5, ymm5, ymm10
vpaddq ymm12, ymm5, ymm5
vpaddq ymm5, ymm12, ymm5
vpaddq ymm5, ymm8, ymm5
vpsubq ymm7, ymm7, ymm8
vpsubq ymm7, ymm7, ymm9
vpaddq ymm12, ymm10, ymm10
vpaddq ymm12, ymm12, ymm10
vpaddq ymm7, ymm7, ymm12
read_lanes_23 9728, 12, 13, 14
vpsubq ymm8, ymm12, ymm8
vpsubq ymm8, ymm8, ymm10
vpaddq ymm8, ymm9, ymm8
read_lanes_23 22528, 9, 10, 12
vpsubq ymm1, ymm1, ymm10
read_lanes_01 23424, 12, 14, 15
vpsubq ymm1, ymm1, ymm12
vpaddq ymm15, ymm1, ymm1
vpaddq ymm1, ymm15, ymm1
vpaddq ymm1, ymm9, ymm1
vmovapd [r8+36160], ymm3
vmovapd [r8+36192], ymm6
read_lanes_01 25216, 15, 3, 6
vpsubq ymm6, ymm15, ymm9
vpsubq ymm6, ymm6, ymm10
vpaddq ymm15, ymm12, ymm12
vpaddq ymm15, ymm15, ymm12
vpaddq ymm6, ymm6, ymm15
vpsubq ymm3, ymm3, ymm9
vpsubq ymm3, ymm3, ymm12
vpaddq ymm3, ymm10, ymm3
vpsllq ymm9, ymm1, 3
vpaddq ymm10, ymm3, ymm3
vpaddq ymm10, ymm10, ymm3
vpaddq ymm9, ymm9, ymm10
vpsllq ymm10, ymm6, 3
vpaddq ymm10, ymm1, ymm10
vpsllq ymm12, ymm3, 3
vpaddq ymm12, ymm6, ymm12
vpaddq ymm9, ymm5, ymm9
vpaddq ymm10, ymm7, ymm10
vpaddq ymm12, ymm8, ymm12
vmovapd [r8+36224], ymm12
vmovapd [r8+36256], ymm10
read_lanes_01 26112, 15, 12, 10
vmovapd [r8+36288], ymm9
vmovapd [r8+36320], ymm0
read_lanes_23 25216, 10, 9, 0
vpsubq ymm0, ymm12, ymm9
vpsubq ymm0, ymm0, ymm15
vpaddq ymm12, ymm0, ymm0
vpaddq ymm0, ymm12, ymm0
vpaddq ymm0, ymm10, ymm0
vmovapd [r8+36352], ymm2
vmovapd [r8+36384], ymm4
read_lanes_23 26112, 12, 2, 4
vpsubq ymm4, ymm12, ymm10
vpsubq ymm4, ymm4, ymm9
vpaddq ymm12, ymm15, ymm15
vpaddq ymm12, ymm12, ymm15
vpaddq ymm4, ymm4, ymm12
vpsubq ymm2, ymm2, ymm10
vpsubq ymm2, ymm2, ymm15
vpaddq ymm2, ymm9, ymm2
vpsubq ymm0, ymm0, ymm5
vpsubq ymm4, ymm4, ymm7
vpsubq ymm2, ymm2, ymm8
vpsubq ymm0, ymm0, ymm1
vpsubq ymm1, ymm4, ymm6
vpsubq ymm2, ymm2, ymm3
read_lanes_23 8832, 3, 4, 5
vpsubq ymm5, ymm3, ymm13
vpaddq ymm5, ymm4, ymm5
vpaddq ymm6, ymm5, ymm5
vpaddq ymm5, ymm6, ymm5
vpsubq ymm5, ymm5, ymm11
read_lanes_01 10624, 6, 7, 8
vpsubq ymm6, ymm11, ymm6
vpaddq ymm6, ymm3, ymm6
vpaddq ymm8, ymm4, ymm4
vpaddq ymm8, ymm8, ymm4
vpsubq ymm6, ymm6, ymm8
vpsubq ymm7, ymm11, ymm7
vpaddq ymm4, ymm4, ymm7
vpsubq ymm3, ymm4, ymm3
read_lanes_01 27008, 4, 7, 8
read_lanes_23 23424, 8, 9, 10
vpsubq ymm4, ymm4, ymm8
vpsubq ymm4, ymm4, ymm9
vpaddq ymm10, ymm4, ymm4
vpaddq ymm4, ymm10, ymm4
vpaddq ymm4, ymm14, ymm4
vpsubq ymm7, ymm7, ymm14
vpsubq ymm7, ymm7, ymm8
vpaddq ymm10, ymm9, ymm9
vpaddq ymm10, ymm10, ymm9
vpaddq ymm7, ymm7, ymm10
read_lanes_23 27008, 10, 11, 12
vpsubq ymm10, ymm10, ymm14
vpsubq ymm9, ymm10, ymm9
vpaddq ymm8, ymm8, ymm9
vpsllq ymm9, ymm4, 3
vpaddq ymm10, ymm8, ymm8
vpaddq ymm10, ymm10, ymm8
vpaddq ymm9, ymm9, ymm10
vpsllq ymm10, ymm7, 3
vpaddq ymm10, ymm4, ymm10
vpsllq ymm12, ymm8, 3
vpaddq ymm12, ymm7, ymm12
vpaddq ymm9, ymm5, ymm9
vpaddq ymm10, ymm6, ymm10
vpaddq ymm12, ymm3, ymm12
read_lanes_23 27904, 13, 14, 15
vmovapd [r8+36416], ymm2
vmovapd [r8+36448], ymm1
read_lanes_01 27904, 15, 2, 1
vpsubq ymm1, ymm13, ymm15
vpsubq ymm1, ymm1, ymm2
vpaddq ymm13, ymm1, ymm1
vpaddq ymm1, ymm13, ymm1
vpaddq ymm1, ymm11, ymm1
vpsubq ymm13, ymm14, ymm11
vpsubq ymm13, ymm13, ymm15
vpaddq ymm14, ymm2, ymm2
vpaddq ymm14, ymm14, ymm2
vpaddq ymm13, ymm13, ymm14
vmovapd ymm14, [r8+36384]
vpsubq ymm11, ymm14, ymm11
vpsubq ymm2, ymm11, ymm2
vpaddq ymm2, ymm15, ymm2
vpsubq ymm1, ymm1, ymm5
vpsubq ymm5, ymm13, ymm6
vpsubq ymm2, ymm2, ymm3
vpsubq ymm1, ymm1, ymm4
vpsubq ymm3, ymm5, ymm7
vpsubq ymm2, ymm2, ymm8
vmovapd ymm4, [r8+36352]
vpsllq ymm5, ymm4, 3
vmovapd ymm6, [r8+36320]
vpaddq ymm7, ymm6, ymm6
vpaddq ymm7, ymm7, ymm6
vpaddq ymm5, ymm5, ymm7
vmovapd ymm7, [r8+36192]
vpsllq ymm8, ymm7, 3
vpaddq ymm8, ymm4, ymm8
vpsllq ymm11, ymm6, 3
vpaddq ymm11, ymm7, ymm11
vpaddq ymm5, ymm5, [r8+36160]
vpaddq ymm8, ymm8, [r8+36128]
vpaddq ymm11, ymm11, [r8+36096]
vmovapd ymm13, [r8+36032]
vpaddq ymm14, ymm13, [r8+36064]
vmovapd ymm15, [r8+36000]
vpaddq ymm6, ymm15, [r8+35936]
vmovapd ymm7, [r8+35968]
vpaddq ymm4, ymm7, [r8+35904]
vpaddq ymm5, ymm5, ymm5
vpaddq ymm8, ymm8, ymm8
vpaddq ymm11, ymm11, ymm11
vpaddq ymm14, ymm14, ymm14
vpaddq ymm6, ymm6, ymm6
vpaddq ymm4, ymm4, ymm4
vmovapd [r8+36384], ymm14
vmovapd ymm14, [r8+36288]
vmovapd [r8+36480], ymm6
vpsubq ymm6, ymm14, ymm9
vmovapd [r8+36512], ymm4
vmovapd ymm4, [r8+36256]
vmovapd [r8+36544], ymm11
vpsubq ymm11, ymm4, ymm10
vmovapd [r8+36576], ymm8
vmovapd ymm8, [r8+36224]
vmovapd [r8+36608], ymm5
vpsubq ymm5, ymm8, ymm12
vpaddq ymm13, ymm13, ymm13
vpsubq ymm6, ymm6, ymm13
vpaddq ymm13, ymm15, ymm15
vpsubq ymm11, ymm11, ymm13
vpaddq ymm7, ymm7, ymm7
vpsubq ymm5, ymm5, ymm7
vpsubq ymm7, ymm0, ymm1
vmovapd ymm13, [r8+36448]
vpsubq ymm15, ymm13, ymm3
vmovapd ymm13, [r8+36416]
vmovapd [r8+35968], ymm3
vpsubq ymm3, ymm13, ymm2
vmovapd ymm13, [r8+36352]
vpaddq ymm13, ymm13, ymm13
vpsubq ymm7, ymm7, ymm13
vmovapd ymm13, [r8+36192]
vpaddq ymm13, ymm13, ymm13
vpsubq ymm13, ymm15, ymm13
vmovapd ymm15, [r8+36320]
vpaddq ymm15, ymm15, ymm15
vpsubq ymm3, ymm3, ymm15
vmovapd [r8+36320], ymm2
vmovapd [r8+36192], ymm1
write_lanes 31488, 3, 6, 11, 5, 15, 2, 1
vpaddq ymm1, ymm14, ymm9
vpaddq ymm2, ymm4, ymm10
vpaddq ymm3, ymm8, ymm12
vmovapd ymm4, [r8+36160]
vpaddq ymm4, ymm4, ymm4
vpsubq ymm1, ymm1, ymm4
vmovapd ymm4, [r8+36608]
vmovapd ymm5, [r8+36576]
vmovapd ymm6, [r8+36544]
write_lanes 29696, 4, 5, 6, 1, 8, 9, 10
vmovapd ymm1, [r8+36128]
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+36096]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm3, ymm2
write_lanes 30592, 1, 2, 7, 13, 3, 4, 5
vpaddq ymm0, ymm0, [r8+36192]
vmovapd ymm1, [r8+35968]
vpaddq ymm1, ymm1, [r8+36448]
vmovapd ymm2, [r8+36320]
vpaddq ymm2, ymm2, [r8+36416]
vmovapd ymm3, [r8+36064]
vpaddq ymm3, ymm3, ymm3
vpsubq ymm0, ymm0, ymm3
vmovapd ymm3, [r8+36384]
vmovapd ymm4, [r8+36480]
vmovapd ymm5, [r8+36512]
write_lanes 32384, 3, 4, 5, 0, 6, 7, 8
vmovapd ymm0, [r8+35936]
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+35904]
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
write_lanes 33280, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+13312], [r8+29696], [r8+13312]; call {estimate}
buffers [r8+13888], [r8+30592], [r8+13888]; call {estimate}
buffers [r8+34176], [r8+31488], [r8+34176]; call {estimate}
buffers [r8+34752], [r8+32384], [r8+34752]; call {estimate}
buffers [r8+35328], [r8+33280], [r8+35328]; call {estimate}
buffers [r8+0], [r8+29696], [r8+13312]; call {fold}
buffers [r8+512], [r8+30592], [r8+13888]; call {fold}
buffers [r8+1024], [r8+31488], [r8+34176]; call {fold}
buffers [r8+1536], [r8+32384], [r8+34752]; call {fold}
buffers [r8+2048], [r8+33280], [r8+35328]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+128], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+384], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+640], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+896], ymm1
read_lanes_01 1024, 0, 1, 2
vmovapd [r9+rax+1024], ymm0
vmovapd [r9+rax+1152], ymm1
read_lanes_23 1024, 0, 1, 2
vmovapd [r9+rax+1280], ymm0
vmovapd [r9+rax+1408], ymm1
read_lanes_01 1536, 0, 1, 2
vmovapd [r9+rax+1536], ymm0
vmovapd [r9+rax+1664], ymm1
read_lanes_23 1536, 0, 1, 2
vmovapd [r9+rax+1792], ymm0
vmovapd [r9+rax+1920], ymm1
read_lanes_01 2048, 0, 1, 2
vmovapd [r9+rax+2048], ymm0
vmovapd [r9+rax+2176], ymm1
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// `f = f²`.
        ///
        /// 66 products in 17 calls, and 18 reductions in 5.
        #[inline(never)]
        pub(super) fn square_accumulator(_: Form, f: &mut [Element; 18]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    1245, ["r9" = f.as_mut_ptr()],
                    r"
// 64 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+384]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+512]
vaddpd ymm3, ymm2, [r9+rax+128]
vmovapd ymm4, [r9+rax+640]
vaddpd ymm5, ymm4, [r9+rax+256]
vmovapd ymm6, [r9+rax+1920]
vaddpd ymm7, ymm6, [r9+rax+1536]
vmovapd ymm8, [r9+rax+2048]
vaddpd ymm9, ymm8, [r9+rax+1664]
vmovapd ymm10, [r9+rax+2176]
vaddpd ymm11, ymm10, [r9+rax+1792]
vaddpd ymm12, ymm1, [r9+rax+1152]
vaddpd ymm13, ymm3, [r9+rax+1280]
vaddpd ymm14, ymm5, [r9+rax+1408]
vaddpd ymm15, ymm7, [r9+rax+768]
vaddpd ymm6, ymm9, [r9+rax+896]
vaddpd ymm0, ymm11, [r9+rax+1024]
vsubpd ymm1, ymm1, [r9+rax+1152]
vsubpd ymm3, ymm3, [r9+rax+1280]
vsubpd ymm5, ymm5, [r9+rax+1408]
vmovapd ymm10, [r9+rax+0]
write_lanes 9216, 1, 3, 5, 10, 8, 4, 2
vsubpd ymm2, ymm7, [r9+rax+768]
vsubpd ymm4, ymm9, [r9+rax+896]
vsubpd ymm7, ymm11, [r9+rax+1024]
vmovapd ymm8, [r9+rax+1536]
write_lanes 9728, 2, 4, 7, 8, 9, 11, 10
vaddpd ymm9, ymm13, ymm14
vaddpd ymm10, ymm6, ymm0
vaddpd ymm11, ymm12, ymm13
vaddpd ymm8, ymm15, ymm6
vmovapd [r8+38976], ymm11
vaddpd ymm11, ymm12, ymm14
vmovapd [r8+39008], ymm9
vaddpd ymm9, ymm15, ymm0
vmovapd [r8+39040], ymm10
vaddpd ymm10, ymm12, ymm15
vmovapd [r8+39072], ymm8
vaddpd ymm8, ymm13, ymm6
vmovapd [r8+39104], ymm2
vaddpd ymm2, ymm14, ymm0
vmovapd [r8+39136], ymm1
vmovapd [r8+39168], ymm7
vmovapd [r8+39200], ymm4
write_lanes 2560, 9, 10, 8, 2, 1, 7, 4
vmulpd ymm1, ymm15, [rcx+3232]
vmulpd ymm4, ymm0, [rcx+3168]
vaddpd ymm1, ymm1, ymm4
vmulpd ymm4, ymm6, [rcx+3232]
vaddpd ymm4, ymm15, ymm4
vmulpd ymm7, ymm0, [rcx+3232]
vaddpd ymm7, ymm6, ymm7
vaddpd ymm1, ymm12, ymm1
vaddpd ymm4, ymm13, ymm4
vaddpd ymm7, ymm14, ymm7
vmovapd [r8+39232], ymm15
vmovapd [r8+39264], ymm6
write_lanes 2048, 11, 1, 4, 7, 9, 15, 6
vaddpd ymm6, ymm8, ymm2
vaddpd ymm9, ymm4, ymm7
vaddpd ymm8, ymm10, ymm8
vaddpd ymm4, ymm1, ymm4
vaddpd ymm2, ymm10, ymm2
vaddpd ymm1, ymm1, ymm7
vaddpd ymm7, ymm3, ymm5
vmovapd ymm10, [r8+39168]
vaddpd ymm11, ymm10, [r8+39200]
vaddpd ymm15, ymm3, [r8+39136]
vmovapd [r8+39296], ymm0
vmovapd ymm0, [r8+39200]
vmovapd [r8+39328], ymm14
vaddpd ymm14, ymm0, [r8+39104]
vmovapd [r8+39360], ymm13
vaddpd ymm13, ymm5, [r8+39136]
vmovapd [r8+39392], ymm12
vaddpd ymm12, ymm10, [r8+39104]
vmovapd [r8+39424], ymm9
vmovapd ymm9, [r8+39104]
vmovapd [r8+39456], ymm4
vaddpd ymm4, ymm9, [r8+39136]
vmovapd [r8+39488], ymm1
vmovapd [r8+39520], ymm8
vmovapd [r8+39552], ymm6
write_lanes 3584, 11, 14, 12, 4, 1, 8, 6
vaddpd ymm1, ymm3, ymm0
vaddpd ymm6, ymm5, ymm10
vmulpd ymm8, ymm9, [rcx+3232]
vmulpd ymm11, ymm10, [rcx+3168]
vaddpd ymm8, ymm8, ymm11
vmulpd ymm11, ymm0, [rcx+3232]
vaddpd ymm9, ymm9, ymm11
vmulpd ymm10, ymm10, [rcx+3232]
vaddpd ymm0, ymm0, ymm10
vaddpd ymm8, ymm8, [r8+39136]
write_lanes 3072, 7, 15, 13, 8, 10, 11, 12
vaddpd ymm3, ymm3, ymm9
vaddpd ymm0, ymm5, ymm0
vaddpd ymm5, ymm1, ymm6
vmovapd ymm7, [r8+39552]
vmovapd ymm9, [r8+39520]
write_lanes 512, 7, 9, 2, 5, 10, 11, 12
vaddpd ymm2, ymm3, ymm0
vmovapd ymm5, [r8+39424]
vmovapd ymm7, [r8+39456]
vmovapd ymm9, [r8+39488]
write_lanes 0, 5, 7, 9, 2, 10, 11, 12
vaddpd ymm2, ymm4, ymm1
vaddpd ymm5, ymm8, ymm3
vaddpd ymm4, ymm4, ymm6
vmovapd ymm7, [r8+39040]
vmovapd ymm9, [r8+39072]
write_lanes 1536, 2, 4, 7, 9, 10, 11, 12
vaddpd ymm2, ymm8, ymm0
vmovapd ymm4, [r8+39008]
vmovapd ymm7, [r8+38976]
write_lanes 1024, 5, 2, 4, 7, 8, 9, 10
vmovapd ymm2, [r9+rax+256]
vaddpd ymm4, ymm2, [r9+rax+128]
vmovapd ymm5, [r9+rax+1792]
vaddpd ymm7, ymm5, [r9+rax+1664]
vaddpd ymm8, ymm2, [r9+rax+0]
vmovapd ymm9, [r9+rax+128]
write_lanes 10240, 9, 2, 4, 8, 10, 11, 12
vaddpd ymm4, ymm5, [r9+rax+1536]
vmovapd ymm8, [r9+rax+1664]
write_lanes 10752, 8, 5, 7, 4, 10, 11, 12
vmovapd ymm4, [r9+rax+1536]
vaddpd ymm7, ymm4, [r9+rax+0]
vaddpd ymm10, ymm9, ymm8
write_lanes 4608, 1, 6, 7, 10, 11, 12, 13
vaddpd ymm1, ymm2, ymm5
vmulpd ymm6, ymm4, [rcx+3232]
vmulpd ymm11, ymm5, [rcx+3168]
vaddpd ymm6, ymm6, ymm11
vmulpd ymm11, ymm8, [rcx+3232]
vaddpd ymm4, ymm4, ymm11
vmulpd ymm5, ymm5, [rcx+3232]
vaddpd ymm5, ymm8, ymm5
vaddpd ymm6, ymm6, [r9+rax+0]
vaddpd ymm4, ymm9, ymm4
write_lanes 4096, 3, 0, 6, 4, 8, 9, 11
vaddpd ymm0, ymm2, ymm5
vaddpd ymm2, ymm10, ymm1
vaddpd ymm3, ymm4, ymm0
vaddpd ymm5, ymm7, ymm10
vaddpd ymm4, ymm6, ymm4
vaddpd ymm7, ymm7, ymm1
write_lanes 5632, 1, 2, 5, 7, 8, 9, 10
vaddpd ymm1, ymm6, ymm0
write_lanes 5120, 0, 3, 4, 1, 2, 5, 6
vmovapd ymm0, [r9+rax+640]
vaddpd ymm1, ymm0, [r9+rax+512]
vmovapd ymm2, [r9+rax+2176]
vaddpd ymm3, ymm2, [r9+rax+2048]
vmovapd ymm4, [r9+rax+512]
vaddpd ymm5, ymm4, [r9+rax+384]
vmovapd ymm6, [r9+rax+384]
write_lanes 11264, 6, 4, 1, 5, 7, 8, 9
vmovapd ymm7, [r9+rax+2048]
vaddpd ymm8, ymm7, [r9+rax+1920]
vmovapd ymm9, [r9+rax+896]
vmovapd ymm10, [r9+rax+1024]
write_lanes 14336, 9, 10, 3, 8, 11, 12, 13
vmovapd ymm11, [r9+rax+1920]
write_lanes 11776, 11, 7, 3, 8, 12, 13, 14
vaddpd ymm3, ymm6, ymm0
vmovapd ymm8, [r9+rax+768]
write_lanes 13312, 1, 5, 3, 8, 12, 13, 14
write_lanes 12288, 3, 6, 4, 0, 1, 5, 12
vaddpd ymm1, ymm11, ymm2
vmovapd ymm3, [r9+rax+1152]
vmovapd ymm5, [r9+rax+1280]
vmovapd ymm12, [r9+rax+1408]
write_lanes 12800, 1, 3, 5, 12, 13, 14, 15
vaddpd ymm13, ymm6, ymm11
vaddpd ymm14, ymm4, ymm7
vaddpd ymm15, ymm0, ymm2
write_lanes 15360, 1, 13, 14, 15, 8, 10, 9
vmulpd ymm1, ymm11, [rcx+3232]
vmulpd ymm8, ymm2, [rcx+3168]
vaddpd ymm1, ymm1, ymm8
vmulpd ymm8, ymm7, [rcx+3232]
vaddpd ymm8, ymm11, ymm8
vmulpd ymm9, ymm2, [rcx+3232]
vaddpd ymm9, ymm7, ymm9
vaddpd ymm1, ymm6, ymm1
vaddpd ymm4, ymm4, ymm8
vaddpd ymm0, ymm0, ymm9
vaddpd ymm6, ymm14, ymm15
write_lanes 6656, 13, 14, 15, 6, 8, 9, 10
vaddpd ymm8, ymm4, ymm0
write_lanes 6144, 1, 4, 0, 8, 9, 10, 7
vaddpd ymm7, ymm13, ymm14
vaddpd ymm4, ymm1, ymm4
vaddpd ymm8, ymm13, ymm15
vmovapd ymm9, [r8+39392]
vmovapd ymm10, [r8+39360]
vmovapd ymm13, [r8+39328]
write_lanes 8192, 8, 9, 10, 13, 14, 15, 2
vaddpd ymm0, ymm1, ymm0
write_lanes 7168, 4, 0, 6, 7, 1, 2, 9
vaddpd ymm0, ymm5, ymm12
vaddpd ymm1, ymm3, ymm5
vaddpd ymm2, ymm3, ymm12
write_lanes 13824, 0, 1, 2, 11, 4, 6, 9
vmovapd ymm0, [r9+rax+1024]
vaddpd ymm1, ymm0, [r9+rax+896]
vmovapd ymm2, [r9+rax+896]
vaddpd ymm4, ymm2, [r9+rax+768]
vmovapd ymm6, [r9+rax+2048]
vmovapd ymm9, [r9+rax+2176]
write_lanes 14848, 6, 9, 1, 4, 10, 11, 13
vaddpd ymm1, ymm0, [r9+rax+768]
vaddpd ymm3, ymm3, [r9+rax+768]
vaddpd ymm2, ymm2, ymm5
vaddpd ymm0, ymm0, ymm12
write_lanes 15872, 1, 3, 2, 0, 4, 5, 6
vaddpd ymm1, ymm2, ymm0
vaddpd ymm2, ymm3, ymm2
write_lanes 7680, 7, 8, 1, 2, 4, 5, 6
vaddpd ymm0, ymm3, ymm0
vmovapd ymm1, [r8+39232]
vmovapd ymm2, [r8+39264]
vmovapd ymm3, [r8+39296]
write_lanes 8704, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+2048]; call {carry}
buffers [r8+512]; call {carry}
buffers [r8+0]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+4096]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+1024]; call {carry}
buffers [r8+5120]; call {carry}
buffers [r8+6144]; call {carry}
buffers [r8+7168]; call {carry}
buffers [r8+8192]; call {carry}
buffers [r8+16384], [r8+9216], [r8+9728]; call {multiply}
buffers [r8+17280], [r8+10240], [r8+10752]; call {multiply}
buffers [r8+18176], [r8+11264], [r8+11776]; call {multiply}
buffers [r8+19072], [r8+12288], [r8+12800]; call {multiply}
buffers [r8+19968], [r8+13312], [r8+13824]; call {multiply}
buffers [r8+20864], [r8+14336], [r8+14848]; call {multiply}
buffers [r8+21760], [r8+15360], [r8+15872]; call {multiply}
buffers [r8+22656], [r8+2048], [r8+2560]; call {multiply}
buffers [r8+23552], [r8+3072], [r8+3584]; call {multiply}
buffers [r8+24448], [r8+4096], [r8+4608]; call {multiply}
buffers [r8+25344], [r8+5120], [r8+5632]; call {multiply}
buffers [r8+26240], [r8+6144], [r8+6656]; call {multiply}
buffers [r8+27136], [r8+7168], [r8+7680]; call {multiply}
buffers [r8+28032], [r8+8192], [r8+8704]; call {multiply}
buffers [r8+28928], [r8+0], [r8+512]; call {multiply}
buffers [r8+29824], [r8+1024], [r8+1536]; call {multiply}
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+640]
write_lanes 0, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [r9+rax+1664]
vaddpd ymm0, ymm0, [r9+rax+1536]
vmovapd ymm1, [r9+rax+2176]
write_lanes 512, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+30720], [r8+0], [r8+512]; call {multiply}
// 18 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 29824, 0, 1, 2
read_lanes_23 28032, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
read_lanes_01 28032, 4, 5, 6
vpaddq ymm0, ymm5, ymm0
vpsubq ymm1, ymm1, ymm5
vpsubq ymm1, ymm1, ymm2
vpaddq ymm6, ymm3, ymm3
vpaddq ymm6, ymm6, ymm3
vpaddq ymm1, ymm1, ymm6
read_lanes_01 22656, 6, 7, 8
vpsubq ymm5, ymm6, ymm5
vpsubq ymm3, ymm5, ymm3
vpaddq ymm2, ymm2, ymm3
read_lanes_01 28928, 3, 5, 6
read_lanes_23 22656, 6, 8, 9
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm8
vpaddq ymm9, ymm3, ymm3
vpaddq ymm3, ymm9, ymm3
vpaddq ymm3, ymm7, ymm3
vpsubq ymm5, ymm5, ymm7
vpsubq ymm5, ymm5, ymm6
vpaddq ymm9, ymm8, ymm8
vpaddq ymm9, ymm9, ymm8
vpaddq ymm5, ymm5, ymm9
read_lanes_23 28928, 9, 10, 11
vpsubq ymm7, ymm9, ymm7
vpsubq ymm7, ymm7, ymm8
vpaddq ymm6, ymm6, ymm7
vpsllq ymm7, ymm0, 3
vpaddq ymm7, ymm7, ymm0
vpaddq ymm8, ymm2, ymm2
vpaddq ymm8, ymm8, ymm2
vpaddq ymm7, ymm7, ymm8
vpsllq ymm8, ymm1, 3
vpaddq ymm8, ymm8, ymm1
vpaddq ymm8, ymm0, ymm8
vpsllq ymm9, ymm2, 3
vpaddq ymm9, ymm9, ymm2
vpaddq ymm9, ymm1, ymm9
vpsubq ymm3, ymm3, ymm7
vpsubq ymm5, ymm5, ymm8
vpsubq ymm6, ymm6, ymm9
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
vpaddq ymm2, ymm2, ymm2
read_lanes_01 23552, 7, 8, 9
read_lanes_01 16384, 9, 11, 12
vpsubq ymm7, ymm7, ymm11
read_lanes_23 16384, 12, 13, 14
vpsubq ymm7, ymm7, ymm12
vpaddq ymm14, ymm7, ymm7
vpaddq ymm7, ymm14, ymm7
vpaddq ymm7, ymm9, ymm7
vpsubq ymm8, ymm8, ymm9
vpsubq ymm8, ymm8, ymm11
vpaddq ymm14, ymm12, ymm12
vpaddq ymm14, ymm14, ymm12
vpaddq ymm8, ymm8, ymm14
vmovapd [r8+38976], ymm2
read_lanes_23 23552, 14, 15, 2
vpsubq ymm2, ymm14, ymm9
vpsubq ymm2, ymm2, ymm12
vpaddq ymm2, ymm11, ymm2
read_lanes_01 24448, 9, 11, 12
vpsubq ymm10, ymm10, ymm9
vpsubq ymm10, ymm10, ymm11
vpaddq ymm12, ymm10, ymm10
vpaddq ymm10, ymm12, ymm10
vpaddq ymm10, ymm15, ymm10
vmovapd [r8+39008], ymm1
read_lanes_01 29824, 12, 14, 1
vpsubq ymm1, ymm12, ymm15
vpsubq ymm1, ymm1, ymm9
vpaddq ymm12, ymm11, ymm11
vpaddq ymm12, ymm12, ymm11
vpaddq ymm1, ymm1, ymm12
vpsubq ymm12, ymm14, ymm15
vpsubq ymm11, ymm12, ymm11
vpaddq ymm9, ymm9, ymm11
vpsllq ymm11, ymm7, 3
vpaddq ymm11, ymm11, ymm7
vpaddq ymm12, ymm2, ymm2
vpaddq ymm12, ymm12, ymm2
vpaddq ymm11, ymm11, ymm12
vpsllq ymm12, ymm8, 3
vpaddq ymm12, ymm12, ymm8
vpaddq ymm12, ymm7, ymm12
vpsllq ymm14, ymm2, 3
vpaddq ymm14, ymm14, ymm2
vpaddq ymm14, ymm8, ymm14
vpsubq ymm10, ymm10, ymm11
vpsubq ymm1, ymm1, ymm12
vpsubq ymm9, ymm9, ymm14
vpaddq ymm7, ymm7, ymm7
vpaddq ymm8, ymm8, ymm8
vpaddq ymm2, ymm2, ymm2
read_lanes_23 17280, 11, 12, 14
vmovapd [r8+39040], ymm2
read_lanes_01 17280, 14, 15, 2
vpsubq ymm2, ymm11, ymm14
vpsubq ymm2, ymm2, ymm15
vpaddq ymm11, ymm2, ymm2
vpaddq ymm2, ymm11, ymm2
vpaddq ymm2, ymm13, ymm2
vmovapd [r8+39072], ymm8
vmovapd [r8+39104], ymm7
read_lanes_01 30720, 11, 8, 7
vpsubq ymm7, ymm11, ymm13
vpsubq ymm7, ymm7, ymm14
vpaddq ymm11, ymm15, ymm15
vpaddq ymm11, ymm11, ymm15
vpaddq ymm7, ymm7, ymm11
vpsubq ymm11, ymm12, ymm13
vpsubq ymm11, ymm11, ymm15
vpaddq ymm11, ymm14, ymm11
read_lanes_01 25344, 12, 13, 14
vmovapd [r8+39136], ymm0
read_lanes_23 24448, 14, 15, 0
vpsubq ymm0, ymm13, ymm15
vpsubq ymm0, ymm0, ymm12
vpaddq ymm13, ymm0, ymm0
vpaddq ymm0, ymm13, ymm0
vpaddq ymm0, ymm14, ymm0
vmovapd [r8+39168], ymm9
vmovapd [r8+39200], ymm6
read_lanes_23 25344, 13, 9, 6
vpsubq ymm6, ymm13, ymm14
vpsubq ymm6, ymm6, ymm15
vpaddq ymm13, ymm12, ymm12
vpaddq ymm13, ymm13, ymm12
vpaddq ymm6, ymm6, ymm13
vpsubq ymm9, ymm9, ymm14
vpsubq ymm9, ymm9, ymm12
vpaddq ymm9, ymm15, ymm9
vpsllq ymm12, ymm2, 3
vpaddq ymm12, ymm12, ymm2
vpaddq ymm13, ymm11, ymm11
vpaddq ymm13, ymm13, ymm11
vpaddq ymm12, ymm12, ymm13
vpsllq ymm13, ymm7, 3
vpaddq ymm13, ymm13, ymm7
vpaddq ymm13, ymm2, ymm13
vpsllq ymm14, ymm11, 3
vpaddq ymm14, ymm14, ymm11
vpaddq ymm14, ymm7, ymm14
vpsubq ymm0, ymm0, ymm12
vpsubq ymm6, ymm6, ymm13
vpsubq ymm9, ymm9, ymm14
vpaddq ymm2, ymm2, ymm2
vpaddq ymm7, ymm7, ymm7
vpaddq ymm11, ymm11, ymm11
read_lanes_23 18176, 12, 13, 14
vmovapd [r8+39232], ymm5
read_lanes_01 18176, 14, 15, 5
vpsubq ymm5, ymm12, ymm15
vpsubq ymm5, ymm5, ymm8
vpaddq ymm12, ymm5, ymm5
vpaddq ymm5, ymm12, ymm5
vpaddq ymm5, ymm14, ymm5
vpsubq ymm12, ymm13, ymm14
vpsubq ymm12, ymm12, ymm15
vpaddq ymm13, ymm8, ymm8
vpaddq ymm13, ymm13, ymm8
vpaddq ymm12, ymm12, ymm13
vmovapd [r8+39264], ymm1
vmovapd [r8+39296], ymm10
read_lanes_01 19072, 13, 1, 10
vpsubq ymm10, ymm13, ymm14
vpsubq ymm8, ymm10, ymm8
vpaddq ymm8, ymm15, ymm8
read_lanes_23 26240, 10, 13, 14
vmovapd [r8+39328], ymm3
read_lanes_01 26240, 14, 15, 3
vpsubq ymm3, ymm13, ymm15
vpsubq ymm3, ymm3, ymm10
vpaddq ymm13, ymm3, ymm3
vpaddq ymm3, ymm13, ymm3
vpaddq ymm3, ymm14, ymm3
vmovapd [r8+39360], ymm11
vmovapd [r8+39392], ymm7
read_lanes_01 27136, 13, 11, 7
vpsubq ymm7, ymm13, ymm14
vpsubq ymm7, ymm7, ymm15
vpaddq ymm13, ymm10, ymm10
vpaddq ymm13, ymm13, ymm10
vpaddq ymm7, ymm7, ymm13
vpsubq ymm11, ymm11, ymm14
vpsubq ymm10, ymm11, ymm10
vpaddq ymm10, ymm15, ymm10
vpsllq ymm11, ymm5, 3
vpaddq ymm11, ymm11, ymm5
vpaddq ymm13, ymm8, ymm8
vpaddq ymm13, ymm13, ymm8
vpaddq ymm11, ymm11, ymm13
vpsllq ymm13, ymm12, 3
vpaddq ymm13, ymm13, ymm12
vpaddq ymm13, ymm5, ymm13
vpsllq ymm14, ymm8, 3
vpaddq ymm14, ymm14, ymm8
vpaddq ymm14, ymm12, ymm14
vpsubq ymm3, ymm3, ymm11
vpsubq ymm7, ymm7, ymm13
vpsubq ymm10, ymm10, ymm14
vpaddq ymm11, ymm5, ymm5
vpaddq ymm13, ymm12, ymm12
vpaddq ymm14, ymm8, ymm8
vmovapd [r8+39424], ymm14
vmovapd [r8+39456], ymm10
read_lanes_01 19968, 15, 14, 10
vmovapd [r8+39488], ymm7
vmovapd [r8+39520], ymm3
read_lanes_23 19072, 10, 7, 3
vpsubq ymm3, ymm15, ymm10
vpsubq ymm3, ymm3, ymm7
vpaddq ymm15, ymm3, ymm3
vpaddq ymm3, ymm15, ymm3
vpaddq ymm3, ymm1, ymm3
vpsubq ymm14, ymm14, ymm1
vpsubq ymm14, ymm14, ymm10
vpaddq ymm15, ymm7, ymm7
vpaddq ymm15, ymm15, ymm7
vpaddq ymm14, ymm14, ymm15
vmovapd [r8+39552], ymm13
vmovapd [r8+39584], ymm11
read_lanes_23 19968, 15, 13, 11
vpsubq ymm1, ymm15, ymm1
vpsubq ymm1, ymm1, ymm7
vpaddq ymm1, ymm10, ymm1
read_lanes_23 20864, 7, 10, 11
vmovapd [r8+39616], ymm12
read_lanes_01 20864, 11, 15, 12
vpsubq ymm7, ymm7, ymm11
vpsubq ymm7, ymm7, ymm15
vpaddq ymm12, ymm7, ymm7
vpaddq ymm7, ymm12, ymm7
vpaddq ymm7, ymm13, ymm7
vpsubq ymm10, ymm10, ymm13
vpsubq ymm10, ymm10, ymm11
vpaddq ymm12, ymm15, ymm15
vpaddq ymm12, ymm12, ymm15
vpaddq ymm10, ymm10, ymm12
vmovapd [r8+39648], ymm8
vmovapd [r8+39680], ymm5
read_lanes_01 21760, 12, 8, 5
vpsubq ymm5, ymm12, ymm13
vpsubq ymm5, ymm5, ymm15
vpaddq ymm5, ymm11, ymm5
vpsllq ymm11, ymm7, 3
vpaddq ymm12, ymm5, ymm5
vpaddq ymm12, ymm12, ymm5
vpaddq ymm11, ymm11, ymm12
vpsllq ymm12, ymm10, 3
vpaddq ymm12, ymm7, ymm12
vpsllq ymm13, ymm5, 3
vpaddq ymm13, ymm10, ymm13
vpaddq ymm11, ymm3, ymm11
vpaddq ymm12, ymm14, ymm12
vpaddq ymm13, ymm1, ymm13
vmovapd [r8+39712], ymm2
vmovapd [r8+39744], ymm13
read_lanes_23 27136, 15, 2, 13
vmovapd [r8+39776], ymm12
vmovapd [r8+39808], ymm11
read_lanes_23 21760, 13, 12, 11
vpsubq ymm11, ymm15, ymm13
vpsubq ymm11, ymm11, ymm12
vpaddq ymm15, ymm11, ymm11
vpaddq ymm11, ymm15, ymm11
vpaddq ymm11, ymm8, ymm11
vpsubq ymm2, ymm2, ymm8
vpsubq ymm2, ymm2, ymm13
vpaddq ymm15, ymm12, ymm12
vpaddq ymm15, ymm15, ymm12
vpaddq ymm2, ymm2, ymm15
vpsubq ymm4, ymm4, ymm8
vpsubq ymm4, ymm4, ymm12
vpaddq ymm4, ymm13, ymm4
vpsubq ymm3, ymm11, ymm3
vpsubq ymm2, ymm2, ymm14
vpsubq ymm1, ymm4, ymm1
vpsubq ymm3, ymm3, ymm7
vpsubq ymm2, ymm2, ymm10
vpsubq ymm1, ymm1, ymm5
vpsllq ymm4, ymm3, 3
vpaddq ymm5, ymm1, ymm1
vpaddq ymm5, ymm5, ymm1
vpaddq ymm4, ymm4, ymm5
vpsllq ymm5, ymm2, 3
vpaddq ymm5, ymm3, ymm5
vpsllq ymm7, ymm1, 3
vpaddq ymm7, ymm2, ymm7
vpaddq ymm4, ymm4, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm7, ymm7, ymm7
vpaddq ymm4, ymm0, ymm4
vpaddq ymm5, ymm6, ymm5
vpaddq ymm7, ymm9, ymm7
vmovapd ymm8, [r8+39808]
vpaddq ymm8, ymm8, ymm8
vmovapd ymm10, [r8+39776]
vpaddq ymm10, ymm10, ymm10
vmovapd ymm11, [r8+39744]
vpaddq ymm11, ymm11, ymm11
vpaddq ymm12, ymm8, [r8+39712]
vpaddq ymm13, ymm10, [r8+39392]
vpaddq ymm14, ymm11, [r8+39360]
vpaddq ymm4, ymm4, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm7, ymm7, ymm7
vpaddq ymm12, ymm12, ymm12
vpaddq ymm13, ymm13, ymm13
vpaddq ymm14, ymm14, ymm14
vmovapd ymm15, [r8+39680]
vpsllq ymm15, ymm15, 4
vmovapd [r8+39680], ymm14
vmovapd ymm14, [r8+39648]
vmovapd [r8+39744], ymm13
vpsllq ymm13, ymm14, 2
vmovapd [r8+39776], ymm12
vpaddq ymm12, ymm14, ymm14
vpaddq ymm12, ymm13, ymm12
vpaddq ymm12, ymm15, ymm12
vmovapd ymm13, [r8+39616]
vpsllq ymm13, ymm13, 4
vpaddq ymm13, ymm13, [r8+39584]
vpsllq ymm14, ymm14, 4
vpaddq ymm14, ymm14, [r8+39552]
vpsubq ymm8, ymm12, ymm8
vpsubq ymm10, ymm13, ymm10
vpsubq ymm11, ymm14, ymm11
vpaddq ymm3, ymm3, ymm3
vmovapd ymm12, [r8+39520]
vpsubq ymm3, ymm12, ymm3
vpaddq ymm2, ymm2, ymm2
vmovapd ymm13, [r8+39488]
vpsubq ymm2, ymm13, ymm2
vpaddq ymm1, ymm1, ymm1
vmovapd ymm14, [r8+39456]
vpsubq ymm1, ymm14, ymm1
vmovapd ymm15, [r8+39328]
vmovapd [r8+39648], ymm7
vpsubq ymm7, ymm15, [r8+39296]
vmovapd [r8+39616], ymm5
vmovapd ymm5, [r8+39232]
vmovapd [r8+39808], ymm4
vpsubq ymm4, ymm5, [r8+39264]
vmovapd ymm5, [r8+39200]
vpsubq ymm15, ymm5, [r8+39168]
vpaddq ymm8, ymm8, ymm8
vpaddq ymm10, ymm10, ymm10
vpaddq ymm11, ymm11, ymm11
vpaddq ymm7, ymm7, ymm8
vpaddq ymm4, ymm4, ymm10
vpaddq ymm8, ymm15, ymm11
vmovapd ymm10, [r8+39136]
vpsubq ymm11, ymm10, [r8+39104]
vmovapd ymm15, [r8+39008]
vpsubq ymm10, ymm15, [r8+39072]
vmovapd ymm15, [r8+38976]
vpsubq ymm5, ymm15, [r8+39040]
vpaddq ymm3, ymm3, ymm3
vpaddq ymm2, ymm2, ymm2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm3, ymm11, ymm3
vpaddq ymm2, ymm10, ymm2
vpaddq ymm1, ymm5, ymm1
write_lanes 33408, 1, 7, 4, 8, 5, 10, 11
vpaddq ymm0, ymm0, ymm12
vpaddq ymm1, ymm6, ymm13
vpaddq ymm4, ymm9, ymm14
vmovapd ymm5, [r8+39584]
vpaddq ymm5, ymm5, [r8+39712]
vmovapd ymm6, [r8+39552]
vpaddq ymm6, ymm6, [r8+39392]
vmovapd ymm7, [r8+39424]
vpaddq ymm7, ymm7, [r8+39360]
vmovapd ymm8, [r8+39296]
vpaddq ymm8, ymm8, [r8+39328]
vmovapd ymm9, [r8+39264]
vpaddq ymm9, ymm9, [r8+39232]
vmovapd ymm10, [r8+39168]
vpaddq ymm10, ymm10, [r8+39200]
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm8, ymm0
vmovapd ymm8, [r8+39808]
vmovapd ymm11, [r8+39616]
vmovapd ymm12, [r8+39648]
vmovapd [r8+39168], ymm7
write_lanes 31616, 8, 11, 12, 0, 13, 14, 7
vpaddq ymm0, ymm1, ymm1
vpsubq ymm0, ymm9, ymm0
vpaddq ymm1, ymm4, ymm4
vpsubq ymm1, ymm10, ymm1
write_lanes 32512, 0, 1, 3, 2, 4, 7, 8
vmovapd ymm0, [r8+39104]
vpaddq ymm0, ymm0, [r8+39136]
vmovapd ymm1, [r8+39072]
vpaddq ymm1, ymm1, [r8+39008]
vpaddq ymm2, ymm15, [r8+39040]
vpaddq ymm3, ymm5, ymm5
vpsubq ymm0, ymm0, ymm3
vmovapd ymm3, [r8+39776]
vmovapd ymm4, [r8+39744]
vmovapd ymm5, [r8+39680]
write_lanes 34304, 3, 4, 5, 0, 7, 8, 9
vpaddq ymm0, ymm6, ymm6
vpsubq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+39168]
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
write_lanes 35200, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+36096], [r8+31616], [r8+36096]; call {estimate}
buffers [r8+36672], [r8+32512], [r8+36672]; call {estimate}
buffers [r8+37248], [r8+33408], [r8+37248]; call {estimate}
buffers [r8+37824], [r8+34304], [r8+37824]; call {estimate}
buffers [r8+38400], [r8+35200], [r8+38400]; call {estimate}
buffers [r8+0], [r8+31616], [r8+36096]; call {fold}
buffers [r8+512], [r8+32512], [r8+36672]; call {fold}
buffers [r8+1024], [r8+33408], [r8+37248]; call {fold}
buffers [r8+1536], [r8+34304], [r8+37824]; call {fold}
buffers [r8+2048], [r8+35200], [r8+38400]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+128], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+384], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+640], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+896], ymm1
read_lanes_01 1024, 0, 1, 2
vmovapd [r9+rax+1024], ymm0
vmovapd [r9+rax+1152], ymm1
read_lanes_23 1024, 0, 1, 2
vmovapd [r9+rax+1280], ymm0
vmovapd [r9+rax+1408], ymm1
read_lanes_01 1536, 0, 1, 2
vmovapd [r9+rax+1536], ymm0
vmovapd [r9+rax+1664], ymm1
read_lanes_23 1536, 0, 1, 2
vmovapd [r9+rax+1792], ymm0
vmovapd [r9+rax+1920], ymm1
read_lanes_01 2048, 0, 1, 2
vmovapd [r9+rax+2048], ymm0
vmovapd [r9+rax+2176], ymm1
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// `f = f²`, in the cyclotomic subgroup.
        ///
        /// 36 products in 9 calls, and 18 reductions in 5.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 18]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    773, ["r9" = f.as_mut_ptr()],
                    r"
// 36 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vaddpd ymm1, ymm0, [r9+rax+128]
vmovapd ymm2, [r9+rax+1792]
vaddpd ymm3, ymm2, [r9+rax+1664]
vmovapd ymm4, [r9+rax+128]
vaddpd ymm5, ymm4, [r9+rax+0]
vmovapd ymm6, [r9+rax+1664]
vaddpd ymm7, ymm6, [r9+rax+1536]
vaddpd ymm8, ymm0, [r9+rax+0]
write_lanes 5120, 0, 1, 5, 8, 9, 10, 11
vaddpd ymm1, ymm2, [r9+rax+1536]
write_lanes 5632, 2, 3, 7, 1, 5, 8, 9
vmovapd ymm1, [r9+rax+1536]
vaddpd ymm3, ymm1, [r9+rax+0]
vaddpd ymm5, ymm4, ymm6
vaddpd ymm7, ymm0, ymm2
vmulpd ymm8, ymm1, [rcx+3232]
vmulpd ymm9, ymm2, [rcx+3168]
vaddpd ymm8, ymm8, ymm9
vmulpd ymm9, ymm6, [rcx+3232]
vaddpd ymm9, ymm1, ymm9
vmulpd ymm2, ymm2, [rcx+3232]
vaddpd ymm2, ymm6, ymm2
vaddpd ymm8, ymm8, [r9+rax+0]
vaddpd ymm9, ymm4, ymm9
vaddpd ymm0, ymm0, ymm2
vaddpd ymm2, ymm5, ymm7
write_lanes 512, 3, 5, 7, 2, 10, 11, 12
vaddpd ymm2, ymm9, ymm0
write_lanes 0, 8, 9, 0, 2, 10, 11, 12
vaddpd ymm2, ymm3, ymm5
vaddpd ymm5, ymm8, ymm9
vaddpd ymm3, ymm3, ymm7
vaddpd ymm0, ymm8, ymm0
vmovapd ymm7, [r9+rax+640]
vaddpd ymm8, ymm7, [r9+rax+512]
vmovapd ymm9, [r9+rax+384]
vmovapd ymm10, [r9+rax+512]
write_lanes 6144, 9, 10, 7, 8, 11, 12, 13
vmovapd ymm8, [r9+rax+2176]
vaddpd ymm11, ymm8, [r9+rax+2048]
vmovapd ymm12, [r9+rax+1920]
vmovapd ymm13, [r9+rax+2048]
write_lanes 6656, 12, 13, 8, 11, 14, 15, 4
vaddpd ymm4, ymm9, ymm10
vaddpd ymm11, ymm12, ymm13
vaddpd ymm14, ymm9, ymm7
vmovapd ymm15, [r9+rax+768]
vmovapd ymm6, [r9+rax+896]
vmovapd [r8+24640], ymm5
vmovapd [r8+24672], ymm0
write_lanes 7168, 4, 14, 15, 6, 1, 5, 0
vaddpd ymm0, ymm12, ymm8
vmovapd ymm1, [r9+rax+1152]
vmovapd ymm4, [r9+rax+1280]
write_lanes 7680, 11, 0, 1, 4, 5, 14, 15
vaddpd ymm0, ymm9, ymm12
vaddpd ymm5, ymm10, ymm13
write_lanes 1536, 2, 3, 0, 5, 11, 14, 15
vaddpd ymm2, ymm7, ymm8
vmulpd ymm3, ymm12, [rcx+3232]
vmulpd ymm11, ymm8, [rcx+3168]
vaddpd ymm3, ymm3, ymm11
vmulpd ymm11, ymm13, [rcx+3232]
vaddpd ymm11, ymm12, ymm11
vmulpd ymm8, ymm8, [rcx+3232]
vaddpd ymm8, ymm13, ymm8
vaddpd ymm3, ymm9, ymm3
vaddpd ymm9, ymm10, ymm11
vmovapd ymm10, [r8+24640]
vmovapd ymm11, [r8+24672]
write_lanes 1024, 10, 11, 3, 9, 12, 13, 14
vaddpd ymm7, ymm7, ymm8
vaddpd ymm8, ymm5, ymm2
vaddpd ymm10, ymm9, ymm7
vaddpd ymm5, ymm0, ymm5
vaddpd ymm9, ymm3, ymm9
vaddpd ymm0, ymm0, ymm2
write_lanes 2560, 2, 8, 5, 0, 11, 12, 13
vaddpd ymm0, ymm3, ymm7
write_lanes 2048, 7, 10, 9, 0, 2, 3, 5
vaddpd ymm0, ymm4, [r9+rax+1408]
vaddpd ymm2, ymm6, [r9+rax+1024]
vaddpd ymm3, ymm1, ymm4
vaddpd ymm5, ymm6, [r9+rax+768]
vaddpd ymm7, ymm1, [r9+rax+1408]
vmovapd ymm8, [r9+rax+1024]
write_lanes 8192, 8, 0, 3, 7, 9, 10, 11
vaddpd ymm0, ymm8, [r9+rax+768]
vmovapd ymm3, [r9+rax+1408]
write_lanes 8704, 3, 2, 5, 0, 7, 9, 10
vaddpd ymm0, ymm1, [r9+rax+768]
vaddpd ymm2, ymm6, ymm4
vaddpd ymm5, ymm8, ymm3
vmovapd ymm7, [rcx+3232]
vmulpd ymm9, ymm7, [r9+rax+768]
vmulpd ymm10, ymm8, [rcx+3168]
vaddpd ymm9, ymm9, ymm10
vmulpd ymm10, ymm6, ymm7
vaddpd ymm10, ymm10, [r9+rax+768]
vmulpd ymm7, ymm8, ymm7
vaddpd ymm6, ymm6, ymm7
vaddpd ymm1, ymm1, ymm9
vaddpd ymm4, ymm4, ymm10
vaddpd ymm3, ymm3, ymm6
vaddpd ymm6, ymm2, ymm5
write_lanes 3584, 0, 2, 5, 6, 7, 8, 9
vaddpd ymm6, ymm4, ymm3
write_lanes 3072, 1, 4, 3, 6, 7, 8, 9
vaddpd ymm2, ymm0, ymm2
vaddpd ymm4, ymm1, ymm4
vaddpd ymm0, ymm0, ymm5
vmovapd ymm5, [r9+rax+1536]
vmovapd ymm6, [r9+rax+1664]
write_lanes 4608, 2, 0, 5, 6, 7, 8, 9
vaddpd ymm0, ymm1, ymm3
vmovapd ymm1, [r9+rax+0]
vmovapd ymm2, [r9+rax+128]
write_lanes 4096, 4, 0, 1, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+1024]; call {carry}
buffers [r8+2048]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+4096]; call {carry}
buffers [r8+9216], [r8+5120], [r8+5632]; call {multiply}
buffers [r8+10112], [r8+6144], [r8+6656]; call {multiply}
buffers [r8+11008], [r8+7168], [r8+7680]; call {multiply}
buffers [r8+11904], [r8+8192], [r8+8704]; call {multiply}
buffers [r8+12800], [r8+0], [r8+512]; call {multiply}
buffers [r8+13696], [r8+1024], [r8+1536]; call {multiply}
buffers [r8+14592], [r8+2048], [r8+2560]; call {multiply}
buffers [r8+15488], [r8+3072], [r8+3584]; call {multiply}
buffers [r8+16384], [r8+4096], [r8+4608]; call {multiply}
// 18 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 9216, 0, 1, 2
read_lanes_23 16384, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_23 9216, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpaddq ymm6, ymm0, ymm0
vpaddq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_23 12800, 2, 3, 5
read_lanes_01 12800, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpaddq ymm7, ymm3, ymm3
vpaddq ymm3, ymm7, ymm3
vpaddq ymm3, ymm5, ymm3
read_lanes_01 13696, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpaddq ymm9, ymm2, ymm2
vpaddq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
vpsllq ymm5, ymm1, 3
vpaddq ymm5, ymm5, ymm1
vpaddq ymm6, ymm0, ymm0
vpaddq ymm6, ymm6, ymm0
vpaddq ymm5, ymm5, ymm6
vpsllq ymm6, ymm4, 3
vpaddq ymm6, ymm6, ymm4
vpaddq ymm6, ymm1, ymm6
vpsllq ymm8, ymm0, 3
vpaddq ymm8, ymm8, ymm0
vpaddq ymm8, ymm4, ymm8
vpsubq ymm3, ymm3, ymm5
vpsubq ymm5, ymm7, ymm6
vpsubq ymm2, ymm2, ymm8
vpaddq ymm6, ymm3, ymm3
vpaddq ymm3, ymm6, ymm3
vpaddq ymm6, ymm5, ymm5
vpaddq ymm5, ymm6, ymm5
vpaddq ymm6, ymm2, ymm2
vpaddq ymm2, ymm6, ymm2
vmovapd ymm6, [rcx+96]
vaddpd ymm7, ymm6, [r9+rax+0]
vpsubq ymm7, ymm7, ymm6
vpaddq ymm7, ymm7, ymm7
vpsubq ymm3, ymm3, ymm7
vaddpd ymm7, ymm6, [r9+rax+128]
vpsubq ymm7, ymm7, ymm6
vpaddq ymm7, ymm7, ymm7
vpsubq ymm5, ymm5, ymm7
vaddpd ymm7, ymm6, [r9+rax+256]
vpsubq ymm7, ymm7, ymm6
vpaddq ymm7, ymm7, ymm7
vpsubq ymm2, ymm2, ymm7
vpsllq ymm7, ymm1, 2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm7, ymm1
vpsllq ymm7, ymm4, 2
vpaddq ymm4, ymm4, ymm4
vpaddq ymm4, ymm7, ymm4
vpsllq ymm7, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm7, ymm0
vaddpd ymm7, ymm6, [r9+rax+1536]
vpsubq ymm7, ymm7, ymm6
vpaddq ymm7, ymm7, ymm7
vpaddq ymm1, ymm1, ymm7
vaddpd ymm7, ymm6, [r9+rax+1664]
vpsubq ymm7, ymm7, ymm6
vpaddq ymm7, ymm7, ymm7
vpaddq ymm4, ymm4, ymm7
vaddpd ymm7, ymm6, [r9+rax+1792]
vpsubq ymm7, ymm7, ymm6
vpaddq ymm7, ymm7, ymm7
vpaddq ymm0, ymm0, ymm7
read_lanes_23 10112, 7, 8, 9
read_lanes_01 10112, 9, 10, 11
vpsubq ymm8, ymm8, ymm10
vpsubq ymm8, ymm8, ymm7
vpaddq ymm11, ymm8, ymm8
vpaddq ymm8, ymm11, ymm8
vpaddq ymm8, ymm9, ymm8
read_lanes_01 11008, 11, 12, 13
vpsubq ymm11, ymm11, ymm9
vpsubq ymm11, ymm11, ymm10
vpaddq ymm13, ymm7, ymm7
vpaddq ymm13, ymm13, ymm7
vpaddq ymm11, ymm11, ymm13
vpsubq ymm9, ymm12, ymm9
vpsubq ymm7, ymm9, ymm7
vpaddq ymm7, ymm10, ymm7
read_lanes_01 14592, 9, 10, 12
read_lanes_23 13696, 12, 13, 14
vpsubq ymm10, ymm10, ymm13
vpsubq ymm10, ymm10, ymm9
vpaddq ymm14, ymm10, ymm10
vpaddq ymm10, ymm14, ymm10
vpaddq ymm10, ymm12, ymm10
vmovapd [r8+24640], ymm4
read_lanes_23 14592, 14, 15, 4
vpsubq ymm4, ymm14, ymm12
vpsubq ymm4, ymm4, ymm13
vpaddq ymm14, ymm9, ymm9
vpaddq ymm14, ymm14, ymm9
vpaddq ymm4, ymm4, ymm14
vpsubq ymm12, ymm15, ymm12
vpsubq ymm9, ymm12, ymm9
vpaddq ymm9, ymm13, ymm9
vpsllq ymm12, ymm8, 3
vpaddq ymm12, ymm12, ymm8
vpaddq ymm13, ymm7, ymm7
vpaddq ymm13, ymm13, ymm7
vpaddq ymm12, ymm12, ymm13
vpsllq ymm13, ymm11, 3
vpaddq ymm13, ymm13, ymm11
vpaddq ymm13, ymm8, ymm13
vpsllq ymm14, ymm7, 3
vpaddq ymm14, ymm14, ymm7
vpaddq ymm14, ymm11, ymm14
vpsubq ymm10, ymm10, ymm12
vpsubq ymm4, ymm4, ymm13
vpsubq ymm9, ymm9, ymm14
vpaddq ymm12, ymm8, ymm8
vpaddq ymm13, ymm11, ymm11
vpsllq ymm8, ymm8, 4
vpsllq ymm14, ymm7, 2
vpaddq ymm15, ymm7, ymm7
vpaddq ymm14, ymm14, ymm15
vpaddq ymm8, ymm8, ymm14
vpsllq ymm11, ymm11, 4
vpaddq ymm11, ymm12, ymm11
vpsllq ymm7, ymm7, 4
vpaddq ymm7, ymm13, ymm7
vpaddq ymm12, ymm8, ymm8
vpaddq ymm8, ymm12, ymm8
vpaddq ymm12, ymm11, ymm11
vpaddq ymm11, ymm12, ymm11
vpaddq ymm12, ymm7, ymm7
vpaddq ymm7, ymm12, ymm7
vaddpd ymm12, ymm6, [r9+rax+1152]
vpsubq ymm12, ymm12, ymm6
vpaddq ymm12, ymm12, ymm12
vpaddq ymm8, ymm8, ymm12
vaddpd ymm12, ymm6, [r9+rax+1280]
vpsubq ymm12, ymm12, ymm6
vpaddq ymm12, ymm12, ymm12
vpaddq ymm11, ymm11, ymm12
vaddpd ymm12, ymm6, [r9+rax+1408]
vpsubq ymm12, ymm12, ymm6
vpaddq ymm12, ymm12, ymm12
vpaddq ymm7, ymm7, ymm12
vpaddq ymm12, ymm10, ymm10
vpaddq ymm10, ymm12, ymm10
vpaddq ymm12, ymm4, ymm4
vpaddq ymm4, ymm12, ymm4
vpaddq ymm12, ymm9, ymm9
vpaddq ymm9, ymm12, ymm9
vaddpd ymm12, ymm6, [r9+rax+768]
vpsubq ymm12, ymm12, ymm6
vpaddq ymm12, ymm12, ymm12
vpsubq ymm10, ymm10, ymm12
vaddpd ymm12, ymm6, [r9+rax+896]
vpsubq ymm12, ymm12, ymm6
vpaddq ymm12, ymm12, ymm12
vpsubq ymm4, ymm4, ymm12
vaddpd ymm12, ymm6, [r9+rax+1024]
vpsubq ymm12, ymm12, ymm6
vpaddq ymm12, ymm12, ymm12
vpsubq ymm9, ymm9, ymm12
write_lanes 19072, 9, 8, 11, 7, 12, 13, 14
read_lanes_01 11904, 7, 8, 9
read_lanes_23 11008, 9, 11, 12
vpsubq ymm8, ymm8, ymm11
vpsubq ymm8, ymm8, ymm7
vpaddq ymm12, ymm8, ymm8
vpaddq ymm8, ymm12, ymm8
vpaddq ymm8, ymm9, ymm8
read_lanes_23 11904, 12, 13, 14
vpsubq ymm12, ymm12, ymm9
vpsubq ymm12, ymm12, ymm11
vpaddq ymm14, ymm7, ymm7
vpaddq ymm14, ymm14, ymm7
vpaddq ymm12, ymm12, ymm14
vpsubq ymm9, ymm13, ymm9
vpsubq ymm7, ymm9, ymm7
vpaddq ymm7, ymm11, ymm7
read_lanes_23 15488, 9, 11, 13
read_lanes_01 15488, 13, 14, 15
vpsubq ymm11, ymm11, ymm14
vpsubq ymm11, ymm11, ymm9
vpaddq ymm15, ymm11, ymm11
vpaddq ymm11, ymm15, ymm11
vpaddq ymm11, ymm13, ymm11
vmovapd [r8+24672], ymm1
vmovapd [r8+24704], ymm0
read_lanes_01 16384, 15, 1, 0
vpsubq ymm0, ymm15, ymm13
vpsubq ymm0, ymm0, ymm14
vpaddq ymm15, ymm9, ymm9
vpaddq ymm15, ymm15, ymm9
vpaddq ymm0, ymm0, ymm15
vpsubq ymm1, ymm1, ymm13
vpsubq ymm1, ymm1, ymm9
vpaddq ymm1, ymm14, ymm1
vpsllq ymm9, ymm8, 3
vpaddq ymm9, ymm9, ymm8
vpaddq ymm13, ymm7, ymm7
vpaddq ymm13, ymm13, ymm7
vpaddq ymm9, ymm9, ymm13
vpsllq ymm13, ymm12, 3
vpaddq ymm13, ymm13, ymm12
vpaddq ymm13, ymm8, ymm13
vpsllq ymm14, ymm7, 3
vpaddq ymm14, ymm14, ymm7
vpaddq ymm14, ymm12, ymm14
vpsubq ymm9, ymm11, ymm9
vpsubq ymm0, ymm0, ymm13
vpsubq ymm1, ymm1, ymm14
vpaddq ymm11, ymm9, ymm9
vpaddq ymm9, ymm11, ymm9
vpaddq ymm11, ymm0, ymm0
vpaddq ymm0, ymm11, ymm0
vpaddq ymm11, ymm1, ymm1
vpaddq ymm1, ymm11, ymm1
vaddpd ymm11, ymm6, [r9+rax+384]
vpsubq ymm11, ymm11, ymm6
vpaddq ymm11, ymm11, ymm11
vpsubq ymm9, ymm9, ymm11
write_lanes 17280, 3, 5, 2, 9, 11, 13, 14
vaddpd ymm2, ymm6, [r9+rax+512]
vpsubq ymm2, ymm2, ymm6
vpaddq ymm2, ymm2, ymm2
vpsubq ymm0, ymm0, ymm2
vaddpd ymm2, ymm6, [r9+rax+640]
vpsubq ymm2, ymm2, ymm6
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm2
write_lanes 18176, 0, 1, 10, 4, 2, 3, 5
vpsllq ymm0, ymm8, 2
vpaddq ymm1, ymm8, ymm8
vpaddq ymm0, ymm0, ymm1
vpsllq ymm1, ymm12, 2
vpaddq ymm2, ymm12, ymm12
vpaddq ymm1, ymm1, ymm2
vpsllq ymm2, ymm7, 2
vpaddq ymm3, ymm7, ymm7
vpaddq ymm2, ymm2, ymm3
vaddpd ymm3, ymm6, [r9+rax+1920]
vpsubq ymm3, ymm3, ymm6
vpaddq ymm3, ymm3, ymm3
vpaddq ymm0, ymm0, ymm3
vmovapd ymm3, [r8+24672]
vmovapd ymm4, [r8+24640]
vmovapd ymm5, [r8+24704]
write_lanes 19968, 3, 4, 5, 0, 7, 8, 9
vaddpd ymm0, ymm6, [r9+rax+2048]
vpsubq ymm0, ymm0, ymm6
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vaddpd ymm1, ymm6, [r9+rax+2176]
vpsubq ymm1, ymm1, ymm6
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
write_lanes 20864, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+512]
mov eax, 128
2:
read_lanes_01 9216, 0, 1, 2
read_lanes_23 16384, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_23 9216, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpaddq ymm6, ymm0, ymm0
vpaddq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_23 12800, 2, 3, 5
read_lanes_01 12800, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpaddq ymm7, ymm3, ymm3
vpaddq ymm3, ymm7, ymm3
vpaddq ymm3, ymm5, ymm3
read_lanes_01 13696, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpaddq ymm9, ymm2, ymm2
vpaddq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
vpsllq ymm5, ymm1, 3
vpaddq ymm5, ymm5, ymm1
vpaddq ymm6, ymm0, ymm0
vpaddq ymm6, ymm6, ymm0
vpaddq ymm5, ymm5, ymm6
vpsllq ymm6, ymm4, 3
vpaddq ymm6, ymm6, ymm4
vpaddq ymm6, ymm1, ymm6
vpsllq ymm8, ymm0, 3
vpaddq ymm8, ymm8, ymm0
vpaddq ymm8, ymm4, ymm8
vpsubq ymm3, ymm3, ymm5
vpsubq ymm5, ymm7, ymm6
vpsubq ymm2, ymm2, ymm8
vpaddq ymm6, ymm3, ymm3
vpaddq ymm3, ymm6, ymm3
vpaddq ymm6, ymm5, ymm5
vpaddq ymm5, ymm6, ymm5
vpaddq ymm6, ymm2, ymm2
vpaddq ymm2, ymm6, ymm2
vpsllq ymm6, ymm1, 2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm6, ymm1
vpsllq ymm6, ymm4, 2
vpaddq ymm4, ymm4, ymm4
vpaddq ymm4, ymm6, ymm4
vpsllq ymm6, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm6, ymm0
read_lanes_23 10112, 6, 7, 8
read_lanes_01 10112, 8, 9, 10
vpsubq ymm7, ymm7, ymm9
vpsubq ymm7, ymm7, ymm6
vpaddq ymm10, ymm7, ymm7
vpaddq ymm7, ymm10, ymm7
vpaddq ymm7, ymm8, ymm7
read_lanes_01 11008, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpaddq ymm12, ymm6, ymm6
vpaddq ymm12, ymm12, ymm6
vpaddq ymm10, ymm10, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm6, ymm8, ymm6
vpaddq ymm6, ymm9, ymm6
read_lanes_01 14592, 8, 9, 11
read_lanes_23 13696, 11, 12, 13
vpsubq ymm9, ymm9, ymm12
vpsubq ymm9, ymm9, ymm8
vpaddq ymm13, ymm9, ymm9
vpaddq ymm9, ymm13, ymm9
vpaddq ymm9, ymm11, ymm9
read_lanes_23 14592, 13, 14, 15
vpsubq ymm13, ymm13, ymm11
vpsubq ymm13, ymm13, ymm12
vpaddq ymm15, ymm8, ymm8
vpaddq ymm15, ymm15, ymm8
vpaddq ymm13, ymm13, ymm15
vpsubq ymm11, ymm14, ymm11
vpsubq ymm8, ymm11, ymm8
vpaddq ymm8, ymm12, ymm8
vpsllq ymm11, ymm7, 3
vpaddq ymm11, ymm11, ymm7
vpaddq ymm12, ymm6, ymm6
vpaddq ymm12, ymm12, ymm6
vpaddq ymm11, ymm11, ymm12
vpsllq ymm12, ymm10, 3
vpaddq ymm12, ymm12, ymm10
vpaddq ymm12, ymm7, ymm12
vpsllq ymm14, ymm6, 3
vpaddq ymm14, ymm14, ymm6
vpaddq ymm14, ymm10, ymm14
vpsubq ymm9, ymm9, ymm11
vpsubq ymm11, ymm13, ymm12
vpsubq ymm8, ymm8, ymm14
vpaddq ymm12, ymm7, ymm7
vpaddq ymm13, ymm10, ymm10
vpsllq ymm7, ymm7, 4
vpsllq ymm14, ymm6, 2
vpaddq ymm15, ymm6, ymm6
vpaddq ymm14, ymm14, ymm15
vpaddq ymm7, ymm7, ymm14
vpsllq ymm10, ymm10, 4
vpaddq ymm10, ymm12, ymm10
vpsllq ymm6, ymm6, 4
vpaddq ymm6, ymm13, ymm6
vpaddq ymm12, ymm7, ymm7
vpaddq ymm7, ymm12, ymm7
vpaddq ymm12, ymm10, ymm10
vpaddq ymm10, ymm12, ymm10
vpaddq ymm12, ymm6, ymm6
vpaddq ymm6, ymm12, ymm6
vpaddq ymm12, ymm9, ymm9
vpaddq ymm9, ymm12, ymm9
vpaddq ymm12, ymm11, ymm11
vpaddq ymm11, ymm12, ymm11
vpaddq ymm12, ymm8, ymm8
vpaddq ymm8, ymm12, ymm8
write_lanes 19072, 8, 7, 10, 6, 12, 13, 14
read_lanes_01 11904, 6, 7, 8
read_lanes_23 11008, 8, 10, 12
vpsubq ymm7, ymm7, ymm10
vpsubq ymm7, ymm7, ymm6
vpaddq ymm12, ymm7, ymm7
vpaddq ymm7, ymm12, ymm7
vpaddq ymm7, ymm8, ymm7
read_lanes_23 11904, 12, 13, 14
vpsubq ymm12, ymm12, ymm8
vpsubq ymm12, ymm12, ymm10
vpaddq ymm14, ymm6, ymm6
vpaddq ymm14, ymm14, ymm6
vpaddq ymm12, ymm12, ymm14
vpsubq ymm8, ymm13, ymm8
vpsubq ymm6, ymm8, ymm6
vpaddq ymm6, ymm10, ymm6
read_lanes_23 15488, 8, 10, 13
read_lanes_01 15488, 13, 14, 15
vpsubq ymm10, ymm10, ymm14
vpsubq ymm10, ymm10, ymm8
vpaddq ymm15, ymm10, ymm10
vpaddq ymm10, ymm15, ymm10
vpaddq ymm10, ymm13, ymm10
vmovapd [r8+24640], ymm4
vmovapd [r8+24672], ymm1
read_lanes_01 16384, 15, 4, 1
vpsubq ymm1, ymm15, ymm13
vpsubq ymm1, ymm1, ymm14
vpaddq ymm15, ymm8, ymm8
vpaddq ymm15, ymm15, ymm8
vpaddq ymm1, ymm1, ymm15
vpsubq ymm4, ymm4, ymm13
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm14, ymm4
vpsllq ymm8, ymm7, 3
vpaddq ymm8, ymm8, ymm7
vpaddq ymm13, ymm6, ymm6
vpaddq ymm13, ymm13, ymm6
vpaddq ymm8, ymm8, ymm13
vpsllq ymm13, ymm12, 3
vpaddq ymm13, ymm13, ymm12
vpaddq ymm13, ymm7, ymm13
vpsllq ymm14, ymm6, 3
vpaddq ymm14, ymm14, ymm6
vpaddq ymm14, ymm12, ymm14
vpsubq ymm8, ymm10, ymm8
vpsubq ymm1, ymm1, ymm13
vpsubq ymm4, ymm4, ymm14
vpaddq ymm10, ymm8, ymm8
vpaddq ymm8, ymm10, ymm8
vpaddq ymm10, ymm1, ymm1
vpaddq ymm1, ymm10, ymm1
vpaddq ymm10, ymm4, ymm4
vpaddq ymm4, ymm10, ymm4
write_lanes 17280, 3, 5, 2, 8, 10, 13, 14
write_lanes 18176, 1, 4, 9, 11, 2, 3, 5
vpsllq ymm1, ymm7, 2
vpaddq ymm2, ymm7, ymm7
vpaddq ymm1, ymm1, ymm2
vpsllq ymm2, ymm12, 2
vpaddq ymm3, ymm12, ymm12
vpaddq ymm2, ymm2, ymm3
vpsllq ymm3, ymm6, 2
vpaddq ymm4, ymm6, ymm6
vpaddq ymm3, ymm3, ymm4
vmovapd ymm4, [r8+24672]
vmovapd ymm5, [r8+24640]
write_lanes 19968, 4, 5, 0, 1, 6, 7, 8
write_lanes 20864, 2, 3, 3, 3, 0, 1, 4
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+21760], [r8+17280], [r8+21760]; call {estimate}
buffers [r8+22336], [r8+18176], [r8+22336]; call {estimate}
buffers [r8+22912], [r8+19072], [r8+22912]; call {estimate}
buffers [r8+23488], [r8+19968], [r8+23488]; call {estimate}
buffers [r8+24064], [r8+20864], [r8+24064]; call {estimate}
buffers [r8+0], [r8+17280], [r8+21760]; call {fold}
buffers [r8+512], [r8+18176], [r8+22336]; call {fold}
buffers [r8+1024], [r8+19072], [r8+22912]; call {fold}
buffers [r8+1536], [r8+19968], [r8+23488]; call {fold}
buffers [r8+2048], [r8+20864], [r8+24064]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+128], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+384], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+640], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+896], ymm1
read_lanes_01 1024, 0, 1, 2
vmovapd [r9+rax+1024], ymm0
vmovapd [r9+rax+1152], ymm1
read_lanes_23 1024, 0, 1, 2
vmovapd [r9+rax+1280], ymm0
vmovapd [r9+rax+1408], ymm1
read_lanes_01 1536, 0, 1, 2
vmovapd [r9+rax+1536], ymm0
vmovapd [r9+rax+1664], ymm1
read_lanes_23 1536, 0, 1, 2
vmovapd [r9+rax+1792], ymm0
vmovapd [r9+rax+1920], ymm1
read_lanes_01 2048, 0, 1, 2
vmovapd [r9+rax+2048], ymm0
vmovapd [r9+rax+2176], ymm1
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// Two thirds of `f²`, in the cyclotomic subgroup; decompression restores the rest.
        ///
        /// 24 products in 6 calls, and 12 reductions in 3.
        #[inline(never)]
        pub(super) fn compressed_square(_: Form, f: &mut [Element; 18]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    499, ["r9" = f.as_mut_ptr()],
                    r"
// 24 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+640]
vaddpd ymm1, ymm0, [r9+rax+512]
vmovapd ymm2, [r9+rax+384]
vmovapd ymm3, [r9+rax+512]
write_lanes 3072, 2, 3, 0, 1, 4, 5, 6
vmovapd ymm1, [r9+rax+2176]
vaddpd ymm4, ymm1, [r9+rax+2048]
vmovapd ymm5, [r9+rax+1920]
vmovapd ymm6, [r9+rax+2048]
write_lanes 3584, 5, 6, 1, 4, 7, 8, 9
vaddpd ymm4, ymm2, ymm3
vaddpd ymm7, ymm5, ymm6
vaddpd ymm8, ymm2, ymm0
vmovapd ymm9, [r9+rax+768]
vmovapd ymm10, [r9+rax+896]
write_lanes 4096, 4, 8, 9, 10, 11, 12, 13
vaddpd ymm4, ymm5, ymm1
vmovapd ymm8, [r9+rax+1152]
vmovapd ymm11, [r9+rax+1280]
write_lanes 4608, 7, 4, 8, 11, 12, 13, 14
vaddpd ymm4, ymm2, ymm5
vaddpd ymm7, ymm3, ymm6
vaddpd ymm12, ymm0, ymm1
vmulpd ymm13, ymm5, [rcx+3232]
vmulpd ymm14, ymm1, [rcx+3168]
vaddpd ymm13, ymm13, ymm14
vmulpd ymm14, ymm6, [rcx+3232]
vaddpd ymm5, ymm5, ymm14
vmulpd ymm1, ymm1, [rcx+3232]
vaddpd ymm1, ymm6, ymm1
vaddpd ymm2, ymm2, ymm13
vaddpd ymm3, ymm3, ymm5
vaddpd ymm0, ymm0, ymm1
vaddpd ymm1, ymm7, ymm12
write_lanes 512, 4, 7, 12, 1, 5, 6, 13
vaddpd ymm1, ymm3, ymm0
write_lanes 0, 2, 3, 0, 1, 5, 6, 13
vaddpd ymm1, ymm4, ymm7
vaddpd ymm3, ymm2, ymm3
vaddpd ymm4, ymm4, ymm12
vaddpd ymm0, ymm2, ymm0
vaddpd ymm2, ymm11, [r9+rax+1408]
vaddpd ymm5, ymm10, [r9+rax+1024]
vaddpd ymm6, ymm8, ymm11
vaddpd ymm7, ymm9, ymm10
vaddpd ymm12, ymm8, [r9+rax+1408]
vmovapd ymm13, [r9+rax+1024]
vmovapd [r8+15936], ymm3
write_lanes 5120, 13, 2, 6, 12, 14, 15, 3
vaddpd ymm2, ymm9, ymm13
vmovapd ymm3, [r9+rax+1408]
write_lanes 5632, 3, 5, 7, 2, 6, 12, 14
vaddpd ymm2, ymm9, ymm8
vaddpd ymm5, ymm10, ymm11
write_lanes 1536, 1, 4, 2, 5, 6, 7, 12
vaddpd ymm1, ymm13, ymm3
vmulpd ymm4, ymm9, [rcx+3232]
vmulpd ymm6, ymm13, [rcx+3168]
vaddpd ymm4, ymm4, ymm6
vmulpd ymm6, ymm10, [rcx+3232]
vaddpd ymm6, ymm9, ymm6
vmulpd ymm7, ymm13, [rcx+3232]
vaddpd ymm7, ymm10, ymm7
vaddpd ymm4, ymm8, ymm4
vaddpd ymm6, ymm11, ymm6
vmovapd ymm8, [r8+15936]
write_lanes 1024, 8, 0, 4, 6, 9, 10, 11
vaddpd ymm0, ymm3, ymm7
vaddpd ymm3, ymm5, ymm1
vaddpd ymm7, ymm6, ymm0
vaddpd ymm5, ymm2, ymm5
vaddpd ymm6, ymm4, ymm6
vaddpd ymm2, ymm2, ymm1
write_lanes 2560, 1, 3, 5, 2, 8, 9, 10
vaddpd ymm1, ymm4, ymm0
write_lanes 2048, 0, 7, 6, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+1024]; call {carry}
buffers [r8+2048]; call {carry}
buffers [r8+6144], [r8+3072], [r8+3584]; call {multiply}
buffers [r8+7040], [r8+4096], [r8+4608]; call {multiply}
buffers [r8+7936], [r8+5120], [r8+5632]; call {multiply}
buffers [r8+8832], [r8+0], [r8+512]; call {multiply}
buffers [r8+9728], [r8+1024], [r8+1536]; call {multiply}
buffers [r8+10624], [r8+2048], [r8+2560]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 6144, 0, 1, 2
read_lanes_01 6144, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 7040, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpaddq ymm6, ymm0, ymm0
vpaddq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_23 8832, 2, 3, 5
read_lanes_01 8832, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpaddq ymm7, ymm3, ymm3
vpaddq ymm3, ymm7, ymm3
vpaddq ymm3, ymm5, ymm3
read_lanes_01 9728, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpaddq ymm9, ymm2, ymm2
vpaddq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
vpsllq ymm5, ymm1, 3
vpaddq ymm5, ymm5, ymm1
vpaddq ymm6, ymm0, ymm0
vpaddq ymm6, ymm6, ymm0
vpaddq ymm5, ymm5, ymm6
vpsllq ymm6, ymm4, 3
vpaddq ymm6, ymm6, ymm4
vpaddq ymm6, ymm1, ymm6
vpsllq ymm8, ymm0, 3
vpaddq ymm8, ymm8, ymm0
vpaddq ymm8, ymm4, ymm8
vpsubq ymm3, ymm3, ymm5
vpsubq ymm5, ymm7, ymm6
vpsubq ymm2, ymm2, ymm8
vpaddq ymm6, ymm1, ymm1
vpaddq ymm7, ymm4, ymm4
vpsllq ymm1, ymm1, 4
vpsllq ymm8, ymm0, 2
vpaddq ymm9, ymm0, ymm0
vpaddq ymm8, ymm8, ymm9
vpaddq ymm1, ymm1, ymm8
vpsllq ymm4, ymm4, 4
vpaddq ymm4, ymm6, ymm4
vpsllq ymm0, ymm0, 4
vpaddq ymm0, ymm7, ymm0
vpaddq ymm6, ymm1, ymm1
vpaddq ymm1, ymm6, ymm1
vpaddq ymm6, ymm4, ymm4
vpaddq ymm4, ymm6, ymm4
vpaddq ymm6, ymm0, ymm0
vpaddq ymm0, ymm6, ymm0
vmovapd ymm6, [rcx+96]
vaddpd ymm7, ymm6, [r9+rax+1152]
vpsubq ymm7, ymm7, ymm6
vpaddq ymm7, ymm7, ymm7
vpaddq ymm1, ymm1, ymm7
vaddpd ymm7, ymm6, [r9+rax+1280]
vpsubq ymm7, ymm7, ymm6
vpaddq ymm7, ymm7, ymm7
vpaddq ymm4, ymm4, ymm7
vaddpd ymm7, ymm6, [r9+rax+1408]
vpsubq ymm7, ymm7, ymm6
vpaddq ymm7, ymm7, ymm7
vpaddq ymm0, ymm0, ymm7
vpaddq ymm7, ymm3, ymm3
vpaddq ymm3, ymm7, ymm3
vpaddq ymm7, ymm5, ymm5
vpaddq ymm5, ymm7, ymm5
vpaddq ymm7, ymm2, ymm2
vpaddq ymm2, ymm7, ymm2
vaddpd ymm7, ymm6, [r9+rax+768]
vpsubq ymm7, ymm7, ymm6
vpaddq ymm7, ymm7, ymm7
vpsubq ymm3, ymm3, ymm7
vaddpd ymm7, ymm6, [r9+rax+896]
vpsubq ymm7, ymm7, ymm6
vpaddq ymm7, ymm7, ymm7
vpsubq ymm5, ymm5, ymm7
vaddpd ymm7, ymm6, [r9+rax+1024]
vpsubq ymm7, ymm7, ymm6
vpaddq ymm7, ymm7, ymm7
vpsubq ymm2, ymm2, ymm7
write_lanes 12416, 5, 2, 1, 4, 7, 8, 9
read_lanes_01 7936, 1, 2, 4
read_lanes_23 7040, 4, 5, 7
vpsubq ymm2, ymm2, ymm5
vpsubq ymm2, ymm2, ymm1
vpaddq ymm7, ymm2, ymm2
vpaddq ymm2, ymm7, ymm2
vpaddq ymm2, ymm4, ymm2
read_lanes_23 7936, 7, 8, 9
vpsubq ymm7, ymm7, ymm4
vpsubq ymm7, ymm7, ymm5
vpaddq ymm9, ymm1, ymm1
vpaddq ymm9, ymm9, ymm1
vpaddq ymm7, ymm7, ymm9
vpsubq ymm4, ymm8, ymm4
vpsubq ymm1, ymm4, ymm1
vpaddq ymm1, ymm5, ymm1
read_lanes_01 10624, 4, 5, 8
read_lanes_23 9728, 8, 9, 10
vpsubq ymm5, ymm5, ymm9
vpsubq ymm5, ymm5, ymm4
vpaddq ymm10, ymm5, ymm5
vpaddq ymm5, ymm10, ymm5
vpaddq ymm5, ymm8, ymm5
read_lanes_23 10624, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpaddq ymm12, ymm4, ymm4
vpaddq ymm12, ymm12, ymm4
vpaddq ymm10, ymm10, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm4, ymm8, ymm4
vpaddq ymm4, ymm9, ymm4
vpsllq ymm8, ymm2, 3
vpaddq ymm8, ymm8, ymm2
vpaddq ymm9, ymm1, ymm1
vpaddq ymm9, ymm9, ymm1
vpaddq ymm8, ymm8, ymm9
vpsllq ymm9, ymm7, 3
vpaddq ymm9, ymm9, ymm7
vpaddq ymm9, ymm2, ymm9
vpsllq ymm11, ymm1, 3
vpaddq ymm11, ymm11, ymm1
vpaddq ymm11, ymm7, ymm11
vpsubq ymm5, ymm5, ymm8
vpsubq ymm8, ymm10, ymm9
vpsubq ymm4, ymm4, ymm11
vpaddq ymm9, ymm5, ymm5
vpaddq ymm5, ymm9, ymm5
vpaddq ymm9, ymm8, ymm8
vpaddq ymm8, ymm9, ymm8
vpaddq ymm9, ymm4, ymm4
vpaddq ymm4, ymm9, ymm4
vaddpd ymm9, ymm6, [r9+rax+384]
vpsubq ymm9, ymm9, ymm6
vpaddq ymm9, ymm9, ymm9
vpsubq ymm5, ymm5, ymm9
vaddpd ymm9, ymm6, [r9+rax+512]
vpsubq ymm9, ymm9, ymm6
vpaddq ymm9, ymm9, ymm9
vpsubq ymm8, ymm8, ymm9
vaddpd ymm9, ymm6, [r9+rax+640]
vpsubq ymm9, ymm9, ymm6
vpaddq ymm9, ymm9, ymm9
vpsubq ymm4, ymm4, ymm9
write_lanes 11520, 5, 8, 4, 3, 9, 10, 11
vpsllq ymm3, ymm2, 2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpsllq ymm3, ymm7, 2
vpaddq ymm4, ymm7, ymm7
vpaddq ymm3, ymm3, ymm4
vpsllq ymm4, ymm1, 2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vaddpd ymm4, ymm6, [r9+rax+1920]
vpsubq ymm4, ymm4, ymm6
vpaddq ymm4, ymm4, ymm4
vpaddq ymm2, ymm2, ymm4
vaddpd ymm4, ymm6, [r9+rax+2048]
vpsubq ymm4, ymm4, ymm6
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vaddpd ymm4, ymm6, [r9+rax+2176]
vpsubq ymm4, ymm4, ymm6
vpaddq ymm4, ymm4, ymm4
vpaddq ymm1, ymm1, ymm4
write_lanes 13312, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+512]
mov eax, 128
2:
read_lanes_23 6144, 0, 1, 2
read_lanes_01 6144, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 7040, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpaddq ymm6, ymm0, ymm0
vpaddq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_23 8832, 2, 3, 5
read_lanes_01 8832, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpaddq ymm7, ymm3, ymm3
vpaddq ymm3, ymm7, ymm3
vpaddq ymm3, ymm5, ymm3
read_lanes_01 9728, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpaddq ymm9, ymm2, ymm2
vpaddq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
vpsllq ymm5, ymm1, 3
vpaddq ymm5, ymm5, ymm1
vpaddq ymm6, ymm0, ymm0
vpaddq ymm6, ymm6, ymm0
vpaddq ymm5, ymm5, ymm6
vpsllq ymm6, ymm4, 3
vpaddq ymm6, ymm6, ymm4
vpaddq ymm6, ymm1, ymm6
vpsllq ymm8, ymm0, 3
vpaddq ymm8, ymm8, ymm0
vpaddq ymm8, ymm4, ymm8
vpsubq ymm3, ymm3, ymm5
vpsubq ymm5, ymm7, ymm6
vpsubq ymm2, ymm2, ymm8
vpaddq ymm6, ymm1, ymm1
vpaddq ymm7, ymm4, ymm4
vpsllq ymm1, ymm1, 4
vpsllq ymm8, ymm0, 2
vpaddq ymm9, ymm0, ymm0
vpaddq ymm8, ymm8, ymm9
vpaddq ymm1, ymm1, ymm8
vpsllq ymm4, ymm4, 4
vpaddq ymm4, ymm6, ymm4
vpsllq ymm0, ymm0, 4
vpaddq ymm0, ymm7, ymm0
vpaddq ymm6, ymm1, ymm1
vpaddq ymm1, ymm6, ymm1
vpaddq ymm6, ymm4, ymm4
vpaddq ymm4, ymm6, ymm4
vpaddq ymm6, ymm0, ymm0
vpaddq ymm0, ymm6, ymm0
vpaddq ymm6, ymm3, ymm3
vpaddq ymm3, ymm6, ymm3
vpaddq ymm6, ymm5, ymm5
vpaddq ymm5, ymm6, ymm5
vpaddq ymm6, ymm2, ymm2
vpaddq ymm2, ymm6, ymm2
write_lanes 12416, 5, 2, 1, 4, 6, 7, 8
read_lanes_01 7936, 1, 2, 4
read_lanes_23 7040, 4, 5, 6
vpsubq ymm2, ymm2, ymm5
vpsubq ymm2, ymm2, ymm1
vpaddq ymm6, ymm2, ymm2
vpaddq ymm2, ymm6, ymm2
vpaddq ymm2, ymm4, ymm2
read_lanes_23 7936, 6, 7, 8
vpsubq ymm6, ymm6, ymm4
vpsubq ymm6, ymm6, ymm5
vpaddq ymm8, ymm1, ymm1
vpaddq ymm8, ymm8, ymm1
vpaddq ymm6, ymm6, ymm8
vpsubq ymm4, ymm7, ymm4
vpsubq ymm1, ymm4, ymm1
vpaddq ymm1, ymm5, ymm1
read_lanes_01 10624, 4, 5, 7
read_lanes_23 9728, 7, 8, 9
vpsubq ymm5, ymm5, ymm8
vpsubq ymm5, ymm5, ymm4
vpaddq ymm9, ymm5, ymm5
vpaddq ymm5, ymm9, ymm5
vpaddq ymm5, ymm7, ymm5
read_lanes_23 10624, 9, 10, 11
vpsubq ymm9, ymm9, ymm7
vpsubq ymm9, ymm9, ymm8
vpaddq ymm11, ymm4, ymm4
vpaddq ymm11, ymm11, ymm4
vpaddq ymm9, ymm9, ymm11
vpsubq ymm7, ymm10, ymm7
vpsubq ymm4, ymm7, ymm4
vpaddq ymm4, ymm8, ymm4
vpsllq ymm7, ymm2, 3
vpaddq ymm7, ymm7, ymm2
vpaddq ymm8, ymm1, ymm1
vpaddq ymm8, ymm8, ymm1
vpaddq ymm7, ymm7, ymm8
vpsllq ymm8, ymm6, 3
vpaddq ymm8, ymm8, ymm6
vpaddq ymm8, ymm2, ymm8
vpsllq ymm10, ymm1, 3
vpaddq ymm10, ymm10, ymm1
vpaddq ymm10, ymm6, ymm10
vpsubq ymm5, ymm5, ymm7
vpsubq ymm7, ymm9, ymm8
vpsubq ymm4, ymm4, ymm10
vpaddq ymm8, ymm5, ymm5
vpaddq ymm5, ymm8, ymm5
vpaddq ymm8, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
vpaddq ymm8, ymm4, ymm4
vpaddq ymm4, ymm8, ymm4
write_lanes 11520, 5, 7, 4, 3, 8, 9, 10
vpsllq ymm3, ymm2, 2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpsllq ymm3, ymm6, 2
vpaddq ymm4, ymm6, ymm6
vpaddq ymm3, ymm3, ymm4
vpsllq ymm4, ymm1, 2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
write_lanes 13312, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+14208], [r8+11520], [r8+14208]; call {estimate}
buffers [r8+14784], [r8+12416], [r8+14784]; call {estimate}
buffers [r8+15360], [r8+13312], [r8+15360]; call {estimate}
buffers [r8+0], [r8+11520], [r8+14208]; call {fold}
buffers [r8+512], [r8+12416], [r8+14784]; call {fold}
buffers [r8+1024], [r8+13312], [r8+15360]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+512], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+768], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+896], ymm0
vmovapd [r9+rax+1024], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+1152], ymm0
vmovapd [r9+rax+1280], ymm1
read_lanes_01 1024, 0, 1, 2
vmovapd [r9+rax+1408], ymm0
vmovapd [r9+rax+1920], ymm1
read_lanes_23 1024, 0, 1, 2
vmovapd [r9+rax+2048], ymm0
vmovapd [r9+rax+2176], ymm1
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// Restores the stale third of `f`, but for a division by `norm`.
        ///
        /// 61 products in 16 calls, and 25 reductions in 7.
        #[inline(never)]
        pub(super) fn start_decompression(
            _: Form,
            f: &mut [Element; 18],
            norm: &mut [Element; 1],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    454, ["r9" = f.as_mut_ptr(), "r10" = norm.as_mut_ptr()],
                    r"
// 22 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1024]
write_lanes 5632, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [r9+rax+640]
vaddpd ymm2, ymm1, [r9+rax+512]
vmovapd ymm3, [r9+rax+2176]
vaddpd ymm4, ymm3, [r9+rax+2048]
vmovapd ymm5, [r9+rax+512]
vaddpd ymm6, ymm5, [r9+rax+384]
vmovapd ymm7, [r9+rax+2048]
vaddpd ymm8, ymm7, [r9+rax+1920]
vaddpd ymm9, ymm1, [r9+rax+384]
write_lanes 2048, 1, 2, 6, 9, 10, 11, 12
vaddpd ymm2, ymm3, [r9+rax+1920]
write_lanes 2560, 3, 4, 8, 2, 6, 9, 10
vmovapd ymm2, [r9+rax+1920]
vaddpd ymm4, ymm2, [r9+rax+384]
vaddpd ymm6, ymm5, ymm7
vaddpd ymm8, ymm1, ymm3
vmulpd ymm9, ymm2, [rcx+3232]
vmulpd ymm10, ymm3, [rcx+3168]
vaddpd ymm9, ymm9, ymm10
vmulpd ymm10, ymm7, [rcx+3232]
vaddpd ymm10, ymm2, ymm10
vmulpd ymm3, ymm3, [rcx+3232]
vaddpd ymm3, ymm7, ymm3
vaddpd ymm9, ymm9, [r9+rax+384]
vaddpd ymm10, ymm5, ymm10
vaddpd ymm1, ymm1, ymm3
vaddpd ymm3, ymm6, ymm8
write_lanes 512, 4, 6, 8, 3, 11, 12, 13
vaddpd ymm3, ymm10, ymm1
write_lanes 0, 9, 10, 1, 3, 11, 12, 13
vaddpd ymm3, ymm4, ymm6
vaddpd ymm6, ymm9, ymm10
vaddpd ymm4, ymm4, ymm8
write_lanes 1536, 3, 4, 2, 7, 8, 10, 11
vaddpd ymm1, ymm9, ymm1
vmovapd ymm2, [r9+rax+384]
write_lanes 1024, 6, 1, 2, 5, 3, 4, 7
vmovapd ymm1, [rcx+3136]
vmulpd ymm2, ymm1, [r9+rax+1280]
vmovapd ymm3, [r9+rax+1152]
vsubpd ymm4, ymm3, [r9+rax+1280]
vaddpd ymm4, ymm4, [r9+rax+1408]
vmovapd ymm5, [r9+rax+1408]
write_lanes 3584, 3, 3, 4, 5, 6, 7, 8
write_lanes 3072, 3, 2, 4, 2, 6, 7, 8
vmulpd ymm1, ymm1, [r9+rax+896]
write_lanes 5120, 1, 0, 0, 0, 2, 3, 4
vmovapd ymm2, [r9+rax+768]
vsubpd ymm3, ymm2, [r9+rax+896]
vaddpd ymm0, ymm0, ymm3
write_lanes 4608, 5, 2, 2, 0, 3, 4, 6
write_lanes 4096, 5, 2, 1, 0, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+1024]; call {carry}
buffers [r8+6144], [r8+2048], [r8+2560]; call {multiply}
buffers [r8+7040], [r8+3072], [r8+3584]; call {multiply}
buffers [r8+7936], [r8+4096], [r8+4608]; call {multiply}
buffers [r8+8832], [r8+5120], [r8+5632]; call {multiply}
buffers [r8+9728], [r8+0], [r8+512]; call {multiply}
buffers [r8+10624], [r8+1024], [r8+1536]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 6144, 0, 1, 2
read_lanes_23 10624, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_23 6144, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpaddq ymm6, ymm0, ymm0
vpaddq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_23 9728, 2, 3, 5
read_lanes_01 9728, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpaddq ymm7, ymm3, ymm3
vpaddq ymm3, ymm7, ymm3
vpaddq ymm3, ymm5, ymm3
read_lanes_01 10624, 7, 8, 9
vpsubq ymm5, ymm7, ymm5
vpsubq ymm5, ymm5, ymm6
vpaddq ymm6, ymm2, ymm2
vpaddq ymm2, ymm6, ymm2
vpaddq ymm2, ymm5, ymm2
vpsllq ymm5, ymm1, 3
vpaddq ymm5, ymm5, ymm1
vpaddq ymm6, ymm0, ymm0
vpaddq ymm6, ymm6, ymm0
vpaddq ymm5, ymm5, ymm6
vpsllq ymm6, ymm4, 3
vpaddq ymm6, ymm6, ymm4
vpaddq ymm6, ymm1, ymm6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm2, ymm2, ymm6
vpaddq ymm5, ymm1, ymm1
vpaddq ymm6, ymm4, ymm4
vpsllq ymm1, ymm1, 4
vpsllq ymm7, ymm0, 2
vpaddq ymm8, ymm0, ymm0
vpaddq ymm7, ymm7, ymm8
vpaddq ymm1, ymm1, ymm7
vpsllq ymm4, ymm4, 4
vpaddq ymm4, ymm5, ymm4
vpsllq ymm0, ymm0, 4
vpaddq ymm0, ymm6, ymm0
read_lanes_01 7040, 5, 6, 7
read_lanes_23 7040, 7, 8, 9
vpaddq ymm7, ymm6, ymm7
vpaddq ymm7, ymm8, ymm7
vpsubq ymm7, ymm7, ymm5
read_lanes_01 7936, 9, 10, 11
vpsubq ymm7, ymm7, ymm9
vpaddq ymm11, ymm8, ymm8
vpaddq ymm8, ymm11, ymm8
vpaddq ymm5, ymm5, ymm8
vpaddq ymm8, ymm9, ymm9
vpaddq ymm8, ymm8, ymm9
vpaddq ymm6, ymm6, ymm8
read_lanes_23 7936, 8, 9, 11
vpaddq ymm9, ymm8, ymm9
read_lanes_01 8832, 11, 12, 13
vpaddq ymm9, ymm11, ymm9
vpsubq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm12
vpaddq ymm13, ymm11, ymm11
vpaddq ymm11, ymm13, ymm11
vpaddq ymm10, ymm10, ymm11
vpaddq ymm11, ymm12, ymm12
vpaddq ymm11, ymm11, ymm12
vpaddq ymm8, ymm8, ymm11
vpsllq ymm11, ymm10, 3
vpaddq ymm12, ymm9, ymm9
vpaddq ymm12, ymm12, ymm9
vpaddq ymm11, ymm11, ymm12
vpsllq ymm12, ymm8, 3
vpaddq ymm10, ymm10, ymm12
vpsllq ymm9, ymm9, 3
vpaddq ymm8, ymm8, ymm9
vpsubq ymm5, ymm5, ymm11
vpsubq ymm6, ymm6, ymm10
vpsubq ymm7, ymm7, ymm8
write_lanes 11520, 5, 6, 7, 1, 8, 9, 10
vmovapd ymm1, [rcx+96]
vaddpd ymm5, ymm1, [r9+rax+768]
vpsubq ymm5, ymm5, ymm1
vpaddq ymm5, ymm5, ymm5
vpsubq ymm3, ymm3, ymm5
vaddpd ymm5, ymm1, [r9+rax+896]
vpsubq ymm1, ymm5, ymm1
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
write_lanes 12416, 4, 0, 3, 1, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+512]
mov eax, 128
2:
read_lanes_01 6144, 0, 1, 2
read_lanes_23 10624, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_23 6144, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpaddq ymm6, ymm0, ymm0
vpaddq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_23 9728, 2, 3, 5
read_lanes_01 9728, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpaddq ymm7, ymm3, ymm3
vpaddq ymm3, ymm7, ymm3
vpaddq ymm3, ymm5, ymm3
read_lanes_01 10624, 7, 8, 9
vpsubq ymm5, ymm7, ymm5
vpsubq ymm5, ymm5, ymm6
vpaddq ymm6, ymm2, ymm2
vpaddq ymm2, ymm6, ymm2
vpaddq ymm2, ymm5, ymm2
vpsllq ymm5, ymm1, 3
vpaddq ymm5, ymm5, ymm1
vpaddq ymm6, ymm0, ymm0
vpaddq ymm6, ymm6, ymm0
vpaddq ymm5, ymm5, ymm6
vpsllq ymm6, ymm4, 3
vpaddq ymm6, ymm6, ymm4
vpaddq ymm6, ymm1, ymm6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm2, ymm2, ymm6
vpaddq ymm5, ymm1, ymm1
vpaddq ymm6, ymm4, ymm4
vpsllq ymm1, ymm1, 4
vpsllq ymm7, ymm0, 2
vpaddq ymm8, ymm0, ymm0
vpaddq ymm7, ymm7, ymm8
vpaddq ymm1, ymm1, ymm7
vpsllq ymm4, ymm4, 4
vpaddq ymm4, ymm5, ymm4
vpsllq ymm0, ymm0, 4
vpaddq ymm0, ymm6, ymm0
read_lanes_01 7040, 5, 6, 7
read_lanes_23 7040, 7, 8, 9
vpaddq ymm7, ymm6, ymm7
vpaddq ymm7, ymm8, ymm7
vpsubq ymm7, ymm7, ymm5
read_lanes_01 7936, 9, 10, 11
vpsubq ymm7, ymm7, ymm9
vpaddq ymm11, ymm8, ymm8
vpaddq ymm8, ymm11, ymm8
vpaddq ymm5, ymm5, ymm8
vpaddq ymm8, ymm9, ymm9
vpaddq ymm8, ymm8, ymm9
vpaddq ymm6, ymm6, ymm8
read_lanes_23 7936, 8, 9, 11
vpaddq ymm9, ymm8, ymm9
read_lanes_01 8832, 11, 12, 13
vpaddq ymm9, ymm11, ymm9
vpsubq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm12
vpaddq ymm13, ymm11, ymm11
vpaddq ymm11, ymm13, ymm11
vpaddq ymm10, ymm10, ymm11
vpaddq ymm11, ymm12, ymm12
vpaddq ymm11, ymm11, ymm12
vpaddq ymm8, ymm8, ymm11
vpsllq ymm11, ymm10, 3
vpaddq ymm12, ymm9, ymm9
vpaddq ymm12, ymm12, ymm9
vpaddq ymm11, ymm11, ymm12
vpsllq ymm12, ymm8, 3
vpaddq ymm10, ymm10, ymm12
vpsllq ymm9, ymm9, 3
vpaddq ymm8, ymm8, ymm9
vpsubq ymm5, ymm5, ymm11
vpsubq ymm6, ymm6, ymm10
vpsubq ymm7, ymm7, ymm8
write_lanes 11520, 5, 6, 7, 1, 8, 9, 10
write_lanes 12416, 4, 0, 3, 2, 1, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+13312], [r8+11520], [r8+13312]; call {estimate}
buffers [r8+13888], [r8+12416], [r8+13888]; call {estimate}
buffers [r8+0], [r8+11520], [r8+13312]; call {fold}
buffers [r8+512], [r8+12416], [r8+13888]; call {fold}
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd ymm2, [r9+rax+1152]
vmovapd ymm3, [r9+rax+1280]
write_lanes 2048, 1, 0, 2, 3, 4, 5, 6
read_lanes_23 0, 4, 5, 6
write_lanes 1024, 0, 1, 4, 0, 6, 7, 8
write_lanes 1536, 0, 4, 4, 1, 6, 7, 8
read_lanes_01 512, 0, 6, 7
write_lanes 2560, 1, 4, 5, 0, 7, 8, 9
vaddpd ymm1, ymm0, ymm6
vaddpd ymm4, ymm3, [r9+rax+1408]
vaddpd ymm0, ymm5, ymm0
vaddpd ymm3, ymm2, ymm3
vaddpd ymm7, ymm5, ymm6
write_lanes 3584, 6, 1, 0, 7, 8, 9, 10
vaddpd ymm0, ymm2, [r9+rax+1408]
vmovapd ymm1, [r9+rax+1408]
write_lanes 3072, 1, 4, 3, 0, 6, 7, 8
read_lanes_23 512, 0, 1, 3
vaddpd ymm3, ymm0, ymm1
vmovapd ymm4, [r9+rax+896]
vaddpd ymm6, ymm4, [r9+rax+768]
vaddpd ymm5, ymm5, ymm0
write_lanes 4608, 0, 1, 3, 5, 7, 8, 9
vsubpd ymm0, ymm2, [r9+rax+768]
vmovapd ymm1, [r9+rax+768]
write_lanes 4096, 1, 4, 6, 0, 2, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+7040], [r8+1024], [r8+1536]; call {multiply}
buffers [r8+7936], [r8+2048], [r8+2560]; call {multiply}
buffers [r8+8832], [r8+3072], [r8+3584]; call {multiply}
buffers [r8+11520], [r8+4096], [r8+4608]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 6144, 0, 1, 2
read_lanes_23 10624, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_01 6144, 4, 5, 6
vpaddq ymm5, ymm4, ymm4
vpaddq ymm5, ymm5, ymm4
vpaddq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm3, ymm1
read_lanes_01 10624, 2, 3, 4
read_lanes_01 9728, 2, 4, 5
vpsubq ymm2, ymm3, ymm2
read_lanes_23 9728, 3, 5, 6
vpsubq ymm2, ymm2, ymm3
vpaddq ymm2, ymm4, ymm2
vpsllq ymm3, ymm1, 3
vpaddq ymm1, ymm3, ymm1
vpaddq ymm0, ymm0, ymm1
vpsubq ymm0, ymm2, ymm0
read_lanes_01 7040, 1, 2, 3
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm1, ymm1, ymm2
read_lanes_23 7040, 2, 3, 4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, ymm3
read_lanes_01 7936, 3, 4, 5
vpsubq ymm3, ymm3, ymm4
vmovapd ymm4, [rcx+96]
vaddpd ymm5, ymm4, [r9+rax+1024]
vpsubq ymm4, ymm5, ymm4
vpaddq ymm4, ymm4, ymm4
vpsubq ymm0, ymm0, ymm4
write_lanes 12416, 1, 2, 3, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+512]
mov eax, 128
2:
read_lanes_23 6144, 0, 1, 2
read_lanes_23 10624, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_01 6144, 4, 5, 6
vpaddq ymm5, ymm4, ymm4
vpaddq ymm5, ymm5, ymm4
vpaddq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm3, ymm1
read_lanes_01 10624, 2, 3, 4
read_lanes_01 9728, 2, 4, 5
vpsubq ymm2, ymm3, ymm2
read_lanes_23 9728, 3, 5, 6
vpsubq ymm2, ymm2, ymm3
vpaddq ymm2, ymm4, ymm2
vpsllq ymm3, ymm1, 3
vpaddq ymm1, ymm3, ymm1
vpaddq ymm0, ymm0, ymm1
vpsubq ymm0, ymm2, ymm0
read_lanes_01 7040, 1, 2, 3
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm1, ymm1, ymm2
read_lanes_23 7040, 2, 3, 4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, ymm3
read_lanes_01 7936, 3, 4, 5
vpsubq ymm3, ymm3, ymm4
write_lanes 12416, 1, 2, 3, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+13312], [r8+12416], [r8+13312]; call {estimate}
buffers [r8+1024], [r8+12416], [r8+13312]; call {fold}
// 11 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
read_lanes_23 1024, 2, 3, 4
vaddpd ymm4, ymm1, ymm3
read_lanes_01 1024, 5, 6, 7
write_lanes 3072, 6, 2, 3, 4, 7, 8, 9
vmovapd ymm2, [r9+rax+1024]
vaddpd ymm4, ymm2, [r9+rax+896]
read_lanes_23 0, 6, 7, 8
read_lanes_01 0, 8, 9, 10
write_lanes 2560, 6, 9, 2, 4, 10, 11, 12
vaddpd ymm4, ymm0, ymm3
vaddpd ymm6, ymm2, [r9+rax+768]
vaddpd ymm0, ymm7, ymm0
read_lanes_01 512, 7, 9, 10
vaddpd ymm1, ymm7, ymm1
vaddpd ymm3, ymm9, ymm3
write_lanes 4096, 4, 1, 3, 3, 7, 9, 10
vmovapd ymm4, [r9+rax+1152]
vsubpd ymm4, ymm4, [r9+rax+768]
vmovapd ymm7, [r9+rax+1280]
vsubpd ymm7, ymm7, [r9+rax+896]
vmovapd ymm9, [r9+rax+1408]
vsubpd ymm2, ymm9, ymm2
write_lanes 3584, 6, 7, 2, 2, 9, 10, 11
vaddpd ymm6, ymm1, ymm3
vaddpd ymm9, ymm7, ymm2
vaddpd ymm1, ymm0, ymm1
vaddpd ymm7, ymm4, ymm7
vaddpd ymm0, ymm0, ymm3
write_lanes 2048, 6, 1, 0, 5, 3, 10, 11
vaddpd ymm0, ymm4, ymm2
write_lanes 1536, 9, 7, 0, 8, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1536]; call {carry}
buffers [r8+6144], [r8+2560], [r8+3072]; call {multiply}
buffers [r8+7040], [r8+3584], [r8+4096]; call {multiply}
buffers [r8+9728], [r8+1536], [r8+2048]; call {multiply}
// 7 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 6144, 0, 1, 2
vpaddq ymm0, ymm0, ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
read_lanes_23 9728, 1, 2, 3
vpaddq ymm0, ymm2, ymm0
read_lanes_01 8832, 2, 3, 4
read_lanes_23 7936, 4, 5, 6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm2
vpaddq ymm6, ymm3, ymm3
vpaddq ymm3, ymm6, ymm3
vpaddq ymm3, ymm4, ymm3
read_lanes_23 8832, 6, 7, 8
vpsubq ymm6, ymm6, ymm4
vpsubq ymm6, ymm6, ymm5
vpaddq ymm8, ymm2, ymm2
vpaddq ymm8, ymm8, ymm2
vpaddq ymm6, ymm6, ymm8
vpsubq ymm4, ymm7, ymm4
vpsubq ymm2, ymm4, ymm2
vpaddq ymm2, ymm5, ymm2
read_lanes_01 11520, 4, 5, 7
read_lanes_23 6144, 7, 8, 9
vpsubq ymm8, ymm5, ymm8
vpaddq ymm8, ymm7, ymm8
vpaddq ymm9, ymm8, ymm8
vpaddq ymm8, ymm9, ymm8
vpsubq ymm8, ymm8, ymm4
read_lanes_23 11520, 9, 10, 11
vpsubq ymm9, ymm4, ymm9
vpaddq ymm9, ymm5, ymm9
vpaddq ymm11, ymm7, ymm7
vpaddq ymm11, ymm11, ymm7
vpsubq ymm9, ymm9, ymm11
read_lanes_01 7040, 11, 12, 13
vpsubq ymm4, ymm4, ymm11
vpaddq ymm4, ymm7, ymm4
vpsubq ymm4, ymm4, ymm5
vpsllq ymm5, ymm8, 3
vpaddq ymm7, ymm4, ymm4
vpaddq ymm7, ymm7, ymm4
vpaddq ymm5, ymm5, ymm7
vpsllq ymm7, ymm9, 3
vpaddq ymm7, ymm8, ymm7
vpsllq ymm11, ymm4, 3
vpaddq ymm11, ymm9, ymm11
vpaddq ymm5, ymm3, ymm5
vpaddq ymm7, ymm6, ymm7
vpaddq ymm11, ymm2, ymm11
read_lanes_01 9728, 13, 14, 15
vpsubq ymm13, ymm13, ymm12
vmovapd [r8+14464], ymm0
vmovapd [r8+14496], ymm4
read_lanes_23 7040, 15, 0, 4
vpsubq ymm0, ymm13, ymm15
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vpaddq ymm0, ymm10, ymm0
vpsubq ymm4, ymm14, ymm10
vpsubq ymm4, ymm4, ymm12
vpaddq ymm13, ymm15, ymm15
vpaddq ymm13, ymm13, ymm15
vpaddq ymm4, ymm4, ymm13
vpsubq ymm1, ymm1, ymm10
vpsubq ymm1, ymm1, ymm15
vpaddq ymm1, ymm12, ymm1
vpsubq ymm0, ymm0, ymm3
vpsubq ymm3, ymm4, ymm6
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm0, ymm8
write_lanes 10624, 5, 7, 11, 0, 2, 4, 6
vpsubq ymm0, ymm3, ymm9
vpsubq ymm1, ymm1, [r8+14496]
vmovapd ymm2, [r8+14464]
write_lanes 12416, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+13312], [r8+10624], [r8+13312]; call {estimate}
buffers [r8+13888], [r8+12416], [r8+13888]; call {estimate}
buffers [r8+0], [r8+10624], [r8+13312]; call {fold}
buffers [r8+512], [r8+12416], [r8+13888]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
read_lanes_23 0, 2, 3, 4
vaddpd ymm4, ymm1, ymm2
read_lanes_01 1024, 5, 6, 7
read_lanes_23 1024, 7, 8, 9
write_lanes 1536, 5, 6, 7, 4, 8, 9, 10
vaddpd ymm4, ymm6, ymm7
write_lanes 2048, 0, 1, 2, 4, 8, 9, 10
vaddpd ymm1, ymm0, ymm1
vaddpd ymm8, ymm5, ymm6
vaddpd ymm0, ymm0, ymm2
write_lanes 2560, 1, 0, 5, 6, 2, 9, 10
vaddpd ymm0, ymm5, ymm7
write_lanes 3584, 7, 4, 8, 0, 1, 2, 5
read_lanes_01 512, 1, 2, 4
write_lanes 3072, 8, 0, 3, 1, 4, 5, 6
vaddpd ymm0, ymm1, ymm2
vaddpd ymm1, ymm3, ymm1
vaddpd ymm3, ymm3, ymm2
write_lanes 4096, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+6144], [r8+1536], [r8+2048]; call {multiply}
buffers [r8+7040], [r8+2560], [r8+3072]; call {multiply}
buffers [r8+7936], [r8+3584], [r8+4096]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 6144, 0, 1, 2
read_lanes_01 6144, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 7040, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpaddq ymm6, ymm0, ymm0
vpaddq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 7936, 2, 3, 5
read_lanes_23 7040, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpaddq ymm7, ymm3, ymm3
vpaddq ymm3, ymm7, ymm3
vpaddq ymm3, ymm5, ymm3
write_lanes 8832, 1, 4, 0, 3, 7, 8, 9
read_lanes_23 7936, 0, 1, 3
vpsubq ymm0, ymm0, ymm5
vpsubq ymm0, ymm0, ymm6
vpaddq ymm3, ymm2, ymm2
vpaddq ymm3, ymm3, ymm2
vpaddq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm5
vpsubq ymm1, ymm1, ymm2
vpaddq ymm1, ymm6, ymm1
write_lanes 9728, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+13312], [r8+8832], [r8+13312]; call {estimate}
buffers [r8+13888], [r8+9728], [r8+13888]; call {estimate}
buffers [r8+0], [r8+8832], [r8+13312]; call {fold}
buffers [r8+1024], [r8+9728], [r8+13888]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+128], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+1536], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r10+rax+0], ymm0
read_lanes_01 1024, 0, 1, 2
vmovapd [r9+rax+1664], ymm0
vmovapd [r9+rax+1792], ymm1
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// Completes `f`, given the inverse of its `norm`.
        ///
        /// 6 products in 2 calls, and 6 reductions in 2.
        #[inline(never)]
        pub(super) fn finish_decompression(
            _: Form,
            f: &mut [Element; 18],
            inverse: &[Element; 1],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    184, ["r9" = f.as_mut_ptr(), "r10" = inverse.as_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+128]
vmovapd ymm2, [r9+rax+256]
vmovapd ymm3, [r9+rax+1536]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+1664]
vmovapd ymm1, [r9+rax+1792]
write_lanes 1024, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [r10+rax+0]
write_lanes 1536, 0, 0, 0, 0, 1, 2, 3
write_lanes 512, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+2048], [r8+0], [r8+512]; call {multiply}
buffers [r8+2944], [r8+1024], [r8+1536]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [rcx+rax+11872]
vpsubq ymm0, ymm1, ymm0
read_lanes_01 2048, 1, 2, 3
vpaddq ymm0, ymm1, ymm0
read_lanes_23 2048, 1, 3, 4
write_lanes 3840, 0, 2, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+512]
mov eax, 128
2:
read_lanes_01 2048, 0, 1, 2
read_lanes_23 2048, 2, 3, 4
write_lanes 3840, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 224; jne 2b
buffers [r8+4736], [r8+3840], [r8+4736]; call {estimate}
buffers [r8+5312], [r8+2944], [r8+5312]; call {estimate}
buffers [r8+0], [r8+3840], [r8+4736]; call {fold}
buffers [r8+512], [r8+2944], [r8+5312]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+128], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+1536], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+1664], ymm0
vmovapd [r9+rax+1792], ymm1
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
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
        type Element = rt::Bundle<rt::backend::Avx2, 16>;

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

        impl rt::SumRoutines<Form> for parameters::G2Params {
            #[inline]
            fn start_affine_sum(
                m: Form,
                product: &mut [Element; 3],
                slope: &mut [Element; 3],
                p: &[[Element; 3]; 2],
                q: &[[Element; 3]; 2],
            ) {
                g2_start_affine_sum(m, product, slope, p, q);
            }

            #[inline]
            fn finish_affine_sum(
                m: Form,
                inverse: &mut [Element; 3],
                slope: &[Element; 3],
                p: &mut [[Element; 3]; 2],
                q: &[[Element; 3]; 2],
            ) {
                g2_finish_affine_sum(m, inverse, slope, p, q);
            }

            #[inline]
            fn add_batch(m: Form, p: &mut [[Element; 3]; 3], q: &[[Element; 3]; 3]) {
                g2_add(m, p, q);
            }

            #[inline]
            fn endomorphism_batch(m: Form, p: &mut [[Element; 3]; 3]) {
                g2_endomorphism(m, p);
            }
        }

        impl rt::LoopRoutines<Form> for parameters::Params {
            #[inline]
            fn line_double(m: Form, line: &mut [Element; 9], t: &mut [[Element; 3]; 3]) {
                line_double(m, line, t);
            }

            #[inline]
            fn line_add(
                m: Form,
                line: &mut [Element; 9],
                t: &mut [[Element; 3]; 3],
                q: &[[Element; 3]; 2],
            ) {
                line_add(m, line, t, q);
            }

            #[inline]
            fn mul_line(
                m: Form,
                f: &mut [Element; 18],
                line: &[Element; 9],
                at: &[[Element; 1]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, f: &mut [Element; 18]) {
                square_accumulator(m, f);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 3]; 3]) {
                g2_endomorphism(m, p);
            }

            #[inline]
            fn mul(m: Form, a: &mut [Element; 18], b: &[Element; 18]) {
                fp18_mul(m, a, b);
            }

            #[inline]
            fn frobenius(m: Form, a: &mut [Element; 18]) {
                fp18_frobenius_1(m, a);
            }

            #[inline]
            fn cyclotomic_square(m: Form, f: &mut [Element; 18]) {
                cyclotomic_square(m, f);
            }

            #[inline]
            fn negate(m: Form, a: &mut [Element; 18]) {
                fp18_frobenius_9(m, a);
            }

            #[inline]
            fn final_exponentiation(m: Form, f: &mut [Element; 18]) {
                final_exponentiation(m, f);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn final_exponentiation(m: Form, f: &mut [Element; 18]) {
            for lane in 0..Form::LANES {
                let f_lane = &mut rt::Spread::lane(f, lane);
                super::within::final_exponentiation(m.single(), f_lane);
                rt::Spread::set_lane(f, lane, f_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn fp18_mul(m: Form, a: &mut [Element; 18], b: &[Element; 18]) {
            for lane in 0..Form::LANES {
                let a_lane = &mut rt::Spread::lane(a, lane);
                let b_lane = &rt::Spread::lane(b, lane);
                super::within::fp18_mul(m.single(), a_lane, b_lane);
                rt::Spread::set_lane(a, lane, a_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn fp18_frobenius_1(m: Form, a: &mut [Element; 18]) {
            for lane in 0..Form::LANES {
                let a_lane = &mut rt::Spread::lane(a, lane);
                super::within::fp18_frobenius_1(m.single(), a_lane);
                rt::Spread::set_lane(a, lane, a_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn fp18_frobenius_9(m: Form, a: &mut [Element; 18]) {
            for lane in 0..Form::LANES {
                let a_lane = &mut rt::Spread::lane(a, lane);
                super::within::fp18_frobenius_9(m.single(), a_lane);
                rt::Spread::set_lane(a, lane, a_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn g2_add(m: Form, p: &mut [[Element; 3]; 3], q: &[[Element; 3]; 3]) {
            for lane in 0..Form::LANES {
                let p_lane = &mut rt::Spread::lane(p, lane);
                let q_lane = &rt::Spread::lane(q, lane);
                super::within::g2_add(m.single(), p_lane, q_lane);
                rt::Spread::set_lane(p, lane, p_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn line_double(m: Form, line: &mut [Element; 9], t: &mut [[Element; 3]; 3]) {
            for lane in 0..Form::LANES {
                let line_lane = &mut rt::Spread::lane(line, lane);
                let t_lane = &mut rt::Spread::lane(t, lane);
                super::within::line_double(m.single(), line_lane, t_lane);
                rt::Spread::set_lane(line, lane, line_lane);
                rt::Spread::set_lane(t, lane, t_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn line_add(
            m: Form,
            line: &mut [Element; 9],
            t: &mut [[Element; 3]; 3],
            q: &[[Element; 3]; 2],
        ) {
            for lane in 0..Form::LANES {
                let line_lane = &mut rt::Spread::lane(line, lane);
                let t_lane = &mut rt::Spread::lane(t, lane);
                let q_lane = &rt::Spread::lane(q, lane);
                super::within::line_add(m.single(), line_lane, t_lane, q_lane);
                rt::Spread::set_lane(line, lane, line_lane);
                rt::Spread::set_lane(t, lane, t_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn mul_line(
            m: Form,
            f: &mut [Element; 18],
            line: &[Element; 9],
            at: &[[Element; 1]; 2],
        ) {
            for lane in 0..Form::LANES {
                let f_lane = &mut rt::Spread::lane(f, lane);
                let line_lane = &rt::Spread::lane(line, lane);
                let at_lane = &rt::Spread::lane(at, lane);
                super::within::mul_line(m.single(), f_lane, line_lane, at_lane);
                rt::Spread::set_lane(f, lane, f_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn square_accumulator(m: Form, f: &mut [Element; 18]) {
            for lane in 0..Form::LANES {
                let f_lane = &mut rt::Spread::lane(f, lane);
                super::within::square_accumulator(m.single(), f_lane);
                rt::Spread::set_lane(f, lane, f_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn cyclotomic_square(m: Form, f: &mut [Element; 18]) {
            for lane in 0..Form::LANES {
                let f_lane = &mut rt::Spread::lane(f, lane);
                super::within::cyclotomic_square(m.single(), f_lane);
                rt::Spread::set_lane(f, lane, f_lane);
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
                    420, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+512]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r10+rax+512]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+512], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+1024], [r9+0], [r10+0]; call {multiply}
buffers [r8+1920], [r9+512], [r10+512]; call {multiply}
buffers [r8+2816], [r9+1024], [r10+1024]; call {multiply}
buffers [r8+3712], [r8+0], [r8+512]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3712]
vpsubq ymm0, ymm0, [r8+rax+1024]
vpsubq ymm0, ymm0, [r8+rax+1920]
vmovapd [r8+rax+4608], ymm0
add eax, 32; cmp eax, 896; jne 2b
buffers [r8+5504], [r8+4608], [r8+5504]; call {estimate}
buffers [r8+0], [r8+4608], [r8+5504]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1024]
vaddpd ymm0, ymm0, [r9+rax+512]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [r10+rax+1024]
vaddpd ymm0, ymm0, [r10+rax+512]
vmovapd [r8+rax+6080], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+3712], [r8+512], [r8+6080]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3712]
vpsubq ymm0, ymm0, [r8+rax+1920]
vpsubq ymm0, ymm0, [r8+rax+2816]
vmovapd [r8+rax+4608], ymm0
add eax, 32; cmp eax, 896; jne 2b
buffers [r8+5504], [r8+4608], [r8+5504]; call {estimate}
buffers [r8+512], [r8+4608], [r8+5504]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1024]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+6080], ymm0
vmovapd ymm0, [r10+rax+1024]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+6592], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+3712], [r8+6080], [r8+6592]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3712]
vpsubq ymm0, ymm0, [r8+rax+1024]
vpsubq ymm0, ymm0, [r8+rax+2816]
vmovapd ymm1, [r8+rax+2816]
vpsllq ymm2, ymm1, 4
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 4
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vmovapd [r8+rax+4608], ymm0
vmovapd ymm0, [r8+rax+1024]
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vmovapd [r8+rax+7104], ymm0
vpaddq ymm0, ymm1, [r8+rax+1920]
vmovapd [r8+rax+8000], ymm0
vmovapd ymm0, [r8+rax+1920]
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+8896], ymm0
add eax, 32; cmp eax, 896; jne 2b
buffers [r8+5504], [r8+4608], [r8+5504]; call {estimate}
buffers [r8+9792], [r8+7104], [r8+9792]; call {estimate}
buffers [r8+10368], [r8+8000], [r8+10368]; call {estimate}
buffers [r8+10944], [r8+8896], [r8+10944]; call {estimate}
buffers [r8+6080], [r8+4608], [r8+5504]; call {fold}
buffers [r8+6592], [r8+7104], [r8+9792]; call {fold}
buffers [r8+11520], [r8+8000], [r8+10368]; call {fold}
buffers [r8+12032], [r8+8896], [r8+10944]; call {fold}
// 6 to multiply
buffers [r8+1024], [r8+0], [r8+12032]; call {multiply}
buffers [r8+1920], [r8+512], [r8+6080]; call {multiply}
buffers [r8+2816], [r8+11520], [r8+12032]; call {multiply}
buffers [r8+3712], [r8+6080], [r8+6592]; call {multiply}
buffers [r8+4608], [r8+512], [r8+11520]; call {multiply}
buffers [r8+7104], [r8+0], [r8+6592]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1024]
vpsubq ymm0, ymm0, [r8+rax+1920]
vmovapd [r8+rax+8000], ymm0
vmovapd ymm0, [r8+rax+3712]
vpaddq ymm0, ymm0, [r8+rax+2816]
vmovapd [r8+rax+8896], ymm0
vmovapd ymm0, [r8+rax+7104]
vpaddq ymm0, ymm0, [r8+rax+4608]
vmovapd [r8+rax+12544], ymm0
add eax, 32; cmp eax, 896; jne 2b
buffers [r8+5504], [r8+8000], [r8+5504]; call {estimate}
buffers [r8+9792], [r8+8896], [r8+9792]; call {estimate}
buffers [r8+10368], [r8+12544], [r8+10368]; call {estimate}
buffers [r8+0], [r8+8000], [r8+5504]; call {fold}
buffers [r8+512], [r8+8896], [r8+9792]; call {fold}
buffers [r8+6080], [r8+12544], [r8+10368]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+6080]
vmovapd [r9+rax+1024], ymm0
add eax, 32; cmp eax, 448; jne 2b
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
                    62, ["r9" = p.as_mut_ptr()],
                    r"
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+12448]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+512], [r9+0], [r8+0]; call {multiply}
// 1 to reduce
buffers [r8+1408], [r8+512], [r8+1408]; call {estimate}
buffers [r8+0], [r8+512], [r8+1408]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 448; jne 2b
"
                )
            }
        }

        /// Applies the group's endomorphism.
        ///
        /// 18 products and 12 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 3]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    872, ["r9" = p.as_mut_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+12000]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+12448]
vmovapd [r8+rax+512], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+1024], [r9+512], [r8+0]; call {multiply}
buffers [r8+1920], [r9+1024], [r8+512]; call {multiply}
buffers [r8+2816], [r9+2048], [r8+0]; call {multiply}
buffers [r8+3712], [r9+2560], [r8+512]; call {multiply}
buffers [r8+4608], [r9+3584], [r8+0]; call {multiply}
buffers [r8+5504], [r9+4096], [r8+512]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+0]
vpsubq ymm0, ymm0, [r8+rax+1024]
vmovapd [r8+rax+6400], ymm0
add eax, 32; cmp eax, 896; jne 2b
buffers [r8+7296], [r8+6400], [r8+7296]; call {estimate}
buffers [r8+7872], [r8+1920], [r8+7872]; call {estimate}
buffers [r8+0], [r8+6400], [r8+7296]; call {fold}
buffers [r8+512], [r8+1920], [r8+7872]; call {fold}
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+12896]
vmovapd [r8+rax+8448], ymm0
vmovapd ymm0, [rcx+rax+13344]
vmovapd [r8+rax+8960], ymm0
vmovapd ymm0, [rcx+rax+13792]
vmovapd [r8+rax+9472], ymm0
vmovapd ymm0, [r8+rax+512]
vaddpd ymm1, ymm0, [r8+rax+0]
vmovapd [r8+rax+9984], ymm1
vmovapd ymm1, [rcx+rax+14240]
vmovapd [r8+rax+10496], ymm1
vmovapd ymm1, [r8+rax+0]
vaddpd ymm1, ymm1, [r9+rax+0]
vmovapd [r8+rax+11008], ymm1
vmovapd ymm1, [rcx+rax+14688]
vmovapd [r8+rax+11520], ymm1
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+12032], ymm0
vmovapd ymm0, [rcx+rax+15136]
vmovapd [r8+rax+12544], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+1024], [r9+0], [r8+8448]; call {multiply}
buffers [r8+1920], [r8+0], [r8+8960]; call {multiply}
buffers [r8+6400], [r8+512], [r8+9472]; call {multiply}
buffers [r8+13056], [r8+9984], [r8+10496]; call {multiply}
buffers [r8+13952], [r8+11008], [r8+11520]; call {multiply}
buffers [r8+14848], [r8+12032], [r8+12544]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+0]
vpsubq ymm0, ymm0, [r8+rax+2816]
vmovapd [r8+rax+15744], ymm0
add eax, 32; cmp eax, 896; jne 2b
buffers [r8+7296], [r8+15744], [r8+7296]; call {estimate}
buffers [r8+7872], [r8+3712], [r8+7872]; call {estimate}
buffers [r8+0], [r8+15744], [r8+7296]; call {fold}
buffers [r8+512], [r8+3712], [r8+7872]; call {fold}
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+15584]
vmovapd [r8+rax+8960], ymm0
vmovapd ymm0, [rcx+rax+16032]
vmovapd [r8+rax+8448], ymm0
vmovapd ymm0, [rcx+rax+16480]
vmovapd [r8+rax+9472], ymm0
vmovapd ymm0, [r8+rax+512]
vaddpd ymm1, ymm0, [r8+rax+0]
vmovapd [r8+rax+9984], ymm1
vmovapd ymm1, [rcx+rax+16928]
vmovapd [r8+rax+10496], ymm1
vmovapd ymm1, [r8+rax+0]
vaddpd ymm1, ymm1, [r9+rax+1536]
vmovapd [r8+rax+11008], ymm1
vmovapd ymm1, [rcx+rax+17376]
vmovapd [r8+rax+11520], ymm1
vaddpd ymm0, ymm0, [r9+rax+1536]
vmovapd [r8+rax+12032], ymm0
vmovapd ymm0, [rcx+rax+17824]
vmovapd [r8+rax+12544], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+2816], [r9+1536], [r8+8448]; call {multiply}
buffers [r8+3712], [r8+0], [r8+8960]; call {multiply}
buffers [r8+15744], [r8+512], [r8+9472]; call {multiply}
buffers [r8+16640], [r8+9984], [r8+10496]; call {multiply}
buffers [r8+17536], [r8+11008], [r8+11520]; call {multiply}
buffers [r8+18432], [r8+12032], [r8+12544]; call {multiply}
// 8 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+0]
vpsubq ymm0, ymm0, [r8+rax+4608]
vmovapd [r8+rax+24704], ymm0
vmovapd ymm0, [r8+rax+13056]
vpsubq ymm0, ymm0, [r8+rax+1920]
vpsubq ymm0, ymm0, [r8+rax+6400]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+1024]
vmovapd [r8+rax+19328], ymm0
vmovapd ymm0, [r8+rax+13952]
vpsubq ymm0, ymm0, [r8+rax+1024]
vpsubq ymm0, ymm0, [r8+rax+1920]
vmovapd ymm1, [r8+rax+6400]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm2, ymm2, ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+20224], ymm0
vmovapd ymm0, [r8+rax+14848]
vpaddq ymm0, ymm0, [r8+rax+1024]
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+1920]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+21120], ymm0
vmovapd ymm0, [r8+rax+16640]
vpsubq ymm0, ymm0, [r8+rax+3712]
vpaddq ymm0, ymm0, [r8+rax+15744]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+2816]
vmovapd [r8+rax+22016], ymm0
vmovapd ymm0, [r8+rax+17536]
vpaddq ymm0, ymm0, [r8+rax+2816]
vpsubq ymm0, ymm0, [r8+rax+3712]
vmovapd ymm1, [r8+rax+15744]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm2, ymm2, ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+22912], ymm0
vmovapd ymm0, [r8+rax+18432]
vpaddq ymm0, ymm0, [r8+rax+2816]
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+3712]
vmovapd [r8+rax+23808], ymm0
add eax, 32; cmp eax, 896; jne 2b
buffers [r8+7296], [r8+19328], [r8+7296]; call {estimate}
buffers [r8+7872], [r8+20224], [r8+7872]; call {estimate}
buffers [r8+25600], [r8+21120], [r8+25600]; call {estimate}
buffers [r8+26176], [r8+22016], [r8+26176]; call {estimate}
buffers [r8+26752], [r8+22912], [r8+26752]; call {estimate}
buffers [r8+27328], [r8+23808], [r8+27328]; call {estimate}
buffers [r8+0], [r8+19328], [r8+7296]; call {fold}
buffers [r8+512], [r8+20224], [r8+7872]; call {fold}
buffers [r8+8448], [r8+21120], [r8+25600]; call {fold}
buffers [r8+8960], [r8+22016], [r8+26176]; call {fold}
buffers [r8+9472], [r8+22912], [r8+26752]; call {fold}
buffers [r8+9984], [r8+23808], [r8+27328]; call {fold}
buffers [r8+7296], [r8+24704], [r8+7296]; call {estimate}
buffers [r8+7872], [r8+5504], [r8+7872]; call {estimate}
buffers [r8+10496], [r8+24704], [r8+7296]; call {fold}
buffers [r8+11008], [r8+5504], [r8+7872]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+8448]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+8960]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+9472]
vmovapd [r9+rax+2048], ymm0
vmovapd ymm0, [r8+rax+9984]
vmovapd [r9+rax+2560], ymm0
vmovapd ymm0, [r8+rax+10496]
vmovapd [r9+rax+3584], ymm0
vmovapd ymm0, [r8+rax+11008]
vmovapd [r9+rax+4096], ymm0
add eax, 32; cmp eax, 448; jne 2b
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
                    124, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(), "r11"
                    = p.as_ptr(), "r12" = q.as_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r12+rax+512]
vsubpd ymm0, ymm0, [r11+rax+512]
vmovapd [r8+rax+512], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+1024], [r8+0], [r9+0]; call {multiply}
buffers [r8+1920], [r8+512], [r9+0]; call {multiply}
// 2 to reduce
buffers [r8+2816], [r8+1024], [r8+2816]; call {estimate}
buffers [r8+3392], [r8+1920], [r8+3392]; call {estimate}
buffers [r8+0], [r8+1024], [r8+2816]; call {fold}
buffers [r8+512], [r8+1920], [r8+3392]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r10+rax+0], ymm0
add eax, 32; cmp eax, 448; jne 2b
"
                )
            }
        }

        /// Adds the denominator of `p + q` to a shared `product`.
        ///
        /// 12 products and 6 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_start_affine_sum(
            _: Form,
            product: &mut [Element; 3],
            slope: &mut [Element; 3],
            p: &[[Element; 3]; 2],
            q: &[[Element; 3]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    804, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(), "r11"
                    = p.as_ptr(), "r12" = q.as_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm1, [r12+rax+512]
vsubpd ymm1, ymm1, [r11+rax+512]
vmovapd [r8+rax+512], ymm1
vmovapd ymm2, [r12+rax+1024]
vsubpd ymm2, ymm2, [r11+rax+1024]
vmovapd [r8+rax+1024], ymm2
vmovapd ymm3, [r9+rax+1024]
vaddpd ymm4, ymm3, [r9+rax+512]
vmovapd [r8+rax+2048], ymm4
vaddpd ymm4, ymm1, ymm2
vmovapd [r8+rax+1536], ymm4
vmovapd ymm4, [r9+rax+512]
vaddpd ymm4, ymm4, [r9+rax+0]
vmovapd [r8+rax+3072], ymm4
vaddpd ymm1, ymm0, ymm1
vmovapd [r8+rax+2560], ymm1
vaddpd ymm1, ymm3, [r9+rax+0]
vmovapd [r8+rax+4096], ymm1
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+3584], ymm0
vmovapd ymm0, [r12+rax+1536]
vsubpd ymm0, ymm0, [r11+rax+1536]
vmovapd [r8+rax+4608], ymm0
vmovapd ymm0, [r12+rax+2048]
vsubpd ymm0, ymm0, [r11+rax+2048]
vmovapd [r8+rax+5120], ymm0
vmovapd ymm0, [r12+rax+2560]
vsubpd ymm0, ymm0, [r11+rax+2560]
vmovapd [r8+rax+5632], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+6144], [r8+0], [r9+0]; call {multiply}
buffers [r8+7040], [r8+512], [r9+512]; call {multiply}
buffers [r8+7936], [r8+1024], [r9+1024]; call {multiply}
buffers [r8+8832], [r8+1536], [r8+2048]; call {multiply}
buffers [r8+9728], [r8+2560], [r8+3072]; call {multiply}
buffers [r8+10624], [r8+3584], [r8+4096]; call {multiply}
buffers [r8+11520], [r8+4608], [r9+0]; call {multiply}
buffers [r8+12416], [r8+5120], [r9+512]; call {multiply}
buffers [r8+13312], [r8+5632], [r9+1024]; call {multiply}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1024]
vaddpd ymm1, ymm0, [r9+rax+512]
vmovapd [r8+rax+512], ymm1
vmovapd ymm1, [r9+rax+512]
vaddpd ymm1, ymm1, [r9+rax+0]
vmovapd [r8+rax+1536], ymm1
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+2560], ymm0
vmovapd ymm0, [r12+rax+1536]
vsubpd ymm0, ymm0, [r11+rax+1536]
vmovapd ymm1, [r12+rax+2048]
vsubpd ymm1, ymm1, [r11+rax+2048]
vmovapd ymm2, [r12+rax+2560]
vsubpd ymm2, ymm2, [r11+rax+2560]
vaddpd ymm3, ymm1, ymm2
vmovapd [r8+rax+0], ymm3
vaddpd ymm1, ymm0, ymm1
vmovapd [r8+rax+1024], ymm1
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+2048], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+14208], [r8+0], [r8+512]; call {multiply}
buffers [r8+15104], [r8+1024], [r8+1536]; call {multiply}
buffers [r8+16000], [r8+2048], [r8+2560]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+8832]
vpsubq ymm0, ymm0, [r8+rax+7040]
vpsubq ymm0, ymm0, [r8+rax+7936]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+6144]
vmovapd [r8+rax+16896], ymm0
vmovapd ymm0, [r8+rax+9728]
vpsubq ymm0, ymm0, [r8+rax+6144]
vpsubq ymm0, ymm0, [r8+rax+7040]
vmovapd ymm1, [r8+rax+7936]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm2, ymm2, ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+17792], ymm0
vmovapd ymm0, [r8+rax+10624]
vpsubq ymm0, ymm0, [r8+rax+6144]
vpsubq ymm0, ymm0, ymm1
vpaddq ymm0, ymm0, [r8+rax+7040]
vmovapd [r8+rax+18688], ymm0
vmovapd ymm0, [r8+rax+14208]
vpsubq ymm0, ymm0, [r8+rax+12416]
vpsubq ymm0, ymm0, [r8+rax+13312]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+11520]
vmovapd [r8+rax+19584], ymm0
vmovapd ymm0, [r8+rax+15104]
vpsubq ymm0, ymm0, [r8+rax+11520]
vpsubq ymm0, ymm0, [r8+rax+12416]
vmovapd ymm1, [r8+rax+13312]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm2, ymm2, ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+20480], ymm0
vmovapd ymm0, [r8+rax+16000]
vpsubq ymm0, ymm0, [r8+rax+11520]
vpsubq ymm0, ymm0, ymm1
vpaddq ymm0, ymm0, [r8+rax+12416]
vmovapd [r8+rax+21376], ymm0
add eax, 32; cmp eax, 896; jne 2b
buffers [r8+22272], [r8+16896], [r8+22272]; call {estimate}
buffers [r8+22848], [r8+17792], [r8+22848]; call {estimate}
buffers [r8+23424], [r8+18688], [r8+23424]; call {estimate}
buffers [r8+24000], [r8+19584], [r8+24000]; call {estimate}
buffers [r8+24576], [r8+20480], [r8+24576]; call {estimate}
buffers [r8+25152], [r8+21376], [r8+25152]; call {estimate}
buffers [r8+0], [r8+16896], [r8+22272]; call {fold}
buffers [r8+512], [r8+17792], [r8+22848]; call {fold}
buffers [r8+1024], [r8+18688], [r8+23424]; call {fold}
buffers [r8+1536], [r8+19584], [r8+24000]; call {fold}
buffers [r8+2048], [r8+20480], [r8+24576]; call {fold}
buffers [r8+2560], [r8+21376], [r8+25152]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+2048]
vmovapd [r10+rax+512], ymm0
vmovapd ymm0, [r8+rax+2560]
vmovapd [r10+rax+1024], ymm0
add eax, 32; cmp eax, 448; jne 2b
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
                    156, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(), "r11" = p
                    .as_mut_ptr(), "r12" = q.as_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+512], [r9+0], [r10+0]; call {multiply}
buffers [r8+1408], [r8+0], [r9+0]; call {multiply}
// 2 to reduce
buffers [r8+2304], [r8+512], [r8+2304]; call {estimate}
buffers [r8+2880], [r8+1408], [r8+2880]; call {estimate}
buffers [r8+0], [r8+512], [r8+2304]; call {fold}
buffers [r8+3456], [r8+1408], [r8+2880]; call {fold}
// 1 to multiply
buffers [r8+512], [r8+0], [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vaddpd ymm0, ymm0, [r11+rax+0]
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vmovapd ymm1, [r8+rax+512]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+1408], ymm0
add eax, 32; cmp eax, 448; jne 2b
mov eax, 448
2:
vmovapd ymm0, [r8+rax+512]
vmovapd [r8+rax+1408], ymm0
add eax, 32; cmp eax, 896; jne 2b
buffers [r8+2304], [r8+1408], [r8+2304]; call {estimate}
buffers [r8+3968], [r8+1408], [r8+2304]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+3968]
vmovapd [r8+rax+4480], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+512], [r8+4480], [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r11+rax+512]
vpsubq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+512]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+1408], ymm0
add eax, 32; cmp eax, 448; jne 2b
mov eax, 448
2:
vmovapd ymm0, [r8+rax+512]
vmovapd [r8+rax+1408], ymm0
add eax, 32; cmp eax, 896; jne 2b
buffers [r8+2304], [r8+1408], [r8+2304]; call {estimate}
buffers [r8+0], [r8+1408], [r8+2304]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r11+rax+512], ymm0
vmovapd ymm0, [r8+rax+3456]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+3968]
vmovapd [r11+rax+0], ymm0
add eax, 32; cmp eax, 448; jne 2b
"
                )
            }
        }

        /// `p = p + q`, from the product's `inverse`.
        ///
        /// 23 products and 12 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_finish_affine_sum(
            _: Form,
            inverse: &mut [Element; 3],
            slope: &[Element; 3],
            p: &mut [[Element; 3]; 2],
            q: &[[Element; 3]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    900, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(), "r11" = p
                    .as_mut_ptr(), "r12" = q.as_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+1024]
vaddpd ymm1, ymm0, [r10+rax+512]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+1024]
vaddpd ymm2, ymm1, [r9+rax+512]
vmovapd [r8+rax+512], ymm2
vmovapd ymm2, [r10+rax+512]
vaddpd ymm2, ymm2, [r10+rax+0]
vmovapd [r8+rax+1024], ymm2
vmovapd ymm2, [r9+rax+512]
vaddpd ymm2, ymm2, [r9+rax+0]
vmovapd [r8+rax+1536], ymm2
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+2048], ymm0
vaddpd ymm0, ymm1, [r9+rax+0]
vmovapd [r8+rax+2560], ymm0
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+3072], ymm0
vmovapd ymm0, [r12+rax+512]
vsubpd ymm0, ymm0, [r11+rax+512]
vmovapd [r8+rax+3584], ymm0
vmovapd ymm0, [r12+rax+1024]
vsubpd ymm0, ymm0, [r11+rax+1024]
vmovapd [r8+rax+4096], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+4608], [r9+0], [r10+0]; call {multiply}
buffers [r8+5504], [r9+512], [r10+512]; call {multiply}
buffers [r8+6400], [r9+1024], [r10+1024]; call {multiply}
buffers [r8+7296], [r8+0], [r8+512]; call {multiply}
buffers [r8+8192], [r8+1024], [r8+1536]; call {multiply}
buffers [r8+9088], [r8+2048], [r8+2560]; call {multiply}
buffers [r8+9984], [r8+3072], [r9+0]; call {multiply}
buffers [r8+10880], [r8+3584], [r9+512]; call {multiply}
buffers [r8+11776], [r8+4096], [r9+1024]; call {multiply}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1024]
vaddpd ymm1, ymm0, [r9+rax+512]
vmovapd [r8+rax+512], ymm1
vmovapd ymm1, [r9+rax+512]
vaddpd ymm1, ymm1, [r9+rax+0]
vmovapd [r8+rax+1536], ymm1
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+2560], ymm0
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd ymm1, [r12+rax+512]
vsubpd ymm1, ymm1, [r11+rax+512]
vmovapd ymm2, [r12+rax+1024]
vsubpd ymm2, ymm2, [r11+rax+1024]
vaddpd ymm3, ymm1, ymm2
vmovapd [r8+rax+0], ymm3
vaddpd ymm1, ymm0, ymm1
vmovapd [r8+rax+1024], ymm1
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+2048], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+12672], [r8+0], [r8+512]; call {multiply}
buffers [r8+13568], [r8+1024], [r8+1536]; call {multiply}
buffers [r8+14464], [r8+2048], [r8+2560]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+7296]
vpsubq ymm0, ymm0, [r8+rax+5504]
vpsubq ymm0, ymm0, [r8+rax+6400]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+4608]
vmovapd [r8+rax+15360], ymm0
vmovapd ymm0, [r8+rax+8192]
vpsubq ymm0, ymm0, [r8+rax+4608]
vpsubq ymm0, ymm0, [r8+rax+5504]
vmovapd ymm1, [r8+rax+6400]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm2, ymm2, ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+16256], ymm0
vmovapd ymm0, [r8+rax+9088]
vpsubq ymm0, ymm0, [r8+rax+4608]
vpsubq ymm0, ymm0, ymm1
vpaddq ymm0, ymm0, [r8+rax+5504]
vmovapd [r8+rax+17152], ymm0
vmovapd ymm0, [r8+rax+12672]
vpsubq ymm0, ymm0, [r8+rax+10880]
vpsubq ymm0, ymm0, [r8+rax+11776]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+9984]
vmovapd [r8+rax+18048], ymm0
vmovapd ymm0, [r8+rax+13568]
vpsubq ymm0, ymm0, [r8+rax+9984]
vpsubq ymm0, ymm0, [r8+rax+10880]
vmovapd ymm1, [r8+rax+11776]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm2, ymm2, ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+18944], ymm0
vmovapd ymm0, [r8+rax+14464]
vpsubq ymm0, ymm0, [r8+rax+9984]
vpsubq ymm0, ymm0, ymm1
vpaddq ymm0, ymm0, [r8+rax+10880]
vmovapd [r8+rax+19840], ymm0
add eax, 32; cmp eax, 896; jne 2b
buffers [r8+20736], [r8+15360], [r8+20736]; call {estimate}
buffers [r8+21312], [r8+16256], [r8+21312]; call {estimate}
buffers [r8+21888], [r8+17152], [r8+21888]; call {estimate}
buffers [r8+22464], [r8+18048], [r8+22464]; call {estimate}
buffers [r8+23040], [r8+18944], [r8+23040]; call {estimate}
buffers [r8+23616], [r8+19840], [r8+23616]; call {estimate}
buffers [r8+0], [r8+15360], [r8+20736]; call {fold}
buffers [r8+512], [r8+16256], [r8+21312]; call {fold}
buffers [r8+1024], [r8+17152], [r8+21888]; call {fold}
buffers [r8+1536], [r8+18048], [r8+22464]; call {fold}
buffers [r8+2048], [r8+18944], [r8+23040]; call {fold}
buffers [r8+2560], [r8+19840], [r8+23616]; call {fold}
// 5 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+3136]
vmulpd ymm0, ymm0, [r8+rax+512]
vmovapd [r8+rax+3072], ymm0
vmovapd ymm0, [r8+rax+0]
vsubpd ymm0, ymm0, [r8+rax+512]
vaddpd ymm0, ymm0, [r8+rax+1024]
vmovapd [r8+rax+3584], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+4608], [r8+0], [r8+0]; call {multiply}
buffers [r8+5504], [r8+3072], [r8+0]; call {multiply}
buffers [r8+6400], [r8+3584], [r8+3584]; call {multiply}
buffers [r8+7296], [r8+3072], [r8+1024]; call {multiply}
buffers [r8+8192], [r8+1024], [r8+1024]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+6400]
vpaddq ymm0, ymm0, [r8+rax+5504]
vpaddq ymm0, ymm0, [r8+rax+7296]
vpsubq ymm0, ymm0, [r8+rax+4608]
vpsubq ymm0, ymm0, [r8+rax+8192]
vmovapd ymm1, [r8+rax+7296]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm1, ymm1, [r8+rax+4608]
vmovapd ymm2, [r8+rax+8192]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm2, ymm2, [r8+rax+5504]
vmovapd ymm3, [r12+rax+0]
vaddpd ymm3, ymm3, [r11+rax+0]
vaddpd ymm3, ymm3, [rcx+96]
vpsubq ymm3, ymm3, [rcx+96]
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+9088], ymm1
vmovapd ymm1, [r12+rax+512]
vaddpd ymm1, ymm1, [r11+rax+512]
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+9984], ymm1
vmovapd ymm1, [r12+rax+1024]
vaddpd ymm1, ymm1, [r11+rax+1024]
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+10880], ymm0
add eax, 32; cmp eax, 448; jne 2b
mov eax, 448
2:
vmovapd ymm0, [r8+rax+6400]
vpaddq ymm0, ymm0, [r8+rax+5504]
vpaddq ymm0, ymm0, [r8+rax+7296]
vpsubq ymm0, ymm0, [r8+rax+4608]
vpsubq ymm0, ymm0, [r8+rax+8192]
vmovapd ymm1, [r8+rax+7296]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm1, ymm1, [r8+rax+4608]
vmovapd ymm2, [r8+rax+8192]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm2, ymm2, [r8+rax+5504]
vmovapd [r8+rax+9088], ymm1
vmovapd [r8+rax+9984], ymm2
vmovapd [r8+rax+10880], ymm0
add eax, 32; cmp eax, 896; jne 2b
buffers [r8+20736], [r8+9088], [r8+20736]; call {estimate}
buffers [r8+21312], [r8+9984], [r8+21312]; call {estimate}
buffers [r8+21888], [r8+10880], [r8+21888]; call {estimate}
buffers [r8+3072], [r8+9088], [r8+20736]; call {fold}
buffers [r8+3584], [r8+9984], [r8+21312]; call {fold}
buffers [r8+4096], [r8+10880], [r8+21888]; call {fold}
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+3072]
vmovapd [r8+rax+24192], ymm0
vmovapd ymm1, [r11+rax+512]
vsubpd ymm1, ymm1, [r8+rax+3584]
vmovapd [r8+rax+24704], ymm1
vmovapd ymm2, [r11+rax+1024]
vsubpd ymm2, ymm2, [r8+rax+4096]
vmovapd [r8+rax+25216], ymm2
vmovapd ymm3, [r8+rax+1024]
vaddpd ymm4, ymm3, [r8+rax+512]
vmovapd [r8+rax+26240], ymm4
vaddpd ymm4, ymm1, ymm2
vmovapd [r8+rax+25728], ymm4
vmovapd ymm4, [r8+rax+512]
vaddpd ymm4, ymm4, [r8+rax+0]
vmovapd [r8+rax+27264], ymm4
vaddpd ymm1, ymm0, ymm1
vmovapd [r8+rax+26752], ymm1
vaddpd ymm1, ymm3, [r8+rax+0]
vmovapd [r8+rax+28288], ymm1
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+27776], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+4608], [r8+24192], [r8+0]; call {multiply}
buffers [r8+5504], [r8+24704], [r8+512]; call {multiply}
buffers [r8+6400], [r8+25216], [r8+1024]; call {multiply}
buffers [r8+7296], [r8+25728], [r8+26240]; call {multiply}
buffers [r8+8192], [r8+26752], [r8+27264]; call {multiply}
buffers [r8+9088], [r8+27776], [r8+28288]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+7296]
vpsubq ymm0, ymm0, [r8+rax+5504]
vpsubq ymm0, ymm0, [r8+rax+6400]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+4608]
vmovapd ymm1, [r8+rax+8192]
vpsubq ymm1, ymm1, [r8+rax+4608]
vpsubq ymm1, ymm1, [r8+rax+5504]
vmovapd ymm2, [r8+rax+6400]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm3, ymm3, ymm2
vpaddq ymm1, ymm1, ymm3
vmovapd ymm3, [r8+rax+9088]
vpsubq ymm3, ymm3, [r8+rax+4608]
vpsubq ymm2, ymm3, ymm2
vpaddq ymm2, ymm2, [r8+rax+5504]
vmovapd ymm3, [rcx+96]
vaddpd ymm4, ymm3, [r11+rax+1536]
vpsubq ymm4, ymm4, ymm3
vpsubq ymm0, ymm0, ymm4
vmovapd [r8+rax+9984], ymm0
vaddpd ymm0, ymm3, [r11+rax+2048]
vpsubq ymm0, ymm0, ymm3
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+10880], ymm0
vaddpd ymm0, ymm3, [r11+rax+2560]
vpsubq ymm0, ymm0, ymm3
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+11776], ymm0
add eax, 32; cmp eax, 448; jne 2b
mov eax, 448
2:
vmovapd ymm0, [r8+rax+7296]
vpsubq ymm0, ymm0, [r8+rax+5504]
vpsubq ymm0, ymm0, [r8+rax+6400]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+4608]
vmovapd ymm1, [r8+rax+8192]
vpsubq ymm1, ymm1, [r8+rax+4608]
vpsubq ymm1, ymm1, [r8+rax+5504]
vmovapd ymm2, [r8+rax+6400]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm3, ymm3, ymm2
vpaddq ymm1, ymm1, ymm3
vmovapd ymm3, [r8+rax+9088]
vpsubq ymm3, ymm3, [r8+rax+4608]
vpsubq ymm2, ymm3, ymm2
vpaddq ymm2, ymm2, [r8+rax+5504]
vmovapd [r8+rax+9984], ymm0
vmovapd [r8+rax+10880], ymm1
vmovapd [r8+rax+11776], ymm2
add eax, 32; cmp eax, 896; jne 2b
buffers [r8+20736], [r8+9984], [r8+20736]; call {estimate}
buffers [r8+21312], [r8+10880], [r8+21312]; call {estimate}
buffers [r8+21888], [r8+11776], [r8+21888]; call {estimate}
buffers [r8+0], [r8+9984], [r8+20736]; call {fold}
buffers [r8+512], [r8+10880], [r8+21312]; call {fold}
buffers [r8+1024], [r8+11776], [r8+21888]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r11+rax+1536], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r11+rax+2048], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r11+rax+2560], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+2048]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+2560]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+3072]
vmovapd [r11+rax+0], ymm0
vmovapd ymm0, [r8+rax+3584]
vmovapd [r11+rax+512], ymm0
vmovapd ymm0, [r8+rax+4096]
vmovapd [r11+rax+1024], ymm0
add eax, 32; cmp eax, 448; jne 2b
"
                )
            }
        }
    }
}

use crate::kernels;
