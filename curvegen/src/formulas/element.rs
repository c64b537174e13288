//! Elements of a tower that record their arithmetic in a [`Builder`].

use std::cell::RefCell;
use std::ops::{Add, Mul, Neg, Sub};

use super::{Builder, Scalar, Strategy, tower};
use crate::math::{Element, Tower};

/// The context of one formula.
pub struct Tracer<'t> {
    builder: RefCell<&'t mut dyn Builder>,
    /// The coefficients of every [`Traced`], which can then be `Copy` and read like mathematics.
    elements: RefCell<Vec<Vec<Scalar>>>,
    pub tower: &'t Tower,
    pub strategy: Strategy,
}

/// An element of some level of the tower. Operands may come from different levels.
#[derive(Clone, Copy)]
pub struct Traced<'t> {
    pub tracer: &'t Tracer<'t>,
    index: usize,
}

impl<'t> Tracer<'t> {
    pub fn new(builder: &'t mut dyn Builder, tower: &'t Tower, strategy: Strategy) -> Self {
        Self { builder: RefCell::new(builder), elements: RefCell::default(), tower, strategy }
    }

    /// The element with these coefficients over Fp.
    pub fn element(&'t self, scalars: Vec<Scalar>) -> Traced<'t> {
        let mut elements = self.elements.borrow_mut();
        elements.push(scalars);
        Traced { tracer: self, index: elements.len() - 1 }
    }

    pub fn constant(&'t self, value: &Element) -> Traced<'t> {
        self.element(value.0.iter().map(|x| self.builder.borrow_mut().constant(x.clone().into())).collect())
    }

    pub fn integer(&'t self, value: i64) -> Traced<'t> {
        self.constant(&self.tower.integer(value))
    }

    /// The element with these coefficients over the level of `size` scalars.
    pub fn join(&'t self, size: usize, parts: &[Traced<'t>]) -> Traced<'t> {
        self.element(parts.iter().flat_map(|part| part.lifted(size).scalars()).collect())
    }
}

impl<'t> Traced<'t> {
    pub fn scalars(self) -> Vec<Scalar> {
        self.tracer.elements.borrow()[self.index].clone()
    }

    /// The degree of its level over Fp.
    pub fn size(self) -> usize {
        self.tracer.elements.borrow()[self.index].len()
    }

    /// The same value in a level no lower than its own.
    pub fn lifted(self, size: usize) -> Self {
        if size == self.size() {
            return self;
        }
        let mut scalars = self.scalars();
        scalars.resize(size, self.tracer.builder.borrow_mut().constant(0.into()));
        self.tracer.element(scalars)
    }

    /// Its coefficients over the level of `size` scalars.
    pub fn chunks(self, size: usize) -> Vec<Self> {
        self.scalars().chunks(size).map(|chunk| self.tracer.element(chunk.to_vec())).collect()
    }

    /// Its coefficients over the level just below, and the non-residue of that step.
    pub fn parts(self) -> (Vec<Self>, Self) {
        let step = &self.tracer.tower.steps[self.tracer.tower.level_of(self.size()) - 1];
        (self.chunks(self.size() / step.degree), self.tracer.constant(&step.nonresidue))
    }

    pub fn reduced(self) -> Self {
        self.map(|builder, x| builder.reduce(x))
    }

    /// Whether it is zero by construction.
    pub fn is_zero(self) -> bool {
        self.is(0)
    }

    /// Whether it is this small integer by construction.
    pub fn is(self, value: i64) -> bool {
        let builder = self.tracer.builder.borrow();
        self.scalars().iter().enumerate().all(|(i, &x)| builder.small(x) == Some(if i == 0 { value } else { 0 }))
    }

    /// Whether it is a constant that multiplies by additions alone.
    pub fn is_small(self) -> bool {
        let builder = self.tracer.builder.borrow();
        self.scalars().iter().all(|&x| builder.small(x).is_some())
    }

    pub fn square(self) -> Self {
        if self.size() == 1 {
            return self * self;
        }
        let (parts, nonresidue) = self.reduced().parts();
        self.tracer.join(nonresidue.size(), &tower::square(&parts, nonresidue))
    }

    fn map(self, mut f: impl FnMut(&mut dyn Builder, Scalar) -> Scalar) -> Self {
        let scalars = self.scalars().into_iter().map(|x| f(*self.tracer.builder.borrow_mut(), x)).collect();
        self.tracer.element(scalars)
    }
}

impl Add for Traced<'_> {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        if self.size() < other.size() {
            return other + self;
        }
        let mut addends = other.scalars().into_iter();
        self.map(|builder, x| addends.next().map_or(x, |y| builder.add(x, y)))
    }
}

impl Neg for Traced<'_> {
    type Output = Self;

    fn neg(self) -> Self {
        -1 * self
    }
}

impl Sub for Traced<'_> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl<'t> Mul<Traced<'t>> for i64 {
    type Output = Traced<'t>;

    fn mul(self, x: Traced<'t>) -> Traced<'t> {
        x.map(|builder, x| builder.scale(x, self))
    }
}

impl Mul for Traced<'_> {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        let (high, low) = if self.size() < other.size() { (other, self) } else { (self, other) };
        let tracer = self.tracer;
        if low.size() == 1 {
            let y = low.scalars()[0];
            return high.map(|builder, x| builder.mul(x, y));
        }
        if low.size() < high.size() {
            let products: Vec<_> = high.chunks(low.size()).into_iter().map(|x| x * low).collect();
            return tracer.join(low.size(), &products);
        }
        let (product, nonresidue) = if high.is_small() || low.is_small() {
            let (a, nonresidue) = high.parts();
            (tower::schoolbook(&a, &low.parts().0, nonresidue), nonresidue)
        } else {
            let (a, nonresidue) = high.reduced().parts();
            (tower::karatsuba(&a, &low.reduced().parts().0, nonresidue), nonresidue)
        };
        tracer.join(nonresidue.size(), &product)
    }
}
