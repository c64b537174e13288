//! The macro and a build script as Cargo runs them, in a crate whose descriptions are edited between builds.

use std::path::Path;
use std::process::Command;
use std::{fs, io};

const GOOD: &str = "family = \"bn\"\nz = \"-(2^62 + 2^55 + 1)\"\n";
const WEAK: &str = "family = \"bn\"\nz = 4918\n";
const SCRIPT: &str = "fn main() -> Result<(), curvegen::Error> {\n    curvegen::build(\"script.toml\")\n}\n";
const FAULTY: &str = "family = \"bn\"\nz = \"12x\"\n";
const SOURCE: &str = "curvegen_macros::curve!(\"my-curve.toml\");\npub use my_curve::pairing;\n";

#[test]
fn an_edit_rebuilds_the_crate_and_shows_its_warning_or_its_fault() -> io::Result<()> {
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let dir = Path::new(env!("CARGO_TARGET_TMPDIR")).join("macro-user");
    let [macros, runtime, compiler] = ["macros", "runtime", "curvegen"].map(|folder| checkout.join(folder));
    let manifest = format!(
        "[package]\nname = \"macro-user\"\nedition = \"2024\"\n[workspace]\n[dependencies]\n\
         curvegen-macros = {{ path = {macros:?} }}\ncurvegen-runtime = {{ path = {runtime:?} }}\n\
         [build-dependencies]\ncurvegen = {{ path = {compiler:?}, default-features = false }}\n"
    );
    fs::create_dir_all(dir.join("src"))?;
    fs::write(dir.join("Cargo.toml"), manifest)?;
    fs::copy(checkout.join("Cargo.lock"), dir.join("Cargo.lock"))?;
    fs::write(dir.join("src/lib.rs"), SOURCE)?;
    fs::write(dir.join("build.rs"), SCRIPT)?;
    let check = || -> io::Result<(bool, String)> {
        let mut cargo = Command::new(env!("CARGO"));
        let output = cargo.current_dir(&dir).args(["check", "--offline", "--color=never"]).output()?;
        Ok((output.status.success(), String::from_utf8_lossy(&output.stderr).into()))
    };

    fs::write(dir.join("my-curve.toml"), GOOD)?;
    fs::write(dir.join("script.toml"), format!("allow_weak = true\n{WEAK}"))?;
    let (built, messages) = check()?;
    assert!(built && !messages.contains("warning"), "{messages}");

    for name in ["my-curve.toml", "script.toml"] {
        fs::write(dir.join(name), WEAK)?;
    }
    let (built, messages) = check()?;
    for name in ["my-curve.toml", "script.toml"] {
        let is_warning = |line: &str| line.starts_with("warning") && line.contains("too weak") && line.ends_with(name);
        assert!(built && messages.lines().any(is_warning), "{messages}");
    }

    fs::write(dir.join("my-curve.toml"), format!("allow_weak = true\n{WEAK}"))?;
    assert!(!check()?.1.contains("my-curve.toml"));

    fs::write(dir.join("my-curve.toml"), FAULTY)?;
    let (built, errors) = check()?;
    assert!(!built, "the edit went unnoticed");
    for expected in ["my-curve.toml:2:", "z = \"12x\"", "src/lib.rs:1:25"] {
        assert!(errors.contains(expected), "no `{expected}` in\n{errors}");
    }

    fs::remove_file(dir.join("my-curve.toml"))?;
    let (built, errors) = check()?;
    assert!(!built && errors.contains("cannot read") && !errors.contains("panicked"), "{errors}");
    Ok(())
}
