//! What the integers modulo a prime have beyond a ring's operations.

use ff::{FromUniformBytes, PrimeField};
use subtle::{Choice, CtOption};

use super::{BaseField, Fp, Integer, PrimeParams, TowerField, VectorBackend, constant};
use crate::arch::DynKernels;
use crate::words::Element;

field!([P: PrimeParams<N>, const N: usize] Fp<P, N>);

impl<P: PrimeParams<N>, const N: usize> Fp<P, N> {
    /// The same element in another module's field of the same prime: `let s: outer::Fr = x.convert();`.
    ///
    /// It costs nothing. Where the primes differ, the program does not build.
    #[inline(always)]
    pub fn convert<F: BaseField<Limbs = [u64; N]>>(self) -> F {
        const { constant::require_same_modulus(Self::PRIME, F::PRIME) };
        F::from_montgomery(*self.words())
    }
}

impl<P: PrimeParams<N>, const N: usize> PrimeField for Fp<P, N> {
    type Repr = P::Repr;

    const MODULUS: &'static str = P::MODULUS_TEXT;
    const NUM_BITS: u32 = P::BITS;
    const CAPACITY: u32 = P::BITS - 1;
    const TWO_INV: Self = Self::new(P::TWO_INV);
    const MULTIPLICATIVE_GENERATOR: Self = Self::new(P::GENERATOR);
    const S: u32 = P::TWO_ADICITY;
    const ROOT_OF_UNITY: Self = Self::new(P::ROOT_OF_UNITY);
    const ROOT_OF_UNITY_INV: Self = Self::new(P::INVERSE_ROOTS_OF_UNITY[0]);
    const DELTA: Self = Self::new(P::DELTA);

    fn from_u128(value: u128) -> Self {
        Self::from_bytes_wide(&value.to_le_bytes())
    }

    fn from_repr(repr: P::Repr) -> CtOption<Self> {
        Self::read(repr.as_ref().iter())
    }

    fn to_repr(&self) -> P::Repr {
        Self::little_endian(P::Repr::default(), &self.to_words())
    }

    fn is_odd(&self) -> Choice {
        Choice::from(self.to_words()[0] as u8 & 1)
    }
}

#[cfg(feature = "bits")]
impl<P: PrimeParams<N, Bytes: ff::BitViewSized>, const N: usize> ff::PrimeFieldBits for Fp<P, N> {
    type ReprBits = P::Bytes;

    fn to_le_bits(&self) -> ff::FieldBits<P::Bytes> {
        ff::FieldBits::new(self.to_le_bytes())
    }

    fn char_le_bits() -> ff::FieldBits<P::Bytes> {
        ff::FieldBits::new(Self::little_endian(crate::words::ByteArray::ZERO, Self::PRIME))
    }
}

/// For any length, as [`Fp::from_bytes_wide`].
impl<P: PrimeParams<N>, const N: usize, const LENGTH: usize> FromUniformBytes<LENGTH> for Fp<P, N> {
    fn from_uniform_bytes(bytes: &[u8; LENGTH]) -> Self {
        Self::from_bytes_wide(bytes)
    }
}

impl<P: PrimeParams<N>, const N: usize> BaseField for Fp<P, N> {
    type Limbs = [u64; N];
    type WordForm = Integer<P, DynKernels<P::Shape, N>, N>;
    type VectorForm<B: VectorBackend> = B::Form<P, N>;

    const PRIME: &'static [u64; N] = &P::MODULUS.p;
    const HASH_BYTES: usize = P::HASH_BYTES;
    const SHA2_BITS: u32 = P::SHA2_BITS;

    #[inline(always)]
    fn from_montgomery(limbs: [u64; N]) -> Self {
        Self::new(limbs)
    }

    #[inline(always)]
    fn montgomery(&self) -> &[u64; N] {
        self.words()
    }

    fn from_plain(limbs: &[u64; N]) -> CtOption<Self> {
        Self::from_least_residue(limbs)
    }

    fn plain(&self) -> [u64; N] {
        self.to_words()
    }

    fn from_hash(read: &mut impl FnMut(&mut [u8])) -> Self {
        Self::read_hash(read)
    }
}

impl<P: PrimeParams<N>, const N: usize> TowerField for Fp<P, N> {
    type Prime = Self;
    type Below = Self;
    type Array<E: Element> = [E; 1];

    const DEGREE: usize = 1;
    const NONSQUARE: Self = Self::ROOT_OF_UNITY;

    #[inline(always)]
    fn from_raw(raw: [[u64; N]; 1]) -> Self {
        Self::new(raw[0])
    }

    #[inline(always)]
    fn raw(&self) -> &[[u64; N]; 1] {
        &self.0
    }

    fn is_nonsquare(&self) -> Choice {
        self.is_nonresidue()
    }

    fn inverse_roots<const K: usize>(values: [Self; K]) -> [(Choice, Self); K] {
        Self::inverse_roots_by_powers(values)
    }
}
