//! The compiler's maps for subgroup tests and cofactor clearing.

use super::digits::Signed;
use super::law::{Law, Laws};
use super::sliding::Sum;
use super::split::MOST_PARTS;
use crate::internal::{Combination, Form, with_form};

/// The image of `x`, in a time that depends on the map alone.
pub(crate) fn apply<T: Laws>(map: &Combination, x: &T) -> T {
    with_form!(T::Prime, |m| apply_in(m, map, x))
}

/// Horner's rule in the multiplier.
#[inline(never)]
fn apply_in<T: Law<M>, M: Form<Field = T::Prime>>(m: M, map: &Combination, x: &T) -> T {
    let mut images = [x.import(m); MOST_PARTS];
    (0..map.doublings).for_each(|_| T::double(m, &mut images[0]));
    for power in 1..map.rows.iter().map(|row| row.len()).max().unwrap_or(0) {
        images[power] = images[power - 1];
        T::endomorphism(m, &mut images[power]);
    }
    let mut sum = Sum::<T, M>::new(m);
    for row in map.rows.iter().rev() {
        sum.multiply(Signed(map.multiplier), map.width);
        for (image, &coefficient) in images.iter().zip(*row) {
            (0..coefficient.unsigned_abs()).for_each(|_| sum.add(image, coefficient < 0));
        }
    }
    sum.finish()
}
