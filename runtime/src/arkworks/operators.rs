//! The operators that arkworks' traits ask of points.

use core::iter::Sum;
use core::ops::{Add, AddAssign, Mul, MulAssign, Neg, Sub, SubAssign};

use ark_ec::{AffineRepr, PrimeGroup};
use ark_ff::{AdditiveGroup, PrimeField};

use super::points::Scalar;
use super::{Affine, Group, Projective};

macro_rules! additive {
    (@ $trait:ident::$method:ident, $assign_trait:ident::$assign:ident, $right:ty) => {
        impl<G: Group> $assign_trait<$right> for Projective<G> {
            fn $assign(&mut self, other: $right) {
                self.0.$assign(&other.0);
            }
        }

        impl<G: Group> $trait<$right> for Projective<G> {
            type Output = Self;

            fn $method(mut self, other: $right) -> Self {
                self.$assign(other);
                self
            }
        }

        impl<G: Group> $trait<$right> for Affine<G> {
            type Output = Projective<G>;

            fn $method(self, other: $right) -> Projective<G> {
                self.into_group().$method(other)
            }
        }
    };
    ($($right:ty),*) => {$(
        additive!(@ Add::add, AddAssign::add_assign, $right);
        additive!(@ Sub::sub, SubAssign::sub_assign, $right);
    )*};
}

additive!(Affine<G>, &Affine<G>, Projective<G>, &Projective<G>, &mut Projective<G>);

macro_rules! sum {
    ($($item:ty),*) => {$(
        #[allow(clippy::extra_unused_lifetimes, reason = "half of the items are references")]
        impl<'a, G: Group> Sum<$item> for Projective<G> {
            fn sum<I: Iterator<Item = $item>>(items: I) -> Self {
                items.fold(Self::ZERO, |sum, item| sum + item)
            }
        }
    )*};
}

sum!(Affine<G>, &'a Affine<G>, Projective<G>, &'a Projective<G>);

macro_rules! multiple_and_negative {
    ($($name:ident)*) => {$(
        impl<G: Group, S: core::borrow::Borrow<Scalar<G>>> Mul<S> for $name<G> {
            type Output = Projective<G>;

            fn mul(self, scalar: S) -> Projective<G> {
                self.mul_bigint(scalar.borrow().into_bigint())
            }
        }

        impl<G: Group> Neg for $name<G> {
            type Output = Self;

            fn neg(self) -> Self {
                Self(-self.0)
            }
        }
    )*};
}

multiple_and_negative!(Affine Projective);

impl<G: Group, S: core::borrow::Borrow<Scalar<G>>> MulAssign<S> for Projective<G> {
    fn mul_assign(&mut self, scalar: S) {
        *self = *self * scalar;
    }
}
