//! What a value means modulo p: a linear combination of a routine's arguments and of products of such combinations.
//!
//! A graph and the code for it get equal forms, however the code orders its work, groups its sums or reduces.

use num_bigint::BigInt;
use num_integer::Integer;
use rustc_hash::FxHashMap;

use super::{Atom, Dyadic, Form};
use crate::statement::{Node, Place, Routine};

pub struct Residues<'p> {
    p: &'p BigInt,
    atoms: FxHashMap<Origin, Atom>,
    /// If a constant may move into and out of a factor: the inverses of those that have so far.
    inverses: Option<FxHashMap<Dyadic, Dyadic>>,
}

#[derive(PartialEq, Eq, Hash)]
enum Origin {
    Argument(usize, Place),
    Product([Form; 2]),
    Unknown(usize),
}

impl<'p> Residues<'p> {
    pub fn new(p: &'p BigInt) -> Self {
        Self { p, atoms: FxHashMap::default(), inverses: None }
    }

    /// For code that may scale a factor in place of its product.
    pub fn with_free_factors(p: &'p BigInt) -> Self {
        Self { inverses: Some(FxHashMap::default()), ..Self::new(p) }
    }

    /// Divides a factor by its first coefficient, and gives that.
    fn take_constant(&mut self, factor: &mut Form) -> Dyadic {
        let (p, first) = (self.p, factor.coefficients().next().cloned().filter(|x| !x.is_zero()));
        let Some((inverses, first)) = self.inverses.as_mut().zip(first) else { return Dyadic::ONE };
        let inverse =
            inverses.entry(first.clone()).or_insert_with(|| first.floor().modinv(p).unwrap_or_default().into());
        if inverse.is_zero() {
            return Dyadic::ONE;
        }
        let monic = factor.times(inverse);
        *factor = self.reduced(monic);
        first
    }

    fn named(&mut self, origin: Origin) -> Form {
        let next = self.atoms.len() as Atom;
        Form::atom(*self.atoms.entry(origin).or_insert(next))
    }

    /// A coefficient of an argument, in one of the computations that run side by side.
    pub fn argument(&mut self, computation: usize, place: Place) -> Form {
        self.named(Origin::Argument(computation, place))
    }

    /// A value that is related to no other.
    pub fn unknown(&mut self) -> Form {
        self.named(Origin::Unknown(self.atoms.len()))
    }

    /// With each of its integer coefficients as near to zero as can be.
    pub fn reduced(&self, mut form: Form) -> Form {
        let coefficients = form.terms.iter_mut().map(|term| &mut term.1).chain([&mut form.constant]);
        for x in coefficients.filter(|x| x.log2().is_some_and(|top| top + 2 >= self.p.bits() as i32)) {
            let half: BigInt = self.p >> 1;
            *x = ((x.floor() + &half).mod_floor(self.p) - half).into();
        }
        form.terms.retain(|term| !term.1.is_zero());
        form
    }

    pub fn product(&mut self, a: &Form, b: &Form) -> Form {
        let mut factors = [a, b].map(|x| self.reduced(x.clone()));
        if let (Some(i), true) = (factors.iter().position(|x| x.terms.is_empty()), self.inverses.is_some()) {
            return self.reduced(factors[1 - i].times(&factors[i].constant));
        }
        let [a, b] = factors.each_mut().map(|factor| self.take_constant(factor));
        factors.sort_by(|a, b| (&a.terms, &a.constant).cmp(&(&b.terms, &b.constant)));
        let product = self.named(Origin::Product(factors)).times(&(&a * &b));
        self.reduced(product)
    }

    /// What each coefficient of each written argument must be after the routine.
    pub fn results(&mut self, routine: &Routine, computation: usize) -> Vec<(Place, Form)> {
        let mut values: Vec<Form> = Vec::with_capacity(routine.nodes.len());
        for node in &routine.nodes {
            let value = match *node {
                Node::Argument(place) => self.argument(computation, place),
                Node::Constant(ref value) => Form::constant(value.clone().into()),
                Node::Sum(a, b) => values[a].plus(&values[b]),
                Node::Difference(a, b) => values[a].minus(&values[b]),
                Node::Multiple(a, factor) => values[a].times(&Dyadic::new(factor.into(), 0)),
                Node::Product(a, b) => self.product(&values[a], &values[b]),
            };
            values.push(self.reduced(value));
        }
        let value = |place: Place| match routine.results.iter().find(|result| result.0 == place) {
            Some(&(_, node)) => (place, values[node].clone()),
            None => (place, self.argument(computation, place)),
        };
        routine.places().filter(|place| routine.parameters[place.parameter].is_written).map(value).collect()
    }
}
