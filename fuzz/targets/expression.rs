//! Integer and polynomial expressions.
#![no_main]

use curvegen::internal::expression::{Polynomial, integer, polynomial};

const DEGREE: usize = 48;

/// Term by term, as a whole expansion may pass the limit on products that the expression kept.
fn read_back(value: &Polynomial) -> Polynomial {
    value.terms.iter().fold(Polynomial::default(), |sum, (monomial, coefficient)| {
        let powers = monomial.iter().map(|(variable, exponent)| polynomial(&format!("{variable}^{exponent}"), DEGREE));
        let constant = Polynomial::constant(integer(&coefficient.to_string()).unwrap());
        sum.plus(powers.fold(constant, |term, power| term.times(&power.unwrap())))
    })
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let value = polynomial(text, DEGREE);
    if let Ok(number) = integer(text) {
        assert_eq!(value.as_ref().unwrap().to_integer().as_ref(), Some(&number));
        assert_eq!(integer(&format!("{number:#x}")), Ok(number));
    }
    match value {
        Ok(value) => assert_eq!(read_back(&value), value),
        Err(fault) => assert!(!fault.to_string().is_empty()),
    }
});
