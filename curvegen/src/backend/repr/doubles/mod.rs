//! Signed digits in doubles.
//!
//! `docs/architecture.md` explains the method and names the conditions B1 to B8.

mod any_modulus;
pub mod bounds;
mod format;
mod proof;

pub use format::{Format, power_of_two};
use num_bigint::BigUint;
pub use proof::Proved;

use crate::backend::lanes::{Form, Kernel, Representation, Work};
use crate::description::Tuning;
use crate::formulas::Routine;
use crate::ir::Function;
use crate::plan::Candidates;

impl Representation for Format {
    const FORM: Form = Form::Doubles;

    fn choose(
        p: &BigUint,
        tuning: Tuning,
        lanes: usize,
        candidates: &Candidates,
    ) -> Option<(Self, Vec<(Routine, Work)>)> {
        let (format, proofs) = choose(p, tuning, lanes, candidates)?;
        Some((format, proofs.into_iter().map(|(routine, proved)| (routine, proved.into())).collect()))
    }

    fn lanes(&self) -> usize {
        self.lanes
    }

    fn digits(&self) -> (usize, u32) {
        (self.digits, self.width)
    }

    fn cost(&self, kernel: Kernel) -> u64 {
        let n = self.digits as u64;
        match kernel {
            Kernel::Multiply => 3 * n * n / 2 + 6 * n,
            Kernel::Reduce => self.cost(Kernel::Estimate) + self.cost(Kernel::Fold),
            Kernel::Estimate => 4 * n,
            Kernel::Fold => 3 * n * n / 2 + 8 * n,
            Kernel::Carry => 2 * n,
        }
    }

    fn rows_of_buffer(&self, wide: bool) -> usize {
        (self.digits * if wide { 2 } else { 1 }).next_multiple_of(self.lanes)
    }

    /// Its multipliers, and the two sums that paired rows start from.
    fn rows_of_scratch(&self) -> usize {
        self.rows.len() + if self.paired_rows > 0 { 2 } else { 0 }
    }
}

impl Format {
    /// What a kernel does, for its doc comment.
    pub fn contract(&self, kernel: Kernel) -> String {
        let (n, width) = (self.digits, self.width);
        let effect = match kernel {
            Kernel::Multiply => format!("`out = x·y` in each lane: {n} digits each in, {} integer columns out.", 2 * n),
            Kernel::Estimate => "Fills `y` with the upper digits of `x` and its quotient by p, in each lane.".into(),
            Kernel::Reduce | Kernel::Fold => {
                format!("`out = x mod p` in each lane, given that `y`: {} columns in, {n} digits out.", 2 * n)
            }
            Kernel::Carry => format!("Brings the digits of `out` back to about {width} bits, in place."),
        };
        format!("{effect}\nThe compiler has proved it exact for every call in this module.")
    }
}

/// The smallest format in which every routine is provably exact, with the cheapest trace of each.
pub fn choose(
    p: &BigUint,
    tuning: Tuning,
    lanes: usize,
    candidates: &Candidates,
) -> Option<(Format, Vec<(Routine, Proved)>)> {
    let mut needed: Vec<_> = candidates.iter().collect();
    // The largest routine is the likeliest to refute a format.
    needed.sort_by_key(|(_, functions)| std::cmp::Reverse(functions[0].graph.len()));
    let jobs = |function: &Function| function.products() + function.reductions();
    // Another digit costs less than turning a tower's constants into products, so that comes last.
    [false, true].into_iter().find_map(|allow_extra_jobs| {
        Format::candidates(p, tuning, lanes).find_map(|format| {
            let proofs = needed.iter().map(|&(&routine, functions)| {
                let fewest = functions.iter().map(jobs).min()?;
                let allowed = functions.iter().filter(|function| allow_extra_jobs || jobs(function) == fewest);
                let proofs = allowed.filter_map(|function| Proved::new(&format, function).ok());
                Some((routine, proofs.min_by_key(|proved| proved.estimate(&format))?))
            });
            let proofs = proofs.collect::<Option<_>>()?;
            Some((format, proofs))
        })
    })
}
