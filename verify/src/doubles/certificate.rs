//! What a kernel needs of its operands, and what it then guarantees. Bounds are magnitudes, as doubles rounded up.

use crate::algebra::{Dyadic, Form};
use crate::failure::{Locate, Outcome};

/// No bound but zero is less, so no product of two underflows.
const TINY: f64 = f64::from_bits((1023 - 400) << 52);

/// At least `a + b`, for numbers that are not negative.
#[inline]
pub fn sum(a: f64, b: f64) -> f64 {
    let sum = a + b;
    if sum - a == b && sum - b == a { sum } else { sum.next_up() }
}

/// At least `a·b`, likewise.
#[inline]
pub fn product(a: f64, b: f64) -> f64 {
    let is_exact = a.to_bits() << 12 == 0 || b.to_bits() << 12 == 0;
    match a * b {
        product if product > 0.0 && product < TINY => TINY,
        product if is_exact => product,
        product => product.next_up(),
    }
}

pub fn above(x: &Dyadic) -> f64 {
    x.magnitude_between()[0]
}

/// A form with the magnitudes of its coefficients.
#[derive(Clone, Default)]
pub struct Radius {
    pub terms: Vec<(u32, f64)>,
    pub constant: f64,
}

impl Radius {
    pub fn of(form: &Form) -> Self {
        Self {
            terms: form.terms.iter().map(|(atom, x)| (*atom as u32, above(x))).collect(),
            constant: above(&form.constant),
        }
    }

    /// A bound on the sum of the forms.
    pub fn of_all(forms: &[Form]) -> Self {
        let radii = Vec::from_iter(forms.iter().map(Self::of));
        Self {
            constant: radii.iter().map(|x| x.constant).fold(0.0, sum),
            terms: radii.into_iter().flat_map(|x| x.terms).collect(),
        }
    }

    #[inline]
    fn given(&self, atoms: &[f64]) -> f64 {
        self.terms.iter().fold(self.constant, |total, &(atom, x)| sum(total, product(x, atoms[atom as usize])))
    }
}

/// What an atom stands for, as far as its bound goes.
pub enum Definition {
    /// The caller gives its bound.
    Input,
    /// Another name for a form.
    Factor(Radius),
    Product(u32, u32),
    /// What a form leaves beside its nearest multiple of twice this number.
    Rest(f64, Radius),
    /// What rounding a form to a double drops.
    Error(Radius),
}

/// A form, without its constant, must be within `room` of zero.
pub struct Condition {
    pub radius: Radius,
    pub room: f64,
    pub line: u32,
    pub otherwise: &'static str,
    /// Whether the form is that of the result's top digit, which the value bounds.
    pub is_top: bool,
}

/// Bounds on each digit or column, and on their value in units of the top one.
#[derive(Clone)]
pub struct Bound {
    pub digits: Vec<f64>,
    pub value: f64,
}

impl Bound {
    /// For digits of which nothing else is known.
    pub fn of_digits(digits: Vec<f64>, width: i32) -> Self {
        let bound = Self { digits, value: 0.0 };
        Self { value: sum(bound.digits[bound.digits.len() - 1], bound.below_top(width)), ..bound }
    }

    /// What the other digits come to, in units of the top one.
    fn below_top(&self, width: i32) -> f64 {
        let (top, unit) = (self.digits.len() - 1, above(&Dyadic::power(-width)));
        self.digits[..top].iter().fold(0.0, |total, &digit| product(sum(total, digit), unit))
    }

    /// The top digit is the value less the others, so a small value bounds it.
    pub fn tightened(mut self, width: i32) -> Self {
        let top = self.digits.len() - 1;
        self.digits[top] = self.digits[top].min(sum(self.value, self.below_top(width)).floor());
        self
    }

    /// Whether it implies a tightened bound.
    pub fn is_within(&self, other: &Self) -> bool {
        let top = self.digits.len() - 1;
        self.value <= other.value && self.digits[..top].iter().zip(&other.digits).all(|(a, b)| a <= b)
    }
}

pub struct Certificate {
    pub definitions: Vec<Definition>,
    pub conditions: Vec<Condition>,
    /// The result's digits or columns, which are integers.
    pub results: Vec<Radius>,
    /// Their value, unless it follows from those of the operands.
    pub value: Option<Radius>,
    pub width: i32,
}

impl Certificate {
    /// Every atom is defined by exact arithmetic, whether the conditions hold or not. So all bounds come first, and a
    /// condition may lean on any of them.
    pub fn check(&self, inputs: &[f64], value: f64) -> Outcome<Bound> {
        let mut atoms = Vec::with_capacity(self.definitions.len());
        for definition in &self.definitions {
            atoms.push(match definition {
                Definition::Input => inputs[atoms.len()],
                Definition::Factor(radius) => radius.given(&atoms),
                Definition::Product(a, b) => product(atoms[*a as usize], atoms[*b as usize]),
                Definition::Rest(half, radius) => half.min(radius.given(&atoms)),
                // Half a unit in the last place of the greatest value.
                Definition::Error(radius) => {
                    product(f64::from_bits(radius.given(&atoms).to_bits() >> 52 << 52), f64::EPSILON / 2.0)
                }
            });
        }
        let digits = self.results.iter().map(|radius| radius.given(&atoms).floor()).collect();
        let value = self.value.as_ref().map_or(value, |radius| radius.given(&atoms));
        let bound = Bound { digits, value }.tightened(self.width);
        // Digits are integers only once all conditions hold, so the margin takes back what rounding down has gained.
        let top = sum(bound.digits[self.results.len() - 1], sum(self.results[self.results.len() - 1].constant, 2.0));
        let holds = |x: &&Condition| x.is_top && top <= x.room || x.radius.given(&atoms) <= x.room;
        match self.conditions.iter().find(|condition| !holds(condition)) {
            Some(Condition { line, otherwise, .. }) => fail!(Unproved, "{otherwise}").at(*line),
            None => Ok(bound),
        }
    }
}
