//! Finds new curves of a family, trying seeds by rising weight.
//!
//! Work is counted in seeds, never in time, so a query gives the same curves on any machine.

mod space;
mod sparse;

use std::sync::atomic::{AtomicUsize, Ordering};

use num_bigint::{BigInt, BigUint};
use rayon::prelude::*;

use crate::Error;
use crate::backend::{self, Cost};
use crate::curve::{self, Curve, Family, Numbers, Sieve};
use crate::math::weight;

/// Seeds that are tested together, on all cores.
const BATCH: usize = 4096;
/// The most curves that are ranked for each one asked for.
const POOL: usize = 3;
/// Once there are enough curves, spare ones are sought until the seeds tried, times the bits of p cubed, reach this.
const SPARE_WORK: u64 = 1 << 46;

/// What to look for. At least one size must be given.
#[derive(Clone, Debug)]
pub struct Query {
    /// The family.
    pub family: Family,
    /// The exact size of p.
    pub p_bits: Option<u64>,
    /// The exact size of r.
    pub r_bits: Option<u64>,
    /// The most signed powers of 2 that z may need.
    pub max_weight: Option<u64>,
    /// The least exponent of 2 in `r - 1`.
    pub two_adicity: u64,
    /// How many curves are wanted.
    pub count: usize,
}

impl Query {
    /// Ten curves, with no size set yet.
    pub fn new(family: Family) -> Self {
        Self { family, p_bits: None, r_bits: None, max_weight: None, two_adicity: 0, count: 10 }
    }
}

/// A curve with all its choices derived.
#[derive(Clone, Debug)]
pub struct Found {
    /// The curve.
    pub curve: Curve,
    /// One pairing.
    pub cost: Cost,
}

/// The end of a search.
#[derive(Clone, Debug)]
pub struct Outcome {
    /// The cheapest first.
    pub found: Vec<Found>,
    /// Whether every seed that fits the query was tried.
    pub is_exhaustive: bool,
}

/// How far a search has come.
#[derive(Clone, Copy, Debug)]
pub enum Progress {
    /// Seeds are being tried.
    Trying {
        /// Their weight.
        weight: u64,
        /// The seeds so far.
        tried: u64,
        /// The curves so far.
        found: usize,
    },
    /// The curves are being derived and costed.
    Ranking {
        /// Those that are finished.
        done: usize,
        /// All of them.
        total: usize,
    },
}

/// Runs a query.
pub fn search(query: &Query, report: impl Fn(Progress) + Sync) -> Result<Outcome, Error> {
    let (seeds, is_exhaustive) = find_seeds(query, &report);
    let done = AtomicUsize::new(0);
    let costed = seeds.par_iter().map(|seed| {
        let curve = curve::from_numbers(seed)?;
        let cost = backend::pairing_cost(&curve)?;
        report(Progress::Ranking { done: done.fetch_add(1, Ordering::Relaxed) + 1, total: seeds.len() });
        Ok(Found { curve, cost })
    });
    let mut found = costed.collect::<Result<Vec<_>, Error>>()?;
    found.sort_by_cached_key(|Found { curve, cost }| {
        // Larger non-residues cost additions, which the counter leaves out.
        let nonresidues = curve.tower.steps.iter().flat_map(|step| &step.nonresidue.0);
        let additions: BigUint = nonresidues.map(|x| curve.tower.centred(x).into_parts().1).sum();
        (cost.products + cost.reductions, additions, curve.z.as_ref().map(|z| z.magnitude().clone()))
    });
    found.truncate(query.count);
    Ok(Outcome { found, is_exhaustive })
}

/// The first working seeds, and whether there are no others.
fn find_seeds(query: &Query, report: &impl Fn(Progress)) -> (Vec<Numbers>, bool) {
    let Some(sieve) = Sieve::new(query.family) else { return (Vec::new(), true) };
    let progressions = space::progressions(query);
    let bits = query.p_bits.max(query.r_bits).unwrap_or_default();
    // Both p and r are prime for about one seed in bits²/10, so this is ample.
    let most_tries = (query.count as u64 + 10) * (4 * bits * bits + 1000);
    let is_light = |z: &&BigInt| query.max_weight.is_none_or(|limit| weight(z) as u64 <= limit);

    let (mut seeds, mut tried) = (Vec::new(), 0);
    for level in 0..=progressions.iter().map(|p| p.last_weight(query.max_weight)).max().unwrap_or_default() {
        if seeds.len() >= query.count {
            return (seeds, false);
        }
        let open = progressions.iter().filter(|progression| level <= progression.last_weight(query.max_weight));
        let mut streams: Vec<_> = open.map(|progression| progression.of_weight(level)).collect();
        loop {
            let batch = take_in_turn(&mut streams);
            if batch.is_empty() {
                break;
            }
            tried += batch.len() as u64;
            seeds.par_extend(
                batch
                    .par_iter()
                    .filter(|z| sieve.passes(z))
                    .filter(is_light)
                    .filter_map(|z| Numbers::at_seed(query.family, z).ok()),
            );
            seeds.truncate(POOL * query.count);
            report(Progress::Trying { weight: level, tried, found: seeds.len() });
            let wanted = if tried.saturating_mul(bits.pow(3)) < SPARE_WORK { POOL * query.count } else { query.count };
            if seeds.len() >= wanted || tried >= most_tries {
                return (seeds, false);
            }
        }
    }
    (seeds, true)
}

/// The next batch, drawn evenly so that both signs are represented.
fn take_in_turn(streams: &mut Vec<impl Iterator<Item = BigInt>>) -> Vec<BigInt> {
    let mut batch = Vec::new();
    while batch.len() < BATCH && !streams.is_empty() {
        streams.retain_mut(|stream| stream.next().map(|z| batch.push(z)).is_some());
    }
    batch
}
