//! The field of scalars.

use core::fmt;

use curvegen_runtime::ff::{Field, PrimeField};
use curvegen_runtime::internal::constant;
use curvegen_runtime::rand_core::TryRng;
use curvegen_runtime::subtle::{Choice, CtOption};

use crate::inner::Fr;

element! {
    /// An integer modulo the order of the groups.
    Scalar
}
operator!(Add::add, AddAssign::add_assign, Scalar, Scalar);
operator!(Sub::sub, SubAssign::sub_assign, Scalar, Scalar);
operator!(Mul::mul, MulAssign::mul_assign, Scalar, Scalar);
fold!(Sum::sum, Scalar);
fold!(Product::product, Scalar);

impl Scalar {
    /// Zero.
    pub const fn zero() -> Self {
        Self(Fr::ZERO)
    }

    /// One.
    pub const fn one() -> Self {
        Self(Fr::ONE)
    }

    /// Any integer of four words, lowest first, reduced.
    pub const fn from_raw(words: [u64; 4]) -> Self {
        Self(constant::from_words(&words))
    }

    /// Reads little-endian bytes, and refuses a value that is not below the modulus.
    pub fn from_bytes(bytes: &[u8; 32]) -> CtOption<Self> {
        Fr::from_le_bytes(bytes).map(Self)
    }

    /// A little-endian integer of 512 bits, reduced.
    pub fn from_bytes_wide(bytes: &[u8; 64]) -> Self {
        Self(Fr::from_bytes_wide(bytes))
    }

    /// The least residue, little-endian.
    pub fn to_bytes(&self) -> [u8; 32] {
        self.0.to_le_bytes()
    }

    /// The sum, in portable code.
    pub const fn add(&self, other: &Self) -> Self {
        Self(constant::add(&self.0, &other.0))
    }

    /// The difference, in portable code.
    pub const fn sub(&self, other: &Self) -> Self {
        Self(constant::sub(&self.0, &other.0))
    }

    /// The product, in portable code.
    pub const fn mul(&self, other: &Self) -> Self {
        Self(constant::mul(&self.0, &other.0))
    }

    /// The negative, in portable code.
    pub const fn neg(&self) -> Self {
        Self::zero().sub(self)
    }

    /// Twice this, in portable code.
    pub const fn double(&self) -> Self {
        self.add(self)
    }

    /// The square, in portable code.
    pub const fn square(&self) -> Self {
        self.mul(self)
    }

    /// The power, for an exponent in words, lowest first.
    pub fn pow(&self, exponent: &[u64; 4]) -> Self {
        Self(self.0.pow(exponent))
    }

    /// The power, in a time that depends on the exponent.
    pub fn pow_vartime(&self, exponent: &[u64; 4]) -> Self {
        Self(self.0.pow_vartime(exponent))
    }

    /// The inverse, unless this is zero.
    pub fn invert(&self) -> CtOption<Self> {
        self.0.invert().map(Self)
    }
}

/// `0x` and 64 hexadecimal digits.
impl fmt::Display for Scalar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("0x")?;
        self.0.to_be_bytes().iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}

impl From<u64> for Scalar {
    fn from(value: u64) -> Self {
        Self(value.into())
    }
}

impl From<Scalar> for [u8; 32] {
    fn from(scalar: Scalar) -> Self {
        scalar.to_bytes()
    }
}

impl From<&Scalar> for [u8; 32] {
    fn from(scalar: &Scalar) -> Self {
        scalar.to_bytes()
    }
}

impl Field for Scalar {
    const ZERO: Self = Self::zero();
    const ONE: Self = Self::one();

    fn try_random<R: TryRng + ?Sized>(rng: &mut R) -> Result<Self, R::Error> {
        let mut bytes = [0; 64];
        rng.try_fill_bytes(&mut bytes).map(|()| Self::from_bytes_wide(&bytes))
    }

    #[inline]
    fn square(&self) -> Self {
        Self(self.0.square())
    }

    #[inline]
    fn double(&self) -> Self {
        Self(self.0.double())
    }

    fn invert(&self) -> CtOption<Self> {
        self.invert()
    }

    fn sqrt(&self) -> CtOption<Self> {
        self.0.sqrt().map(Self)
    }

    fn sqrt_ratio(numerator: &Self, denominator: &Self) -> (Choice, Self) {
        let (is_square, root) = Fr::sqrt_ratio(&numerator.0, &denominator.0);
        (is_square, Self(root))
    }
}

impl PrimeField for Scalar {
    type Repr = [u8; 32];

    const MODULUS: &'static str = Fr::MODULUS;
    const NUM_BITS: u32 = Fr::NUM_BITS;
    const CAPACITY: u32 = Fr::CAPACITY;
    const TWO_INV: Self = Self(Fr::TWO_INV);
    const MULTIPLICATIVE_GENERATOR: Self = Self(Fr::MULTIPLICATIVE_GENERATOR);
    const S: u32 = Fr::S;
    const ROOT_OF_UNITY: Self = Self(Fr::ROOT_OF_UNITY);
    const ROOT_OF_UNITY_INV: Self = Self(Fr::ROOT_OF_UNITY_INV);
    const DELTA: Self = Self(Fr::DELTA);

    fn from_repr(bytes: [u8; 32]) -> CtOption<Self> {
        Self::from_bytes(&bytes)
    }

    fn to_repr(&self) -> [u8; 32] {
        self.to_bytes()
    }

    fn is_odd(&self) -> Choice {
        self.0.is_odd()
    }
}

#[cfg(feature = "bits")]
impl curvegen_runtime::ff::PrimeFieldBits for Scalar {
    type ReprBits = [u8; 32];

    fn to_le_bits(&self) -> curvegen_runtime::ff::FieldBits<[u8; 32]> {
        self.0.to_le_bits()
    }

    fn char_le_bits() -> curvegen_runtime::ff::FieldBits<[u8; 32]> {
        Fr::char_le_bits()
    }
}
