//! A compiler for pairing-friendly curves.

mod backend;
mod curve;
mod emit;
mod formulas;
mod ir;
mod math;
