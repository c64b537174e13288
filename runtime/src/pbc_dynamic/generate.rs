//! Fresh parameters, by the code behind `curvegen search`.

use curvegen_core::construction::fresh;
use curvegen_core::curve::Family;
use rand_core::CryptoRng;

use super::{Error, Factors, Pairing};
use crate::arch::any_width::Library;

fn entropy(rng: &mut (impl CryptoRng + ?Sized)) -> impl FnMut(&mut [u8]) -> Result<(), curvegen_core::Error> {
    |bytes| {
        rng.fill_bytes(bytes);
        Ok(())
    }
}

impl<L: Library> Pairing<L> {
    /// Fresh parameters of type a, whose prime order has the form `2^a ± 2^b ± 1`.
    ///
    /// # Errors
    ///
    /// Unless r has at least 32 bits, and q at least 18 more and at most 4,096; or if no r of that size has the form.
    pub fn generate_a(r_bits: usize, q_bits: usize, rng: &mut (impl CryptoRng + ?Sized)) -> Result<Self, Error> {
        Self::with_modules(&fresh::type_a(r_bits as u64, q_bits as u64, &mut entropy(rng))?, &[])
    }

    /// Fresh parameters of type a1, whose order of `n_bits` is the product of `count` random primes of one size.
    /// q has 18 bits more.
    ///
    /// The search takes a time that depends on the primes, and leaves them in freed memory.
    ///
    /// # Errors
    ///
    /// Unless there are two or more primes of at least 32 bits, and q has at most 4,096.
    pub fn generate_a1_vartime(
        n_bits: usize,
        count: usize,
        rng: &mut (impl CryptoRng + ?Sized),
    ) -> Result<(Self, Factors), Error> {
        // The generator lacks a factor with a chance of 1 over that factor.
        const RETRIES: usize = 3;
        let mut attempt = || {
            let (text, primes) = fresh::type_a1_vartime(n_bits as u64, count as u64, &mut entropy(rng))?;
            let pairing = Self::with_modules(&text, &[])?;
            Factors::new(&pairing, &primes.0).map(|factors| (pairing, factors))
        };
        (0..RETRIES).fold(attempt(), |made, _| if matches!(made, Err(Error::Factors(_))) { attempt() } else { made })
    }

    /// Parameters of type d: the MNT curve with `4q = t² + discriminant·y²` and the greatest r, among those whose q has at
    /// most `max_bits`. They depend on the arguments alone.
    ///
    /// # Errors
    ///
    /// If there is no such curve, as for most discriminants; if the discriminant is over 20,000,000 or its class number
    /// over 1,000, or 500 for a multiple of 3; or unless the bits are from 1 to 2,048.
    pub fn generate_d(discriminant: u64, max_bits: usize) -> Result<Self, Error> {
        Self::with_modules(&fresh::type_d_or_g(Family::Mnt6, discriminant, max_bits as u64)?, &[])
    }

    /// Fresh parameters of type e, whose order has the same form as in type a.
    ///
    /// # Errors
    ///
    /// Unless r has at least 32 bits, and q at least 32 more than twice as many and at most 2,048; or if no r of that size
    /// has the form.
    pub fn generate_e(r_bits: usize, q_bits: usize, rng: &mut (impl CryptoRng + ?Sized)) -> Result<Self, Error> {
        Self::with_modules(&fresh::type_e(r_bits as u64, q_bits as u64, &mut entropy(rng))?, &[])
    }

    /// Fresh parameters of type f, whose q and r have so many bits.
    ///
    /// # Errors
    ///
    /// Unless those are from 64 to 1,024.
    pub fn generate_f(bits: usize, rng: &mut (impl CryptoRng + ?Sized)) -> Result<Self, Error> {
        Self::with_modules(&fresh::type_f(bits as u64, &mut entropy(rng))?, &[])
    }

    /// Parameters of type g: as [`Self::generate_d`], for Freeman's curves.
    ///
    /// # Errors
    ///
    /// The same.
    pub fn generate_g(discriminant: u64, max_bits: usize) -> Result<Self, Error> {
        Self::with_modules(&fresh::type_d_or_g(Family::Freeman, discriminant, max_bits as u64)?, &[])
    }
}
