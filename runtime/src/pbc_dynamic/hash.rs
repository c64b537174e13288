//! Hashing, with the results of a compiled module.

use alloc::vec;
use core::iter::successors;

use sha2::Sha256;

use super::field::{Fq, WIDEST};
use super::group::Group;
use super::{Fr, G1, Pairing};
use crate::hash::{Expander, Xmd};
use crate::legacy::{self, WALK_STEPS};
use crate::modular::montgomery::Montgomery;
use crate::modular::words::Buffer;

/// RFC 9380's k.
const SECURITY: usize = 128;

/// RFC 9380, §5.2.
fn hash_to_field<'a, X: Expander, const K: usize>(ring: &'a Montgomery, message: &[u8], tag: &[u8]) -> [Fq<'a>; K] {
    const { assert!(K * (8 * WIDEST + SECURITY / 8) <= X::MAX_LENGTH, "this hash cannot expand a message far enough") };
    let mut bytes = vec![0; (ring.bits() + SECURITY).div_ceil(8)];
    let mut read = X::expand(message, tag, (K * bytes.len()) as u16);
    core::array::from_fn(|_| {
        read(&mut bytes);
        Fq::from_integer(ring, &Buffer::from_be_bytes(&bytes))
    })
}

/// The constants `Z`, `c1`, … `c4` of RFC 9380, appendix F.1, with the `Z` of appendix H.1.
pub(super) fn map_constants(group: &Group) -> Option<Buffer> {
    /// Three candidates in eight will do.
    const COUNTERS: u64 = 1024;
    let number = |n: u64| -> Fq { Fq::from_integer(&group.fq, &[n]) };
    let minus_half = -number(2).invert();
    (1..=COUNTERS).flat_map(|n| [number(n), -number(n)]).find_map(|z| {
        let (value, slope) = (z.square() * z + z, number(3) * z.square() + number(4));
        let (root, is_square) = group.root(-(value * slope));
        let suits = bool::from(is_square & !root.is_zero()) && (group.lift(z).1 | group.lift(z * minus_half).1).into();
        let c4 = -(number(4) * value * slope.invert());
        suits.then(|| Fq::stored(&[z, value, z * minus_half, root.or_if(root.is_odd(), &-root), c4]))
    })
}

impl<L> Pairing<L> {
    /// Shallue and van de Woestijne's map: RFC 9380, §6.6.1.
    fn map<'a>(&'a self, u: Fq<'a>) -> [Fq<'a>; 2] {
        let ([z, c1, c2, c3, c4], one): ([Fq; 5], _) = (Fq::load(u.field, &self.map_constants), Fq::one(u.field));
        let t = u.square() * c1;
        let (minus, plus) = (one - t, one + t);
        let inverse = (minus * plus).invert();
        let (offset, last) = (u * minus * inverse * c3, z + c4 * (plus.square() * inverse).square());
        let [x, y] = [c2 + offset, c2 - offset].into_iter().fold([last, self.group.lift(last).0], |point, x| {
            let (y, is_point) = self.group.lift(x);
            Fq::select(&point, is_point, &[x, y])
        });
        [x, y.or_if(y.is_odd() ^ u.is_odd(), &-y)]
    }

    fn map_and_sum<X: Expander, const K: usize>(&self, message: &[u8], tag: &[u8]) -> G1 {
        let points = hash_to_field::<X, K>(&self.group.fq, message, tag).map(|u| self.map(u));
        G1::new(&self.group, self.group.clear_cofactor(&points))
    }

    /// A uniform point whose logarithm nobody knows: `hash_to_curve` of RFC 9380 with SHA-256.
    pub fn hash_to_curve(&self, message: &[u8], tag: &[u8]) -> G1 {
        self.hash_to_curve_with::<Xmd<Sha256>>(message, tag)
    }

    /// [`Self::hash_to_curve`] with any hash.
    pub fn hash_to_curve_with<X: Expander>(&self, message: &[u8], tag: &[u8]) -> G1 {
        self.map_and_sum::<X, 2>(message, tag)
    }

    /// A point that is faster to find but not uniform: `encode_to_curve` of RFC 9380 with SHA-256.
    pub fn encode_to_curve(&self, message: &[u8], tag: &[u8]) -> G1 {
        self.encode_to_curve_with::<Xmd<Sha256>>(message, tag)
    }

    /// [`Self::encode_to_curve`] with any hash.
    pub fn encode_to_curve_with<X: Expander>(&self, message: &[u8], tag: &[u8]) -> G1 {
        self.map_and_sum::<X, 1>(message, tag)
    }

    /// A uniform scalar: `hash_to_field` of RFC 9380 with SHA-256 and a count of 1.
    pub fn hash_to_fr(&self, message: &[u8], tag: &[u8]) -> Fr {
        let [value] = hash_to_field::<Xmd<Sha256>, 1>(&self.group.zr, message, tag);
        Fr::from_integer(&self.group, &value.integer())
    }

    /// PBC's `element_from_hash` in Zr, bit for bit. It hashes nothing, and is biased: new code wants [`Self::hash_to_fr`].
    pub fn fr_from_hash_legacy_vartime(&self, digest: &[u8]) -> Fr {
        Fr::from_integer(&self.group, &legacy_integer(&self.group.zr, digest))
    }

    /// PBC's `element_from_hash` in G1, bit for bit, or the identity where that never returns. It hashes nothing, and
    /// shows the digest in its time: new code wants [`Self::hash_to_curve`].
    pub fn g1_from_hash_legacy_vartime(&self, digest: &[u8]) -> G1 {
        let (group, one) = (&self.group, Fq::one(&self.group.fq));
        let start = Fq::from_integer(&group.fq, &legacy_integer(&group.fq, digest));
        let point = successors(Some(start), |x| Some(x.square() + one)).take(WALK_STEPS).find_map(|x| {
            let (y, is_point) = group.lift(x);
            bool::from(is_point).then(|| [x, y.or_if(!y.is_odd(), &-y)])
        });
        G1::new(group, group.clear_cofactor(point.as_slice()))
    }
}

fn legacy_integer(ring: &Montgomery, digest: &[u8]) -> [u64; WIDEST] {
    let mut modulus = [0; WIDEST];
    modulus[..ring.words()].copy_from_slice(ring.modulus());
    legacy::integer(digest, &modulus)
}
