//! G1, G2 and Gt, which are written additively.

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;
use core::ops::{Add, Mul, Neg, Sub};

use subtle::{Choice, ConstantTimeEq};

use super::context::{Shared, Side};
use super::engine::{Group, Table, Term};
use super::{Error, Fr, Pairing};
use crate::modular::words::Buffer;

/// Tells points from Gt. No other type can implement it.
pub trait Marker: Clone + Sealed {}

pub trait Sealed {
    const IS_TARGET: bool;
}

/// Marks G1 and G2.
#[derive(Clone, Debug)]
pub enum Points {}

/// Marks Gt.
#[derive(Clone, Debug)]
pub enum Target {}

impl Marker for Points {}
impl Marker for Target {}

impl Sealed for Points {
    const IS_TARGET: bool = false;
}

impl Sealed for Target {
    const IS_TARGET: bool = true;
}

/// An element of G1, G2 or Gt.
///
/// `&a + &b`, `&a - &b` and `&a * &scalar` give a `Result`, which is an error for operands of different groups.
#[derive(Clone)]
pub struct Element<M> {
    pub(super) context: Shared,
    pub(super) side: Side,
    pub(super) words: Buffer,
    /// It follows from the calls that made the element, never from its value.
    pub(super) is_normal: bool,
    marker: PhantomData<M>,
}

/// A point of G1 or G2. Only the curve says whether those are one group, so they are one type.
pub type Point = Element<Points>;
/// A first argument of the pairing.
pub type G1 = Point;
/// A second argument.
pub type G2 = Point;
/// A value of the pairing.
pub type Gt = Element<Target>;

impl<M: Marker> Element<M> {
    pub(super) fn new(context: &Shared, side: Side, words: Buffer) -> Self {
        Self { context: context.clone(), side: context.side(side), words, is_normal: M::IS_TARGET, marker: PhantomData }
    }

    pub(super) fn normal(context: &Shared, side: Side, words: Buffer) -> Self {
        Self { is_normal: true, ..Self::new(context, side, words) }
    }

    pub(super) fn identity(context: &Shared, side: Side) -> Self {
        Self::normal(context, side, context.group(side).identity())
    }

    pub(super) fn group(&self) -> &dyn Group {
        self.context.group(self.side)
    }

    pub(super) fn normal_words(&self) -> Cow<'_, Buffer> {
        if self.is_normal {
            Cow::Borrowed(&self.words)
        } else {
            Cow::Owned(self.context.curve(self.side).normalize(&self.words))
        }
    }

    /// Whether it belongs to this group of that pairing.
    pub(super) fn require(&self, context: &Shared, side: Side) -> Result<(), Error> {
        context.admit(&self.context).and((self.side == context.side(side)).then_some(()).ok_or(Error::DifferentGroups))
    }

    fn changed(&self, change: impl FnOnce(&dyn Group, &mut [u64])) -> Self {
        let mut words = self.words.clone();
        change(self.group(), &mut words);
        Self::new(&self.context, self.side, words)
    }

    /// Whether this is the neutral element.
    pub fn is_identity(&self) -> Choice {
        self.group().is_identity(&self.words)
    }

    /// Whether its order divides r. Only a G2 that holds every point of the twist has others, unless a decoder with
    /// `unchecked` in its name gave them.
    pub fn is_torsion_free(&self) -> Choice {
        self.group().is_torsion_free(&self.words)
    }

    /// Twice this, which in Gt is its square.
    #[must_use]
    pub fn double(&self) -> Self {
        self.changed(|group, x| group.double(x))
    }

    /// The multiple by a big-endian integer of any length, which is taken modulo the order. Its time depends on that
    /// length alone.
    #[must_use]
    pub fn mul_be_bytes(&self, integer: &[u8]) -> Self {
        self.times(&Fr::from_integer(&self.context, &Buffer::from_be_bytes(integer)))
    }

    pub(super) fn times(&self, scalar: &Fr) -> Self {
        Self::new(&self.context, self.side, self.group().sum_of_multiples(&[(&self.words, &scalar.integer())]))
    }
}

impl Point {
    /// Whether it can be a first argument of the pairing.
    pub fn is_in_g1(&self) -> bool {
        self.side == Side::G1
    }

