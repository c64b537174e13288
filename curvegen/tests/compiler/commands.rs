//! The `curvegen` binary.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use crate::{SMALL, curve_of, shipped};

/// A folder that holds `curve.toml`, in which commands run.
struct Folder(TempDir);

struct Run {
    stdout: String,
    stderr: String,
}

impl Folder {
    fn with(description: &str) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        fs::write(folder.path("curve.toml"), description).unwrap();
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn list(&self, name: &str) -> Vec<PathBuf> {
        fs::read_dir(self.path(name)).unwrap().map(|entry| entry.unwrap().path()).collect()
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_curvegen"));
        command.args(arguments.split_whitespace()).current_dir(&self.0).env("NO_COLOR", "1");
        command
    }

    /// Runs a command that must end with `status`.
    #[track_caller]
    fn run(&self, arguments: &str, status: i32) -> Run {
        let output = self.command(arguments).output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(output.status.code(), Some(status), "{arguments}: {stderr}");
        Run { stdout, stderr }
    }
}

#[test]
fn check_reports_the_facts() {
    let folder = Folder::with(&fs::read_to_string(shipped("bls12-381")).unwrap());
    let run = folder.run("check curve.toml", 0);
    // What follows depends on tuning.
    let (facts, tuning) = run.stdout.split_once("\nBack ends").unwrap();
    insta::assert_snapshot!(facts);
    assert!(
        tuning.contains("Fp in 6 x 64 bits, 3 spare") && tuning.contains("doubles") && tuning.contains("Miller loop")
    );
    assert_eq!(run.stderr, "");
}

#[test]
fn check_prints_only_data_to_standard_output_and_warns_beside_it() {
    let (folder, curve) = (Folder::with(SMALL), curve_of(SMALL));
    let run = folder.run("check --toml curve.toml", 0);
    assert_eq!(run.stdout, curve.to_toml());
    assert!(run.stderr.starts_with("warning: about 27 bits of security"), "{}", run.stderr);

    let facts: serde_json::Value = serde_json::from_str(&folder.run("check curve.toml --json", 0).stdout).unwrap();
    assert_eq!(facts["p"], format!("{:#x}", curve.fp.modulus));
    assert_eq!(facts["trace"], format!("{:#x}", 6 * 4918 * 4918 + 1));
    assert_eq!(facts["security"]["weak"], true);
    assert!(facts["operations"]["pairing"]["products"].as_u64() > Some(0));
}

#[test]
fn generate_writes_the_librarys_module() {
    let folder = Folder::with(SMALL);
    folder.run("generate curve.toml -o out.rs", 0);
    assert_eq!(folder.read("out.rs"), curvegen::generate(folder.path("curve.toml")).unwrap());
    assert_eq!(folder.read("out.rs"), folder.run("generate ./curve.toml", 0).stdout);
    assert_eq!(folder.list(".").len(), 2);
    let permissions = |name| fs::metadata(folder.path(name)).unwrap().permissions();
    assert_eq!(permissions("out.rs"), permissions("curve.toml"));
}

#[test]
fn a_faulty_description_leaves_the_output_untouched() {
    let folder = Folder::with("family = 'bn'\nz = 2");
    fs::write(folder.path("out.rs"), "earlier").unwrap();
    assert!(folder.run("generate curve.toml -o out.rs", 1).stderr.contains("curve.toml:2:5"));
    assert!(folder.run("generate missing.toml -o new.rs", 1).stderr.contains("cannot read missing.toml"));
    assert_eq!((folder.read("out.rs").as_str(), folder.list(".").len()), ("earlier", 2));
}

#[test]
fn generate_refuses_outputs_that_it_must_not_or_cannot_write() {
    let folder = Folder::with(SMALL);
    assert!(folder.run("generate curve.toml -o ./curve.toml", 1).stderr.contains("the description itself"));
    assert!(folder.run("generate curve.toml -o missing/out.rs", 1).stderr.contains("cannot write missing/out.rs"));
    assert!(folder.run("generate curve.toml -o .", 1).stderr.contains("cannot write"));
    assert_eq!((folder.read("curve.toml").as_str(), folder.list(".").len()), (SMALL, 1));
}

#[cfg(unix)]
#[test]
fn generate_writes_through_links() {
    let folder = Folder::with(SMALL);
    std::os::unix::fs::symlink("curve.toml", folder.path("input.rs")).unwrap();
    folder.run("generate curve.toml -o input.rs", 1);
    std::os::unix::fs::symlink("real.rs", folder.path("link.rs")).unwrap();
    for _ in ["dangling", "existing"] {
        folder.run("generate curve.toml -o link.rs", 0);
        assert!(folder.path("link.rs").is_symlink() && folder.read("real.rs").contains("pub fn pairing"));
        fs::write(folder.path("real.rs"), "stale").unwrap();
    }
}

#[test]
fn a_faulty_command_line_gives_status_2() {
    let folder = Folder::with(SMALL);
    for arguments in [
        "",
        "compile curve.toml",
        "check",
        "check curve.toml --toml --json",
        "search --family bn",
        "search --family mnt5 --p-bits 100",
        "search --family bn --p-bits 2049",
        "search --family bn --p-bits 64 --count 0",
    ] {
        assert_eq!(folder.run(arguments, 2).stdout, "");
    }
}

#[test]
fn a_closed_pipe_is_no_fault() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let folder = Folder::with(SMALL);
    let status = folder.command("check curve.toml").stdout(writer.try_clone().unwrap()).stderr(writer).status();
    assert!(status.unwrap().success());
}

#[test]
fn search_writes_descriptions_and_overwrites_none() {
    let (folder, search) = (Folder::with(SMALL), "search --family BLS12 --p-bits 100 --count 3 --out found");
    let table = folder.run(search, 0).stdout;
    let files = folder.list("found");
    assert_eq!(files.len(), 3);
    for file in &files {
        assert_eq!(curve_of(&fs::read_to_string(file).unwrap()).fp.modulus.bits(), 100);
        assert!(table.contains(file.file_stem().unwrap().to_str().unwrap()));
    }
    assert_eq!(folder.run(search, 0).stdout, table);

    fs::write(&files[0], "edited").unwrap();
    fs::remove_file(&files[1]).unwrap();
    assert!(folder.run(search, 1).stderr.contains("nothing was written"));
    assert_eq!((fs::read_to_string(&files[0]).unwrap().as_str(), files[1].exists()), ("edited", false));
}

#[test]
fn a_search_with_no_result_says_why() {
    let run = Folder::with(SMALL).run("search --family bn --p-bits 256 --max-weight 1", 1);
    assert!(run.stderr.contains("every seed that fits was tried"), "{}", run.stderr);
}
