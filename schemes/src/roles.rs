//! Which of a pairing's groups holds public keys, and which holds hashes.

use alloc::vec::Vec;
use core::marker::PhantomData;

use curvegen_runtime::group::{Curve, Group, GroupEncoding};
use curvegen_runtime::internal::Linked;
use curvegen_runtime::internal::small::PairingParams;
use curvegen_runtime::{Engine, G1Prepared, G2Prepared, pairing, small};
use zeroize::Zeroize;

use crate::groups::sealed::Multiples;
use crate::{Points, Scalar};

/// The `Engine` of any module of prime order. It cannot be implemented elsewhere.
pub trait Pairing: pairing::Engine<G1: Points, G2: Points, Gt: GroupEncoding + Multiples + Zeroize> + Products {}

/// What [`pairing::Engine`] lacks.
pub trait Products: pairing::Engine {
    type First: From<Self::G1Affine> + Clone + Zeroize + Send + Sync;
    type Second: From<Self::G2Affine> + Clone + Zeroize + Send + Sync;

    fn product(pairs: &[(Self::G1Affine, Self::G2Affine)]) -> Self::Gt;
    fn with_first(p: &Self::First, q: &Self::G2Affine) -> Self::Gt;
    fn with_second(p: &Self::G1Affine, q: &Self::Second) -> Self::Gt;
}

macro_rules! engine {
    ($bound:ident, $engine:ty, $first:ty, $second:ty) => {
        impl<E: $bound<Scalar: Scalar>> Pairing for $engine {}

        impl<E: $bound<Scalar: Scalar>> Products for $engine {
            type First = $first;
            type Second = $second;

            fn product(pairs: &[(Self::G1Affine, Self::G2Affine)]) -> Self::Gt {
                Self::multi_pairing(pairs)
            }

            fn with_first(p: &$first, q: &Self::G2Affine) -> Self::Gt {
                p.pairing(q)
            }

            fn with_second(p: &Self::G1Affine, q: &$second) -> Self::Gt {
                q.pairing(p)
            }
        }
    };
}

engine!(Linked, Engine<E>, G1Prepared<E>, G2Prepared<E>);
engine!(PairingParams, small::Engine<E>, small::Prepared<E>, small::Prepared<E>);

/// [`KeysInG1`] or [`KeysInG2`]. On a symmetric pairing they are the same.
pub trait Roles: Ordered {}

/// A pairing with its arguments in the order: key, hash.
pub trait Ordered: 'static {
    type Scalar: Scalar;
    type Key: Points<Scalar = Self::Scalar>;
    type Hash: Points<Scalar = Self::Scalar>;
    type Gt: Group<Scalar = Self::Scalar> + GroupEncoding + Multiples + Zeroize;
    type PreparedHash: From<HashPoint<Self>> + Clone + Zeroize + Send + Sync;

    fn pairing(key: &KeyPoint<Self>, hash: &HashPoint<Self>) -> Self::Gt;
    fn prepared_pairing(key: &KeyPoint<Self>, hash: &Self::PreparedHash) -> Self::Gt;
    fn product(pairs: impl Iterator<Item = (KeyPoint<Self>, HashPoint<Self>)>) -> Self::Gt;
}

pub(crate) type KeyPoint<R> = <<R as Ordered>::Key as Curve>::Affine;
pub(crate) type HashPoint<R> = <<R as Ordered>::Hash as Curve>::Affine;

/// Public keys lie in G1 of the pairing `E`, and signatures or identities in G2. Public keys are then the shorter.
#[derive(Debug)]
pub struct KeysInG1<E>(PhantomData<E>);

/// Public keys lie in G2 of the pairing `E`, and signatures or identities in G1. Those are then the shorter.
#[derive(Debug)]
pub struct KeysInG2<E>(PhantomData<E>);

impl<E: Pairing<Fr: Scalar>> Roles for KeysInG1<E> {}

impl<E: Pairing<Fr: Scalar>> Ordered for KeysInG1<E> {
    type Scalar = E::Fr;
    type Key = E::G1;
    type Hash = E::G2;
    type Gt = E::Gt;
    type PreparedHash = E::Second;

    fn pairing(key: &E::G1Affine, hash: &E::G2Affine) -> E::Gt {
        E::pairing(key, hash)
    }

    fn prepared_pairing(key: &E::G1Affine, hash: &E::Second) -> E::Gt {
        E::with_second(key, hash)
    }

    fn product(pairs: impl Iterator<Item = (E::G1Affine, E::G2Affine)>) -> E::Gt {
        E::product(&Vec::from_iter(pairs))
    }
}

impl<E: Pairing<Fr: Scalar>> Roles for KeysInG2<E> {}

impl<E: Pairing<Fr: Scalar>> Ordered for KeysInG2<E> {
    type Scalar = E::Fr;
    type Key = E::G2;
    type Hash = E::G1;
    type Gt = E::Gt;
    type PreparedHash = E::First;

    fn pairing(key: &E::G2Affine, hash: &E::G1Affine) -> E::Gt {
        E::pairing(hash, key)
    }

    fn prepared_pairing(key: &E::G2Affine, hash: &E::First) -> E::Gt {
        E::with_first(hash, key)
    }

    fn product(pairs: impl Iterator<Item = (E::G2Affine, E::G1Affine)>) -> E::Gt {
        E::product(&Vec::from_iter(pairs.map(|(key, hash)| (hash, key))))
    }
}
