//! New parameters for PBC, as the text of its files.

use num_bigint::BigUint;

use super::supersingular::{Form, SUPERSINGULAR, over_sparse_primes, sizes};
use super::{Found, Outcome, Progress, Query, pell, rank, seeds};
use crate::Error;
use crate::construction::Factors;
use crate::construction::cm::Discriminant;
use crate::construction::pbc::{self, OverPrime, type_a, type_e};
use crate::curve::{self, Family, Numbers};
use crate::description::limits;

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
    /// MNT6.
    D,
    /// Embedding degree 1.
    E,
    /// BN.
    F,
    /// Freeman.
    G,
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
        PbcType::D => return type_d_or_g(&Query { family: Family::Mnt6, ..query.clone() }, &report),
        PbcType::G => return type_d_or_g(&Query { family: Family::Freeman, ..query.clone() }, &report),
        PbcType::E => over_solinas_primes(query, sizes(query, &TYPE_E)?, type_e, &report),
        PbcType::F => {
            let (seeds, is_exhaustive) = seeds::find(&Query { family: Family::Bn, ..query.clone() }, &report);
            (
                seeds.iter().map(|numbers| pbc::type_f(numbers).map(Parameters::from)).collect::<Result<_, _>>()?,
                is_exhaustive,
            )
        }
    };
    Ok(Outcome { found: rank(&made, read, query.count, &report)?, is_exhaustive })
}

fn read(made: &Parameters) -> Result<Found, Error> {
    let found = Found::new(curve::from_text(&made.text, "the new parameters")?)?;
    Ok(Found { parameters: Some(made.clone()), ..found })
}

fn type_d_or_g(query: &Query, report: &(impl Fn(Progress) + Sync)) -> Result<Outcome, Error> {
    let derive = |&(discriminant, ref numbers): &(Discriminant, Numbers)| {
        let Numbers { p, r, .. } = numbers;
        let text = pbc::type_d_or_g(query.family.definition().k, discriminant, [p, &(numbers.cofactor() * r), r])?;
        Ok(Found { discriminant: Some(discriminant), ..read(&text.into())? })
    };
    let found = rank(&pell::find(query, report)?, derive, query.count, report)?;
    Ok(Outcome { is_exhaustive: found.len() < query.count, found })
}

/// Types a and e have an r of three signed powers of 2.
fn over_solinas_primes(
    query: &Query,
    (p_bits, r_bits): (u64, u64),
    make: OverPrime,
    report: &impl Fn(Progress),
) -> (Vec<Parameters>, bool) {
    let complete = |r: &BigUint| make(r, p_bits, r).map(Parameters::from);
    let query = Query { max_weight: Some(query.max_weight.map_or(3, |limit| limit.min(3))), ..query.clone() };
    over_sparse_primes(&query, r_bits, complete, report)
}

fn from_the_system(bytes: &mut [u8]) -> Result<(), Error> {
    getrandom::fill(bytes).map_err(|cause| Error::message(format!("the system's random source failed: {cause}")))
}

fn type_a1(query: &Query, count: u64, report: &impl Fn(Progress)) -> Result<Vec<Parameters>, Error> {
    query.refuse_p_two_adicity(SUPERSINGULAR.formula)?;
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
        let factors = Factors::draw_vartime(n_bits, count, &mut from_the_system)?;
        made.extend(pbc::type_a1(&factors.product(), p_bits).map(|text| Parameters { text, factors: Some(factors) }));
        if made.len() == query.count {
            break;
        }
    }
    Ok(made)
}
