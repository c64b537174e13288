//! Products of polynomials over GF(3): Karatsuba's method over blocks of up to 120 coefficients.
//!
//! Within a block, each coefficient of one factor masks a shifted copy of the other. A sum then takes six operations, as
//! the sign of a zero may be anything until the end.

use core::ops::{BitAnd, BitOr, BitXor};

use super::Poly;
use crate::words::{Element, opaque};

type Block = Poly<2, 2>;
type BlockProduct = Poly<2, 4>;

#[inline(always)]
pub(super) fn product<const BLOCKS: usize, const TRITS: usize, const W: usize, const WIDE: usize>(
    has_avx2: bool,
    a: &Poly<2, W>,
    b: &Poly<2, W>,
) -> Poly<2, WIDE> {
    const { assert!(TRITS <= 120, "a block needs room for a shift by seven") };
    match has_avx2 {
        // SAFETY: the flag is set only on the back end that has AVX2.
        #[cfg(target_arch = "x86_64")]
        true => unsafe { avx2::product::<BLOCKS, TRITS, W, WIDE>(a, b) },
        _ => portable_product::<BLOCKS, TRITS, W, WIDE>(a, b),
    }
}

/// Weimerskirch and Paar, ePrint 2006/224, §3.
#[inline(always)]
fn karatsuba<const BLOCKS: usize, const TRITS: usize, const W: usize, const WIDE: usize>(
    a: &Poly<2, W>,
    b: &Poly<2, W>,
    multiply: impl Fn(&Block, &Block) -> BlockProduct,
) -> Poly<2, WIDE> {
    let (mut x, mut y, mut diagonal) = ([Block::ZERO; BLOCKS], [Block::ZERO; BLOCKS], [BlockProduct::ZERO; BLOCKS]);
    if BLOCKS == 1 {
        return multiply(&a.widen(), &b.widen()).widen();
    }
    for i in 0..BLOCKS {
        (x[i], y[i]) = (a.part(i * TRITS, TRITS), b.part(i * TRITS, TRITS));
        diagonal[i] = multiply(&x[i], &y[i]);
    }
    let mut product = Poly::ZERO;
    for k in 0..2 * BLOCKS - 1 {
        let mut column = if k % 2 == 0 { diagonal[k / 2] } else { BlockProduct::ZERO };
        for i in (k + 1).saturating_sub(BLOCKS)..k.div_ceil(2) {
            column = column + multiply(&(x[i] + x[k - i]), &(y[i] + y[k - i])) - (diagonal[i] + diagonal[k - i]);
        }
        product.add_at(k * TRITS, column, 2 * TRITS - 1);
    }
    product
}

/// The sum of two values whose zeros may have either sign.
#[inline(always)]
fn loose_sum<T: Copy + BitAnd<Output = T> + BitOr<Output = T> + BitXor<Output = T>>(
    [x, s]: [T; 2],
    [y, t]: [T; 2],
) -> [T; 2] {
    let flip = x & (s ^ t ^ y);
    [(x ^ y) | flip, t ^ flip]
}

#[inline(never)]
fn portable_product<const BLOCKS: usize, const TRITS: usize, const W: usize, const WIDE: usize>(
    a: &Poly<2, W>,
    b: &Poly<2, W>,
) -> Poly<2, WIDE> {
    karatsuba::<BLOCKS, TRITS, W, WIDE>(a, b, |a, b| portable_block(a, b, TRITS))
}

