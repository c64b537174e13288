//! Compiling from a build script.

use std::collections::BTreeMap;
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use crate::{Error, output};

/// Compiles one description from a build script, with a choice of where the module goes.
///
/// ```no_run
/// curvegen::Builder::new("curves/second/curve.toml").file_name("second.rs").build()?;
/// # Ok::<(), curvegen::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "nothing happens until `build` is called"]
pub struct Builder {
    description: PathBuf,
    out_dir: Option<PathBuf>,
    file_name: Option<OsString>,
}

impl Builder {
    /// Starts from a description's path. In a build script, a relative one starts at the crate's folder.
    pub fn new(description: impl AsRef<Path>) -> Self {
        Self { description: description.as_ref().into(), out_dir: None, file_name: None }
    }

    /// Writes into this folder, which must exist, and not into `$OUT_DIR`.
    pub fn out_dir(self, dir: impl AsRef<Path>) -> Self {
        Self { out_dir: Some(dir.as_ref().into()), ..self }
    }

    /// Names the output. By default it has the description's name, with the extension `rs`.
    pub fn file_name(self, name: impl AsRef<OsStr>) -> Self {
        Self { file_name: Some(name.as_ref().into()), ..self }
    }

    /// Writes the module, tells Cargo to run the script again when the description changes, and gives the module's path.
    ///
    /// # Errors
    ///
    /// If the description is faulty, a file cannot be read or written, there is no folder to write to, or this
    /// process has built another description to the same file. Existing output is then left as it was.
    pub fn build(&self) -> Result<PathBuf, Error> {
        println!("cargo::rerun-if-changed={}", self.description.display());
        let dir = self.out_dir.clone().or_else(|| env::var_os("OUT_DIR").map(PathBuf::from)).ok_or_else(|| {
            Error::message(
                "OUT_DIR is not set: call this from a build script, or name a folder with `Builder::out_dir`",
            )
        })?;
        let default_name = || self.description.with_extension("rs").file_name().unwrap_or_default().into();
        let target = dir.join(self.file_name.clone().unwrap_or_else(default_name));
        output::refuse_to_overwrite(&self.description, &target)?;
        let module = crate::generate(&self.description)?;
        self.claim(&target)?;
        output::write_atomically(&target, module)?;
        Ok(target)
    }

    /// Two descriptions with one stem would otherwise leave both modules with the later curve.
    fn claim(&self, target: &Path) -> Result<(), Error> {
        static SOURCES: Mutex<BTreeMap<PathBuf, PathBuf>> = Mutex::new(BTreeMap::new());
        let mut sources = SOURCES.lock().unwrap_or_else(PoisonError::into_inner);
        let first = sources.entry(target.into()).or_insert_with(|| self.description.clone());
        if *first == self.description || output::is_same_file(first, &self.description) {
            return Ok(());
        }
        let [first, second, target] = [first, &self.description, target].map(Path::display);
        Err(Error::message(format!(
            "{first} and {second} would both be written to {target}: rename one, or use `Builder::file_name`"
        )))
    }
}
