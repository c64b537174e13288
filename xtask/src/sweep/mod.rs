//! `cargo xtask sweep`: curves that nobody has tried, chosen to be awkward, through the commands that a user runs.

mod sources;
mod traits;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use curvegen::internal::curve;
use fastrand::Rng;

use self::sources::Source;
use self::traits::Trait;
use crate::checkout::{Checkout, Succeed, read, write_if_changed};

#[derive(clap::Args)]
pub struct Options {
    /// Only a few curves, which between them have the traits of fields and seeds
    #[arg(long)]
    quick: bool,
    /// Stop once the crates are written
    #[arg(long)]
    no_build: bool,
    /// Chooses the curves
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// Every curve of degree 12 whose p has so many bits must get the vector back end.
const VECTOR_BITS: std::ops::RangeInclusive<u64> = 192..=768;

/// The crates share a workspace, so that Cargo builds them side by side.
const WORKSPACE: &str = r#"[workspace]
resolver = "3"
members = ["crates/*"]

[profile.test]
opt-level = 1
debug = false
lto = "off"
"#;

struct Candidate {
    description: PathBuf,
    traits: BTreeSet<Trait>,
}

pub fn run(checkout: &Checkout, options: &Options) -> Result<()> {
    let compiler = checkout.build_compiler()?;
    let dir = checkout.target.join("sweep");
    if dir.exists() {
        fs::remove_dir_all(&dir).with_context(|| format!("cannot clear {}", dir.display()))?;
    }
    let mut rng = Rng::with_seed(options.seed);
    let required = Trait::required(options.quick);
    let mut pools = Vec::new();
    for (index, source) in sources::all(options.quick, &mut rng).iter().enumerate() {
        let name = format!("{}-{index}", source.name());
        eprintln!("Searching for {name}");
        pools.push((candidates(&compiler, source, &dir.join("found").join(&name))?, name));
    }
    let chosen = choose(&pools.iter().map(|(pool, _)| pool.as_slice()).collect::<Vec<_>>(), &required, &mut rng);

    write_if_changed(&dir.join("Cargo.toml"), WORKSPACE)?;
    checkout.share_lock_file(&dir)?;
    let write = |((_, name), candidate): (&(_, String), &&Candidate)| {
        write_crate(checkout, &compiler, &candidate.description, &dir.join("crates").join(name))
    };
    let written: Vec<_> = pools.iter().zip(&chosen).map(write).collect();
    if !options.no_build {
        // A crate that does not build fails again below, under its own name.
        test(checkout, &dir, ["--workspace", "--no-run"]).ok();
    }

    let (mut passed, mut failed) = (Vec::new(), Vec::new());
    for (((_, name), candidate), written) in pools.iter().zip(chosen).zip(written) {
        let traits: Vec<String> = candidate.traits.intersection(&required).map(Trait::to_string).collect();
        println!("\n{name}: {}", traits.join("; "));
        match written.and_then(|()| if options.no_build { Ok(()) } else { test(checkout, &dir, ["--package", name]) }) {
            Ok(()) => passed.push((name.as_str(), candidate)),
            Err(error) => failed.push(format!("{name}: {error:#}\n{}", read(&candidate.description)?)),
        }
    }

    let verdict = if options.no_build { "were written, and none was tested" } else { "passed" };
    println!("\nSeed {}: {} of {} curves {verdict}", options.seed, passed.len(), pools.len());
    let mut missed = 0;
    for wanted in &required {
        let names: Vec<&str> =
            passed.iter().filter(|(_, c)| c.traits.contains(wanted)).map(|(name, _)| *name).collect();
        missed += usize::from(names.is_empty());
        println!("  {wanted:<24}{}", if names.is_empty() { "MISSED".into() } else { names.join(" ") });
    }
    ensure!(failed.is_empty(), "these curves failed; their crates are in {}\n\n{}", dir.display(), failed.join("\n"));
    ensure!(missed == 0, "no curve had {missed} of the traits");
    Ok(())
}

/// One candidate of each pool: the best of many random draws, by how many required traits they have together.
fn choose<'a>(pools: &[&'a [Candidate]], required: &BTreeSet<Trait>, rng: &mut Rng) -> Vec<&'a Candidate> {
    let draws = (0..10_000).map(|_| pools.iter().map(|pool| &pool[rng.usize(..pool.len())]).collect::<Vec<_>>());
    let covered =
        |draw: &Vec<&Candidate>| required.iter().filter(|t| draw.iter().any(|c| c.traits.contains(t))).count();
    draws.max_by_key(covered).unwrap_or_default()
}

/// The curves of a source, each in a file of `dir`.
fn candidates(compiler: &Path, source: &Source, dir: &Path) -> Result<Vec<Candidate>> {
    let texts = source.descriptions(compiler, &dir.join("search"))?;
    let candidate = |(index, text): (usize, &String)| {
        let description = dir.join(format!("{index}.toml"));
        write_if_changed(&description, text)?;
        Ok(Candidate { traits: Trait::of(&curve::load(&description)?), description })
    };
    texts.iter().enumerate().map(candidate).collect()
}

fn write_crate(checkout: &Checkout, compiler: &Path, description: &Path, dir: &Path) -> Result<()> {
    let curve = curve::load(description)?;
    let compiled = curvegen::internal::backend::compile(curve.clone())?;
    let is_due_vectors = curve.k == 12 && VECTOR_BITS.contains(&curve.fp.modulus.bits());
    ensure!(!is_due_vectors || compiled.counts().vector.is_some(), "it did not get the vector back end");

    Command::new(compiler).arg("verify").arg(description).stdout(Stdio::null()).succeed()?;
    let mut new = Command::new(compiler);
    new.arg("new").arg(dir).arg("--from").arg(description).arg("--runtime").arg(checkout.root.join("runtime"));
    new.stdout(Stdio::null()).succeed()
}

/// The tests of `curvegen new` are the laws on every back end, and the textbook pairing's value.
fn test(checkout: &Checkout, workspace: &Path, arguments: [&str; 2]) -> Result<()> {
    let mut cargo = checkout.cargo_in(workspace);
    cargo.args(["test", "--quiet", "--test", "laws", "--test", "pinned"]).args(arguments);
    cargo.env("CARGO_INCREMENTAL", "0").succeed()
}
