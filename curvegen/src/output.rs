//! Writes files whole or not at all.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use crate::Error;

/// What a generated module starts with.
const GENERATED_MARK: &str = "// @generated from ";

/// Replaces a file in one step, keeping its permissions and any link to it. If it is up to date it is left alone.
pub fn write_atomically(path: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> Result<(), Error> {
    let path = path.as_ref();
    replace(path, contents.as_ref()).map_err(|cause| Error::io("write", path, cause))
}

fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let existing = match fs::metadata(path) {
        Ok(existing) => existing,
        Err(cause) if cause.kind() != io::ErrorKind::NotFound => return Err(cause),
        Err(_) => {
            return match fs::read_link(path) {
                Ok(target) => replace(&path.with_file_name("").join(target), contents),
                Err(_) => Ok(staged(path, contents)?.persist(path).map(drop)?),
            };
        }
    };
    if !existing.is_file() {
        // A device or a pipe is written to, never replaced.
        return fs::write(path, contents);
    }
    if existing.len() == contents.len() as u64 && fs::read(path).is_ok_and(|old| old == contents) {
        return Ok(());
    }
    if existing.permissions().readonly() {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
    }
    let path = path.canonicalize()?;
    let file = staged(&path, contents)?;
    file.as_file().set_permissions(existing.permissions())?;
    Ok(file.persist(path).map(drop)?)
}

/// A finished file beside `path`, with an ordinary file's permissions. It is removed unless it is persisted.
pub(crate) fn staged(path: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    filled(tempfile::Builder::new().prefix(".curvegen").make_in(folder, |path| File::create_new(path))?, contents)
}

/// The same, but on Unix only its owner may read it, from the moment it exists.
#[cfg(feature = "cli")]
pub(crate) fn staged_for_owner(path: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    filled(tempfile::Builder::new().prefix(".curvegen").tempfile_in(path.parent().unwrap_or(path))?, contents)
}

fn filled(mut file: NamedTempFile, contents: &[u8]) -> io::Result<NamedTempFile> {
    file.as_file_mut().write_all(contents)?;
    file.as_file().sync_all()?;
    Ok(file)
}

/// Whether two paths lead to one existing file.
pub(crate) fn is_same_file(a: &Path, b: &Path) -> bool {
    a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

/// Fails if writing a module to `output` would destroy `description`, or any other file that is not Rust source.
pub(crate) fn refuse_to_overwrite(description: &Path, output: &Path) -> Result<(), Error> {
    if is_same_file(description, output) {
        return Err(Error::message(format!("the output, {}, is the description itself", output.display())));
    }
    // A link counts as the file that it leads to.
    let Some(file) = output.canonicalize().ok().filter(|file| file.is_file()) else { return Ok(()) };
    let mut start = Vec::new();
    let read = File::open(&file).and_then(|file| file.take(GENERATED_MARK.len() as u64).read_to_end(&mut start));
    let is_ours_or_empty = read.is_ok() && (start.is_empty() || start == GENERATED_MARK.as_bytes());
    if is_ours_or_empty || file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("rs")) {
        return Ok(());
    }
    let output = output.display();
    Err(Error::message(format!(
        "{output} exists and is not Rust source, so it was not replaced: name a file that ends in `.rs`"
    )))
}
