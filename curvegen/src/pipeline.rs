//! The whole compiler. Every kind of subject passes through these stages, and each is a folder beside this file.

use std::path::Path;

use crate::Error;
use crate::backend::{self, Code};
use crate::curve::{self, Subject, Warning};
use crate::description::{self, Reading, Source};
use crate::emit::{self, Module, Origin};
use crate::plan::{self, Plan};

/// What the compiler made of a description.
#[derive(Debug)]
pub struct Output {
    /// Whether the curve is weak, and its description does not accept that.
    pub warning: Option<Warning>,
    /// The routines, laid out.
    pub code: Code,
    /// Their text, and the facts that tools need.
    pub module: Module,
}

/// From a description's file to its module.
pub fn compile(path: &Path) -> Result<Output, Error> {
    let source: Source = Source::read(path)?;
    // Keys and values, each with its place in the file.
    let reading: Reading = description::read(source);
    // A curve or a field, with what was given checked and the rest derived.
    let subject: Subject = curve::derive(reading)?;
    compile_subject(subject)
}

/// The stages that follow the front end.
pub fn compile_subject(subject: Subject) -> Result<Output, Error> {
    let warning: Option<Warning> = subject.warning();
    // The routines that it needs, as graphs over its field.
    let plan: Plan = plan::trace(subject)?;
    // Each routine in each representation, with its bounds proved.
    let code: Code = backend::lower(plan)?;
    // Rust and assembly.
    let module: Module = emit::print(&code);
    Ok(Output { warning, code, module })
}

impl Output {
    /// The module as one file. Only the description's name goes into it, so that it is the same wherever the compiler runs.
    pub fn source(&self, description: &Path) -> String {
        let name = description.file_name().unwrap_or_default().to_string_lossy();
        self.module.standalone(&Origin { description: name.into(), command: "curvegen generate".into() })
    }
}
