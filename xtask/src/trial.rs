//! `cargo xtask try`: one description, from its file to its timings.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use curvegen::internal::backend::{self, Compiled};
use curvegen::internal::curve::{self, Curve};
use curvegen::internal::emit::{self, Origin};

use crate::checkout::{Checkout, Succeed, read, write_if_changed};

#[derive(clap::Args)]
pub struct Options {
    /// A curve's description
    file: PathBuf,
}

pub fn compile(description: &Path) -> Result<(Curve, Compiled)> {
    let curve = curve::load(description)?;
    let compiled = backend::compile(&curve).with_context(|| format!("cannot compile {}", description.display()))?;
    Ok((curve, compiled))
}

pub fn run(checkout: &Checkout, options: &Options) -> Result<()> {
    let (curve, compiled) = compile(&options.file)?;
    let (p_bits, r_bits) = (curve.fp.modulus.bits(), curve.fr.modulus.bits());
    println!("{}: p of {p_bits} bits, r of {r_bits} bits, k = {}\n\n{}", curve.name, curve.k, compiled.counts());

    let description = options.file.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let module = emit::standalone(&compiled, &Origin { description, command: "cargo xtask try".into() });
    let dir = write_scratch_crate(checkout, &options.file, &module)?;
    eprintln!("Building {} in release mode", dir.display());
    checkout.cargo_in(&dir).args(["run", "--quiet", "--release"]).succeed()
}

/// Each description has a crate of its own, so that two runs at once cannot time each other's curve.
fn write_scratch_crate(checkout: &Checkout, description: &Path, module: &str) -> Result<PathBuf> {
    let mut hasher = DefaultHasher::new();
    std::path::absolute(description)?.hash(&mut hasher);
    let name = format!("try-{:016x}", hasher.finish());
    let runtime = checkout.root.join("runtime");
    let manifest = format!(
        "[package]\nname = {name:?}\nedition = \"2024\"\n\n[workspace]\n\n\
         [dependencies]\ncurvegen-runtime = {{ path = {runtime:?} }}\n"
    );
    let dir = checkout.target.join("try").join(name);
    write_if_changed(&dir.join("Cargo.toml"), &manifest)?;
    write_if_changed(&dir.join("src/curve.rs"), module)?;
    write_if_changed(&dir.join("src/main.rs"), include_str!("../templates/try.rs"))?;
    for shared in ["operations.rs", "timing.rs"] {
        write_if_changed(&dir.join("src").join(shared), &read(&checkout.root.join("benches/src").join(shared))?)?;
    }
    checkout.share_lock_file(&dir)?;
    Ok(dir)
}
