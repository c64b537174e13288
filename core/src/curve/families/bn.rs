//! Barreto and Naehrig, "Pairing-friendly elliptic curves of prime order", ePrint 2005/133.

use super::{Attack, Definition, Equation, Formulas, Polynomial, Polynomials};

pub const BN: Definition = Definition {
    key: "bn",
    title: "BN",
    k: 12,
    equation: Equation::Sextic,
    polynomials: Some(Polynomials {
        p: Polynomial::new(&[1, 6, 24, 36, 36]),
        r: Polynomial::new(&[1, 6, 18, 36, 36]),
        trace: Polynomial::new(&[1, 0, 6]),
    }),
    ate_relation: &[Polynomial::new(&[2, 6]), Polynomial::new(&[1]), Polynomial::new(&[-1]), Polynomial::new(&[1])],
    fast_power: Polynomial::new(&[0, 2, 6, 12]),
    attack: Attack::special(7.0),
    g1: Formulas::NONE,
    // The test 1 + z·(1 + e + e² - 2e³): Dai, Lin, Zhao and Zhou, ePrint 2022/348. The clearing
    // e³ + z·(1 + 3e + e²): Fuentes-Castañeda, Knapp and Rodríguez-Henríquez, SAC 2011, §6.1.
    g2: Formulas { membership: &[&[1], &[1, 1, 1, -2]], clearing: &[&[0, 0, 0, 1], &[1, 3, 1]], ..Formulas::NONE },
};
