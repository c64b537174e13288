//! Compiles the descriptions that are not shipped.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// Folders of descriptions, and the tests that they get. The feature `general` compiles them, but for those that follow.
const FOLDERS: [(&str, &str); 3] = [("awkward", "laws"), ("towers", "bytes"), ("general", "laws")];
/// Those that other tests use, which `common` compiles.
const COMMON: [&str; 6] = ["binary-pairing", "even-cofactor", "full-word", "mcl-tag", "plain-cofactor", "smallest"];
/// Those of them that the tests under `general` use too.
const SHARED: [&str; 2] = ["full-word", "plain-cofactor"];

fn main() -> Result<(), Box<dyn Error>> {
    let out_dir = PathBuf::from(env::var("OUT_DIR")?);
    let (mut modules, mut list) = (String::new(), String::new());
    for (folder, tests) in FOLDERS {
        println!("cargo::rerun-if-changed=../{folder}");
        let entries = fs::read_dir(Path::new("..").join(folder))?.map(|entry| Ok(entry?.path()));
        let mut paths = entries.collect::<std::io::Result<Vec<_>>>()?;
        paths.sort();
        for path in paths {
            let name = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".toml"));
            let Some(name) = name.filter(|name| is_wanted(name)) else { continue };
            let (module, output) = (name.replace('-', "_"), curvegen::internal::compile(&path)?);
            fs::write(out_dir.join(format!("{module}.rs")), output.source(&path))?;
            writeln!(modules, "#[doc = {name:?}] pub mod {module} {{ include!(\"{module}.rs\"); }}")?;
            let prefix = output.module.facts.kind.prefix();
            writeln!(list, "$then!({module}, \"{folder}/{name}.toml\", {prefix}{tests});")?;
        }
    }
    let for_each = format!(
        "/// Calls a macro with each module, its description and its tests.\n\
         #[macro_export]\nmacro_rules! for_each_module {{ ($then:ident) => {{\n{list}}}; }}\n"
    );
    Ok(fs::write(out_dir.join("lib.rs"), modules + &for_each)?)
}

fn is_wanted(name: &str) -> bool {
    match COMMON.contains(&name) {
        true => cfg!(feature = "common") || cfg!(feature = "general") && SHARED.contains(&name),
        false => cfg!(feature = "general"),
    }
}
