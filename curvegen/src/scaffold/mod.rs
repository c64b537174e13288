//! `curvegen new`: a whole crate for one curve or several.

mod folder;
mod library;
mod manifest;
mod member;
mod names;
mod pinned;
mod runtime;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::Error;
use member::Member;
use runtime::Runtime;

/// Contents by path within the new crate.
type Files = BTreeMap<PathBuf, Vec<u8>>;

/// Writes a crate for the curves and fields of `descriptions` to `dir`, which must be new or empty: all of it, or nothing.
///
/// `runtime` is the path or the version of `curvegen-runtime` to depend on; without it the crate gets its own copy.
/// The result has a warning for each weak curve.
pub fn write_crate(dir: &Path, descriptions: &[impl AsRef<Path>], runtime: Option<&str>) -> Result<Vec<String>, Error> {
    let place = folder::vacant_place(dir)?;
    let runtime = Runtime::choose(runtime)?;
    let descriptions = Vec::from_iter(descriptions.iter().map(AsRef::as_ref));
    let modules = descriptions.iter().zip(names::modules(&descriptions)?);
    let members = modules.map(|(path, module)| Member::compile(path, module)).collect::<Result<Vec<_>, _>>()?;

    let package = names::package(&place);
    let benches = Vec::from_iter(members.iter().map(Member::name));
    let texts = [
        ("Cargo.toml", manifest::text(&package, &benches, &place, &runtime)?),
        (".gitignore", "/target\n".into()),
        ("README.md", readme(&package, &members)),
        ("src/lib.rs", library::text(&members)),
    ];
    let mut files: Files = texts.into_iter().map(|(path, text)| (path.into(), text.into())).collect();
    files.extend(members.iter().flat_map(|member| member.files(&package)));
    files.extend(runtime.vendored_files());
    folder::write_tree(&place, &files).map_err(|error| Error::io("write", dir, error))?;
    Ok(members.into_iter().filter_map(|member| member.warning).collect())
}

fn readme(package: &str, members: &[Member]) -> String {
    let row = |member: &Member| format!("| `{}` | {} |\n", member.name(), member.summary());
    let template = match members {
        [only] => only.templates().readme.into(),
        _ => include_str!("templates/chain/README.md").replace("{{rows}}", &String::from_iter(members.iter().map(row))),
    };
    members[0].fill(&(template + include_str!("templates/features.md")), package)
}

/// Puts each value in the place of its `{{key}}`.
fn fill(template: &str, values: &[(&str, &str)]) -> String {
    values.iter().fold(template.to_owned(), |text, (key, value)| text.replace(&format!("{{{{{key}}}}}"), value))
}

#[cfg(test)]
mod tests;
