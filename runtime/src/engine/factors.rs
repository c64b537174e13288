//! The prime factors of a composite order, and the subgroups that they give.

use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use subtle::{Choice, ConditionallySelectable, ConstantTimeEq, CtOption};

use super::{Gt, Pairing, PairingParams};
use crate::field::{Reader, Residue};
use crate::point::Projective;
use crate::words::{Element, read_words};

type Words<E> = <<E as PairingParams>::Scalar as Residue>::Words;

/// The bases of the Miller-Rabin test. It is to catch mistakes, as the factors' owner has no reason to cheat.
const WITNESSES: [u64; 8] = [2, 3, 5, 7, 11, 13, 17, 19];

/// The prime factors of a composite order n, which are secret.
///
/// Checking and using them takes a time that depends on their number and not on their values. `Debug` shows nothing
/// of them, and with the feature `zeroize` they are wiped when this is dropped.
pub struct Factors<E: Pairing>(Vec<Subgroup<E>>);

/// The elements of G1 and of Gt whose order divides one prime factor of n.
pub struct Subgroup<E: Pairing> {
    order: Words<E>,
    /// 1 modulo that factor, and 0 modulo the others.
    projector: Words<E>,
}

/// Why some numbers are not the factors of a module's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FactorError {
    /// A line of the text is not the next name and a number that fits.
    #[non_exhaustive]
    Syntax {
        /// Its number, from 1.
        line: usize,
    },
    /// The product is not the order.
    WrongProduct,
    /// Two of them have a common factor.
    NotCoprime,
    /// One is not prime.
    NotPrime,
    /// They are right, but the module's generator lacks one of them in its order.
    GeneratorOrder,
}

impl fmt::Display for FactorError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Syntax { line } => write!(f, "line {line} is not the next of `n0`, `n1`, … and a factor's digits"),
            Self::WrongProduct => f.write_str("the product of the factors is not the order of the groups"),
            Self::NotCoprime => f.write_str("the factors must be distinct primes, but two have a common divisor"),
            Self::NotPrime => f.write_str("a factor is not prime"),
            Self::GeneratorOrder => {
                f.write_str("the generator does not have full order: describe the curve with another")
            }
        }
    }
}

impl core::error::Error for FactorError {}

impl<E: Pairing> Factors<E> {
    /// Takes each prime factor as a big-endian integer of any length.
    ///
    /// # Errors
    ///
    /// Unless they are distinct primes whose product is the order, and the generator has that very order.
    pub fn from_be_bytes(factors: &[impl AsRef<[u8]>]) -> Result<Self, FactorError> {
        let (mut unchecked, mut all_fit) = (Self(Vec::with_capacity(factors.len())), Choice::from(1));
        for factor in factors {
            let (order, fits) = read_words(factor.as_ref().iter().rev());
            unchecked.0.push(Subgroup { order, projector: Element::ZERO });
            all_fit &= fits;
        }
        require(all_fit, FactorError::WrongProduct)?;
        unchecked.checked()
    }

    /// One for each factor, in the order in which they were given.
    pub fn subgroups(&self) -> &[Subgroup<E>] {
        &self.0
    }

    /// Branches only on verdicts.
    fn checked(mut self) -> Result<Self, FactorError> {
        require(self.multiply_to_order(), FactorError::WrongProduct)?;
        // Modulo one factor, the sum of the cofactors is that factor's own.
        let sum: E::Scalar = (0..self.0.len()).map(|i| self.cofactor(i)).sum();
        let inverse = sum.inverse().into_option().ok_or(FactorError::NotCoprime)?;
        for i in 0..self.0.len() {
            self.0[i].projector = (self.cofactor(i) * inverse).to_integer();
        }
        let all = |test: fn(&Subgroup<E>) -> Choice| self.0.iter().fold(Choice::from(1), |all, x| all & test(x));
        require(all(Subgroup::has_prime_order), FactorError::NotPrime)?;
        require(all(|subgroup| !subgroup.g1_generator().is_identity()), FactorError::GeneratorOrder)?;
        Ok(self)
    }

    /// The product of the other factors.
    fn cofactor(&self, index: usize) -> E::Scalar {
        let others = self.0.iter().enumerate().filter(|&(i, _)| i != index);
        others.fold(1.into(), |product, (_, other)| product * other.order())
    }

    fn multiply_to_order(&self) -> Choice {
        let (mut product, mut overflow) = (Words::<E>::ZERO, 0);
        product.words_mut()[0] = 1;
        for factor in &self.0 {
            let before = core::mem::replace(&mut product, Element::ZERO);
            for (i, &a) in before.words().iter().enumerate() {
                let (mut carry, mut beyond) = (0, 0);
                for (j, &b) in factor.order.words().iter().enumerate() {
                    let word = product.words_mut().get_mut(i + j).unwrap_or(&mut beyond);
                    (*word, carry) = a.carrying_mul_add(b, *word, carry);
                    overflow |= beyond;
                }
                overflow |= carry;
            }
        }
        overflow.ct_eq(&0) & product.words().ct_eq(E::Scalar::ORDER.words())
    }
}

