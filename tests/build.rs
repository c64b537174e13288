//! Lists the shipped curves to test, and compiles their variants.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use curvegen::internal::emit::Facts;

/// The curves whose published values have the exact final exponent.
const EXACT: [&str; 2] = ["bls12-381", "bn462"];
/// What bellman needs for the smallest circuit.
const LEAST_TWO_ADICITY: usize = 3;

fn main() -> Result<(), Box<dyn Error>> {
    let out_dir = PathBuf::from(env::var("OUT_DIR")?);
    let features = env::var("CARGO_CFG_FEATURE").unwrap_or_default();
    let is_enabled = |name: &str| features.split(',').any(|feature| feature == name);
    let (mut list, mut of_prime_order) = (String::new(), String::new());
    println!("cargo::rerun-if-changed=pinned/curves");
    println!("cargo::rerun-if-changed=../generated/facts.toml");
    let shipped = Facts::of_shipped(Path::new("../generated"))?;

    for (name, path) in descriptions("../curves")? {
        if !is_enabled(&name) {
            continue;
        }
        let module = name.replace('-', "_");
        let Facts { kind, two_adicity, .. } = shipped.get(&name).ok_or("a new curve: run `cargo xtask gen`")?;
        if let Some(two_adicity) = *two_adicity {
            let kind = match (kind.has_pairing(), two_adicity >= LEAST_TWO_ADICITY) {
                (false, _) => "plain",
                (true, false) => "pairing",
                (true, true) => "groth16",
            };
            writeln!(of_prime_order, "shipped!({module}, {kind});")?;
        }
        let is_pinned = Path::new(&format!("pinned/curves/{module}.txt")).exists();
        let unpinned = if is_pinned { "" } else { "#[ignore = \"a new curve: run `cargo xtask pin`\"]" };
        writeln!(list, "shipped!({unpinned} {module}, {path:?}, {}, {}laws);", kind.name(), kind.prefix())?;
        if EXACT.contains(&name.as_str()) {
            let name = format!("{name}-exact");
            let copy = out_dir.join(&name).with_extension("toml");
            write_backdated(&copy, &format!("final_exponent = \"exact\"\n{}", fs::read_to_string(path)?))?;
            fs::write(copy.with_extension("rs"), curvegen::generate(&copy)?)?;
            writeln!(list, "variant!({module}_exact, {copy:?}, \"/{name}.rs\");")?;
        }
    }
    if is_enabled("common") {
        for (name, path) in [("bn", "watched/bn.toml"), ("plain", "../curves/secp256k1.toml")] {
            println!("cargo::rerun-if-changed={path}");
            fs::write(out_dir.join(format!("watched-{name}.rs")), watched(&curvegen::generate(path)?)?)?;
        }
    }
    fs::write(out_dir.join("of_prime_order.rs"), of_prime_order)?;
    Ok(fs::write(out_dir.join("curves.rs"), list)?)
}

/// Puts the counter of `src/operands.rs` in front of the product of `avx2`, the last vector back end in a module.
fn watched(source: &str) -> Result<String, Box<dyn Error>> {
    let (before, after) = source.rsplit_once("unsafe extern \"sysv64\" fn multiply(").ok_or("no vector product")?;
    let before = before.trim_end().strip_suffix("#[unsafe(naked)]").ok_or("the vector product is not naked")?;
    Ok(format!("{before}watch!();\n#[unsafe(naked)]\nunsafe extern \"sysv64\" fn unwatched({after}"))
}

/// The stems and paths of a folder's descriptions, in order.
fn descriptions(folder: &str) -> Result<Vec<(String, PathBuf)>, Box<dyn Error>> {
    println!("cargo::rerun-if-changed={folder}");
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if let Some(stem) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".toml")) {
            found.push((stem.to_owned(), path));
        }
    }
    found.sort();
    Ok(found)
}

/// Cargo watches the copy, and would rerun this script for ever if it were newer than the script's start.
fn write_backdated(path: &Path, contents: &str) -> std::io::Result<()> {
    fs::write(path, contents)?;
    fs::File::options().write(true).open(path)?.set_modified(std::time::UNIX_EPOCH)
}
