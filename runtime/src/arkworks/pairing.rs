//! A module's pairing as one of arkworks.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;

use ark_ec::pairing::{MillerLoopOutput, Pairing, PairingOutput};
use ark_ec::short_weierstrass::SWCurveConfig;
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::{CyclotomicMultSubgroup, Field, PrimeField};
use ark_serialize::{
    CanonicalDeserialize, CanonicalSerialize, Compress, Read, SerializationError, Valid, Validate, Write,
};

use super::{Affine, Group, Projective, Words, export, import};
use crate::engine::{self as ours, Argument, Linked, MillerLoopResult, Prepared};

/// The pairing `E`, from the groups `G1` and `G2` into the field `T`. Its values are the module's.
pub struct Engine<E, G1, G2, T>(PhantomData<fn(E, G1, G2, T)>);

marker!(Engine<E, G1, G2, T>);

impl<E, G1, G2, T, Fq, Fr> Pairing for Engine<E, G1, G2, T>
where
    E: Linked,
    G1: Group<Params = E::G1, Stock: SWCurveConfig<BaseField = Fq, ScalarField = Fr>>,
    G2: Group<Params = E::G2, Stock: SWCurveConfig<BaseField: Field<BasePrimeField = Fq>, ScalarField = Fr>>,
    T: CyclotomicMultSubgroup<BasePrimeField = Fq>,
    Fq: PrimeField + Words,
    Fr: PrimeField,
{
    type BaseField = Fq;
    type ScalarField = Fr;
    type G1 = Projective<G1>;
    type G1Affine = Affine<G1>;
    type G1Prepared = Affine<G1>;
    type G2 = Projective<G2>;
    type G2Affine = Affine<G2>;
    type G2Prepared = G2Prepared<G2>;
    type TargetField = T;

    /// # Panics
    ///
    /// As in arkworks, if the lists differ in length.
    fn multi_miller_loop(
        first: impl IntoIterator<Item = impl Into<Affine<G1>>>,
        second: impl IntoIterator<Item = impl Into<G2Prepared<G2>>>,
    ) -> MillerLoopOutput<Self> {
        let first = Vec::from_iter(first.into_iter().map(|p| p.into().to_curvegen()));
        let second = Vec::from_iter(second.into_iter().map(Into::into));
        assert_eq!(first.len(), second.len(), "each point of G1 needs one of G2");
        let terms = Vec::from_iter(first.iter().zip(second.iter().map(|q| &*q.lines)));
        MillerLoopOutput(export(&ours::Engine::<E>::multi_miller_loop(&terms).to_field()))
    }

    fn final_exponentiation(value: MillerLoopOutput<Self>) -> Option<PairingOutput<Self>> {
        let value = MillerLoopResult::<E>::from_field(import(&value.0)).into_option()?;
        Some(PairingOutput(export(&value.final_exponentiation().to_field())))
    }
}

/// A point of G2 with the lines of its Miller loop. Clones share them. Its bytes are the point's.
pub struct G2Prepared<G: Group<Params: Argument>> {
    point: Affine<G>,
    lines: Arc<Prepared<G::Params>>,
}

impl<G: Group<Params: Argument>> Clone for G2Prepared<G> {
    fn clone(&self) -> Self {
        Self { point: self.point, lines: Arc::clone(&self.lines) }
    }
}

impl<G: Group<Params: Argument>> From<Affine<G>> for G2Prepared<G> {
    fn from(point: Affine<G>) -> Self {
        Self { point, lines: Arc::new(point.to_curvegen().into()) }
    }
}

impl<G: Group<Params: Argument>> From<&Affine<G>> for G2Prepared<G> {
    fn from(point: &Affine<G>) -> Self {
        (*point).into()
    }
}

impl<G: Group<Params: Argument>> From<Projective<G>> for G2Prepared<G> {
    fn from(point: Projective<G>) -> Self {
        point.into_affine().into()
    }
}

impl<G: Group<Params: Argument>> From<&Projective<G>> for G2Prepared<G> {
    fn from(point: &Projective<G>) -> Self {
        point.into_affine().into()
    }
}

/// The generator, as in arkworks.
impl<G: Group<Params: Argument>> Default for G2Prepared<G> {
    fn default() -> Self {
        Affine::GENERATOR.into()
    }
}

impl<G: Group<Params: Argument>> fmt::Debug for G2Prepared<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("G2Prepared").field(&self.point).finish()
    }
}

impl<G: Group<Params: Argument>> Eq for G2Prepared<G> {}

impl<G: Group<Params: Argument>> PartialEq for G2Prepared<G> {
    fn eq(&self, other: &Self) -> bool {
        self.point == other.point
    }
}

impl<G: Group<Params: Argument>> CanonicalSerialize for G2Prepared<G> {
    fn serialize_with_mode<W: Write>(&self, writer: W, compress: Compress) -> Result<(), SerializationError> {
        self.point.serialize_with_mode(writer, compress)
    }

    fn serialized_size(&self, compress: Compress) -> usize {
        self.point.serialized_size(compress)
    }
}

impl<G: Group<Params: Argument>> Valid for G2Prepared<G> {
    fn check(&self) -> Result<(), SerializationError> {
        self.point.check()
    }
}

impl<G: Group<Params: Argument>> CanonicalDeserialize for G2Prepared<G> {
    fn deserialize_with_mode<R: Read>(
        reader: R,
        compress: Compress,
        validate: Validate,
    ) -> Result<Self, SerializationError> {
        Affine::deserialize_with_mode(reader, compress, validate).map(Self::from)
    }
}
