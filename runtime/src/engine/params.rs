//! The constants and routines that a generated module gives for a pairing. Routines take constant time and work in place.

use super::GtFormat;
use crate::field::{Arithmetic, BaseField, Raw, Residue, TowerField, Value, in_every_form};
use crate::form::Representation;
use crate::multiply::{Combination, Lattice};
use crate::point::{Affine, AffinePoint, Curve, GroupParams, Point};
use crate::words::{Array, ByteArray, Element};

in_every_form! {
    /// A pairing.
    Pairing: PairingParams + LoopRoutines + LoopRoutines
}

/// One step of a Miller loop, which moves `T` and multiplies by the line that did so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Squares the accumulator, and doubles `T`.
    Double,
    /// Adds the given power of the Frobenius map, applied to `Q`.
    Add(u8),
    /// Subtracts the same.
    Sub(u8),
    /// Leaves `T`, and multiplies by the vertical line through `Q`.
    Vertical,
    /// Leaves `T`, and divides by that line.
    OverVertical,
}

/// The argument that a Miller loop moves, and the other.
pub type Roles<'a, E> = (&'a Affine<<E as PairingParams>::Moving>, &'a Affine<<E as PairingParams>::Fixed>);

/// A pairing.
pub trait PairingParams: Sized + 'static {
    /// The field at the bottom of the tower.
    type Prime: BaseField;
    /// The integers modulo the groups' order.
    type Scalar: Residue;
    /// The field at the top of the tower.
    type Target: TowerField<Prime = Self::Prime>;
    /// The first argument's group.
    type G1: Curve<Prime = Self::Prime, Base = Self::Prime, Scalar = Self::Scalar>;
    /// The second argument's group.
    type G2: Curve<Prime = Self::Prime, Scalar = Self::Scalar>;
    /// The group of the point `Q` that the Miller loop moves: G2 in an ate pairing, and G1 in the Tate pairing.
    type Moving: Curve<Prime = Self::Prime>;
    /// The other group.
    type Fixed: Curve<Prime = Self::Prime>;
    /// An element of the target field; where vertical lines count, a numerator and then a denominator.
    type Accumulator<E: Element>: Array<E>;
    /// The coefficients of `1`, `x` and `y`; where vertical lines count, then those of `1` and `x` in a divisor.
    type Line<E: Element>: Array<E>;
    /// The bytes of every coefficient of the target field.
    type GtBytes: ByteArray;
    /// The bytes of half of them, or of all if the tower has no torus.
    type GtCompressed: ByteArray;

    /// The description's encoding of Gt.
    const FORMAT: GtFormat = GtFormat::Gnark;
    /// For the Frobenius map on Gt.
    const LATTICE: &'static Lattice = &<Self::G2 as GroupParams>::LATTICE;
    /// Tells a curve that is read at run time that this module computes its values.
    const FINGERPRINT: &'static str;
    /// The loop. Its first step adds to the identity, and has no line.
    const MILLER_LOOP: &'static [Step];
    /// Whether the running point may meet the identity or the addend, as only a point of small or special order does.
    const MEETS_EXCEPTIONS: bool = false;
    /// For k = 1, what moves the fixed argument away from every line.
    const OFFSET: Option<[Raw<<Self::Fixed as GroupParams>::Base>; 2]>;
    /// As [`GroupParams::FILLS_LANES`], for a product in the target field.
    const FILLS_LANES: bool;
    /// Whether a power in a bulky form loses more in reading its table than it gains in products.
    const READS_OUTWEIGH_PRODUCTS: bool = false;
    /// The pairing of the two generators.
    const GT_GENERATOR: Raw<Self::Target>;
    /// The coefficients of the embedding degree's cyclotomic polynomial, lowest first.
    const CYCLOTOMIC: &'static [i8];
    /// Of the cyclotomic subgroup, sends just Gt to the identity. Its endomorphism is the Frobenius map.
    const MEMBERSHIP: Combination;

    /// The two arguments by their roles.
    fn roles<'a>(p: &'a Affine<Self::G1>, q: &'a Affine<Self::G2>) -> Roles<'a, Self>;
}

