//! `cargo xtask chains`: follows docs/chains.md as a reader would, and then tries a crate of every kind of curve.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};

use crate::checkout::{Checkout, Succeed, read};

#[derive(clap::Args)]
pub struct Options {
    /// Run the tests and benchmarks of the crate of every kind, which are otherwise only type-checked
    #[arg(long)]
    test: bool,
}

/// The folder of the page's program.
const PROGRAM: &str = "prover";
/// Both fields have four words, so only their primes differ.
const MISMATCH: &str = "fn main() { let _: chain::embedded::Fr = chain::inner::Fr::ONE.convert(); }";

/// Descriptions of `tests/awkward/`, under names that Rust, Cargo or the crate's root has a use for.
const KINDS: [(&str, &str); 6] = [
    ("smallest", "main"),
    ("plain-cofactor", "group"),
    ("edwards-incomplete", "test"),
    ("composite", "pairing"),
    ("binary-general", "core"),
    ("binary-pairing", "lib"),
];
/// The order of `plain-cofactor`.
const LONE_FIELD: (&str, &str) = ("p = 16333\n", "bin");

pub fn run(checkout: &Checkout, options: &Options) -> Result<()> {
    let (compiler, home) = (checkout.build_compiler()?, tempfile::tempdir()?);
    follow_page(checkout, &compiler, home.path())?;
    refuse_other_primes(checkout, &home.path().join(PROGRAM))?;
    every_kind(checkout, &compiler, home.path(), options)
}

fn follow_page(checkout: &Checkout, compiler: &Path, home: &Path) -> Result<()> {
    let page = Page::read(&read(&checkout.root.join("docs/chains.md"))?)?;
    let path = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths(compiler.parent().map(Path::to_owned).into_iter().chain(env::split_paths(&path)))?;
    let mut shell = Command::new("sh");
    shell.current_dir(home).env("PATH", path).env("CARGO_TARGET_DIR", &checkout.target);
    fs::write(home.join("page.sh"), &page.script)?;
    let printed = shell.args(["-ex", "page.sh"]).text()?;
    print!("{printed}");
    ensure!(printed.ends_with(&page.output), "the page says that it ends with:\n{}", page.output);
    Ok(())
}

fn refuse_other_primes(checkout: &Checkout, program: &Path) -> Result<()> {
    fs::write(program.join("src/main.rs"), MISMATCH)?;
    let build = checkout.cargo_in(program).args(["build", "--release"]).output()?;
    let log = String::from_utf8_lossy(&build.stderr);
    ensure!(!build.status.success() && log.contains("different primes"), "`{MISMATCH}` was not refused:\n{log}");
    Ok(())
}

fn every_kind(checkout: &Checkout, compiler: &Path, home: &Path, options: &Options) -> Result<()> {
    let mut new = Command::new(compiler);
    new.current_dir(home).args(["new", "kinds"]);
    let mut add = |text: &str, stem: &str| {
        new.arg("--from").arg(format!("{stem}.toml"));
        fs::write(home.join(format!("{stem}.toml")), text)
    };
    for (description, stem) in KINDS {
        add(&read(&checkout.root.join(format!("tests/awkward/{description}.toml")))?, stem)?;
    }
    add(LONE_FIELD.0, LONE_FIELD.1)?;
    new.succeed()?;

    let dir = home.join("kinds");
    checkout.share_lock_file(&dir)?;
    let tree = checkout.cargo_in(&dir).args(["tree", "--edges=all", "--prefix=none"]).text()?;
    ensure!(!tree.lines().any(|line| line.starts_with("ark-")), "the default features build arkworks:\n{tree}");
    let cargo = |arguments: &[&str]| {
        let mut cargo = checkout.cargo_in(&dir);
        cargo.envs([("CARGO_PROFILE_DEV_DEBUG", "false"), ("CARGO_PROFILE_TEST_DEBUG", "false")]);
        cargo.args(arguments).succeed()
    };
    cargo(&["check", "--no-default-features"])?;
    cargo(&[if options.test { "test" } else { "check" }, "--all-targets", "--all-features"])
}

/// What a page's blocks of code amount to.
#[derive(Debug, Default, PartialEq)]
struct Page {
    /// Its commands, and those that save each block of Rust to the file that its first line names.
    script: String,
    /// What it says that they print last.
    output: String,
}

impl Page {
    fn read(text: &str) -> Result<Self> {
        let mut page = Self::default();
        for block in text.split("```").skip(1).step_by(2) {
            match block.split_once('\n') {
                Some(("sh", commands)) => page.script += commands,
                Some(("rust", code)) => {
                    let file = code.lines().next().and_then(|line| line.strip_prefix("// "));
                    let file = file.context("a block of Rust does not start with its file's name")?;
                    page.script += &format!("cat >{file} <<'END_OF_FILE'\n{code}END_OF_FILE\n");
                }
                Some(("text", output)) => page.output = output.into(),
                _ => bail!("this block of the page cannot be run:\n{block}"),
            }
        }
        ensure!(!page.output.is_empty(), "the page shows no output to compare with");
        Ok(page)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_block_is_passed_over() {
        let text = "A\n```sh\nls\n```\nB\n```rust\n// a.rs\nfn f() {}\n```\n```text\ndone\n```\n";
        let script = "ls\ncat >a.rs <<'END_OF_FILE'\n// a.rs\nfn f() {}\nEND_OF_FILE\n".into();
        assert_eq!(Page::read(text).unwrap(), Page { script, output: "done\n".into() });
        for (from, to) in [("```sh", "```console"), ("// a.rs\n", ""), ("```text\ndone\n```", "")] {
            assert!(Page::read(&text.replace(from, to)).is_err(), "{from}");
        }
    }
}
