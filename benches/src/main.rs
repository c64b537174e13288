//! The program behind `cargo xtask bench`.

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use curvegen_benches::{comparison, machine, subjects};

/// Times the subjects whose features are on beside other libraries.
#[derive(Parser)]
struct Options {
    /// Run this back end instead of the best one for the processor
    #[arg(long)]
    backend: Option<String>,
    /// Time only these operations
    #[arg(long, value_delimiter = ',')]
    only: Vec<String>,
    /// How long to time each operation
    #[arg(long, default_value = "3", value_parser = curvegen_benches::parse_seconds)]
    seconds: Duration,
    /// Also write the rows to this file, as JSON
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Instead, test whether fixed and random operands take different times
    #[cfg(feature = "bls12-381")]
    #[arg(long)]
    timing: bool,
    /// Take so many samples for each line of that test, however long they take
    #[cfg(feature = "bls12-381")]
    #[arg(long, requires = "timing")]
    samples: Option<std::num::NonZeroUsize>,
}

fn main() -> ExitCode {
    let Err(error) = run(&Options::parse()) else { return ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}

fn run(options: &Options) -> Result<()> {
    if let Some(name) = &options.backend {
        ensure!(curvegen_benches::select(name), "the back end `{name}` cannot run on this processor or in this build");
    }
    println!("processor  {}\nback end   {}\n", machine::processor(), curvegen_runtime::backend());
    #[cfg(feature = "bls12-381")]
    if options.timing {
        use curvegen_benches::leakage::{self, Length};
        let length = options.samples.map_or(Length::Time(options.seconds), |count| Length::Samples(count.get()));
        return leakage::run(length, &options.only);
    }

    println!("{}", comparison::LEGEND);
    let wants_msm = options.only.is_empty() || options.only.iter().any(|name| name.starts_with("msm"));
    let (mut known, mut rows) = (Vec::new(), Vec::new());
    for (subject, set_up) in subjects::all() {
        let mut contest = set_up(wants_msm)?;
        known.extend(Vec::from_iter(contest.ours.iter().map(|row| row.name).filter(|name| !known.contains(name))));
        contest.ours.retain(|row| options.only.is_empty() || options.only.iter().any(|name| name == row.name));
        for index in 0..contest.ours.len() {
            if index == 0 {
                println!("\n{}", comparison::heading(subject));
            }
            let row = contest.measure(subject, index, options.seconds)?;
            print!("{row}");
            rows.push(row);
        }
    }
    for name in &options.only {
        ensure!(known.contains(&name.as_str()), "there is no operation `{name}`; there are {}", known.join(", "));
    }
    let Some(path) = &options.record else { return Ok(()) };
    std::fs::write(path, serde_json::to_string(&rows)?).with_context(|| format!("cannot write {}", path.display()))
}
