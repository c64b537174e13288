//! Which of a pairing's groups holds public keys, and which holds hashes.

use alloc::vec::Vec;
use core::marker::PhantomData;

use curvegen_runtime::prelude::*;
use zeroize::Zeroize;

/// [`KeysInG1`] or [`KeysInG2`]. On a symmetric pairing they are the same.
pub trait Roles: Ordered {}

/// A pairing with its arguments in the order: key, hash.
pub trait Ordered: 'static {
    type Scalar: ScalarField;
    type Key: CurvePoint<Scalar = Self::Scalar>;
    type Hash: CurvePoint<Scalar = Self::Scalar>;
    type Gt: GroupElement<Scalar = Self::Scalar>;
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

impl<E: PairingCurve> Roles for KeysInG1<E> {}

impl<E: PairingCurve> Ordered for KeysInG1<E> {
    type Scalar = E::Fr;
    type Key = E::G1;
    type Hash = E::G2;
    type Gt = E::Gt;
    type PreparedHash = E::G2Prepared;

    fn pairing(key: &E::G1Affine, hash: &E::G2Affine) -> E::Gt {
        E::pairing(key, hash)
    }

    fn prepared_pairing(key: &E::G1Affine, hash: &E::G2Prepared) -> E::Gt {
        hash.pairing(key)
    }

    fn product(pairs: impl Iterator<Item = (E::G1Affine, E::G2Affine)>) -> E::Gt {
        E::multi_pairing(&Vec::from_iter(pairs))
    }
}

impl<E: PairingCurve> Roles for KeysInG2<E> {}

impl<E: PairingCurve> Ordered for KeysInG2<E> {
    type Scalar = E::Fr;
    type Key = E::G2;
    type Hash = E::G1;
    type Gt = E::Gt;
    type PreparedHash = E::G1Prepared;

    fn pairing(key: &E::G2Affine, hash: &E::G1Affine) -> E::Gt {
        E::pairing(hash, key)
    }

    fn prepared_pairing(key: &E::G2Affine, hash: &E::G1Prepared) -> E::Gt {
        hash.pairing(key)
    }

    fn product(pairs: impl Iterator<Item = (E::G2Affine, E::G1Affine)>) -> E::Gt {
        E::multi_pairing(&Vec::from_iter(pairs.map(|(key, hash)| (hash, key))))
    }
}
