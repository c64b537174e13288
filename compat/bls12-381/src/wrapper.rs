//! What each type takes from the one that it wraps.

/// A wrapper of the generated module's type of the same name.
macro_rules! wrapper {
    ($(#[$attribute:meta])* $name:ident) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Default)]
        pub struct $name(pub(crate) $crate::inner::$name);

        impl From<$crate::inner::$name> for $name {
            fn from(inner: $crate::inner::$name) -> Self {
                Self(inner)
            }
        }

        impl From<$name> for $crate::inner::$name {
            fn from(wrapper: $name) -> Self {
                wrapper.0
            }
        }

        impl curvegen_runtime::subtle::ConditionallySelectable for $name {
            #[inline]
            fn conditional_select(a: &Self, b: &Self, choice: curvegen_runtime::subtle::Choice) -> Self {
                Self(curvegen_runtime::subtle::ConditionallySelectable::conditional_select(&a.0, &b.0, choice))
            }
        }

        #[cfg(feature = "zeroize")]
        impl zeroize::DefaultIsZeroes for $name {}
    };
}

/// A wrapper that can be compared and negated, and whose `Debug` is its `Display`.
macro_rules! element {
    ($(#[$attribute:meta])* $name:ident) => {
        wrapper!($(#[$attribute])* #[derive(PartialEq, Eq)] $name);

        impl curvegen_runtime::subtle::ConstantTimeEq for $name {
            #[inline]
            fn ct_eq(&self, other: &Self) -> curvegen_runtime::subtle::Choice {
                curvegen_runtime::subtle::ConstantTimeEq::ct_eq(&self.0, &other.0)
            }
        }

        impl core::ops::Neg for $name {
            type Output = Self;

            #[inline]
            fn neg(self) -> Self {
                Self(-self.0)
            }
        }

        impl core::ops::Neg for &$name {
            type Output = $name;

            #[inline]
            fn neg(self) -> $name {
                -*self
            }
        }

        impl core::fmt::Debug for $name {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                core::fmt::Display::fmt(self, f)
            }
        }
    };
}

/// A binary operator on values and references. With a second trait, also its assigning form.
macro_rules! operator {
    ($trait:ident::$method:ident, $assign_trait:ident::$assign:ident, $left:ident, $right:ident) => {
        operator!($trait::$method, $left, $right => $left);
        operator!(@assign $assign_trait::$assign, $left, $right);
        operator!(@assign $assign_trait::$assign, $left, &$right);
    };
    ($trait:ident::$method:ident, $left:ident, $right:ident => $output:ident) => {
        operator!(@one $trait::$method, $left, $right => $output);
        operator!(@one $trait::$method, $left, &$right => $output);
        operator!(@one $trait::$method, &$left, $right => $output);
        operator!(@one $trait::$method, &$left, &$right => $output);
    };
    (@one $trait:ident::$method:ident, $left:ty, $right:ty => $output:ident) => {
        impl core::ops::$trait<$right> for $left {
            type Output = $output;

            #[inline]
            fn $method(self, other: $right) -> $output {
                $output(core::ops::$trait::$method(&self.0, &other.0))
            }
        }
    };
    (@assign $trait:ident::$method:ident, $left:ty, $right:ty) => {
        impl core::ops::$trait<$right> for $left {
            #[inline]
            fn $method(&mut self, other: $right) {
                core::ops::$trait::$method(&mut self.0, &other.0);
            }
        }
    };
}

/// `Sum` or `Product` over values and references.
macro_rules! fold {
    ($trait:ident::$method:ident, $name:ident) => {
        impl<T: core::borrow::Borrow<$name>> core::iter::$trait<T> for $name {
            fn $method<I: Iterator<Item = T>>(items: I) -> Self {
                Self(items.map(|item| item.borrow().0).$method())
            }
        }
    };
}

/// The operators of a group, and `group::Group`.
#[cfg(feature = "groups")]
macro_rules! group {
    ($name:ident) => {
        operator!(Add::add, AddAssign::add_assign, $name, $name);
        operator!(Sub::sub, SubAssign::sub_assign, $name, $name);
        operator!(Mul::mul, MulAssign::mul_assign, $name, Scalar);
        fold!(Sum::sum, $name);

        impl $name {
            /// The identity.
            pub fn identity() -> Self {
                Self::default()
            }

            /// Twice this.
            pub fn double(&self) -> Self {
                Self(self.0.double())
            }
        }

        impl core::fmt::Display for $name {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                core::fmt::Display::fmt(&self.0, f)
            }
        }

        impl curvegen_runtime::group::Group for $name {
            type Scalar = Scalar;

            fn try_random<R: curvegen_runtime::rand_core::TryRng + ?Sized>(rng: &mut R) -> Result<Self, R::Error> {
                curvegen_runtime::group::Group::try_random(rng).map(Self)
            }

            fn identity() -> Self {
                Self::default()
            }

            fn generator() -> Self {
                Self($crate::inner::$name::generator())
            }

            fn is_identity(&self) -> curvegen_runtime::subtle::Choice {
                self.0.is_identity()
            }

            fn double(&self) -> Self {
                self.double()
            }
        }
    };
}
