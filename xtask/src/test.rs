//! `cargo xtask test`: the shipped curves' tests.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};
use curvegen::internal::emit::Kind;
use toml_edit::DocumentMut;

use crate::checkout::{Checkout, Succeed, read};

/// What the names of the slow tests hold.
const SLOW: &str = "::slow::";

/// For the slow tests, whose loops lie in generic code.
const OPTIMISED: &str = "profile.dev.package.curvegen-tests.opt-level=1";
/// For the tests' threads that set no size. Without optimisation, the largest curves need more than the usual.
const STACK: usize = 64 << 20;

#[derive(clap::Args)]
pub struct Options {
    /// Curves by their names in curves/ [default: all of them]
    #[arg(value_name = "CURVE")]
    curves: Vec<String>,
    /// Every curve, and also the tests against the outside vectors in the folder CURVEGEN_VECTORS
    #[arg(long, conflicts_with = "curves")]
    all: bool,
    /// Leave out what `cargo test --workspace` runs
    #[arg(long, requires = "all")]
    rest: bool,
    /// Instead, the tests of the crate `group`, which repeat everything a thousand times
    #[arg(long, conflicts_with = "all")]
    slow: bool,
    /// Passed to the test programs: a filter, `--nocapture`
    #[arg(last = true)]
    arguments: Vec<String>,
}

pub fn run(checkout: &Checkout, options: &Options) -> Result<()> {
    checkout.require_shipped(&options.curves)?;
    if options.slow || !options.curves.is_empty() {
        let curves = if options.curves.is_empty() { "all-curves".into() } else { options.curves.join(",") };
        let features = format!("{curves},{}", if options.slow { "slow" } else { "common" });
        let mut cargo = checkout.cargo();
        cargo.args(["test", "--package", "curvegen-tests", "--no-default-features", "--features", &features]);
        cargo.args(options.slow.then_some(["--config", OPTIMISED]).into_iter().flatten());
        cargo.env("RUST_MIN_STACK", STACK.to_string()).arg("--");
        return cargo
            .args(if options.slow { &["--ignored", SLOW][..] } else { &[] })
            .args(&options.arguments)
            .succeed();
    }

    let vectors = options.all.then(vectors).transpose()?;
    let run = |mut cargo: Command, ignored: &str| {
        cargo.envs(vectors.iter().map(|folder| ("CURVEGEN_VECTORS", folder)));
        cargo.arg("--").args(options.all.then_some(ignored)).args(&options.arguments).succeed()
    };
    let mut defaults = in_workspace(checkout);
    defaults.args(["--test", "long", "--test", "schemes", "--examples"]);
    let first = run(defaults, if options.rest { "--ignored" } else { "--include-ignored" });

    let [mut others, pairings] = features_of_other_curves(checkout)?;
    others.push("general".into());
    let second = run(part(checkout, &others), "--include-ignored");
    let third = run(part(checkout, &pairings), "--include-ignored");
    first.and(second).and(third)
}

/// As an absolute path, since tests run in their package's folder.
fn vectors() -> Result<PathBuf> {
    let vectors = env::var_os("CURVEGEN_VECTORS").map(PathBuf::from).filter(|dir| dir.is_dir());
    Ok(std::path::absolute(vectors.context("`--all` needs CURVEGEN_VECTORS to name the folder of outside vectors")?)?)
}

/// The dependencies get the features that `cargo test --workspace` gives them, so its builds serve.
fn in_workspace(checkout: &Checkout) -> Command {
    let mut cargo = checkout.cargo();
    cargo.args(["test", "--workspace", "--no-fail-fast", "--test", "curves"]);
    cargo
}

/// The tests of these features alone. All such parts share one build of the curves.
fn part(checkout: &Checkout, features: &[String]) -> Command {
    let mut cargo = in_workspace(checkout);
    cargo.env("RUST_MIN_STACK", STACK.to_string());
    cargo.args(["--no-default-features", "--features=xtask/whole-compiler,curvegen-curves/all-curves"]);
    cargo.args(features.iter().map(|feature| format!("--features=curvegen-tests/{feature}")));
    cargo
}

/// The shipped curves that are not among the tests' default features. Pairings over prime fields are in the second list.
fn features_of_other_curves(checkout: &Checkout) -> Result<[Vec<String>; 2]> {
    let manifest: DocumentMut = read(&checkout.root.join("tests/Cargo.toml"))?.parse()?;
    let defaults = manifest.get("features").and_then(|features| features.get("default")?.as_array());
    let defaults = defaults.context("tests/Cargo.toml has no default features")?;
    let mut lists = [Vec::new(), Vec::new()];
    for name in checkout.curves()?.into_keys() {
        if !defaults.iter().any(|feature| feature.as_str() == Some(&name)) {
            lists[usize::from(checkout.kind(&name)? == Kind::Pairing)].push(name);
        }
    }
    Ok(lists)
}
