//! The traces that one field allows for each discriminant.

use core::iter::successors;

use hashbrown::HashMap;
use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::{One, Zero};

use super::Discriminant;
use crate::math::{Tower, two_adicity};
use crate::prelude::*;

/// A square root's logarithm is found so many bits at a time.
const WINDOW: u64 = 8;

/// An odd prime, with tables that bring a square root down to about one power: a search takes up to a million.
#[derive(Debug)]
pub struct Traces {
    p: BigUint,
    /// `2√p`, rounded down.
    bound: BigUint,
    adicity: u64,
    /// `g^(-2^i)`, for a g of order `2^adicity`.
    inverses: Vec<BigUint>,
    /// The logarithms in the subgroup of one window.
    logarithms: HashMap<BigUint, u32>,
}

impl Traces {
    /// Works out the tables.
    pub fn new(p: &BigUint) -> Self {
        let (adicity, nonsquare) = (two_adicity(p), Tower::new(p.clone(), Vec::new()).nonsquare(0));
        let squares = successors(Some(nonsquare.0[0].modpow(&(p >> adicity), p)), |x| Some(x * x % p));
        let inverses: Vec<_> = squares.take(adicity as usize).collect();
        let (width, step) = (WINDOW.min(adicity), &inverses[adicity.saturating_sub(WINDOW) as usize]);
        let logarithms = successors(Some(step.clone()), |x| Some(x * step % p)).zip((0..1 << width).rev()).collect();
        Self { p: p.clone(), bound: (p * 4u32).sqrt(), adicity, inverses, logarithms }
    }

    /// The traces of all curves with this discriminant: none, or else two, and four for -4 and six for -3.
    pub fn of(&self, discriminant: Discriminant) -> Vec<BigInt> {
        let Some([t, y]) = self.cornacchia(discriminant).map(|pair| pair.map(BigInt::from)) else { return Vec::new() };
        let mut traces = match discriminant.magnitude() {
            3 => vec![(&t + &y * 3) / 2, (&t - &y * 3) / 2],
            4 => vec![y * 2],
            _ => Vec::new(),
        };
        traces.push(t);
        traces.into_iter().flat_map(|t| [-&t, t]).collect()
    }

    /// `4p = t² + D·y²`. Cohen, "A course in computational algebraic number theory", algorithm 1.5.3.
    fn cornacchia(&self, discriminant: Discriminant) -> Option<[BigUint; 2]> {
        let (p, magnitude) = (&self.p, discriminant.magnitude());
        if p * 4u32 <= magnitude.into() || !discriminant.has_in_principal_genus(p) {
            return None;
        }
        let root = self.sqrt(p - BigUint::from(magnitude) % p)?;
        let (mut before, mut t) = (p * 2u32, if root.is_odd() == magnitude.is_odd() { root } else { p - root });
        while t > self.bound {
            (t, before) = (before % &t, t);
        }
        let (square, excess) = (p * 4u32 - &t * &t).div_rem(&magnitude.into());
        let y = excess.is_zero().then(|| square.sqrt())?;
        (&y * &y == square).then_some([t, y])
    }

    /// Tonelli and Shanks, by windows: Bernstein, "Faster square roots in annoying finite fields", 2001.
    fn sqrt(&self, square: BigUint) -> Option<BigUint> {
        let (p, width) = (&self.p, WINDOW.min(self.adicity));
        let half_power = square.modpow(&(p >> (self.adicity + 1)), p);
        let mut root = square * &half_power % p;
        // root² = square·excess, and the logarithm of `excess` has `cleared` low bits of zero.
        let (mut excess, mut cleared) = (&root * half_power % p, 0);
        while !excess.is_one() {
            let place = cleared.min(self.adicity - width);
            let top = (place + width..self.adicity).fold(excess.clone(), |x, _| &x * &x % p);
            let digit = *self.logarithms.get(&top)?;
            for bit in (0..width).filter(|bit| digit >> bit & 1 == 1).map(|bit| (place + bit) as usize) {
                root = root * &self.inverses[bit.checked_sub(1)?] % p;
                excess = excess * &self.inverses[bit] % p;
            }
            cleared = place + width;
        }
        Some(root)
    }
}
