//! Formulas that no back end has seen, for tests.

use num_bigint::BigInt;

use super::random::Random;
use crate::formulas::{Builder, Parameter, Scalar};
use crate::ir::{Function, Graph};

pub fn integer_below(random: &mut Random, bound: &BigInt) -> BigInt {
    (0..bound.bits() / 32 + 2).fold(BigInt::ZERO, |x, _| (x << 32) + random.below(1 << 32)) % bound
}

/// Works in place on two of its three arguments. A result may be an argument, a constant or another result.
pub fn formula(p: &BigInt, random: &mut Random) -> Function {
    let parameters = [("a", true), ("b", false), ("c", true)].map(|(name, written)| Parameter {
        is_flat: false,
        name,
        size: 1 + random.below(4) as usize,
        count: 1 + random.below(3) as usize,
        written,
    });
    Function::build("A random formula.", &parameters, Graph::new(p.clone(), 64), |graph, inputs| {
        let mut values = inputs.concat();
        let pick = |random: &mut Random, values: &[Scalar]| {
            let reach = if random.below(2) == 0 { values.len().min(8) } else { values.len() };
            values[values.len() - 1 - random.below(reach as u64) as usize]
        };
        for _ in 0..random.below(120) {
            let (x, y) = (pick(random, &values), pick(random, &values));
            let y = if random.below(3) == 0 { graph.scale(y, -1) } else { y };
            values.push(match random.below(16) {
                0 => graph.constant(integer_below(random, p)),
                1 => graph.constant(BigInt::from(random.below(5)) - 2),
                2 | 3 => graph.scale(x, random.below(19) as i64 - 9),
                4 => graph.reduce(x),
                5 => graph.mul(x, x),
                6..=9 => graph.mul(x, y),
                _ => graph.add(x, y),
            });
        }
        (0..inputs[0].len() + inputs[2].len()).map(|_| graph.reduce(pick(random, &values))).collect()
    })
}

/// The arguments after a call, by the interpreter.
pub fn expected(function: &Function, mut arguments: Vec<Vec<BigInt>>) -> Vec<Vec<BigInt>> {
    function.evaluate(&mut arguments.iter_mut().map(Vec::as_mut_slice).collect::<Vec<_>>());
    arguments
}
