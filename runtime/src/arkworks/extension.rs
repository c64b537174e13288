//! The levels of a tower as fields of arkworks, whose own types cover only binomials of degree 2 and 3.

use core::cmp::Ordering;
use core::fmt;
use core::hash::{Hash, Hasher};
use core::iter::{Product, Sum};
use core::marker::PhantomData;
use core::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};

use ark_ff::{AdditiveGroup, CyclotomicMultSubgroup, Field, LegendreSymbol, One, PrimeField, SqrtPrecomputation, Zero};
use ark_serialize::{
    CanonicalDeserialize, CanonicalDeserializeWithFlags, CanonicalSerialize, CanonicalSerializeWithFlags, Compress,
    EmptyFlags, Flags, Read, SerializationError, Valid, Validate, Write,
};
use ark_std::rand::Rng;
use ark_std::rand::distributions::{Distribution, Standard};

use super::{Words, export, import};
use crate::field::{self as ours, Fp, Level, PrimeParams, TowerField};

/// The level `X` of a module's tower, as `D` coefficients in arkworks' prime field `F`, lowest first.
///
/// Its order and its bytes are those that arkworks gives the same tower. `From` converts to and from `X`.
pub struct Extension<X, F, const D: usize>([F; D], PhantomData<fn() -> X>);

/// A level of a module's tower, the prime field included.
#[doc(hidden)]
pub trait Counterpart: TowerField + fmt::Display {
    /// The same over `F`, for the degree `D`.
    type Over<F, const D: usize>;

    fn frobenius(self) -> Self;
}

impl<P: PrimeParams<N>, const N: usize> Counterpart for Fp<P, N> {
    type Over<F, const D: usize> = F;

    fn frobenius(self) -> Self {
        self
    }
}

impl<T: Level> Counterpart for ours::Extension<T> {
    type Over<F, const D: usize> = Extension<Self, F, D>;

    fn frobenius(self) -> Self {
        Self::frobenius(&self)
    }
}

/// Every `impl` here has the same parameters.
macro_rules! implement {
    ($($(<$lifetime:lifetime>)? ($trait:path) { $($items:tt)* })*) => {$(
        impl<$($lifetime,)? X: Counterpart, F: PrimeField + Words, const D: usize> $trait for Extension<X, F, D> {
            $($items)*
        }
    )*};
}

impl<X, F, const D: usize> Extension<X, F, D> {
    /// The element with these coefficients over the prime field, lowest first at every level.
    pub const fn new(coefficients: [F; D]) -> Self {
        Self(coefficients, PhantomData)
    }
}

impl<X: Counterpart, F: PrimeField + Words, const D: usize> Extension<X, F, D> {
    const fn constant(value: F) -> Self {
        let mut coefficients = [F::ZERO; D];
        coefficients[0] = value;
        Self::new(coefficients)
    }

    #[inline]
    fn ours(&self) -> X {
        import(self)
    }

    #[inline]
    fn combine(&self, other: &Self, operation: impl Fn(F, F) -> F) -> Self {
        Self::new(core::array::from_fn(|i| operation(self.0[i], other.0[i])))
    }
}

impl<T: Level, F: PrimeField + Words, const D: usize> From<ours::Extension<T>> for Extension<ours::Extension<T>, F, D> {
    fn from(x: ours::Extension<T>) -> Self {
        export(&x)
    }
}

impl<T: Level, F: PrimeField + Words, const D: usize> From<Extension<Self, F, D>> for ours::Extension<T> {
    fn from(x: Extension<Self, F, D>) -> Self {
        x.ours()
    }
}

