//! The integers modulo a prime.

use core::marker::PhantomData;

use ff::{FromUniformBytes, PrimeField};
use rand_core::TryRng;
use subtle::{Choice, CtOption};

use super::inversion;
use crate::bytes::{read_words, write_words};
use crate::internal::{
    BaseField, ByteArray, Chosen, Element, Form, Integer, Long, PrimeParams, TowerField, Wide, with_kernels,
};
use crate::mask::less;

/// An integer modulo a prime of `N` words: a generated module's `Fp` or `Fr`.
pub struct Fp<P, const N: usize>([[u64; N]; 1], PhantomData<fn() -> P>);

field!([P: PrimeParams<N>, const N: usize] Fp<P, N>);

impl<P: PrimeParams<N>, const N: usize> Fp<P, N> {
    /// Zero.
    pub const ZERO: Self = Self::new([0; N]);
    /// One.
    pub const ONE: Self = Self::new(P::ONE);

    #[inline(always)]
    const fn new(montgomery: [u64; N]) -> Self {
        Self([montgomery], PhantomData)
    }

    #[inline(always)]
    fn long(&self) -> Long<N> {
        Long::new(self.montgomery())
    }

    /// The square.
    #[inline]
    #[must_use]
    pub fn square(&self) -> Self {
        let mut square = Self::ZERO;
        with_kernels!(P::Shape, N, |k| k.square(&mut square.0[0], self.montgomery(), P::MODULUS));
        square
    }

    /// The inverse, unless this is zero.
    #[inline(never)]
    pub fn invert(&self) -> CtOption<Self> {
        let (m, mut inverse) = (P::MODULUS, Self::ZERO);
        let quotient = inversion::divide(&P::R_SQUARED, self.montgomery(), &m.p, m.inverse, P::BITS);
        with_kernels!(P::Shape, N, |k| k.correct(&mut inverse.0[0], &quotient, m));
        CtOption::new(inverse, !self.is_zero())
    }

    /// Any integer of `N` words, lowest first, modulo the prime.
    pub fn from_words(words: [u64; N]) -> Self {
        // `mul` may assume reduced operands.
        let (mut product, mut reduced) = (Wide::ZERO, Self::ZERO);
        with_kernels!(P::Shape, N, |k| {
            k.mul_wide(&mut product, &words, &P::R_SQUARED);
            k.reduce_small(&mut reduced.0[0], &product, P::MODULUS);
        });
        reduced
    }

    /// The words of the least residue, lowest first.
    pub fn to_words(&self) -> [u64; N] {
        let mut words = [0; N];
        with_kernels!(P::Shape, N, |k| k.divide_by_r(&mut words, self.montgomery(), P::MODULUS));
        words
    }

    /// Reads what [`Self::to_bytes`] gives, and refuses a value that is not below the prime.
    pub fn from_bytes(bytes: &P::Bytes) -> CtOption<Self> {
        if P::IS_BIG_ENDIAN { Self::from_be_bytes(bytes) } else { Self::from_le_bytes(bytes) }
    }

    /// The least residue, in as many bytes as the prime has: little-endian, or in PBC's encoding big-endian.
    pub fn to_bytes(&self) -> P::Bytes {
        if P::IS_BIG_ENDIAN { self.to_be_bytes() } else { self.to_le_bytes() }
    }

    /// Reads little-endian bytes, and refuses a value that is not below the prime.
    pub fn from_le_bytes(bytes: &P::Bytes) -> CtOption<Self> {
        Self::read(bytes.as_ref().iter())
    }

    /// The least residue, little-endian, in as many bytes as the prime has.
    pub fn to_le_bytes(&self) -> P::Bytes {
        Self::little_endian(P::Bytes::ZERO, &self.to_words())
    }

    /// Reads big-endian bytes, and refuses a value that is not below the prime.
    pub fn from_be_bytes(bytes: &P::Bytes) -> CtOption<Self> {
        Self::read(bytes.as_ref().iter().rev())
    }

    /// The least residue, big-endian, in as many bytes as the prime has.
    pub fn to_be_bytes(&self) -> P::Bytes {
        let mut bytes = self.to_le_bytes();
        bytes.as_mut().reverse();
        bytes
    }

