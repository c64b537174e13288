//! The group laws of G1, G2 and Gt, and their points against the affine formulas.

use alloc::string::ToString;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::fmt::{Debug, Display};
use core::iter::Sum;
use core::ops::{Add, Mul, Neg, Sub};
use core::str::FromStr;

use ff::Field;
use num_bigint::BigUint;

use super::Tested;
use super::harness::{Seeded, edges, element, for_all, modulus, on_every_backend, scalar};
use crate::engine::{Gt, Pairing};
use crate::field::{ParseError, TowerField};
use crate::multiply::Laws;
use crate::point::{Affine, Curve, Projective, is_edwards};
use crate::small;
use crate::small::params::{CurveParams, FieldParams, PairingParams};

/// Multiplies with nothing but `add`.
pub(super) fn by_doubling_and_adding<T: Copy>(zero: T, x: T, n: &BigUint, add: impl Fn(T, T) -> T) -> T {
    (0..n.bits()).rfold(zero, |sum, i| if n.bit(i) { add(add(sum, sum), x) } else { add(sum, sum) })
}

/// The inherent methods and operators of all three groups, which need no prime order.
pub trait Operations:
    Laws
    + Eq
    + Debug
    + Display
    + FromStr<Err = ParseError>
    + Neg<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Self::Scalar, Output = Self>
    + for<'a> Sum<&'a Self>
{
    /// Roughly how many times as dear its sums are as those of a point over a prime field.
    const WEIGHT: usize;
    /// The number of elements in the field of definition.
    fn field_order() -> BigUint;
    /// The identity, the generator and a random element.
    fn samples() -> [Self; 3];
    /// Whether this is the identity, and twice this.
    fn test_and_double(&self) -> (bool, Self);
    /// The multiple by an integer, given as bytes and as words.
    fn integer_multiples(&self, n: &BigUint) -> [Self; 2];
}

macro_rules! operations {
    ($type:ty, $bound:ident, $weight:expr, $order:expr) => {
        impl<T: $bound> Operations for $type {
            const WEIGHT: usize = $weight;

            fn field_order() -> BigUint {
                $order
            }

            fn samples() -> [Self; 3] {
                [Self::identity(), Self::generator(), Self::random(&mut Seeded(1))]
            }

            fn test_and_double(&self) -> (bool, Self) {
                (self.is_identity().into(), self.double())
            }

            fn integer_multiples(&self, n: &BigUint) -> [Self; 2] {
                [self.mul_be_bytes(&n.to_bytes_be()), self.mul_words(n.to_u64_digits())]
            }
        }
    };
}

operations!(Projective<T>, Curve, T::Base::DEGREE, modulus::<T::Prime>());
operations!(Gt<T>, Pairing, T::Target::DEGREE, modulus::<T::Prime>());
operations!(small::Projective<T>, CurveParams, T::Field::DEGREE / 8, super::small::order::<T::Field>());
operations!(small::Gt<T>, PairingParams, T::Field::DEGREE / 4, super::small::order::<T::Field>());

/// What holds in all three groups.
pub fn group<G: Operations>(identity: G) {
    let (r, [zero, g, random]) = (&modulus::<G::Scalar>(), G::samples());
    assert_eq!([identity, g, random].map(|x| x.test_and_double().0), [true, false, false]);
    assert_eq!(identity, zero);
    let double = |x: G| x.test_and_double().1;
    let naive = |x: G, n: &BigUint| by_doubling_and_adding(identity, x, n, |a, b| a + b);
    assert_eq!(naive(g, r), identity);

    let multiples: Vec<_> = edges(r).iter().map(|n| (scalar::<G::Scalar>(n), naive(g, n))).collect();
    on_every_backend(&mut |_| {
        multiples.iter().for_each(|(s, multiple)| assert_eq!(g * *s, *multiple, "times {s:?}"));
        assert_eq!(identity * -G::Scalar::from(1), identity);
        assert_eq!([identity + identity, double(identity), -identity], [identity; 3]);
    });

    for_all(r, 2, 4, &|n| {
        let (s, t) = (scalar::<G::Scalar>(&n[0]), scalar::<G::Scalar>(&n[1]));
        let (a, b) = (g * s, g * t);
        assert_eq!(a * t, naive(a, &n[1]));
        assert_eq!(a + b, g * (s + t));
        assert_eq!(a == b, s == t);
        assert_eq!([a, b, g].iter().sum::<G>(), b + (g + a));
        assert_eq!([a + identity, identity + a, a + b - b, double(a) - a], [a; 4]);
        assert_eq!(a + -a, identity);
    });
    for x in [identity, g, -double(g)] {
        assert_eq!(x.to_string().parse(), Ok(x));
    }
}

