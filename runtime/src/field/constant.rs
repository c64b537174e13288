//! Arithmetic that can run while the user's crate compiles, where assembly cannot. It takes constant time too, but
//! for `vartime` names.

use super::{Fp, PrimeParams, RingParams};

/// `a + b`.
pub const fn add<P: RingParams<N>, const N: usize>(a: &Fp<P, N>, b: &Fp<P, N>) -> Fp<P, N> {
    let (sum, carry) = add_multiple(*a.words(), b.words(), 1);
    below_modulus(sum, carry)
}

/// `a - b`.
pub const fn sub<P: RingParams<N>, const N: usize>(a: &Fp<P, N>, b: &Fp<P, N>) -> Fp<P, N> {
    let (difference, borrow) = subtract(*a.words(), b.words());
    Fp::new(add_multiple(difference, &P::MODULUS.p, borrow).0)
}

/// `a·b`.
pub const fn mul<P: RingParams<N>, const N: usize>(a: &Fp<P, N>, b: &Fp<P, N>) -> Fp<P, N> {
    over_r(a.words(), b.words())
}

/// Any integer of `N` words, lowest first, reduced.
pub const fn from_words<P: RingParams<N>, const N: usize>(words: &[u64; N]) -> Fp<P, N> {
    over_r(&P::R_SQUARED, words)
}

/// An integer of any number of words, lowest first, reduced.
pub const fn reduce<P: RingParams<N>, const N: usize>(words: &[u64]) -> Fp<P, N> {
    let (mut sum, mut chunk, mut i) = (Fp::ZERO, [0; N], words.len());
    while i > 0 {
        i -= 1;
        chunk[i % N] = words[i];
        if i.is_multiple_of(N) {
            sum = add(&over_r(sum.words(), &P::R_SQUARED), &from_words(&chunk));
        }
    }
    sum
}

/// `1/x`, for a unit. It is the binary gcd (Handbook of Applied Cryptography, algorithm 14.61), as a power would take more
/// steps than the compiler allows.
pub const fn invert_vartime<P: PrimeParams<N>, const N: usize>(x: &Fp<P, N>) -> Fp<P, N> {
    // b stays odd. Modulo p, a·R² and b·R² stay the words of x times those of u and of v.
    let (mut a, mut b, mut u, mut v) = (*x.words(), P::MODULUS.p, Fp::<P, N>::new(P::R_SQUARED), Fp::ZERO);
    while !are_equal(&a, &[0; N]) {
        if a[0] & 1 == 1 {
            if subtract(a, &b).1 == 1 {
                (a, b, u, v) = (b, a, v, u);
            }
            (a, u) = (subtract(a, &b).0, sub(&u, &v));
        }
        let (even, top) = add_multiple(*u.words(), &P::MODULUS.p, u.words()[0] & 1);
        (a, u) = (halve(a, 0), Fp::new(halve(even, top)));
    }
    v
}

/// Stops the build unless the two are equal.
pub const fn require_same_modulus<const N: usize>(a: &[u64; N], b: &[u64; N]) {
    assert!(are_equal(a, b), "these fields have different primes, so their elements do not convert");
}

/// For public numbers.
const fn are_equal<const N: usize>(a: &[u64; N], b: &[u64; N]) -> bool {
    let mut i = 0;
    while i < N && a[i] == b[i] {
        i += 1;
    }
    i == N
}

/// Half of `top·R + words`.
const fn halve<const N: usize>(mut words: [u64; N], mut top: u64) -> [u64; N] {
    let mut i = N;
    while i > 0 {
        i -= 1;
        (words[i], top) = (top << 63 | words[i] >> 1, words[i] & 1);
    }
    words
}

/// `a·b/R`, for `a` below the modulus. Handbook of Applied Cryptography, algorithm 14.36.
const fn over_r<P: RingParams<N>, const N: usize>(a: &[u64; N], b: &[u64; N]) -> Fp<P, N> {
    let (mut t, mut top, mut i) = ([0; N], 0, 0);
    while i < N {
        let (sum, carry) = add_multiple(t, a, b[i]);
        let (sum, second_carry) = add_multiple(sum, &P::MODULUS.p, sum[0].wrapping_mul(P::MODULUS.inverse));
        let above = top as u128 + carry as u128 + second_carry as u128;
        let mut j = 1;
        while j < N {
            t[j - 1] = sum[j];
            j += 1;
        }
        (t[N - 1], top, i) = (above as u64, (above >> 64) as u64, i + 1);
    }
    below_modulus(t, top)
}

/// For `top·R + words` below twice the modulus.
const fn below_modulus<P: RingParams<N>, const N: usize>(words: [u64; N], top: u64) -> Fp<P, N> {
    let (difference, borrow) = subtract(words, &P::MODULUS.p);
    Fp::new(add_multiple(difference, &P::MODULUS.p, borrow ^ top).0)
}

/// `sum + factor·words`, and the word above.
const fn add_multiple<const N: usize>(mut sum: [u64; N], words: &[u64; N], factor: u64) -> ([u64; N], u64) {
    // The optimiser would turn a factor that it knows to be 0 or 1 into a branch.
    let (factor, mut carry, mut i) = (core::hint::black_box(factor), 0, 0);
    while i < N {
        let column = (words[i] as u128 * factor as u128).wrapping_add(sum[i] as u128).wrapping_add(carry as u128);
        (sum[i], carry, i) = (column as u64, (column >> 64) as u64, i + 1);
    }
    (sum, carry)
}

/// `a - b`, and the borrow.
const fn subtract<const N: usize>(mut a: [u64; N], b: &[u64; N]) -> ([u64; N], u64) {
    let (mut borrow, mut i) = (0, 0);
    while i < N {
        let column = (a[i] as u128).wrapping_sub(b[i] as u128).wrapping_sub(borrow as u128);
        (a[i], borrow, i) = (column as u64, (column >> 127) as u64, i + 1);
    }
    (a, borrow)
}