    /// A little-endian integer of any length, modulo the prime.
    ///
    /// Uniform bytes give a uniform element if they are at least 16 more than the prime's.
    pub fn from_bytes_wide(bytes: &[u8]) -> Self {
        bytes.chunks(8 * N).rfold(Self::ZERO, |high, chunk| high.append(read_words(chunk.iter()).0))
    }

    /// `self·2^(64N) + words`.
    fn append(&self, words: [u64; N]) -> Self {
        self * Self::new(P::R_SQUARED) + Self::from_words(words)
    }

    fn sample<R: TryRng + ?Sized>(rng: &mut R) -> Result<Self, R::Error> {
        (0..(P::BITS as usize + 128).div_ceil(64 * N)).try_fold(Self::ZERO, |high, _| {
            let mut bytes = [[0; 8]; N];
            rng.try_fill_bytes(bytes.as_flattened_mut())?;
            Ok(high.append(bytes.map(u64::from_le_bytes)))
        })
    }

    fn read<'a>(lowest_first: impl Iterator<Item = &'a u8>) -> CtOption<Self> {
        let (words, fits) = read_words(lowest_first);
        CtOption::new(Self::from_words(words), fits & less(&words, Self::PRIME))
    }

    fn little_endian<B: AsMut<[u8]>>(mut bytes: B, words: &[u64; N]) -> B {
        write_words(bytes.as_mut().iter_mut(), words);
        bytes
    }
}

in_place!([P: PrimeParams<N>, const N: usize] Fp<P, N>, +, Fp<P, N>, #[inline] |a, b| {
    a.0[0] = a.long().plus(&b.long()).reduce_once(&P::MODULUS.p)
});
in_place!([P: PrimeParams<N>, const N: usize] Fp<P, N>, -, Fp<P, N>, #[inline] |a, b| {
    a.0[0] = a.long().minus(&b.long()).lift(&P::MODULUS.p)
});
negation!([P: PrimeParams<N>, const N: usize] Fp<P, N>, |x| *x = Self::ZERO - *x);
operator!([P: PrimeParams<N>, const N: usize] Mul::mul(Fp<P, N>, Fp<P, N>) -> Fp<P, N>, #[inline] |a, b| {
    let mut product = Fp::ZERO;
    with_kernels!(P::Shape, N, |k| k.mul(&mut product.0[0], a.montgomery(), b.montgomery(), P::MODULUS));
    product
});
assignment!([P: PrimeParams<N>, const N: usize] MulAssign::mul_assign(Fp<P, N>, Fp<P, N>), #[inline] |a, b| {
    *a = core::ops::Mul::mul(&*a, b)
});

impl<P: PrimeParams<N>, const N: usize> From<u64> for Fp<P, N> {
    fn from(value: u64) -> Self {
        let mut words = [0; N];
        words[0] = value;
        Self::from_words(words)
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
        ff::FieldBits::new(Self::little_endian(ByteArray::ZERO, Self::PRIME))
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
    type Integer = Integer<P, Chosen<P::Shape, N>, N>;
    type Avx2 = P::Avx2;
    type Avx2Batch = <P::Avx2 as Form>::Batch;

    const PRIME: &'static [u64; N] = &P::MODULUS.p;
    const HASH_BYTES: usize = P::HASH_BYTES;

    #[inline(always)]
    fn from_montgomery(limbs: [u64; N]) -> Self {
        Self::new(limbs)
    }

    #[inline(always)]
    fn montgomery(&self) -> &[u64; N] {
        &self.0[0]
    }

    fn from_plain(limbs: &[u64; N]) -> CtOption<Self> {
        CtOption::new(Self::from_words(*limbs), less(limbs, Self::PRIME))
    }

    fn plain(&self) -> [u64; N] {
        self.to_words()
    }

    fn from_hash(read: &mut impl FnMut(&mut [u8])) -> Self {
        let mut next = |count: usize| {
            let mut bytes = [[0; 8]; N];
            read(&mut bytes.as_flattened_mut()[8 * N - count..]);
            core::array::from_fn(|i| u64::from_be_bytes(bytes[N - 1 - i]))
        };
        let highest = Self::from_words(next(P::HASH_BYTES % (8 * N)));
        (0..P::HASH_BYTES / (8 * N)).fold(highest, |high, _| high.append(next(8 * N)))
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
        Self(raw, PhantomData)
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
