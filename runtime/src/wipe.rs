//! `Zeroize`, which leaves zero in a field, the identity in a group, and zeros in bytes.

use zeroize::{DefaultIsZeroes, Zeroize};

use crate::internal::small::{CurveParams, FieldParams, PairingParams};
use crate::internal::{ByteArray, Curve, Level, Pairing, RingParams};
use crate::{Affine, Encoded, Extension, Fp, Gt, MillerLoopResult, Projective, Repr, small};

impl<P: RingParams<N>, const N: usize> DefaultIsZeroes for Fp<P, N> {}
impl<T: Level> DefaultIsZeroes for Extension<T> {}
impl<G: Curve> DefaultIsZeroes for Affine<G> {}
impl<G: Curve> DefaultIsZeroes for Projective<G> {}
impl<E: Pairing> DefaultIsZeroes for Gt<E> {}
impl<E: Pairing> DefaultIsZeroes for MillerLoopResult<E> {}
impl<P: FieldParams> DefaultIsZeroes for small::Fq<P> {}
impl<G: CurveParams> DefaultIsZeroes for small::Affine<G> {}
impl<G: CurveParams> DefaultIsZeroes for small::Projective<G> {}
impl<E: PairingParams> DefaultIsZeroes for small::Gt<E> {}
impl<E: PairingParams> DefaultIsZeroes for small::MillerLoopResult<E> {}
impl<A: ByteArray> DefaultIsZeroes for Repr<A> {}

impl<A: ByteArray> Zeroize for Encoded<A> {
    fn zeroize(&mut self) {
        self.as_mut().zeroize();
    }
}

/// Wipes field elements in any back end's form.
#[cfg(feature = "alloc")]
pub(crate) fn values<E: crate::internal::Element>(values: &mut [impl crate::internal::Array<E>]) {
    values.iter_mut().flat_map(|value| value.as_mut()).for_each(|coefficient| coefficient.words_mut().zeroize());
}
