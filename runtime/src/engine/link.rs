//! The way back from a group to its pairing, which prepared points and `pairing::PairingCurveAffine` need.

use super::{Pairing, PairingParams};
use crate::point::{Affine, Curve};

/// A pairing's first and second argument.
pub type Arguments<'a, E> = (&'a Affine<<E as PairingParams>::G1>, &'a Affine<<E as PairingParams>::G2>);

/// One of a pairing's two groups.
pub trait Argument: Curve {
    /// The pairing.
    type Pairing: Pairing<Scalar = Self::Scalar>;
    /// The other group, which in a symmetric pairing is this one.
    type Other: Argument<Pairing = Self::Pairing, Other = Self, Scalar = Self::Scalar>;

    /// The two points in the order that the pairing takes them.
    fn ordered<'a>(point: &'a Affine<Self>, other: &'a Affine<Self::Other>) -> Arguments<'a, Self::Pairing>;
    /// The point, if it is the one that the Miller loop moves.
    fn moving(point: &Affine<Self>) -> Option<&Affine<<Self::Pairing as PairingParams>::Moving>>;
}

/// A pairing whose groups know of it.
pub trait Linked:
    Pairing<
        G1: Argument<Pairing = Self, Other = <Self as PairingParams>::G2>,
        G2: Argument<Pairing = Self, Other = <Self as PairingParams>::G1>,
    >
{
}

/// Implements [`Linked`] and [`Argument`] for the parameters of a pairing and of its groups.
#[doc(hidden)]
#[macro_export]
macro_rules! link_groups {
    (symmetric, $pairing:ty, $g:ty) => {
        impl $crate::internal::Linked for $pairing {}
        $crate::link_groups!(@ $pairing, |p: $g, q: $g| (p, q), Some(p));
    };
    (tate, $pairing:ty, $g1:ty, $g2:ty) => {
        impl $crate::internal::Linked for $pairing {}
        $crate::link_groups!(@ $pairing, |p: $g1, q: $g2| (p, q), Some(p));
        $crate::link_groups!(@ $pairing, |_q: $g2, p: $g1| (p, _q), None);
    };
    (ate, $pairing:ty, $g1:ty, $g2:ty) => {
        impl $crate::internal::Linked for $pairing {}
        $crate::link_groups!(@ $pairing, |_p: $g1, q: $g2| (_p, q), None);
        $crate::link_groups!(@ $pairing, |q: $g2, p: $g1| (p, q), Some(q));
    };
    (@ $pairing:ty, |$point:ident: $group:ty, $other:ident: $other_group:ty| $ordered:expr, $moving:expr) => {
        impl $crate::internal::Argument for $group {
            type Pairing = $pairing;
            type Other = $other_group;

            #[inline]
            fn ordered<'a>(
                $point: &'a $crate::Affine<Self>,
                $other: &'a $crate::Affine<$other_group>,
            ) -> $crate::internal::Arguments<'a, $pairing> {
                $ordered
            }

            #[inline]
            fn moving(
                $point: &$crate::Affine<Self>,
            ) -> Option<&$crate::Affine<<$pairing as $crate::internal::PairingParams>::Moving>> {
                $moving
            }
        }
    };
}