/// A point of the Weierstrass form. `None` is the identity.
pub(super) type Textbook<F> = Option<(F, F)>;

/// The `a` and `b` of a group's equation.
pub(super) fn equation<G: Curve>() -> [G::Base; 2] {
    [G::A.map_or(G::Base::ZERO, G::Base::from_raw), G::Base::from_raw(G::B)]
}

pub(super) fn right_side<G: Curve>(x: &G::Base) -> G::Base {
    let [a, b] = equation::<G>();
    x.cube() + a * x + b
}

pub(super) fn chord_and_tangent<G: Curve>(p: Textbook<G::Base>, q: Textbook<G::Base>) -> Textbook<G::Base> {
    let (Some((x1, y1)), Some((x2, y2))) = (p, q) else { return p.or(q) };
    let (rise, run) = if p == q {
        (x1.square().double() + x1.square() + equation::<G>()[0], y1.double())
    } else {
        (y2 - y1, x2 - x1)
    };
    let slope = rise * run.invert().into_option()?;
    let x3 = slope.square() - x1 - x2;
    Some((x3, slope * (x1 - x3) - y1))
}

pub(super) fn textbook_multiple<G: Curve>(p: Textbook<G::Base>, n: &BigUint) -> Textbook<G::Base> {
    by_doubling_and_adding(None, p, n, chord_and_tangent::<G>)
}

pub(super) fn textbook<G: Curve>(point: Affine<G>) -> Textbook<G::Base> {
    let finite = (!bool::from(point.is_infinity())).then(|| (point.x(), point.y()));
    if const { is_edwards::<G>() } { finite.map(super::edwards::to_weierstrass::<G>) } else { finite }
}

/// The way back, unless the point has no coordinates on an Edwards curve.
pub(super) fn affine<G: Curve>(point: (G::Base, G::Base)) -> Option<Affine<G>> {
    let (x, y) = if const { is_edwards::<G>() } { super::edwards::from_weierstrass::<G>(point)? } else { point };
    Some(Affine::from_coordinates_unchecked(x, y))
}

/// Points that mostly lie outside the subgroup.
pub(super) fn points_of_the_curve<G: Curve>() -> impl Iterator<Item = (G::Base, G::Base)> {
    abscissas::<G>().filter_map(|x| Some((x, right_side::<G>(&x).sqrt().into_option()?))).filter(|&(x, y)| x != y)
}

/// Small values of `x`, which above the first few lie in no proper subfield.
pub(super) fn abscissas<G: Curve>() -> impl Iterator<Item = G::Base> {
    (0u32..).map(|i| element(&Vec::from_iter((0..G::Base::DEGREE as u32).map(|j| (i / (j + 1) + j * (i % 3)).into()))))
}

/// Sums of every kind of point, and the ways between their coordinates.
pub fn points<G: Curve>(identity: Affine<G>) {
    for_all(&modulus::<G::Scalar>(), 2, 4, &|n| {
        let [a, b] = [&n[0], &n[1]].map(|n| Affine::<G>::generator() * scalar::<G::Scalar>(n));
        let projective = [a, identity.into(), b, -a, a + -a];
        let mut affine = [Affine::generator(); 5];
        Projective::batch_normalize(&projective, &mut affine);
        assert_eq!(affine, projective.map(Affine::from));

        for (p, p_affine) in projective.into_iter().zip(affine) {
            assert!(bool::from(p.is_on_curve() & p_affine.is_on_curve()));
            assert_eq!(p, p_affine.into());
            assert_eq!(Affine::from(-p), -p_affine);
            for (q, q_affine) in projective.into_iter().zip(affine) {
                assert_eq!(textbook((p + q).into()), chord_and_tangent::<G>(textbook(p_affine), textbook(q_affine)));
                assert_eq!([p + q_affine, p_affine + q, p - -q_affine], [p + q; 3]);
            }
            assert_eq!(p.double(), p + p);
        }
    });
    Projective::<G>::batch_normalize(&[], &mut []);
}

