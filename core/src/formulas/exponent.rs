//! The final exponentiation: a published chain where a family has one, and otherwise one that is found.

use alloc::collections::BTreeMap;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed};

use super::{Chain, ChainCosts, Link, bw6, multiexponent};
use crate::curve::{Bw6Kind, Family, PairingCurve};
use crate::math::{binomial, evaluate, exact_quotient};

/// The chain for the whole exponent. It is the same on every back end, and leaves them its long powers.
pub fn main_chain(curve: &PairingCurve) -> Chain {
    let (mut main, cyclotomic) = (Chain::new(), &curve.cyclotomic);
    let f = easy_part(&mut main, curve.k, cyclotomic);
    let result = match (curve.family, &curve.z, curve.final_power.is_one()) {
        (Some(Family::Bn), Some(z), true) => bn_exact(&mut main, f, z),
        (Some(Family::Bn), Some(z), false) => bn_multiple(&mut main, f, z),
        (Some(Family::Bls12 | Family::Bls24 | Family::Bls48), Some(z), exact) => bls(&mut main, f, z, curve.k, exact),
        (Some(Family::Bw6(kind, ht, hy)), Some(z), false) if kind != Bw6Kind::Bls12Trace3 => {
            bw6::hard_part(&mut main, f, z, kind, [ht, hy].map(i64::from))
        }
        _ => {
            let (p, r) = (BigInt::from(curve.fp.modulus.clone()), BigInt::from(curve.fr.modulus.clone()));
            let (order, costs) = (evaluate(cyclotomic, &p), ChainCosts::nominal(curve.k));
            let exponent = &order / r * curve.final_power.abs() % order;
            main = multiexponent::power(&main.ending_in(f), &exponent, &p, curve.z.as_ref(), &costs);
            let last = main.0.len() - 1;
            if curve.final_power.is_negative() { main.push(Link::Conjugate(last)) } else { last }
        }
    };
    main.ending_in(result)
}

/// The chain for the whole exponent, and those that it calls.
#[derive(Clone, Debug)]
pub struct FinalExponent {
    pub main: Chain,
    pub powers: BTreeMap<BigInt, Chain>,
}

impl FinalExponent {
    pub fn plan(main: &Chain, costs: &ChainCosts) -> Self {
        let mut powers = BTreeMap::new();
        for link in &main.0 {
            if let Link::Power(_, exponent) = link {
                powers.entry(exponent.clone()).or_insert_with(|| Chain::power(exponent, costs));
            }
        }
        Self { main: main.clone(), powers }
    }

    /// Whether the chains raise to exactly the declared power, whatever the element.
    pub fn is_right_for(&self, curve: &PairingCurve) -> bool {
        let (p, k) = (BigInt::from(curve.fp.modulus.clone()), curve.k);
        let (order, subgroup) = (p.pow(k as u32) - 1u32, evaluate(&curve.cyclotomic, &p));
        let declared = &order / BigInt::from(curve.fr.modulus.clone()) * &curve.final_power;
        self.main.exponent(&p, k, &order) == declared.mod_floor(&order)
            && self.powers.iter().all(|(n, chain)| chain.exponent(&p, k, &subgroup) == n.mod_floor(&subgroup))
    }

    /// Every link that one run passes through.
    pub fn links(&self) -> impl Iterator<Item = &Link> {
        self.main.0.iter().flat_map(|link| match link {
            Link::Power(_, exponent) => self.powers[exponent].0.as_slice(),
            _ => core::slice::from_ref(link),
        })
    }
}

/// `(p^k - 1)/Φₖ(p)`, which leads into the cyclotomic subgroup. For even k, the factor `p^(k/2) - 1` comes first, and
/// makes inverses free.
fn easy_part(c: &mut Chain, k: usize, cyclotomic: &[i8]) -> usize {
    let (f, multiple) = if k.is_multiple_of(2) {
        let (inverse, conjugate) = (c.push(Link::Invert(Chain::INPUT)), c.push(Link::Conjugate(Chain::INPUT)));
        (c.product(conjugate, &[inverse]), binomial(k / 2, 1))
    } else {
        (Chain::INPUT, binomial(k, -1))
    };
    let quotient = exact_quotient(multiple, cyclotomic);
    let (mut result, mut reached) = (f, quotient.len() - 1);
    for (power, &coefficient) in quotient.iter().enumerate().rev().skip(1).filter(|(_, c)| **c != 0) {
        let inverse = if k.is_multiple_of(2) { Link::Conjugate(f) } else { Link::Invert(f) };
        let factor = if coefficient < 0 { c.push(inverse) } else { f };
        let image = c.push(Link::Frobenius(result, reached - power));
        (result, reached) = (c.product(image, &vec![factor; coefficient.unsigned_abs().into()]), power);
    }
    result
}

/// `(z - 1)²(z + p)(z² + p²)…(zⁿ + pⁿ - 1) + 3` for `n = k/6`, or a third of it. Hayashida, Hayasaka and Teruya,
/// ePrint 2020/875.
fn bls(c: &mut Chain, f: usize, z: &BigInt, k: usize, exact: bool) -> usize {
    let power = |c: &mut Chain, x: usize| c.push(Link::Power(x, z.clone()));
    let power_less_one = |c: &mut Chain, x: usize| {
        let (power, inverse) = (power(c, x), c.push(Link::Conjugate(x)));
        c.product(power, &[inverse])
    };
    let a = if exact { c.push(Link::Power(f, (z - 1) / 3)) } else { power_less_one(c, f) };
    let mut a = power_less_one(c, a);
    for n in [1, 2, 4, 8].into_iter().take_while(|&n| n <= k / 6) {
        let mut factors = vec![c.push(Link::Frobenius(a, n))];
        factors.extend((n == k / 6).then(|| c.push(Link::Conjugate(a))));
        let shifted = (0..n).fold(a, |x, _| power(c, x));
        a = c.product(shifted, &factors);
    }
    let result = c.product(a, &[f]);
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
