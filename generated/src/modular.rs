// @generated from the descriptions in curves/ by `cargo xtask gen`.
//! Powers to an odd modulus of 2 to 8,192 bits that is known only at run time.
//!
//! Integers are big-endian bytes. Time depends on their lengths alone, unless a name says `vartime`.
//!
//! ```
//! use curvegen_curves::modular::Modulus;
//!
//! let n = Modulus::from_be_bytes(&1009u16.to_be_bytes())?;
//! assert_eq!(n.pow(&[2], &[10]), [0, 15]);
//! # Ok::<(), curvegen_curves::modular::Error>(())
//! ```

use crate::kernels::any_width::Kernels;
pub use ::curvegen_runtime::modular::{Error, FixedBase};

/// An odd modulus of 2 to 8,192 bits.
pub type Modulus = ::curvegen_runtime::modular::Modulus<Kernels>;

/// A private exponent, split by the Chinese remainder theorem over two primes.
pub type CrtKey = ::curvegen_runtime::modular::CrtKey<Kernels>;
