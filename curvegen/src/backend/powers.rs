//! Whether the best vector back end is also the fastest for a power in Gt.

use super::Compiled;
use super::lanes::Vector;
use crate::formulas::Routine;

/// The bits of a window, as in the runtime.
const WINDOW: u64 = 5;
/// The cycles that a constant-time read of a table takes for each word of an entry, with its share of the conversions.
/// It is fitted to the powers on `ifma` and `avx2` in `docs/performance/results.json`.
const READ: u64 = 5;

impl Compiled {
    /// Whether the best vector back end holds elements so much larger than the next, that it loses more in reading a power's
    /// table than it gains in products.
    pub(crate) fn reads_outweigh_products(&self) -> bool {
        let (Some(curve), [best, next, ..]) = (self.plan.curve.as_pairing(), &self.vectors[..]) else { return false };
        let parts = curve.g2_shortcuts.split(&curve.fr.modulus).basis.len().max(1) as u64;
        let [best, next] = [best, next].map(|vector| window_cost(vector, curve.k, parts));
        best.zip(next).is_some_and(|(best, next)| best > next)
    }
}

/// `None` where a routine is so long that it has no cost of its own. Reads are nothing beside that.
fn window_cost(vector: &Vector, k: usize, parts: u64) -> Option<u64> {
    let cost = |routine| Some(vector.within.programs.get(&routine)?.cost);
    let (read, maps) = (READ * (k * vector.shared.padded_digits) as u64, cost(Routine::Frobenius(k, 1))?);
    Some(WINDOW * cost(Routine::CyclotomicSquare)? + parts * (read + cost(Routine::Mul(k))?) + (parts - 1) * maps)
}

#[cfg(test)]
mod tests {
    use crate::backend::compile;
    use crate::curve;

    #[test]
    fn only_the_cheapest_products_of_a_narrow_field_leave_the_best_back_end() {
        for (name, leaves) in [("miracl-mnt-160", true), ("pbc-d159", false), ("pbc-g149", false), ("pbc-a", false)] {
            let compiled = compile(curve::load(format!("../curves/{name}.toml")).unwrap()).unwrap();
            assert_eq!(compiled.reads_outweigh_products(), leaves, "{name}");
        }
    }
}
