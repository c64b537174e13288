//! The constants of square roots, and of the maps that hash to a group.

use proc_macro2::TokenStream;
use quote::quote;

use super::parameters::{element, element_type, word_slice};
use super::text::number;
use crate::curve::{Curve, Elligator, Group, Isogenous, Map, PrimeCurve};
use crate::math::{Element, two_adicity};

/// The runtime's `NONSQUARE` of a level: in Fp, the root of unity of the highest order that is a power of 2.
fn nonsquare(curve: &Curve, level: usize) -> Element {
    let p = &curve.fp.modulus;
    match level.checked_sub(1) {
        Some(step) => curve.nonsquares[step].lifted(curve.tower.size(level)),
        None => Element(vec![curve.fp.generator.modpow(&(p >> two_adicity(p)), p)]),
    }
}

/// What carries roots from the level below to this one, by the method that the runtime has for its step.
pub fn extension(curve: &Curve, level: usize) -> TokenStream {
    let (tower, below) = (&curve.tower, nonsquare(curve, level - 1));
    let step = &tower.steps[level - 1];
    let ratio_root = |x: &Element| tower.cheapest_root(&tower.div(&below, x).expect("a non-square is not zero"));
    let norm = || element(curve, &ratio_root(&tower.relative_norm(&curve.frobenius.images, &nonsquare(curve, level))));
    let method = if step.degree % 2 == 1 {
        let (norm, exponent) = (norm(), word_slice(&((tower.p.pow(below.0.len() as u32) + 1u32) >> 1)));
        quote!(Odd { norm_adjustment: #norm, half_order_below: #exponent })
    } else if step.degree == 2 && step.is_binomial() {
        let (norm, nonresidue) = (norm(), element(curve, &ratio_root(&step.nonresidue)));
        quote!(Quadratic { norm_adjustment: #norm, nonresidue_adjustment: #nonresidue })
    } else {
        let order = tower.p.pow(tower.size(level) as u32);
        let (adicity, exponent) =
            (number(two_adicity(&order) as usize), word_slice(&(&order >> (two_adicity(&order) + 1))));
        quote!(General { two_adicity: #adicity, half_odd_part: #exponent })
    };
    let raw = element_type(curve, below.0.len());
    quote!(const ROOTS: &'static rt::Roots<#raw> = &rt::Roots::#method;)
}

/// A group's map from field elements.
pub fn map(curve: &PrimeCurve, group: &Group, map @ Map { z, isogenous }: &Map) -> TokenStream {
    let (f, size) = (&curve.tower, group.size());
    let constant = |x: &Element| element(curve, &x.lifted(size));
    let adjustment = |z: &Element| f.cheapest_root(&f.mul(z, &nonsquare(curve, f.level_of(size))));
    let value = if let Some(Elligator { z, scale }) = curve.as_edwards().and_then(|curve| curve.elligator.as_ref()) {
        let [z, adjustment, y_scale] = [z, &adjustment(z), &f.mul(scale, &f.square(scale))].map(constant);
        quote!(rt::Map::Elligator(rt::Elligator { z: #z, adjustment: #adjustment, y_scale: #y_scale }))
    } else if let Some(Isogenous { a, b, isogeny, .. }) = isogenous {
        let [z, a, b, adjustment] = [z, a, b, &adjustment(z)].map(constant);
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
        let [z, c1, c2, c3, c4] = map.svdw_constants(f, group).each_ref().map(constant);
        quote!(rt::Map::Svdw(rt::Svdw { z: #z, c1: #c1, c2: #c2, c3: #c3, c4: #c4 }))
    };
    let raw = element_type(curve, size);
    quote!(const MAP: &'static rt::Map<#raw> = &#value;)
}
