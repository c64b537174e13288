//! Integers and tower elements as a description spells them.

use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};

use super::{Element, Step, Tower, signed_digits};
use crate::prelude::*;

/// `n` in hexadecimal, with any sign before the `0x`.
pub fn hex(n: &BigInt) -> String {
    format!("{n:#x}")
}

/// `n` in decimal if it is short, and otherwise in hexadecimal.
pub fn short_integer(n: &BigInt) -> String {
    if n.bits() <= 32 { n.to_string() } else { hex(n) }
}

/// `n` as the shortest sum of signed powers of 2, such as `-2^62 - 2^55 - 1`.
pub fn sum_of_powers(n: &BigInt) -> String {
    signed_sum(signed_digits(n).into_iter().map(|(negative, exponent)| {
        (negative, if exponent < 2 { (1 + exponent).to_string() } else { format!("2^{exponent}") })
    }))
}

/// Joins terms, each with whether it is subtracted.
fn signed_sum(terms: impl Iterator<Item = (bool, String)>) -> String {
    let sum = terms.fold(String::new(), |sum, (negative, term)| match (sum.is_empty(), negative) {
        (true, false) => term,
        (true, true) => format!("-{term}"),
        (false, false) => format!("{sum} + {term}"),
        (false, true) => format!("{sum} - {term}"),
    });
    if sum.is_empty() { "0".into() } else { sum }
}

impl Tower {
    /// An element as a polynomial in the tower's variables, such as `9 + u`.
    pub fn spell(&self, a: &Element) -> String {
        let coefficients = a.0.iter().map(|x| self.centred(x)).enumerate();
        signed_sum(coefficients.filter(|(_, x)| !x.is_zero()).map(|(index, x)| {
            let mut factors = Vec::new();
            if index == 0 || !x.magnitude().is_one() {
                factors.push(short_integer(&x.abs()));
            }
            for (level, step) in self.steps.iter().enumerate() {
                match index / self.size(level) % step.degree {
                    0 => {}
                    1 => factors.push(step.variable.clone()),
                    exponent => factors.push(format!("{}^{exponent}", step.variable)),
                }
            }
            (x.is_negative(), factors.join("*"))
        }))
    }

    /// The polynomial of `steps[step]`, such as `v^3 - (1 + u)`.
    pub fn spell_step(&self, step: usize) -> String {
        let Step { variable, degree, nonresidue, middle } = &self.steps[step];
        let power = |exponent: usize| if exponent == 1 { variable.clone() } else { format!("{variable}^{exponent}") };
        let terms = core::iter::once(nonresidue).chain(middle).enumerate().filter(|(_, c)| !c.is_zero());
        let mut terms: Vec<_> = terms
            .map(|(exponent, c)| {
                let (is_subtracted, factor) = match self.spell(c) {
                    sum if sum.contains(' ') => (true, format!("({sum})")),
                    term => (!term.starts_with('-'), term.trim_start_matches('-').to_owned()),
                };
                let term = match (exponent, factor.as_str()) {
                    (0, _) => factor,
                    (_, "1") => power(exponent),
                    _ => format!("{factor}*{}", power(exponent)),
                };
                (is_subtracted, term)
            })
            .collect();
        terms.push((false, power(*degree)));
        signed_sum(terms.into_iter().rev())
    }

    /// `y^2 = x^3 + a*x + b`, without the terms that are zero.
    pub fn spell_equation(&self, a: &Element, b: &Element) -> String {
        let terms = [(a, "*x"), (b, "")].into_iter().filter(|(c, _)| !c.is_zero()).map(|(c, x)| match self.spell(c) {
            sum if sum.contains(' ') => (false, format!("({sum}){x}")),
            term => (term.starts_with('-'), format!("{}{x}", term.trim_start_matches('-'))),
        });
        let terms = terms.map(|(is_subtracted, term)| (is_subtracted, if term == "1*x" { "x".into() } else { term }));
        format!("y^2 = {}", signed_sum(core::iter::once((false, "x^3".into())).chain(terms)))
    }
}

impl super::TwistedEdwards<'_> {
    /// The equation, for people to read.
    pub fn spell(&self) -> String {
        let term = |c: &Element, monomial: &str| {
            let c = self.tower.spell(c);
            let magnitude = c.trim_start_matches('-');
            (c.starts_with('-'), if magnitude == "1" { monomial.into() } else { format!("{magnitude}*{monomial}") })
        };
        let sides = [[term(self.a, "x^2"), (false, "y^2".into())], [(false, "1".into()), term(self.d, "x^2*y^2")]];
        sides.map(|terms| signed_sum(terms.into_iter())).join(" = ")
    }
}