    /// Whether it can be a second.
    pub fn is_in_g2(&self) -> bool {
        self.side == self.context.side(Side::G2)
    }

    /// The same point, with the inversion done that each pairing and each encoding of a sum or a multiple would repeat.
    #[must_use]
    pub fn normalize(&self) -> Self {
        Self::normal(&self.context, self.side, self.normal_words().into_owned())
    }

    /// Maps any point of the curve into the subgroup of order r, as a compiled module does.
    #[must_use]
    pub fn clear_cofactor(&self) -> Self {
        Self::new(&self.context, self.side, self.context.curve(self.side).clear_cofactor(&self.words))
    }
}

impl<L> Pairing<L> {
    /// The sum of the multiples in one group, or an error if a term belongs to another. With no terms, points sum to the
    /// identity of G1.
    pub fn sum_of_multiples<M: Marker>(&self, terms: &[(&Element<M>, &Fr)]) -> Result<Element<M>, Error> {
        self.combine(terms, |group, terms| group.sum_of_multiples(terms))
    }

    /// The same, in a time that depends on the terms. It is much faster for many.
    pub fn msm_vartime<M: Marker>(&self, terms: &[(&Element<M>, &Fr)]) -> Result<Element<M>, Error> {
        self.combine(terms, |group, terms| group.msm_vartime(terms))
    }

    fn combine<M: Marker>(
        &self,
        terms: &[(&Element<M>, &Fr)],
        sum: fn(&dyn Group, &[Term]) -> Buffer,
    ) -> Result<Element<M>, Error> {
        let (context, default) = (&self.context, if M::IS_TARGET { Side::Gt } else { Side::G1 });
        let side = terms.first().map_or(default, |(element, _)| element.side);
        terms
            .iter()
            .try_for_each(|(element, scalar)| element.require(context, side).and(context.admit(&scalar.context)))?;
        let integers = Vec::from_iter(terms.iter().map(|(_, scalar)| scalar.integer()));
        let terms = terms.iter().zip(&integers).map(|((element, _), integer)| (&element.words[..], &integer[..]));
        Ok(Element::new(context, side, sum(context.group(side), &Vec::from_iter(terms))))
    }
}

impl<M: Marker> Add for &Element<M> {
    type Output = Result<Element<M>, Error>;

    fn add(self, other: Self) -> Self::Output {
        other.require(&self.context, self.side).map(|()| self.changed(|group, x| group.add(x, &other.words)))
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
        self.context.admit(&scalar.context).map(|()| self.times(scalar))
    }
}

impl<M: Marker> Neg for &Element<M> {
    type Output = Element<M>;

    /// The identity may become `(0 : -1 : 0)`, which serves as well.
    fn neg(self) -> Element<M> {
        Element { is_normal: self.is_normal, ..self.changed(|group, x| group.negate(x)) }
    }
}

/// Elements of different groups are unequal.
impl<M: Marker> ConstantTimeEq for Element<M> {
    fn ct_eq(&self, other: &Self) -> Choice {
        other.require(&self.context, self.side).map_or(0.into(), |()| self.group().equal(&self.words, &other.words))
    }
}

impl<M: Marker> PartialEq for Element<M> {
    fn eq(&self, other: &Self) -> bool {
        self.ct_eq(other).into()
    }
}

impl<M: Marker> Eq for Element<M> {}

/// An element with tables of its multiples.
#[derive(Clone)]
pub struct FixedBase<M> {
    context: Shared,
    side: Side,
    table: Table,
    marker: PhantomData<M>,
}

impl<M: Marker> FixedBase<M> {
    /// Takes as long as several multiples without tables.
    pub fn new(Element { context, side, words, .. }: &Element<M>) -> Self {
        let table = context.shared_group(*side).tabulate(words, context.zr.bits());
        Self { context: context.clone(), side: *side, table, marker: PhantomData }
    }

    /// The multiple of the base.
    ///
    /// # Errors
    ///
    /// If the scalar belongs to another group.
    pub fn mul(&self, scalar: &Fr) -> Result<Element<M>, Error> {
        self.context.admit(&scalar.context)?;
        Ok(Element::new(&self.context, self.side, (self.table)(&scalar.integer())))
    }
}

impl<M> fmt::Debug for FixedBase<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FixedBase").finish_non_exhaustive()
    }
}
