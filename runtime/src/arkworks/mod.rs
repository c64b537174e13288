//! The traits of arkworks 0.6, for any module over a prime field. [`arkworks!`](crate::arkworks!) names the types.
//!
//! As in arkworks, nothing here promises constant time.

/// The traits that arkworks asks of a type that only names a curve.
macro_rules! marker {
    ($name:ident<$($parameter:ident),*>) => {
        copy!([$($parameter),*] $name<$($parameter),*>);

        impl<$($parameter),*> Eq for $name<$($parameter),*> {}

        impl<$($parameter),*> PartialEq for $name<$($parameter),*> {
            fn eq(&self, _: &Self) -> bool {
                true
            }
        }

        impl<$($parameter),*> core::hash::Hash for $name<$($parameter),*> {
            fn hash<H: core::hash::Hasher>(&self, _: &mut H) {}
        }

        impl<$($parameter),*> core::fmt::Debug for $name<$($parameter),*> {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.write_str(stringify!($name))
            }
        }
    };
}

mod bridge;
mod edwards;
mod extension;
mod names;
mod operators;
mod pairing;
mod points;
mod prime;
#[cfg(feature = "ark-groth16")]
mod reduction;
mod weierstrass;

pub use bridge::{Group, Parametrised, Words, export, import};
pub use edwards::TwistedEdwards;
pub use extension::{Counterpart, Extension};
pub use pairing::{Engine, G2Prepared};
pub use points::{Affine, Projective};
pub use prime::{Modulus, Prime};
#[cfg(feature = "ark-groth16")]
pub use reduction::Reduction;
pub use weierstrass::Weierstrass;
pub use {ark_ec, ark_ff, ark_serialize, ark_std};
#[cfg(feature = "ark-groth16")]
pub use {ark_groth16, ark_relations};
