//! The operators and traits of points, which are the same in every characteristic.

/// For the `Affine` and `Projective` in scope, whose parameters `G` have this bound and coordinates of this type.
macro_rules! affine {
    ($bound:ident, $field:ty) => {
        operator!([G: $bound] Add::add(Affine<G>, Projective<G>) -> Projective<G>, |p, q| q + p);
        operator!([G: $bound] Sub::sub(Affine<G>, Projective<G>) -> Projective<G>, |p, q| -q + p);
        operator!([G: $bound] Add::add(Affine<G>, Affine<G>) -> Projective<G>, |p, q| Projective::from(p) + q);
        operator!([G: $bound] Sub::sub(Affine<G>, Affine<G>) -> Projective<G>, |p, q| Projective::from(p) - q);
        scalar_multiplication!([G: $bound] Affine<G> => Projective<G>, |p, scalar| Projective::from(p) * scalar);

        impl<G: $bound> From<&Projective<G>> for Affine<G> {
            fn from(point: &Projective<G>) -> Self {
                point.to_affine()
            }
        }

        impl<G: $bound> From<Projective<G>> for Affine<G> {
            fn from(point: Projective<G>) -> Self {
                point.to_affine()
            }
        }

        impl<G: $bound<Scalar: ff::PrimeField>> group::CurveAffine for Affine<G> {
            type Curve = Projective<G>;
            type Scalar = G::Scalar;

            fn identity() -> Self {
                Self::identity()
            }

            fn generator() -> Self {
                Self::generator()
            }

            fn is_identity(&self) -> Choice {
                self.is_identity()
            }

            fn to_curve(&self) -> Projective<G> {
                self.into()
            }
        }

        impl<G: $bound> fmt::Debug for Affine<G> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(self, f)
            }
        }

        impl<G: $bound> From<Affine<G>> for Projective<G> {
            #[inline]
            fn from(point: Affine<G>) -> Self {
                Self::from(&point)
            }
        }

        impl<G: $bound<Scalar: ff::PrimeField>> group::Curve for Projective<G> {
            type Affine = Affine<G>;

            fn batch_normalize(points: &[Self], affine: &mut [Affine<G>]) {
                Self::batch_normalize(points, affine);
            }

            fn to_affine(&self) -> Affine<G> {
                self.to_affine()
            }
        }

        impl<G: $bound<Scalar: ff::PrimeField>> group::prime::PrimeCurve for Projective<G> {}

        /// As the affine point.
        impl<G: $bound> fmt::Display for Projective<G> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.to_affine().fmt(f)
            }
        }

        impl<G: $bound> fmt::Debug for Projective<G> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(self, f)
            }
        }

        impl<G: $bound> FromStr for Projective<G> {
            type Err = ParseError;

            fn from_str(text: &str) -> Result<Self, ParseError> {
                text.parse::<Affine<G>>().map(Self::from)
            }
        }

        impl<G: $bound<Scalar: ff::PrimeField>> group::GroupEncoding for Affine<G> {
            type Repr = $crate::words::Repr<G::Compressed>;

            fn from_bytes(bytes: &Self::Repr) -> CtOption<Self> {
                Self::from_compressed(&bytes.0)
            }

            fn from_bytes_unchecked(bytes: &Self::Repr) -> CtOption<Self> {
                Self::from_compressed_unchecked(&bytes.0)
            }

            fn to_bytes(&self) -> Self::Repr {
                $crate::words::Repr(self.to_compressed())
            }
        }

        impl<G: $bound<Scalar: ff::PrimeField>> group::GroupEncoding for Projective<G> {
            type Repr = $crate::words::Repr<G::Compressed>;

            fn from_bytes(bytes: &Self::Repr) -> CtOption<Self> {
                <Affine<G> as group::GroupEncoding>::from_bytes(bytes).map(Self::from)
            }

            fn from_bytes_unchecked(bytes: &Self::Repr) -> CtOption<Self> {
                <Affine<G> as group::GroupEncoding>::from_bytes_unchecked(bytes).map(Self::from)
            }

            fn to_bytes(&self) -> Self::Repr {
                $crate::words::Repr(self.to_affine().to_compressed())
            }
        }

        impl<G: $bound<Scalar: ff::PrimeField>> group::UncompressedEncoding for Affine<G> {
            type Uncompressed = $crate::words::Repr<G::Uncompressed>;

            fn from_uncompressed(bytes: &Self::Uncompressed) -> CtOption<Self> {
                Self::from_uncompressed(&bytes.0)
            }

            fn from_uncompressed_unchecked(bytes: &Self::Uncompressed) -> CtOption<Self> {
                Self::from_uncompressed_unchecked(&bytes.0)
            }

            fn to_uncompressed(&self) -> Self::Uncompressed {
                $crate::words::Repr(self.to_uncompressed())
            }
        }

        impl<G: $bound> Affine<G> {
            /// The point with the coordinates that a text gave, or the identity for none.
            fn from_text(coordinates: Option<[$field; 2]>) -> Result<Self, ParseError> {
                let Some([x, y]) = coordinates else { return Ok(Self::identity()) };
                let point = Self::from_coordinates_unchecked(x, y);
                if !bool::from(point.satisfies_equation()) {
                    return Err(ParseError::NotOnCurve);
                }
                bool::from(point.is_finite_member()).then_some(point).ok_or(ParseError::NotInSubgroup)
            }
        }
    };
}
