// @generated from the descriptions in curves/ by `cargo xtask gen`.
//! Pairing-friendly curves, compiled by curvegen into constant-time Rust and assembly.
//!
//! Each curve is a module behind the feature of the same name. None is on by default; `all-curves` turns
//! on every one. For numbers that are known only at run time, the feature `modular` adds powers, and
//! `pbc-dynamic` adds pairings on any curve.
//!
//! ```
//! # #[cfg(feature = "bls12-381")] {
//! use curvegen_curves::bls12_381::*;
//!
//! let (p, q, s) = (G1Affine::generator(), G2Affine::generator(), Fr::from(7));
//! assert_eq!(pairing(&(p * s).into(), &q), pairing(&p, &q) * s);
//! # }
//! ```

#![no_std]

mod kernels;

pub use curvegen_runtime::{Bytes, Encoded, EncodingError, GtFormat, ParseError, PointFormat, Repr};
curvegen_runtime::if_alloc! { pub use curvegen_runtime::{DomainError, LengthMismatch}; }
pub use curvegen_runtime::{backend, ff, group, pairing, rand_core, subtle};

#[cfg(feature = "b163")]
pub mod b163;
#[cfg(feature = "b233")]
pub mod b233;
#[cfg(feature = "b283")]
pub mod b283;
#[cfg(feature = "b571")]
pub mod b571;
#[cfg(feature = "baby-jubjub")]
pub mod baby_jubjub;
#[cfg(feature = "bandersnatch")]
pub mod bandersnatch;
#[cfg(feature = "bls12-377")]
pub mod bls12_377;
#[cfg(feature = "bls12-381")]
pub mod bls12_381;
#[cfg(feature = "bls12-461")]
pub mod bls12_461;
#[cfg(feature = "bls24-315")]
pub mod bls24_315;
#[cfg(feature = "bls24-509")]
pub mod bls24_509;
#[cfg(feature = "bls48-581")]
pub mod bls48_581;
#[cfg(feature = "bn254")]
pub mod bn254;
#[cfg(feature = "bn254-nogami")]
pub mod bn254_nogami;
#[cfg(feature = "bn462")]
pub mod bn462;
#[cfg(feature = "bw6-761")]
pub mod bw6_761;
#[cfg(feature = "bw6-767")]
pub mod bw6_767;
#[cfg(feature = "ed25519")]
pub mod ed25519;
#[cfg(feature = "etat-3-193")]
pub mod etat_3_193;
#[cfg(feature = "etat-3-509")]
pub mod etat_3_509;
#[cfg(feature = "etat-3-97")]
pub mod etat_3_97;
#[cfg(feature = "grumpkin")]
pub mod grumpkin;
#[cfg(feature = "jubjub")]
pub mod jubjub;
#[cfg(feature = "k163")]
pub mod k163;
#[cfg(feature = "k233")]
pub mod k233;
#[cfg(feature = "k283")]
pub mod k283;
#[cfg(feature = "k571")]
pub mod k571;
#[cfg(feature = "kss16-330")]
pub mod kss16_330;
#[cfg(feature = "kss18-638")]
pub mod kss18_638;
#[cfg(feature = "miracl-bls24-640")]
pub mod miracl_bls24_640;
#[cfg(feature = "miracl-bn-256")]
pub mod miracl_bn_256;
#[cfg(feature = "miracl-cp-512")]
pub mod miracl_cp_512;
#[cfg(feature = "miracl-kss18-512")]
pub mod miracl_kss18_512;
#[cfg(feature = "miracl-mnt-160")]
pub mod miracl_mnt_160;
#[cfg(feature = "miracl-ss2-1223")]
pub mod miracl_ss2_1223;
#[cfg(feature = "miracl-ss2-379")]
pub mod miracl_ss2_379;
#[cfg(feature = "miracl-ssp-1536")]
pub mod miracl_ssp_1536;
#[cfg(feature = "miracl-ssp-512")]
pub mod miracl_ssp_512;
#[cfg(feature = "mnt4-298")]
pub mod mnt4_298;
#[cfg(feature = "mnt4-753")]
pub mod mnt4_753;
#[cfg(feature = "mnt6-298")]
pub mod mnt6_298;
#[cfg(feature = "mnt6-753")]
pub mod mnt6_753;
#[cfg(feature = "p192")]
pub mod p192;
#[cfg(feature = "p224")]
pub mod p224;
#[cfg(feature = "p256")]
pub mod p256;
#[cfg(feature = "p384")]
pub mod p384;
#[cfg(feature = "p521")]
pub mod p521;
#[cfg(feature = "pallas")]
pub mod pallas;
#[cfg(feature = "pbc-a")]
pub mod pbc_a;
#[cfg(feature = "pbc-a1")]
pub mod pbc_a1;
#[cfg(feature = "pbc-d159")]
pub mod pbc_d159;
#[cfg(feature = "pbc-d201")]
pub mod pbc_d201;
#[cfg(feature = "pbc-d224")]
pub mod pbc_d224;
#[cfg(feature = "pbc-e")]
pub mod pbc_e;
#[cfg(feature = "pbc-f")]
pub mod pbc_f;
#[cfg(feature = "pbc-g149")]
pub mod pbc_g149;
#[cfg(feature = "secp160r1")]
pub mod secp160r1;
#[cfg(feature = "secp256k1")]
pub mod secp256k1;
#[cfg(feature = "sm9")]
pub mod sm9;
#[cfg(feature = "vesta")]
pub mod vesta;
#[cfg(feature = "modular")]
pub mod modular;
#[cfg(feature = "pbc-dynamic")]
pub mod pbc_dynamic;
