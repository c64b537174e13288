//! `cargo xtask gen`: everything that follows from curves/, and the proof of its assembly.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use curvegen::internal::curve::{Standard, standards};
use curvegen::internal::emit::{self, Module, Origin};
use curvegen::internal::verify;
use curvegen_verify::{Outcome, Report, Source, Statement, Task};
use rayon::prelude::*;

use crate::checkout::{Checkout, entries, read};

#[derive(clap::Args)]
pub struct Options {
    /// Change nothing, and fail if anything would change or if any assembly is not proved
    #[arg(long)]
    check: bool,
}

/// Contents by path from the repository's root.
type Files = BTreeMap<PathBuf, String>;

/// Features and items that the crate of curves has besides.
const RESERVED: &str = "default all-curves alloc bits hash parallel serde zeroize mcl modular openssl kernels lib main \
    pbc-dynamic edwards-peers miracl-bmark threads protocols timing common general slow digest ff group pairing rand-core subtle";
const GENERATED: &str = "generated";
/// The packages that have a feature for each curve, between these two lines.
const FEATURE_LISTS: [&str; 2] = ["tests/Cargo.toml", "benches/Cargo.toml"];
const LIST_START: &str = "# Curves: written by `cargo xtask gen`.\n";
const LIST_END: &str = "# End of curves.\n";

pub fn run(checkout: &Checkout, options: &Options) -> Result<()> {
    let (files, statements) = wanted_files(checkout)?;
    if options.check {
        println!("proved {}", prove(&files, &statements)?);
    }
    let changes = Changes::between(&checkout.root, files)?;
    let summary = changes.summary();
    if summary.is_empty() {
        println!("generated/ is up to date");
        return Ok(());
    }
    ensure!(!options.check, "generated/ is stale. `cargo xtask gen` would\n{summary}");
    changes.apply(&checkout.root)?;
    println!("{summary}");
    Ok(())
}

/// Proves all the assembly in the crate of curves, given the statement of each module by its path.
fn prove(files: &Files, statements: &[(PathBuf, Statement)]) -> Result<Report> {
    let folder = Path::new(GENERATED).join("src");
    let rust = files.par_iter().filter(|(path, _)| path.starts_with(&folder));
    let sources = rust.map(|(path, text)| Ok((path.as_path(), Source::new(path.to_str().unwrap_or_default(), text)?)));
    let sources = sources.collect::<Result<BTreeMap<_, _>>>()?;
    let shared = |name: &str| sources.get(folder.join(format!("kernels/{name}.rs")).as_path());
    let of_modules = statements
        .par_iter()
        .map(|(path, statement)| Task::of_module(&sources[path.as_path()], statement, Some(&shared)));
    let of_any_width = Task::of_any_width(shared("any_width").context("the kernels of any width are missing")?);
    let reports = of_modules.chain([of_any_width]).map(|tasks| tasks?.par_iter().map(Task::prove).sum());
    let reports: Vec<Outcome<Report>> = reports.collect();
    let failures = Vec::from_iter(reports.iter().filter_map(|report| Some(report.as_ref().err()?.to_string())));
    ensure!(failures.is_empty(), "{}", failures.join("\n"));
    sources.values().try_for_each(Source::has_no_other_assembly)?;
    Ok(reports.into_iter().flatten().sum())
}

fn wanted_files(checkout: &Checkout) -> Result<(Files, Vec<(PathBuf, Statement)>)> {
    let (mut curves, mut statements) = (Vec::new(), Vec::new());
    let mut faults = Vec::new();
    for (feature, path) in checkout.curves()? {
        let origin = Origin { description: format!("curves/{feature}.toml"), command: "cargo xtask gen".into() };
        match check_feature_name(&feature).and_then(|()| compile(&path)) {
            Ok((module, statement)) => {
                statements.push((format!("{GENERATED}/src/{}.rs", feature.replace('-', "_")).into(), statement));
                curves.push((feature, origin, module));
            }
            Err(fault) => faults.push(format!("{fault:#}")),
        }
    }
    ensure!(faults.is_empty(), "{}", faults.join("\n\n"));

    let generated = Path::new(GENERATED);
    let mut files: Files =
        emit::package(&curves).into_iter().map(|(path, text)| (generated.join(path), text)).collect();
    for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
        files.insert(generated.join(licence), read(&checkout.root.join(licence))?);
    }
    for Standard { stem, .. } in standards() {
        let path = |folder: &str| Path::new(folder).join(format!("{stem}.toml"));
        // A copy outlives its shipped curve, as stored descriptions depend on it.
        files.extend(read(&checkout.root.join(path("curves"))).ok().map(|text| (path("core/standards"), text)));
    }
    let features: Vec<&str> = curves.iter().map(|(feature, ..)| feature.as_str()).collect();
    for manifest in FEATURE_LISTS.into_iter().filter(|manifest| checkout.root.join(manifest).exists()) {
        let text = with_features(&read(&checkout.root.join(manifest))?, &features);
        let text = text.with_context(|| format!("{manifest} lacks the lines\n{LIST_START}{LIST_END}"))?;
        files.insert(manifest.into(), text);
    }
    Ok((files, statements))
}

fn compile(description: &Path) -> Result<(Module, Statement)> {
    let output = curvegen::internal::compile(description)
        .with_context(|| format!("cannot compile {}", description.display()))?;
    Ok((output.module, verify::statement(&output.code)))
}

