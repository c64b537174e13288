//! What a search looks for.

use std::fmt;

use crate::Error;
use crate::construction::cm::Discriminant;
use crate::curve::{Family, Numbers};
use crate::math::{two_adicity, weight};

/// What to look for. A size must be given, unless a discriminant or an inner curve is.
#[derive(Clone, Debug)]
pub struct Query {
    /// The family. The lifts of BW6 are searched for, whatever they are here.
    pub family: Family,
    /// The exact size of p.
    pub p_bits: Option<u64>,
    /// The exact size of r.
    pub r_bits: Option<u64>,
    /// The most signed powers of 2 that the seed may need.
    pub max_weight: Option<u64>,
    /// The least exponent of 2 in `r - 1`.
    pub two_adicity: u64,
    /// The least exponent of 2 in `p - 1`.
    pub p_two_adicity: u64,
    /// The only one to try, where a search goes through discriminants.
    pub discriminant: Option<Discriminant>,
    /// For MNT and Freeman curves. Without it, a cofactor may have a quarter of the bits of p.
    pub max_cofactor: Option<u64>,
    /// How many curves are wanted.
    pub count: usize,
}

impl Query {
    /// Ten curves, with no size set yet.
    pub fn new(family: Family) -> Self {
        Self {
            family,
            p_bits: None,
            r_bits: None,
            max_weight: None,
            two_adicity: 0,
            p_two_adicity: 0,
            discriminant: None,
            max_cofactor: None,
            count: 10,
        }
    }

    /// Whether a curve has the sizes, the weight and the 2-adicities.
    pub(super) fn admits(&self, Numbers { p, r, z, .. }: &Numbers) -> bool {
        self.p_bits.is_none_or(|bits| p.bits() == bits)
            && self.r_bits.is_none_or(|bits| r.bits() == bits)
            && self.max_weight.zip(z.as_ref()).is_none_or(|(limit, z)| weight(z) as u64 <= limit)
            && two_adicity(r) >= self.two_adicity
            && two_adicity(p) >= self.p_two_adicity
    }

    /// For a family whose p has this form.
    pub(super) fn refuse_p_two_adicity(&self, formula: &str) -> Result<(), Error> {
        let refusal = || Error::message(format!("p is {formula}, and its 2-adicity cannot be chosen"));
        if self.p_two_adicity > 1 { Err(refusal()) } else { Ok(()) }
    }

    /// Why a search through discriminants found no more.
    pub fn discriminants_tried(&self) -> &'static str {
        if self.discriminant.is_some() {
            "no other discriminant was tried"
        } else {
            "every discriminant within the limits was tried"
        }
    }
}

/// What was asked for, to follow "a curve with".
impl fmt::Display for Query {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let demands = [
            self.p_bits.map(|bits| format!("a p of {bits} bits")),
            self.r_bits.map(|bits| format!("an r of {bits} bits")),
            self.max_weight.map(|weight| format!("a seed of weight at most {weight}")),
            (self.two_adicity > 1).then(|| format!("a 2-adicity of at least {}", self.two_adicity)),
            (self.p_two_adicity > 1).then(|| format!("a 2-adicity in p of at least {}", self.p_two_adicity)),
            self.max_cofactor.map(|most| format!("a cofactor of at most {most}")),
            self.discriminant.map(|discriminant| format!("the discriminant {discriminant}")),
        ];
        f.write_str(&Vec::from_iter(demands.into_iter().flatten()).join(" and "))
    }
}
