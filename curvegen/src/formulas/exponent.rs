//! The final exponentiation of each family.

use std::collections::BTreeMap;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::One;

use super::{Chain, ChainCosts, Link};
use crate::curve::{Curve, Family};

/// The chain for the whole exponent, and those that it calls.
#[derive(Clone, Debug)]
pub struct FinalExponent {
    pub main: Chain,
    pub powers: BTreeMap<BigInt, Chain>,
}

impl FinalExponent {
    pub fn plan(curve: &Curve, costs: &ChainCosts) -> Self {
        let mut main = Chain::new();
        let f = easy_part(&mut main, curve.k);
        let result = match (curve.family, curve.final_power.is_one()) {
            (Family::Bn, true) => bn_exact(&mut main, f, &curve.z),
            (Family::Bn, false) => bn_multiple(&mut main, f, &curve.z),
            (Family::Bls12, exact) => bls12(&mut main, f, &curve.z, exact),
        };
        let mut powers = BTreeMap::new();
        for link in &main.0 {
            if let Link::Power(_, exponent) = link {
                powers.entry(exponent.clone()).or_insert_with(|| Chain::power(exponent, costs));
            }
        }
        Self { main: main.ending_in(result), powers }
    }

    /// Whether the chains raise to exactly the declared power, whatever the element.
    pub fn is_right_for(&self, curve: &Curve) -> bool {
        let (p, k) = (BigInt::from(curve.fp.modulus.clone()), curve.k);
        let (order, half_order): (BigInt, BigInt) = (p.pow(k as u32) - 1, p.pow(k as u32 / 2) + 1);
        let declared = &order / BigInt::from(curve.fr.modulus.clone()) * &curve.final_power;
        self.main.exponent(&p, k, &order) == declared.mod_floor(&order)
            && self.powers.iter().all(|(n, chain)| chain.exponent(&p, k, &half_order) == n.mod_floor(&half_order))
    }

    /// Every link that one run passes through.
    pub fn links(&self) -> impl Iterator<Item = &Link> {
        self.main.0.iter().flat_map(|link| match link {
            Link::Power(_, exponent) => self.powers[exponent].0.as_slice(),
            _ => std::slice::from_ref(link),
        })
    }
}

/// `(p^(k/2) - 1)(p^(k/6) + 1)`, which leads into the cyclotomic subgroup.
fn easy_part(c: &mut Chain, k: usize) -> usize {
    let (inverse, conjugate) = (c.push(Link::Invert(Chain::INPUT)), c.push(Link::Conjugate(Chain::INPUT)));
    let f = c.product(conjugate, &[inverse]);
    let image = c.push(Link::Frobenius(f, k / 6));
    c.product(image, &[f])
}

/// `(z - 1)²(z + p)(z² + p² - 1) + 3`, or a third of it. Hayashida, Hayasaka and Teruya, ePrint 2020/875.
fn bls12(c: &mut Chain, f: usize, z: &BigInt, exact: bool) -> usize {
    let power = |c: &mut Chain, x: usize| c.push(Link::Power(x, z.clone()));
    let power_less_one = |c: &mut Chain, x: usize| {
        let (power, inverse) = (power(c, x), c.push(Link::Conjugate(x)));
        c.product(power, &[inverse])
    };
    let a = if exact { c.push(Link::Power(f, (z - 1) / 3)) } else { power_less_one(c, f) };
    let a = power_less_one(c, a);
    let (az, ap) = (power(c, a), c.push(Link::Frobenius(a, 1)));
    let a = c.product(az, &[ap]);
    let az = power(c, a);
    let (azz, app, inverse) = (power(c, az), c.push(Link::Frobenius(a, 2)), c.push(Link::Conjugate(a)));
    let result = c.product(azz, &[app, inverse, f]);
    if exact {
        return result;
    }
    let square = c.push(Link::Square(f, 1));
    c.product(result, &[square])
}

/// The multiple `2z(6z² + 3z + 1)` of the hard part. Fuentes-Castañeda, Knapp and Rodríguez-Henríquez,
/// "Faster hashing to G2", SAC 2011, §4.1.
fn bn_multiple(c: &mut Chain, f: usize, z: &BigInt) -> usize {
    let fz = c.push(Link::Power(f, z.clone()));
    let f2z = c.push(Link::Square(fz, 1));
    let f4z = c.push(Link::Square(f2z, 1));
    let f6z = c.product(f4z, &[f2z]);
    let f6zz = c.push(Link::Power(f6z, z.clone()));
    let f12zz = c.push(Link::Square(f6zz, 1));
    let f12zzz = c.push(Link::Power(f12zz, z.clone()));
    let a = c.product(f12zzz, &[f6zz, f6z]);
    let over_f2z = c.push(Link::Conjugate(f2z));
    let b = c.product(over_f2z, &[a]);
    let over_f = c.push(Link::Conjugate(f));
    let d = c.product(over_f, &[b]);
    let images = [(b, 1), (a, 2), (d, 3)].map(|(x, power)| c.push(Link::Frobenius(x, power)));
    c.product(a, &[f6zz, f, images[0], images[1], images[2]])
}

/// The hard part itself, as `y₀·y₁²·y₂⁶·y₃¹²·y₄¹⁸·y₅³⁰·y₆³⁶`. Scott, Benger, Charlemagne, Dominguez Perez
/// and Kachisa, ePrint 2008/490, §5.
fn bn_exact(c: &mut Chain, f: usize, z: &BigInt) -> usize {
    let fz = c.push(Link::Power(f, z.clone()));
    let fzz = c.push(Link::Power(fz, z.clone()));
    let fzzz = c.push(Link::Power(fzz, z.clone()));
    let [fp, fpp, fppp, y2, fzp, fzzp, fzzzp] =
        [(f, 1), (f, 2), (f, 3), (fzz, 2), (fz, 1), (fzz, 1), (fzzz, 1)].map(|(x, i)| c.push(Link::Frobenius(x, i)));
    let y0 = c.product(fp, &[fpp, fppp]);
    let inverses = [f, fzp, c.product(fzzp, &[fz]), fzz, c.product(fzzzp, &[fzzz])];
    let [y1, y3, y4, y5, y6] = inverses.map(|x| c.push(Link::Conjugate(x)));

    let square_times = |c: &mut Chain, x: usize, factors: &[usize]| {
        let square = c.push(Link::Square(x, 1));
        c.product(square, factors)
    };
    let t0 = square_times(c, y6, &[y4, y5]);
    let t1 = c.product(y3, &[y5, t0]);
    let t1 = square_times(c, t1, &[t0, y2]);
    let t1 = square_times(c, t1, &[]);
    let t0 = c.product(y1, &[t1]);
    square_times(c, t0, &[t1, y0])
}
