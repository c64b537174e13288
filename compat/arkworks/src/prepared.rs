//! Prepared points of G2, which hold our lines wherever those give arkworks' values, and are serialized as arkworks'.

use alloc::sync::Arc;
use core::fmt;

use ark_ec::short_weierstrass::{self as stock, SWCurveConfig};
use ark_ec::{AffineRepr, CurveConfig, CurveGroup};
use ark_ff::{AdditiveGroup, Field};
use ark_serialize::{
    CanonicalDeserialize, CanonicalSerialize, Compress, Read, SerializationError, Valid, Validate, Write,
};
use curvegen_runtime::internal::Argument;

use crate::{Affine, Group, Projective};

type Base<G> = <<G as Group>::Stock as CurveConfig>::BaseField;

/// A curve's second group. Only this crate's implementations are supported.
pub trait Twist: Group<Params: Argument> {
    /// arkworks' prepared point.
    type Prepared: From<stock::Affine<Self::Stock>> + CanonicalSerialize + CanonicalDeserialize + Clone + Eq + Send;

    /// Whether our Miller function is arkworks' on the whole twist, and not only its equal on the subgroup.
    #[doc(hidden)]
    const SHARES_MILLER_FUNCTION: bool;
}

/// A point of G2 with the lines of its Miller loop. Clones share them.
#[derive(Clone)]
pub struct G2Prepared<G: Twist> {
    point: Affine<G>,
    lines: Arc<Lines<G>>,
}

enum Lines<G: Twist> {
    Ours(curvegen_runtime::Prepared<G::Params>),
    /// Only for a point outside the subgroup.
    Stock(G::Prepared),
}

impl<G: Twist> G2Prepared<G> {
    fn with_our_lines(point: Affine<G>) -> Self {
        Self { point, lines: Arc::new(Lines::Ours(point.to_curvegen().into())) }
    }

    /// Our lines, if it has them.
    pub(crate) fn lines(&self) -> Option<&curvegen_runtime::Prepared<G::Params>> {
        match &*self.lines {
            Lines::Ours(lines) => Some(lines),
            Lines::Stock(_) => None,
        }
    }

    pub(crate) fn to_stock(&self) -> G::Prepared {
        match &*self.lines {
            Lines::Ours(_) => Self::stock(self.point.0),
            Lines::Stock(lines) => lines.clone(),
        }
    }

    fn stock(point: stock::Affine<G::Stock>) -> G::Prepared {
        point.into()
    }

    /// The finite point that may have these bytes. They start with a count and the tangent at (x, y): 3x² stands between
    /// -2y and 3b - y², in an order that depends on the twist. Then x = (y² - b)/x².
    fn point_of(bytes: &[u8]) -> Option<Affine<G>> {
        let (_, [first, slope, last]) = <(u64, [Base<G>; 3])>::deserialize_uncompressed(bytes).ok()?;
        let (half, b) = (Base::<G>::from(2u8).inverse()?, G::Stock::COEFF_B);
        let mut orders = [(-first * half, last), (-last * half, first)].into_iter();
        let (y, _) = orders.find(|(y, constant)| y.square() + constant == b.double() + b)?;
        let cube = y.square() - b;
        let point = stock::Affine::new_unchecked((cube.double() + cube) * slope.inverse().unwrap_or(slope), y);
        (point.is_on_curve() && !point.is_zero()).then_some(Affine(point))
    }
}

impl<G: Twist> From<Affine<G>> for G2Prepared<G> {
    fn from(point: Affine<G>) -> Self {
        let ours_agree = if G::SHARES_MILLER_FUNCTION { point.0.is_on_curve() } else { point.as_member().is_some() };
        if ours_agree {
            Self::with_our_lines(point)
        } else {
            Self { point, lines: Arc::new(Lines::Stock(Self::stock(point.0))) }
        }
    }
}

impl<G: Twist> From<&Affine<G>> for G2Prepared<G> {
    fn from(point: &Affine<G>) -> Self {
        (*point).into()
    }
}

impl<G: Twist> From<Projective<G>> for G2Prepared<G> {
    fn from(point: Projective<G>) -> Self {
        point.into_affine().into()
    }
}

impl<G: Twist> From<&Projective<G>> for G2Prepared<G> {
    fn from(point: &Projective<G>) -> Self {
        point.into_affine().into()
    }
}

/// The generator, as in arkworks.
impl<G: Twist> Default for G2Prepared<G> {
    fn default() -> Self {
        Affine::GENERATOR.into()
    }
}

impl<G: Twist> fmt::Debug for G2Prepared<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("G2Prepared").field(&self.point).finish()
    }
}

impl<G: Twist> Eq for G2Prepared<G> {}

impl<G: Twist> PartialEq for G2Prepared<G> {
    fn eq(&self, other: &Self) -> bool {
        self.point == other.point
    }
}

impl<G: Twist> CanonicalSerialize for G2Prepared<G> {
    fn serialize_with_mode<W: Write>(&self, writer: W, compress: Compress) -> Result<(), SerializationError> {
        self.to_stock().serialize_with_mode(writer, compress)
    }

    fn serialized_size(&self, compress: Compress) -> usize {
        self.to_stock().serialized_size(compress)
    }
}

impl<G: Twist> Valid for G2Prepared<G> {
    fn check(&self) -> Result<(), SerializationError> {
        self.point.check()
    }
}

/// Whatever `validate` says, the first line must be a point's, and if that lies in the subgroup, so must the others.
impl<G: Twist> CanonicalDeserialize for G2Prepared<G> {
    fn deserialize_with_mode<R: Read>(
        mut reader: R,
        compress: Compress,
        validate: Validate,
    ) -> Result<Self, SerializationError> {
        // The count only chooses between the two possible lengths.
        let count = u64::deserialize_uncompressed(&mut reader)?;
        let of_this_length = if count == 0 { stock::Affine::identity() } else { AffineRepr::GENERATOR };
        let mut bytes = count.to_le_bytes().to_vec();
        bytes.resize(Self::stock(of_this_length).serialized_size(compress), 0);
        reader.read_exact(&mut bytes[size_of::<u64>()..])?;

        let point =
            if count == 0 { Affine::ZERO } else { Self::point_of(&bytes).ok_or(SerializationError::InvalidData)? };
        let lines = G::Prepared::deserialize_with_mode(&bytes[..], compress, validate)?;
        // arkworks may panic when it prepares a point of small order, so lines outside the subgroup are kept as they came.
        match point.as_member() {
            Some(_) if lines == Self::stock(point.0) => Ok(Self::with_our_lines(point)),
            None if validate == Validate::No => Ok(Self { point, lines: Arc::new(Lines::Stock(lines)) }),
            _ => Err(SerializationError::InvalidData),
        }
    }
}
