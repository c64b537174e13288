//! Hashing to the groups as in RFC 9380, over the hashes of `digest` 0.10.

mod expand;

use core::ops::Add;

use digest::generic_array::typenum::{IsLess, U32, U48, U64, U128, U256, Unsigned};
use digest::generic_array::{ArrayLength, GenericArray};
pub use expand::{ExpandMessage, ExpandMsgXmd, ExpandMsgXof, Message};

use crate::inner::{self, Fp, Fp2, Fr};
use crate::{G1Projective, G2Projective, Scalar};

/// A field to which messages can be hashed.
pub trait HashToField: Sized {
    /// The uniform bytes that one element takes.
    type InputLength: ArrayLength<u8>;
    /// The bytes to which an extendable hash shortens a long tag.
    type XofOutputLength: ArrayLength<u8> + IsLess<U256>;

    /// The element for these uniform bytes.
    fn from_okm(okm: &GenericArray<u8, Self::InputLength>) -> Self;

    /// Fills `output` with uniform elements: §5.2.
    fn hash_to_field<X: ExpandMessage, M: Message>(message: M, dst: &[u8], output: &mut [Self]) {
        let length = output.len() * Self::InputLength::USIZE;
        let mut source = X::init_expand::<M, Self::XofOutputLength>(message, dst, length);
        output.fill_with(|| {
            let mut bytes = GenericArray::default();
            source.read_into(&mut bytes);
            Self::from_okm(&bytes)
        });
    }
}

/// A curve to which field elements can be mapped.
pub trait MapToCurve: Sized {
    /// The field of its coordinates.
    type Field: Copy + Default + HashToField;

    /// A point of the curve, which as a rule lies outside the subgroup.
    fn map_to_curve(element: &Self::Field) -> Self;

    /// Clears the cofactor.
    fn clear_h(&self) -> Self;
}

/// The two hashes of §3, with the expander `X`.
pub trait HashToCurve<X: ExpandMessage>: MapToCurve + for<'a> Add<&'a Self, Output = Self> {
    /// A uniform point of the subgroup.
    fn hash_to_curve<M: Message>(message: M, dst: &[u8]) -> Self {
        let [p, q] = mapped::<Self, X, 2>(message, dst);
        (p + &q).clear_h()
    }

    /// A point of the subgroup, sooner but not uniform.
    fn encode_to_curve<M: Message>(message: M, dst: &[u8]) -> Self {
        let [p] = mapped::<Self, X, 1>(message, dst);
        p.clear_h()
    }
}

impl<G: MapToCurve + for<'a> Add<&'a Self, Output = Self>, X: ExpandMessage> HashToCurve<X> for G {}

fn mapped<G: MapToCurve, X: ExpandMessage, const COUNT: usize>(message: impl Message, dst: &[u8]) -> [G; COUNT] {
    let mut elements = [G::Field::default(); COUNT];
    G::Field::hash_to_field::<X, _>(message, dst, &mut elements);
    elements.each_ref().map(G::map_to_curve)
}

macro_rules! hashed_field {
    ($field:ty, $length:ty, |$bytes:ident| $element:expr) => {
        impl HashToField for $field {
            type InputLength = $length;
            type XofOutputLength = U32;

            fn from_okm($bytes: &GenericArray<u8, $length>) -> Self {
                $element
            }
        }
    };
}

hashed_field!(Scalar, U48, |bytes| Self(Fr::from_be_bytes_wide(bytes)));
hashed_field!(Fp, U64, |bytes| Self::from_be_bytes_wide(bytes));
hashed_field!(Fp2, U128, |bytes| Self::new([&bytes[..64], &bytes[64..]].map(Fp::from_be_bytes_wide)));

macro_rules! mapped_curve {
    ($name:ident, $field:ty) => {
        impl MapToCurve for $name {
            type Field = $field;

            fn map_to_curve(element: &$field) -> Self {
                Self(inner::$name::map_to_curve_unchecked(element))
            }

            fn clear_h(&self) -> Self {
                self.clear_cofactor()
            }
        }
    };
}

mapped_curve!(G1Projective, Fp);
mapped_curve!(G2Projective, Fp2);
