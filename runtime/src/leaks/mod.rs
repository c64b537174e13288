//! The check behind [`constant_time!`](crate::constant_time!). Nothing else here is covered by the compatibility promise.
//!
//! Memcheck reports each branch and address that depends on undefined memory, so secrets are marked as such. Langley,
//! "Checking that functions are constant time with Valgrind", 2010.

mod operations;

use alloc::string::String;
use core::hint::black_box;
use std::process::{Command, ExitCode, Stdio};
use std::{env, eprintln, println};

use crate::arch::backend::Backend;
use crate::arch::valgrind;

/// Heads each operation's part of Valgrind's log.
const HEADING: &str = "@@ ";
/// Ends the parts that are worth showing.
const FAILED: &str = "FAILED";
/// Of each such part.
const LINES_SHOWN: usize = 30;

/// A name, and a function that checks some operations.
pub type Subject<'a> = (&'a str, fn(&mut Checker));

/// Checks each subject on each back end, in a copy of this program under Valgrind.
///
/// The argument `--plant-leak` adds an operation that must make it fail.
pub fn main(subjects: &[Subject<'_>]) -> ExitCode {
    let outcome = if valgrind::is_running() { check(subjects) } else { run_under_valgrind() };
    let Err(cause) = outcome else { return ExitCode::SUCCESS };
    eprintln!("error: {cause}");
    ExitCode::FAILURE
}

fn run_under_valgrind() -> Result<(), &'static str> {
    if cfg!(debug_assertions) {
        return Err("a debug build branches on overflows and assertions: add `--release`");
    }
    if let Some(reason) = valgrind::UNSUPPORTED {
        return Err(reason);
    }
    let mut valgrind = Command::new("valgrind");
    valgrind.args(["--tool=memcheck", "--quiet", "--error-limit=no", "--leak-check=no", "--main-stacksize=67108864"]);
    valgrind.arg(env::current_exe().map_err(|_| "this program cannot find its own file")?).args(env::args_os().skip(1));
    let run = valgrind.stdout(Stdio::inherit()).output().map_err(|_| "cannot start `valgrind`: install it")?;
    if run.status.success() {
        return Ok(());
    }
    let log = String::from_utf8_lossy(&run.stderr);
    // The last part shows a crash.
    let (earlier, last) = log.rsplit_once(HEADING).unwrap_or(("", &log));
    let failed = earlier.split(HEADING).filter(|part| part.trim_end().ends_with(FAILED));
    failed.chain([last]).flat_map(|part| part.lines().take(LINES_SHOWN)).for_each(|line| eprintln!("{line}"));
    Err("the check under Valgrind failed")
}

fn check(subjects: &[Subject<'_>]) -> Result<(), &'static str> {
    let mut planted = Checker::default();
    planted.check("a planted branch", 1u8, branch);
    planted.check("a planted address", 1u8, |&secret| black_box([1u8, 2])[usize::from(secret & 1)]);
    if planted.faults.len() != 2 {
        return Err("Valgrind missed a planted leak, so it would miss a real one");
    }
    for (backend, reason) in Backend::ALL.into_iter().filter_map(|backend| Some((backend, backend.why_unavailable()?)))
    {
        println!("SKIPPED the back end `{}`: {reason}", backend.name());
    }
    let mut is_clean = true;
    for (name, operations) in subjects {
        for backend in Backend::ALL.into_iter().filter(|backend| backend.select()) {
            let mut checker = Checker { shows_faults: true, ..Checker::default() };
            let before = valgrind::errors();
            operations(&mut checker);
            if env::args().any(|argument| argument == "--plant-leak") {
                checker.check("a planted branch", 1u8, branch);
            }
            if valgrind::errors() > before + checker.errors {
                checker.fault("the setting up", "misuses memory");
            }
            let verdict = if checker.faults.is_empty() { "ok" } else { FAILED };
            println!("{name:<21}{:<10}{:>3} operations  {verdict}", backend.name(), checker.operations);
            checker.faults.iter().for_each(|fault| println!("    {fault}"));
            is_clean &= checker.faults.is_empty();
        }
    }
    is_clean.then_some(()).ok_or("an operation leaks a secret or misuses memory")
}

#[inline(never)]
fn branch(secret: &u8) -> u8 {
    if *secret == 1 {
        black_box(());
    }
    *secret
}

/// Runs operations, and notes their faults.
#[derive(Default)]
pub struct Checker {
    operations: usize,
    /// Those of Valgrind's errors that fell within an operation.
    errors: usize,
    faults: alloc::vec::Vec<String>,
    shows_faults: bool,
}

/// Marks values as secret in one run of an operation, and leaves them public in the other.
#[derive(Clone, Copy)]
pub struct Marker {
    is_secret: bool,
    sees_secret: bool,
}

impl Marker {
    /// Marks the value itself, and not what it points to.
    pub fn secret<T: ?Sized>(&self, value: &mut T) {
        if self.is_secret {
            valgrind::make_undefined(value);
        }
    }

    /// Takes a result, which must have no padding and point to nothing.
    pub fn result<T: ?Sized>(&mut self, value: &mut T) {
        self.sees_secret |= valgrind::has_undefined_bits(value);
        valgrind::make_defined(value);
    }
}

impl Checker {
    /// All of `input` is secret.
    pub fn check<I: Copy, O>(&mut self, name: &str, input: I, operation: impl Fn(&I) -> O) {
        self.check_marked(name, 0, &|marker| {
            let mut input = input;
            marker.secret(&mut input);
            marker.result(&mut operation(&input));
        });
    }

    /// For an operation in variable time: only its use of memory is checked.
    pub fn check_memory<O>(&mut self, name: &str, operation: impl Fn() -> O) {
        self.run(name, false, 0, &|marker| marker.result(&mut operation()));
    }

    /// The operation marks its own secrets and result. It may take so many branches on whether it has failed.
    pub fn check_marked(&mut self, name: &str, verdicts: usize, operation: &dyn Fn(&mut Marker)) {
        self.run(name, false, 0, operation);
        self.run(name, true, verdicts, operation);
    }

    fn run(&mut self, name: &str, is_secret: bool, verdicts: usize, operation: &dyn Fn(&mut Marker)) {
        eprintln!("{HEADING}{name}, on `{}`", Backend::current().name());
        let (mut marker, before) = (Marker { is_secret, sees_secret: false }, valgrind::errors());
        operation(&mut marker);
        let errors = valgrind::errors() - before;
        self.errors += errors;
        self.operations += usize::from(!is_secret);
        match (is_secret, errors > verdicts, marker.sees_secret) {
            (false, true, _) => self.fault(name, "misuses memory"),
            (false, _, true) => self.fault(name, "has a result that depends on undefined memory"),
            (true, true, _) => {
                self.fault(name, &alloc::format!("has {errors} branches or addresses that depend on a secret"))
            }
            (true, _, false) => self.fault(name, "has a result that no secret reached, so nothing was checked"),
            _ => {}
        }
    }

    fn fault(&mut self, name: &str, fault: &str) {
        if self.shows_faults {
            eprintln!("{FAILED}");
        }
        self.faults.push(alloc::format!("{name} {fault}"));
    }
}
