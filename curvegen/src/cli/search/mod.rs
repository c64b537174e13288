//! `curvegen search`: its progress bar, and what it says of the outcome.

mod files;
mod options;
mod table;

use indicatif::{ProgressBar, ProgressStyle};

use self::files::File;
pub use self::options::Options;
use self::options::Target;
use self::table::Row;
use super::{print, tell, warn};
use crate::Error;
use crate::curve::{Security, Subject};
use crate::search::{Embedded, Found, Outcome, Progress, Query, search, search_embedded, search_outer, search_pbc};

/// A curve of any kind, as the command shows and writes it.
struct Listed {
    row: Row,
    security: u64,
    files: Vec<File>,
}

pub fn run(options: &Options) -> Result<(), Error> {
    let target = options.target();
    if let Some(out) = options.out.as_ref().filter(|out| out.exists() && !out.is_dir()) {
        return Err(Error::message(format!("{} is not a folder", out.display())));
    }
    let query = options.query()?;
    let Outcome { found, is_exhaustive } = search_with_progress(options, target, &query)?;
    let ending = match is_exhaustive {
        _ if target.has_discriminants() => query.discriminants_tried(),
        true => "every seed that fits was tried",
        false => "the search reached its limit",
    };
    let Some(weakest) = found.iter().map(|listed| listed.security).min() else {
        let (place, advice) = match &options.over {
            Some(inner) => (format!(" over {}", inner.display()), "ask for less, or try another inner curve"),
            None => (String::new(), "try a nearby size, a greater weight or a smaller 2-adicity"),
        };
        let demands = Some(query.to_string()).filter(|demands| !demands.is_empty());
        let (title, demands) = (options.title(), demands.map_or(String::new(), |demands| format!(" with {demands}")));
        return Err(Error::message(format!("no {title} curve{demands} was found{place}: {ending}; {advice}")));
    };
    let (rows, files): (Vec<_>, Vec<_>) = found.into_iter().map(|listed| (listed.row, listed.files)).unzip();
    print(&table::table(&rows))?;
    // One discriminant seldom has a second curve.
    if rows.len() < query.count && query.discriminant.is_none() {
        warn(&format!("only {} of {} curves were found: {ending}", rows.len(), query.count));
    }
    Security::weakness(weakest).inspect(|weakness| warn(weakness));
    if let Some(out) = &options.out {
        files::write(out, files.into_iter().flatten())?;
        let secrets =
            if target.has_secrets() { " Keep each .factors file secret: it cannot be made again." } else { "" };
        tell(&format!("The descriptions are in {}.{secrets}", out.display()));
    }
    Ok(())
}

/// The bar is drawn only on a terminal.
fn search_with_progress(options: &Options, target: Target, query: &Query) -> Result<Outcome<Listed>, Error> {
    let inner = options.over.as_ref().map(Subject::load).transpose()?;
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {msg} [{elapsed}]");
    let bar = ProgressBar::new(query.count as u64).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let report = |progress| match progress {
        Progress::Trying { weight, tried, found } => {
            bar.set_position(found.min(query.count) as u64);
            let weight = weight.map_or(String::new(), |weight| format!(", now of weight {weight}"));
            bar.set_message(format!("curves in {tried} seeds{weight}"));
        }
        Progress::Scanning { reached, found } => {
            bar.set_position(found as u64);
            bar.set_message(format!("curves with discriminants down to -{reached}"));
        }
        Progress::Ranking { done, total } => {
            bar.set_length(total as u64);
            bar.set_position(done as u64);
            bar.set_message("curves derived");
        }
    };
    let pairing = |found: Found| Listed {
        row: table::of_pairing(&found, query.p_two_adicity > 1),
        security: found.curve.security().bits(),
        files: files::of_pairing(&found, options.param),
    };
    let embedded = |found: Embedded| Listed {
        row: table::of_embedded(&found),
        security: found.security(),
        files: vec![files::of_embedded(&found)],
    };
    let outcome = match (target, &inner) {
        (Target::Embedded(shape), Some(inner)) => search_embedded(shape, inner, query, report).map(|x| x.map(embedded)),
        (_, Some(inner)) => search_outer(inner, query, report).map(|x| x.map(pairing)),
        (Target::Pbc(_, kind), None) => search_pbc(kind, query, report).map(|x| x.map(pairing)),
        (_, None) => search(query, report).map(|x| x.map(pairing)),
    };
    bar.finish_and_clear();
    outcome
}
