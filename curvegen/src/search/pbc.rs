//! New parameters for PBC, as the text of its files.

use num_bigint::BigUint;
use num_traits::Zero;

use super::factors::Factors;
use super::supersingular::{Form, SUPERSINGULAR, characteristic, over_sparse_primes, sizes};
use super::{Found, Outcome, Progress, Query, rank, seeds};
use crate::Error;
use crate::construction::{equation, first_prime, of_size};
use crate::curve::{self, Family, Numbers};
use crate::description::{Description, Entry, limits};
use crate::math::{Element, signed_digits};

/// The bits that type a1's p has beyond n. They leave thousands of cofactors, and so several primes.
const A1_COFACTOR_BITS: u64 = 16;
/// An n has no p of that size with a chance under 1/100.
const A1_ATTEMPTS: usize = 16;

const TYPE_E: Form = Form { formula: "28*(s*r)^2 + 1", k: 1, multiplicity: 2 };

/// A type of parameters that can be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PbcType {
    /// Supersingular.
    A,
    /// Supersingular, with an order that is the product of so many secret primes.
    A1(u64),
    /// Embedding degree 1.
    E,
    /// BN.
    F,
}

/// What a search for PBC gives beside the curve.
#[derive(Clone, Debug)]
pub struct Parameters {
    /// The `.param` file.
    pub text: String,
    /// For type a1.
    pub factors: Option<Factors>,
}

impl From<String> for Parameters {
    fn from(text: String) -> Self {
        Self { text, factors: None }
    }
}

/// Runs a query, whose family does not count, for parameters of one type.
pub fn search_pbc(kind: PbcType, query: &Query, report: impl Fn(Progress) + Sync) -> Result<Outcome, Error> {
    let (made, is_exhaustive) = match kind {
        PbcType::A => over_solinas_primes(query, sizes(query, &SUPERSINGULAR)?, type_a, &report),
        PbcType::A1(count) => (type_a1(query, count, &report)?, false),
        PbcType::E => over_solinas_primes(query, sizes(query, &TYPE_E)?, type_e, &report),
        PbcType::F => {
            let (seeds, is_exhaustive) = seeds::find(&Query { family: Family::Bn, ..query.clone() }, &report);
            (seeds.iter().map(type_f).collect::<Result<_, _>>()?, is_exhaustive)
        }
    };
    let read = |made: &Parameters| {
        let found = Found::new(curve::from_text(&made.text, "the new parameters")?)?;
        Ok(Found { parameters: Some(made.clone()), ..found })
    };
    Ok(Outcome { found: rank(&made, read, query.count, &report)?, is_exhaustive })
}

/// Types a and e have `r = 2^exp2 + sign1·2^exp1 + sign0`. `head` gives their other lines, from r and the bits of q.
fn over_solinas_primes(
    query: &Query,
    (p_bits, r_bits): (u64, u64),
    head: fn(&BigUint, u64) -> Option<String>,
    report: &impl Fn(Progress),
) -> (Vec<Parameters>, bool) {
    let complete = |r: &BigUint| {
        let [(_, exp2), (minus1, exp1), (minus0, _)] = signed_digits(&r.clone().into())[..] else { return None };
        let [sign1, sign0] = [minus1, minus0].map(|is_minus| if is_minus { -1 } else { 1 });
        Some(format!("{}exp2 {exp2}\nexp1 {exp1}\nsign1 {sign1}\nsign0 {sign0}\n", head(r, p_bits)?).into())
    };
    let query = Query { max_weight: Some(query.max_weight.map_or(3, |limit| limit.min(3))), ..query.clone() };
    over_sparse_primes(&query, r_bits, complete, report)
}

fn type_a(r: &BigUint, bits: u64) -> Option<String> {
    let q = characteristic(r, bits)?;
    Some(format!("type a\nq {q}\nh {}\nr {r}\n", (&q + 1u32) / r))
}

/// `q = 28·(s·r)² + 1` has the trace 2 and the discriminant -7, so all r² points of order r lie over Fq.
fn type_e(r: &BigUint, bits: u64) -> Option<String> {
    let (step, size) = (r * r * 28u32, of_size(bits));
    let roots = (size.start / &step).sqrt() + 1u32..((size.end - 1u32) / &step).sqrt() + 1u32;
    let q = first_prime(roots, r, |s| (!(s % r).is_zero()).then(|| s * s * &step + 1u32))?;
    let [a, b] = equation(7, &q, &2.into())?;
    Some(format!("type e\nq {q}\nr {r}\nh {}\na {a}\nb {b}\n", &q / (r * r)))
}

/// PBC's twist is always of type M, by `ξ = -(alpha0 + alpha1·u)`.
fn type_f(numbers: &Numbers) -> Result<Parameters, Error> {
    let (q, r) = (&numbers.p, &numbers.r);
    let curve = curve::from_keys(Description { twist: Entry::implied("M"), ..numbers.to_description() })?;
    let (steps, b) = (&curve.tower.steps, &curve.g1.b.0[0]);
    let (beta, Element(alpha)) = (&steps[0].nonresidue.0[0], curve.tower.neg(&steps[1].nonresidue));
    Ok(format!("type f\nq {q}\nr {r}\nb {b}\nbeta {beta}\nalpha0 {}\nalpha1 {}\n", alpha[0], alpha[1]).into())
}

fn type_a1(query: &Query, count: u64, report: &impl Fn(Progress)) -> Result<Vec<Parameters>, Error> {
    if query.max_weight.is_some() || query.two_adicity > 1 {
        return Err(Error::message("the order of type a1 is random, so its weight and 2-adicity cannot be chosen"));
    }
    let n_bits = query.r_bits.unwrap_or(query.p_bits.unwrap_or_default().saturating_sub(A1_COFACTOR_BITS));
    let p_bits = query.p_bits.unwrap_or(n_bits + A1_COFACTOR_BITS);
    if !(n_bits + A1_COFACTOR_BITS..=limits::P_BITS).contains(&p_bits) {
        return Err(Error::message(format!(
            "the p of type a1 needs {A1_COFACTOR_BITS} bits more than its order, and may have at most {}",
            limits::P_BITS
        )));
    }
    let mut made = Vec::new();
    for tried in (0..A1_ATTEMPTS * query.count).map(|tried| tried as u64) {
        report(Progress::Trying { weight: None, tried, found: made.len() });
        let factors = Factors::draw_vartime(n_bits, count)?;
        let n = factors.product();
        made.extend(characteristic(&n, p_bits).map(|p| Parameters {
            text: format!("type a1\np {p}\nn {n}\nl {}\n", (&p + 1u32) / &n),
            factors: Some(factors),
        }));
        if made.len() == query.count {
            break;
        }
    }
    Ok(made)
}
