//! The constants of the maps of RFC 9380, from field elements to points. `R` is a raw field element.

/// A group's map.
#[derive(Debug)]
pub enum Map<R: 'static> {
    /// §6.6.1.
    Svdw(Svdw<R>),
    /// §6.6.3.
    Sswu(Sswu<R>),
    /// §6.8.2.
    Elligator(Elligator<R>),
}

/// Elligator 2, on the Weierstrass form of an Edwards curve.
#[derive(Debug)]
pub struct Elligator<R> {
    /// `Z`.
    pub z: R,
    /// A root of `Z` times the field's `NONSQUARE`.
    pub adjustment: R,
    /// Takes `y` to the curve on which the RFC reads its sign.
    pub y_scale: R,
}

/// Shallue and van de Woestijne's map to `y² = g(x)`, with the names of appendix F.1.
#[derive(Debug)]
pub struct Svdw<R> {
    /// `Z`.
    pub z: R,
    /// `g(Z)`.
    pub c1: R,
    /// `-Z/2`.
    pub c2: R,
    /// The even root of `-g(Z)·(3Z² + 4A)`.
    pub c3: R,
    /// `-4g(Z)/(3Z² + 4A)`.
    pub c4: R,
}

/// The simplified SWU map to `y² = x³ + ax + b`, and an isogeny from there. Polynomials are lowest first.
#[derive(Debug)]
pub struct Sswu<R: 'static> {
    /// `Z`.
    pub z: R,
    /// `A′`.
    pub a: R,
    /// `B′`.
    pub b: R,
    /// A root of `Z` times the field's `NONSQUARE`.
    pub adjustment: R,
    /// The isogeny's `x` is this over `kernel·repeated`.
    pub x_numerator: &'static [R],
    /// Its `y` is `y` times this over `kernel²·repeated`.
    pub y_numerator: &'static [R],
    /// Has a simple root at each `x` of the kernel.
    pub kernel: &'static [R],
    /// The same without the points of order 2.
    pub repeated: &'static [R],
}
