//! The program behind `cargo xtask bench --tables`.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use clap::Parser;
use curvegen_benches::tables::Report;

/// Measures our side of other libraries' published tables.
#[derive(Parser)]
struct Options {
    /// The folder to write to
    #[arg(long)]
    out: PathBuf,
    /// How long to time each operation
    #[arg(long, value_parser = curvegen_benches::parse_seconds)]
    seconds: Duration,
    /// The compiler's products and reductions for bn254-nogami: in the Miller loop, then in the final exponentiation
    #[arg(long, value_delimiter = ',', required = true)]
    counts: Vec<usize>,
    /// The rows that a build with the feature `threads` has recorded
    #[arg(long)]
    threads: PathBuf,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let counts = options.counts.try_into().map_err(|_| anyhow!("`--counts` takes four numbers"))?;
    let threads =
        std::fs::read(&options.threads).with_context(|| format!("cannot read {}", options.threads.display()))?;
    Report::measure(options.seconds, counts, serde_json::from_slice(&threads)?)?.write(&options.out)?;
    eprintln!("Wrote {}", options.out.join("performance.md").display());
    Ok(())
}
