//! What `cargo xtask try` runs. It writes `curve` and `suite` for the description.

mod checks;
pub mod curve;
mod suite;

use std::process::ExitCode;
use std::time::Duration;

use curvegen_support::operations::measure;

fn main() -> ExitCode {
    println!("{:<18} {}", "back end", curvegen_runtime::backend());
    let checks = checks::all();
    for (name, holds) in checks {
        println!("{name:<18} {}", if holds { "ok" } else { "FAILED" });
    }
    if checks.iter().any(|(_, holds)| !holds) {
        return ExitCode::FAILURE;
    }

    println!();
    let mut operations = suite::new().operations;
    let times = measure(&mut Vec::from_iter(&mut operations), Duration::from_secs(3));
    for (operation, time) in operations.iter().zip(times) {
        println!("{:<18} {time:>10}", operation.name);
    }
    ExitCode::SUCCESS
}
