//! `cargo xtask bench`: builds and runs the comparison program of benches/.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};
use curvegen::internal::{backend, curve};

use crate::checkout::{Checkout, Succeed};

/// MIRACL's four prime curves, which only the benchmarks have.
const BMARK: &str = "miracl-bmark";

#[derive(clap::Args)]
pub struct Options {
    /// Curves by their names in curves/, or `miracl-bmark` [default: all of them]
    #[arg(value_name = "CURVE", conflicts_with = "instead")]
    curves: Vec<String>,
    /// Run this back end instead of the best one for the processor
    #[arg(long, value_name = "NAME", value_parser = ["portable", "comba", "adx", "avx2", "ifma", "aarch64"])]
    backend: Option<String>,
    /// Run mcl as well, which needs cmake and a C++ compiler
    #[arg(long)]
    mcl: bool,
    /// Time only these operations, as in `--only pairing,g1_mul`
    #[arg(long, value_name = "OPERATIONS")]
    only: Option<String>,
    /// How long to time each operation [default: 3, or 0.3 for the tables]
    #[arg(long)]
    seconds: Option<f64>,
    /// Instead, compare two threads with one under the `parallel` feature
    #[arg(long, group = "instead")]
    threads: bool,
    /// Instead, time moduli known only at run time. Needs OpenSSL's headers
    #[arg(long, group = "instead")]
    modular: bool,
    /// Instead, time batches, blobs, BLS signatures and Groth16
    #[arg(long, group = "instead")]
    protocols: bool,
    /// Instead, time the npm package under Node, beside mcl-wasm, ffjavascript and @noble/curves
    #[arg(long, group = "instead", conflicts_with_all = ["backend", "mcl"])]
    wasm: bool,
    /// Instead, test whether fixed and random operands take different times, for us and for blst
    #[arg(long, group = "instead")]
    timing: bool,
    /// Take so many samples for each line of that test, however long they take
    #[arg(long, requires = "timing", conflicts_with = "seconds")]
    samples: Option<usize>,
    /// Instead, measure our side of other libraries' published tables. Needs OpenSSL's headers
    #[arg(long, group = "instead", conflicts_with_all = ["only", "backend"])]
    tables: bool,
    /// The folder for the tables [default: target/tables]; `docs` publishes them
    #[arg(long, value_name = "DIR", requires = "tables")]
    out: Option<PathBuf>,
}

fn program(checkout: &Checkout, name: &str, features: &[&str]) -> Command {
    let mut cargo = checkout.cargo();
    cargo.args(["run", "--release", "--package", "curvegen-benches", "--no-default-features", "--bin", name]);
    cargo.args(["--features", &features.join(","), "--"]);
    cargo
}

pub fn run(checkout: &Checkout, options: &Options) -> Result<()> {
    checkout.require_shipped(&Vec::from_iter(options.curves.iter().filter(|name| *name != BMARK).cloned()))?;
    if options.wasm {
        return under_node(checkout, options);
    }
    let mut features = match options {
        Options { threads: true, .. } => vec!["threads"],
        Options { modular: true, .. } => vec!["modular", "openssl"],
        Options { protocols: true, .. } => vec!["protocols"],
        Options { timing: true, .. } => vec!["bls12-381"],
        Options { tables: true, .. } => vec!["tables"],
        _ if options.curves.is_empty() => vec!["all-curves", BMARK],
        _ => options.curves.iter().map(String::as_str).collect(),
    };
    features.extend(["edwards-peers"].into_iter().chain(options.mcl.then_some("mcl")));
    if options.tables {
        return tables(checkout, options, &features);
    }
    let mut cargo = program(checkout, "compare", &features);
    cargo.args(options.backend.iter().map(|name| format!("--backend={name}")));
    cargo.args(options.only.iter().map(|operations| format!("--only={operations}")));
    cargo.args(options.seconds.map(|seconds| format!("--seconds={seconds}")));
    cargo.args(options.samples.map(|count| format!("--samples={count}")));
    cargo.args(options.timing.then_some("--timing")).succeed()
}

fn under_node(checkout: &Checkout, options: &Options) -> Result<()> {
    let (source, package) = (checkout.root.join("bindings/js"), checkout.target.join("bindings/js-bench"));
    crate::package::js::assemble(checkout, &["bls12-381", "bn254"].map(String::from), false, &package)?;
    let mut node = Command::new("node");
    node.arg(source.join("bench/compare.js")).arg(package).arg(options.seconds.unwrap_or(3.0).to_string());
    node.args(&options.only).succeed()
}

fn tables(checkout: &Checkout, options: &Options, features: &[&str]) -> Result<()> {
    let out = std::path::absolute(options.out.clone().unwrap_or_else(|| checkout.target.join("tables")))?;
    std::fs::create_dir_all(&out).with_context(|| format!("cannot write {}", out.display()))?;
    let seconds = options.seconds.unwrap_or(0.3);
    let counts = backend::compile(curve::load(checkout.description("bn254-nogami")?)?)?.counts();
    let counts = [counts.miller_loop, counts.final_exponentiation].map(|x| format!("{},{}", x.products, x.reductions));

    // `parallel` changes the code that runs on one thread too, so it has a build of its own.
    let threads = tempfile::NamedTempFile::new()?;
    let mut cargo = program(checkout, "compare", &["threads"]);
    cargo.arg(format!("--seconds={}", 10.0 * seconds)).arg("--record").arg(threads.path()).succeed()?;
    let mut cargo = program(checkout, "tables", features);
    cargo.args([format!("--seconds={seconds}"), format!("--counts={}", counts.join(","))]);
    cargo.arg("--threads").arg(threads.path()).arg("--out").arg(out).succeed()
}
