//! What the compiler has found out about a group's endomorphism.

/// How a scalar `k` splits into short parts: they are `(k, 0, …, 0)` less `k·quotients[j]`, rounded, times each row.
/// With one part there are no rows, and it is `k` or `k - r`. With no quotients either, it is `k`.
#[derive(Debug)]
pub struct Lattice {
    /// Relations among the powers of an endomorphism, row after row, modulo as many words as a part has.
    pub basis: &'static [&'static [u64]],
    /// Fractions with one word more than a scalar has.
    pub quotients: &'static [&'static [u64]],
    /// Every part fits this many bits, its sign included.
    pub bits: usize,
}

impl Lattice {
    /// The number of parts.
    pub const fn dimension(&self) -> usize {
        if self.quotients.is_empty() { 1 } else { self.quotients.len() }
    }
}

/// The map `Σ rows[j][i]·multiplier^j·eⁱ` after some doublings, where `e` is a group's endomorphism.
#[derive(Debug)]
pub struct Combination {
    /// They take the points of even order, which the addition formulas do not cover, out of the way.
    pub doublings: usize,
    /// In two's complement.
    pub multiplier: &'static [u64],
    /// The sliding window that suits it.
    pub width: usize,
    /// Small coefficients.
    pub rows: &'static [&'static [i8]],
}
