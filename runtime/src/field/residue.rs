//! What the groups need of their scalars, which are a field only if the order is prime.

use core::fmt::{Debug, Display};
use core::iter::Sum;
use core::ops::{Add, Mul, Neg, Sub};

use rand_core::TryRng;
use subtle::{ConditionallySelectable, ConstantTimeEq, CtOption};

use crate::words::Limbs;

/// [`PrimeModulus`] or [`CompositeModulus`].
pub trait Kind {
    /// Which.
    const IS_PRIME: bool;
}

/// The kind of a field's modulus.
#[derive(Debug)]
pub enum PrimeModulus {}

/// The kind of any other.
#[derive(Debug)]
pub enum CompositeModulus {}

impl Kind for PrimeModulus {
    const IS_PRIME: bool = true;
}

impl Kind for CompositeModulus {
    const IS_PRIME: bool = false;
}

/// An integer modulo an odd number. Its default is zero.
pub trait Residue:
    ConditionallySelectable
    + ConstantTimeEq
    + Eq
    + Default
    + Debug
    + Display
    + Send
    + Sync
    + From<u64>
    + Neg<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Sum
    + 'static
{
    /// Whether the modulus is prime.
    type Kind: Kind;
    /// An integer as long as the modulus, lowest word first.
    type Words: Limbs;

    /// The modulus.
    const ORDER: &'static Self::Words;
    /// Its length.
    const ORDER_BITS: u32;

    /// The least residue.
    fn to_integer(&self) -> Self::Words;
    /// The residue of an integer of any number of words, lowest first.
    fn reduce_words(words: &[u64]) -> Self;
    /// The residue of a big-endian integer of any length.
    fn reduce_be_bytes(bytes: &[u8]) -> Self;
    /// The inverse, if there is one.
    fn inverse(&self) -> CtOption<Self>;
    /// A uniform residue.
    fn draw<R: TryRng + ?Sized>(rng: &mut R) -> Result<Self, R::Error>;
}
