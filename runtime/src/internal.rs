//! The contract with generated code, which the stand-in crates and the tests use too. Nothing here is covered by the
//! compatibility promise.

#[cfg(feature = "alloc")]
pub use alloc::vec::Vec;

// Kernels, and the proofs that they may run.
#[cfg(feature = "modular")]
pub use crate::arch::any_width;
pub use crate::arch::{
    Columns, DynKernels, Halves, Kernels, Long, Modulus, Shape, Wide, backend, beside_valgrind, quotient,
};

// The forms that routines work in.
pub use crate::field::{Arithmetic, Doubles, Integer, Residues, ShortLimbs, SignedLimbs};
pub use crate::form::{Across, Bundle, Digits, Spread, on_heap};
pub use crate::words::{Array, ByteArray, Element};

// What a module implements: the constants and the routines of its fields, its groups and its pairing.
pub use crate::engine::{Argument, Arguments, Linked, LoopRoutines, PairingParams};
pub use crate::field::{
    Butterflies, ExtensionParams, ExtensionRoutines, LimbParams, NttForms, PowerSteps, Powers, PrimeParams,
    ResidueParams, RingParams, SignedLimbParams, VectorForms,
};
pub use crate::point::{
    AffineSums, BatchRoutines, GroupParams, PointRoutines, Run, double_extended, double_through_jacobian,
};

// The types of those constants.
pub use crate::engine::{Roles, Step};
pub use crate::field::{CompositeModulus, PrimeModulus, Roots};
pub use crate::multiply::{Combination, Expansion, Lattice};
pub use crate::point::{Edwards, Elligator, Map, Sswu, Svdw};

// For code that is generic over modules.
pub use crate::engine::Pairing;
pub use crate::field::{BaseField, Raw, Residue, TowerField, constant};
pub use crate::point::Curve;

/// The same in characteristic 2 and 3.
pub mod small {
    pub use crate::arch::polynomials::*;
    pub use crate::small::binary::{product as binary_product, square as binary_square};
    pub use crate::small::params::{CurveParams, FieldParams, Model, PairingParams};
    pub use crate::small::ternary::{karatsuba, product as ternary_product};
    pub use crate::words::{Poly, Polynomial};
}

/// The version of this module's interface. The compiler writes the same number into its output.
pub const INTERFACE: u32 = 4;

/// Stops the build of a module that was generated for another interface.
pub const fn require_interface(version: u32) {
    assert!(
        version == INTERFACE,
        "this module was generated for another version of curvegen-runtime: regenerate it with the matching curvegen"
    );
}
