//! The routines that the compiler writes for each form. All take constant time and work in place.

use super::{Arithmetic, BaseField, ExtensionParams, Form, GroupParams, PairingParams, Value};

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
    Level: ExtensionParams + ExtensionRoutines<Portable, Comba, Adx>
}
on_backends! {
    /// A group of points.
    Curve: GroupParams + PointRoutines<Portable, Comba, Adx, Avx2> + SumRoutines<Portable, Comba, Adx, Avx2Batch>
}
on_backends! {
    /// A pairing.
    Pairing: PairingParams + PairingRoutines<Portable, Comba, Adx, Avx2> + LoopRoutines<Avx2Batch>
}

/// Arithmetic at one level of a tower.
pub trait ExtensionRoutines<M: Form>: ExtensionParams {
    /// `a = a·b`.
    fn mul(m: M, a: &mut Self::Array<M::Element>, b: &Self::Array<M::Element>);
    /// `a = a²`.
    fn square(m: M, a: &mut Self::Array<M::Element>);
    /// Sets `norm` to the norm of `a` over the level below, and replaces `a` by `norm/a` (0 by 0).
    fn adjugate(m: M, a: &mut Self::Array<M::Element>, norm: &mut Value<Self::Below, M>);
    /// `a = a^p`.
    fn frobenius(m: M, a: &mut Self::Array<M::Element>);
}

/// `(X : Y : Z)` with `x = X/Z` and `y = Y/Z`. The identity is `(0 : 1 : 0)`.
pub type Point<F, M> = [Value<F, M>; 3];
/// `(x, y)`, never the identity.
pub type AffinePoint<F, M> = [Value<F, M>; 2];

/// The complete group law. Two points that differ by a point of order 2 sum to `(0 : 0 : 0)`, which
/// no later step changes; that cannot happen in the subgroup.
pub trait PointRoutines<M: Form>: GroupParams {
    /// `p = 2p`.
    fn double(m: M, p: &mut Point<Self::Base, M>);
    /// `p = p + q`.
    fn add(m: M, p: &mut Point<Self::Base, M>, q: &Point<Self::Base, M>);
    /// `p = p + q`.
    fn add_affine(m: M, p: &mut Point<Self::Base, M>, q: &AffinePoint<Self::Base, M>);
    /// Applies the endomorphism that [`GroupParams::LATTICE`] is for.
    fn endomorphism(m: M, p: &mut Point<Self::Base, M>);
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

/// The coefficients of `1`, `x` and `y` in a line on the twist.
pub type Line<E, M> = [Value<<E as PairingParams>::Twist, M>; 3];
/// An element of the target field.
pub type Target<E, M> = Value<<E as PairingParams>::Target, M>;
/// The running point `T` of a Miller loop.
pub type TwistPoint<E, M> = Point<<E as PairingParams>::Twist, M>;
/// A pairing's first argument, `P`.
pub type First<E, M> = AffinePoint<<E as PairingParams>::Prime, M>;
/// A pairing's second argument, `Q`.
pub type Second<E, M> = AffinePoint<<E as PairingParams>::Twist, M>;

/// The steps of one pairing, and arithmetic in the cyclotomic subgroup.
pub trait LoopRoutines<M: Arithmetic>: PairingParams {
    /// The first doubling: `f` = the tangent at `q`, evaluated at `p`; `t = 2q`.
    fn miller_start(
        m: M,
        f: &mut Target<Self, M>,
        t: &mut TwistPoint<Self, M>,
        q: &Second<Self, M>,
        p: &First<Self, M>,
    );
    /// `f = f²·`the tangent at `t`, evaluated at `p`; `t = 2t`.
    fn miller_double(m: M, f: &mut Target<Self, M>, t: &mut TwistPoint<Self, M>, p: &First<Self, M>);
    /// `f = f·`the line through `t` and `q`, evaluated at `p`; `t = t + q`.
    fn miller_add(m: M, f: &mut Target<Self, M>, t: &mut TwistPoint<Self, M>, q: &Second<Self, M>, p: &First<Self, M>);
    /// Applies the Frobenius map of the curve to a point of the twist.
    fn twist_frobenius(m: M, q: &mut Second<Self, M>);

    /// `f = f·g`.
    fn mul(m: M, f: &mut Target<Self, M>, g: &Target<Self, M>);
    /// `f = f²`, in the cyclotomic subgroup.
    fn cyclotomic_square(m: M, f: &mut Target<Self, M>);
    /// `f = f^(p^(k/2))`, which inverts in the cyclotomic subgroup.
    fn conjugate(m: M, f: &mut Target<Self, M>);
    /// `f = f^p`.
    fn frobenius(m: M, f: &mut Target<Self, M>);
    /// Raises `f ≠ 0` to the description's final exponent.
    fn final_exponentiation(m: M, f: &mut Target<Self, M>);
}

/// What products of pairings and prepared points need besides.
pub trait PairingRoutines<M: Form>: LoopRoutines<M> {
    /// `line` = the tangent at `t`; `t = 2t`.
    fn line_double(m: M, line: &mut Line<Self, M>, t: &mut TwistPoint<Self, M>);
    /// `line` = the line through `t` and `q`; `t = t + q`.
    fn line_add(m: M, line: &mut Line<Self, M>, t: &mut TwistPoint<Self, M>, q: &Second<Self, M>);
    /// `f = f·`the tangent at `t`, evaluated at `p`; `t = 2t`.
    fn mul_tangent(m: M, f: &mut Target<Self, M>, t: &mut TwistPoint<Self, M>, p: &First<Self, M>);
    /// `f = f·line(p)`.
    fn mul_line(m: M, f: &mut Target<Self, M>, line: &Line<Self, M>, p: &First<Self, M>);
    /// `f = f²`.
    fn square(m: M, f: &mut Target<Self, M>);
}