/// The field of the point that a Miller loop moves.
pub type MovingField<E> = <<E as PairingParams>::Moving as GroupParams>::Base;
/// See [`PairingParams::Line`].
pub type Line<E, M> = <E as PairingParams>::Line<<M as Representation>::Element>;
/// See [`PairingParams::Accumulator`].
pub type Accumulator<E, M> = <E as PairingParams>::Accumulator<<M as Representation>::Element>;
/// An element of the target field.
pub type Target<E, M> = Value<<E as PairingParams>::Target, M>;
/// The running point `T` of a Miller loop.
pub type Running<E, M> = Point<MovingField<E>, M>;
/// What is added to it.
pub type Addend<E, M> = AffinePoint<MovingField<E>, M>;
/// The point at which the lines are taken.
pub type At<E, M> = AffinePoint<<<E as PairingParams>::Fixed as GroupParams>::Base, M>;

/// The steps of a Miller loop, and arithmetic in the cyclotomic subgroup.
///
/// The compiler replaces the provided steps where their parts fill each other's lanes.
pub trait LoopRoutines<M: Arithmetic<Field = Self::Prime>>: PairingParams {
    /// `line` = the tangent at `t`; `t = 2t`.
    fn line_double(m: M, line: &mut Line<Self, M>, t: &mut Running<Self, M>);
    /// `line` = the line through `t` and `q`; `t = t + q`.
    fn line_add(m: M, line: &mut Line<Self, M>, t: &mut Running<Self, M>, q: &Addend<Self, M>);
    /// `f = f·line(at)`.
    fn mul_line(m: M, f: &mut Accumulator<Self, M>, line: &Line<Self, M>, at: &At<Self, M>);
    /// `f = f²`.
    fn square(m: M, f: &mut Accumulator<Self, M>);
    /// Applies the endomorphism of the moving point's group.
    fn map_point(m: M, t: &mut Running<Self, M>);

    /// Takes a point of that group to the curve on which the loop runs, where that is another.
    #[inline(always)]
    fn enter_loop(_: M, _: &mut Running<Self, M>) {}
    /// `f = f·`the tangent at `t`; `t = 2t`.
    #[inline(never)]
    fn mul_tangent(m: M, f: &mut Accumulator<Self, M>, t: &mut Running<Self, M>, at: &At<Self, M>) {
        let mut line = <Line<Self, M> as Array<_>>::ZERO;
        Self::line_double(m, &mut line, t);
        Self::mul_line(m, f, &line, at);
    }
    /// The same, where `f` and the Z of `t` are 1.
    #[inline]
    fn miller_start(m: M, f: &mut Accumulator<Self, M>, t: &mut Running<Self, M>, at: &At<Self, M>) {
        Self::mul_tangent(m, f, t, at);
    }
    /// `f = f²·`the tangent at `t`; `t = 2t`.
    #[inline]
    fn miller_double(m: M, f: &mut Accumulator<Self, M>, t: &mut Running<Self, M>, at: &At<Self, M>) {
        Self::square(m, f);
        Self::mul_tangent(m, f, t, at);
    }
    /// `f = f·`the line through `t` and `q`; `t = t + q`.
    #[inline(never)]
    fn miller_add(m: M, f: &mut Accumulator<Self, M>, t: &mut Running<Self, M>, q: &Addend<Self, M>, at: &At<Self, M>) {
        let mut line = <Line<Self, M> as Array<_>>::ZERO;
        Self::line_add(m, &mut line, t, q);
        Self::mul_line(m, f, &line, at);
    }
    /// `f = f²·line(at)`.
    #[inline]
    fn square_mul_line(m: M, f: &mut Accumulator<Self, M>, line: &Line<Self, M>, at: &At<Self, M>) {
        Self::square(m, f);
        Self::mul_line(m, f, line, at);
    }

    /// `f = f·g`.
    fn mul(m: M, f: &mut Target<Self, M>, g: &Target<Self, M>);
    /// `f = f²`, in the cyclotomic subgroup.
    fn cyclotomic_square(m: M, f: &mut Target<Self, M>);
    /// `f = 1/f`, in the cyclotomic subgroup. For even k the compiler gives the power `p^(k/2)` instead.
    fn negate(m: M, f: &mut Target<Self, M>) {
        m.invert_all::<Self::Target, 1>(core::array::from_mut(f));
    }
    /// `f = f^p`.
    fn frobenius(m: M, f: &mut Target<Self, M>);
    /// Raises `f ≠ 0` to the description's final exponent.
    fn final_exponentiation(m: M, f: &mut Target<Self, M>);
}
