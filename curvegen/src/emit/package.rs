//! The crate of shipped curves: a module and a feature for each, over shared kernels.

use std::collections::BTreeMap;

use quote::quote;

use super::text::prefixed;
use super::{Facts, Module, Origin, dynamic, kernels, modular, render};

const NOTICE: &str = "@generated from the descriptions in curves/ by `cargo xtask gen`.";
const ABOUT: &str = "Pairing-friendly curves, compiled by curvegen into constant-time Rust and assembly.\n\n\
    Each curve is a module behind the feature of the same name. None is on by default; `all-curves` turns\n\
    on every one. For numbers that are known only at run time, the feature `modular` adds powers, and\n\
    `pbc-dynamic` adds pairings on any curve.";
/// For the front page. Its hidden lines let it pass where the curve is off.
const EXAMPLE: &str = r#"```
# #[cfg(feature = "bls12-381")] {
use curvegen_curves::bls12_381::*;

let (p, q, s) = (G1Affine::generator(), G2Affine::generator(), Fr::from(7));
assert_eq!(pairing(&(p * s).into(), &q), pairing(&p, &q) * s);
# }
```"#;
/// What users need of the runtime, so that this crate can be their only dependency.
const EXPORTS: &str = "\
    pub use curvegen_runtime::{Bytes, Encoded, EncodingError, GtFormat, ParseError, PointFormat, Repr};\n\
    curvegen_runtime::if_alloc! { pub use curvegen_runtime::{DomainError, LengthMismatch}; }\n\
    pub use curvegen_runtime::{backend, ff, group, pairing, rand_core, subtle};\n";

/// Every file of the crate by its relative path, for curves by feature name.
pub fn package(curves: &[(String, Origin, Module)]) -> BTreeMap<String, String> {
    let mut files = BTreeMap::new();
    let (mut modules, mut users) = (String::new(), BTreeMap::<_, Vec<_>>::new());
    for (feature, origin, Module { overview, items, shapes, .. }) in curves {
        let name = feature.replace('-', "_");
        let items = render(quote!(#items use crate::kernels;));
        files.insert(format!("src/{name}.rs"), format!("{}{}\n{items}", origin.header(), prefixed("//!", overview)));
        modules += &format!("#[cfg(feature = \"{feature}\")]\npub mod {name};\n");
        shapes.iter().for_each(|&shape| users.entry(shape).or_default().push(format!("feature = \"{feature}\"")));
    }

    let mut kernel_modules = format!("// {NOTICE}\n//! Fields of one shape share their Montgomery kernels.\n\n");
    for (&shape, users) in &users {
        let (name, items) = (shape.name(), render(kernels::items(shape)));
        files.insert(
            format!("src/kernels/{name}.rs"),
            format!("// {NOTICE}\n//! {}\n\n{items}", kernels::summary(shape)),
        );
        let condition = if let [only] = &users[..] { only.clone() } else { format!("any({})", users.join(", ")) };
        kernel_modules += &format!("#[cfg({condition})]\npub mod {name};\n");
    }
    files.insert("src/modular.rs".into(), format!("// {NOTICE}\n{}", modular::api()));
    let pairings = curves.iter().filter(|(.., module)| module.facts.kind.has_pairing());
    let pairings = Vec::from_iter(pairings.map(|(feature, _, module)| (&feature[..], &module.description[..])));
    files.insert("src/pbc_dynamic.rs".into(), format!("// {NOTICE}\n{}", dynamic::module(&pairings)));
    files.insert("src/kernels/any_width.rs".into(), format!("// {NOTICE}\n{}", modular::kernels()));
    modules +=
        "#[cfg(feature = \"modular\")]\npub mod modular;\n#[cfg(feature = \"pbc-dynamic\")]\npub mod pbc_dynamic;\n";
    kernel_modules += "#[cfg(feature = \"modular\")]\npub mod any_width;\n";
    let about = prefixed("//!", &format!("{ABOUT}\n\n{EXAMPLE}"));
    let features: Vec<_> = curves.iter().map(|(feature, ..)| feature.as_str()).collect();
    let facts = curves.iter().map(|(feature, _, module)| module.facts.to_table(feature));
    files.extend([
        ("src/kernels/mod.rs".into(), kernel_modules),
        ("src/lib.rs".into(), format!("// {NOTICE}\n{about}\n#![no_std]\n\nmod kernels;\n\n{EXPORTS}\n{modules}")),
        ("Cargo.toml".into(), manifest(&features)),
        (Facts::FILE.into(), format!("# {NOTICE}\n{}", String::from_iter(facts))),
        (
            "README.md".into(),
            format!("<!-- {NOTICE} -->\n# curvegen-curves\n\n{ABOUT}\n\nCurves: `{}`.\n", features.join("`, `")),
        ),
        (
            "rustfmt.toml".into(),
            format!("# {NOTICE}\n# The compiler formats its own output.\ndisable_all_formatting = true\n"),
        ),
    ]);
    files
}

fn manifest(features: &[&str]) -> String {
    let all: String = features.iter().map(|feature| format!("    \"{feature}\",\n")).collect();
    let each: String = features.iter().map(|feature| format!("{feature} = []\n")).collect();
    format!(
        r#"# {NOTICE}
[package]
name = "curvegen-curves"
description = "Pairing-friendly curves, compiled by curvegen into constant-time Rust and assembly"
version.workspace = true
edition.workspace = true
rust-version.workspace = true
license.workspace = true
categories.workspace = true

[package.metadata.docs.rs]
all-features = true

# Named, so that Cargo can load the workspace and regenerate src/ when that is missing.
[lib]
path = "src/lib.rs"
# It has only doctests, and `--all-targets` would go through every curve twice.
bench = false
test = false

[lints]
workspace = true

[dependencies]
curvegen-runtime.workspace = true

[features]
default = ["alloc", "bits", "hash"]
alloc = ["curvegen-runtime/alloc"]
bits = ["curvegen-runtime/bits"]
ff-0-13 = ["curvegen-runtime/ff-0-13"]
serde = ["curvegen-runtime/serde"]
zeroize = ["curvegen-runtime/zeroize"]
parallel = ["curvegen-runtime/parallel"]
hash = ["curvegen-runtime/hash"]
modular = ["alloc", "curvegen-runtime/modular"]
pbc-dynamic = ["hash", "modular", "curvegen-runtime/pbc-dynamic"]
all-curves = [
{all}]
{each}"#
    )
}
