//! `cargo xtask try`: one description, from its file to its timings.

#[path = "../../benches/src/kind.rs"]
mod kind;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use curvegen::internal::backend;
use curvegen::internal::curve::Subject;
use curvegen::internal::emit::{Module, Origin};

use crate::checkout::{Checkout, Succeed, read, write_if_changed};

#[derive(clap::Args)]
pub struct Options {
    /// A curve's description
    file: PathBuf,
}

pub fn run(checkout: &Checkout, options: &Options) -> Result<()> {
    let module = match Subject::load(&options.file)? {
        Subject::Curve(curve) => {
            let compiled =
                backend::compile(&curve).with_context(|| format!("cannot compile {}", options.file.display()))?;
            let (p_bits, r_bits) = (curve.fp.modulus.bits(), curve.fr.modulus.bits());
            let k = if curve.is_plain() { String::new() } else { format!(", k = {}", curve.k) };
            println!("{}: p of {p_bits} bits, r of {r_bits} bits{k}\n\n{}", curve.name, compiled.counts());
            Module::of_curve(&compiled)
        }
        Subject::Small(curve) => {
            println!("{}: over {}, r of {} bits\n", curve.name, curve.field_name(), curve.fr.modulus.bits());
            Module::of_small(&curve)
        }
        Subject::Field(_) => {
            bail!("{} describes no curve: `curvegen new` tests and times a field", options.file.display())
        }
    };

    let description = options.file.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let module = module.standalone(&Origin { description, command: "cargo xtask try".into() });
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
    let prefix = kind::prefix(module);
    let has_pairing = ["", "eta_"].contains(&prefix);
    let checks =
        if has_pairing { include_str!("../templates/pairing.rs") } else { include_str!("../templates/plain.rs") };
    let main = include_str!("../templates/try.rs").replace("= operations!", &format!("= {prefix}operations!"));
    write_if_changed(&dir.join("src/main.rs"), &main)?;
    write_if_changed(&dir.join("src/checks.rs"), checks)?;
    for shared in ["operations.rs", "other_operations.rs", "timing.rs"] {
        write_if_changed(&dir.join("src").join(shared), &read(&checkout.root.join("benches/src").join(shared))?)?;
    }
    checkout.share_lock_file(&dir)?;
    Ok(dir)
}
