//! Finds new curves: of a family, by rising weight of the seed or by rising discriminant, or over a given curve.
//!
//! Work is counted in seeds and discriminants, never in time, so a query gives the same curves on any machine. Only the factors of a
//! composite order are random.

mod bw6;
mod discriminants;
mod embedded;
mod outer;
mod pbc;
mod pell;
mod query;
mod seeds;
mod space;
mod sparse;
mod strength;
mod supersingular;

use std::sync::atomic::{AtomicUsize, Ordering};

use num_bigint::{BigInt, BigUint};
use rayon::prelude::*;

pub use self::embedded::{Embedded, search_embedded};
pub use self::outer::search_outer;
pub use self::pbc::{Parameters, PbcType, search_pbc};
pub use self::query::Query;
pub use self::strength::Figure;
use crate::Error;
use crate::backend::{self, Cost};
pub use crate::construction::Factors;
use crate::construction::cm::Discriminant;
use crate::construction::sparse::{curve as sparse_curve, is_sparse};
use crate::curve::{self, Family, Numbers, PairingCurve};

/// A curve with all its choices derived.
#[derive(Clone, Debug)]
pub struct Found {
    /// The curve.
    pub curve: PairingCurve,
    /// One pairing.
    pub cost: Cost,
    /// The same curve for PBC, if the search was for that.
    pub parameters: Option<Parameters>,
    /// Set for MNT and Freeman curves, and over an inner curve.
    pub discriminant: Option<Discriminant>,
    /// In bits. Set over an inner curve.
    pub twist_security: Option<Figure<u64>>,
}

impl Found {
    fn new(curve: PairingCurve) -> Result<Self, Error> {
        Ok(Self {
            cost: backend::pairing_cost(&curve)?,
            curve,
            parameters: None,
            discriminant: None,
            twist_security: None,
        })
    }

    /// What the search chose to be sparse: z, or r if there is none.
    pub fn seed(&self) -> BigInt {
        self.curve.z.clone().unwrap_or_else(|| self.curve.fr.modulus.clone().into())
    }
}

/// The end of a search.
#[derive(Clone, Debug)]
pub struct Outcome<T = Found> {
    /// Of pairings, the cheapest first.
    pub found: Vec<T>,
    /// Whether every seed or discriminant that fits the query was tried.
    pub is_exhaustive: bool,
}

impl<T> Outcome<T> {
    /// The same with each curve converted.
    pub fn map<U>(self, convert: impl Fn(T) -> U) -> Outcome<U> {
        Outcome { found: self.found.into_iter().map(convert).collect(), is_exhaustive: self.is_exhaustive }
    }
}

/// How far a search has come.
#[derive(Clone, Copy, Debug)]
pub enum Progress {
    /// Seeds are being tried.
    Trying {
        /// Their weight, unless they are random.
        weight: Option<u64>,
        /// The seeds so far.
        tried: u64,
        /// The curves so far.
        found: usize,
    },
    /// Discriminants are being tried.
    Scanning {
        /// Their magnitude.
        reached: u32,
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
    seeds::check_sizes(query)?;
    let (numbers, is_exhaustive) = match query.family {
        Family::Bw6(..) => bw6::find(query, &report)?,
        Family::Supersingular => supersingular::find(query, &report)?,
        family if is_sparse(family) => {
            let derive = |(discriminant, numbers): &(Discriminant, Numbers)| {
                Ok(Found { discriminant: Some(*discriminant), ..Found::new(sparse_curve(*discriminant, numbers)?)? })
            };
            let found = rank(&pell::find(query, &report)?, derive, query.count, &report)?;
            return Ok(Outcome { is_exhaustive: found.len() < query.count, found });
        }
        _ => seeds::find(query, &report),
    };
    let found = rank(&numbers, |numbers| Found::new(curve::from_numbers(numbers)?), query.count, &report)?;
    Ok(Outcome { found, is_exhaustive })
}

/// On all cores, in the order of the sources.
fn derive_all<T: Sync, U: Send>(
    sources: &[T],
    derive: impl Fn(&T) -> Result<U, Error> + Sync,
    report: &(impl Fn(Progress) + Sync),
) -> Result<Vec<U>, Error> {
    let done = AtomicUsize::new(0);
    report(Progress::Ranking { done: 0, total: sources.len() });
    let derived = sources.par_iter().map(|source| {
        let found = derive(source)?;
        report(Progress::Ranking { done: done.fetch_add(1, Ordering::Relaxed) + 1, total: sources.len() });
        Ok(found)
    });
    derived.collect()
}

/// The `count` cheapest of the curves that `derive` gives.
fn rank<T: Sync>(
    sources: &[T],
    derive: impl Fn(&T) -> Result<Found, Error> + Sync,
    count: usize,
    report: &(impl Fn(Progress) + Sync),
) -> Result<Vec<Found>, Error> {
    let mut found = derive_all(sources, derive, report)?;
    found.sort_by_cached_key(|found @ Found { curve, cost, .. }| {
        // Larger non-residues cost additions, which the counter leaves out.
        let nonresidues = curve.tower.steps.iter().flat_map(|step| &step.nonresidue.0);
        let additions: BigUint = nonresidues.map(|x| curve.tower.centred(x).into_parts().1).sum();
        (cost.products + cost.reductions, additions, found.seed().into_parts().1)
    });
    found.truncate(count);
    Ok(found)
}
