//! Tells which of the four BW6 families a description means, or why it gives a curve in none.

use num_bigint::BigInt;

use super::parameters::assignment;
use super::seed::Seed;
use super::{Bw6Kind, Defect, Family, Numbers};
use crate::description::{Description, Diagnostic};
use crate::math::{is_prime, tiny_factor};
use crate::prelude::*;

/// The numbers of the one family that the description's own numbers leave. `seeds` has at least one.
pub fn choose(description: &Description, seeds: &[Seed]) -> Result<Numbers, Diagnostic> {
    let (mut curves, mut defects) = (Vec::new(), Vec::new());
    for seed in fitting(description, seeds) {
        match seed.numbers() {
            // Stored descriptions mean this kind, whatever the others give.
            Ok(numbers) if kind(seed.family) == Bw6Kind::Bls12Trace3 => return Ok(numbers),
            Ok(numbers) => curves.push(numbers),
            Err(defect) => defects.push((seed, defect)),
        }
    }
    match curves.len() {
        0 => Err(refusal(description, &defects)),
        1 => Ok(curves.swap_remove(0)),
        _ => Err(ambiguity(&seeds[0], &curves)),
    }
}

fn kind(family: Family) -> Bw6Kind {
    if let Family::Bw6(kind, ..) = family { kind } else { unreachable!("only BW6 has several kinds") }
}

fn inner_title(family: Family) -> &'static str {
    kind(family).inner().definition().title
}

/// Those that give `r`, `p`, `trace` and `cofactor`. A key that fits none is reported later, with the value that would.
fn fitting<'a>(description: &Description, seeds: &'a [Seed]) -> Vec<&'a Seed> {
    let values = |seed: &Seed| {
        let polynomials = seed.family.polynomials()?;
        let [r, p, trace] = [polynomials.r, polynomials.p, polynomials.trace].map(|f| f.at(&seed.z.value));
        let cofactor = (&p + 1u32 - &trace).checked_div(&r).unwrap_or_default();
        Some([r, p, trace, cofactor])
    };
    let mut left = Vec::from_iter(seeds);
    for (i, entry) in [&description.r, &description.p, &description.trace, &description.cofactor].iter().enumerate() {
        let fits = |seed: &&Seed| entry.value().is_some_and(|given| values(seed).is_some_and(|x| x[i] == *given));
        if left.iter().any(fits) {
            left.retain(fits);
        }
    }
    left
}

fn ambiguity(seed: &Seed, curves: &[Numbers]) -> Diagnostic {
    let lines = Vec::from_iter(curves.iter().filter_map(|numbers| {
        let (family, line) = (numbers.family?, assignment("p", &numbers.p.clone().into()));
        Some(format!("{line} for trace formula {} over {}", kind(family).trace_constant(), inner_title(family)))
    }));
    Diagnostic::new(format!("`{}`, `ht` and `hy` give {} BW6 curves", seed.key, curves.len()))
        .at(&seed.z.span, "more than one trace formula or inner family gives primes")
        .help(format!("say which: add {}", lines.join(", or ")))
}

/// Where the seed gives an inner curve, or the given `r`, the fault lies with the lifts.
fn refusal(description: &Description, defects: &[(&Seed, Defect)]) -> Diagnostic {
    let mut with_prime_r = defects.iter().filter(|(_, defect)| matches!(defect, Defect::Composite("p", _)));
    let is_sound = |Seed { family, z, .. }: &Seed| {
        let r = family.polynomials().map(|f| f.r.at(&z.value));
        description.r.value() == r.as_ref() || Numbers::at_seed(kind(*family).inner(), &z.value).is_ok()
    };
    if let Some(((seed, _), ht)) = with_prime_r.find(|(seed, _)| is_sound(seed)).zip(description.ht.given()) {
        let inner = inner_title(seed.family);
        let reasons = defects.iter().filter(|(other, _)| inner_title(other.family) == inner).map(|(other, defect)| {
            format!("by trace formula {}, {}", kind(other.family).trace_constant(), defect.explain_in(other.family))
        });
        return Diagnostic::new("`ht` and `hy` give no BW6 curve at this seed")
            .at(&ht.span, format!("r is prime over {inner}, but {}", Vec::from_iter(reasons).join("; ")))
            .help(working_lifts(seed).map_or_else(
                || "`curvegen search --family bw6 --over FILE` finds lifts for the inner curve in FILE".into(),
                |(ht, hy)| format!("`ht = {ht}` and `hy = {hy}` work"),
            ));
    }
    let [(seed, defect), ..] = defects else { unreachable!("some kind was tried") };
    let (inner, reason) = (inner_title(seed.family), defect.explain_in(seed.family));
    let other = defects.iter().find(|(other, _)| inner_title(other.family) != inner);
    let reason = match other.filter(|_| !matches!(defect, Defect::Fractional | Defect::TooLarge(..))) {
        Some((other, defect)) => {
            format!("over {inner}, {reason}; over {}, {}", inner_title(other.family), defect.explain_in(other.family))
        }
        None => reason,
    };
    seed.refusal(description, defect, reason)
}

/// Small lifts that give just one curve at this seed, over its inner family, if a fraction of a second's work finds any.
fn working_lifts(seed: &Seed) -> Option<(i32, i32)> {
    const LARGEST: i32 = 40;
    let (z, inner) = (&seed.z.value, kind(seed.family).inner());
    let mut lifts = Vec::from_iter((-LARGEST..=LARGEST).flat_map(|ht| (-LARGEST..=LARGEST).map(move |hy| (ht, hy))));
    lifts.retain(|(ht, hy)| (ht + hy) % 2 == 0);
    lifts.sort_by_key(|(ht, hy)| ht * ht + 3 * hy * hy);
    let p = |family: Family| family.polynomials().map_or(BigInt::ZERO, |f| f.p.at(z)).into_parts().1;
    // A primality test takes time cubic in the size.
    let tests = (1 << 37) / p(seed.family).bits().max(256).pow(3);
    let candidates = lifts.into_iter().flat_map(|(ht, hy)| Bw6Kind::ALL.map(|kind| (kind, ht, hy)));
    let hopeful = candidates
        .filter(|(kind, ..)| kind.inner() == inner)
        .map(|(kind, ht, hy)| (Family::Bw6(kind, ht, hy), (ht, hy)))
        .filter(|&(family, _)| tiny_factor(&p(family)).is_none());
    let is_alone = |family: Family| {
        family.kinds().into_iter().all(|other| Numbers::at_seed(other, z).is_ok() == (other == family))
    };
    hopeful.take(tests as usize).find(|&(family, _)| is_prime(&p(family)) && is_alone(family)).map(|(_, lifts)| lifts)
}
