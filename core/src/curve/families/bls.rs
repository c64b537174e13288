//! Barreto, Lynn and Scott, "Constructing elliptic curves with prescribed embedding degrees", ePrint 2002/088.
//!
//! With `n = k/6`, `r = z²ⁿ - zⁿ + 1` and `p = (z - 1)²·r/3 + z`.
//!
//! The tests are `zⁿ + e` and `z - e`: Scott, ePrint 2021/1130. The clearings are `1 - z` and
//! `2eⁿ - 1 + (z - 1)·Σ zⁿ⁻¹⁻ⁱ·eⁱ`: Budroni and Pintore, ePrint 2017/419, and for k = 12 RFC 9380, §8.8.

use super::{Attack, Definition, Equation, Formulas, Polynomial, Polynomials};

const TRACE: Polynomial = Polynomial::new(&[1, 1]);
/// The p of BLS12 and of BLS24, which are the r of BW6.
pub const P12: Polynomial = Polynomial::new(&[1, 1, 0, 2, 0, -2, 1]).over(3);
pub const P24: Polynomial = Polynomial::new(&[1, 1, 1, 0, -1, 2, -1, 0, 1, -2, 1]).over(3);

pub const BLS12: Definition = Definition {
    key: "bls12",
    title: "BLS12",
    k: 12,
    equation: Equation::Sextic,
    polynomials: Some(Polynomials { p: P12, r: Polynomial::new(&[1, 0, -1, 0, 1]), trace: TRACE }),
    ate_relation: &[Polynomial::new(&[0, 1]), Polynomial::new(&[-1])],
    fast_power: Polynomial::new(&[3]),
    attack: Attack::special(4.5),
    g1: Formulas { membership: &[&[0, 1], &[], &[1]], clearing: &[&[1], &[-1]], ..Formulas::NONE },
    g2: Formulas { membership: &[&[0, -1], &[1]], clearing: &[&[-1, -1, 2], &[-1, 1], &[1]], ..Formulas::NONE },
};

pub const BLS24: Definition = Definition {
    key: "bls24",
    title: "BLS24",
    k: 24,
    polynomials: Some(Polynomials { p: P24, r: Polynomial::new(&[1, 0, 0, 0, -1, 0, 0, 0, 1]), trace: TRACE }),
    attack: Attack::special(3.0),
    g1: Formulas { membership: &[&[0, 1], &[], &[], &[], &[1]], ..BLS12.g1 },
    g2: Formulas { clearing: &[&[-1, 0, 0, -1, 2], &[0, 0, -1, 1], &[0, -1, 1], &[-1, 1], &[1]], ..BLS12.g2 },
    ..BLS12
};

pub const BLS48: Definition = Definition {
    key: "bls48",
    title: "BLS48",
    k: 48,
    polynomials: Some(Polynomials {
        p: Polynomial::new(&[1, 1, 1, 0, 0, 0, 0, 0, -1, 2, -1, 0, 0, 0, 0, 0, 1, -2, 1]).over(3),
        r: Polynomial::new(&[1, 0, 0, 0, 0, 0, 0, 0, -1, 0, 0, 0, 0, 0, 0, 0, 1]),
        trace: TRACE,
    }),
    attack: Attack::special(14.0),
    g1: Formulas { membership: &[&[0, 1], &[], &[], &[], &[], &[], &[], &[], &[1]], ..BLS12.g1 },
    g2: Formulas {
        clearing: &[
            &[-1, 0, 0, 0, 0, 0, 0, -1, 2],
            &[0, 0, 0, 0, 0, 0, -1, 1],
            &[0, 0, 0, 0, 0, -1, 1],
            &[0, 0, 0, 0, -1, 1],
            &[0, 0, 0, -1, 1],
            &[0, 0, -1, 1],
            &[0, -1, 1],
            &[-1, 1],
            &[1],
        ],
        ..BLS12.g2
    },
    ..BLS12
};
