//! What `--out` writes.

use std::fs;
use std::path::{Path, PathBuf};

use super::table::seed;
use crate::search::Found;
use crate::{Error, output};

struct File {
    path: PathBuf,
    text: String,
    is_secret: bool,
}

/// Any factors come first, so that no order is ever written without them.
fn files(dir: &Path, found: &Found, as_param: bool) -> impl Iterator<Item = File> {
    let name = &found.curve.name;
    let path = |extension: &str| dir.join(format!("{}.{extension}", name.to_lowercase()));
    let factors = found.parameters.as_ref().and_then(|parameters| parameters.factors.as_ref()).map(|factors| {
        let text = format!("# The secret factors of the order of {name}\n{}", factors.to_text());
        File { path: path("factors"), text, is_secret: true }
    });
    let (path, body) = match found.parameters.as_ref().filter(|_| as_param) {
        Some(parameters) => (path("param"), parameters.text.clone()),
        None => (path("toml"), found.curve.to_toml()),
    };
    let seed = seed(found).map_or(String::new(), |(key, value)| format!(": {key} = {value}"));
    let text = format!("# Found by `curvegen search`{seed}\n{body}");
    factors.into_iter().chain([File { path, text, is_secret: false }])
}

/// Writes nothing unless every file is either new or already as it would be written.
pub fn write(dir: &Path, found: &[Found], as_param: bool) -> Result<(), Error> {
    let mut new = Vec::new();
    for file in found.iter().flat_map(|found| files(dir, found, as_param)) {
        let File { path, text, .. } = &file;
        if path.symlink_metadata().is_err() {
            new.push(file);
        } else if !path.is_file() || fs::read(path).ok().is_none_or(|old| old != text.as_bytes()) {
            let path = path.display();
            return Err(Error::message(format!(
                "{path} exists and differs, so nothing was written: name another folder"
            )));
        }
    }
    fs::create_dir_all(dir).map_err(|cause| Error::io("create", dir, cause))?;
    for File { path, text, is_secret } in &new {
        let stage = if *is_secret { output::staged_for_owner } else { output::staged };
        stage(path, text.as_bytes())
            .and_then(|file| Ok(file.persist_noclobber(path)?))
            .map_err(|cause| Error::io("write", path, cause))?;
    }
    Ok(())
}
