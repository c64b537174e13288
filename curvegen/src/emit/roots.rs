//! The constants of square roots, and of the maps that hash to a group.

use proc_macro2::TokenStream;
use quote::quote;

use super::parameters::{element, element_type};
use crate::curve::{Curve, Group, Isogenous, Map};
use crate::math::{Element, PolynomialRing, Tower, two_adicity};

/// The runtime's `NONSQUARE` of a level: in Fp, the root of unity of the highest order that is a power of 2.
fn nonsquare(curve: &Curve, level: usize) -> Element {
    let p = &curve.fp.modulus;
    match level.checked_sub(1) {
        Some(step) => curve.nonsquares[step].lifted(curve.tower.size(level)),
        None => Element(vec![curve.fp.generator.modpow(&(p >> two_adicity(p)), p)]),
    }
}

/// A root of a square, from the lowest level that has one, where it costs least.
fn root(tower: &Tower, square: &Element) -> Element {
    let mut levels = (0..=tower.level_of(square.0.len())).filter_map(|level| square.lowered(tower.size(level)));
    levels.find_map(|x| tower.sqrt(&x)).expect("the caller has a square").lifted(square.0.len())
}

/// What carries roots from the level below to this one.
pub fn extension(curve: &Curve, level: usize) -> TokenStream {
    let (tower, below) = (&curve.tower, nonsquare(curve, level - 1));
    let step = &tower.steps[level - 1];
    // The norm of c₀ + c₁·t, for t^d = β, is c₀^d - β·(-c₁)^d, and the tower's non-squares have c₁ = 1.
    let c0 = Element(nonsquare(curve, level).0[..below.0.len()].to_vec());
    let signed = if step.degree == 2 { tower.neg(&step.nonresidue) } else { step.nonresidue.clone() };
    let norm = tower.add(&tower.pow(&c0, &step.degree.into()), &signed);
    let ratio_root = |x: &Element| root(tower, &tower.div(&below, x).expect("a non-square is not zero"));
    let nonresidue = if step.degree == 2 { ratio_root(&step.nonresidue) } else { tower.times(0, &below) };
    let (raw, [norm, nonresidue]) =
        (element_type(curve, below.0.len()), [ratio_root(&norm), nonresidue].map(|x| element(curve, &x)));
    quote! {
        const NORM_ADJUSTMENT: #raw = #norm;
        const NONRESIDUE_ADJUSTMENT: #raw = #nonresidue;
    }
}

/// A group's map from field elements.
pub fn map(curve: &Curve, group: &Group, Map { z, isogenous }: &Map) -> TokenStream {
    let (f, size) = (&curve.tower, group.b.0.len());
    let constant = |x: &Element| element(curve, &x.lifted(size));
    let value = if let Some(Isogenous { a, b, isogeny, .. }) = isogenous {
        let adjustment = root(f, &f.mul(z, &nonsquare(curve, f.level_of(size))));
        let [z, a, b, adjustment] = [z, a, b, &adjustment].map(constant);
        let [x_numerator, y_numerator, kernel, repeated] =
            [&isogeny.x_numerator, &isogeny.y_numerator, &isogeny.kernel, &isogeny.repeated].map(|polynomial| {
                let coefficients = polynomial.iter().map(constant);
                quote!(&[#(#coefficients),*])
            });
        quote! {
            rt::Map::Sswu(rt::Sswu {
                z: #z, a: #a, b: #b, adjustment: #adjustment,
                x_numerator: #x_numerator, y_numerator: #y_numerator, kernel: #kernel, repeated: #repeated,
            })
        }
    } else {
        let ring = PolynomialRing { tower: f, size };
        let (c1, slope) = (ring.evaluate(&ring.cubic(&f.integer(0), &group.b), z), f.times(3, &f.square(z)));
        let c3 = root(f, &f.neg(&f.mul(&c1, &slope)));
        let is_odd = c3.0.iter().find(|c| c.bits() > 0).is_some_and(|c| c.bit(0));
        let c3 = if is_odd { f.neg(&c3) } else { c3 };
        let [c2, c4] = [(z.clone(), f.integer(2)), (f.times(4, &c1), slope)]
            .map(|(x, y)| f.neg(&f.div(&x, &y).expect("Z is not zero")));
        let [z, c1, c2, c3, c4] = [z, &c1, &c2, &c3, &c4].map(constant);
        quote!(rt::Map::Svdw(rt::Svdw { z: #z, c1: #c1, c2: #c2, c3: #c3, c4: #c4 }))
    };
    let raw = element_type(curve, size);
    quote!(const MAP: &'static rt::Map<#raw> = &#value;)
}
