//! What scalars, points and values of the pairing all have.

use core::fmt::Display;
use core::str::FromStr;

#[cfg(not(feature = "zeroize"))]
pub(super) use Sized as MaybeZeroize;
#[cfg(feature = "serde")]
use serde::{Serialize as MaybeSerialize, de::DeserializeOwned as MaybeDeserialize};
use subtle::{ConditionallySelectable, ConstantTimeEq};
#[cfg(feature = "zeroize")]
pub(super) use zeroize::Zeroize as MaybeZeroize;
#[cfg(not(feature = "serde"))]
use {Sized as MaybeDeserialize, Sized as MaybeSerialize};

use crate::field::ParseError;

/// Selection and comparison in constant time, and text. Under the features `serde` and `zeroize`, those crates' traits too.
pub trait Value:
    ConditionallySelectable
    + ConstantTimeEq
    + Default
    + Display
    + FromStr<Err = ParseError>
    + MaybeSerialize
    + MaybeDeserialize
    + MaybeZeroize
{
}

impl<T> Value for T where
    T: ConditionallySelectable
        + ConstantTimeEq
        + Default
        + Display
        + FromStr<Err = ParseError>
        + MaybeSerialize
        + MaybeDeserialize
        + MaybeZeroize
{
}
