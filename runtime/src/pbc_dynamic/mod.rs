//! PBC's pairings of types a and a1, with parameters known only at run time. `curvegen_curves::pbc_dynamic` names
//! [`Pairing`] with its kernels.
//!
//! Parameters are public. All else takes constant time, but for text and names with `vartime` in them.

mod element;
mod encoding;
mod error;
mod factors;
mod field;
mod generate;
mod group;
mod hash;
mod laws;
mod miller;
mod param;
mod primes;
mod scalar;

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;

pub use element::{Element, FixedBase, G1, Gt, Marker, Points, Target};
pub use error::Error;
pub use factors::{Factors, Subgroup};
use field::Fq;
use group::{Group, Shared};
pub use miller::G1Prepared;
use num_bigint::BigUint;
use param::Parameters;
use rand_core::Rng;
pub use scalar::Fr;

use crate::arch::any_width::Library;
use crate::arch::less;
use crate::modular::words::Buffer;

/// The bits of the longest q.
const MOST_BITS: usize = 4096;

/// A symmetric pairing on `y² = x³ + x`, with its groups. Clones share their data.
#[derive(Clone)]
pub struct Pairing<L> {
    group: Shared,
    generator: G1,
    map_constants: Buffer,
    kernels: PhantomData<fn() -> L>,
}

impl<L: Library> Pairing<L> {
    /// Reads the text of a PBC `.param` or jPBC `.properties` file. Any factors in it are checked and dropped.
    ///
    /// # Errors
    ///
    /// If it is of another type than a or a1, is malformed or inconsistent, or has a q of over 4,096 bits.
    pub fn from_param(text: &str) -> Result<Self, Error> {
        Self::new(Parameters::read(text)?)
    }

    fn new(parameters: Parameters) -> Result<Self, Error> {
        let group = Shared::new(Group::new::<L>(parameters)?);
        let missing = || Error::parameters(None, "the curve has too few points to derive a generator and a hash");
        let generator = match &group.parameters.preimage {
            Some(bytes) => Some(saved_generator(&group, bytes).ok_or_else(|| {
                Error::parameters(None, "`genNoCofac` gives no generator: it must be a point whose order r divides")
            })?),
            None => generator(&group),
        };
        let (generator, map_constants) = generator.zip(hash::map_constants(&group)).ok_or_else(missing)?;
        Ok(Self { group, generator, map_constants, kernels: PhantomData })
    }
}

/// As in jPBC: the cofactor times the point with these big-endian coordinates.
fn saved_generator(group: &Shared, bytes: &[u8]) -> Option<G1> {
    let q = &group.parameters.q;
    let (x, y) = bytes.split_at_checked(q.bits().div_ceil(8) as usize).filter(|(x, y)| x.len() == y.len())?;
    let [x, y] = [x, y].map(BigUint::from_bytes_be);
    let is_point = x < *q && y < *q && y.pow(2) % q == (x.pow(3) + &x) % q;
    let point = is_point.then(|| [x, y].map(|coordinate| Fq::from_integer(&group.fq, &coordinate.to_u64_digits())))?;
    Some(G1::new(group, group.clear_cofactor(&[point]))).filter(|point| (!point.is_identity()).into())
}

/// By the compiler's rule: the cofactor times the first point, with the smaller y, whose order has every prime factor of
/// r below 2^16 and something of the rest.
fn generator(group: &Shared) -> Option<G1> {
    const ATTEMPTS: usize = 16;
    let r = &group.parameters.r;
    let (mut rest, mut divisors) = (r.clone(), Vec::new());
    for trial in (3..1u32 << 16).step_by(2) {
        while &rest % trial == BigUint::ZERO {
            divisors.push(r / trial);
            rest /= trial;
        }
    }
    divisors.extend((rest != 1u8.into()).then(|| r / rest));
    let points = (0..1 << 12).filter_map(|x| {
        let x = Fq::from_integer(&group.fq, &[x]);
        let (y, is_point) = group.lift(x);
        bool::from(is_point).then(|| [x, y.or_if(less(&(-y).integer(), &y.integer()), &-y)])
    });
    let mut candidates =
        points.take(ATTEMPTS * (1 + divisors.len())).map(|x| G1::new(group, group.clear_cofactor(&[x])));
    candidates.find(|point| divisors.iter().all(|x| (!point.mul_be_bytes(&x.to_bytes_be()).is_identity()).into()))
}

