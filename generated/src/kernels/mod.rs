// @generated from the descriptions in curves/ by `cargo xtask gen`.
//! Fields of one shape share their Montgomery kernels.

#[cfg(feature = "p192")]
pub mod words_3_full;
#[cfg(feature = "p192")]
pub mod words_3_full_ones_1_zeros_0;
#[cfg(any(feature = "b163", feature = "etat-3-97", feature = "k163", feature = "miracl-mnt-160", feature = "pbc-a", feature = "pbc-d159", feature = "pbc-d201", feature = "pbc-f", feature = "pbc-g149", feature = "secp160r1"))]
pub mod words_3;
#[cfg(any(feature = "miracl-cp-512", feature = "miracl-ssp-512", feature = "pbc-e"))]
pub mod words_3_ones_0_zeros_10;
#[cfg(any(feature = "kss16-330", feature = "p256", feature = "secp256k1", feature = "sm9"))]
pub mod words_4_full;
#[cfg(feature = "miracl-ssp-1536")]
pub mod words_4_full_ones_0_zeros_110;
#[cfg(feature = "p256")]
pub mod words_4_full_ones_1_zeros_100;
#[cfg(feature = "secp256k1")]
pub mod words_4_full_below_r;
#[cfg(any(feature = "baby-jubjub", feature = "bandersnatch", feature = "bls12-377", feature = "bls12-381", feature = "bls24-315", feature = "bn254", feature = "bn254-nogami", feature = "ed25519", feature = "grumpkin", feature = "jubjub", feature = "miracl-bn-256", feature = "p224", feature = "pbc-d201", feature = "pbc-d224"))]
pub mod words_4;
#[cfg(any(feature = "b233", feature = "ed25519", feature = "k233", feature = "pallas", feature = "vesta"))]
pub mod words_4_ones_0_zeros_100;
#[cfg(any(feature = "b283", feature = "bls12-461", feature = "bls24-315", feature = "etat-3-193", feature = "k283", feature = "mnt4-298", feature = "mnt6-298"))]
pub mod words_5;
#[cfg(feature = "p384")]
pub mod words_6_full;
#[cfg(any(feature = "bls12-377", feature = "bls12-381", feature = "bw6-761", feature = "bw6-767", feature = "kss16-330", feature = "miracl-kss18-512"))]
pub mod words_6;
#[cfg(feature = "miracl-ss2-379")]
pub mod words_6_ones_0_zeros_11010;
#[cfg(feature = "bls24-509")]
pub mod words_7;
#[cfg(any(feature = "miracl-cp-512", feature = "miracl-ssp-512", feature = "pbc-a"))]
pub mod words_8_full;
#[cfg(any(feature = "bls12-461", feature = "bls24-509", feature = "bn462", feature = "kss18-638", feature = "miracl-kss18-512"))]
pub mod words_8;
#[cfg(feature = "miracl-bls24-640")]
pub mod words_8_ones_0_zeros_10;
#[cfg(any(feature = "b571", feature = "bls48-581", feature = "k571", feature = "p521"))]
pub mod words_9;
#[cfg(any(feature = "bls48-581", feature = "kss18-638", feature = "miracl-bls24-640"))]
pub mod words_10;
#[cfg(any(feature = "bw6-761", feature = "bw6-767", feature = "mnt4-753", feature = "mnt6-753"))]
pub mod words_12;
#[cfg(feature = "etat-3-509")]
pub mod words_13;
#[cfg(any(feature = "pbc-a1", feature = "pbc-e"))]
pub mod words_16;
#[cfg(feature = "pbc-a1")]
pub mod words_17;
#[cfg(feature = "miracl-ss2-1223")]
pub mod words_20;
#[cfg(feature = "miracl-ssp-1536")]
pub mod words_24_full;
#[cfg(feature = "modular")]
pub mod any_width;
