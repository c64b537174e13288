//! The subgroup of prime order q that g generates modulo p. The demonstrations trust these three numbers.

use curvegen_curves::modular::{Error, FixedBase, Modulus};

pub struct Group {
    pub p: Modulus,
    pub q: Modulus,
    pub g: Vec<u8>,
    powers_of_g: FixedBase,
}

impl Group {
    pub fn new(p: &[u8], q: &[u8], g: &[u8]) -> Result<Self, Error> {
        let (p, q) = (Modulus::from_be_bytes(p)?, Modulus::from_be_bytes(q)?);
        Ok(Self { powers_of_g: p.fixed_base(g, q.bits()), p, q, g: g.to_vec() })
    }

    pub fn power_of_g(&self, exponent: &[u8]) -> Vec<u8> {
        self.powers_of_g.pow(exponent)
    }

    /// Whether a public integer is a member of the group other than 1.
    pub fn has_generator(&self, y: &[u8]) -> bool {
        let is_one = |x: &[u8]| self.p.reduce(x) == self.p.reduce(&[1]);
        is_in_range(&self.p, y) && !is_one(y) && is_one(&self.p.pow_vartime(y, &self.q.to_be_bytes()))
    }
}

/// Whether a public integer is above zero and below the modulus.
pub fn is_in_range(modulus: &Modulus, x: &[u8]) -> bool {
    let trimmed = |x: &[u8]| Vec::from_iter(x.iter().copied().skip_while(|&byte| byte == 0));
    !trimmed(x).is_empty() && trimmed(x) == trimmed(&modulus.reduce(x))
}
