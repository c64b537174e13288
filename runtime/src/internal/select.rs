//! Reads from tables by a secret index. Every entry is read, and neither addresses nor branches depend on the index.
//!
//! An entry `T` is a few elements of some level of the tower. The functions name no group and no integer back end,
//! so those share their code.

use core::ops::{BitAnd, BitOr, Not};

use subtle::Choice;

use super::backend::Avx2;
use super::{Array, Element, MOST_LANES};
use crate::mask::Mask;

/// `to = entries[index]`. A token says that the elements are whole vectors.
#[inline(always)]
#[allow(unsafe_code)]
pub(crate) fn select<E: Element, A: Array<E>, T: Entry<A>>(avx2: Option<Avx2>, to: &mut T, entries: &[T], index: u64) {
    match avx2 {
        // SAFETY: the token proves AVX2.
        #[cfg(target_arch = "x86_64")]
        Some(_) => unsafe { vectors::select(to, entries, index) },
        _ => select_words(to, entries, index),
    }
}

/// [`select`] for each lane of a batch, from entries that have been packed into batches in their order.
#[inline(always)]
#[allow(unsafe_code)]
pub(crate) fn select_lanes<E: Element, A: Array<E>, T: Entry<A>>(
    avx2: Option<Avx2>,
    to: &mut T,
    batches: &[T],
    indices: [u64; MOST_LANES],
) {
    match avx2 {
        // SAFETY: the token proves AVX2.
        #[cfg(target_arch = "x86_64")]
        Some(_) => unsafe { vectors::select_lanes(to, batches, indices) },
        _ => select_words(to, batches, indices[0]),
    }
}

/// `to = from` in each lane whose bit is 1. A lone element takes the same bit for all lanes.
#[inline(always)]
#[allow(unsafe_code)]
pub(crate) fn assign_lanes<E: Element, A: Array<E>>(avx2: Option<Avx2>, to: &mut A, from: &A, bits: [u64; MOST_LANES]) {
    match avx2 {
        // SAFETY: the token proves AVX2.
        #[cfg(target_arch = "x86_64")]
        Some(_) => unsafe { vectors::assign_lanes(to, from, bits) },
        _ => Mask::from_bit(bits[0]).assign(to, from),
    }
}

/// Negates the digits of a vector form in each lane whose bit is 1. A lone element takes the same bit for all lanes.
#[inline(always)]
#[allow(unsafe_code)]
pub(crate) fn flip_signs_in_lanes<E: Element, A: Array<E>>(_: Avx2, x: &mut A, bits: [u64; MOST_LANES]) {
    // SAFETY: the token proves AVX2.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        vectors::flip_signs(x, bits)
    };
    #[cfg(not(target_arch = "x86_64"))]
    for coefficient in x.as_mut() {
        coefficient.words_mut().iter_mut().zip(bits.iter().cycle()).for_each(|(digit, bit)| *digit ^= bit << 63);
    }
}

/// A secret bit for each lane. A lone element has the same bit in all.
#[derive(Clone, Copy, Default)]
pub(crate) struct LaneBits(u64);

impl LaneBits {
    /// From a 1 or a 0 for each lane.
    #[inline(always)]
    pub(crate) fn new(bits: [u64; MOST_LANES]) -> Self {
        Self(bits.iter().rfold(0, |higher, bit| higher << 1 | bit))
    }

    /// One lane's bit, in all of them.
    #[inline(always)]
    pub(crate) fn of_lane(self, lane: usize) -> Self {
        Self((self.0 >> lane & 1).wrapping_neg())
    }

    /// The bit of a lone element.
    #[inline(always)]
    pub(crate) fn choice(self) -> Choice {
        Choice::from(self.0 as u8 & 1)
    }
}

impl From<Choice> for LaneBits {
    #[inline(always)]
    fn from(choice: Choice) -> Self {
        Self(choice.unwrap_u8().into()).of_lane(0)
    }
}

