//! Types d and g in two steps, as PBC makes them: a curve's numbers, and then its equation.

use std::ffi::{c_char, c_uint};

use curvegen_bindings::from_text;
use curvegen_core::construction::cm::Discriminant;
use curvegen_core::construction::pbc::type_d_or_g;
use curvegen_core::construction::sparse;
use curvegen_core::curve::{Family, Numbers};
use num_bigint::BigUint;

use crate::curve::{curvegen_curve, give_curve};
use crate::pointers::{give_text, string};
use crate::status::curvegen_status::CURVEGEN_BAD_PARAMETERS;
use crate::status::{Failure, Outcome, curvegen_status, guard};

fn family(k: c_uint) -> Outcome<Family> {
    match k {
        6 => Ok(Family::Mnt6),
        10 => Ok(Family::Freeman),
        _ => Err(Failure::argument(format!("k is {k}, but must be 6 for type d or 10 for type g"))),
    }
}

/// Lists the curves of embedding degree 6 or 10 with this discriminant, whose q has at most so many bits, and never over
/// 2,048. Each is a line of q, the number of points and r, in decimal, by rising q. Free the text with curvegen_text_free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn curvegen_cm_search(
    out: *mut *mut c_char,
    k: c_uint,
    discriminant: u32,
    max_bits: usize,
) -> curvegen_status {
    guard(|| {
        let (family, bits) = (family(k)?, 0..=max_bits as u64);
        let all = Discriminant::candidate(discriminant).into_iter().flat_map(|d| sparse::numbers(family, d, &bits));
        let line = |numbers: Numbers| format!("{} {} {}\n", numbers.p, numbers.cofactor() * &numbers.r, numbers.r);
        give_text(out, &String::from_iter(all.map(line)))
    })
}

/// Parameters of type d or g, for one line of curvegen_cm_search.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn curvegen_cm_generate(
    out: *mut *mut curvegen_curve,
    k: c_uint,
    discriminant: u32,
    line: *const c_char,
) -> curvegen_status {
    guard(|| {
        let numbers: Option<Vec<BigUint>> = string(line)?.split_whitespace().map(|word| word.parse().ok()).collect();
        let Some([q, n, r]) = numbers.as_deref() else {
            return Err(Failure::argument("q, the number of points and r must be three natural numbers"));
        };
        let k = family(k)?.definition().k;
        let text = Discriminant::new(discriminant.into()).and_then(|d| type_d_or_g(k, d, [q, n, r]));
        give_curve(out, from_text(&text.map_err(|error| Failure(CURVEGEN_BAD_PARAMETERS, error.first().1))?)?)
    })
}
