//! What the integer back ends have in common: Montgomery arithmetic with `R = 2^(64N)`.

use super::{Long, Wide};

/// A modulus with the constants that the kernels read. Assembly relies on the order of the fields.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Modulus<const N: usize> {
    /// The odd modulus.
    pub p: [u64; N],
    /// `-1/p mod 2^64`.
    pub inverse: u64,
    /// `R - p`.
    pub negated: [u64; N],
    /// `2^23·p`, which makes every value that [`Kernels::correct`] accepts positive.
    pub offset: Long<N>,
    /// `2^(64·(window + 1) + fraction) / p`, rounded down.
    pub reciprocal: u64,
    /// The number of fractional bits in the estimate of a quotient.
    pub fraction: u64,
    /// The lower of the two words from which it is estimated.
    pub window: usize,
}

/// One back end's kernels for moduli of `N` words. A value is proof that they may run.
///
/// All take constant time. The provided methods are built from the required ones.
pub trait Kernels<const N: usize>: Copy + 'static {
    /// `None` unless the back end in use may run these kernels.
    fn detect() -> Option<Self>;

    /// `r = a·b`, for any words.
    fn mul_wide(self, r: &mut Wide<N>, a: &[u64; N], b: &[u64; N]);

    /// `r = a²`, for any words.
    fn square_wide(self, r: &mut Wide<N>, a: &[u64; N]);

    /// `r = x/R mod p`, for any words. Gives `r ≤ p`, and `r < p` if `x < p`.
    fn divide_by_r(self, r: &mut [u64; N], x: &[u64; N], m: &Modulus<N>);

    /// `r = a·b/R mod p`. Needs `a, b < p`, or else `a, b < 2p` and `4p < R`; gives `r < p`.
    #[inline(always)]
    fn mul(self, r: &mut [u64; N], a: &[u64; N], b: &[u64; N], m: &Modulus<N>) {
        let mut product = Wide::ZERO;
        self.mul_wide(&mut product, a, b);
        self.reduce_small(r, &product, m);
    }

    /// `r = a²/R mod p`. Needs `a < p`; gives `r < p`.
    #[inline(always)]
    fn square(self, r: &mut [u64; N], a: &[u64; N], m: &Modulus<N>) {
        let mut product = Wide::ZERO;
        self.square_wide(&mut product, a);
        self.reduce_small(r, &product, m);
    }

    /// `r = a²/R mod p`, for chains of squares. Needs `a < 2p` and `4p < R`; gives `r < 2p`.
    #[inline(always)]
    fn square_loosely(self, r: &mut [u64; N], a: &[u64; N], m: &Modulus<N>) {
        self.square(r, a, m);
    }

    /// `r = x/R mod p`. Needs `0 ≤ x < p·R`; gives `r < p`.
    #[inline(never)]
    fn reduce_small(self, r: &mut [u64; N], x: &Wide<N>, m: &Modulus<N>) {
        self.divide_by_r(r, &x.low, m);
        *r = Long::new(r).plus(&x.high).reduce_once(&m.p);
    }

    /// `r = x/R mod p`. Needs `|x| ≤ 2^21·p·R`; gives `r < p`.
    #[inline(never)]
    fn reduce(self, r: &mut [u64; N], x: &Wide<N>, m: &Modulus<N>) {
        self.divide_by_r(r, &x.low, m);
        let sum = Long::new(r).plus(&x.high);
        self.correct(r, &sum, m);
    }

    /// `r = x mod p`. Needs `|x| ≤ 2^22·p`; gives `r < p`.
    #[inline(never)]
    fn correct(self, r: &mut [u64; N], x: &Long<N>, m: &Modulus<N>) {
        let x = x.plus(&m.offset);
        let word = |i: usize| if i < N { x.low[i] } else { x.top };
        // Every truncation is downwards, and together they lose less than 1: the rest is below 2p.
        let estimate = word(m.window).carrying_mul(m.reciprocal, 0).1;
        let estimate = estimate.wrapping_add(word(m.window + 1).wrapping_mul(m.reciprocal));
        *r = x.minus(&Long::new(&m.p).times(estimate >> m.fraction)).reduce_once(&m.p);
    }
}

macro_rules! declare_shape {
    (@rows () vector $vector:tt integer [$($row:ident ($target:meta) $rest:tt)*]) => {
        /// The kernels for one size of modulus, of each integer back end that the target has.
        pub trait Shape<const N: usize>: 'static {
            /// Safe Rust.
            type Portable: Kernels<N> + Default;
            $(
                /// Those of the back end of this name.
                #[cfg($target)]
                type $row: Kernels<N>;
            )*
        }
    };
}
super::backends!(declare_shape);

/// Evaluates `$body` with `$k` bound to the best [`Kernels`] of a [`Shape`].
macro_rules! with_kernels {
    (@rows ($shape:ty, $n:ident, $k:ident, $body:expr) vector $vector:tt integer [$($row:ident ($target:meta) $rest:tt)*]) => {{
        #[allow(unused_imports, reason = "a target may have no assembly")]
        use $crate::arch::{Kernels, Shape};
        #[allow(unused_labels, reason = "a target may have no assembly")]
        'found: {
            $(
                #[cfg($target)]
                if let Some($k) = <<$shape as Shape<$n>>::$row as Kernels<$n>>::detect() {
                    let result = $body;
                    break 'found result;
                }
            )*
            let $k = <<$shape as Shape<$n>>::Portable>::default();
            $body
        }
    }};
    ($shape:ty, $n:ident, |$k:ident| $body:expr) => {
        $crate::arch::backends!($crate::arch::with_kernels, $shape, $n, $k, $body)
    };
}
pub(crate) use with_kernels;
