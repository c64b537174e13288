//! The program behind `cargo xtask bench`.

use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use curvegen_benches::operations::MOST_TERMS;
use curvegen_benches::{CURVES, comparison};
use curvegen_runtime::internal::backend::Backend;

/// Times the curves whose features are on beside other libraries.
#[derive(Parser)]
struct Options {
    /// Run this back end instead of the best one for the processor
    #[arg(long)]
    backend: Option<String>,
    /// Time only these operations
    #[arg(long, value_delimiter = ',')]
    only: Vec<String>,
    /// How long to time each operation
    #[arg(long, default_value = "3", value_parser = parse_seconds)]
    seconds: Duration,
}

fn parse_seconds(text: &str) -> Result<Duration> {
    Ok(Duration::try_from_secs_f64(text.parse()?)?)
}

fn main() -> ExitCode {
    let Err(error) = run(&Options::parse()) else { return ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}

fn run(options: &Options) -> Result<()> {
    if let Some(name) = &options.backend {
        let backend = Backend::ALL.into_iter().find(|backend| backend.name() == name);
        let backend = backend.with_context(|| format!("there is no back end `{name}`"))?;
        ensure!(backend.select(), "the back end `{name}` cannot run on this processor or in this build");
    }
    let wants_msm = options.only.is_empty() || options.only.iter().any(|name| name.starts_with("msm"));
    let mut suites: Vec<_> =
        CURVES.iter().map(|(curve, suite)| (curve, suite(if wants_msm { MOST_TERMS } else { 0 }))).collect();
    let mut known = Vec::new();
    for operation in suites.iter().flat_map(|(_, suite)| &suite.operations) {
        if !known.contains(&operation.name) {
            known.push(operation.name);
        }
    }
    for name in &options.only {
        ensure!(known.contains(&name.as_str()), "there is no operation `{name}`; there are {}", known.join(", "));
    }

    println!("processor  {}\nback end   {}\n\n{}", processor(), curvegen_runtime::backend(), comparison::LEGEND);
    for (curve, suite) in &mut suites {
        suite.operations.retain(|row| options.only.is_empty() || options.only.iter().any(|name| name == row.name));
        comparison::print(curve, suite, options.seconds)?;
    }
    Ok(())
}

fn processor() -> String {
    #[cfg(target_arch = "x86_64")]
    if let Some(brand) = raw_cpuid::CpuId::new().get_processor_brand_string() {
        return brand.as_str().into();
    }
    std::env::consts::ARCH.into()
}
