//! The way back from a group to its pairing, which `pairing::PairingCurveAffine` needs.

use super::{Curve, Pairing, PairingParams};
use crate::{Affine, Gt};

/// One of a pairing's two groups.
pub trait Argument: Curve {
    /// The pairing.
    type Pairing: Pairing;
    /// The other group.
    type Other: Argument<Pairing = Self::Pairing, Other = Self>;

    /// The pairing of the two points, in whichever order it takes them.
    fn pair(point: &Affine<Self>, other: &Affine<Self::Other>) -> Gt<Self::Pairing>;
}

/// A pairing whose groups know of it.
pub trait Linked:
    Pairing<
        G1: Argument<Pairing = Self, Other = <Self as PairingParams>::G2>,
        G2: Argument<Pairing = Self, Other = <Self as PairingParams>::G1>,
    >
{
}

/// Implements [`Linked`] and [`Argument`] for the parameters of a pairing and of its two groups.
#[doc(hidden)]
#[macro_export]
macro_rules! link_groups {
    ($pairing:ty, $g1:ty, $g2:ty) => {
        impl $crate::internal::Linked for $pairing {}
        $crate::link_groups!(@ $pairing, |p: $g1, q: $g2| (p, q));
        $crate::link_groups!(@ $pairing, |q: $g2, p: $g1| (p, q));
    };
    (@ $pairing:ty, |$point:ident: $group:ty, $other:ident: $other_group:ty| $arguments:tt) => {
        impl $crate::internal::Argument for $group {
            type Pairing = $pairing;
            type Other = $other_group;

            #[inline]
            fn pair($point: &$crate::Affine<Self>, $other: &$crate::Affine<$other_group>) -> $crate::Gt<$pairing> {
                $crate::Engine::<$pairing>::pairing $arguments
            }
        }
    };
}
