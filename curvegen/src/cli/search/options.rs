//! The options of `curvegen search`, and which family takes which.

use std::path::PathBuf;

use clap::ArgGroup;
use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use clap::error::ErrorKind;

use crate::Error;
use crate::construction::cm::Discriminant;
use crate::construction::embedded::Shape;
use crate::construction::sparse::is_sparse;
use crate::curve::Family;
use crate::description::limits;
use crate::search::{PbcType, Query};

/// A value of `--family`.
#[derive(Clone, Copy)]
pub enum Target {
    Pairing(Family),
    /// With the family whose limits it shares.
    Pbc(Family, PbcType),
    Embedded(Shape),
}

const OTHER_TARGETS: [(&str, Target); 8] = [
    ("twisted-edwards", Target::Embedded(Shape::TwistedEdwards)),
    ("prime-order", Target::Embedded(Shape::PrimeOrder)),
    ("pbc-a", Target::Pbc(Family::Supersingular, PbcType::A)),
    ("pbc-a1", Target::Pbc(Family::Supersingular, PbcType::A1(2))),
    ("pbc-d", Target::Pbc(Family::Mnt6, PbcType::D)),
    ("pbc-e", Target::Pbc(Family::Supersingular, PbcType::E)),
    ("pbc-f", Target::Pbc(Family::Bn, PbcType::F)),
    ("pbc-g", Target::Pbc(Family::Freeman, PbcType::G)),
];

#[derive(clap::Args)]
#[command(group = ArgGroup::new("size").required(true).multiple(true))]
pub struct Options {
    /// The family of curves, or the type of PBC parameters
    #[arg(long, ignore_case = true, value_parser = target_parser())]
    family: (&'static str, Target),
    /// The exact size of the characteristic p
    #[arg(long, value_name = "N", group = "size", value_parser = up_to(limits::P_BITS))]
    p_bits: Option<u64>,
    /// The exact size of the groups' order r
    #[arg(long, value_name = "N", group = "size", value_parser = up_to(limits::P_BITS))]
    r_bits: Option<u64>,
    /// The inner curve: its r becomes the p of twisted-edwards or prime-order, and its p the r of bw6
    #[arg(long, value_name = "FILE", group = "size", conflicts_with = "max_weight")]
    pub over: Option<PathBuf>,
    /// The one discriminant to try, with or without its minus sign
    #[arg(long, value_name = "D", group = "size", allow_negative_numbers = true)]
    discriminant: Option<i64>,
    /// The most signed powers of 2 that the seed z, or r if there is none, may need
    #[arg(long, value_name = "N", alias = "weight", value_parser = up_to(limits::P_BITS))]
    max_weight: Option<u64>,
    /// The least exponent of 2 in r - 1, for FFTs
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = up_to(limits::P_BITS))]
    two_adicity: u64,
    /// The least exponent of 2 in p - 1, for the FFTs of an outer curve
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = up_to(limits::P_BITS))]
    p_two_adicity: u64,
    /// For MNT and Freeman curves, the greatest cofactor [default: any with a quarter of the bits of p]
    #[arg(long, value_name = "N", value_parser = up_to(u64::MAX))]
    max_cofactor: Option<u64>,
    /// How many curves to list [default: 10, or 3 where discriminants are searched, or 1 for pbc-a1]
    #[arg(long, value_name = "N", value_parser = up_to(1000))]
    count: Option<u64>,
    /// For pbc-a1, the number of primes in the order [default: 2]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<u64>::new().range(2..=8))]
    factors: Option<u64>,
    /// Write a description of each curve into this folder; nothing is overwritten
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// Write PBC's .param files in place of TOML
    #[arg(long, requires = "out")]
    pub param: bool,
}

fn up_to(limit: u64) -> RangedU64ValueParser {
    RangedU64ValueParser::new().range(1..=limit)
}

fn targets() -> impl Iterator<Item = (&'static str, Target)> {
    Family::ALL.into_iter().map(|family| (family.definition().key, Target::Pairing(family))).chain(OTHER_TARGETS)
}

fn target_parser() -> impl TypedValueParser<Value = (&'static str, Target)> {
    let find = |name: String| targets().find(|(key, _)| key.eq_ignore_ascii_case(&name)).ok_or("no such family");
    PossibleValuesParser::new(targets().map(|(key, _)| key)).try_map(find)
}

impl Target {
    fn family(self) -> Option<Family> {
        match self {
            Self::Pairing(family) | Self::Pbc(family, _) => Some(family),
            Self::Embedded(_) => None,
        }
    }

    /// Whether its search goes through discriminants, and not through seeds.
    pub fn has_discriminants(self) -> bool {
        self.family().is_none_or(is_sparse)
    }

    pub fn has_secrets(self) -> bool {
        matches!(self, Self::Pbc(_, PbcType::A1(_)))
    }
}

impl Options {
    /// What to search for. Flags that do not suit it end the process as a faulty command line.
    pub fn target(&self) -> Target {
        let target = self.family.1;
        let fault = match target {
            _ if target.has_secrets() && self.out.is_none() => {
                "pbc-a1 needs --out, or its secret factors would be lost"
            }
            _ if self.factors.is_some() && !target.has_secrets() => "--factors is only for pbc-a1",
            Target::Pairing(_) | Target::Embedded(_) if self.param => "--param is only for the families pbc-a to pbc-g",
            Target::Embedded(_) if self.over.is_none() => "this family needs --over, with a curve or a prime field",
            _ if self.over.is_some() && !matches!(target, Target::Embedded(_) | Target::Pairing(Family::Bw6(..))) => {
                "--over is only for twisted-edwards, prime-order and bw6"
            }
            _ if self.discriminant.is_some() && !target.has_discriminants() => {
                "--discriminant is only for twisted-edwards, prime-order, mnt4, mnt6, freeman, pbc-d and pbc-g"
            }
            _ if self.max_cofactor.is_some() && !target.family().is_some_and(is_sparse) => {
                "--max-cofactor is only for mnt4, mnt6, freeman, pbc-d and pbc-g"
            }
            Target::Pbc(family, PbcType::A1(count)) => {
                return Target::Pbc(family, PbcType::A1(self.factors.unwrap_or(count)));
            }
            _ => return target,
        };
        clap::Error::raw(ErrorKind::ArgumentConflict, format!("{fault}\n")).exit()
    }

    /// What a message calls the curves.
    pub fn title(&self) -> &'static str {
        if let (_, Target::Pairing(family)) = self.family { family.definition().title } else { self.family.0 }
    }

    pub fn query(&self) -> Result<Query, Error> {
        let &Self { family: (_, target), p_bits, r_bits, max_weight, two_adicity, p_two_adicity, .. } = self;
        let usual = Query::new(target.family().unwrap_or(Family::Bn));
        // Each further curve has a greater discriminant, and takes longer than all before it.
        let count = if target.has_discriminants() { 3 } else { usual.count };
        Ok(Query {
            p_bits,
            r_bits,
            max_weight,
            two_adicity,
            p_two_adicity,
            discriminant: self.discriminant.map(|given| Discriminant::new(given.unsigned_abs())).transpose()?,
            max_cofactor: self.max_cofactor,
            count: self.count.map_or(if target.has_secrets() { 1 } else { count }, |count| count as usize),
            ..usual
        })
    }
}
