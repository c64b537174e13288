//! Many inverses for the price of one.

use ff::Field;

/// Inverts every value with one inversion, by Montgomery's trick. Zero stays zero.
pub(crate) fn invert_together<F: Field>(values: &mut [F], scratch: &mut [F]) {
    let nonzero = |x: &F| F::conditional_select(x, &F::ONE, x.is_zero());
    let Some(first) = values.first() else { return };
    let mut product = nonzero(first);
    for (x, before) in values.iter().zip(&mut *scratch).skip(1) {
        *before = product;
        product *= nonzero(x);
    }
    let mut inverse = product.invert().unwrap_or(F::ZERO);
    for (i, (x, before)) in values.iter_mut().zip(scratch).enumerate().rev() {
        let own = if i == 0 { inverse } else { inverse * *before };
        if i > 0 {
            inverse *= nonzero(x);
        }
        x.conditional_assign(&own, !x.is_zero());
    }
}

#[cfg(feature = "alloc")]
pub(crate) fn invert<F: Field>(values: &mut [F]) {
    invert_together(values, &mut alloc::vec![F::ZERO; values.len()]);
}

#[cfg(not(feature = "alloc"))]
pub(crate) fn invert<F: Field>(values: &mut [F]) {
    let mut scratch = [F::ZERO; 32];
    values.chunks_mut(scratch.len()).for_each(|values| invert_together(values, &mut scratch));
}
