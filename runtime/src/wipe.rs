//! `Zeroize`, which leaves zero in a field, the identity in a group, and zeros in bytes.

use zeroize::{DefaultIsZeroes, Zeroize};

use crate::encoding::Encoded;
use crate::engine::{Gt, MillerLoopResult, Pairing};
use crate::field::{Extension, Fp, Level, RingParams};
use crate::point::{Affine, Curve, Projective};
use crate::small;
use crate::small::params::{CurveParams, FieldParams, PairingParams};
use crate::words::{ByteArray, Repr};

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
