//! Tells from a module's text what it is, for the build scripts and for `cargo xtask try`.

/// The prefix of the macros `laws!` and `operations!` that suit a generated module.
pub fn prefix(module: &str) -> &'static str {
    let [has_pairing, has_points, is_small] =
        ["pub type Gt ", "pub type Affine ", "::small::Fq<"].map(|x| module.contains(x));
    match (has_pairing, has_points, is_small) {
        (true, _, false) => "",
        (true, _, true) => "eta_",
        (_, true, false) => "plain_",
        (_, true, true) => "binary_",
        (false, false, _) => "field_",
    }
}
