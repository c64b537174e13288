//! Barreto and Naehrig, "Pairing-friendly elliptic curves of prime order", ePrint 2005/133.

use super::{Definition, Polynomial};

pub const BN: Definition = Definition {
    key: "bn",
    title: "BN",
    k: 12,
    p: Polynomial::new(&[1, 6, 24, 36, 36]),
    r: Polynomial::new(&[1, 6, 18, 36, 36]),
    trace: Polynomial::new(&[1, 0, 6]),
    ate_relation: &[Polynomial::new(&[2, 6]), Polynomial::new(&[1]), Polynomial::new(&[-1]), Polynomial::new(&[1])],
    fast_power: Polynomial::new(&[0, 2, 6, 12]),
    sieve_offset: 7.0,
};
