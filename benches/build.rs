//! Lists the curves that are turned on, so that no source file has to, and compiles MIRACL's own.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use curvegen::internal::kind;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=../generated/src");
    let (out_dir, mut list) = (PathBuf::from(env::var("OUT_DIR")?), String::new());
    for feature in env::var("CARGO_CFG_FEATURE").unwrap_or_default().split(',') {
        if Path::new(&format!("../curves/{feature}.toml")).exists() {
            let module = feature.replace('-', "_");
            let source = fs::read_to_string(format!("../generated/src/{module}.rs"))?;
            list += &entry(feature, &format!("curvegen_curves::{module}"), &source);
        }
    }
    #[cfg(feature = "miracl-bmark")]
    {
        let mut modules = String::new();
        for name in [160, 192, 224, 256].map(|bits| format!("miracl-bmark-{bits}")) {
            println!("cargo::rerun-if-changed=curves/{name}.toml");
            let (module, source) = (name.replace('-', "_"), curvegen::generate(format!("curves/{name}.toml"))?);
            list += &entry(&name, &format!("bmark::{module}"), &source);
            modules += &format!("pub mod {module} {{\n{source}}}\n");
        }
        fs::write(out_dir.join("bmark.rs"), modules)?;
    }
    Ok(fs::write(out_dir.join("curves.rs"), format!("&[\n{list}]"))?)
}

/// Its extension fields are listed as `Fp2 = 2`, `Fp6 = 6` and so on.
fn entry(name: &str, path: &str, source: &str) -> String {
    let degrees = source.lines().filter_map(|line| line.strip_prefix("pub type Fp")?.split_once(' ')?.0.parse().ok());
    let levels = Vec::from_iter(degrees.map(|degree: usize| format!("Fp{degree} = {degree}"))).join(", ");
    format!("({name:?}, |terms| {}operations!({path}, [{levels}], terms)),\n", kind::prefix(source))
}
