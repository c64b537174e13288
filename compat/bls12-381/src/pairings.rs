//! The pairing and its values.

use curvegen_runtime::pairing::{self, Engine, PairingCurveAffine};

use crate::{G1Affine, G1Projective, G2Affine, G2Projective, Scalar, inner};

element! {
    /// A value of the pairing, written additively.
    Gt
}
group!(Gt);

wrapper! {
    /// The value of some Miller loops, which means nothing until its final exponentiation.
    #[derive(Debug)]
    MillerLoopResult
}
operator!(Add::add, AddAssign::add_assign, MillerLoopResult, MillerLoopResult);

impl MillerLoopResult {
    /// The sum of the pairings whose loops these were.
    pub fn final_exponentiation(&self) -> Gt {
        Gt(self.0.final_exponentiation())
    }
}

impl pairing::MillerLoopResult for MillerLoopResult {
    type Gt = Gt;

    fn final_exponentiation(&self) -> Gt {
        self.final_exponentiation()
    }
}

/// The pairing of two points.
pub fn pairing(p: &G1Affine, q: &G2Affine) -> Gt {
    Gt(inner::pairing(&p.0, &q.0))
}

/// The pairing, for code that is generic over [`Engine`].
#[derive(Clone, Debug)]
pub struct Bls12;

impl Engine for Bls12 {
    type Fr = Scalar;
    type G1 = G1Projective;
    type G1Affine = G1Affine;
    type G2 = G2Projective;
    type G2Affine = G2Affine;
    type Gt = Gt;

    fn pairing(p: &G1Affine, q: &G2Affine) -> Gt {
        pairing(p, q)
    }
}

impl PairingCurveAffine for G1Affine {
    type Pair = G2Affine;
    type PairingResult = Gt;

    fn pairing_with(&self, other: &G2Affine) -> Gt {
        pairing(self, other)
    }
}

impl PairingCurveAffine for G2Affine {
    type Pair = G1Affine;
    type PairingResult = Gt;

    fn pairing_with(&self, other: &G1Affine) -> Gt {
        pairing(other, self)
    }
}

/// A point of G2 with the lines of its Miller loop.
#[cfg(feature = "alloc")]
#[derive(Clone, Debug)]
pub struct G2Prepared(inner::G2Prepared);

#[cfg(feature = "alloc")]
impl From<G2Affine> for G2Prepared {
    fn from(point: G2Affine) -> Self {
        Self(point.0.into())
    }
}

/// The product of the pairs' Miller loops.
#[cfg(feature = "alloc")]
pub fn multi_miller_loop(terms: &[(&G1Affine, &G2Prepared)]) -> MillerLoopResult {
    let terms: alloc::vec::Vec<_> = terms.iter().map(|(p, q)| (&p.0, &q.0)).collect();
    MillerLoopResult(inner::multi_miller_loop(&terms))
}

#[cfg(feature = "alloc")]
impl pairing::MultiMillerLoop for Bls12 {
    type G2Prepared = G2Prepared;
    type Result = MillerLoopResult;

    fn multi_miller_loop(terms: &[(&G1Affine, &G2Prepared)]) -> MillerLoopResult {
        multi_miller_loop(terms)
    }
}
