// @generated from the descriptions in curves/ by `cargo xtask gen`.
//! PBC's pairings of types a and a1, with parameters that are read or made at run time.
//!
//! ```
//! use curvegen_curves::pbc_dynamic::Pairing;
//!
//! let group = Pairing::from_param("type a1 p 1091 n 91 l 12")?;
//! let (p, s) = (group.g1_generator(), group.fr_from_u64(5));
//! assert_eq!(group.pairing(&(&p * &s)?, &p), (&group.gt_generator() * &s)?);
//! # Ok::<(), curvegen_curves::pbc_dynamic::Error>(())
//! ```

pub use ::curvegen_runtime::pbc_dynamic::*;

/// A pairing of type a or a1, with its groups.
pub type Pairing = ::curvegen_runtime::pbc_dynamic::Pairing<
    crate::kernels::any_width::Kernels,
>;
