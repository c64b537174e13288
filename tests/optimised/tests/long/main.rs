//! Tests that run some ten times as long without optimisation.

mod group_traits;
mod memory;