/// Horner's rule from the lowest coefficient, which shifts the finished ones out.
fn portable_block(a: &Block, b: &Block, trits: usize) -> BlockProduct {
    let join = |[low, high]: [u64; 2]| u128::from(high) << 64 | u128::from(low);
    let (a, mut b, mut high, mut low) =
        ([join(a.0[0]), join(a.0[1])], [join(b.0[0]), join(b.0[1])], [0; 2], [0u128; 2]);
    // The optimiser must not see a mask as a choice of two values.
    let one = opaque(1);
    for _ in 0..trits {
        let mask = |plane: u128| (plane as u64 & one).wrapping_neg() as i64 as u128;
        high = loose_sum(high, [a[0] & mask(b[0]), a[1] ^ mask(b[1])]);
        low = [low[0] >> 1 | high[0] << 127, low[1] >> 1 | high[1] << 127];
        (high, b) = ([high[0] >> 1, high[1] >> 1], [b[0] >> 1, b[1] >> 1]);
    }
    let plane = |low: u128, high: u128| [low as u64, (low >> 64) as u64, high as u64, (high >> 64) as u64];
    Poly([plane(low[0], high[0]), plane(low[0] & low[1], high[0] & high[1])]).part(128 - trits, 256)
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use core::arch::x86_64::*;
    use core::mem::transmute;

    use super::{BitAnd, BitOr, BitXor, Block, BlockProduct, Poly, karatsuba, loose_sum};

    /// A value exists only within a function that has AVX2.
    #[derive(Clone, Copy)]
    struct Vector(__m256i);

    macro_rules! operators {
        ($($trait:ident $method:ident $instruction:ident),*) => {$(
            impl $trait for Vector {
                type Output = Self;

                #[inline(always)]
                fn $method(self, other: Self) -> Self {
                    // SAFETY: see the type.
                    Self(unsafe { $instruction(self.0, other.0) })
                }
            }
        )*};
    }

    operators!(BitAnd bitand _mm256_and_si256, BitOr bitor _mm256_or_si256, BitXor bitxor _mm256_xor_si256);

    #[target_feature(enable = "avx2")]
    pub(super) fn product<const BLOCKS: usize, const TRITS: usize, const W: usize, const WIDE: usize>(
        a: &Poly<2, W>,
        b: &Poly<2, W>,
    ) -> Poly<2, WIDE> {
        karatsuba::<BLOCKS, TRITS, W, WIDE>(a, b, |a, b| block::<TRITS>(a, b))
    }

    /// Horner's rule on the bytes of `b`, from the lowest. The lower half of a vector takes the even bits of each byte,
    /// and the upper half the odd ones.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn block<const TRITS: usize>(a: &Block, b: &Block) -> BlockProduct {
        // SAFETY: these types have 32 bytes, any of which are valid.
        let [a, b] = unsafe { [transmute::<[[u64; 2]; 2], __m256i>(a.0), transmute::<[[u64; 2]; 2], __m256i>(b.0)] };
        let planes = |x: __m256i| [_mm256_permute4x64_epi64::<0x44>(x), _mm256_permute4x64_epi64::<0xee>(x)];
        let (a, b, zero) = (planes(a), planes(b), Vector(_mm256_setzero_si256()));
        let (mut shifted, mut masks) = ([[zero; 2]; 4], [[zero; 2]; 4]);
        for k in 0..4 {
            let counts = _mm256_add_epi64(_mm256_set1_epi64x(2 * k as i64), _mm256_setr_epi64x(0, 0, 1, 1));
            let (back, bit) =
                (_mm256_sub_epi64(_mm256_set1_epi64x(64), counts), _mm256_sllv_epi64(_mm256_set1_epi8(1), counts));
            for plane in 0..2 {
                let carried = _mm256_srlv_epi64(_mm256_bslli_epi128::<8>(a[plane]), back);
                shifted[k][plane] = Vector(_mm256_sllv_epi64(a[plane], counts)) | Vector(carried);
                masks[k][plane] = Vector(_mm256_cmpeq_epi8(_mm256_and_si256(b[plane], bit), bit));
            }
        }
        let (mut high, mut low, bytes) = ([zero; 2], [zero; 2], TRITS.div_ceil(8));
        for byte in 0..bytes {
            let index = _mm256_set1_epi8(byte as i8);
            let term = |k: usize| {
                let [is_nonzero, is_negative] = [masks[k][0], masks[k][1]];
                let mask = |masks: Vector| Vector(_mm256_shuffle_epi8(masks.0, index));
                [shifted[k][0] & mask(is_nonzero), shifted[k][1] ^ mask(is_negative)]
            };
            let is_short = byte + 1 == bytes && matches!(TRITS % 8, 1 | 2);
            let sum =
                if is_short { term(0) } else { loose_sum(loose_sum(term(0), term(1)), loose_sum(term(2), term(3))) };
            high = loose_sum(high, sum);
            for plane in 0..2 {
                low[plane] = Vector(_mm256_alignr_epi8::<1>(high[plane].0, low[plane].0));
                high[plane] = Vector(_mm256_bsrli_epi128::<1>(high[plane].0));
            }
        }
        // The finished bytes lie at the top of `low`, and `high` follows them.
        let indices = _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15));
        let sources = _mm256_add_epi8(indices, _mm256_set1_epi8(16 - bytes as i8));
        let (down, up) =
            (_mm256_add_epi8(sources, _mm256_set1_epi8(0x70)), _mm256_sub_epi8(sources, _mm256_set1_epi8(16)));
        let (mut even, mut odd) = ([zero; 2], [zero; 2]);
        for plane in 0..2 {
            let first =
                _mm256_or_si256(_mm256_shuffle_epi8(low[plane].0, down), _mm256_shuffle_epi8(high[plane].0, up));
            let second = _mm256_shuffle_epi8(high[plane].0, down);
            even[plane] = Vector(_mm256_permute2x128_si256::<0x20>(first, second));
            odd[plane] = Vector(_mm256_permute2x128_si256::<0x31>(first, second));
        }
        let [nonzero, negative] = loose_sum(even, odd);
        // SAFETY: as above.
        Poly(unsafe { transmute::<[__m256i; 2], [[u64; 4]; 2]>([nonzero.0, (nonzero & negative).0]) })
    }
}
