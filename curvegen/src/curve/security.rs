//! A rough estimate of what a discrete logarithm costs.

use std::f64::consts::LN_2;

use super::Curve;

/// The base-2 logarithms of the costs of the best known attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Security {
    /// Pollard's rho in a group of order r.
    pub group: u64,
    /// The special tower number field sieve in the field of Gt.
    pub field: u64,
}

impl Security {
    /// A curve with fewer bits than this gets a warning.
    pub const ADVISED_BITS: u64 = 100;

    /// The cheaper attack.
    pub fn bits(self) -> u64 {
        self.group.min(self.field)
    }
}

impl Curve {
    /// Half the bits of r, and the sieve's `L(1/3, (32/9)^(1/3))` less an offset fitted to the family.
    ///
    /// The formula is Kim and Barbulescu's, ePrint 2015/1027. It hides a factor that matters at these sizes, so the
    /// offset is fitted to simulations by the method of Guillevic and Singh, ePrint 2019/885.
    pub fn security(&self) -> Security {
        let log_size = self.fp.modulus.pow(self.k as u32).bits() as f64 * LN_2;
        let asymptotic = (32.0 / 9.0 * log_size * log_size.ln().powi(2)).cbrt() / LN_2;
        let field = (asymptotic - self.family.definition().sieve_offset).round() as u64;
        Security { group: self.fr.modulus.bits() / 2, field }
    }
}
