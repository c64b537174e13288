//! What `--out` writes.

use std::fs;
use std::path::Path;

use super::table::seed;
use crate::search::{Embedded, Found};
use crate::{Error, output};

pub struct File {
    name: String,
    text: String,
    is_secret: bool,
}

/// `origin` is what the search chose, with its value.
fn description(name: &str, extension: &str, origin: Option<(&str, String)>, body: &str) -> File {
    let origin = origin.map_or(String::new(), |(key, value)| format!(": {key} = {value}"));
    let text = format!("# Found by `curvegen search`{origin}\n{body}");
    File { name: format!("{}.{extension}", name.to_lowercase()), text, is_secret: false }
}

/// Any factors come first, so that no order is ever written without them.
pub fn of_pairing(found: &Found, as_param: bool) -> Vec<File> {
    let name = &found.curve.name;
    let factors = found.parameters.as_ref().and_then(|parameters| parameters.factors.as_ref()).map(|factors| {
        let text = format!("# The secret factors of the order of {name}\n{}", factors.to_text());
        File { name: format!("{}.factors", name.to_lowercase()), text, is_secret: true }
    });
    let (extension, body) = match found.parameters.as_ref().filter(|_| as_param) {
        Some(parameters) => ("param", parameters.text.clone()),
        None => ("toml", found.curve.to_toml()),
    };
    let origin = seed(found).or_else(|| Some(("discriminant", found.discriminant?.to_string())));
    factors.into_iter().chain([description(name, extension, origin, &body)]).collect()
}

pub fn of_embedded(found: &Embedded) -> File {
    description(&found.name, "toml", Some(("discriminant", found.discriminant.to_string())), &found.description)
}

/// Writes nothing unless every file is either new or already as it would be written.
pub fn write(dir: &Path, files: impl Iterator<Item = File>) -> Result<(), Error> {
    let mut new = Vec::new();
    for file in files {
        let (path, text) = (&dir.join(&file.name), &file.text);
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
    for File { name, text, is_secret } in &new {
        let path = &dir.join(name);
        let stage = if *is_secret { output::staged_for_owner } else { output::staged };
        stage(path, text.as_bytes())
            .and_then(|file| Ok(file.persist_noclobber(path)?))
            .map_err(|cause| Error::io("write", path, cause))?;
    }
    Ok(())
}
