//! Inverses, norms, roots and the Frobenius map in a tower.

use num_bigint::{BigInt, BigUint};
use num_traits::{One, Signed, Zero};

use super::{Element, Tower, two_adicity};

impl Tower {
    /// `1/a`, unless `a` is zero.
    pub fn invert(&self, a: &Element) -> Option<Element> {
        self.eliminate(a).map(|(_, inverse)| inverse)
    }

    /// `a/b`, unless `b` is zero.
    pub fn div(&self, a: &Element, b: &Element) -> Option<Element> {
        Some(self.mul(a, &self.invert(b)?))
    }

    /// `a^exponent`, unless that divides by zero.
    pub fn pow_signed(&self, a: &Element, exponent: &BigInt) -> Option<Element> {
        let power = self.pow(a, exponent.magnitude());
        if exponent.is_negative() { self.invert(&power) } else { Some(power) }
    }

    /// The norm from the level of `a` to Fp.
    pub fn norm(&self, a: &Element) -> BigUint {
        match a.0.as_slice() {
            [x] => x.clone(),
            _ => self.eliminate(a).map(|(determinant, _)| determinant).unwrap_or_default(),
        }
    }

    /// Solves `a·x = 1` as a linear system over Fp. Gives its determinant, which is the norm, and `x`.
    fn eliminate(&self, a: &Element) -> Option<(BigUint, Element)> {
        let (p, size) = (&self.p, a.0.len());
        let mut columns: Vec<_> = (0..size).map(|i| self.mul(a, &self.basis(i, size))).collect();
        columns.push(self.basis(0, size));
        let mut rows: Vec<Vec<BigUint>> = (0..size).map(|i| columns.iter().map(|c| c.0[i].clone()).collect()).collect();
        let mut determinant = BigUint::one();
        for i in 0..size {
            let pivot = (i..size).find(|&row| !rows[row][i].is_zero())?;
            if pivot != i {
                rows.swap(i, pivot);
                determinant = p - determinant;
            }
            determinant = determinant * &rows[i][i] % p;
            let inverse = rows[i][i].modinv(p)?;
            let unit_row: Vec<_> = rows[i].iter().map(|x| x * &inverse % p).collect();
            for row in rows.iter_mut().filter(|row| !row[i].is_zero()) {
                let factor = p - &row[i];
                for (x, y) in row.iter_mut().zip(&unit_row).filter(|(_, y)| !y.is_zero()) {
                    *x = (&*x + &factor * y) % p;
                }
            }
            rows[i] = unit_row;
        }
        Some((determinant, Element(rows.into_iter().filter_map(|mut row| row.pop()).collect())))
    }

    /// The power residue symbol `a^((q - 1)/n)` in the field of `a`, of q elements, for n dividing p - 1.
    pub fn residue_symbol(&self, a: &Element, n: usize) -> BigUint {
        debug_assert!((&self.p % n).is_one());
        self.norm(a).modpow(&(&self.p / n), &self.p)
    }

    /// Whether `a` is an n-th power in its own level, for n dividing p - 1.
    pub fn is_power(&self, a: &Element, n: usize) -> bool {
        a.is_zero() || self.residue_symbol(a, n).is_one()
    }

    /// The first of `t, 1 + t, 2 + t, …` that is not a square in a level, where t is its variable, or 0 in Fp.
    pub fn nonsquare(&self, level: usize) -> Element {
        let mut x = level.checked_sub(1).map_or_else(|| self.integer(0), |step| self.variable(step));
        while self.is_power(&x, 2) {
            x = self.add(&x, &self.integer(1));
        }
        x
    }

    /// The square root in the level of `a` that is the smaller by its coefficients, highest first.
    ///
    /// The algorithm of Tonelli and Shanks.
    pub fn sqrt(&self, a: &Element) -> Option<Element> {
        if a.is_zero() || !self.is_power(a, 2) {
            return a.is_zero().then(|| a.clone());
        }
        let size = a.0.len();
        let order = self.p.pow(size as u32);
        let mut adicity = two_adicity(&order);
        let odd = order >> adicity;
        let half_power = self.pow(a, &(&odd >> 1));
        let mut root = self.mul(a, &half_power);
        // Throughout, root² = a·excess, and `unity` has order 2^adicity.
        let mut excess = self.mul(&root, &half_power);
        let mut unity = self.pow(&self.nonsquare(self.level_of(size)), &odd);
        while !excess.is_one() {
            let squares = std::iter::successors(Some(excess.clone()), |x| Some(self.square(x)));
            let needed = squares.take_while(|x| !x.is_one()).count() as u64;
            let correction = (needed + 1..adicity).fold(unity, |x, _| self.square(&x));
            unity = self.square(&correction);
            root = self.mul(&root, &correction);
            excess = self.mul(&excess, &unity);
            adicity = needed;
        }
        let negated = self.neg(&root);
        Some(if root.0.iter().rev().le(negated.0.iter().rev()) { root } else { negated })
    }

    /// The p-th power of each basis element of the top level, where every step's degree divides p - 1.
    pub fn frobenius_images(&self) -> Vec<Element> {
        let mut images = vec![self.integer(1)];
        for (index, step) in self.steps.iter().enumerate() {
            // t^p = t·(t^d)^((p - 1)/d) keeps the long power in the level below.
            let image = self.mul(&self.variable(index), &self.pow(&step.nonresidue, &(&self.p / step.degree)));
            let width = images.len();
            for i in width..width * step.degree {
                images.push(self.mul(&images[i - width], &image));
            }
        }
        images.iter().map(|image| image.lifted(images.len())).collect()
    }

    /// The value at `a` of the Fp-linear map that takes the basis to `images`.
    pub fn linear_map(&self, images: &[Element], a: &Element) -> Element {
        let terms = a.0.iter().zip(images).map(|(x, image)| self.mul(&Element(vec![x.clone()]), image));
        terms.fold(self.integer(0), |sum, term| self.add(&sum, &term))
    }
}
