//! Barreto, Lynn and Scott, "Constructing elliptic curves with prescribed embedding degrees", ePrint 2002/088.

use super::{Definition, Formulas, Polynomial};

pub const BLS12: Definition = Definition {
    key: "bls12",
    title: "BLS12",
    k: 12,
    // (z - 1)²·r/3 + z
    p: Polynomial::new(&[1, 1, 0, 2, 0, -2, 1]).over(3),
    r: Polynomial::new(&[1, 0, -1, 0, 1]),
    trace: Polynomial::new(&[1, 1]),
    ate_relation: &[Polynomial::new(&[0, 1]), Polynomial::new(&[-1])],
    fast_power: Polynomial::new(&[3]),
    sieve_offset: 4.5,
    // The tests z² + e and z - e: Scott, ePrint 2021/1130. The clearings 1 - z and
    // (z² - z - 1) + (z - 1)·e + 2e²: RFC 9380, §8.8, after Budroni and Pintore, ePrint 2017/419.
    g1: Formulas { membership: &[&[0, 1], &[], &[1]], clearing: &[&[1], &[-1]] },
    g2: Formulas { membership: &[&[0, -1], &[1]], clearing: &[&[-1, -1, 2], &[-1, 1], &[1]] },
};
