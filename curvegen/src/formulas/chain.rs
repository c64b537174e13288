//! Chains that raise an element of the cyclotomic subgroup to a fixed power. Inverses are free there.

use std::collections::BTreeMap;

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::{One, Signed, ToPrimitive, Zero};

/// One value of a chain. A number in first place names an earlier value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    Input,
    Mul(usize, usize),
    /// A true inversion, for an element that is not yet in the subgroup.
    Invert(usize),
    /// The power `p^(k/2)`.
    Conjugate(usize),
    /// Some power of the Frobenius map.
    Frobenius(usize, usize),
    /// Some number of squarings.
    Square(usize, u64),
    /// Some number of squarings that leave a third of the value stale.
    CompressedSquare(usize, u64),
    /// Restores these compressed values in place, with one inversion. It has no value of its own.
    Decompress(Vec<usize>),
    /// A call of the chain for this exponent.
    Power(usize, BigInt),
}

impl Link {
    /// The values that it reads.
    pub fn operands(&self) -> Vec<usize> {
        match *self {
            Self::Input => vec![],
            Self::Mul(a, b) => vec![a, b],
            Self::Invert(a) | Self::Conjugate(a) | Self::Frobenius(a, _) | Self::Power(a, _) => vec![a],
            Self::Square(a, _) | Self::CompressedSquare(a, _) => vec![a],
            Self::Decompress(ref values) => values.clone(),
        }
    }
}

/// What a back end pays for each link, in any one unit.
#[derive(Clone, Copy, Debug)]
pub struct ChainCosts {
    pub mul: u64,
    pub square: u64,
    /// One compressed squaring and one decompression, if the tower has them.
    pub compressed: Option<(u64, u64)>,
    /// One inversion in Fp.
    pub inversion: u64,
}

/// A straight-line program whose first value is its input and whose last is its result.
#[derive(Clone, Debug)]
pub struct Chain(pub Vec<Link>);

/// Digits, lowest first, that are zero or odd and below `2^(width-1)` in magnitude; the highest is positive.
pub fn window_digits(n: &BigUint, width: u32) -> Vec<i64> {
    let (mut rest, mut digits) = (BigInt::from(n.clone()), Vec::new());
    while !rest.is_zero() {
        let mut digit = if rest.is_odd() { (&rest % (1i64 << width)).to_i64().unwrap_or(0) } else { 0 };
        // At the very top, 1 1 is shorter than 1 0 -1.
        if digit >= 1 << (width - 1) {
            digit -= if width == 2 && rest == 3.into() { 2 } else { 1 << width };
        }
        digits.push(digit);
        rest = (rest - digit) >> 1;
    }
    digits
}

impl Chain {
    pub const INPUT: usize = 0;

    pub fn new() -> Self {
        Self(vec![Link::Input])
    }

    /// The value of this link, which is appended unless the chain has it already.
    pub fn push(&mut self, link: Link) -> usize {
        match link {
            Link::Square(a, 0) | Link::CompressedSquare(a, 0) => return a,
            Link::Power(a, ref exponent) if exponent.is_one() => return a,
            _ => {}
        }
        self.0.iter().position(|known| *known == link).unwrap_or_else(|| {
            self.0.push(link);
            self.0.len() - 1
        })
    }

    /// The product of some values.
    pub fn product(&mut self, first: usize, others: &[usize]) -> usize {
        others.iter().fold(first, |product, &factor| self.push(Link::Mul(product, factor)))
    }

    /// The cheapest chain found for a non-zero exponent.
    pub fn power(exponent: &BigInt, costs: &ChainCosts) -> Self {
        let n = exponent.magnitude();
        let digits = window_digits(n, 2);
        let cuts = (1..digits.len()).filter(|&i| digits[i] != 0 && costs.compressed.is_some());
        let compressed = cuts.map(|cut| Self::compressed(&digits, cut, costs));
        let mut chain = compressed.fold(Self::uncompressed(n, costs), |best, chain| best.or_cheaper(chain, costs));
        if exponent.is_negative() {
            chain.0.push(Link::Conjugate(chain.0.len() - 1));
        }
        chain
    }

    fn or_cheaper(self, other: Self, costs: &ChainCosts) -> Self {
        if other.cost(costs) < self.cost(costs) { other } else { self }
    }

    fn cost(&self, costs: &ChainCosts) -> u64 {
        let (compressed, decompression) = costs.compressed.unwrap_or_default();
        let cost = |link: &Link| match link {
            Link::Mul(..) => costs.mul,
            Link::Square(_, count) => count * costs.square,
            Link::CompressedSquare(_, count) => count * compressed,
            Link::Decompress(values) => costs.inversion + values.len() as u64 * decompression,
            Link::Conjugate(_) => costs.square / 16,
            _ => 0,
        };
        self.0.iter().map(cost).sum()
    }

    /// Appends another chain, applied to `input`, and returns its result.
    fn splice(&mut self, other: &Self, input: usize) -> usize {
        let mut names = vec![input];
        for link in &other.0[1..] {
            names.push(self.push(match *link {
                Link::Mul(a, b) => Link::Mul(names[a], names[b]),
                Link::Conjugate(a) => Link::Conjugate(names[a]),
                Link::Square(a, count) => Link::Square(names[a], count),
                _ => unreachable!("only uncompressed powers are spliced"),
            }));
        }
        names[names.len() - 1]
    }