fn require(holds: Choice, error: FactorError) -> Result<(), FactorError> {
    bool::from(holds).then_some(()).ok_or(error)
}

impl<E: Pairing> Subgroup<E> {
    /// The prime factor, as a scalar. Multiplying by it removes an element's part in this subgroup.
    pub fn order(&self) -> E::Scalar {
        E::Scalar::reduce_words(self.order.words())
    }

    /// The part of a point that lies in this subgroup. The parts in all subgroups sum to the point.
    pub fn project_g1(&self, point: &Projective<E::G1>) -> Projective<E::G1> {
        point.mul_words(self.projector.words())
    }

    /// The same in Gt.
    pub fn project_gt(&self, element: &Gt<E>) -> Gt<E> {
        element.mul_words(self.projector.words())
    }

    /// The part of G1's generator, which generates this subgroup. It pairs to the identity with every other subgroup.
    pub fn g1_generator(&self) -> Projective<E::G1> {
        self.project_g1(&Projective::generator())
    }

    /// The part of Gt's generator: the pairing of [`Self::g1_generator`] with itself.
    pub fn gt_generator(&self) -> Gt<E> {
        self.project_gt(&Gt::generator())
    }

    /// The Miller-Rabin test, in constant time, which those of other crates are not. The multiples of the projector are a copy of the integers modulo the factor q, so
    /// nothing is reduced by a secret. A power `a^⌊(q - 1)/2^i⌋` counts where that quotient is exact.
    fn has_prime_order(&self) -> Choice {
        let (one, zero) = (E::Scalar::reduce_words(self.projector.words()), E::Scalar::default());
        let bit = |i: usize| Choice::from((self.order.words()[i / 64] >> (i % 64)) as u8 & 1);
        let passes = |witness: &u64| {
            let (base, mut power, mut passes) = (one * E::Scalar::from(*witness), one, Choice::from(0));
            // A set bit makes every earlier quotient inexact.
            for i in (1..E::Scalar::ORDER_BITS as usize).rev() {
                power = power * power * E::Scalar::conditional_select(&one, &base, bit(i));
                passes.conditional_assign(&power.ct_eq(&one), bit(i));
                passes |= power.ct_eq(&-one);
            }
            passes | base.ct_eq(&zero)
        };
        WITNESSES.iter().fold(!one.ct_eq(&zero), |all, witness| all & passes(witness))
    }
}

/// Reads lines `n0 NUMBER`, `n1 NUMBER` and so on, with `#` before a comment. As with all text, the time that the
/// reading takes depends on it.
impl<E: Pairing> FromStr for Factors<E> {
    type Err = FactorError;

    fn from_str(text: &str) -> Result<Self, FactorError> {
        let contents =
            text.trim_start_matches('\u{feff}').lines().map(|line| line.split('#').next().unwrap_or("").trim());
        let entries = contents.zip(1..).filter(|(content, _)| !content.is_empty());
        // Growing would leave copies behind.
        let mut unchecked = Self(Vec::with_capacity(entries.clone().count()));
        for (index, (content, line)) in entries.enumerate() {
            let is_next = |name: &str| name.strip_prefix('n').is_some_and(|digits| digits.parse() == Ok(index));
            let number =
                |digits| Reader::whole(digits, |reader| reader.number(|&words| CtOption::new(words, 1.into())));
            let order =
                content.split_once([' ', '\t']).filter(|(name, _)| is_next(name)).and_then(|(_, x)| number(x).ok());
            unchecked.0.push(Subgroup { order: order.ok_or(FactorError::Syntax { line })?, projector: Element::ZERO });
        }
        unchecked.checked()
    }
}

impl<E: Pairing> Clone for Factors<E> {
    fn clone(&self) -> Self {
        Self(self.0.iter().map(|&Subgroup { order, projector }| Subgroup { order, projector }).collect())
    }
}

impl<E: Pairing> fmt::Debug for Factors<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Factors").finish_non_exhaustive()
    }
}

impl<E: Pairing> fmt::Debug for Subgroup<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Subgroup").finish_non_exhaustive()
    }
}

/// Wipes the factors, and leaves no subgroups.
#[cfg(feature = "zeroize")]
impl<E: Pairing> zeroize::Zeroize for Factors<E> {
    fn zeroize(&mut self) {
        self.0.iter_mut().flat_map(|x| [&mut x.order, &mut x.projector]).for_each(|x| x.words_mut().zeroize());
        self.0.clear();
    }
}

#[cfg(feature = "zeroize")]
impl<E: Pairing> zeroize::ZeroizeOnDrop for Factors<E> {}

/// It exists without the feature too, so that turning that on changes nothing for the borrow checker.
impl<E: Pairing> Drop for Factors<E> {
    fn drop(&mut self) {
        #[cfg(feature = "zeroize")]
        zeroize::Zeroize::zeroize(self);
    }
}
