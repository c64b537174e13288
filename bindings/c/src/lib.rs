//! The functions of `curvegen.h`, which cbindgen makes from this crate. PBC's interface is written in C, over them.
//!
//! Their one contract of safety stands at the head of that header, in `cbindgen.toml`. Operands are raw pointers, as a
//! result may be one of them: each call has finished reading before it borrows its result.

#![allow(non_camel_case_types, reason = "these are the names in C")]
#![allow(unsafe_op_in_unsafe_fn, clippy::missing_safety_doc, reason = "every function has the same contract")]

pub mod arithmetic;
pub mod cm;
pub mod curve;
pub mod element;
pub mod encoding;
pub mod generate;
pub mod pairing;
mod pointers;
pub mod status;
