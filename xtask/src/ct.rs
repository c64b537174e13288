//! `cargo xtask ct`: a release build under Valgrind, with its secrets marked undefined.

use std::fmt::Write;

use anyhow::{Context, Result};

use crate::checkout::{Checkout, Succeed};
use crate::scratch::Scratch;

/// Ate and Tate pairings, a whole twist, a composite order, plain, Edwards and Koblitz curves, and η_T in both
/// characteristics.
const ONE_OF_EACH_KIND: [&str; 10] = [
    "bls12-381",
    "bn254",
    "pbc-d159",
    "miracl-ssp-512",
    "tests/awkward/composite-verticals.toml",
    "p256",
    "bandersnatch",
    "k163",
    "etat-3-97",
    "miracl-ss2-379",
];

#[derive(clap::Args)]
pub struct Options {
    /// Curves by their names in curves/, or any descriptions' files [default: one of each kind, and the protocols]
    #[arg(value_name = "CURVE")]
    curves: Vec<String>,
    /// Every shipped curve, and the protocols
    #[arg(long, conflicts_with = "curves")]
    all: bool,
    /// Add an operation that branches on a secret, which must make the check fail
    #[arg(long)]
    plant_leak: bool,
}

pub fn run(checkout: &Checkout, options: &Options) -> Result<()> {
    let shipped = checkout.facts()?;
    let in_checkout = |name: &str| {
        if shipped.contains_key(name) { name.into() } else { checkout.root.join(name).display().to_string() }
    };
    let curves = match (options.all, options.curves.is_empty()) {
        (true, _) => shipped.keys().cloned().collect(),
        (_, true) => ONE_OF_EACH_KIND.map(in_checkout).into(),
        _ => options.curves.clone(),
    };
    let features = Vec::from_iter(curves.iter().map(String::as_str).filter(|name| shipped.contains_key(*name)));
    let has_protocols = options.curves.is_empty();
    let manifest = format!(
        "[dependencies]\ncurvegen-curves = {{ path = \"$root/generated\", features = {features:?} }}\n\
         curvegen-runtime = {{ path = \"$root/runtime\", features = [\"constant-time-check\"] }}\n{}",
        if has_protocols { "curvegen-support = { path = \"$root/support\", features = [\"secrets\"] }\n" } else { "" }
    );
    let scratch = Scratch::new(checkout, "ct", &curves, &manifest)?;

    let (mut modules, mut subjects) = (String::new(), String::new());
    for (i, curve) in curves.iter().enumerate() {
        let (path, kind) = if let Some(facts) = shipped.get(curve) {
            (format!("curvegen_curves::{}", curve.replace('-', "_")), facts.kind)
        } else {
            let description = checkout.description(curve)?;
            let output = curvegen::internal::compile(&description)?;
            scratch.write(format!("src/curve_{i}.rs"), &output.source(&description))?;
            writeln!(modules, "pub mod curve_{i};")?;
            (format!("crate::curve_{i}"), output.module.facts.kind)
        };
        let name = std::path::Path::new(curve).file_stem().context("a description needs a name")?;
        writeln!(subjects, "({name:?}, curvegen_runtime::secret_operations!({}, {path})),", kind.name())?;
    }
    if has_protocols {
        modules += "use curvegen_support::secrets;\n";
        subjects +=
            "(\"protocols\", secrets::signing_and_decryption), (\"run-time moduli\", secrets::run_time_moduli),";
    }
    let main = format!(
        "{modules}fn main() -> std::process::ExitCode {{\ncurvegen_runtime::leaks::main(&[\n{subjects}])\n}}\n"
    );
    scratch.write("src/main.rs", &main)?;
    let mut cargo = checkout.cargo_in(&scratch.dir);
    cargo.args(["run", "--quiet", "--release", "--"]).args(options.plant_leak.then_some("--plant-leak")).succeed()
}