macro_rules! operators {
    ($($trait:ident::$method:ident, $assign_trait:ident::$assign:ident, |$a:ident, $b:ident| $value:expr;)*) => {$(
        operators!(@ $trait::$method, $assign_trait::$assign, Self, |$a, $b| $value);
        operators!(@ $trait::$method, $assign_trait::$assign, &Self, |$a, $b| $value);
        operators!(@ $trait::$method, $assign_trait::$assign, &mut Self, |$a, $b| $value);
    )*};
    (@ $trait:ident::$method:ident, $assign_trait:ident::$assign:ident, $right:ty, |$a:ident, $b:ident| $value:expr) => {
        implement! {
            ($trait<$right>) {
                type Output = Self;

                #[inline]
                fn $method(self, other: $right) -> Self {
                    let ($a, $b): (&Self, &Self) = (&self, &other);
                    $value
                }
            }
            ($assign_trait<$right>) {
                #[inline]
                fn $assign(&mut self, other: $right) {
                    *self = $trait::$method(*self, other);
                }
            }
        }
    };
}

operators! {
    Add::add, AddAssign::add_assign, |a, b| a.combine(b, Add::add);
    Sub::sub, SubAssign::sub_assign, |a, b| a.combine(b, Sub::sub);
    Mul::mul, MulAssign::mul_assign, |a, b| export(&a.ours().mul(b.ours()));
    Div::div, DivAssign::div_assign, |a, b| a.mul(b.inverse().expect("division by zero"));
}

macro_rules! folds {
    ($($trait:ident::$method:ident, $start:ident, $step:path;)*) => {$(
        implement! {
            ($trait<Self>) {
                fn $method<I: Iterator<Item = Self>>(items: I) -> Self {
                    items.fold(Self::$start, $step)
                }
            }
            <'a> ($trait<&'a Self>) {
                fn $method<I: Iterator<Item = &'a Self>>(items: I) -> Self {
                    items.fold(Self::$start, $step)
                }
            }
        }
    )*};
}

folds! {
    Sum::sum, ZERO, Add::add;
    Product::product, ONE, Mul::mul;
}

macro_rules! integers {
    ($($integer:ty)*) => {
        implement! {$(
            (From<$integer>) {
                fn from(value: $integer) -> Self {
                    Self::constant(value.into())
                }
            }
        )*}
    };
}

integers!(bool u8 u16 u32 u64 u128 i8 i16 i32 i64 i128);

copy!([X, F: Copy, const D: usize] Extension<X, F, D>);

