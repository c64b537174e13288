//! The macro as Cargo runs it, in a crate whose description is edited between builds.

use std::path::Path;
use std::process::Command;
use std::{fs, io};

const GOOD: &str = "family = \"bn\"\nz = \"-(2^62 + 2^55 + 1)\"\n";
const FAULTY: &str = "family = \"bn\"\nz = \"12x\"\n";
const SOURCE: &str = "curvegen_macros::curve!(\"my-curve.toml\");\npub use my_curve::pairing;\n";

#[test]
fn an_edit_rebuilds_the_crate_and_a_fault_shows_its_line() -> io::Result<()> {
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let dir = Path::new(env!("CARGO_TARGET_TMPDIR")).join("macro-user");
    let (macros, runtime) = (checkout.join("macros"), checkout.join("runtime"));
    let manifest = format!(
        "[package]\nname = \"macro-user\"\nedition = \"2024\"\n[workspace]\n[dependencies]\n\
         curvegen-macros = {{ path = {macros:?} }}\ncurvegen-runtime = {{ path = {runtime:?} }}\n"
    );
    fs::create_dir_all(dir.join("src"))?;
    fs::write(dir.join("Cargo.toml"), manifest)?;
    fs::copy(checkout.join("Cargo.lock"), dir.join("Cargo.lock"))?;
    fs::write(dir.join("src/lib.rs"), SOURCE)?;
    let check = || -> io::Result<(bool, String)> {
        let mut cargo = Command::new(env!("CARGO"));
        let output = cargo.current_dir(&dir).args(["check", "--offline", "--quiet", "--color=never"]).output()?;
        Ok((output.status.success(), String::from_utf8_lossy(&output.stderr).into()))
    };

    fs::write(dir.join("my-curve.toml"), GOOD)?;
    assert_eq!(check()?, (true, String::new()));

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
