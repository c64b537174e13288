//! Lists the curves that are turned on, so that no source file has to.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=../generated/src");
    let mut list = String::new();
    for feature in env::var("CARGO_CFG_FEATURE").unwrap_or_default().split(',') {
        if !Path::new(&format!("../curves/{feature}.toml")).exists() {
            continue;
        }
        let module = feature.replace('-', "_");
        let levels = tower_levels(&format!("../generated/src/{module}.rs"))?.join(", ");
        list += &format!("({feature:?}, |terms| operations!(curvegen_curves::{module}, [{levels}], terms)),\n");
    }
    let out_dir = env::var_os("OUT_DIR").ok_or_else(|| io::Error::other("Cargo has not set OUT_DIR"))?;
    fs::write(Path::new(&out_dir).join("curves.rs"), format!("&[\n{list}]"))
}

/// `Fp2 = 2`, `Fp6 = 6` and so on, for each extension field that a generated module names.
fn tower_levels(module: &str) -> io::Result<Vec<String>> {
    let source = fs::read_to_string(module)?;
    let degrees = source.lines().filter_map(|line| line.strip_prefix("pub type Fp")?.split_once(' ')?.0.parse().ok());
    Ok(degrees.map(|degree: usize| format!("Fp{degree} = {degree}")).collect())
}
