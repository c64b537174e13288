//! The compiler's maps for subgroup tests and cofactor clearing.

use super::digits::Signed;
use super::law::{Law, Laws, Member};
use super::sliding::Sum;
use super::{Combination, tracked};
use crate::field::with_form;
use crate::form::Form;

/// The image of `x`, in a time that depends on the map alone.
pub(crate) fn apply<T: Laws>(map: &Combination, x: &T) -> T {
    with_form!(T as Member, if !T::DOUBLES_PLAINLY, |m| apply_in(m, map, x))
}

/// Horner's rule in the multiplier.
#[inline(never)]
fn apply_in<T: Law<M>, M: Form>(m: M, map: &Combination, x: &T) -> T {
    let mut start = tracked::import(m, x);
    let mut sum = Sum::<T, M>::of_one_base(m, x.needs_stand_in().into());
    (0..map.doublings).for_each(|_| T::double(m, &mut start));
    for row in map.rows.iter().rev() {
        sum.multiply(Signed(map.multiplier), map.width);
        let mut image = start;
        for (power, &coefficient) in row.iter().enumerate() {
            if power > 0 {
                T::endomorphism(m, &mut image);
            }
            (0..coefficient.unsigned_abs()).for_each(|_| sum.add(&image, coefficient < 0));
        }
    }
    sum.finish()
}
