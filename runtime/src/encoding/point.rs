//! Points as bytes.

use ff::{Field, PrimeField};
use subtle::{Choice, ConditionallySelectable, CtOption};

use super::point_format::{Findings, Layout};
use super::{Encoded, EncodingError, PointFormat, Reading, require_length};
use crate::field::{TowerField, is_larger_than_negation, is_odd};
use crate::point::{Affine, Curve, is_edwards};
use crate::words::ByteArray;

impl<G: Curve> Affine<G> {
    /// The format of [`Self::to_compressed`], which the description chose.
    pub const COMPRESSED: PointFormat = G::FORMATS[0];
    /// The format of [`Self::to_uncompressed`].
    pub const UNCOMPRESSED: PointFormat = G::FORMATS[1];

    /// `x` and the sign of `y`, or on an Edwards curve `y` and the sign of `x`, in the description's encoding.
    pub fn to_compressed(&self) -> G::Compressed {
        let mut bytes = G::Compressed::ZERO;
        self.write(bytes.as_mut(), &const { Self::own_layout::<G::Compressed>(Self::COMPRESSED) });
        bytes
    }

    /// `x` and `y`, in the description's encoding.
    pub fn to_uncompressed(&self) -> G::Uncompressed {
        let mut bytes = G::Uncompressed::ZERO;
        self.write(bytes.as_mut(), &const { Self::own_layout::<G::Uncompressed>(Self::UNCOMPRESSED) });
        bytes
    }

    /// Accepts exactly what [`Self::to_compressed`] gives for points of the subgroup.
    pub fn from_compressed(bytes: &G::Compressed) -> CtOption<Self> {
        Self::decode(bytes.as_ref(), Self::COMPRESSED)
    }

    /// Accepts exactly what [`Self::to_uncompressed`] gives for points of the subgroup.
    pub fn from_uncompressed(bytes: &G::Uncompressed) -> CtOption<Self> {
        Self::decode(bytes.as_ref(), Self::UNCOMPRESSED)
    }

    /// As [`Self::from_compressed`], but accepts any point of the curve. For trusted bytes.
    pub fn from_compressed_unchecked(bytes: &G::Compressed) -> CtOption<Self> {
        Self::decode_unchecked(bytes.as_ref(), Self::COMPRESSED)
    }

    /// As [`Self::from_uncompressed`], but accepts any point of the curve. For trusted bytes.
    pub fn from_uncompressed_unchecked(bytes: &G::Uncompressed) -> CtOption<Self> {
        Self::decode_unchecked(bytes.as_ref(), Self::UNCOMPRESSED)
    }

    /// The length of every point in a format, or why the format does not fit the curve.
    pub fn encoded_len(format: PointFormat) -> Result<usize, EncodingError> {
        Ok(Self::layout(format)?.length)
    }

    /// The point in any format. It fails only if the format does not fit the curve.
    pub fn encode(&self, format: PointFormat) -> Result<Encoded<G::Buffer>, EncodingError> {
        let layout = Self::layout(format)?;
        let mut bytes = Encoded::zeros(layout.length);
        self.write(bytes.as_mut(), &layout);
        Ok(bytes)
    }

    decoders!(PointFormat, Self::is_member);

    pub(super) fn layout(format: PointFormat) -> Result<Layout, EncodingError> {
        Self::layout_if(format, G::Base::from_raw(G::B).is_zero_vartime())
    }

    const fn layout_if(format: PointFormat, b_is_zero: bool) -> Result<Layout, EncodingError> {
        let bits = G::Prime::NUM_BITS;
        if is_edwards::<G>() { format.edwards_layout(bits) } else { format.layout(bits, G::Base::DEGREE, b_is_zero) }
    }

