//! Pairings.

use alloc::vec::Vec;

use pairing::{MultiMillerLoop, PairingCurveAffine};
use subtle::Choice;

use super::value::MaybeZeroize;
use super::{AffinePoint, CurvePoint, Encode, GroupElement, ScalarField};
use crate::engine::{Argument, Engine, G1Prepared, Gt, GtFormat, Linked, Prepared};
use crate::point::Affine;
use crate::small;
use crate::small::params::PairingParams;

/// The `Engine` of a module of prime order, with all that the module offers.
///
/// Its types have the other traits of [the prelude](super), so this one bound is enough.
pub trait PairingCurve:
    MultiMillerLoop<
        Fr: ScalarField,
        G1: CurvePoint,
        G2: CurvePoint,
        G1Affine: AffinePoint,
        G2Affine: AffinePoint,
        Gt: GroupElement + Encode<Format = GtFormat>,
        G2Prepared: PreparedPoint<<Self as pairing::Engine>::G2Affine>,
    > + Copy
{
    /// A prepared first argument. It saves time under the Tate pairing, as `G2Prepared` does under an ate pairing.
    type G1Prepared: PreparedPoint<Self::G1Affine>;

    /// The sum in Gt of the pairs' pairings, for one final exponentiation.
    fn multi_pairing(pairs: &[(Self::G1Affine, Self::G2Affine)]) -> Self::Gt;
    /// Whether that sum is the identity.
    fn pairing_check(pairs: &[(Self::G1Affine, Self::G2Affine)]) -> Choice;
    /// The pairing of each pair.
    fn pairing_batch(pairs: &[(Self::G1Affine, Self::G2Affine)]) -> Vec<Self::Gt>;
    /// As `multi_miller_loop`, with the first arguments prepared.
    fn multi_miller_loop_g1(terms: &[(&Self::G1Prepared, &Self::G2Affine)]) -> Self::Result;
}

/// An affine point `A`, prepared for many pairings.
pub trait PreparedPoint<A: PairingCurveAffine>: From<A> + Clone + Send + Sync + MaybeZeroize {
    /// The pairing of this point and one of the other group.
    fn pairing(&self, other: &A::Pair) -> A::PairingResult;
}

macro_rules! engine {
    ($bound:ident: $engine:ty, $prepared:ty) => {
        impl<E: $bound<Scalar: ScalarField>> PairingCurve for $engine {
            type G1Prepared = $prepared;

            forward! {
                fn multi_pairing(pairs: &[(Self::G1Affine, Self::G2Affine)]) -> Self::Gt;
                fn pairing_check(pairs: &[(Self::G1Affine, Self::G2Affine)]) -> Choice;
                fn pairing_batch(pairs: &[(Self::G1Affine, Self::G2Affine)]) -> Vec<Self::Gt>;
                fn multi_miller_loop_g1(terms: &[(&$prepared, &Self::G2Affine)]) -> Self::Result;
            }
        }
    };
}

engine!(Linked: Engine<E>, G1Prepared<E>);
engine!(PairingParams: small::Engine<E>, small::Prepared<E>);

impl<G: Argument<Scalar: ScalarField>> PreparedPoint<Affine<G>> for Prepared<G> {
    forward! {
        fn pairing(&self, other: &Affine<G::Other>) -> Gt<G::Pairing>;
    }
}

impl<E: PairingParams> PreparedPoint<small::Affine<E>> for small::Prepared<E> {
    forward! {
        fn pairing(&self, other: &small::Affine<E>) -> small::Gt<E>;
    }
}