impl<L> Pairing<L> {
    /// The text of a `.param` file, which PBC reads. It holds no factors.
    pub fn to_param(&self) -> String {
        self.group.parameters.text()
    }

    /// The characteristic q, big-endian.
    pub fn modulus(&self) -> Vec<u8> {
        self.group.parameters.q.to_bytes_be()
    }

    /// The order r of the groups, big-endian.
    pub fn order(&self) -> Vec<u8> {
        self.group.parameters.r.to_bytes_be()
    }

    /// PBC's reduced Tate pairing, of two points that are known to belong to this group.
    ///
    /// # Panics
    ///
    /// With the message of [`Error::DifferentGroups`], where [`Self::try_pairing`] returns that.
    #[track_caller]
    pub fn pairing(&self, p: &G1, q: &G1) -> Gt {
        match self.try_pairing(p, q) {
            Ok(value) => value,
            Err(error) => panic!("{error}"),
        }
    }

    /// The pairing, or an error if a point belongs to another group.
    pub fn try_pairing(&self, p: &G1, q: &G1) -> Result<Gt, Error> {
        self.multi_pairing(&[(p, q)])
    }

    /// The product of the pairings, or an error if a point belongs to another group. They share their squarings and
    /// their final power.
    pub fn multi_pairing(&self, pairs: &[(&G1, &G1)]) -> Result<Gt, Error> {
        miller::multi_pairing(&self.group, pairs)
    }

    /// [`Self::multi_pairing`] with the first arguments prepared.
    pub fn multi_pairing_prepared(&self, pairs: &[(&G1Prepared, &G1)]) -> Result<Gt, Error> {
        miller::multi_pairing_prepared(&self.group, pairs)
    }

    /// The sum of the multiples in G1 or Gt, or an error if a term belongs to another group. They share their doublings.
    pub fn sum_of_multiples<M: Marker>(&self, terms: &[(&Element<M>, &Fr)]) -> Result<Element<M>, Error> {
        Element::sum_of_multiples(&self.group, terms)
    }

    /// The generator that a module compiled from these parameters has.
    pub fn g1_generator(&self) -> G1 {
        self.generator.clone()
    }

    /// Its pairing with itself, which each call computes.
    pub fn gt_generator(&self) -> Gt {
        self.pairing(&self.generator, &self.generator)
    }

    /// The point at infinity.
    pub fn g1_identity(&self) -> G1 {
        G1::identity(&self.group)
    }

    /// The element 1.
    pub fn gt_identity(&self) -> Gt {
        Gt::identity(&self.group)
    }

    /// The residue of an integer.
    pub fn fr_from_u64(&self, integer: u64) -> Fr {
        Fr::from_integer(&self.group, &[integer])
    }

    /// The residue of a big-endian integer of any length.
    pub fn fr_from_be_bytes_wide(&self, integer: &[u8]) -> Fr {
        Fr::from_integer(&self.group, &Buffer::from_be_bytes(integer))
    }

    /// A uniform scalar.
    pub fn fr_random(&self, rng: &mut (impl Rng + ?Sized)) -> Fr {
        // Two spare words leave a bias under 2^-128.
        let mut integer = Buffer::zeros(self.group.zr.words() + 2);
        integer.fill_with(|| rng.next_u64());
        Fr::from_integer(&self.group, &integer)
    }

    /// A uniform point.
    pub fn g1_random(&self, rng: &mut (impl Rng + ?Sized)) -> G1 {
        self.generator.times(&self.fr_random(rng).integer(), self.group.zr.bits())
    }

    /// A uniform element of Gt.
    pub fn gt_random(&self, rng: &mut (impl Rng + ?Sized)) -> Gt {
        self.pairing(&self.generator, &self.g1_random(rng))
    }
}

/// Whether q and r are the same, so that elements of the two can be mixed.
impl<L> PartialEq for Pairing<L> {
    fn eq(&self, other: &Self) -> bool {
        self.group.admit(&other.group).is_ok()
    }
}

impl<L> Eq for Pairing<L> {}

impl<L> fmt::Debug for Pairing<L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Parameters { q, r, .. } = &self.group.parameters;
        f.debug_struct("Pairing").field("q", q).field("r", r).finish_non_exhaustive()
    }
}
