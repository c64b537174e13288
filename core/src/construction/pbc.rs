//! The text of new parameter files for PBC. Where several primes q would do, a `key` decides.

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::{One, Zero};

use super::cm::{Discriminant, equation};
use super::{first_prime, of_size};
use crate::Error;
use crate::curve::{self, Numbers};
use crate::description::{Description, Entry, limits};
use crate::math::{Element, Order, Step, Tower, is_prime, signed_digits};
use crate::prelude::*;

/// The cofactor is a multiple of this, so p suits both `y² = x³ + x` and `y² = x³ + 1`.
const COFACTOR_STEP: u32 = 12;

/// Makes a file from r, the bits of q and a key.
pub type OverPrime = fn(&BigUint, u64, &BigUint) -> Option<String>;

/// A prime of `bits` bits with `p + 1` a multiple of `12·r`, whose cofactor is prime to r.
pub fn supersingular_prime(r: &BigUint, bits: u64, key: &BigUint) -> Option<BigUint> {
    let (step, size) = (r * COFACTOR_STEP, of_size(bits));
    let multiples = size.start.max(limits::LEAST_P.into()) / &step + 1u32..size.end / &step + 1u32;
    let is_usable = |n: &BigUint| (n * COFACTOR_STEP).gcd(r).is_one();
    first_prime(multiples, key, |n| is_usable(n).then(|| n * &step - 1u32))
}

/// Types a and e have `r = 2^exp2 + sign1·2^exp1 + sign0`.
fn solinas_lines(r: &BigUint) -> Option<String> {
    let [(_, exp2), (minus1, exp1), (minus0, _)] = signed_digits(&r.clone().into())[..] else { return None };
    let [sign1, sign0] = [minus1, minus0].map(|is_minus| if is_minus { -1 } else { 1 });
    Some(format!("exp2 {exp2}\nexp1 {exp1}\nsign1 {sign1}\nsign0 {sign0}\n"))
}

pub fn type_a(r: &BigUint, bits: u64, key: &BigUint) -> Option<String> {
    let (form, q) = (solinas_lines(r)?, supersingular_prime(r, bits, key)?);
    Some(format!("type a\nq {q}\nh {}\nr {r}\n{form}", (&q + 1u32) / r))
}

pub fn type_a1(n: &BigUint, bits: u64) -> Option<String> {
    let p = supersingular_prime(n, bits, n)?;
    Some(format!("type a1\np {p}\nn {n}\nl {}\n", (&p + 1u32) / n))
}

/// `q = 28·(s·r)² + 1` has the trace 2 and the discriminant -7, so all r² points of order r lie over Fq.
pub fn type_e(r: &BigUint, bits: u64, key: &BigUint) -> Option<String> {
    let (form, step, size) = (solinas_lines(r)?, r * r * 28u32, of_size(bits));
    let roots = (size.start / &step).sqrt() + 1u32..((size.end - 1u32) / &step).sqrt() + 1u32;
    let q = first_prime(roots, key, |s| (!(s % r).is_zero()).then(|| s * s * &step + 1u32))?;
    let [a, b] = equation(Discriminant::candidate(7)?, &q, &2.into()).ok()?;
    Some(format!("type e\nq {q}\nr {r}\nh {}\na {a}\nb {b}\n{form}", &q / (r * r)))
}

/// PBC's twist is always of type M, by `ξ = -(alpha0 + alpha1·u)`.
pub fn type_f(numbers: &Numbers) -> Result<String, Error> {
    let (q, r) = (&numbers.p, &numbers.r);
    let curve = curve::from_keys(Description { twist: Entry::implied("M"), ..numbers.to_description() })?;
    let (steps, b) = (&curve.tower.steps, &curve.g1.b.0[0]);
    let (beta, Element(alpha)) = (&steps[0].nonresidue.0[0], curve.tower.neg(&steps[1].nonresidue));
    Ok(format!("type f\nq {q}\nr {r}\nb {b}\nbeta {beta}\nalpha0 {}\nalpha1 {}\n", alpha[0], alpha[1]))
}

/// Type d for k = 6, or type g for k = 10: a curve of `n` points over Fq, with a subgroup of order r.
pub fn type_d_or_g(k: usize, discriminant: Discriminant, [q, n, r]: [&BigUint; 3]) -> Result<String, Error> {
    let fault = |reason: &str| Error::message(format!("these numbers give no curve of type d or g: {reason}"));
    let kind = [(6, 'd'), (10, 'g')].into_iter().find(|&(degree, _)| degree == k);
    let (_, kind) = kind.ok_or_else(|| fault("k must be 6 for type d, and 10 for type g"))?;
    if *q < limits::LEAST_P.into() || q.bits() > limits::P_BITS || !is_prime(q) {
        return Err(fault(&format!("q must be a prime from {} up to {} bits", limits::LEAST_P, limits::P_BITS)));
    }
    if r.is_zero() || !n.is_multiple_of(r) {
        return Err(fault("r must divide n"));
    }
    let frobenius = Order { trace: BigInt::from(q + 1u32) - BigInt::from(n.clone()), norm: q.clone().into() };
    let [a, b] = equation(discriminant, q, &frobenius.trace)?;
    let nk = frobenius.norm(&frobenius.pow(&Order::generator(), k).plus(-1)).into_parts().1;
    let fq = Tower::new(q.clone(), Vec::new());
    let polynomial = irreducible(&fq, k / 2).ok_or_else(|| fault("no field was found for its twist"))?;
    let lines: String = polynomial.iter().enumerate().map(|(i, c)| format!("coeff{i} {c}\n")).collect();
    // The degree k/2 is odd, so this stays a non-residue above Fq.
    let (h, hk, nqr) = (n / r, &nk / (r * r), fq.nonsquare(0).0.remove(0));
    Ok(format!("type {kind}\nq {q}\nn {n}\nh {h}\nr {r}\na {a}\nb {b}\nk {k}\nnk {nk}\nhk {hk}\n{lines}nqr {nqr}\n"))
}

/// The lower coefficients of an irreducible `x^degree + m·x + c` with small m and c, for a prime degree.
fn irreducible(fq: &Tower, degree: usize) -> Option<Vec<u32>> {
    let is_irreducible = |&(m, c): &(u32, u32)| {
        let [nonresidue, middle] = [c, m].map(|x| fq.neg(&fq.integer(x)));
        let middle = Vec::from_iter((m > 0).then_some(middle));
        Tower::new(fq.p.clone(), vec![Step { variable: "u".into(), degree, nonresidue, middle }]).is_field()
    };
    let has_binomials = (&fq.p % degree).is_one();
    let (m, c) = (u32::from(!has_binomials)..64).flat_map(|m| (1..64).map(move |c| (m, c))).find(is_irreducible)?;
    Some([vec![c, m], vec![0; degree - 2]].concat())
}
