//! Any pairing-friendly curve, known only at run time. `curvegen_curves::pbc_dynamic` names [`Pairing`] with its kernels.
//!
//! The compiler's own stages read and check the text. A module that is compiled into the program then does the work if
//! it is that curve's, and otherwise the routines that the compiler would print are interpreted.
//!
//! Parameters are public. All else takes constant time, but for text and names with `vartime` in them.

mod buckets;
mod compiled;
mod context;
mod detached;
mod element;
mod encoding;
mod engine;
mod error;
mod factors;
mod generate;
mod hash;
mod interpreted;
mod loading;
mod products;
mod roots;
mod scalar;
mod value;

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;

pub use compiled::{Compiled, Module};
use context::{Shared, Side};
pub use element::{Element, FixedBase, G1, G2, Gt, Marker, Point, Points, Target};
pub use error::Error;
pub use factors::{Factors, Subgroup};
pub use loading::Catalogue;
pub use products::{G1Prepared, G2Prepared, Prepared};
use rand_core::Rng;
pub use scalar::Fr;

use crate::modular::words::Buffer;

/// A pairing with its groups. Clones share their data.
pub struct Pairing<L> {
    context: Shared,
    kernels: PhantomData<fn() -> L>,
}

/// What the curve is.
impl<L> Pairing<L> {
    /// The text of a `.param` file, which PBC reads. It holds no factors.
    ///
    /// A curve that came from a description or a name gives that description, which [`Self::from_description`] reads.
    pub fn to_param(&self) -> String {
        self.context.text.clone()
    }

    /// The description's `name`, or the one that the compiler derives.
    pub fn name(&self) -> &str {
        &self.context.facts.name
    }

    /// The characteristic q, big-endian.
    pub fn modulus(&self) -> Vec<u8> {
        self.context.facts.characteristic.to_bytes_be()
    }

    /// The order r of the groups, big-endian.
    pub fn order(&self) -> Vec<u8> {
        self.context.zr.spell(self.context.zr.modulus())
    }

    /// The degree of each level of the tower over the field of G1, from 1 up to the embedding degree.
    pub fn tower_degrees(&self) -> &[usize] {
        &self.context.facts.degrees
    }

    /// The degree of the field of G2's coordinates over that of G1's.
    pub fn g2_degree(&self) -> usize {
        self.context.facts.g2_degree
    }

    /// Whether G2 is G1.
    pub fn is_symmetric(&self) -> bool {
        self.context.facts.is_symmetric
    }

    /// Whether a compiled module does the work. If not, the interpreter does.
    pub fn is_compiled(&self) -> bool {
        self.context.is_compiled
    }

    /// Why the curve is too weak for new work, unless it is not or its text has `allow_weak`.
    pub fn weakness(&self) -> Option<&str> {
        self.context.facts.weakness.as_deref()
    }
}

/// New elements.
impl<L> Pairing<L> {
    /// The generator that a module compiled from the same text has.
    pub fn g1_generator(&self) -> G1 {
        self.generator(Side::G1)
    }

    /// The same in G2.
    pub fn g2_generator(&self) -> G2 {
        self.generator(Side::G2)
    }

    /// The pairing of the two generators.
    pub fn gt_generator(&self) -> Gt {
        self.generator(Side::Gt)
    }

    fn generator<M: Marker>(&self, side: Side) -> Element<M> {
        Element::normal(&self.context, side, self.context.generators[side as usize].clone())
    }

    /// The point at infinity.
    pub fn g1_identity(&self) -> G1 {
        Element::identity(&self.context, Side::G1)
    }

    /// The same in G2.
    pub fn g2_identity(&self) -> G2 {
        Element::identity(&self.context, Side::G2)
    }

    /// The element 1.
    pub fn gt_identity(&self) -> Gt {
        Element::identity(&self.context, Side::Gt)
    }

    /// The residue of an integer.
    pub fn fr_from_u64(&self, integer: u64) -> Fr {
        Fr::from_integer(&self.context, &[integer])
    }

    /// The residue of a big-endian integer of any length.
    pub fn fr_from_be_bytes_wide(&self, integer: &[u8]) -> Fr {
        Fr::from_integer(&self.context, &Buffer::from_be_bytes(integer))
    }

    /// A uniform scalar.
    pub fn fr_random(&self, rng: &mut (impl Rng + ?Sized)) -> Fr {
        // Two spare words leave a bias under 2^-128.
        let mut integer = Buffer::zeros(self.context.zr.words() + 2);
        integer.fill_with(|| rng.next_u64());
        Fr::from_integer(&self.context, &integer)
    }

    /// A uniform multiple of the generator.
    pub fn g1_random(&self, rng: &mut (impl Rng + ?Sized)) -> G1 {
        self.g1_generator().times(&self.fr_random(rng))
    }

    /// The same in G2.
    pub fn g2_random(&self, rng: &mut (impl Rng + ?Sized)) -> G2 {
        self.g2_generator().times(&self.fr_random(rng))
    }

    /// The same in Gt.
    pub fn gt_random(&self, rng: &mut (impl Rng + ?Sized)) -> Gt {
        self.gt_generator().times(&self.fr_random(rng))
    }
}

impl<L> Clone for Pairing<L> {
    fn clone(&self) -> Self {
        Self { context: self.context.clone(), kernels: PhantomData }
    }
}

/// Whether the groups, the pairing and the hashes are the same, so that elements of the two can be mixed.
impl<L> PartialEq for Pairing<L> {
    fn eq(&self, other: &Self) -> bool {
        self.context.admit(&other.context).is_ok()
    }
}

impl<L> Eq for Pairing<L> {}

impl<L> fmt::Debug for Pairing<L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pairing").field("name", &self.name()).finish_non_exhaustive()
    }
}
