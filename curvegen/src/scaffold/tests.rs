//! What is written and what is refused. `cargo xtask install-check`, `chains` and `sweep` build the crates.

use std::error::Error;
use std::{fs, io};

use tempfile::TempDir;

use super::folder::write_tree;
use super::*;

type Outcome = Result<(), Box<dyn Error>>;

const GOOD: &str = "family = \"bn\"\nz = \"-(2^62 + 2^55 + 1)\"\n";

fn folder_with(description: &str) -> io::Result<(TempDir, PathBuf)> {
    let home = tempfile::tempdir()?;
    let file = home.path().join("mine.toml");
    fs::write(&file, description)?;
    Ok((home, file))
}

fn count(dir: &Path) -> io::Result<usize> {
    Ok(fs::read_dir(dir)?.count())
}

#[test]
fn a_crate_is_written_below_missing_folders_and_never_over_anything() -> Outcome {
    let (home, file) = folder_with(GOOD)?;
    let dir = home.path().join("new/mine");
    write_crate(&dir, &[&file], None)?;
    assert_eq!(fs::read_to_string(dir.join("curve.toml"))?, GOOD);
    assert!(fs::read_to_string(dir.join("src/curve.rs"))? == crate::generate(dir.join("curve.toml"))?);
    assert!(dir.join("vendor/curvegen-runtime/src/arch/backend.rs").is_file());
    assert_eq!(count(home.path())?, 2);

    fs::write(dir.join("src/lib.rs"), "edited")?;
    assert!(write_crate(&dir, &[&file], None).is_err_and(|error| error.to_string().contains("not empty")));
    assert_eq!(fs::read_to_string(dir.join("src/lib.rs"))?, "edited");
    assert!(write_crate(&file, &[&file], None).is_err());
    assert_eq!(fs::read_to_string(file)?, GOOD);
    Ok(())
}

#[test]
fn a_fault_writes_nothing() -> Outcome {
    for (description, runtime) in [("family = \"bn\"\nz = \"12x\"\n", None), (GOOD, Some("no/such/folder"))] {
        let (home, file) = folder_with(description)?;
        assert!(write_crate(&home.path().join("new/mine"), &[&file], runtime).is_err());
        assert_eq!(count(home.path())?, 1);
    }
    Ok(())
}

const PLAIN: &str = "p = 65537\nr = 16333\na = 12345\nb = 35\n";

fn write_chain(home: &Path, files: &[(&str, &str)]) -> Result<Vec<String>, crate::Error> {
    let write = |(name, text): &(&str, &str)| {
        let path = home.join(name);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(&path, text)).unwrap();
        path
    };
    write_crate(&home.join("chain"), &Vec::from_iter(files.iter().map(write)), Some("0.1"))
}

#[test]
fn several_curves_get_a_module_each_and_share_their_fields_in_arkworks() -> Outcome {
    let home = tempfile::tempdir()?;
    let warnings = write_chain(home.path(), &[("Its-Field.toml", "p = 16333"), ("group.toml", PLAIN)])?;
    assert!(matches!(&warnings[..], [weak] if weak.contains("group.toml")), "{warnings:?}");
    let read = |path: &str| fs::read_to_string(home.path().join("chain").join(path));
    assert_eq!(read("curves/its_field.toml")?, "p = 16333");
    assert!(read("src/group/curve.rs")? == crate::generate(home.path().join("chain/curves/group.toml"))?);
    let library = read("src/lib.rs")?;
    assert!(library.contains("pub mod its_field {") && library.contains("Fq = crate::group::Fr"), "{library}");
    assert!(library.contains("{backend, ff, pairing, rand_core, subtle}"), "{library}");
    Ok(())
}

#[test]
fn a_fault_among_several_files_is_named_and_writes_nothing() -> Outcome {
    for (second, text, expected) in [
        ("a-b.toml", PLAIN, "is given twice"),
        ("other/../a-b.toml", PLAIN, "is given twice"),
        ("other/a-b.toml", PLAIN, "would both be the module `a_b`"),
        ("A_B.param", PLAIN, "would both be the module `a_b`"),
        ("381.toml", PLAIN, "`381` cannot be the name of a module"),
        ("type.toml", PLAIN, "`type` cannot be"),
        ("gen.toml", PLAIN, "`gen` cannot be"),
        ("-.toml", PLAIN, "`_` cannot be"),
        ("曲线.toml", PLAIN, "cannot be the name of a module"),
        ("faulty.toml", "p = 15", "faulty.toml:1"),
        ("empty.toml", "", "empty.toml"),
    ] {
        let home = tempfile::tempdir()?;
        let error = write_chain(home.path(), &[("a-b.toml", PLAIN), (second, text)]).unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
        assert!(!home.path().join("chain").exists());
    }
    Ok(())
}