impl BitAnd for LaneBits {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for LaneBits {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for LaneBits {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

/// Sets each lane of `to` from the source whose bit is set, if either's is.
#[inline(always)]
#[allow(unsafe_code)]
pub(crate) fn replace_lanes<E: Element, A: Array<E>, T: Entry<A>>(
    avx2: Option<Avx2>,
    to: &mut T,
    [(a, takes_a), (b, takes_b)]: [(&T, LaneBits); 2],
) {
    match avx2 {
        // SAFETY: the token proves AVX2.
        #[cfg(target_arch = "x86_64")]
        Some(_) => unsafe { vectors::replace_lanes(to, a, b, takes_a.0, takes_b.0) },
        _ => {
            let [takes_a, takes_b] = [takes_a, takes_b].map(|bits| Mask::from_bit(bits.0 & 1));
            for (to, (a, b)) in to.as_mut().iter_mut().zip(a.as_ref().iter().zip(b.as_ref())) {
                takes_a.assign(to, a);
                takes_b.assign(to, b);
            }
        }
    }
}

/// `[A; K]` for some `K`.
pub trait Entry<A>: Copy + Send + Sync + AsRef<[A]> + AsMut<[A]> + 'static {}

impl<A: Copy + Send + Sync + 'static, const K: usize> Entry<A> for [A; K] {}

/// `to = 0`, and then `merge(to, entry)` on each pair of coefficients, with the entry's own mask.
#[inline(always)]
fn scan<E: Element, A: Array<E>, T: Entry<A>, K: Copy>(
    to: &mut T,
    entries: impl Iterator<Item = (impl core::borrow::Borrow<T>, K)>,
    merge: impl Fn(K, &mut E, &E),
) {
    // A local sum stays in registers, as far as they go.
    let mut found = *to;
    found.as_mut().fill(A::ZERO);
    for (entry, mask) in entries {
        for (sum, part) in found.as_mut().iter_mut().zip(entry.borrow().as_ref()) {
            for (sum, coefficient) in sum.as_mut().iter_mut().zip(part.as_ref()) {
                merge(mask, sum, coefficient);
            }
        }
    }
    *to = found;
}

#[inline(never)]
fn select_words<E: Element, A: Array<E>, T: Entry<A>>(to: &mut T, entries: &[T], index: u64) {
    let masks = (0u64..).map(|i| Mask::from_bit((i ^ index).wrapping_sub(1) >> 63));
    scan(to, entries.iter().zip(masks), Mask::merge);
}

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod vectors {
    use core::arch::x86_64::*;
    use core::hint::black_box;

    use super::{Array, Element, Entry, MOST_LANES, scan};

    type Words = [u64; MOST_LANES];

    #[inline(always)]
    fn vector(words: Words) -> __m256i {
        // SAFETY: both types are 32 bytes, any of which are valid.
        unsafe { core::mem::transmute(words) }
    }

    #[inline(always)]
    fn words(vector: __m256i) -> Words {
        // SAFETY: as above.
        unsafe { core::mem::transmute(vector) }
    }

    /// `to = combine(to, from)`, a vector at a time.
    #[inline(always)]
    fn update<E: Element>(to: &mut E, from: &E, combine: impl Fn(__m256i, __m256i) -> __m256i) {
        for (to, from) in to.words_mut().as_chunks_mut().0.iter_mut().zip(from.words().as_chunks().0) {
            *to = words(combine(vector(*to), vector(*from)));
        }
    }

    /// The masks of the lanes that hold 0, then 1, and so on. The optimiser must not learn that lanes are equal,
    /// or it could branch on one of them.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn masks(indices: __m256i) -> impl Iterator<Item = __m256i> {
        let mut left = black_box(indices);
        core::iter::repeat_with(move || {
            let mask = _mm256_cmpeq_epi64(left, _mm256_setzero_si256());
            left = _mm256_sub_epi64(left, _mm256_set1_epi64x(1));
            mask
        })
    }

    #[target_feature(enable = "avx2")]
    pub(super) fn select<E: Element, A: Array<E>, T: Entry<A>>(to: &mut T, entries: &[T], index: u64) {
        scan(to, entries.iter().zip(masks(_mm256_set1_epi64x(index as i64))), |mask, sum: &mut E, x| {
            update(sum, x, |sum, x| _mm256_or_si256(sum, _mm256_and_si256(x, mask)));
        });
    }

    /// A permutation within a register picks among the four entries of a batch, for all lanes at once.
    #[target_feature(enable = "avx2")]
    pub(super) fn select_lanes<E: Element, A: Array<E>, T: Entry<A>>(to: &mut T, batches: &[T], indices: Words) {
        let halves = vector(indices.map(|index| (index & 3).wrapping_mul(0x2_0000_0002) | 1 << 32));
        let batch_indices = _mm256_srli_epi64::<2>(vector(indices));
        for (i, part) in to.as_mut().iter_mut().enumerate() {
            for (j, coefficient) in part.as_mut().iter_mut().enumerate() {
                let mut found = E::ZERO;
                for (batch, mask) in batches.iter().zip(masks(batch_indices)) {
                    update(&mut found, &batch.as_ref()[i].as_ref()[j], |sum, x| {
                        _mm256_or_si256(sum, _mm256_and_si256(_mm256_permutevar8x32_epi32(x, halves), mask))
                    });
                }
                *coefficient = found;
            }
        }
    }

    #[target_feature(enable = "avx2")]
    pub(super) fn replace_lanes<E: Element, A: Array<E>, T: Entry<A>>(
        to: &mut T,
        a: &T,
        b: &T,
        takes_a: u64,
        takes_b: u64,
    ) {
        // A blend looks at the top bit of each lane.
        let mask = |bits: u64| black_box(_mm256_sllv_epi64(_mm256_set1_epi64x(bits as i64), vector([63, 62, 61, 60])));
        let blend = |x, y, mask| {
            _mm256_castpd_si256(_mm256_blendv_pd(
                _mm256_castsi256_pd(x),
                _mm256_castsi256_pd(y),
                _mm256_castsi256_pd(mask),
            ))
        };
        let (takes_a, takes_b) = (mask(takes_a), mask(takes_b));
        for (to, (a, b)) in to.as_mut().iter_mut().zip(a.as_ref().iter().zip(b.as_ref())) {
            for (to, (a, b)) in to.as_mut().iter_mut().zip(a.as_ref().iter().zip(b.as_ref())) {
                update(to, a, |to, a| blend(to, a, takes_a));
                update(to, b, |to, b| blend(to, b, takes_b));
            }
        }
    }

    #[target_feature(enable = "avx2")]
    pub(super) fn flip_signs<E: Element, A: Array<E>>(x: &mut A, [a, b, c, d]: Words) {
        let signs = _mm256_slli_epi64::<63>(_mm256_set_epi64x(d as i64, c as i64, b as i64, a as i64));
        for coefficient in x.as_mut() {
            for digits in coefficient.words_mut().as_chunks_mut().0 {
                *digits = words(_mm256_xor_si256(vector(*digits), signs));
            }
        }
    }

    #[target_feature(enable = "avx2")]
    pub(super) fn assign_lanes<E: Element, A: Array<E>>(to: &mut A, from: &A, bits: Words) {
        let mask = black_box(_mm256_sub_epi64(_mm256_setzero_si256(), vector(bits)));
        for (to, from) in to.as_mut().iter_mut().zip(from.as_ref()) {
            update(to, from, |to, from| _mm256_xor_si256(to, _mm256_and_si256(_mm256_xor_si256(to, from), mask)));
        }
    }
}
