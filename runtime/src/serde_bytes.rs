//! `Serialize` and `Deserialize`: a string of bytes in binary formats, and hex in human-readable ones.
//!
//! Input goes into an array of the right length, so nothing is allocated. Deserializing branches on validity.

use core::fmt;
use core::marker::PhantomData;

use serde::de::{self, SeqAccess, Unexpected, Visitor};
use serde::ser::SerializeTuple;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::encoding::EncodingError;
use crate::engine::{Gt, Pairing};
use crate::field::{BaseField, Extension, Fp, Level, Raw, RingParams, TowerField};
use crate::point::{Affine, Curve, Projective};
use crate::small;
use crate::small::params::{CurveParams, FieldParams, PairingParams};
use crate::words::{Array, ByteArray};

macro_rules! as_bytes {
    ($(#[$doc:meta])* [$($generics:tt)*] $type:ty, $array:ty, $encode:expr, $decode:expr) => {
        $(#[$doc])*
        impl<$($generics)*> Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                write($encode(self).as_ref(), serializer)
            }
        }

        /// Checks as the constructors do, and branches on the outcome.
        impl<'de, $($generics)*> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let mut bytes = <$array as ByteArray>::ZERO;
                read(bytes.as_mut(), deserializer)?;
                $decode(&bytes).map_err(de::Error::custom)
            }
        }
    };
}

as_bytes! {
    /// As [`Fp::to_bytes`].
    [P: RingParams<N>, const N: usize] Fp<P, N>, P::Bytes, Self::to_bytes,
    |bytes| Self::from_bytes(bytes).into_option().ok_or(EncodingError::OutOfRange)
}
as_bytes! {
    /// As [`Affine::to_compressed`].
    [G: Curve] Affine<G>, G::Compressed, Self::to_compressed,
    |bytes: &G::Compressed| Self::decode_vartime(bytes.as_ref(), Self::COMPRESSED)
}
as_bytes! {
    /// As the affine point.
    [G: Curve] Projective<G>, G::Compressed, |point: &Self| point.to_affine().to_compressed(),
    |bytes: &G::Compressed| Affine::<G>::decode_vartime(bytes.as_ref(), Affine::<G>::COMPRESSED).map(Self::from)
}
as_bytes! {
    /// As [`Gt::to_bytes`].
    [E: Pairing] Gt<E>, E::GtBytes, Self::to_bytes,
    |bytes: &E::GtBytes| Self::decode_vartime(bytes.as_ref(), Self::FORMAT)
}
as_bytes! {
    /// As [`small::Fq::to_bytes`].
    [P: FieldParams] small::Fq<P>, P::Bytes, Self::to_bytes,
    |bytes| Self::from_bytes(bytes).into_option().ok_or(EncodingError::OutOfRange)
}
as_bytes! {
    /// As [`small::Affine::to_compressed`].
    [G: CurveParams] small::Affine<G>, G::Compressed, Self::to_compressed,
    |bytes: &G::Compressed| Self::from_bytes_vartime(bytes.as_ref())
}
as_bytes! {
    /// As the affine point.
    [G: CurveParams] small::Projective<G>, G::Compressed, |point: &Self| point.to_affine().to_compressed(),
    |bytes: &G::Compressed| small::Affine::<G>::from_bytes_vartime(bytes.as_ref()).map(Self::from)
}
as_bytes! {
    /// As [`small::Gt::to_bytes`].
    [E: PairingParams] small::Gt<E>, E::GtBytes, Self::to_bytes,
    |bytes| Self::from_bytes(bytes).into_option().ok_or(EncodingError::NotInSubgroup)
}

/// Writes bytes, or their hex.
pub fn write<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    if serializer.is_human_readable() {
        serializer.collect_str(&format_args!("{:x}", base16ct::HexDisplay(bytes)))
    } else {
        serializer.serialize_bytes(bytes)
    }
}

/// Fills `bytes` with what [`write()`] gave, and refuses any other length.
pub fn read<'de, D: Deserializer<'de>>(bytes: &mut [u8], deserializer: D) -> Result<(), D::Error> {
    if deserializer.is_human_readable() {
        deserializer.deserialize_str(Fill(bytes))
    } else {
        deserializer.deserialize_bytes(Fill(bytes))
    }
}

/// Takes either form whatever was asked for, as buffered input, such as a tagged enum's, forgets its kind.
struct Fill<'a>(&'a mut [u8]);

impl Visitor<'_> for Fill<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} bytes, or {} hex digits", self.0.len(), 2 * self.0.len())
    }

    fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<(), E> {
        crate::encoding::require_length(bytes.len(), self.0.len()).map_err(E::custom)?;
        self.0.copy_from_slice(bytes);
        Ok(())
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        if text.len() != 2 * self.0.len() {
            return Err(E::invalid_length(text.len(), &self));
        }
        // The text may be a secret, so the error does not quote it.
        match base16ct::mixed::decode(text, self.0) {
            Ok(_) => Ok(()),
            Err(_) => Err(E::invalid_value(Unexpected::Other("text that is not hex"), &self)),
        }
    }
}

/// As a tuple of the coefficients over the prime field, lowest first.
impl<T: Level<Prime: Serialize>> Serialize for Extension<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut tuple = serializer.serialize_tuple(Self::DEGREE)?;
        self.coefficients().try_for_each(|coefficient| tuple.serialize_element(&coefficient))?;
        tuple.end()
    }
}

impl<'de, T: Level<Prime: Deserialize<'de>>> Deserialize<'de> for Extension<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_tuple(Self::DEGREE, Coefficients(PhantomData))
    }
}

struct Coefficients<F>(PhantomData<F>);

impl<'de, F: TowerField<Prime: Deserialize<'de>>> Visitor<'de> for Coefficients<F> {
    type Value = F;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} coefficients", F::DEGREE)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<F, A::Error> {
        let mut raw = <Raw<F> as Array<_>>::ZERO;
        for (i, limbs) in raw.as_mut().iter_mut().enumerate() {
            let coefficient: F::Prime = items.next_element()?.ok_or_else(|| de::Error::invalid_length(i, &self))?;
            *limbs = *coefficient.montgomery();
        }
        Ok(F::from_raw(raw))
    }
}
