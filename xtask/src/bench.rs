//! `cargo xtask bench`: builds and runs the comparison program of benches/.

use anyhow::Result;

use crate::checkout::{Checkout, Succeed};

/// MIRACL's four prime curves, which only the benchmarks have.
const BMARK: &str = "miracl-bmark";

#[derive(clap::Args)]
pub struct Options {
    /// Curves by their names in curves/, or `miracl-bmark` [default: all of them]
    #[arg(value_name = "CURVE")]
    curves: Vec<String>,
    /// Run this back end instead of the best one for the processor
    #[arg(long, value_name = "NAME", value_parser = ["portable", "comba", "adx", "avx2", "aarch64"])]
    backend: Option<String>,
    /// Run mcl as well, which needs cmake and a C++ compiler
    #[arg(long)]
    mcl: bool,
    /// Time only these operations, as in `--only pairing,g1_mul`
    #[arg(long, value_name = "OPERATIONS")]
    only: Option<String>,
    /// How long to time each operation [default: 3]
    #[arg(long)]
    seconds: Option<f64>,
    /// Instead, compare two threads with one under the `parallel` feature
    #[arg(long, exclusive = true)]
    threads: bool,
    /// Instead, time moduli known only at run time. Needs OpenSSL's headers
    #[arg(long, exclusive = true)]
    modular: bool,
    /// Instead, time BLS signatures and Groth16
    #[arg(long, exclusive = true)]
    protocols: bool,
}

pub fn run(checkout: &Checkout, options: &Options) -> Result<()> {
    checkout.require_shipped(&Vec::from_iter(options.curves.iter().filter(|name| *name != BMARK).cloned()))?;
    let mut features =
        if options.curves.is_empty() { vec!["all-curves".into(), BMARK.into()] } else { options.curves.clone() };
    features.extend(options.mcl.then(|| "mcl".into()));
    let mut cargo = checkout.cargo();
    cargo.args(["run", "--release", "--package", "curvegen-benches", "--no-default-features"]);
    if options.threads {
        return cargo.args(["--features", "threads", "--bin", "threads"]).succeed();
    }
    if options.modular {
        return cargo.args(["--features", "modular,openssl", "--bin", "modular"]).succeed();
    }
    if options.protocols {
        return cargo.args(["--features", "protocols", "--bin", "protocols"]).succeed();
    }
    cargo.args(["--features", &features.join(","), "--"]);
    cargo.args(options.backend.iter().map(|name| format!("--backend={name}")));
    cargo.args(options.only.iter().map(|operations| format!("--only={operations}")));
    cargo.args(options.seconds.map(|seconds| format!("--seconds={seconds}")));
    cargo.succeed()
}
