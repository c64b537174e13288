//! PBC's and jPBC's files, as the compiler and the run-time reader take them.
#![no_main]

use curvegen_curves::pbc_dynamic::{Factors, Pairing};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    curvegen_fuzz::check_description(bytes, "curve.param");
    let text = String::from_utf8_lossy(bytes);
    let Ok(group) = Pairing::from_param(&text) else { return };
    let again = Pairing::from_param(&group.to_param()).unwrap();
    assert_eq!((again.to_param(), again.modulus(), again.order()), (group.to_param(), group.modulus(), group.order()));
    if let Ok(factors) = Factors::from_text_vartime(&group, &text) {
        assert_eq!(Factors::from_text_vartime(&group, &factors.to_text()).unwrap().to_text(), factors.to_text());
    }
});
