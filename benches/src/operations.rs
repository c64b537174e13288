//! The table of operations. A peer's row, a baseline or a target joins one by bearing its name.
//!
//! `cargo xtask try` uses this file too, so it needs only the standard library and the runtime.

use std::fmt::Display;

use crate::timing::Runner;

/// The integers in a value's text, in decimal: the form in which libraries exchange operands and results.
pub type Numbers = Vec<String>;

/// The coordinates or coefficients of a value, lowest first.
pub fn numbers(value: &impl Display) -> Numbers {
    value.to_string().split(|c: char| !c.is_ascii_digit()).filter(|word| !word.is_empty()).map(Into::into).collect()
}

/// What every library computes on.
pub struct Operands {
    /// An element of Fp.
    pub x: String,
    /// Another.
    pub y: String,
    /// A scalar of full size.
    pub s: String,
    /// An affine point of G1.
    pub p: Numbers,
    /// An affine point of G2.
    pub q: Numbers,
}

/// One library's way to do one thing.
pub struct Operation {
    /// The row's name.
    pub name: &'static str,
    /// Repeats the computation.
    pub runner: Runner,
    /// Its result, by which peers are checked.
    pub value: Numbers,
}

impl Operation {
    /// Only `compute` is timed; `read` turns its result into numbers.
    pub fn new<I: 'static, O>(
        name: &'static str,
        input: I,
        compute: impl Fn(&I) -> O + 'static,
        read: impl Fn(&O) -> Numbers,
    ) -> Self {
        Self { name, value: read(&compute(&input)), runner: Runner::new(input, compute) }
    }
}

/// A curve's operations, from the bottom layer up.
pub struct Suite {
    /// What they compute on.
    pub operands: Operands,
    /// The rows.
    pub operations: Vec<Operation>,
}

/// The [`Suite`] of a generated module, given those of its extension fields that are to have rows.
#[macro_export]
macro_rules! operations {
    ($($module:ident)::+, [$($field:ident = $degree:literal),*]) => {{
        use $crate::operations::{Operands, Operation, Suite, numbers};
        use $($module)::+::*;

        let fp = |index: u64| Fp::from(3).pow_vartime([u64::MAX - index]);
        let fr = |index: u64| Fr::from(5).pow_vartime([u64::MAX - index]);
        let (x, y, s) = (fp(0), fp(1), fr(0));
        let (g1, g2) = (G1Affine::generator() * fr(1), G2Affine::generator() * fr(2));
        let (p, q) = (G1Affine::from(g1), G2Affine::from(g2));
        let prepared = || (p, G2Prepared::from(q));
        let miller_loop = |(p, q): &(G1Affine, G2Prepared)| multi_miller_loop(&[(p, q)]);
        let read_g1 = |point: &G1Projective| numbers(&G1Affine::from(*point));
        let read_g2 = |point: &G2Projective| numbers(&G2Affine::from(*point));

        let operations = vec![
            Operation::new("fp_mul", (x, y), |(x, y)| *x * y, numbers),
            Operation::new("fp_square", x, |x| x.square(), numbers),
            Operation::new("fp_invert", x, |x| x.invert().unwrap(), numbers),
            $({
                let coefficients: Vec<String> = (0..$degree).map(|index| fp(index).to_string()).collect();
                let a: $field = format!("[{}]", coefficients.join(", ")).parse().expect("a flat list is an element");
                Operation::new(concat!("fp", $degree, "_mul"), (a, a.square()), |(a, b)| *a * b, numbers)
            },)*
            Operation::new("g1_add", (g1, g1.double()), |(a, b)| *a + b, read_g1),
            Operation::new("g2_add", (g2, g2.double()), |(a, b)| *a + b, read_g2),
            Operation::new("g1_mul", (g1, s), |(point, s)| *point * s, read_g1),
            Operation::new("g2_mul", (g2, s), |(point, s)| *point * s, read_g2),
            Operation::new("gt_pow", (pairing(&p, &q), s), |(e, s)| *e * s, numbers),
            Operation::new("g2_prepare", q, |q| G2Prepared::from(*q), |q| numbers(&q.pairing(&p))),
            Operation::new("miller_loop", prepared(), miller_loop, |f| numbers(&f.final_exponentiation())),
            Operation::new("final_exp", miller_loop(&prepared()), |f| f.final_exponentiation(), numbers),
            Operation::new("prepared_pairing", prepared(), |(p, q)| q.pairing(p), numbers),
            Operation::new("pairing", (p, q), |(p, q)| pairing(p, q), numbers),
        ];
        let operands = Operands { x: x.to_string(), y: y.to_string(), s: s.to_string(), p: numbers(&p), q: numbers(&q) };
        Suite { operands, operations }
    }};
}
