//! `cargo xtask test`: the shipped curves' tests.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::checkout::{Checkout, Succeed};

/// What the names of the slow tests hold.
const SLOW: &str = "::slow::";

#[derive(clap::Args)]
pub struct Options {
    /// Curves by their names in curves/ [default: all of them]
    #[arg(value_name = "CURVE")]
    curves: Vec<String>,
    /// Every curve, and also the tests against the outside vectors in the folder CURVEGEN_VECTORS
    #[arg(long, conflicts_with = "curves")]
    all: bool,
    /// Instead, the tests of the crate `group`, which repeat everything a thousand times
    #[arg(long, conflicts_with = "all")]
    slow: bool,
    /// Passed to the test programs: a filter, `--nocapture`
    #[arg(last = true)]
    arguments: Vec<String>,
}

pub fn run(checkout: &Checkout, options: &Options) -> Result<()> {
    checkout.require_shipped(&options.curves)?;
    let features = if options.curves.is_empty() { "all-curves".into() } else { options.curves.join(",") };
    let mut cargo = checkout.cargo();
    cargo.args(["test", "--package", "curvegen-tests", "--no-default-features", "--features", &features]);
    if options.curves.is_empty() {
        cargo.args(["--package", "curvegen-schemes"]);
    }
    cargo.args(if options.slow { ["--", "--ignored", SLOW] } else { ["--", "--skip", SLOW] });
    if options.all {
        let vectors = env::var_os("CURVEGEN_VECTORS").map(PathBuf::from).filter(|dir| dir.is_dir());
        let vectors = vectors.context("`--all` needs CURVEGEN_VECTORS to name the folder of outside vectors")?;
        // Tests run in their package's folder.
        cargo.env("CURVEGEN_VECTORS", std::path::absolute(vectors)?).arg("--include-ignored");
    }
    cargo.args(&options.arguments).succeed()
}
