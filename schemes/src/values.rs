//! Impls that `derive` would ask of a type's parameters too.

/// `Copy`, `Eq` and `Debug`, from these fields.
macro_rules! public_value {
    ([$($generics:tt)*] $name:ident<$($parameter:ident),*>, $($field:tt),*) => {
        impl<$($generics)*> Copy for $name<$($parameter),*> {}

        impl<$($generics)*> Clone for $name<$($parameter),*> {
            fn clone(&self) -> Self {
                *self
            }
        }

        impl<$($generics)*> Eq for $name<$($parameter),*> {}

        impl<$($generics)*> PartialEq for $name<$($parameter),*> {
            fn eq(&self, other: &Self) -> bool {
                $(self.$field == other.$field)&&*
            }
        }

        impl<$($generics)*> core::fmt::Debug for $name<$($parameter),*> {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_tuple(stringify!($name))$(.field(&self.$field))*.finish()
            }
        }
    };
}

/// `Debug` that shows only the name.
macro_rules! opaque {
    ([$($generics:tt)*] $name:ident<$($parameter:ident),*>) => {
        impl<$($generics)*> core::fmt::Debug for $name<$($parameter),*> {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_struct(stringify!($name)).finish_non_exhaustive()
            }
        }
    };
}

/// For a type whose secrets are in fields that wipe themselves. `Clone` takes all the fields.
macro_rules! secret_value {
    ([$($generics:tt)*] $name:ident<$($parameter:ident),*>, $($field:tt),*) => {
        opaque!([$($generics)*] $name<$($parameter),*>);

        impl<$($generics)*> zeroize::ZeroizeOnDrop for $name<$($parameter),*> {}

        impl<$($generics)*> Clone for $name<$($parameter),*> {
            fn clone(&self) -> Self {
                $crate::wipe::after_copying::<Self, _>(|| Self { $($field: self.$field.clone()),* })
            }
        }
    };
}

/// `SignatureEncoding`, from the inherent `from_bytes` and `to_bytes`.
macro_rules! signature_encoding {
    ([$($generics:tt)*] $type:ty) => {
        impl<$($generics)*> signature::SignatureEncoding for $type {
            type Repr = alloc::vec::Vec<u8>;
        }

        impl<$($generics)*> TryFrom<&[u8]> for $type {
            type Error = $crate::Error;

            fn try_from(bytes: &[u8]) -> Result<Self, $crate::Error> {
                Self::from_bytes(bytes)
            }
        }

        impl<$($generics)*> From<$type> for alloc::vec::Vec<u8> {
            fn from(signature: $type) -> Self {
                signature.to_bytes()
            }
        }
    };
}
