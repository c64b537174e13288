//! Work that the `parallel` feature spreads over rayon's threads.

use core::ops::Range;

/// Cuts `0..length` into one part for each thread, at multiples of `grain`, and merges the parts' results
/// in order. Each part must choose its own back end, as the floating-point mode belongs to a thread.
#[cfg(feature = "parallel")]
pub(crate) fn map_reduce<R: Send>(
    length: usize,
    grain: usize,
    map: impl Fn(Range<usize>) -> R + Sync,
    merge: impl Fn(R, R) -> R + Sync,
) -> R {
    use rayon::prelude::*;

    let grains = length / grain;
    if grains < 2 {
        return map(0..length);
    }
    let parts = grains.min(rayon::current_num_threads());
    let start = |part: usize| if part == parts { length } else { grains * part / parts * grain };
    let merged = (0..parts).into_par_iter().map(|part| map(start(part)..start(part + 1))).reduce_with(&merge);
    merged.unwrap_or_else(|| map(0..0))
}

/// With one thread there is one part.
#[cfg(not(feature = "parallel"))]
pub(crate) fn map_reduce<R: Send>(
    length: usize,
    _grain: usize,
    map: impl Fn(Range<usize>) -> R + Sync,
    _merge: impl Fn(R, R) -> R + Sync,
) -> R {
    map(0..length)
}
