//! The routines that the compiler writes for each form. All take constant time and work in place.

use super::{Arithmetic, BaseField, ExtensionParams, Form, GroupParams, PairingParams, TowerField, Value};
use crate::field::one_in;

/// Declares a trait for the parameters that have each kind of routines on the listed back ends.
macro_rules! on_backends {
    ($(#[$doc:meta])* $name:ident: $params:ident $(+ $routines:ident<$($backend:ident),+>)+) => {
        $(#[$doc])*
        pub trait $name: $params $($(+ $routines<<<Self as $params>::Prime as BaseField>::$backend>)+)+ {}
        impl<T: $params $($(+ $routines<<<T as $params>::Prime as BaseField>::$backend>)+)+> $name for T {}
    };
}

on_backends! {
    /// A level of a tower. Lone operations are too short for the vector back end.
    Level: ExtensionParams + ExtensionRoutines<Integer>
}
on_backends! {
    /// A group of points.
    Curve: GroupParams + PointRoutines<Integer, Avx2> + SumRoutines<Integer, Avx2Batch>
}
on_backends! {
    /// A pairing.
    Pairing: PairingParams + LoopRoutines<Integer, Avx2, Avx2Batch>
}

/// Arithmetic at one level of a tower.
pub trait ExtensionRoutines<M: Form>: ExtensionParams {
    /// `a = a·b`.
    fn mul(m: M, a: &mut Self::Array<M::Element>, b: &Self::Array<M::Element>);
    /// `a = a²`.
    fn square(m: M, a: &mut Self::Array<M::Element>);
    /// Sets `norm` to the norm of `a` over the level below, and replaces `a` by `norm/a` (0 by 0).
    ///
    /// Where the compiler has no shorter formula, that is the product of the other conjugates.
    fn adjugate(m: M, a: &mut Self::Array<M::Element>, norm: &mut Value<Self::Below, M>) {
        let (mut whole, mut conjugate) = (*a, *a);
        for i in 1..Self::STEP {
            (0..Self::Below::DEGREE).for_each(|_| Self::frobenius(m, &mut conjugate));
            if i == 1 { *a = conjugate } else { Self::mul(m, a, &conjugate) }
        }
        Self::mul(m, &mut whole, a);
        norm.as_mut().copy_from_slice(&whole.as_ref()[..Self::Below::DEGREE]);
    }
    /// `a = a^p`.
    fn frobenius(m: M, a: &mut Self::Array<M::Element>);
}

/// `(X : Y : Z)` with `x = X/Z` and `y = Y/Z`. The identity is `(0 : 1 : 0)`.
pub type Point<F, M> = [Value<F, M>; 3];
/// `(x, y)`, never the identity.
pub type AffinePoint<F, M> = [Value<F, M>; 2];

/// The complete group law. Two points that differ by a point of order 2 sum to `(0 : 0 : 0)`, which
/// no later step changes; that cannot happen in the subgroup, and a quotient group has a law with no exception.
pub trait PointRoutines<M: Form>: GroupParams {
    /// `p = 2p`.
    fn double(m: M, p: &mut Point<Self::Base, M>);
    /// `p = 2^times·p`.
    #[inline(always)]
    fn double_times(m: M, p: &mut Point<Self::Base, M>, times: usize) {
        (0..times).for_each(|_| Self::double(m, p));
    }
    /// `p = p + q`.
    fn add(m: M, p: &mut Point<Self::Base, M>, q: &Point<Self::Base, M>);
    /// `p = p + q`.
    fn add_affine(m: M, p: &mut Point<Self::Base, M>, q: &AffinePoint<Self::Base, M>) {
        Self::add(m, p, &[q[0], q[1], one_in::<Self::Base, M>(m)]);
    }
    /// Applies the endomorphism that [`GroupParams::LATTICE`] is for.
    fn endomorphism(m: M, p: &mut Point<Self::Base, M>);
}

/// A routine on one point over the prime field.
type Step<M, const N: usize> = fn(M, &mut [[[u64; N]; 1]; 3]);

/// [`PointRoutines::double_times`] for an integer form, by a doubling that is cheaper but does not cover the identity.
#[inline(always)]
pub fn double_in_jacobian<M: Copy, const N: usize>(
    m: M,
    p: &mut [[[u64; N]; 1]; 3],
    times: usize,
    [complete, enter, double, leave]: [Step<M, N>; 4],
) {
    // The way there and back costs as much as two doublings save.
    if times <= 2 {
        return (0..times).for_each(|_| complete(m, p));
    }
    let (y, is_identity) = (p[1], crate::mask::equal(&[p[2]], &[[[0; N]]]));
    enter(m, p);
    (0..times).for_each(|_| double(m, p));
    leave(m, p);
    crate::mask::Mask::from(is_identity).assign(&mut p[1], &y);
}

/// Many additions at once, on a form's [`Form::Batch`].
///
/// Affine sums share one inversion: start each in turn from a `product` of 1, invert the product, and finish
/// them in reverse order. If two points of a sum have the same `x`, the product becomes zero in that lane.
pub trait SumRoutines<M: Arithmetic>: GroupParams {
    /// Joins the denominator of `p + q` to `product`, and sets `slope` for the way back.
    fn start_affine_sum(
        m: M,
        product: &mut Value<Self::Base, M>,
        slope: &mut Value<Self::Base, M>,
        p: &AffinePoint<Self::Base, M>,
        q: &AffinePoint<Self::Base, M>,
    );
    /// `p = p + q`, and takes their denominator out of `inverse`.
    fn finish_affine_sum(
        m: M,
        inverse: &mut Value<Self::Base, M>,
        slope: &Value<Self::Base, M>,
        p: &mut AffinePoint<Self::Base, M>,
        q: &AffinePoint<Self::Base, M>,
    );
    /// `p = p + q`, by the complete law.
    fn accumulate(m: M, p: &mut Point<Self::Base, M>, q: &Point<Self::Base, M>);
    /// As [`PointRoutines::endomorphism`].
    fn rotate(m: M, p: &mut Point<Self::Base, M>);
}

/// The field of the point that a Miller loop moves.
pub type MovingField<E> = <<E as PairingParams>::Moving as GroupParams>::Base;
/// See [`PairingParams::Line`].
pub type Line<E, M> = <E as PairingParams>::Line<<M as Arithmetic>::Element>;
/// See [`PairingParams::Accumulator`].
pub type Accumulator<E, M> = <E as PairingParams>::Accumulator<<M as Arithmetic>::Element>;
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
        let mut line = <Line<Self, M> as super::Array<_>>::ZERO;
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
        let mut line = <Line<Self, M> as super::Array<_>>::ZERO;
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
