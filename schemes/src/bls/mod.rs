//! BLS signatures, as in draft-irtf-cfrg-bls-signature-05.
//!
//! A key's first parameter is a [`Ciphersuite`]. Its second is the defence against rogue keys in an aggregate: [`Pop`],
//! the default and Ethereum's, [`Basic`] or [`Augmented`].
//!
//! ```
//! use curvegen_schemes::bls::{Bls12381MinPk, SecretKey, Signature};
//!
//! let keys = [1, 2].map(|seed| SecretKey::<Bls12381MinPk>::derive(&[seed; 32], b"").unwrap());
//! for key in &keys {
//!     key.public_key().verify_possession(&key.prove_possession())?;
//! }
//! let joint = Signature::aggregate(&keys.each_ref().map(|key| key.sign(b"block")))?;
//! joint.verify_same_message(&keys.each_ref().map(|key| key.public_key()), b"block")?;
//! # Ok::<(), curvegen_schemes::Error>(())
//! ```

mod keys;
mod signatures;
mod suites;

pub use keys::{PublicKey, SecretKey};
pub use signatures::{Signature, Signed, verify_batch};
pub use suites::{Augmented, Basic, Ciphersuite, Pop, Scheme};
#[cfg(feature = "bls12-381")]
pub use suites::{Bls12381MinPk, Bls12381MinSig};