/// A file's stem becomes a feature and, with underscores, a module.
fn check_feature_name(name: &str) -> Result<()> {
    let is_plain = name.starts_with(|c: char| c.is_ascii_lowercase())
        && name.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-');
    ensure!(is_plain, "curves/{name}.toml: a name starts with a-z and holds only a-z, 0-9 and `-`");
    let is_taken = RESERVED.split(' ').any(|reserved| reserved == name);
    let is_keyword = name == "gen" || syn::parse_str::<syn::Ident>(&name.replace('-', "_")).is_err();
    ensure!(!is_taken && !is_keyword, "curves/{name}.toml: the name `{name}` is reserved");
    Ok(())
}

fn with_features(manifest: &str, features: &[&str]) -> Option<String> {
    let (before, rest) = manifest.split_once(LIST_START)?;
    let (_, after) = rest.split_once(LIST_END)?;
    let all: String = features.iter().map(|name| format!("    \"{name}\",\n")).collect();
    let each: String = features.iter().map(|name| format!("{name} = [\"curvegen-curves/{name}\"]\n")).collect();
    Some(format!("{before}{LIST_START}all-curves = [\n{all}]\n{each}{LIST_END}{after}"))
}

struct Changes {
    write: Files,
    remove: Vec<PathBuf>,
}

impl Changes {
    fn between(root: &Path, mut wanted: Files) -> Result<Self> {
        let mut remove = files_below(root, Path::new(GENERATED))?;
        remove.retain(|path| !wanted.contains_key(path));
        wanted.retain(|path, text| !fs::read(root.join(path)).is_ok_and(|old| old == text.as_bytes()));
        Ok(Self { write: wanted, remove })
    }

    fn summary(&self) -> String {
        let written = self.write.keys().map(|path| format!("  write  {}", path.display()));
        let removed = self.remove.iter().map(|path| format!("  remove {}", path.display()));
        written.chain(removed).collect::<Vec<_>>().join("\n")
    }

    /// Writes every new file aside before it moves the first into place, so a full disk changes nothing.
    fn apply(&self, root: &Path) -> Result<()> {
        let staging = tempfile::Builder::new().prefix(".gen").tempdir_in(root);
        let staging = staging.with_context(|| format!("cannot write to {}", root.display()))?;
        let mut moves = Vec::new();
        for (index, (path, text)) in self.write.iter().enumerate() {
            let (staged, place) = (staging.path().join(index.to_string()), root.join(path));
            ensure!(!place.is_dir(), "cannot write {}: it is a folder", path.display());
            let written = fs::write(&staged, text).and_then(|()| fs::create_dir_all(place.parent().unwrap_or(root)));
            written.with_context(|| format!("cannot write {}", path.display()))?;
            moves.push((staged, place));
        }
        for (staged, place) in moves {
            fs::rename(staged, &place).with_context(|| format!("cannot write {}", place.display()))?;
        }
        for path in &self.remove {
            fs::remove_file(root.join(path)).with_context(|| format!("cannot remove {}", path.display()))?;
            // `remove_dir` refuses a folder that still holds something.
            let _ = path.ancestors().skip(1).try_for_each(|folder| fs::remove_dir(root.join(folder)));
        }
        Ok(())
    }
}

/// The files below `root/dir`, by their paths from `root`. Links count as files, and are not followed.
fn files_below(root: &Path, dir: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    if root.join(dir).is_dir() {
        for entry in entries(&root.join(dir))? {
            let path = entry.strip_prefix(root)?;
            if entry.is_dir() && !entry.is_symlink() {
                files.extend(files_below(root, path)?);
            } else {
                files.push(path.into());
            }
        }
    }
    Ok(files)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn files(list: &[(&str, &str)]) -> Files {
        list.iter().map(|&(path, text)| (path.into(), text.into())).collect()
    }

    fn sync(root: &Path, list: &[(&str, &str)]) -> Result<String> {
        let changes = Changes::between(root, files(list))?;
        changes.apply(root)?;
        Ok(changes.summary())
    }

    #[test]
    fn only_what_differs_is_written_and_what_is_stale_goes() -> Result<()> {
        let root = tempfile::tempdir()?;
        sync(root.path(), &[("generated/same", "1"), ("generated/edited", "2"), ("generated/old/file", "3")])?;
        let wanted = [("generated/same", "1"), ("generated/edited", "4")];
        assert_eq!(sync(root.path(), &wanted)?, "  write  generated/edited\n  remove generated/old/file");
        assert_eq!(read(&root.path().join("generated/edited"))?, "4");
        assert!(!root.path().join("generated/old").exists());
        assert_eq!(sync(root.path(), &wanted)?, "");
        Ok(())
    }

    #[test]
    fn a_file_that_cannot_be_written_leaves_the_others_as_they_were() -> Result<()> {
        let root = tempfile::tempdir()?;
        sync(root.path(), &[("generated/a", "old"), ("generated/b", "in the way")])?;
        assert!(sync(root.path(), &[("generated/a", "new"), ("generated/b/c", "new")]).is_err());
        assert_eq!(read(&root.path().join("generated/a"))?, "old");
        assert_eq!(entries(root.path())?, [root.path().join(GENERATED)]);
        Ok(())
    }

    #[test]
    fn the_feature_list_is_replaced_and_the_rest_kept() {
        let manifest = format!("[features]\n{LIST_START}old = []\n{LIST_END}mcl = []\n");
        let list = "all-curves = [\n    \"bn462\",\n]\nbn462 = [\"curvegen-curves/bn462\"]\n";
        assert_eq!(with_features(&manifest, &["bn462"]), Some(manifest.replace("old = []\n", list)));
        assert_eq!(with_features("[features]\n", &["bn462"]), None);
    }

    #[test]
    fn names_that_cannot_be_a_feature_and_a_module_are_refused() {
        assert!(check_feature_name("bn254-nogami").is_ok());
        for name in ["381", "My Curve", "a_b", "all-curves", "type", "gen", "lib"] {
            assert!(check_feature_name(name).is_err(), "{name}");
        }
    }
}
