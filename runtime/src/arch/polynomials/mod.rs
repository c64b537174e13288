//! The kernels of characteristic 2 and 3.

mod binary;
mod ternary;

use binary::has_clmul;

use super::backend::Backend;
use crate::words::Poly;

/// Whether the target has kernels with a carry-less product, and this processor cannot run them.
#[cfg(feature = "laws")]
pub(crate) fn lacks_clmul() -> bool {
    cfg!(any(target_arch = "x86_64", target_arch = "aarch64")) && !has_clmul()
}

/// The kernels that may run.
#[derive(Clone, Copy, Debug)]
pub struct Kernels {
    has_clmul: bool,
    has_avx2: bool,
}

impl Default for Kernels {
    #[inline]
    fn default() -> Self {
        let [is_portable, has_avx2] = Backend::which_may_run([Backend::Portable, Backend::Avx2]);
        Self { has_clmul: !is_portable && has_clmul(), has_avx2 }
    }
}

impl Kernels {
    /// The product of two polynomials over GF(2), where `WIDE = 2W`.
    #[inline(always)]
    pub fn binary_product<const W: usize, const WIDE: usize>(self, a: &Poly<1, W>, b: &Poly<1, W>) -> Poly<1, WIDE> {
        Poly([binary::product(self.has_clmul, &a.0[0], &b.0[0])])
    }

    /// The square of one.
    #[inline(always)]
    pub fn binary_square<const W: usize, const WIDE: usize>(self, a: &Poly<1, W>) -> Poly<1, WIDE> {
        Poly([binary::square(self.has_clmul, &a.0[0])])
    }

    /// The product of two polynomials over GF(3), which are cut into `BLOCKS` blocks of `TRITS ≤ 120` coefficients.
    #[inline(always)]
    pub fn ternary_product<const BLOCKS: usize, const TRITS: usize, const W: usize, const WIDE: usize>(
        self,
        a: &Poly<2, W>,
        b: &Poly<2, W>,
    ) -> Poly<2, WIDE> {
        ternary::product::<BLOCKS, TRITS, W, WIDE>(self.has_avx2, a, b)
    }

    /// Runs `work`, compiled for AVX2 if the back end has it. Only what is inlined into it gains.
    #[inline(always)]
    pub fn widest<T>(self, work: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if self.has_avx2 {
            #[target_feature(enable = "avx2")]
            fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
                work()
            }
            // SAFETY: that back end runs only where there is AVX2.
            return unsafe { with_avx2(work) };
        }
        work()
    }
}
