//! The `curvegen` binary.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use curvegen::internal::math::is_prime;
use curvegen::internal::{backend, curve};
use num_bigint::BigUint;
use tempfile::TempDir;

use crate::arithmetic::generators_paired;
use crate::{SMALL, curve_of, shipped, without};

/// A folder that holds `curve.toml`, in which commands run.
pub struct Folder(TempDir);

pub struct Run {
    pub stdout: String,
    pub stderr: String,
}

impl Folder {
    pub fn with(description: &str) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        fs::write(folder.path("curve.toml"), description).unwrap();
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn list(&self, name: &str) -> Vec<PathBuf> {
        fs::read_dir(self.path(name)).unwrap().map(|entry| entry.unwrap().path()).collect()
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_curvegen"));
        command.args(arguments.split_whitespace()).current_dir(&self.0).env("NO_COLOR", "1");
        command
    }

    /// Runs a command that must end with `status`.
    #[track_caller]
    pub fn run(&self, arguments: &str, status: i32) -> Run {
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
fn a_weak_or_broken_curve_warns_in_every_command_unless_it_is_allowed() {
    let broken = "family = 'supersingular'\np = 3\nfield = 'x^97 + x^12 + 2'\nb = 1\n";
    for (description, words) in
        [(SMALL, "too weak"), (broken, "broken as cryptography"), ("type a\nq 163\nr 41\n", "too weak")]
    {
        let (warned, silenced) =
            (Folder::with(description), Folder::with(&format!("allow_weak = true\n{description}")));
        for command in
            ["check curve.toml", "generate curve.toml", "generate curve.toml -o out.rs", "new mine --from curve.toml"]
        {
            let warning = warned.run(command, 0).stderr;
            assert!(
                warning.starts_with("warning: ") && warning.contains(words) && warning.contains("`allow_weak = true`"),
                "{warning}"
            );
            assert_eq!(silenced.run(command, 0).stderr, "");
        }
        assert_eq!(warned.read("out.rs"), silenced.read("out.rs"));
        assert_eq!(silenced.run("check mine/curve.toml", 0).stderr, "");
        assert!(silenced.run("check curve.toml --toml", 0).stdout.contains("allow_weak = true"));
    }
}

#[test]
fn check_names_the_standard_or_what_differs_from_it() {
    let text = fs::read_to_string(shipped("k163")).unwrap();
    let facts: serde_json::Value =
        serde_json::from_str(&Folder::with(&text).run("check curve.toml --json", 0).stdout).unwrap();
    assert_eq!((&facts["standard"], &facts["fr_generator_proved"]), (&"K-163".into(), &false.into()));
    let other = "p = '2^192 - 2^64 - 1'\nr = '0xffffffffffffffffffffffff99def836146bc9b1b4d22831'\na = -48\n\
        b = '64*0x64210519e59c80e70fa7e9ab72243049feb8deecc146b9b1 - 25*(2^192 - 2^64 - 1)'";
    let report = Folder::with(other).run("check curve.toml", 0).stdout;
    assert!(report.contains("It has the numbers of P-192 but another `a`"), "{report}");
}

#[test]
fn generate_replaces_only_rust_source() {
    let folder = Folder::with(SMALL);
    for name in ["other.toml", "notes"] {
        fs::write(folder.path(name), crate::BLS12_381).unwrap();
        assert!(folder.run(&format!("generate curve.toml -o {name}"), 1).stderr.contains("is not Rust source"));
        assert_eq!(folder.read(name), crate::BLS12_381);
    }
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("other.toml", folder.path("link.rs")).unwrap();
        folder.run("generate curve.toml -o link.rs", 1);
    }
    for _ in ["new", "generated"] {
        folder.run("generate curve.toml -o module.inc", 0);
    }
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
fn a_prime_alone_describes_a_field() {
    let folder = Folder::with("p = '2^61 - 1'");
    let report = folder.run("check curve.toml", 0);
    assert!(report.stdout.starts_with("Fp-61: a prime field with no curve\n") && report.stderr.is_empty());
    let facts: serde_json::Value = serde_json::from_str(&folder.run("check curve.toml --json", 0).stdout).unwrap();
    assert_eq!((&facts["p_bits"], facts.get("r")), (&61.into(), None));

    let canonical = folder.run("check curve.toml --toml", 0).stdout;
    assert_eq!(canonical, "name = \"Fp-61\"\np = \"0x1fffffffffffffff\"\nfp_generator = 37\n");
    let module = folder.run("generate curve.toml", 0).stdout;
    assert_eq!(Folder::with(&canonical).run("generate curve.toml", 0).stdout, module);
    folder.run("new mine --from curve.toml", 0);
    assert_eq!(folder.read("mine/src/curve.rs"), module);
    assert_eq!(folder.read("mine/tests/pinned.txt"), "p - 1 = 2305843009213693950\ngenerator = 37\n");
}

#[test]
fn a_faulty_field_is_explained() {
    let faults = [
        ("p = 91", "`p` cannot be used"),
        ("p = 2", "at least 3"),
        ("p = 101\nfp_generator = 4", "it is a square"),
        ("p = 101\npairing = 'tate'", "describes a field with no curve"),
        ("p = 101\nb = 3", "`r` is missing"),
    ];
    for (description, cause) in faults {
        let stderr = Folder::with(description).run("check curve.toml", 1).stderr;
        assert!(stderr.contains(cause), "{stderr}");
    }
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
        "search --family bn --p-bits 64 --param --out found",
        "search --family pbc-a --p-bits 64 --param",
        "search --family pbc-a --p-bits 64 --factors 3",
        "search --family pbc-a1 --r-bits 128",
        "search --family bn --p-bits 64 --count 0",
        "search --family bn --over curve.toml",
        "search --family bn --discriminant 3",
        "search --family bn --p-bits 64 --max-cofactor 1",
        "search --family twisted-edwards --p-bits 64",
        "search --family bw6 --over curve.toml --max-weight 3",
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

/// The one file of a folder that has this extension.
pub fn only(folder: &Folder, name: &str, extension: &str) -> PathBuf {
    let mut files = folder.list(name);
    files.retain(|file| file.extension().unwrap() == extension);
    assert_eq!(files.len(), 1, "{files:?}");
    files.remove(0)
}

#[test]
fn search_writes_one_curve_for_pbc_in_either_format() {
    for (kind, k, sizes) in [("a", 2, "--r-bits 60"), ("e", 1, "--r-bits 40"), ("f", 12, "")] {
        let folder = Folder::with(SMALL);
        let search = format!("search --family pbc-{kind} --p-bits 128 {sizes} --count 1 --out found");
        assert_eq!(folder.run(&search, 0).stdout, folder.run(&format!("{search} --param"), 0).stdout);
        let [toml, param] = ["toml", "param"].map(|extension| only(&folder, "found", extension));
        assert!(fs::read_to_string(&param).unwrap().contains(&format!("\ntype {kind}\n")));
        let [toml, param] = [toml, param].map(|path| curve::load(path).unwrap());
        assert_eq!(without(&toml, &["name"]), without(&param, &["name"]));
        assert_eq!((param.k, param.fp.modulus.bits(), param.encoding_name()), (k, 128, "pbc"));
        assert_eq!(backend::compile(param.clone()).unwrap().gt_generator.unwrap(), generators_paired(&param));
    }
}

#[test]
fn search_keeps_the_factors_of_a_composite_order_apart_and_never_repeats_them() {
    let (folder, mut orders) = (Folder::with(SMALL), Vec::new());
    for (name, flags, extension, count) in
        [("one", "", "toml", 2), ("two", "--param --factors 3", "param", 3), ("three", "", "toml", 2)]
    {
        let run = folder.run(&format!("search --family pbc-a1 --r-bits 131 --out {name} {flags}"), 0);
        let (public, secret) = (only(&folder, name, extension), only(&folder, name, "factors"));
        #[cfg(unix)]
        assert_eq!(std::os::unix::fs::MetadataExt::mode(&fs::metadata(&secret).unwrap()) & 0o777, 0o600);
        let secret = fs::read_to_string(secret).unwrap();
        let factors: Vec<BigUint> = secret.lines().skip(1).map(|line| line[3..].parse().unwrap()).collect();
        let order = curve::load(&public).unwrap().base.fr.modulus;
        assert_eq!((factors.len(), factors.iter().product(), order.bits()), (count, order.clone(), 131));

        let shown = [run.stdout, run.stderr, fs::read_to_string(public).unwrap()].concat();
        for factor in factors {
            assert_eq!((is_prime(&factor), factor.bits()), (true, 131u64.div_ceil(count as u64)));
            assert!(!shown.contains(&factor.to_string()) && !shown.contains(&format!("{factor:x}")));
        }
        orders.push(order);
    }
    assert_ne!(orders[0], orders[2]);
}

#[test]
fn a_search_for_pbc_that_cannot_be_done_says_why() {
    let folder = Folder::with(SMALL);
    for (arguments, reason) in [
        ("pbc-a1 --r-bits 2048", "at most 2048"),
        ("pbc-a1 --r-bits 128 --p-bits 130", "16 bits more"),
        ("pbc-a1 --p-bits 20", "at least 64 bits"),
        ("pbc-a1 --r-bits 128 --max-weight 3", "is random"),
        ("pbc-e --r-bits 64 --p-bits 128", "at least 131 bits, and 128 were asked for"),
        ("pbc-e --r-bits 1024", "p is 28*(s*r)^2 + 1, so an r of 1024 bits needs a p of at least 2051 bits"),
        ("pbc-a --r-bits 2047", "the limit is 2048"),
        ("supersingular --r-bits 160 --p-bits 162", "at least 163 bits"),
        ("bw6 --r-bits 1100", "about twice the bits of r"),
        ("pbc-a --p-bits 1", "at least 3 bits"),
    ] {
        let run = folder.run(&format!("search --out found --family {arguments}"), 1);
        assert!(run.stderr.contains(reason) && !folder.path("found").exists(), "{}", run.stderr);
    }
}

#[test]
fn a_search_with_no_result_says_why() {
    let run = Folder::with(SMALL).run("search --family bn --p-bits 256 --max-weight 1", 1);
    let message =
        "no BN curve with a p of 256 bits and a seed of weight at most 1 was found: every seed that fits was tried";
    assert!(run.stderr.contains(message), "{}", run.stderr);
}

#[test]
fn verify_proves_a_module_as_it_stands_and_names_the_line_of_a_fault() {
    let folder = Folder::with("p = \"2^127 - 1\"");
    assert!(folder.run("verify curve.toml --statement statement.txt", 0).stdout.starts_with("Proved 18 kernels"));
    assert!(folder.read("statement.txt").contains("modulus Fp 170141183460469231731687303715884105727"));
    assert!(folder.run("verify curve.toml --statement curve.toml", 1).stderr.contains("not replaced"));
    assert!(folder.run("verify curve.toml --module missing.rs", 1).stderr.contains("cannot read"));

    let module = folder.run("generate curve.toml", 0).stdout;
    let line = module.lines().position(|line| line.starts_with("mulx")).unwrap() + 1;
    fs::write(folder.path("out.rs"), module.replacen("mulx", "nop\nmulx", 1)).unwrap();
    folder.run("verify curve.toml --module out.rs", 0);
    fs::write(folder.path("out.rs"), module.replacen("mulx", "bswap rax\nmulx", 1)).unwrap();
    let message = folder.run("verify curve.toml --module out.rs", 1).stderr;
    assert!(message.contains(&format!("out.rs, line {line}: the kernel `adx::mul_wide`")), "{message}");
}