/// Every checked way in, on points of the whole curve and on points off it.
pub fn subgroup<G: Curve<Base: Tested>>(identity: Affine<G>) {
    let r = &modulus::<G::Scalar>();
    let generator = textbook(Affine::<G>::generator());
    let mut points = vec![generator];
    for point in points_of_the_curve::<G>().take(2).map(Some) {
        let outside = textbook_multiple::<G>(point, r);
        points.extend([point, outside, chord_and_tangent::<G>(outside, generator)]);
    }
    // The points of order 2, which the complete formulas do not cover.
    let cofactor = super::harness::integer(G::COFACTOR);
    let mut even =
        textbook_multiple::<G>(points[points.len() - 2], &(&cofactor >> cofactor.trailing_zeros().unwrap_or(0)));
    for _ in 0..cofactor.trailing_zeros().unwrap_or(0) {
        let double = chord_and_tangent::<G>(even, even);
        if double.is_none() {
            points.extend([even, chord_and_tangent::<G>(even, generator)]);
            break;
        }
        even = double;
    }
    // Where (0, 0) is a point, its coordinates stand for the identity.
    let points = points.into_iter().flatten().filter_map(affine::<G>).filter(|x| !bool::from(x.is_infinity()));
    let points =
        Vec::from_iter(points.map(|p| (p, G::IS_QUOTIENT || textbook_multiple::<G>(textbook(p), r).is_none())));

    on_every_backend(&mut |_| {
        for &(point, is_member) in &points {
            let (x, y, expected) = (point.x(), point.y(), is_member.then_some(point));
            assert_eq!(Affine::from_coordinates(x, y).into_option(), expected);
            // mcl's format gives the bytes of one point of order 3 to the identity.
            if Affine::<G>::COMPRESSED != crate::point::PointFormat::MclCompressed || x != G::Base::ZERO {
                assert_eq!(Affine::from_compressed_unchecked(&point.to_compressed()).into_option(), Some(point));
                assert_eq!(Affine::from_compressed(&point.to_compressed()).into_option(), expected);
            }
            assert_eq!(Affine::from_uncompressed(&point.to_uncompressed()).into_option(), expected);
            assert_eq!(format!("[{x}, {y}]").parse(), expected.ok_or(ParseError::NotInSubgroup));
        }
    });

    let g = Affine::<G>::generator();
    for (x, y) in [(g.x(), G::Base::ZERO), (G::Base::ZERO, G::Base::ZERO)] {
        assert!(bool::from(Affine::<G>::from_coordinates(x, y).is_none()));
        let is_on_curve = !is_edwards::<G>() && right_side::<G>(&x) == y;
        let error = if is_on_curve { ParseError::NotInSubgroup } else { ParseError::NotOnCurve };
        assert_eq!(format!("[{x}, {y}]").parse::<Affine<G>>(), Err(error));
    }
    let off_curve = Affine::<G>::from_coordinates_unchecked(g.x(), g.y().double());
    assert!(!bool::from(off_curve.is_on_curve() | Projective::from(off_curve).is_on_curve()));
    assert!(bool::from(Affine::<G>::from_uncompressed_unchecked(&off_curve.to_uncompressed()).is_none()));
    assert_eq!(identity.to_string(), "O");
    assert_eq!(g.to_string(), format!("[{}, {}]", g.x(), g.y()));
    for text in ["", "0", "OO", "[O]", &format!("[{}]", g.x()), &format!("{g}]")] {
        assert!(matches!(text.parse::<Affine<G>>(), Err(ParseError::Syntax { .. })), "{text}");
    }
}
