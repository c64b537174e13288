//! The subgroups of order r: which equations have one, and their generators.

use num_bigint::{BigInt, BigUint};

use super::Group;
use crate::description::{Coordinates, Diagnostic, Entry, Spanned};
use crate::math::{Element, EllipticCurve, Tower};

/// What is known of G1 or G2 before its equation is.
pub struct Subgroup<'a> {
    /// `g1` or `g2`.
    pub key: &'static str,
    /// The number of coefficients of a coordinate.
    pub size: usize,
    pub r: &'a BigUint,
    pub cofactor: &'a BigUint,
}

/// The value of `key`, if it is an element of the level of `size` coefficients.
pub fn element(
    fp: &Tower,
    size: usize,
    key: &str,
    Spanned { value, span }: &Spanned<Vec<BigInt>>,
    errors: &mut Vec<Diagnostic>,
) -> Option<Element> {
    let reason = match size {
        1 if value.len() != 1 => "an element of Fp is one integer".into(),
        _ if value.len() != size => format!("an element of Fp{size} is a list of {size} integers, lowest first"),
        _ if value.iter().any(|x| *x.magnitude() >= fp.p) => "every integer must be smaller than p".into(),
        _ => return Some(Element(value.iter().flat_map(|x| fp.integer(x.clone()).0).collect())),
    };
    errors.push(Diagnostic::new(format!("`{key}` is not in the field")).at(span, reason));
    None
}

impl Subgroup<'_> {
    /// The rule's generator: the first multiple by the cofactor that is not the identity, of the points with
    /// `x = 0, 1, 2, …` and the smaller `y`. It has order r only if the curve has the right order.
    fn first_point(&self, curve: &EllipticCurve) -> [Element; 2] {
        let mut points = (0u32..).filter_map(|x| curve.lift(&curve.tower.integer(x)));
        points.find_map(|point| curve.mul(&Some(point), self.cofactor)).expect("few points are killed by the cofactor")
    }

    fn has_order_r(&self, curve: &EllipticCurve, point: &[Element; 2]) -> bool {
        curve.mul(&Some(point.clone()), self.r).is_none()
    }

    /// The group of `y² = x³ + b` with the rule's generator, if r divides that curve's order.
    ///
    /// Of the six twists over a field only one has such an order, so one point of order r settles it.
    pub fn on(&self, tower: &Tower, b: &Element) -> Option<Group> {
        let curve = (!b.is_zero()).then(|| EllipticCurve { tower, b: b.clone() })?;
        let generator = self.first_point(&curve);
        self.has_order_r(&curve, &generator).then(|| Group { b: curve.b, generator, cofactor: self.cofactor.clone() })
    }

    /// A description's point, if its coordinates are field elements.
    pub fn coordinates(
        &self,
        fp: &Tower,
        entry: &Entry<Coordinates>,
        errors: &mut Vec<Diagnostic>,
    ) -> Option<Spanned<[Element; 2]>> {
        let given = entry.given()?;
        let [x, y] = [("x", &given.value[0]), ("y", &given.value[1])]
            .map(|(name, given)| element(fp, self.size, &format!("{}.{name}", self.key), given, errors));
        Some(Spanned { value: [x?, y?], span: given.span.clone() })
    }

    /// Replaces the rule's generator with a description's.
    pub fn adopt(&self, tower: &Tower, group: &mut Group, given: &Spanned<[Element; 2]>) -> Result<(), Diagnostic> {
        let (key, curve) = (self.key, EllipticCurve { tower, b: group.b.clone() });
        let derive = format!("leave out `[{key}]` to have a generator derived");
        if !curve.contains(&given.value) {
            let reversed = given.value.clone().map(|x| Element(x.0.into_iter().rev().collect()));
            let in_group = |point: &[Element; 2]| self.has_order_r(&curve, point);
            let help = if curve.contains(&reversed) {
                "the coefficients are in reverse order: write the lowest first".into()
            } else if let Some([_, y]) = curve.lift(&given.value[0]).filter(in_group) {
                format!("this x has `y = {}`, and its negative", super::canonical::element(&y))
            } else {
                format!("check it and the equation against their source, or {derive}")
            };
            let equation = if self.size == 1 { "curve" } else { "twist" };
            return Err(Diagnostic::new(format!("`{key}` is not on the {equation}"))
                .at(&given.span, format!("y^2 - x^3 must be {}", tower.spell(&curve.b)))
                .help(help));
        }
        if given.value != group.generator && !self.has_order_r(&curve, &given.value) {
            return Err(Diagnostic::new(format!("`{key}` does not have order r"))
                .at(&given.span, "it satisfies the equation, but r times it is not the identity")
                .help(format!("multiply it by the cofactor {:#x}, or {derive}", self.cofactor)));
        }
        group.generator = given.value.clone();
        Ok(())
    }
}
