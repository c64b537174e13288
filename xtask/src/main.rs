//! The project's own commands. docs/development.md describes them.

mod bench;
mod chains;
mod checkout;
mod cross;
mod ct;
mod dependents;
mod examples;
mod fuzz;
mod install;
mod kernels;
mod limit;
mod package;
mod pbc;
mod regenerate;
mod scratch;
mod sweep;
mod test;
mod trial;
mod tune;

use std::process::ExitCode;

use clap::Parser;

use checkout::Checkout;

/// curvegen's development commands.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Regenerate generated/ from curves/
    Gen(regenerate::Options),
    /// Compile a description, build it, check bilinearity and print timings
    Try(trial::Options),
    /// Build the package for C, Python, Java or JavaScript
    Package(package::Options),
    /// Test shipped curves on every back end
    Test(test::Options),
    /// Time shipped curves beside other libraries and print the ratios
    Bench(bench::Options),
    /// Time a curve's candidate kernels and formulas, and record the winners in its description
    Tune(tune::Options),
    /// Time a pairing's vector kernels alone, and their operations at the processor's peak rate
    Limit(limit::Options),
    /// Search for awkward curves, then generate, build and test each
    Sweep(sweep::Options),
    /// Check under Valgrind that no branch or address depends on a secret
    Ct(ct::Options),
    /// Compare the pinned bytes across build settings, processors, targets, features and compilers
    Cross(cross::Options),
    /// Write the pinned bytes of the shipped curves that have none yet
    Pin,
    /// Mutate the kernels, and check that the prover accepts no mutant that is wrong
    Kernels(kernels::Options),
    /// Fuzz the readers and decoders
    Fuzz(fuzz::Options),
    /// Compile and test the parameter files of PBC and jPBC in the folder CURVEGEN_VECTORS
    Pbc,
    /// Build and run the crates of examples/
    Examples,
    /// Run the commands and the program of docs/chains.md
    Chains(chains::Options),
    /// Run the tests of published crates on the stand-ins for their dependencies
    Dependents,
    /// Install curvegen from git and from its packages, and test what `curvegen new` then writes
    InstallCheck,
}

fn main() -> ExitCode {
    let checkout = Checkout::locate();
    let outcome = match Task::parse() {
        Task::Gen(options) => regenerate::run(&checkout, &options),
        Task::Try(options) => trial::run(&checkout, &options),
        Task::Package(options) => package::run(&checkout, &options),
        Task::Test(options) => test::run(&checkout, &options),
        Task::Bench(options) => bench::run(&checkout, &options),
        Task::Tune(options) => tune::run(&checkout, &options),
        Task::Limit(options) => limit::run(&checkout, &options),
        Task::Sweep(options) => sweep::run(&checkout, &options),
        Task::Ct(options) => ct::run(&checkout, &options),
        Task::Cross(options) => cross::run(&checkout, &options),
        Task::Pin => cross::pin(&checkout),
        Task::Kernels(options) => kernels::run(&checkout, &options),
        Task::Fuzz(options) => fuzz::run(&checkout, &options),
        Task::Pbc => pbc::run(&checkout),
        Task::Examples => examples::run(&checkout),
        Task::Chains(options) => chains::run(&checkout, &options),
        Task::Dependents => dependents::run(&checkout),
        Task::InstallCheck => install::run(&checkout),
    };
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    // The compiler's diagnostics come with their own heading.
    let message = format!("{error:#}");
    eprintln!("error: {}", message.strip_prefix("error: ").unwrap_or(&message));
    ExitCode::FAILURE
}
