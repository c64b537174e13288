//! The text of `pinned.txt`.

use crate::curve::{self, PrimeCurve, SmallCurve, Subject};
use crate::math::Element;

/// Values from the compiler's big-integer arithmetic, which shares no formula with the module.
pub fn text(subject: &Subject) -> String {
    match subject {
        Subject::Curve(curve) => pinned_values(curve),
        Subject::Small(curve) => pinned_small(curve),
        Subject::Field(field) => format!("p - 1 = {}\ngenerator = {}\n", &field.fp.modulus - 1u32, field.fp.generator),
    }
}

fn pinned_values(curve: &PrimeCurve) -> String {
    let flat = |element: &Element| match element.0.as_slice() {
        [number] => number.to_string(),
        numbers => format!("[{}]", numbers.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")),
    };
    let point = |[x, y]: &[Element; 2]| format!("[{}, {}]", flat(x), flat(y));
    let [p, r] = [&curve.fp.modulus, &curve.fr.modulus].map(|n| n - 1u32);
    let g1 = curve.as_edwards().map_or(&curve.g1.generator, |curve| &curve.generator);
    let text = format!("p - 1 = {p}\nr - 1 = {r}\ng1 = {}\n", point(g1));
    let Some(curve) = curve.as_pairing() else { return text };
    let g2 = &curve.g2.generator;
    let value = flat(&curve::textbook_pairing(curve, &Some(g1.clone()), &Some(g2.clone())));
    format!("{text}g2 = {}\ne(g1, g2) = {value}\n", point(g2))
}

fn pinned_small(curve: &SmallCurve) -> String {
    let (field, g) = (&curve.equation.field, &curve.generator);
    let list = |items: &[Vec<u8>]| format!("[{}]", Vec::from_iter(items.iter().map(|x| field.spell(x))).join(", "));
    let text = format!("p - 1 = {}\nr - 1 = {}\ng1 = {}\n", field.p - 1, &curve.fr.modulus - 1u32, list(g));
    let pairing = curve.k().map(|_| format!("g2 = {}\ne(g1, g2) = {}\n", list(g), list(&curve.textbook_pairing(g, g))));
    text + &pairing.unwrap_or_default()
}
