//! Prepared points of G2, which hold our lines and are serialized as arkworks'.

use alloc::sync::Arc;
use alloc::vec::Vec;

use ark_ec::short_weierstrass::{self as stock, SWCurveConfig};
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::{AdditiveGroup, Field};
use ark_serialize::{
    CanonicalDeserialize, CanonicalSerialize, Compress, Read, SerializationError, Valid, Validate, Write,
};

use crate::points::Base;
use crate::{Affine, Projective, Twist};

/// A point of G2 with the lines of its Miller loop. Clones share them.
#[derive(Clone, Debug)]
pub struct G2Prepared<G: Twist> {
    point: Affine<G>,
    lines: Arc<curvegen_runtime::Prepared<G::Params>>,
}

impl<G: Twist> G2Prepared<G> {
    pub(crate) fn lines(&self) -> &curvegen_runtime::Prepared<G::Params> {
        &self.lines
    }

    fn stock(point: stock::Affine<G::Stock>) -> G::Prepared {
        point.into()
    }

    /// The points that may have these bytes. They start with a count and the tangent at (x, y): 3x² stands between -2y
    /// and a third coefficient, in an order that depends on the twist. Then x = (y² - b)/x².
    fn candidates(bytes: &[u8]) -> impl Iterator<Item = stock::Affine<G::Stock>> {
        let tangent = <(u64, [Base<G>; 3])>::deserialize_uncompressed(bytes);
        let points = tangent.into_iter().flat_map(|(_, [first, slope, last])| {
            [first, last].into_iter().filter_map(move |coefficient| {
                let y = -coefficient * Base::<G>::from(2u8).inverse()?;
                let cube = y.square() - G::Stock::COEFF_B;
                Some(stock::Affine::new_unchecked((cube.double() + cube) * slope.inverse()?, y))
            })
        });
        points.filter(stock::Affine::is_on_curve).chain([stock::Affine::identity()])
    }
}

impl<G: Twist> From<Affine<G>> for G2Prepared<G> {
    fn from(point: Affine<G>) -> Self {
        Self { point, lines: Arc::new(point.to_curvegen().into()) }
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

impl<G: Twist> Eq for G2Prepared<G> {}

impl<G: Twist> PartialEq for G2Prepared<G> {
    fn eq(&self, other: &Self) -> bool {
        self.point == other.point
    }
}

impl<G: Twist> CanonicalSerialize for G2Prepared<G> {
    fn serialize_with_mode<W: Write>(&self, writer: W, compress: Compress) -> Result<(), SerializationError> {
        Self::stock(self.point.0).serialize_with_mode(writer, compress)
    }

    fn serialized_size(&self, compress: Compress) -> usize {
        Self::stock(self.point.0).serialized_size(compress)
    }
}

impl<G: Twist> Valid for G2Prepared<G> {
    fn check(&self) -> Result<(), SerializationError> {
        self.point.check()
    }
}

/// Refuses lines that belong to no point, whatever `validate` says.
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

        let has_these_bytes = |point: &stock::Affine<G::Stock>| {
            let mut own = Vec::new();
            Self::stock(*point).serialize_with_mode(&mut own, compress).is_ok() && own == bytes
        };
        let point = Affine(Self::candidates(&bytes).find(has_these_bytes).ok_or(SerializationError::InvalidData)?);
        if validate == Validate::Yes {
            point.check()?;
        }
        Ok(point.into())
    }
}
