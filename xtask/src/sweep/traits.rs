//! What makes a curve awkward.

use std::collections::BTreeSet;
use std::fmt;

use curvegen::internal::curve::{Family, PairingCurve, PairingKind, TwistKind};

/// Something about a curve on which arithmetic has gone wrong in other libraries.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trait {
    Limbs(u64),
    SpareBits(u64),
    ResidueMod8(u32),
    RFillsItsBytes,
    ZOver64Bits,
    Loop {
        bn: bool,
        negative: bool,
        m_twist: bool,
    },
    Sign {
        negative: bool,
    },
    Twist {
        m_twist: bool,
    },
    QuarticLevel,
    Family(&'static str),
    /// The embedding degree of a curve of no family.
    Degree(usize),
    TateInPlaceOfAte,
}

impl Trait {
    pub fn of(curve: &PairingCurve) -> BTreeSet<Self> {
        let p = &curve.fp.modulus;
        let mut traits = BTreeSet::from([
            Self::Limbs(p.bits().div_ceil(64)),
            Self::SpareBits(p.bits().next_multiple_of(64) - p.bits()),
            Self::ResidueMod8(p.iter_u32_digits().next().unwrap_or(0) % 8),
            curve.family.map_or(Self::Degree(curve.k), |family| Self::Family(family.definition().key)),
        ]);
        if let (Some(z), Some(twist)) = (&curve.z, &curve.embedding.twist) {
            let (negative, m_twist) = (*z < 0.into(), twist.kind == TwistKind::M);
            let bn = curve.family == Some(Family::Bn);
            match curve.pairing {
                PairingKind::Tate => traits.extend([Self::TateInPlaceOfAte]),
                PairingKind::Ate => {
                    traits.extend([Self::Sign { negative }, Self::Twist { m_twist }]);
                    traits.extend((curve.k == 12).then_some(Self::Loop { bn, negative, m_twist }));
                }
            }
        }
        traits.extend(curve.fr.modulus.bits().is_multiple_of(8).then_some(Self::RFillsItsBytes));
        traits.extend(curve.z.as_ref().is_some_and(|z| z.bits() > 64).then_some(Self::ZOver64Bits));
        traits.extend((curve.k == 12 && curve.tower.has_level(4)).then_some(Self::QuarticLevel));
        traits
    }

    pub fn required(quick: bool) -> BTreeSet<Self> {
        let mut traits = BTreeSet::from([Self::Limbs(1), Self::RFillsItsBytes, Self::ZOver64Bits, Self::QuarticLevel]);
        traits.extend((0..4).map(Self::SpareBits));
        traits.extend([1, 3, 5, 7].map(Self::ResidueMod8));
        traits.extend([false, true].map(|negative| Self::Sign { negative }));
        traits.extend([false, true].map(|m_twist| Self::Twist { m_twist }));
        if !quick {
            traits.extend((2..=12).map(Self::Limbs));
            traits.extend(Family::ALL.map(|family| Self::Family(family.definition().key)));
            traits.extend([1, 5, 7, 8].map(Self::Degree));
            traits.insert(Self::TateInPlaceOfAte);
            traits.extend((0..8).map(|n| Self::Loop { bn: n & 1 != 0, negative: n & 2 != 0, m_twist: n & 4 != 0 }));
        }
        traits
    }
}

impl fmt::Display for Trait {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&match *self {
            Self::Limbs(limbs) => format!("limbs of p: {limbs}"),
            Self::SpareBits(bits) => format!("spare bits: {bits}"),
            Self::ResidueMod8(residue) => format!("p = {residue} mod 8"),
            Self::RFillsItsBytes => "r fills its last byte".into(),
            Self::ZOver64Bits => "z over 64 bits".into(),
            Self::Loop { bn, negative, m_twist } => {
                format!("{}, {}, {}", if bn { "bn" } else { "bls12" }, Self::Sign { negative }, Self::Twist { m_twist })
            }
            Self::Sign { negative } => format!("z {} 0", if negative { '<' } else { '>' }),
            Self::Twist { m_twist } => format!("{} twist", if m_twist { 'M' } else { 'D' }),
            Self::QuarticLevel => "a 2-2-3 tower".into(),
            Self::Family(key) => key.into(),
            Self::Degree(k) => format!("no family, k = {k}"),
            Self::TateInPlaceOfAte => "Tate on a family".into(),
        })
    }
}
