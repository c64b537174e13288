//! What `cargo xtask try` runs. `operations` and `timing` are those of benches/.

mod checks;
pub mod curve;
pub mod operations;
mod other_operations;
pub mod timing;

use std::process::ExitCode;
use std::time::Duration;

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
    let mut operations = operations!(crate::curve, [], 0).operations;
    let times = operations::measure(&mut Vec::from_iter(&mut operations), Duration::from_secs(3));
    for (operation, time) in operations.iter().zip(times) {
        println!("{:<18} {time:>10}", operation.name);
    }
    ExitCode::SUCCESS
}
