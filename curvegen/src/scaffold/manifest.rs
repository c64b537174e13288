//! The new crate's `Cargo.toml`.

use std::fs;
use std::path::Path;

use toml::{Table, Value};

use super::runtime::{PROVER, RUNTIME, Runtime};
use crate::Error;

/// The runtime's features that the crate passes on, and the crate's own that each turns on too.
const FEATURES: [(&str, Option<&str>); 9] = [
    ("alloc", None),
    ("bits", None),
    ("hash", None),
    ("ff-0-13", None),
    ("serde", None),
    ("zeroize", None),
    ("parallel", None),
    ("arkworks", None),
    ("ark-groth16", Some("arkworks")),
];

const OWN_WORKSPACE: &str = "
# To make this crate a member of a workspace around it, delete the rest of this file.
[workspace]

# The laws take minutes without optimisation.
[profile.test]
opt-level = 1
debug = \"line-tables-only\"

# The prover takes longer to optimise than to run.
[profile.test.package.curvegen-verify]
opt-level = 0
";

pub fn text(name: &str, benches: &[&str], place: &Path, runtime: &Runtime) -> Result<String, Error> {
    let (runtime, prover) = (runtime.dependency(&RUNTIME, place)?, runtime.dependency(&PROVER, place)?);
    let rust_version = env!("CARGO_PKG_RUST_VERSION");
    // Cargo would take the module of that name for a program.
    let autobins = if benches.contains(&"bin") { "autobins = false\n" } else { "" };
    let workspace = if is_listed_in_a_workspace(place) { "" } else { OWN_WORKSPACE };
    let benches: String =
        benches.iter().map(|name| format!("[[bench]]\nname = \"{name}\"\nharness = false\n\n")).collect();
    let features: String = FEATURES.map(feature).concat();
    Ok(format!(
        r#"[package]
name = "{name}"
version = "0.1.0"
edition = "2024"
rust-version = "{rust_version}"
{autobins}
[lib]
bench = false

{benches}[features]
default = ["alloc", "bits", "hash"]
{features}
[dependencies]
curvegen-runtime = {{ {runtime}, default-features = false }}

[dev-dependencies]
criterion = {{ version = "0.8", default-features = false, features = ["cargo_bench_support"] }}
curvegen-runtime = {{ {runtime}, features = ["constant-time-check", "laws"] }}
curvegen-verify = {{ {prover} }}
{workspace}"#
    ))
}

fn feature((name, implied): (&str, Option<&str>)) -> String {
    let implied = implied.map(|other| format!("\"{other}\", ")).unwrap_or_default();
    format!("{name} = [{implied}\"curvegen-runtime/{name}\"]\n")
}

/// Whether the `members` of a workspace above take `place` in, as `crates/*` does. A crate that they do must not be a
/// workspace itself, and any other must, or Cargo refuses it.
fn is_listed_in_a_workspace(place: &Path) -> bool {
    place.ancestors().skip(1).any(|root| {
        let manifest = fs::read_to_string(root.join("Cargo.toml")).ok().and_then(|text| text.parse::<Table>().ok());
        let (Some(manifest), Ok(member)) = (manifest, place.strip_prefix(root)) else { return false };
        let list = |key: &str| -> Vec<&str> {
            let entries = manifest.get("workspace").and_then(|workspace| workspace.get(key)?.as_array());
            let paths = entries.into_iter().flatten().filter_map(Value::as_str);
            paths.map(|path| path.trim_start_matches("./").trim_end_matches('/')).collect()
        };
        let options = glob::MatchOptions { require_literal_separator: true, ..glob::MatchOptions::new() };
        let matches = |pattern| glob::Pattern::new(pattern).is_ok_and(|glob| glob.matches_path_with(member, options));
        let members = list("members");
        let is_excluded = list("exclude").iter().any(|path| member.starts_with(path));
        members.iter().any(|path| member == Path::new(path)) || !is_excluded && members.into_iter().any(matches)
    })
}
