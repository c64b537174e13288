//! Builds the tower of fields: from a description's polynomials, or by the rule.

use std::collections::BTreeSet;

use num_bigint::BigUint;

use crate::description::{Diagnostic, Polynomial, Spanned, one_of};
use crate::math::{Element, Step, Tower};

/// The first element that works, by rising cost as a non-residue: of `t, 1 + t, 2 + t, …` for the tower's last
/// variable t, or of `-1, -2, …` in Fp. A fixed share of all elements must work.
pub fn cheapest(tower: &Tower, works: impl Fn(&Element) -> bool) -> Element {
    let (mut x, stride) = match tower.steps.len().checked_sub(1) {
        None => (tower.integer(-1), tower.integer(-1)),
        Some(last) => (tower.variable(last), tower.integer(1)),
    };
    while !works(&x) {
        x = tower.add(&x, &stride);
    }
    x
}

/// Whether `x⁶ - xi` is irreducible over the level of `xi`.
pub fn is_sextic_nonresidue(tower: &Tower, xi: &Element) -> bool {
    !tower.is_power(xi, 2) && !tower.is_power(xi, 3)
}

fn extended(tower: &Tower, variable: &str, degree: usize, nonresidue: Element) -> Tower {
    let mut tower = tower.clone();
    tower.steps.push(Step { variable: variable.into(), degree, nonresidue });
    tower
}

/// Fp alone.
pub fn prime(p: &BigUint) -> Tower {
    Tower { p: p.clone(), steps: Vec::new() }
}

/// The rule's Fp2: `u² + n` for the least n that gives a field.
pub fn quadratic(p: &BigUint) -> Tower {
    let fp = prime(p);
    extended(&fp, "u", 2, cheapest(&fp, |beta| !fp.is_power(beta, 2)))
}

/// The rule's steps above Fp2: `v³ - xi` and `w² - v`.
pub fn sextic(fp2: &Tower, xi: Element) -> Tower {
    let fp6 = extended(fp2, "v", 3, xi);
    extended(&fp6, "w", 2, fp6.variable(1))
}

/// The value of a polynomial in the tower's top level, or the variable that the tower lacks.
pub fn evaluate<'a>(tower: &Tower, polynomial: &'a Polynomial) -> Result<Element, &'a str> {
    let mut sum = tower.integer(0).lifted(tower.size(tower.steps.len()));
    for (monomial, coefficient) in &polynomial.terms {
        let mut term = tower.integer(coefficient.clone());
        for (name, &exponent) in monomial {
            let step = tower.steps.iter().position(|step| step.variable == *name).ok_or(name.as_str())?;
            term = tower.mul(&term, &tower.pow(&tower.variable(step), &exponent.into()));
        }
        sum = tower.add(&sum, &term);
    }
    Ok(sum)
}

/// The tower that a description gives. A step means nothing until those below it are right.
pub fn read(p: &BigUint, k: usize, given: &Spanned<Vec<Spanned<Polynomial>>>) -> Result<Tower, Diagnostic> {
    let wrong_degree = |reason: String| {
        Diagnostic::new(format!("`tower` must have degree {k}"))
            .at(&given.span, reason)
            .help("give steps of degrees 2, 3, 2 or 2, 2, 3, or leave `tower` out to have it derived")
    };
    let mut tower = prime(p);
    for polynomial in &given.value {
        let (variable, degree, nonresidue) = binomial(&tower, polynomial)?;
        let size = tower.size(tower.steps.len());
        if size == 1 && degree != 2 {
            return Err(Diagnostic::new("a `tower` that does not start with Fp2 is not supported")
                .at(&polynomial.span, "G2 lies over Fp2, so the first step must have degree 2"));
        }
        if !k.is_multiple_of(size * degree) {
            return Err(wrong_degree(format!("its first steps reach degree {}", size * degree)));
        }
        let above = extended(&tower, variable, degree, nonresidue.clone());
        if tower.is_power(&nonresidue, degree) {
            return Err(reducible(&tower, &above, k, polynomial));
        }
        tower = above;
    }
    match tower.size(tower.steps.len()) {
        size if size == k => Ok(tower),
        size => Err(wrong_degree(format!("its steps reach only degree {size}"))),
    }
}

/// Splits `t^degree - nonresidue`, where t is the one variable that is new.
fn binomial<'a>(tower: &Tower, given: &'a Spanned<Polynomial>) -> Result<(&'a str, usize, Element), Diagnostic> {
    let fault = |title: &str, reason: String| Diagnostic::new(title).at(&given.span, reason);
    let is_new = |name: &&str| tower.steps.iter().all(|step| step.variable != *name);
    let new: BTreeSet<_> = given.value.variables().filter(is_new).collect();
    let (Some(&variable), 1) = (new.first(), new.len()) else {
        let reason = match new.len() {
            0 => "it has no new variable".into(),
            2..=4 => format!("it could be {}", one_of(new)),
            count => format!("it has {count} new variables"),
        };
        return Err(fault("each step of `tower` must bring in one variable", reason)
            .help("list the steps from Fp up, as in [\"u^2 + 1\", \"v^3 - (1 + u)\", \"w^2 - v\"]"));
    };
    let terms = given.value.terms.clone().into_iter();
    let (leading, rest) = terms.partition(|(monomial, _)| monomial.contains_key(variable));
    let (leading, rest) = (Polynomial { terms: leading }, Polynomial { terms: rest });
    let degree = leading.terms.keys().map(|monomial| monomial[variable]).max().unwrap_or_default();
    let is_power = leading.terms.into_iter().eq([([(variable.into(), degree)].into(), 1.into())]);
    match evaluate(tower, &rest) {
        Ok(constant) if is_power && matches!(degree, 2 | 3) => Ok((variable, degree, tower.neg(&constant))),
        _ => Err(fault(
            "this step of `tower` is not supported",
            format!("a step is `{variable}^2 - c` or `{variable}^3 - c`, with c in the field below"),
        )),
    }
}

/// Explains why the last step of `tower` gives no field.
fn reducible(below: &Tower, tower: &Tower, k: usize, given: &Spanned<Polynomial>) -> Diagnostic {
    let index = below.steps.len();
    let Step { variable, degree, nonresidue } = &tower.steps[index];
    let size = below.size(index);
    let field = if size == 1 { "Fp".into() } else { format!("Fp{size}") };
    // The non-residue in Fp2 usually serves both of the steps above it.
    let works = |x: &Element| if size * 6 == k { is_sextic_nonresidue(below, x) } else { !below.is_power(x, *degree) };
    let working = extended(below, variable, *degree, cheapest(below, works));
    let power = if *degree == 2 { "square" } else { "cube" };
    Diagnostic::new(format!("`{}` in `tower` is reducible over {field}", tower.spell_step(index)))
        .at(&given.span, format!("{} is a {power} in {field}, so the quotient is not a field", below.spell(nonresidue)))
        .help(format!("`{}` is irreducible", working.spell_step(index)))
}
