//! The scalar inside every secret key.

use curvegen_runtime::prelude::ScalarField;
use curvegen_runtime::rand_core::CryptoRng;
use zeroize::Zeroizing;

/// Uniform from 1 to r - 1.
pub(crate) fn random<F: ScalarField>(rng: &mut (impl CryptoRng + ?Sized)) -> Zeroizing<F> {
    loop {
        let scalar = Zeroizing::new(F::random(rng));
        // The branch tells only of a scalar that is thrown away.
        if !bool::from(scalar.is_zero()) {
            return scalar;
        }
    }
}
