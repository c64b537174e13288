//! `cargo xtask limit`: how fast a pairing could be on the vector back end, if only its kernels took time.

use anyhow::{Context, Result};
use curvegen::internal::backend;
use curvegen::internal::emit::{Module, Origin, vector_kernels};

use crate::checkout::{Checkout, Succeed, read};
use crate::scratch::Scratch;

#[derive(clap::Args)]
pub struct Options {
    /// Pairing curves by their names in curves/, or descriptions' files
    #[arg(value_name = "CURVE", required = true)]
    curves: Vec<String>,
}

pub fn run(checkout: &Checkout, options: &Options) -> Result<()> {
    for name in &options.curves {
        let path = checkout.description(name)?;
        let compiled = backend::compile(curvegen::internal::curve::load(&path)?)?;
        let lanes = compiled.counts().pairing.lanes.filter(|lanes| lanes.products > 0);
        let (lanes, (kernels, operations)) = lanes
            .zip(vector_kernels(&compiled))
            .with_context(|| format!("{name} has no pairing on the vector back end"))?;
        let calls = [lanes.product_calls, lanes.reduction_calls, lanes.reduction_calls, lanes.carry_calls];
        let facts = format!(
            "const NAME: &str = {name:?};\nconst CALLS: [usize; 4] = {calls:?};\nconst OPERATIONS: [usize; 4] = {operations:?};\n"
        );

        let manifest = "[dependencies]\ncurvegen-runtime = { path = \"$root/runtime\" }\n";
        let scratch = Scratch::new(checkout, "limit", std::path::absolute(&path)?, manifest)?;
        let origin = Origin { description: name.clone(), command: "cargo xtask limit".into() };
        scratch.write("src/curve.rs", &Module::of_curve(&compiled).standalone(&origin))?;
        scratch.write("src/main.rs", &[include_str!("../templates/limit.rs"), &facts, &kernels].concat())?;
        scratch.write("src/timing.rs", &read(&checkout.root.join("benches/src/timing.rs"))?)?;
        checkout.cargo_in(&scratch.dir).args(["run", "--quiet", "--release"]).succeed()?;
    }
    Ok(())
}
