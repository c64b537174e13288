// @generated from the descriptions in curves/ by `cargo xtask gen`.
//! Fields of one shape share their Montgomery kernels.

#[cfg(any(feature = "miracl-cp-512", feature = "miracl-mnt-160", feature = "miracl-ssp-512", feature = "pbc-a", feature = "pbc-d159", feature = "pbc-d201", feature = "pbc-e", feature = "pbc-f", feature = "pbc-g149"))]
pub mod words_3;
#[cfg(any(feature = "kss16-330", feature = "miracl-ssp-1536"))]
pub mod words_4_full;
#[cfg(any(feature = "bls12-377", feature = "bls12-381", feature = "bls24-315", feature = "bn254", feature = "bn254-nogami", feature = "miracl-bn-256", feature = "pbc-d201", feature = "pbc-d224"))]
pub mod words_4;
#[cfg(any(feature = "bls12-461", feature = "bls24-315", feature = "mnt4-298", feature = "mnt6-298"))]
pub mod words_5;
#[cfg(any(feature = "bls12-377", feature = "bls12-381", feature = "bw6-761", feature = "kss16-330", feature = "miracl-kss18-512"))]
pub mod words_6;
#[cfg(feature = "bls24-509")]
pub mod words_7;
#[cfg(any(feature = "miracl-cp-512", feature = "miracl-ssp-512", feature = "pbc-a"))]
pub mod words_8_full;
#[cfg(any(feature = "bls12-461", feature = "bls24-509", feature = "bn462", feature = "kss18-638", feature = "miracl-bls24-640", feature = "miracl-kss18-512"))]
pub mod words_8;
#[cfg(feature = "bls48-581")]
pub mod words_9;
#[cfg(any(feature = "bls48-581", feature = "kss18-638", feature = "miracl-bls24-640"))]
pub mod words_10;
#[cfg(any(feature = "bw6-761", feature = "mnt4-753", feature = "mnt6-753"))]
pub mod words_12;
#[cfg(any(feature = "pbc-a1", feature = "pbc-e"))]
pub mod words_16;
#[cfg(feature = "pbc-a1")]
pub mod words_17;
#[cfg(feature = "miracl-ssp-1536")]
pub mod words_24_full;
#[cfg(feature = "modular")]
pub mod any_width;
