//! `cargo xtask kernels`: the slow checks of the kernels, and whether the tests would notice a fault.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};

use crate::checkout::{Checkout, Succeed, read};

const BOUNDS: &str = "curvegen/src/backend/vector/bounds.rs";
const PROOF: &str = "curvegen/src/backend/vector/proof.rs";
const RANGES: &str = "curvegen/src/backend/integer/lower.rs";

/// A file, a condition of its proofs, and a looser one.
const LOOSENED: [(&str, &str, &str); 15] = [
    (BOUNDS, "digit <= 1 << 51", "digit <= 1 << 52"),
    (BOUNDS, "{ 1 << 53 }", "{ 1 << 54 }"),
    (BOUNDS, "(1 << 63) - 1", "(1 << 64) - 1"),
    (BOUNDS, "low <= 1 << 51", "low <= 1 << 52"),
    (BOUNDS, "<= 1 << (51 + self.width)", "<= 1 << (52 + self.width)"),
    (BOUNDS, "self.half()) < 1 << 63", "self.half()) < 1 << 64"),
    (BOUNDS, "columns.len() - 1] <= 1 << 51", "columns.len() - 1] <= 1 << 52"),
    (BOUNDS, "(FRACTION - 1)) + error", "(FRACTION - 1)) + error * 0u32"),
    (BOUNDS, "self.spell(&upper[..n - 1])", "0u32"),
    (PROOF, "if !proved.bounds[results[i].1.0].is_within(&stored) {", "if false {"),
    (RANGES, "*greatest < unit", "*greatest < &unit * 2"),
    (RANGES, "(Modulus::CORRECTABLE - 1)", "(Modulus::CORRECTABLE + 1)"),
    (RANGES, "reached < bound", "reached < &bound * 2"),
    (RANGES, "(p << Modulus::CORRECTABLE)", "(p << (Modulus::CORRECTABLE + 2))"),
    (RANGES, "greatest < self.p", "greatest < &self.p * 2"),
];

const TEST: [&str; 5] = ["test", "--quiet", "--package", "curvegen", "--lib"];

#[derive(clap::Args)]
pub struct Options {
    /// Only this part
    #[arg(long, value_name = "PART", value_parser = ["shipped", "instructions", "bounds"])]
    only: Option<String>,
}

pub fn run(checkout: &Checkout, options: &Options) -> Result<()> {
    let is_wanted = |part: &str| options.only.as_ref().is_none_or(|only| only == part);
    for (part, test) in [("shipped", "shipped_kernels"), ("instructions", "mutated_instructions_are_noticed")] {
        if is_wanted(part) {
            checkout.cargo().args(TEST).args(["--", "--ignored", "--nocapture", test]).succeed()?;
        }
    }
    if is_wanted("bounds") { loosen_bounds(checkout) } else { Ok(()) }
}

fn loosened(root: &Path, (path, old, new): (&str, &str, &str)) -> Result<String> {
    let text = read(&root.join(path))?;
    ensure!(text.matches(old).count() == 1, "{path} must hold `{old}` once");
    Ok(text.replace(old, new))
}

/// Works on a copy of the sources.
fn loosen_bounds(checkout: &Checkout) -> Result<()> {
    let copy = tempfile::tempdir()?;
    let mut git = Command::new("git");
    let files =
        git.current_dir(&checkout.root).args(["ls-files", "--cached", "--others", "--exclude-standard"]).text()?;
    for file in files.lines().filter(|file| checkout.root.join(file).is_file()) {
        let path = copy.path().join(file);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::copy(checkout.root.join(file), path)?;
    }
    let tests_pass = |filter: &str| -> Result<bool> {
        let cargo = || {
            let mut cargo = checkout.cargo_in(copy.path());
            cargo.env("CARGO_TARGET_DIR", checkout.target.join("kernels")).env("CARGO_INCREMENTAL", "1").args(TEST);
            cargo.env("CARGO_PROFILE_DEV_DEBUG", "false");
            cargo
        };
        cargo().arg("--no-run").succeed()?;
        Ok(cargo().args(["--", filter]).stdout(Stdio::null()).stderr(Stdio::null()).status()?.success())
    };
    let filter = |path: &str| if path == RANGES { "backend::integer::" } else { "backend::vector::" };
    ensure!(tests_pass(filter(RANGES))? && tests_pass(filter(BOUNDS))?, "the tests fail with no bound loosened");

    let mut noticed = 0;
    for change @ (path, old, new) in LOOSENED {
        fs::write(copy.path().join(path), loosened(&checkout.root, change)?)?;
        let lives = tests_pass(filter(path))?;
        println!("{}: `{old}` as `{new}`", if lives { "lives" } else { "noticed" });
        noticed += usize::from(!lives);
        fs::copy(checkout.root.join(path), copy.path().join(path))?;
    }
    println!("{noticed} of {} loosened bounds are noticed", LOOSENED.len());
    ensure!(noticed == LOOSENED.len(), "a bound has no test");
    Ok(())
}

#[test]
fn each_change_still_has_its_place() {
    for change in LOOSENED {
        loosened(&Checkout::locate().root, change).unwrap();
    }
}
