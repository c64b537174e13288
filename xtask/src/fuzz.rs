//! `cargo xtask fuzz`: the targets of `fuzz/`, under cargo-fuzz.

use std::fs;

use anyhow::{Result, ensure};

use crate::checkout::{Checkout, Succeed, entries};

/// Where each target's first inputs lie. The others make their own valid values.
const SEEDS: [(&str, &str); 5] = [
    ("description", "tests/awkward"),
    ("description", "tests/general"),
    ("description", "tests/towers"),
    ("expression", "fuzz/seeds/expression"),
    ("pbc", "fuzz/seeds/pbc"),
];

#[derive(clap::Args)]
pub struct Options {
    /// Targets by their names in fuzz/targets/ [default: all of them]
    #[arg(value_name = "TARGET")]
    targets: Vec<String>,
    /// How long to run each
    #[arg(long, default_value_t = 600, value_parser = clap::value_parser!(u32).range(1..))]
    seconds: u32,
}

pub fn run(checkout: &Checkout, options: &Options) -> Result<()> {
    let (fuzz, work) = (checkout.root.join("fuzz"), checkout.target.join("fuzz"));
    let all = entries(&fuzz.join("targets"))?;
    let all = Vec::from_iter(all.iter().filter_map(|path| Some(path.file_stem()?.to_str()?.to_owned())));
    for name in &options.targets {
        ensure!(all.contains(name), "there is no fuzz target `{name}`; the targets are {}", all.join(", "));
    }
    let is_installed = checkout.cargo().args(["fuzz", "--version"]).output().is_ok_and(|run| run.status.success());
    ensure!(is_installed, "cargo-fuzz is missing: run `cargo install cargo-fuzz`");
    checkout.share_lock_file(&fuzz)?;

    for name in if options.targets.is_empty() { &all } else { &options.targets } {
        let corpus = work.join("corpus").join(name);
        fs::create_dir_all(&corpus)?;
        let seeds = SEEDS.iter().filter(|(target, _)| target == name).map(|(_, folder)| checkout.root.join(folder));
        // Sanitizers need a nightly compiler. Overflow checks and debug assertions are on.
        let mut cargo = checkout.cargo();
        cargo.args(["fuzz", "run", "--sanitizer=none", "--codegen-units=16", "--target-dir"]).arg(&work);
        cargo.arg(name).arg(corpus).args(seeds);
        cargo.args(["--", "-max_len=1024", "-timeout=120", "-print_final_stats=1"]);
        cargo.arg(format!("-max_total_time={}", options.seconds)).succeed()?;
    }
    Ok(())
}
