//! A twisted Edwards curve over Fp, and the Weierstrass curve that has the same group.
//!
//! Bernstein, Birkner, Joye, Lange and Peters, "Twisted Edwards curves", ePrint 2008/013, theorem 3.2.

use super::{Element, EllipticCurve, Point, Tower};

/// The curve `ax² + y² = 1 + dx²y²`, where a and d are distinct and not zero.
#[derive(Clone, Copy, Debug)]
pub struct TwistedEdwards<'a> {
    /// The field.
    pub tower: &'a Tower,
    /// The coefficient of x².
    pub a: &'a Element,
    /// That of x²y².
    pub d: &'a Element,
}

impl<'a> TwistedEdwards<'a> {
    /// `σ = (a - d)/4` and `τ = (a + d)/6`. With `u = σ(1 + y)/(1 - y)`, the Weierstrass point is `(u + τ, u/x)`.
    pub fn sigma_and_tau(&self) -> [Element; 2] {
        let f = self.tower;
        [(f.sub(self.a, self.d), 4), (f.add(self.a, self.d), 6)]
            .map(|(x, n)| f.div(&x, &f.integer(n)).expect("p is above 3"))
    }

    /// The curve `v² = u³ + 3τu² + σ²u`, in short form.
    pub fn weierstrass(&self) -> EllipticCurve<'a> {
        let (f, [sigma, tau]) = (self.tower, self.sigma_and_tau());
        let (ss, tt) = (f.square(&sigma), f.square(&tau));
        EllipticCurve { tower: f, a: f.sub(&ss, &f.times(3, &tt)), b: f.mul(&tau, &f.sub(&f.times(2, &tt), &ss)) }
    }

    /// Whether `(x, y)` satisfies the equation.
    pub fn contains(&self, [x, y]: &[Element; 2]) -> bool {
        self.x_squared(y) == Some(self.tower.square(x))
    }

    /// The point with this `y` and the smaller `x`, if there is one.
    pub fn lift(&self, y: &Element) -> Option<[Element; 2]> {
        Some([self.tower.sqrt(&self.x_squared(y)?)?, y.clone()])
    }

    fn x_squared(&self, y: &Element) -> Option<Element> {
        let (f, yy) = (self.tower, self.tower.square(y));
        f.div(&f.sub(&f.integer(1), &yy), &f.sub(self.a, &f.mul(self.d, &yy)))
    }

    /// A point's image on [`Self::weierstrass`].
    pub fn to_weierstrass(&self, [x, y]: &[Element; 2]) -> Point {
        let (f, [sigma, tau], one) = (self.tower, self.sigma_and_tau(), self.tower.integer(1));
        let u = f.mul(&sigma, &f.div(&f.add(&one, y), &f.sub(&one, y))?);
        Some([f.add(&u, &tau), f.div(&u, x).unwrap_or_else(|| f.integer(0))])
    }

    /// The way back. Some points of order 2 and 4 have no coordinates, unless a is a square and d is none.
    pub fn coordinates(&self, point: &Point) -> Option<[Element; 2]> {
        let (f, [sigma, tau]) = (self.tower, self.sigma_and_tau());
        let Some([shifted, v]) = point else { return Some([f.integer(0), f.integer(1)]) };
        let u = f.sub(shifted, &tau);
        let x = if u.is_zero() { u.clone() } else { f.div(&u, v)? };
        Some([x, f.div(&f.sub(&u, &sigma), &f.add(&u, &sigma))?])
    }
}