    /// A constant cannot read b, but where b matters the array's length tells it.
    const fn own_layout<A>(format: PointFormat) -> Layout {
        match (Self::layout_if(format, false), Self::layout_if(format, true)) {
            (Ok(layout), _) | (_, Ok(layout)) if layout.length == size_of::<A>() => layout,
            _ => panic!("the compiler has checked the description's encoding, and sized its arrays"),
        }
    }

    /// The bytes must be zeros.
    fn write(&self, bytes: &mut [u8], layout: &Layout) {
        let (order, [shared, signed]) = (layout.order, self.shared_and_signed());
        let first = if layout.is_compressed { shared } else { self.x() };
        order.write(&mut bytes[layout.coordinate(0)], &first, G::Base::DEGREE);
        if !layout.is_compressed {
            order.write(&mut bytes[layout.coordinate(1)], &self.y(), G::Base::DEGREE);
        }
        layout.set_flags(bytes, sign(layout, &signed), self.is_infinity());
    }

    /// Branches only on the format and the length.
    fn read(bytes: &[u8], format: PointFormat) -> Result<Reading<Self>, EncodingError> {
        let layout = &Self::layout(format)?;
        require_length(bytes.len(), layout.length)?;
        let [reading] = Self::read_together([bytes], layout);
        Ok(reading)
    }

    /// For bytes of the layout's length. The points share the work of their roots.
    pub(super) fn read_together<const K: usize>(encodings: [&[u8]; K], layout: &Layout) -> [Reading<Self>; K] {
        let parts = encodings.map(|bytes| Parts::<G>::new(bytes, layout));
        let roots = layout.is_compressed.then(|| Self::lift(parts.each_ref().map(|x| x.first)));
        core::array::from_fn(|i| parts[i].check(layout, roots.as_ref().map(|roots| roots[i])))
    }
}

/// What some bytes spell.
struct Parts<G: Curve> {
    flags: u8,
    first: G::Base,
    /// Zero if the format is compressed.
    second: G::Base,
    is_in_range: Choice,
}

impl<G: Curve> Parts<G> {
    fn new(bytes: &[u8], layout: &Layout) -> Self {
        let mut buffer = G::Buffer::ZERO;
        let unflagged = &mut buffer.as_mut()[..layout.length];
        unflagged.copy_from_slice(bytes);
        let flags = layout.take_flags(unflagged);
        let coordinate = |index| layout.order.read::<G::Base>(&unflagged[layout.coordinate(index)], G::Base::DEGREE);
        let (first, first_fits) = coordinate(0);
        let (second, second_fits) = if layout.is_compressed { (G::Base::ZERO, 1.into()) } else { coordinate(1) };
        Self { flags, first, second, is_in_range: first_fits & second_fits }
    }

    /// A compressed format comes with a `root` for the missing coordinate.
    fn check(&self, layout: &Layout, root: Option<CtOption<G::Base>>) -> Reading<Affine<G>> {
        let &Self { flags, first, second, is_in_range } = self;
        let (point, is_on_curve) = if let Some(root) = root {
            let mut signed = root.unwrap_or(G::Base::ZERO);
            signed.conditional_assign(&-signed, sign(layout, &signed) ^ layout.has_sign(flags));
            (Affine::from_shared_and_signed(first, signed), root.is_some())
        } else {
            let point = Affine::<G>::from_coordinates_unchecked(first, second);
            (point, point.satisfies_equation())
        };
        let zeros_are_special = Choice::from(u8::from(!is_edwards::<G>()));
        let findings = Findings {
            is_in_range,
            were_zeros: zeros_are_special & first.is_zero() & second.is_zero(),
            is_on_curve,
            is_origin: zeros_are_special & point.is_infinity(),
            sign: sign(layout, &point.shared_and_signed()[1]),
        };
        layout
            .judge(flags, findings)
            .map(|is_identity| Affine::conditional_select(&point, &Affine::identity(), is_identity))
    }
}

fn sign<F: TowerField>(layout: &Layout, y: &F) -> Choice {
    layout.sign(|| is_odd(y), || is_larger_than_negation(y))
}
