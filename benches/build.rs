//! Lists the curves that are turned on, so that no source file has to, and compiles MIRACL's own.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use curvegen::internal::emit::Facts;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=../generated/facts.toml");
    let shipped = Facts::of_shipped(Path::new("../generated"))?;
    let (out_dir, mut list) = (PathBuf::from(env::var("OUT_DIR")?), String::new());
    for feature in env::var("CARGO_CFG_FEATURE").unwrap_or_default().split(',') {
        if let Some(facts) = shipped.get(feature) {
            list += &entry(feature, &format!("curvegen_curves::{}", feature.replace('-', "_")), facts);
        }
    }
    #[cfg(feature = "miracl-bmark")]
    {
        let mut modules = String::new();
        for name in [160, 192, 224, 256].map(|bits| format!("miracl-bmark-{bits}")) {
            println!("cargo::rerun-if-changed=curves/{name}.toml");
            let (module, path) = (name.replace('-', "_"), PathBuf::from(format!("curves/{name}.toml")));
            let output = curvegen::internal::compile(&path)?;
            list += &entry(&name, &format!("bmark::{module}"), &output.module.facts);
            modules += &format!("pub mod {module} {{\n{}}}\n", output.source(&path));
        }
        fs::write(out_dir.join("bmark.rs"), modules)?;
    }
    Ok(fs::write(out_dir.join("curves.rs"), format!("&[\n{list}]"))?)
}

/// Its extension fields are listed as `Fp2 = 2`, `Fp6 = 6` and so on.
fn entry(name: &str, path: &str, facts: &Facts) -> String {
    let levels = Vec::from_iter(facts.extensions.iter().map(|degree| format!("Fp{degree} = {degree}"))).join(", ");
    format!("({name:?}, |terms| curvegen_support::{}operations!({path}, [{levels}], terms)),\n", facts.kind.prefix())
}
