//! Fresh parameters of PBC's types, and random bytes.

use std::convert::Infallible;
use std::ffi::c_void;

use curvegen_bindings::rand_core::{Rng, TryCryptoRng, TryRng, utils};
use curvegen_bindings::{Pairing, from_text, system_rng};
use curvegen_core::construction::pbc::type_a1;
use curvegen_core::description::limits::{INTERPRETED_P_BITS, LEAST_R};
use num_bigint::BigUint;

use crate::curve::{curvegen_curve, give_curve};
use crate::pointers::{array, give_bytes};
use crate::status::curvegen_status::CURVEGEN_BAD_PARAMETERS;
use crate::status::{Failure, curvegen_status, guard};

/// Fills a buffer with random bytes. It gets the context that came with it. Null stands for the system's source.
pub type curvegen_random_source = Option<unsafe extern "C" fn(out: *mut u8, length: usize, context: *mut c_void)>;

struct Source(curvegen_random_source, *mut c_void);

impl TryRng for Source {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        utils::next_word_via_fill(self)
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        utils::next_word_via_fill(self)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        match self.0 {
            // SAFETY: the caller gave this function for this context, and the buffer has that length.
            Some(fill) => unsafe { fill(bytes.as_mut_ptr(), bytes.len(), self.1) },
            None => system_rng().fill_bytes(bytes),
        }
        Ok(())
    }
}

impl TryCryptoRng for Source {}

/// Bytes from the system's random source.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn curvegen_random_bytes(out: *mut u8, length: usize) -> curvegen_status {
    guard(|| {
        let mut bytes = array(out, length).map(|_| vec![0; length])?;
        system_rng().fill_bytes(&mut bytes);
        give_bytes(out, length, std::ptr::null_mut(), &bytes)
    })
}

/// Fresh parameters of PBC's type a.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn curvegen_generate_a(
    out: *mut *mut curvegen_curve,
    r_bits: usize,
    q_bits: usize,
    source: curvegen_random_source,
    context: *mut c_void,
) -> curvegen_status {
    guard(|| give_curve(out, Pairing::generate_a(r_bits, q_bits, &mut Source(source, context))?))
}

/// The bits of q beyond those of the order. They leave thousands of cofactors, and so several primes.
const COFACTOR_BITS: u64 = 18;

/// Parameters of type a1 for a big-endian order, which neither 2 nor 3 divides. They depend on it alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn curvegen_generate_a1(
    out: *mut *mut curvegen_curve,
    order: *const u8,
    length: usize,
) -> curvegen_status {
    guard(|| {
        let (n, most_bits) = (BigUint::from_bytes_be(array(order, length)?), INTERPRETED_P_BITS - COFACTOR_BITS);
        let is_in_range = n >= LEAST_R.into() && n.bits() <= most_bits;
        let text = is_in_range.then(|| type_a1(&n, n.bits() + COFACTOR_BITS)).flatten().ok_or_else(|| {
            let rule = format!("be at least {LEAST_R}, have at most {most_bits} bits, and have no factor 2 or 3");
            Failure(CURVEGEN_BAD_PARAMETERS, format!("found no curve of this order, which must {rule}"))
        })?;
        give_curve(out, from_text(&text)?)
    })
}

/// Parameters of type d: the MNT curve with this discriminant and the greatest r, whose q has at most so many bits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn curvegen_generate_d(
    out: *mut *mut curvegen_curve,
    discriminant: u64,
    max_bits: usize,
) -> curvegen_status {
    guard(|| give_curve(out, Pairing::generate_d(discriminant, max_bits)?))
}

/// Fresh parameters of type e.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn curvegen_generate_e(
    out: *mut *mut curvegen_curve,
    r_bits: usize,
    q_bits: usize,
    source: curvegen_random_source,
    context: *mut c_void,
) -> curvegen_status {
    guard(|| give_curve(out, Pairing::generate_e(r_bits, q_bits, &mut Source(source, context))?))
}

/// Fresh parameters of type f, whose q and r have so many bits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn curvegen_generate_f(
    out: *mut *mut curvegen_curve,
    bits: usize,
    source: curvegen_random_source,
    context: *mut c_void,
) -> curvegen_status {
    guard(|| give_curve(out, Pairing::generate_f(bits, &mut Source(source, context))?))
}

/// Parameters of type g: as for type d, with Freeman's curves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn curvegen_generate_g(
    out: *mut *mut curvegen_curve,
    discriminant: u64,
    max_bits: usize,
) -> curvegen_status {
    guard(|| give_curve(out, Pairing::generate_g(discriminant, max_bits)?))
}
