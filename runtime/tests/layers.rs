//! The runtime's imports point one way, and only `arch` depends on the processor.

use std::fs;
use std::path::Path;

/// Every module of the crate's root, lowest first. Each may use those before it.
const LAYERS: [&str; 26] = [
    "macros",
    "words",
    "arch",
    "parallel",
    "form",
    "field",
    "ntt",
    "multiply",
    "point",
    "legacy",
    "msm",
    "engine",
    "hash",
    "encoding",
    "modular",
    "small",
    "earlier_traits",
    "serde_bytes",
    "wipe",
    "prelude",
    "arkworks",
    "pbc_dynamic",
    "laws",
    "leaks",
    "sources",
    "internal",
];

/// A line of code, without its comment.
struct Line {
    place: String,
    layer: usize,
    /// How many `super::` lead from its file to the crate's root.
    depth: usize,
    code: String,
}

fn read(path: &Path, layer: usize, depth: usize, lines: &mut Vec<Line>) {
    if path.is_dir() {
        for file in fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()) {
            read(&file, layer, depth + usize::from(!file.ends_with("mod.rs")), lines);
        }
        return;
    }
    let text = fs::read_to_string(path).unwrap();
    // A file's own tests lie one module deeper.
    for (number, line) in (1..).zip(text.lines().take_while(|&line| line != "mod tests {")) {
        let code = line.split("//").next().unwrap().to_owned();
        lines.push(Line { place: format!("{}:{number}", path.display()), layer, depth, code });
    }
}

fn layer(name: &str) -> Option<usize> {
    LAYERS.iter().position(|&layer| layer == name)
}

fn lines() -> Vec<Line> {
    let mut lines = Vec::new();
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        if name != "lib" {
            read(&path, layer(name).unwrap_or_else(|| panic!("`{name}` has no place in `LAYERS`")), 1, &mut lines);
        }
    }
    lines
}

fn assert_none(is_faulty: impl Fn(&Line) -> bool) {
    let faults = Vec::from_iter(lines().into_iter().filter(is_faulty).map(|line| line.place + &line.code));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// A path must name its layer, so the root's re-exports cannot hide a way up.
#[test]
fn imports_point_down() {
    assert_none(|line| {
        // The paths in a macro belong to the place where it is used.
        let code = line.code.replace("$crate::", "").replace(&"super::".repeat(line.depth), "crate::");
        code.split("crate::").skip(1).any(|path| {
            let name = path.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap();
            layer(name).is_none_or(|imported| imported > line.layer)
        })
    });
}

#[test]
fn only_arch_depends_on_the_processor() {
    let words = ["unsafe", "target_arch", "target_feature", "core::arch", "avx", "adx", "comba", "aarch64", "x86"];
    assert_none(|line| {
        LAYERS[line.layer] != "arch" && words.iter().any(|word| line.code.to_lowercase().contains(word))
    });
}
