//! One curve or field of the new crate, and the files that belong to it.

use std::fs;
use std::path::Path;

use super::{Files, fill, pinned};
use crate::curve::Subject;
use crate::description::{Source, pbc};
use crate::emit::Kind;
use crate::pipeline::{self, Output};
use crate::{Error, verify};

pub struct Member {
    /// Its module, unless it is the whole crate.
    pub module: Option<String>,
    pub subject: Subject,
    /// Whether the curve is weak.
    pub warning: Option<String>,
    output: Output,
    description: Vec<u8>,
}

/// The templates that depend on the kind of module.
pub struct Templates {
    pub readme: &'static str,
    pinned: &'static str,
    bench: &'static str,
}

macro_rules! templates {
    ($folder:literal) => {
        Templates {
            readme: include_str!(concat!($folder, "/README.md")),
            pinned: include_str!(concat!($folder, "/pinned.rs.in")),
            bench: include_str!(concat!($folder, "/bench.rs.in")),
        }
    };
}

impl Member {
    pub fn compile(path: &Path, module: Option<String>) -> Result<Self, Error> {
        let subject = Subject::load(path)?;
        // These faults point at no line, so nothing else tells which file they are about.
        let output = pipeline::compile_subject(subject.clone()).map_err(|error| match module {
            Some(_) => Error::message(format!("cannot compile `{}`: {}", path.display(), error.first().1)),
            None => error,
        })?;
        // A file of jPBC's may list secret factors, which must not reach the crate.
        let description = if pbc::recognises(&Source::read(path)?) {
            subject.to_toml().into_bytes()
        } else {
            fs::read(path).map_err(|error| Error::io("read", path, error))?
        };
        let warning = output.warning.as_ref().map(|warning| warning.about(path));
        Ok(Self { module, subject, warning, output, description })
    }

    /// That of its benchmark, and of its description.
    pub fn name(&self) -> &str {
        self.module.as_deref().unwrap_or("curve")
    }

    pub fn kind(&self) -> Kind {
        self.output.module.facts.kind
    }

    /// What it is, as a sentence.
    pub fn summary(&self) -> String {
        let noun = match self.kind() {
            Kind::Pairing | Kind::Eta => "pairing-friendly curve",
            Kind::Plain | Kind::Binary => "curve",
            Kind::Field => "prime field",
        };
        format!("The {noun} of `{}`.", self.description_path())
    }

    pub fn templates(&self) -> Templates {
        match self.kind() {
            Kind::Pairing | Kind::Eta => templates!("templates"),
            Kind::Plain | Kind::Binary => templates!("templates/plain"),
            Kind::Field => templates!("templates/field"),
        }
    }

    pub fn files(&self, package: &str) -> Files {
        let (templates, tests) = (self.templates(), self.below("tests", "/"));
        let mut templates = vec![
            (format!("{tests}/laws.rs"), include_str!("templates/laws.rs.in")),
            (format!("{tests}/proof.rs"), include_str!("templates/proof.rs.in")),
            (format!("{tests}/pinned.rs"), templates.pinned),
            (
                format!("examples/{}.rs", self.below("constant_time", "_")),
                include_str!("templates/constant_time.rs.in"),
            ),
            (format!("benches/{}.rs", self.name()), templates.bench),
        ];
        if self.module.is_some() {
            templates.push((format!("{tests}/main.rs"), include_str!("templates/chain/tests.rs.in")));
        }
        let texts = [
            (self.source_path(), self.output.source(Path::new(&self.description_path()))),
            (format!("{tests}/pinned.txt"), pinned::text(&self.subject)),
            (format!("{tests}/statement.txt"), verify::statement_text(&self.output.code)),
        ];
        let filled = templates.into_iter().map(|(path, template)| (path, self.fill(template, package)));
        let mut files: Files = filled.chain(texts).map(|(path, text)| (path.into(), text.into())).collect();
        files.insert(self.description_path().into(), self.description.clone());
        files
    }

    pub fn fill(&self, template: &str, package: &str) -> String {
        let library = package.replace('-', "_");
        // Criterion keeps the results of all benchmarks in one folder.
        let (root, group) = match &self.module {
            Some(module) => ("../..", format!("format!(\"{module}/{{}}\", {library}::backend())")),
            None => ("..", "backend()".into()),
        };
        let values = [
            ("package", package),
            ("crate", &library),
            ("name", self.name()),
            ("module", &self.below(&library, "::")),
            ("kind", self.kind().name()),
            ("laws", &format!("{}laws", self.kind().prefix())),
            ("description", &self.description_path()),
            ("source", &self.source_path()),
            ("tests", &self.below("tests", "/")),
            ("example", &self.below("constant_time", "_")),
            ("root", root),
            ("group", &group),
        ];
        fill(template, &values)
    }

    fn description_path(&self) -> String {
        self.module.as_ref().map_or("curve.toml".into(), |module| format!("curves/{module}.toml"))
    }

    fn source_path(&self) -> String {
        format!("{}/curve.rs", self.below("src", "/"))
    }

    /// `parent`, and then its module if it has one.
    pub fn below(&self, parent: &str, separator: &str) -> String {
        self.module.as_ref().map_or(parent.into(), |module| format!("{parent}{separator}{module}"))
    }
}
