//! Many inverses for the price of one.

use ff::Field;

use crate::internal::invert_together;

#[cfg(feature = "alloc")]
pub(crate) fn invert<F: Field>(values: &mut [F]) {
    invert_together(values, &mut alloc::vec![F::ZERO; values.len()]);
}

#[cfg(not(feature = "alloc"))]
pub(crate) fn invert<F: Field>(values: &mut [F]) {
    let mut scratch = [F::ZERO; 32];
    values.chunks_mut(scratch.len()).for_each(|values| invert_together(values, &mut scratch));
}
