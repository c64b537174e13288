//! The read-only constants of one field's vector code.

use super::code::{Address, Base};
use super::{LANES, VECTOR};
use crate::backend::lanes::Packing;

#[derive(Debug, Default)]
pub struct Pool {
    pub vectors: Vec<[u64; LANES]>,
    /// If the modulus is known only at run time, the vectors of its weights and of its table, which come first.
    given: Option<[usize; 2]>,
}

/// The bits of digit k as a double. Zeros follow the digits.
fn double(digits: &[i64], k: usize) -> u64 {
    (digits.get(k).copied().unwrap_or(0) as f64).to_bits()
}

impl Pool {
    pub fn after_given(weights: usize, table: usize) -> Self {
        Self { vectors: Vec::new(), given: Some([weights, table]) }
    }

    pub fn is_given(&self) -> bool {
        self.given.is_some()
    }

    /// One of the weights of a quotient's estimate.
    pub fn weight(&mut self, index: usize, weight: f64) -> Address {
        if self.given.is_some() { Base::Pool.row(index) } else { self.splat(weight.to_bits()) }
    }

    /// One word in every lane.
    pub fn splat(&mut self, word: u64) -> Address {
        Address { base: Base::Pool, offset: self.offset(&[[word; LANES]]) }
    }

    /// A residue's digits: a pass reads four on each trip, or one in every lane.
    pub fn residue(&mut self, digits: &[i64], packing: Packing) -> Address {
        let word = |k: usize| double(digits, k);
        let vectors: Vec<_> = match packing {
            Packing::Within => {
                (0..digits.len().div_ceil(LANES)).map(|i| std::array::from_fn(|lane| word(LANES * i + lane))).collect()
            }
            Packing::Across => (0..digits.len()).map(|k| [word(k); LANES]).collect(),
        };
        Address { base: Base::PoolByTrip, offset: self.offset(&vectors) }
    }

    /// Consecutive vectors, each of up to four words.
    pub fn table<'d>(&mut self, rows: impl Iterator<Item = &'d [u64]>) -> Address {
        if let Some([weights, _]) = self.given {
            return Base::Pool.row(weights);
        }
        let vectors: Vec<_> = rows.map(|row| std::array::from_fn(|lane| row.get(lane).copied().unwrap_or(0))).collect();
        Address { base: Base::Pool, offset: self.offset(&vectors) }
    }

    fn offset(&mut self, vectors: &[[u64; LANES]]) -> usize {
        let known = self.vectors.windows(vectors.len()).position(|window| window == vectors);
        let index = known.unwrap_or_else(|| {
            self.vectors.extend(vectors);
            self.vectors.len() - vectors.len()
        });
        VECTOR * (self.given.iter().flatten().sum::<usize>() + index)
    }
}
