//! `curvegen search`: its options, its progress bar, its table and its files.

use std::fs;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, RangedU64ValueParser};
use clap::{ArgGroup, ValueEnum};
use indicatif::{ProgressBar, ProgressStyle};

use super::{print, report, tell, warn, warn_if_weak};
use crate::curve::{Curve, Family};
use crate::description::limits;
use crate::math::{two_adicity, weight};
use crate::search::{Found, Outcome, Progress, Query, search};
use crate::{Error, output};

#[derive(clap::Args)]
#[command(group = ArgGroup::new("size").required(true).multiple(true))]
pub struct Options {
    /// The family of curves
    #[arg(long, ignore_case = true)]
    family: Family,
    /// The exact size of the characteristic p
    #[arg(long, value_name = "N", group = "size", value_parser = up_to(limits::P_BITS))]
    p_bits: Option<u64>,
    /// The exact size of the groups' order r
    #[arg(long, value_name = "N", group = "size", value_parser = up_to(limits::P_BITS))]
    r_bits: Option<u64>,
    /// The most signed powers of 2 that the seed z may need
    #[arg(long, value_name = "N", alias = "weight", value_parser = up_to(limits::P_BITS))]
    max_weight: Option<u64>,
    /// The least exponent of 2 in r - 1, for FFTs
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = up_to(limits::P_BITS))]
    two_adicity: u64,
    /// How many curves to list
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = up_to(1000))]
    count: u64,
    /// Write a description of each curve into this folder; nothing is overwritten
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

fn up_to(limit: u64) -> RangedU64ValueParser {
    RangedU64ValueParser::new().range(1..=limit)
}

impl ValueEnum for Family {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.definition().key))
    }
}

pub fn run(options: &Options) -> Result<(), Error> {
    let &Options { family, p_bits, r_bits, max_weight, two_adicity, count, ref out } = options;
    if let Some(out) = out.as_ref().filter(|out| out.exists() && !out.is_dir()) {
        return Err(Error::message(format!("{} is not a folder", out.display())));
    }
    let query = Query { family, p_bits, r_bits, max_weight, two_adicity, count: count as usize };
    let Outcome { found, is_exhaustive } = search_with_progress(&query)?;
    let advice = "try a nearby size, a greater weight or a smaller 2-adicity";
    let ending = if is_exhaustive { "every seed that fits was tried" } else { "the search reached its limit" };
    let Some(weakest) = found.iter().map(|found| found.curve.security().bits()).min() else {
        let (title, limit) = (family.definition().title, limits::P_BITS);
        return Err(Error::message(format!(
            "no {title} curve with p of up to {limit} bits was found: {ending}; {advice}"
        )));
    };
    print(&table(&found))?;
    if found.len() < query.count {
        warn(&format!("only {} of {count} curves were found: {ending}", found.len()));
    }
    warn_if_weak(weakest);
    out.as_ref().map_or(Ok(()), |out| write_descriptions(out, &found))
}

/// The bar is drawn only on a terminal.
fn search_with_progress(query: &Query) -> Result<Outcome, Error> {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {msg} [{elapsed}]");
    let bar = ProgressBar::new(query.count as u64).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let outcome = search(query, |progress| match progress {
        Progress::Trying { weight, tried, found } => {
            bar.set_position(found.min(query.count) as u64);
            bar.set_message(format!("curves in {tried} seeds, now of weight {weight}"));
        }
        Progress::Ranking { done, total } => {
            bar.set_length(total as u64);
            bar.set_position(done as u64);
            bar.set_message("curves ranked");
        }
    });
    bar.finish_and_clear();
    outcome
}

/// The default name and a checksum of p, so that different searches can share a folder.
fn unique_name(curve: &Curve) -> String {
    const LARGEST_24_BIT_PRIME: u32 = (1 << 24) - 3;
    format!("{}-{:06x}", curve.name, &curve.fp.modulus % LARGEST_24_BIT_PRIME)
}

fn table(found: &[Found]) -> String {
    let header = [
        "name",
        "p bits",
        "r bits",
        "security",
        "2-adicity",
        "products",
        "reductions",
        "u^2",
        "v^3",
        "twist",
        "weight",
        "z",
    ];
    let rows = found.iter().map(|Found { curve, cost }| {
        let nonresidue = |step: usize| curve.tower.spell(&curve.tower.steps[step].nonresidue).replace(' ', "");
        [
            unique_name(curve).to_lowercase(),
            curve.fp.modulus.bits().to_string(),
            curve.fr.modulus.bits().to_string(),
            curve.security().bits().to_string(),
            two_adicity(&curve.fr.modulus).to_string(),
            cost.products.to_string(),
            cost.reductions.to_string(),
            nonresidue(0),
            nonresidue(1),
            curve.twist_name().unwrap_or("-").into(),
            weight(curve.z.as_ref().unwrap()).to_string(),
            report::seed(curve.z.as_ref().unwrap()),
        ]
    });
    let rows: Vec<_> = std::iter::once(header.map(String::from)).chain(rows).collect();
    let width = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or_default();
    let widths: Vec<_> = (0..header.len()).map(width).collect();
    let line = |row: &[String]| {
        let cells: String = row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:<width$}  ")).collect();
        format!("{}\n", cells.trim_end())
    };
    rows.iter().map(|row| line(row)).collect()
}

/// Writes nothing unless every file is either new or already as it would be written.
fn write_descriptions(dir: &Path, found: &[Found]) -> Result<(), Error> {
    let mut new = Vec::new();
    for Found { curve, .. } in found {
        let curve = Curve { name: unique_name(curve), ..curve.clone() };
        let path = dir.join(format!("{}.toml", curve.name.to_lowercase()));
        let text = format!(
            "# Found by `curvegen search`: z = {}\n{}",
            report::seed(curve.z.as_ref().unwrap()),
            curve.to_toml()
        );
        if path.symlink_metadata().is_err() {
            new.push((path, text));
        } else if !path.is_file() || fs::read(&path).ok().is_none_or(|old| old != text.as_bytes()) {
            let path = path.display();
            return Err(Error::message(format!(
                "{path} exists and differs, so nothing was written: name another folder"
            )));
        }
    }
    fs::create_dir_all(dir).map_err(|cause| Error::io("create", dir, cause))?;
    for (path, text) in &new {
        output::staged(path, text.as_bytes())
            .and_then(|file| Ok(file.persist_noclobber(path)?))
            .map_err(|cause| Error::io("write", path, cause))?;
    }
    tell(&format!("The descriptions are in {}.", dir.display()));
    Ok(())
}
