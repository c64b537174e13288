//! The walk through discriminants by rising magnitude.

use rayon::prelude::*;

use super::{Progress, Query};
use crate::construction::cm::Discriminant;

/// Magnitudes that are tested together, on all cores.
const BATCH: u32 = 1 << 14;

/// The first curves that `at` gives for the query's discriminant, or else for those within the limits.
pub fn first_curves<T: Send>(
    query: &Query,
    at: impl Fn(Discriminant) -> Vec<T> + Sync,
    report: &impl Fn(Progress),
) -> Vec<(Discriminant, T)> {
    let labelled = |discriminant| at(discriminant).into_iter().map(move |curve| (discriminant, curve));
    if let Some(discriminant) = query.discriminant {
        return labelled(discriminant).take(query.count).collect();
    }
    let mut found = Vec::new();
    for reached in (0..Discriminant::LIMIT).step_by(BATCH as usize) {
        report(Progress::Scanning { reached, found: found.len() });
        let batch = Discriminant::fundamental(reached..Discriminant::LIMIT.min(reached + BATCH));
        let hits = batch.into_par_iter().flat_map_iter(labelled);
        found.par_extend(hits.filter(|(discriminant, _)| discriminant.is_within_limits()));
        if found.len() >= query.count {
            break;
        }
    }
    found.truncate(query.count);
    found
}