implement! {
    (Default) {
        fn default() -> Self {
            Self::ZERO
        }
    }
    (zeroize::DefaultIsZeroes) {}
    (Eq) {}
    (PartialEq) {
        fn eq(&self, other: &Self) -> bool {
            self.0 == other.0
        }
    }
    (Ord) {
        fn cmp(&self, other: &Self) -> Ordering {
            self.0.iter().rev().cmp(other.0.iter().rev())
        }
    }
    (PartialOrd) {
        fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
            Some(self.cmp(other))
        }
    }
    (Hash) {
        fn hash<H: Hasher>(&self, state: &mut H) {
            self.0.hash(state);
        }
    }
    (fmt::Display) {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            fmt::Display::fmt(&self.ours(), f)
        }
    }
    (fmt::Debug) {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            fmt::Display::fmt(self, f)
        }
    }
    (Neg) {
        type Output = Self;

        fn neg(self) -> Self {
            Self::new(self.0.map(Neg::neg))
        }
    }
    (Zero) {
        fn zero() -> Self {
            Self::ZERO
        }

        fn is_zero(&self) -> bool {
            *self == Self::ZERO
        }
    }
    (One) {
        fn one() -> Self {
            Self::ONE
        }
    }
    (AdditiveGroup) {
        type Scalar = Self;

        const ZERO: Self = Self::constant(F::ZERO);
    }
    (CyclotomicMultSubgroup) {}
    (Field) {
        type BasePrimeField = F;

        const SQRT_PRECOMP: Option<SqrtPrecomputation<Self>> = None;
        const ONE: Self = Self::constant(F::ONE);
        const NEG_ONE: Self = Self::constant(F::NEG_ONE);

        fn extension_degree() -> u64 {
            D as u64
        }

        fn to_base_prime_field_elements(&self) -> impl Iterator<Item = F> {
            self.0.iter().copied()
        }

        #[inline]
        fn from_base_prime_field_elems(coefficients: impl IntoIterator<Item = F>) -> Option<Self> {
            let (mut x, mut coefficients) = (Self::ZERO, coefficients.into_iter());
            for place in &mut x.0 {
                *place = coefficients.next()?;
            }
            coefficients.next().is_none().then_some(x)
        }

        fn from_base_prime_field(value: F) -> Self {
            Self::constant(value)
        }

        fn from_random_bytes_with_flags<L: Flags>(bytes: &[u8]) -> Option<(Self, L)> {
            let (mut x, each) = (Self::ZERO, bytes.len() / D);
            for i in 0..D - 1 {
                x.0[i] = F::from_random_bytes(&bytes[i * each..][..each])?;
            }
            let flags;
            (x.0[D - 1], flags) = F::from_random_bytes_with_flags(&bytes[(D - 1) * each..])?;
            Some((x, flags))
        }

        fn legendre(&self) -> LegendreSymbol {
            match self.ours().is_nonsquare().into() {
                _ if self.is_zero() => LegendreSymbol::Zero,
                true => LegendreSymbol::QuadraticNonResidue,
                false => LegendreSymbol::QuadraticResidue,
            }
        }

        fn sqrt(&self) -> Option<Self> {
            self.ours().sqrt().into_option().map(|root| export(&root))
        }

        fn square(&self) -> Self {
            export(&self.ours().square())
        }

        fn square_in_place(&mut self) -> &mut Self {
            *self = self.square();
            self
        }

        fn inverse(&self) -> Option<Self> {
            self.ours().invert().into_option().map(|inverse| export(&inverse))
        }

        fn inverse_in_place(&mut self) -> Option<&mut Self> {
            *self = self.inverse()?;
            Some(self)
        }

        fn frobenius_map_in_place(&mut self, power: usize) {
            *self = export(&(0..power % D).fold(self.ours(), |x, _| x.frobenius()));
        }

        fn mul_by_base_prime_field(&self, factor: &F) -> Self {
            Self::new(self.0.map(|coefficient| coefficient * factor))
        }
    }
    (CanonicalSerializeWithFlags) {
        fn serialize_with_flags<W: Write, L: Flags>(&self, mut writer: W, flags: L) -> Result<(), SerializationError> {
            self.0[..D - 1].iter().try_for_each(|coefficient| coefficient.serialize_compressed(&mut writer))?;
            self.0[D - 1].serialize_with_flags(writer, flags)
        }

        fn serialized_size_with_flags<L: Flags>(&self) -> usize {
            (D - 1) * F::ZERO.compressed_size() + F::ZERO.serialized_size_with_flags::<L>()
        }
    }
    (CanonicalSerialize) {
        fn serialize_with_mode<W: Write>(&self, writer: W, _: Compress) -> Result<(), SerializationError> {
            self.serialize_with_flags(writer, EmptyFlags)
        }

        fn serialized_size(&self, _: Compress) -> usize {
            self.serialized_size_with_flags::<EmptyFlags>()
        }
    }
    (CanonicalDeserializeWithFlags) {
        fn deserialize_with_flags<R: Read, L: Flags>(mut reader: R) -> Result<(Self, L), SerializationError> {
            let mut x = Self::ZERO;
            for place in &mut x.0[..D - 1] {
                *place = F::deserialize_compressed(&mut reader)?;
            }
            let flags;
            (x.0[D - 1], flags) = F::deserialize_with_flags(reader)?;
            Ok((x, flags))
        }
    }
    (CanonicalDeserialize) {
        fn deserialize_with_mode<R: Read>(reader: R, _: Compress, _: Validate) -> Result<Self, SerializationError> {
            Self::deserialize_with_flags::<R, EmptyFlags>(reader).map(|(x, _)| x)
        }
    }
    (Valid) {
        fn check(&self) -> Result<(), SerializationError> {
            Ok(())
        }
    }
}

impl<X, F: PrimeField, const D: usize> Distribution<Extension<X, F, D>> for Standard {
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Extension<X, F, D> {
        Extension::new(core::array::from_fn(|_| F::rand(rng)))
    }
}
