//! The sextic twist: its element ω, its direction and its Frobenius constants.

use super::groups::Subgroup;
use super::{Group, Twist, TwistKind, towers};
use crate::description::{Diagnostic, Polynomial, Span, Spanned, one_of};
use crate::math::{Element, Tower};

/// The level of the tower over which a sextic twist with k = 12 is defined.
const LEVEL: usize = 1;

impl TwistKind {
    /// The twist's constant, for the curve's constant `b` and `xi = ω⁶`, which is not zero.
    pub(super) fn apply(self, tower: &Tower, b: &Element, xi: &Element) -> Element {
        tower.mul(b, &self.opposite().oriented(tower, xi))
    }

    /// What the map to the curve makes of a power of ω: itself, or its inverse.
    pub(super) fn oriented(self, tower: &Tower, x: &Element) -> Element {
        match self {
            Self::D => x.clone(),
            Self::M => tower.invert(x).expect("ω is not zero"),
        }
    }

    /// What stands between b and ξ in the twist's equation.
    pub fn operator(self) -> char {
        match self {
            Self::D => '/',
            Self::M => '*',
        }
    }

    pub(super) fn opposite(self) -> Self {
        match self {
            Self::D => Self::M,
            Self::M => Self::D,
        }
    }
}

/// `ω⁶`, if ω is a root of an irreducible sextic binomial over the twist's field.
pub fn sixth_power(tower: &Tower, omega: &Element) -> Option<Element> {
    tower.pow(omega, &6u32.into()).lowered(tower.size(LEVEL)).filter(|xi| towers::is_sextic_nonresidue(tower, xi))
}

/// The direction in which `xi` gives the twist that holds G2, and that group with the rule's generator.
pub fn locate(tower: &Tower, g2: &Subgroup, b: &Element, xi: &Element) -> (TwistKind, Group) {
    let mut kinds = [TwistKind::M, TwistKind::D].into_iter();
    let found = kinds.find_map(|kind| Some((kind, g2.on(tower, &kind.apply(tower, b, xi))?)));
    found.expect("r divides the order of one of the two sextic twists")
}

/// Completes a twist whose `omega` has the sixth power `xi`.
pub fn twist(tower: &Tower, kind: TwistKind, omega: Element, xi: &Element) -> Twist {
    // ω^(p - 1) = ξ^((p - 1)/6).
    let gamma = kind.oriented(tower, &tower.pow(xi, &(&tower.p / 6u32)));
    Twist { kind, level: LEVEL, omega, frobenius: [2u32, 3].map(|exponent| tower.pow(&gamma, &exponent.into())) }
}

/// The given ω, or else the tower's last variable, with its sixth power. `tower_span` takes the blame for the latter.
pub fn omega(
    tower: &Tower,
    given: Option<&Spanned<Polynomial>>,
    tower_span: &Span,
) -> Result<(Element, Element), Diagnostic> {
    let omega = match given {
        None => tower.variable(tower.steps.len() - 1),
        Some(given) => towers::evaluate(tower, &given.value).map_err(|name| {
            Diagnostic::new(format!("`omega` uses the unknown variable `{name}`"))
                .at(&given.span, format!("expected {}", one_of(tower.steps.iter().map(|step| step.variable.as_str()))))
        })?,
    };
    if let Some(xi) = sixth_power(tower, &omega) {
        return Ok((omega, xi));
    }
    let requirement = "must lie in Fp2, and be neither a square nor a cube there";
    let diagnostic = match given {
        Some(given) => Diagnostic::new("`omega` does not define a sextic twist")
            .at(&given.span, format!("its sixth power {requirement}")),
        None => Diagnostic::new("this `tower` needs an `omega`")
            .at(tower_span, format!("to serve as the default, the last variable's sixth power {requirement}")),
    };
    Err(diagnostic.maybe_help(working_omega(tower).map(|omega| format!("`omega = \"{}\"` works", tower.spell(&omega)))))
}

/// An element that `x ↦ x^(p²)` multiplies by a primitive sixth root of unity, as a Lagrange resolvent.
fn working_omega(tower: &Tower) -> Option<Element> {
    let fp = towers::prime(&tower.p);
    let zeta = Element(vec![fp.residue_symbol(&towers::cheapest(&fp, |x| towers::is_sextic_nonresidue(&fp, x)), 6)]);
    let roots = [fp.invert(&zeta)?, zeta];
    let images = tower.frobenius_images();
    let conjugate = |x: &Element| tower.linear_map(&images, &tower.linear_map(&images, x));
    let resolvent = |index: usize, root: &Element| {
        let terms =
            std::iter::successors(Some(tower.basis(index, images.len())), |x| Some(tower.mul(root, &conjugate(x))));
        tower.div(&terms.take(6).reduce(|sum, term| tower.add(&sum, &term))?, &tower.integer(6))
    };
    let mut resolvents =
        (0..images.len()).flat_map(|index| roots.iter().filter_map(move |root| resolvent(index, root)));
    resolvents.find(|omega| sixth_power(tower, omega).is_some())
}
