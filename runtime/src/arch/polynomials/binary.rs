//! Products of polynomials over GF(2): by PCLMULQDQ or PMULL, or by integer products.

use super::Poly;

/// Whether the processor has a carry-less product.
#[inline]
pub(super) fn has_clmul() -> bool {
    #[cfg(target_arch = "x86_64")]
    {
        cpufeatures::new!(clmul, "pclmulqdq");
        clmul::get()
    }
    #[cfg(all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"))]
    {
        cpufeatures::new!(pmull, "aes");
        pmull::get()
    }
    #[cfg(not(any(
        target_arch = "x86_64",
        all(target_arch = "aarch64", target_endian = "little", target_feature = "neon")
    )))]
    false
}

#[inline(always)]
pub(super) fn product<const W: usize, const WIDE: usize>(has_clmul: bool, a: &[u64; W], b: &[u64; W]) -> [u64; WIDE] {
    match has_clmul {
        #[cfg(any(
            target_arch = "x86_64",
            all(target_arch = "aarch64", target_endian = "little", target_feature = "neon")
        ))]
        // SAFETY: the flag comes from `has_clmul`.
        true => unsafe { clmul::product(a, b) },
        _ => portable_product(a, b),
    }
}

#[inline(always)]
pub(super) fn square<const W: usize, const WIDE: usize>(has_clmul: bool, a: &[u64; W]) -> [u64; WIDE] {
    match has_clmul {
        #[cfg(any(
            target_arch = "x86_64",
            all(target_arch = "aarch64", target_endian = "little", target_feature = "neon")
        ))]
        // SAFETY: as above.
        true => unsafe { clmul::square(a) },
        _ => portable_square(a),
    }
}

#[inline(never)]
fn portable_square<const W: usize, const WIDE: usize>(a: &[u64; W]) -> [u64; WIDE] {
    Poly([*a]).spread().0[0]
}

/// Karatsuba's method on every pair of words: Weimerskirch and Paar, ePrint 2006/224, §3.
#[inline(never)]
fn portable_product<const W: usize, const WIDE: usize>(a: &[u64; W], b: &[u64; W]) -> [u64; WIDE] {
    let (mut product, diagonal): (_, [u128; W]) = ([0; WIDE], core::array::from_fn(|i| word_product(a[i], b[i])));
    for i in 0..W {
        for j in i..W {
            let cross = || word_product(a[i] ^ a[j], b[i] ^ b[j]) ^ diagonal[j];
            let term = diagonal[i] ^ if i == j { 0 } else { cross() };
            product[i + j] ^= term as u64;
            product[i + j + 1] ^= (term >> 64) as u64;
        }
    }
    product
}

/// With only every fifth bit set, a column's sum of at most thirteen bits ends before the next one starts.
fn word_product(a: u64, b: u64) -> u128 {
    const FIFTHS: u128 = 0x2108_4210_8421_0842_1084_2108_4210_8421;
    let class = |x: u64, i: usize| u128::from(x & (FIFTHS as u64) << i);
    let [a0, a1, a2, a3, a4] = core::array::from_fn(|i| class(a, i));
    let [b0, b1, b2, b3, b4] = core::array::from_fn(|i| class(b, i));
    ((a0 * b0) ^ (a1 * b4) ^ (a2 * b3) ^ (a3 * b2) ^ (a4 * b1)) & FIFTHS
        | ((a0 * b1) ^ (a1 * b0) ^ (a2 * b4) ^ (a3 * b3) ^ (a4 * b2)) & FIFTHS << 1
        | ((a0 * b2) ^ (a1 * b1) ^ (a2 * b0) ^ (a3 * b4) ^ (a4 * b3)) & FIFTHS << 2
        | ((a0 * b3) ^ (a1 * b2) ^ (a2 * b1) ^ (a3 * b0) ^ (a4 * b4)) & FIFTHS << 3
        | ((a0 * b4) ^ (a1 * b3) ^ (a2 * b2) ^ (a3 * b1) ^ (a4 * b0)) & FIFTHS << 4
}

#[cfg(target_arch = "x86_64")]
mod clmul {
    use core::arch::x86_64::*;

