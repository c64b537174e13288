//! PBC's `element_from_hash`, for data that PBC's programs have made.

use core::ops::Range;

use ff::Field;
use subtle::ConditionallySelectable;

use crate::arch::less;
use crate::field::{BaseField, Below, Extension, Fp, Level, Raw, RingParams, TowerField, below, is_odd};
use crate::point::{Affine, Curve, Projective};
use crate::words::{Array, Element};

/// Half of all x have a point, so only a walk in a cycle lasts this long.
pub(crate) const WALK_STEPS: usize = 256;

/// The first bytes of `digest 00 digest 01 …`, as many as the modulus has, halved while they exceed it.
pub(crate) fn integer<L: Element>(digest: &[u8], modulus: &L) -> L {
    let top = modulus.words().iter().rposition(|&word| word != 0).unwrap_or(0);
    let length = 8 * top + (modulus.words()[top].ilog2() as usize + 1).div_ceil(8);
    let stream = (0..=u8::MAX).cycle().flat_map(|counter| digest.iter().copied().chain([counter]));
    let mut value = L::ZERO;
    for (position, byte) in (0..length).rev().zip(stream) {
        value.words_mut()[position / 8] |= u64::from(byte) << (position % 8 * 8);
    }
    while less(modulus.words(), value.words()).into() {
        value.words_mut().iter_mut().rfold(0, |above, word| core::mem::replace(word, *word >> 1 | above << 63) & 1);
    }
    value
}

/// A quadratic step gives each coefficient half of the digest, and any other step gives each all of it.
pub(crate) fn share_out(digest: &[u8], indices: Range<usize>, below: Below, take: &mut dyn FnMut(usize, &[u8])) {
    if indices.len() == 1 {
        return take(indices.start, digest);
    }
    let (size, halves): (_, [_; 2]) = (below(indices.len()), digest.split_at(digest.len() / 2).into());
    for (i, start) in indices.clone().step_by(size).enumerate() {
        share_out(if indices.len() == 2 * size { halves[i] } else { digest }, start..start + size, below, take);
    }
}

pub(crate) fn element<F: TowerField>(digest: &[u8]) -> F {
    let mut raw = <Raw<F> as Array<_>>::ZERO;
    share_out(digest, 0..F::DEGREE, &below::<F>, &mut |index, part| {
        // The modulus itself is not halved, and stands for zero.
        let coefficient = F::Prime::from_plain(&integer(part, F::Prime::PRIME)).unwrap_or(F::Prime::ZERO);
        raw.as_mut()[index] = *coefficient.montgomery();
    });
    F::from_raw(raw)
}

impl<P: RingParams<N>, const N: usize> Fp<P, N> {
    /// PBC's `element_from_hash`, bit for bit. It hashes nothing, and is biased: new code wants `hash_to_field`.
    pub fn from_hash_legacy_vartime(digest: &[u8]) -> Self {
        Self::from_words(integer(digest, &P::MODULUS.p))
    }
}

impl<T: Level> Extension<T> {
    /// PBC's `element_from_hash`, bit for bit. It hashes nothing, and is biased: new code wants `hash_to_field`.
    pub fn from_hash_legacy_vartime(digest: &[u8]) -> Self {
        element(digest)
    }
}

impl<G: Curve> Projective<G> {
    /// PBC's `element_from_hash`, bit for bit: `x` from the digest, and `x² + 1` in its place until it has a point.
    ///
    /// It hashes nothing, reads only the digest's first bytes, and shows them in its time. New code wants
    /// `hash_to_curve`. Where that walk cycles without a point, and PBC never returns, this gives the identity.
    /// On an Edwards curve the walk is on its Weierstrass form.
    pub fn from_hash_legacy_vartime(digest: &[u8]) -> Self {
        let walk = core::iter::successors(Some(element::<G::Base>(digest)), |x| Some(x.square() + G::Base::ONE));
        let Some(x) = walk.take(WALK_STEPS).find(|x| !bool::from(Affine::<G>::right_side(x).is_nonsquare())) else {
            return Self::identity();
        };
        let y = Affine::<G>::right_side(&x).sqrt().unwrap_or(G::Base::ZERO);
        let point = Self::from_weierstrass([x, G::Base::conditional_select(&-y, &y, is_odd(&y))]);
        if G::IS_QUOTIENT { point } else { point.clear_cofactor() }
    }
}
