//! Kernels that take the modulus and its width as data, and safe calls of them.
#![allow(unsafe_code)]

use super::backend::{Adx, Avx2, Comba};

/// Up to here, each width has unrolled kernels of its own.
const MOST_WORDS_UNROLLED: usize = 8;

/// The generated kernels of every back end that the target has.
///
/// # Safety
///
/// Each kernel uses the instructions of its back end alone, and touches only what its type describes.
pub unsafe trait Library: 'static {
    /// Safe Rust.
    const PORTABLE: Portable;
    /// x86-64 `mul`.
    const COMBA: Option<&'static Family> = None;
    /// `mulx`, `adcx` and `adox`.
    const ADX: Option<&'static Family> = None;
}

/// Each kernel works in a buffer of `2n` words, for operands of `n`.
#[derive(Clone, Copy)]
pub struct Portable {
    /// `t = a·b`, if `t` is zero.
    pub mul_wide: fn(&mut [u64], &[u64], &[u64]),
    /// `t = a²`, if `t` is zero.
    pub square_wide: fn(&mut [u64], &[u64]),
    /// Sets the upper half of `t` to the lower half over `R`, given p and `-1/p mod 2^64`.
    pub divide_by_r: fn(&mut [u64], &[u64], u64),
}

/// The kernels of a back end in assembly.
pub struct Family {
    /// For one word, two, and so on.
    pub unrolled: [Assembled; MOST_WORDS_UNROLLED],
    /// For any more words, by the width of a block, narrowest first.
    pub blocked: &'static [Assembled],
}

/// A result, up to two operands, and their layout.
#[cfg(target_arch = "x86_64")]
pub type Kernel = unsafe extern "sysv64" fn(*mut u64, *const u64, *const u64, &Layout);
/// No kernel has this type, as the target has no assembly.
#[cfg(not(target_arch = "x86_64"))]
pub type Kernel = unsafe fn(*mut u64, *const u64, *const u64, &Layout);

/// The methods of [`Kernels`](super::Kernels) of the same names. A modulus is p, followed by `-1/p mod 2^64`.
pub struct Assembled {
    /// The words in an operand, or in a block.
    pub words: usize,
    /// Needs zeros in the lower half of its result, and may write a sign word.
    pub mul_wide: Kernel,
    /// Likewise.
    pub square_wide: Kernel,
    /// Works in place.
    pub divide_by_r: Kernel,
    /// Where the back end has one.
    pub reduce_small: Option<Kernel>,
}

/// How a blocked kernel cuts its operands. Assembly relies on the order of the fields.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Layout {
    bytes: usize,
    full_blocks: usize,
    narrower_blocks: usize,
    inverse: u64,
}

/// The best kernels for one number of words `n`.
#[derive(Clone, Copy)]
pub(crate) struct Schoolbook {
    words: usize,
    layout: Layout,
    assembled: Option<&'static Assembled>,
    portable: Portable,
}

impl Schoolbook {
    /// For the back end in use now.
    pub(crate) fn new<L: Library>(words: usize) -> Self {
        assert!(words > 0);
        let family = Adx::detect().and(L::ADX).or(Comba::detect().and(L::COMBA));
        let mut layout = Layout { bytes: 8 * words, full_blocks: 1, narrower_blocks: 0, inverse: 0 };
        let assembled = family.and_then(|family| {
            family.unrolled.get(words - 1).or_else(|| {
                let blocks = words.div_ceil(family.blocked.last()?.words);
                let block = words.div_ceil(blocks);
                layout.narrower_blocks = blocks * block - words;
                layout.full_blocks = blocks - layout.narrower_blocks;
                family.blocked.iter().find(|kernels| kernels.words == block)
            })
        });
        Self { words, layout, assembled, portable: L::PORTABLE }
    }

    #[inline(always)]
    pub(crate) fn words(&self) -> usize {
        self.words
    }

    /// `t = a·b`, or `a²` without `b`. `t` has `2n + 1` words, of which the last is scratch.
    #[inline(always)]
    pub(crate) fn product(&self, t: &mut [u64], a: &[u64], b: Option<&[u64]>) {
        let n = self.words;
        let (t, a, b) = (&mut t[..=2 * n], &a[..n], b.map(|b| &b[..n]));
        let Some(kernels) = self.assembled else {
            t.fill(0);
            return match b {
                Some(b) => (self.portable.mul_wide)(&mut t[..2 * n], a, b),
                None => (self.portable.square_wide)(&mut t[..2 * n], a),
            };
        };
        if n > MOST_WORDS_UNROLLED {
            t[..n].fill(0);
        }
        let kernel = if b.is_some() { kernels.mul_wide } else { kernels.square_wide };
        // SAFETY: `new` saw the back end's token, and chose the kernel and the layout for these lengths.
        unsafe { kernel(t.as_mut_ptr(), a.as_ptr(), b.unwrap_or(a).as_ptr(), &self.layout) }
    }

    /// `x = x/R mod p`, which is at most p. `m` is p and then `-1/p mod 2^64`.
    #[inline(always)]
    pub(crate) fn divide_by_r(&self, x: &mut [u64], m: &[u64]) {
        let n = self.words;
        let (x, m) = (&mut x[..n], &m[..=n]);
        let Some(kernels) = self.assembled else { return self.divide_portably(x, m) };
        let (x, layout) = (x.as_mut_ptr(), Layout { inverse: m[n], ..self.layout });
        // SAFETY: as in `product`.
        unsafe { (kernels.divide_by_r)(x, x, m.as_ptr(), &layout) }
    }

    #[inline(never)]
    fn divide_portably(&self, x: &mut [u64], m: &[u64]) {
        let n = self.words;
        crate::modular::words::with_scratch(2 * n, |t| {
            t[..n].copy_from_slice(x);
            (self.portable.divide_by_r)(t, &m[..n], m[n]);
            x.copy_from_slice(&t[n..]);
        });
    }

    /// `r = t/R mod p` for `t < p·R`, if one kernel does all of that. Otherwise false.
    #[inline(always)]
    pub(crate) fn try_reduce(&self, r: &mut [u64], t: &[u64], m: &[u64]) -> bool {
        let n = self.words;
        let Some(kernel) = self.assembled.and_then(|kernels| kernels.reduce_small) else { return false };
        // SAFETY: as in `product`. This kernel reads no sign word.
        unsafe { kernel(r[..n].as_mut_ptr(), t[..2 * n].as_ptr(), m[..=n].as_ptr(), &self.layout) };
        true
    }
}

/// Runs `work`, compiled for AVX2 if the back end in use has it. Only what is inlined into it gains.
#[inline(always)]
pub(crate) fn with_widest_vectors(work: impl FnOnce()) {
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    fn with_avx2(work: impl FnOnce()) {
        work();
    }
    match Avx2::detect() {
        // SAFETY: the token proves AVX2.
        #[cfg(target_arch = "x86_64")]
        Some(_) => unsafe { with_avx2(work) },
        _ => work(),
    }
}
