//! Where the new crate gets `curvegen-runtime` from.

use std::fs;
use std::path::{Path, PathBuf};

use curvegen_runtime::sources;
use toml::{Table, Value};

use super::Files;
use crate::Error;

const PACKAGE: &str = "curvegen-runtime";
const VENDORED: &str = "vendor/curvegen-runtime";

pub enum Runtime {
    /// The copy that this binary carries.
    Vendored,
    /// A folder. One that the user named by a relative path is written as a relative path.
    Folder { place: PathBuf, relative: bool },
    /// A version requirement for the registry.
    Version(String),
}

impl Runtime {
    /// Reads the value of `--runtime`.
    pub fn choose(value: Option<&str>) -> Result<Self, Error> {
        let Some(value) = value else { return Ok(Self::Vendored) };
        let folder = Path::new(value);
        if holds_the_runtime(folder) {
            let place = folder.canonicalize().map_err(|error| Error::io("read", folder, error))?;
            Ok(Self::Folder { place, relative: folder.is_relative() })
        } else if semver::VersionReq::parse(value).is_ok() {
            Ok(Self::Version(value.into()))
        } else {
            Err(Error::message(format!(
                "`--runtime {value}` is neither a version nor the folder of the package {PACKAGE}"
            )))
        }
    }

    /// The key and value of the dependency, for a crate at `place`.
    pub fn dependency(&self, place: &Path) -> Result<String, Error> {
        let path = match self {
            Self::Version(version) => return Ok(format!("version = {}", Value::from(version.as_str()))),
            Self::Vendored => VENDORED.into(),
            Self::Folder { place: folder, relative } => {
                pathdiff::diff_paths(folder, place).filter(|_| *relative).unwrap_or_else(|| folder.clone())
            }
        };
        let text = path.to_str().ok_or_else(|| Error::message(format!("`{}` is not UTF-8", path.display())))?;
        Ok(format!("path = {}", Value::from(text)))
    }
}

fn holds_the_runtime(folder: &Path) -> bool {
    let manifest = fs::read_to_string(folder.join("Cargo.toml")).ok().and_then(|text| text.parse::<Table>().ok());
    manifest.as_ref().and_then(|manifest| manifest.get("package")?.get("name")?.as_str()) == Some(PACKAGE)
}

pub fn vendored_files() -> Files {
    let root = Path::new(VENDORED);
    let mut files = Files::from([(root.join("Cargo.toml"), vendored_manifest().to_string().into())]);
    files.extend(sources::NOTICES.map(|(name, text)| (root.join(name), text.into())));
    let mut folders = vec![&sources::SRC];
    while let Some(folder) = folders.pop() {
        files.extend(folder.files().map(|file| (root.join("src").join(file.path()), file.contents().into())));
        folders.extend(folder.dirs());
    }
    files
}

/// The runtime's features and dependencies, with nothing that refers to a workspace or to files left behind.
fn vendored_manifest() -> Table {
    let mut manifest: Table = sources::MANIFEST.parse().expect("Cargo has read this manifest");
    manifest.retain(|key, _| ["features", "dependencies", "target"].contains(&key));
    // The compiler and the runtime share one version and one licence.
    let (version, license) = (env!("CARGO_PKG_VERSION"), env!("CARGO_PKG_LICENSE"));
    manifest.extend(toml::toml! {
        [package]
        name = PACKAGE
        version = version
        edition = "2024"
        license = license
        publish = false

        [lib]
        test = false
        doctest = false
        bench = false

        [lints.rust.unexpected_cfgs]
        level = "warn"
        check-cfg = ["cfg(curvegen_backend, values(any()))"]
    });
    manifest
}
