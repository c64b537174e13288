//! `cargo xtask try`: one description, from its file to its timings.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use curvegen::internal::Output;
use curvegen::internal::backend::{Code, SmallPlan};
use curvegen::internal::emit::{Module, Origin};

use crate::checkout::{Checkout, Succeed, read};
use crate::scratch::Scratch;

#[derive(clap::Args)]
pub struct Options {
    /// A curve's description
    file: PathBuf,
}

pub fn run(checkout: &Checkout, options: &Options) -> Result<()> {
    let Output { warning, code, module } = curvegen::internal::compile(&options.file)?;
    warning.inspect(|warning| eprintln!("warning: {}", warning.about(&options.file)));
    match &code {
        Code::Prime(compiled) => {
            let curve = &compiled.plan.curve;
            let (p_bits, r_bits) = (curve.fp.modulus.bits(), curve.fr.modulus.bits());
            let k = curve.as_pairing().map_or(String::new(), |curve| format!(", k = {}", curve.k));
            println!("{}: p of {p_bits} bits, r of {r_bits} bits{k}\n\n{}", curve.name, compiled.counts());
        }
        Code::Small(SmallPlan { curve, .. }) => {
            println!("{}: over {}, r of {} bits\n", curve.name, curve.field_name(), curve.fr.modulus.bits());
        }
        Code::Field(_) => {
            bail!("{} describes no curve: `curvegen new` tests and times a field", options.file.display())
        }
    }

    let dir = write_scratch_crate(checkout, &options.file, &module)?;
    eprintln!("Building {} in release mode", dir.display());
    checkout.cargo_in(&dir).args(["run", "--quiet", "--release"]).succeed()
}

fn write_scratch_crate(checkout: &Checkout, description: &Path, module: &Module) -> Result<PathBuf> {
    let manifest = "[dependencies]\ncurvegen-runtime = { path = \"$root/runtime\" }\n";
    let scratch = Scratch::new(checkout, "try", std::path::absolute(description)?, manifest)?;
    let (kind, description) = (module.facts.kind, description.file_name().unwrap_or_default().to_string_lossy().into());
    scratch.write("src/curve.rs", &module.standalone(&Origin { description, command: "cargo xtask try".into() }))?;
    let checks = if kind.has_pairing() {
        include_str!("../templates/pairing.rs")
    } else {
        include_str!("../templates/plain.rs")
    };
    let main = include_str!("../templates/try.rs").replace("= operations!", &format!("= {}operations!", kind.prefix()));
    scratch.write("src/main.rs", &main)?;
    scratch.write("src/checks.rs", checks)?;
    for shared in ["operations.rs", "other_operations.rs", "timing.rs"] {
        scratch.write(format!("src/{shared}"), &read(&checkout.root.join("benches/src").join(shared))?)?;
    }
    Ok(scratch.dir)
}
