//! New curves: PBC's types, complex multiplication, and Cocks and Pinch's method.
//!
//! Freeman, Scott and Teske, "A taxonomy of pairing-friendly elliptic curves", ePrint 2006/372, theorem 4.1.

pub mod cm;
mod edwards;
pub mod embedded;
mod factors;
pub mod fresh;
pub mod pbc;
mod pell;
mod primes;
pub mod sparse;

use num_bigint::BigInt;
use num_traits::Zero;

use self::cm::{Discriminant, equation};
pub use self::factors::Factors;
use self::primes::below;
pub use self::primes::{Entropy, first_prime, has_tiny_factor, of_size};
use crate::curve;
use crate::math::{Tower, is_prime};
use crate::prelude::*;
use crate::random::Random;

/// The choices of r.
const PRIMES: usize = 1 << 16;
/// The multiples of r that are added to t and y, on either side of 0.
const LIFTS: i32 = 8;

/// The description of a curve of embedding degree `k`, whose r has `r_bits` bits and whose p about twice as many.
///
/// `discriminant` is the magnitude of one. The same seed gives the same curve.
pub fn cocks_pinch(k: usize, discriminant: u32, r_bits: u64, seed: u64) -> Option<String> {
    let checked = Discriminant::new(discriminant.into()).ok().filter(|_| k > 0 && r_bits > 4)?;
    let (mut random, least) = (Random(seed), of_size(r_bits).start);
    (0..PRIMES).find_map(|_| {
        let r = (&least + below(&least, &mut random)) / k * k + 1u32;
        let fr = (r.bits() == r_bits && is_prime(&r)).then(|| Tower::new(r.clone(), Vec::new()))?;
        let unity = fr.pow(&fr.integer(below(&r, &mut random)), &((&r - 1u32) / k));
        let order = (1..=k).find(|&i| fr.pow(&unity, &i.into()).is_one());
        let root = fr.sqrt(&fr.integer(-i64::from(discriminant))).filter(|_| order == Some(k))?;
        let y = fr.div(&fr.sub(&unity, &fr.integer(1)), &root)?;
        let lifts = |x: BigInt| -> Vec<_> { (-LIFTS..=LIFTS).map(|n| &x + BigInt::from(r.clone()) * n).collect() };
        let (traces, ys) = (lifts(fr.centred(&unity.0[0]) + 1), lifts(fr.centred(&y.0[0])));
        traces.iter().flat_map(|t| ys.iter().map(move |y| (t, y))).find_map(|(t, y)| {
            let norm = (t * t + y * y * discriminant).into_parts().1;
            let p = Some(&norm / 4u32).filter(|p| (&norm % 4u32).is_zero() && p.bits() > 8 && is_prime(p))?;
            let [a, b] = equation(checked, &p, t).ok()?;
            let text = format!("k = {k}\np = \"{p}\"\nr = \"{r}\"\ntrace = \"{t}\"\na = \"{a}\"\nb = \"{b}\"\n");
            curve::from_text(&text, "the construction").is_ok().then_some(text)
        })
    })
}
