#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![allow(dead_code, unused_macros, reason = "no curve need be enabled")]

extern crate alloc;

#[macro_use]
mod pairing;
mod prepared;

#[cfg(feature = "groth16")]
pub use curvegen_runtime::arkworks::Reduction;
pub use curvegen_runtime::arkworks::{Affine, Group, Projective};
pub use prepared::{G2Prepared, Twist};

macro_rules! curves {
    ($($feature:literal, $module:ident: $stock:ident::$name:ident, shares_miller_function: $shares:literal;)*) => {$(
        #[doc = concat!("Stands in for `", stringify!($stock), "`.")]
        #[cfg(feature = $feature)]
        pub mod $module {
            use curvegen_runtime::arkworks::Parametrised;
            #[doc(no_inline)]
            pub use $stock::{Fq, Fr};

            engine!($name, $stock, $module);

            /// A point of G1, for storage and for pairings.
            pub type G1Affine = crate::Affine<G1>;
            /// A point of G1, for arithmetic.
            pub type G1Projective = crate::Projective<G1>;
            /// A point of G2, for storage and for pairings.
            pub type G2Affine = crate::Affine<G2>;
            /// A point of G2, for arithmetic.
            pub type G2Projective = crate::Projective<G2>;

            /// The second parameter of `Groth16`, which makes its prover use our NTT.
            #[cfg(feature = "groth16")]
            pub type Reduction = crate::Reduction<G1>;

            /// Names G1.
            #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
            pub enum G1 {}

            /// Names G2.
            #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
            pub enum G2 {}

            impl crate::Group for G1 {
                type Stock = $stock::g1::Config;
                type Params = <curvegen_curves::$module::G1Affine as Parametrised>::Params;
            }

            impl crate::Group for G2 {
                type Stock = $stock::g2::Config;
                type Params = <curvegen_curves::$module::G2Affine as Parametrised>::Params;
            }

            impl crate::Twist for G2 {
                type Prepared = <$stock::$name as ark_ec::pairing::Pairing>::G2Prepared;

                const SHARES_MILLER_FUNCTION: bool = $shares;
            }
        }
    )*};
}

curves! {
    "bls12-377", bls12_377: ark_bls12_377::Bls12_377, shares_miller_function: true;
    "bls12-381", bls12_381: ark_bls12_381::Bls12_381, shares_miller_function: true;
    "bn254", bn254: ark_bn254::Bn254, shares_miller_function: true;
    "bw6-761", bw6_761: ark_bw6_761::BW6_761, shares_miller_function: false;
}
