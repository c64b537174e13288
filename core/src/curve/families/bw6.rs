//! The curves whose r is the p of a BLS curve: El Housni and Guillevic, "Families of SNARK-friendly 2-chains of elliptic
//! curves", ePrint 2021/1359. Those over BLS12 with a trace of 3 are from their ePrint 2020/351.

use super::{Attack, Definition, Equation, Family, Formulas, Polynomial, Polynomials, bls};

/// One of the four BW6 families.
///
/// With lifts `ht` and `hy` of one parity, `Family::Bw6(kind, ht, hy)` is a [`Family`] like any other:
/// [`Family::polynomials`] gives p and r at a seed, [`Numbers::at_seed`](crate::curve::Numbers::at_seed) checks them, and
/// [`from_numbers`](crate::curve::from_numbers) makes the curve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bw6Kind {
    /// Over BLS12, with `t mod r = 3` modulo z, as BW6-761.
    Bls12Trace3,
    /// Over BLS12, with `t mod r = 0` modulo z, as BW6-767.
    Bls12Trace0,
    /// Over BLS24, with `t mod r = 3` modulo z.
    Bls24Trace3,
    /// Over BLS24, with `t mod r = 0` modulo z, as BW6-633.
    Bls24Trace0,
}

const Z_PLUS_1: Polynomial = Polynomial::new(&[1, 1]);
const LOOP_12: Polynomial = Polynomial::new(&[0, -1, -1, 1]);
const LOOP_24: Polynomial = Polynomial::new(&[0, -1, 0, 0, -1, 1]);

/// With L the long term of the relation, G1's test is `(z + 1) + (L + z + 1)·e`. G2's is the relation. Both have the norm
/// 3r.
const BLS12_TRACE_3: Definition = Definition {
    key: "bw6",
    title: "BW6",
    k: 6,
    equation: Equation::Sextic,
    polynomials: None,
    ate_relation: &[Z_PLUS_1, LOOP_12],
    fast_power: Polynomial::new(&[3, 0, -3, 3]),
    attack: Attack::special(4.5),
    g1: Formulas { membership: &[&[1, 1], &[1], &[0, -1], &[0, 1]], ..Formulas::NONE },
    g2: Formulas { membership: &[&[1], &[1, -1], &[0, -1], &[0, 1]], ..Formulas::NONE },
};

/// The power is that of arkworks on BW6-767. The tests by a third are the others' quotients by √-3. Over BLS24 such tests
/// would take more sums than they save.
const BLS12_TRACE_0: Definition = Definition {
    ate_relation: &[LOOP_12, Z_PLUS_1],
    fast_power: Z_PLUS_1,
    g1: Formulas { membership_by_third: &[&[-1, -1], &[-1, -2], &[6, -6], &[9, -9]], ..BLS12_TRACE_3.g1 },
    g2: Formulas {
        membership: &[&[0, 1], &[-1, 1], &[-1], &[1]],
        membership_by_third: &[&[-1, 1], &[-1, 2], &[6, 6], &[9, 9]],
        ..Formulas::NONE
    },
    ..BLS12_TRACE_3
};

const BLS24_TRACE_3: Definition = Definition {
    ate_relation: &[Z_PLUS_1, LOOP_24],
    fast_power: Z_PLUS_1,
    attack: Attack::special(-3.5),
    g1: Formulas { membership: &[&[1, 1], &[1], &[], &[], &[0, -1], &[0, 1]], ..Formulas::NONE },
    g2: Formulas { membership: &[&[1], &[1, -1], &[], &[], &[0, -1], &[0, 1]], ..Formulas::NONE },
    ..BLS12_TRACE_3
};

/// The power is that of gnark-crypto on BW6-633.
const BLS24_TRACE_0: Definition = Definition {
    ate_relation: &[LOOP_24, Z_PLUS_1],
    fast_power: LOOP_24,
    g2: Formulas { membership: &[&[0, 1], &[-1, 1], &[], &[], &[-1], &[1]], ..Formulas::NONE },
    ..BLS24_TRACE_3
};

impl Bw6Kind {
    /// All four. Where the first gives a curve, a description with no other number means that one.
    pub const ALL: [Self; 4] = [Self::Bls12Trace3, Self::Bls12Trace0, Self::Bls24Trace3, Self::Bls24Trace0];

    /// The family whose p, at the same seed, is this one's r.
    pub fn inner(self) -> Family {
        match self {
            Self::Bls12Trace3 | Self::Bls12Trace0 => Family::Bls12,
            Self::Bls24Trace3 | Self::Bls24Trace0 => Family::Bls24,
        }
    }

    /// The constant term of the trace before it is lifted, 3 or 0, which names its formula.
    pub fn trace_constant(self) -> u8 {
        match self {
            Self::Bls12Trace3 | Self::Bls24Trace3 => 3,
            Self::Bls12Trace0 | Self::Bls24Trace0 => 0,
        }
    }

    pub(super) fn definition(self) -> &'static Definition {
        match self {
            Self::Bls12Trace3 => &BLS12_TRACE_3,
            Self::Bls12Trace0 => &BLS12_TRACE_0,
            Self::Bls24Trace3 => &BLS24_TRACE_3,
            Self::Bls24Trace0 => &BLS24_TRACE_0,
        }
    }

    /// `p = (t² + 3y²)/4`, for `t = t₃ + ht·r` and `y = t₃/3 + hy·r`; or for `t = t₀ + ht·r` and `y = -t₀/3 + hy·r`, where
    /// `t₀ = 3 - t₃`.
    pub(super) fn polynomials(self, ht: i32, hy: i32) -> Polynomials {
        let (r, mut thrice_y) = match self.inner() {
            Family::Bls12 => (bls::P12, [0, -1, 0, 3, -3, 1, 0, 0, 0, 0, 0]),
            _ => (bls::P24, [0, -1, 2, -2, 0, 3, -4, 4, -3, 1, 0]),
        };
        thrice_y[0] = self.trace_constant().into();
        let mut thrice_t = thrice_y.map(|c| if self.trace_constant() == 3 { 3 * c } else { -3 * c });
        for (i, c) in r.coefficients().iter().enumerate() {
            thrice_t[i] += i64::from(ht) * c;
            thrice_y[i] += i64::from(hy) * c;
        }
        let mut p = [0; 21];
        for i in 0..11 {
            (0..11).for_each(|j| p[i + j] += thrice_t[i] * thrice_t[j] + 3 * thrice_y[i] * thrice_y[j]);
        }
        Polynomials { p: Polynomial::new(&p).over(36), r, trace: Polynomial::new(&thrice_t).over(3) }
    }
}