#[test]
fn the_crate_has_the_features_of_the_shipped_curves() -> Outcome {
    let home = tempfile::tempdir()?;
    let ours: toml::Table = manifest::text("mine", &["curve"], home.path(), &Runtime::Vendored)?.parse()?;
    let shipped: toml::Table = fs::read_to_string("../generated/Cargo.toml")?.parse()?;
    for (name, value) in shipped["features"].as_table().ok_or("no features")? {
        if name == "default" || *value == toml::Value::from(vec![format!("curvegen-runtime/{name}")]) {
            assert_eq!(ours["features"].get(name), Some(value));
        }
    }
    Ok(())
}

#[test]
fn an_empty_folder_gets_every_file_or_none() -> Outcome {
    let home = tempfile::tempdir()?;
    let files = |paths: [&str; 2]| paths.into_iter().map(|path| (path.into(), Vec::new())).collect();
    assert!(write_tree(home.path(), &files(["a", "a/below-a-file"])).is_err());
    assert_eq!(count(home.path())?, 0);
    write_tree(home.path(), &files(["a", "b/c"]))?;
    assert_eq!(count(home.path())?, 2);
    Ok(())
}

#[test]
fn the_runtime_may_be_a_version_or_a_folder() -> Outcome {
    let home = tempfile::tempdir()?;
    let (folder, place) = (home.path().canonicalize()?.join("copy"), home.path().canonicalize()?.join("mine"));
    assert_eq!(Runtime::choose(Some("=0.1.0"))?.dependency(&runtime::RUNTIME, &place)?, "version = \"=0.1.0\"");

    fs::create_dir(&folder)?;
    assert!(Runtime::choose(folder.to_str()).is_err());
    fs::write(folder.join("Cargo.toml"), "package.name = \"curvegen-runtime\"")?;
    let dependency: toml::Table = Runtime::choose(folder.to_str())?.dependency(&runtime::RUNTIME, &place)?.parse()?;
    assert_eq!(dependency["path"].as_str(), folder.to_str());
    assert_eq!(
        Runtime::Folder { place: folder, relative: true }.dependency(&runtime::RUNTIME, &place)?,
        "path = \"../copy\""
    );

    let runtime = Runtime::Folder { place: place.with_file_name("copy"), relative: true };
    assert_eq!(runtime.dependency(&runtime::PROVER, &place)?, "path = \"vendor/curvegen-verify\"");
    assert!(runtime.vendored_files().contains_key(Path::new("vendor/curvegen-verify/src/lib.rs")));
    fs::create_dir(home.path().join("verify"))?;
    fs::write(home.path().join("verify/Cargo.toml"), "package.name = \"curvegen-verify\"")?;
    assert_eq!(runtime.dependency(&runtime::PROVER, &place)?, "path = \"../verify\"");
    assert!(runtime.vendored_files().is_empty());
    Ok(())
}

#[test]
fn the_vendored_manifests_need_no_workspace() {
    for path in ["vendor/curvegen-runtime/Cargo.toml", "vendor/curvegen-verify/Cargo.toml"] {
        let manifest = String::from_utf8_lossy(&Runtime::Vendored.vendored_files()[Path::new(path)]).into_owned();
        assert!(manifest.contains("[dependencies") && !manifest.contains("workspace"), "{manifest}");
    }
}

#[test]
fn the_crate_is_a_workspace_unless_another_lists_it() -> Outcome {
    let home = tempfile::tempdir()?;
    let workspace = "[workspace]\nmembers = [\"crates/*\", \"./named/\"]\nexclude = [\"crates/left-out\"]\n";
    fs::write(home.path().join("Cargo.toml"), workspace)?;
    for (path, alone) in
        [("crates/a", false), ("named", false), ("crates/left-out", true), ("crates/a/b", true), ("c", true)]
    {
        let manifest: toml::Table =
            manifest::text("mine", &["curve"], &home.path().join(path), &Runtime::Vendored)?.parse()?;
        assert_eq!(manifest.contains_key("workspace"), alone, "{path}");
    }
    Ok(())
}

#[test]
fn any_folder_gives_a_name_that_cargo_takes() {
    let names = ["my_curve", "My Curve (2)", "381", "type", "test", "曲线"].map(|f| names::package(Path::new(f)));
    assert_eq!(names, ["my_curve", "my-curve-2", "my-381", "my-type", "my-test", "my-curve"]);
}
