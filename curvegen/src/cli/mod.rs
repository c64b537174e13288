//! The command line. A faulty description gives exit status 1, and a faulty command line 2.

mod json;
mod report;
mod search;
mod verify;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use annotate_snippets::{Group, Level, Renderer};
use clap::{Parser, Subcommand};

use crate::curve::Subject;
use crate::{Error, backend, output, pipeline, scaffold};

/// A compiler for pairing-friendly curves: TOML in, constant-time Rust and assembly out
#[derive(Parser)]
#[command(name = "curvegen", version, after_help = EXAMPLE)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

const EXAMPLE: &str = "Two lines describe a curve:\n  family = \"bls12\"\n  z = \"-0xd201000000010000\"";

#[derive(Subcommand)]
enum Command {
    /// Validate a description and print what follows from it
    Check {
        /// The description
        file: PathBuf,
        /// Print the complete description in its canonical spelling
        #[arg(long, conflicts_with = "json")]
        toml: bool,
        /// Print the facts as JSON
        #[arg(long)]
        json: bool,
    },
    /// Compile a description into one Rust file, which needs only curvegen-runtime
    Generate {
        /// The description
        file: PathBuf,
        /// The file to write [default: standard output]
        #[arg(short, long, value_name = "OUT.rs", alias = "out")]
        output: Option<PathBuf>,
    },
    /// Write a whole crate for one curve or several, with its tests and benchmarks
    New {
        /// A new or empty folder, after which the crate is named
        dir: PathBuf,
        /// The description. Repeat it for several curves, each in a module named after its file
        #[arg(long, value_name = "FILE", required = true)]
        from: Vec<PathBuf>,
        /// Depend on this curvegen-runtime [default: a copy in the crate]
        #[arg(long, value_name = "PATH|VERSION")]
        runtime: Option<String>,
    },
    /// Prove the assembly of a description's module, for all operands
    Verify {
        /// The description
        file: PathBuf,
        /// Prove the module as it stands in this file [default: as compiled now]
        #[arg(long, value_name = "OUT.rs")]
        module: Option<PathBuf>,
        /// Also write the moduli and formulas that it was proved against, for a crate's tests/proof.rs
        #[arg(long, value_name = "FILE")]
        statement: Option<PathBuf>,
    },
    /// Find new curves, with the cheapest pairing first
    Search(search::Options),
}

/// Runs the command that the process was given.
pub fn run() -> ExitCode {
    let result = match Arguments::parse().command {
        Command::Check { file, toml, json } => check(&file, toml, json),
        Command::Generate { file, output } => generate(&file, output.as_deref()),
        Command::New { dir, from, runtime } => new(&dir, &from, runtime.as_deref()),
        Command::Verify { file, module, statement } => verify::run(&file, module.as_deref(), statement.as_deref()),
        Command::Search(options) => search::run(&options),
    };
    result.map_or_else(
        |error| {
            tell(&error.styled());
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn check(file: &Path, toml: bool, json: bool) -> Result<(), Error> {
    let subject = Subject::load(file)?;
    print(&match &subject {
        _ if toml => subject.to_toml(),
        Subject::Curve(curve) => {
            let counts = backend::compile(curve.clone())?.counts();
            if json { json::facts(curve, &counts) } else { report::text(curve, &counts) }
        }
        Subject::Small(curve) if json => json::small_curve(curve),
        Subject::Small(curve) => report::small_curve(curve),
        Subject::Field(field) if json => json::lone_field(field),
        Subject::Field(field) => report::lone_field(field),
    })?;
    subject.warning().inspect(|warning| warn(&warning.about(file)));
    Ok(())
}

fn generate(file: &Path, target: Option<&Path>) -> Result<(), Error> {
    let target = target.filter(|&target| target != Path::new("-"));
    target.map(|target| output::refuse_to_overwrite(file, target)).transpose()?;
    let output = pipeline::compile(file)?;
    let source = output.source(file);
    target.map_or_else(|| print(&source), |target| output::write_atomically(target, &source))?;
    output.warning.inspect(|warning| warn(&warning.about(file)));
    Ok(())
}

fn new(dir: &Path, descriptions: &[PathBuf], runtime: Option<&str>) -> Result<(), Error> {
    scaffold::write_crate(dir, descriptions, runtime)?.iter().for_each(|warning| warn(warning));
    print(&format!("Wrote {}: run `cargo test` or `cargo bench` there.\n", dir.display()))
}

fn warn(message: &str) {
    tell(&Renderer::styled().render(&[Group::with_title(Level::WARNING.primary_title(message))]));
}

/// Writes a line to standard error, with its colours only on a terminal.
fn tell(message: &str) {
    // There is nowhere left to report a failure.
    let _ = writeln!(anstream::stderr(), "{message}");
}

/// Writes to standard output. A reader that has seen enough, as `head` has, is no fault.
fn print(text: &str) -> Result<(), Error> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::message(format!("cannot write to standard output: {cause}")))
        }
        _ => Ok(()),
    }
}
