//! G1 and Gt, which are written additively.

use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;
use core::ops::{Add, Mul, Neg, Sub};

use subtle::{Choice, ConstantTimeEq};

use super::field::Fq;
use super::group::Shared;
use super::laws::Kind;
use super::{Error, Fr};
use crate::modular::fixed::Combs;
use crate::modular::power::Chain;
use crate::modular::words::{self, Buffer};

/// Tells G1 from Gt. No other type can implement it.
pub trait Marker: Clone {
    #[doc(hidden)]
    const KIND: Kind;
}

/// Marks G1.
#[derive(Clone, Debug)]
pub enum Points {}

/// Marks Gt.
#[derive(Clone, Debug)]
pub enum Target {}

impl Marker for Points {
    const KIND: Kind = Kind::Points;
}

impl Marker for Target {
    const KIND: Kind = Kind::Circle;
}

/// An element of G1 or Gt, whose order divides r.
///
/// `&a + &b`, `&a - &b` and `&a * &scalar` give a `Result`, which is an error for operands of different groups.
#[derive(Clone)]
pub struct Element<M> {
    pub(super) group: Shared,
    pub(super) words: Buffer,
    marker: PhantomData<M>,
}

/// A point. The pairing is symmetric, so this is G2 too.
pub type G1 = Element<Points>;
/// A value of the pairing.
pub type Gt = Element<Target>;

impl<M: Marker> Element<M> {
    pub(super) fn new(group: &Shared, words: Buffer) -> Self {
        Self { group: group.clone(), words, marker: PhantomData }
    }

    pub(super) fn identity(group: &Shared) -> Self {
        Self::from_value(group, group.law(M::KIND).one())
    }

    fn from_value(group: &Shared, value: Buffer) -> Self {
        Self::new(group, group.law(M::KIND).leave(value))
    }

    fn value(&self) -> Buffer {
        self.group.law(M::KIND).enter(&self.words)
    }

    pub(super) fn parts<const N: usize>(&self) -> [Fq<'_, N>; 2] {
        Fq::load(&self.group.fq, &self.words)
    }

    /// Whether this is the neutral element.
    pub fn is_identity(&self) -> Choice {
        self.group.law(M::KIND).is_identity(&self.value())
    }

    /// Twice this, which in Gt is its square.
    pub fn double(&self) -> Self {
        self.plus(None)
    }

    fn plus(&self, other: Option<&[u64]>) -> Self {
        let mut value = self.value();
        self.group.law(M::KIND).multiply(&mut value, other);
        Self::from_value(&self.group, value)
    }

    /// The multiple by a big-endian integer of any length. Its time depends on that length alone.
    pub fn mul_be_bytes(&self, integer: &[u8]) -> Self {
        self.times(&Buffer::from_be_bytes(integer), 8 * integer.len())
    }

    pub(super) fn times(&self, integer: &[u64], bits: usize) -> Self {
        Self::from_value(&self.group, self.group.law(M::KIND).combine([(self.value(), integer, bits)]))
    }

    pub(super) fn sum_of_multiples(group: &Shared, terms: &[(&Self, &Fr)]) -> Result<Self, Error> {
        /// Terms that share their doublings. More would need much memory, and save little.
        const AT_ONCE: usize = 32;
        terms.iter().try_for_each(|(element, scalar)| group.admit(&element.group).and(group.admit(&scalar.group)))?;
        let mut law = group.law(M::KIND);
        let mut sum = law.one();
        for terms in terms.chunks(AT_ONCE) {
            let integers: Vec<Buffer> = terms.iter().map(|(_, scalar)| scalar.integer()).collect();
            let terms = terms.iter().zip(&integers).map(|((x, _), integer)| (x.value(), &integer[..], group.zr.bits()));
            let part = law.combine(terms);
            law.multiply(&mut sum, Some(&part));
        }
        Ok(Self::from_value(group, sum))
    }
}

impl<M: Marker> Add for &Element<M> {
    type Output = Result<Element<M>, Error>;

    fn add(self, other: Self) -> Self::Output {
        self.group.admit(&other.group).map(|()| self.plus(Some(&other.value())))
    }
}

impl<M: Marker> Sub for &Element<M> {
    type Output = Result<Element<M>, Error>;

    fn sub(self, other: Self) -> Self::Output {
        self + &-other
    }
}

impl<M: Marker> Mul<&Fr> for &Element<M> {
    type Output = Result<Element<M>, Error>;

    fn mul(self, scalar: &Fr) -> Self::Output {
        self.group.admit(&scalar.group).map(|()| self.times(&scalar.integer(), self.group.zr.bits()))
    }
}

impl<M: Marker> Neg for &Element<M> {
    type Output = Element<M>;

    fn neg(self) -> Element<M> {
        let [x, y]: [Fq; 2] = self.parts();
        Element::new(&self.group, Fq::stored(&[x, -y]))
    }
}

/// Elements of different groups are unequal.
impl<M> ConstantTimeEq for Element<M> {
    fn ct_eq(&self, other: &Self) -> Choice {
        Choice::from(u8::from(self.group.admit(&other.group).is_ok())) & words::equal(&self.words, &other.words)
    }
}

impl<M> PartialEq for Element<M> {
    fn eq(&self, other: &Self) -> bool {
        self.ct_eq(other).into()
    }
}

impl<M> Eq for Element<M> {}

/// An element with tables of its multiples: at most 256 of them.
#[derive(Clone)]
pub struct FixedBase<M> {
    group: Shared,
    combs: Combs,
    marker: PhantomData<M>,
}

impl<M: Marker> FixedBase<M> {
    /// Takes about as long as two multiples without tables.
    pub fn new(base: &Element<M>) -> Self {
        let combs = Combs::new(&mut base.group.law(M::KIND), base.value(), base.group.zr.bits());
        Self { group: base.group.clone(), combs, marker: PhantomData }
    }

    /// The multiple of the base.
    ///
    /// # Errors
    ///
    /// If the scalar belongs to another group.
    pub fn mul(&self, scalar: &Fr) -> Result<Element<M>, Error> {
        self.group.admit(&scalar.group)?;
        Ok(Element::from_value(&self.group, self.combs.pow(&mut self.group.law(M::KIND), &scalar.integer())))
    }
}

impl<M> fmt::Debug for FixedBase<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FixedBase").finish_non_exhaustive()
    }
}
