// @generated from the descriptions in curves/ by `cargo xtask gen`.
//! Fields of one shape share their Montgomery kernels.

#[cfg(any(feature = "bls12-377", feature = "bls12-381", feature = "bn254", feature = "bn254-nogami"))]
pub mod words_4;
#[cfg(feature = "bls12-461")]
pub mod words_5;
#[cfg(any(feature = "bls12-377", feature = "bls12-381"))]
pub mod words_6;
#[cfg(any(feature = "bls12-461", feature = "bn462"))]
pub mod words_8;
