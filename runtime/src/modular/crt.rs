//! The private operation of RSA, by the Chinese remainder theorem. RFC 8017, §5.1.2.

use alloc::vec::Vec;
use core::fmt;

use super::montgomery::Montgomery;
use super::words::{self, Buffer};
use super::{Error, Modulus};
use crate::arch::any_width::Library;

/// A private exponent `d` modulo `n = p·q`, split over the two primes.
#[derive(Clone)]
pub struct CrtKey<L> {
    n: Modulus<L>,
    public_exponent: Buffer,
    p: Prime,
    q: Prime,
    /// `1/q` modulo p.
    q_inverse: Buffer,
}

#[derive(Clone)]
struct Prime {
    ring: Montgomery,
    exponent: Buffer,
    exponent_bits: usize,
}

impl Prime {
    fn new<L: Library>(prime: &[u8], exponent: &[u8]) -> Result<Self, Error> {
        let ring = Montgomery::new::<L>(&Buffer::from_be_bytes(prime))?;
        Ok(Self { ring, exponent: Buffer::from_be_bytes(exponent), exponent_bits: 8 * exponent.len() })
    }

    fn pow(&self, base: &[u64]) -> Buffer {
        let mut power = Buffer::zeros(self.ring.words());
        self.ring.pow(&mut power, &self.ring.residue(base), &self.exponent, self.exponent_bits);
        power
    }
}

impl<L: Library> CrtKey<L> {
    /// From the primes, `dp = d mod (p - 1)`, `dq = d mod (q - 1)` and the public exponent `e`, as big-endian bytes.
    ///
    /// It tests neither the primes nor the exponents: [`pow`](Self::pow) withholds what a wrong one gives.
    ///
    /// # Errors
    ///
    /// If `p`, `q` or their product is no [`Modulus`], or if they have a common factor.
    pub fn new(p: &[u8], q: &[u8], dp: &[u8], dq: &[u8], e: &[u8]) -> Result<Self, Error> {
        let (p, q) = (Prime::new::<L>(p, dp)?, Prime::new::<L>(q, dq)?);
        let wider = if p.ring.words() < q.ring.words() { &q.ring } else { &p.ring };
        let [a, b] = [&p, &q].map(|prime| Buffer::padded(prime.ring.modulus(), wider.words()));
        let mut product = Buffer::zeros(wider.room());
        wider.product(&mut product, &a, Some(&b));
        let n = Modulus::from_words(&product[..2 * wider.words()])?;

        let mut q_inverse = Buffer::zeros(p.ring.words());
        if !bool::from(p.ring.invert(&mut q_inverse, &p.ring.residue(q.ring.modulus()))) {
            return Err(Error::CommonFactor);
        }
        Ok(Self { n, public_exponent: Buffer::from_be_bytes(e), p, q, q_inverse })
    }

    /// The public modulus `n`.
    pub fn modulus(&self) -> &Modulus<L> {
        &self.n
    }

    /// `base^d mod n` in constant time, with the conventions of [`Modulus::pow`].
    ///
    /// # Errors
    ///
    /// If the power of the result by `e` is not the base. One wrong result would reveal the primes (Boneh, DeMillo
    /// and Lipton, EUROCRYPT 1997).
    pub fn pow(&self, base: &[u8]) -> Result<Vec<u8>, Error> {
        let (n, p, q, base) = (&self.n.ring, &self.p.ring, &self.q.ring, Buffer::from_be_bytes(base));
        // Garner's formula: m_q + q·((m_p - m_q)/q mod p).
        let (mut h, m_q) = (self.p.pow(&base), q.integer(&self.q.pow(&base)));
        p.sub_assign(&mut h, &p.residue(&m_q));
        p.mul_assign(&mut h, &self.q_inverse);
        let mut result = n.residue(&p.integer(&h));
        n.mul_assign(&mut result, &n.residue(q.modulus()));
        n.add_assign(&mut result, &n.residue(&m_q));

        let mut undone = Buffer::zeros(n.words());
        n.pow_vartime(&mut undone, &result, &self.public_exponent);
        if words::equal(&undone, &n.residue(&base)).into() {
            Ok(n.to_be_bytes(&result))
        } else {
            Err(Error::CheckFailed)
        }
    }
}

impl<L> fmt::Debug for CrtKey<L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("CrtKey").field("modulus", &self.n).finish_non_exhaustive()
    }
}
