//! `curvegen search`: its options and its progress bar.

mod files;
mod table;

use std::path::PathBuf;

use clap::ArgGroup;
use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use clap::error::ErrorKind;
use indicatif::{ProgressBar, ProgressStyle};

use super::{print, tell, warn};
use crate::Error;
use crate::curve::{Family, Security};
use crate::description::limits;
use crate::search::{Outcome, PbcType, Progress, Query, search, search_pbc};

/// Each with the family whose limits it shares.
const PBC_TYPES: [(&str, Target); 4] = [
    ("pbc-a", (Family::Supersingular, Some(PbcType::A))),
    ("pbc-a1", (Family::Supersingular, Some(PbcType::A1(2)))),
    ("pbc-e", (Family::Supersingular, Some(PbcType::E))),
    ("pbc-f", (Family::Bn, Some(PbcType::F))),
];

type Target = (Family, Option<PbcType>);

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
    /// The most signed powers of 2 that the seed z, or r if there is none, may need
    #[arg(long, value_name = "N", alias = "weight", value_parser = up_to(limits::P_BITS))]
    max_weight: Option<u64>,
    /// The least exponent of 2 in r - 1, for FFTs
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = up_to(limits::P_BITS))]
    two_adicity: u64,
    /// How many curves to list [default: 10, or 1 for pbc-a1]
    #[arg(long, value_name = "N", value_parser = up_to(1000))]
    count: Option<u64>,
    /// For pbc-a1, the number of primes in the order [default: 2]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<u64>::new().range(2..=8))]
    factors: Option<u64>,
    /// Write a description of each curve into this folder; nothing is overwritten
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Write PBC's .param files in place of TOML
    #[arg(long, requires = "out")]
    param: bool,
}

fn up_to(limit: u64) -> RangedU64ValueParser {
    RangedU64ValueParser::new().range(1..=limit)
}

fn targets() -> impl Iterator<Item = (&'static str, Target)> {
    Family::ALL.into_iter().map(|family| (family.definition().key, (family, None))).chain(PBC_TYPES)
}

fn target_parser() -> impl TypedValueParser<Value = (&'static str, Target)> {
    let find = |name: String| targets().find(|(key, _)| key.eq_ignore_ascii_case(&name)).ok_or("no such family");
    PossibleValuesParser::new(targets().map(|(key, _)| key)).try_map(find)
}

impl Options {
    /// The type of PBC parameters, if any. Flags that do not suit it end the process as a faulty command line.
    fn pbc_type(&self) -> Option<PbcType> {
        let fault = match (self.family.1.1, self.factors) {
            (Some(PbcType::A1(_)), _) if self.out.is_none() => {
                "pbc-a1 needs --out, or its secret factors would be lost"
            }
            (Some(PbcType::A1(_)), Some(count)) => return Some(PbcType::A1(count)),
            (_, Some(_)) => "--factors is only for pbc-a1",
            (None, _) if self.param => "--param is only for pbc-a, pbc-a1, pbc-e and pbc-f",
            (kind, _) => return kind,
        };
        clap::Error::raw(ErrorKind::ArgumentConflict, format!("{fault}\n")).exit()
    }
}

pub fn run(options: &Options) -> Result<(), Error> {
    let &Options { family: (key, (family, _)), p_bits, r_bits, max_weight, two_adicity, ref out, .. } = options;
    let kind = options.pbc_type();
    if let Some(out) = out.as_ref().filter(|out| out.exists() && !out.is_dir()) {
        return Err(Error::message(format!("{} is not a folder", out.display())));
    }
    let has_secrets = matches!(kind, Some(PbcType::A1(_)));
    let count = options.count.unwrap_or(if has_secrets { 1 } else { 10 }) as usize;
    let query = Query { family, p_bits, r_bits, max_weight, two_adicity, count };
    let Outcome { found, is_exhaustive } = search_with_progress(&query, kind)?;
    let advice = "try a nearby size, a greater weight or a smaller 2-adicity";
    let ending = if is_exhaustive { "every seed that fits was tried" } else { "the search reached its limit" };
    let Some(weakest) = found.iter().map(|found| found.curve.security().bits()).min() else {
        let title = if kind.is_some() { key } else { family.definition().title };
        return Err(Error::message(format!("no {title} curve with {query} was found: {ending}; {advice}")));
    };
    print(&table::table(&found))?;
    if found.len() < count {
        warn(&format!("only {} of {count} curves were found: {ending}", found.len()));
    }
    Security::weakness(weakest).inspect(|weakness| warn(weakness));
    if let Some(out) = out {
        files::write(out, &found, options.param)?;
        let secrets = if has_secrets { " Keep each .factors file secret: it cannot be made again." } else { "" };
        tell(&format!("The descriptions are in {}.{secrets}", out.display()));
    }
    Ok(())
}

/// The bar is drawn only on a terminal.
fn search_with_progress(query: &Query, kind: Option<PbcType>) -> Result<Outcome, Error> {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {msg} [{elapsed}]");
    let bar = ProgressBar::new(query.count as u64).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let report = |progress| match progress {
        Progress::Trying { weight, tried, found } => {
            bar.set_position(found.min(query.count) as u64);
            let weight = weight.map_or(String::new(), |weight| format!(", now of weight {weight}"));
            bar.set_message(format!("curves in {tried} seeds{weight}"));
        }
        Progress::Ranking { done, total } => {
            bar.set_length(total as u64);
            bar.set_position(done as u64);
            bar.set_message("curves ranked");
        }
    };
    let outcome = kind.map_or_else(|| search(query, report), |kind| search_pbc(kind, query, report));
    bar.finish_and_clear();
    outcome
}
