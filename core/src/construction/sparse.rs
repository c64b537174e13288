//! MNT and Freeman curves, whose seeds solve a Pell equation for each discriminant.
//!
//! Freeman, Scott and Teske, "A taxonomy of pairing-friendly elliptic curves", ePrint 2006/372, section 5.

use core::ops::RangeInclusive;

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::Zero;

use super::cm::{Discriminant, equation};
use super::pell;
use crate::Error;
use crate::curve::{self, Family, Numbers, PairingCurve};
use crate::description::{Description, Entry, limits};
use crate::math::{is_prime, small_factor};
use crate::prelude::*;

/// `4p - t² = D·y²` becomes `x² - scale·D·y² = -constant` for `x = scale·z + offset`.
struct Conic {
    scale: i64,
    offset: i64,
    constant: i64,
}

fn conic(family: Family) -> Option<Conic> {
    match family {
        Family::Mnt4 => Some(Conic { scale: 3, offset: 1, constant: 8 }),
        Family::Mnt6 => Some(Conic { scale: 3, offset: -1, constant: 8 }),
        Family::Freeman => Some(Conic { scale: 15, offset: 5, constant: 20 }),
        _ => None,
    }
}

/// Whether a family's curves are found here.
pub fn is_sparse(family: Family) -> bool {
    conic(family).is_some()
}

/// The curves with this discriminant whose p has so many bits, by rising p. A cofactor has only primes below 2^16.
pub fn numbers(family: Family, discriminant: Discriminant, p_bits: &RangeInclusive<u64>) -> Vec<Numbers> {
    // The seeds are even, as p is odd in two families, and the number of points in the third.
    let conic = conic(family).filter(|_| discriminant.magnitude() % 8 == 3);
    let Some(Conic { scale, offset, constant }) = conic else { return Vec::new() };
    let (degree, most) = (if family == Family::Freeman { 4 } else { 2 }, limits::P_BITS.min(*p_bits.end()));
    let x_bits = most.min(*p_bits.start()) / degree..=most / degree + 4;
    let solutions = pell::solutions(scale * i64::from(discriminant.magnitude()), constant, &x_bits);
    let signed = solutions.into_iter().map(BigInt::from).flat_map(|x| [-&x, x]);
    let seeds = signed.map(|x| (x - offset).div_rem(&scale.into())).filter(|(_, excess)| excess.is_zero());
    seeds.filter_map(|(z, _)| at_seed(family, z, &(*p_bits.start()..=most))).collect()
}

fn at_seed(family: Family, z: BigInt, p_bits: &RangeInclusive<u64>) -> Option<Numbers> {
    let polynomials = family.polynomials()?;
    let is_usable = |p: &BigUint| p_bits.contains(&p.bits()) && *p >= limits::LEAST_P.into() && is_prime(p);
    let p = polynomials.p.at(&z).to_biguint().filter(is_usable)?;
    let (mut r, trace) = (polynomials.r.at(&z).into_parts().1, polynomials.trace.at(&z));
    while !is_prime(&r) {
        r /= small_factor(&r)?;
    }
    let k = Some(family.definition().k);
    let numbers = Numbers { family: Some(family), z: Some(z), k, p, r, is_composite: false, trace };
    // Only a tiny r fails these.
    let has_groups = numbers.r >= limits::LEAST_R.into() && !numbers.cofactor().is_multiple_of(&numbers.r);
    (has_groups && numbers.embedding_degree() == k && numbers.ate_degeneracy().is_none()).then_some(numbers)
}

/// The curve with those numbers.
pub fn curve(discriminant: Discriminant, numbers: &Numbers) -> Result<PairingCurve, Error> {
    let [a, b] = equation(discriminant, &numbers.p, &numbers.trace)?.map(Entry::implied);
    curve::from_keys(Description { a, b, ..numbers.to_description() })
}
