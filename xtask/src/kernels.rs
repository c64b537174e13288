//! `cargo xtask kernels`: the slow checks of the kernels, and whether the tests would notice a fault.

use anyhow::Result;

use crate::checkout::{Checkout, Succeed};

/// Each part, with the compiler's ignored test that does it.
const PARTS: [(&str, &str); 3] = [
    ("shipped", "shipped_kernels"),
    ("instructions", "mutated_instructions_are_noticed"),
    ("bounds", "loosened_conditions_are_noticed"),
];

#[derive(clap::Args)]
pub struct Options {
    /// Only this part
    #[arg(long, value_name = "PART", value_parser = PARTS.map(|(part, _)| part))]
    only: Option<String>,
}

pub fn run(checkout: &Checkout, options: &Options) -> Result<()> {
    for (_, test) in PARTS.into_iter().filter(|(part, _)| options.only.as_ref().is_none_or(|only| only == part)) {
        let mut cargo = checkout.cargo();
        cargo
            .args(["test", "--quiet", "--package", "curvegen", "--lib", "--", "--ignored", "--nocapture", test])
            .succeed()?;
    }
    Ok(())
}
