//! The walk through seeds by rising weight, and the search of a family whose curves follow from their seeds.

use num_bigint::BigInt;
use rayon::prelude::*;

use super::space::{self, Progression};
use super::{Progress, Query};
use crate::Error;
use crate::curve::{self, Family, Numbers, Sieve};
use crate::description::limits;
use crate::math::weight;

/// Seeds that are tested together, on all cores.
const BATCH: usize = 4096;
/// The most curves that are ranked for each one asked for.
const POOL: usize = 3;
/// Once there are enough curves, spare ones are sought until the seeds tried, times the bits of p cubed, reach this.
const SPARE_WORK: u64 = 1 << 46;
/// None are sought where a coordinate of G2 has more bits, as ranking them would take most of the time.
const SPARE_COORDINATE_BITS: u64 = 2048;

/// Where to look, and for how long.
pub struct Walk {
    pub progressions: Vec<Progression>,
    /// The size of the primes that a seed must give.
    pub bits: u64,
    /// About one integer in so many is a seed at all.
    pub spacing: u64,
    /// Whether to gather more curves than were asked for, to rank them.
    pub wants_spares: bool,
}

impl Walk {
    /// What `complete` makes of the first seeds that pass `is_seed`, and whether there are no others.
    ///
    /// `complete` may be slow, as it sees no more seeds than it must.
    pub fn run<T: Send>(
        &self,
        query: &Query,
        is_seed: impl Fn(&BigInt) -> bool + Sync,
        complete: impl Fn(&BigInt) -> Option<T> + Sync,
        report: &impl Fn(Progress),
    ) -> (Vec<T>, bool) {
        // Two numbers are both prime for about one seed in bits²/10, so this is ample.
        let most_tries = (query.count as u64 + 10) * (4 * self.bits.pow(2) + 1000) * self.spacing;
        let is_light = |z: &BigInt| query.max_weight.is_none_or(|limit| weight(z) as u64 <= limit);
        let last_weight = |progression: &Progression| progression.last_weight(query.max_weight);

        let (mut found, mut tried) = (Vec::new(), 0);
        for level in 0..=self.progressions.iter().map(last_weight).max().unwrap_or_default() {
            if found.len() >= query.count {
                return (found, false);
            }
            let open = self.progressions.iter().filter(|progression| level <= last_weight(progression));
            let mut streams: Vec<_> = open.map(|progression| progression.of_weight(level)).collect();
            while !streams.is_empty() {
                let batch = take_in_turn(&mut streams);
                tried += batch.len() as u64;
                let has_time = self.wants_spares && tried.saturating_mul(self.bits.pow(3)) < SPARE_WORK;
                let wanted = if has_time { POOL * query.count } else { query.count };
                let mut seeds: Vec<_> = batch.into_par_iter().filter(|z| is_light(z) && is_seed(z)).collect();
                loop {
                    report(Progress::Trying { weight: Some(level), tried, found: found.len() });
                    let next = seeds.len().min(wanted.saturating_sub(found.len()));
                    if next == 0 {
                        break;
                    }
                    found.par_extend(seeds.par_drain(..next).filter_map(|z| complete(&z)));
                }
                if found.len() >= wanted || tried >= most_tries {
                    return (found, false);
                }
            }
        }
        (found, true)
    }
}

/// The next batch, drawn evenly so that both signs are represented.
fn take_in_turn(streams: &mut Vec<impl Iterator<Item = BigInt>>) -> Vec<BigInt> {
    let mut batch = Vec::new();
    while batch.len() < BATCH && !streams.is_empty() {
        streams.retain_mut(|stream| stream.next().map(|z| batch.push(z)).is_some());
    }
    batch
}

/// The most bits that the limits on a description leave to a family's p.
fn largest_p(family: Family) -> u64 {
    let (k, degree) = (family.definition().k, family.definition().equation.twist_degree());
    (1..=limits::P_BITS).rfind(|&bits| curve::check_sizes(bits, k, degree.unwrap_or(k)).is_ok()).unwrap_or_default()
}

/// Refuses a size past that limit.
pub fn check_sizes(query: &Query) -> Result<(), Error> {
    let (title, limit) = (query.family.definition().title, largest_p(query.family));
    if query.p_bits.max(query.r_bits) > Some(limit) {
        return Err(Error::message(format!("{title} curves are too large to compile if p has over {limit} bits")));
    }
    Ok(())
}

/// The seeds that give primes of the query's sizes.
pub fn progressions(query: &Query) -> Vec<Progression> {
    let Some(polynomials) = query.family.polynomials() else { return Vec::new() };
    let mut sizes = vec![(polynomials.p, 1..=largest_p(query.family))];
    let given = [(polynomials.p, query.p_bits), (polynomials.r, query.r_bits)];
    sizes.extend(given.into_iter().filter_map(|(polynomial, bits)| Some((polynomial, bits?..=bits?))));
    let mut adicities = vec![(polynomials.r, query.two_adicity)];
    adicities.extend((query.p_two_adicity > 1).then_some((polynomials.p, query.p_two_adicity)));
    space::progressions(&sizes, &adicities)
}

/// The first working seeds, and whether there are no others.
pub fn find(query: &Query, report: &impl Fn(Progress)) -> (Vec<Numbers>, bool) {
    let (family, definition) = (query.family, query.family.definition());
    let Some(sieve) = Sieve::new(family) else { return (Vec::new(), true) };
    let bits = query.p_bits.max(query.r_bits).unwrap_or_default();
    let coordinate = bits * (definition.k / definition.equation.twist_degree().unwrap_or(1)) as u64;
    let wants_spares = coordinate <= SPARE_COORDINATE_BITS;
    let walk = Walk { progressions: progressions(query), bits, spacing: sieve.spacing(), wants_spares };
    let numbers = |z: &BigInt| Numbers::at_seed(family, z).ok();
    walk.run(query, |z| sieve.passes(z) && numbers(z).is_some(), numbers, report)
}