    /// Block `i` of two words, the second of which may be missing.
    #[inline]
    #[target_feature(enable = "pclmulqdq")]
    fn block(words: &[u64], i: usize) -> __m128i {
        _mm_set_epi64x(words.get(2 * i + 1).map_or(0, |&word| word as i64), words[2 * i] as i64)
    }

    #[inline(always)]
    fn words(block: __m128i) -> [u64; 2] {
        // SAFETY: both types are 16 bytes, any of which are valid.
        unsafe { core::mem::transmute(block) }
    }

    /// By columns of blocks, with Karatsuba's three products for two blocks.
    #[inline]
    #[target_feature(enable = "pclmulqdq")]
    pub(super) fn product<const W: usize, const WIDE: usize>(a: &[u64; W], b: &[u64; W]) -> [u64; WIDE] {
        let (blocks, zero) = (W.div_ceil(2), _mm_setzero_si128());
        let (mut x, mut y) = ([[zero; 2]; W], [[zero; 2]; W]);
        for i in 0..blocks {
            for (to, block) in [(&mut x[i], block(a, i)), (&mut y[i], block(b, i))] {
                *to = [block, _mm_xor_si128(block, _mm_bsrli_si128::<8>(block))];
            }
        }
        let (mut product, mut carry) = ([0; WIDE], zero);
        for (k, column) in product.as_chunks_mut::<2>().0.iter_mut().enumerate() {
            let (mut low, mut middle, mut high) = (zero, zero, zero);
            for i in (k + 1).saturating_sub(blocks)..blocks.min(k + 1) {
                let ([x, x_sum], [y, y_sum]) = (x[i], y[k - i]);
                low = _mm_xor_si128(low, _mm_clmulepi64_si128::<0x00>(x, y));
                middle = _mm_xor_si128(middle, _mm_clmulepi64_si128::<0x00>(x_sum, y_sum));
                high = _mm_xor_si128(high, _mm_clmulepi64_si128::<0x11>(x, y));
            }
            middle = _mm_xor_si128(middle, _mm_xor_si128(low, high));
            *column = words(_mm_xor_si128(_mm_xor_si128(low, carry), _mm_bslli_si128::<8>(middle)));
            carry = _mm_xor_si128(high, _mm_bsrli_si128::<8>(middle));
        }
        product
    }

    #[inline]
    #[target_feature(enable = "pclmulqdq")]
    pub(super) fn square<const W: usize, const WIDE: usize>(a: &[u64; W]) -> [u64; WIDE] {
        let mut square = [0; WIDE];
        for (to, &word) in square.as_chunks_mut::<2>().0.iter_mut().zip(a) {
            let word = _mm_cvtsi64_si128(word as i64);
            *to = words(_mm_clmulepi64_si128::<0x00>(word, word));
        }
        square
    }
}

#[cfg(all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"))]
mod clmul {
    use core::arch::aarch64::*;

    #[inline]
    #[target_feature(enable = "aes")]
    fn word_product(a: u64, b: u64) -> uint64x2_t {
        vreinterpretq_u64_p128(vmull_p64(a, b))
    }

    /// By columns of words.
    #[inline]
    #[target_feature(enable = "aes")]
    pub(super) fn product<const W: usize, const WIDE: usize>(a: &[u64; W], b: &[u64; W]) -> [u64; WIDE] {
        let (mut product, zero) = ([0; WIDE], vdupq_n_u64(0));
        let mut column = zero;
        for (k, word) in product.iter_mut().enumerate() {
            for i in (k + 1).saturating_sub(W)..W.min(k + 1) {
                column = veorq_u64(column, word_product(a[i], b[k - i]));
            }
            (*word, column) = (vgetq_lane_u64::<0>(column), vextq_u64::<1>(column, zero));
        }
        product
    }

    #[inline]
    #[target_feature(enable = "aes")]
    pub(super) fn square<const W: usize, const WIDE: usize>(a: &[u64; W]) -> [u64; WIDE] {
        let mut square = [0; WIDE];
        for (to, &word) in square.as_chunks_mut::<2>().0.iter_mut().zip(a) {
            let spread = word_product(word, word);
            *to = [vgetq_lane_u64::<0>(spread), vgetq_lane_u64::<1>(spread)];
        }
        square
    }
}