    /// Signed windows of each width; and for a short exponent, its factors of the form `2^i ± 1` in turn.
    fn uncompressed(n: &BigUint, costs: &ChainCosts) -> Self {
        let mut best =
            (3..=6).fold(Self::windowed(n, 2), |best, width| best.or_cheaper(Self::windowed(n, width), costs));
        let short = n.to_u16().map_or(0, u32::from);
        for factor in
            (2..8).flat_map(|i| [(1 << i) - 1, (1 << i) + 1]).filter(|&f| f < short && short.is_multiple_of(f))
        {
            let mut chain = Self::windowed(&factor.into(), 2);
            chain.splice(&Self::windowed(&(short / factor).into(), 2), chain.0.len() - 1);
            best = best.or_cheaper(chain, costs);
        }
        best
    }

    fn windowed(n: &BigUint, width: u32) -> Self {
        let (mut chain, digits) = (Self::new(), window_digits(n, width));
        let mut odd_powers = BTreeMap::from([(1, Self::INPUT)]);
        for digit in (3..=digits.iter().map(|digit| digit.abs()).max().unwrap_or(0)).step_by(2) {
            let square = chain.push(Link::Square(Self::INPUT, 1));
            odd_powers.insert(digit, chain.push(Link::Mul(odd_powers[&(digit - 2)], square)));
        }
        let (mut power, mut pending) = (odd_powers[&digits[digits.len() - 1]], 0);
        for &digit in digits.iter().rev().skip(1) {
            pending += 1;
            if digit != 0 {
                let square = chain.push(Link::Square(power, std::mem::take(&mut pending)));
                power = chain.mul_signed(square, odd_powers[&digit.abs()], digit);
            }
        }
        let result = chain.push(Link::Square(power, pending));
        chain.ending_in(result)
    }

    /// Compressed squarings up to the digit at `cut`; the digits from there on are an exponent of their own.
    fn compressed(digits: &[i64], cut: usize, costs: &ChainCosts) -> Self {
        let mut chain = Self::new();
        let (mut powers, mut last) = (Vec::new(), (Self::INPUT, 0));
        for position in (0..=cut).filter(|&i| digits[i] != 0) {
            last = (chain.push(Link::CompressedSquare(last.0, (position - last.1) as u64)), position);
            powers.push(last);
        }
        chain.push(Link::Decompress(powers.iter().map(|power| power.0).filter(|&x| x != Self::INPUT).collect()));
        let upper = digits[cut..].iter().rev().fold(BigInt::zero(), |sum, digit| 2 * sum + digit);
        let top = chain.splice(&Self::uncompressed(upper.magnitude(), costs), last.0);
        let lower = powers[..powers.len() - 1].iter();
        let result = lower.fold(top, |product, &(power, i)| chain.mul_signed(product, power, digits[i]));
        chain.ending_in(result)
    }

    fn mul_signed(&mut self, a: usize, b: usize, sign: i64) -> usize {
        let b = if sign < 0 { self.push(Link::Conjugate(b)) } else { b };
        self.push(Link::Mul(a, b))
    }

    /// Makes `result` the last value.
    pub fn ending_in(mut self, result: usize) -> Self {
        if result + 1 != self.0.len() {
            self.0.push(Link::Square(result, 0));
        }
        self
    }

    /// The power to which the chain raises an element of the field with `p^k` elements, modulo `order`.
    pub fn exponent(&self, p: &BigInt, k: usize, order: &BigInt) -> BigInt {
        let mut exponents: Vec<BigInt> = Vec::new();
        for link in &self.0 {
            let exponent = match *link {
                Link::Input => BigInt::one(),
                Link::Mul(a, b) => &exponents[a] + &exponents[b],
                Link::Invert(a) => -&exponents[a],
                Link::Conjugate(a) => &exponents[a] * p.pow(k as u32 / 2),
                Link::Frobenius(a, power) => &exponents[a] * p.pow(power as u32),
                Link::Square(a, count) | Link::CompressedSquare(a, count) => &exponents[a] << count,
                Link::Decompress(_) => BigInt::zero(),
                Link::Power(a, ref exponent) => &exponents[a] * exponent,
            };
            exponents.push(exponent.mod_floor(order));
        }
        exponents.swap_remove(self.0.len() - 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const COSTS: ChainCosts = ChainCosts { mul: 71, square: 35, compressed: Some((23, 70)), inversion: 200 };

    /// With p = -1 and k = 2, conjugation negates an exponent, as it does in the subgroup.
    fn exponent(chain: &Chain) -> BigInt {
        let order = BigInt::one() << 300;
        (chain.exponent(&BigInt::from(-1), 2, &order) + (&order >> 1)) % &order - (&order >> 1)
    }

    #[test]
    fn every_chain_gives_its_exponent() {
        let sparse = (8..200).step_by(7).map(|i| (BigInt::from(i) << i) - (BigInt::one() << (i / 2)) + i % 3);
        let dense = (1..40u32).map(|i| BigInt::from(-7).pow(i * 2 + 1) + i);
        for n in (-300..300).filter(|&n| n != 0).map(BigInt::from).chain(sparse).chain(dense) {
            for costs in [COSTS, ChainCosts { compressed: None, ..COSTS }, ChainCosts { inversion: 0, ..COSTS }] {
                assert_eq!(exponent(&Chain::power(&n, &costs)), n);
            }
        }
    }

    #[test]
    fn long_runs_are_compressed_and_a_dense_top_is_factored() {
        let chain = Chain::power(&((BigInt::from(105) << 57) + (1u64 << 48) + (1 << 16)), &COSTS);
        let count = |kind: fn(&Link) -> bool| chain.0.iter().filter(|link| kind(link)).count();
        assert_eq!(count(|link| matches!(link, Link::Mul(..))), 4);
        assert_eq!(count(|link| matches!(link, Link::CompressedSquare(..))), 3);
    }
}
