//! What generated code and the stand-in crates call. Nothing here is covered by the compatibility promise.

#[cfg(feature = "modular")]
pub mod any_width;
pub mod backend;
mod chosen;
pub mod constant;
mod form;
mod lanes;
mod limbs;
mod link;
mod maps;
mod montgomery;
mod params;
#[cfg(feature = "alloc")]
mod prefetch;
mod residue;
mod routines;
mod select;
pub mod small;
mod transpose;
#[cfg(feature = "constant-time-check")]
pub(crate) mod valgrind;

pub use crate::Bytes;
pub use crate::multiply::Expansion;
#[cfg(feature = "alloc")]
pub use alloc::vec::Vec;

pub use chosen::*;
pub use form::*;
pub use lanes::*;
pub use limbs::*;
pub use link::*;
pub use maps::*;
pub use montgomery::*;
pub use params::*;
#[cfg(feature = "alloc")]
pub(crate) use prefetch::prefetch;
pub use residue::*;
pub use routines::*;
pub use select::*;

/// The version of this module's interface. The compiler writes the same number into its output.
pub const INTERFACE: u32 = 1;

/// Stops the build of a module that was generated for another interface.
pub const fn require_interface(version: u32) {
    assert!(
        version == INTERFACE,
        "this module was generated for another version of curvegen-runtime: regenerate it with the matching curvegen"
    );
}
