//! A module for each description of `awkward/`, `towers/` and `general/` that the features ask for.

pub mod heap;

include!(concat!(env!("OUT_DIR"), "/lib.rs"));
