//! `cargo xtask install-check`: what a user with no checkout gets from `cargo install`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::checkout::{Checkout, Succeed, entries};

const DESCRIPTION: &str = "family = \"bn\"\nz = \"-(2^62 + 2^55 + 1)\"\n";

/// Contents by relative path.
type Files = BTreeMap<PathBuf, Vec<u8>>;

pub fn run(checkout: &Checkout) -> Result<()> {
    let mut tested = Files::new();
    for (source, install) in [("git", from_git as fn(&_, &_, &mut _) -> _), ("packages", from_packages)] {
        let (sources, home) = (tempfile::tempdir()?, tempfile::tempdir()?);
        let mut cargo = checkout.cargo_in(sources.path());
        // Optimisation changes nothing that is checked here. With Cargo's own settings the two share their dependencies.
        cargo.envs([("CARGO_PROFILE_DEV_OPT_LEVEL", "0"), ("CARGO_PROFILE_DEV_LTO", "false")]);
        cargo.args(["install", "--debug", "--root"]).arg(home.path());
        install(checkout, sources.path(), &mut cargo)?;
        // The binary must not need what it was built from.
        sources.close()?;
        let written = write_crate(home.path())?;
        let files = files_below(&written, Path::new(""))?;
        if files != tested {
            test_crate(checkout, &written)?;
            tested = files;
        }
        println!("installed from {source}: `curvegen new` wrote a crate whose tests pass");
    }
    Ok(())
}

/// Installs the last commit.
fn from_git(checkout: &Checkout, sources: &Path, install: &mut Command) -> Result<()> {
    // A repository of one commit: Cargo cannot fetch from a checkout that is shallow or on no branch.
    let (archive, repository) = (sources.join("head.tar"), sources.join("curvegen"));
    Command::new("git")
        .current_dir(&checkout.root)
        .args(["archive", "--prefix=curvegen/", "HEAD", "--output"])
        .arg(&archive)
        .succeed()?;
    unpack(&archive, sources)?;
    let identity = ["-c", "user.name=xtask", "-c", "user.email=xtask@localhost", "-c", "commit.gpgsign=false"];
    for step in [&["init", "--quiet"][..], &["add", "--all"], &["commit", "--quiet", "--message=Snapshot"]] {
        Command::new("git").current_dir(&repository).args(identity).args(step).succeed()?;
    }
    install.args(["--git", &format!("file://{}", repository.display()), "curvegen"]).succeed()
}

/// Installs the working tree as it would be published.
fn from_packages(checkout: &Checkout, sources: &Path, install: &mut Command) -> Result<()> {
    let output = sources.join("output");
    let mut cargo = checkout.cargo();
    cargo.args(["package", "--workspace", "--no-verify", "--allow-dirty", "--target-dir"]).arg(&output);
    let unpublished = ["curvegen-benches", "curvegen-support", "curvegen-tests", "curvegen-tests-optimised", "xtask"];
    cargo.args(unpublished.map(|package| format!("--exclude={package}"))).succeed()?;

    let mut patches = String::from("\n[patch.crates-io]\n");
    let mut compiler = None;
    for archive in entries(&output.join("package"))? {
        let file_name = archive.file_name().unwrap_or_default().to_string_lossy();
        let Some(stem) = file_name.strip_suffix(".crate") else { continue };
        unpack(&archive, sources)?;
        let dir = sources.join(stem);
        for file in ["README.md", "LICENSE-APACHE", "LICENSE-MIT"] {
            ensure!(dir.join(file).is_file(), "{file_name} lacks {file}");
        }
        let name = stem.split('-').take_while(|word| !word.contains('.')).collect::<Vec<_>>().join("-");
        if name == "curvegen" {
            compiler = Some(dir);
        } else {
            patches += &format!("{name} = {{ path = {dir:?} }}\n");
        }
    }
    let compiler = compiler.context("`cargo package` wrote no package of curvegen")?;
    let manifest = compiler.join("Cargo.toml");
    fs::write(&manifest, fs::read_to_string(&manifest)? + &patches)?;
    install.arg("--path").arg(compiler).succeed()
}

fn unpack(archive: &Path, dir: &Path) -> Result<()> {
    Command::new("tar").current_dir(dir).arg("-xmf").arg(archive).succeed()
}

fn write_crate(home: &Path) -> Result<PathBuf> {
    fs::write(home.join("mine.toml"), DESCRIPTION)?;
    Command::new(home.join("bin/curvegen")).current_dir(home).args(["new", "mine", "--from", "mine.toml"]).succeed()?;
    ensure!(home.join("mine/Cargo.toml").is_file(), "`curvegen new` wrote no crate");
    Ok(home.join("mine"))
}

fn files_below(root: &Path, folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for path in entries(&root.join(folder))? {
        let relative = path.strip_prefix(root)?;
        if path.is_dir() {
            files.extend(files_below(root, relative)?);
        } else {
            files.insert(relative.into(), fs::read(&path)?);
        }
    }
    Ok(files)
}

fn test_crate(checkout: &Checkout, dir: &Path) -> Result<()> {
    let mut cargo = checkout.cargo_in(dir);
    // These halve the build, and are the sweep's too.
    cargo.envs([("CARGO_PROFILE_TEST_DEBUG", "false"), ("CARGO_PROFILE_TEST_LTO", "off")]);
    // `--all-targets` runs each benchmark once, too.
    cargo.args(["test", "--all-targets"]).succeed()
}
