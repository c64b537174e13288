//! `cargo xtask examples`: the crates of `examples/`, in a user's default profile.

use std::fs::File;
use std::process::Command;
use std::time::{Instant, SystemTime};

use anyhow::Result;

use crate::checkout::{Checkout, Succeed};

pub fn run(checkout: &Checkout) -> Result<()> {
    let examples = checkout.root.join("examples");
    checkout.share_lock_file(&examples)?;
    Command::new(checkout.build_compiler()?)
        .current_dir(examples.join("generate"))
        .args(["generate", "curves/my-curve.toml", "-o", "src/my_curve.rs"])
        .succeed()?;

    for example in ["generate", "build-script", "macro", "modular"] {
        checkout.cargo_in(&examples.join(example)).arg("run").succeed()?;
    }
    // These two run the compiler unoptimised, whenever their description changes.
    for example in ["build-script", "macro"] {
        let dir = examples.join(example);
        File::options().write(true).open(dir.join("curves/my-curve.toml"))?.set_modified(SystemTime::now())?;
        let start = Instant::now();
        checkout.cargo_in(&dir).args(["build", "--quiet"]).succeed()?;
        println!("{example}: rebuilt in {:.1?} after its description was touched", start.elapsed());
    }
    Ok(())
}
