//! `cargo xtask try`: one description, from its file to its timings.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use curvegen::internal::backend;
use curvegen::internal::curve::Subject;
use curvegen::internal::emit::{Module, Origin};
use curvegen::internal::kind;

use crate::checkout::{Checkout, Succeed, read};
use crate::scratch::Scratch;

#[derive(clap::Args)]
pub struct Options {
    /// A curve's description
    file: PathBuf,
}

pub fn run(checkout: &Checkout, options: &Options) -> Result<()> {
    let subject = Subject::load(&options.file)?;
    subject.warning().inspect(|warning| eprintln!("warning: {}", warning.about(&options.file)));
    let module = match subject {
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

fn write_scratch_crate(checkout: &Checkout, description: &Path, module: &str) -> Result<PathBuf> {
    let manifest = "[dependencies]\ncurvegen-runtime = { path = \"$root/runtime\" }\n";
    let scratch = Scratch::new(checkout, "try", std::path::absolute(description)?, manifest)?;
    scratch.write("src/curve.rs", module)?;
    let has_pairing = ["pairing", "eta"].contains(&kind::name(module));
    let checks =
        if has_pairing { include_str!("../templates/pairing.rs") } else { include_str!("../templates/plain.rs") };
    let main =
        include_str!("../templates/try.rs").replace("= operations!", &format!("= {}operations!", kind::prefix(module)));
    scratch.write("src/main.rs", &main)?;
    scratch.write("src/checks.rs", checks)?;
    for shared in ["operations.rs", "other_operations.rs", "timing.rs"] {
        scratch.write(format!("src/{shared}"), &read(&checkout.root.join("benches/src").join(shared))?)?;
    }
    Ok(scratch.dir)
}
