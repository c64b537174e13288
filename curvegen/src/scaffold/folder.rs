//! The new crate's folder, which gets every file or none.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::Files;
use crate::Error;

/// `dir` as an absolute path with no links or `..`, if it holds nothing.
pub fn vacant_place(dir: &Path) -> Result<PathBuf, Error> {
    let place = resolve(dir).map_err(|error| Error::io("write", dir, error))?;
    match fs::read_dir(&place).map(|mut entries| entries.next()) {
        Ok(None) => Ok(place),
        Ok(Some(_)) => Err(Error::message(format!("`{}` is not empty: name a new or an empty folder", dir.display()))),
        Err(error) if error.kind() == io::ErrorKind::NotFound && !place.is_symlink() => Ok(place),
        Err(error) => Err(Error::io("write", dir, error)),
    }
}

/// `canonicalize`, for a path whose last folders may not exist yet.
fn resolve(path: &Path) -> io::Result<PathBuf> {
    let path = std::path::absolute(path)?;
    match (path.canonicalize(), path.parent(), path.file_name()) {
        (Err(error), Some(parent), Some(name)) if error.kind() == io::ErrorKind::NotFound => {
            Ok(resolve(parent)?.join(name))
        }
        (resolved, ..) => resolved,
    }
}

/// Writes the files aside, then moves them in. An empty folder at `place` is kept, as it may be a shell's or a mount's.
pub fn write_tree(place: &Path, files: &Files) -> io::Result<()> {
    let existing = place.ancestors().find(|folder| folder.exists()).unwrap_or(place);
    let below = place.strip_prefix(existing).map_err(io::Error::other)?;
    let staging = tempfile::Builder::new().prefix(".curvegen").tempdir_in(existing)?;
    for (path, contents) in files {
        let path = staging.path().join(below).join(path);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(path, contents)?;
    }
    let names = fs::read_dir(&staging)?.map(|entry| Ok(entry?.file_name())).collect::<io::Result<Vec<_>>>()?;
    for (moved, name) in names.iter().enumerate() {
        if let Err(error) = fs::rename(staging.path().join(name), existing.join(name)) {
            names[..moved].iter().try_for_each(|name| fs::rename(existing.join(name), staging.path().join(name)))?;
            return Err(error);
        }
    }
    Ok(())
}
