//! The names of the new crate and of its modules.

use std::path::Path;

use crate::Error;

/// Names that would clash with Rust's own crates, the new crate's dependencies, or its other targets.
const TAKEN: [&str; 14] = [
    "alloc",
    "constant_time",
    "core",
    "criterion",
    "curve",
    "curvegen_runtime",
    "curvegen_verify",
    "laws",
    "pairing",
    "pinned",
    "proc_macro",
    "proof",
    "std",
    "test",
];

/// The folder's name, changed as little as it takes to name a package and a crate.
pub fn package(place: &Path) -> String {
    let folder = place.file_name().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    let words: Vec<&str> =
        folder.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').filter(|word| !word.is_empty()).collect();
    let identifier = words.join("_");
    let is_usable = is_identifier(&identifier) && !TAKEN.contains(&identifier.as_str());
    match words.join("-") {
        name if is_usable => name,
        name if name.is_empty() => "my-curve".into(),
        name => format!("my-{name}"),
    }
}

/// Each description's module, named as `curve!` names it. A lone description has none: it is the crate's root.
pub fn modules(descriptions: &[&Path]) -> Result<Vec<Option<String>>, Error> {
    if descriptions.len() == 1 {
        return Ok(vec![None]);
    }
    let mut seen = Vec::new();
    for path in descriptions {
        let (name, shown) = (module(path)?, path.display());
        // A pipe has no canonical path, and a missing file is reported when it is read.
        let file = path.canonicalize().unwrap_or_else(|_| path.into());
        if seen.iter().any(|(_, other, _)| *other == file) {
            return Err(Error::message(format!("`{shown}` is given twice")));
        }
        if let Some((first, ..)) = seen.iter().find(|(.., other)| *other == name) {
            let message = format!("`{first}` and `{shown}` would both be the module `{name}`: rename one of them");
            return Err(Error::message(message));
        }
        seen.push((shown, file, name));
    }
    Ok(seen.into_iter().map(|(.., name)| Some(name)).collect())
}

fn module(description: &Path) -> Result<String, Error> {
    let stem = description.file_stem().unwrap_or_default().to_string_lossy();
    let name = stem.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "_");
    if !is_identifier(&name) {
        return Err(Error::message(format!(
            "`{name}` cannot be the name of a module: rename `{}` to ASCII that starts with a letter and is no keyword",
            description.display()
        )));
    }
    Ok(name)
}

/// Rust finds files only for names in ASCII, and `syn` does not know the keyword of the edition 2024.
fn is_identifier(name: &str) -> bool {
    name.is_ascii() && name != "gen" && syn::parse_str::<syn::Ident>(name).is_ok()
}
