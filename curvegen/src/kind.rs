//! Tells from a module's text what it is, for the workspace's build scripts and for `cargo xtask`.

/// The kind of a generated module, as `constant_time!` takes it.
pub fn name(module: &str) -> &'static str {
    let [has_pairing, has_points, is_small] =
        ["pub type Gt ", "pub type Affine ", "::small::Fq<"].map(|x| module.contains(x));
    match (has_pairing, has_points, is_small) {
        (true, _, false) => "pairing",
        (true, _, true) => "eta",
        (_, true, false) => "plain",
        (_, true, true) => "binary",
        (false, false, _) => "field",
    }
}

/// The prefix of the macros `laws!` and `operations!` that suit it.
pub fn prefix(module: &str) -> String {
    match name(module) {
        "pairing" => String::new(),
        kind => format!("{kind}_"),
    }
}
